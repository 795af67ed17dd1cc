//! A program that can be run on an input: one that was built here, or the user's own command.

use std::ffi::{OsStr, OsString};
use std::io::Seek;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, OnceLock};
use std::{env, io};

use regex::{Captures, Regex, escape};
use tempfile::TempDir;

use super::run_folder::{Fed, RunFolder};
use super::warm_javac;
use crate::check::error::{CheckError, Result};
use crate::check::process::{self, Cancelled, Limits, Resident, Run};

/// The variables that a compiler or a built program inherits. They say where things are installed,
/// and never how to behave, which is the judge's to say. A final `_` stands for any ending.
const INHERITED: &str = "PATH HOME USER XDG_ LD_LIBRARY_PATH DYLD_ SDKROOT DEVELOPER_DIR \
    SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERPROFILE APPDATA LOCALAPPDATA PROGRAMDATA \
    PROGRAMFILES PROGRAMFILES(X86) INCLUDE LIB VCINSTALLDIR \
    CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH COMPILER_PATH GCC_EXEC_PREFIX \
    ASAN_SYMBOLIZER_PATH JAVA_HOME PYTHONHOME CARGO_HOME RUSTUP_ \
    ASDF_ CCACHE_ CONDA_ JENV_ MISE_ NIX_";

#[derive(Clone)]
pub struct Program {
    executable: PathBuf,
    arguments: Vec<OsString>,
    home: Option<Arc<Home>>,
    /// A command runs in the current folder with the user's settings.
    is_command: bool,
}

/// Where a program was built.
pub(super) struct Home {
    pub folder: TempDir,
    pub copy_name: String,
    shown_name: String,
    /// Any way in which a message names the copy. Most programs never need it.
    mention: OnceLock<Regex>,
}

/// Where a run is given its input.
#[derive(Clone, Copy)]
pub enum Feed<'a> {
    StdinAndFile,
    FileAlone,
    /// As usual, and a watcher is given these settings.
    Watched(&'a str),
}

impl Program {
    pub(super) fn new(executable: PathBuf, arguments: Vec<OsString>, home: Arc<Home>) -> Self {
        Self { home: Some(home), ..Self::tool(executable, arguments) }
    }

    /// One that belongs to no build.
    pub(super) const fn tool(executable: PathBuf, arguments: Vec<OsString>) -> Self {
        Self { executable, arguments, home: None, is_command: false }
    }

    /// A program and its arguments. One that is not on PATH may be in the current folder.
    pub fn of_command(words: &[OsString]) -> Self {
        let here = || which::which_in(&words[0], Some("."), env::current_dir().ok()?).ok();
        let executable = which::which(&words[0]).map_or_else(|_| here(), |_| None);
        let executable = executable.unwrap_or_else(|| words[0].clone().into());
        Self { is_command: true, ..Self::tool(executable, words[1..].into()) }
    }

    pub(super) fn executable(&self) -> &Path {
        &self.executable
    }

    /// Where it was built.
    pub(super) fn folder(&self) -> &Path {
        self.home().folder.path()
    }

    fn home(&self) -> &Home {
        self.home.as_ref().expect("a program that is built here")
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
        let folder = RunFolder::new()?;
        let mut stdin = folder.put(input)?;
        // The two share their place in the file.
        let given = match feed {
            Feed::StdinAndFile | Feed::Watched(_) => {
                stdin.try_clone().map_err(CheckError::TemporaryFolder)?.into()
            }
            Feed::FileAlone => Stdio::null(),
        };
        let mut command = self.command(folder.path(), limits);
        command.stdin(given);
        if let Feed::Watched(settings) = feed {
            command.env("COGWHEEL_WATCH", settings);
        }
        let run = self.start(command, limits, cancelled)?;
        let has_read = !matches!(stdin.stream_position(), Ok(0));
        Ok(Fed { has_read, ..folder.collect(run) })
    }

    /// The `limits` only tell its runtime how much memory there is.
    pub(super) fn start_resident(&self, folder: &Path, limits: Limits) -> Result<Resident> {
        Resident::start(self.command(folder, limits)).map_err(|cause| self.failure(cause))
    }

    pub(super) fn failure(&self, cause: io::Error) -> CheckError {
        CheckError::of_run(&self.executable, cause)
    }

    /// For a compiler. If it is a `javac`, the `java` that came with it can do its work sooner.
    pub(super) fn compile(
        &self,
        java: Option<PathBuf>,
        limits: Limits,
        cancelled: Cancelled,
    ) -> Result<Run> {
        let folder = self.folder();
        if let Some(java) = java
            && let Some(run) =
                warm_javac::compile(java, folder, &self.arguments, limits, cancelled)?
        {
            return Ok(Run { stderr: self.home().in_the_users_terms(&run.stderr), ..run });
        }
        let mut command = self.command(folder, limits);
        command.stdin(Stdio::null());
        self.start(command, limits, cancelled)
    }

    fn command(&self, folder: &Path, limits: Limits) -> Command {
        let mut command = Command::new(&self.executable);
        for argument in &self.arguments {
            match argument.to_str() {
                Some(text) if !self.is_command => {
                    command.arg(text.replace("{memory}", &limits.memory_mib.to_string()))
                }
                _ => command.arg(argument),
            };
        }
        if !self.is_command {
            command.env_clear().envs(env::vars_os().filter(|(name, _)| is_inherited(name)));
            command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
            // The same behaviour in any locale, with Korean names and text intact.
            command.env("LC_ALL", "C.UTF-8").env("PYTHONUTF8", "1");
            // An abort is an uncaught exception or a failed assertion, whose line is wanted too.
            command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
        }
        command
    }

    fn start(&self, command: Command, limits: Limits, cancelled: Cancelled) -> Result<Run> {
        let mut run =
            process::run(command, limits, cancelled).map_err(|cause| self.failure(cause))?;
        if let Some(home) = &self.home {
            run.stderr = home.in_the_users_terms(&run.stderr);
        }
        Ok(run)
    }
}

fn is_inherited(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_uppercase();
    INHERITED.split(' ').any(|own| name == own || own.ends_with('_') && name.starts_with(own))
}

impl Home {
    pub fn new(folder: TempDir, copy_name: String, shown_name: String) -> Self {
        Self { folder, copy_name, shown_name, mention: OnceLock::new() }
    }

    /// The copy's path, its URL, and its name before a line number, become the user's name for it.
    fn in_the_users_terms(&self, text: &str) -> String {
        if !text.contains(&self.copy_name) {
            return text.into();
        }
        let mention = self.mention.get_or_init(|| {
            let path = escape(&self.folder.path().join(&self.copy_name).to_string_lossy());
            let name = escape(&self.copy_name);
            let pattern = format!(r#"{path}|file://[!-~]*/{name}|(^|[\n ("]){name}([:,"])"#);
            Regex::new(&pattern).expect("escaped names")
        });
        let renamed = |groups: &Captures| {
            let [before, after] = [1, 2].map(|at| groups.get(at).map_or("", |mark| mark.as_str()));
            format!("{before}{}{after}", self.shown_name)
        };
        mention.replace_all(text, renamed).into()
    }
}
