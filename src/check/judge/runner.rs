//! Runs of one program, remembered so that no input is run twice.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::{AnswerReader, Printed, Verdict, is_same_number, same_tokens};
use crate::check::Result;
use crate::check::host::{Host, Job, Limits, Program, Progress, Run};
use crate::problem::{Case, Input, Problem};

/// Hundreds of runs are remembered, so only this many bytes of each one's output are.
const KEPT_OUTPUT: usize = 8 * 1024;
/// How many blocks a usual program enters at most: in all, and for each gear in each move.
const FUEL_TO_START: usize = 5_000;
const FUEL_FOR_A_TURN: usize = 200;
/// However short the train, each move may test every item of an array that has room for the longest.
const FUEL_FOR_A_PASS: usize = 2_200;
/// The learner's own program gets this many times more, since running out costs a real run.
const FUEL_MARGIN: usize = 10;

pub struct Trial {
    pub input: Input,
    pub run: Run,
    /// The judge's. An [`AnswerReader`] may give another.
    pub verdict: Verdict,
    pub printed: Printed,
}

impl Trial {
    pub fn new(input: Input, run: Run) -> Self {
        let verdict = Verdict::of(&run, &input.output());
        let printed = Printed::of(&run.stdout, &input);
        Self { input, run: clipped(run), verdict, printed }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let are_endless = !self.verdict.is_within_limits() && !other.verdict.is_within_limits();
        are_endless
            || self.verdict == other.verdict && same_tokens(&self.run.stdout, &other.run.stdout)
    }

    /// It reaches a limit on a large input, which a program that is right in every step can do.
    pub fn is_too_slow(&self) -> bool {
        (self.input.is_heavy() || self.has_long_train())
            && matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
            && !self.run.is_out_of_fuel
    }

    /// With so many gears, even one move can take long, or recurse too deeply.
    pub fn has_long_train(&self) -> bool {
        self.input.cases()[0].gears.len() >= 100
    }

    /// The place of the first case whose answer is not printed rightly, or else of the last.
    pub fn failing_case(&self, reader: AnswerReader) -> usize {
        let cases = self.input.cases();
        let is_right = |(number, case): &(Option<&str>, &Case)| {
            number.is_some_and(|number| is_same_number(number, self.input.score(case)))
        };
        reader.numbers(self).zip(cases).take_while(is_right).count().min(cases.len() - 1)
    }
}

fn clipped(mut run: Run) -> Run {
    for text in
        [&mut run.stdout, &mut run.stderr].into_iter().filter(|text| text.len() > KEPT_OUTPUT)
    {
        let head = text.floor_char_boundary(KEPT_OUTPUT / 2);
        let tail = text.ceil_char_boundary(text.len() - KEPT_OUTPUT / 2);
        *text = format!("{}\n…\n{}", &text[..head], &text[tail..]);
    }
    run
}

pub fn fuel_for(input: &Input) -> usize {
    let passes = if input.problem() == Problem::Boj15662 { input.move_count() } else { 0 };
    FUEL_TO_START + FUEL_FOR_A_TURN * input.most_turns() + FUEL_FOR_A_PASS * passes
}

/// Its clones share what is remembered.
#[derive(Clone)]
pub struct Runner<'a> {
    pub host: &'a dyn Host,
    pub program: Arc<dyn Program>,
    pub limits: Limits,
    pub reader: AnswerReader,
    /// For a program whose runs share a folder, and may upset one another through a file.
    pub is_one_at_a_time: bool,
    trials: Arc<Mutex<HashMap<Input, Arc<Trial>>>>,
}

impl<'a> Runner<'a> {
    pub fn new(host: &'a dyn Host, program: Arc<dyn Program>, limits: Limits) -> Self {
        let (reader, trials) = (AnswerReader::Exact, Arc::default());
        Self { host, program, limits, reader, is_one_at_a_time: false, trials }
    }

    pub fn read_by(&self, reader: AnswerReader) -> Self {
        Self { reader, ..self.clone() }
    }

    /// It remembers nothing of this one's runs, nor this one of its.
    pub fn afresh(&self) -> Self {
        Self { trials: Arc::default(), ..self.clone() }
    }

    /// The smallest first.
    pub fn trials(&self) -> Vec<Arc<Trial>> {
        let mut trials: Vec<_> = self.trials.lock().unwrap().values().cloned().collect();
        trials.sort_by_cached_key(|trial| (trial.input.most_turns(), trial.input.to_string()));
        trials
    }

    pub fn run(&self, input: &Input) -> Result<Arc<Trial>> {
        Ok(self.find([input.clone()], |_| true)?.expect("any trial is wanted"))
    }

    pub fn first_failure(
        &self,
        inputs: impl IntoIterator<Item = Input>,
    ) -> Result<Option<Arc<Trial>>> {
        self.find(inputs, |trial| self.reader.fails(trial))
    }

    /// Runs the inputs in order until one is `wanted`, and returns that one.
    pub fn find(
        &self,
        inputs: impl IntoIterator<Item = Input>,
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Option<Arc<Trial>>> {
        let inputs: Vec<Input> = inputs.into_iter().collect();
        let mut last = None;
        for some in inputs.chunks(if self.is_one_at_a_time { 1 } else { usize::MAX }) {
            let start = |input: &Input, is_unwanted: &(dyn Fn() -> bool + Sync)| {
                self.start(input, is_unwanted)
            };
            // Runs that were started ahead are forgotten, so the number of cores changes nothing.
            for trial in self.host.map_until(some, start, |trial| wanted(trial))? {
                self.trials.lock().unwrap().insert(trial.input.clone(), Arc::clone(&trial));
                last = Some(trial).filter(|trial| wanted(trial));
            }
            if last.is_some() {
                break;
            }
        }
        Ok(last)
    }

    /// The same for thousands of inputs. Only the one that is found, and any that was refused
    /// something, are remembered.
    pub fn position(
        &self,
        inputs: &[&Input],
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Option<usize>> {
        let start = |input: &&Input, is_unwanted: &(dyn Fn() -> bool + Sync)| {
            let trial = self.start(input, is_unwanted)?;
            let is_wanted = wanted(&trial);
            Ok((is_wanted, (is_wanted || trial.run.was_blocked).then_some(trial)))
        };
        let results = self.host.map_until(inputs, start, |(is_wanted, _)| *is_wanted)?;
        let kept = results.iter().filter_map(|(_, trial)| trial.clone());
        self.trials.lock().unwrap().extend(kept.map(|trial| (trial.input.clone(), trial)));
        Ok(results.iter().position(|(is_wanted, _)| *is_wanted))
    }

    /// Runs a text that need not be an input at all.
    pub fn run_text(&self, input: &str) -> Result<Run> {
        self.program.run(&Job::new(input, self.limits)).map(clipped)
    }

    fn start(&self, input: &Input, is_unwanted: &(dyn Fn() -> bool + Sync)) -> Result<Arc<Trial>> {
        let known = self.trials.lock().unwrap().get(input).cloned();
        let trial = if let Some(trial) = known {
            trial
        } else {
            let (text, fuel) = (input.to_string(), FUEL_MARGIN * fuel_for(input));
            let run =
                self.program.run(&Job { fuel, is_unwanted, ..Job::new(&text, self.limits) })?;
            Trial::new(input.clone(), run).into()
        };
        self.host.show_progress(Progress::Ran);
        Ok(trial)
    }
}
