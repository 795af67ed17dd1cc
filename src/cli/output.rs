//! Writing a file that the user named, so that a failure leaves what was there.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::Stop;
use crate::messages::{Lang, say};

pub fn refuse_if_input(path: &Path, input: Option<&Path>, lang: Lang) -> Result<(), Stop> {
    match (path.canonicalize(), input.map(Path::canonicalize)) {
        (Ok(output), Some(Ok(input))) if output == input => {
            Err(Stop::Because(say!(lang, "output-is-input", path = path.display())))
        }
        _ => Ok(()),
    }
}

pub fn save(path: &Path, text: &str, lang: Lang) -> Result<(), Stop> {
    replace(path, text).map_err(|error| Stop::cannot_write(lang, path, &error))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let existing = path.metadata().ok();
    // A device or a pipe is written to, not replaced.
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return fs::write(path, text);
    }
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(text.as_bytes())?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.persist(target)?;
    Ok(())
}
