//! A language's tool that is known to work, and building with it.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::Arc;

use tempfile::TempDir;

use super::confine;
use super::precompiled::Precompiled;
use super::process::{Supervisor, folder_error};
use super::program::{BuildFolder, Executable};
use super::tools::{self, Found};
use super::warm_javac::WarmJavac;
use crate::check::host::{End, Job, Program, Purpose, Recipe, Run};
use crate::check::languages::{Language, Profile, Start, Variant};
use crate::check::{CheckError, Result};

pub struct Toolchain {
    language: &'static Language,
    tool: Found,
    /// One of the tool's `like_the_judges`, or nothing.
    like_the_judges: &'static str,
    /// `None` if it does not work confined.
    readable: Option<Arc<[PathBuf]>>,
    warm_javac: WarmJavac,
    precompiled: Precompiled,
    supervisor: Arc<Supervisor>,
}

impl Toolchain {
    /// The first that can build and run an idle program. Some are stubs that only offer to install it.
    pub fn find(language: &'static Language, supervisor: &Arc<Supervisor>) -> Result<Self> {
        let wanted = &language.commands.tool;
        let can_confine = confine::stops_a_write(supervisor);
        let mut error = None;
        for tool in tools::candidates(wanted, supervisor) {
            let confined = can_confine.then(|| Some(confine::readable_for(&tool.paths).into()));
            for readable in confined.into_iter().chain([None]) {
                for &like_the_judges in wanted.like_the_judges.iter().chain(&[""]) {
                    let toolchain = Self {
                        language,
                        tool: tool.clone(),
                        like_the_judges,
                        readable: readable.clone(),
                        warm_javac: WarmJavac::default(),
                        precompiled: Precompiled::default(),
                        supervisor: Arc::clone(supervisor),
                    };
                    match toolchain.try_idle_program() {
                        Ok(()) => return Ok(toolchain),
                        Err(
                            stub @ (CheckError::BrokenToolchain { .. }
                            | CheckError::CannotRun { .. }),
                        ) => {
                            let is_plain = like_the_judges.is_empty() && readable.is_none();
                            error = error.or(is_plain.then_some(stub));
                        }
                        Err(other) => return Err(other),
                    }
                }
            }
        }
        let missing =
            CheckError::NoToolchain { language: language.name, tool: tools::name(wanted) };
        Err(error.unwrap_or(missing))
    }

    pub const fn is_confined(&self) -> bool {
        self.readable.is_some()
    }

    fn try_idle_program(&self) -> Result<()> {
        let Self { language, supervisor, .. } = self;
        let idle = Variant::of(language.commands.idle_program);
        let recipe = Recipe::new(language, language.extensions[0], &idle, Purpose::Run);
        let said = match self.build(&recipe, &supervisor.new_folder()?.into())? {
            (Some(program), _) => match program.run(&Job::new("", supervisor.tool_limits))? {
                Run { end: End::Finished, was_blocked: false, .. } => return Ok(()),
                failed => failed.stderr,
            },
            (None, refused) => refused.stdout + &refused.stderr,
        };
        let tool = self.tool.program.display().to_string();
        Err(CheckError::BrokenToolchain { language: language.name, tool, said })
    }

    pub fn precompile(&self, recipe: &Recipe) -> Result<()> {
        // Only Clang needs more arguments for C++, and it stops at a header that does not suit.
        if !self.like_the_judges.is_empty() {
            return Ok(());
        }
        let folder = || self.supervisor.new_folder().map(Arc::new);
        self.precompiled.add(recipe, |header| match self.build(header, &folder()?) {
            Err(CheckError::CompilerGaveOut { .. }) => Ok(None),
            build => Ok(build?.0),
        })
    }

    /// In a new folder under `parent`. The program, unless the compiler refuses it, and that one's run.
    pub fn build(
        &self,
        recipe: &Recipe,
        parent: &Arc<TempDir>,
    ) -> Result<(Option<Executable>, Run)> {
        let built_in = Arc::new(write_files(recipe, parent)?);
        let headers =
            self.precompiled.link_into(built_in.folder.path(), recipe).unwrap_or_default();
        let executable = |path: &Path, first: &[OsString], templates: &[&str]| Executable {
            path: path.into(),
            arguments: [first, &filled_in(templates, &built_in, recipe)].concat(),
            built_in: Some(Arc::clone(&built_in)),
            readable: self.readable.clone(),
            supervisor: Arc::clone(&self.supervisor),
        };
        let (Found { program: tool, arguments, .. }, commands) =
            (&self.tool, &self.language.commands);
        let version =
            if recipe.purpose == Purpose::TryOwnVersion { "" } else { self.like_the_judges };
        let profile = commands.flags_of(recipe.profile).unwrap_or_default();
        let more = [profile, self.linker_for(recipe), headers, &recipe.flags];
        let options = [&[version], commands.compile, &more].concat();
        let run = match (&commands.start, recipe.purpose) {
            // A script is only checked, and a harness needs no check.
            (Start::Tool(_), Purpose::Harness) => Run::default(),
            _ => self.compile(&executable(tool, arguments, &options), built_in.folder.path())?,
        };
        let program = match (run.end, &commands.start) {
            (End::Failed(_), _) => None,
            (End::Finished, Start::Binary) => {
                let binary = built_in.folder.path().join(binary_name());
                make_executable(&binary).then(|| executable(&binary, &[], &[]))
            }
            (End::Finished, Start::Tool(templates)) => Some(executable(tool, arguments, templates)),
            (End::Finished, Start::BesideTool(name, templates)) => {
                let missing =
                    CheckError::NoToolchain { language: self.language.name, tool: (*name).into() };
                Some(executable(&self.tool.sibling(name).ok_or(missing)?, &[], templates))
            }
            _ => return Err(CheckError::CompilerGaveOut { tool: tool.display().to_string() }),
        };
        Ok((program, run))
    }

    /// Gold links in a third of the time. The judge does not use it, so no verdict rests on it.
    fn linker_for(&self, recipe: &Recipe) -> &'static str {
        let may_use_gold = cfg!(target_os = "linux") && recipe.profile == Profile::Quick;
        if may_use_gold && self.tool.beside("ld.gold").is_some() { "-fuse-ld=gold" } else { "" }
    }

    fn compile(&self, compiler: &Executable, folder: &Path) -> Result<Run> {
        if let Start::BesideTool(name, _) = self.language.commands.start
            && let Some(java) = self.tool.beside(name)
            && let Some(run) = self.warm_javac.compile(java, compiler, folder)?
        {
            return Ok(compiler.in_the_users_terms(run));
        }
        let limits = self.supervisor.tool_limits;
        let mut command = compiler.command(folder, limits)?;
        command.stdin(Stdio::null());
        Ok(compiler.in_the_users_terms(self.supervisor.run(
            command,
            Some(folder),
            limits,
            &|| false,
        )?))
    }
}

fn write_files(recipe: &Recipe, parent: &Arc<TempDir>) -> Result<BuildFolder> {
    let failure = folder_error(parent.path());
    let folder = TempDir::with_prefix_in("build-", parent.path()).map_err(&failure)?;
    for (name, text) in &recipe.files {
        let path = folder.path().join(name);
        let made = fs::create_dir_all(path.parent().expect("a file in the folder"));
        made.and_then(|()| fs::write(path, text)).map_err(&failure)?;
    }
    let (copy_name, shown_name) = (recipe.files[0].0.clone(), recipe.shown_name.clone());
    Ok(BuildFolder { folder, parent: Arc::clone(parent), copy_name, shown_name })
}

fn filled_in(templates: &[&str], built_in: &BuildFolder, recipe: &Recipe) -> Vec<OsString> {
    let BuildFolder { folder, copy_name, .. } = built_in;
    let words = templates.iter().flat_map(|template| template.split_whitespace());
    let filled = words.map(|word| match word {
        "{folder}" => folder.path().into(),
        "{path}" => folder.path().join(copy_name).into(),
        "{source}" => copy_name.into(),
        "{binary}" => binary_name().into(),
        "{start}" => recipe.start_with.as_str().into(),
        word => OsString::from(word),
    });
    filled.filter(|word| !word.is_empty()).collect()
}

fn binary_name() -> String {
    format!("main{EXE_SUFFIX}")
}

/// A confined linker may not set a mode. False if there is no such file.
fn make_executable(binary: &Path) -> bool {
    #[cfg(unix)]
    let _ = fs::set_permissions(binary, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    binary.is_file()
}
