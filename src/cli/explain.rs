//! `cogwheel explain`

use std::io::Write;

use super::{Stop, args, note, output};
use crate::explain::{self, Format, Refusal};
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
        output::refuse_if_input(path, args.source.path(), lang)?;
    }
    let source = args.source.open(lang)?;
    let traces = explain::load(source, args.source.problem, args.case, args.method, format);
    let traces = traces.map_err(|refusal| match refusal {
        Refusal::Input(error) => args.source.blame(lang, &error),
        Refusal::NoSuchCase(cases) => Stop::Because(say!(
            lang,
            "explain-no-such-case",
            case = args.case.unwrap_or(1),
            cases = cases
        )),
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
        Some(path) => {
            output::save(path, &anstream::adapter::strip_str(&rendering).to_string(), lang)
        }
        None => anstream::stdout().write_all(rendering.as_bytes()).map_err(Stop::Stdout),
    }
}
