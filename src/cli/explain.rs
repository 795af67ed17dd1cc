//! `cogwheel explain`

use std::io::Write;

use anstream::adapter::strip_str;

use super::{Stop, args, note, output};
use crate::explain::{self, Format, Refusal, Request};
use crate::messages::{Lang, say};
use crate::solve::Method;

pub fn run(args: &args::Explain, lang: Lang) -> Result<(), Stop> {
    let path = args.output.as_deref().filter(|&path| path != "-");
    let format = match (args.format, path) {
        (Some(format), _) => format,
        (None, None) => Format::Text,
        (None, Some(path)) => Format::of_path(path)
            .ok_or_else(|| Stop::Because(say!(lang, "explain-extension", path = path.display())))?,
    };
    if let Some(path) = path {
        let input =
            args.input.path().map_or_else(|| same_file::Handle::stdin().ok(), output::identity);
        output::refuse_if_precious(path, input, lang)?;
    }
    let source = args.input.open(lang)?;
    let remark = |line| note(lang, &say!(lang, "skipped-count", line = line));
    let (problem, only_moves) = (args.input.problem, args.moves.clone());
    let request =
        Request { problem, only_case: args.case, only_moves, method: args.method, format };
    let traces = explain::load(source, &request, remark);
    let traces = traces.map_err(|refusal| match refusal {
        Refusal::Input(error) => args.input.blame(lang, &error),
        Refusal::NoSuchCase(cases) => {
            let case = args.case.unwrap_or(1);
            Stop::Because(say!(lang, "explain-no-such-case", case = case, cases = cases))
        }
        Refusal::NoSuchMoves { case, moves } => {
            Stop::Because(say!(lang, "explain-no-such-moves", case = case, moves = moves))
        }
        Refusal::TooLarge { gears, moves, gear_states: states } => {
            let format = format.name();
            Stop::Because(say!(
                lang,
                "explain-too-large",
                format = format,
                gears = gears,
                moves = moves,
                states = states
            ))
        }
    })?;
    if args.method != Method::Auto && format != Format::Text {
        note(lang, &say!(lang, "explain-working-in-text"));
    }
    let rendering = format.render(&traces, args.method, lang);
    match path {
        Some(path) => output::save(path, &strip_str(&rendering).to_string(), lang),
        None => anstream::stdout().write_all(rendering.as_bytes()).map_err(Stop::Stdout),
    }
}
