//! Findings for people and for programs. The words themselves are in `src/messages/`.
//!
//! [`content`] says what there is to say, and the terminal and the page each lay that out.

mod causes;
mod content;
mod error;
mod gears;
pub mod html;
pub mod json;
pub mod markdown;
mod news;
#[cfg(target_arch = "wasm32")]
pub mod page;
mod repair;
pub mod seal;
mod summary;
mod taught;
#[cfg(test)]
mod tests;
pub mod text;
mod yours;

use super::Finding;
use super::recognise::Reason;
use crate::messages::Lang;
pub use error::message as error_message;
pub use summary::skipped;

pub struct Report<'a> {
    pub findings: &'a [Finding],
    pub skipped: &'a [(String, Reason)],
    pub style: Style,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub lang: Lang,
    pub is_verbose: bool,
    pub hides_repair: bool,
}
