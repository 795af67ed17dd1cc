//! The causes in how the gears turn: one for each fault, however many gears and runs show it.

use std::cmp::Reverse;

use super::gear_moves::{GearMove, Outcome};
use super::lines::{Slices, distinct};
use super::{Context, Shown};
use crate::check::diagnose::{Cause, Kind, Step};
use crate::check::judge::{Stage, probes};
use crate::model::{Direction, Move};
use crate::trace::sign;

const MOST_CAUSES: usize = 4;

pub fn causes<'a>(context: &'a Context, all: &[GearMove<'a>]) -> Vec<Shown<'a>> {
    let slices = Slices::new(context, all);
    let mut causes = Vec::from_iter(skipped_moves(context));
    if let Some(wrong_gear) = wrong_gear_driven(all, &slices) {
        causes.push(wrong_gear);
        return causes;
    }

    let mut faults: Vec<&GearMove> = all.iter().filter(|own| own.followed.may_be_cited).collect();
    faults.retain(|fault| !matches!(fault.outcome, Outcome::Right | Outcome::Follows));
    // Damaged teeth may by chance be another rotation, which no turns were seen to lead to.
    if faults.iter().any(|fault| fault.outcome == Outcome::Damaged) {
        faults.retain(|fault| fault.outcome != Outcome::TurnedTwice || fault.turns().count() > 1);
    }
    // A later move tells nothing new while single ones go wrong, unless it is the counterexample's.
    if faults.iter().any(|fault| fault.move_index == 0) {
        faults.retain(|fault| fault.is_only_move() || fault.followed.is_counterexample);
    }

    let mut groups: Vec<Group> = Vec::new();
    for fault in faults {
        let cause = cause_of(fault, all, &slices);
        match groups.iter_mut().find(|group| group.covers(&cause, fault)) {
            Some(group) => group.count += 1,
            None => groups.push(Group { cause, first: fault, count: 1 }),
        }
    }
    drop_consequences(&mut groups, all);
    groups.sort_by_key(|group| (!group.first.followed.is_counterexample, Reverse(group.count)));
    causes.extend(
        groups.into_iter().take(MOST_CAUSES).map(|group| (group.cause, group.first.followed)),
    );
    causes
}

/// The wrong turns that seem to be of one fault.
struct Group<'a, 'b> {
    cause: Cause,
    first: &'b GearMove<'a>,
    count: usize,
}

impl Group<'_, '_> {
    fn covers(&self, cause: &Cause, fault: &GearMove) -> bool {
        let own = &self.cause;
        let is_among_lines = cause.lines.first().is_none_or(|line| own.lines.contains(line));
        match cause.kind {
            Kind::TurnedTwice if own.kind == cause.kind => true,
            Kind::ComparedAfterTurning | Kind::TeethDamaged if own.kind == cause.kind => {
                is_among_lines
            }
            _ => {
                let is_alike =
                    own.kind.id() == cause.kind.id() && self.first.side() == fault.side();
                own.lines.first() == cause.lines.first() || is_alike && is_among_lines
            }
        }
    }
}

/// Once a move has missed its branch, or a turn has gone round the end or come back, any gear
/// of that move may turn any way. So may any gear, if even a lone one does.
fn drop_consequences(groups: &mut Vec<Group>, all: &[GearMove]) {
    let driven_for =
        |kind| Some(groups.iter().find(|own| own.cause.kind == kind)?.first.driven().index);
    let [dead, wraps, twice] =
        [Kind::DeadBranch, Kind::RoundTheEnd, Kind::TurnedTwice].map(driven_for);
    let turns_badly = |kind| {
        groups.iter().any(|own| own.cause.kind == kind && own.cause.step == Some(Step::Turning))
    };
    let is_way_lost = turns_badly(Kind::WrongWay);
    groups.retain(|Group { cause, first, .. }| {
        let mut of_move = all.iter().filter(|other| other.is_of_same_move(first));
        let is_upset =
            of_move.any(|own| own.outcome == Outcome::TurnedTwice || own.goes_round_the_end());
        match cause.kind {
            Kind::DeadBranch | Kind::RoundTheEnd | Kind::TeethDamaged => true,
            Kind::WrongWay if is_way_lost => cause.step == Some(Step::Turning),
            _ if dead == Some(first.driven().index) => false,
            Kind::TurnedTwice => wraps.is_none(),
            Kind::ComparedAfterTurning => true,
            _ => !is_upset || wraps.or(twice).is_none(),
        }
    });
}

fn cause_of(fault: &GearMove, all: &[GearMove], slices: &Slices) -> Cause {
    let cause = match fault.outcome {
        Outcome::Damaged => Kind::TeethDamaged
            .at(slices.of_damage(fault))
            .with("before", &fault.followed.story.before(fault.move_index)[fault.gear])
            .with("after", &fault.made().gears[fault.gear]),
        Outcome::TurnedTwice => Kind::TurnedTwice.at(slices.of_second_turn(fault)),
        _ => late_comparison(fault, all, slices).unwrap_or_else(|| wrong_turn(fault, all, slices)),
    };
    let is_of_one_gear =
        fault.outcome == Outcome::Damaged || fault.side() == 0 && cause.kind != Kind::TurnedTwice;
    let stage = match (fault.followed.story.case, fault.move_index) {
        (1.., _) => Stage::BetweenCases,
        (_, 1..) => Stage::BetweenMoves,
        _ if is_of_one_gear => Stage::Turning,
        _ => Stage::Spreading,
    };
    let (move_index, gear) = (Some(fault.move_index), Some(fault.gear));
    // A driven gear that is right whenever it turns alone is upset by the spread.
    let is_wrong_alone =
        all.iter().filter(|own| own.move_index == 0 && own.side() == 0).any(|own| {
            let pulls_none = all.iter().all(|other| {
                !other.is_of_same_move(own) || other.side() == 0 || other.expected.is_none()
            });
            own.outcome != Outcome::Right && pulls_none
        });
    let is_of_turning =
        stage == Stage::Turning && is_wrong_alone || fault.outcome == Outcome::Damaged;
    let step = if is_of_turning { Step::Turning } else { Step::Spreading };
    Cause {
        move_index,
        gear,
        only_when: only_when(fault, all),
        ..cause.in_stage(stage).in_step(step)
    }
}

fn wrong_turn<'a>(fault: &GearMove, all: &[GearMove<'a>], slices: &Slices) -> Cause {
    let turn = fault.turns().next();
    let alike = || all.iter().filter(|other| other.is_like(fault) && other.side() == fault.side());
    // One such turn could be chance.
    let are_all = |holds: fn(&GearMove<'a>) -> bool, of_gear: bool| {
        let own: Vec<_> = alike().filter(|other| !of_gear || other.gear == fault.gear).collect();
        own.len() > 1 && own.into_iter().all(holds)
    };
    let (right, wrong): (Vec<&GearMove>, Vec<_>) = all
        .iter()
        .filter(|other| other.gear == fault.gear && other.driven().index == fault.driven().index)
        .filter(|other| other.expected.is_some())
        .partition(|other| other.outcome == Outcome::Right);
    let cause = match (fault.expected, turn) {
        (None, _) if are_all(GearMove::is_past_still_gear, false) => {
            Kind::PastStillGear.at(slices.of_wrong_turn(fault))
        }
        (None, _) if are_all(GearMove::goes_round_the_end, true) => {
            Kind::RoundTheEnd.at(slices.of_wrong_turn(fault))
        }
        (None, _) => Kind::ShouldStay.at(slices.of_wrong_turn(fault)),
        (_, Some(_)) => Kind::WrongWay.at(slices.of_wrong_turn(fault)),
        // A gear that is changed and ends as it began is the fault of those changes.
        _ if fault.is_changed() => Kind::NeverTurned.at(slices.of_damage(fault)),
        _ => match slices.of_dead_branch(fault).filter(|_| right.len() < wrong.len()) {
            Some(lines) => Kind::DeadBranch.at(lines),
            None => Kind::NeverTurned.at(slices.of_missing_turn(fault)),
        },
    };
    let cause = Cause { other_line: turn.map(|turn| turn.lines[0]), ..cause };
    cause
        .with("expected", sign(fault.expected))
        .with("actual", sign(turn.map(|turn| turn.direction)))
}

fn late_comparison(fault: &GearMove, all: &[GearMove], slices: &Slices) -> Option<Cause> {
    let distance = |own: &GearMove| own.gear.abs_diff(own.driven().index).min(2);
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
    let cause =
        Cause { other_line: Some(lines[1]), ..Kind::ComparedAfterTurning.at(distinct(lines)) };
    Some(cause.with("inner", fault.inner()? + 1))
}

/// What the single moves that go wrong alike have in common.
fn only_when(fault: &GearMove, all: &[GearMove]) -> (Option<usize>, Option<Direction>) {
    // Moves that crash or damage a gear could have shown a fault that seems to spare them.
    let is_seen = |driven: Move| all.iter().any(|other| other.followed.case().moves == [driven]);
    let is_all_seen =
        probes::each_move().all(is_seen) && all.iter().all(|own| own.outcome != Outcome::Damaged);
    let alike = all.iter().filter(|other| other.is_only_move() && other.is_like(fault));
    let moves: Vec<Move> = alike.map(GearMove::driven).collect();
    // One or two moves are alike by chance.
    if !fault.is_only_move() || !is_all_seen || moves.len() < 3 {
        return (None, None);
    }
    let Move { index, direction } = fault.driven();
    (
        moves.iter().all(|other| other.index == index).then_some(index),
        moves.iter().all(|other| other.direction == direction).then_some(direction),
    )
}

fn skipped_moves<'a>(context: &'a Context) -> Option<Shown<'a>> {
    let followed = context.cited().find(|followed| followed.story.moves_skipped > 0)?;
    let (flow, header) = (context.flow, context.gears.move_loop()?);
    let sets_its_bound = |&line: &usize| {
        flow.line(line).sets.iter().any(|name| flow.line(header).names.contains(name))
    };
    let lines = [header].into_iter().chain((1..header).rfind(sets_its_bound));
    let cause = Kind::MovesSkipped.at(lines).in_stage(Stage::Turning);
    Some((
        cause.with("made", followed.story.moves.len()).with("given", followed.case().moves.len()),
        followed,
    ))
}

/// Where no neighbour should turn, one other gear turns in the driven one's place, again and again.
fn wrong_gear_driven<'a>(all: &[GearMove<'a>], slices: &Slices) -> Option<Shown<'a>> {
    let is_in_its_place = |own: &&GearMove| {
        let (made, driven) = (own.made(), own.driven());
        let [only] = &made.turns[..] else { return false };
        made.changes[driven.index].is_empty()
            && only.gear == own.gear
            && only.direction == driven.direction
    };
    let drives_rightly = all
        .iter()
        .any(|own| own.side() == 0 && own.outcome == Outcome::Right && own.made().turns.len() == 1);
    if drives_rightly || all.iter().filter(is_in_its_place).count() < 2 {
        return None;
    }
    let fault = all.iter().filter(is_in_its_place).find(|own| own.followed.may_be_cited)?;
    let cause = Kind::WrongGearDriven.at(slices.of_wrong_gear(fault)).in_stage(Stage::Turning);
    let cause = Cause { move_index: Some(fault.move_index), gear: Some(fault.gear), ..cause };
    Some((cause.with("driven", fault.driven().index + 1), fault.followed))
}
