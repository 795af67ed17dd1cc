//! Making wrong programs from right ones, and handing them to `check`, with which it shares no code.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use regex::Regex;
use serde_json::Value;

/// The built command, unless `COGWHEEL` names another to compare it with.
pub fn cogwheel() -> String {
    env::var("COGWHEEL").unwrap_or_else(|_| env!("CARGO_BIN_EXE_cogwheel").into())
}

pub fn check(path: &Path, options: &[&str]) -> Value {
    let output = Command::new(cogwheel())
        .args(["check", "--json"])
        .args(options)
        .arg(path)
        .output()
        .unwrap();
    let mut report: Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    report["solutions"][0].take()
}

/// Whether the diff applied.
pub fn patch(path: &Path, diff: &str) -> bool {
    let file = path.with_extension("diff");
    fs::write(&file, diff).unwrap();
    Command::new("patch").args(["-s", "-f"]).arg(path).arg(file).status().unwrap().success()
}

pub fn problem_of(file: &str) -> &'static str {
    ["15662", "4013"].into_iter().find(|number| file.contains(number)).unwrap_or("14891")
}

/// In a scratch folder, which is emptied first.
pub fn save(folder: &str, file: &str, text: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(folder);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    // The project's own would make Node take a program for a module.
    fs::write(folder.join("package.json"), "{}").unwrap();
    let path = folder.join(Path::new(file).file_name().unwrap());
    fs::write(&path, text).unwrap();
    path
}

pub fn shuffle<T>(items: &mut [T], seed: u64) {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    items.sort_by_cached_key(|_| dice.next_u64());
}

/// The text with each change of one token in the line of this number, from 1.
pub fn one_token_faults(text: &str, number: usize) -> Vec<String> {
    static TOKEN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"[A-Za-z_]\w*|\d+|[<>=!]==?|<<|\+\+|--|&&|\S").unwrap());
    let start: usize = text.split_inclusive('\n').take(number - 1).map(str::len).sum();
    let mut faults = Vec::new();
    for found in TOKEN.find_iter(text.lines().nth(number - 1).unwrap()) {
        let (before, after) = (&text[..start + found.start()], &text[start + found.end()..]);
        faults.extend(
            other_tokens(found.as_str()).iter().map(|other| [before, other, after].concat()),
        );
    }
    faults
}

fn other_tokens(token: &str) -> Vec<String> {
    if let Ok(number) = token.parse::<u32>() {
        return [Some(number + 1), number.checked_sub(1)]
            .iter()
            .flatten()
            .map(u32::to_string)
            .collect();
    }
    let pairs = [
        "< <=",
        "> >=",
        "== !=",
        "=== !==",
        "+ -",
        "&& ||",
        "and or",
        "front back",
        "pop shift",
        "true false",
        "True False",
        "break continue",
        "left right",
        "ab bc",
        "bc cd",
        "a b",
        "b c",
        "c d",
        "addFirst addLast",
    ];
    let pairs = pairs.iter().map(|pair| pair.split_once(' ').unwrap());
    let others =
        pairs.filter_map(|(a, b)| if token == a { Some(b) } else { (token == b).then_some(a) });
    others.map(String::from).collect()
}
