//! Whether a text could write, remove or rename a file, or start a process.
//!
//! It is asked only where runs are not confined. An edit can steer any such call to a file that the
//! learner's own run never touches, so the test is of what is mentioned, and errs on the side of harm.

use regex::{Captures, Regex};

use crate::check::syntax::{Role, Syntax};

/// Patterns, in which white space means nothing.
pub struct Harms {
    /// Uses that are known to be safe. They are blanked first.
    pub safe: &'static [&'static str],
    /// Whatever of these is left could do harm.
    pub harmful: &'static [&'static str],
}

impl Harms {
    pub fn first_line(&self, syntax: &Syntax) -> Option<usize> {
        let any_of = |patterns: &[&str]| {
            Regex::new(&format!("(?mx-u){}", patterns.join("|"))).expect("a valid pattern")
        };
        let mut code = syntax.blanked(&[Role::Comment]);
        for safe in self.safe {
            let only_line_ends = |found: &Captures| "\n".repeat(found[0].matches('\n').count());
            code = any_of(&[safe]).replace_all(&code, only_line_ends).into_owned();
        }
        let start = any_of(self.harmful).find(&code)?.start();
        Some(code[..start].matches('\n').count() + 1)
    }
}

#[cfg(test)]
mod tests {
    use crate::check::languages::Language;

    fn is_harmful(extension: &str, text: &str) -> bool {
        let (language, _) = Language::of_path(format!("a.{extension}").as_ref()).unwrap();
        language.harms.first_line(&language.parse(text)).is_some()
    }

    #[test]
    fn every_way_to_change_a_file_or_start_a_process_is_harmful() {
        let table = [
            ("py", "import os\nos.remove(path)"),
            ("py", "from os import remove as tidy"),
            ("py", "import sys, shutil"),
            ("py", "import os as system"),
            ("py", "open(path, mode)"),
            ("py", "open(name('r'), 'w')"),
            ("py", "open('a.txt', 'r+')"),
            ("py", "from pathlib import Path\nPath(old).write_text('')"),
            ("py", "from pathlib import Path\nPath(old).open('w')"),
            ("py", "from pathlib import Path\nPath(new).touch()"),
            ("c", "#define TIDY remove"),
            ("c", "void f() { link(old, path); }"),
            ("c", "void f() { fopen(path, \"a\"); }"),
            ("cpp", "void f() { system(command); }"),
            ("cpp", "void f() { std::ofstream out; out.open(path); }"),
            ("cpp", "void f() { std::filesystem::copy(a, b); }"),
            ("java", "class A { void f() { old.delete(); } }"),
            ("java", "class A { void f() { new PrintWriter(path); } }"),
            ("java", "class A { void f() { Files.writeString(path, s); } }"),
            ("js", "const { rmSync: tidy } = require('fs');"),
            ("js", "require('child_process');"),
            ("js", "const { cp } = require('fs'); cp(a, b, done);"),
            ("js", "const copy = fs.promises.cp;"),
            ("js", "fs.writeFileSync(path, '');"),
            ("rs", "fn f() { std::fs::remove_file(path); }"),
        ];
        for (extension, text) in table {
            assert!(is_harmful(extension, text), "{text}");
        }
    }

    #[test]
    fn what_solutions_commonly_do_is_not() {
        let table = [
            (
                "py",
                "import sys, os\nfrom collections import deque\nos.system('pause')  # os.remove",
            ),
            ("py", "q.remove(0); s.replace('0', 'N'); open(0).read(); open('입력.txt', 'rt')"),
            ("py", "touch = [a[2] != b[6]]"),
            ("py", "sys.stdout = open('output.txt', 'w'); open(\"cogwheel-output.txt\", 'w')"),
            ("c", "void f() { freopen(\"out.txt\", \"w\", stdout); system(\"pause\"); }"),
            ("c", "#ifndef ONLINE_JUDGE\nfreopen(\"C:/out.txt\", \"w\", stdout);\n#endif\n"),
            ("c", "void f() { int link = 0; link |= 1; }"),
            ("js", "const cp = [...gears], link = [];"),
            ("cpp", "#include <fstream>\nvoid f() { ifstream in(\"a.txt\"); q.remove(0); }"),
            ("java", "class A { void f() { s.delete(0, 1); new PrintWriter(System.out); } }"),
            (
                "js",
                "require('fs').readFileSync(0); require(\"readline\"); process.stdout.write(s);",
            ),
            ("rs", "fn f() { std::fs::File::open(path); write!(out, \"\"); }"),
        ];
        for (extension, text) in table {
            assert!(!is_harmful(extension, text), "{text}");
        }
    }
}
