//! The slips in a value, a name or an operator.

use super::{BRACED, SCRIPTS, TYPED, kind, mix_up, rewrite, row};
use crate::check::languages::idioms::Place::{
    Any, Anywhere, Compared, Count, Decimal, Direction, Equality, NumberRead, Pole, Size,
    Statement, Stored, Sum, Test, Tooth, Value, Word,
};
use crate::check::repair::edits::Action::{Many, One};
use crate::check::repair::edits::{EditKind, missing, names, reset, score, substitute};
use crate::check::syntax::Role::{
    Arguments, Binary, Brackets, Function, Name, Number, Text, Unary,
};

// For a name that a compiler refuses. A script gets as far as a crash, so `KINDS` has them too.
pub const SPELLING: EditKind = kind("spelling", &[row(Any(Name), Many(names::respelt))]);
pub const IMPORT: EditKind = kind("import", &[row(Word, Many(names::imported))]);

#[rustfmt::skip]
pub const KINDS: &[EditKind] = &[
    kind("bound", &[
        mix_up(Word, "< <=", 1),
        mix_up(Word, "> >=", 1),
        mix_up(Word, "< <= > >=", 4),
    ])
    .sooner_for("turning spreading never-turned should-stay crash teeth-damaged moves-skipped \
         score-wrong"),
    kind("opposite-test", &[
        mix_up(Equality, "== !=", 1),
        mix_up(Equality, "=== !==", 1),
        mix_up(Word, "== !=", 5),
        mix_up(Word, "=== !==", 5),
        mix_up(Word, "true false", 2),
        mix_up(Word, "True False", 2),
        rewrite(Value, "!$A", "$A", 1),
        rewrite(Value, "not $A", "$A", 1),
        rewrite(Test, "$A", "!$A", 2).only(BRACED),
    ])
    .sooner_for("spreading scoring should-stay never-turned equal-poles-turn scores-north"),
    kind("and-or", &[
        mix_up(Word, "&& ||", 2),
        mix_up(Word, "and or", 2),
    ])
    .sooner_for("should-stay never-turned crash"),
    kind("operator", &[
        mix_up(Word, "+ -", 2),
        mix_up(Word, "++ --", 2),
        mix_up(Word, "<< >>", 2),
        mix_up(Word, "+= -= =", 3),
        rewrite(Word, "*=", "=", 3),
        mix_up(Word, "* ^ **", 3).only(SCRIPTS),
        mix_up(Word, "| & ^", 3),
        mix_up(Word, "% / &", 5),
        mix_up(Word, "* + <<", 5),
        rewrite(Value, "!$A", "-$A", 3),
        rewrite(Value, "~$A", "-$A", 2),
        rewrite(Value, "not $A", "-$A", 3),
    ])
    .sooner_for("scoring turning wrong-way endless-loop"),
    kind("assign-or-compare", &[
        rewrite(Any(Brackets), "($A = $B)", "($A == $B)", 1),
        rewrite(Statement, "$A == ...", "$A =", 1),
    ]),
    kind("equals", &[]),
    kind("wrong-end", &[])
    .sooner_for("turning teeth-damaged wrong-way"),
    kind("by-place", &[])
    .sooner_for("turning teeth-damaged"),
    kind("one-off", &[
        rewrite(Decimal, "$A", "$more(A)", 2),
        rewrite(Decimal, "$A", "$less(A)", 2),
        rewrite(Value, "-1", "0", 1),
        rewrite(Value, "$A + 1", "$A", 1),
        rewrite(Value, "$A - 1", "$A", 1),
        rewrite(NumberRead, "$A", "$A - 1", 2),
        rewrite(NumberRead, "$A", "$A + 1", 6),
        rewrite(Count, "$A", "$A - 1", 4),
        rewrite(Count, "$A", "$A + 1", 4),
    ])
    .sooner_for("scoring turning spreading crash teeth-damaged wrong-gear-driven moves-skipped never-turned score-wrong"),
    kind("number", &[
        mix_up(Decimal, "2 6", 3),
        mix_up(Decimal, "0 1 7", 4),
        mix_up(Decimal, "0 2", 4),
        mix_up(Decimal, "4 6 8", 4),
        mix_up(Decimal, "32 64 128 255 256", 4),
        mix_up(Any(Number), "0x01 0x02 0x04 0x20 0x40 0x80 0x7F 0xFF", 4),
        mix_up(Decimal, "0 1 2 3 4 5 6 7 8", 8),
    ])
    .sooner_for("scoring turning spreading teeth-damaged"),
    kind("room", &[
        rewrite(Size, "$A", "1002", 6),
    ])
    .sooner_for("crash undefined-behaviour"),
    kind("gear-count", &[
        row(Decimal, One(substitute::gear_count)),
    ])
    .sooner_for("spreading between-moves"),
    kind("counted-from-one", &[
        row(Any(Name), One(reset::counted_from_zero)),
    ])
    .sooner_for("crash wrong-gear-driven turning"),
    kind("sign", &[
        rewrite(Value, "-$A", "$A", 1),
        rewrite(Value, "+$A", "-$A", 1),
        rewrite(Value, "-1", "1", 1),
        rewrite(Value, "$A * -1", "$A", 1),
        rewrite(Value, "-1 * $A", "$A", 1),
        rewrite(Direction, "$A", "-$A", 2),
    ])
    .sooner_for("turning spreading wrong-way same-direction no-alternation direction-reversed"),
    kind("remainder", &[
        rewrite(Any(Binary), "$A % 2 == 1", "$A % 2 != 0", 1).only(BRACED),
    ])
    .sooner_for("spreading wrong-way"),
    kind("character", &[
        mix_up(Pole, "0 '0'", 2),
        mix_up(Compared, "1 '1'", 2),
        rewrite(Compared, r#""0""#, "0", 1),
        rewrite(Compared, r#""1""#, "1", 1),
        rewrite(Tooth, "$A", "$A - '0'", 3).only(TYPED),
        rewrite(Test, "$A[0]", "$A[0] == '1'", 3),
    ])
    .sooner_for("input-output scoring score-wrong teeth-misread"),
    kind("pole", &[
        mix_up(Compared, "'0' '1'", 2),
        mix_up(Compared, r#""0" "1""#, 2),
        rewrite(Compared, "'2'", "'1'", 2),
    ])
    .sooner_for("input-output scoring score-wrong"),
    kind("xor", &[
        rewrite(Any(Binary), "2 ^ $A", "2 ** $A", 1).only(SCRIPTS),
        rewrite(Any(Binary), "2 ^ $A", "1 << $(A)", 1).only(TYPED),
        rewrite(Any(Binary), "$A * 2 ^ $B", "$A * (1 << $(B))", 1),
    ])
    .sooner_for("input-output scoring score-wrong"),
    kind("power", &[
        rewrite(Any(Binary), "2 * $A", "2 ** $A", 2).only(SCRIPTS),
        rewrite(Any(Binary), "$A ** 2", "2 ** $A", 2),
        rewrite(Any(Binary), "$A * 2 * $B", "$A * (1 << $(B))", 2),
        rewrite(Stored, "$A + $I + 1", "$A + (1 << $I)", 4),
        row(Anywhere, Many(score::powers)),
        row(Any(Number), One(score::listed_worths)),
        rewrite(Value, "(3 - $A)", "$A", 2),
        rewrite(Value, "3 - $A", "$A", 3),
        rewrite(Value, "4 - $A", "$A - 1", 3),
        rewrite(Value, "[8, 4, 2, 1]", "[1, 2, 4, 8]", 1),
        rewrite(Stored, "{8, 4, 2, 1}", "{1, 2, 4, 8}", 1),
    ])
    .sooner_for("input-output scoring score-wrong weights-linear weights-reversed"),
    kind("count", &[
        rewrite(Any(Binary), "$A * 2 ** $B", "$A", 1),
        rewrite(Any(Binary), "$A * (1 << $B)", "$A", 1),
        rewrite(Value, "2 ** $A", "1", 2),
        rewrite(Value, "1 << $A", "1", 2),
        rewrite(Value, "Math.pow(2, $A)", "1", 1),
        rewrite(Value, "pow(2, $A)", "1", 1),
    ])
    .sooner_for("input-output scoring score-wrong"),
    kind("flag", &[])
    .sooner_for("wrong-way"),
    kind("unset", &[])
    .sooner_for("score-wrong undefined-behaviour"),
    kind("bytes", &[])
    .sooner_for("between-moves between-cases stale-directions visited-not-reset"),
    kind("variable", &[
        row(Any(Name), Many(substitute::variables)),
        row(Any(Unary), Many(substitute::directions)),
        row(Any(Binary), Many(substitute::directions)),
        row(Any(Name), Many(substitute::indexes)),
        row(Any(Binary), Many(substitute::indexes)),
    ])
    .sooner_for("spreading wrong-way"),
    kind("spelling", &[
        row(Any(Name), Many(names::respelt)).only(SCRIPTS),
    ])
    .sooner_for("crash"),
    kind("import", &[
        row(Word, Many(names::imported)).only(SCRIPTS),
    ])
    .sooner_for("crash"),
    kind("swapped", &[
        rewrite(Any(Arguments), "($A, $B ...", "($B, $A", 3),
        rewrite(Value, "($A, $B)", "($B, $A)", 3),
        rewrite(Value, "[$A, $B]", "[$B, $A]", 3),
        rewrite(Value, "$A ** $B", "$B ** $A", 4),
        rewrite(Stored, "$A + $B", "$B + $A", 4),
    ]),
    kind("tests-swapped", &[
        rewrite(Value, "$A && $B", "$B && $A", 4),
        rewrite(Value, "$A and $B", "$B and $A", 4),
    ])
    .sooner_for("crash undefined-behaviour"),
    kind("contact", &[
        row(Any(Binary), Many(substitute::contacts)),
        row(Any(Arguments), Many(substitute::contacts)),
    ])
    .sooner_for("spreading should-stay never-turned contacts-swapped contacts-off-by-one"),
    kind("reading", &[
        rewrite(Any(Arguments), r#"(" ")"#, r#"("")"#, 2).only(BRACED),
    ])
    .sooner_for("input-output scoring turning crash teeth-misread direction-as-text"),
    kind("line-ends", &[
        rewrite(Any(Text), r#""\r\n""#, r#""\n""#, 1),
        rewrite(Any(Text), r"'\r\n'", r"'\n'", 1),
    ])
    .sooner_for("input-output crash"),
    kind("input", &[
        row(Any(Text), One(missing::input)),
    ])
    .sooner_for("input-ignored"),
    kind("result-dropped", &[
        rewrite(Statement, "$F($A ...", "$A = $F($A", 4).only(SCRIPTS),
    ])
    .sooner_for("never-turned"),
    kind("shared-list", &[])
    .sooner_for("compared-after-turning teeth-misread teeth-damaged"),
    kind("static", &[])
    .sooner_for("scoring teeth-misread"),
    kind("static-local", &[])
    .sooner_for("between-moves stale-directions visited-not-reset"),
    kind("default-value", &[
        row(Any(Function), One(missing::argument)),
    ])
    .sooner_for("visited-not-reset stale-directions"),
    kind("global", &[
        row(Any(Function), Many(missing::global)).only(|idioms| !idioms.has_braces),
    ])
    .sooner_for("crash never-turned score-wrong"),
    kind("by-reference", &[
        row(Any(Name), One(substitute::by_reference)),
    ])
    .sooner_for("turning never-turned moves-ignored"),
    kind("mask", &[
        rewrite(Stored, "$A | $B", "($A | $B) & 0xFF", 3),
        rewrite(Value, "$A << 1", "($A << 1) & 0xFF", 4),
        rewrite(Value, "$A >> $B", "($A >> $B) & 1", 4),
        rewrite(Compared, "($A & $B)", "(($A & $B) != 0)", 3),
    ])
    .sooner_for("between-moves teeth-damaged should-stay"),
    kind("precedence", &[
        rewrite(Any(Binary), "$A & $B << $C", "($A & $B) << $C", 2),
        rewrite(Any(Binary), "$A + $B << $C", "$A + ($B << $C)", 2),
    ])
    .sooner_for("teeth-damaged score-wrong"),
    kind("come-round", &[
        // Only in Python is `-1 % 8` positive.
        rewrite(Value, "($A) % $B", "($A + $B) % $B", 3).only(BRACED),
        rewrite(Value, "$A + $B % 8", "($A + $B) % 8", 4),
        rewrite(Sum, "$A", "($A) % 8", 5),
        rewrite(Sum, "$A", "($A + 8) % 8", 6).only(BRACED),
    ])
    .sooner_for("between-moves crash long-drift"),
];
