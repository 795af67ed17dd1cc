//! What there is to say about one solution, in the order that a learner needs it.

use super::{advice, error, hints};
use crate::check::causes::{Hint, HintKind};
use crate::check::finding::{Counterexample, Finding, Judgement, Origin};
use crate::check::judge::Stage;
use crate::check::judge::{Verdict, same_tokens};
use crate::check::process::End;
use crate::check::recognise::Choice;
use crate::check::repair::{Outcome, Repair};
use crate::messages::terminal::{printable, shorten};
use crate::messages::{Lang, say};
use crate::problem::Case;
use crate::trace::Trace;

pub enum Block<'a> {
    /// The one thing to do next.
    Next(String, Option<Line>),
    Note(String),
    /// Each with whether it is right.
    Stages(Vec<(String, bool)>),
    /// A paragraph to each line of the text.
    Advice {
        title: String,
        text: String,
        line: Option<Line>,
    },
    Evidence {
        title: String,
        input: &'a str,
        expected: &'a str,
        actual: String,
    },
    /// What the compiler or the program said.
    Quote {
        title: String,
        text: &'a str,
    },
    /// The failing case as it should go.
    Moves(&'a Case, Trace),
    Repair(String, &'a Repair),
}

/// One of the learner's, with its number.
pub struct Line(pub usize, pub String);

/// All but the repair, which may come later.
pub fn blocks(finding: &Finding, lang: Lang) -> Vec<Block<'_>> {
    let judgement = match &finding.judgement {
        Ok(judgement) => judgement,
        Err(cause) => return vec![Block::Note(error::message(cause, lang))],
    };
    let mut content = Content { judgement, lang, blocks: Vec::new() };
    content.next_step();
    content.stages();
    content.hints(|hint| !hint.is_remark() && !explains_logic(hint));
    content.counterexample();
    content.logic();
    content.hints(explains_logic);
    content.diagnostics();
    content.moves();
    content.hints(HintKind::is_remark);
    content.blocks.extend(how_chosen(finding, lang).map(Block::Note));
    content.blocks
}

pub fn repair(finding: &Finding, lang: Lang) -> Option<Block<'_>> {
    let judgement = finding.judgement.as_ref().ok()?;
    Some(match judgement.repair.as_ref()? {
        Outcome::Found(repair) => {
            let lines: Vec<String> = repair.faulty_lines().iter().map(usize::to_string).collect();
            let (count, tests) = (lines.len(), repair.tests);
            let is_wrapped = judgement.hints.iter().any(|hint| hint.kind.is_wrapping());
            Block::Repair(
                say!(
                    lang,
                    "repair-found",
                    lines = lines.join(", "),
                    count = count,
                    tests = tests,
                    wrapped = is_wrapped
                ),
                repair,
            )
        }
        Outcome::OutOfTime(time) => {
            let (seconds, longer) = (time.as_secs_f64(), (time.as_secs() * 4).clamp(30, 3600));
            Block::Note(say!(lang, "repair-out-of-time", seconds = seconds, longer = longer))
        }
        Outcome::CouldDoHarm(line) => Block::Note(say!(lang, "repair-could-do-harm", line = line)),
        Outcome::TooLarge => Block::Note(say!(lang, "repair-too-large")),
        Outcome::Exhausted => Block::Note(say!(lang, "repair-exhausted")),
    })
}

pub fn how_chosen(finding: &Finding, lang: Lang) -> Option<String> {
    let problem = finding.problem;
    match finding.chosen_by {
        Choice::Stated => None,
        Choice::Guess => Some(say!(lang, "problem-guessed", problem = problem)),
        Choice::Default => Some(say!(lang, "problem-by-default", problem = problem)),
        Choice::Trial => Some(say!(lang, "problem-by-trial", problem = problem)),
    }
}

fn explains_logic(hint: &HintKind) -> bool {
    matches!(
        hint,
        HintKind::LongDrift { .. }
            | HintKind::UndefinedBehaviour { .. }
            | HintKind::RecursionDepth { .. }
    )
}

struct Content<'a> {
    judgement: &'a Judgement,
    lang: Lang,
    blocks: Vec<Block<'a>>,
}

impl<'a> Content<'a> {
    fn next_step(&mut self) {
        let (judgement, lang) = (self.judgement, self.lang);
        if judgement.verdict == Verdict::Accepted {
            return self.blocks.push(Block::Note(say!(
                lang,
                "report-accepted",
                runs = judgement.runs
            )));
        }
        let is_first = |hint: &&Hint| match hint.kind {
            HintKind::UndefinedBehaviour { .. } | HintKind::LongDrift { .. } => false,
            HintKind::UnstableOutput => judgement.stage.is_none(),
            ref kind if kind.is_wrapping() => !self.logic_fails(),
            ref kind => !kind.is_remark(),
        };
        let error = judgement
            .error_message
            .as_ref()
            .filter(|error_message| error_message.line.is_some() || error_message.error.is_some());
        let (step, line) = if let Some(hint) = judgement.hints.iter().find(is_first) {
            (hints::next_step(hint, lang), None)
        } else if let Some(error_message) =
            error.filter(|_| judgement.logic != Some(Verdict::WrongAnswer))
        {
            let step = say!(lang, "next-error", line = error_message.line.unwrap_or(0));
            let error =
                error_message.error.as_ref().map(|error| format!("\n{}", shorten(error, 200)));
            (step + &error.unwrap_or_default(), self.line(error_message.line))
        } else if let Some(stage) = judgement.stage {
            (lang.text(&format!("next-{}", stage.id())), None)
        } else if self.breaks_limit_on_heavy_input() {
            (say!(lang, "next-lighten"), None)
        } else {
            (say!(lang, "next-look", code = judgement.verdict.code()), None)
        };
        let step =
            say!(lang, "next", step = step, solved = judgement.logic == Some(Verdict::Accepted));
        self.blocks.push(Block::Next(step, line));
    }

    fn stages(&mut self) {
        let Some(wrong) = self.judgement.stage.filter(|&stage| stage != Stage::InputOutput) else {
            return;
        };
        let so_far =
            Stage::ALL.into_iter().filter(|stage| (Stage::Scoring..=wrong).contains(stage));
        let mark = |stage| {
            let name = advice::stage_name(stage, self.lang);
            (say!(self.lang, "report-stage", stage = name, right = stage != wrong), stage != wrong)
        };
        self.blocks.push(Block::Stages(so_far.map(mark).collect()));
    }

    fn hints(&mut self, is_wanted: fn(&HintKind) -> bool) {
        let file = self.judgement.source.as_ref().map_or("", |source| &source.file_name);
        for hint in self.judgement.hints.iter().filter(|hint| is_wanted(&hint.kind)) {
            let (title, text) = (
                say!(self.lang, "report-hint", id = hint.kind.id()),
                hints::message(hint, file, self.lang),
            );
            self.blocks.push(Block::Advice { title, text, line: self.line(hint.line) });
        }
    }

    fn counterexample(&mut self) {
        let (judgement, lang) = (self.judgement, self.lang);
        let Some(found) = &judgement.counterexample else { return };
        let title = match &found.origin {
            Origin::Given { name, .. } => say!(lang, "report-input-given", name = name),
            Origin::Found(_) if found.is_minimal => say!(lang, "report-input-minimal"),
            Origin::Found(_) => say!(lang, "report-input"),
        };
        let actual = match self.answer_among_prints() {
            Some(answer) => answer.clone(),
            None if found.actual.trim().is_empty() => say!(lang, "report-nothing"),
            // What cannot be seen is spelt out, or a wrong output would look right.
            None => found.actual.lines().map(printable).collect::<Vec<_>>().join("\n"),
        };
        self.blocks.push(Block::Evidence {
            title,
            input: &found.input,
            expected: &found.expected,
            actual,
        });
        self.blocks.extend(error::ending(found.end, judgement.limits, lang).map(Block::Note));
        if let Origin::Given { name, disagrees_with_rule: true } = &found.origin {
            self.blocks.push(Block::Note(say!(lang, "check-test-disagrees", path = name)));
        }
    }

    fn logic(&mut self) {
        let (judgement, lang) = (self.judgement, self.lang);
        let (Some(stage), Some(found)) = (judgement.stage, &judgement.counterexample) else {
            return;
        };
        let (Origin::Found(input), Some((_, trace))) = (&found.origin, failing_case(found)) else {
            return;
        };
        let is_explained = |hint: &Hint| {
            matches!(
                hint.kind,
                HintKind::NoMain | HintKind::NoOutput | HintKind::RecursionDepth { .. }
            )
        };
        let (title, text) = if let Some(mistake) = judgement.mistake {
            (
                say!(lang, "report-mistake", name = advice::mistake_name(mistake, lang)),
                advice::of_mistake(mistake, lang),
            )
        } else if !judgement.observed.is_empty() {
            (
                say!(lang, "report-observed"),
                advice::of_wrong_turns(&judgement.observed, &trace, lang),
            )
        } else if self.logic_fails()
            && !judgement.hints.iter().any(is_explained)
            && (stage == Stage::InputOutput || !self.crashes_on_blank_gears())
        {
            let is_unnamed =
                judgement.logic == Some(Verdict::WrongAnswer) && stage != Stage::InputOutput;
            (
                say!(lang, "report-where-to-look", unnamed = is_unnamed),
                advice::of_stage(stage, input, &trace, lang),
            )
        } else {
            return;
        };
        self.blocks.push(Block::Advice { title, text, line: None });
    }

    fn diagnostics(&mut self) {
        let (judgement, lang) = (self.judgement, self.lang);
        if !judgement.diagnostics.trim().is_empty() {
            let is_refused = judgement.verdict == Verdict::CompileError;
            let title = if is_refused {
                say!(lang, "report-compiler")
            } else {
                say!(lang, "report-stderr")
            };
            self.blocks.push(Block::Quote { title, text: &judgement.diagnostics });
        }
        if let Some(found) =
            judgement.counterexample.as_ref().filter(|_| self.answer_among_prints().is_some())
        {
            self.blocks
                .push(Block::Quote { title: say!(lang, "report-own-prints"), text: &found.actual });
        }
    }

    fn moves(&mut self) {
        let is_about_gears = self
            .judgement
            .stage
            .is_some_and(|stage| (Stage::Scoring..=Stage::BetweenMoves).contains(&stage));
        let found = self
            .judgement
            .counterexample
            .as_ref()
            .filter(|_| is_about_gears && !self.crashes_on_blank_gears());
        self.blocks
            .extend(found.and_then(failing_case).map(|(case, trace)| Block::Moves(case, trace)));
    }

    /// Then the error says more than any gear could.
    fn crashes_on_blank_gears(&self) -> bool {
        let Some(Counterexample { origin: Origin::Found(input), .. }) =
            &self.judgement.counterexample
        else {
            return false;
        };
        let is_blank =
            input.cases().iter().flat_map(|case| &case.gears).all(|gear| gear.bits() == 0);
        is_blank
            && self.judgement.crash_line().is_some()
            && self.judgement.logic == Some(Verdict::RuntimeError)
    }

    fn breaks_limit_on_heavy_input(&self) -> bool {
        let Some(Counterexample { origin: Origin::Found(input), end, .. }) =
            &self.judgement.counterexample
        else {
            return false;
        };
        input.is_heavy() && matches!(end, End::OutOfTime | End::OutOfMemory)
    }

    fn logic_fails(&self) -> bool {
        self.judgement.logic.is_some_and(|logic| logic != Verdict::Accepted)
    }

    /// Where debug prints would bury the wrong answer, they are shown apart from it.
    fn answer_among_prints(&self) -> Option<&'a String> {
        let found =
            self.judgement.counterexample.as_ref().filter(|found| found.end == End::Finished)?;
        let is_chatty = self.judgement.hints.iter().any(|hint| hint.kind == HintKind::DebugOutput);
        found.answers.as_ref().filter(|answers| {
            is_chatty && self.logic_fails() && !same_tokens(answers, &found.actual)
        })
    }

    fn line(&self, number: Option<usize>) -> Option<Line> {
        let text = self.judgement.source.as_ref()?.line(number?)?;
        Some(Line(number?, printable(shorten(text.trim(), 100))))
    }
}

/// The first case whose answer is not printed rightly, or else the last.
fn failing_case(found: &Counterexample) -> Option<(&Case, Trace)> {
    let Origin::Found(input) = &found.origin else { return None };
    let lines = found.expected.lines().zip(found.answers.as_ref().unwrap_or(&found.actual).lines());
    let right = lines.take_while(|(expected, actual)| same_tokens(expected, actual)).count();
    let place = right.min(input.cases().len() - 1);
    let case = &input.cases()[place];
    Some((case, Trace::new(input.problem(), place as u64 + 1, case)))
}
