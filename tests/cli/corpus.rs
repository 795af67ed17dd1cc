//! Programs of the corpus that once got a wrong verdict or a wrong repair.

use serde_json::{Value, json};

use crate::table::{Row, assert_rows, row};

fn of_corpus(path: &str) -> Row {
    let (_, name) = path.split_once('/').unwrap();
    row(path, name, std::fs::read(format!("tests/corpus/{path}")).unwrap())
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
