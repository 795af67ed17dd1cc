//! The causes that a look inside the program gives: the steps, and when they may be trusted.

mod naming;
mod reading;
mod score;
mod sightings;
mod stopped;
mod suspects;
mod turns;

use std::sync::Arc;

use super::outputs::{Diagnosis, Scope};
use super::{Cause, Kind};
use crate::check::error::Result;
use crate::check::inside::{Budget, Flow, Inside, Story, Watched, WatchedCopy, Watcher};
use crate::check::judge::{Stage, Trial, Trials, Verdict};
use crate::check::program::{Program, Workbench};
use crate::model::{Direction, Gear};
use crate::problem::{Case, Input};
use sightings::Sighting;

/// A run of the watched copy, with its story.
pub struct Seen<'a> {
    pub is_counterexample: bool,
    pub run: &'a Watched,
    pub story: Story,
}

impl Seen<'_> {
    pub fn case(&self) -> &Case {
        &self.run.trial.input.cases()[self.story.case]
    }
}

/// What the ways of explaining a watched run work with.
pub struct View<'a> {
    pub bench: &'a Workbench,
    pub flow: &'a Flow,
    pub inside: &'a Inside,
    /// The counterexample first, if it was followed, and then the probes.
    pub all: Vec<Seen<'a>>,
    /// Whether a cause may be shown by a probe. If not, they only help to find its lines.
    pub cites_probes: bool,
}

impl<'a> View<'a> {
    pub fn may_cite(&self, seen: &Seen) -> bool {
        seen.is_counterexample || self.cites_probes
    }

    pub fn cited(&self) -> impl Iterator<Item = &Seen<'a>> {
        self.all.iter().filter(|seen| self.may_cite(seen))
    }

    /// Short of the loop over the moves, which every line of a move is under.
    pub fn nearest_test(&self, line: usize) -> Option<usize> {
        self.flow
            .line(line)
            .guards
            .first()
            .copied()
            .filter(|&test| Some(test) != self.inside.move_loop())
    }
}

/// Adds to the diagnosis, and returns the counterexample's story if the gears were followed.
pub fn look_inside(
    diagnosis: &mut Diagnosis,
    trials: &mut Trials,
    bench: &Workbench,
    program: &Program,
    copy: Option<WatchedCopy>,
    scope: Scope,
) -> Result<Option<Story>> {
    let problem = diagnosis.counterexample.input.problem();
    let Some(copy) = copy else { return Ok(None) };
    let plain = trials.for_another(program.clone());
    let Some((watcher, first)) = Watcher::start(copy, bench, &plain, problem)? else {
        return Ok(None);
    };
    let flow = Flow::of(bench.unwrapped());
    stopped::add_what_is_seen(&mut diagnosis.causes, &watcher, bench, &flow)?;

    let Some(first) = first else { return Ok(None) };
    let Some(inside) = Inside::discover(&watcher, &first, &flow)? else {
        if diagnosis.logic_fails() {
            diagnosis.causes.extend(reading::of_unfound_gears(&first, diagnosis));
        }
        return Ok(None);
    };
    if matches!(scope, Scope::Everything(_)) && diagnosis.stage > Some(Stage::Scoring) {
        make_legible(diagnosis, trials)?;
    }

    let shown = &diagnosis.counterexample;
    let is_quick = trials.verdict(shown).is_quick();
    let run =
        watcher.watch(&shown.input, if is_quick { Budget::ToTheEnd } else { Budget::Longest })?;
    let is_faithful = if is_quick { run.is_like(shown) } else { run.recording.is_cut };
    let story =
        if is_faithful { inside.story(&run, shown.failing_case(trials.reader())) } else { None };

    let mut all: Vec<Seen> = story
        .iter()
        .map(|story| Seen { is_counterexample: true, run: &run, story: story.clone() })
        .collect();
    all.extend(inside.runs.iter().filter_map(|run| {
        Some(Seen { is_counterexample: false, run, story: inside.story(run, 0)? })
    }));
    let view = View {
        bench,
        flow: &flow,
        inside: &inside,
        all,
        cites_probes: matches!(scope, Scope::Everything(_)),
    };
    for crash in diagnosis.causes.iter_mut().filter(|cause| matches!(cause.kind, Kind::Crash(..))) {
        stopped::add_pattern(crash, &inside);
    }
    for (mut cause, seen) in causes(&view, diagnosis.stage) {
        if seen.is_counterexample || watcher.is_faithful(seen.run)? {
            cause.input = Some(seen.run.trial.input.clone());
            diagnosis.causes.push(cause);
        }
    }
    for mistake in naming::by_gears(&view.all, problem) {
        let named = Cause::from(mistake);
        let is_shown =
            diagnosis.causes.iter().any(|other| other.is_seen_inside() && other.is_of_part(&named));
        if is_shown && !diagnosis.has(|kind| *kind == named.kind) {
            diagnosis.causes.push(named);
        }
    }
    Ok(story)
}

/// Each with the run that shows it.
fn causes<'v>(view: &'v View, stage: Option<Stage>) -> Vec<(Cause, &'v Seen<'v>)> {
    let misread = reading::misread(view, stage);
    let mut causes: Vec<_> = score::wrong_score(view).into_iter().collect();
    // What becomes of a gear that was misread is no news.
    let sightings: Vec<Sighting> = view
        .all
        .iter()
        .filter(|seen| reading::is_sound(view, seen))
        .flat_map(Sighting::all_of)
        .collect();
    causes.extend(turns::causes(view, &sightings, stage));
    misread.into_iter().chain(causes).collect()
}

/// No turn of `00000000` can be seen, so such a gear gets a tooth where that changes nothing.
fn make_legible(diagnosis: &mut Diagnosis, trials: &mut Trials) -> Result<()> {
    let shown = Arc::clone(&diagnosis.counterexample);
    let [case] = shown.input.cases() else { return Ok(()) };
    let verdict = trials.verdict(&shown);
    let is_illegible =
        |gear: Gear| gear.turned(Direction::Clockwise) == gear.turned(Direction::CounterClockwise);
    let marked = |tooth: usize| {
        let mark = |&gear: &Gear| {
            if is_illegible(gear) { gear.with_tooth(tooth, !gear.is_south(tooth)) } else { gear }
        };
        Input::of_sound(
            shown.input.problem(),
            [Case::new(case.gears.iter().map(mark).collect::<Vec<_>>(), case.moves.as_slice())],
        )
    };
    let reader = trials.reader();
    let fails_alike = |trial: &Trial| reader.verdict(trial) == verdict;
    if verdict == Verdict::WrongAnswer
        && case.moves.len() <= 2
        && let Some(legible) = trials.find([4, 3, 5].map(marked), fails_alike)?
    {
        diagnosis.counterexample = trials.for_real(&legible)?;
    }
    Ok(())
}
