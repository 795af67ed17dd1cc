//! A finding for the web page: the verdict, and help in steps that open one at a time.

use askama::Template;
use serde::Serialize;

use super::content::Content;
use super::html::{Listing, legible};
use super::repair::RepairTold;
use super::{Style, yours};
use crate::check::Finding;
use crate::check::diagnose::Kind;
use crate::check::repair::Outcome;
use crate::check::source::Location;
use crate::explain::html::Replay;
use crate::messages::{Lang, say};

/// `result.js` has the same type.
#[derive(Default, Serialize)]
pub struct Shown {
    /// The verdict's letters, or nothing if there is no verdict.
    code: &'static str,
    title: String,
    html: String,
    /// The one that it was judged as.
    problem: Option<&'static str>,
    /// To be marked in the editor.
    lines: Vec<usize>,
    awaits_repair: bool,
    /// The whole program, with the change made.
    repaired: Option<String>,
}

impl Shown {
    pub fn without_verdict(title: String, html: String) -> Self {
        Self { title, html, ..Self::default() }
    }

    /// With a `caveat` the verdict is withheld, and the help is still given.
    pub fn of(finding: &Finding, caveat: Option<&str>, lang: Lang) -> Self {
        let style = Style { lang, is_verbose: false, hides_repair: false };
        let content = Content::of(finding, style);
        let repair = match &finding.repair {
            Some(Outcome::Found(repair) | Outcome::Partial(repair, _)) => Some(repair),
            _ => None,
        };
        let suspect = content.causes.iter().find_map(|cause| cause.lines.first());
        let lines = match repair {
            Some(repair) => repair.faulty_lines.clone(),
            None => suspect.iter().map(|(location, _)| location.line).collect(),
        };
        let replay = content.moves.as_ref().map(|(case, trace)| {
            let judgement = finding.judged();
            let yours = judgement.and_then(|judgement| yours::row(judgement, case, trace, lang));
            Replay::in_report(&finding.name, trace, yours, None, lang).to_string()
        });
        let is_own = content.evidence.as_ref().is_some_and(|evidence| evidence.is_users_own);
        let awaits_repair = !is_own && finding.repair.is_none() && finding.can_be_repaired();
        let help = Help {
            lang,
            caveat,
            replay,
            hint: RepairTold::of(finding, Style { hides_repair: true, ..style })
                .filter(|told| told.is_found),
            is_unfinished: finding.judged().is_some_and(|judged| judged.has(Kind::Unfinished)),
            is_open: is_own || finding.is_accepted(),
            awaits_repair,
            content: &content,
        };
        let verdict = finding.verdict().filter(|_| caveat.is_none());
        Self {
            code: verdict.map_or("", |_| finding.code()),
            title: match verdict {
                Some(_) if is_own => {
                    say!(lang, "web-on-input", verdict = finding.verdict_name(lang))
                }
                Some(_) => finding.verdict_name(lang),
                None => say!(lang, "web-no-verdict"),
            },
            html: help.to_string(),
            problem: Some(finding.problem.id()),
            lines,
            awaits_repair,
            repaired: repair.map(|repair| repair.new_file.clone()),
        }
    }
}

#[derive(Template)]
#[template(path = "check/report/help.html")]
struct Help<'a> {
    lang: Lang,
    caveat: Option<&'a str>,
    content: &'a Content<'a>,
    replay: Option<String>,
    /// Where the repair is, without what it is.
    hint: Option<RepairTold<'a>>,
    is_unfinished: bool,
    /// There is nothing to be spoilt, so no step waits to be asked for.
    is_open: bool,
    awaits_repair: bool,
}

impl Help<'_> {
    fn at_line(&self, location: Location) -> String {
        say!(self.lang, "at-line", line = location.line)
    }
}

/// A sentence alone, with its code set off.
#[derive(Template)]
#[template(
    ext = "html",
    source = "{% for (part, is_code) in crate::messages::code_spans(self.0) %}\
    {% if is_code %}<code>{{ self::legible(part) }}</code>{% else %}{{ self::legible(part) }}{% endif %}\
    {% endfor %}"
)]
pub struct Prose<'a>(pub &'a str);

fn prose(text: &str) -> Prose<'_> {
    Prose(text)
}
