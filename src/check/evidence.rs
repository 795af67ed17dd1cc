//! From a diagnosis to the learner's lines, by way of tracebacks and altered copies.

use std::sync::Arc;

use super::diagnose::files::Redirection;
use super::diagnose::outputs::Diagnosis;
use super::diagnose::{Hint, HintKind, Stage, bypass, prints, sanitize, source_hints};
use super::finding::Judgement;
use super::process::{Cores, End};
use super::program::{Complaint, Source, Toolchain, lines_named};
use super::repair::{self, Lead};
use super::search::{Reading, Trial, Trials, Verdict};
use super::trouble::Result;
use crate::problem::Input;

/// From this many gears, a recursion that is right can be too deep.
const LONG_TRAIN: usize = 100;

/// A source, and the means to build copies of it.
pub struct Workbench<'a> {
    pub source: &'a Arc<Source>,
    pub toolchain: &'a Arc<Toolchain>,
    pub warnings: &'a str,
}

impl Workbench<'_> {
    pub fn add_evidence(
        &self,
        judgement: &mut Judgement,
        diagnosis: &Diagnosis,
        redirection: Redirection,
        trials: &Trials,
        cores: &Cores,
    ) -> Result<()> {
        let shown = &diagnosis.counterexample;
        if diagnosis.other_problem().is_some() {
            return Ok(());
        }
        if trials.seen().all(|trial| trial.run.stdout.trim().is_empty())
            && source_hints::lacks_main(self.source)
        {
            judgement.hints.retain(|hint| hint.kind != HintKind::NoOutput);
            judgement.hints.insert(0, HintKind::NoMain.into());
            return Ok(());
        }
        if matches!(shown.run.end, End::Failed(_)) {
            judgement.complaint = Some(Complaint::of(&shown.run.stderr, self.source));
        }
        let logic_fails = diagnosis.logic.is_some_and(|logic| logic != Verdict::Accepted);
        if logic_fails && diagnosis.mistake.is_none() {
            self.add_sanitizers(judgement, shown, &redirection, cores)?;
        }
        if let (Some(Stage::InputOutput), Some(Verdict::RuntimeError), Some(line)) =
            (diagnosis.stage, diagnosis.logic, judgement.crash_line())
        {
            let copied = (&**self.source, &**self.toolchain, &redirection);
            let (stage, runs) = bypass::stage_of_line(copied, line, shown.input.problem(), trials)?;
            judgement.stage = stage.or(judgement.stage);
            judgement.runs += runs;
        }
        self.add_lines(judgement, shown, &redirection, trials)?;

        if matches!(diagnosis.logic, Some(Verdict::WrongAnswer | Verdict::RuntimeError))
            && !diagnosis.is_unsteady
            && repair::can_search(self.source)
        {
            judgement.lead = Some(Lead {
                source: Arc::clone(self.source),
                toolchain: Arc::clone(self.toolchain),
                redirection,
                // A program that prints cleanly must go on doing so.
                reading: if judgement.hints.iter().any(is_about_output) {
                    trials.reading()
                } else {
                    Reading::Exact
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
        redirection: &Redirection,
        cores: &Cores,
    ) -> Result<()> {
        let text = redirection.applied_to(self.source.language, &self.source.syntax);
        let Some(found) =
            sanitize::find((self.source, &text, self.warnings), self.toolchain, shown, cores)?
        else {
            return Ok(());
        };
        let is_elsewhere = matches!(
            found.hint.kind,
            HintKind::UndefinedBehaviour { is_on_counterexample: false, .. }
        );
        if let Some(complaint) = judgement.complaint.as_mut().filter(|_| !is_elsewhere) {
            complaint.line = found.hint.line;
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

    fn add_lines(
        &self,
        judgement: &mut Judgement,
        shown: &Trial,
        redirection: &Redirection,
        trials: &Trials,
    ) -> Result<()> {
        let crash_line = judgement.crash_line();
        for hint in judgement.hints.iter_mut().filter(|hint| hint.line.is_none()) {
            hint.line = match &mut hint.kind {
                HintKind::RecursionDepth { remedy } => {
                    let is_long = shown.input.cases()[0].gears.len() >= LONG_TRAIN;
                    *remedy = self.source.language.deeper_recursion.filter(|_| is_long);
                    sanitize::most_often(&lines_named(&shown.run.stderr, self.source))
                }
                HintKind::LongDrift { .. } | HintKind::AfterAnswer => crash_line,
                HintKind::DebugOutput | HintKind::GluedDigits { .. } => {
                    self.debug_line(redirection, trials)?
                }
                _ => None,
            };
        }
        Ok(())
    }

    fn debug_line(&self, redirection: &Redirection, trials: &Trials) -> Result<Option<usize>> {
        let reading = trials.reading();
        let is_chatty = |trial: &&Trial| {
            trial.input.cases().len() == 1
                && trial.verdict != Verdict::Accepted
                && reading.finds_answers(trial)
                && (trial.printed.has_extra_text || !reading.fails(trial))
        };
        let plainest = trials
            .seen()
            .filter(is_chatty)
            .min_by_key(|trial| (trial.run.stdout.len(), trial.input.to_string()));
        let Some(chatty) = plainest else { return Ok(None) };
        prints::debug_line(
            self.source,
            self.toolchain,
            redirection,
            chatty,
            (reading.pick(), trials.limits()),
        )
    }
}

fn is_about_output(hint: &Hint) -> bool {
    hint.kind.is_wrapping() && !matches!(hint.kind, HintKind::ReadsFile | HintKind::WritesFile)
}

/// A few small inputs that it passes, and not by printing 0.
fn some_passed(trials: &Trials) -> Vec<Input> {
    let is_telling =
        |trial: &&Trial| !trials.reading().fails(trial) && !trials.reading().shows(trial, |_| 0);
    let mut passed: Vec<Input> =
        trials.seen().filter(is_telling).map(|trial| trial.input.clone()).collect();
    passed.sort_by_cached_key(|input| (input.to_string().len(), input.to_string()));
    passed.truncate(3);
    passed
}
