//! All that can be learnt of a failing program from its outputs alone.

use std::sync::Arc;

use super::{Cause, Kind, Mistake, drift, form, naming, stage};
use crate::check::error::Result;
use crate::check::judge::{
    AnswerReader, Failure, Keep, Stage, Tests, Trial, Trials, Verdict, shrink,
};

/// How often the first failure, and then the counterexample, must fail again.
const REPEATS: [usize; 2] = [2, 4];

/// What a program is judged on.
#[derive(Clone, Copy)]
pub enum Scope<'a> {
    Everything(&'a Tests),
    /// The input that it has failed, unshrunk.
    OneInput,
}

pub struct Diagnosis {
    /// The verdict once the wrapping is set aside, if it can be told.
    pub logic: Option<Verdict>,
    /// Where the logic first goes wrong, by the probes or by a mistake's model.
    pub stage: Option<Stage>,
    pub counterexample: Arc<Trial>,
    /// No single move, gear or case can be dropped from it.
    pub is_minimal: bool,
    pub causes: Vec<Cause>,
    /// The counterexample has also passed, so nothing more is claimed.
    pub is_unsteady: bool,
}

impl Diagnosis {
    pub fn of(counterexample: Arc<Trial>, logic: Option<Verdict>) -> Self {
        Self {
            logic,
            stage: None,
            counterexample,
            is_minimal: false,
            causes: Vec::new(),
            is_unsteady: false,
        }
    }

    pub fn logic_fails(&self) -> bool {
        !self.is_unsteady && self.logic.is_some_and(|logic| logic != Verdict::Accepted)
    }

    pub fn has(&self, is_wanted: impl Fn(&Kind) -> bool) -> bool {
        self.causes.iter().any(|cause| is_wanted(&cause.kind))
    }
}

impl Scope<'_> {
    /// `failure` is what another copy of the program failed, or this one by another reading.
    pub fn first_failure(self, trials: &mut Trials, failure: &Trial) -> Result<Option<Arc<Trial>>> {
        let Self::Everything(tests) = self else {
            return trials.first_failure([failure.input.clone()]);
        };
        Ok(match tests.first_failure(trials, failure.input.problem())? {
            Some(Failure::Found(flaw)) => Some(flaw),
            Some(Failure::Given(..)) | None => None,
        })
    }
}

/// `failure` is the first by the judge's reading, and `trials` is left with the reader that was
/// used. If the program `repeats_answer`, its last number is known to be meant as the answer.
pub fn diagnose(
    trials: &mut Trials,
    failure: Arc<Trial>,
    scope: Scope,
    repeats_answer: bool,
) -> Result<Diagnosis> {
    let problem = failure.input.problem();
    let calibration = form::calibrate(trials, &failure)?;
    if !calibration.gets_easy_inputs_right
        && let Some(other) = trials.aside(|trials| form::other_problem_answered(trials, problem))?
    {
        let causes = vec![Kind::OtherProblem(other).in_stage(Stage::InputOutput)];
        return Ok(Diagnosis { causes, ..Diagnosis::of(failure, None) });
    }
    if steadiness(trials, &failure, REPEATS[0])? == Steadiness::SometimesPasses {
        return Ok(unsteady(failure));
    }
    if calibration.is_ambiguous && !repeats_answer {
        let mut diagnosis = of_wrapping(trials, failure, scope, None)?;
        let has_bare_number = diagnosis.counterexample.printed.bare_numbers > 0;
        diagnosis
            .causes
            .push(if has_bare_number { Kind::DebugOutput } else { Kind::NoScore }.at(None));
        return Ok(diagnosis);
    }

    trials.read_as(calibration.reader);
    let mut diagnosis = match (scope.first_failure(trials, &failure)?, scope) {
        (None, _) => of_wrapping(trials, failure, scope, Some(Verdict::Accepted))?,
        (Some(flaw), _) if is_only_too_chatty(&flaw, &failure) => {
            of_wrapping(trials, failure, scope, None)?
        }
        (Some(flaw), Scope::Everything(_)) => of_logic(trials, flaw)?,
        (Some(flaw), Scope::OneInput) => {
            let logic = trials.verdict(&flaw);
            Diagnosis::of(flaw, Some(logic))
        }
    };
    let steadiness = steadiness(trials, &diagnosis.counterexample, REPEATS[1])?;
    if steadiness == Steadiness::SometimesPasses {
        return Ok(unsteady(diagnosis.counterexample));
    }
    trials.read_as(calibration.reader);
    diagnosis.causes.extend(form::faults(trials).into_iter().map(|fault| fault.at(None)));
    if steadiness == Steadiness::Varies {
        diagnosis.causes.push(Kind::UnstableOutput.at(None));
    }
    Ok(diagnosis)
}

/// Debug prints that break a limit on a long input hide whether the logic would.
fn is_only_too_chatty(flaw: &Trial, first_failure: &Trial) -> bool {
    first_failure.printed.has_extra_text
        && first_failure.verdict.is_quick()
        && flaw.input.most_turns() > 400
        && !flaw.verdict.is_quick()
}

/// For a program whose only known fault is in its input or output.
pub fn of_wrapping(
    trials: &mut Trials,
    failure: Arc<Trial>,
    scope: Scope,
    logic: Option<Verdict>,
) -> Result<Diagnosis> {
    trials.read_as(AnswerReader::Exact);
    let (smallest, is_minimal) = match scope {
        Scope::Everything(_) => shrink(trials, failure, Keep::AnyFailure)?,
        Scope::OneInput => (failure, false),
    };
    Ok(Diagnosis { is_minimal, ..Diagnosis::of(smallest, logic) })
}

fn of_logic(trials: &mut Trials, failure: Arc<Trial>) -> Result<Diagnosis> {
    let problem = failure.input.problem();
    let (mut smallest, mut is_minimal) = shrink(trials, failure, Keep::AnyFailure)?;
    let mut mistakes = Vec::new();
    if trials.verdict(&smallest) == Verdict::WrongAnswer {
        mistakes = naming::one_mistake(trials, problem)?;
    }

    // A late mistake's stage follows from its model. An early one has plainer inputs to show it.
    let mut stage = mistakes.first().map(|mistake| mistake.stage());
    if stage.is_none_or(|stage| stage < Stage::Spreading)
        && let Some((blamed, shown_by)) = stage::blame(trials, &smallest)?
    {
        if !Arc::ptr_eq(&shown_by, &smallest) {
            (smallest, is_minimal) = shrink(trials, shown_by, Keep::SameVerdict)?;
        }
        if !naming::predicts_all(&mistakes, trials)
            && trials.verdict(&smallest) == Verdict::WrongAnswer
        {
            mistakes = naming::among_other_faults(trials, problem, blamed)?;
        }
        stage = Some(blamed);
    }

    let logic = trials.verdict(&smallest);
    let mut causes: Vec<Cause> = mistakes.into_iter().map(Mistake::into).collect();
    if stage == Some(Stage::BetweenMoves) && logic.is_quick() && is_minimal {
        causes.extend(drift::long_drift(trials, &smallest.input)?);
    }
    Ok(Diagnosis { stage, is_minimal, causes, ..Diagnosis::of(smallest, Some(logic)) })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Steadiness {
    Steady,
    /// It fails each time, with other answers.
    Varies,
    SometimesPasses,
}

fn steadiness(trials: &Trials, failure: &Trial, repeats: usize) -> Result<Steadiness> {
    let reader = trials.reader();
    if !reader.verdict(failure).is_quick() {
        return Ok(Steadiness::Steady);
    }
    let mut steadiness = Steadiness::Steady;
    for _ in 0..repeats {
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
    let (logic, causes) = (Some(failure.verdict), vec![Kind::UnstableOutput.at(None)]);
    Diagnosis { causes, is_unsteady: true, ..Diagnosis::of(failure, logic) }
}
