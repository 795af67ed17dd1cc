//! The processes of a harness, whose protocol is in `check/languages/batching.rs`.

use std::sync::{Arc, Mutex};

use super::process::Resident;
use super::program::Executable;
use super::run_folder::RunFolder;
use crate::check::Result;
use crate::check::host::{Job, Program, Run};
use crate::check::languages::apply_status;

/// A process is started whenever a job finds none idle.
pub struct Harness {
    /// A pair is dropped in order, and Windows cannot remove a folder from under a process.
    idle: Mutex<Vec<(Resident, RunFolder)>>,
    executable: Executable,
}

/// Versions that were built together.
pub struct Batch {
    pub harness: Arc<Harness>,
    pub built: Executable,
}

impl Harness {
    pub const fn new(executable: Executable) -> Self {
        Self { idle: Mutex::new(Vec::new()), executable }
    }

    pub fn stop(&self) {
        self.idle.lock().unwrap().clear();
    }

    fn start(&self, job: &Job) -> Result<(Resident, RunFolder)> {
        let supervisor = &self.executable.supervisor;
        let folder = RunFolder::new(supervisor)?;
        let mut command = self.executable.command(folder.path(), job.limits)?;
        // Each fork would otherwise look up the library's functions anew.
        if self.executable.is_binary() {
            command.env("LD_BIND_NOW", "1");
        }
        Ok((Resident::start(command, job.limits, supervisor)?, folder))
    }
}

impl Program for Batch {
    /// An unwanted job is finished all the same, since ending it would cost a new start.
    fn run(&self, job: &Job) -> Result<Run> {
        let idle = self.harness.idle.lock().unwrap().pop();
        let mut pair = idle.map_or_else(|| self.harness.start(job), Ok)?;
        let (resident, folder) = &mut pair;
        folder.put(job.input)?;
        let Job { version, fuel, recorder_settings, .. } = job;
        let built_in = self.built.built_in.as_ref().expect("a build").folder.path().display();
        let request = format!("{version}\t{fuel}\t{recorder_settings}\t{built_in}");
        let (run, status) = resident.ask(&request, job.limits)?;
        let mut run = folder.collect(run);
        if let Some(status) = status {
            apply_status(&status, &mut run);
            run.was_blocked &= self.built.readable.is_some();
            self.harness.idle.lock().unwrap().push(pair);
        }
        Ok(run)
    }

    /// A binary's harness forks for each job, which Windows cannot.
    fn stays(&self) -> bool {
        cfg!(unix) || !self.built.is_binary()
    }
}
