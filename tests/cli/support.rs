use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

pub const COGWHEEL: &str = env!("CARGO_BIN_EXE_cogwheel");
pub const CLEAN: &str = "11100111\n10111001\n10101111\n11001001\n3\n2 -1\n4 1\n3 -1\n";
pub const METHODS: [&str; 6] = ["auto", "bfs", "recursive", "list", "ring", "sweep"];
pub const PROBLEMS: [&str; 3] = ["boj-14891", "boj-15662", "swea-4013"];

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{self:?}");
        self.out
    }

    #[track_caller]
    pub fn refused(&self, words: &str) {
        assert!(self.code == 2 && self.err.contains(words), "{words:?} is not in {self:?}");
    }

    pub fn solutions(&self) -> Vec<Value> {
        let json: Value = serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"));
        json["solutions"].as_array().unwrap().clone()
    }
}

pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(COGWHEEL);
    command.args(args).env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE").env_remove("CLICOLOR_FORCE");
    command
}

pub fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(args: &[&str], stdin: impl Into<Vec<u8>>) -> Ran {
    finish(command(args).write_stdin(stdin))
}

pub fn cause_ids(solution: &Value) -> Vec<&str> {
    let causes = solution["causes"].as_array().unwrap().iter();
    causes.map(|cause| cause["id"].as_str().unwrap()).collect()
}

/// The `.in` files of a folder, each with the text of its `.out`.
pub fn pairs(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let inputs = paths.filter(|path| path.extension().is_some_and(|extension| extension == "in"));
    let pairs: Vec<_> = inputs
        .map(|path| (path.clone(), fs::read_to_string(path.with_extension("out")).unwrap()))
        .collect();
    assert!(!pairs.is_empty());
    pairs
}

/// A file of the project, with each edit made in the one place where it applies.
pub fn edited(path: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(fs::read_to_string(path).unwrap(), |source, (old, new)| {
        assert_eq!(source.matches(old).count(), 1, "{old:?} in {path}");
        source.replace(old, new)
    })
}

/// A temporary folder to run the command in.
pub struct TestFolder(TempDir);

impl TestFolder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = command(args);
        command.current_dir(self.0.path());
        command
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        finish(&mut self.command(args))
    }
}

/// What `check --json` says of one source, with no repair unless the options ask for one.
pub fn judge(name: &str, source: impl AsRef<[u8]>, options: &[&str]) -> Value {
    let folder = TestFolder::new().with(name, source);
    folder.run(&check_args(name, &[&["--json"], options].concat())).solutions().remove(0)
}

/// The same for a terminal.
pub fn report(name: &str, source: impl AsRef<[u8]>, options: &[&str]) -> String {
    TestFolder::new().with(name, source).run(&check_args(name, options)).out
}

pub fn check_args<'a>(name: &'a str, options: &[&'a str]) -> Vec<&'a str> {
    let has_repair = options.iter().any(|option| option.starts_with("--repair"));
    [&["check", name][..], if has_repair { &[] } else { &["--repair=0"] }, options].concat()
}

pub fn cause<'a>(solution: &'a Value, id: &str) -> Option<&'a Value> {
    solution["causes"].as_array().unwrap().iter().find(|cause| cause["id"] == id)
}

/// For a slow loop, which would otherwise be the last test left running, on one core.
pub fn side_by_side<T: Send>(
    items: impl IntoIterator<Item = T, IntoIter: Send>,
    test: impl Fn(T) + Sync,
) {
    let items = std::sync::Mutex::new(items.into_iter());
    let next = || items.lock().unwrap().next();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| std::iter::from_fn(next).for_each(&test));
        }
    });
}

/// As on a system that cannot confine: on this thread, and in what it starts, Linux lacks Landlock.
#[cfg(target_os = "linux")]
pub fn unconfined<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let calls = [(nix::libc::SYS_landlock_create_ruleset, vec![])].into();
    let missing = SeccompAction::Errno(nix::libc::ENOSYS as u32);
    let architecture = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, architecture).unwrap();
    let filter: BpfProgram = filter.try_into().unwrap();
    let filtered = || {
        seccompiler::apply_filter(&filter).unwrap();
        work()
    };
    std::thread::scope(|scope| scope.spawn(filtered).join().unwrap())
}

/// A right program of `tests/programs`, with these edits.
pub fn program(name: &str, edits: &[(&str, &str)]) -> String {
    edited(&format!("tests/programs/{name}"), edits)
}

/// A right program in a beginner's style, with these edits.
pub fn style(name: &str, edits: &[(&str, &str)]) -> String {
    edited(&format!("tests/programs/styles/{name}"), edits)
}

/// A row of `tests/programs/slips.json`.
pub struct Slip {
    pub name: String,
    pub is_common: bool,
    pub program: String,
    pub stage: String,
    pub text: String,
}

pub fn slips() -> Vec<Slip> {
    let table = fs::read_to_string("tests/programs/slips.json").unwrap();
    let slip = |row: &Value| {
        let [name, set, program, stage] =
            ["name", "set", "program", "stage"].map(|key| row[key].as_str().unwrap().to_owned());
        let edits = row["edits"].as_array().unwrap().iter();
        let edits: Vec<_> =
            edits.map(|edit| (edit[0].as_str().unwrap(), edit[1].as_str().unwrap())).collect();
        Slip { name, is_common: set == "common", text: style(&program, &edits), program, stage }
    };
    serde_json::from_str::<Vec<Value>>(&table).unwrap().iter().map(slip).collect()
}
