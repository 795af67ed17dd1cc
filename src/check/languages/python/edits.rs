//! How a repair is written in Python, and the slips that are its own.

use crate::check::languages::idioms::Place::{Any, Stored, Test, Tooth, Word};
use crate::check::languages::idioms::{Idioms, Rule, mix_up, rewrite};
use crate::check::syntax::Role::{Binary, Call};

pub const IDIOMS: Idioms = Idioms {
    has_braces: false,
    has_types: false,
    and: "and",
    or: "or",
    equals: "==",
    resets: &["{name} = {value}", "{name}.clear()"],
    copy: "{name} = [row[:] for row in {other}]",
    copy_objects: None,
    declare: "",
    imports: &[
        ("from collections import deque", "deque"),
        ("from copy import deepcopy", "deepcopy"),
        ("from sys import stdin", "stdin"),
        ("import collections", "collections"),
        ("import copy", "copy"),
        ("import math", "math"),
        ("import sys", "sys"),
    ],
    rules: RULES,
};

#[rustfmt::skip]
const RULES: &[(&str, Rule)] = &[
    ("opposite-test", rewrite(Test, "$A", "not $A", 2)),
    ("operator", mix_up(Word, "/ //", 2)),
    ("wrong-end", mix_up(Word, "pop popleft", 2)),
    ("wrong-end", mix_up(Word, "append appendleft", 2)),
    ("wrong-end", rewrite(Any(Call), "$A.pop()", "$A.pop(0)", 2)),
    ("wrong-end", rewrite(Any(Call), "$A.pop(0)", "$A.pop()", 2)),
    ("wrong-end", rewrite(Any(Call), "$A.append($B)", "$A.insert(0, $B)", 2)),
    ("wrong-end", rewrite(Any(Call), "$A.insert($I, $B)", "$A.append($B)", 2)),
    ("by-place", rewrite(Any(Call), "$A.remove($B)", "$A.pop()", 1)),
    ("by-place", rewrite(Any(Call), "$A.remove($B)", "$A.pop(0)", 1)),
    ("character", rewrite(Tooth, "$A", "int($A)", 5)),
    ("reading", mix_up(Word, "split strip", 2)),
    ("reading", mix_up(Word, "ljust rjust", 2)),
    ("reading", rewrite(Any(Call), "input()", "input().strip()", 2)),
    ("reading", rewrite(Any(Call), "input()", "input().split()", 2)),
    ("reading", rewrite(Any(Call), "input()", "int(input())", 2)),
    ("reading", rewrite(Any(Call), "input()", "list(input())", 2)),
    ("reading", rewrite(Any(Call), "$A.readline()", "$A.readline().strip()", 2)),
    ("reading", rewrite(Stored, "$A()", "$A().strip()", 3)),
    ("reading", rewrite(Any(Call), "$A.split()", "map(int, $A.split())", 2)),
    ("reading", rewrite(Any(Call), "list($A)", "list(map(int, $A))", 2)),
    ("reading", rewrite(Any(Call), "deque($A)", "deque(map(int, $A))", 2)),
    ("reading", rewrite(Any(Call), "list($A())", "list($A().strip())", 3)),
    ("reading", rewrite(Any(Call), "deque($A())", "deque($A().strip())", 3)),
    ("reading", rewrite(Any(Call), "int($A)", "int($A, 2)", 2)),
    ("reading", rewrite(Any(Call), "str(int($A))", "$A", 1)),
    ("reading", rewrite(Any(Call), "int(input())", "input()", 3)),
    ("reading", rewrite(Any(Call), "input().split()", "input().strip()", 2)),
    ("shared-list", rewrite(Any(Binary), "[$A] * $B", "[$A for _ in range($B)]", 2)),
    ("shared-list", rewrite(Stored, "$A.copy()", "[row.copy() for row in $A]", 2)),
    ("shared-list", rewrite(Stored, "$A[:]", "[row.copy() for row in $A]", 2)),
    ("shared-list", rewrite(Stored, "list($A)", "[row.copy() for row in $A]", 2)),
    ("shared-list", rewrite(Stored, "copy.copy($A)", "copy.deepcopy($A)", 1)),
    ("shared-list", rewrite(Stored, "$A", "$(A).copy()", 5)),
    ("stop", rewrite(Word, "pass", "break", 1)),
    ("both-branches", rewrite(Word, "elif", "if", 2)),
];
