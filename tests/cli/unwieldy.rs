//! Sources of shapes that once made the search for a repair deaf to its deadline and to signals.

use std::time::Duration;

use serde_json::json;

use crate::support::*;

/// A check that is still running after this is killed, and its test fails.
const PATIENCE: Duration = Duration::from_secs(40);

fn assert_ends_without_repair(name: &str, source: &str) {
    let folder = TestFolder::new().with(name, source);
    let mut check = folder.command(&["check", "--json", "--repair=1", name]);
    let output = check.timeout(PATIENCE).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let solution = &report["solutions"][0];
    assert_eq!(json!([solution["verdict"], solution["repair"]]), json!(["WA", null]));
}

#[test]
fn a_huge_program_is_refused_unparsed_but_pictures_do_not_count() {
    let sum = |terms| format!("gear = input()\nprint({}1)\n", "1+".repeat(terms));
    let picture = format!("![](data:image/png;base64,{})\n", "A15662+/".repeat(1 << 18));
    let right = std::fs::read_to_string("examples/boj_14891.rs").unwrap();
    let cells = json!([{"cell_type": "code", "source": sum(1 << 17)}]);
    let folder = TestFolder::new()
        .with("a.py", sum(7 << 20))
        .with("b.py", sum(1 << 17))
        .with("c.md", format!("```py\n{}```\n", sum(1 << 17)))
        .with("d.ipynb", json!({"cells": cells}).to_string())
        .with("e.md", format!("{picture}```\n{right}```\n"));
    let ran = finish(folder.command(&["check", "--json", "."]).timeout(PATIENCE));
    let [huge @ .., pictured] = &ran.solutions()[..] else { panic!("{ran:?}") };
    assert_eq!((ran.code, huge.len(), &pictured["verdict"]), (2, 4, &json!("AC")), "{ran:?}");
    assert!(huge.iter().all(|row| row["error"].to_string().contains("256 KiB")), "{ran:?}");
}

#[test]
#[ignore = "needs gcc and Python"]
fn the_search_ends_on_long_lists_long_sums_and_deep_brackets() {
    let numbers: Vec<String> = (0..2048).map(|number| number.to_string()).collect();
    let list = format!("table = [{}]\n", numbers.join(", "));
    assert_ends_without_repair("a.py", &(list.repeat(3) + "print(table[len(input())])\n"));

    let sums = format!("total = {}\n", ["n"; 500].join(" + ")).repeat(6);
    assert_ends_without_repair("a.py", &format!("n = len(input())\n{sums}print(total)\n"));

    let nested = format!("{}n{}", "(".repeat(3000), ")".repeat(3000));
    let main = format!("int main(void) {{ int n = getchar(); printf(\"%d\", {nested}); }}");
    assert_ends_without_repair("a.c", &format!("#include <stdio.h>\n{main}\n"));
}
