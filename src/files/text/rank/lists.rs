//! Rank puzzles written as two lists of strings, in any language's brackets.

use super::{MOST_WORDS, applicant, is_part, is_record, query, records};
use crate::engine::rank::Rank;
use crate::files::fault::Flaw;
use crate::files::text::tokens::{Sort, Token, Tokens};

/// A bracket with no other inside it, that holds records or nothing at all.
struct List<'a> {
    open: Token<'a>,
    inside: Tokens<'a>,
    end: usize,
    empty: bool,
    role: Option<Role>,
    /// Whether only commas and spaces part it from the list before.
    follows: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Info,
    Query,
}

/// The puzzles, or none if the text has no list of records.
pub(super) fn read(text: &str) -> Result<Vec<Rank>, Flaw> {
    let lists = find(text)?;
    // Source code has other empty brackets. One of ours has our name, or stands beside a list that lacks its partner.
    let full = lists.iter().filter(|list| !list.empty).count();
    let beside_full = |index: usize| {
        let joined = |second: usize| {
            lists.get(second).is_some_and(|list| list.follows && !(list.empty && lists[second - 1].empty))
        };
        full % 2 == 1 && (joined(index) || joined(index + 1))
    };
    let ours = |&(index, list): &(usize, &List<'_>)| {
        !list.empty || full % 2 == 1 && list.role.is_some() || beside_full(index)
    };
    let lists: Vec<&List<'_>> = lists.iter().enumerate().filter(ours).map(|(_, list)| list).collect();
    if lists.is_empty() {
        return Ok(Vec::new());
    }

    let starts = lists.iter().map(|list| list.open.at).chain([text.len()]);
    for (from, to) in [0].into_iter().chain(lists.iter().map(|list| list.end)).zip(starts) {
        if let Some(Token { at, .. }) = records(&text[from..to]).find(|score| score.comments == 0) {
            return Err(Flaw::new(
                from + at,
                "this applicant or query is outside both lists; move it into one, or remove it",
            ));
        }
    }

    let puzzle = |pair: &[&List<'_>]| {
        let (info, queries) = match *pair {
            [a, b] if a.role.is_some() && a.role == b.role => return Err(lonely(a)),
            [a, b] if a.role == Some(Role::Query) || b.role == Some(Role::Info) => (b, a),
            [a, b] => (a, b),
            _ => return Err(lonely(pair[0])),
        };
        Ok(Rank { applicants: info.parse(applicant)?, queries: queries.parse(query)? })
    };
    lists.chunks(2).map(puzzle).collect()
}

fn lonely(list: &List<'_>) -> Flaw {
    Flaw::new(
        list.open.at,
        "this list has no partner; a rank puzzle is a list of applicants and a list of queries",
    )
}

fn find(text: &str) -> Result<Vec<List<'_>>, Flaw> {
    let mut lists: Vec<List<'_>> = Vec::new();
    let mut tokens = Tokens::new(text);
    let mut previous: Option<Token<'_>> = None;
    // A name counts only once an `=` or a bracket follows it, since a table's header has both names.
    let (mut name, mut role, mut follows) = (None, None, false);
    while let Some(token) = tokens.next() {
        match token.sort {
            Sort::Open => {
                let constructor =
                    previous.filter(|word| word.sort == Sort::Word && word.at + word.text.len() == token.at);
                if let Some((mut list, after)) = list_at(token, &tokens, constructor)? {
                    list.role = role.take().or(name.take());
                    list.follows = std::mem::replace(&mut follows, true);
                    lists.push(list);
                    tokens = after;
                }
            }
            Sort::Word => {
                let lower = token.text.to_ascii_lowercase();
                let named = [("info", Role::Info), ("quer", Role::Query)]
                    .into_iter()
                    .find(|(stem, _)| lower.starts_with(stem));
                name = named.map(|(_, role)| role).or(name);
                follows &= is_constructor(token.text);
            }
            Sort::Equals => (role, follows) = (name.or(role.filter(|_| token.text == "=")), false),
            Sort::Newline | Sort::Comma => name = None,
            Sort::Close if previous.is_some_and(|open| open.sort == Sort::Open) => {}
            Sort::Close | Sort::Number => (name, role, follows) = (None, None, false),
            _ => {}
        }
        previous = Some(token);
    }
    Ok(lists)
}

/// A word that may stand before a list's bracket: `arrayOf`, `emptyArray`, `new String[]`.
fn is_constructor(word: &str) -> bool {
    word.ends_with("Of")
        || word.starts_with("empty")
        || ["new", "String", "string", "vector", "std"].contains(&word)
}

/// The list that a bracket opens, and what follows it.
fn list_at<'a>(
    open: Token<'a>,
    inside: &Tokens<'a>,
    glued_to: Option<Token<'a>>,
) -> Result<Option<(List<'a>, Tokens<'a>)>, Flaw> {
    let mut after = inside.clone();
    let (mut has_record, mut empty) = (false, true);
    let stop = each_item(open, &mut after, |words| {
        empty = false;
        // Three words tell a record from a table of the fields' own words.
        has_record = has_record || words.len() >= 3 && is_record(words);
        Ok(())
    })?;
    let first = || inside.clone().outside(open.comments).find(|token| token.sort != Sort::Newline);
    let quoted = has_record && first().is_some_and(|token| !is_part(&token));
    // `String[]` and `main()` are no lists.
    let is_empty_list = empty
        && glued_to.is_none_or(|word| open.text == "{" || open.text == "(" && is_constructor(word.text));
    match stop {
        Some(close)
            if close.sort == Sort::Close && (is_empty_list || has_record && (quoted || open.text == "[")) =>
        {
            let end = close.at + close.text.len();
            Ok(Some((List { open, inside: inside.clone(), end, empty, role: None, follows: false }, after)))
        }
        _ if has_record && quoted => {
            Err(Flaw::new(open.at, "this list is never closed; is the end of it missing?"))
        }
        _ => Ok(None),
    }
}

/// Hands over the words between one quote or comma and the next, up to any bracket, which it returns.
fn each_item<'a>(
    open: Token<'a>,
    tokens: &mut Tokens<'a>,
    mut take: impl FnMut(&[Token<'a>]) -> Result<(), Flaw>,
) -> Result<Option<Token<'a>>, Flaw> {
    let mut words = Vec::new();
    let mut has_string = false;
    loop {
        let token = tokens.next();
        match token {
            // A bracket in a comment ends an attempt that has no string yet, so no text is scanned over and over.
            Some(token) if token.comments > open.comments && (has_string || token.sort != Sort::Open) => {}
            Some(token) if is_part(&token) => words.extend((words.len() < MOST_WORDS).then_some(token)),
            Some(Token { sort: Sort::Newline | Sort::Mark | Sort::Equals, .. }) => {}
            _ => {
                if !words.is_empty() {
                    take(&words)?;
                    words.clear();
                }
                match token.map(|token| token.sort) {
                    Some(Sort::Quote) => has_string = true,
                    Some(Sort::Comma) => {}
                    _ => return Ok(token),
                }
            }
        }
    }
}

impl<'a> List<'a> {
    fn parse<T>(&self, record: fn(&[Token<'a>]) -> Result<T, Flaw>) -> Result<Vec<T>, Flaw> {
        let mut records = Vec::new();
        each_item(self.open, &mut self.inside.clone(), |words| {
            records.push(record(words).map_err(|flaw| flaw.about(&format!("item {}", records.len() + 1)))?);
            Ok(())
        })?;
        Ok(records)
    }
}
