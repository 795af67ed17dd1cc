//! A program that can be run on an input: one that was built here, or the user's own command.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Seek;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::{env, io};

use tempfile::TempDir;

use crate::check::error::{CheckError, Result};
use crate::check::process::{self, Cancelled, Limits, Run};

/// In a run's folder, this file holds the input.
pub const INPUT_FILE: &str = "cogwheel-input.txt";
/// What a run writes to this file counts as printed.
pub const OUTPUT_FILE: &str = "cogwheel-output.txt";

/// A watcher logs to this one.
const WATCH_FILE: &str = "cogwheel-watch.txt";

#[derive(Clone)]
pub struct Program {
    executable: PathBuf,
    arguments: Vec<OsString>,
    /// `None` for a command, which runs in the current folder with the user's settings.
    home: Option<Arc<Home>>,
}

/// Where a program was built.
pub(super) struct Home {
    pub folder: TempDir,
    pub copy_name: String,
    pub shown_name: String,
}

/// Where a run is given its input.
#[derive(Clone, Copy)]
pub enum Feed<'a> {
    StdinAndFile,
    FileAlone,
    /// As usual, and a watcher is given these settings.
    Watched(&'a str),
}

pub struct Fed {
    pub run: Run,
    /// Whether its output came through [`OUTPUT_FILE`].
    pub has_written: bool,
    /// Whether it read anything from standard input.
    pub has_read: bool,
    /// What a watcher logged.
    pub log: String,
}

impl Program {
    pub(super) fn new(
        executable: PathBuf,
        arguments: Vec<OsString>,
        home: Option<Arc<Home>>,
    ) -> Self {
        Self { executable, arguments, home }
    }

    /// A program and its arguments. One that is not on PATH may be in the current folder.
    pub fn of_command(words: &[OsString]) -> Self {
        let here = || which::which_in(&words[0], Some("."), env::current_dir().ok()?).ok();
        let executable = which::which(&words[0]).map_or_else(|_| here(), |_| None);
        Self::new(executable.unwrap_or_else(|| words[0].clone().into()), words[1..].into(), None)
    }

    /// Where it was built.
    pub fn folder(&self) -> Option<&Path> {
        self.home.as_ref().map(|home| home.folder.path())
    }

    pub fn run(&self, input: &str, limits: Limits, cancelled: Cancelled) -> Result<Run> {
        Ok(self.run_fed(input, Feed::StdinAndFile, limits, cancelled)?.run)
    }

    /// Each run of a built program has a folder to itself, so that scratch files do not clash.
    pub fn run_fed(
        &self,
        input: &str,
        feed: Feed,
        limits: Limits,
        cancelled: Cancelled,
    ) -> Result<Fed> {
        let folder = temporary_folder()?;
        let input_file = folder.path().join(INPUT_FILE);
        let stdin = fs::write(&input_file, input).and_then(|()| File::open(&input_file));
        let mut stdin = stdin.map_err(CheckError::TemporaryFolder)?;
        // The two share their place in the file.
        let given = match feed {
            Feed::StdinAndFile | Feed::Watched(_) => {
                stdin.try_clone().map_err(CheckError::TemporaryFolder)?.into()
            }
            Feed::FileAlone => Stdio::null(),
        };
        let mut command = Command::new(&self.executable);
        command.stdin(given);
        if let Feed::Watched(settings) = feed {
            command.env("COGWHEEL_WATCH", settings);
        }
        let mut run = self.start(command, folder.path(), limits, cancelled)?;
        let log = super::read_start(&folder.path().join(WATCH_FILE), 16 << 20);
        let log = log.map(|log| log.decoded()).unwrap_or_default();
        let is_silent = run.stdout.is_empty();
        if is_silent
            && let Ok(written) = super::read_start(&folder.path().join(OUTPUT_FILE), 1 << 20)
        {
            run.stdout = written.text();
        }
        let has_read = !matches!(stdin.stream_position(), Ok(0));
        Ok(Fed { has_written: is_silent && !run.stdout.is_empty(), has_read, log, run })
    }

    /// For a compiler.
    pub(super) fn run_at_home(&self, limits: Limits, cancelled: Cancelled) -> Result<Run> {
        let mut command = Command::new(&self.executable);
        command.stdin(Stdio::null());
        self.start(command, self.folder().expect("a compiler has a folder"), limits, cancelled)
    }

    fn start(
        &self,
        mut command: Command,
        folder: &Path,
        limits: Limits,
        cancelled: Cancelled,
    ) -> Result<Run> {
        for argument in &self.arguments {
            match argument.to_str() {
                Some(text) if self.home.is_some() => {
                    command.arg(text.replace("{memory}", &limits.memory_mib.to_string()))
                }
                _ => command.arg(argument),
            };
        }
        if self.home.is_some() {
            command.current_dir(folder).env("TMPDIR", folder);
            // The same behaviour in any locale, with Korean names and text intact.
            command.env("LC_ALL", "C.UTF-8").env("PYTHONUTF8", "1").env_remove("RUST_BACKTRACE");
            // Node would spend longer on reading these certificates than on the program.
            command.env_remove("NODE_EXTRA_CA_CERTS");
            // An abort is an uncaught exception or a failed assertion, whose line is wanted too.
            command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
        }
        let mut run =
            process::run(command, limits, cancelled).map_err(|cause| match cause.kind() {
                io::ErrorKind::Interrupted => CheckError::Interrupted,
                _ => CheckError::CannotRun { program: self.executable.clone(), cause },
            })?;
        if let Some(home) = &self.home {
            run.stderr = home.in_the_users_terms(&run.stderr);
        }
        Ok(run)
    }
}

impl Home {
    /// The copy's path becomes the user's name for the file. Java's frames give the name alone.
    fn in_the_users_terms(&self, text: &str) -> String {
        let Self { folder, copy_name, shown_name } = self;
        let copy = folder.path().join(copy_name);
        let text = text.replace(&*copy.to_string_lossy(), shown_name);
        [':', ','].iter().fold(text, |text, mark| {
            text.replace(&format!("({copy_name}{mark}"), &format!("({shown_name}{mark}"))
        })
    }
}

/// By its real path, which is the one that runtimes print.
pub(super) fn temporary_folder() -> Result<TempDir> {
    let parent = if cfg!(unix) { env::temp_dir().canonicalize() } else { Ok(env::temp_dir()) };
    let folder =
        parent.and_then(|parent| tempfile::Builder::new().prefix("cogwheel-").tempdir_in(parent));
    folder.map_err(CheckError::TemporaryFolder)
}
