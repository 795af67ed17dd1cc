//! What is read wrongly, before any gear has turned.

use serde_json::Value;

use super::{Context, Followed, Shown, stubs};
use crate::check::Result;
use crate::check::diagnose::{Cause, Judgement, Kind, LINES_OF_A_READING, Step, Unfollowed};
use crate::check::judge::{Runner, Stage, Verdict};
use crate::check::record::{Budget, Flow, GearVariable, RecordedRun, Recorder, inputs};
use crate::check::record::{
    SharedRows, first_made, held_direction, line_as_one_item, shared_rows, spaces_as_items,
    turned_line_end, without_zeros, wrong_row,
};
use crate::check::syntax::{Node, Role};
use crate::messages::terminal::shorten;
use crate::problem::Case;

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
    let (story, given) = (&followed.story, followed.case().gears[gear]);
    let cause = if story.case > 0 {
        let calls = followed.run.recording.lines_to(story.moves.first()?.steps.start);
        let mut loops = context.flow.bodies.iter().filter(|body| body.is_loop);
        let of_cases =
            loops.find(|body| calls.last().is_some_and(|line| body.lines.contains(line)));
        let cause = Kind::LeftFromLastCase.at(of_cases.map(|body| *body.lines.start()));
        let cause = cause.in_stage(Stage::BetweenCases).with("gears", &story.label);
        // A recording keeps only the start of a long list.
        cause.with("own", shorten(&story.start[gear], 10))
    } else {
        let (line, value) = context.gears.as_read(&followed.run.recording, story, gear)?;
        let stage = stage.filter(|&stage| stage <= Stage::Turning).unwrap_or(Stage::Scoring);
        let is_padded = !given.is_south(0) && story.start[gear] == format!("{:0<8b}", given.bits());
        let cause = Kind::TeethMisread.at([line]).with("value", value);
        cause.with_hint(is_padded.then_some("zeros")).in_stage(stage)
    };
    Some((Cause { gear: Some(gear), ..cause.with("given", given) }, followed))
}

/// A direction that is still text where it is compared with 1 or -1, which it can never equal.
pub fn direction_as_text<'a>(context: &'a Context) -> Option<Shown<'a>> {
    let equals = context.source.language.repair.as_ref()?.0.equals;
    let compared = |test: Node<'a>| {
        let [name, number] = test.parts()[..] else { return None };
        let is_plain = test.operator()?.text() == equals && !test.parent()?.is(Role::Binary);
        let is_variable = matches!(name.role(), Role::Name | Role::Subscript);
        (is_plain && is_variable && ["1", "-1"].contains(&number.text())).then_some(name)
    };
    let names: Vec<Node> =
        context.recorder.syntax.all(Role::Binary).into_iter().filter_map(compared).collect();
    context.cited().find_map(|followed| {
        let recording = &followed.run.recording;
        let (line, value) = first_made(recording, "-1")?;
        let is_text = |name: &&Node| {
            let mut steps =
                (0..recording.steps.len()).filter(|&at| recording.steps[at].line == name.line());
            let holds_it =
                |value: &Value| *value == "-1" || name.is(Role::Subscript) && value[1] == "-1";
            let variable = name.all(Role::Name).first().map_or("", |first| first.text());
            steps.any(|step| {
                recording.history(variable, step).first().is_some_and(|(_, value)| holds_it(value))
            })
        };
        let other_line = Some(names.iter().find(is_text)?.line());
        let cause = Kind::DirectionAsText.at([line]).with("value", value).in_stage(Stage::Turning);
        Some((Cause { other_line, ..cause }, followed))
    })
}

/// The gears are all one list, as after Python's `[[0] * 8] * 4`, or with a `static` field. `first`
/// has the unmistakable ones.
pub fn shared_teeth(
    recorder: &Recorder,
    first: &RecordedRun,
    flow: &Flow,
    stage: Option<Stage>,
) -> Option<Cause> {
    let SharedRows { name, field, made, filled } =
        shared_rows(&first.recording, &first.trial.input.cases()[0].gears)?;
    let (steps, reads) = (&first.recording.steps, recorder.builder.language().io.reads);
    let is_static =
        |node: &Node| node.mentions(&["static"]) && node.mentions(field.as_deref().as_slice());
    let declared =
        recorder.syntax.all(Role::Declaration).into_iter().find(is_static).map(Node::line);
    // Once all is read, it may be a move's working copy. A loop's header reads only on its first round.
    let mut later = steps[filled..].iter().map(|step| flow.line(step.line));
    let reads_on = later.any(|line| !line.is_loop && line.mentions(reads));
    let (step, other_line) = (reads_on.then_some(Step::Reading), Some(steps[filled].line));
    let cause = Kind::SharedTeeth.at([declared.unwrap_or(steps[made].line)]).with("gears", name);
    let cause = cause.with_hint(declared.and(Some("static")));
    Some(Cause { stage, step, other_line, is_recorded: true, ..cause })
}

/// Where no variable is found to hold the gears and turn them. `first` has the unmistakable ones.
pub fn add_for_unfound_gears(
    judgement: &mut Judgement,
    recorder: &Recorder,
    flow: &Flow,
    first: &RecordedRun,
    plain: &Runner,
) -> Result<()> {
    let (stored_at, reads) = (GearVariable::stored_at(first), recorder.builder.language().io.reads);
    // A row may also be spoilt later, by a turn.
    let is_near_a_read = |cause: &Cause| {
        let mut above = cause.lines[0].saturating_sub(LINES_OF_A_READING)..=cause.lines[0];
        above.any(|line| flow.line(line).mentions(reads))
    };
    judgement.unfollowed =
        Some(stored_at.map_or(Unfollowed::NeverHeld, |_| Unfollowed::TooFewTurns));
    if let Some(cause) = misshapen(first, judgement) {
        judgement.causes.push(cause);
    } else if let Some(line) = stored_at {
        let input = inputs::with_leading_zeros(first.trial.input.problem());
        let run = recorder.record(&input, Budget::Longest)?;
        if GearVariable::stored_at(&run).is_some() {
            let reads_moves = first.is_whole() && held_direction([first, &run], flow).is_some();
            judgement.right_steps.extend(reads_moves.then_some(Step::Reading));
        } else if run.is_faithful_to(plain)? {
            let line = without_zeros(&run.recording, input.cases()[0].gears[0]).unwrap_or(line);
            judgement.causes.push(Cause { is_recorded: true, ..Kind::LosesZeros.at([line]) });
        }
    } else if let Some(cause) = out_of_step(first, judgement.stage).filter(is_near_a_read) {
        judgement.causes.push(cause);
    } else {
        judgement.causes.extend(stubs::of_reading(&recorder.syntax, &first.recording, reads));
    }
    Ok(())
}

/// A variable may hold a ninth tooth, or a whole line as one tooth.
fn misshapen(run: &RecordedRun, judgement: &Judgement) -> Option<Cause> {
    let logic = judgement.logic.filter(|&logic| logic != Verdict::Accepted)?;
    let Case { gears, moves, .. } = &run.trial.input.cases()[0];
    let (driven, recording) = (moves[0].index, &run.recording);
    let (gear, (line, value)) = match turned_line_end(recording, gears[driven]) {
        Some(found) => (driven, found),
        // The first tooth is in its place, so the spaces show only once a gear turns.
        None if judgement.stage? == Stage::Turning => (0, spaces_as_items(recording, gears[0])?),
        None if judgement.stage? > Stage::Turning => return None,
        None => {
            let is_fatal = logic == Verdict::RuntimeError;
            let whole = line_as_one_item(recording, gears[0], is_fatal);
            (0, whole.or_else(|| spaces_as_items(recording, gears[0]))?)
        }
    };
    let is_number = !value.contains('\'') && value.contains(&gears[gear].to_string());
    let kind = if is_number { Kind::TeethAsNumber } else { Kind::TeethMisread };
    Some(stored_wrongly(kind, run, judgement.stage, gear, (line, value)))
}

/// The teeth may be kept in a way of the program's own, unless it fails even where no turn matters.
fn out_of_step(run: &RecordedRun, stage: Option<Stage>) -> Option<Cause> {
    let stage = stage.filter(|&stage| stage <= Stage::Scoring)?;
    let (gear, found) = wrong_row(&run.recording, &run.trial.input.cases()[0].gears)?;
    Some(stored_wrongly(Kind::TeethOutOfStep, run, Some(stage), gear, found))
}

fn stored_wrongly(
    kind: Kind,
    run: &RecordedRun,
    stage: Option<Stage>,
    gear: usize,
    (line, value): (usize, String),
) -> Cause {
    let input = &run.trial.input;
    let given = input.cases()[0].gears[gear].to_string();
    let is_backwards = value.rmatches(['0', '1']).take(8).collect::<String>() == given;
    let cause = kind.at([line]).with("value", value).with("given", given);
    let cause = cause.with_hint(is_backwards.then_some("backwards"));
    Cause { stage, gear: Some(gear), is_recorded: true, ..cause.on(input) }
}
