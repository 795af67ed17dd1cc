//! How a repair is written in JavaScript, and the slips that are its own.

use crate::check::languages::idioms::Place::{Any, Stored, Tooth, Word};
use crate::check::languages::idioms::{Idioms, Rule, mix_up, rewrite};
use crate::check::syntax::Role::{Arguments, Call};

pub const IDIOMS: Idioms = Idioms {
    has_braces: true,
    has_types: false,
    and: "&&",
    or: "||",
    equals: "===",
    copy: "{name} = {other}.map((row) => [...row])",
    copy_objects: None,
    declare: "const ",
    imports: &[
        (r#"const fs = require("fs");"#, "fs"),
        (r#"const readline = require("readline");"#, "readline"),
    ],
    resets: &["{name} = {value}", "{name}.fill(0)", "{name}.length = 0"],
    rules: RULES,
};

#[rustfmt::skip]
const RULES: &[(&str, Rule)] = &[
    ("operator", mix_up(Word, "in of", 2)),
    ("one-off", rewrite(Any(Call), "$A.slice($B, $C + $D)", "$A.slice($more(B), $more(C) + $D)", 1)),
    ("one-off", rewrite(Any(Call), "$A.slice($B, $C)", "$A.slice($B, $B + $C)", 2)),
    ("wrong-end", mix_up(Word, "pop shift", 2)),
    ("wrong-end", mix_up(Word, "push unshift", 2)),
    ("character", rewrite(Tooth, "$A", "Number($A)", 5)),
    ("reading", rewrite(Any(Call), "$A.split($B)", "$A.split($B).map(Number)", 2)),
    ("reading", rewrite(Any(Call), "$A.split($B)", "$A.trim().split($B)", 2)),
    ("reading", rewrite(Any(Call), "$A.map(parseInt)", "$A.map(Number)", 2)),
    ("reading", rewrite(Any(Arguments), "(' ')", "('')", 2)),
    ("shared-list", rewrite(Stored, "$A.slice()", "$A.map((row) => row.slice())", 2)),
    ("shared-list", rewrite(Stored, "[...$A]", "$A.map((row) => [...row])", 2)),
    ("shared-list", rewrite(Stored, "$A", "[...$A]", 5)),
    ("stop", rewrite(Word, "forEach", "some", 2)),
];
