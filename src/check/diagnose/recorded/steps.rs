//! The steps that the recordings show to be right, and those that nothing in them even tries.

use super::gear_moves::GearMove;
use super::turns::turned_copy;
use super::{Context, Shown, moves, reading};
use crate::check::diagnose::{Cause, Kind, Step};
use crate::check::judge::Stage;
use crate::check::record::{Held, RecordedRun};
use crate::check::syntax::{Node, Role};

/// Of the 34 kinds of run. A program that crashes on some can still show a step right on the rest.
const LEAST_RUNS: usize = 16;

/// A cause can still show one of these to be wrong. Not all that were `recorded` were followed.
pub fn right(context: &Context, all: &[GearMove], recorded: &[&RecordedRun]) -> Vec<Step> {
    let runs = &context.runs;
    let driven = || all.iter().filter(|gear| gear.is_driven());
    let is_followed =
        |run: &RecordedRun| runs.iter().any(|followed| std::ptr::eq(followed.run, run));
    let is_all_followed = recorded.iter().all(|run| run.is_whole() && is_followed(run))
        && runs.iter().all(|followed| followed.story.moves.len() == followed.case().moves.len());
    // As when the text of a direction is always taken for `true`, or equals neither 1 nor -1.
    let ignores_direction = are_one_way(driven())
        || !driven().any(GearMove::is_changed) && all.iter().any(GearMove::is_changed);
    let is_shown = |step: &Step| match step {
        Step::Reading => {
            // A run may have stopped as it read, and a move that is not made may not have been read.
            context.gears.runs.iter().all(is_followed)
                && recorded.iter().all(|run| run.is_whole() || is_followed(run))
                && runs.iter().all(|followed| reading::is_sound(context, followed))
                && runs.iter().all(|followed| followed.story.moves_skipped == 0)
                && (!ignores_direction || context.direction == Some(Held::AsNumber))
                && !all
                    .iter()
                    .any(|gear| !gear.is_right() && moves::may_be_misread(context, gear, all))
        }
        Step::Turning => {
            // Only the answers tell which way an index counts, and that it is read where it points,
            // and that a ninth bit does no harm.
            let mut wrong = runs.iter().filter(|followed| followed.scores_wrongly());
            let is_unsure = wrong.any(|followed| {
                context.gears.has_pointer() || context.gears.overflow(followed.run).is_some()
            });
            let right = || driven().filter(|gear| gear.is_driven_rightly());
            !is_unsure && right().count() >= LEAST_RUNS && !are_one_way(right())
        }
        Step::Spreading => is_all_followed && !all.is_empty() && all.iter().all(GearMove::is_right),
        Step::Scoring => {
            let right = || runs.iter().filter(|followed| followed.scores_rightly());
            // The last run has more gears or a second case, where the problem allows it.
            let is_last = |run| recorded.last().is_some_and(|&last| std::ptr::eq(last, run));
            right().count() >= LEAST_RUNS
                && (recorded.len() == context.gears.runs.len()
                    || right().any(|followed| is_last(followed.run)))
        }
    };
    Step::ALL.into_iter().filter(is_shown).collect()
}

/// Whether many of these turn, and all the same way.
fn are_one_way<'a>(gears: impl Iterator<Item = &'a GearMove<'a>>) -> bool {
    let ways: Vec<_> = gears.filter_map(|gear| Some(gear.turns().next()?.direction)).collect();
    ways.len() >= LEAST_RUNS && ways.iter().all(|&way| way == ways[0])
}

/// Where no gear ever changes, none but the driven one, or none as its move says.
pub fn untried<'a>(context: &Context, all: &[GearMove<'a>]) -> Option<Shown<'a>> {
    let Context { flow, runs, recorder, .. } = context;
    let first = all.iter().find(|gear| !gear.followed.is_counterexample)?;
    let mentions = |words| recorder.syntax.root().mentions(words);
    let mut writes =
        runs.iter().flat_map(|followed| &followed.story.moves).flat_map(|made| &made.changes);
    let unread = moves::direction_unread(context, all);
    if writes.all(Vec::is_empty) {
        let copied =
            |gear: &GearMove<'a>| Some((turned_copy(context, gear, 0..usize::MAX)?, gear.followed));
        if let Some((cause, followed)) = all.iter().find_map(copied) {
            return Some((cause.in_stage(Stage::Turning), followed));
        } else if let Some(cause) =
            moves::idle_loop(context).or_else(|| dropped_result(context)).or(unread)
        {
            return Some((cause.in_stage(Stage::Turning), first.followed));
        }
        // With a remainder, it may be moving an index in place of the teeth.
        let is_unwritten =
            runs.iter().all(|followed| followed.run.scores.is_none()) && !mentions(&["%"]);
        let kind = if is_unwritten { Kind::Unfinished } else { Kind::NothingTurns };
        let cause = kind.in_stage(Stage::Turning).in_step(Step::Turning);
        return Some((cause.with("gears", &first.followed.story.variable), first.followed));
    } else if let Some(cause) = unread {
        return Some((cause.in_stage(Stage::Turning), first.followed));
    }
    let turns_only_driven =
        all.iter().all(|gear| if gear.is_driven() { gear.is_right() } else { !gear.is_changed() });
    let names = context.gears.names();
    let is_contact = |line| {
        flow.line(line).names.iter().filter(|name| names.contains(&name.as_str())).count() > 1
            && flow.line(line).compares
    };
    let is_unwritten = turns_only_driven && !mentions(&["6"]) && !flow.numbers().any(is_contact);
    is_unwritten.then(|| (Step::Spreading.unfinished(), first.followed))
}

/// A call that is run, is given a gear, and returns something that nothing takes.
fn dropped_result(Context { gears, recorder, .. }: &Context) -> Option<Cause> {
    let (syntax, steps) = (&recorder.syntax, &gears.runs.last()?.recording.steps);
    let returns_value = |function: &Node| {
        let jumps = function.all(Role::Jump);
        jumps.iter().any(|jump| jump.parts().iter().any(|value| value.is(Role::Binary)))
    };
    let functions = syntax.all(Role::Function).into_iter().filter(returns_value);
    let names: Vec<&str> = functions.filter_map(Node::name).map(Node::text).collect();
    let call = syntax.all(Role::Arguments).into_iter().find(|list| {
        names.contains(&list.callee())
            && list.statement().text().starts_with(list.callee())
            && list.mentions(&gears.names())
            && steps.iter().any(|step| step.line == list.line())
    })?;
    Some(Kind::DropsResult.at([call.line()]).with("name", call.callee()))
}
