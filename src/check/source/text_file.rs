//! A user's file as text, however it was saved.

/// A file as it was saved.
pub struct TextFile(pub Vec<u8>);

impl TextFile {
    /// What is not text, such as CP949, becomes U+FFFD.
    pub fn decoded(&self) -> String {
        encoding_rs::UTF_8.decode(&self.0).0.into()
    }

    /// The same with LF line ends.
    pub fn text(&self) -> String {
        self.decoded().replace("\r\n", "\n").replace('\r', "\n")
    }

    pub fn byte_order_mark(&self) -> &'static str {
        if self.0.starts_with("\u{FEFF}".as_bytes()) { "\u{FEFF}" } else { "" }
    }
}
