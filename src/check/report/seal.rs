//! A saved file ends with its checksum, so that one which nobody has edited can be told.

/// The last line is a comment, in Markdown as in HTML and SVG.
pub fn sealed(report: &str) -> String {
    // JSON has no comments, so `explain`'s is known only by how it starts.
    if report.starts_with("{\"problem\":\"") {
        return report.into();
    }
    // FNV-1a, since the standard hasher may change from one release to the next.
    let mix = |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let sum = report.bytes().filter(|&byte| byte != b'\r').fold(0xcbf2_9ce4_8422_2325, mix);
    format!("{report}\n<!-- cogwheel checksum {sum:016x} -->\n")
}

/// Git and editors change line ends unasked, which is no edit.
pub fn is_untouched(file: &str) -> bool {
    let file = file.replace('\r', "");
    let file = file.trim_end();
    let report = file.rsplit_once('\n').map_or(file, |(report, _)| report);
    sealed(report).trim_end() == file
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_edit_breaks_the_seal_but_other_line_ends_do_not() {
        let file = sealed("# Table\n\n| kim | WA |\n");
        for same in [&file, &file.replace('\n', "\r\n"), file.trim_end()] {
            assert!(is_untouched(same), "{same}");
        }
        for edited in [
            format!("Mine\n{file}"),
            format!("{file}Mine\n"),
            file.replace("WA", "AC"),
            file.replace("|\n", "|\nMine\n"),
            file.replace("-->", "--> Mine"),
            file.repeat(2),
        ] {
            assert!(!is_untouched(&edited), "{edited}");
        }
    }
}
