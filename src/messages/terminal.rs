//! Text on its way to a terminal: made harmless, wrapped, aligned and coloured.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

pub const WIDTH: usize = 80;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTABLE: Style = AnsiColor::Yellow.on_default();

/// The command's output streams drop the colours where they are not wanted.
pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// One line of somebody else's text, with whatever cannot be seen or could steer a terminal spelt out.
pub fn printable(text: impl Display) -> String {
    let mut line = String::new();
    for letter in text.to_string().chars() {
        let is_unseen = matches!(letter, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}');
        if letter.is_control() && letter != '\t' || is_unseen {
            line.extend(letter.escape_default());
        } else {
            line.push(letter);
        }
    }
    line
}

/// At most `letters` letters, and an ellipsis for the rest.
pub fn shorten(text: &str, letters: usize) -> String {
    match text.char_indices().nth(letters) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.into(),
    }
}

/// Fills a column, counting Korean letters as two and colours as nothing.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(display_width(text))))
}

/// A paragraph whose first line starts with `lead`, and whose others are indented as far.
pub fn wrap(lead: &str, text: &str) -> String {
    let indent = " ".repeat(display_width(lead));
    let options =
        textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options.initial_indent(lead).subsequent_indent(&indent))
}
