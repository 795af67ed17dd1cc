//! Progress bars for `check`. They are drawn only on a terminal.

use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressStyle};

use crate::check::host::Progress;
use crate::messages::terminal::printable;
use crate::messages::{Lang, say};

pub fn checking(bars: &MultiProgress, label: &str) -> ProgressBar {
    let bar = ProgressBar::new(0).with_style(style("{prefix} [{bar:20}] {pos}/{len} {wide_msg}"));
    bars.add(bar.with_prefix(printable(label)))
}

pub fn show(bar: &ProgressBar, progress: Progress, lang: Lang) {
    match progress {
        Progress::Building => bar.set_message(say!(lang, "progress-compiling")),
        Progress::Testing(inputs) => {
            bar.set_length(inputs as u64);
            bar.set_position(0);
            bar.set_message(say!(lang, "progress-testing"));
        }
        Progress::Ran => bar.set_position((bar.position() + 1).min(bar.length().unwrap_or(0))),
        Progress::Diagnosing => bar.set_message(say!(lang, "progress-diagnosing")),
    }
}

/// It fills with the time that the search is allowed.
pub fn repairing(allowed: Duration, lang: Lang) -> ProgressBar {
    const WIDTH: usize = 20;
    let clock = move |state: &indicatif::ProgressState, out: &mut dyn std::fmt::Write| {
        let filled =
            (state.elapsed().as_millis() * WIDTH as u128 / allowed.as_millis().max(1)) as usize;
        let _ = write!(out, "{:WIDTH$}", "=".repeat(filled.min(WIDTH)));
    };
    let bar = ProgressBar::no_length()
        .with_style(style("[{clock}] {elapsed} {wide_msg}").with_key("clock", clock));
    bar.enable_steady_tick(Duration::from_millis(200));
    bar.with_message(say!(lang, "progress-repairing"))
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("a valid template").progress_chars("=> ")
}
