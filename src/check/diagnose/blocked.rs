//! What a program tried, and its confinement refused.

use super::{Cause, Kind};
use crate::check::Result;
use crate::check::build::Builder;
use crate::check::judge::{Judge, Runner, probes};
use crate::check::record::{Budget, Recorder};
use crate::check::source::ErrorMessage;
use crate::check::syntax::Role;

/// From the runs so far. A refusal that the program overlooks or catches shows only in a recording.
pub fn blocked(builder: &Builder, judge: &Judge) -> Result<Option<Cause>> {
    let source = &builder.source;
    let runners = [&judge.real].into_iter().chain(&judge.harnessed);
    let refused = runners.flat_map(Runner::trials).find(|trial| trial.run.was_blocked);
    let mut line =
        refused.as_ref().and_then(|trial| ErrorMessage::of(&trial.run.stderr, source).line);
    let may_hide_one = builder.is_confined && !source.syntax.all(Role::Catch).is_empty();
    if line.is_none() && (refused.is_some() || may_hide_one) {
        let [easy, ..] = probes::easy_inputs(judge.problem);
        let input = refused.as_ref().map_or(&easy, |trial| &trial.input);
        let Runner { limits, reader, .. } = judge.real;
        if let Some(recorder) = Recorder::new(builder, &source.syntax, limits, reader, false)? {
            line = recorder.record(input, Budget::Longest)?.recording.refused_line;
        }
    }
    Ok((refused.is_some() || line.is_some()).then(|| Kind::Blocked.at(line)))
}
