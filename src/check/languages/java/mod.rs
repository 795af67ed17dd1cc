//! Java.

mod edits;
mod record;

use super::{
    Batching, Commands, Entry, Errors, Harms, Headers, Io, JudgesRules, Language, Start, Tool,
};
use super::{Variant, Version};
use crate::check::syntax::{Grammar, Node, Role, Syntax};
use crate::solutions::WrittenIn;

pub const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    labels: &[],
    taught_in: WrittenIn::Java,
    grammar: Grammar {
        parser: || tree_sitter_java::LANGUAGE.into(),
        roles: &[
            (Role::Number, "decimal_integer_literal hex_integer_literal binary_integer_literal"),
            (Role::Text, "string_literal character_literal"),
            (Role::Name, "identifier"),
            (Role::Member, "field_access"),
            (Role::Subscript, "array_access"),
            (Role::Call, "method_invocation object_creation_expression"),
            (Role::Arguments, "argument_list"),
            (Role::Parameters, "formal_parameters"),
            (Role::Brackets, "parenthesized_expression"),
            (Role::Unary, "unary_expression"),
            (Role::Binary, "binary_expression"),
            (Role::Ternary, "ternary_expression"),
            (Role::Assignment, "assignment_expression update_expression"),
            (Role::Declaration, "local_variable_declaration field_declaration"),
            (Role::Declarator, "variable_declarator"),
            (Role::Block, "block program constructor_body switch_block_statement_group"),
            (Role::If, "if_statement"),
            (Role::Loop, "for_statement enhanced_for_statement while_statement do_statement"),
            (Role::Catch, "catch_clause"),
            (Role::Jump, "break_statement continue_statement return_statement"),
            (Role::Function, "method_declaration"),
            (
                Role::Class,
                "class_declaration interface_declaration enum_declaration record_declaration",
            ),
            (Role::Import, "import_declaration"),
            (Role::Directive, "package_declaration"),
            (Role::Comment, "line_comment block_comment"),
        ],
    },
    entry,
    commands: Commands {
        tool: Tool {
            ask_paths: &["-J-XshowSettings:properties", "-J-version"],
            like_the_judges: &["--release 11"],
            ..Tool::named(&["javac"])
        },
        compile: &[
            "-encoding UTF-8 -proc:none -d . {source}",
            "-J-Dfile.encoding=UTF-8 -J-Dstdout.encoding=UTF-8 -J-Dstderr.encoding=UTF-8",
            // So short a job ends before the optimising compiler can pay for itself.
            "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData",
        ],
        start: Start::BesideTool(
            "java",
            &[
                // Room for a million calls. More would only make an endless recursion slow to end.
                "-Xss64m -Xmx{memory}m -DONLINE_JUDGE=1 -DBOJ=1",
                "-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8",
                // A run is nearly all start-up, which a small heap and little compiling shorten.
                "-XX:+IgnoreUnrecognizedVMOptions -XX:-UsePerfData -XX:InitialRAMPercentage=0.0",
                "-XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=10 -cp {folder} {start}",
            ],
        ),
        profiles: &[],
        headers: |_| Headers::default(),
        off_linux: &[],
        idle_program: "public class Main { public static void main(String[] a) {} }\n",
    },
    judge: JudgesRules {
        time: [2, 1],
        memory: [2, 16],
        has_older_version: true,
        ..JudgesRules::PLAIN
    },
    errors: Errors {
        pattern: r#"(?m)(?:error: |^Error: |^Exception in thread "\w+" (?:\w+\.)*)(.*)(?:\n.*\n.*\n +symbol: +(.*))?"#,
        missing_module: r"symbol: +\w+ (\w+)",
        has_innermost_frame_last: false,
        out_of_memory: "OutOfMemoryError",
        stack_overflow: "StackOverflowError",
        deeper_recursion: None,
        hints: &[
            ("throws", "^unreported exception"),
            ("length", r"(variable length|method length\(\))\n"),
            ("get", r"method get\(int\)\n"),
            ("static", "^non-static"),
            ("return", "^missing return statement"),
            ("remainder", "[Ii]ndex -|range: -"),
            ("index", "OutOfBounds"),
            ("reading", "NumberFormat|NoSuchElement"),
            ("null", "NullPointer"),
            ("empty-text", r#"For input string: ""|^StringIndex.*(range: 0$|length 0$)"#),
        ],
    },
    io: Io {
        reads: &[
            "input",
            "read",
            "readLine",
            "next",
            "nextInt",
            "nextLine",
            "nextToken",
            "split",
            "parseInt",
        ],
        prints: &["print", "println", "printf", "write"],
        file_readers: &["FileInputStream", "FileReader", "File", "Paths.get", "Path.of"],
        file_writers: &["FileOutputStream", "FileWriter", "PrintWriter", "PrintStream"],
        print_like: |print, text| {
            let stream = print.all(Role::Call).first().and_then(|call| call.field("object"));
            format!("{}.append({text})", stream.map_or("System.out", Node::text))
        },
        group: ["{ ", " }"],
        idle_statement: "{text}.length();",
        read_all: None,
        booleans: ["false", "true"],
    },
    harms: HARMS,
    recorded: Some(record::recorded),
    repair: Some((edits::IDIOMS, Batching { burn: "cogwheel__.Harness.burn", size: 360, combine })),
};

const HARMS: Harms = Harms {
    safe: &[
        r"\b Files\s*\.\s*(read\w*|lines|newBufferedReader|exists) | ^\s*import\s+[\w.]+;",
        r"\b Print(Writer|Stream)\s*\(\s*(System\.|new\s+(Buffered|OutputStream|File[WO]))",
        r#"\b \w+\s*\(\s*(new\s+File\s*\(\s*)?("cogwheel-|FileDescriptor)"#,
    ],
    harmful: &[
        r"\b (File(Writer|OutputStream)|Print(Writer|Stream)|Formatter) \s*(\(|::)",
        r"\b delete\s*\(\s*\) | ::\s*delete | \b (deleteOnExit|renameTo|create\w+File|mkdirs?) \b",
        r"\b (Files|RandomAccessFile|FileChannel|FileHandler|ProcessBuilder|exec|invoke) \b",
    ],
};

/// Each version is a package.
fn combine(versions: &[Version]) -> Variant {
    let class = entry(&versions[0].syntax).class.map(|(name, _)| name).unwrap_or_default();
    let mut batch = Variant::of(include_str!("Harness.java").replace("START_CLASS", &class))
        .with_flags(
            "-nowarn -g:none -Xmaxerrs 9999 -XDshould-stop.ifError=FLOW -XDstringConcat=inline",
        );
    for Version { number, syntax, splices } in versions {
        let mut splices = splices.clone();
        splices.extend(syntax.all(Role::Directive).iter().map(|package| package.replaced_by("")));
        let text = syntax.spliced(&splices).replace("System.exit(", "cogwheel__.Harness.exit(");
        let name = format!("v{number}/{}.java", public_name(syntax).unwrap_or("Main"));
        batch = batch.with_flags(&name).with_file(name, format!("package v{number}; {text}"));
    }
    batch
}

/// The file must be named after the public class, and the class to start is the one with `main`.
fn entry(syntax: &Syntax) -> Entry {
    let is_public = |class: &&Node| class.parts()[0].mentions(&["public"]);
    let has_main = |class: &&Node| class.all(Role::Function).into_iter().any(is_main);
    let classes: Vec<Node> = syntax
        .all(Role::Class)
        .into_iter()
        .filter(|class| class.enclosing(Role::Class).is_none())
        .collect();
    let public = classes.iter().find(is_public);
    let main = public.filter(has_main).or_else(|| classes.iter().find(has_main));
    let name_and_line =
        |class: &Node| class.name().map(|name| (name.text().to_owned(), name.line()));

    let mut entry = Entry::plain(main.is_some() || syntax.has_errors());
    entry.file_stem = public_name(syntax).unwrap_or("Main").into();
    entry.class = main.or(public).or(classes.first()).and_then(name_and_line);
    entry.start_with = entry.class.clone().map_or_else(|| "Main".into(), |(name, _)| name);
    if !entry.has_main {
        // Java 25 starts any method of this name, so none is left.
        let names = syntax.all(Role::Name).into_iter().filter(|name| name.text() == "main");
        entry.splices.extend(names.map(|name| name.replaced_by("main_")));
    }
    if let Some(&declaration) = syntax.all(Role::Directive).first() {
        let name = declaration.text().trim_start_matches("package").trim_end_matches(';');
        entry.package_line = Some(declaration.line());
        // A name that CP949 has broken cannot be compiled, and nothing needs it.
        if declaration.text().contains(char::REPLACEMENT_CHARACTER) {
            entry.splices.push(declaration.replaced_by(""));
        } else {
            entry.start_with.insert_str(0, &format!("{}.", name.trim()));
        }
    }
    entry
}

/// As the judge's Java wants it.
fn is_main(method: Node) -> bool {
    let has = |modifier| method.parts()[0].mentions(&[modifier]);
    let owner = method.parent().and_then(Node::parent).map_or_else(Vec::new, Node::tokens);
    let is_in_interface = owner
        .iter()
        .map(|token| token.text())
        .take_while(|&text| text != "{")
        .any(|text| text == "interface");
    method.name().is_some_and(|name| name.text() == "main")
        && has("static")
        && (has("public") || is_in_interface)
        && method.field("parameters").is_some_and(|parameters| parameters.mentions(&["String"]))
}

/// By its tokens, since a source with a missing brace has no class in its tree.
fn public_name(syntax: &Syntax) -> Option<&str> {
    let mut tokens = syntax.root().tokens().into_iter().map(Node::text);
    let (mut depth, mut is_public) = (0, false);
    while let Some(token) = tokens.next() {
        match token {
            "{" => depth += 1,
            "}" => depth -= 1,
            "public" => is_public = depth == 0,
            "class" | "interface" | "enum" | "record" if is_public => return tokens.next(),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str) -> [String; 2] {
        let entry = entry(&JAVA.parse(text));
        [entry.file_stem, entry.start_with]
    }

    #[test]
    fn comments_strings_and_inner_classes_do_not_mislead() {
        let names = names(
            "// package old; public class Old {\npackage boj.삼성;\n\
             class Gear { char c = '{'; public class Inner {} String s = \"void main \\\" }\"; }\n\
             /* class X { */ public final class 톱니{ static class In {} public static void main(String[] a) {} }",
        );
        assert_eq!(names, ["톱니", "boj.삼성.톱니"]);
    }

    #[test]
    fn only_a_public_static_main_with_arguments_starts_a_program() {
        let has_main = |text: &str| entry(&JAVA.parse(text)).has_main;
        assert!(has_main("class A { static public void main(final String... a) {} }"));
        assert!(has_main("interface A { static void main(String a[]) {} }"));
        assert!(!has_main("class A { public void main(String[] a) {} }"));
        assert!(!has_main("class A { static void main(String[] a) {} }"));
        assert!(!has_main("class A { public static void main() {} }"));
    }

    #[test]
    fn main_need_not_be_in_a_public_class() {
        let names = names("class A {} class Solution { public static void main(String[] a) {} }");
        assert_eq!(names, ["Main", "Solution"]);
    }
}
