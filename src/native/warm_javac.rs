//! One `javac` that stays for every build. Warm, it takes a tenth of the time that a new one does.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::process::{Resident, folder_error};
use super::program::Executable;
use crate::check::Result;
use crate::check::host::{End, Exit, Run};

/// So short a life ends before the optimising compiler can pay for itself.
const OPTIONS: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

#[derive(Default)]
pub struct WarmJavac(Mutex<State>);

#[derive(Default)]
enum State {
    #[default]
    Stopped,
    Running(Resident),
    /// Java 8 cannot start a source file.
    Impossible,
}

impl WarmJavac {
    /// Does what the `javac` that came with `java` would do in the `folder`. `None` if it cannot.
    pub fn compile(&self, java: PathBuf, javac: &Executable, folder: &Path) -> Result<Option<Run>> {
        let arguments = javac.arguments.iter().map(|argument| argument.to_str());
        let words: Option<Vec<&str>> = [folder.to_str()].into_iter().chain(arguments).collect();
        let Some(words) = words.filter(|words| !words[0].contains(char::is_control)) else {
            return Ok(None);
        };
        let mut state = self.0.lock().unwrap();
        let mut resident = match std::mem::take(&mut *state) {
            State::Running(resident) => resident,
            State::Stopped => start(java, javac)?,
            State::Impossible => {
                *state = State::Impossible;
                return Ok(None);
            }
        };
        let (run, status) = resident.ask(&words.join("\t"), javac.supervisor.tool_limits)?;
        let end = match (status.as_deref(), run.end) {
            (Some("0"), _) => End::Finished,
            (Some(_), _) => End::Failed(Exit::Code(1)),
            (None, End::Finished | End::Failed(_)) => {
                *state = State::Impossible;
                return Ok(None);
            }
            (None, limit) => limit,
        };
        if status.is_some() {
            *state = State::Running(resident);
        }
        Ok(Some(Run { end, stderr: run.stdout, ..Run::default() }))
    }
}

/// It runs none of the learners' code, so it may write in the folder that holds all the builds.
fn start(java: PathBuf, javac: &Executable) -> Result<Resident> {
    let (root, limits) = (javac.supervisor.root()?, javac.supervisor.tool_limits);
    let source = root.join("WarmJavac.java");
    fs::write(&source, include_str!("WarmJavac.java")).map_err(folder_error(&root))?;
    let arguments = OPTIONS.map(OsString::from).into_iter().chain([source.into()]).collect();
    let command = Executable { path: java, arguments, ..javac.clone() }.command(&root, limits)?;
    Resident::start(command, limits, &javac.supervisor)
}
