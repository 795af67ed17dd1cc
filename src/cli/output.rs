//! Writing a file that the user named, so that a failure leaves what was there.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use same_file::Handle;

use super::Stop;
use crate::check::report::seal;
use crate::messages::{Lang, say};

/// Which file this is, under whatever name. A pipe or a device has none, and is not opened.
pub fn identity(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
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

/// Refuses to replace anything but an empty file, or one that is as we wrote it.
pub fn refuse_unless_ours(path: &Path, lang: Lang) -> Result<(), Stop> {
    if path.symlink_metadata().is_err() || is_stream(path) || own_stream(path).is_some() {
        return Ok(());
    }
    let bytes = fs::read(path).map_err(|error| Stop::cannot_write(lang, path, &error))?;
    if bytes.is_empty() || str::from_utf8(&bytes).is_ok_and(seal::is_untouched) {
        return Ok(());
    }
    Err(Stop::Because(say!(lang, "output-not-ours", path = path.display())))
}

/// A device, a pipe or an open descriptor, which is added to and never replaced.
fn is_stream(path: &Path) -> bool {
    let is_device = path.metadata().is_ok_and(|file| !file.is_file() && !file.is_dir());
    is_device || path.starts_with("/dev/fd") || path.starts_with("/proc")
}

/// Standard output or error, if that is what this file really is.
fn own_stream(path: &Path) -> Option<Box<dyn Write>> {
    let file = Some(identity(path)?);
    if Handle::stdout().ok() == file {
        return Some(Box::new(io::stdout()));
    }
    (Handle::stderr().ok() == file).then(|| Box::new(io::stderr()) as _)
}

pub fn save(path: &Path, text: &str, lang: Lang) -> Result<(), Stop> {
    refuse_unless_ours(path, lang)?;
    write(path, &seal::sealed(text)).map_err(|error| Stop::cannot_write(lang, path, &error))
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    if let Some(mut stream) = own_stream(path) {
        return stream.write_all(text.as_bytes());
    }
    if path.exists() {
        // Opening it also shows that it is ours to write, which replacing it would not.
        let mut file = File::options().append(true).open(path)?;
        if is_stream(path) {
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
