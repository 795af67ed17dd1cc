//! `cogwheel code`

use std::io::{self, Write};

use super::{Stop, args};
use crate::messages::{Lang, say};
use crate::solutions;

pub fn run(args: &args::Code, lang: Lang) -> Result<(), Stop> {
    let text = match (args.method, args.step) {
        (Some(method), _) => solutions::program(method, args.problem, args.written_in, lang),
        (None, Some(step)) => solutions::step(step, args.problem, args.written_in, lang),
        (None, None) => say!(lang, "code-methods") + "\n",
    };
    io::stdout().write_all(text.as_bytes()).map_err(Stop::Stdout)
}
