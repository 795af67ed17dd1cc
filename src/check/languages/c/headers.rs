//! The few headers that a C++ program needs. Reading them all takes most of a compile.

use std::collections::HashSet;
use std::fmt::Write;

use crate::check::languages::{Headers, Variant};
use crate::check::syntax::{Role, Syntax, is_gap};

/// The header that includes all the others.
pub const EVERYTHING: &str = "bits/stdc++.h";

/// Each with the names that it declares.
pub const OF_C: &[(&str, &str)] = &[
    ("#include <stdio.h>", "scanf printf stdin"),
    ("#include <stdbool.h>", "bool true false"),
    ("#include <string.h>", "memset memcpy strlen"),
    ("#include <stdlib.h>", "abs malloc"),
    ("#include <math.h>", "pow"),
];

pub const OF_CPP: &[(&str, &str)] = &[
    ("#include <iostream>", "cin cout cerr ios ios_base endl std"),
    ("#include <algorithm>", "rotate swap min max fill fill_n reverse sort copy count find"),
    ("#include <cstdio>", "scanf printf"),
    ("#include <cstring>", "memset memcpy strlen"),
    ("#include <cmath>", "pow abs"),
    ("#include <cassert>", "assert"),
    ("#include <climits>", "INT_MAX INT_MIN"),
    ("#include <numeric>", "accumulate"),
    ("#include <functional>", "function"),
    ("#include <fstream>", "fstream ifstream ofstream"),
    ("#include <sstream>", "stringstream istringstream ostringstream"),
    ("#include <utility>", "pair make_pair"),
    ("#include <tuple>", "tuple tie"),
    ("#include <string>", "string stoi to_string"),
    ("#include <queue>", "queue priority_queue"),
    ("#include <vector>", "vector"),
    ("#include <deque>", "deque"),
    ("#include <list>", "list"),
    ("#include <array>", "array"),
    ("#include <bitset>", "bitset"),
    ("#include <stack>", "stack"),
    ("#include <map>", "map"),
    ("#include <set>", "set"),
    ("using namespace std;", "cin cout string vector deque"),
];

pub fn of(syntax: &Syntax) -> Headers {
    let (text, opening) = (syntax.text(), opening_includes(syntax));
    let shortcut = text.contains(EVERYTHING).then(|| {
        let needed = only_those_needed(text);
        let opening = opening.replace(&format!("#include <{EVERYTHING}>"), &needed);
        let few = Variant::default().with_flags("-I few");
        (opening, few.with_file(format!("few/{EVERYTHING}"), needed))
    });
    Headers { opening, shortcut }
}

/// Those before anything that could change what they mean.
fn opening_includes(syntax: &Syntax) -> String {
    let mut includes = String::new();
    for item in syntax.root().parts() {
        let is_for_visual_studio = item.is(Role::Macro) && item.text().contains(" _CRT_");
        if let Some(path) = item.field("path").filter(|path| path.text().starts_with('<')) {
            let gap = item.line().saturating_sub(includes.lines().count() + 1);
            let _ = writeln!(includes, "{}#include {}", "\n".repeat(gap), path.text());
        } else if !item.is(Role::Comment) && !is_for_visual_studio {
            break;
        }
    }
    includes
}

/// What stands in for [`EVERYTHING`]: the headers that the text seems to use.
fn only_those_needed(text: &str) -> String {
    let words: HashSet<&str> = text.split(is_gap).collect();
    let mut includes = String::new();
    for (line, names) in OF_CPP {
        if line.starts_with('#') && names.split(' ').any(|name| words.contains(name)) {
            let _ = writeln!(includes, "{line}");
        }
    }
    includes
}

#[cfg(test)]
mod tests {
    use super::super::CPP;
    use super::*;

    #[test]
    fn the_opening_includes_keep_their_lines_and_end_at_what_could_change_the_next() {
        let opening = |text| opening_includes(&CPP.parse(text));
        let start =
            "#define _CRT_SECURE_NO_WARNINGS\n#include<list> // a\n/*\n*/\n#include <map>\n";
        for end in
            ["#define NDEBUG", "#ifdef A\n#include <A>\n#endif", "#include \"a.h\"", "int a;"]
        {
            let text = format!("{start}{end}\n#include <cassert>\n");
            assert_eq!(opening(text), "\n#include <list>\n\n\n#include <map>\n", "{end}");
        }
    }
}
