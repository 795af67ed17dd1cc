//! A judge that owes nothing to cogwheel: it has its own rule, inputs and ways to run a program.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;

const INPUTS: usize = 300;

type Teeth = [u8; 8];
/// A gear's index, and whether it is driven clockwise.
type Move = (usize, bool);

pub struct Judge {
    /// The interpreter itself, since a version manager's script starts far more slowly.
    python: String,
    /// Most repairs give back the same right program, which need be run only once.
    known: Mutex<HashMap<String, Option<String>>>,
}

impl Judge {
    pub fn new() -> Self {
        let found =
            Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
        let python = String::from_utf8(found.unwrap().stdout).unwrap().trim().into();
        Self { python, known: Mutex::default() }
    }

    /// How the program first fails, if it does.
    pub fn failure(&self, path: &Path, problem: &str) -> Option<String> {
        let text = fs::read_to_string(path).unwrap();
        if let Some(known) = self.known.lock().unwrap().get(&text) {
            return known.clone();
        }
        let failure = self.run_all(path, problem);
        self.known.lock().unwrap().insert(text, failure.clone());
        failure
    }

    fn run_all(&self, path: &Path, problem: &str) -> Option<String> {
        let (folder, file) = (path.parent().unwrap(), path.file_name().unwrap().to_str().unwrap());
        let (build, run) = match file.rsplit_once('.').unwrap() {
            (_, "py") => (vec!["true"], vec![&self.python, "-S", file]),
            (_, "js") => (vec!["true"], vec!["node", file]),
            (_, "c") => (vec!["gcc", "-O2", "-std=gnu99", file, "-lm"], vec!["./a.out"]),
            (_, "cpp") => (vec!["g++", "-O2", "-std=gnu++17", file], vec!["./a.out"]),
            (class, _) => {
                (vec!["javac", file], vec!["java", "-XX:+UseSerialGC", "-cp", ".", class])
            }
        };
        let within = |seconds, words: &[&str]| {
            let mut command = Command::new("timeout");
            // That variable only slows Node's start.
            command.arg(seconds).args(words).current_dir(folder).env_remove("NODE_EXTRA_CA_CERTS");
            command
        };
        if !within("120", &build).output().unwrap().status.success() {
            return Some("It does not compile.".into());
        }
        let (mut random, stdin) = (Random(0x6A75_6467_6521), folder.join("input.txt"));
        (0..INPUTS).find_map(|number| {
            let (input, expected) = random.test(problem, number);
            fs::write(&stdin, &input).unwrap();
            let ran = within("10", &run).stdin(File::open(&stdin).unwrap()).output().unwrap();
            let (actual, end) = (String::from_utf8_lossy(&ran.stdout), ran.status);
            let is_right = end.success() && actual.split_whitespace().eq(expected.split_whitespace());
            (!is_right).then(|| {
                format!("Input {number} needs {expected:?}, and gets {actual:?} ({end}):\n\n```\n{input}```")
            })
        })
    }
}

/// The top teeth after all the moves.
fn tops(mut gears: Vec<Teeth>, moves: &[Move]) -> Vec<usize> {
    for &(driven, clockwise) in moves {
        let (mut first, mut last) = (driven, driven);
        while first > 0 && gears[first - 1][2] != gears[first][6] {
            first -= 1;
        }
        while last + 1 < gears.len() && gears[last][2] != gears[last + 1][6] {
            last += 1;
        }
        for (index, teeth) in gears.iter_mut().enumerate().take(last + 1).skip(first) {
            if clockwise == index.abs_diff(driven).is_multiple_of(2) {
                teeth.rotate_right(1);
            } else {
                teeth.rotate_left(1);
            }
        }
    }
    gears.iter().map(|teeth| teeth[0].into()).collect()
}

/// The `SplitMix64` generator.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let word = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((word ^ (word >> 31)) % bound as u64) as usize
    }

    /// An input and its answer. Every fiftieth is as large as the problem allows.
    fn test(&mut self, problem: &str, number: usize) -> (String, String) {
        let (cases, gears, moves) = match problem {
            "15662" if number % 50 == 49 => (1, 1000, 1000),
            "15662" => (1, [1, 2, 2, 3, 3, 4, 5, 6 + self.below(30)][number % 8], 100),
            "4013" => (if number % 50 == 49 { 50 } else { 1 + self.below(5) }, 4, 20),
            _ => (1, 4, 100),
        };
        let (mut input, mut output) = (Vec::new(), Vec::new());
        input.extend((problem == "4013").then(|| cases.to_string()));
        input.extend((problem == "15662").then(|| gears.to_string()));
        for case in 1..=cases {
            let longest = [3, moves][self.below(2)];
            let count = if number % 50 == 49 { moves } else { 1 + self.below(longest) };
            let (gears, moves) = (self.gears(gears), self.moves(gears, count));
            let space = if problem == "4013" { " " } else { "" };
            input.extend((problem == "4013").then(|| count.to_string()));
            input.extend(gears.iter().map(|teeth| teeth.map(|pole| pole.to_string()).join(space)));
            input.extend((problem != "4013").then(|| count.to_string()));
            let line = |&(index, cw): &Move| format!("{} {}", index + 1, if cw { 1 } else { -1 });
            input.extend(moves.iter().map(line));
            let points = |(index, top)| if problem == "15662" { top } else { top << index };
            let score: usize = tops(gears, &moves).into_iter().enumerate().map(points).sum();
            output.push(if problem == "4013" {
                format!("#{case} {score}")
            } else {
                score.to_string()
            });
        }
        (input.join("\n") + "\n", output.join("\n"))
    }

    /// Random, mostly of one pole, often repeated, or all gripping at first.
    fn gears(&mut self, count: usize) -> Vec<Teeth> {
        let (kind, mut gears) = (self.below(8), Vec::<Teeth>::new());
        let souths = [1, 7].get(kind).copied().unwrap_or(4);
        for index in 0..count {
            let mut teeth = [(); 8].map(|()| u8::from(self.below(8) < souths));
            match kind {
                2 if index > 0 && self.below(3) > 0 => teeth = gears[self.below(index)],
                3 if index > 0 => teeth[6] = 1 - gears[index - 1][2],
                _ => {}
            }
            gears.push(teeth);
        }
        gears
    }

    /// Random, or in long runs of one move.
    fn moves(&mut self, gears: usize, count: usize) -> Vec<Move> {
        let (longest, mut moves) = ([1, 1, 1, count][self.below(4)], Vec::new());
        while moves.len() < count {
            let driven = (self.below(gears), self.below(2) == 0);
            moves.resize(count.min(moves.len() + 1 + self.below(longest)), driven);
        }
        moves
    }
}
