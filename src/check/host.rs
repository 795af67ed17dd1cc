//! The one door from a check to the outside.
//!
//! Processes, files, threads and the clock are all behind [`Host`]. So builds and runs are confined
//! in one place, the same checker works in a browser, and tests can use closures for programs.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::error::Result;
use super::languages::{Language, Profile};

/// Every run finds its input in this file too.
pub const INPUT_FILE: &str = "cogwheel-input.txt";
/// What an otherwise silent run writes to this file counts as printed.
pub const OUTPUT_FILE: &str = "cogwheel-output.txt";

/// It serves one solution.
pub trait Host: Send + Sync {
    fn build(&self, recipe: &Recipe) -> Result<Build>;

    /// Whether this language's builds and runs can do nothing outside their own folders.
    fn is_confined(&self, language: &'static Language) -> Result<bool>;

    /// If so, a copy gains nothing by a language's shortcut.
    fn has_precompiled_headers(&self) -> bool {
        false
    }

    /// Where the compiler can, it makes later builds with this recipe's headers and profile quicker.
    fn precompile(&self, _: &Recipe) -> Result<()> {
        Ok(())
    }

    /// Calls `work` with each number below `count`, starting them in order, on any idle cores.
    fn side_by_side(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        (0..count).for_each(work);
    }

    fn cores(&self) -> usize {
        1
    }

    /// Once this much time has passed, builds, runs and [`Self::proceed`] fail with `PastDeadline`.
    fn set_deadline(&self, time: Option<Duration>);

    /// Fails if the user has interrupted the check, or the deadline has passed.
    fn proceed(&self) -> Result<()>;

    fn show_progress(&self, _: Progress) {}
}

pub trait Program: Send + Sync {
    fn run(&self, job: &Job) -> Result<Run>;

    /// For a harness: whether it stays between jobs, so that thousands of them take a moment.
    fn stays(&self) -> bool {
        true
    }
}

/// What a check is doing, for whoever is waiting.
#[derive(Clone, Copy)]
pub enum Progress {
    Building,
    /// This many inputs.
    Testing(usize),
    Ran,
    Diagnosing,
}

pub struct Recipe {
    pub language: &'static Language,
    pub purpose: Purpose,
    pub profile: Profile,
    /// Includes that may be read before the first file, with no change to its meaning.
    pub headers: String,
    /// Names and texts. The first is the one to compile or to start.
    pub files: Vec<(String, String)>,
    /// For the compiler, after the judge's own and the profile's.
    pub flags: String,
    /// What the runtime is told besides its usual arguments, such as Java's class.
    pub start_with: String,
    /// What messages should call the first file.
    pub shown_name: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    /// Each run is a process of its own, as on the judge.
    Run,
    /// The first file is a harness, which stays, and runs the versions that were built with it.
    Harness,
    /// To learn whether it compiles when the compiler is not held to the judge's version.
    TryOwnVersion,
}

#[derive(Default)]
pub struct Build {
    /// `None` if the compiler refused it.
    pub program: Option<Arc<dyn Program>>,
    pub compiler_output: String,
    /// Whether the compiler was refused something by its confinement.
    pub was_blocked: bool,
}

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub input: &'a str,
    pub limits: Limits,
    /// If not, the input is only in [`INPUT_FILE`].
    pub has_stdin: bool,
    /// For a recorder; see [`super::record`].
    pub recorder_settings: &'a str,
    /// For a harness: which version to run, and how many blocks that may enter.
    pub version: usize,
    pub fuel: usize,
    /// Once this holds, the run may be given up.
    pub is_unwanted: &'a (dyn Fn() -> bool + Sync),
}

impl<'a> Job<'a> {
    pub fn new(input: &'a str, limits: Limits) -> Self {
        Self {
            input,
            limits,
            has_stdin: true,
            recorder_settings: "",
            version: 0,
            fuel: 0,
            is_unwanted: &|| false,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// How long it may sleep or wait. Waiting for a busy processor is not counted.
    pub patience: Duration,
    /// Resident memory.
    pub memory_mib: u64,
    pub output_mib: u64,
    /// Files and standard error together.
    pub written_mib: u64,
}

impl Limits {
    pub fn new(time: Duration, memory_mib: u64) -> Self {
        let patience = time + Duration::from_millis(2500);
        // Debug prints fill far less of a file than this, even on the largest input.
        Self { time, patience, memory_mib, output_mib: 1, written_mib: 64 }
    }

    /// For runs that no verdict rests on, and that should not keep the learner waiting.
    pub fn tightened(self) -> Self {
        Self { patience: Duration::from_millis(500), memory_mib: self.memory_mib.min(256), ..self }
    }
}

#[derive(Clone, Default)]
#[expect(clippy::struct_excessive_bools, reason = "a run can be any mix of these")]
pub struct Run {
    pub end: End,
    pub stdout: String,
    pub stderr: String,
    /// Whether it was seen to read standard input.
    pub has_read: bool,
    /// Whether its output came through [`OUTPUT_FILE`].
    pub has_written: bool,
    /// Whether it was seen to be refused something by its confinement.
    pub was_blocked: bool,
    /// What a recorder logged.
    pub log: String,
    /// Under a harness: for each block, whether it was entered.
    pub reached: Vec<bool>,
    /// Under a harness: it was the fuel that ended it, and so no limit was waited for.
    pub is_out_of_fuel: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum End {
    #[default]
    Finished,
    Failed(Exit),
    OutOfTime,
    Stalled,
    OutOfMemory,
    Flooded,
    WroteTooMuch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Code(i32),
    /// As in `SIGSEGV`.
    #[cfg_attr(all(windows, not(test)), allow(dead_code, reason = "Windows has no signals"))]
    Signal(&'static str),
}

impl dyn Host + '_ {
    /// The results in order, up to and including the first that `is_last`. Work on later items may
    /// have begun; it is told that it is unwanted, and thrown away.
    pub fn map_until<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T, &(dyn Fn() -> bool + Sync)) -> Result<R> + Sync,
        is_last: impl Fn(&R) -> bool + Sync,
    ) -> Result<Vec<R>> {
        let end = AtomicUsize::new(items.len());
        let results = Mutex::new(Vec::new());
        self.side_by_side(items.len(), &|place| {
            let is_unwanted = || place >= end.load(SeqCst);
            if !is_unwanted() {
                let result = work(&items[place], &is_unwanted);
                if result.as_ref().map_or(true, &is_last) {
                    end.fetch_min(place + 1, SeqCst);
                }
                results.lock().unwrap().push((place, result));
            }
        });
        let mut results = results.into_inner().unwrap();
        results.sort_by_key(|(place, _)| *place);
        results.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
    }

    pub fn map<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        self.map_until(items, |item, _| work(item), |_| false)
    }

    pub fn both<A: Send, B: Send>(
        &self,
        first: impl Fn() -> Result<A> + Sync,
        second: impl Fn() -> Result<B> + Sync,
    ) -> Result<(A, B)> {
        let results = self.map(&[true, false], |&is_first| {
            Ok(if is_first { (Some(first()?), None) } else { (None, Some(second()?)) })
        })?;
        let (firsts, seconds): (Vec<_>, Vec<_>) = results.into_iter().unzip();
        let mut pairs = firsts.into_iter().flatten().zip(seconds.into_iter().flatten());
        Ok(pairs.next().expect("one result of each"))
    }
}
