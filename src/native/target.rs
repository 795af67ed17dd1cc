//! One thing to check, and the problem that it is taken to solve.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use super::files::read_start;
use crate::check::recognise::{Choice, Clues, choose};
use crate::check::source::{is_note, is_notebook};
use crate::problem::Problem;

/// A glance at a file. A solution is a tenth as long.
const GLANCE_BYTES: usize = 32 << 10;
/// How far to look for that much text among pictures.
const PICTURE_BYTES: usize = 16 << 20;

pub struct Target {
    pub name: String,
    pub problem: Problem,
    pub chosen_by: Choice,
    pub place: Place,
}

pub enum Place {
    /// One that the user named runs even where it cannot be confined, as they would run it.
    File { path: PathBuf, is_named: bool },
    /// A program and its arguments.
    Command(Vec<OsString>),
}

impl Target {
    pub fn command(words: &[OsString], stated: Option<Problem>) -> Self {
        let name = words.join(" ".as_ref()).to_string_lossy().into_owned();
        let (problem, chosen_by) = choose(stated, &Clues::of(&name), &Clues::of(""));
        Self { name, problem, chosen_by, place: Place::Command(words.into()) }
    }

    pub(super) fn file(
        path: PathBuf,
        is_named: bool,
        text: &Clues,
        stated: Option<Problem>,
    ) -> Self {
        let (problem, chosen_by) =
            choose(stated, &Clues::of(&whole(&path).to_string_lossy()), text);
        Self {
            name: path.display().to_string(),
            problem,
            chosen_by,
            place: Place::File { path, is_named },
        }
    }

    /// The name without its folders.
    pub fn short_name(&self) -> String {
        let path = match &self.place {
            Place::File { path, .. } => path,
            Place::Command(words) => Path::new(&words[0]),
        };
        path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

/// From the root down, with no `..` left in it.
pub(super) fn whole(path: &Path) -> PathBuf {
    let mut whole = PathBuf::new();
    for part in path::absolute(path).as_deref().unwrap_or(path).components() {
        if part == path::Component::ParentDir {
            whole.pop();
        } else {
            whole.push(part);
        }
    }
    whole
}

/// The start of a file, or `None` if it is binary or no regular file.
pub(super) fn glance(path: &Path) -> std::io::Result<Option<Clues>> {
    if !path.metadata()?.is_file() {
        return Ok(None);
    }
    let has_pictures = is_note(path) || is_notebook(path);
    let bytes = if has_pictures { PICTURE_BYTES } else { GLANCE_BYTES };
    let text = read_start(path, bytes)?.decoded();
    // Base64 holds any number and any short word by chance.
    let is_gap = |letter: char| !letter.is_ascii_alphanumeric() && !matches!(letter, '+' | '/');
    let words = text.split_inclusive(is_gap).filter(|word| word.len() < 60);
    let text: String = words.flat_map(str::chars).take(GLANCE_BYTES).collect();
    Ok((!text.contains('\0')).then(|| Clues::of(&text)))
}
