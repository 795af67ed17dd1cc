//! Whether a source is too large to search. Within these limits, no step of the search is long, and
//! recursion over the tree is safe.

use crate::check::syntax::{Node, Syntax};

/// Each is several times what a long solution has.
const MOST_BYTES: usize = 40_000;
const MOST_NODES: usize = 15_000;
const MOST_DEPTH: usize = 150;

pub fn is_too_large(syntax: &Syntax) -> bool {
    if syntax.text().len() > MOST_BYTES {
        return true;
    }
    let nodes = syntax.root().walk();
    let is_too_deep = |node: &Node| node.ancestors().nth(MOST_DEPTH).is_some();
    nodes.len() > MOST_NODES || nodes.iter().any(is_too_deep)
}
