//! Rewriting a node by a pattern and a template.
//!
//! A pattern is code, in which white space means nothing and a hole such as `$A` stands for any one
//! node. A hole's name is one letter, and two holes of one name need not be alike. A pattern that
//! ends in `...` need only fit the node's start, and the rest is left as it is.
//!
//! In a template, `$A` is that node's text, `$(A)` is the same in brackets unless it is a single
//! term, and `$less(A)` and `$more(A)` are its value less or plus 1.

use crate::check::repair::expression::{bracketed, plus, precedence, put_operation};
use crate::check::syntax::{Node, Splice};

/// `None` if the node does not fit the pattern.
pub fn rewrite(node: Node, pattern: &str, template: &str) -> Option<Splice> {
    let Fit { holes, end } = fit(pattern, &node.walk(), node.start())?;
    let mut text = template.to_owned();
    for (name, hole) in holes {
        text = text
            .replace(&format!("${name}"), hole.text())
            .replace(&format!("$({name})"), &bracketed(hole))
            .replace(&format!("$less({name})"), &plus(hole, -1))
            .replace(&format!("$more({name})"), &plus(hole, 1));
    }
    Some(match outermost_operator(template).filter(|_| end == node.end()) {
        Some(operator) => put_operation(node, &text, operator),
        None => Splice::new(node.start()..end, text),
    })
}

struct Fit<'a> {
    holes: Vec<(char, Node<'a>)>,
    /// Of the text that fits.
    end: usize,
}

/// `nodes` are what is left of a walk, once the text up to `end` has been fitted.
fn fit<'a>(pattern: &str, nodes: &[Node<'a>], end: usize) -> Option<Fit<'a>> {
    let pattern = pattern.trim_start();
    if pattern == "..." || pattern.is_empty() && nodes.is_empty() {
        return Some(Fit { holes: Vec::new(), end });
    }
    let (&node, rest) = nodes.split_first()?;
    // A hole takes the largest node that lets the rest fit.
    if let [b'$', name, ..] = *pattern.as_bytes() {
        let after = &rest[rest.partition_point(|inner| inner.start() < node.end())..];
        if let Some(mut found) = fit(&pattern[2..], after, node.end()) {
            found.holes.push((name.into(), node));
            return Some(found);
        }
    }
    if node.is_token() {
        fit(pattern.strip_prefix(node.text())?, rest, node.end())
    } else {
        fit(pattern, rest, end)
    }
}

fn outermost_operator(template: &str) -> Option<&str> {
    let mut depth = 0;
    for word in template.split(' ') {
        if depth == 0 && precedence(word).is_some() {
            return Some(word);
        }
        depth += word.matches(['(', '[']).count();
        depth -= word.matches([')', ']']).count();
    }
    None
}
