//! The slips in which statements there are, and in what decides whether they run.

use super::{BRACED, kind, rewrite, rule};
use crate::check::languages::idioms::Place::{Any, LoneIf, Statement, Value, Word};
use crate::check::repair::edits::Action::{Many, One};
use crate::check::repair::edits::{Kind, branch, copy, guard, missing, relocate, reset};
use crate::check::syntax::Role::{Assignment, Block, Call, If, Loop, Text};

#[rustfmt::skip]
pub const KINDS: &[Kind] = &[
    kind("alternate", &[
        rewrite(Any(Assignment), "$A = -1", "$A *= -1", 2),
    ])
    .mending("wrong-way no-alternation same-direction"),
    kind("working-copy", &[
        rule(Statement, Many(copy::of_table)),
    ])
    .mending("input-output scoring teeth-damaged"),
    kind("saved-tooth", &[
        rule(Any(Loop), One(copy::of_end_tooth)),
    ])
    .mending("turning teeth-damaged smeared-shift"),
    kind("stray-semicolon", &[
        rewrite(Statement, ";", "", 1),
    ]),
    kind("harmful-line", &[
        rule(Statement, One(relocate::deleted)),
    ])
    .mending("turned-twice teeth-damaged input-ignored compile-error"),
    kind("needless-test", &[
        rewrite(Value, "$A && $B", "$A", 5),
        rewrite(Value, "$A && $B", "$B", 5),
        rewrite(Value, "$A and $B", "$A", 5),
        rewrite(Value, "$A and $B", "$B", 5),
    ])
    .mending("never-turned"),
    kind("wrong-block", &[
        rule(Statement, Many(relocate::reindented)),
    ])
    .mending("between-moves between-cases answer-in-loop answer-skipped moves-skipped endless-loop \
         score-wrong should-stay"),
    kind("order", &[
        rule(Statement, One(relocate::after_the_tests)),
        rule(Statement, Many(relocate::moved)),
    ])
    .mending("between-moves between-cases compared-after-turning teeth-damaged \
         turns-before-comparing neighbours-turn-early"),
    kind("stop", &[
        rule(LoneIf, One(branch::else_break)),
        rule(Any(If), Many(branch::break_in_branch)),
        rewrite(Word, "continue", "break", 1),
    ])
    .mending("spreading should-stay passes-still-gear endless-loop"),
    kind("go-on", &[
        rewrite(Word, "break", "continue", 2),
        rewrite(LoneIf, "if ...", "while", 7),
    ])
    .mending("never-turned spreads-one-gear"),
    kind("falls-through", &[
        rule(Any(Block), One(branch::break_of_case)).only(BRACED),
    ])
    .mending("turning spreading"),
    kind("both-branches", &[
    ])
    .mending("spreading never-turned"),
    kind("falls-into-else", &[
        rule(Any(If), One(branch::only_the_other_way)),
        rule(Any(If), One(branch::split)),
    ])
    .mending("scoring turning crash should-stay turned-twice"),
    kind("end-of-row", &[
        rule(Statement, Many(guard::bounds)),
    ])
    .mending("crash should-stay undefined-behaviour"),
    kind("reset", &[
        rule(Any(Loop), Many(reset::resets)),
    ])
    .mending("between-moves between-cases wrong-way visited-not-reset stale-directions \
         left-scan-keeps-direction \
         right-scan-keeps-direction"),
    kind("step", &[
        rule(Any(Loop), Many(missing::step)),
    ])
    .mending("endless-loop over-limit crash"),
    kind("line-break", &[
        rewrite(Any(Text), r##""#%d %d""##, r##""#%d %d\n""##, 1).only(BRACED),
    ])
    .mending("input-output between-cases"),
    kind("loop-direction", &[
        rewrite(Any(Call), "range($A, $B)", "range($A, $B, -1)", 2),
        rewrite(Any(Call), "range($B)", "range($less(B), -1, -1)", 5),
        rewrite(Any(Call), "range($A, $B)", "range($less(B), $less(A), -1)", 5),
        rewrite(Any(Call), "range($A, $B, -1)", "range($more(B), $more(A))", 5),
        rewrite(Statement, "for($T $I=$A;$I<$B;$S...", "for ($T $I = $less(B); $I >= $A; $I--", 5),
        rewrite(Statement, "for($T $I=$A;$I<=$B;$S...", "for ($T $I = $B; $I >= $A; $I--", 5),
        rewrite(Statement, "for($T $I=$A;$I>$B;$S...", "for ($T $I = $more(B); $I <= $A; $I++", 5),
        rewrite(Statement, "for($T $I=$A;$I>=$B;$S...", "for ($T $I = $B; $I <= $A; $I++", 5),
        rewrite(Statement, "for($I=$A;$I<$B;$S...", "for ($I = $less(B); $I >= $A; $I--", 5),
        rewrite(Statement, "for($I=$A;$I<=$B;$S...", "for ($I = $B; $I >= $A; $I--", 5),
        rewrite(Statement, "for($I=$A;$I>$B;$S...", "for ($I = $more(B); $I <= $A; $I++", 5),
        rewrite(Statement, "for($I=$A;$I>=$B;$S...", "for ($I = $B; $I <= $A; $I++", 5),
    ])
    .mending("turning teeth-damaged teeth-misread smeared-shift"),
];
