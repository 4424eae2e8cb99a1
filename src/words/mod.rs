//! Reasons and verdicts as sentences, for both the app and the command line.

pub(crate) mod cards;
#[cfg(test)]
mod tests;

use std::fmt::Display;

use crate::files::{Answer, Puzzle, excerpt};

/// `1 key`, `2 keys`, `3 queries`.
pub(crate) fn count(number: impl Display, noun: &str) -> String {
    match (number.to_string().as_str(), noun) {
        ("1", _) => format!("1 {noun}"),
        (number, "query") => format!("{number} queries"),
        (number, _) => format!("{number} {noun}s"),
    }
}

/// `1st`, `12th`, `23rd`.
pub(crate) fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

/// How large a puzzle is.
pub(crate) fn size(puzzle: &Puzzle) -> String {
    match puzzle {
        Puzzle::Cards(board) => count(board.pairs(), "pair"),
        Puzzle::Treasure(treasure) => count(treasure.digits().length(), "digit"),
        Puzzle::Rank(rank) => {
            format!("{}, {}", count(rank.applicants.len(), "applicant"), count(rank.queries.len(), "query"))
        }
    }
}

/// A puzzle in one line.
pub(crate) fn outline(puzzle: &Puzzle) -> String {
    match puzzle {
        Puzzle::Cards(board) => board.to_string(),
        Puzzle::Treasure(treasure) => format!("{}, K = {}", treasure.digits(), treasure.k()),
        Puzzle::Rank(_) => size(puzzle),
    }
}

/// How an answer differs from a file's `expect`, if it does.
pub(crate) fn disagreement(answer: &Answer, expect: &Answer) -> Option<String> {
    if let (Answer::Counts(answers), Answer::Counts(expected)) = (answer, expect)
        && let Some((number, (answer, expect))) =
            (1..).zip(answers.iter().zip(expected)).find(|(_, (a, b))| a != b)
    {
        return Some(format!("the answer to query {number} is {answer}, but expect says {expect}"));
    }
    let short = |answer: &Answer| excerpt(&answer.to_string(), 60);
    (answer != expect).then(|| format!("the answer is {}, but expect says {}", short(answer), short(expect)))
}
