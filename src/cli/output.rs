//! Writing a file that the user named, so that a failure leaves what was there.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use same_file::Handle;

use super::Stop;
use crate::messages::{Lang, say};

/// Which file this is, under whatever name. A pipe or a device has none, and is not opened.
pub fn identity(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

pub fn standard_input() -> Option<Handle> {
    Handle::stdin().ok()
}

/// Refuses, before any work is done, a file that is one of the inputs or is read-only.
pub fn refuse_if_precious(
    path: &Path,
    inputs: impl IntoIterator<Item = Handle>,
    lang: Lang,
) -> Result<(), Stop> {
    let Some(output) = identity(path) else { return Ok(()) };
    if inputs.into_iter().any(|input| input == output) {
        Err(Stop::Because(say!(lang, "output-is-input", path = path.display())))
    } else if path.metadata().is_ok_and(|file| file.permissions().readonly()) {
        Err(Stop::Because(say!(lang, "output-read-only", path = path.display())))
    } else {
        Ok(())
    }
}

pub fn save(path: &Path, text: &str, lang: Lang) -> Result<(), Stop> {
    write(path, text).map_err(|error| Stop::cannot_write(lang, path, &error))
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    if let Some(output) = identity(path) {
        if Handle::stdout().is_ok_and(|stdout| stdout == output) {
            return io::stdout().write_all(text.as_bytes());
        } else if Handle::stderr().is_ok_and(|stderr| stderr == output) {
            return io::stderr().write_all(text.as_bytes());
        }
    }
    if path.exists() {
        // Opening it also shows that it is ours to write, which replacing it would not.
        let mut file = File::options().append(true).open(path)?;
        let is_stream = !path.is_file() || path.starts_with("/dev/fd") || path.starts_with("/proc");
        if is_stream {
            return file.write_all(text.as_bytes());
        }
    }
    replace(path, text)
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(text.as_bytes())?;
    if let Ok(existing) = path.metadata() {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.persist(target)?;
    Ok(())
}
