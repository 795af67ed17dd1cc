//! The causes in how the gears turn: one for each fault, however many gears and runs show it.

use std::cmp::Reverse;

use super::sightings::{Outcome, Sighting};
use super::suspects::{Suspects, distinct};
use super::{Seen, View};
use crate::check::causes::{Cause, Kind, Pattern, Slip, WrongTurn};
use crate::check::inside::Turn;
use crate::check::judge::{Stage, probes};
use crate::model::Move;

const MOST_CAUSES: usize = 4;

/// `stage` is the one that the scores blame.
pub fn causes<'v>(
    view: &'v View,
    sightings: &[Sighting<'v>],
    stage: Option<Stage>,
) -> Vec<(Cause, &'v Seen<'v>)> {
    let mut causes: Vec<_> = skipped_moves(view).into_iter().collect();
    let suspects = Suspects::new(view, sightings);
    let mut faults: Vec<&Sighting> =
        sightings.iter().filter(|sighting| view.may_cite(sighting.seen)).collect();
    faults.retain(|fault| !matches!(fault.outcome, Outcome::Right | Outcome::Follows(_)));
    if let Some(wrong_gear) = wrong_gear_driven(&faults, sightings, &suspects) {
        causes.push(wrong_gear);
        return causes;
    }
    // Damaged teeth may by chance be another rotation, which no turns were seen to lead to.
    if faults.iter().any(|fault| fault.outcome == Outcome::Damaged) {
        faults.retain(|fault| fault.outcome != Outcome::TurnedTwice || fault.turns().count() > 1);
    }
    // A later move tells nothing new while single ones go wrong, unless it is the counterexample's.
    if faults.iter().any(|fault| fault.move_index == 0) {
        faults.retain(|fault| fault.seen.case().moves.len() == 1 || fault.seen.is_counterexample);
    }

    let mut found: Vec<Found> = Vec::new();
    for fault in faults {
        let cause = cause_of(fault, sightings, &suspects, stage);
        let same_way = same_way(fault, &cause, &suspects);
        for cause in [cause].into_iter().chain(same_way) {
            match found.iter_mut().find(|found| found.covers(&cause, fault)) {
                Some(found) => found.count += 1,
                None => found.push(Found { cause, fault, count: 1 }),
            }
        }
    }
    drop_consequences(&mut found, sightings);
    found.sort_by_key(|found| (!found.fault.seen.is_counterexample, Reverse(found.count)));
    causes.extend(found.into_iter().take(MOST_CAUSES).map(|found| (found.cause, found.fault.seen)));
    causes
}

/// A cause, the first sighting of it, and how many there have been.
struct Found<'s, 'v> {
    cause: Cause,
    fault: &'s Sighting<'v>,
    count: usize,
}

impl Found<'_, '_> {
    fn covers(&self, cause: &Cause, fault: &Sighting) -> bool {
        let (own, is_same_side) = (&self.cause, self.fault.side() == fault.side());
        let is_among_lines = cause.lines.first().is_none_or(|line| own.lines.contains(line));
        match (&own.kind, &cause.kind) {
            (Kind::TurnedTwice, Kind::TurnedTwice) => true,
            (Kind::ComparedAfterTurning { .. }, Kind::ComparedAfterTurning { .. })
            | (Kind::TeethDamaged { .. }, Kind::TeethDamaged { .. }) => is_among_lines,
            _ => {
                own.lines.first() == cause.lines.first()
                    || own.kind.id() == cause.kind.id() && is_same_side && is_among_lines
            }
        }
    }
}

/// Once a move has missed its branch, or a turn has gone round the end or come back, any gear
/// of that move may turn any way.
fn drop_consequences(found: &mut Vec<Found>, sightings: &[Sighting]) {
    let is_dead = |found: &Found| matches!(found.cause.kind, Kind::WrongTurn(_, Slip::DeadBranch));
    if let Some(driven) =
        found.iter().find(|found| is_dead(found)).map(|found| found.fault.driven().index)
    {
        found.retain(|found| {
            is_dead(found)
                || found.fault.driven().index != driven
                || found.fault.outcome == Outcome::Damaged
        });
    }

    let wraps_round =
        |found: &Found| matches!(found.cause.kind, Kind::WrongTurn(_, Slip::RoundTheEnd));
    let turns_twice = |found: &Found| found.cause.kind == Kind::TurnedTwice;
    if found.iter().any(wraps_round) {
        found.retain(|found| !turns_twice(found));
    } else if !found.iter().any(turns_twice) {
        return;
    }
    let is_upset = |fault: &Sighting| {
        let mut of_move = sightings.iter().filter(|other| other.is_of_same_move(fault));
        of_move.any(|other| other.outcome == Outcome::TurnedTwice || goes_round_the_end(other))
    };
    found.retain(|found| {
        wraps_round(found)
            || !matches!(found.cause.kind, Kind::WrongTurn(..))
            || !is_upset(found.fault)
    });
}

/// A gear that should not turn at all may also be given the wrong direction.
fn same_way(fault: &Sighting, cause: &Cause, suspects: &Suspects) -> Option<Cause> {
    let (own, inner) = (fault.turns().next()?, fault.inner_turn()?);
    let Kind::WrongTurn(turn @ WrongTurn { expected: None, .. }, Slip::Turned(_)) = cause.kind
    else {
        return None;
    };
    let (kind, lines) = (Kind::WrongTurn(turn, Slip::SameWay), suspects.of_same_way(fault, own));
    let is_so = own.direction == inner.direction
        && fault.move_index == 0
        && fault.inner() == Some(fault.driven().index);
    is_so.then(|| Cause {
        kind,
        lines,
        observed: Vec::new(),
        pattern: Pattern::default(),
        ..cause.clone()
    })
}

/// Whether an end gear turns as it would if it touched the gear at the other end.
fn goes_round_the_end(fault: &Sighting) -> bool {
    let Some(before) = fault.seen.story.gears_before(fault.move_index) else { return false };
    let last = before.len() - 1;
    let other_end = if fault.gear == 0 { last } else { 0 };
    let (turns, is_end) = (&fault.made().turns, [0, last].contains(&fault.gear));
    let is_pulled_by = |own: &Turn| {
        turns.iter().any(|turn| turn.gear == other_end && turn.direction != own.direction)
    };
    is_end
        && fault.expected.is_none()
        && before[last].grips(before[0])
        && fault.turns().any(is_pulled_by)
}

fn slip_of(fault: &Sighting, sightings: &[Sighting]) -> Slip {
    let Some(turn) = fault.turns().next() else { return Slip::Unknown };
    let is_past_still_gear = |other: &Sighting| {
        let (Some(inner), Some(before)) =
            (other.inner(), other.seen.story.gears_before(other.move_index))
        else {
            return false;
        };
        other.made().changes[inner].is_empty()
            && before[inner.min(other.gear)].grips(before[inner.max(other.gear)])
    };
    let is_at_end = |other: &&Sighting| other.gear == fault.gear;
    let alike: Vec<&Sighting> = sightings
        .iter()
        .filter(|other| other.is_like(fault) && other.side() == fault.side())
        .collect();
    let of_gear: Vec<&Sighting> = alike.iter().copied().filter(is_at_end).collect();
    if of_gear.len() > 1
        && of_gear.iter().all(|other| goes_round_the_end(other))
        && !of_gear.iter().all(|other| is_past_still_gear(other))
    {
        Slip::RoundTheEnd
    } else if fault.expected.is_none()
        && alike.len() > 1
        && alike.iter().all(|other| is_past_still_gear(other))
    {
        Slip::PastStillGear
    } else {
        Slip::Turned(turn.lines[0])
    }
}

fn cause_of(
    fault: &Sighting,
    sightings: &[Sighting],
    suspects: &Suspects,
    blamed: Option<Stage>,
) -> Cause {
    let story = &fault.seen.story;
    let (kind, lines) = match (fault.outcome, fault.wrong_turn()) {
        (Outcome::Damaged, _) => {
            let before = story.before(fault.move_index)[fault.gear].clone();
            (
                Kind::TeethDamaged { before, after: fault.made().gears[fault.gear].clone() },
                suspects.of_damage(fault),
            )
        }
        (_, None) => (Kind::TurnedTwice, suspects.of_second_turn(fault)),
        (_, Some(turn)) => {
            if let Some((inner, lines)) = suspects.of_late_comparison(fault) {
                (Kind::ComparedAfterTurning { inner, compared_on: lines[1] }, distinct(lines))
            } else if let Some(lines) = suspects.of_dead_branch(fault) {
                (Kind::WrongTurn(turn, Slip::DeadBranch), lines)
            } else {
                let slip = slip_of(fault, sightings);
                (Kind::WrongTurn(turn, slip), suspects.of_wrong_turn(fault, slip))
            }
        }
    };
    let stage = stage_of(fault, sightings, blamed);
    let is_single = |other: &&Sighting| other.seen.case().moves.len() == 1;
    let alike: Vec<Move> = sightings
        .iter()
        .filter(is_single)
        .filter(|other| other.is_like(fault))
        .map(Sighting::driven)
        .collect();
    let observed = sightings
        .iter()
        .filter(|other| other.is_of_same_move(fault))
        .filter_map(Sighting::wrong_turn);
    Cause {
        stage: Some(stage),
        move_index: Some(fault.move_index),
        gear: Some(fault.gear),
        observed: if story.moves.len() == 1 { observed.collect() } else { Vec::new() },
        pattern: if is_single(&fault) && is_every_move_seen(sightings) {
            Pattern::of(&alike)
        } else {
            Pattern::default()
        },
        ..kind.at(lines)
    }
}

/// Moves that crash or damage a gear could have shown a fault that seems to spare them.
fn is_every_move_seen(sightings: &[Sighting]) -> bool {
    let is_seen = |driven: Move| sightings.iter().any(|other| other.seen.case().moves == [driven]);
    probes::each_move().all(is_seen)
        && sightings.iter().all(|other| other.outcome != Outcome::Damaged)
}

fn skipped_moves<'v>(view: &'v View) -> Option<(Cause, &'v Seen<'v>)> {
    let seen = view.cited().find(|seen| seen.story.moves_skipped > 0)?;
    let kind = Kind::MovesSkipped { made: seen.story.moves.len(), given: seen.case().moves.len() };
    let header = view.inside.move_loop()?;
    let counters = view.flow.numbers().take_while(|&line| line < header).filter(|&line| {
        view.flow.line(line).sets.iter().any(|name| view.flow.line(header).names.contains(name))
    });
    Some((
        Cause {
            stage: Some(Stage::Turning),
            ..kind.at([header].into_iter().chain(counters.last()))
        },
        seen,
    ))
}

/// Where no neighbour should turn, one other gear turns in the driven one's place, again and again.
/// `blamed` is the stage that the scores blame.
fn stage_of(fault: &Sighting, sightings: &[Sighting], blamed: Option<Stage>) -> Stage {
    let is_of_one_gear = fault.outcome != Outcome::TurnedTwice
        && (fault.side() == 0 || fault.outcome == Outcome::Damaged);
    // A spread can also spoil the driven gear, but only in a move that pulls another.
    let pulls_another = |one: &Sighting| {
        let mut of_move = sightings.iter().filter(|other| other.is_of_same_move(one));
        of_move.any(|other| other.side() != 0 && other.expected.is_some())
    };
    let mut alike = sightings.iter().filter(|other| other.is_like(fault));
    match blamed {
        Some(stage @ (Stage::Turning | Stage::Spreading | Stage::BetweenCases))
            if fault.move_index > 0 || fault.seen.story.case > 0 =>
        {
            stage
        }
        _ if fault.move_index > 0 => Stage::BetweenMoves,
        Some(Stage::Spreading) if alike.all(pulls_another) => Stage::Spreading,
        _ if is_of_one_gear => Stage::Turning,
        _ => Stage::Spreading,
    }
}

fn wrong_gear_driven<'v>(
    faults: &[&Sighting<'v>],
    sightings: &[Sighting<'v>],
    suspects: &Suspects,
) -> Option<(Cause, &'v Seen<'v>)> {
    let is_in_its_place = |fault: &Sighting| {
        let (turns, driven) = (&fault.made().turns, fault.driven());
        let [only] = &turns[..] else { return false };
        let is_driven_untouched = fault.made().changes[driven.index].is_empty();
        is_driven_untouched && only.gear == fault.gear && only.direction == driven.direction
    };
    let drives_rightly = sightings.iter().any(|other| {
        other.side() == 0 && other.outcome == Outcome::Right && other.made().turns.len() == 1
    });
    if drives_rightly || sightings.iter().filter(|other| is_in_its_place(other)).count() < 2 {
        return None;
    }
    let fault = sightings.iter().find(|other| {
        is_in_its_place(other) && faults.iter().any(|fault| fault.is_of_same_move(other))
    })?;
    let kind = Kind::WrongGearDriven { driven: fault.driven().index };
    let cause = Cause {
        stage: Some(Stage::Turning),
        move_index: Some(fault.move_index),
        gear: Some(fault.gear),
        ..kind.at(suspects.of_wrong_gear(fault))
    };
    Some((cause, fault.seen))
}
