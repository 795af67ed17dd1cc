//! The taught methods as programs that a learner can submit. The files are in `solutions/`.

use crate::messages::Lang;
use crate::solve::Method;

#[derive(Clone, Copy)]
pub enum WrittenIn {
    Python,
    Java,
    Cpp,
}

/// An English comment, a tab, and the same in Korean, on each line.
const KOREAN_COMMENTS: &str = include_str!("../solutions/comments.ko.tsv");

macro_rules! files {
    ($method:literal) => {
        [
            include_str!(concat!("../solutions/", $method, "/main.py")),
            include_str!(concat!("../solutions/", $method, "/Main.java")),
            include_str!(concat!("../solutions/", $method, "/main.cpp")),
        ]
    };
}

/// A solution to boj-14891, with its comments in `lang`. `None` for a method that is not taught.
pub fn solution(method: Method, written_in: WrittenIn, lang: Lang) -> Option<String> {
    let files = match method {
        Method::Auto => return None,
        Method::Bfs => files!("bfs"),
        Method::Recursive => files!("recursive"),
        Method::List => files!("list"),
        Method::Ring => files!("ring"),
        Method::Sweep => files!("sweep"),
    };
    let mut text = files[written_in as usize].to_owned();
    if lang == Lang::Ko {
        for (english, korean) in KOREAN_COMMENTS.lines().filter_map(|line| line.split_once('\t')) {
            text = text.replace(english, korean);
        }
    }
    Some(text)
}
