//! What the diagnosis leaves for the search to start from.

use crate::check::causes::{Cause, Kind};
use crate::check::judge::AnswerReader;
use crate::check::process::Limits;
use crate::check::program::Workbench;
use crate::problem::{Input, Problem};

pub struct RepairTask {
    pub bench: Workbench,
    pub problem: Problem,
    pub limits: Limits,
    pub reader: AnswerReader,
    /// The inputs that a real run has failed.
    pub failures: Vec<Input>,
    /// Those that a repair is to mend, ranked.
    pub causes: Vec<Cause>,
}

impl RepairTask {
    /// For the text as it stands, whose output is read as the judge reads it. `None` if the
    /// `causes` leave nothing that a few edits could mend.
    pub fn new(
        bench: &Workbench,
        problem: Problem,
        limits: Limits,
        causes: &[Cause],
    ) -> Option<Self> {
        bench.language().repair.as_ref()?;
        let causes: Vec<Cause> =
            causes.iter().filter(|cause| cause.is_mended_by_repair()).cloned().collect();
        let is_hopeless = |cause: &Cause| {
            let is_wasteful =
                matches!(cause.kind, Kind::TooSlow(_) | Kind::RecursionDepth(Some(_)));
            is_wasteful
                || matches!(
                    cause.kind,
                    Kind::OtherProblem(_) | Kind::MissingModule(_) | Kind::SourceEncoding
                )
        };
        if causes.is_empty() || causes.iter().any(is_hopeless) {
            return None;
        }
        let (bench, reader) = (bench.clone(), AnswerReader::Exact);
        Some(Self { bench, problem, limits, reader, failures: Vec::new(), causes })
    }

    /// The same for the `unwrapped` copy, which fails the `counterexample` when read by `reader`.
    pub fn of_examined(
        mut self,
        unwrapped: Workbench,
        reader: AnswerReader,
        counterexample: &Input,
        all_causes: &[Cause],
    ) -> Self {
        self.failures.push(counterexample.clone());
        for input in self.causes.iter().filter_map(|cause| cause.input.as_ref()) {
            if !self.failures.contains(input) {
                self.failures.push(input.clone());
            }
        }
        // The sample that is written into it must be edited, and not merely set aside.
        if self.causes.iter().any(|cause| cause.kind == Kind::InputIgnored) {
            return self;
        }
        // A program that prints cleanly once it is unwrapped must go on doing so.
        let is_dealt_with = |cause: &Cause| match &cause.kind {
            Kind::DebugOutput => unwrapped.has_silenced_prints(),
            Kind::ReadsFile(_) | Kind::WritesFile => true,
            kind => !kind.is_wrapping() || cause.is_mended_by_repair(),
        };
        if !all_causes.iter().all(is_dealt_with) {
            self.reader = reader;
        }
        Self { bench: unwrapped, ..self }
    }

    pub fn is_refused_by_compiler(&self) -> bool {
        self.causes.iter().any(|cause| matches!(cause.kind, Kind::CompileError(_)))
    }
}
