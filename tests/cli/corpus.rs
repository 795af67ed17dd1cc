//! Programs of the corpus that once got a wrong verdict, a wrong repair or no help.

use serde_json::{Value, json};

use crate::table::{Row, assert_rows, row};

fn of_corpus(path: &str) -> Row {
    let (_, name) = path.split_once('/').unwrap();
    row(path, name, std::fs::read(format!("tests/corpus/{path}")).unwrap())
}

fn wide_overflow() -> String {
    let text = std::fs::read_to_string("tests/corpus/fresh/ab12-14891.py").unwrap();
    text.replace("(bit(x, 0) << 7)", "(x << 7)").replace("(x << 1) |", "(x << 1) & 0xFF |")
}

#[test]
#[ignore = "needs gcc and g++ with their sanitizers, a JDK, Python and Node"]
fn no_verdict_and_no_repair_is_false() {
    let file = |name| of_corpus(&format!("verdicts/{name}"));
    let searched = |name| file(name).options(&["--repair=600"]);
    assert_rows([
        file("01-one-gear-unmasked.cpp").verdict("WA"),
        file("02-two-gears-15662.py").verdict("WA"),
        file("03-equal-gears.py").verdict("WA"),
        file("04-writes-zero.js").verdict("RE"),
        file("05-exits-unflushed.java").verdict("WA"),
        searched("06-one-gear-15662.py").has("/repair/lines", json!([6, 7, 8])),
        searched("07-reads-past-the-end-4013.cpp")
            .cause("undefined-behaviour", 10)
            .has("/repair", Value::Null),
        file("08-data-cell.ipynb").accepted(),
        file("09-shell-assignment.ipynb").accepted(),
        file("10-line-starts-with-percent.ipynb").accepted(),
        file("11-block-in-details.md")
            .accepted()
            .says("line 21 was judged, because it is the last"),
        file("12-snippet-after.md").accepted().says("The later block at line 19 does not"),
        file("13-other-label.md").accepted().says("line 41 was judged, because it is the last"),
        file("14-floods-a-file.c").verdict("OLE"),
    ]);
}

#[test]
#[ignore = "needs g++, a JDK, Python and Node"]
fn a_stuck_learner_is_told_what_they_need() {
    let file = |name| of_corpus(&format!("stuck/{name}"));
    let searched = |name| file(name).options(&["--repair=600"]);
    let progress = |[reading, turning, spreading, scoring]: [Option<bool>; 4]| json!({"reading": reading, "turning": turning, "spreading": spreading, "scoring": scoring});
    let (right, wrong) = (Some(true), Some(false));
    assert_rows([
        searched("01-flips-twice.py").has("/repair/lines", json!([10])),
        file("02-typo.py").cause("crash", 10).has("/progress/spreading", false),
        searched("03-early-return.py").cause("never-turned", 9).has("/repair", Value::Null),
        searched("04-one-pass.py")
            .says("a turn going left never gets past the first neighbour")
            .says("16 | for p in range(4):")
            .never_says("7 |"),
        searched("05-one-neighbour.py").says("pulls its own neighbour too").says("def spread("),
        file("06-assigns-none.py").has("/causes/0/lines", json!([9])).tells("stores `None`"),
        file("07-prints-and-logic.py")
            .says("Next: 07-prints-and-logic.py:9: Compare every contact first")
            .cause("debug-output", 4),
        file("08-deep-15662.py").says("more lines; --json and --report have them"),
        file("09-dump-15662.cpp")
            .has("/progress", progress([right, right, right, wrong]))
            .cause("debug-output", 31),
        file("10-unfinished.py")
            .has("/progress", progress([right, wrong, None, wrong]))
            .has("/causes/0/id", "unfinished")
            .no_cause("no-main"),
        file("11-char-codes.cpp")
            .cause("compared-after-turning", 30)
            .tells("Line 22 stores the teeth as characters"),
        searched("12-windows-lines.js").says("does not split them"),
        file("13-no-header-15662.cpp").says("Add `#include <vector>`"),
        file("14-unused-import.py").says("Next: 14-unused-import.py:1: Delete this import."),
        file("15-template-error.cpp").cause("compile-error", 13),
        file("16-rebinds.py").cause("never-turned", 10).tells("turned teeth in `g`"),
        searched("17-int-per-tooth.java")
            .cause("teeth-misread", 23)
            .tells("as one number")
            .has("/partial_repair", Value::Null),
        searched("18-blanks.py")
            .has("/causes/0/lines", json!([4, 7, 10]))
            .has("/partial_repair", Value::Null),
        file("19-hidden-by-blank-gear.py")
            .has("/causes/0/lines/0", 19)
            .has("/progress/turning", false),
        file("20-two-known-mistakes.cpp")
            .cause("passes-still-gear", None)
            .cause("no-alternation", None),
    ]);
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn what_is_not_written_or_not_kept_is_told_as_such() {
    let file = |name| of_corpus(&format!("study/{name}"));
    let shared_copy = "g = [list(map(int, input())) for _ in range(4)]\nfor _ in range(int(input())):\n  \
        n, d = map(int, input().split())\n  new = [[0] * 8] * 4\n  for i in range(32):\n    \
        new[i // 8][i % 8] = g[i // 8][i % 8]\n  g = new\nprint(g[0][0])\n";
    let empty_else = "#include <stdio.h>\nchar g[4][9];\nvoid turn(char *t, int d) {\n\
        if (d == 1) {\n\
          char last = t[7];\n\
          for (int i = 7; i > 0; i--) t[i] = t[i - 1];\n\
          t[0] = last;\n\
        } else {\n\
          // TODO\n\
        }\n}\nint main() {\nint k, n, d;\n\
        for (int i = 0; i < 4; i++) scanf(\"%s\", g[i]);\nscanf(\"%d\", &k);\n\
        while (k--) {\nscanf(\"%d %d\", &n, &d);\nturn(g[n - 1], d);\n}\n\
        printf(\"%d\", g[0][0] + 2 * g[1][0] + 4 * g[2][0] + 8 * g[3][0] - 15 * 48);\n}\n";
    assert_rows([
        file("a06-4013.cpp")
            .cause("unfinished", 8)
            .says("`cogwheel code --step spreading --in cpp"),
        file("a26-14891.cpp").cause("unfinished", 41).never_says("breaks it"),
        file("b15-4013.py").options(&["--no-spoiler"]).cause("unfinished", 2).never_says("--step"),
        file("a06-4013.cpp")
            .beside(
                "my.txt",
                "1\n1\n0 0 1 0 0 0 0 0\n0 1 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n1 1\n",
            )
            .options(&["--input", "my.txt"])
            .cause("unfinished", 8),
        row("declared only", "a.cpp", "void turn(int);\nint main() {\n  turn(1);\n}\n")
            .cause("compile-error", 3),
        file("b18-4013.java").tells("In a later case, its gear 1 starts as"),
        file("b22-14891.java").cause("teeth-misread", 17).has("/progress/reading", false),
        of_corpus("fresh/g03-14891.py").cause("teeth-misread", 5).tells("share their teeth"),
        of_corpus("fresh/v27-15662.py").cause("teeth-misread", 2).tells("share their teeth"),
        of_corpus("fresh/v22-15662.cpp").says("could not be followed: cogwheel did not recognise"),
        of_corpus("fresh/v07-14891.cpp").cause("teeth-damaged", 9).has("/progress/turning", false),
        of_corpus("fresh/v30-14891.py").cause("teeth-damaged", 37),
        of_corpus("fresh/w23-14891.py").cause("moves-skipped", 63),
        of_corpus("fresh/w25-14891.py").cause("should-stay", 50),
        of_corpus("fresh/w33-14891.py").cause("compile-error", 53),
        of_corpus("fresh/q04-14891.py").cause("never-turned", 31),
        of_corpus("fresh/f20-4013.py").cause("should-stay", 16),
        of_corpus("fresh/f28-15662.py").tells("check line 16, which lets it through"),
        of_corpus("fresh/g04-14891.py").cause("never-turned", 14),
        of_corpus("fresh/g12-14891.cpp").cause("wrong-way", None),
        of_corpus("fresh/g19-15662.cpp").says("Give yours another"),
        of_corpus("fresh/g27-4013.java").cause("teeth-misread", 19),
        of_corpus("fresh/h21-4013.java").says("add 8 before taking it"),
        of_corpus("fresh/h26-15662.cpp").cause("wrong-way", 21),
        of_corpus("fresh/h30-14891.py").cause("never-turned", 18),
        of_corpus("fresh/c10-14891.cpp").tells("turned teeth in `d`"),
        of_corpus("fresh/k26-14891.cpp").cause("never-turned", 34),
        of_corpus("fresh/k27-4013.py").tells("is a variable, and no function"),
        of_corpus("fresh/m03-4013.java").cause("case-prefix", 37),
        of_corpus("fresh/m08-14891.py").tells("without being called"),
        of_corpus("fresh/m13-14891.c").cause("teeth-misread", 21).tells("but gear 2 is"),
        of_corpus("fresh/m16-14891.py").cause("never-turned", 31).tells("throws away"),
        of_corpus("fresh/n04-14891.py").cause("unfinished", 53),
        of_corpus("fresh/n11-4013.cpp").cause("teeth-misread", 18),
        of_corpus("fresh/n26-14891.py").tells("Declare it `global`"),
        row("a working copy", "a.py", shared_copy)
            .cause("teeth-misread", 4)
            .has("/progress/reading", Value::Null),
        row("an empty else", "a.c", empty_else).cause("unfinished", 8),
    ]);
}

#[test]
#[ignore = "needs gcc, g++, a JDK, Node and Python"]
fn a_report_claims_no_more_than_was_seen() {
    assert_rows(once_overclaimed().into_iter().filter(is_script));
    assert_a_misread_move_is_blamed_on_no_other_step();
    assert_next_steps_say_what_must_change();
}

#[test]
#[ignore = "needs gcc, g++ and a JDK"]
fn a_compiled_programs_report_claims_no_more_than_was_seen() {
    assert_rows(once_overclaimed().into_iter().filter(|row| !is_script(row)));
}

fn is_script(row: &Row) -> bool {
    matches!(row.name.rsplit_once('.'), Some((_, "py" | "js")))
}

fn once_overclaimed() -> Vec<Row> {
    let file = |name| of_corpus(&format!("fresh/{name}"));
    vec![
        file("ai02-14891.py").has("/progress/scoring", Value::Null),
        file("c12-14891.c").has("/progress/turning", false),
        file("c15-4013.cpp").tells("starts as 1100011010…"),
        file("c20-14891.py").never_says("Another input").has("/progress/turning", Value::Null),
        file("c22-4013.py").options(&["--repair=600"]).says("lines 30, 32 puts the turning right"),
        file("c24-14891.js").never_says("No gear turns"),
        file("c27-14891.java").says("`nextLine()`").has("/progress/reading", Value::Null),
        file("d14-4013.cpp").has("/progress/spreading", Value::Null),
        file("d30-14891.py").has("/progress/turning", true),
        file("e22-15662.js").options(&["--repair=600"]).says("acc + s[0] * 1, 0"),
        file("e28-15662.py").never_says("turns counter-clockwise"),
        file("e29-14891.java").has("/progress/reading", false),
        file("g22-14891.java")
            .tells("It writes the number")
            .says("`copy` shares its teeth with `map`"),
        file("g28-14891.c").options(&["--repair=600"]).has("/partial_repair", Value::Null),
        file("h27-14891.py").options(&["--repair=600"]).says("line 7 puts the reading right"),
        file("i19-15662.cpp").has("/progress/turning", Value::Null),
        file("j08-15662.cpp").has("/progress/spreading", Value::Null),
        file("j12-14891.cpp").tells("has no `break`"),
        file("j21-4013.java").has("/progress/reading", false),
        file("j23-15662.py").has("/progress/turning", Value::Null),
        file("j30-14891.py").has("/progress/turning", Value::Null).never_says("Your tooth"),
        file("k10-14891.cpp").tells("This call returns nothing"),
        file("k15-4013.cpp")
            .options(&["--repair=600"])
            .never_says("r[n]=-d")
            .says("Next: k15-4013.cpp:32"),
        file("k20-14891.java").tells("`throws Exception`"),
        file("k23-15662.js").never_says("reading ✓"),
        file("k28-14891.java").has("/progress/spreading", Value::Null),
        file("l20-14891.java").tells("a string has `length()`"),
        file("l24-14891.java").tells("the character whose code is the answer"),
        file("l14-14891.cpp").never_says("A small input"),
        file("l26-15662.js").tells("this loop never runs").has("/progress/reading", Value::Null),
        file("m11-14891.js").has("/progress/turning", Value::Null).tells("Nothing that it prints"),
        file("m12-15662.java").has("/progress/reading", Value::Null),
        file("m20-15662.py").has("/progress/spreading", Value::Null),
        file("m29-14891.java").tells("the character whose code is the answer"),
        file("n30-14891.py")
            .options(&["--repair=600"])
            .never_says("4 of the 5")
            .never_says("pass."),
        file("o02-15662.cpp").never_says("could not be recorded"),
        file("o16-15662.java").has("/progress/turning", Value::Null),
        file("p04-14891.py").no_cause("answer-in-loop"),
        file("p24-14891.py").options(&["--repair=600"]).says("deque(read().strip())"),
        file("p25-14891.java").options(&["--repair=600"]).says("from left to right"),
        file("l17-15662.py")
            .options(&["--time-limit=0.5"])
            .cause("too-slow", 9)
            .no_cause("endless-loop"),
        file("u13-4013.cpp").no_cause("teeth-misread").no_cause("score-wrong"),
        file("u22-14891.py").options(&["--repair=600"]).never_says("% 8"),
        file("v23-14891.py").options(&["--repair=600"]).never_says("+ if len("),
        file("w09-14891.cpp").never_says("Another input"),
        file("x25-4013.py").cause("answer-in-loop", 36).has("/progress/scoring", false),
        file("x28-15662.cpp").has("/progress/reading", Value::Null),
        file("x29-14891.java").has("/causes/0/lines", json!([13])),
        file("y26-4013.py").options(&["--repair=600"]).never_says("+ total = 0"),
        file("y30-14891.py").options(&["--repair=600"]).never_says("check[2] = true"),
        file("z11-14891.java").has("/progress/turning", false),
        file("z18-14891.c").says("needs 9 places"),
        file("z30-14891.cpp").says("Give yours another"),
        file("z40-14891.cpp").options(&["--repair=600"]).has("/partial_repair", Value::Null),
        file("q08-14891.js").cause("direction-as-text", 16).has("/progress/reading", false),
        file("r05-14891.cpp").never_says("end up worth 1, but it prints 0"),
        file("t04-14891.py").cause("direction-as-text", 15).has("/progress/turning", Value::Null),
        file("t08-14891.js").cause("moves-skipped", 16).has("/progress/turning", Value::Null),
        row("compiles, and is still wrong", "a.py", "for _ in range(4)\n    input()\nprint(0)\n")
            .options(&["--repair=600"])
            .has("/partial_repair/mends", json!(["compile-error"])),
        file("ab13-14891.js").options(&["--repair=600"]).says("input.slice(5, 5 + K)"),
        file("ab20-15662.java").has("/progress/turning", Value::Null),
    ]
}

fn assert_a_misread_move_is_blamed_on_no_other_step() {
    let file = |name| {
        let row = of_corpus(&format!("fresh/{name}"));
        row.has("/progress/reading", Value::Null).has("/progress/turning", Value::Null)
    };
    assert_rows([
        file("ab13-14891.js").cause("moves-skipped", 7).never_says("moves-ignored"),
        file("ad24-15662.js").says("`+` joins text").has("/progress/spreading", Value::Null),
        file("ag28-14891.js").cause("moves-skipped", 11),
        file("ag29-15662.js"),
        file("ad16-15662.java").has("/causes/0/id", "wrong-gear-driven"),
        file("aa22-14891.js"),
        file("aa40-15662.py").tells("drives gear 11, but gear 1 turns"),
        file("aa45-15662.cpp"),
        file("u20-14891.java").has("/progress/spreading", Value::Null),
        file("v25-4013.java").has("/progress/spreading", Value::Null),
    ]);
}

fn assert_next_steps_say_what_must_change() {
    let file = |name| of_corpus(&format!("fresh/{name}"));
    assert_rows([
        file("ab28-14891.cpp").says("Use a `deque`"),
        file("ac29-14891.java").says("as a `LinkedList`"),
        file("i05-14891.py").cause("crash", 7).says("Next: i05-14891.py:5: "),
        file("x14-14891.py").says("x14-14891.py:12: Start each move with a fresh `visited`."),
        file("y01-14891.py").says("y01-14891.py:22: Start each move with a fresh `dol`."),
        file("m18-14891.py").says("m18-14891.py:20: Stop at the end of the row: in Python"),
        file("x21-14891.py").says("Next: x21-14891.py:31: "),
        file("w14-14891.py").says("Next: w14-14891.py:37: "),
        file("h02-14891.py").says("Next: h02-14891.py:25: ").never_says("`self` shares"),
        file("w21-4013.py").says("Set the score to 0").never_says("more lines"),
        file("w37-14891.py").says("A line end or a space is no number."),
        file("z35-14891.py").never_says("more lines"),
        file("g07-14891.py").has("/progress/reading", Value::Null),
        file("n26-14891.py").never_says("score = 0"),
        file("aa11-15662.py").says("Next: aa11-15662.py:8: "),
        file("aa14-14891.c").cause("teeth-misread", 46),
        file("ah27-14891.cpp").says("Next: ah27-14891.cpp:16: "),
        file("aa17-14891.cpp").cause("should-stay", 55),
        file("o03-4013.java").cause("teeth-misread", 20).tells("left in `jasuk`"),
        file("o20-14891.java").no_cause("teeth-misread"),
        file("p16-14891.cpp").says("p16-14891.cpp:15: The parameter `g` on line 15 is a copy."),
        file("y03-14891.cpp").says("End this `case` with `break`"),
        file("y25-15662.cpp").cause("wrong-way", 10),
        file("aa19-14891.java").says("Put `static` before"),
        file("aa21-14891.py").cause("direction-as-text", 10),
        file("ab12-14891.py").cause("teeth-damaged", 14).tells("more bits than that"),
        row("an overflow by seven bits at once", "wide-14891.py", wide_overflow())
            .cause("teeth-damaged", 12)
            .tells("more bits than that"),
        file("ai29-15662.js").no_cause("wrong-gear-driven").has("/progress/reading", Value::Null),
        file("ad04-15662.py").says("[True]"),
        file("ad13-14891.java").says("ad13-14891.java:5: Remove `static`"),
        file("af03-15662.py").says("a number loses its leading zeros"),
        file("af16-14891.cpp").says("The top tooth is at index 7"),
        file("ag24-15662.java").never_says("more lines"),
        file("ah20-15662.py").has("/inside", Value::Null).has("/causes/0/id", "score-wrong"),
        file("ak06-14891.py").never_says("lets it through"),
        file("ak15-14891.js").never_says("Another input"),
        file("aa42-14891.py").says("Python writes `elif`"),
    ]);
}
