//! A statement in the wrong place: too early, too late, or on the wrong side of a block's end.

use super::delete::removal;
use super::{Code, Edit};
use crate::check::program::syntax::{Node, Role, Splice};
use crate::check::repair::code::Slot;
use crate::check::repair::expression::branches;

/// Statements further away than this, in one block, are not tried.
const REACH: usize = 6;

pub fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    // What stands at the top of a C or Java file only declares, and its order means nothing.
    let is_at_top = |statement: &Node| {
        statement.field("type").is_some() && statement.enclosing(Role::Function).is_none()
    };
    for statement in code.statements().filter(|statement| !is_at_top(statement)) {
        let Some(block) = statement.parent().filter(|parent| parent.is(Role::Block)) else {
            continue;
        };
        let siblings = block.parts();
        let place =
            siblings.iter().position(|&sibling| sibling == statement).expect("one of its block");
        let (earlier, later) = (&siblings[..place], &siblings[place + 1..]);
        let (Some(lines), Some(removal)) = (code.lines(statement), removal(code, statement)) else {
            if let Some(&next) = later.first().filter(|next| next.line() == statement.line()) {
                edits.extend(Edit::swap(4, statement, next));
            }
            continue;
        };
        let size = u32::from(statement.text().contains('\n'));
        let mut slots = nearby(code, earlier, later);
        slots.extend(outside(code, statement));
        for (cost, slot) in slots {
            edits.push(Edit::many(
                cost + size,
                [removal.clone(), code.copy(lines.clone(), statement, slot)],
            ));
        }
        edits.extend(rest_of_block(code, statement, earlier, later));
        edits.extend(earlier.last().and_then(|&previous| into_braces(code, previous, statement)));
        edits.extend(
            earlier
                .last()
                .into_iter()
                .flat_map(|&previous| first_line_indented(code, previous, statement)),
        );
    }
    edits
}

/// Elsewhere in its block, and at the ends of the blocks of the statements next to it.
fn nearby<'a>(code: &Code<'a>, earlier: &[Node], later: &[Node]) -> Vec<(u32, Slot<'a>)> {
    let before = earlier.iter().rev().take(REACH).map(|&other| code.slot_before(other));
    let after = later.iter().take(REACH).map(|&other| code.slot_after(other));
    let cost = |distance: u32| 4 + distance.min(4) / 2;
    let mut slots: Vec<_> = (0..).map(cost).zip(before).chain((0..).map(cost).zip(after)).collect();
    for &neighbour in earlier.last().into_iter().chain(later.iter().take(3)) {
        let is_earlier = earlier.last() == Some(&neighbour);
        for (depth, block) in (0..).zip(inner_blocks(neighbour)) {
            let [start, end] = code.ends_of(block);
            slots.extend([
                (4 + depth.min(3) + 2 * u32::from(is_earlier), start),
                (4 + depth.min(3) + 2 * u32::from(!is_earlier), end),
            ]);
        }
    }
    slots.into_iter().filter_map(|(cost, slot)| Some((cost, slot?))).collect()
}

/// Its own blocks, and those of the statements that end them.
fn inner_blocks(statement: Node) -> Vec<Node> {
    if !matches!(statement.role(), Role::If | Role::Loop) {
        return Vec::new();
    }
    let own = branches(statement);
    let deeper: Vec<Node> =
        own.iter().filter_map(|block| block.parts().pop()).flat_map(inner_blocks).collect();
    [own, deeper].concat()
}

/// Just before and just after each of the two statements round it.
fn outside<'a>(code: &Code<'a>, statement: Node) -> Vec<(u32, Slot<'a>)> {
    let outer = statement
        .ancestors()
        .take_while(|node| !node.is(Role::Function))
        .filter(|node| node.is_in(Role::Block) && !node.is(Role::Block));
    let mut slots = Vec::new();
    for (cost, outer) in [4, 6].into_iter().zip(outer) {
        slots.extend(code.slot_after(outer).map(|slot| (cost, slot)));
        slots.extend(code.slot_before(outer).map(|slot| (cost + 1, slot)));
    }
    slots
}

/// A block that ends too soon or too late takes all that follows with it.
fn rest_of_block(code: &Code, first: Node, earlier: &[Node], later: &[Node]) -> Vec<Edit> {
    let (Some(previous), Some(start)) = (earlier.last(), code.lines(first)) else {
        return Vec::new();
    };
    let mut edits = Vec::new();
    for &last in later.first().into_iter().chain(later.last()) {
        let Some(end) = code.end_of_line(last) else { continue };
        let inward = inner_blocks(*previous).into_iter().filter_map(|block| code.ends_of(block)[1]);
        let outward = outside(code, first).into_iter().take(1).map(|(_, slot)| slot);
        for slot in inward.take(2).chain(outward) {
            edits.push(Edit::many(
                7,
                [Splice::new(start.start..end, ""), code.copy(start.start..end, first, slot)],
            ));
        }
    }
    edits
}

/// An `if` or a loop without braces holds one statement, however the next is indented.
fn into_braces(code: &Code, previous: Node, statement: Node) -> Option<Edit> {
    let body =
        branches(previous).pop().filter(|body| !body.is(Role::Block) && code.starts_line(*body))?;
    let header_end = code.syntax.text()[..body.start()].trim_end().len();
    let lines = code.lines(statement)?;
    let inside = code
        .copy(lines.clone(), statement, Slot { at: lines.start, indent: code.indent(body) })
        .text;
    let inside = format!("{inside}{}}}\n", code.indent(previous));
    let cost = if code.indent(statement) == code.indent(body) { 2 } else { 6 };
    Some(Edit::many(cost, [Splice::insert(header_end, " {"), Splice::new(lines, inside)]))
}

/// Where indentation counts, the lines under a header may be deep enough already.
fn first_line_indented(code: &Code, previous: Node, statement: Node) -> Vec<Edit> {
    let is_deep_enough = |slot: &Slot| {
        branches(statement).first().is_some_and(|&body| code.indent(body).len() > slot.indent.len())
    };
    let slots = inner_blocks(previous).into_iter().filter_map(|block| code.ends_of(block)[1]);
    let own_indent = statement.start() - code.indent(statement).len()..statement.start();
    let slots = slots.filter(|slot| !code.idioms.has_braces && is_deep_enough(slot));
    slots.map(|slot| Edit::one(3, Splice::new(own_indent.clone(), slot.indent))).collect()
}
