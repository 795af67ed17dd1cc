//! A version of a program under a harness, which runs it quickly, but only nearly as the judge would.
//!
//! A harness is a [`Resident`]. A request has a version's number, its fuel, any settings for a
//! watcher, and the folder that it was built in, between tabs. The input is in its file. Each entry
//! into one of the version's [`super::blocks`] burns one of the fuel, so an endless loop costs a moment.
//!
//! The answer is what the version printed. Its
//! status is `F` if it finished, `C` if it crashed, `E` if the fuel ran out or `S` if a timer found
//! it stuck, and then a `1` or a `0` for each block, for whether it was reached.

use std::process::ExitStatus;
use std::sync::{Arc, Mutex};

use super::Program;
use super::run_folder::{Fed, RunFolder};
use crate::check::error::Result;
use crate::check::process::{Answer, Cancelled, End, Limits, Resident, Run};
use crate::problem::{Input, Problem};

const FUEL_FOR_A_TURN: usize = 200;
/// However short the train, each move may clear an array that has room for the longest.
const FUEL_FOR_A_PASS: usize = 1_100;
/// A watcher has its own budget.
const FUEL_WHEN_WATCHED: usize = 1 << 30;

#[derive(Clone)]
pub struct Harnessed {
    pub(super) harness: Arc<Harness>,
    /// Its batch.
    pub(super) built: Program,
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

/// A process is started whenever a job finds none idle.
pub(super) struct Harness {
    /// A pair is dropped in order, and Windows cannot remove a folder from under a process.
    idle: Mutex<Vec<(Resident, RunFolder)>>,
    program: Program,
    /// What a small input is given.
    fuel: usize,
}

impl Harnessed {
    pub fn run(&self, input: &Input, limits: Limits, cancelled: Cancelled) -> Result<Report> {
        let passes = if input.problem() == Problem::Boj15662 { input.move_count() } else { 0 };
        let fuel =
            self.harness.fuel + FUEL_FOR_A_TURN * input.most_turns() + FUEL_FOR_A_PASS * passes;
        let request = self.request(fuel, "");
        let (Fed { run, .. }, status) = self.harness.ask(&request, input, limits, cancelled)?;
        let reached = status.bytes().skip(1).take(self.blocks).map(|digit| digit == b'1').collect();
        let has_ended_itself = matches!(run.end, End::Finished | End::Failed(_));
        Ok(Report { is_stuck: !has_ended_itself && !status.starts_with('E'), run, reached })
    }

    pub fn watch(&self, input: &Input, settings: &str, limits: Limits) -> Result<Fed> {
        let request = self.request(FUEL_WHEN_WATCHED, settings);
        Ok(self.harness.ask(&request, input, limits, &|| false)?.0)
    }

    fn request(&self, fuel: usize, settings: &str) -> String {
        format!("{}\t{fuel}\t{settings}\t{}", self.version, self.built.folder().display())
    }
}

impl Harness {
    pub const fn new(program: Program, fuel: usize) -> Self {
        Self { idle: Mutex::new(Vec::new()), program, fuel }
    }

    pub fn stop(&self) {
        self.idle.lock().unwrap().clear();
    }

    /// With the status, which is empty if the harness itself has ended.
    fn ask(
        &self,
        request: &str,
        input: &Input,
        limits: Limits,
        cancelled: Cancelled,
    ) -> Result<(Fed, String)> {
        let idle = self.idle.lock().unwrap().pop();
        let mut pair = match idle {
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
        if status.is_ok() {
            self.idle.lock().unwrap().push(pair);
        }
        Ok((fed, status.unwrap_or_default()))
    }

    fn start(&self, limits: Limits) -> Result<(Resident, RunFolder)> {
        let folder = RunFolder::new()?;
        Ok((self.program.start_resident(folder.path(), limits)?, folder))
    }
}
