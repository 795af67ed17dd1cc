//! Teeth that are wrong before any gear has turned.

use super::{Seen, View};
use crate::check::causes::outputs::Diagnosis;
use crate::check::causes::{Cause, Kind};
use crate::check::inside::{Watched, lump, turned_line_end};
use crate::check::judge::{Stage, Verdict};

/// The first gear of a run that was not read as it was given.
fn misread_gear(view: &View, seen: &Seen) -> Option<usize> {
    let story = &seen.story;
    let is_misread = |&gear: &usize| {
        // A line end that was kept does no harm until it is turned in among the teeth.
        let turns_line_end_in = view.inside.keeps_line_end(&seen.run.recording, story, gear)
            && story.moves.first().is_some_and(|made| made.gears[gear].contains('?'));
        story.start[gear] != seen.case().gears[gear].to_string() || turns_line_end_in
    };
    (0..story.start.len()).find(is_misread)
}

pub fn is_sound(view: &View, seen: &Seen) -> bool {
    misread_gear(view, seen).is_none()
}

/// `stage` is the one that the scores blame.
pub fn misread<'v>(view: &'v View, stage: Option<Stage>) -> Option<(Cause, &'v Seen<'v>)> {
    let (seen, gear) = view.cited().find_map(|seen| Some((seen, misread_gear(view, seen)?)))?;
    let (line, value) = view.inside.as_read(&seen.run.recording, &seen.story, gear)?;
    let kind = Kind::TeethMisread { value, given: seen.case().gears[gear] };
    let stage = match stage {
        _ if seen.story.case > 0 => Stage::BetweenCases,
        Some(stage) if stage <= Stage::Turning => stage,
        _ => Stage::Scoring,
    };
    Some((Cause { stage: Some(stage), gear: Some(gear), ..kind.at([line]) }, seen))
}

/// Where no variable is found to hold the gears, one may hold a ninth tooth, or a line as one tooth.
pub fn of_unfound_gears(run: &Watched, diagnosis: &Diagnosis) -> Option<Cause> {
    let gears = &run.trial.input.cases()[0].gears;
    let ninth_tooth = |gear: usize| Some((gear, turned_line_end(&run.recording, gears[gear])?));
    let (gear, (line, value)) = match (0..gears.len()).find_map(ninth_tooth) {
        Some(found) => found,
        None if diagnosis.stage? > Stage::Scoring => return None,
        None => {
            let is_fatal = diagnosis.logic == Some(Verdict::RuntimeError);
            (0, lump(&run.recording, gears[0], is_fatal)?)
        }
    };
    let cause = Kind::TeethMisread { value, given: gears[gear] }.at([line]);
    Some(Cause {
        stage: diagnosis.stage,
        gear: Some(gear),
        input: Some(run.trial.input.clone()),
        ..cause
    })
}
