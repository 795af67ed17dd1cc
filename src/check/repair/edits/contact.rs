//! Both teeth of a contact at once, in one comparison or in all: 2 and 6 for 3 and 7, or 6 and 2.

use super::{Code, Edit};
use crate::check::program::syntax::{Node, Role, Splice};
use crate::check::repair::expression::{is_comparison, operator, sides, value_of};

pub fn edits(code: &Code) -> Vec<Edit> {
    let comparisons =
        code.all(Role::Binary).filter(|&node| is_comparison(node) || operator(node) == "^");
    let contacts: Vec<[Node; 2]> = comparisons.filter_map(teeth_compared).collect();
    let mut edits = Vec::new();
    for [lower, higher] in [["2", "6"], ["6", "2"]] {
        let mend = |&[low, high]: &[Node; 2]| [low.replaced_by(lower), high.replaced_by(higher)];
        edits.extend(contacts.iter().map(|contact| Edit::many(2, mend(contact))));
        edits.push(Edit::many(3, contacts.iter().flat_map(mend).collect::<Vec<Splice>>()));
    }
    edits
}

/// The number on each side that picks the tooth, lower first.
fn teeth_compared(comparison: Node) -> Option<[Node; 2]> {
    let tooth = |side| {
        Node::all(side, Role::Number)
            .into_iter()
            .rfind(|number: &Node| number.text() != "8" && *number != side)
    };
    let [left, right] = sides(comparison)?;
    let mut teeth = [tooth(left)?, tooth(right)?];
    teeth.sort_by_key(|&tooth| value_of(tooth));
    (teeth[0].text() != teeth[1].text()).then_some(teeth)
}
