//! The rank recogniser: two lists of strings, or bare lines of applicants and then queries.

mod lists;

use super::tokens::{Sort, Token, Tokens};
use crate::engine::rank::{Applicant, FIELDS, Query, Rank};
use crate::files::fault::Flaw;
use crate::files::{Entry, Puzzle};

pub(super) fn is_field_word(word: &str) -> bool {
    (0..FIELDS.len()).any(|field| FIELDS[field].value(word).is_some())
}

/// Whether a token can be one of the words of an applicant or a query.
fn is_part(token: &Token<'_>) -> bool {
    token.is_atom() || token.sort == Sort::Dash
}

/// The last token of each whole applicant or query.
pub(super) fn records(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut words = [""; 5];
    let mut since_and = words.len();
    Tokens::new(text).filter(|token| is_part(token) || token.sort == Sort::Newline).filter(move |token| {
        if token.is_word("and") {
            since_and = 0;
            return false;
        }
        since_and += 1;
        words = [words[1], words[2], words[3], words[4], token.text];
        let has_food = words[3] == "-" || FIELDS[3].value(words[3]).is_some();
        // Dashes alone are a rule across the page.
        let is_rule = words == ["-"; 5] && since_and > 2;
        has_food && !is_rule && Query::from_words(words.into_iter()).is_ok()
    })
}

/// Whether text with no whole record has the words of one, and so deserves to be told what is wrong.
pub(super) fn is_attempted(text: &str) -> bool {
    // The names of the languages turn up in headings of every kind.
    Tokens::new(text).any(|token| FIELDS[1..].iter().any(|field| field.value(token.text).is_some()))
}

pub(super) fn read(text: &str, entries: &mut Vec<Entry>) -> Result<(), Flaw> {
    let mut puzzles = lists::read(text)?;
    if puzzles.is_empty() {
        puzzles.push(bare_lines(text)?);
    }
    entries.extend(puzzles.into_iter().map(|rank| Entry::from(Puzzle::from(rank))));
    Ok(())
}

fn applicant(words: &[Token<'_>]) -> Result<Applicant, Flaw> {
    Applicant::from_words(words.iter().map(|word| word.text)).map_err(|error| Flaw::new(words[0].at, error))
}

fn query(words: &[Token<'_>]) -> Result<Query, Flaw> {
    Query::from_words(words.iter().map(|word| word.text)).map_err(|error| Flaw::new(words[0].at, error))
}

/// Whether some words were meant as an applicant or a query, however wrong they are.
fn is_record(words: &[Token<'_>]) -> bool {
    let opens_query = matches!(words, [first, second, ..] if first.text == "-" && (second.text == "-" || second.is_word("and")));
    opens_query || words.iter().any(|word| is_field_word(word.text))
}

/// No record has more words than this, so the rest of a longer one need not be kept.
const MOST_WORDS: usize = 16;

fn bare_lines(text: &str) -> Result<Rank, Flaw> {
    let mut rank = Rank::default();
    let (mut in_queries, mut counts) = (false, None);
    let mut tokens = Tokens::new(text).peekable();
    let mut words: Vec<Token<'_>> = Vec::new();
    while tokens.peek().is_some() {
        words.clear();
        for token in tokens.by_ref().take_while(|token| token.sort != Sort::Newline).filter(is_part) {
            let aside = words.first().is_some_and(|first| token.comments > first.comments);
            if !aside
                && (words.len() < MOST_WORDS
                    || !is_record(&words[MOST_WORDS - 1..]) && is_field_word(token.text))
            {
                words.push(token);
            }
        }

        let begun = !rank.applicants.is_empty() || !rank.queries.is_empty();
        // Below the first record, a heading has words or numbers but not both.
        let mixed = [Sort::Number, Sort::Word].iter().all(|&sort| words.iter().any(|word| word.sort == sort));
        if !(is_record(&words) || begun && mixed) {
            let says =
                |names: [&str; 2]| words.iter().any(|word| names.iter().any(|name| word.is_word(name)));
            match (says(["info", "applicants"]), says(["query", "queries"]), words.as_slice()) {
                (true, false, [first, ..]) if in_queries && !rank.applicants.is_empty() => {
                    return Err(Flaw::new(
                        first.at,
                        "applicants follow the queries; give each puzzle its own file or paste",
                    ));
                }
                (true, false, _) => in_queries = false,
                (false, true, _) => in_queries |= begun,
                (_, _, [n, m]) if !begun => counts = n.number().zip(m.number()).map(|counts| (n.at, counts)),
                _ => {}
            }
            continue;
        }
        in_queries |= words.iter().any(|word| word.text == "-" || word.is_word("and"));
        if in_queries {
            rank.queries.push(query(&words)?);
        } else {
            rank.applicants.push(applicant(&words)?);
        }
    }
    let (applicants, queries) = (rank.applicants.len() as i64, rank.queries.len() as i64);
    match counts {
        Some((at, (n, m))) if n.checked_add(m) == Some(applicants + queries) && n != applicants => {
            Err(Flaw::new(
                at,
                format!(
                    "this says {n} applicants, but {applicants} lines come before the first with `and` or `-`; write the first query with `and`"
                ),
            ))
        }
        _ => Ok(rank),
    }
}
