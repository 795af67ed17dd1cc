//! Bytes to cases: the lexer, the reader, its fast paths, and the strict comparison.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod lexer;
mod plain_lines;
mod reader;
pub(super) mod strict;
#[cfg(test)]
mod tests;
mod token;

pub(crate) use reader::Reader;
