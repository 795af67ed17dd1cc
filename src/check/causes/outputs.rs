//! All that can be learnt of a failing program from its outputs alone.

use std::sync::Arc;

use super::{HintKind, Mistake, Stage, WrongTurn, drift, naming, observe, stage, wrapping};
use crate::check::error::Result;
use crate::check::judge::{AnswerReader, Failure, Keep, Tests, Trial, Trials, Verdict, shrink};
use crate::problem::Problem;

/// How often the first failure, and then the counterexample, must fail again.
const REPEATS: [usize; 2] = [2, 4];

pub struct Diagnosis {
    /// The verdict once the wrapping is set aside, if it can be told.
    pub logic: Option<Verdict>,
    pub stage: Option<Stage>,
    pub counterexample: Arc<Trial>,
    /// No single move, gear or case can be dropped from it.
    pub is_minimal: bool,
    pub mistake: Option<Mistake>,
    pub observed: Vec<WrongTurn>,
    pub hints: Vec<HintKind>,
    /// The counterexample has also passed, so nothing more is claimed.
    pub is_unsteady: bool,
}

impl Diagnosis {
    pub fn of(counterexample: Arc<Trial>, logic: Option<Verdict>, stage: Option<Stage>) -> Self {
        let (observed, hints) = (Vec::new(), Vec::new());
        Self {
            logic,
            stage,
            counterexample,
            is_minimal: false,
            mistake: None,
            observed,
            hints,
            is_unsteady: false,
        }
    }

    pub fn other_problem(&self) -> Option<Problem> {
        self.hints.iter().find_map(|hint| match hint {
            HintKind::OtherProblem(problem) => Some(*problem),
            _ => None,
        })
    }
}

/// `failure` is the first by the judge's reading. `trials` is left with the reading that was used.
pub fn diagnose(trials: &mut Trials, failure: Arc<Trial>, tests: &Tests) -> Result<Diagnosis> {
    let problem = failure.input.problem();
    let (reader, answers_easy_inputs) = wrapping::calibrate(trials, &failure)?;
    if !answers_easy_inputs
        && let Some(other) =
            trials.aside(|trials| wrapping::other_problem_answered(trials, problem))?
    {
        let hints = vec![HintKind::OtherProblem(other)];
        return Ok(Diagnosis { hints, ..Diagnosis::of(failure, None, Some(Stage::InputOutput)) });
    }
    if steadiness(trials, &failure, REPEATS[0])? == Steadiness::SometimesPasses {
        return Ok(unsteady(failure));
    }

    trials.read_as(reader);
    let mut diagnosis = match tests.first_failure(trials, problem)? {
        Some(Failure::Found(flaw)) if !is_only_too_chatty(reader, &flaw, &failure) => {
            of_logic(trials, flaw)?
        }
        Some(Failure::Found(_) | Failure::Given(..)) => of_wrapping(trials, failure, None)?,
        None => of_wrapping(trials, failure, Some(Verdict::Accepted))?,
    };
    let steadiness = steadiness(trials, &diagnosis.counterexample, REPEATS[1])?;
    if steadiness == Steadiness::SometimesPasses {
        return Ok(unsteady(diagnosis.counterexample));
    }
    trials.read_as(reader);
    diagnosis.hints.splice(..0, wrapping::faults_of_form(trials));
    diagnosis.hints.extend((steadiness == Steadiness::Varies).then_some(HintKind::UnstableOutput));
    Ok(diagnosis)
}

/// Debug prints that break a limit on a long input hide whether the logic would.
fn is_only_too_chatty(reader: AnswerReader, flaw: &Trial, first_failure: &Trial) -> bool {
    let is_long = flaw.input.most_turns() > 400;
    reader.is_chatty()
        && is_long
        && first_failure.verdict.is_quick()
        && !reader.verdict(flaw).is_quick()
}

/// For a program whose only known fault is in its input or output.
pub fn of_wrapping(
    trials: &mut Trials,
    failure: Arc<Trial>,
    logic: Option<Verdict>,
) -> Result<Diagnosis> {
    trials.read_as(AnswerReader::Exact);
    let (smallest, is_minimal) = shrink(trials, failure, Keep::AnyFailure)?;
    Ok(Diagnosis { is_minimal, ..Diagnosis::of(smallest, logic, Some(Stage::InputOutput)) })
}

fn of_logic(trials: &mut Trials, failure: Arc<Trial>) -> Result<Diagnosis> {
    let (problem, reader) = (failure.input.problem(), trials.reader());
    let (mut smallest, mut is_minimal) = shrink(trials, failure, Keep::AnyFailure)?;
    let mut mistake = None;
    if reader.verdict(&smallest) == Verdict::WrongAnswer {
        mistake = naming::name_mistake(trials, problem)?;
    }

    // A late mistake's stage follows from its model. An early one has plainer inputs to show it.
    let mut stage = mistake.map(Mistake::stage);
    if stage.is_none_or(|stage| stage < Stage::Spreading)
        && let Some((blamed, shown_by)) = stage::blame(trials, &smallest)?
    {
        if !Arc::ptr_eq(&shown_by, &smallest) {
            (smallest, is_minimal) = shrink(trials, shown_by, Keep::SameVerdict)?;
        }
        mistake = mistake
            .filter(|&named| trials.seen().all(|trial| naming::predicts(named, reader, trial)));
        stage = Some(blamed);
    }

    let logic = reader.verdict(&smallest);
    let mut diagnosis =
        Diagnosis { is_minimal, mistake, ..Diagnosis::of(smallest, Some(logic), stage) };
    match stage {
        Some(Stage::Spreading) if logic == Verdict::WrongAnswer && mistake.is_none() => {
            diagnosis.observed = observe::wrong_turns(trials, &diagnosis.counterexample)?;
        }
        Some(Stage::BetweenMoves) if logic.is_quick() && is_minimal => {
            diagnosis.hints.extend(drift::long_drift(trials, &diagnosis.counterexample.input)?);
        }
        _ => {}
    }
    Ok(diagnosis)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Steadiness {
    Steady,
    /// It fails each time, with other answers.
    Varies,
    SometimesPasses,
}

fn steadiness(trials: &mut Trials, failure: &Trial, repeats: usize) -> Result<Steadiness> {
    let reader = trials.reader();
    let mut steadiness = Steadiness::Steady;
    for _ in (0..repeats).take_while(|_| reader.verdict(failure).is_quick()) {
        let again = trials.repeat(&failure.input)?;
        if !reader.fails(&again) {
            return Ok(Steadiness::SometimesPasses);
        } else if reader != AnswerReader::Exact
            && reader.finds_answers(failure)
            && !reader.numbers(&again).eq(reader.numbers(failure))
        {
            steadiness = Steadiness::Varies;
        }
    }
    Ok(steadiness)
}

fn unsteady(failure: Arc<Trial>) -> Diagnosis {
    let (logic, hints) = (Some(failure.verdict), vec![HintKind::UnstableOutput]);
    Diagnosis { hints, is_unsteady: true, ..Diagnosis::of(failure, logic, None) }
}
