//! A digit taken for a character, a character for a digit, and one pole for the other.

use super::{Code, Edit};
use crate::check::program::syntax::Role;
use crate::check::repair::expression::is_comparison;

pub fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for text in code.all(Role::Text) {
        let content = text.text().trim_matches(['"', '\'']);
        let others: &[&str] = match content {
            "0" | "2" | "-1" | "S" => &["1"],
            "1" => &["0", "-1"],
            "N" => &["0"],
            _ => continue,
        };
        edits.extend(
            others
                .iter()
                .map(|other| Edit::one(2, text.replaced_by(text.text().replace(content, other)))),
        );
        edits.push(Edit::one(1, text.replaced_by(content)));
    }
    for number in code.all(Role::Number).filter(|number| ["0", "1"].contains(&number.text())) {
        if number.parent().is_some_and(is_comparison) {
            edits.push(Edit::one(2, number.replaced_by(format!("'{}'", number.text()))));
        }
    }
    edits
}
