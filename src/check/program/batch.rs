//! Building many versions of a program at once, each to be run under one harness.

use std::sync::Arc;

use super::batch_source::{MOST_BLOCKS, Version, blamed, blocks, combine};
use super::plain_errors::has_plain_error;
use super::{Harnessed, Variant, Workbench};
use crate::check::error::{CheckError, Result};
use crate::check::process::{Cancelled, is_interrupted};

impl Workbench {
    /// `None` for each text that does not compile.
    pub fn build_batch(
        &self,
        texts: &[&str],
        cancelled: Cancelled,
    ) -> Result<Vec<Option<Harnessed>>> {
        self.build_batch_beside(texts, &Variant::default(), cancelled)
    }

    pub fn build_harnessed(&self, variant: &Variant) -> Result<Option<Harnessed>> {
        Ok(self.build_batch_beside(&[&variant.text], variant, &|| false)?.remove(0))
    }

    /// With the files and flags of `beside`. It builds again without the versions that the compiler blames.
    fn build_batch_beside(
        &self,
        texts: &[&str],
        beside: &Variant,
        cancelled: Cancelled,
    ) -> Result<Vec<Option<Harnessed>>> {
        let mut harnessed = vec![None; texts.len()];
        let language = self.language();
        let Some((idioms, batching)) = &language.repair else { return Ok(harnessed) };
        // As by a macro that stands for a loop.
        let is_tree_misled = has_plain_error(&self.source.syntax);
        let (mut versions, mut block_counts) = (Vec::new(), Vec::new());
        for (number, text) in texts.iter().enumerate() {
            stop_if(cancelled)?;
            let syntax = language.parse(*text);
            block_counts.push(blocks(&syntax).len().min(MOST_BLOCKS));
            if is_tree_misled || !has_plain_error(&syntax) {
                versions.push(Version::new(number, language, idioms, batching, &syntax));
            }
        }
        while !versions.is_empty() {
            let mut source =
                combine(batching, self.source.extension, &versions).with_flags(&beside.flags);
            source.files.extend(beside.files.iter().cloned());
            let source = self.with_precompiled_headers(source);
            let build = match self.build_hastily(&source, texts.len() == 1, cancelled) {
                Err(CheckError::CompilerGaveOut { .. }) => break,
                build => build?,
            };
            if let Some(program) = build.program {
                let harness = self.harness_for(&program, batching.fuel);
                for Version { number: version, .. } in versions {
                    harnessed[version] = Some(Harnessed {
                        harness: Arc::clone(&harness),
                        built: program.clone(),
                        version,
                        blocks: block_counts[version],
                    });
                }
                break;
            }
            let (blamed, before) = (blamed(&build.compiler_output), versions.len());
            versions.retain(|version| !blamed.contains(&version.number));
            if versions.len() == before {
                break;
            }
        }
        Ok(harnessed)
    }
}

/// For long work in this process. Running a program makes the same test by itself.
pub fn stop_if(cancelled: Cancelled) -> Result<()> {
    if is_interrupted() || cancelled() { Err(CheckError::Interrupted) } else { Ok(()) }
}
