//! Which line prints the text that is not the answer.
//!
//! In a copy, each statement that prints first names its line on stderr. One run then shows which
//! of them are reached, and in what order.

use crate::check::error::Result;
use crate::check::judge::{Pick, Trial};
use crate::check::process::Limits;
use crate::check::program::Workbench;
use crate::check::program::syntax::{Node, Role, Splice};

const MARK: &str = "cogwheel-line-";

/// `chatty` is a run of one case that printed more than its answer.
pub fn debug_line(
    bench: &Workbench,
    chatty: &Trial,
    pick: Pick,
    limits: Limits,
) -> Result<Option<usize>> {
    let prints = print_statements(bench);
    let mut splices = Vec::new();
    let [before, after] = bench.language().announce;
    for statement in &prints {
        let before = before.replace("{text}", &format!("{MARK}{}", statement.line()));
        splices.extend([
            Splice::insert(statement.start(), before),
            Splice::insert(statement.end(), after),
        ]);
    }
    let Some(program) = bench.build_spliced(&splices)? else {
        return Ok(None);
    };
    let stderr = program.run(&chatty.input.to_string(), limits, &|| false)?.stderr;
    let marks =
        stderr.lines().filter_map(|line| line.strip_prefix(MARK)?.split(':').next()?.parse().ok());
    let mut reached: Vec<usize> = marks.collect();
    // A SWEA label may be printed apart from its answer, and a newline apart from both.
    let is_at = |line: usize, holds: fn(Node) -> bool| {
        prints.iter().any(|&print| print.line() == line && holds(print))
    };
    let answer_is_labelled = reached.last().is_some_and(|&line| is_at(line, is_label));
    reached.retain(|&line| {
        !is_at(line, is_only_space) && (answer_is_labelled || !is_at(line, is_label))
    });
    Ok(match reached[..] {
        [line] => Some(line).filter(|&line| is_at(line, has_words)),
        [.., last] if matches!(pick, Pick::First | Pick::LastAlone | Pick::StartOfLast) => {
            Some(last)
        }
        [first, .., last] if is_at(first, is_label) => {
            Some(last).filter(|&last| !is_at(last, is_label))
        }
        [first, ..] => Some(first),
        [] => None,
    })
}

/// The statements that print to standard output, and hold no other statement.
pub fn print_statements(bench: &Workbench) -> Vec<Node<'_>> {
    let is_print = |statement: &Node| {
        let is_simple = statement.walk().iter().skip(1).all(|part| !part.is_statement());
        let has_prompt = statement
            .all(Role::Arguments)
            .iter()
            .any(|arguments| arguments.callee() == "input" && !arguments.parts().is_empty());
        is_simple
            && !matches!(statement.role(), Role::Import | Role::Function | Role::Declaration)
            && (has_prompt || statement.mentions(bench.language().prints))
            && !statement.mentions(&["stderr", "err", "cerr"])
    };
    bench
        .unwrapped()
        .root()
        .walk()
        .into_iter()
        .filter(|node| node.is_statement())
        .filter(is_print)
        .collect()
}

fn is_label(print: Node) -> bool {
    print.all(Role::Text).iter().any(|text| text.text().contains('#'))
}

fn is_only_space(print: Node) -> bool {
    let is_silent = |token: &Node| match token.role() {
        Role::Text => token.text().replace("\\n", "").trim_matches(['"', '\'', ' ']).is_empty(),
        Role::Name => ["cout", "endl", "printf", "print", "println", "System", "out", "console"]
            .contains(&token.text()),
        role => role != Role::Number,
    };
    print.tokens().iter().all(is_silent)
}

/// Whether it has a string with words in it, beyond a format such as `"%d\n"`.
fn has_words(print: Node) -> bool {
    let is_wordy = |text: &Node| {
        let outside_braces: String = text.text().split(['{', '}']).step_by(2).collect();
        outside_braces.replace("\\n", "").replace("%d", "").chars().skip(1).any(char::is_alphabetic)
    };
    print.all(Role::Text).iter().any(is_wordy)
}
