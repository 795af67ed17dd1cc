//! Another number: the next, the opposite tooth, or any that the puzzle uses.

use super::{Code, Edit};
use crate::check::program::syntax::{Node, Role};
use crate::check::repair::expression::value_of;

/// The two contacts, as teeth and as bits; the two ends; the two neighbours of the top; the sizes.
const OPPOSITES: [[i64; 2]; 6] = [[2, 6], [1, 5], [0, 7], [1, 7], [4, 8], [0, 2]];
const SMALL: [i64; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const MASKS: [i64; 7] = [2, 4, 32, 64, 128, 255, 256];
/// Sizes that hold every input of a judge.
const ROOMY: [i64; 2] = [101, 1002];

pub fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for number in code.all(Role::Number) {
        let Some(value) = value_of(number) else { continue };
        let mut others = vec![(2, value + 1), (2, value - 1)];
        let opposites = OPPOSITES.iter().filter(|pair| pair.contains(&value));
        others.extend(opposites.map(|[one, other]| {
            (if value == 2 || value == 6 { 3 } else { 4 }, one + other - value)
        }));
        if value > 8
            || number.text().len() > 2
            || number
                .parent()
                .is_some_and(|parent| parent.mentions(&["&", "|"]) && parent.is(Role::Binary))
        {
            others.extend([(3, value * 2), (3, value / 2)]);
            others.extend(MASKS.map(|mask| (5, mask)));
        }
        if value > 3 && number.statement().is(Role::Declaration)
            || number.enclosing(Role::Declaration).is_some() && value > 9
        {
            others.extend(ROOMY.into_iter().filter(|&size| size > value).map(|size| (6, size)));
        }
        others.extend(SMALL.map(|small| (8, small)));
        // `a - -1` is no way to write `a + 1`.
        let follows_sign = code.syntax.text()[..number.start()].trim_end().ends_with(['-', '+']);
        for (cost, other) in
            others.into_iter().filter(|&(_, other)| other != value && !(follows_sign && other <= 0))
        {
            edits.push(Edit::one(cost, number.replaced_by(spelt_like(number, other))));
        }
    }
    // C keeps a macro's value as plain text.
    for definition in code.all(Role::Macro).filter_map(|definition| definition.field("value")) {
        let Some(value) = value_of(definition) else { continue };
        let others = [value + 1, value - 1, 8 - value, -value].into_iter().chain(ROOMY);
        edits.extend(others.map(|other| Edit::one(3, definition.replaced_by(other.to_string()))));
    }
    edits
}

fn spelt_like(number: Node, value: i64) -> String {
    let digits = number.text().len().saturating_sub(2);
    match number.text().get(..2) {
        Some("0x" | "0X") if value >= 0 => format!("0x{value:0digits$X}"),
        Some("0b" | "0B") if value >= 0 => format!("0b{value:0digits$b}"),
        _ => value.to_string(),
    }
}
