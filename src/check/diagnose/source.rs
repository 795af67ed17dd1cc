//! What the source itself explains, once the compiler or a run has shown that something is wrong.

use regex::Regex;

use super::unwrap::print_statements;
use super::{Cause, Judgement, Kind, Step};
use crate::check::Result;
use crate::check::build::Builder;
use crate::check::host::{Build, Purpose};
use crate::check::judge::{Runner, Stage};
use crate::check::languages::{Language, Variant};
use crate::check::source::{ErrorMessage, Source};
use crate::check::syntax::{Node, Role, Syntax};
use crate::problem::Problem;

pub fn of_refusal(builder: &Builder, build: &Build) -> Result<Vec<Cause>> {
    let (source, compiler_output) = (&builder.source, &build.compiler_output);
    let ErrorMessage { error, line } = ErrorMessage::of(compiler_output, source);
    let line = line.or_else(|| unlinked_call(source, error.as_deref()?));
    let line = error.as_deref().and_then(|error| empty_block(source, error)).or(line);
    let code = line.and_then(|line| source.line(line));
    let said = [error.as_deref(), code].map(Option::unwrap_or_default).join("\n");
    let hint = source.language.errors.hints_for(&said).next();
    let mut causes = vec![Kind::CompileError.at(line).with_error(error.clone()).with_hint(hint)];
    let own_version = || builder.build_for(Purpose::TryOwnVersion, &Variant::of(source.text()));
    let judge = &source.language.judge;
    if build.was_blocked {
        causes.push(Kind::Blocked.at(line));
    } else if judge.has_older_version && own_version()?.program.is_some() {
        causes.push(Kind::NewerJava.at(line).with_error(error));
    } else if error.is_some() && error.as_deref() == judge.allows {
        causes.push(Kind::ClangRefuses.at(line));
    }
    causes.extend(missing_module(source, compiler_output, line));
    let header = missing_header(source, compiler_output);
    causes.extend(header.map(|name| Kind::MissingHeader.at(line).with("name", name)));
    // Comments and strings may hold anything.
    let code = source.syntax.blanked(&[Role::Comment, Role::Text]);
    let first_in_code = |is_wanted: fn(char) -> bool| {
        (1..).zip(code.lines()).find_map(|(number, line)| {
            Some((number, line.chars().find(|&letter| is_wanted(letter))?))
        })
    };
    if let Some((line, letter)) = first_in_code(is_invisible) {
        causes.push(
            Kind::InvisibleCharacter
                .at([line])
                .with("code", format!("U+{:04X}", u32::from(letter))),
        );
    }
    if let Some((line, _)) = first_in_code(|letter| letter == char::REPLACEMENT_CHARACTER) {
        causes.push(Kind::SourceEncoding.at(Some(line)));
    }
    if lacks_main(source) && line.is_none() && compiler_output.contains("main") {
        causes.push(Kind::NoMain.at(None));
    }
    Ok(causes)
}

/// g++ names it. Clang names only what it lacks, and goes on if `std::` is all that is missing.
fn missing_header<'a>(source: &Source, said: &'a str) -> Option<&'a str> {
    let pattern =
        r"(?m)forget to .#include (<.*>)|(?:template named|undeclared identifier) '(\w+)'$";
    let found = Regex::new(pattern).expect("a valid pattern").captures(said)?;
    let Some(name) = found.get(2) else { return Some(found.get(1)?.as_str()) };
    let (idioms, _) = source.language.repair.as_ref()?;
    let declares = |names: &str| names.split(' ').any(|declared| declared == name.as_str());
    let (line, _) = idioms.imports.iter().find(|(_, names)| declares(names))?;
    line.strip_prefix("#include ").filter(|header| !source.text().contains(header))
}

/// Python stops at the line after a block that is empty, or only lacks its indentation.
fn empty_block(source: &Source, error: &str) -> Option<usize> {
    let (_, rest) = error.split_once("expected an indented block")?.1.split_once("on line ")?;
    rest.split(' ').next()?.parse().ok().filter(|&line| source.line(line).is_some())
}

/// A linker names the function that has no body, and no line.
fn unlinked_call(source: &Source, error: &str) -> Option<usize> {
    let (_, function) = error.split_once("undefined reference to `")?;
    let name = function.split(['(', '\'']).next()?.rsplit("::").next()?;
    let calls = source.syntax.all(Role::Arguments);
    calls.into_iter().find(|call| call.is_given_to(&[name])).map(Node::line)
}

/// A module, a header or a class that is another file's, as a compiler or a runtime tells of it.
pub fn missing_module(source: &Source, said: &str, line: Option<usize>) -> Option<Cause> {
    let pattern = Regex::new(source.language.errors.missing_module).expect("a valid pattern");
    let name = pattern.captures(said)?.get(1)?.as_str();
    // Where classes are found by their names alone, an unknown name is likelier to be misspelt.
    let is_by_name = (source.language.entry)(&source.syntax).class.is_some();
    let is_beside = source.other_files.contains(&format!("{name}.{}", source.extension));
    let is_unused = line.is_some_and(|line| is_unused_import(&source.syntax, line));
    let kind = if is_unused { Kind::UnusedImport } else { Kind::MissingModule };
    (!is_by_name || is_beside).then(|| kind.at(line).with("name", name))
}

fn is_unused_import(syntax: &Syntax, line: usize) -> bool {
    let (imported, others): (Vec<Node>, Vec<Node>) =
        syntax.all(Role::Name).into_iter().partition(|name| name.line() == line);
    let is_plain =
        |name: &Node| name.enclosing(Role::Import).is_some_and(|import| !import.mentions(&["*"]));
    !imported.is_empty()
        && imported
            .iter()
            .all(|name| is_plain(name) && others.iter().all(|other| other.text() != name.text()))
}

/// The lesson's blanks, if it crashes on one, or a score that no statement could print.
pub fn unfinished(syntax: &Syntax, language: &Language, judgement: &Judgement) -> Option<Cause> {
    const BLANK: &str = "___";
    let blanks = syntax.all(Role::Name).into_iter().filter(|name| name.text() == BLANK);
    if judgement.diagnostics.contains(&format!("'{BLANK}'")) {
        return Some(Kind::Blanks.at(blanks.map(Node::line)));
    }
    let is_unwritten =
        judgement.has(Kind::NoScore) && print_statements(syntax, language).is_empty();
    (is_unwritten && !judgement.has(Kind::NoMain)).then(|| Step::Scoring.unfinished())
}

/// For a program that has no entry, and has neither read nor printed in any run.
pub fn never_starts(source: &Source, runner: &Runner) -> Option<Cause> {
    let is_silent = || {
        runner
            .trials()
            .iter()
            .all(|trial| trial.run.stdout.trim().is_empty() && !trial.run.has_read)
    };
    (lacks_main(source) && is_silent()).then(|| Kind::NoMain.in_stage(Stage::InputOutput))
}

fn is_invisible(letter: char) -> bool {
    !letter.is_ascii() && letter.is_whitespace()
        || matches!(
            letter,
            '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}' | '\u{3164}'
        )
}

fn lacks_main(source: &Source) -> bool {
    !(source.language.entry)(&source.syntax).has_main
}

/// What the judge would refuse, whatever the program does here.
pub fn before_submitting(source: &Source, problem: Problem) -> Vec<Cause> {
    let language = source.language;
    let entry = (language.entry)(&source.syntax);
    let mut causes = Vec::new();
    let misnamed = entry.class.filter(|(name, _)| name != problem.main_class());
    if let Some(line) = entry.package_line.or(misnamed.map(|(_, line)| line)) {
        causes.push(Kind::JavaMainClass.at([line]).with("class", problem.main_class()));
    }

    let is_swea = problem == Problem::Swea4013;
    let is_refused = |token: &Node| {
        let name = token.text();
        language.judge.refused.contains(&name) && !is_redefined(source, name)
            || is_swea
                && language.judge.refused_by_swea.contains(&name)
                && token.enclosing(Role::Import).is_some()
    };
    let mut refused = source.syntax.root().tokens().into_iter().filter(is_refused);
    if let Some(token) = refused.find(|&token| !is_conditional(token)) {
        causes.push(Kind::JudgeRefuses.at([token.line()]).with("name", token.text()));
    }
    causes
}

/// As in `#define scanf_s scanf`.
fn is_redefined(source: &Source, name: &str) -> bool {
    source
        .syntax
        .all(Role::Macro)
        .iter()
        .any(|definition| definition.field("name").is_some_and(|defined| defined.text() == name))
}

/// Under an `#if`, which the judge may not take.
fn is_conditional(token: Node) -> bool {
    token.ancestors().any(|node| node.text().starts_with("#if") && node.parent().is_some())
}
