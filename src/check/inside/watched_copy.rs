//! Building the copy that logs what it does.

use super::instrument::{Dialect, instrumented};
use crate::check::error::Result;
use crate::check::program::{Harnessed, Program, Variant, Workbench};

const LONGEST_SOURCE: usize = 40_000;

pub enum WatchedCopy {
    Alone(Program),
    Harnessed(Harnessed),
}

impl WatchedCopy {
    /// `None` if the language has no watcher, or the copy does not compile.
    pub fn build(bench: &Workbench) -> Result<Option<Self>> {
        // Python's tracer goes by the lines of the text, which a harness moves.
        let is_worth_it = bench.language().starts_slowly() && bench.language().name != "Python";
        if is_worth_it
            && bench.harmful_line().is_none()
            && let Some(variant) = variant(bench)
            && let Some(harnessed) = bench.build_harnessed(&variant)?
        {
            return Ok(Some(Self::Harnessed(harnessed)));
        }
        Self::alone(bench, "")
    }

    /// `flags` are for C and C++.
    pub fn alone(bench: &Workbench, flags: &str) -> Result<Option<Self>> {
        let Some(variant) = variant(bench) else { return Ok(None) };
        Ok(bench.build_copy(&variant.with_flags(flags))?.map(Self::Alone))
    }
}

fn variant(bench: &Workbench) -> Option<Variant> {
    let syntax = bench.unwrapped();
    if syntax.text().len() > LONGEST_SOURCE {
        return None;
    }
    let with_watch_h = |dialect| {
        Variant::of(instrumented(syntax, dialect))
            .with_file("watch.h", include_str!("watchers/watch.h"))
            .with_file("watch.c", include_str!("watchers/watch.c"))
            .with_flags("-O0 -w -include watch.h watch.c")
    };
    Some(match bench.language().name {
        "C" => with_watch_h(Dialect::C),
        "C++" => with_watch_h(Dialect::Cpp),
        "Java" => Variant::of(instrumented(syntax, Dialect::Java))
            .with_file("Watch.java", include_str!("watchers/Watch.java"))
            .with_flags("-nowarn -XDstringConcat=inline Watch.java"),
        "JavaScript" => Variant::of(instrumented(syntax, Dialect::JavaScript))
            .with_file("watch.cjs", include_str!("watchers/watch.cjs")),
        "Python" => Variant::of(format!("__import__('cogwheel_watch').start()\n{}", syntax.text()))
            .with_file("cogwheel_watch.py", include_str!("watchers/watch.py")),
        _ => return None,
    })
}
