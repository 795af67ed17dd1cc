//! Quicker builds of C and C++, for copies on which no verdict rests. Reading the headers takes
//! most of a compile, so only those that seem needed are read, and in a long search only once.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::syntax::Role;
use super::toolchain::Build;
use super::{Isolation, Program, Variant, Workbench, headers};
use crate::check::error::{CheckError, Result};
use crate::check::process::Cancelled;

const PRECOMPILED: &str = "precompiled.h";

/// What has been learnt of a source's headers.
#[derive(Default)]
pub struct Headers {
    are_all_needed: AtomicBool,
    /// Their `#include` lines, and what the compiler has made of those.
    precompiled: OnceLock<(String, Program)>,
}

impl Workbench {
    /// `None` if the compiler refuses it, or gives out.
    pub fn build_copy(&self, variant: &Variant) -> Result<Option<Program>> {
        match self.build_hastily(variant, true, &|| false) {
            Err(CheckError::CompilerGaveOut { .. }) => Ok(None),
            build => Ok(build?.program),
        }
    }

    /// If it `should_compile`, and has an error on some line, the headers may have been too few.
    pub(super) fn build_hastily(
        &self,
        variant: &Variant,
        should_compile: bool,
        cancelled: Cancelled,
    ) -> Result<Build> {
        let text = self.unwrapped().text();
        let are_all_needed = &self.shared.headers.are_all_needed;
        if !text.contains(headers::EVERYTHING) || are_all_needed.load(Relaxed) {
            return self.toolchain.build(variant, cancelled);
        }
        let few = format!("few/{}", headers::EVERYTHING);
        let hasty = variant.clone().with_flags("-I few").with_file(few, headers::needed_by(text));
        let build = self.toolchain.build(&hasty, cancelled)?;
        let has_line = |(place, _): (&str, _)| place.ends_with(|last: char| last.is_ascii_digit());
        if !should_compile || !build.compiler_output.split_once(": error").is_some_and(has_line) {
            return Ok(build);
        }
        let build = self.toolchain.build(variant, cancelled)?;
        are_all_needed.fetch_or(build.program.is_some(), Relaxed);
        Ok(build)
    }

    /// For later batches of C++. It costs about as much as four readings of the headers.
    pub fn precompile_headers(&self, cancelled: Cancelled) -> Result<()> {
        let Some((_, batching)) = &self.language().repair else { return Ok(()) };
        if batching.isolation != Isolation::Namespaces {
            return Ok(());
        }
        let mut includes = String::new();
        for line in self.unwrapped().root().parts().into_iter().filter(|line| line.is(Role::Import))
        {
            if line.text().contains(headers::EVERYTHING) {
                includes += &headers::needed_by(self.unwrapped().text());
            } else {
                includes += line.text();
            }
        }
        let header = Variant::of(includes.as_str()).with_flags(batching.compile).with_flags("-c");
        let Some(compiled) = self.toolchain.for_headers().build(&header, cancelled)?.program else {
            return Ok(());
        };
        // A compiler that cannot use it must not be given it with every batch.
        let idle = Variant::of(self.language().idle_program).with_flags(batching.compile);
        if self
            .toolchain
            .build(&including(idle, &includes, &compiled), cancelled)?
            .program
            .is_some()
        {
            self.shared.headers.precompiled.get_or_init(|| (includes, compiled));
        }
        Ok(())
    }

    pub(super) fn with_precompiled_headers(&self, batch: Variant) -> Variant {
        match self.shared.headers.precompiled.get() {
            Some((includes, compiled)) => including(batch, includes, compiled),
            None => batch,
        }
    }
}

fn including(mut variant: Variant, includes: &str, compiled: &Program) -> Variant {
    variant.links.push((format!("{PRECOMPILED}.gch"), compiled.executable().into()));
    variant.with_file(PRECOMPILED, includes).with_flags(&format!("-include {PRECOMPILED}"))
}
