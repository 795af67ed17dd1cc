//! The causes that a look inside the program gives: the steps, and when they may be trusted.

use std::sync::Arc;

use super::outputs::{Diagnosis, Scope};
use super::sightings::Sighting;
use super::{Cause, Kind, naming, reading, score, stops, turns};
use crate::check::error::Result;
use crate::check::inside::{Budget, Flow, Inside, Story, Watched, Watcher};
use crate::check::judge::{Stage, Trial, Trials, Verdict, probes};
use crate::check::program::{Program, Workbench};
use crate::model::{Direction, Gear};
use crate::problem::{Case, Input};

/// A run of the watched copy, with its story.
pub struct Seen<'a> {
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
    /// How many of them, from the first, a cause may be taken from.
    pub citable: usize,
}

impl<'a> View<'a> {
    pub fn cited(&self) -> &[Seen<'a>] {
        &self.all[..self.citable]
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
    scope: Scope,
) -> Result<Option<Story>> {
    let Some(watcher) = Watcher::build(bench, trials.for_another(program.clone()), "")? else {
        return Ok(None);
    };
    let flow = Flow::of(bench.unwrapped());
    stops::add_what_is_seen(&mut diagnosis.causes, &watcher, bench, &flow)?;

    let problem = diagnosis.counterexample.input.problem();
    let first = watcher.watch(&probes::plain_to_see(problem), Budget::Longest)?;
    if first.recording.is_cut || !watcher.is_faithful(&first)? {
        return Ok(None);
    }
    let Some(inside) = Inside::discover(&watcher, &first, &flow)? else {
        if diagnosis.stage.is_some_and(|stage| stage <= Stage::Scoring) {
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

    let mut all: Vec<Seen> =
        story.iter().map(|story| Seen { run: &run, story: story.clone() }).collect();
    let own = all.len();
    all.extend(
        inside.runs.iter().filter_map(|run| Some(Seen { run, story: inside.story(run, 0)? })),
    );
    let citable = if matches!(scope, Scope::OneInput) { own } else { all.len() };
    let view = View { bench, flow: &flow, inside: &inside, all, citable };
    for crash in diagnosis.causes.iter_mut().filter(|cause| matches!(cause.kind, Kind::Crash(..))) {
        stops::add_pattern(crash, &inside);
    }
    for (mut cause, seen) in causes(&view, diagnosis.stage) {
        if std::ptr::eq(seen.run, &raw const run) || watcher.is_faithful(seen.run)? {
            cause.input = Some(seen.run.trial.input.clone());
            diagnosis.causes.push(cause);
        }
    }
    if !diagnosis.has(|kind| matches!(kind, Kind::Mistake(_)))
        || diagnosis.stage <= Some(Stage::Turning)
    {
        let known = diagnosis.causes.clone();
        let is_new = |cause: &Cause| known.iter().all(|other| other.kind != cause.kind);
        let is_seen = |cause: &Cause| {
            known.iter().any(|other| other.is_seen_inside() && other.is_of_part(cause))
        };
        let named = naming::by_gears(&view.all, problem).into_iter().map(Cause::from);
        diagnosis.causes.extend(named.filter(|cause| is_new(cause) && is_seen(cause)));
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
        // A cause that was seen on the plainer input keeps that as its own.
        diagnosis.counterexample = legible;
    }
    Ok(())
}
