//! What the source itself explains, once the compiler or a run has shown that something is wrong.

use super::{Hint, HintKind};
use crate::check::process::{End, Run};
use crate::check::program::syntax::{Node, Role};
use crate::check::program::{ErrorMessage, Source};
use crate::problem::Problem;

const STACK_OVERFLOW: [&str; 4] =
    ["RecursionError", "StackOverflowError", "Maximum call stack size", "overflowed its stack"];
const WINDOWS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32.cast_signed();

pub fn for_refused_source(
    source: &Source,
    compiler_output: &str,
    error_message: &ErrorMessage,
) -> Vec<Hint> {
    let mut hints = Vec::new();
    // Comments and strings may hold anything.
    let code = source.syntax.blanked(&[Role::Comment, Role::Text]);
    let first_in_code = |is_wanted: fn(char) -> bool| {
        (1..).zip(code.lines()).find_map(|(number, line)| {
            Some((number, line.chars().find(|&letter| is_wanted(letter))?))
        })
    };
    if let Some((line, letter)) = first_in_code(is_invisible) {
        hints.push(HintKind::InvisibleCharacter(letter).at(Some(line)));
    }
    if let Some((line, _)) = first_in_code(|letter| letter == char::REPLACEMENT_CHARACTER) {
        hints.push(HintKind::SourceEncoding.at(Some(line)));
    }
    if lacks_main(source) && error_message.line.is_none() && compiler_output.contains("main") {
        hints.push(HintKind::NoMain.into());
    }
    hints
}

fn is_invisible(letter: char) -> bool {
    !letter.is_ascii() && letter.is_whitespace()
        || matches!(
            letter,
            '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}' | '\u{3164}'
        )
}

pub fn lacks_main(source: &Source) -> bool {
    !(source.language.entry)(&source.syntax).has_main
}

pub fn overflows_stack(run: &Run) -> bool {
    matches!(run.end, End::Failed(status) if status.code() == Some(WINDOWS_STACK_OVERFLOW))
        || run.end != End::Finished && STACK_OVERFLOW.iter().any(|words| run.stderr.contains(words))
}

/// What the judge would refuse, whatever the program does here.
pub fn for_submitting(source: &Source, problem: Problem) -> Vec<Hint> {
    let language = source.language;
    let entry = (language.entry)(&source.syntax);
    let mut hints = Vec::new();
    let misnamed = entry.class.filter(|(name, _)| name != problem.main_class());
    if let Some((_, line)) = entry.package.or(misnamed) {
        hints.push(HintKind::JavaMainClass(problem.main_class()).at(Some(line)));
    }

    let is_swea = problem == Problem::Swea4013;
    let is_refused = |token: &Node| {
        let name = token.text();
        language.refused_by_judges.contains(&name) && !is_redefined(source, name)
            || is_swea
                && language.refused_by_swea.contains(&name)
                && token.enclosing(Role::Import).is_some()
    };
    let mut refused = source.syntax.root().tokens().into_iter().filter(is_refused);
    if let Some(token) = refused.find(|&token| !is_conditional(token)) {
        hints.push(HintKind::JudgeRefuses(token.text().into()).at(Some(token.line())));
    }
    hints
}

/// As in `#define scanf_s scanf`.
fn is_redefined(source: &Source, name: &str) -> bool {
    source
        .syntax
        .all(Role::Macro)
        .iter()
        .any(|definition| definition.field("name").is_some_and(|own| own.text() == name))
}

/// Under an `#if`, which the judge may not take.
fn is_conditional(token: Node) -> bool {
    token.ancestors().any(|node| node.text().starts_with("#if") && node.parent().is_some())
}
