//! Many versions of a program as one thing to build, so that the compiler starts, and reads the
//! headers, once.

use std::fmt::Write;

use super::syntax::{Node, Role, Splice, Syntax};
use super::{Batching, Idioms, Isolation, Language, Variant, undamaged};

/// A harness has room for this many, and one more, which all the rest share.
pub const MOST_BLOCKS: usize = 255;

/// The bodies of its functions, loops and branches, each before those within it.
pub fn blocks(syntax: &Syntax) -> Vec<Node<'_>> {
    let is_body = |node: &Node| match node.parent().map(Node::role) {
        Some(Role::Function) => node.is(Role::Block),
        // Where a macro has misled the parser, braces could change what a branch holds.
        Some(Role::If | Role::Else) if syntax.has_errors() => node.is(Role::Block),
        Some(Role::If | Role::Else | Role::Loop) => node.is(Role::Block) || node.is_statement(),
        _ => false,
    };
    syntax.root().walk().into_iter().filter(is_body).collect()
}

/// What makes each block tell the harness that it has been entered.
fn burning(syntax: &Syntax, idioms: &Idioms, batching: &Batching) -> Vec<Splice> {
    let mut splices = Vec::new();
    for (number, block) in blocks(syntax).into_iter().enumerate() {
        let burn = format!("{}({})", batching.burn, number.min(MOST_BLOCKS));
        if idioms.has_braces {
            splices.push(Splice::insert(block.start(), format!("{{ {burn}; ")));
            splices.push(Splice::insert(block.end(), " }"));
        } else if let Some(first) = block.parts().first() {
            let before = syntax.text()[..first.start()].rsplit('\n').next().unwrap_or_default();
            let gap = if before.trim().is_empty() { format!("\n{before}") } else { "; ".into() };
            splices.push(Splice::insert(first.start(), burn + &gap));
        }
    }
    splices
}

/// One version, made ready for a batch.
#[derive(Default)]
pub struct Version {
    pub number: usize,
    text: String,
    /// In C and C++, the statements that call its `main`.
    call: String,
    includes: Vec<String>,
    /// In Java.
    file_stem: String,
    main_class: String,
}

impl Version {
    pub fn new(
        number: usize,
        language: &Language,
        idioms: &Idioms,
        batching: &Batching,
        syntax: &Syntax,
    ) -> Self {
        let mut splices = burning(syntax, idioms, batching);
        if !cfg!(target_os = "linux") {
            splices.extend(language.splices_off_linux(syntax));
        }
        let mut version = Self { number, ..Self::default() };
        version.text = undamaged(&match batching.isolation {
            Isolation::Scripts => syntax.spliced(&splices),
            Isolation::Packages => version.in_package(language, syntax, splices),
            Isolation::Renamed | Isolation::Namespaces => {
                version.in_one_file(batching.isolation, syntax, splices)
            }
        });
        version
    }

    fn in_package(
        &mut self,
        language: &Language,
        syntax: &Syntax,
        mut splices: Vec<Splice>,
    ) -> String {
        let entry = (language.entry)(syntax);
        self.file_stem = entry.file_stem;
        self.main_class = entry.class.map(|(name, _)| name).unwrap_or_default();
        splices.extend(syntax.all(Role::Directive).iter().map(|package| package.replaced_by("")));
        let text = syntax.spliced(&splices).replace("System.exit(", "cogwheel.Harness.exit(");
        format!("package v{}; {text}", self.number)
    }

    fn in_one_file(
        &mut self,
        isolation: Isolation,
        syntax: &Syntax,
        mut splices: Vec<Splice>,
    ) -> String {
        let number = self.number;
        for line in syntax.root().parts() {
            if line.is(Role::Import) {
                self.includes.push(line.text().trim_end().into());
            }
            if matches!(line.role(), Role::Import | Role::Directive) {
                splices.push(line.replaced_by("\n"));
            }
        }
        let is_main = |function: &Node| function.name().is_some_and(|name| name.text() == "main");
        let main = syntax.all(Role::Function).into_iter().find(is_main);
        let has_parameters =
            main.is_some_and(|main| main.all(Role::Parameters)[0].parts().len() > 1);
        let name = if isolation == Isolation::Renamed {
            format!("main_v{number}")
        } else {
            format!("v{number}::main")
        };
        let call = format!("{name}({})", if has_parameters { "0, 0" } else { "" });
        if main.and_then(|main| main.field("type")).is_some_and(|result| result.text() == "void") {
            self.call = format!("{call}; return 0;");
        } else {
            self.call = format!("return {call};");
            // Only the real `main` may leave it out.
            splices.extend(main.map(|main| Splice::insert(main.end() - 1, "return 0;")));
        }

        let defined = syntax.all(Role::Macro).into_iter().filter_map(|line| line.field("name"));
        let mut macros: Vec<&str> = defined.map(Node::text).collect();
        let mut text = format!("#line 1 \"v{number}.c\"\n{}\n", syntax.spliced(&splices));
        if isolation == Isolation::Namespaces {
            text = format!("namespace v{number} {{\n{text}}}\n");
        } else {
            for name in global_names(syntax) {
                text.insert_str(0, &format!("#define {name} {name}_v{number}\n"));
                macros.push(name);
            }
        }
        for name in macros {
            let _ = writeln!(text, "#undef {name}");
        }
        text
    }
}

/// The harness and all the versions, as one thing to build.
pub fn combine(batching: &Batching, extension: &str, versions: &[Version]) -> Variant {
    let mut batch = Variant::of(batching.harness).with_flags(batching.compile);
    let first = &versions[0];
    match batching.isolation {
        Isolation::Scripts => {
            batch.needs_no_compiler = true;
            for Version { number, text, .. } in versions {
                batch = batch.with_file(format!("v{number}.{extension}"), text);
            }
        }
        Isolation::Packages => {
            batch.text = batch.text.replace("START_CLASS", &first.main_class);
            for Version { number, text, file_stem, .. } in versions {
                let name = format!("v{number}/{file_stem}.java");
                batch = batch.with_flags(&name).with_file(name, text);
            }
        }
        Isolation::Renamed | Isolation::Namespaces => {
            // They are in a file apart, since the toolchain parses the text that it is given.
            let mut all = String::new();
            for include in &first.includes {
                let _ = writeln!(all, "{include}");
            }
            let mut start = String::from(
                "#line 1 \"start.c\"\nint cogwheel_start(long version) {\nswitch (version) {\n",
            );
            for version in versions {
                all += &version.text;
                let _ = writeln!(start, "case {}: {}", version.number, version.call);
            }
            batch.text += "#include \"versions.h\"\n";
            batch = batch.with_file("versions.h", all + &start + "}\nreturn 1;\n}\n");
        }
    }
    batch
}

/// The versions that a compiler's errors name, as `v12.c:` or `v12/Main.java:`.
pub fn blamed(compiler_output: &str) -> Vec<usize> {
    let number = |line: &str| line.strip_prefix('v')?.split(['.', '/', '\\']).next()?.parse().ok();
    // A note may point to an innocent version that has the missing name.
    let is_error = |line: &&str| {
        line.contains("error") || line.contains("required from") || line.contains("requested here")
    };
    compiler_output.lines().filter(is_error).filter_map(number).collect()
}

/// C has no namespaces, so each of these gets a suffix.
fn global_names(syntax: &Syntax) -> Vec<&str> {
    let mut names = Vec::new();
    for node in syntax.root().walk() {
        if node.ancestors().any(|outer| matches!(outer.role(), Role::Function | Role::Parameters)) {
            continue;
        }
        if matches!(node.role(), Role::Function | Role::Declaration | Role::Class) {
            names.extend(node.fields("declarator").into_iter().filter_map(Node::name));
        }
        if !node.text().starts_with('#') {
            names.extend(node.field("name"));
        }
    }
    let mut names: Vec<&str> = names.into_iter().map(Node::text).collect();
    names.sort_unstable();
    names.dedup();
    names
}
