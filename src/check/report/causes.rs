//! Each cause in words: what was seen, and the one thing to do about it.

use std::fmt::Display;

use super::error;
use crate::check::diagnose::{Cause, Judgement, Kind, Step};
use crate::check::judge::Stage;
use crate::check::source::Location;
use crate::messages::terminal::shorten;
use crate::messages::{Lang, say};
use crate::problem::Input;

/// Of somebody else's words, in a sentence.
const LONGEST_QUOTE: usize = 120;

pub struct Told {
    /// As in `mine.py:12: `, which an editor can open. Empty where there is no line.
    pub place: String,
    pub sentence: String,
    /// The learner's lines, each with its number, the likeliest first.
    pub lines: Vec<(Location, String)>,
    /// The one that shows it, if the counterexample does not.
    pub input: Option<String>,
    /// If those are only suspects, the words that say so.
    pub suspicion: Option<String>,
    /// How to think about it, for a common mistake.
    pub advice: Option<String>,
    /// What to do about it.
    pub action: String,
}

impl Told {
    pub fn of(cause: &Cause, judgement: &Judgement, lang: Lang) -> Self {
        let source = judgement.source.as_deref();
        let quote = |&line: &usize| Some((judgement.locate(line), source?.line(line)?.to_owned()));
        let lines: Vec<_> = cause.lines.iter().filter_map(quote).collect();

        // A message is a sentence, perhaps advice, and an action, each on a line of its own.
        let message = message(cause, judgement, lang);
        let mut parts = message.lines().map(String::from);
        let (mut sentence, action) =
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
        let advice = parts.next().map(|advice| with_reference(&advice, cause, lang));
        let advice = advice.or_else(|| advice_of_echo(cause, judgement, lang));
        let is_suspect = cause.kind.has_suspects() && !judgement.has(Kind::Repair);
        let suspicion =
            (is_suspect && !lines.is_empty()).then(|| say!(lang, "suspects", count = lines.len()));
        let input = other_input(cause, judgement).map(Input::to_string);
        let place = place(cause.lines.first().copied(), judgement);
        Self { place, sentence, lines, input, suspicion, advice, action }
    }

    pub fn in_one_line(&self) -> String {
        let advice = self.advice.as_ref().unwrap_or(&self.action);
        format!("{}{}", self.place, followed_by(&self.sentence, advice))
    }
}

pub fn place(line: Option<usize>, judgement: &Judgement) -> String {
    let (Some(source), Some(line)) = (&judgement.source, line) else { return String::new() };
    let location = source.locate(line);
    let cell = if location.cell.is_some() { "cell " } else { "" };
    format!("{}:{cell}{location}: ", source.file_name)
}

/// A sentence may end in somebody else's words, with no full stop.
fn followed_by(sentence: &str, next: &str) -> String {
    let stop = if sentence.ends_with(['.', '?']) { "" } else { "." };
    format!("{sentence}{stop} {next}")
}

/// The common mistakes that this cause shows from nearer by, and how to think about them.
fn advice_of_echo(cause: &Cause, judgement: &Judgement, lang: Lang) -> Option<String> {
    let advice = |echo: &Cause| {
        let is_its_echo =
            echo.is_echo && echo.lines.first() == cause.lines.first() && echo.is_of_part(cause);
        let advice = message(echo, judgement, lang).lines().nth(1).map(String::from);
        let advice = advice.filter(|_| is_its_echo && matches!(echo.kind, Kind::Mistake(_)))?;
        Some(with_reference(&advice, echo, lang))
    };
    let all: Vec<String> = judgement.causes.iter().filter_map(advice).collect();
    (!all.is_empty() && cause.kind != Kind::Stub).then(|| all.join(" "))
}

fn with_reference(advice: &str, mistake: &Cause, lang: Lang) -> String {
    let in_page = cfg!(target_arch = "wasm32");
    format!("{advice} {}", say!(lang, "common-mistake", id = mistake.kind.id(), in_page = in_page))
}

/// The input that shows a cause, if it is not the counterexample.
pub fn other_input<'a>(cause: &'a Cause, judgement: &Judgement) -> Option<&'a Input> {
    cause.input.as_ref().filter(|&input| Some(input) != judgement.shown_input())
}

fn on_another_input(cause: &Cause, input: &Input, lang: Lang) -> String {
    match input.cases()[0].moves[..] {
        [driven] if cause.move_index.is_some() => {
            say!(lang, "on-another-move", gear = driven.index + 1)
        }
        _ => say!(lang, "on-another-input"),
    }
}

pub(super) fn message(cause: &Cause, judgement: &Judgement, lang: Lang) -> String {
    if let Kind::Mistake(mistake) = cause.kind {
        let name = lang.text(&format!("name-{}", mistake.id()));
        let action = say!(lang, "mend-mistake", name = name);
        return lang.text(&format!("mistake-{}", mistake.id())) + "\n" + &action;
    } else if cause.kind == Kind::WrongStage {
        return lang.text(&format!("stage-{}", cause.stage.unwrap_or(Stage::InputOutput).id()));
    }
    let is_left = |other: &Cause| other.kind.is_wrapping() && !other.kind.is_mended_by_repair();
    // Any message may use these, besides its own details. The catalogues take `none` for no text.
    let mut arguments = vec![
        ("error", "none".into()),
        ("hint", cause.hint.unwrap_or("none").into()),
        ("uncleared", "none".into()),
        ("copy", "none".into()),
        ("gear", cause.gear.map_or(0, |index| index + 1).to_string()),
        ("step", cause.step.map_or("", Step::id).into()),
        ("count", cause.lines.len().to_string()),
        ("lines", listed(&cause.lines, judgement)),
        ("line", judgement.locate(cause.other_line.unwrap_or(0)).to_string()),
        ("language", judgement.source.as_ref().map_or("", |source| source.language.name).into()),
        ("wrapped", judgement.causes.iter().any(is_left).to_string()),
        ("ending", error::ending(cause.end, judgement.limits, lang)),
        ("limit", error::limit(cause.end).into()),
    ];
    arguments
        .extend(cause.details.iter().map(|(name, text)| (*name, shorten(text, LONGEST_QUOTE))));
    let arguments: Vec<_> =
        arguments.iter().map(|(name, text)| (*name, text as &dyn Display)).collect();
    lang.message(&format!("cause-{}", cause.kind.message_key()), &arguments)
}

pub fn listed(lines: &[usize], judgement: &Judgement) -> String {
    let locations: Vec<_> = lines.iter().map(|&line| judgement.locate(line).to_string()).collect();
    locations.join(", ")
}
