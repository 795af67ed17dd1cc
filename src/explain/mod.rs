//! A case move by move. Every format renders the same [`Trace`].

pub mod html;
mod json;
mod load;
pub mod svg;
pub mod text;
pub mod words;
mod working;
pub mod yours;

use std::path::Path;

pub use load::{Refusal, Request, load};

use crate::messages::Lang;
use crate::solve::Method;
use crate::trace::Trace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
    Svg,
    Html,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Text, Self::Json, Self::Svg, Self::Html];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Json => "json",
            Self::Svg => "svg",
            Self::Html => "html",
        }
    }

    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "txt" => Some(Self::Text),
            "htm" => Some(Self::Html),
            extension => Self::ALL.into_iter().find(|format| format.name() == extension),
        }
    }

    /// Renders one or more cases of one problem. Only text shows a method's working.
    pub fn render(self, traces: &[Trace], method: Method, lang: Lang) -> String {
        match self {
            Self::Text => text::render(traces, method, lang),
            Self::Json => json::render(traces),
            Self::Svg => svg::render(traces, lang),
            Self::Html => html::render(traces, lang),
        }
    }
}
