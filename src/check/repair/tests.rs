//! For each slip, the mended text must be among the edits. That needs no compiler.

use std::fs::read_to_string;

use super::code::Code;
use super::edits::kinds;
use crate::check::diagnose::{Kind, Mistake};
use crate::check::judge::Stage;
use crate::check::languages::{LANGUAGES, Language};
use crate::check::tests::fake::FakeHost;
use crate::problem::Problem;

/// Every text that one edit makes of a text in the language that this file's name, or extension, has.
fn edited(name: &str, text: &str) -> Vec<String> {
    let (language, _) = Language::of_path(format!("a.{name}").as_ref()).unwrap();
    let syntax = language.parse(text);
    let code = Code::new(&syntax, language, Problem::Boj15662);
    let edits = kinds().flat_map(|kind| kind.edits(&code, &FakeHost::with_cores(1)).unwrap());
    edits.map(|edit| syntax.spliced(&edit.splices)).filter(|new| new != text).collect()
}

/// A language, a wrong text, and the right one.
const SLIPS: &[[&str; 3]] = &[
    ["c", "void f(int i) { s = s + i; }", "void f(int i) { s = s + (1 << (i - 1)); }"],
    [
        "c",
        "void f() { for (i = 0; i < 7; i++) g(); }",
        "void f() { for (i = 6; i >= 0; i--) g(); }",
    ],
    [
        "py",
        "g = r()\ndef f():\n  n = [[0] * 8] * 4\n  n[0] = g[0][1:]",
        "g = r()\ndef f():\n  n = [row[:] for row in g]\n  n[0] = g[0][1:]",
    ],
    [
        "py",
        "d = input()\nw[0] = d\nfor i in a:\n  d = -d\nfor i in b:\n  d = -d",
        "d = input()\nw[0] = d\nfor i in a:\n  d = -d\nd = w[0]\nfor i in b:\n  d = -d",
    ],
    ["py", "for i in r: s += g[i][0] * i", "for i in r: s += g[i][0] * (1 << (i - 1))"],
    ["py", "f(sum((i + 1) for i in r if g[i]))", "f(sum(1 << i for i in r if g[i]))"],
    ["py", "for i in r: s += (i + 1)", "for i in r: s += 1 << i"],
    ["c", "void f(int i) { s += i * i; }", "void f(int i) { s += 1 << (i - 1); }"],
    ["py", "w, d = r()\nf(w[0])\nw[1] = d * -1", "w, d = r()\nf(w[0])\nw[1] = w[0] * -1"],
    [
        "py",
        "v = []\nfor m in moves:\n  plan(m)\n  turn(v)",
        "v = []\nfor m in moves:\n  v = []\n  plan(m)\n  turn(v)",
    ],
    [
        "cpp",
        "vector<P> v;\nvoid f() {\n  while (k--) {\n    g();\n    h(v[0].d);\n  }\n}",
        "vector<P> v;\nvoid f() {\n  while (k--) {\n    v.clear();\n    g();\n    h(v[0].d);\n  }\n}",
    ],
    ["cpp", "void f(string g) { g = g.substr(1); }", "void f(string &g) { g = g.substr(1); }"],
    [
        "js",
        "function f(n) { if (a) f(n - 1); if (b) f(n + 1); }\nf(0);",
        "function f(n, came) { if (n - 1 != came && a) f(n - 1, n); if (n + 1 != came && b) f(n + 1, n); }\nf(0, -1);",
    ],
    [
        "py",
        "s = [0] * 4\nx = 0\nif not s[x + 1]: f()",
        "s = [0] * 4\nx = 0\ns[x] = 1\nif not s[x + 1]: f()",
    ],
    [
        "py",
        "d = input()\nfor i in a:\n  d = -d\nfor i in b:\n  d = -d",
        "d = input()\noriginal = d\nfor i in a:\n  d = -d\nd = original\nfor i in b:\n  d = -d",
    ],
    ["js", "if (a)\n  f();\n  g();\nh();", "if (a) {\n  f();\n  g();\n}\nh();"],
    ["c", "void f() { int k, s; }", "void f() { int k, s = 0; }"],
    ["c", "void f() { for (;;) return; }", "void f() { for (;;) break; }"],
    ["js", "m = a.slice(4, 4 + k);", "m = a.slice(5, 5 + k);"],
    ["py", "g = read()", "g = read().strip()"],
    ["py", "s = 0\ndef f():\n  s += 1", "s = 0\ndef f():\n  global s\n  s += 1"],
    ["py", "g.remove(g[7])", "g.pop()"],
    ["java", "class A { void f() { g.remove(t); } }", "class A { void f() { g.remove(7); } }"],
    ["c", "void f() { static int w[4] = {0}; }", "void f() { int w[4] = {0}; }"],
    ["py", "f(+d)", "f(-d)"],
    ["c", "#define MAX 101", "#define MAX 1002"],
    ["cpp", "void f(bool b, int d) { f(d, 0); }", "void f(bool b, int d) { f(d == 1, 0); }"],
    ["py", "if s:\n  f(s)", "f(s)"],
    ["c", "void f() { w[i - 1] = -d; }", "void f() { w[i - 1] = -w[i]; }"],
    ["py", "if a[2] == b[-2]: f()", "if a[6] == b[2]: f()"],
    ["py", "def f(n, s=[]): f(n)\nf(0)", "def f(n, s=[]): f(n, s)\nf(0, [])"],
    ["js", "if (a) {} else if (b) {}", "if (a) {}\nif (b) {}"],
    ["java", "class A { static int[] t; }", "class A { int[] t; }"],
    ["py", "if g[0] == '2': f()", "if g[0] == '1': f()"],
    ["c", "void f() { memset(w, 0, 4); }", "void f() { memset(w, 0, sizeof(w)); }"],
    ["c", "void f() { g(!d); }", "void f() { g(-d); }"],
    ["js", "let c;\nf(-d);\nif (c.way == 1) g();", "let c;\nf(-c.way);\nif (c.way == 1) g();"],
    ["js", "if ((i - n) % 2 == 1) f();", "if ((i - n) % 2 != 0) f();"],
    ["cpp", "void f() { cout << t << s; }", "void f() { cout << t << s << \"\\n\"; }"],
    ["c", "void f() { printf(\"#%d %d\", t, s); }", "void f() { printf(\"#%d %d\\n\", t, s); }"],
    ["py", "f(range(n - 1))", "f(range(n - 2, -1, -1))"],
    [
        "java",
        "class A { void f(int[] g) { int[] c = g; g[0] = c[1]; } }",
        "class A { void f(int[] g) { int[] c = g.clone(); g[0] = c[1]; } }",
    ],
    [
        "cpp",
        "vector<V> g;\nvoid f() {\n  vector<V> n(4, V(8));\n  n[0][0] = g[0][1];\n}",
        "vector<V> g;\nvoid f() {\n  vector<V> n(4, V(8));\n  n = g;\n  n[0][0] = g[0][1];\n}",
    ],
    [
        "py",
        "def f(a):\n  t(a)\n  if x: g()\ndef g(b):\n  t(b)\n  if y: f()",
        "def f(a):\n  if x: g()\n  t(a)\ndef g(b):\n  if y: f()\n  t(b)",
    ],
    [
        "js",
        "if (a) {\n  f();\n}\nif (b) {\n  g();\n}",
        "if (a) {\n  f();\n  if (b) {\n    g();\n  }\n}",
    ],
    ["py", "s = s + 2\ns = s + 3\ns = s + 4", "s = s + 2\ns = s + 4\ns = s + 8"],
    ["py", "old = copy.copy(g)", "old = copy.deepcopy(g)"],
    [
        "c",
        "char g[8];\nvoid f() {\n  for (;;) g[i] = g[i + 1]; /* 밀기 */\n  g[7] = g[0];\n}",
        "char g[8];\nvoid f() {\n  char saved = g[0];\n  for (;;) g[i] = g[i + 1]; /* 밀기 */\n  g[7] = saved;\n}",
    ],
    ["c", "void f() {\n  g(); /* 한 번 더 */\n  h();\n}", "void f() {\n  h();\n}"],
    ["c", "void f() { d =- 1; }", "void f() { d *= -1; }"],
    ["py", "f(range(n, -1, -1))", "f(range(n, 0, -1))"],
    ["js", "x = g & 0x20;", "x = g & 0x40;"],
    ["c", "#define RIGHT 3", "#define RIGHT 2"],
    ["py", "a = b[0] == 1\nc = d[0] == 1", "a = b[0] == '1'\nc = d[0] == '1'"],
    ["py", "s += g[i][0] * 2 * i", "s += g[i][0] * (1 << i)"],
    ["py", "worth = [1, 2, 3, 4]", "worth = [1, 2, 4, 8]"],
    ["py", "for i in r: s += g[i][0] * (i + 1)", "for i in r: s += g[i][0] * (1 << i)"],
    ["c", "int f(int i) { return 1 << i; }", "int f(int i) { return 1 << (i - 1); }"],
    ["py", "g = [[0]*8]*4", "g = [[0]*8 for _ in range(4)]"],
    ["c", "void f() { g = g << 1 | t; }", "void f() { g = (g << 1 | t) & 0xFF; }"],
    ["js", "t = (t - d) % 8;", "t = (t - d + 8) % 8;"],
    ["py", "a()\nb()  # 한 번 더", "a()"],
    ["py", "for i in r:\n\tif a:\n\t\tf()", "for i in r:\n\tif a:\n\t\tf()\n\telse:\n\t\tbreak"],
    ["py", "i = 0\nif g[i - 1] != t:\n    f()", "i = 0\nif i > 0 and g[i - 1] != t:\n    f()"],
    ["py", "for i in range(1, 8): f(i)", "for i in range(7, 0, -1): f(i)"],
    [
        "c",
        "void f() { for (;;) if (a) g(); else h(); }",
        "void f() { for (;;) if (a) g(); else { h(); break; } }",
    ],
    [
        "py",
        "for i in r:\n  if a:\n    f()\n  else:\n    g()",
        "for i in r:\n  if a:\n    f()\n  else:\n    g()\n    break",
    ],
    [
        "js",
        "switch (n) {\ncase 1:\n  f();\ncase 2:\n}",
        "switch (n) {\ncase 1:\n  f();\n  break;\ncase 2:\n}",
    ],
    ["py", "if a and b:\n  f()\nelse:\n  g()", "if a:\n  if b:\n    f()\nelse:\n  g()"],
    ["py", "n = 0\nif f(n + 1) or b:\n  g()", "n = 0\nif n < 3 and (f(n + 1) or b):\n  g()"],
    ["py", "def f(n):\n  f(n - 1)", "def f(n):\n  if n > 0:\n    f(n - 1)"],
    ["py", "if a:\n  f(3)\n  f(2)", "if a:\n  f(2)\n  f(1)"],
    ["c", "int f() { return g & 1 << 7; }", "int f() { return (g & 1) << 7; }"],
    ["py", "s = s + top(i) << i", "s = s + (top(i) << i)"],
    ["py", "first = 1\nf(frist)", "first = 1\nf(first)"],
    ["py", "import sys\nq = deque()", "import sys\nfrom collections import deque\nq = deque()"],
    [
        "py",
        "for a in b:\n  for c in d:\n    if e:\n      f()\n      g()\n      h()",
        "for a in b:\n  for c in d:\n    if e:\n      f()\ng()\nh()",
    ],
    ["py", "g = list(str(int(input())))", "g = list(input())"],
    ["cpp", "void f() { cin >> g[i][j]; }", "void f() { scanf(\"%1d\", &g[i][j]); }"],
    ["py", "i = 0\nwhile i < 3:\n  f(i)", "i = 0\nwhile i < 3:\n  f(i)\n  i += 1"],
    ["py", "t = int(input())\nf(range(4))", "t = int(input())\nf(range(t))"],
    [
        "py",
        "a = g()\nfor i in r:\n  b = g()\n  b[0][1] = a[0][0]",
        "a = g()\nfor i in r:\n  b = g()\n  b = [row[:] for row in a]\n  b[0][1] = a[0][0]",
    ],
    ["py", "s = '00000000 00000000 00000000 00000000 1 1 1'", "s = open(0).read().strip()"],
];

#[test]
fn each_slip_is_mended_as_a_person_would_write_it() {
    let is_mended = |[extension, wrong, right]: &&[&str; 3]| {
        edited(extension, &format!("{wrong}\n")).contains(&format!("{right}\n"))
    };
    let unmended: Vec<_> = SLIPS.iter().filter(|slip| !is_mended(slip)).collect();
    assert!(unmended.is_empty(), "{unmended:#?}");
}

#[test]
fn every_id_in_the_tables_names_something() {
    let is_kind = |id: &str| id == "punctuation" || kinds().any(|kind| kind.id == id);
    for (idioms, _) in LANGUAGES.iter().filter_map(|language| language.repair.as_ref()) {
        assert!(idioms.rules.iter().all(|(id, _)| is_kind(id)));
    }
    let mistakes = Mistake::ALL.iter().map(|mistake| mistake.id());
    let ids: Vec<_> = Kind::ALL
        .iter()
        .map(|kind| kind.id())
        .chain(mistakes)
        .chain(Stage::ALL.map(Stage::id))
        .collect();
    for id in kinds().flat_map(|kind| kind.sooner_for.split_whitespace()) {
        assert!(ids.contains(&id), "{id}");
    }
    let whys = include_str!("../../messages/en/why.ftl").lines();
    for (id, _) in whys.filter_map(|line| line.strip_prefix("why-")?.split_once(" =")) {
        assert!(is_kind(id), "{id}");
    }
}

#[test]
fn no_statement_is_moved_out_of_the_scope_of_its_variables() {
    let texts = edited("js", "for (let i = 0; i < 4; i++) {\n  f();\n  g(i);\n  h();\n}\n");
    assert!(texts.iter().any(|text| text.ends_with("}\nh();\n")));
    assert!(!texts.iter().any(|text| text.contains("}\ng(i);")));
}

#[test]
fn only_what_may_be_a_character_is_turned_into_a_digit() {
    let is_offered = |declaration: &str| {
        let texts = edited("cpp", &format!("{declaration};\nvoid f() {{ t = (t - r[i]) % 8; }}\n"));
        texts.iter().any(|text| text.contains("'0'"))
    };
    assert!(is_offered("char r[4]") && is_offered("string r"));
    assert!(!is_offered("int r[4]") && !is_offered("vector<int> r") && !is_offered("bool r[4]"));
}

#[test]
fn no_row_is_negated_and_only_what_has_clear_is_cleared() {
    let text = "queue<int> q;\nint g[4][8];\nvoid f() {\n  while (cin >> k) {\n    h(g[0], g[0][1], q.size());\n  }\n}\n";
    let is_offered = |code: &str| edited("cpp", text).iter().any(|new| new.contains(code));
    assert!(is_offered("-g[0][1]") && !is_offered("-g[0],") && !is_offered("q.clear()"));
    let clears = |declaration| {
        let text = format!(
            "struct W {{}};\n{declaration} w;\nvoid f() {{\n  while (cin >> k) {{\n    w.g();\n  }}\n}}\n"
        );
        edited("cpp", &text).iter().any(|new| new.contains("w.clear()"))
    };
    assert!(clears("deque<W>") && !clears("W"));
}

#[test]
fn a_test_of_a_direction_is_not_made_always_true_by_a_character() {
    let is_offered = |test: &str| {
        edited("py", &format!("if {test} != 0: f()\n"))
            .contains(&format!("if {test} != '0': f()\n"))
    };
    assert!(is_offered("g[i][0]") && is_offered("a[0]"));
    assert!(!is_offered("way[i]"));
}

#[test]
fn a_text_that_does_not_parse_makes_no_rule_panic() {
    for name in ["right.py", "right.c", "right.js", "Main.java"] {
        let text = read_to_string(format!("tests/programs/{name}")).unwrap();
        for cut in (20..text.len() - 9).step_by(97) {
            let broken = format!("{}톱{}", &text[..cut], &text[cut + 9..]);
            assert!(!edited(name, &broken).is_empty());
        }
    }
}
