//! How much of the puzzle a text gets right: probe by probe, and gear by gear.

use crate::cases::Dice;
use crate::check::judge::{AnswerReader, Stage, Trial, probes};
use crate::check::process::End;
use crate::check::program::Report;
use crate::problem::{Input, Problem};

/// What a failed probe lacks. An answer that is wrong lacks one more for each wrong gear.
const WRONG_FORM: u32 = 2;
const WRONG_ANSWER: u32 = 5;
const NO_ANSWER: u32 = 11;
/// A longer probe is dear, and is run only on the best candidates.
const MOST_TURNS_OF_SHORT: usize = 60;

pub struct Probe {
    pub stage: Stage,
    pub input: Input,
}

impl Probe {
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
        let stage = match input.cases() {
            [case] if case.moves.len() == 1 => Stage::Spreading,
            [_] => Stage::BetweenMoves,
            _ => Stage::BetweenCases,
        };
        Self { stage, input }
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
        let [case] = self.input.cases() else { return 2 };
        let Some(printed) = printed.and_then(|number| number.parse::<u64>().ok()) else { return 4 };
        let score = self.input.score(case);
        if case.moves.len() > 1 {
            2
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
    pub lack: u32,
    /// Why it gave no answer, as the id of a cause.
    pub stop: Option<&'static str>,
    /// See [`Report::reached`].
    pub reached: Vec<bool>,
}

impl Mark {
    pub fn of(probe: &Probe, Report { run, reached, .. }: Report, reader: AnswerReader) -> Self {
        let trial = Trial::new(probe.input.clone(), &run);
        let lack = if !reader.fails(&trial) {
            0
        } else if reader.shows(&trial, |case| probe.input.score(case)) {
            WRONG_FORM
        } else if reader.finds_answers(&trial) {
            WRONG_ANSWER + probe.wrong_gears(reader.numbers(&trial).next().flatten())
        } else {
            NO_ANSWER
        };
        let stop = (lack == NO_ANSWER).then_some(match run.end {
            End::Finished => "no-output",
            End::Failed(_) => "crash",
            _ => "endless-loop",
        });
        Self { lack: lack * probe.weight(), stop, reached }
    }

    pub fn unanswered(probe: &Probe) -> Self {
        Self { lack: NO_ANSWER * probe.weight(), stop: Some("crash"), reached: Vec::new() }
    }

    pub const fn fails(&self) -> bool {
        self.lack > 0
    }

    /// `None` is the code outside every block.
    pub fn may_reach(&self, block: Option<usize>) -> bool {
        block.and_then(|block| self.reached.get(block)) != Some(&false)
    }
}

pub fn lack<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> u32 {
    marks.into_iter().map(|mark| mark.lack).sum()
}

/// How much the probes that passed before now lack. An edit that is right seldom breaks one.
pub fn broken(before: &[Mark], after: &[Mark]) -> u32 {
    before.iter().zip(after).filter(|(old, _)| !old.fails()).map(|(_, new)| new.lack).sum()
}

/// The earliest in which a probe fails.
pub fn wrong_stage(probes: &[Probe], marks: &[Mark]) -> Option<Stage> {
    probes.iter().zip(marks).filter(|(_, mark)| mark.fails()).map(|(probe, _)| probe.stage).min()
}

/// Whether a block that was reached no longer is, as far as their numbers can be compared.
fn skips_a_block(before: &[Mark], after: &[Mark]) -> bool {
    let is_reached =
        |marks: &[Mark], block| marks.iter().any(|mark| mark.reached.get(block) == Some(&true));
    let count = block_count(before);
    count == block_count(after)
        && (0..count).any(|block| is_reached(before, block) && !is_reached(after, block))
}

pub fn block_count(marks: &[Mark]) -> usize {
    marks.iter().map(|mark| mark.reached.len()).max().unwrap_or(0)
}

/// The ids of the stages that are wholly mended, and `crash`. None if anything is broken.
pub fn mended(probes: &[Probe], before: &[Mark], after: &[Mark]) -> Vec<&'static str> {
    let still_wrong = wrong_stage(probes, after);
    // In a stage that was wrong, a few probes will have passed by luck.
    let was_right = |stage| {
        probes.iter().zip(before).all(|(probe, mark)| probe.stage != stage || !mark.fails())
    };
    let breaks =
        probes.iter().zip(after).any(|(probe, mark)| mark.fails() && was_right(probe.stage))
            || lack(after) + 4 * broken(before, after) > lack(before);
    // A crash also ends if the program is made to do nothing, or to skip that part.
    if breaks || still_wrong == Some(Stage::InputOutput) || skips_a_block(before, after) {
        return Vec::new();
    }
    let mut mended = Vec::new();
    if before.iter().any(|mark| mark.stop == Some("crash"))
        && after.iter().all(|mark| mark.stop.is_none())
    {
        mended.push("crash");
    }
    for stage in Stage::ALL.into_iter().take_while(|&stage| Some(stage) != still_wrong) {
        if probes.iter().zip(before).any(|(probe, mark)| probe.stage == stage && mark.fails()) {
            mended.push(stage.id());
        }
    }
    mended
}
