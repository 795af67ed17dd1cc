//! A copy that marks its output, and that output in pieces, each with the line that printed it.

use regex::Regex;

use crate::check::host::{End, Run};
use crate::check::judge::{Printed, is_same_number, numbers_in};
use crate::check::languages::{Io, Language, Variant};
use crate::check::syntax::{Node, Role, Splice, Syntax};
use crate::problem::Input;

/// A mark is this, a line or nothing for the statement's end, and this again.
const MARK: &str = "~cogwheel~";

/// The statements that may print to standard output, and hold no other statement.
pub fn print_statements<'a>(syntax: &'a Syntax, language: &Language) -> Vec<Node<'a>> {
    let is_print = |statement: &Node| {
        let is_simple = statement.walk().iter().skip(1).all(|part| !part.is_statement());
        is_simple
            && !matches!(
                statement.role(),
                Role::Import | Role::Function | Role::Declaration | Role::Jump
            )
            && (prompt(*statement).is_some() || statement.mentions(language.io.prints))
            && !statement.mentions(&["stderr", "err", "cerr"])
    };
    let nodes = syntax.root().walk();
    nodes.into_iter().filter(|node| node.is_statement()).filter(is_print).collect()
}

/// The text in Python's `input("K: ")`.
pub fn prompt(statement: Node) -> Option<Node> {
    let mut calls = statement.all(Role::Arguments).into_iter();
    calls.find_map(|call| if call.callee() == "input" { call.parts().pop() } else { None })
}

pub fn with_marks(syntax: &Syntax, io: &Io, statements: &[Node]) -> Variant {
    let [open, close] = io.group;
    let mut splices = Vec::new();
    for &statement in statements {
        let write = |line: &str| (io.print_like)(statement, &format!("\"{MARK}{line}{MARK}\""));
        let start = format!("{open}{}; ", write(&statement.line().to_string()));
        splices.push(Splice::insert(statement.start(), start));
        splices.push(Splice::insert(statement.end(), format!("; {};{close}", write(""))));
    }
    Variant::of(syntax.spliced(&splices))
}

pub struct Output {
    pub input: Input,
    pub end: End,
    pieces: Vec<Piece>,
}

struct Piece {
    /// `None` for white space, a case's label, and what no marked statement printed.
    line: Option<usize>,
    text: String,
}

impl Output {
    pub fn of(run: &Run, input: Input) -> Self {
        let label = Regex::new(r"^\s*(#\s*\d*\s*:?)?\s*$").expect("a valid pattern");
        let mut pieces: Vec<Piece> = Vec::new();
        // A print's argument may be a call that prints.
        let mut open_lines = Vec::new();
        let mut parts = run.stdout.split(MARK);
        while let Some(text) = parts.next() {
            let follows_hash = pieces.last().is_some_and(|piece| piece.text.ends_with('#'));
            let is_label =
                label.is_match(text) || follows_hash && label.is_match(&format!("#{text}"));
            if !text.is_empty() {
                let line = if is_label { None } else { open_lines.last().copied() };
                pieces.push(Piece { line, text: text.into() });
            }
            match parts.next().map(str::parse) {
                Some(Ok(line)) => open_lines.push(line),
                _ => drop(open_lines.pop()),
            }
        }
        Self { input, end: run.end, pieces }
    }

    /// In the order that they printed.
    pub fn lines(&self) -> impl Iterator<Item = usize> {
        self.pieces.iter().filter_map(|piece| piece.line)
    }

    pub fn times_printed(&self, line: usize) -> usize {
        self.lines().filter(|&other| other == line).count()
    }

    /// Those that the line printed last, after any label.
    pub fn numbers(&self, line: usize) -> Vec<&str> {
        let Some(piece) = self.pieces.iter().rfind(|piece| piece.line == Some(line)) else {
            return Vec::new();
        };
        let mut numbers: Vec<&str> = numbers_in(&piece.text).collect();
        if self.input.problem().numbers_its_cases() && numbers.len() == 2 {
            numbers.remove(0);
        }
        numbers
    }

    pub fn has_score(&self, line: usize) -> bool {
        let is_whole = |number: &str| number.parse::<f64>().is_ok_and(|value| value.fract() == 0.0);
        matches!(self.numbers(line)[..], [only] if is_whole(only))
    }

    pub fn has_answer(&self, line: usize) -> bool {
        let (numbers, answer) = (self.numbers(line), self.input.score(&self.input.cases()[0]));
        [numbers.first(), numbers.last()]
            .into_iter()
            .flatten()
            .any(|number| is_same_number(number, answer))
    }

    pub fn is_blank(&self) -> bool {
        self.input.cases()[0].gears.iter().all(|gear| gear.bits() == 0)
    }

    pub fn has_surplus_cases(&self) -> bool {
        Printed::of(&self.without(&[]), &self.input).has_surplus_cases
    }

    /// What it would have printed without these lines.
    pub fn without(&self, lines: &[usize]) -> String {
        let is_kept = |piece: &&Piece| piece.line.is_none_or(|line| !lines.contains(&line));
        self.pieces.iter().filter(is_kept).map(|piece| piece.text.as_str()).collect()
    }
}
