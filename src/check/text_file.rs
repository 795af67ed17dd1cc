//! A user's file as text, however it was saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::messages::{Lang, say};

const MAX_FILE_MIB: u64 = 16;

/// A file as UTF-8 with LF line ends. What is not text, such as CP949, becomes U+FFFD.
pub fn read_text(path: &Path, lang: Lang) -> io::Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take((MAX_FILE_MIB << 20) + 1).read_to_end(&mut bytes));
    let length = read.map_err(|error| io::Error::other(lang.cannot_read(path, &error)))?;
    if length as u64 > MAX_FILE_MIB << 20 {
        return Err(io::Error::other(say!(
            lang,
            "check-file-too-large",
            path = path.display(),
            mib = MAX_FILE_MIB
        )));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n"))
}
