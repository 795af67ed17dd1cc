//! How a repair is written in C and C++, and the slips that are their own.

use super::headers;
use crate::check::languages::idioms::Place::{Any, Flag, OfDeque, Statement, Test, Unset, Word};
use crate::check::languages::idioms::{Idioms, Rule, mix_up, rewrite};
use crate::check::syntax::Role::{Call, Text};

pub const C_IDIOMS: Idioms = Idioms {
    has_braces: true,
    has_types: true,
    and: "&&",
    or: "||",
    equals: "==",
    copy: "memcpy({name}, {other}, sizeof({name}))",
    copy_objects: None,
    declare: "{type} ",
    rules: RULES,
    imports: headers::OF_C,
    resets: &["{name} = {value}", "for (int z = 0; z < {size}; z++) {name}[z] = 0"],
};

pub const CPP_IDIOMS: Idioms = Idioms {
    resets: &[
        "{name} = {value}",
        "for (int z = 0; z < {size}; z++) {name}[z] = 0",
        "{name}.clear()",
        "for (auto &each : {name}) each.clear()",
    ],
    copy_objects: Some([
        "{name} = {other}",
        "for (int z = 0; z < {size}; z++) {name}[z] = {other}[z]",
    ]),
    imports: headers::OF_CPP,
    ..C_IDIOMS
};

#[rustfmt::skip]
const RULES: &[(&str, Rule)] = &[
    ("wrong-end", mix_up(Word, "front back", 2)),
    ("wrong-end", mix_up(OfDeque, "push_back push_front", 2)),
    ("wrong-end", mix_up(OfDeque, "pop_back pop_front", 2)),
    ("character", rewrite(Test, "$A.front()", "$A.front() == '1'", 3)),
    ("unset", rewrite(Unset, "$A", "$A = 0", 2)),
    ("static-local", rewrite(Statement, "static $T ...", "$T", 3)),
    ("flag", rewrite(Flag, "$A", "$A == 1", 2)),
    ("bytes", rewrite(Any(Call), "memset($A, $B, $C)", "memset($A, $B, sizeof($A))", 2)),
    ("bytes", rewrite(Any(Call), "memcpy($A, $B, $C)", "memcpy($A, $B, sizeof($A))", 2)),
    ("reading", mix_up(Any(Text), r#""%d" "%1d""#, 2)),
    ("reading", rewrite(Any(Text), r#""%c""#, r#"" %c""#, 2)),
    ("reading", rewrite(Statement, "cin >> $A[$I];", r#"scanf("%1d", &$A[$I]);"#, 3)),
    ("line-break", rewrite(Statement, "$S << $A;", r#"$S << $A << "\n";"#, 3)),
];
