//! A program that never reads its input, since a sample is written into it.

use regex::Regex;

use super::Unwrapping;
use crate::check::causes::Kind;
use crate::check::error::Result;
use crate::check::judge::{Trial, probes};
use crate::check::process::End;
use crate::check::program::syntax::{Node, Role};
use crate::check::program::{Feed, INPUT_FILE};
use crate::problem::Input;

pub fn replace(unwrapping: &mut Unwrapping, failure: &Trial) -> Result<()> {
    let bench = unwrapping.bench.clone();
    let code = bench.unwrapped().blanked(&[Role::Comment]);
    let teeth = Regex::new(r"[01]{8}|([01]['\x22]?[, ]+['\x22]?){7}[01]").expect("a valid pattern");
    // What is opened by its name is read without moving standard input.
    let opens_by_name = code.contains("/dev/stdin") || code.contains(INPUT_FILE);
    let Some(sample) = teeth.find(&code) else { return Ok(()) };
    if opens_by_name || failure.run.end != End::Finished {
        return Ok(());
    }
    let other = probes::input(failure.input.problem(), probes::with_tops(0b1111));
    let fed = unwrapping.run_fed(&unwrapping.program, &other, Feed::StdinAndFile)?;
    if fed.has_read || fed.run.stdout.trim().is_empty() || fed.run.stdout != failure.run.stdout {
        return Ok(());
    }
    let line = code[..sample.start()].matches('\n').count() + 1;
    unwrapping.blame(Kind::InputIgnored, [line]);

    let is_whole_input = |text: &Node| {
        let content = text.text().trim_matches(['"', '\'', '`']).replace("\\n", "\n");
        Input::read(content.as_bytes(), None).is_ok()
    };
    if let Some(text) = bench.unwrapped().all(Role::Text).into_iter().find(is_whole_input)
        && let Some(whole_input) = bench.language().whole_input
        && let Some((bench, program)) = unwrapping.copy_with(vec![text.replaced_by(whole_input)])?
    {
        unwrapping.adopt(bench, program, &[text.line()]);
    }
    Ok(())
}
