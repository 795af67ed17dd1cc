//! The page as it first appears, and replays of inputs, for which no program is needed.

use askama::Template;

use crate::check::report::page::{Prose, Shown};
use crate::explain::html::Replay;
use crate::explain::{Format, Refusal, Request, load};
use crate::messages::{Lang, say};
use crate::problem::{Input, Item, Problem};
use crate::solve::Method;
use crate::trace::Trace;

/// The worked example, which each problem writes in its own way.
const EXAMPLE: &str = "10110000\n01011101\n11001010\n01100100\n2\n2 1\n4 -1\n";

#[derive(Template)]
#[template(path = "page/shell.html")]
struct Shell {
    lang: Lang,
}

impl Shell {
    fn example(problem: Problem) -> Input {
        let example = Input::read(EXAMPLE.as_bytes(), None).expect("a valid input");
        Input::new(problem, example.cases()).expect("four gears suit every problem")
    }

    /// In paragraphs, as HTML.
    fn format(&self, problem: Problem) -> Vec<String> {
        let (seconds, mib) = problem.judge_resources();
        let most = |item| *problem.judge_limit(item).end();
        let (gears, moves, cases) = (most(Item::Gears), most(Item::Moves), most(Item::Cases));
        let paragraphs = [
            say!(
                self.lang,
                "web-input",
                problem = problem,
                gears = gears,
                moves = moves,
                cases = cases
            ),
            say!(self.lang, "web-output", problem = problem),
            say!(self.lang, "web-limits", seconds = seconds, mib = mib),
        ];
        paragraphs.map(|text| Prose(&text).to_string()).into()
    }

    fn replay(&self, example: &Input) -> String {
        Replay::new(&Trace::new(example.problem(), 1, &example.cases()[0]), self.lang).to_string()
    }
}

pub fn render(lang: Lang) -> String {
    Shell { lang }.to_string()
}

pub fn explain(input: &str, lang: Lang) -> Result<Shown, String> {
    let (method, format) = (Method::Auto, Format::Html);
    let request = Request { problem: None, only_case: None, only_moves: None, method, format };
    let traces = load(input.as_bytes(), &request, |_| ()).map_err(|refusal| match refusal {
        Refusal::Input(error) => lang.input_error(&error),
        _ => say!(lang, "web-too-large"),
    })?;
    let html = traces.iter().map(|trace| Replay::new(trace, lang).to_string()).collect();
    Ok(Shown::without_verdict(say!(lang, "page-title"), html))
}
