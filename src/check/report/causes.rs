//! Each cause in words: what was seen, and the one thing to do about it.

use super::error;
use crate::check::causes::{Cause, Kind, Pattern, Slip};
use crate::check::finding::{Counterexample, Judgement};
use crate::check::judge::Stage;
use crate::check::process::End;
use crate::check::program::Location;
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
    /// The learner's lines, each with its number, the likeliest first.
    pub lines: Vec<(Location, String)>,
    /// How to think about it, for a common mistake.
    pub advice: Option<String>,
    pub step: String,
}

impl Told {
    pub fn of(cause: &Cause, judgement: &Judgement, lang: Lang) -> Self {
        let source = judgement.source.as_deref();
        let quote = |&line: &usize| Some((judgement.locate(line), source?.line(line)?.to_owned()));
        let lines: Vec<_> = cause.lines.iter().filter_map(quote).collect();
        let place = source.zip(lines.first()).map(|(source, (location, _))| {
            let cell = if location.cell.is_some() { "cell " } else { "" };
            format!("{}:{cell}{location}: ", source.file_name)
        });

        // A message is a sentence, perhaps advice, and a step, each on a line of its own.
        let message = message(cause, judgement, lang);
        let mut parts = message.lines().map(String::from);
        let (mut sentence, step) =
            (parts.next().unwrap_or_default(), parts.next_back().unwrap_or_default());
        if let Some(index @ 1..) = cause.move_index {
            sentence = format!("{} {sentence}", say!(lang, "in-move", number = index + 1));
        }
        if let Some(other) = other_input(cause, judgement) {
            sentence = format!("{} {sentence}", on_another_input(cause, other, lang));
        }
        if !cause.values.is_empty() {
            let is_endless = cause.kind == Kind::EndlessLoop;
            sentence = followed_by(
                &sentence,
                &say!(lang, "values", values = cause.values.join(", "), stay = is_endless),
            );
        }
        if cause.pattern != Pattern::default() {
            let gear = cause.pattern.driven.map_or(0, |index| index + 1);
            sentence = followed_by(
                &sentence,
                &say!(lang, "only-when", gear = gear, way = sign(cause.pattern.direction)),
            );
        }
        let advice = parts.next().or_else(|| advice_of_echo(cause, judgement, lang));
        Self { place: place.unwrap_or_default(), sentence, lines, advice, step }
    }

    pub fn in_one_line(&self) -> String {
        let advice = self.advice.as_ref().unwrap_or(&self.step);
        format!("{}{}", self.place, followed_by(&self.sentence, advice))
    }
}

/// A sentence may end in somebody else's words, with no full stop.
fn followed_by(sentence: &str, next: &str) -> String {
    let stop = if sentence.ends_with(['.', '?']) { "" } else { "." };
    format!("{sentence}{stop} {next}")
}

/// A common mistake that this cause shows from nearer by says how to think about it.
fn advice_of_echo(cause: &Cause, judgement: &Judgement, lang: Lang) -> Option<String> {
    let is_its_echo = |other: &&Cause| {
        other.is_echo && matches!(other.kind, Kind::Mistake(_)) && other.lines == cause.lines
    };
    let echo = judgement.causes.iter().find(is_its_echo)?;
    message(echo, judgement, lang).lines().nth(1).map(String::from)
}

/// The input that shows a cause, if it is not the counterexample.
pub fn other_input<'a>(cause: &'a Cause, judgement: &Judgement) -> Option<&'a Input> {
    let shown = judgement.counterexample.as_ref().and_then(Counterexample::as_input);
    cause.input.as_ref().filter(|&input| Some(input) != shown)
}

fn on_another_input(cause: &Cause, input: &Input, lang: Lang) -> String {
    match input.cases()[0].moves[..] {
        [driven] if cause.move_index.is_some() => {
            say!(lang, "on-another-move", gear = driven.index + 1)
        }
        _ => say!(lang, "on-another-input"),
    }
}

#[expect(clippy::too_many_lines, reason = "it is a table, with a row for each kind")]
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
        Kind::NoMain => {
            let language = judgement.source.as_ref().map_or("", |source| source.language.name);
            say!(lang, "cause-no-main", language = language)
        }
        Kind::NewerJava(error) => say!(lang, "cause-newer-java", error = quoted(error.as_ref())),
        Kind::ClangRefuses => say!(lang, "cause-clang-refuses"),
        Kind::MissingModule(name) => say!(lang, "cause-missing-module", name = quoted(Some(name))),
        Kind::OtherProblem(problem) => say!(lang, "cause-other-problem", problem = problem),
        Kind::ReadsFile(error) => say!(lang, "cause-reads-file", error = quoted(error.as_ref())),
        Kind::InputIgnored => say!(lang, "cause-input-ignored"),
        Kind::Crash(end, error) => {
            say!(lang, "cause-crash", error = quoted(error.as_ref()), ending = ending(*end))
        }
        Kind::RecursionDepth(Some(call)) => say!(lang, "cause-recursion-limit", call = call),
        Kind::RecursionDepth(None) => say!(lang, "cause-recursion-depth"),
        Kind::EndlessLoop => say!(lang, "cause-endless-loop"),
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
                lines = listed(&cause.lines, judgement)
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
        Kind::TeethMisread { value, given } => say!(
            lang,
            "cause-teeth-misread",
            value = quoted(Some(value)),
            given = given,
            gear = gear
        ),
        Kind::TeethDamaged { before, after } => {
            say!(lang, "cause-teeth-damaged", gear = gear, before = before, after = after)
        }
        Kind::MovesSkipped { made, given } => {
            say!(lang, "cause-moves-skipped", made = made, given = given)
        }
        Kind::WrongGearDriven { driven } => {
            say!(lang, "cause-wrong-gear-driven", driven = driven + 1, gear = gear)
        }
        Kind::WrongTurn(_, Slip::DeadBranch) => say!(lang, "cause-dead-branch", gear = gear),
        Kind::WrongTurn(_, Slip::PastStillGear) => say!(lang, "cause-past-still-gear", gear = gear),
        Kind::WrongTurn(_, Slip::RoundTheEnd) => say!(lang, "cause-round-the-end", gear = gear),
        Kind::WrongTurn(_, Slip::SameWay) => say!(lang, "cause-same-way", gear = gear),
        Kind::WrongTurn(turn, slip) => {
            let [expected, actual] = [turn.expected, turn.actual].map(sign);
            let line = if let Slip::Turned(line) = slip { *line } else { 0 };
            say!(
                lang,
                "cause-wrong-turn",
                gear = gear,
                expected = expected,
                actual = actual,
                line = judgement.locate(line)
            )
        }
        Kind::TurnedTwice => say!(lang, "cause-turned-twice", gear = gear),
        Kind::ComparedAfterTurning { inner, compared_on } => {
            say!(
                lang,
                "cause-compared-after-turning",
                inner = inner + 1,
                line = judgement.locate(*compared_on),
                gear = gear
            )
        }
        Kind::ScoreWrong { printed, own } => {
            say!(lang, "cause-score-wrong", printed = printed, own = own)
        }
        Kind::ScoredEveryMove { printed, own } => {
            say!(lang, "cause-scored-every-move", printed = printed, own = own)
        }
        Kind::LongDrift { steps } => say!(lang, "cause-long-drift", gear = gear, steps = steps),
        Kind::UndefinedBehaviour(fault) => {
            say!(lang, "cause-undefined-behaviour", fault = quoted(Some(fault)))
        }
        Kind::UnstableOutput => say!(lang, "cause-unstable-output"),
        Kind::WrongStage => {
            lang.text(&format!("stage-{}", cause.stage.unwrap_or(Stage::InputOutput).id()))
        }
        Kind::Unexplained => say!(lang, "cause-unexplained"),
        Kind::JavaMainClass(class) => say!(lang, "cause-java-main-class", class = class),
        Kind::JudgeRefuses(name) => say!(lang, "cause-judge-refuses", name = name),
    }
}

pub fn listed(lines: &[usize], judgement: &Judgement) -> String {
    let locations: Vec<_> = lines.iter().map(|&line| judgement.locate(line).to_string()).collect();
    locations.join(", ")
}
