//! `cogwheel code`

use std::io::{self, Write};

use super::{Stop, args};
use crate::messages::{Lang, say};
use crate::solutions::solution;

pub fn run(args: &args::Code, lang: Lang) -> Result<(), Stop> {
    let chosen = args.method.and_then(|method| solution(method, args.written_in, lang));
    let text = chosen.unwrap_or_else(|| say!(lang, "code-methods") + "\n");
    io::stdout().write_all(text.as_bytes()).map_err(Stop::Stdout)
}
