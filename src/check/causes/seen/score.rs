//! An answer that is not the score of the program's own gears.

use super::suspects::distinct;
use super::{Seen, View};
use crate::check::causes::unwrap::print_statements;
use crate::check::causes::{Cause, Kind};
use crate::check::judge::Stage;

/// How many variables back from the print the score is followed.
const FURTHEST: usize = 4;

/// The score that a run printed, and that of its own gears, if it ended with whole ones.
pub fn scores(seen: &Seen) -> Option<(i64, u64)> {
    let printed = *seen.run.scores.as_ref()?.get(seen.story.case)?;
    let gears = seen.story.gears_before(seen.story.moves.len())?;
    let is_whole_story =
        seen.story.moves.len() + seen.story.moves_skipped == seen.case().moves.len();
    is_whole_story.then(|| (printed, seen.run.trial.input.problem().score(&gears)))
}

fn is_wrong(seen: &Seen) -> Option<bool> {
    scores(seen).map(|(printed, own)| u64::try_from(printed) != Ok(own))
}

pub fn wrong_score<'v>(view: &'v View) -> Option<(Cause, &'v Seen<'v>)> {
    let seen = view.cited().find(|seen| is_wrong(seen) == Some(true))?;
    let (printed, own) = scores(seen)?;
    let mut lines = lines_that_add_up(view, seen);
    let mut weighed: Vec<(f32, usize)> =
        lines.drain(..).map(|line| (suspicion(view, line), line)).collect();
    weighed.sort_by(|a, b| b.0.total_cmp(&a.0));

    for (_, number) in weighed {
        let test = view.flow.line(number).guards.first().copied();
        let is_ever_run = view.all.iter().any(|seen| has_run(seen, number));
        lines.extend(
            if is_ever_run { [Some(number), test] } else { [test, Some(number)] }
                .into_iter()
                .flatten(),
        );
    }
    let is_late = seen.story.case > 0;
    let stage = if is_late { Stage::BetweenCases } else { Stage::Scoring };
    let is_single_right =
        |other: &Seen| other.case().moves.len() > 1 || is_wrong(other) != Some(true);
    let in_move_loop = lines.first().is_some_and(|&line| {
        view.inside.move_loop().is_some_and(|header| view.flow.line(line).guards.contains(&header))
    });
    let kind = if in_move_loop && view.all.iter().all(is_single_right) {
        Kind::ScoredEveryMove { printed, own }
    } else {
        Kind::ScoreWrong { printed, own }
    };
    Some((Cause { stage: Some(stage), ..kind.at(distinct(lines)) }, seen))
}

/// The last print, the lines that set what it names, those that set what they name, and so on.
fn lines_that_add_up(view: &View, seen: &Seen) -> Vec<usize> {
    let prints: Vec<usize> =
        print_statements(view.bench).iter().map(|print| print.line()).collect();
    let last_print = seen
        .run
        .recording
        .steps
        .iter()
        .rev()
        .map(|step| step.line)
        .find(|line| prints.contains(line));
    let gears = view.inside.names();
    let mut lines: Vec<usize> = last_print.into_iter().collect();
    for _ in 0..FURTHEST {
        let names = lines.iter().flat_map(|&line| &view.flow.line(line).names);
        // Counters are set all over a program.
        let names: Vec<&String> = names
            .filter(|name| {
                !gears.contains(&name.as_str()) && !["i", "j", "k"].contains(&name.as_str())
            })
            .collect();
        let sets_one =
            |line: &usize| view.flow.line(*line).sets.iter().any(|name| names.contains(&name));
        let more: Vec<usize> = view
            .flow
            .numbers()
            .rev()
            .filter(|line| sets_one(line) && !lines.contains(line))
            .collect();
        lines.extend(more);
    }
    // And whatever compares something after the last move.
    let after_moves = seen.story.moves.last().map_or(usize::MAX, |made| made.steps.end);
    for step in seen.run.recording.steps.iter().skip(after_moves) {
        if !lines.contains(&step.line) && view.flow.line(step.line).compares {
            lines.push(step.line);
        }
    }
    lines
}

/// Highest for a line that adds to the score, and that runs just when the score is wrong. One that
/// is seen to do its part rightly, or the test of such a line, can do that only by chance.
fn suspicion(view: &View, number: usize) -> f32 {
    let (line, gears) = (view.flow.line(number), view.inside.names());
    let under_teeth =
        line.guards.first().is_some_and(|&test| view.flow.line(test).mentions(&gears));
    let is_of_teeth = f32::from(line.mentions(&gears) || under_teeth);
    let is_its_own =
        |&own: &usize| own == number || view.flow.line(own).guards.first() == Some(&number);
    if view.flow.numbers().filter(is_its_own).any(|own| adds_a_worth_rightly(view, own)) {
        return is_of_teeth;
    }
    let (mut agrees, mut all) = (0.0, 0.0);
    for seen in &view.all {
        if let Some(is_wrong) = is_wrong(seen) {
            agrees += f32::from(is_wrong == has_run(seen, number));
            all += 1.0;
        }
    }
    is_of_teeth + 0.5 * f32::max(agrees / all, 1.0 - agrees / all)
}

/// Whether the line adds a gear's worth, and runs just when that gear scores.
fn adds_a_worth_rightly(view: &View, number: usize) -> bool {
    let text = view.bench.source.line(number).unwrap_or_default().trim_end_matches([';', ' ']);
    let added = text.rsplit_once('+').map(|(_, term)| term.trim_start_matches(['=', ' ']));
    let Some(Ok(worth @ (1 | 2 | 4 | 8))) = added.map(str::parse::<u64>) else { return false };
    let runs_when_due = |seen: &Seen| {
        scores(seen).is_none_or(|(_, own)| has_run(seen, number) == (own & worth > 0))
    };
    view.all.iter().all(runs_when_due)
}

fn has_run(seen: &Seen, line: usize) -> bool {
    seen.run.recording.steps.iter().any(|step| step.line == line)
}
