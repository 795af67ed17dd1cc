//! What a Java source calls itself, which decides its file's name and how it is started.

use std::ops::Range;

use regex_lite::Regex;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct JavaNames {
    /// The package, and where its whole declaration stands.
    pub package: Option<(String, Range<usize>)>,
    /// The file must be named after it.
    pub public_class: Option<String>,
    /// The top-level class that holds `main`.
    pub main_class: Option<String>,
}

impl JavaNames {
    pub fn of(source: &str) -> Self {
        // Comments and literals are matched only so that what is inside them is passed over.
        let tokens = Regex::new(
            r#"(?xs) //[^\r\n]* | /\*.*?\*/ | """.*?""" | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'
            | \bpackage\s+(?<package>[^;\s]+)\s*;
            | \b(?:class|interface|enum|record)\s+(?<class>[^\s{<(/]+)
            | \bvoid\s+main\b | \bpublic\b | [{}]"#,
        );
        let mut names = Self::default();
        let (mut depth, mut is_public, mut class) = (0, false, None);
        for token in tokens.expect("a valid pattern").captures_iter(source) {
            let whole = token.get(0).expect("the whole match");
            match (whole.as_str(), token.name("package"), token.name("class")) {
                ("{", ..) => depth += 1,
                ("}", ..) => depth -= 1,
                ("public", ..) => is_public = depth == 0,
                (_, Some(package), _) => {
                    names.package = Some((package.as_str().into(), whole.range()));
                }
                (_, _, Some(name)) if depth == 0 => {
                    class = Some(name.as_str().to_owned());
                    if std::mem::take(&mut is_public) {
                        names.public_class.clone_from(&class);
                    }
                }
                // Of several, the public class's `main` is the one that is meant.
                (text, ..)
                    if text.starts_with("void")
                        && (names.main_class.is_none() || class == names.public_class) =>
                {
                    names.main_class.clone_from(&class);
                }
                _ => {}
            }
        }
        names
    }

    pub fn class_to_start(&self) -> &str {
        self.main_class.as_deref().or(self.public_class.as_deref()).unwrap_or("Main")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_strings_and_inner_classes_do_not_mislead() {
        let names = JavaNames::of(
            "// package old; public class Old {\npackage boj.삼성;\n\
             class Gear { char c = '{'; public class Inner {} String s = \"void main \\\" }\"; }\n\
             /* class X { */ public final class 톱니{ static class In {} public static void main(String[] a) {} }",
        );
        assert_eq!(names.package.as_ref().unwrap().0, "boj.삼성");
        assert_eq!((names.public_class.as_deref(), names.class_to_start()), (Some("톱니"), "톱니"));
    }

    #[test]
    fn main_need_not_be_in_a_public_class() {
        let names =
            JavaNames::of("class A {} class Solution { public static void main(String[] a) {} }");
        assert_eq!((names.public_class.as_deref(), names.class_to_start()), (None, "Solution"));
    }
}
