//! The languages, with the settings and allowances that Baekjoon gives them.
//!
//! A language is a folder here and an entry in [`LANGUAGES`]. The files beside the folders say what
//! each must tell, and hold what several share. What is added to a learner's text has names that start
//! with `cogwheel__`, since a learner may well call a variable `cogwheel`.

mod c;
mod java;
mod javascript;
mod python;
mod rust;

mod batching;
mod harms;
pub mod idioms;
mod instrument;
mod language;
mod macros;
mod variant;

use batching::as_scripts;
pub use batching::{Batching, MOST_BLOCKS, Version, apply_status, blocks};
use harms::Harms;
pub use idioms::Idioms;
pub use instrument::line_within;
pub use language::{
    Commands, Entry, Errors, Headers, Io, JudgesRules, Language, Start, Tool, is_other_language,
};
pub use macros::with_macros_written_out;
pub use variant::{Profile, Variant};

pub const LANGUAGES: [&Language; 6] =
    [&c::C, &c::CPP, &java::JAVA, &python::PYTHON, &javascript::JAVASCRIPT, &rust::RUST];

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
            assert_eq!(language.off_linux(text), copy);
        }
    }
}
