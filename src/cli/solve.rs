//! `cogwheel solve`

use std::io::{self, BufWriter, Write};

use super::{Stop, args, note};
use crate::messages::{Lang, say};
use crate::solve::Solver;

pub fn run(args: &args::Solve, lang: Lang) -> Result<(), Stop> {
    let solver = Solver::new().problem(args.input.problem).method(args.method).strict(args.strict);
    let mut out = BufWriter::new(io::stdout().lock());
    for answer in solver.solve(args.input.open(lang)?) {
        let answer = answer.map_err(|error| args.input.blame(lang, &error))?;
        writeln!(out, "{answer}").map_err(Stop::Stdout)?;
        if let Some(line) = answer.skipped_count {
            out.flush().map_err(Stop::Stdout)?;
            note(lang, &say!(lang, "skipped-count", line = line));
        }
        if let Some(pasted) = answer.pasted.filter(|&pasted| pasted != answer.score) {
            out.flush().map_err(Stop::Stdout)?;
            let (case, score) = (answer.case, answer.score);
            note(lang, &say!(lang, "pasted-differs", case = case, pasted = pasted, score = score));
        }
    }
    out.flush().map_err(Stop::Stdout)
}
