//! Teeth that are wrong before any gear has turned.

use super::{Context, Followed, Shown};
use crate::check::diagnose::{Cause, Judgement, Kind};
use crate::check::judge::{Stage, Verdict};
use crate::check::record::{RecordedRun, line_as_one_item, turned_line_end};

/// The first gear of a run that was not read as it was given.
fn misread_gear(context: &Context, followed: &Followed) -> Option<usize> {
    let story = &followed.story;
    let is_misread = |&gear: &usize| {
        // A line end that was kept does no harm until it is turned in among the teeth.
        let turns_line_end_in = context.gears.keeps_line_end(&followed.run.recording, story, gear)
            && story.moves.first().is_some_and(|made| made.gears[gear].contains('?'));
        story.start[gear] != followed.case().gears[gear].to_string() || turns_line_end_in
    };
    (0..story.start.len()).find(is_misread)
}

pub fn is_sound(context: &Context, followed: &Followed) -> bool {
    misread_gear(context, followed).is_none()
}

/// `stage` is the one that the scores blame.
pub fn misread<'a>(context: &'a Context, stage: Option<Stage>) -> Option<Shown<'a>> {
    let (followed, gear) =
        context.cited().find_map(|followed| Some((followed, misread_gear(context, followed)?)))?;
    let (line, value) = context.gears.as_read(&followed.run.recording, &followed.story, gear)?;
    let cause = Kind::TeethMisread
        .at([line])
        .with("value", value)
        .with("given", followed.case().gears[gear]);
    let stage = match stage {
        _ if followed.story.case > 0 => Stage::BetweenCases,
        Some(stage) if stage <= Stage::Turning => stage,
        _ => Stage::Scoring,
    };
    Some((Cause { gear: Some(gear), ..cause.in_stage(stage) }, followed))
}

/// Where no variable is found to hold the gears, one may hold a ninth tooth, or a line as one tooth.
pub fn of_unfound_gears(run: &RecordedRun, judgement: &Judgement) -> Option<Cause> {
    let logic = judgement.logic.filter(|&logic| logic != Verdict::Accepted)?;
    let gears = &run.trial.input.cases()[0].gears;
    let ninth_tooth = |gear: usize| Some((gear, turned_line_end(&run.recording, gears[gear])?));
    let (gear, (line, value)) = match (0..gears.len()).find_map(ninth_tooth) {
        Some(found) => found,
        None if judgement.stage? > Stage::Scoring => return None,
        None => {
            let is_fatal = logic == Verdict::RuntimeError;
            (0, line_as_one_item(&run.recording, gears[0], is_fatal)?)
        }
    };
    let is_number = !value.contains('\'') && value.contains(&gears[gear].to_string());
    let kind = if is_number { Kind::TeethAsNumber } else { Kind::TeethMisread };
    let cause = kind.at([line]).with("value", value).with("given", gears[gear]);
    Some(Cause {
        stage: judgement.stage,
        gear: Some(gear),
        is_recorded: true,
        ..cause.on(&run.trial.input)
    })
}
