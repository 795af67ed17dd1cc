//! One `javac` that stays for every build. Warm, it takes a tenth of the time that a new one does.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::sync::Mutex;
use std::{env, fs};

use super::Program;
use super::run_folder::temporary_folder;
use crate::check::error::{CheckError, Result};
use crate::check::process::{Answer, Cancelled, End, Limits, Resident, Run};

/// So short a life ends before the optimising compiler can pay for itself.
const OPTIONS: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

/// With the `java` that runs it. Java 8 has none, as it cannot start a source file.
static JAVAC: Mutex<Option<(PathBuf, Option<Resident>)>> = Mutex::new(None);

/// Does what the `javac` that came with `java` would do in the `folder`. `None` if it cannot.
pub fn compile(
    java: PathBuf,
    folder: &Path,
    arguments: &[OsString],
    limits: Limits,
    cancelled: Cancelled,
) -> Result<Option<Run>> {
    let Some(request) = request(folder, arguments) else { return Ok(None) };
    let mut kept = JAVAC.lock().unwrap();
    let resident = match kept.take() {
        Some((own, resident)) if own == java => resident,
        _ => start(&java, limits, cancelled)?,
    };
    let Some(mut resident) = resident else {
        *kept = Some((java, None));
        return Ok(None);
    };
    let answer = resident.ask(&request, limits, cancelled);
    let Answer { text, status } = answer.map_err(|cause| CheckError::of_run(&java, cause))?;
    let end = match status.as_deref() {
        Ok("0") => End::Finished,
        Ok(_) => End::Failed(ExitStatus::default()),
        Err(End::Finished | End::Failed(_)) => return Ok(None),
        Err(&limit) => limit,
    };
    *kept = status.is_ok().then_some((java, Some(resident)));
    Ok(Some(Run { end, stdout: String::new(), stderr: text }))
}

fn request(folder: &Path, arguments: &[OsString]) -> Option<String> {
    let mut words = vec![folder.to_str().filter(|path| !path.contains(char::is_control))?];
    for argument in arguments {
        words.push(argument.to_str()?);
    }
    Some(words.join("\t"))
}

fn start(java: &Path, limits: Limits, cancelled: Cancelled) -> Result<Option<Resident>> {
    let folder = temporary_folder()?;
    let source = folder.path().join("WarmJavac.java");
    fs::write(&source, include_str!("languages/WarmJavac.java"))
        .map_err(CheckError::TemporaryFolder)?;
    let arguments = OPTIONS.map(OsString::from).into_iter().chain([source.into()]).collect();
    // It outlives the folder, so it must not stand in it.
    let program = Program::tool(java.into(), arguments);
    let mut resident = program.start_resident(&env::temp_dir(), limits)?;
    let answer =
        resident.ask("", limits, cancelled).map_err(|cause| CheckError::of_run(java, cause))?;
    Ok(answer.status.is_ok().then_some(resident))
}
