//! Each cause in words: what was seen, and the one thing to do about it.

use super::error;
use crate::check::causes::{Cause, Kind, Pattern};
use crate::check::finding::{Counterexample, Judgement};
use crate::check::judge::Stage;
use crate::check::process::End;
use crate::explain::words;
use crate::messages::terminal::shorten;
use crate::messages::{Lang, say};
use crate::problem::Input;
use crate::trace::sign;

/// Of somebody else's words, in a sentence.
const LONGEST_QUOTE: usize = 120;

pub struct Told {
    /// As in `mine.py:12: `, which an editor can open. Empty where there is no line.
    pub place: String,
    pub sentence: String,
    /// The learner's line, with its number.
    pub line: Option<(usize, String)>,
    /// How to think about it, for a common mistake.
    pub advice: Option<String>,
    pub step: String,
}

impl Told {
    pub fn of(cause: &Cause, judgement: &Judgement, lang: Lang) -> Self {
        let source = judgement.source.as_deref();
        let line = source
            .zip(cause.lines.first())
            .and_then(|(source, &number)| Some((number, source.line(number)?.to_owned())));
        let place = source
            .zip(line.as_ref())
            .map(|(source, (number, _))| format!("{}:{number}: ", source.file_name));

        // A message is a sentence, perhaps advice, and a step, each on a line of its own.
        let message = message(cause, judgement, lang);
        let mut parts = message.lines().map(String::from);
        let (mut sentence, step) =
            (parts.next().unwrap_or_default(), parts.next_back().unwrap_or_default());
        if let Some(other) = other_input(cause, judgement) {
            sentence = format!("{} {sentence}", on_another_input(other, lang));
        }
        Self { place: place.unwrap_or_default(), sentence, line, advice: parts.next(), step }
    }

    pub fn in_one_line(&self) -> String {
        let advice = self.advice.as_ref().unwrap_or(&self.step);
        format!("{}{} {advice}", self.place, self.sentence)
    }
}

/// The input that shows a cause, if it is not the counterexample.
pub fn other_input<'a>(cause: &'a Cause, judgement: &Judgement) -> Option<&'a Input> {
    let shown = judgement.counterexample.as_ref().and_then(Counterexample::as_input);
    cause.input.as_ref().filter(|&input| Some(input) != shown)
}

fn on_another_input(input: &Input, lang: Lang) -> String {
    match input.cases()[0].moves[..] {
        [driven] if input.cases().len() == 1 => {
            let way = words::turn(Some(driven.direction), lang);
            say!(lang, "on-another-move", gear = driven.index + 1, way = way)
        }
        _ => say!(lang, "on-another-input"),
    }
}

fn message(cause: &Cause, judgement: &Judgement, lang: Lang) -> String {
    let gear = cause.gear.map_or(0, |index| index + 1);
    let ending = |end: End| error::ending(end, judgement.limits, lang);
    // The catalogues take `none` for no text.
    let quoted = |text: Option<&String>| {
        text.map_or_else(|| "none".into(), |text| shorten(text, LONGEST_QUOTE))
    };
    match &cause.kind {
        Kind::CompileError(error) => {
            say!(lang, "cause-compile-error", error = quoted(error.as_ref()))
        }
        Kind::SourceEncoding => say!(lang, "cause-source-encoding"),
        Kind::InvisibleCharacter(letter) => {
            say!(lang, "cause-invisible-character", code = format!("U+{:04X}", u32::from(*letter)))
        }
        Kind::NoMain => say!(lang, "cause-no-main"),
        Kind::MissingModule(name) => say!(lang, "cause-missing-module", name = quoted(Some(name))),
        Kind::OtherProblem(problem) => say!(lang, "cause-other-problem", problem = problem),
        Kind::ReadsFile(error) => say!(lang, "cause-reads-file", error = quoted(error.as_ref())),
        Kind::InputIgnored => say!(lang, "cause-input-ignored"),
        Kind::Crash(end, error) => {
            say!(lang, "cause-crash", error = quoted(error.as_ref()), ending = ending(*end))
        }
        Kind::RecursionDepth(Some(call)) => say!(lang, "cause-recursion-limit", call = call),
        Kind::RecursionDepth(None) => say!(lang, "cause-recursion-depth"),
        Kind::OverLimit(end) => {
            say!(lang, "cause-over-limit", ending = ending(*end), limit = error::limit(*end))
        }
        Kind::TooSlow(end) => say!(lang, "cause-too-slow", ending = ending(*end)),
        Kind::WritesFile => say!(lang, "cause-writes-file"),
        Kind::NoScore => say!(lang, "cause-no-score"),
        Kind::DebugOutput => {
            say!(
                lang,
                "cause-debug-output",
                count = cause.lines.len(),
                lines = listed(&cause.lines)
            )
        }
        Kind::WordsWithAnswer => say!(lang, "cause-words-with-answer"),
        Kind::Misspelt { printed, answer } => {
            say!(lang, "cause-misspelt", printed = quoted(Some(printed)), answer = answer)
        }
        Kind::CasePrefix => say!(lang, "cause-case-prefix"),
        Kind::MissingNewline => say!(lang, "cause-missing-newline"),
        Kind::AfterAnswer(error) => {
            say!(lang, "cause-after-answer", error = quoted(error.as_ref()))
        }
        Kind::AnswerInLoop => say!(lang, "cause-answer-in-loop"),
        Kind::AnswerSkipped => say!(lang, "cause-answer-skipped"),
        Kind::Repair(tests) => {
            let is_wrapped = judgement
                .causes
                .iter()
                .any(|other| other.kind.is_wrapping() && !other.is_mended_by_repair());
            say!(lang, "cause-repair", tests = tests, wrapped = is_wrapped)
        }
        Kind::Mistake(mistake) => {
            let name = lang.text(&format!("name-{}", mistake.id()));
            let step = say!(lang, "mend-mistake", name = name);
            lang.text(&format!("mistake-{}", mistake.id())) + "\n" + &step
        }
        Kind::WrongTurn(turn) => {
            let [expected, actual] = [turn.expected, turn.actual].map(sign);
            say!(lang, "cause-wrong-turn", gear = gear, expected = expected, actual = actual)
        }
        Kind::LongDrift { steps } => say!(lang, "cause-long-drift", gear = gear, steps = steps),
        Kind::UndefinedBehaviour(fault) => {
            say!(lang, "cause-undefined-behaviour", fault = quoted(Some(fault)))
        }
        Kind::UnstableOutput => say!(lang, "cause-unstable-output"),
        Kind::WrongStage(pattern) => {
            let stage =
                lang.text(&format!("stage-{}", cause.stage.unwrap_or(Stage::InputOutput).id()));
            stage.replacen('\n', &format!("{}\n", only_when(*pattern, lang)), 1)
        }
        Kind::Unexplained => say!(lang, "cause-unexplained"),
        Kind::JavaMainClass(class) => say!(lang, "cause-java-main-class", class = class),
        Kind::JudgeRefuses(name) => say!(lang, "cause-judge-refuses", name = name),
    }
}

/// A sentence with a space before it, or nothing.
fn only_when(pattern: Pattern, lang: Lang) -> String {
    if pattern == Pattern::default() {
        return String::new();
    }
    let gear = pattern.driven.map_or(0, |index| index + 1);
    format!(" {}", say!(lang, "only-when", gear = gear, way = sign(pattern.direction)))
}

pub fn listed(lines: &[usize]) -> String {
    lines.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}
