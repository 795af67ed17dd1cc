//! Setting aside what is not the puzzle, so that the rest can be judged.

mod files;
mod marked;
mod prints;
mod sample;

pub use marked::print_statements;

use super::{Cause, Kind};
use crate::check::error::Result;
use crate::check::judge::{Trial, Trials};
use crate::check::process::Run;
use crate::check::program::syntax::Splice;
use crate::check::program::{Fed, Feed, Program, Workbench};
use crate::problem::Input;

/// A copy of the program, and what has been set aside in it so far.
pub struct Unwrapping<'a> {
    pub bench: Workbench,
    pub program: Program,
    pub causes: Vec<Cause>,
    /// The learner's lines that the copy has otherwise.
    pub altered_lines: Vec<usize>,
    /// The copy as it was before any print was silenced.
    pub with_all_prints: Program,
    /// The line that was seen to print the answer.
    pub answer_line: Option<usize>,
    /// The learner's own runs, which also count the copies'.
    pub originals: &'a Trials<'a>,
}

impl<'a> Unwrapping<'a> {
    pub fn of(
        bench: &Workbench,
        program: &Program,
        originals: &'a Trials<'a>,
        failure: &Trial,
    ) -> Result<Self> {
        let mut unwrapping = Self {
            bench: bench.clone(),
            program: program.clone(),
            causes: Vec::new(),
            altered_lines: Vec::new(),
            with_all_prints: program.clone(),
            answer_line: None,
            originals,
        };
        files::redirect(&mut unwrapping, failure)?;
        sample::replace(&mut unwrapping, failure)?;
        unwrapping.with_all_prints = unwrapping.program.clone();
        prints::silence(&mut unwrapping, failure)?;
        Ok(unwrapping)
    }

    /// The copy with these stand-ins too, if it compiles.
    pub fn copy_with(&self, stand_ins: Vec<Splice>) -> Result<Option<(Workbench, Program)>> {
        let bench = self.bench.setting_aside(stand_ins);
        Ok(bench.build_spliced(&[])?.map(|program| (bench, program)))
    }

    pub fn adopt(&mut self, bench: Workbench, program: Program, lines: &[usize]) {
        (self.bench, self.program) = (bench, program);
        self.altered_lines.extend(lines);
        self.altered_lines.sort_unstable();
    }

    pub fn blame(&mut self, kind: Kind, lines: impl IntoIterator<Item = usize>) {
        self.causes.push(kind.at(lines));
    }

    pub fn run_fed(&self, program: &Program, input: &Input, feed: Feed) -> Result<Fed> {
        self.originals.count_run();
        program.run_fed(&input.to_string(), feed, self.originals.limits(), &|| false)
    }

    pub fn run(&self, program: &Program, input: &Input) -> Result<Run> {
        Ok(self.run_fed(program, input, Feed::StdinAndFile)?.run)
    }
}
