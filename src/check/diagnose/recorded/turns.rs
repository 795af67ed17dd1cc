//! The causes in how the gears turn: one for the driven gear, and one for each side of it.

use std::ops::Range;

use super::gear_moves::{GearMove, Outcome};
use super::lines::{Slices, distinct};
use super::uncleared::uncleared;
use super::{Context, Followed, Shown, moves};
use crate::check::diagnose::{Cause, Kind, Step};
use crate::check::judge::{Stage, Verdict};
use crate::check::record::held_locally;
use crate::check::syntax::{Node, Role};
use crate::trace::sign;

/// After one of these any gear may turn any way, so they are told before the rest, in this order.
const ROOT_FAULTS: [Kind; 6] = [
    Kind::NinthBit,
    Kind::TeethDamaged,
    Kind::ComparedAfterTurning,
    Kind::RoundTheEnd,
    Kind::FallsThrough,
    Kind::TurnedTwice,
];

pub fn causes<'a>(context: &'a Context, all: &[GearMove<'a>]) -> Vec<Shown<'a>> {
    let slices = Slices::new(context, all);
    let mut causes = Vec::from_iter(moves::skipped(context));
    if let Some(wrong_gear) = moves::wrong_gear_driven(all, &slices) {
        causes.push(wrong_gear);
        return causes;
    }

    let mut faults: Vec<&GearMove> = all.iter().filter(|gear| gear.followed.may_be_cited).collect();
    faults.retain(|fault| !matches!(fault.outcome, Outcome::Right | Outcome::Follows));
    // Damaged teeth may by chance be another rotation, which no turns were seen to lead to.
    if faults.iter().any(|fault| fault.outcome == Outcome::Damaged) {
        faults.retain(|fault| fault.outcome != Outcome::TurnedTwice || fault.turns().count() > 1);
    }
    // A later move tells nothing new while single ones go wrong, unless it is the counterexample's.
    if faults.iter().any(|fault| fault.move_index == 0) {
        faults.retain(|fault| fault.is_only_move() || fault.followed.is_counterexample);
    }

    let mut found: Vec<_> =
        faults.into_iter().map(|fault| (cause_of(context, fault, all, &slices), fault)).collect();
    let root = |cause: &Cause| ROOT_FAULTS.iter().position(|&kind| kind == cause.kind);
    found.sort_by_key(|(cause, fault)| {
        let passes_by_luck = fault.followed.run.trial.verdict == Verdict::Accepted;
        (cause.step.is_none(), cause.step, root(cause).unwrap_or(ROOT_FAULTS.len()), passes_by_luck)
    });
    let mut told: Vec<(Cause, &GearMove)> = Vec::new();
    for (cause, fault) in found {
        let accounts_for_it = |(earlier, its_fault): &(Cause, &GearMove)| {
            if earlier.step == cause.step {
                cause.step == Some(Step::Turning)
                    || its_fault.side() == fault.side()
                    || root(earlier).is_some() && root(&cause).is_none()
                    || earlier.lines.first() == cause.lines.first()
            } else {
                // A gear that cannot be turned rightly is not pulled rightly either.
                fault.expected.is_some() && root(&cause).is_none()
            }
        };
        if !told.iter().any(accounts_for_it) {
            told.push((cause, fault));
        }
    }
    causes.extend(told.into_iter().map(|(cause, fault)| (cause, fault.followed)));
    causes
}

fn cause_of(context: &Context, fault: &GearMove, all: &[GearMove], slices: &Slices) -> Cause {
    let cause = match fault.outcome {
        Outcome::Damaged
            if let Some(cause) = ninth_bit(context, fault.followed, fault.made().steps.start) =>
        {
            cause
        }
        Outcome::Damaged => Kind::TeethDamaged
            .at(slices.of_damage(fault))
            .with("before", &fault.followed.story.before(fault.move_index)[fault.gear])
            .with("after", &fault.made().gears[fault.gear]),
        _ if let Some(cause) = open_case(context, fault) => cause,
        Outcome::TurnedTwice => Kind::TurnedTwice.at(slices.of_second_turn(fault)),
        _ => late_comparison(context, fault, all, slices)
            .unwrap_or_else(|| wrong_turn(context, fault, all, slices)),
    };
    let is_of_one_gear = fault.outcome == Outcome::Damaged
        || fault.is_driven() && fault.outcome != Outcome::TurnedTwice;
    let stage = match (fault.followed.story.case, fault.move_index) {
        (1.., _) => Stage::BetweenCases,
        (_, 1..) => Stage::BetweenMoves,
        _ if is_of_one_gear => Stage::Turning,
        _ => Stage::Spreading,
    };
    let (move_index, gear) = (Some(fault.move_index), Some(fault.gear));
    // A driven gear that is right whenever it turns alone is upset by the spread.
    let is_wrong_alone =
        all.iter().filter(|gear| gear.move_index == 0 && gear.is_driven()).any(|gear| {
            let pulls_none = all.iter().all(|other| {
                !other.is_of_same_move(gear) || other.is_driven() || other.expected.is_none()
            });
            !gear.is_right() && pulls_none
        });
    // Where that turn is made rightly at other times, the fault is in choosing the gears to turn.
    let is_made_rightly =
        all.iter().any(|gear| gear.is_driven_rightly() && gear.expected == fault.expected);
    let step = match fault.outcome {
        Outcome::Damaged => Some(Step::Turning),
        _ if cause.kind == Kind::TurnsACopy => Some(Step::Turning),
        _ if moves::may_be_misread(context, fault, all) => None,
        // The `switch` may choose the direction of one gear, or the gears to turn.
        Outcome::TurnedTwice if cause.kind == Kind::FallsThrough => None,
        _ if cause.kind == Kind::FallsThrough => Some(Step::Spreading),
        _ if stage == Stage::Turning && is_wrong_alone && !is_made_rightly => Some(Step::Turning),
        // One gear's own code may turn it wrongly, or it may be given the wrong direction.
        _ if stage == Stage::Turning && is_wrong_alone && fault.is_changed() => None,
        // An index that has left its range upsets whichever step reads it next.
        _ if fault.move_index > 0 && context.gears.has_pointer() => None,
        _ => Some(Step::Spreading),
    };
    Cause { step, move_index, gear, ..cause.in_stage(stage) }
}

fn wrong_turn<'a>(
    context: &Context,
    fault: &GearMove,
    all: &[GearMove<'a>],
    slices: &Slices,
) -> Cause {
    let turn = fault.turns().next();
    let alike = || all.iter().filter(|other| other.is_like(fault) && other.side() == fault.side());
    // One such turn could be chance.
    let are_all = |holds: fn(&GearMove<'a>) -> bool, of_gear: bool| {
        let peers: Vec<_> = alike().filter(|other| !of_gear || other.gear == fault.gear).collect();
        peers.len() > 1 && peers.into_iter().all(holds)
    };
    let cause = match (fault.expected, turn) {
        _ if let Some(list) = uncleared(context, fault, all) => {
            let kind = match (fault.expected, turn) {
                (None, _) => Kind::ShouldStay,
                (_, None) => Kind::NeverTurned,
                _ => Kind::WrongWay,
            };
            kind.at([list.line()]).with("uncleared", list.text())
        }
        (None, _) if are_all(GearMove::is_past_still_gear, false) => {
            Kind::PastStillGear.at(slices.of_turn_past_still_gear(fault))
        }
        (None, _) if are_all(GearMove::goes_round_the_end, true) => {
            Kind::RoundTheEnd.at(slices.of_turn_round_the_end(fault))
        }
        (None, _) => Kind::ShouldStay.at(slices.of_wrong_turn(fault)),
        (_, Some(_)) => Kind::WrongWay.at(slices.of_wrong_turn(fault)),
        // A gear that is changed and ends as it began is the fault of those changes.
        _ if fault.is_changed() => Kind::NeverTurned.at(slices.of_damage(fault)),
        _ if let Some(copy) = turned_copy(context, fault, fault.made().steps.clone()) => {
            return copy;
        }
        _ => match reach(fault, all) {
            Some(reach) => Kind::SpreadFallsShort
                .at(slices.of_missing_turn(fault))
                .with("reach", reach)
                .with("side", fault.side()),
            None => Kind::NeverTurned.at(slices.of_missing_turn(fault)),
        },
    };
    cause
        .with("expected", sign(fault.expected))
        .with("actual", sign(turn.map(|turn| turn.direction)))
}

/// A gear that is kept as bits, and has been given a ninth before this step.
pub fn ninth_bit(context: &Context, followed: &Followed, before: usize) -> Option<Cause> {
    let (step, value) = context.gears.overflow(followed.run).filter(|(step, _)| *step < before)?;
    let steps = &followed.run.recording.steps[..=step];
    let shift = steps.iter().map(|step| step.line).rfind(|&line| context.flow.line(line).shifts_up);
    let lines = distinct(shift.into_iter().chain([steps[step].line]));
    Some(Kind::NinthBit.at(lines).with("value", value))
}

/// For a gear that turns: a `case` with no `break`, from which this move runs on into the next.
fn open_case(context: &Context, fault: &GearMove) -> Option<Cause> {
    let has_run = |case: &Node| {
        let mut statements = case.walk().into_iter().filter(|node| node.text().ends_with(';'));
        statements
            .any(|node| node.is_statement() && fault.lines_run().any(|line| line == node.line()))
    };
    let is_open = |case: &Node| {
        let siblings = case.parent().map(Node::parts).unwrap_or_default();
        let next = siblings.iter().find(|other| other.start() >= case.end());
        case.text().starts_with("case")
            && case.all(Role::Jump).is_empty()
            && has_run(case)
            && next.is_some_and(has_run)
    };
    let mut cases = context.recorder.syntax.all(Role::Block).into_iter();
    let case = cases.find(is_open).filter(|_| fault.turns().next().is_some())?;
    let other_line = case.tokens().pop().map(Node::line);
    Some(Cause { other_line, ..Kind::FallsThrough.at([case.line()]) })
}

/// For a driven gear that stays as it is, although these steps work out its turned teeth.
pub fn turned_copy(context: &Context, fault: &GearMove, steps: Range<usize>) -> Option<Cause> {
    let Followed { run, story, .. } = fault.followed;
    let before = story.gears_before(fault.move_index)?[fault.gear];
    let turned = before.turned(fault.driven().direction);
    if !fault.is_driven() || fault.made().gears.contains(&turned.to_string()) {
        return None;
    }
    let (line, name) = held_locally(&run.recording, steps, turned)?;
    let is_by_value = |parameter: &Node| {
        let function = parameter.enclosing(Role::Function).map(Node::walk).unwrap_or_default();
        parameter.field("declarator").is_some_and(|declared| declared.text() == name)
            && function.iter().any(|node| node.line() == line)
    };
    let mut parameters =
        context.recorder.syntax.all(Role::Parameters).into_iter().flat_map(Node::parts);
    let other_line = parameters.find(is_by_value).map(Node::line);
    let cause = Kind::TurnsACopy.at([line]).with("name", name).with("gears", &story.variable);
    Some(Cause { other_line, ..cause })
}

/// A variable on this line that changes as the gears do in this step, and the line that set it.
fn shallow_copy<'a>(
    context: &Context,
    fault: &GearMove<'a>,
    comparison: usize,
) -> Option<(usize, &'a str)> {
    let (recording, turn) = (&fault.followed.run.recording, fault.inner_turn()?.step);
    let (line, gears) = (context.flow.line(comparison), context.gears.names());
    let mut changed =
        recording.steps[turn].changes.iter().map(|(variable, _)| variable.name.as_str());
    let is_copy = |name: &&str| !["self", "this"].contains(name) && line.mentions(&[name]);
    let copy = changed.find(is_copy).filter(|_| !line.mentions(&gears))?;
    let mut earlier = recording.steps[..turn].iter().rev().map(|step| step.line);
    let sets_it = |&number: &usize| context.flow.line(number).sets.iter().any(|name| name == copy);
    Some((earlier.find(sets_it)?, copy))
}

fn late_comparison(
    context: &Context,
    fault: &GearMove,
    all: &[GearMove],
    slices: &Slices,
) -> Option<Cause> {
    let distance = |gear: &GearMove| gear.distance().min(2);
    let is_peer =
        |other: &GearMove| other.side() == fault.side() && distance(other) == distance(fault);
    let is_about_the_way = fault.expected.is_some() && fault.turns().next().is_some();
    let fits: Vec<bool> = all
        .iter()
        .filter(|other| is_peer(other))
        .filter_map(GearMove::follows_moved_teeth)
        .collect();
    // Half of all wrong turns would fit by chance, so four in five must.
    let is_usual = fits.iter().filter(|&&fits| fits).count() * 5 >= fits.len() * 4;
    if is_about_the_way || !fault.follows_moved_teeth()? || !is_usual {
        return None;
    }
    let lines = slices.of_late_comparison(is_peer)?;
    let (other_line, copy) = (Some(lines[1]), shallow_copy(context, fault, lines[1]));
    let lines = distinct(copy.map(|(line, _)| line).into_iter().chain(lines));
    let cause = Cause { other_line, ..Kind::ComparedAfterTurning.at(lines) };
    let cause = cause.with("copy", copy.map_or("none", |(_, name)| name));
    Some(cause.with("inner", fault.inner()? + 1).with("gears", &fault.followed.story.variable))
}

/// How far a turn ever gets on this gear's side, if that is never as far as this gear.
fn reach(fault: &GearMove, all: &[GearMove]) -> Option<&'static str> {
    let on_its_side = all.iter().filter(|gear| gear.side() == fault.side() && !gear.is_driven());
    let (pulled, still): (Vec<&GearMove>, Vec<_>) = on_its_side.partition(|gear| gear.is_changed());
    // So few could all have been stopped by their teeth.
    if still.iter().filter(|gear| gear.expected.is_some()).count() < 3 {
        None
    } else if pulled.is_empty() {
        Some("none")
    } else if pulled.iter().all(|gear| gear.distance() == 1) && fault.distance() > 1 {
        Some("neighbour")
    } else {
        pulled.iter().all(|gear| gear.gear != fault.gear).then_some("not-this-gear")
    }
}
