//! A user's file as text, however it was saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::check::error::{CheckError, Result};

/// For a test, or for a note or a notebook with its pictures.
const MAX_FILE_MIB: u64 = 16;

/// A file as it was saved.
pub struct TextFile(Vec<u8>);

impl TextFile {
    /// What is not text, such as CP949, becomes U+FFFD.
    pub fn decoded(&self) -> String {
        encoding_rs::UTF_8.decode(&self.0).0.into()
    }

    /// The same with LF line ends.
    pub fn text(&self) -> String {
        self.decoded().replace("\r\n", "\n").replace('\r', "\n")
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn byte_order_mark(&self) -> &'static str {
        if self.0.starts_with("\u{FEFF}".as_bytes()) { "\u{FEFF}" } else { "" }
    }
}

pub fn read_text(path: &Path) -> Result<TextFile> {
    let file = read_start(path, (MAX_FILE_MIB << 20) + 1)
        .map_err(|cause| CheckError::CannotRead { path: path.into(), cause })?;
    if file.0.len() as u64 > MAX_FILE_MIB << 20 {
        return Err(CheckError::TooLarge { path: path.into(), mib: MAX_FILE_MIB });
    }
    Ok(file)
}

pub fn read_start(path: &Path, most_bytes: u64) -> io::Result<TextFile> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(TextFile(bytes))
}
