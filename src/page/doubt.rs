//! Where the page's runtimes may part from the judge's. The page then gives no verdict.

use regex::Regex;

use crate::check::source::Source;
use crate::check::syntax::Role;
use crate::messages::terminal::shorten;
use crate::messages::{Lang, say};

/// C++ names, and the headers that declare them under GCC. The page's headers declare far more.
const HEADERS: [(&str, &str); 4] = [
    (r"vector\s*<", "vector|queue|random|functional|regex"),
    (r"deque\s*<", "deque|queue|stack|regex"),
    (r"(memset|memcpy|strlen|strcpy|strcmp)\s*\(", "cstring|string.h|memory.h"),
    (r"pow\s*\(\s*\d", "cmath|math.h|complex|random|valarray"),
];

/// In Clang's words: what it, or its library, refuses and GCC may take.
const ONLY_REFUSED_HERE: &str = r"(?m)error: (.*(exceptions disabled|variable-sized object|'__\w+'|'main' must return|requires a type specifier|type specifier is required|undefined symbol: (__|system|clock|fork|signal)|memory too small|memory must be|wasm lacks|WASI lacks|Setjmp|'(ext|bits|sys|tr1)/.*file not found|is ambiguous).*)";

pub enum Doubt {
    Language(&'static str),
    /// Something that the program uses, as it is written there.
    Lacks(String),
    Header(&'static str),
    Refused(String),
    Limit,
    Undefined(String),
    /// A runtime did not load, or failed by itself.
    Broken(String),
}

impl Doubt {
    pub fn words(&self, name: &str, lang: Lang) -> String {
        let short = |text: &str| shorten(text, 160);
        let why = match self {
            Self::Language(language) => say!(lang, "web-doubt-language", language = language),
            Self::Lacks(what) => say!(lang, "web-doubt-lacks", what = short(what)),
            Self::Header(header) => say!(lang, "web-doubt-header", header = header),
            Self::Refused(said) => say!(lang, "web-doubt-refused", said = short(said)),
            Self::Limit => say!(lang, "web-doubt-limit"),
            Self::Undefined(said) => say!(lang, "web-doubt-undefined", said = short(said)),
            Self::Broken(said) => say!(lang, "web-doubt-broken", said = short(said)),
        };
        say!(lang, "web-use-command", why = why, name = name)
    }
}

pub fn of_source(source: &Source) -> Option<Doubt> {
    let code = source.syntax.blanked(&[Role::Comment, Role::Text]);
    match source.language.name {
        "Python" => None,
        "JavaScript" => {
            let is_module = !source.syntax.all(Role::Import).is_empty();
            (is_module || pattern(r"\bimport\s*\(").is_match(&code))
                .then(|| Doubt::Lacks("import".into()))
        }
        "C" => narrow_long(&code),
        "C++" => narrow_long(&code).or_else(|| missing_header(source.text(), &code)),
        other => Some(Doubt::Language(other)),
    }
}

/// A `long` has 32 bits here, and 64 on the judge.
fn narrow_long(code: &str) -> Option<Doubt> {
    let rest = pattern(r"\blong\s+(long|double)\b").replace_all(code, "");
    Some(Doubt::Lacks(pattern(r"\b(long|\d+[uU]?[lL][uU]?)\b").find(&rest)?.as_str().into()))
}

fn missing_header(text: &str, code: &str) -> Option<Doubt> {
    let is_missing = |(name, headers): &&(&str, &str)| {
        pattern(&format!(r"\b{name}")).is_match(code)
            && !pattern(&format!(r#"include\s*[<"]({headers}|bits/stdc\+\+.h)"#)).is_match(text)
    };
    Some(Doubt::Header(HEADERS.iter().find(is_missing)?.1.split('|').next()?))
}

pub fn of_refusal(said: &str) -> Option<Doubt> {
    Some(Doubt::Refused(pattern(ONLY_REFUSED_HERE).captures(said)?[1].into()))
}

pub fn of_warnings(said: &str) -> Option<Doubt> {
    let telling = r"(?m)^(.*) \[-W((sometimes-)?uninitialized|unsequenced|sizeof-[\w-]+)\]";
    Some(Doubt::Undefined(pattern(telling).captures(said)?[1].into()))
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}
