//! Reading the user's sources and tests.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::check::judge::UserTest;
use crate::check::source::{MAX_PROGRAM_BYTES, Source, TextFile, is_note, is_notebook};
use crate::check::{CheckError, Result};

/// For a test, or for a note or a notebook with its pictures.
const MAX_FILE_MIB: usize = 16;

pub fn load_source(path: &Path) -> Result<Source> {
    let file = if is_note(path) || is_notebook(path) {
        read_text(path)?
    } else {
        read_start(path, MAX_PROGRAM_BYTES + 1).map_err(cannot_read(path))?
    };
    Source::new(path, &file)
}

pub fn names_beside(path: &Path) -> Vec<String> {
    let files = list(&path.with_file_name(".")).unwrap_or_default();
    files.iter().filter_map(|file| Some(file.file_name()?.to_str()?.into())).collect()
}

/// Every pair in a folder, by name.
pub fn load_tests(folder: &Path) -> Result<Vec<UserTest>> {
    let mut paths = list(folder).map_err(cannot_read(folder))?;
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
    });
    paths.sort();
    let mut tests = Vec::new();
    for path in paths {
        let is_in_capitals = path.extension().is_some_and(|extension| extension == "IN");
        let answers = path.with_extension(if is_in_capitals { "OUT" } else { "out" });
        let (input, expected) = (read_text(&path)?.text(), read_text(&answers)?.text());
        tests.extend(UserTest::of_pair(&path.display().to_string(), input, expected));
    }
    if tests.is_empty() { Err(CheckError::NoTests(folder.into())) } else { Ok(tests) }
}

pub(super) fn read_start(path: &Path, most_bytes: usize) -> io::Result<TextFile> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes as u64).read_to_end(&mut bytes)?;
    Ok(TextFile(bytes))
}

fn read_text(path: &Path) -> Result<TextFile> {
    let file = read_start(path, (MAX_FILE_MIB << 20) + 1).map_err(cannot_read(path))?;
    if file.0.len() > MAX_FILE_MIB << 20 {
        return Err(CheckError::TooLarge { path: path.into(), mib: MAX_FILE_MIB });
    }
    Ok(file)
}

fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

fn cannot_read(path: &Path) -> impl Fn(io::Error) -> CheckError {
    move |cause| CheckError::CannotRead { path: path.into(), cause }
}
