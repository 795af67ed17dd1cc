//! The checker in a web page. Its other half is in `web/`, and `docs/page.md` draws the whole.

mod door;
mod doubt;
mod host;
mod shell;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::check::recognise::Choice;
use crate::check::report::error_message;
use crate::check::report::page::{Prose, Shown};
use crate::check::source::{Source, TextFile};
use crate::check::{self, CheckError, Finding, Options, Subject};
use crate::messages::{Lang, say};
use crate::problem::Input;
use host::Browser;

/// Twice the command's, since the page has one core and a slower compiler.
const REPAIR_TIME: Duration = Duration::from_mins(1);

/// `checker.js` has the same type.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Request {
    Shell,
    Open {
        name: String,
        text: String,
    },
    Explain {
        input: String,
    },
    Check {
        name: String,
        text: String,
        problem: String,
        input: Option<String>,
    },
    /// Of the last program that was checked.
    Repair,
}

/// What the page keeps between requests.
#[derive(Default)]
struct Desk {
    last: Option<(Finding, Option<String>)>,
}

impl Desk {
    fn answer(&mut self, request: Request, lang: Lang) -> Value {
        let shown = match request {
            Request::Shell => return json!(shell::Shell { lang }.to_string()),
            Request::Open { name, text } => match source(&name, text) {
                Ok(opened) => {
                    return json!({ "text": opened.text(), "extension": opened.language.extensions[0] });
                }
                Err(error) => Err(error_message(&error, lang)),
            },
            Request::Explain { input } => shell::explain(&input, lang),
            Request::Check { name, text, problem, input } => {
                self.check(name, text, &problem, input.as_deref(), lang)
            }
            Request::Repair => self.repair(lang),
        };
        json!(shown.unwrap_or_else(|why| {
            Shown::without_verdict(say!(lang, "web-no-verdict"), format!("<p>{}</p>", Prose(&why)))
        }))
    }

    fn check(
        &mut self,
        name: String,
        text: String,
        problem: &str,
        input: Option<&str>,
        lang: Lang,
    ) -> Result<Shown, String> {
        self.last = None;
        if text.trim().is_empty() {
            return Err(say!(lang, "web-empty"));
        }
        let source = Arc::new(source(&name, text).map_err(|error| error_message(&error, lang))?);
        if let Some(doubt) = doubt::of_source(&source) {
            return Err(doubt.words(&name, lang));
        }
        let input = input.map(|text| Input::read(text.as_bytes(), None)).transpose();
        let input =
            input.map_err(|error| say!(lang, "web-bad-input", why = lang.input_error(&error)))?;
        let host = Arc::new(Browser::new(input.is_some(), lang));
        // A beginner may well overlook the choice of problem, so it gives way to what is found.
        let problem = (problem.parse().expect("one that the page offers"), Choice::Guess);
        let options = Options { input, ..Options::default() };
        let subject = Ok(Subject::Source(source));
        let finding = check::check(host.clone(), name, subject, problem, &options);
        let doubt = host.finish(finding.verdict()).map(|doubt| doubt.words(&finding.name, lang));
        match (&finding.judgement, doubt) {
            (Err(CheckError::Interrupted), doubt) => {
                Err(doubt.unwrap_or_else(|| say!(lang, "web-stopped")))
            }
            (_, caveat) => {
                let shown = Shown::of(&finding, caveat.as_deref(), lang);
                self.last = Some((finding, caveat));
                Ok(shown)
            }
        }
    }

    fn repair(&mut self, lang: Lang) -> Result<Shown, String> {
        let (mut finding, caveat) = self.last.take().ok_or_else(|| say!(lang, "web-stopped"))?;
        check::look_for_repair(&mut finding, &Options::default(), REPAIR_TIME)
            .map_err(|error| error_message(&error, lang))?;
        Ok(Shown::of(&finding, caveat.as_deref(), lang))
    }
}

fn source(name: &str, text: String) -> check::Result<Source> {
    Source::new(Path::new(name), &TextFile(text.into_bytes()))
}
