//! A host that needs no toolchain.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use crate::check::Result;
use crate::check::host::{Build, Host, Job, Program, Recipe, Run};
use crate::check::languages::Language;
use crate::problem::Input;

pub struct Closure<F>(pub F);

impl<F: Fn(&Job) -> Run + Send + Sync> Program for Closure<F> {
    fn run(&self, job: &Job) -> Result<Run> {
        Ok(self.0(job))
    }
}

impl Closure<()> {
    pub fn printing(print: impl super::Printer) -> Arc<dyn Program> {
        Arc::new(Closure(move |job: &Job| Run { stdout: print(&input_of(job)), ..Run::default() }))
    }
}

pub fn input_of(job: &Job) -> Input {
    Input::read_strict(job.input.as_bytes(), None).expect("only legal inputs")
}

type Compiler = dyn Fn(&Recipe) -> Option<Arc<dyn Program>> + Send + Sync;

pub struct FakeHost {
    pub cores: usize,
    pub is_confined: bool,
    pub compile: Box<Compiler>,
}

impl FakeHost {
    pub fn with_cores(cores: usize) -> Self {
        Self { cores, is_confined: true, compile: Box::new(|_| None) }
    }
}

impl Host for FakeHost {
    fn build(&self, recipe: &Recipe) -> Result<Build> {
        Ok(Build { program: (self.compile)(recipe), ..Build::default() })
    }

    fn is_confined(&self, _: &'static Language) -> Result<bool> {
        Ok(self.is_confined)
    }

    fn side_by_side(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        let share = |core| (core..count).step_by(self.cores).for_each(work);
        thread::scope(|scope| {
            for core in 1..self.cores.min(count) {
                scope.spawn(move || share(core));
            }
            share(0);
        });
    }

    fn cores(&self) -> usize {
        self.cores
    }

    fn set_deadline(&self, _: Option<Duration>) {}

    fn proceed(&self) -> Result<()> {
        Ok(())
    }
}
