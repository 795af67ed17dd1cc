//! An answer that is not the score of the program's own gears.

use std::cmp::Reverse;

use super::lines::distinct;
use super::turns::ninth_bit;
use super::{Context, Followed, Shown};
use crate::check::diagnose::unwrap::print_statements;
use crate::check::diagnose::{Cause, Kind, ochiai};
use crate::check::judge::Stage;
use crate::check::syntax::is_gap;

/// How many variables back from the print the score is followed.
const FURTHEST: usize = 4;

/// The score that a run printed, and that of its own gears, if it ended with whole ones.
pub fn scores(followed: &Followed) -> Option<(i64, u64)> {
    let Followed { run, story, .. } = followed;
    let printed = *run.scores.as_ref()?.get(story.case)?;
    let gears = story.gears_before(story.moves.len())?;
    let is_whole_story = story.moves.len() + story.moves_skipped == followed.case().moves.len();
    is_whole_story.then(|| (printed, run.trial.input.problem().score(&gears)))
}

/// Neither holds of a run that has no [`scores`].
impl Followed<'_> {
    pub fn scores_rightly(&self) -> bool {
        scores(self).is_some_and(|(printed, worth)| u64::try_from(printed) == Ok(worth))
    }

    pub fn scores_wrongly(&self) -> bool {
        scores(self).is_some() && !self.scores_rightly()
    }
}

pub fn wrong_score<'a>(context: &'a Context) -> Option<Shown<'a>> {
    let Context { flow, gears, runs, .. } = context;
    let is_sure = |followed: &Followed| {
        !gears.has_pointer() || followed.story.case > 0 || is_worth_alike_either_way(followed)
    };
    let followed =
        context.cited().find(|followed| followed.scores_wrongly() && is_sure(followed))?;
    let (printed, worth) = scores(followed)?;
    let wrong = || runs.iter().filter(|followed| followed.scores_wrongly());
    let is_right_after_one = wrong().all(|followed| followed.case().moves.len() > 1);
    if !is_right_after_one && wrong().all(|followed| gears.overflow(followed.run).is_some()) {
        return Some((
            ninth_bit(context, followed, usize::MAX)?.in_stage(Stage::Turning),
            followed,
        ));
    }

    let mut suspects = lines_that_add_up(context, followed);
    suspects.sort_by_cached_key(|&number| {
        let (line, names) = (flow.line(number), gears.names());
        let is_of_teeth = line.mentions(&names)
            || line.guards.first().is_some_and(|&test| flow.line(test).mentions(&names));
        let has_run_it = |followed| has_run(followed, number);
        let right = runs.iter().filter(|followed| followed.scores_rightly());
        let suspicion = ochiai(wrong().map(has_run_it), right.map(has_run_it));
        Reverse((is_of_teeth, !does_its_part(context, number), suspicion))
    });
    let lines = suspects.into_iter().flat_map(|number| {
        let test = flow.line(number).guards.first().copied();
        let is_ever_run = runs.iter().any(|followed| has_run(followed, number));
        if is_ever_run { [Some(number), test] } else { [test, Some(number)] }
    });
    let lines = distinct(lines.flatten());

    let is_in_move_loop = lines
        .first()
        .zip(gears.move_loop())
        .is_some_and(|(&line, header)| flow.line(line).guards.contains(&header));
    let cause = match unconverted_teeth(context, followed, &lines) {
        _ if adds_last_case(runs) => Kind::ScoreFromLastCase.at(lines.first().copied()),
        _ if is_in_move_loop && is_right_after_one => Kind::ScoredEveryMove.at(lines),
        Some((line, value)) => Cause {
            other_line: Some(line),
            ..Kind::ScoreOfCharacters.at(lines).with("value", value)
        },
        None => Kind::ScoreWrong.at(lines),
    };
    let stage = if followed.story.case > 0 { Stage::BetweenCases } else { Stage::Scoring };
    Some((cause.in_stage(stage).with("printed", printed).with("own", worth), followed))
}

/// Only the answers tell which way an index counts, and these are those of the gears as they were given.
pub fn ignores_pointer(Context { gears, runs, .. }: &Context) -> bool {
    let is_as_given = |followed: &Followed| {
        let given = followed.run.trial.input.problem().score(&followed.case().gears);
        scores(followed).is_none_or(|(printed, _)| u64::try_from(printed) == Ok(given))
    };
    gears.has_pointer() && runs.iter().all(is_as_given)
}

/// Whether each wrong score is that of its own gears, plus the one that was printed before it.
fn adds_last_case(runs: &[Followed]) -> bool {
    let is_sum = |followed: &Followed| {
        let (printed, worth) = scores(followed)?;
        let last = followed.run.scores.as_ref()?[followed.story.case.checked_sub(1)?];
        Some(printed.checked_sub(last)? == worth.cast_signed())
    };
    runs.iter()
        .filter(|followed| followed.scores_wrongly())
        .all(|followed| is_sum(followed) == Some(true))
}

/// Only the answers tell which way an index counts, and here they are wrong.
fn is_worth_alike_either_way(Followed { run, story, .. }: &Followed) -> bool {
    let ([made], Some(mut gears)) = (&story.moves[..], story.gears_before(story.moves.len()))
    else {
        return false;
    };
    let problem = run.trial.input.problem();
    let worth = problem.score(&gears);
    for turn in &made.turns {
        let back = turn.direction.reversed();
        gears[turn.gear] = gears[turn.gear].turned(back).turned(back);
    }
    problem.score(&gears) == worth
}

/// How the first gear was stored, if that is as characters, which none of these lines allows for.
fn unconverted_teeth(
    context: &Context,
    followed: &Followed,
    lines: &[usize],
) -> Option<(usize, String)> {
    let (line, value) = context.gears.as_read(&followed.run.recording, &followed.story, 0)?;
    let are_characters = ["'", "[48, ", "[49, "].iter().any(|sign| value.contains(sign));
    let signs = ["'0'", "'1'", "\"0\"", "\"1\"", "48", "49", "int(", "Int(", "Number"];
    let mut texts = lines.iter().filter_map(|&line| context.source.line(line));
    // A language with a stricter test than `==` converts them by itself, except under that test.
    let equals = context.source.language.repair.as_ref()?.0.equals;
    let is_allowed_for = equals != "==" && !texts.clone().any(|text| text.contains(equals))
        || texts.any(|text| signs.iter().any(|sign| text.contains(sign)));
    // No tooth then equals 1, or each is worth 48.
    let mut printed = context.runs.iter().filter_map(scores).map(|(printed, _)| printed);
    let fits = printed.all(|printed| printed == 0 || printed >= 48);
    (are_characters && fits && !is_allowed_for).then_some((line, value))
}

/// The last print, the lines that set what it names, those that set what they name, and so on.
fn lines_that_add_up(context: &Context, followed: &Followed) -> Vec<usize> {
    let Context { flow, gears, source, recorder, .. } = context;
    let steps = &followed.run.recording.steps;
    let prints = print_statements(&recorder.syntax, source.language);
    let is_print = |line: &usize| prints.iter().any(|print| print.line() == *line);
    let mut lines = Vec::from_iter(steps.iter().map(|step| step.line).rfind(is_print));
    // The tree has no names inside a text such as `f"#{case} {score}"`.
    let printed = lines.first().and_then(|&print| source.line(print)).unwrap_or_default();
    let formatted = printed.split('{').skip(1).filter_map(|field| field.split(is_gap).next());
    let gears = gears.names();
    for _ in 0..FURTHEST {
        let names = lines.iter().flat_map(|&line| &flow.line(line).names).map(String::as_str);
        let names: Vec<&str> =
            names.chain(formatted.clone()).filter(|name| !gears.contains(name)).collect();
        // Loops all over a program set counters of the same name.
        let sets_one = |number: &usize| {
            let line = flow.line(*number);
            line.sets.iter().skip(line.is_loop.into()).any(|name| names.contains(&name.as_str()))
        };
        let more: Vec<usize> =
            flow.numbers().rev().filter(|line| sets_one(line) && !lines.contains(line)).collect();
        lines.extend(more);
    }
    // And whatever compares something after the last move.
    let after_moves = followed.story.moves.last().map_or(usize::MAX, |made| made.steps.end);
    for step in steps.iter().skip(after_moves) {
        if !lines.contains(&step.line) && flow.line(step.line).compares {
            lines.push(step.line);
        }
    }
    lines
}

/// Whether the line, or one that it guards, adds a gear's worth, and runs just when that gear scores.
fn does_its_part(Context { flow, source, runs, .. }: &Context, suspect: usize) -> bool {
    let mut lines = flow
        .numbers()
        .filter(|&line| line == suspect || flow.line(line).guards.first() == Some(&suspect));
    lines.any(|number| {
        let text = source.line(number).unwrap_or_default().trim_end_matches([';', ' ']);
        let added = text.rsplit_once('+').map(|(_, term)| term.trim_start_matches(['=', ' ']));
        let Some(Ok(worth @ (1 | 2 | 4 | 8))) = added.map(str::parse::<u64>) else { return false };
        runs.iter().all(|run| {
            scores(run).is_none_or(|(_, total)| has_run(run, number) == (total & worth > 0))
        })
    })
}

fn has_run(followed: &Followed, line: usize) -> bool {
    followed.run.recording.steps.iter().any(|step| step.line == line)
}
