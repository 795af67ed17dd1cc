//! What there is to check, and which problem each is taken to solve.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

use super::languages;
use crate::problem::Problem;

pub struct Target {
    pub name: String,
    pub problem: Problem,
    pub kind: Kind,
}

pub enum Kind {
    Source(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

impl Target {
    pub fn command(words: &[OsString], problem: Option<Problem>) -> Self {
        let name = words.join(" ".as_ref()).to_string_lossy().into_owned();
        Self::new(name, problem, Kind::Command(words.into()))
    }

    /// A file, or the sources in a folder. What cannot be read stays in, to be reported in turn.
    pub fn under(path: &Path, problem: Option<Problem>) -> Vec<Self> {
        let is_clutter = |name: &str| name.starts_with('.') || name == "node_modules";
        let mut paths: Vec<PathBuf> = WalkBuilder::new(path)
            .standard_filters(false)
            .filter_entry(move |entry| {
                entry.depth() == 0 || !is_clutter(&entry.file_name().to_string_lossy())
            })
            .build()
            .filter_map(|entry| match entry {
                Ok(entry) => {
                    let is_source =
                        entry.depth() == 0 || languages::of_path(entry.path()).is_some();
                    (is_source && !entry.path().is_dir()).then(|| entry.path().into())
                }
                Err(_) => Some(path.into()),
            })
            .collect();
        paths.sort();
        let target =
            |path: PathBuf| Self::new(path.display().to_string(), problem, Kind::Source(path));
        paths.into_iter().map(target).collect()
    }

    fn new(name: String, problem: Option<Problem>, kind: Kind) -> Self {
        let mentioned = Problem::ALL.into_iter().filter_map(|problem| {
            let (_, number) = problem.id().split_once('-')?;
            Some((name.rfind(number)?, problem))
        });
        let last_mentioned = mentioned.max_by_key(|&(place, _)| place).map(|(_, problem)| problem);
        Self { problem: problem.or(last_mentioned).unwrap_or(Problem::Boj14891), name, kind }
    }

    /// The name without its folders.
    pub fn short_name(&self) -> String {
        let path = match &self.kind {
            Kind::Source(path) => path,
            Kind::Command(words) => Path::new(&words[0]),
        };
        path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}
