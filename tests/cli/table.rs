//! Tables of sources, each with what must be said of it.

use serde_json::{Value, json};

use crate::support::*;

pub struct Row {
    /// What the row is there to show.
    point: String,
    pub name: String,
    folder: TestFolder,
    options: Vec<String>,
    values: Vec<(&'static str, Value)>,
    causes: Vec<(&'static str, Option<usize>)>,
    absent: Vec<&'static str>,
    /// Words that a cause's message must have.
    told: Vec<&'static str>,
    /// Of the report for a terminal, each with whether it must be there.
    words: Vec<(String, bool)>,
}

pub fn row(point: &str, name: &str, source: impl AsRef<[u8]>) -> Row {
    Row {
        point: point.into(),
        name: name.into(),
        // The temporary folder has a Korean name, as it has for a Korean user of Windows.
        folder: TestFolder::new().with(name, source).with("홍 길동/mine", ""),
        options: Vec::new(),
        values: Vec::new(),
        causes: Vec::new(),
        absent: Vec::new(),
        told: Vec::new(),
        words: Vec::new(),
    }
}

impl Row {
    pub fn options(mut self, options: &[&str]) -> Self {
        self.options.extend(options.iter().map(ToString::to_string));
        self
    }

    pub fn beside(self, name: &str, contents: &str) -> Self {
        Self { folder: self.folder.with(name, contents), ..self }
    }

    /// A script of this name comes first on PATH.
    #[cfg(unix)]
    pub fn tool(self, name: &str, script: &str) -> Self {
        use std::os::unix::fs::PermissionsExt;
        let path = format!("bin/{name}");
        let this = self.beside(&path, &format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(this.folder.path(&path), PermissionsExt::from_mode(0o755))
            .unwrap();
        this
    }

    /// At a pointer into the solution's JSON.
    pub fn has(mut self, pointer: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((pointer, value.into()));
        self
    }

    pub fn verdict(self, code: &str) -> Self {
        self.has("/verdict", code)
    }

    pub fn accepted(self) -> Self {
        self.verdict("AC").has("/causes", json!([]))
    }

    /// With its first line, if that is given.
    pub fn cause(mut self, id: &'static str, line: impl Into<Option<usize>>) -> Self {
        self.causes.push((id, line.into()));
        self
    }

    pub fn no_cause(mut self, id: &'static str) -> Self {
        self.absent.push(id);
        self
    }

    pub fn tells(mut self, words: &'static str) -> Self {
        self.told.push(words);
        self
    }

    pub fn says(mut self, words: &str) -> Self {
        self.words.push((words.into(), true));
        self
    }

    pub fn never_says(mut self, words: &str) -> Self {
        self.words.push((words.into(), false));
        self
    }

    pub fn run(&self, more: &[&str]) -> Ran {
        let options: Vec<&str> = self.options.iter().map(String::as_str).collect();
        let mut check = self.folder.command(&check_args(&self.name, &[&options, more].concat()));
        let path = std::env::var_os("PATH").unwrap();
        let path = [self.folder.path("bin")].into_iter().chain(std::env::split_paths(&path));
        check.env("PATH", std::env::join_paths(path).unwrap()).env_remove("CC").env_remove("CXX");
        finish(check.env("TMPDIR", self.folder.path("홍 길동")))
    }

    fn complaint(&self) -> Option<String> {
        if !self.words.is_empty() {
            let report = self.run(&[]).out;
            let unwrapped = report.split_whitespace().collect::<Vec<_>>().join(" ");
            let wrong =
                self.words.iter().find(|(words, is_there)| unwrapped.contains(words) != *is_there);
            if let Some(wrong) = wrong {
                return Some(format!("{wrong:?} in\n{report}"));
            }
        }
        if self.values.is_empty()
            && self.causes.is_empty()
            && self.absent.len() + self.told.len() == 0
        {
            return self.words.is_empty().then(|| "it expects nothing".into());
        }
        let solution = self.run(&["--json"]).solutions().remove(0);
        let is_told = |&(id, line): &(&str, Option<usize>)| {
            let mut causes = solution["causes"].as_array().unwrap().iter();
            causes.any(|own| own["id"] == id && line.is_none_or(|line| own["lines"][0] == line))
        };
        let holds = self.values.iter().all(|(at, value)| solution.pointer(at) == Some(value))
            && self.causes.iter().all(is_told)
            && self.told.iter().all(|words| solution["causes"].to_string().contains(words))
            && self.absent.iter().all(|id| cause(&solution, id).is_none());
        (!holds)
            .then(|| format!("{:?} {:?} {:?} in {solution}", self.values, self.causes, self.told))
    }
}

/// Every row is tried, so that one run shows all that fail.
pub fn assert_rows(rows: impl IntoIterator<Item = Row>) {
    let complaints = std::sync::Mutex::new(Vec::new());
    side_by_side(rows.into_iter().collect::<Vec<_>>(), |row| {
        let complaint = row.complaint().map(|said| format!("{} ({}): {said}", row.point, row.name));
        complaints.lock().unwrap().extend(complaint);
    });
    let complaints = complaints.into_inner().unwrap();
    assert!(complaints.is_empty(), "{}", complaints.join("\n\n"));
}
