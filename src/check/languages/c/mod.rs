//! C and C++.

mod batch;
mod edits;
mod headers;
mod record;

use super::{
    Batching, Commands, Entry, Errors, Harms, Headers, Io, JudgesRules, Language, Profile, Start,
    Tool,
};
use crate::check::syntax::{Grammar, Role};
use crate::solutions::WrittenIn;

const ROLES: &[(Role, &str)] = &[
    (Role::Number, "number_literal"),
    (Role::Text, "string_literal char_literal raw_string_literal system_lib_string"),
    (Role::Name, "identifier"),
    (Role::Member, "field_expression"),
    (Role::Subscript, "subscript_expression subscript_argument_list"),
    (Role::Call, "call_expression"),
    (Role::Arguments, "argument_list"),
    (Role::Parameters, "parameter_list"),
    (Role::Brackets, "parenthesized_expression condition_clause"),
    (Role::Unary, "unary_expression"),
    (Role::Binary, "binary_expression"),
    (Role::Ternary, "conditional_expression"),
    (Role::Assignment, "assignment_expression update_expression"),
    (Role::Declaration, "declaration field_declaration"),
    (Role::Declarator, "init_declarator array_declarator function_declarator"),
    (Role::Block, "compound_statement translation_unit case_statement"),
    (Role::If, "if_statement"),
    (Role::Else, "else_clause"),
    (Role::Loop, "for_statement for_range_loop while_statement do_statement"),
    (Role::Jump, "break_statement continue_statement return_statement"),
    (Role::Function, "function_definition"),
    (Role::Class, "struct_specifier class_specifier enum_specifier type_definition"),
    (Role::Import, "preproc_include"),
    (Role::Directive, "preproc_call"),
    (Role::Macro, "preproc_def preproc_function_def"),
    (Role::Comment, "comment"),
];

const JUDGES_OPTIONS: &str = "-O2 -Wall -DONLINE_JUDGE -DBOJ {source} -o {binary} -lm";

const SANITIZERS: &str =
    "-O0 -g1 -w -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

/// MinGW's libraries are seldom on PATH, and its stack is a mere 2 MiB.
const PLATFORM_OPTIONS: &str = if cfg!(windows) { "-static -Wl,--stack,134217728" } else { "" };

/// The judge's GCC only warns of these. GCC refuses each list, as it does not know every name.
const CLANG_C: &str = "-Wno-unknown-warning-option -Wno-error=implicit-function-declaration \
    -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types \
    -Wno-error=incompatible-function-pointer-types -Wno-error=return-type -Wno-error=return-mismatch";
const CLANG_CPP: &str = "-Wno-error=c++11-narrowing -Wno-error=register -Wno-error=non-pod-varargs \
    -Wno-error=reserved-user-defined-literal -Wno-error=return-type";

/// From 14, GCC's C is stricter than the judge's. The second option is unknown before that.
const NEWER_GCC: &str = "-fpermissive -Wno-error=return-mismatch";

const HARMS: Harms = Harms {
    safe: &[
        r"\#\s*ifndef\s+ONLINE_JUDGE (?u:[^\#])* \#\s*endif",
        r#"\#\s*include\s*<\w+> | \.remove\b | \b system\s*\(\s*"(?i:pause|cls|clear)"\s*\)"#,
        r#"\b f(re)?open(_s)?\s*\( (?u:[^();])* ,\s*"r[bt]?"\s*(,\s*stdin\s*)?\)"#,
        r#"\b freopen\s*\(\s*"[\w.]+"\s*,\s*"w[bt]?"\s*,\s*stdout"#,
        r#"\b (o?fstream\s+\w+|\w*open)\s*\(\s*"cogwheel- | \b ofstream\s+\w+\s*;"#,
    ],
    harmful: &[
        r"\b _*w?(remove|unlink|rmdir|mkdir|rename|symlink|truncate|chmod|chdir)(at)? \b",
        // Alone, it is a usual name for which contacts grip.
        r"\b link(at)? \s*\( | \#\s*define (?u:.)* \b link \b",
        r"\b _*w?(\w*open(at|_s|64)?|creat|o?fstream|filebuf|filesystem|syscall) \b",
        r"\b _*w?(system|v?fork|exec[lv]p?e?|\w*spawn[lvp]*e?|kill) \b | (?i:windows\.h)",
    ],
};

pub const C: Language = Language {
    name: "C",
    extensions: &["c"],
    labels: &[],
    taught_in: WrittenIn::Cpp,
    grammar: Grammar { parser: || tree_sitter_c::LANGUAGE.into(), roles: ROLES },
    entry: Entry::of_main_function,
    commands: Commands {
        tool: Tool {
            variable: Some("CC"),
            like_the_judges: &[CLANG_C, NEWER_GCC],
            ..Tool::named(&["gcc", "cc", "clang"])
        },
        compile: &["-std=gnu99", JUDGES_OPTIONS, PLATFORM_OPTIONS],
        start: Start::Binary,
        profiles: &[(Profile::Quick, "-O0 -w"), (Profile::Sanitized, SANITIZERS)],
        headers: |_| Headers::default(),
        off_linux: &[
            ("system(\"pause\")", "system(\"exit\")"),
            ("system(\"cls\")", "system(\"exit\")"),
        ],
        idle_program: "#include <stdio.h>\nint main(void) { return 0; }\n",
    },
    judge: JudgesRules {
        refused: &[
            "scanf_s",
            "gets_s",
            "freopen_s",
            "strcpy_s",
            "<conio.h>",
            "<windows.h>",
            "<Windows.h>",
        ],
        ..JudgesRules::PLAIN
    },
    errors: Errors {
        pattern: r"(?m)error: (.*?)(?:; did you mean.*)?$|instance of '(.*)'(?:\s+what\(\): +(.*))?|uncaught exception of type (.*)|(undefined reference to .*)",
        missing_module: r"fatal error: '?([^\s':]+)'?:? (?:No such|file not found)",
        has_innermost_frame_last: false,
        out_of_memory: "bad_alloc",
        stack_overflow: "stack-overflow",
        deeper_recursion: None,
        hints: &[
            ("taken", "^reference to|as different kind of"),
            ("void", "^void value not ignored"),
            ("unindexed", r"operator\[\].*::(list|queue|stack)<"),
            ("shadowed", "cannot be used as a function"),
            ("undefined", "not declared in this scope|undeclared"),
            ("index", r"out_of_range|out of bounds|buffer-overflow|size\(\). failed"),
        ],
    },
    io: Io {
        reads: &["input", "stdin", "scanf", "cin", "getchar", "gets"],
        prints: &["printf", "puts", "putchar", "cout"],
        file_readers: &["freopen", "fopen", "ifstream", "fstream", "open"],
        file_writers: &["ofstream"],
        print_like: |print, text| {
            if print.mentions(&["cout"]) {
                format!("std::cout << {text}")
            } else {
                format!("printf({text})")
            }
        },
        group: ["{ ", " }"],
        idle_statement: "(void){text};",
        read_all: None,
        booleans: ["false", "true"],
    },
    harms: HARMS,
    recorded: Some(record::of_c),
    repair: Some((
        edits::C_IDIOMS,
        Batching { burn: "cogwheel__burn", size: 300, combine: batch::of_c },
    )),
};

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    labels: &[],
    grammar: Grammar { parser: || tree_sitter_cpp::LANGUAGE.into(), roles: ROLES },
    entry: |syntax| Entry {
        extra: Some((headers::EVERYTHING, include_str!("stdc++.h"))),
        ..Entry::of_main_function(syntax)
    },
    commands: Commands {
        tool: Tool {
            variable: Some("CXX"),
            like_the_judges: &[CLANG_CPP],
            ..Tool::named(&["g++", "c++", "clang++"])
        },
        compile: &["-std=gnu++17 -I .", JUDGES_OPTIONS, PLATFORM_OPTIONS],
        headers: headers::of,
        idle_program: "#include <cstdio>\nint main() {}\n",
        ..C.commands
    },
    // In Clang's words. Those of g++ have the array's name in them.
    judge: JudgesRules { allows: Some("variable-sized object may not be initialized"), ..C.judge },
    recorded: Some(record::of_cpp),
    repair: Some((
        edits::CPP_IDIOMS,
        Batching { burn: "cogwheel__burn", size: 240, combine: batch::of_cpp },
    )),
    ..C
};
