//! From a target to a program that can be run, by way of a copy in a temporary folder.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use tempfile::{NamedTempFile, TempDir};

use super::java::JavaNames;
use super::languages::{self, Allowance, LANGUAGES, Language, Tool};
use super::parallel::Cancelled;
use super::process::{self, End, Limits, Run, patience};
use super::text_file::read_text;
use super::{Kind, Options, Target};
use crate::messages::{Lang, say};
use crate::problem::Problem;

const TOOL_LIMITS: Limits = Limits { time: Duration::from_mins(1), memory_mib: 4096 };

pub enum Built {
    /// With its source, unless it came as a command.
    Program(Program, Option<Source>),
    Rejected(Source),
}

pub struct Source {
    pub language: &'static Language,
    /// The user's name for the file.
    pub name: String,
    pub text: String,
    /// Whether some of it was not UTF-8.
    pub is_damaged: bool,
    pub java: Option<JavaNames>,
    pub compiler_output: String,
}

pub struct Program {
    words: Vec<OsString>,
    /// Where a source was built and is run; a command runs in the current folder.
    workshop: Option<Workshop>,
    limits: Limits,
    lang: Lang,
}

struct Workshop {
    folder: TempDir,
    copy_name: String,
    users_name: String,
    compile: Vec<OsString>,
}

pub fn build(target: &Target, options: &Options) -> io::Result<Built> {
    let lang = options.lang;
    let limits = |time: Allowance, memory: Allowance| {
        let (seconds, mib) = if target.problem == Problem::Swea4013 { (3, 256) } else { (2, 512) };
        Limits {
            time: options.time_limit.unwrap_or(Duration::from_secs(time.on(seconds))),
            memory_mib: options.memory_limit_mib.unwrap_or(memory.on(mib)),
        }
    };
    let path = match &target.kind {
        Kind::Source(path) => path,
        Kind::Command(words) => {
            let limits = limits(Allowance::NONE, Allowance::NONE);
            return Ok(Built::Program(
                Program { words: words.clone(), workshop: None, limits, lang },
                None,
            ));
        }
    };
    let (mut source, copy_name, class) = prepare(path, target.short_name(), lang)?;
    let language = source.language;
    let limits = limits(language.time, language.memory);
    let folder = tempfile::Builder::new().prefix("cogwheel-").tempdir()?;
    let binary = format!("main{}", env::consts::EXE_SUFFIX);
    let command = |(tool, arguments): (Tool, &str)| {
        let fill = |word: &str| {
            let word = word
                .replace("{binary}", &binary)
                .replace("{memory}", &limits.memory_mib.to_string());
            word.replace("{source}", &copy_name).replace("{class}", &class).into()
        };
        let mut words = locate(tool, language, lang)?;
        words.extend(arguments.split_whitespace().map(fill));
        io::Result::Ok(words)
    };
    let compile = command(language.compile)?;
    let words =
        language.run.map_or_else(|| Ok(vec![folder.path().join(&binary).into()]), command)?;

    fs::write(folder.path().join(&copy_name), &source.text)?;
    let workshop = Workshop { folder, copy_name, users_name: source.name.clone(), compile };
    let program = Program { words, workshop: Some(workshop), limits, lang };
    let compiled = program.compile("")?;
    source.compiler_output = compiled.stdout + &compiled.stderr;
    Ok(if compiled.end == End::Finished {
        Built::Program(program, Some(source))
    } else {
        Built::Rejected(source)
    })
}

/// The source as it will be compiled, the name of that copy, and the Java class to start.
fn prepare(path: &Path, name: String, lang: Lang) -> io::Result<(Source, String, String)> {
    let text = read_text(path, lang)?;
    let (language, extension) = languages::of_path(path).ok_or_else(|| {
        let known: Vec<_> =
            LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0])).collect();
        io::Error::other(say!(lang, "check-unknown-language", known = known.join(" ")))
    })?;
    // A question mark is harmless in a comment, whatever encoding the file declares, and is an
    // error in a name, where two different names would otherwise become the same.
    let is_damaged = text.contains(char::REPLACEMENT_CHARACTER);
    let mut text = text.replace(char::REPLACEMENT_CHARACTER, "?");
    if cfg!(windows) && language.name == "JavaScript" {
        text = ["'/dev/stdin'", "\"/dev/stdin\""]
            .iter()
            .fold(text, |text, path| text.replace(path, "0"));
    }
    let java = (extension == "java").then(|| JavaNames::of(&text));
    let (mut stem, mut class) = ("main", String::new());
    if let Some(java) = &java {
        let is_name = |name: &&str| {
            name.chars().all(|letter| letter.is_alphanumeric() || "_$".contains(letter))
        };
        stem = java.public_class.as_deref().filter(is_name).unwrap_or("Main");
        class = java.class_to_start().into();
        match &java.package {
            Some((package, _)) if !package.contains('?') => class = format!("{package}.{class}"),
            Some((_, declaration)) => text.replace_range(declaration.clone(), ""),
            None => {}
        }
    }
    let copy_name = format!("{stem}.{extension}");
    Ok((
        Source { language, name, text, is_damaged, java, compiler_output: String::new() },
        copy_name,
        class,
    ))
}

/// The words that start a tool. A variable may hold arguments too, as in `CC="ccache gcc"`.
fn locate(tool: Tool, language: &Language, lang: Lang) -> io::Result<Vec<OsString>> {
    let find = |name: &str| {
        std::path::absolute(which::which(name).ok()?).ok().map(PathBuf::into_os_string)
    };
    let chosen =
        tool.variable.and_then(|name| env::var(name).ok()).filter(|value| !value.trim().is_empty());
    let found = match &chosen {
        Some(chosen) => find(chosen).map(|program| vec![program]).or_else(|| {
            let mut words = chosen.split_whitespace();
            Some([find(words.next()?)?].into_iter().chain(words.map(OsString::from)).collect())
        }),
        None => tool.names.iter().find_map(|name| find(name)).map(|program| vec![program]),
    };
    let name = chosen.as_deref().unwrap_or(tool.names[0]);
    found.ok_or_else(|| {
        io::Error::other(say!(lang, "check-no-toolchain", tool = name, language = language.name))
    })
}

impl Program {
    pub fn time_limit(&self) -> Duration {
        self.limits.time
    }

    pub fn run(&self, input: &str, cancelled: Cancelled) -> io::Result<Run> {
        self.start(&self.words, input, self.limits, cancelled)
    }

    /// Rebuilds the program with these arguments and runs it once more, if the compiler can.
    pub fn rebuild_and_run(&self, arguments: &str, input: &str) -> io::Result<Option<Run>> {
        if self.compile(arguments)?.end != End::Finished {
            return Ok(None);
        }
        self.start(&self.words, input, Limits { time: self.limits.time, ..TOOL_LIMITS }, &|| false)
            .map(Some)
    }

    /// How a run ended, unless it simply finished.
    pub fn describe(&self, end: End, lang: Lang) -> Option<String> {
        let Limits { time, memory_mib } = self.limits;
        Some(match end {
            End::Finished => return None,
            End::Failed(status) => say!(lang, "end-failed", status = status),
            End::OutOfTime => say!(lang, "end-out-of-time", seconds = time.as_secs_f64()),
            End::Stalled => say!(lang, "end-stalled", seconds = patience(time).as_secs_f64()),
            End::OutOfMemory => say!(lang, "end-out-of-memory", mib = memory_mib),
            End::Flooded => say!(lang, "end-flooded"),
        })
    }

    fn compile(&self, more_arguments: &str) -> io::Result<Run> {
        let mut words = self.workshop.as_ref().expect("only a source is compiled").compile.clone();
        words.extend(more_arguments.split_whitespace().map(OsString::from));
        self.start(&words, "", TOOL_LIMITS, &|| false)
    }

    fn start(
        &self,
        words: &[OsString],
        input: &str,
        limits: Limits,
        cancelled: Cancelled,
    ) -> io::Result<Run> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        if let Some(Workshop { folder, .. }) = &self.workshop {
            command.current_dir(folder).env("TMPDIR", folder.path());
            // The same behaviour in any locale, with Korean names and text intact.
            command
                .env("LC_ALL", "C.UTF-8")
                .env("PYTHONUTF8", "1")
                .env("ASAN_OPTIONS", "detect_leaks=0");
            command.env_remove("RUST_BACKTRACE");
        }
        let file = NamedTempFile::new()?;
        fs::write(&file, input)?;
        command.stdin(file.reopen()?);
        let mut run = process::run(command, limits, cancelled).map_err(|cause| {
            io::Error::other(say!(
                self.lang,
                "check-cannot-run",
                program = words[0].display(),
                cause = cause
            ))
        })?;
        if let Some(Workshop { folder, copy_name, users_name, .. }) = &self.workshop {
            let folder = format!("{}{MAIN_SEPARATOR}", folder.path().display());
            run.stderr = run.stderr.replace(&folder, "").replace(copy_name, users_name);
        }
        Ok(run)
    }
}
