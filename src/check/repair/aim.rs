//! A draft's edits, in the order that they are worth trying.
//!
//! An edit is tried sooner if it is cheap, near the line of a cause, in a block that failing probes
//! reach and passing ones do not, or of a kind that mends what was seen.
//! What mends a named mistake comes soon wherever it is, as the line that it lacks may be far off.

use std::ops::Range;

use super::RepairTask;
use super::code::Code;
use super::draft::Draft;
use super::edits::{Edit, kinds};
use super::marks::{Mark, StagedInput, wrong_stage};
use crate::check::Result;
use crate::check::diagnose::{Kind, ochiai};
use crate::check::judge::Stage;
use crate::check::languages::blocks;
use crate::check::syntax::Node;

/// How much later an edit is tried, at most, for each thing that speaks against it.
const ONLY_ITS_STAGE: u32 = 1;
const OTHER_KIND: u32 = 3;
const FAR_FROM_CAUSES: u32 = 3;
const INNOCENT_BLOCK: u32 = 8;
/// The likeliest mistake of a draft that gets every single move right.
const STALE_STATE: &str = "stale-directions";

pub struct Aimed {
    pub edit: Edit,
    /// The innermost that it changes.
    pub block: Option<usize>,
    rank: u32,
}

/// The likeliest last.
pub fn edits(task: &RepairTask, draft: &Draft, probes: &[StagedInput]) -> Result<Vec<Aimed>> {
    let syntax = task.builder.language().parse(draft.text.as_str());
    let code = Code::new(&syntax, task.builder.language(), task.problem);
    let stage = wrong_stage(probes, &draft.marks);
    let delays = Delays::new(&code, draft, probes, stage);
    let mut found: Vec<&str> =
        draft.marks.iter().filter_map(|mark| mark.stop).map(Kind::id).collect();
    let mut named: Vec<&str> = Vec::new();
    for cause in &task.causes {
        if draft.steps.is_empty() || cause.stage >= stage {
            found.push(cause.kind.id());
            named.extend(matches!(cause.kind, Kind::Mistake(_)).then(|| cause.kind.id()));
        }
    }
    let mut failed = probes.iter().zip(&draft.marks).filter(|(_, mark)| mark.fails());
    if failed.all(|(probe, _)| probe.input.move_count() > 1) {
        named.push(STALE_STATE);
    }

    let mut aimed = Vec::new();
    for kind in kinds() {
        let mends = |id: &str| kind.sooner_for.split_whitespace().any(|mended| mended == id);
        let kind_delay = if found.iter().copied().any(mends) {
            0
        } else if stage.map(Stage::id).is_some_and(mends) {
            ONLY_ITS_STAGE
        } else {
            OTHER_KIND
        };
        let is_named = named.iter().copied().any(mends);
        let mut of_kind = Vec::new();
        for edit in kind.edits(&code, task.host())? {
            let starts = edit.splices.iter().map(|splice| splice.range.start);
            let Some(at) = starts.min_by_key(|&at| delays.at(at)) else { continue };
            let rank = if is_named {
                edit.cost / 2 + delays.at(at).min(1)
            } else {
                edit.cost + delays.at(at) + kind_delay
            };
            let block = if edit.splices.len() == 1 { delays.block_at(at) } else { None };
            of_kind.push(Aimed { edit, block, rank });
        }
        // A kind with hundreds of edits would crowd out one with a few, each of which is likelier.
        of_kind.sort_by_key(|aimed| (aimed.rank, aimed.edit.cost));
        for (place, aimed) in (1_u32..).zip(&mut of_kind) {
            aimed.rank += place.ilog2();
        }
        aimed.append(&mut of_kind);
    }
    aimed.sort_by_key(|aimed| (aimed.rank, aimed.edit.cost));
    aimed.reverse();
    Ok(aimed)
}

/// How much later an edit is tried for the place that it is in.
struct Delays {
    blocks: Vec<Range<usize>>,
    /// For the code outside every block, and then for each block.
    of_blocks: Vec<u32>,
    /// The lines of the causes and the code round them, each with its delay.
    suspects: Vec<(Range<usize>, u32)>,
    /// The values of those that the lines of the causes name.
    constants: Vec<Range<usize>>,
}

impl Delays {
    fn new(code: &Code, draft: &Draft, probes: &[StagedInput], stage: Option<Stage>) -> Self {
        let blocks: Vec<_> = blocks(code.syntax).iter().map(|block| block.range()).collect();
        let is_of_stage =
            |(probe, mark): &(&StagedInput, &Mark)| Some(probe.stage) == stage && mark.fails();
        let failing: Vec<&Mark> =
            probes.iter().zip(&draft.marks).filter(is_of_stage).map(|(_, mark)| mark).collect();
        let passing: Vec<&Mark> = draft.marks.iter().filter(|mark| !mark.fails()).collect();
        let places = [None].into_iter().chain((0..blocks.len()).map(Some));
        let suspicion = |block| {
            let reach = |marks: &[&Mark]| {
                marks.iter().map(|mark| mark.may_reach(block)).collect::<Vec<_>>()
            };
            ochiai(reach(&failing), reach(&passing))
        };
        let suspicions: Vec<u32> = places.map(suspicion).collect();
        let greatest = suspicions.iter().copied().max().unwrap_or(0).max(1);
        let of_blocks = suspicions
            .iter()
            .map(|suspicion| INNOCENT_BLOCK * (greatest - suspicion) / greatest)
            .collect();

        let (mut suspects, mut constants) = (Vec::new(), Vec::new());
        for &start in &draft.suspects {
            let Some(node) =
                code.nodes.iter().find(|node| node.start() >= start && node.is_token())
            else {
                continue;
            };
            let line_length = draft.text[node.start()..].find('\n').unwrap_or(0);
            suspects.push((start..node.start() + line_length + 2, 0));
            // An `else` that the line lacks would come after its whole statement.
            suspects.push((node.statement().end()..node.statement().end() + 2, 0));
            // The two more bytes take in a line that is put just after a statement. The three
            // innermost statements round the line are each a little less suspect.
            let statements = node.ancestors().filter(|outer| outer.is_statement());
            let round_it = statements.map(|statement| statement.start()..statement.end() + 2);
            suspects.extend(round_it.zip([1, 1, 2]));
            let line = &draft.text[node.start()..][..line_length];
            constants.extend(code.constants_in(line).map(Node::range));
        }
        Self { blocks, of_blocks, suspects, constants }
    }

    fn block_at(&self, at: usize) -> Option<usize> {
        self.blocks.iter().rposition(|block| block.start < at && at < block.end)
    }

    fn at(&self, at: usize) -> u32 {
        if self.constants.iter().any(|value| value.contains(&at)) {
            return 0;
        }
        let near = self.suspects.iter().filter(|(range, _)| range.contains(&at));
        let by_causes = near.map(|&(_, delay)| delay).min().unwrap_or(FAR_FROM_CAUSES);
        let by_blocks = self.of_blocks[self.block_at(at).map_or(0, |block| block + 1)];
        // What was seen on a line outweighs which probes reach it.
        if by_causes == 0 { by_blocks / 2 } else { by_causes + by_blocks }
    }
}
