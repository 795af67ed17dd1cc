//! Setting aside what is not the puzzle, so that the rest can be judged.

mod files;
mod marked;
mod prints;
mod sample;

use std::sync::Arc;

use super::{Cause, Judgement, Kind, stops};
use crate::check::Result;
use crate::check::build::{Builder, Unwrapped};
use crate::check::host::{End, Program, Purpose};
use crate::check::judge::{Judge, Programs, Runner, Trial};
use crate::check::languages::Variant;
use crate::check::syntax::{Role, Splice};
pub use files::reading_no_file;
pub use marked::print_statements;
pub use sample::is_whole_input;

/// A copy of the program, and what has been set aside in it.
pub struct Unwrapping<'a> {
    /// `None` for a command, which stays as it is.
    pub text: Option<Unwrapped>,
    pub judge: Judge<'a>,
    builder: Option<&'a Builder>,
    causes: Vec<Cause>,
    /// The copy as it was before any print was silenced.
    with_all_prints: Runner<'a>,
    /// The line that was seen to print the answer.
    answer_line: Option<usize>,
}

/// A text with its stand-ins, as the judge would build it.
struct Built {
    text: Unwrapped,
    program: Arc<dyn Program>,
}

impl Built {
    /// With these stand-ins too, if that compiles.
    fn setting_aside(&self, builder: &Builder, stand_ins: Vec<Splice>) -> Result<Option<Self>> {
        let text = self.text.setting_aside(stand_ins);
        let build = || builder.build_copy(Purpose::Run, &Variant::of(text.text()));
        // The harness is likely to be wanted next.
        let (program, _) = builder.host.both(build, || builder.build_harnessed(text.text()))?;
        Ok(program.map(|program| Self { text, program }))
    }
}

impl<'a> Unwrapping<'a> {
    pub fn of(builder: Option<&'a Builder>, original: &Judge<'a>, failure: &Trial) -> Result<Self> {
        let (judge, with_all_prints) = (original.clone(), original.real.clone());
        let mut this = Self {
            text: None,
            judge,
            builder,
            causes: Vec::new(),
            with_all_prints,
            answer_line: None,
        };
        let Some(builder) = builder else { return Ok(this) };
        let Runner { host, limits, .. } = original.real;

        let mut built =
            Built { text: Unwrapped::of(&builder.source), program: original.real.program.clone() };
        this.causes.extend(files::redirect(builder, &mut built, failure, limits)?);
        this.causes.extend(sample::replace(builder, &mut built, failure, limits)?);
        this.with_all_prints = Runner::new(host, Arc::clone(&built.program), limits);
        this.answer_line = prints::silence(builder, &mut built, failure, limits, &mut this.causes)?;

        if !built.text.altered_lines.is_empty() {
            let harnessed = builder.build_harnessed(built.text.text())?;
            let programs = Programs { real: built.program, harnessed };
            this.judge = Judge::new(host, programs, original.problem, original.scope, limits);
        }
        Ok(Self { text: Some(built.text), ..this })
    }

    pub fn is_altered(&self) -> bool {
        self.text.as_ref().is_some_and(|text| !text.altered_lines.is_empty())
    }

    pub fn repeats_answer(&self) -> bool {
        self.causes.iter().any(|cause| cause.kind == Kind::AnswerInLoop)
    }

    /// What unwrapping found, and the `faults` of form that the copy still has, with their lines.
    pub fn causes_with(&self, faults: Vec<Cause>, runner: &Runner) -> Vec<Cause> {
        let is_unsilenced = self.causes.iter().any(|cause| cause.kind == Kind::DebugOutput)
            && !self.text.as_ref().is_some_and(Unwrapped::has_silenced_prints);
        let trials = runner.trials();
        let is_one_line =
            trials.first().is_some_and(|trial| trial.run.stdout.trim().lines().count() == 1);
        let with_line = |fault: Cause| match fault.kind {
            Kind::DebugOutput if is_unsilenced || self.repeats_answer() => None,
            Kind::DebugOutput if self.answer_line.is_some() && is_one_line => {
                Some(Kind::WordsWithAnswer.at(self.answer_line))
            }
            Kind::DebugOutput | Kind::NoScore => Some(fault),
            Kind::AfterAnswer => {
                let Some(crash) =
                    trials.iter().find(|trial| matches!(trial.run.end, End::Failed(_)))
                else {
                    return Some(fault);
                };
                let said =
                    stops::error_of(&crash.run, self.builder.map(|builder| &*builder.source));
                Some(Kind::AfterAnswer.at(said.line).with_error(said.error))
            }
            Kind::CasePrefix | Kind::MissingNewline if let Some(line) = self.label_line() => {
                Some(fault.kind.at([line]))
            }
            _ => Some(Cause { lines: self.answer_line.into_iter().collect(), ..fault }),
        };
        self.causes.iter().cloned().chain(faults.into_iter().filter_map(with_line)).collect()
    }

    /// That of the only text with a `#`, since the answers may be gathered far from their print.
    fn label_line(&self) -> Option<usize> {
        let mut texts = self.text.as_ref()?.syntax.all(Role::Text);
        texts.retain(|text| text.text().contains('#'));
        if let [only] = texts[..] { Some(only.line()) } else { None }
    }

    /// Says that the counterexample's run is a copy's, if it is, and adds the run with all the prints.
    pub fn tell_of_alterations(&self, judgement: &mut Judgement) -> Result<()> {
        let Some(text) = self.text.as_ref().filter(|_| self.is_altered()) else { return Ok(()) };
        judgement.diagnostics = text.in_learners_words(&judgement.diagnostics);
        if let Some(shown) = &mut judgement.counterexample {
            let copys_run =
                std::mem::replace(&mut shown.run, self.with_all_prints.run_text(&shown.input)?);
            shown.copy = Some((text.altered_lines.clone(), copys_run));
        }
        Ok(())
    }
}
