//! How a repair is written in Java, and the slips that are its own.

use crate::check::languages::idioms::Place::{Any, Array, Objects, Word};
use crate::check::languages::idioms::{Idioms, Rule, mix_up, rewrite};
use crate::check::syntax::Role::{Call, Declaration};

pub const IDIOMS: Idioms = Idioms {
    has_braces: true,
    has_types: true,
    and: "&&",
    or: "||",
    equals: "==",
    resets: &["{name} = {value}", "{name}.clear()"],
    copy: "for (int z = 0; z < {other}.length; z++) {name}[z] = {other}[z].clone()",
    copy_objects: None,
    declare: "{type} ",
    imports: &[
        (
            "import java.util.*;",
            "Scanner StringTokenizer List ArrayList LinkedList Queue Deque ArrayDeque Stack Arrays \
             Collections Map HashMap Set HashSet",
        ),
        (
            "import java.io.*;",
            "BufferedReader InputStreamReader BufferedWriter OutputStreamWriter IOException",
        ),
    ],
    rules: RULES,
};

#[rustfmt::skip]
const RULES: &[(&str, Rule)] = &[
    ("equals", rewrite(Objects, "$A == $B", "$A.equals($B)", 2)),
    ("equals", rewrite(Objects, "$A != $B", "!$A.equals($B)", 2)),
    ("wrong-end", mix_up(Word, "add addFirst addLast", 2)),
    ("wrong-end", mix_up(Word, "offer offerFirst offerLast", 2)),
    ("wrong-end", mix_up(Word, "poll pollFirst pollLast peekFirst peekLast", 2)),
    ("wrong-end", mix_up(Word, "removeFirst removeLast getFirst getLast", 2)),
    ("wrong-end", mix_up(Word, "get remove", 2)),
    ("by-place", rewrite(Any(Call), "$A.remove($B)", "$A.remove(7)", 1)),
    ("by-place", rewrite(Any(Call), "$A.remove($B)", "$A.remove(8)", 1)),
    ("by-place", rewrite(Any(Call), "$A.remove($B)", "$A.remove(0)", 1)),
    ("reading", rewrite(Any(Call), "$A.next()", "$A.nextLine()", 2)),
    ("reading", rewrite(Any(Call), "$A.nextLine()", "$A.next()", 2)),
    ("reading", rewrite(Any(Call), "$A.nextInt()", "Integer.parseInt($A.nextLine().trim())", 1)),
    ("shared-list", rewrite(Array, "$A", "$A.clone()", 3)),
    ("static", rewrite(Any(Declaration), "static $T ...", "$T", 5)),
    ("line-break", rewrite(Word, "print", "println", 2)),
];
