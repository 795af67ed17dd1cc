//! The program in a Markdown note.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::bytes::RegexSet;

use super::{Keeping, Kept, MAX_PROGRAM_BYTES, may_read_input, reads_input};
use crate::check::languages::{Language, is_other_language};
use crate::check::syntax::Role;
use crate::check::{CheckError, Result};
use crate::problem::Problem;

/// These bound the time that parsing takes.
const MAX_FENCED_BYTES: usize = 4 * MAX_PROGRAM_BYTES;
const MAX_BLOCKS_PARSED: usize = 200;

/// What gives a language away, whatever the label says. The first that is found decides.
const LANGUAGE_SIGNS: [(&str, &str); 8] = [
    ("py", r"^\s*(def \w+\(.*\)( ->.*)?:|for .+ in range\(.*:|from [\w.]+ import )"),
    ("rs", r"^\s*(pub )?fn main\(\)"),
    ("other", r"^\s*(func? main\(|using System|<\?php|import Foundation)"),
    ("java", r"^\s*import java\.|void\s+main\s*\(\s*(final )?String"),
    ("cpp", r"^\s*(#\s*include\s*<(\w+>|bits/)|using namespace )|\b(int|char)\s*&"),
    ("c", r"\w\]? *= *[mc]alloc\("),
    ("c or cpp", r#"^\s*(#\s*include\s*[<"]|int main\s*\()"#),
    ("js", r"\brequire\(.(node:)?(fs|readline)|^\s*console\.log\("),
];
/// Gears, the teeth that touch, a neighbour, the other way, turning, eight teeth, and the score.
/// They are loose, since to pass over a wrong last try would be to accept an earlier one.
const PUZZLE_SIGNS: [&str; 7] = [
    r"gear|wheel|magnet|cog|topni|(?u:톱니|자석)",
    r"\b2\b.*\b6\b|\b6\b.*\b2\b|\[-2\]|\b(32|0x20)\b|>> *5\b",
    r"[-+] *1\](\[\w+\]|\.\w+\(\w+\)) *[!=]=|[!=]= *\w+\[\w+ *[-+] *1\][\[.]",
    r"[,=(] *-[a-z]|\*=? *\(?-1\b|-1 *\*",
    r"rotat|(\b|_)turn|spin|clock|appendleft|unshift|push_front|addfirst|(?u:회전)",
    r"[%<] *8\b|([\[(&]|<<|>>) *7\b|[(\[]8[)\]]|\[:-\w+\]",
    r"\b1 *<<|[\])] *<< *[a-z]\b|\b2 *\*\*|pow\( *2|\+= *8\b|\* *8\b|\b8 *\*|\b4, *8\b",
];

struct Block<'a> {
    /// Of its opening fence.
    line: usize,
    label: String,
    /// The last above it that has a problem's number or this puzzle's name.
    heading: &'a str,
    code: String,
}

struct Program {
    /// `None` for one that we cannot build.
    language: Option<&'static Language>,
    is_for_puzzle: bool,
}

/// The last program for this puzzle, or else the last of any kind. Blank lines stand for what is
/// above it, so its lines have the note's own numbers.
pub(super) fn read(markdown: &str) -> Result<Kept> {
    let mut blocks = blocks(markdown)?;
    blocks.retain(|block| may_read_input(&block.code));
    if blocks.iter().any(|block| block.line + block.code.len() > MAX_PROGRAM_BYTES) {
        return Err(CheckError::ProgramTooLarge);
    }
    let (mut programs, mut known_lines, mut longest) = (Vec::new(), HashSet::new(), 0);
    for block in &blocks[blocks.len().saturating_sub(MAX_BLOCKS_PARSED)..] {
        let lines = block.code.lines().map(str::trim).filter(|line| !line.is_empty());
        let is_excerpt =
            2 * block.code.len() < longest && lines.clone().all(|line| known_lines.contains(line));
        if !is_excerpt && let Some(program) = block.program() {
            known_lines.extend(lines);
            longest = longest.max(block.code.len());
            programs.push((block, program));
        }
    }
    if programs.iter().any(|(_, program)| program.is_for_puzzle) {
        programs.retain(|(_, program)| program.is_for_puzzle);
    }
    let &(&Block { line, ref code, .. }, Program { language, .. }) =
        programs.last().ok_or(CheckError::NoProgram)?;
    let language = language.ok_or(CheckError::BlockInOtherLanguage(line))?;
    let passed_over = blocks.last().map(|last| last.line).filter(|&last| last != line);
    let keeping = Keeping::Note { line, programs: programs.len(), passed_over };
    Ok(Kept { language, code: "\n".repeat(line) + code, keeping })
}

/// Laxer than `CommonMark`, which sees no fence right under an HTML tag, or one indented too far.
fn blocks(markdown: &str) -> Result<Vec<Block<'_>>> {
    let (mut blocks, mut heading, mut bytes) = (Vec::new(), "", 0);
    let mut lines = markdown.lines().zip(1..);
    while let Some((text, line)) = lines.next() {
        if text.trim_start().starts_with("<!--") && !text.contains("-->") {
            lines.find(|(text, _)| text.contains("-->"));
        } else if text.starts_with('#') && (numbers(text).next().is_some() || has_title(text)) {
            heading = text;
        }
        let Some((margin, fence, label)) = opening(text) else { continue };
        let quotes = margin.matches('>').count();
        let mut indent = margin.rsplit('>').next().map_or(0, str::len);
        let (mut code, mut is_first) = (String::new(), true);
        for (whole, _) in lines.by_ref() {
            let unquoted = (0..quotes).scan(whole, |rest, _| {
                *rest = rest.trim_start().strip_prefix('>')?;
                Some(*rest)
            });
            let text = unquoted.last().unwrap_or(whole);
            let after =
                text.trim().strip_prefix(fence).map(|end| end.trim_matches(['`', '~', ' ']));
            let has_quote_ended = quotes > 0 && whole.is_empty();
            if has_quote_ended || after.is_some_and(|end| end.is_empty() || end.starts_with('<')) {
                break;
            }
            let own_indent = text.len() - text.trim_start_matches([' ', '\t']).len();
            if is_first && own_indent < text.len() {
                (indent, is_first) = (indent.min(own_indent), false);
            }
            code.extend([&text[indent.min(own_indent)..], "\n"]);
        }
        bytes += text.len() + code.len();
        if bytes > MAX_FENCED_BYTES {
            return Err(CheckError::ProgramTooLarge);
        }
        blocks.push(Block { line, label: label.to_ascii_lowercase(), heading, code });
    }
    Ok(blocks)
}

/// The marks of lists and quotes before an opening fence, the fence, and its label.
fn opening(line: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = line.split_at(line.find("```").or_else(|| line.find("~~~"))?);
    let (fence, info) = rest.split_at(rest.len() - rest.trim_start_matches(&rest[..1]).len());
    let tags = before.trim_start_matches(|mark| " \t>-*+.)0123456789".contains(mark));
    let is_tags = tags.is_empty() || tags.starts_with('<') && tags.trim_end().ends_with('>');
    let label = info.split([' ', ',', '=', ':', '{', '}', '.']).find(|word| !word.is_empty());
    let margin = &before[..before.len() - tags.len()];
    (is_tags && !info.contains(&fence[..1])).then_some((margin, fence, label.unwrap_or("")))
}

impl Block<'_> {
    /// `None` unless it reads, prints, and has a place to start.
    fn program(&self) -> Option<Program> {
        static SIGNS: LazyLock<RegexSet> =
            LazyLock::new(|| patterns("(?m-u)", LANGUAGE_SIGNS.map(|(_, sign)| sign)));
        let labelled = Language::named(&self.label);
        let sign =
            SIGNS.matches(self.code.as_bytes()).iter().next().map(|index| LANGUAGE_SIGNS[index].0);
        let is_foreign = is_other_language(&self.label);
        let foreign = || Some(Program { language: None, is_for_puzzle: self.is_like_puzzle() });
        let language = match sign {
            Some("other") => return foreign(),
            Some("c or cpp") => Language::named(if self.label == "c" { "c" } else { "cpp" }),
            Some(name) => Language::named(name),
            None if is_foreign => return foreign(),
            None => labelled.or_else(|| Language::named("py")),
        }?;
        let syntax = language.parse(&self.code);
        if syntax.has_errors() && labelled.is_none() {
            // Pseudocode and tracebacks resemble Python, and a diff resembles anything.
            let is_doubtful = sign.is_none() || sign == Some("py") && !self.label.is_empty();
            if is_foreign {
                return foreign();
            } else if is_doubtful || self.label == "diff" {
                return None;
            }
        }
        let code = syntax.blanked(&[Role::Comment]);
        let root = syntax.root();
        let starts = (language.entry)(&syntax).has_main
            || reads_input(&syntax.blanked(&[Role::Comment, Role::Function]));
        let is_whole = reads_input(&code) && root.mentions(language.io.prints) && starts;
        let has_logic = root.mentions(&["for", "while", "loop", "forEach", "map"])
            && root.mentions(&["if", "while", "==", "!=", "===", "!==", "^"]);
        let is_for_puzzle = has_logic && self.is_like_puzzle();
        is_whole.then_some(Program { language: Some(language), is_for_puzzle })
    }

    fn is_like_puzzle(&self) -> bool {
        static SIGNS: LazyLock<RegexSet> = LazyLock::new(|| patterns("(?is-u)", PUZZLE_SIGNS));
        let is_ours = |number| Problem::of_number(number).is_some();
        let is_other_problem = numbers(self.heading).next().is_some()
            && !(numbers(self.heading).any(is_ours) || has_title(self.heading));
        SIGNS.matches(self.code.as_bytes()).iter().count() >= if is_other_problem { 4 } else { 2 }
    }
}

/// Those that could be a problem's, and not a year.
fn numbers(heading: &str) -> impl Iterator<Item = &str> {
    let numbers = heading.split(|letter: char| !letter.is_ascii_digit());
    numbers.filter(|number| number.len() == 5 || number.len() == 4 && !number.starts_with("20"))
}

fn has_title(heading: &str) -> bool {
    ["톱니", "자석", "팔각"].iter().any(|word| heading.contains(word))
}

fn patterns<const N: usize>(flags: &str, patterns: [&str; N]) -> RegexSet {
    RegexSet::new(patterns.map(|pattern| format!("{flags}{pattern}"))).expect("valid patterns")
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const RIGHT: &str = include_str!("../../../tests/programs/styles/recursion.py");

    fn fenced(label: &str, code: &str) -> String {
        format!("```{label}\n{code}```\n")
    }

    #[test]
    fn every_style_is_found_in_its_language_under_any_label() {
        let styles = ignore::Walk::new("tests/programs/styles").flatten();
        for path in styles.map(ignore::DirEntry::into_path).chain(["examples/boj_14891.rs".into()])
        {
            let Some((language, _)) = Language::of_path(&path) else { continue };
            let code = fs::read_to_string(&path).unwrap();
            for label in ["", "text", "py3", "java", "kotlin", "C++", "c", "{.js}"] {
                let kept = read(&(fenced("py", RIGHT) + &fenced(label, &code))).unwrap();
                let is_c_as_cpp = language.name == "C" && label != "c";
                assert!(kept.language.name == language.name || is_c_as_cpp, "{path:?} {label}");
                assert!(matches!(kept.keeping, Keeping::Note { programs: 2, .. }), "{path:?}");
                assert_eq!(kept.code.trim(), code.trim());
            }
        }
    }

    #[test]
    fn a_wrong_last_try_is_not_passed_over() {
        let note = include_str!("../../../tests/corpus/verdicts/11-block-in-details.md");
        let wrong = &note[..note.find("<details>").unwrap()];
        assert!(read(&(fenced("py", RIGHT) + wrong)).unwrap().code.contains("[5]"));
    }

    #[test]
    fn a_fence_is_found_wherever_it_stands() {
        for (open, margin, close) in [
            ("<details>\n<summary>a</summary>\n```py", "", "```\n</details>"),
            ("<details><summary>a</summary>```py", "", "```</details>"),
            ("1. ```py", "   ", "   ```"),
            ("- a\n    ```py", "", "    ```"),
            ("- a\n\t~~~", "\t", "\t~~~~"),
            ("> - ```py", ">   ", ">   ```"),
            ("```a``` b\n> > ````", "> > ", ""),
        ] {
            let body: String = RIGHT.lines().flat_map(|line| [margin, line, "\n"]).collect();
            let kept = read(&format!("{open}\n{body}{close}\nAfter.\n")).unwrap();
            assert_eq!(kept.code, "\n".repeat(open.lines().count()) + RIGHT, "{open}");
        }
    }

    #[test]
    fn what_follows_the_solution_is_taken_only_if_it_is_a_program_for_this_puzzle() {
        let turning = "a = input()\nfor i in range(8):\n    if a[2] != a[6]: print(a)\n";
        for after in [
            fenced("py", "gears = [deque(input()) for _ in range(4)]\nprint(gears[2][6])\n"),
            fenced("py", "for i in range(int(input())):\n    if i % 2: print(i)\n"),
            fenced("py", &RIGHT[RIGHT.find("for _ in range(k)").unwrap()..]),
            fenced("diff", &RIGHT.replace("\n    if", "\n+   if")),
            fenced("kotlin", "fun main() { println(readln()) }\n"),
            format!("## 1260 DFS\n{}", fenced("py", turning)),
            format!("<!--\n{}-->\n", fenced("py", RIGHT)),
        ] {
            let kept = read(&(fenced("py", RIGHT) + &after)).unwrap();
            assert!(matches!(kept.keeping, Keeping::Note { line: 1, programs: 1, .. }), "{after}");
        }
        let broken = RIGHT.replace("print(ans)", "print(ans");
        let kept = read(&(fenced("py", RIGHT) + &fenced("", &broken))).unwrap();
        assert_eq!(kept.code.trim(), broken.trim());
        let kotlin = fenced("", "fun main() { val gear = readln(); turn(gear) }\n");
        let taken = read(&(fenced("py", RIGHT) + &kotlin));
        assert!(matches!(taken, Err(CheckError::BlockInOtherLanguage(_))));
    }
}
