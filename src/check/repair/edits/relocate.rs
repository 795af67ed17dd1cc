//! A statement that should not be there, or is in the wrong place.

use super::{Code, Edit};
use crate::check::repair::code::Slot;
use crate::check::repair::expression::branches;
use crate::check::syntax::{Node, Role, Splice};

/// Statements further away than this, in one block, are not tried.
const REACH: usize = 6;
/// To indent more than these anew is no small change.
const MOST_LINES: usize = 12;

pub fn deleted(code: &Code, statement: Node) -> Option<Edit> {
    if statement.is(Role::Declaration) {
        return None;
    }
    // A line such as `i = start` is seldom one too many, and more often has a twin missing.
    let sets_afresh =
        statement.mentions(&["="]) && !statement.mentions(&["-"]) && statement.tokens().len() <= 4;
    let cost = 2 + statement.text().lines().count().min(6) as u32 + 2 * u32::from(sets_afresh);
    let range = code.lines(statement).unwrap_or(statement.range());
    can_leave(statement).then(|| Edit::one(cost, Splice::new(range, "")))
}

/// Not if that would leave a block empty, or an `if` or a loop without a body.
fn can_leave(statement: Node) -> bool {
    statement.parent().is_some_and(|block| block.is(Role::Block) && block.parts().len() > 1)
}

pub fn moved(code: &Code, statement: Node) -> Vec<Edit> {
    let (Some(block), Some(lines)) = (statement.parent(), code.lines(statement)) else {
        return Vec::new();
    };
    // What stands at the top of a C or Java file only declares, and its order means nothing.
    let is_at_top =
        statement.field("type").is_some() && statement.enclosing(Role::Function).is_none();
    if is_at_top || !can_leave(statement) {
        return Vec::new();
    }
    let (earlier, later): (Vec<Node>, Vec<Node>) =
        block.parts().into_iter().partition(|other| other.start() < statement.start());
    let mut slots = nearby(code, &earlier, &later[1..]);
    slots.extend(outside(code, statement));

    let size = u32::from(statement.text().contains('\n'));
    let mut edits = Vec::new();
    for (cost, slot) in slots {
        let Some(slot) = slot.filter(|&slot| code.can_move(&lines, statement, slot)) else {
            continue;
        };
        let copy = code.copy(lines.clone(), statement, slot);
        edits.push(Edit::many(cost + size, [Splice::new(lines.clone(), ""), copy]));
    }
    edits
}

/// A turn that is made before the tests that follow it, and should end its block.
pub fn after_the_tests(code: &Code, call: Node) -> Option<Edit> {
    let is_call = call.parts().first()?.is(Role::Call);
    let last = call.parent()?.parts().pop().filter(|last| is_call && last.is(Role::If))?;
    let (lines, slot) = (code.lines(call)?, code.slot_after(last)?);
    Some(Edit::many(3, [Splice::new(lines.clone(), ""), code.copy(lines, call, slot)]))
}

/// A statement, alone or with those after it, on the wrong side of the end of any number of blocks.
pub fn reindented(code: &Code, first: Node) -> Vec<Edit> {
    let siblings = first.parent().map(Node::parts).unwrap_or_default();
    let (earlier, run) =
        siblings.split_at(siblings.partition_point(|other| other.start() < first.start()));
    let (Some(&before), Some(start)) = (earlier.last(), code.slot_before(first)) else {
        return Vec::new();
    };
    let mut edits = Vec::new();
    for (count, &last) in (1..).zip(run).take(REACH) {
        let Some(end) = code.end_of_line(last) else { continue };
        if code.syntax.text()[start.at..end].lines().count() > MOST_LINES {
            break;
        }
        let mut slots: Slots = Vec::new();
        if count <= 3 {
            slots.extend(
                (0..).zip(inner_blocks(before).into_iter().map(|block| code.ends_of(block)[1])),
            );
        }
        if count == run.len() {
            slots
                .extend((0..).zip(enclosing_statements(first).map(|outer| code.slot_after(outer))));
        }
        for (levels, slot) in slots {
            let Some(slot) = slot.filter(|&slot| code.can_move(&(start.at..end), first, slot))
            else {
                continue;
            };
            let copy = code.copy(start.at..end, first, slot);
            let cost = 2 + count.min(3) as u32 + levels.min(2);
            edits.push(Edit::many(cost, [Splice::new(start.at..end, ""), copy]));
            // In Python, the lines under a header may be deep enough already.
            let body_indent = branches(first).first().map_or("", |&body| code.indent(body));
            if !code.idioms.has_braces
                && slot.at == start.at
                && body_indent.len() > slot.indent.len()
            {
                edits.push(Edit::one(3, Splice::new(start.at..first.start(), slot.indent)));
            }
        }
    }
    edits
}

/// Where a statement might go, each with its cost.
type Slots<'a> = Vec<(u32, Option<Slot<'a>>)>;

/// Elsewhere in its block, and at the ends of the blocks of the statements next to it.
fn nearby<'a>(code: &Code<'a>, earlier: &[Node], later: &[Node]) -> Slots<'a> {
    let cost = |distance: u32| 4 + distance.min(4) / 2;
    let before = earlier.iter().rev().take(REACH).map(|&other| code.slot_before(other));
    let after = later.iter().take(REACH).map(|&other| code.slot_after(other));
    let mut slots: Slots = (0..).map(cost).zip(before).chain((0..).map(cost).zip(after)).collect();
    slots.push((4, later.last().and_then(|&last| code.slot_after(last))));
    for &neighbour in earlier.last().into_iter().chain(later.iter().take(3)) {
        for (depth, block) in (0..).zip(inner_blocks(neighbour)) {
            let [start, end] = code.ends_of(block);
            let [near, far] =
                if earlier.contains(&neighbour) { [end, start] } else { [start, end] };
            slots.extend([(4 + depth.min(3), near), (6 + depth.min(3), far)]);
        }
    }
    slots
}

/// Its own blocks, and those of the statements that end them.
fn inner_blocks(statement: Node) -> Vec<Node> {
    if !matches!(statement.role(), Role::If | Role::Loop) {
        return Vec::new();
    }
    let blocks = branches(statement);
    let deeper =
        blocks.iter().filter_map(|block| block.parts().pop()).flat_map(inner_blocks).collect();
    [blocks, deeper].concat()
}

/// From the innermost to the end of its function.
fn enclosing_statements(statement: Node) -> impl Iterator<Item = Node> {
    let in_function = statement.ancestors().take_while(|node| !node.is(Role::Function));
    in_function.filter(|node| node.is_in(Role::Block) && !node.is(Role::Block))
}

/// Just after and just before each of the two statements round it.
fn outside<'a>(code: &Code<'a>, statement: Node) -> Slots<'a> {
    let mut slots = Vec::new();
    for (cost, outer) in [4, 6].into_iter().zip(enclosing_statements(statement)) {
        slots.extend([(cost, code.slot_after(outer)), (cost + 1, code.slot_before(outer))]);
    }
    slots
}
