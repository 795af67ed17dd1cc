//! Whether a program makes the moves that it is given. If not, its turns say little of its steps.

use super::gear_moves::{GearMove, Outcome};
use super::lines::{Slices, distinct};
use super::{Context, Shown};
use crate::check::diagnose::{Cause, Kind};
use crate::check::judge::Stage;

/// Whether a wrong turn could come of its move being misread, lost, or made out of its order.
pub fn may_be_misread(context: &Context, fault: &GearMove, all: &[GearMove]) -> bool {
    let first_faults = || all.iter().filter(|gear| gear.is_first_move() && !gear.is_right());
    // Nothing is left from an earlier move yet, so only the later moves can upset the first.
    let is_out_of_order =
        first_faults().next().is_some() && first_faults().all(|gear| !gear.is_only_move());
    let skips_some = context.runs.iter().any(|followed| followed.story.moves_skipped > 0);
    context.direction.is_none()
        || misses_two_digits(fault)
        || !fault.is_only_move() && (skips_some || is_out_of_order)
}

fn misses_two_digits(fault: &GearMove) -> bool {
    let (driven, changes) = (fault.driven().index, &fault.made().changes);
    driven + 1 >= 10 && changes[driven].is_empty() && !changes[0].is_empty()
}

/// Where no variable gets the direction, and whatever turns first in a move always turns one way.
pub fn direction_unread(context: &Context, all: &[GearMove]) -> Option<Cause> {
    let Context { recorder, gears, source, runs, .. } = context;
    let mut ways = all.iter().filter_map(|gear| Some(gear.made().turns.first()?.direction));
    let is_one_way = ways.next().is_none_or(|first| ways.all(|way| way == first));
    if context.direction.is_some()
        || !is_one_way
        || all.iter().any(|gear| gear.outcome == Outcome::Damaged)
    {
        return None;
    }
    let busy = runs.iter().max_by_key(|followed| followed.story.moves.len())?;
    let (stored, _) = gears.as_read(&busy.run.recording, &busy.story, 0)?;
    let mut calls = recorder.syntax.root().tokens();
    calls.retain(|token| source.language.io.reads.contains(&token.text()));
    let lines = busy.run.recording.steps.iter().map(|step| step.line);
    let mut reads: Vec<usize> = lines.skip_while(|&line| line != stored).collect();
    reads.retain(|&line| line != stored && calls.iter().any(|call| call.line() == line));
    (!reads.is_empty()).then(|| Kind::DirectionUnread.at(distinct(reads.into_iter().rev())))
}

/// A loop that no run enters, in a program that takes no more steps for many moves than for one.
pub fn idle_loop(Context { flow, gears, .. }: &Context) -> Option<Cause> {
    let [one, .., many] = &gears.runs[..] else { return None };
    let steps = &many.recording.steps;
    let has_run = |line| steps.iter().any(|step| step.line == line);
    let mut loops =
        flow.bodies.iter().filter(|body| body.is_loop && body.lines.clone().count() > 2);
    let idle = loops
        .find(|body| body.lines.clone().filter(|&line| has_run(line)).eq([*body.lines.start()]))?;
    let is_no_longer = steps.len() < one.recording.steps.len() + many.trial.input.move_count();
    is_no_longer.then(|| Kind::LoopNeverRuns.at([*idle.lines.start()]))
}

pub fn skipped<'a>(context: &'a Context) -> Option<Shown<'a>> {
    let followed = context.cited().find(|followed| followed.story.moves_skipped > 0)?;
    let (flow, header) = (context.flow, context.gears.move_loop()?);
    let sets_its_bound = |&line: &usize| {
        flow.line(line).sets.iter().any(|name| flow.line(header).names.contains(name))
    };
    let lines = [header].into_iter().chain((1..header).rfind(sets_its_bound));
    let cause = Kind::MovesSkipped.at(lines).in_stage(Stage::Turning);
    let (made, given) = (followed.story.moves.len(), followed.case().moves.len());
    Some((cause.with("made", made).with("given", given), followed))
}

/// Where no neighbour should turn, one other gear turns in the driven one's place: again and again,
/// or for a gear's number of two digits.
pub fn wrong_gear_driven<'a>(all: &[GearMove<'a>], slices: &Slices) -> Option<Shown<'a>> {
    // A gear that is only pulled from afar stays still for some teeth.
    let turns_for_any_teeth = |gear: &GearMove| {
        let alike =
            all.iter().filter(|other| other.gear == gear.gear && other.driven() == gear.driven());
        alike
            .filter(|other| other.is_only_move() && !other.followed.is_counterexample)
            .all(GearMove::is_changed)
    };
    let is_in_its_place = |other: &&GearMove| {
        let (made, driven) = (other.made(), other.driven());
        let [only] = &made.turns[..] else { return false };
        made.changes[driven.index].is_empty()
            && only.gear == other.gear
            && (only.direction == driven.direction || other.expected.is_none())
            && turns_for_any_teeth(other)
    };
    let drives_rightly =
        all.iter().any(|gear| gear.is_driven() && gear.is_right() && gear.made().turns.len() == 1);
    let is_always = !drives_rightly && all.iter().filter(is_in_its_place).count() >= 2;
    let mut faults = all.iter().filter(is_in_its_place).filter(|gear| gear.followed.may_be_cited);
    let fault = faults.find(|gear| is_always || drives_rightly && misses_two_digits(gear))?;
    let cause = Kind::WrongGearDriven.at(slices.of_wrong_gear(fault)).in_stage(Stage::Turning);
    let cause = Cause { move_index: Some(fault.move_index), gear: Some(fault.gear), ..cause };
    let cause = cause.with_hint((!is_always).then_some("digits"));
    Some((cause.with("driven", fault.driven().index + 1), fault.followed))
}
