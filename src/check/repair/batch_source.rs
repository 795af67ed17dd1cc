//! Many versions of a program as one thing to build, so that the compiler starts, and reads the
//! headers, once.

use std::fmt::Write;

use crate::check::program::syntax::{Node, Role, Splice, Syntax};
use crate::check::program::{Batching, Isolation, Language, Variant, headers, undamaged};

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
    pub fn new(number: usize, language: &Language, batching: &Batching, syntax: &Syntax) -> Self {
        let mut splices = Vec::new();
        let [before, after] = batching.fuelled;
        for node in syntax
            .root()
            .walk()
            .into_iter()
            .filter(|node| matches!(node.role(), Role::Loop | Role::Function))
        {
            let Some(part) = node
                .field(batching.fuelled_part)
                .filter(|part| node.is(Role::Loop) || part.is(Role::Block))
            else {
                continue;
            };
            splices
                .extend([Splice::insert(part.start(), before), Splice::insert(part.end(), after)]);
        }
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
        format!("package v{}; {}", self.number, syntax.spliced(&splices))
    }

    fn in_one_file(
        &mut self,
        isolation: Isolation,
        syntax: &Syntax,
        mut splices: Vec<Splice>,
    ) -> String {
        let number = self.number;
        for line in syntax
            .root()
            .parts()
            .into_iter()
            .filter(|node| matches!(node.role(), Role::Import | Role::Directive))
        {
            if line.is(Role::Import) {
                self.includes.push(line.text().trim_end().into());
            }
            splices.push(line.replaced_by("\n"));
        }
        let main = syntax
            .all(Role::Function)
            .into_iter()
            .find(|function| function.name().is_some_and(|name| name.text() == "main"));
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

        let mut macros: Vec<&str> = syntax
            .all(Role::Macro)
            .into_iter()
            .filter_map(|definition| definition.field("name"))
            .map(Node::text)
            .collect();
        let mut text = String::new();
        if isolation == Isolation::Renamed {
            for name in global_names(syntax) {
                let _ = writeln!(text, "#define {name} {name}_v{number}");
                macros.push(name);
            }
        }
        let [open, close] = if isolation == Isolation::Namespaces {
            [format!("namespace v{number} {{"), "}".into()]
        } else {
            Default::default()
        };
        let _ = writeln!(
            text,
            "{open}\n#line 1 \"v{number}.c\"\n{}\n{close}",
            syntax.spliced(&splices)
        );
        macros.iter().fold(text, |text, name| text + "#undef " + name + "\n")
    }
}

/// If it `is_hasty`, a header that includes everything gives way to those that seem to be needed.
pub fn pack(batching: &Batching, extension: &str, versions: &[Version], is_hasty: bool) -> Variant {
    let mut packed = Variant::of(batching.harness);
    let files = |name: &dyn Fn(&Version) -> String| {
        versions.iter().map(|version| (name(version), version.text.clone())).collect()
    };
    match batching.isolation {
        Isolation::Scripts => {
            packed.files = files(&|version| format!("v{}.{extension}", version.number));
        }
        Isolation::Packages => {
            packed.text = packed.text.replace("START_CLASS", &versions[0].main_class);
            packed.files =
                files(&|version| format!("v{}/{}.java", version.number, version.file_stem));
            packed.flags =
                packed.files.iter().fold(String::new(), |named, (name, _)| named + " " + name);
        }
        Isolation::Renamed | Isolation::Namespaces => {
            let first = &versions[0];
            for include in &first.includes {
                if is_hasty && include.contains(headers::EVERYTHING) {
                    packed.text += &headers::needed_by(&first.text);
                } else {
                    let _ = writeln!(packed.text, "{include}");
                }
            }
            let mut start = String::from(
                "#line 1 \"start.c\"\nint cogwheel_start(long version) {\nswitch (version) {\n",
            );
            for version in versions {
                packed.text += &version.text;
                let _ = writeln!(start, "case {}: {}", version.number, version.call);
            }
            packed.text += &(start + "}\nreturn 1;\n}\n");
        }
    }
    packed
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
    for node in syntax.root().walk().into_iter().filter(|node| {
        node.enclosing(Role::Function).is_none() && node.enclosing(Role::Parameters).is_none()
    }) {
        let declared = match node.role() {
            Role::Function | Role::Declaration | Role::Class => node.fields("declarator"),
            _ => Vec::new(),
        };
        let own =
            node.field("name").filter(|_| !node.is(Role::Macro) && !node.text().starts_with('#'));
        names.extend(declared.into_iter().filter_map(Node::name).chain(own).map(Node::text));
    }
    names.sort_unstable();
    names.dedup();
    names
}
