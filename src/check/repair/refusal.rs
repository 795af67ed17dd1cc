//! The plain compile errors: a missing import, semicolon, colon or bracket, or a misspelt name.
//!
//! The compiler is the only judge here, and nothing is run. An edit counts if the first error goes.

use super::RepairTask;
use super::code::Code;
use super::draft::Draft;
use super::edits::{Edit, IMPORT, SPELLING};
use crate::check::Result;
use crate::check::diagnose::Kind;
use crate::check::source::ErrorMessage;
use crate::check::syntax::{Role, Splice, is_gap};

const MOST_ERRORS: usize = 4;
/// For one error. Each costs a build.
const MOST_TRIES: usize = 5;

/// The draft, with the edits that it needs in order to compile. `None` if they were not found.
pub fn compiling(task: &RepairTask, mut draft: Draft) -> Result<Option<Draft>> {
    if !task.has(Kind::CompileError) {
        return Ok(Some(draft));
    }
    let language = task.builder.language();
    let mut refusal = refusal_of(task, &draft.text)?;
    while let Some(error) = refusal.take() {
        let syntax = language.parse(draft.text.as_str());
        let edits = edits(task, &Code::new(&syntax, language, task.problem), &error)?;
        let mut tries: Vec<Draft> = edits.iter().map(|edit| draft.after(edit)).collect();
        tries.sort_by_cached_key(|next| language.parse(next.text.as_str()).has_errors());
        let mut better = None;
        for next in tries.into_iter().take(MOST_TRIES) {
            refusal = refusal_of(task, &next.text)?;
            let added_lines = next.text.lines().count() - draft.text.lines().count();
            let is_past = |new: &Refusal| {
                new.line > error.line + added_lines
                    || new.message != error.message
                        && !language.parse(next.text.as_str()).has_errors()
            };
            if refusal.as_ref().is_none_or(is_past) {
                better = Some(next);
                break;
            }
        }
        match better {
            Some(next) if next.steps.len() <= MOST_ERRORS => draft = next,
            _ => return Ok(None),
        }
    }
    // What did not parse may have hidden a call from the first look.
    let is_harmless = task.builder.harmful_line(&language.parse(draft.text.as_str())).is_none();
    Ok(is_harmless.then_some(Draft { suspects: Vec::new(), ..draft }))
}

/// A compiler's first error.
struct Refusal {
    message: String,
    line: usize,
}

fn refusal_of(task: &RepairTask, text: &str) -> Result<Option<Refusal>> {
    let build = task.builder.build(text)?;
    let ErrorMessage { error, line } =
        ErrorMessage::of(&build.compiler_output, &task.builder.source);
    let line = line.unwrap_or_else(|| text.lines().count());
    // g++ names a missing header only in a note.
    let note = build.compiler_output.lines().find_map(|said| Some(said.split_once("forget to")?.1));
    let message = error.unwrap_or_default() + note.unwrap_or_default();
    Ok(build.program.is_none().then_some(Refusal { message, line }))
}

fn edits(task: &RepairTask, code: &Code, error: &Refusal) -> Result<Vec<Edit>> {
    let mut named = code.clone();
    named.nodes.retain(|node| error.message.split(is_gap).any(|word| word == node.text()));
    let mut edits = IMPORT.edits(&named, task.host())?;
    edits.extend(SPELLING.edits(&named, task.host())?);
    let blanked = code.syntax.blanked(&[Role::Comment]);
    let marks = missing_marks(&blanked, error.line, code.idioms.has_braces);
    for splice in marks {
        edits.push(Edit { kind: "punctuation", ..Edit::one(1, splice) });
    }
    edits.dedup_by(|a, b| a.splices == b.splices);
    Ok(edits)
}

/// At the end of the line that is blamed, or of the one before it, since a compiler reads on.
fn missing_marks(text: &str, blamed: usize, has_braces: bool) -> Vec<Splice> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for line in text.split_inclusive('\n').take(blamed) {
        if !line.trim().is_empty() {
            lines.push((start, line.trim_end()));
        }
        start += line.len();
    }
    let mut splices = Vec::new();
    for &(start, line) in lines.iter().rev().take(2) {
        let mut insert =
            |before: &str, mark| splices.push(Splice::insert(start + before.len(), mark));
        let body = line.trim_end_matches([';', ':', '{', ' ']);
        for (open, close) in [('(', ")"), ('[', "]")] {
            if line.matches(open).count() > line.matches(close).count() {
                insert(body, close);
                // Or it closes before an operator, or before the statement that an `if` governs.
                for (at, _) in body.rmatch_indices(' ') {
                    insert(&body[..at], close);
                }
            }
        }
        if body == line {
            insert(line, if has_braces { ";" } else { ":" });
        }
    }
    splices
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_mark_is_tried_on_the_blamed_line_and_the_one_before() {
        assert_eq!(missing_marks("a = 1\n\nb = 2;\n", 3, true), [Splice::insert(5, ";")]);
        assert_eq!(missing_marks("else\n", 1, false), [Splice::insert(4, ":")]);
        assert_eq!(missing_marks("if (f(a) {\n", 1, true)[0], Splice::insert(8, ")"));
    }
}
