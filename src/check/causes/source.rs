//! What the source itself explains, once the compiler or a run has shown that something is wrong.

use regex::Regex;

use super::{Cause, Kind};
use crate::check::error::Result;
use crate::check::program::syntax::{Node, Role};
use crate::check::program::{ErrorMessage, Source, Workbench};
use crate::problem::Problem;

/// In Clang's words. Those of g++ have the array's name in them.
const FILLED_ARRAY: &str = "variable-sized object may not be initialized";

pub fn of_refusal(bench: &Workbench, compiler_output: &str) -> Result<Vec<Cause>> {
    let source = &bench.source;
    let ErrorMessage { error, line } = ErrorMessage::of(compiler_output, source);
    let mut causes = vec![Kind::CompileError(error.clone()).at(line)];
    match source.language.name {
        "Java" if bench.toolchain.builds_by_its_own_rules(source.text())? => {
            causes.push(Kind::NewerJava(error).at(line));
        }
        "C++" if error.as_deref() == Some(FILLED_ARRAY) => causes.push(Kind::ClangRefuses.at(line)),
        _ => {}
    }
    causes.extend(missing_module(source, compiler_output, line));
    // Comments and strings may hold anything.
    let code = source.syntax.blanked(&[Role::Comment, Role::Text]);
    let first_in_code = |is_wanted: fn(char) -> bool| {
        (1..).zip(code.lines()).find_map(|(number, line)| {
            Some((number, line.chars().find(|&letter| is_wanted(letter))?))
        })
    };
    if let Some((line, letter)) = first_in_code(is_invisible) {
        causes.push(Kind::InvisibleCharacter(letter).at(Some(line)));
    }
    if let Some((line, _)) = first_in_code(|letter| letter == char::REPLACEMENT_CHARACTER) {
        causes.push(Kind::SourceEncoding.at(Some(line)));
    }
    if lacks_main(source) && line.is_none() && compiler_output.contains("main") {
        causes.push(Kind::NoMain.at(None));
    }
    Ok(causes)
}

/// A module, a header or a class that is another file's, as a compiler or a runtime tells of it.
pub fn missing_module(source: &Source, said: &str, line: Option<usize>) -> Option<Cause> {
    let pattern = r"(?:No module named|Cannot find module) '(.*)'|fatal error: '?([^\s':]+)'?:? (?:No such|file not found)|symbol: +\w+ (\w+)";
    let groups = Regex::new(pattern).expect("a valid pattern").captures(said)?;
    let name = groups.iter().skip(1).flatten().next()?.as_str();
    let is_java_symbol = groups.get(3).is_some();
    if is_java_symbol && !source.path.with_file_name(format!("{name}.java")).is_file() {
        return None;
    }
    Some(Kind::MissingModule(name.into()).at(line))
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

/// What the judge would refuse, whatever the program does here.
pub fn before_submitting(source: &Source, problem: Problem) -> Vec<Cause> {
    let language = source.language;
    let entry = (language.entry)(&source.syntax);
    let mut causes = Vec::new();
    let misnamed = entry.class.filter(|(name, _)| name != problem.main_class());
    if let Some((_, line)) = entry.package.or(misnamed) {
        causes.push(Kind::JavaMainClass(problem.main_class()).at(Some(line)));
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
        causes.push(Kind::JudgeRefuses(token.text().into()).at(Some(token.line())));
    }
    causes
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
