//! Every kind of slip, with the rules that mend it. The number in a row is its edit's cost.

use super::Action::{Many, One};
use super::{Action, Kind, Rule, branch, relocate, reset, sibling, substitute};
use crate::check::causes::Mistake;
use crate::check::judge::Stage;
use crate::check::program::Place::{
    self, Any, Compared, Count, Decimal, Direction, LoneIf, NumberRead, Size, Statement, Stored,
    Sum, Test, Tooth, Value, Word,
};
use crate::check::program::syntax::Role::{
    Arguments, Binary, Block, Brackets, Call, If, Loop, Name, Number, Text, Unary,
};

const PYTHON: &[&str] = &["Python"];
const JS: &[&str] = &["JavaScript"];
const JAVA: &[&str] = &["Java"];
const C: &[&str] = &["C", "C++"];
const TYPED: &[&str] = &["C", "C++", "Java"];
const BRACED: &[&str] = &["C", "C++", "Java", "JavaScript"];
const SCRIPTS: &[&str] = &["Python", "JavaScript"];

pub const KINDS: &[Kind] = &[
    // One operator or word for another.
    kind(&[
        mix_up(Word, "< <=", 1),
        mix_up(Word, "> >=", 1),
        mix_up(Word, "== !=", 1),
        mix_up(Word, "=== !==", 2),
        mix_up(Word, "+ -", 2),
        mix_up(Word, "&& ||", 2),
        mix_up(Word, "and or", 2),
        mix_up(Word, "++ --", 2),
        mix_up(Word, "<< >>", 2),
        mix_up(Word, "+= -= =", 3),
        mix_up(Word, "true false", 2),
        mix_up(Word, "True False", 2),
        mix_up(Word, "/ //", 2).only(PYTHON),
        mix_up(Word, "in of", 2).only(JS),
        mix_up(Word, "*= =", 3),
        mix_up(Word, "| & ^", 3),
        mix_up(Word, "< <= > >=", 4),
        mix_up(Word, "% / &", 5),
        mix_up(Word, "* + <<", 5),
        mix_up(Word, "== <= >=", 5),
        rewrite(Any(Brackets), "($A = $B)", "($A == $B)", 1),
        rewrite(Statement, "$A == ...", "$A =", 1),
        rewrite(Any(Binary), "$A == $B", "$A.equals($B)", 2).only(JAVA),
        rewrite(Any(Binary), "$A != $B", "!$A.equals($B)", 2).only(JAVA),
    ]),
    // The wrong end of a gear is taken from or added to, or a tooth is read and not removed.
    kind(&[
        mix_up(Word, "pop popleft", 2).only(PYTHON),
        mix_up(Word, "append appendleft", 2).only(PYTHON),
        rewrite(Any(Call), "$A.pop()", "$A.pop(0)", 2).only(PYTHON),
        rewrite(Any(Call), "$A.pop(0)", "$A.pop()", 2).only(PYTHON),
        rewrite(Any(Call), "$A.append($B)", "$A.insert(0, $B)", 2).only(PYTHON),
        rewrite(Any(Call), "$A.insert($I, $B)", "$A.append($B)", 2).only(PYTHON),
        mix_up(Word, "front back", 2).only(C),
        mix_up(Word, "push_back push_front", 2).only(C),
        mix_up(Word, "pop_back pop_front", 2).only(C),
        mix_up(Word, "add addFirst addLast", 2).only(JAVA),
        mix_up(Word, "offer offerFirst offerLast", 2).only(JAVA),
        mix_up(Word, "poll pollFirst pollLast peekFirst peekLast", 2).only(JAVA),
        mix_up(Word, "removeFirst removeLast getFirst getLast", 2).only(JAVA),
        mix_up(Word, "get remove", 2).only(JAVA),
        mix_up(Word, "pop shift", 2).only(JS),
        mix_up(Word, "push unshift", 2).only(JS),
    ]),
    // Another number: the next, the opposite tooth, a mask, or room for any input.
    kind(&[
        rewrite(Decimal, "$A", "$more(A)", 2),
        rewrite(Decimal, "$A", "$less(A)", 2),
        mix_up(Decimal, "2 6", 3),
        mix_up(Decimal, "0 1 7", 4),
        mix_up(Decimal, "0 2", 4),
        mix_up(Decimal, "4 6 8", 4),
        mix_up(Decimal, "32 64 128 255 256", 4),
        mix_up(Any(Number), "0x01 0x02 0x04 0x20 0x40 0x80 0x7F 0xFF", 4),
        rewrite(Size, "$A", "1002", 6),
        mix_up(Decimal, "0 1 2 3 4 5 6 7 8", 8),
    ]),
    // A minus or a negation, too many or too few.
    kind(&[
        rewrite(Value, "-$A", "$A", 1),
        rewrite(Value, "-1", "1", 1),
        rewrite(Value, "$A * -1", "$A", 1),
        rewrite(Value, "-1 * $A", "$A", 1),
        rewrite(Direction, "$A", "-$A", 2),
        rewrite(Value, "!$A", "$A", 1),
        rewrite(Value, "not $A", "$A", 1),
        rewrite(Test, "$A", "!$A", 2).only(BRACED),
        rewrite(Test, "$A", "not $A", 2).only(PYTHON),
    ])
    .for_mistakes(&[
        Mistake::SameDirection,
        Mistake::NoAlternation,
        Mistake::DirectionReversed,
    ]),
    // A digit is taken for a character, or one pole for the other.
    kind(&[
        mix_up(Compared, "0 '0'", 2),
        mix_up(Compared, "1 '1'", 2),
        mix_up(Compared, "'0' '1'", 2),
        mix_up(Compared, r#""0" "1""#, 2),
        rewrite(Compared, r#""0""#, "0", 1),
        rewrite(Compared, r#""1""#, "1", 1),
        rewrite(Tooth, "$A", "$A - '0'", 3).only(TYPED),
        rewrite(Tooth, "$A", "int($A)", 5).only(PYTHON),
        rewrite(Tooth, "$A", "Number($A)", 5).only(JS),
    ])
    .for_stages(&[Stage::Scoring]),
    // The gears are worth 1, 2, 4 and 8.
    kind(&[
        rule(Any(Number), One(substitute::worths)),
        mix_up(Word, "* ^ **", 2).only(SCRIPTS),
        rewrite(Any(Binary), "2 ^ $A", "1 << $(A)", 3),
        rewrite(Any(Binary), "2 * $A", "1 << $(A)", 3),
        rewrite(Any(Binary), "$A * 2", "1 << $(A)", 3),
        rewrite(Stored, "$A + 1", "1 << $(A)", 4),
        rewrite(Value, "$A * ($I + 1)", "$A * (1 << $I)", 4),
    ])
    .for_stages(&[Stage::Scoring]),
    // One name or index for another.
    kind(&[
        rule(Any(Name), Many(substitute::variables)),
        rule(Any(Unary), Many(substitute::directions)),
        rule(Any(Name), Many(substitute::indexes)),
        rule(Sum, Many(substitute::indexes)),
    ]),
    // Two things in each other's places.
    kind(&[
        rewrite(Any(Arguments), "($A, $B ...", "($B, $A", 3),
        rewrite(Value, "($A, $B)", "($B, $A)", 3),
        rewrite(Value, "[$A, $B]", "[$B, $A]", 3),
        rewrite(Value, "$A ** $B", "$B ** $A", 4),
        rewrite(Stored, "$A + $B", "$B + $A", 4),
        rewrite(Value, "$A && $B", "$B && $A", 5),
        rewrite(Value, "$A and $B", "$B and $A", 5),
    ]),
    // The wrong teeth are compared.
    kind(&[rule(Any(Binary), Many(substitute::contacts))])
        .for_mistakes(&[Mistake::ContactsSwapped, Mistake::ContactsOffByOne]),
    // A number is one too high or too low.
    kind(&[
        rewrite(Value, "$A + 1", "$A", 1),
        rewrite(Value, "$A - 1", "$A", 1),
        rewrite(NumberRead, "$A", "$A - 1", 2),
        rewrite(NumberRead, "$A", "$A + 1", 2),
        rule(Any(Name), One(reset::counted_from_zero)),
        rewrite(Count, "$A", "$A - 1", 4),
        rewrite(Count, "$A", "$A + 1", 4),
    ]),
    // A line is split, stripped or converted wrongly.
    kind(&[
        mix_up(Word, "split strip", 2).only(PYTHON),
        rewrite(Any(Call), "input()", "input().strip()", 2).only(PYTHON),
        rewrite(Any(Call), "input()", "input().split()", 2).only(PYTHON),
        rewrite(Any(Call), "input()", "int(input())", 2).only(PYTHON),
        rewrite(Any(Call), "input()", "list(input())", 2).only(PYTHON),
        rewrite(Any(Call), "$A.readline()", "$A.readline().strip()", 2).only(PYTHON),
        rewrite(Any(Call), "$A.split()", "map(int, $A.split())", 2).only(PYTHON),
        rewrite(Any(Call), "list($A)", "list(map(int, $A))", 2).only(PYTHON),
        rewrite(Any(Call), "deque($A)", "deque(map(int, $A))", 2).only(PYTHON),
        rewrite(Any(Call), "int($A)", "int($A, 2)", 2).only(PYTHON),
        mix_up(Any(Text), r#""%d" "%1d""#, 2).only(C),
        rewrite(Any(Text), r#""%c""#, r#"" %c""#, 2).only(C),
        mix_up(Word, "next nextLine", 2).only(JAVA),
        rewrite(Any(Call), "$A.split($B)", "$A.split($B).map(Number)", 2).only(JS),
        rewrite(Any(Call), "$A.split($B)", "$A.trim().split($B)", 2).only(JS),
        rewrite(Any(Call), "$A.map(parseInt)", "$A.map(Number)", 2).only(JS),
        rewrite(Any(Arguments), r#"(" ")"#, r#"("")"#, 2).only(BRACED),
        rewrite(Any(Arguments), "(' ')", "('')", 2).only(JS),
    ]),
    // A list is shared where it should be copied, or a changed copy is thrown away.
    kind(&[
        rewrite(Statement, "$F($A ...", "$A = $F($A", 4).only(SCRIPTS),
        rewrite(Any(Binary), "[$A] * $B", "[$A for _ in range($B)]", 2).only(PYTHON),
        rewrite(Stored, "$A.copy()", "[row.copy() for row in $A]", 2).only(PYTHON),
        rewrite(Stored, "$A[:]", "[row.copy() for row in $A]", 2).only(PYTHON),
        rewrite(Stored, "$A[$I]", "$A[$I].clone()", 2).only(JAVA),
        rewrite(Stored, "$A", "$(A).copy()", 5).only(PYTHON),
        rewrite(Stored, "$A", "[...$A]", 5).only(JS),
    ]),
    // A shift is not masked, or an index does not come round.
    kind(&[
        rewrite(Stored, "$A | $B", "($A | $B) & 0xFF", 3),
        rewrite(Value, "$A << 1", "($A << 1) & 0xFF", 4),
        rewrite(Value, "$A >> $B", "($A >> $B) & 1", 4),
        rewrite(Compared, "($A & $B)", "(($A & $B) != 0)", 5),
        // Only in Python is `-1 % 8` positive.
        rewrite(Value, "($A) % $B", "($A + $B) % $B", 3).only(BRACED),
        rewrite(Value, "$A + $B % 8", "($A + $B) % 8", 4),
        rewrite(Sum, "$A", "($A) % 8", 5),
        rewrite(Sum, "$A", "($A + 8) % 8", 6).only(BRACED),
    ])
    .for_stages(&[Stage::BetweenMoves]),
    // A statement or a test too many.
    kind(&[
        rewrite(Statement, ";", "", 1),
        rule(Statement, One(relocate::deleted)),
        rewrite(Value, "$A && $B", "$A", 5),
        rewrite(Value, "$A && $B", "$B", 5),
        rewrite(Value, "$A and $B", "$A", 5),
        rewrite(Value, "$A and $B", "$B", 5),
    ]),
    // A statement is too early, too late, or on the wrong side of a block's end.
    kind(&[rule(Statement, Many(relocate::moved))])
        .for_stages(&[Stage::BetweenMoves, Stage::BetweenCases])
        .for_mistakes(&[Mistake::TurnsBeforeComparing, Mistake::NeighboursTurnEarly]),
    // A branch or a loop is entered or left at the wrong time.
    kind(&[
        mix_up(Word, "break continue", 2),
        rewrite(Word, "pass", "break", 2).only(PYTHON),
        rewrite(Word, "elif", "if", 2).only(PYTHON),
        rule(Any(If), One(branch::without_else)).only(BRACED),
        rule(Any(If), One(branch::only_the_other_way)),
        rule(LoneIf, One(branch::else_break)),
        rule(Statement, Many(branch::bounds)),
        rewrite(LoneIf, "if ...", "while", 7),
    ])
    .for_mistakes(&[Mistake::PassesStillGear]),
    // A variable keeps its old value.
    kind(&[rule(Any(Loop), Many(reset::resets))])
        .for_stages(&[Stage::BetweenMoves, Stage::BetweenCases])
        .for_mistakes(&[Mistake::LeftScanKeepsDirection, Mistake::RightScanKeepsDirection]),
    // One side lacks a statement that the other has.
    kind(&[rule(Any(Block), Many(sibling::copied))]),
    // A loop runs the wrong way, as when a shift copies over teeth that it has yet to move.
    kind(&[
        rewrite(Any(Call), "range($A, $B)", "range($A, $B, -1)", 2),
        rewrite(Any(Call), "range($B)", "range($less(B), -1, -1)", 5),
        rewrite(Any(Call), "range($A, $B)", "range($less(B), $less(A), -1)", 5),
        rewrite(Any(Call), "range($A, $B, -1)", "range($more(B), $more(A))", 5),
        rewrite(Statement, "for($T $I=$A;$I<$B;$S...", "for ($T $I = $less(B); $I >= $A; $I--", 5),
        rewrite(Statement, "for($T $I=$A;$I<=$B;$S...", "for ($T $I = $B; $I >= $A; $I--", 5),
        rewrite(Statement, "for($T $I=$A;$I>$B;$S...", "for ($T $I = $more(B); $I <= $A; $I++", 5),
        rewrite(Statement, "for($T $I=$A;$I>=$B;$S...", "for ($T $I = $B; $I <= $A; $I++", 5),
    ])
    .for_mistakes(&[Mistake::SmearedShift]),
];

const fn kind(rules: &'static [Rule]) -> Kind {
    Kind { rules, stages: &[], mistakes: &[] }
}

const fn rule(place: Place, action: Action) -> Rule {
    Rule { place, action, languages: &[] }
}

const fn rewrite(place: Place, pattern: &'static str, template: &'static str, cost: u32) -> Rule {
    rule(place, Action::Rewrite { pattern, template, cost })
}

const fn mix_up(place: Place, words: &'static str, cost: u32) -> Rule {
    rule(place, Action::MixUp { words, cost })
}

impl Kind {
    const fn for_stages(self, stages: &'static [Stage]) -> Self {
        Self { stages, ..self }
    }

    const fn for_mistakes(self, mistakes: &'static [Mistake]) -> Self {
        Self { mistakes, ..self }
    }
}

impl Rule {
    const fn only(self, languages: &'static [&'static str]) -> Self {
        Self { languages, ..self }
    }
}
