//! A program that can be started: a compiler, one that was built here, or the user's own command.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

use regex::{Captures, Regex, escape};
use tempfile::TempDir;

use super::confine;
use super::process::{Supervisor, folder_error};
use super::run_folder::RunFolder;
use crate::check::host::{Job, Limits, Program, Run};
use crate::check::{CheckError, Result};

/// The variables that a compiler or a built program inherits. They say where things are installed,
/// and never how to behave, which is the judge's to say.
const INHERITED: &str = "PATH LD_LIBRARY_PATH DYLD_LIBRARY_PATH SDKROOT DEVELOPER_DIR \
    SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERPROFILE APPDATA LOCALAPPDATA PROGRAMDATA \
    PROGRAMFILES PROGRAMFILES(X86) INCLUDE LIB VCINSTALLDIR \
    CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH COMPILER_PATH GCC_EXEC_PREFIX \
    ASAN_SYMBOLIZER_PATH JAVA_HOME PYTHONHOME CONDA_BUILD_SYSROOT";
/// How the names of those that version managers need start. They may hold secrets, so a confined
/// program does without them.
const INHERITED_UNCONFINED: &str =
    "HOME USER XDG_ CARGO_HOME RUSTUP_ ASDF_ CONDA_ JENV_ MISE_ NIX_";
/// What runtimes and compilers say when confinement refuses them something.
const REFUSALS: [&str; 5] =
    ["Permission denied", "Operation not permitted", "AccessDenied", "EACCES", "EPERM"];

#[derive(Clone)]
pub struct Executable {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    /// `None` for the user's own command, which runs in the current folder with the user's settings.
    pub built_in: Option<Arc<BuildFolder>>,
    /// What it may read outside its own folder. `None` if it is not confined.
    pub readable: Option<Arc<[PathBuf]>>,
    pub supervisor: Arc<Supervisor>,
}

pub struct BuildFolder {
    pub folder: TempDir,
    /// It holds all the builds of one solution.
    pub parent: Arc<TempDir>,
    pub copy_name: String,
    pub shown_name: String,
}

impl Executable {
    /// A program and its arguments. One that is not on PATH may be in the current folder.
    pub fn of_command(words: &[OsString], supervisor: &Arc<Supervisor>) -> Self {
        let here = || which::which_in(&words[0], Some("."), env::current_dir().ok()?).ok();
        let path = which::which(&words[0]).map_or_else(|_| here(), |_| None);
        Self {
            path: path.unwrap_or_else(|| words[0].clone().into()),
            arguments: words[1..].into(),
            built_in: None,
            readable: None,
            supervisor: Arc::clone(supervisor),
        }
    }

    /// For one that was built here: whether it starts by itself, with no runtime.
    pub fn is_binary(&self) -> bool {
        self.arguments.is_empty()
    }

    /// For a start in a `folder` of its own. The `limits` tell a runtime how much memory there is.
    pub fn command(&self, folder: &Path, limits: Limits) -> Result<Command> {
        let mut command = Command::new(&self.path);
        let Some(built_in) = &self.built_in else {
            command.args(&self.arguments);
            return Ok(command);
        };
        if let Some(readable) = &self.readable {
            let readable = [readable, &[built_in.parent.path().into()][..]].concat();
            let cause = io::ErrorKind::Unsupported.into();
            command = confine::command(&self.path, &readable, folder)
                .ok_or_else(|| CheckError::CannotRun { program: self.path.clone(), cause })?;
        }
        command.args(self.arguments.iter().map(|argument| match argument.to_str() {
            Some(text) => text.replace("{memory}", &limits.memory_mib.to_string()).into(),
            None => argument.clone(),
        }));
        command.current_dir(folder).env_clear();
        command.envs(["TMPDIR", "TMP", "TEMP", "HOME"].map(|name| (name, folder)));
        command.envs(env::vars_os().filter(|(name, _)| self.inherits(name)));
        // The same behaviour in any locale, with Korean names and text intact.
        command.env("LC_ALL", "C.UTF-8").env("PYTHONUTF8", "1").env("CCACHE_DISABLE", "1");
        // An abort is an uncaught exception or a failed assertion, whose line is wanted too.
        command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
        Ok(command)
    }

    /// The run as the learner should hear of it.
    pub fn in_the_users_terms(&self, mut run: Run) -> Run {
        run.was_blocked =
            self.readable.is_some() && REFUSALS.iter().any(|words| run.stderr.contains(words));
        if let Some(built_in) =
            self.built_in.as_ref().filter(|built| run.stderr.contains(&built.copy_name))
        {
            run.stderr = built_in.renamed(&run.stderr);
        }
        run
    }

    fn inherits(&self, name: &OsStr) -> bool {
        let name = name.to_string_lossy().to_uppercase();
        let mut starts = INHERITED_UNCONFINED.split(' ').filter(|_| self.readable.is_none());
        INHERITED.split(' ').any(|known| name == known)
            || starts.any(|start| name.starts_with(start))
    }
}

impl Program for Executable {
    fn run(&self, job: &Job) -> Result<Run> {
        let folder = RunFolder::new(&self.supervisor)?;
        let mut input = folder.put(job.input)?;
        let mut command = self.command(folder.path(), job.limits)?;
        // The two share their place in the file.
        let stdin = input.try_clone().map_err(folder_error(folder.path()))?;
        command.stdin(if job.has_stdin { stdin.into() } else { Stdio::null() });
        if !job.recorder_settings.is_empty() {
            command.env("COGWHEEL_RECORD", job.recorder_settings);
        }
        let own_folder = self.built_in.as_ref().map(|_| folder.path());
        let run = self.supervisor.run(command, own_folder, job.limits, job.is_unwanted)?;
        let has_read = !matches!(input.stream_position(), Ok(0));
        Ok(folder.collect(Run { has_read, ..self.in_the_users_terms(run) }))
    }
}

impl BuildFolder {
    /// The copy's path, its URL, and its name before a line number, become the user's name for it.
    fn renamed(&self, text: &str) -> String {
        let path = self.folder.path().join(&self.copy_name);
        let text = text.replace(&format!("file://{}", path.display()), &self.shown_name);
        let text = text.replace(&*path.to_string_lossy(), &self.shown_name);
        let name = escape(&self.copy_name);
        let mention = Regex::new(&format!(r#"file://[!-~]*/{name}|(^|[\n ("]){name}([:,"])"#));
        let rename = |groups: &Captures| {
            let [before, after] = [1, 2].map(|at| groups.get(at).map_or("", |mark| mark.as_str()));
            format!("{before}{}{after}", self.shown_name)
        };
        mention.expect("an escaped name").replace_all(&text, rename).into()
    }
}
