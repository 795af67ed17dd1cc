//! From a diagnosis to the learner's lines, by way of tracebacks and altered copies.

use super::causes::outputs::Diagnosis;
use super::causes::{Hint, HintKind, prints, sanitize, source_hints, without_line};
use super::error::Result;
use super::finding::Judgement;
use super::judge::{AnswerReader, Stage, Trial, Trials, Verdict};
use super::process::{Cores, End};
use super::program::{ErrorMessage, Workbench, lines_named};
use super::repair::RepairTask;
use crate::problem::Input;

/// From this many gears, a recursion that is right can be too deep.
const LONG_TRAIN: usize = 100;

/// A source, and the means to build copies of it.
pub struct Examiner<'a> {
    pub bench: &'a Workbench,
    pub warnings: &'a str,
}

impl Examiner<'_> {
    pub fn add_evidence(
        &self,
        judgement: &mut Judgement,
        diagnosis: &Diagnosis,
        trials: &Trials,
        cores: &Cores,
    ) -> Result<()> {
        let shown = &diagnosis.counterexample;
        if diagnosis.other_problem().is_some() {
            return Ok(());
        }
        if trials.seen().all(|trial| trial.run.stdout.trim().is_empty())
            && source_hints::lacks_main(&self.bench.source)
        {
            judgement.hints.retain(|hint| hint.kind != HintKind::NoOutput);
            judgement.hints.insert(0, HintKind::NoMain.into());
            return Ok(());
        }
        if matches!(shown.run.end, End::Failed(_)) {
            judgement.error_message = Some(ErrorMessage::of(&shown.run.stderr, &self.bench.source));
        }
        let logic_fails = diagnosis.logic.is_some_and(|logic| logic != Verdict::Accepted);
        if logic_fails && diagnosis.mistake.is_none() {
            self.add_sanitizers(judgement, shown, cores)?;
        }
        if let (Some(Stage::InputOutput), Some(Verdict::RuntimeError), Some(line)) =
            (diagnosis.stage, diagnosis.logic, judgement.crash_line())
        {
            let (stage, runs) =
                without_line::stage_of_line(self.bench, line, shown.input.problem(), trials)?;
            judgement.stage = stage.or(judgement.stage);
            judgement.runs += runs;
        }
        self.add_lines(judgement, shown, trials)?;

        if matches!(diagnosis.logic, Some(Verdict::WrongAnswer | Verdict::RuntimeError))
            && !diagnosis.is_unsteady
            && self.bench.language().repair.is_some()
        {
            judgement.task = Some(RepairTask {
                bench: self.bench.clone(),
                // A program that prints cleanly must go on doing so.
                reader: if judgement.hints.iter().any(is_about_output) {
                    trials.reader()
                } else {
                    AnswerReader::Exact
                },
                passed: some_passed(trials),
                limits: trials.limits(),
                counterexample: shown.input.clone(),
                stage: judgement.stage.unwrap_or(Stage::Spreading),
                mistake: diagnosis.mistake,
                line: judgement.crash_line(),
            });
        }
        Ok(())
    }

    fn add_sanitizers(
        &self,
        judgement: &mut Judgement,
        shown: &Trial,
        cores: &Cores,
    ) -> Result<()> {
        let Some(found) = sanitize::find(self.bench, self.warnings, shown, cores)? else {
            return Ok(());
        };
        let is_elsewhere = matches!(
            found.hint.kind,
            HintKind::UndefinedBehaviour { is_on_counterexample: false, .. }
        );
        if let Some(error_message) = judgement.error_message.as_mut().filter(|_| !is_elsewhere) {
            error_message.line = found.hint.line;
        }
        // Where an index has drifted, that hint gives the cause of the exception, and its line.
        let has_drifted =
            judgement.hints.iter().any(|hint| matches!(hint.kind, HintKind::LongDrift { .. }));
        if !(found.is_exception && has_drifted) {
            judgement.hints.retain(|hint| hint.kind.id() != found.hint.kind.id());
            judgement.hints.push(found.hint);
        }
        Ok(())
    }

    fn add_lines(&self, judgement: &mut Judgement, shown: &Trial, trials: &Trials) -> Result<()> {
        let crash_line = judgement.crash_line();
        for hint in judgement.hints.iter_mut().filter(|hint| hint.line.is_none()) {
            hint.line = match &mut hint.kind {
                HintKind::RecursionDepth { remedy } => {
                    let is_long = shown.input.cases()[0].gears.len() >= LONG_TRAIN;
                    *remedy = self.bench.language().deeper_recursion.filter(|_| is_long);
                    sanitize::most_often(&lines_named(&shown.run.stderr, &self.bench.source))
                }
                HintKind::LongDrift { .. } | HintKind::AfterAnswer => crash_line,
                HintKind::DebugOutput | HintKind::GluedDigits { .. } => self.debug_line(trials)?,
                _ => None,
            };
        }
        Ok(())
    }

    fn debug_line(&self, trials: &Trials) -> Result<Option<usize>> {
        let reader = trials.reader();
        let is_chatty = |trial: &&Trial| {
            trial.input.cases().len() == 1
                && trial.verdict != Verdict::Accepted
                && reader.finds_answers(trial)
                && (trial.printed.has_extra_text || !reader.fails(trial))
        };
        let plainest = trials
            .seen()
            .filter(is_chatty)
            .min_by_key(|trial| (trial.run.stdout.len(), trial.input.to_string()));
        let Some(chatty) = plainest else { return Ok(None) };
        prints::debug_line(self.bench, chatty, reader.pick(), trials.limits())
    }
}

fn is_about_output(hint: &Hint) -> bool {
    hint.kind.is_wrapping() && !matches!(hint.kind, HintKind::ReadsFile | HintKind::WritesFile)
}

/// A few small inputs that it passes, and not by printing 0.
fn some_passed(trials: &Trials) -> Vec<Input> {
    let is_telling =
        |trial: &&Trial| !trials.reader().fails(trial) && !trials.reader().shows(trial, |_| 0);
    let mut passed: Vec<Input> =
        trials.seen().filter(is_telling).map(|trial| trial.input.clone()).collect();
    passed.sort_by_cached_key(|input| (input.to_string().len(), input.to_string()));
    passed.truncate(3);
    passed
}
