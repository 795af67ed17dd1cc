//! A check that goes on while its user saves, and presses Ctrl-C.

use std::fs::{self, File};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::support::*;

pub struct Running {
    folder: TestFolder,
    check: Child,
}

impl Running {
    pub fn start(folder: TestFolder, args: &[&str]) -> Self {
        Self::start_in("", folder, args)
    }

    fn start_in(place: &str, folder: TestFolder, args: &[&str]) -> Self {
        fs::create_dir(folder.path("tmp")).unwrap();
        let screen = File::create(folder.path("screen")).unwrap();
        let mut check = Command::new(COGWHEEL);
        check.args(["check", "--lang=en"]).args(args).current_dir(folder.path(place));
        check.env("TMPDIR", folder.path("tmp")).stderr(screen.try_clone().unwrap()).stdout(screen);
        Self { check: check.spawn().unwrap(), folder }
    }

    /// The screen, once these words have been on it so many times.
    pub fn shows(&self, words: &str, times: usize) -> String {
        let started = Instant::now();
        loop {
            let screen = self.folder.read("screen");
            if screen.matches(words).count() >= times {
                return screen;
            }
            assert!(started.elapsed().as_secs() < 60, "{words:?} is not in {screen}");
            sleep(Duration::from_millis(20));
        }
    }

    fn save_by_renaming(&self, text: &str) {
        fs::write(self.folder.path("mine.py~"), text).unwrap();
        fs::rename(self.folder.path("mine.py~"), self.folder.path("mine.py")).unwrap();
    }

    pub fn press_ctrl_c(&mut self) {
        let pid = self.check.id().to_string();
        Command::new("sh").args(["-c", "kill -INT $0", &pid]).status().unwrap();
        assert_eq!(self.check.wait().unwrap().code(), Some(130));
        assert_eq!(fs::read_dir(self.folder.path("tmp")).unwrap().count(), 0);
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.check.kill();
    }
}

#[test]
#[ignore = "needs Python"]
fn each_save_is_judged_and_only_what_was_mended_is_called_so() {
    let (worths, spread) = (("2**i", "i + 1"), ("right(num+1, -d)\n    gear", "gear"));
    let folder = TestFolder::new().with("mine.py", style("recursion.py", &[worths, spread]));
    let mut running = Running::start(folder, &["mine.py", "--watch", "--repair=0"]);
    running.shows("Next:", 1);
    running.save_by_renaming(&style("recursion.py", &[spread]));
    let screen = running.shows("Next:", 2);
    assert!(
        screen.contains("last save: the scoring") && !screen.contains("single moves"),
        "{screen}"
    );

    // A new fault that hides the old one has not mended it.
    fs::write(running.folder.path("mine.py"), "print(").unwrap();
    assert_eq!(running.shows("Next:", 3).matches("Mended").count(), 1);
    running.save_by_renaming(&style("recursion.py", &[]));
    running.shows("AC, accepted\nMended since the last save: the compile error", 1);
    running.press_ctrl_c();
    assert_eq!(running.folder.read("screen").matches("Watching").count(), 4);
}

#[test]
#[ignore = "needs g++"]
fn precompiled_headers_change_no_report() {
    let unsortable = "// Mine\n#include <vector>\n#include <algorithm>\nstruct Gear {};\n\
        int main() {\nstd::vector<Gear> gears;\nstd::sort(gears.begin(), gears.end());\n}\n";
    let late = fs::read_to_string("tests/corpus/study/a01-14891.cpp").unwrap();
    for (text, words) in [(unsortable, "from a.cpp:2"), (&late, "Your ")] {
        let folder = TestFolder::new().with("a.cpp", text);
        let running = Running::start(folder, &["a.cpp", "--watch", "--repair=0", "--verbose"]);
        running.shows("Next:", 1);
        fs::write(running.folder.path("a.cpp"), text).unwrap();
        let screen = running.shows("Next:", 2);
        let reports = screen.split("Watching").skip(1);
        let reports: Vec<_> = reports.map(|report| report.split("Next:").next()).collect();
        assert!(reports[0] == reports[1] && screen.contains(words), "{screen}");

        let files = ignore::WalkBuilder::new(running.folder.path("tmp")).build().flatten();
        assert!(files.into_iter().any(|file| file.file_name() == "main.h"));
    }
}

#[test]
fn a_save_drops_the_check_that_it_outdates() {
    let folder =
        TestFolder::new().with("a.rs", "fn main() { std::fs::write(\"looping\", []); loop {} }");
    let mut running = Running::start(folder, &["a.rs", "--watch", "--time-limit=3600"]);
    let files = || ignore::WalkBuilder::new(running.folder.path("tmp")).build().flatten();
    assert!((0..3000).any(|_| {
        sleep(Duration::from_millis(20));
        files().any(|file| file.file_name() == "looping")
    }));
    fs::copy("examples/boj_14891.rs", running.folder.path("a.rs")).unwrap();
    assert_eq!(running.shows("AC", 1).matches("(boj-14891)").count(), 1);
    running.press_ctrl_c();
}

#[test]
fn a_save_is_seen_with_the_same_size_and_time_and_in_a_folder_made_anew() {
    let folder = TestFolder::new().with("week/a.rs", "fn main() { first }");
    let mut running = Running::start_in("week", folder, &["a.rs", "--watch"]);
    running.shows("value `first`", 1);

    let (file, draft) = (running.folder.path("week/a.rs"), running.folder.path("draft"));
    fs::write(&draft, "fn main() { again }").unwrap();
    let time = file.metadata().unwrap().modified().unwrap();
    File::options().write(true).open(&draft).unwrap().set_modified(time).unwrap();
    fs::rename(draft, &file).unwrap();
    running.shows("value `again`", 1);

    fs::remove_dir_all(running.folder.path("week")).unwrap();
    running.shows("cannot read", 1);
    fs::create_dir(running.folder.path("week")).unwrap();
    fs::write(&file, "fn main() { third }").unwrap();
    running.shows("value `third`", 1);
    running.press_ctrl_c();
}

#[test]
fn notes_that_are_added_to_the_report_meanwhile_are_kept() {
    let folder = TestFolder::new().with("a.rs", "fn main() { first }");
    let running = Running::start(folder, &["a.rs", "--watch", "--report=a.md"]);
    running.shows("Next:", 1);
    let report = running.folder.path("a.md");
    assert!((0..3000).any(|_| {
        sleep(Duration::from_millis(20));
        report.exists()
    }));
    let noted = running.folder.read("a.md") + "Mine\n";
    fs::write(report, &noted).unwrap();
    fs::write(running.folder.path("a.rs"), "fn main() { again }").unwrap();
    assert!(running.shows("not overwritten", 1).contains("value `again`"));
    assert_eq!(running.folder.read("a.md"), noted);
}

#[test]
fn only_one_existing_file_can_be_watched() {
    let folder = TestFolder::new().with("a.py", "").with("b.py", "");
    for paths in [&["a.py", "b.py"][..], &["."], &["c.py"], &["a.py", "--input=-"]] {
        folder.run(&[&["check", "--watch"], paths].concat()).refused("one source file");
    }
}

#[test]
#[ignore = "needs Python"]
fn ctrl_c_during_the_repair_still_writes_the_page() {
    let slow = format!("import time; time.sleep(0.05)\n{}", edited("examples/mine.py", &[]));
    let folder = TestFolder::new().with("mine.py", slow);
    let mut running = Running::start(folder, &["mine.py", "--report=page.html"]);
    running.shows("Your gears:", 1);
    running.press_ctrl_c();
    let page = running.folder.read("page.html");
    assert!(page.contains("Gear 2 turns here") && page.contains("repair was stopped"));
    running.shows("page.html was written", 1);
}
