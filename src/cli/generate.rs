//! `cogwheel gen`

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::{Stop, args, note};
use crate::cases::{Seeded, suite};
use crate::messages::{Lang, say};
use crate::problem::{Item, Problem};

pub fn run(args: &args::Gen, lang: Lang) -> Result<(), Stop> {
    let four_gears = args.gears.is_none_or(|gears| gears == 4);
    let problem =
        args.problem.unwrap_or(if four_gears { Problem::Boj14891 } else { Problem::Boj15662 });
    if problem != Problem::Boj15662 && !four_gears {
        return Err(Stop::Because(say!(lang, "gen-four-gears", problem = problem)));
    }
    if let Some(folder) = &args.out {
        return export(problem, folder, lang);
    }
    let most = |item| *problem.judge_limit(item).end();
    let seeded = Seeded {
        seed: args.seed.expect("required without --out"),
        shape: args.shape,
        gears: args.gears.unwrap_or(most(Item::Gears) as usize),
        moves: args.moves.unwrap_or(most(Item::Moves)),
    };
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write!(out, "{}", seeded.input(problem)).and_then(|()| out.flush()).map_err(Stop::Stdout)
}

fn export(problem: Problem, folder: &Path, lang: Lang) -> Result<(), Stop> {
    let suite = suite(problem);
    let mut files = Vec::new();
    for (name, input) in &suite {
        files.push((folder.join(format!("{name}.in")), input.to_string()));
        files.push((folder.join(format!("{name}.out")), input.output()));
    }
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(Stop::Because(say!(lang, "gen-exists", path = path.display())));
    }
    fs::create_dir_all(folder).map_err(|error| Stop::cannot_write(lang, folder, &error))?;
    for (path, text) in files {
        let written = File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes()));
        written.map_err(|error| Stop::cannot_write(lang, &path, &error))?;
    }
    let (count, path) = (suite.len(), folder.display());
    note(lang, &say!(lang, "gen-done", count = count, problem = problem, path = path));
    Ok(())
}
