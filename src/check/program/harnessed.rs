//! A version of a program under a harness, which runs it quickly, but only nearly as the judge would.
//!
//! A harness is a [`Resident`]. Its requests are `VERSION FUEL`, and then any settings for a
//! watcher; the input is in its file. Each entry into one of the version's [`super::blocks`] burns
//! one of the fuel, so an endless loop costs a moment. The answer is what the version printed. Its
//! status is `F` if it finished, `C` if it crashed, `E` if the fuel ran out or `S` if a timer found
//! it stuck, and then a `1` or a `0` for each block, for whether it was reached.

use std::process::ExitStatus;
use std::sync::{Arc, Mutex};

use super::Program;
use super::run_folder::{Fed, RunFolder};
use crate::check::error::Result;
use crate::check::process::{Answer, Cancelled, End, Limits, Resident, Run};
use crate::problem::Input;

const FUEL_FOR_A_TURN: usize = 200;
/// A watcher has its own budget.
const FUEL_WHEN_WATCHED: usize = 1 << 30;

#[derive(Clone)]
pub struct Harnessed {
    pub(super) harness: Arc<Harness>,
    pub(super) version: usize,
    pub(super) blocks: usize,
}

pub struct Report {
    pub run: Run,
    /// For each of the version's blocks. Empty if that is not known.
    pub reached: Vec<bool>,
    /// Whether a limit had to end it, which is a long wait.
    pub is_stuck: bool,
}

impl From<Run> for Report {
    fn from(run: Run) -> Self {
        Self { run, reached: Vec::new(), is_stuck: false }
    }
}

/// It is started for the first job, and again after any job that ends it.
pub(super) struct Harness {
    running: Mutex<Option<(Resident, RunFolder)>>,
    program: Program,
    /// What a small input is given.
    fuel: usize,
}

impl Harnessed {
    pub fn run(&self, input: &Input, limits: Limits, cancelled: Cancelled) -> Result<Report> {
        let fuel = self.harness.fuel + FUEL_FOR_A_TURN * input.most_turns();
        let request = format!("{} {fuel}", self.version);
        let (Fed { run, .. }, status) = self.harness.ask(&request, input, limits, cancelled)?;
        let reached = status.bytes().skip(1).take(self.blocks).map(|digit| digit == b'1').collect();
        let has_ended_itself = matches!(run.end, End::Finished | End::Failed(_));
        Ok(Report { is_stuck: !has_ended_itself && !status.starts_with('E'), run, reached })
    }

    pub fn watch(&self, input: &Input, settings: &str, limits: Limits) -> Result<Fed> {
        let request = format!("{} {FUEL_WHEN_WATCHED} {settings}", self.version);
        Ok(self.harness.ask(&request, input, limits, &|| false)?.0)
    }
}

impl Harness {
    pub const fn new(program: Program, fuel: usize) -> Self {
        Self { running: Mutex::new(None), program, fuel }
    }

    /// With the status, which is empty if the harness itself has ended.
    fn ask(
        &self,
        request: &str,
        input: &Input,
        limits: Limits,
        cancelled: Cancelled,
    ) -> Result<(Fed, String)> {
        let mut running = self.running.lock().unwrap();
        // A pair is dropped in order, and Windows cannot remove a folder from under a process.
        let mut pair = match running.take() {
            Some(pair) => pair,
            None => self.start(limits)?,
        };
        let (resident, folder) = &mut pair;
        folder.put(&input.to_string())?;
        let answer = resident.ask(request, limits, cancelled);
        let Answer { text, status } = answer.map_err(|cause| self.program.failure(cause))?;
        let end = match status.as_deref().map(|status| status.bytes().next()) {
            Ok(Some(b'F')) => End::Finished,
            Ok(Some(b'E' | b'S')) => End::OutOfTime,
            Ok(_) => End::Failed(ExitStatus::default()),
            Err(&end) => end,
        };
        let fed = folder.collect(Run { end, stdout: text, stderr: String::new() });
        *running = status.is_ok().then_some(pair);
        Ok((fed, status.unwrap_or_default()))
    }

    fn start(&self, limits: Limits) -> Result<(Resident, RunFolder)> {
        let folder = RunFolder::new()?;
        Ok((self.program.start_resident(folder.path(), limits)?, folder))
    }
}
