//! What all the checks of one command share, and the host that each solution is given.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use tempfile::TempDir;

use super::confine;
use super::cores::Cores;
use super::harness::{Batch, Harness};
use super::process::{Cancel, Supervisor};
use super::program::Executable;
use super::toolchain::Toolchain;
use crate::check::host::{Build, Host, Program, Progress, Purpose, Recipe};
use crate::check::languages::Language;
use crate::check::{CheckError, Result};

pub struct Computer {
    /// They go before the supervisor, whose folder they work in.
    toolchains: Mutex<BTreeMap<&'static str, Arc<Toolchain>>>,
    supervisor: Arc<Supervisor>,
    cores: Cores,
}

impl Computer {
    /// No compiler gets less time than a run does, as a long `time_limit` tells of a slow machine.
    pub fn new(cores: usize, time_limit: Option<Duration>) -> Arc<Self> {
        Arc::new(Self {
            toolchains: Mutex::default(),
            supervisor: Arc::new(Supervisor::new(time_limit.unwrap_or_default())),
            cores: Cores::new(cores),
        })
    }

    pub fn cancel(&self) -> &Arc<Cancel> {
        &self.supervisor.cancel
    }

    /// Whether the system confines at all. A toolchain may still not work that way.
    pub fn can_confine(&self) -> bool {
        confine::stops_a_write(&self.supervisor)
    }

    /// The user's own command, which runs as it was typed.
    pub fn command(&self, words: &[OsString]) -> Arc<dyn Program> {
        Arc::new(Executable::of_command(words, &self.supervisor))
    }

    /// Unless the solution `is_trusted`, it is built and run only where that is confined.
    pub fn host(
        self: &Arc<Self>,
        is_trusted: bool,
        show_progress: impl Fn(Progress) + Send + Sync + 'static,
    ) -> Arc<NativeHost> {
        Arc::new(NativeHost {
            harness: OnceLock::new(),
            folder: Mutex::default(),
            computer: Arc::clone(self),
            is_trusted,
            show_progress: Box::new(show_progress),
        })
    }

    /// Calls `work` with each number below `count`, side by side, until the user interrupts.
    pub fn map<R: Send>(&self, count: usize, work: impl Fn(usize) -> R + Sync) -> Vec<R> {
        let results = Mutex::new(BTreeMap::new());
        self.cores.side_by_side(count, &|index| {
            if !self.cancel().is_interrupted() {
                let result = work(index);
                results.lock().unwrap().insert(index, result);
            }
        });
        results.into_inner().unwrap().into_values().collect()
    }

    fn toolchain(&self, language: &'static Language) -> Result<Arc<Toolchain>> {
        let mut known = self.toolchains.lock().unwrap();
        if !known.contains_key(language.name) {
            known.insert(language.name, Toolchain::find(language, &self.supervisor)?.into());
        }
        Ok(Arc::clone(&known[language.name]))
    }
}

pub struct NativeHost {
    /// Where a harness loads its versions, the first serves every batch, and so warms up only once.
    harness: OnceLock<Arc<Harness>>,
    /// It holds this solution's builds, and its runs can read no other's.
    folder: Mutex<Option<Arc<TempDir>>>,
    computer: Arc<Computer>,
    is_trusted: bool,
    show_progress: Box<dyn Fn(Progress) + Send + Sync>,
}

impl NativeHost {
    /// Ends the idle processes, for the sake of their memory. They start again when needed.
    pub fn rest(&self) {
        self.harness.get().inspect(|harness| harness.stop());
    }

    fn toolchain(&self, language: &'static Language) -> Result<Arc<Toolchain>> {
        let toolchain = self.computer.toolchain(language)?;
        if toolchain.is_confined() || self.is_trusted {
            Ok(toolchain)
        } else {
            Err(CheckError::NotConfined(language.name))
        }
    }

    fn folder(&self) -> Result<Arc<TempDir>> {
        let mut folder = self.folder.lock().unwrap();
        if folder.is_none() {
            *folder = Some(self.computer.supervisor.new_folder()?.into());
        }
        Ok(folder.clone().expect("just made"))
    }
}

impl Host for NativeHost {
    fn build(&self, recipe: &Recipe) -> Result<Build> {
        let toolchain = self.toolchain(recipe.language)?;
        let (built, run) = toolchain.build(recipe, &self.folder()?)?;
        let program = built.map(|built| -> Arc<dyn Program> {
            if recipe.purpose != Purpose::Harness {
                return Arc::new(built);
            }
            let its_own = || Arc::new(Harness::new(built.clone()));
            let is_shared = recipe.language.starts_slowly();
            let harness =
                if is_shared { self.harness.get_or_init(its_own).clone() } else { its_own() };
            Arc::new(Batch { harness, built })
        });
        Ok(Build {
            program,
            compiler_output: run.stdout + &run.stderr,
            was_blocked: run.was_blocked,
        })
    }

    fn is_confined(&self, language: &'static Language) -> Result<bool> {
        Ok(self.toolchain(language)?.is_confined())
    }

    fn precompile(&self, recipe: &Recipe) -> Result<()> {
        self.toolchain(recipe.language)?.precompile(recipe)
    }

    fn side_by_side(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        self.computer.cores.side_by_side(count, work);
    }

    fn cores(&self) -> usize {
        self.computer.cores.count()
    }

    fn set_deadline(&self, time: Option<Duration>) {
        self.computer.cancel().set_deadline(time);
    }

    fn proceed(&self) -> Result<()> {
        self.computer.cancel().proceed()
    }

    fn show_progress(&self, progress: Progress) {
        (self.show_progress)(progress);
    }
}
