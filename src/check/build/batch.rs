//! Building many versions of a program at once, each to be run under one harness.
//!
//! A harness is quick, but runs a program only nearly as the judge would.

use std::sync::Arc;

use super::plain_errors::has_plain_error;
use super::{Builder, Compiled};
use crate::check::Result;
use crate::check::host::{Build, Job, Program, Purpose, Run};
use crate::check::languages::{MOST_BLOCKS, Variant, Version, blocks};
use crate::check::syntax::{Node, Role, Splice, Syntax};

/// One version under its batch's harness.
struct Harnessed {
    batch: Arc<dyn Program>,
    version: usize,
    blocks: usize,
}

impl Program for Harnessed {
    fn run(&self, job: &Job) -> Result<Run> {
        let mut run = self.batch.run(&Job { version: self.version, ..*job })?;
        run.reached.truncate(self.blocks);
        Ok(run)
    }

    fn stays(&self) -> bool {
        self.batch.stays()
    }
}

impl Builder {
    /// `None` if the language has no harness, or the text could do harm or does not compile there.
    pub fn build_harnessed(&self, text: &str) -> Result<Compiled> {
        if self.harmful_line(&self.language().parse(text)).is_some() {
            return Ok(None);
        }
        Ok(self.build_batch(&[text], &Variant::default())?.remove(0))
    }

    /// The files, flags and profile of `beside` are added.
    pub fn build_batch(&self, texts: &[&str], beside: &Variant) -> Result<Vec<Compiled>> {
        let mut programs: Vec<Compiled> = vec![None; texts.len()];
        let language = self.language();
        let Some((idioms, batching)) = &language.repair else { return Ok(programs) };
        // As by a macro that stands for a loop.
        let is_tree_misled = has_plain_error(&self.source.syntax);
        let numbered: Vec<_> = texts.iter().enumerate().collect();
        let versions = self.host.map(&numbered, |&(number, text)| {
            self.host.proceed()?;
            let syntax = language.parse(*text);
            Ok((is_tree_misled || !has_plain_error(&syntax)).then(|| {
                let splices = burning(&syntax, batching.burn, idioms.has_braces);
                Version { number, syntax, splices }
            }))
        })?;
        let mut versions: Vec<Version> = versions.into_iter().flatten().collect();
        // It is built again without the versions that the compiler blames.
        while !versions.is_empty() {
            let batch = (batching.combine)(&versions).beside(beside);
            let build = if texts.len() == 1 {
                Build { program: self.build_copy(Purpose::Harness, &batch)?, ..Build::default() }
            } else {
                self.build_quickly(Purpose::Harness, &batch)?
            };
            if let Some(batch) = build.program {
                for Version { number: version, syntax, .. } in versions {
                    let blocks = (blocks(&syntax).len() + lone_ifs(&syntax).len()).min(MOST_BLOCKS);
                    let batch = Arc::clone(&batch);
                    programs[version] = Some(Arc::new(Harnessed { batch, version, blocks }));
                }
                break;
            }
            let (blamed, before) = (blamed(&build.compiler_output), versions.len());
            versions.retain(|version| !blamed.contains(&version.number));
            if versions.len() == before {
                break;
            }
        }
        Ok(programs)
    }
}

/// What makes each block tell the harness that it has been entered. An `if` with no `else` is given
/// one, numbered after the blocks, which shows whether its test ever fails.
fn burning(syntax: &Syntax, burn: &str, has_braces: bool) -> Vec<Splice> {
    let (blocks, lone_ifs) = (blocks(syntax), lone_ifs(syntax));
    let call = |number: usize| format!("{burn}({})", number.min(MOST_BLOCKS));
    let before = |node: Node| syntax.text()[..node.start()].rsplit('\n').next().unwrap_or_default();
    let (mut openings, mut closings) = (Vec::new(), Vec::new());
    for (number, &block) in blocks.iter().enumerate() {
        if let Some(place) = lone_ifs.iter().position(|&test| block.parent() == Some(test)) {
            let (burn, indent) = (call(blocks.len() + place), before(lone_ifs[place]));
            let clause = if has_braces {
                format!(" else {burn};")
            } else {
                format!("\n{indent}else: {burn}")
            };
            closings.push(Splice::insert(block.end(), clause));
        }
        if has_braces {
            openings.push(Splice::insert(block.start(), format!("{{ {}; ", call(number))));
            closings.push(Splice::insert(block.end(), " }"));
        } else if let Some(&first) = block.parts().first() {
            let gap = if before(first).trim().is_empty() {
                format!("\n{}", before(first))
            } else {
                "; ".into()
            };
            openings.push(Splice::insert(first.start(), call(number) + &gap));
        }
    }
    // Of those that end together, the innermost closes first.
    closings.into_iter().rev().chain(openings).collect()
}

fn lone_ifs(syntax: &Syntax) -> Vec<Node<'_>> {
    let mut tests = syntax.all(Role::If);
    tests.retain(|test| test.field("alternative").is_none() && !syntax.has_errors());
    tests
}

/// The versions that a compiler's errors name, as `v12.c:` or `v12/Main.java:`.
fn blamed(compiler_output: &str) -> Vec<usize> {
    let number = |line: &str| line.strip_prefix('v')?.split(['.', '/', '\\']).next()?.parse().ok();
    // A note may point to an innocent version that has the missing name.
    let is_error = |line: &&str| {
        line.contains("error") || line.contains("required from") || line.contains("requested here")
    };
    compiler_output.lines().filter(is_error).filter_map(number).collect()
}
