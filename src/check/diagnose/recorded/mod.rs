//! The causes that recordings give: the program's own gears, held against the rule.

mod gear_moves;
mod lines;
mod moves;
mod naming;
mod reading;
mod score;
mod steps;
mod stopped;
mod stubs;
mod turns;
mod uncleared;

use std::sync::Arc;

use super::{Cause, Judgement, Kind, Origin, Step, Unfollowed};
use crate::check::Result;
use crate::check::host::End;
use crate::check::judge::{Judge, Scope, Stage, Trial, Verdict};
use crate::check::record::{
    Budget, Flow, GearVariable, Held, RecordedRun, Recorder, Story, held_direction, inputs,
};
use crate::check::source::Source;
use crate::model::{Direction, Gear};
use crate::problem::{Case, Input, Problem};
use gear_moves::GearMove;

/// A recorded run whose gears were followed.
pub struct Followed<'a> {
    pub run: &'a RecordedRun,
    pub story: Story,
    pub is_counterexample: bool,
    /// Whether a cause may be shown by it. If not, it only helps to find that cause's lines.
    pub may_be_cited: bool,
}

impl Followed<'_> {
    pub fn case(&self) -> &Case {
        &self.run.trial.input.cases()[self.story.case]
    }
}

/// What the ways of explaining a recording work with.
pub struct Context<'a> {
    pub recorder: &'a Recorder<'a>,
    pub source: &'a Source,
    pub flow: &'a Flow,
    pub gears: &'a GearVariable,
    /// How a variable was seen to get the direction of a move, if any was.
    pub direction: Option<Held>,
    /// The counterexample first, if it was followed.
    pub runs: Vec<Followed<'a>>,
}

impl<'a> Context<'a> {
    pub fn cited(&self) -> impl Iterator<Item = &Followed<'a>> {
        self.runs.iter().filter(|followed| followed.may_be_cited)
    }
}

/// A cause, and the run that shows it.
type Shown<'a> = (Cause, &'a Followed<'a>);

/// `shown` is the run of the judgement's counterexample.
pub fn add(
    judgement: &mut Judgement,
    recorder: &Recorder,
    judge: &Judge,
    mut shown: Arc<Trial>,
) -> Result<()> {
    let flow = Flow::of(&recorder.syntax);
    let (with_values, first) = judge.real.host.both(
        || stopped::with_lines_and_values(judgement.causes.clone(), recorder, &flow),
        || recorder.record(&inputs::unmistakable(judge.problem), Budget::Longest),
    )?;
    judgement.causes = with_values;
    if !first.is_faithful_to(&judge.real)? {
        let is_cut = first.recording.is_cut;
        judgement.unfollowed =
            Some(if is_cut { Unfollowed::TooLong } else { Unfollowed::NoRecording });
        return Ok(());
    }
    if let Some(shared) = reading::shared_teeth(recorder, &first, &flow, judgement.stage) {
        judgement.causes.push(shared);
        return Ok(());
    }
    let Some(gears) = GearVariable::discover(recorder, &first, &flow)? else {
        reading::add_for_unfound_gears(judgement, recorder, &flow, &first, &judge.real)?;
        return lead_with_first_cause(judgement, judge, &[]);
    };
    if let Some((line, rounds)) = gears.other_loop(&flow) {
        let given = gears.runs.last().map_or(0, |busy| busy.trial.input.move_count());
        let cause = Kind::TurnsOutsideMoves.at([line]).with("made", rounds).with("given", given);
        judgement.causes.push(Cause { is_recorded: true, ..cause.in_stage(Stage::Turning) });
        return Ok(());
    }
    let may_cite_others = matches!(judge.scope, Scope::Everything(_));
    if may_cite_others
        && judgement.stage > Some(Stage::Scoring)
        && let Some(legible) = legible(judge, &shown)?
    {
        let origin = judgement.counterexample.as_ref().map(|shown| &shown.origin);
        judgement.show(
            judge,
            &legible,
            matches!(origin, Some(Origin::Found { is_minimal: true, .. })),
        );
        shown = legible;
    }

    let is_within_limits = judge.real.reader.verdict(&shown).is_within_limits();
    let run = recorder
        .record(&shown.input, if is_within_limits { Budget::ToTheEnd } else { Budget::Longest })?;
    let is_faithful = if is_within_limits { run.is_like(&shown) } else { run.recording.is_cut };
    if is_faithful {
        judgement.story = gears.story(&run, shown.failing_case(judge.real.reader));
    }
    let of_shown = judgement.story.clone().map(|story| Followed {
        run: &run,
        story,
        is_counterexample: true,
        may_be_cited: true,
    });
    let larger = recorder.record_all(&inputs::beyond_four_gears(judge.problem), Budget::Longest)?;
    let all_runs: Vec<&RecordedRun> = gears.runs.iter().chain(&larger).collect();
    let others = all_runs.iter().filter_map(|&run| {
        let story = gears.story(run, run.trial.input.cases().len() - 1)?;
        Some(Followed { run, story, is_counterexample: false, may_be_cited: may_cite_others })
    });
    let runs = of_shown.into_iter().chain(others).collect();
    let direction = held_direction([&first, &gears.runs[inputs::DRIVEN_BACK]], &flow);
    let source = &recorder.builder.source;
    let context = Context { recorder, source, flow: &flow, gears: &gears, direction, runs };
    // A counterexample that stops, and was not followed as far as a move, may stop as it is read.
    let may_stop_in_reading = judgement.story.is_none() && shown.run.end != End::Finished;
    add_from_followed(judgement, judge, &context, &all_runs)?;
    judgement.right_steps.retain(|&step| step != Step::Reading || !may_stop_in_reading);
    Ok(())
}

/// The causes and the right steps, once the gears have been followed through the `recorded` runs.
fn add_from_followed(
    judgement: &mut Judgement,
    judge: &Judge,
    context: &Context,
    recorded: &[&RecordedRun],
) -> Result<()> {
    let misread = reading::misread(context, judgement.stage);
    let mut found = Vec::from_iter(misread.or_else(|| reading::direction_as_text(context)));
    // What becomes of gears that are misread is no news, and a run that escapes that does so by chance.
    let is_misread = found.iter().any(|(cause, _)| cause.stage != Some(Stage::BetweenCases));
    let sound =
        context.runs.iter().filter(|followed| !is_misread && reading::is_sound(context, followed));
    let all: Vec<GearMove> = sound.flat_map(GearMove::all_of).collect();
    judgement.right_steps.extend(steps::right(context, &all, recorded));

    let score = if is_misread { None } else { score::wrong_score(context) };
    let is_way_unknown = score.is_some() && score::ignores_pointer(context);
    found.extend(score);
    if !is_misread && !is_way_unknown {
        let only = steps::untried(context, &all);
        found.extend(only.map_or_else(|| turns::causes(context, &all), |only| vec![only]));
    }
    let mut causes = Vec::new();
    for (cause, followed) in found {
        let cause = stubs::behind(&cause, followed, context, &all).unwrap_or(cause);
        if followed.is_counterexample || followed.run.is_faithful_to(&judge.real)? {
            // A direction is text on every input, and the one that showed it may well pass.
            let is_of_any_input = cause.kind.is_general() || cause.kind == Kind::DirectionAsText;
            let input = (!is_of_any_input).then(|| followed.run.trial.input.clone());
            causes.push(Cause { is_recorded: true, input, ..cause });
        }
    }
    for named in naming::by_gears(context, judge.problem).into_iter().map(Cause::from) {
        if causes.iter().any(|other| other.is_of_part(&named)) && !judgement.has(named.kind) {
            judgement.causes.push(named);
        }
    }
    judgement.causes.extend(causes);
    // With a remainder, it may be moving an index that the score should have used.
    if judgement.has(Kind::NothingTurns) && context.recorder.syntax.root().mentions(&["%"]) {
        judgement.right_steps.retain(|&step| step != Step::Scoring);
    }
    lead_with_first_cause(judgement, judge, &context.runs)?;
    if is_way_unknown {
        judgement.story = None;
    }
    Ok(())
}

/// The report is about its first cause, so a failure that shows that one is the better counterexample.
fn lead_with_first_cause(
    judgement: &mut Judgement,
    judge: &Judge,
    runs: &[Followed],
) -> Result<()> {
    judgement.add_causes(None);
    let Some(Cause { input: Some(whole), move_index, .. }) = judgement.causes.first().cloned()
    else {
        return Ok(());
    };
    if judgement.shown_input() == Some(&whole) || matches!(judge.scope, Scope::Only(_)) {
        return Ok(());
    }
    // The moves after the wrong one are dropped, as far as the answer still shows it.
    let (earlier, case) = whole.cases().split_at(whole.cases().len() - 1);
    let Case { gears, moves, .. } = &case[0];
    let inputs = (move_index.map_or(moves.len(), |index| index + 1)..=moves.len()).map(|count| {
        let case = Case::new(gears.as_slice(), &moves[..count]);
        Input::of_sound(judge.problem, [earlier, &[case]].concat())
    });
    let verdict = judgement.verdict;
    if let Some(real) =
        judge.real.find(inputs, |trial| judge.real.reader.verdict(trial) == verdict)?
    {
        let is_minimal = real.input.move_count() == 1 && judge.problem != Problem::Boj15662;
        judgement.show(judge, &real, is_minimal);
        judgement.causes[0].input = Some(real.input.clone());
        let followed = runs.iter().find(|followed| followed.run.trial.input == whole);
        judgement.story = followed.map(|followed| followed.story.clone());
        if let Some(story) = &mut judgement.story {
            story.moves.truncate(real.input.cases()[story.case].moves.len());
        }
    }
    Ok(())
}

/// No turn of `00000000` can be seen, so such a gear gets a tooth where that changes nothing.
fn legible(judge: &Judge, shown: &Trial) -> Result<Option<Arc<Trial>>> {
    let is_wrong_answer = |trial: &Trial| judge.real.reader.verdict(trial) == Verdict::WrongAnswer;
    let ([case], true) = (shown.input.cases(), is_wrong_answer(shown)) else { return Ok(None) };
    let is_illegible =
        |gear: Gear| gear.turned(Direction::Clockwise) == gear.turned(Direction::CounterClockwise);
    let marked = |tooth: usize| {
        let mark = |&gear: &Gear| {
            if is_illegible(gear) { gear.with_tooth(tooth, !gear.is_south(tooth)) } else { gear }
        };
        let gears: Vec<Gear> = case.gears.iter().map(mark).collect();
        Input::of_sound(judge.problem, [Case::new(gears, case.moves.as_slice())])
    };
    // The teeth at the bottom are the furthest from the top and from the contacts.
    let teeth: &[usize] = if case.moves.len() <= 2 { &[4, 3, 5] } else { &[] };
    judge.real.find(teeth.iter().copied().map(marked), is_wrong_answer)
}
