//! Only what the judge could send: read the input, write it back, and compare the bytes.

use std::io::Read;

use crate::problem::{Fault, Input, InputError, Layout, Problem, Reader};

/// Longer than any input within a judge's limits, so the first difference is always inside it.
const KEPT_BYTES: u64 = 64 * 1024;

pub fn read(mut source: impl Read, problem: Option<Problem>) -> Result<Input, InputError> {
    let mut raw = Vec::new();
    source.by_ref().take(KEPT_BYTES).read_to_end(&mut raw)?;
    // A terminal that has given its end must not be asked again.
    let rest = source.take(if raw.len() as u64 == KEPT_BYTES { u64::MAX } else { 0 });
    let reader = Reader::new(raw.chain(rest), problem).with_judges_limits();
    let input = Input::read_cases(reader, |problem| problem == Problem::Swea4013)?;

    let exact = input.to_string();
    let mut exact_lines = exact.split_inclusive('\n');
    for (number, line) in (1..).zip(raw.split_inclusive(|&byte| byte == b'\n')) {
        let layout = match exact_lines.next() {
            Some(exact) if exact.as_bytes() == line => continue,
            None => Layout::Extra,
            Some(_) if !line.is_ascii() => Layout::NotAscii,
            Some(_) if line.contains(&b'\r') => Layout::CarriageReturn,
            Some(exact) if exact.trim_end().as_bytes() == line => Layout::NoFinalNewline,
            Some(exact) => Layout::Differs(exact.trim_end().into()),
        };
        let text = String::from_utf8_lossy(line).trim_end_matches('\n').into();
        return Err(InputError { fault: Fault::Layout(layout), line: Some(number), text });
    }
    Ok(input)
}
