//! How much of the puzzle a text gets right: probe by probe, and gear by gear.

use crate::cases::Dice;
use crate::check::diagnose::Kind;
use crate::check::host::{End, Run};
use crate::check::judge::{AnswerReader, Stage, Trial, probes};
use crate::problem::{Input, Problem};

/// The penalties for a failed probe. A wrong answer gets one more for each wrong gear, up to four,
/// so that it stays between the other two.
const WRONG_FORM: u32 = 2;
const WRONG_ANSWER: u32 = 5;
const NO_ANSWER: u32 = 11;
/// Half of the four, as by chance.
const WRONG_GEARS_IF_UNKNOWN: u32 = 2;
/// A longer probe is dear, and is run only on the best candidates.
const MOST_TURNS_OF_SHORT: usize = 60;

/// One probe: an input on which candidates are marked.
pub struct StagedInput {
    pub stage: Stage,
    pub input: Input,
}

impl StagedInput {
    /// In the order of the stages, but shuffled within each, so that any few are a fair sample.
    pub fn all(problem: Problem) -> Vec<Self> {
        let table = probes::table(problem).into_iter();
        let mut all: Vec<Self> = table.map(|(stage, input)| Self { stage, input }).collect();
        let mut dice = Dice::new(0, 0);
        all.sort_by_cached_key(|probe| (probe.stage, dice.word()));
        all
    }

    /// An input that a real run has failed, in the last stage that it could be trying.
    pub fn of_failure(input: Input) -> Self {
        Self { stage: Stage::last_tried_by(&input), input }
    }

    pub fn is_short(&self) -> bool {
        self.input.most_turns() <= MOST_TURNS_OF_SHORT
    }

    /// The early stages have few probes, and all else rests on them.
    const fn weight(&self) -> u32 {
        match self.stage {
            Stage::InputOutput | Stage::Scoring => 5,
            Stage::Turning => 3,
            _ => 1,
        }
    }

    /// The bits of a score are the gears' top teeth. After several moves, a right one is mere luck.
    fn wrong_gears(&self, printed: Option<&str>) -> u32 {
        let [case] = self.input.cases() else { return WRONG_GEARS_IF_UNKNOWN };
        let Some(printed) = printed.and_then(|number| number.parse::<u64>().ok()) else { return 4 };
        let score = self.input.score(case);
        if case.moves.len() > 1 {
            WRONG_GEARS_IF_UNKNOWN
        } else if self.input.problem() == Problem::Boj15662 {
            printed.abs_diff(score).min(4) as u32
        } else {
            (printed ^ score).count_ones().min(4)
        }
    }
}

/// How one text did on one probe.
#[derive(Clone, Default)]
pub struct Mark {
    /// 0 for a pass.
    pub penalty: u32,
    /// Why it gave no answer.
    pub stop: Option<Kind>,
    /// For each block. Empty if that is not known.
    pub reached: Vec<bool>,
}

impl Mark {
    pub fn of(probe: &StagedInput, run: Run, reader: AnswerReader) -> Self {
        let trial = Trial::new(probe.input.clone(), run);
        let penalty = if !reader.fails(&trial) {
            0
        } else if reader.shows(&trial, |case| probe.input.score(case)) {
            WRONG_FORM
        } else if reader.finds_answers(&trial) {
            WRONG_ANSWER + probe.wrong_gears(reader.numbers(&trial).next().flatten())
        } else {
            NO_ANSWER
        };
        let stop = (penalty == NO_ANSWER).then_some(match trial.run.end {
            End::Finished => Kind::NoScore,
            End::Failed(_) => Kind::Crash,
            _ => Kind::EndlessLoop,
        });
        Self { penalty: penalty * probe.weight(), stop, reached: trial.run.reached }
    }

    pub fn failed(probe: &StagedInput) -> Self {
        Self { penalty: NO_ANSWER * probe.weight(), ..Self::default() }
    }

    pub const fn fails(&self) -> bool {
        self.penalty > 0
    }

    /// `None` is the code outside every block.
    pub fn may_reach(&self, block: Option<usize>) -> bool {
        block.and_then(|block| self.reached.get(block)) != Some(&false)
    }
}

pub fn penalty<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> u32 {
    marks.into_iter().map(|mark| mark.penalty).sum()
}

/// The penalty on the probes that passed before.
pub fn broken(before: &[Mark], after: &[Mark]) -> u32 {
    before.iter().zip(after).filter(|(old, _)| !old.fails()).map(|(_, new)| new.penalty).sum()
}

/// The earliest in which a probe fails.
pub fn wrong_stage(probes: &[StagedInput], marks: &[Mark]) -> Option<Stage> {
    probes.iter().zip(marks).filter(|(_, mark)| mark.fails()).map(|(probe, _)| probe.stage).min()
}

/// Whether more blocks than before are reached by no probe. Such an edit gets round a fault, and
/// does not mend it. A test that never varies leaves one such block, be it only a missing `else`.
pub fn skips_a_block(before: &[Mark], after: &[Mark]) -> bool {
    let unreached = |marks: &[Mark]| {
        let is_reached = |block| marks.iter().any(|mark| mark.reached.get(block) == Some(&true));
        (0..block_count(marks)).filter(|&block| !is_reached(block)).count()
    };
    block_count(before) > 0 && unreached(after) > unreached(before)
}

/// Whether a block that no probe reached is now reached. Its own faults may hide the gain.
pub fn enters_dead_branch(before: &[Mark], after: &[Mark]) -> bool {
    let is_entered = |block| {
        before.iter().all(|mark| !mark.may_reach(Some(block)))
            && after.iter().any(|mark| mark.stop.is_none() && mark.may_reach(Some(block)))
    };
    block_count(before) == block_count(after) && (0..block_count(after)).any(is_entered)
}

fn block_count(marks: &[Mark]) -> usize {
    marks.iter().map(|mark| mark.reached.len()).max().unwrap_or(0)
}
