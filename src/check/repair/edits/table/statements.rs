//! The slips in which statements there are, and in what decides whether they run.

use super::{BRACED, kind, rewrite, row};
use crate::check::languages::idioms::Place::{Any, LoneIf, Statement, Value, Word};
use crate::check::repair::edits::Action::{Many, One};
use crate::check::repair::edits::{EditKind, branch, copy, guard, missing, relocate, reset};
use crate::check::syntax::Role::{Assignment, Block, Call, Function, If, Loop, Text};

#[rustfmt::skip]
pub const KINDS: &[EditKind] = &[
    kind("alternate", &[
        rewrite(Any(Assignment), "$A = -1", "$A *= -1", 2),
        rewrite(Any(Assignment), "$A[$I] = -$D", "$A[$I] = -$A[$more(I)]", 4),
        rewrite(Any(Assignment), "$A[$I] = -$D", "$A[$I] = -$A[$less(I)]", 4),
    ])
    .sooner_for("wrong-way no-alternation same-direction"),
    kind("working-copy", &[
        row(Statement, Many(copy::of_table)),
    ])
    .sooner_for("input-output scoring teeth-damaged compared-after-turning"),
    kind("saved-tooth", &[
        row(Any(Loop), One(copy::of_end_tooth)),
    ])
    .sooner_for("turning teeth-damaged smeared-shift"),
    kind("stray-semicolon", &[
        rewrite(Statement, ";", "", 1),
    ]),
    kind("harmful-line", &[
        row(Statement, One(relocate::deleted)),
    ])
    .sooner_for("turned-twice teeth-damaged input-ignored compile-error score-wrong moves-skipped"),
    kind("needless-test", &[
        row(LoneIf, One(guard::dropped)),
        rewrite(Value, "$A && $B", "$A", 5),
        rewrite(Value, "$A && $B", "$B", 5),
        rewrite(Value, "$A and $B", "$A", 5),
        rewrite(Value, "$A and $B", "$B", 5),
    ])
    .sooner_for("never-turned answer-skipped"),
    kind("wrong-block", &[
        row(Statement, Many(relocate::reindented)),
    ])
    .sooner_for("between-moves between-cases answer-in-loop answer-skipped moves-skipped endless-loop \
         score-wrong should-stay"),
    kind("braces", &[
        row(Statement, One(branch::braces)).only(BRACED),
    ])
    .sooner_for("turning spreading scoring"),
    kind("order", &[
        row(Statement, One(relocate::after_the_tests)),
        row(Statement, Many(relocate::moved)),
    ])
    .sooner_for("between-moves between-cases compared-after-turning teeth-damaged \
         turns-before-comparing neighbours-turn-early"),
    kind("stop", &[
        row(LoneIf, One(branch::else_break)),
        row(Any(If), Many(branch::break_in_branch)),
        rewrite(Word, "continue", "break", 1),
        rewrite(Statement, "return", "break", 2),
        rewrite(Statement, "return;", "break;", 2),
    ])
    .sooner_for("spreading should-stay passes-still-gear endless-loop"),
    kind("go-on", &[
        rewrite(Word, "break", "continue", 2),
        rewrite(LoneIf, "if ...", "while", 7),
    ])
    .sooner_for("never-turned spreads-one-gear"),
    kind("falls-through", &[
        row(Any(Block), One(branch::break_of_case)).only(BRACED),
    ])
    .sooner_for("turning spreading"),
    kind("both-branches", &[
        row(Any(If), One(branch::else_dropped)).only(BRACED),
    ])
    .sooner_for("spreading never-turned score-wrong"),
    kind("falls-into-else", &[
        row(Any(If), One(branch::only_the_other_way)),
        row(Any(If), One(branch::split)),
    ])
    .sooner_for("scoring turning crash should-stay turned-twice"),
    kind("ways-exchanged", &[
        row(Any(If), One(branch::ways_exchanged)),
    ])
    .sooner_for("turning wrong-way direction-reversed"),
    kind("end-of-row", &[
        row(Statement, Many(guard::bounds)),
    ])
    .sooner_for("crash should-stay undefined-behaviour"),
    kind("no-way-back", &[
        row(Any(Function), One(guard::no_way_back)),
    ])
    .sooner_for("crash recursion-depth turned-twice"),
    kind("mark", &[
        row(Any(If), Many(missing::mark)),
    ])
    .sooner_for("endless-loop over-limit crash recursion-depth turned-twice"),
    kind("reset", &[
        row(Any(Loop), Many(reset::resets)),
    ])
    .sooner_for("between-moves between-cases wrong-way visited-not-reset stale-directions \
         left-scan-keeps-direction \
         right-scan-keeps-direction"),
    kind("step", &[
        row(Any(Loop), Many(missing::step)),
    ])
    .sooner_for("endless-loop over-limit crash"),
    kind("line-break", &[
        rewrite(Any(Text), r##""#%d %d""##, r##""#%d %d\n""##, 1).only(BRACED),
    ])
    .sooner_for("input-output between-cases"),
    kind("loop-direction", &[
        rewrite(Any(Call), "range($A, $B)", "range($A, $B, -1)", 2),
        rewrite(Any(Call), "range($B)", "range($less(B), -1, -1)", 3),
        rewrite(Any(Call), "range($A, $B)", "range($less(B), $less(A), -1)", 3),
        rewrite(Any(Call), "range($A, $B, -1)", "range($more(B), $more(A))", 3),
        rewrite(Statement, "for($T $I=$A;$I<$B;$S...", "for ($T $I = $less(B); $I >= $A; $I--", 3),
        rewrite(Statement, "for($T $I=$A;$I<=$B;$S...", "for ($T $I = $B; $I >= $A; $I--", 3),
        rewrite(Statement, "for($T $I=$A;$I>$B;$S...", "for ($T $I = $more(B); $I <= $A; $I++", 3),
        rewrite(Statement, "for($T $I=$A;$I>=$B;$S...", "for ($T $I = $B; $I <= $A; $I++", 3),
        rewrite(Statement, "for($I=$A;$I<$B;$S...", "for ($I = $less(B); $I >= $A; $I--", 3),
        rewrite(Statement, "for($I=$A;$I<=$B;$S...", "for ($I = $B; $I >= $A; $I--", 3),
        rewrite(Statement, "for($I=$A;$I>$B;$S...", "for ($I = $more(B); $I <= $A; $I++", 3),
        rewrite(Statement, "for($I=$A;$I>=$B;$S...", "for ($I = $B; $I <= $A; $I++", 3),
    ])
    .sooner_for("turning teeth-damaged teeth-misread smeared-shift"),
];
