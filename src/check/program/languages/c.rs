//! C and C++.

use crate::check::program::language::{Allowance, Entry, Language, Start, Tool};
use crate::check::program::syntax::{Grammar, Role};
use crate::check::program::{Batching, Harms, Idioms, Isolation, headers};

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

const C_IDIOMS: Idioms = Idioms {
    has_braces: true,
    and: "&&",
    or: "||",
    copy: "memcpy({name}, {other}, sizeof({name}))",
    shallow_copy: None,
    declare: "{type} ",
    print: r#"printf("%d\n", {name})"#,
    whole_input: None,
    imports: headers::OF_C,
    resets: &["{name} = {value}", "for (int z = 0; z < {size}; z++) {name}[z] = 0"],
};

const CPP_IDIOMS: Idioms = Idioms {
    resets: &[
        "{name} = {value}",
        "for (int z = 0; z < {size}; z++) {name}[z] = 0",
        "{name}.clear()",
        "for (auto &each : {name}) each.clear()",
    ],
    imports: headers::OF_CPP,
    ..C_IDIOMS
};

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

const BATCHING: Batching = Batching {
    isolation: Isolation::Renamed,
    harness: include_str!("harness.c"),
    // Common globals, the default before GCC 10, end at MinGW's import table. A runaway loop
    // overwrites that, and can then neither exit nor crash cleanly.
    compile: "-O0 -w -pipe -fno-common",
    burn: "cogwheel_burn",
    fuel: 10_000,
    size: 300,
};

pub const C: Language = Language {
    name: "C",
    extensions: &["c"],
    grammar: Grammar { parser: || tree_sitter_c::LANGUAGE.into(), roles: ROLES },
    tool: Tool {
        variable: Some("CC"),
        like_the_judges: &[CLANG_C, NEWER_GCC],
        ..Tool::named(&["gcc", "cc", "clang"])
    },
    compile: &["-std=gnu99", JUDGES_OPTIONS, PLATFORM_OPTIONS],
    start: Start::Binary,
    sanitize: Some(
        "-O0 -g1 -w -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS",
    ),
    off_linux: &[
        ("system(\"pause\")", "system(\"exit\")"),
        ("system(\"cls\")", "system(\"exit\")"),
    ],
    entry: Entry::of_main_function,
    idle_program: "#include <stdio.h>\nint main(void) { return 0; }\n",
    time: Allowance::NONE,
    memory: Allowance::NONE,
    error: r"(?m)error: (.*)|instance of '(.*)'(?:\s+what\(\): +(.*))?|uncaught exception of type (.*)|(undefined reference to .*)",
    has_innermost_frame_last: false,
    deeper_recursion: None,
    file_readers: &["freopen", "fopen", "ifstream", "fstream", "open"],
    file_writers: &["ofstream"],
    harms: HARMS,
    prints: &["printf", "puts", "putchar", "cout"],
    print_like: |print, text| {
        if print.mentions(&["cout"]) {
            format!("std::cout << {text}")
        } else {
            format!("printf({text})")
        }
    },
    group: ["{ ", " }"],
    idle_statement: "(void){text};",
    whole_input: None,
    refused_by_judges: &[
        "scanf_s",
        "gets_s",
        "freopen_s",
        "strcpy_s",
        "<conio.h>",
        "<windows.h>",
        "<Windows.h>",
    ],
    refused_by_swea: &[],
    repair: Some((C_IDIOMS, BATCHING)),
};

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    grammar: Grammar { parser: || tree_sitter_cpp::LANGUAGE.into(), roles: ROLES },
    tool: Tool {
        variable: Some("CXX"),
        like_the_judges: &[CLANG_CPP],
        ..Tool::named(&["g++", "c++", "clang++"])
    },
    compile: &["-std=gnu++17 -I .", JUDGES_OPTIONS, PLATFORM_OPTIONS],
    entry: |syntax| Entry {
        extra: Some((headers::EVERYTHING, include_str!("stdc++.h"))),
        ..Entry::of_main_function(syntax)
    },
    idle_program: "#include <cstdio>\nint main() {}\n",
    repair: Some((
        CPP_IDIOMS,
        Batching {
            isolation: Isolation::Namespaces,
            // A candidate that mistakes a pointer for a number would cost its batch a second build.
            compile: "-O0 -w -pipe -fno-common -fpermissive",
            size: 240,
            ..BATCHING
        },
    )),
    ..C
};
