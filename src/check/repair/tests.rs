//! Each kind of edit, on a slip that needs it: the mended text must be among its edits, exactly.

use super::code::Code;
use super::edits::KINDS;
use crate::check::program::Language;

/// Every text that one allowed edit makes, with the place of its kind.
fn edited(extension: &str, text: &str) -> Vec<(usize, String)> {
    let (language, _) = Language::of_path(format!("a.{extension}").as_ref()).unwrap();
    let syntax = language.parse(text);
    let code = Code::new(&syntax, &language.repair.as_ref().unwrap().0);
    let mut texts = Vec::new();
    for (place, kind) in KINDS.iter().enumerate() {
        let allowed = kind.edits_of(&code).into_iter();
        texts.extend(allowed.map(|edit| (place, syntax.spliced(&edit.splices))));
    }
    texts
}

/// A language, a wrong text, and the right one.
const SLIPS: [(&str, &str, &str); 41] = [
    ("py", "if i <= 0:\n    f()\n", "if i < 0:\n    f()\n"),
    ("cpp", "void f() { q.push_back(q.back()); }\n", "void f() { q.push_back(q.front()); }\n"),
    ("c", "int f(int i) { return 2 ^ (i - 1); }\n", "int f(int i) { return 1 << (i - 1); }\n"),
    ("js", "x = g & 0x20;\n", "x = g & 0x40;\n"),
    ("c", "#define RIGHT 3\n", "#define RIGHT 2\n"),
    ("py", "go(i, d)\n", "go(i, -d)\n"),
    (
        "java",
        "class A { void f() { if (seen[i]) go(); } }\n",
        "class A { void f() { if (!seen[i]) go(); } }\n",
    ),
    ("py", "s = g[0] == 1\n", "s = g[0] == '1'\n"),
    ("py", "a = b[0] == 1\nc = d[0] == 1\n", "a = b[0] == '1'\nc = d[0] == '1'\n"),
    ("py", "a, b = f()\nx = a[2] != a[6]\ny = b[0]\n", "a, b = f()\nx = a[2] != b[6]\ny = b[0]\n"),
    (
        "c",
        "void cw(int n) {}\nvoid ccw(int n) {}\nvoid f() { cw(1); }\n",
        "void cw(int n) {}\nvoid ccw(int n) {}\nvoid f() { ccw(1); }\n",
    ),
    ("py", "dd = 0\nd = 1\n\n\n\nf(-d)\ng(-d)\n", "dd = 0\nd = 1\n\n\n\nf(-dd)\ng(-dd)\n"),
    ("py", "worth = [1, 2, 3, 4]\n", "worth = [1, 2, 4, 8]\n"),
    ("js", "s = a + b * 2 + c * 3 + d * 4;\n", "s = a + b * 2 + c * 4 + d * 8;\n"),
    ("py", "s += g[i][0] * (i + 1)\n", "s += g[i][0] * (1 << i)\n"),
    ("c", "void f() { s += (i - 1) * 2; }\n", "void f() { s += 1 << (i - 1); }\n"),
    ("js", "go(d, i);\n", "go(i, d);\n"),
    ("py", "x = a[3] != b[7]\ny = b[7] != c[3]\n", "x = a[2] != b[6]\ny = b[6] != c[2]\n"),
    ("py", "n = int(input())\nf(g)\n", "n = int(input())\nn -= 1\nf(g)\n"),
    ("c", "int f(int i) { return 1 << i; }\n", "int f(int i) { return 1 << (i - 1); }\n"),
    ("py", "g = [[0] * 8] * 4\n", "g = [[0] * 8 for _ in range(4)]\n"),
    (
        "java",
        "class A { void f() { g = s.charAt(j); } }\n",
        "class A { void f() { g = s.charAt(j) - '0'; } }\n",
    ),
    ("c", "void f() { g = g << 1 | t; }\n", "void f() { g = (g << 1 | t) & 0xFF; }\n"),
    (
        "java",
        "class A { void f() { t = (t - d) % 8; } }\n",
        "class A { void f() { t = (t - d + 8) % 8; } }\n",
    ),
    ("py", "a()\nb()  # 한 번 더\n", "a()\n"),
    ("c", "void f() { if (a); b(); }\n", "void f() { if (a) b(); }\n"),
    ("py", "if a:\n    turn()  # 돌린다\n    go()\n", "if a:\n    go()\n    turn()  # 돌린다\n"),
    ("py", "if a:\n    f()\ng()\n", "if a:\n    f()\n    g()\n"),
    ("js", "for (;;) {\n  f();\n  g();\n}\n", "for (;;) {\n  f();\n}\ng();\n"),
    (
        "c",
        "void f() {\n  if (a)\n    b();\n    c();\n}\n",
        "void f() {\n  if (a) {\n    b();\n    c();\n  }\n}\n",
    ),
    (
        "py",
        "for i in r:\n\tif a:\n\t\tf()\n",
        "for i in r:\n\tif a:\n\t\tf()\n\telse:\n\t\tbreak\n",
    ),
    ("js", "if (d === 1) f();\nelse g();\n", "if (d === 1) f();\nelse if (d === -1) g();\n"),
    ("js", "if (a) {\n  f();\n} else if (b) g();\n", "if (a) {\n  f();\n}\nif (b) g();\n"),
    ("py", "if g[i - 1] != t:\n    f()\n", "if i > 0 and g[i - 1] != t:\n    f()\n"),
    (
        "py",
        "seen = [0] * 4\nfor _ in r:\n    go(input())\n",
        "seen = [0] * 4\nfor _ in r:\n    seen = [0] * 4\n    go(input())\n",
    ),
    (
        "c",
        "int v[4];\nvoid f() {\n  while (k--) {\n    scanf(s);\n    v[n] = 1;\n  }\n}\n",
        "int v[4];\nvoid f() {\n  while (k--) {\n    for (int z = 0; z < 4; z++) v[z] = 0;\n    scanf(s);\n    v[n] = 1;\n  }\n}\n",
    ),
    (
        "py",
        "if a:\n    v[i - 1] = 1\n    go(i - 1)\nif b:\n    go(i + 1)\n",
        "if a:\n    v[i - 1] = 1\n    go(i - 1)\nif b:\n    v[i + 1] = 1\n    go(i + 1)\n",
    ),
    ("py", "for i in range(1, 8):\n    f(i)\n", "for i in range(7, 0, -1):\n    f(i)\n"),
    (
        "c",
        "void f() { for (int j = 1; j < 8; j++) g(j); }\n",
        "void f() { for (int j = 7; j >= 1; j--) g(j); }\n",
    ),
    (
        "py",
        "for i in r:\n    d[i] = g[i - 1] + d[n]\n",
        "for i in r:\n    d[i] = g[i - 1] + d[i - 1]\n",
    ),
    ("py", "def f(s):\n    return s\nf(g[0])\n", "def f(s):\n    return s\ng[0] = f(g[0])\n"),
];

#[test]
fn each_slip_is_mended_as_a_person_would_write_it_and_each_kind_mends_one() {
    let mut idle: Vec<usize> = (0..KINDS.len()).collect();
    for (extension, wrong, right) in SLIPS {
        let kinds: Vec<usize> = edited(extension, wrong)
            .into_iter()
            .filter(|(_, text)| text == right)
            .map(|(kind, _)| kind)
            .collect();
        assert!(!kinds.is_empty(), "no edit makes\n{right}from\n{wrong}");
        idle.retain(|kind| !kinds.contains(kind));
    }
    assert_eq!(idle, [] as [usize; 0]);
}

#[test]
fn only_what_may_be_a_character_is_turned_into_a_digit() {
    let is_offered = |declaration: &str| {
        let texts = edited("cpp", &format!("{declaration};\nvoid f() {{ t = (t - r[i]) % 8; }}\n"));
        texts.iter().any(|(_, text)| text.contains("'0'"))
    };
    assert!(is_offered("char r[4]") && is_offered("string r"));
    assert!(!is_offered("int r[4]") && !is_offered("vector<int> r"));
}

#[test]
fn a_text_that_does_not_parse_makes_no_kind_panic() {
    for source in [
        "examples/mine.py",
        "tests/programs/right.c",
        "tests/programs/right.js",
        "tests/programs/Main.java",
    ] {
        let text = std::fs::read_to_string(source).unwrap();
        for cut in (20..text.len() - 9).step_by(97) {
            let broken = format!("{}톱{}", &text[..cut], &text[cut + 9..]);
            assert!(
                edited(source.rsplit('.').next().unwrap(), &broken)
                    .iter()
                    .any(|(_, text)| *text != broken)
            );
        }
    }
}
