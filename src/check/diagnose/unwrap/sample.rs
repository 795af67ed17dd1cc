//! A program that never reads its input, since a sample is written into it.

use regex::Regex;

use super::Built;
use crate::check::Result;
use crate::check::build::Builder;
use crate::check::diagnose::{Cause, Kind};
use crate::check::host::{End, INPUT_FILE, Job, Limits};
use crate::check::judge::{Trial, probes};
use crate::check::syntax::{Node, Role};
use crate::problem::Input;

pub fn replace(
    builder: &Builder,
    built: &mut Built,
    failure: &Trial,
    limits: Limits,
) -> Result<Option<Cause>> {
    let code = built.text.syntax.blanked(&[Role::Comment]);
    let teeth = Regex::new(r"[01]{8}|([01]['\x22]?[, ]+['\x22]?){7}[01]").expect("a valid pattern");
    // What is opened by its name is read without moving standard input.
    let opens_by_name = code.contains("/dev/stdin") || code.contains(INPUT_FILE);
    let sample = teeth.find(&code).filter(|_| !opens_by_name && failure.run.end == End::Finished);
    let Some(sample) = sample else { return Ok(None) };
    let other = probes::input(failure.input.problem(), probes::with_tops(0b1111));
    let run = built.program.run(&Job::new(&other.to_string(), limits))?;
    if run.has_read || run.stdout.trim().is_empty() || run.stdout != failure.run.stdout {
        return Ok(None);
    }
    if let Some(text) =
        built.text.syntax.all(Role::Text).into_iter().find(|&text| is_whole_input(text))
        && let Some(read_all) = builder.language().io.read_all
        && let stand_in = text.replaced_by(read_all.replace("{file}", &format!("\"{INPUT_FILE}\"")))
        && let Some(reading) = built.setting_aside(builder, vec![stand_in])?
    {
        *built = reading;
    }
    Ok(Some(Kind::InputIgnored.at([code[..sample.start()].matches('\n').count() + 1])))
}

pub fn is_whole_input(text: Node) -> bool {
    let content = text.text().trim_matches(['"', '\'', '`']).replace("\\n", "\n");
    Input::read(content.as_bytes(), None).is_ok()
}
