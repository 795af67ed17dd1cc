//! The few headers that a C++ program needs. Reading them all takes most of a compile.

use std::collections::HashSet;
use std::fmt::Write;

use crate::check::languages::Variant;
use crate::check::syntax::is_gap;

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

/// What stands in for [`EVERYTHING`]: the headers that the text seems to use.
pub fn only_those_needed(text: &str) -> Option<Variant> {
    let words: HashSet<&str> = text.split(is_gap).collect();
    let mut includes = String::new();
    for (line, names) in OF_CPP {
        if line.starts_with('#') && names.split(' ').any(|name| words.contains(name)) {
            let _ = writeln!(includes, "{line}");
        }
    }
    let few = Variant::default().with_flags("-I few");
    text.contains(EVERYTHING).then(|| few.with_file(format!("few/{EVERYTHING}"), includes))
}
