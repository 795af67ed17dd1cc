//! The languages, with the settings and allowances that Baekjoon gives them.

mod c;
mod java;
mod javascript;
mod python;
mod rust;

use super::Language;

pub const LANGUAGES: [&Language; 6] =
    [&c::C, &c::CPP, &java::JAVA, &python::PYTHON, &javascript::JAVASCRIPT, &rust::RUST];

/// In any of them, a statement with one of these words in it reads the input.
pub const INPUT_WORDS: [&str; 14] = [
    "input",
    "stdin",
    "readline",
    "read",
    "scanf",
    "cin",
    "getchar",
    "next",
    "nextInt",
    "nextLine",
    "nextToken",
    "readLine",
    "split",
    "parseInt",
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_node_that_a_language_names_is_in_its_grammar() {
        for language in LANGUAGES {
            let grammar = (language.grammar.parser)();
            for kind in
                language.grammar.roles.iter().flat_map(|(_, kinds)| kinds.split_whitespace())
            {
                let is_cpp_only = language.name == "C"
                    && (c::CPP.grammar.parser)().id_for_node_kind(kind, true) > 0;
                assert!(grammar.id_for_node_kind(kind, true) > 0 || is_cpp_only, "{kind}");
            }
        }
    }

    #[test]
    fn away_from_linux_a_copy_does_what_it_would_on_the_judge() {
        let table = [
            (
                &javascript::JAVASCRIPT,
                "read(process.platform === 'linux' ? '/dev/stdin' : './input.txt'); // '/dev/stdin'",
                "read(\"linux\" === 'linux' ? 0 : './input.txt'); // '/dev/stdin'",
            ),
            (&c::CPP, "int main() { system( \"PAUSE\" ); }", "int main() { system(\"exit\"); }"),
            (&python::PYTHON, "os.system('pause')", "0"),
        ];
        for (language, text, copy) in table {
            let syntax = language.parse(text);
            assert_eq!(syntax.spliced(&language.splices_off_linux(&syntax)), copy);
        }
    }
}
