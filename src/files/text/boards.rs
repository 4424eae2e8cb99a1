//! Finding the boards in text: board codes, and rows of numbers that stand together.
//!
//! A row is a bracket with only numbers in it, or a line with only numbers on it. What stands between
//! bracketed rows (`intArrayOf`, `new int[]`) is passed over, which is why no language needs a parser.

use super::tokens::{Sort, Token, Tokens};
use crate::engine::cards::{Board, BoardError};
use crate::files::grid::{Rows, four_by_four};

/// `r` and `c`, as written.
pub(super) type Start = [i64; 2];

pub(super) struct Found<'a> {
    pub at: usize,
    pub comments: u8,
    pub shape: Shape<'a>,
}

pub(super) enum Shape<'a> {
    Code(Result<Board, BoardError>),
    Rows {
        rows: Result<Box<Rows>, String>,
        /// The words of its declaration, one of which is its name.
        names: Vec<&'a str>,
        /// The two numbers straight after it.
        followed_by: Option<Start>,
    },
}

/// Every board in the text, and everything that was plainly meant as one, in order.
pub(super) fn find(text: &str) -> Vec<Found<'_>> {
    let mut scan = Scan::default();
    let mut tokens = Tokens::new(text);
    scan.line(&mut tokens);
    while let Some(token) = tokens.next() {
        scan.token(token, &mut tokens);
    }
    scan.close();
    // With a start above the first grid and none below the last, the one below each belongs to the next.
    if scan.opens_with_start
        && matches!(scan.found.last(), Some(Found { shape: Shape::Rows { followed_by: None, .. }, .. }))
        && let Some(Found { shape: Shape::Rows { followed_by, .. }, .. }) = scan.found.first_mut()
    {
        *followed_by = None;
    }
    scan.found
}

#[derive(Default)]
struct Scan<'a> {
    found: Vec<Found<'a>>,
    group: Option<Group<'a>>,
    depth: usize,
    opens_with_start: bool,
    /// The last words of this statement, and those before an `=` whose value is still to come.
    words: Vec<&'a str>,
    assigned: Vec<&'a str>,
}

/// Rows that stand together.
struct Group<'a> {
    first: Token<'a>,
    /// The depth that bracketed rows stand at, or nothing for lines.
    depth: Option<usize>,
    rows: Vec<Vec<i64>>,
    names: Vec<&'a str>,
    after: Tokens<'a>,
}

impl<'a> Scan<'a> {
    fn token(&mut self, token: Token<'a>, tokens: &mut Tokens<'a>) {
        let aside = self
            .group
            .as_ref()
            .is_some_and(|group| token.comments > group.first.comments && group.rows.len() < 4);
        match token.sort {
            Sort::Newline => {
                self.words.clear();
                self.line(tokens);
            }
            _ if aside => {}
            Sort::Open => match bracketed_row(token, tokens) {
                Some((row, after)) => {
                    let subscript = row.len() == 1
                        && token.text == "["
                        && !b",[ \n".contains(&tokens.byte_before(token.at));
                    *tokens = after;
                    if !subscript {
                        self.row(token, Some(self.depth), row, tokens);
                    }
                }
                None => self.depth += 1,
            },
            Sort::Close => {
                self.depth = self.depth.saturating_sub(1);
                if self.group.as_ref().is_some_and(|group| group.depth > Some(self.depth)) {
                    self.close();
                }
            }
            Sort::Word if is_meant_as_code(token.text) => {
                self.close();
                self.found.push(Found {
                    at: token.at,
                    comments: token.comments,
                    shape: Shape::Code(token.text.parse()),
                });
            }
            Sort::Word => {
                // Only inside a bracket can a word be the name of a row's constructor.
                if self.group.as_ref().is_some_and(|group| group.depth.is_none_or(|depth| depth == 0)) {
                    self.close();
                }
                self.words.drain(..self.words.len().saturating_sub(7));
                self.words.push(token.text);
            }
            Sort::Number => {
                self.close();
                self.assigned.clear();
            }
            Sort::Equals => {
                self.close();
                // After a `:` may come a type, and then the `=`.
                self.assigned.clone_from(&self.words);
            }
            Sort::Comma if token.text == ";" && self.depth == 0 => self.words.clear(),
            _ => {}
        }
    }

    /// At the start of a line: takes it if it is a row.
    fn line(&mut self, tokens: &mut Tokens<'a>) {
        if let Some((first, row, after)) = bare_row(tokens) {
            *tokens = after;
            self.row(first, None, row, tokens);
        }
    }

    fn row(&mut self, first: Token<'a>, depth: Option<usize>, row: Vec<i64>, after: &Tokens<'a>) {
        if let Some(group) = self.group.as_mut().filter(|group| group.depth == depth) {
            // `r c` may follow in the manner of a row, and on a line of its own so may the answer.
            let is_start = match depth {
                Some(_) => group.rows.len() >= 4 && row.len() == 2,
                None => row.len() <= 2 || group.rows.len() >= 4 && row.len() == 3,
            };
            if is_start {
                return self.close();
            }
            group.rows.push(row);
            group.after = after.clone();
            return;
        }
        self.close();
        self.opens_with_start |= self.found.is_empty() && depth.is_none() && row.len() == 2;
        if row.len() > 2 {
            let names =
                std::mem::take(if self.assigned.is_empty() { &mut self.words } else { &mut self.assigned });
            self.group = Some(Group { first, depth, rows: vec![row], names, after: after.clone() });
        }
    }

    fn close(&mut self) {
        let Some(Group { first, rows, names, after, .. }) = self.group.take() else { return };
        let board = four_by_four(rows.iter().map(|row| row.iter().copied()));
        // Source code has other rows of numbers, such as its table of directions or a grid of zeros to fill in.
        let has_shape = match rows.as_slice() {
            [flat] => (16..=18).contains(&flat.len()),
            [a, b] => a.len() == 4 || b.len() == 4,
            _ => true,
        };
        let (least, most) = rows
            .iter()
            .flatten()
            .fold((0, 0), |(least, most), &number| (number.min(least), number.max(most)));
        let followed_by = has_shape.then(|| two_numbers(after, first.comments)).flatten();
        if has_shape && (followed_by.is_some() || most > 0 && (least == 0 || board.is_ok())) {
            self.found.push(Found {
                at: first.at,
                comments: first.comments,
                shape: Shape::Rows { rows: board.map(Box::new), names, followed_by },
            });
        }
    }
}

fn is_meant_as_code(word: &str) -> bool {
    if !word.as_bytes()[0].is_ascii_digit() || !word.contains('-') {
        return false;
    }
    let is_row = |part: &&str| (3..=5).contains(&part.len()) && part.as_bytes()[0].is_ascii_digit();
    let is_start = |part: &str| matches!(part.as_bytes(), [b'r' | b'R', b'0'..=b'9', ..]);
    word.split('-').filter(is_row).count() >= 3 || word.split('-').any(is_start)
}

/// The numbers in a bracket that holds nothing else, and what follows it.
fn bracketed_row<'a>(open: Token<'a>, tokens: &Tokens<'a>) -> Option<(Vec<i64>, Tokens<'a>)> {
    let mut tokens = tokens.clone();
    let mut row = Vec::new();
    loop {
        let token = tokens.next()?;
        match token.sort {
            Sort::Open => return None,
            _ if token.comments > open.comments => {}
            Sort::Number => row.extend(token.number()),
            Sort::Comma | Sort::Newline | Sort::Quote => {}
            Sort::Close if !row.is_empty() => return Some((row, tokens)),
            // The mark that block comments and quotations put in front of each line.
            Sort::Mark if matches!(token.text, "*" | ">" | "%" | "--") && row.is_empty() => {}
            _ => return None,
        }
    }
}

/// The numbers on a line that holds nothing else, with the first of them and what follows the last.
fn bare_row<'a>(tokens: &Tokens<'a>) -> Option<(Token<'a>, Vec<i64>, Tokens<'a>)> {
    let mut tokens = tokens.clone();
    let first =
        tokens.find(|token| !matches!(token.sort, Sort::Comma | Sort::Quote | Sort::Mark | Sort::Dash))?;
    let mut row = vec![first.number()?];
    let mut after = tokens.clone();
    while let Some(token) =
        tokens.next().filter(|token| token.sort != Sort::Newline && token.comments <= first.comments)
    {
        match token.sort {
            Sort::Number => {
                row.extend(token.number());
                after = tokens.clone();
            }
            Sort::Comma | Sort::Quote => {}
            _ => return None,
        }
    }
    Some((first, row, after))
}

/// The two numbers straight after a board, with only punctuation or table markup between.
fn two_numbers(mut tokens: Tokens<'_>, comments: u8) -> Option<Start> {
    let mut own_line = false;
    let r = loop {
        let token = tokens.next()?;
        match token.sort {
            Sort::Newline => own_line = true,
            // Stopping at any bracket, even in a comment, keeps a run of boards from being scanned twice.
            Sort::Open if token.comments > comments => return None,
            _ if token.comments > comments => {}
            Sort::Open => return bracketed_row(token, &tokens)?.0.try_into().ok(),
            Sort::Word | Sort::Equals => return None,
            Sort::Number => break token.number()?,
            _ => {}
        }
    };

    let mut rest = tokens.outside(comments);
    let mut lines_apart = false;
    let c = loop {
        let token = rest.next()?;
        match token.sort {
            Sort::Number => break token.number()?,
            Sort::Newline => lines_apart = true,
            Sort::Comma | Sort::Quote => {}
            Sort::Mark if lines_apart => {}
            _ => return None,
        }
    };

    let separates = |token: &Token<'_>| matches!(token.sort, Sort::Comma | Sort::Quote);
    let line: Vec<Token<'_>> = rest
        .take_while(|token| token.sort != Sort::Newline)
        .filter(|token| !separates(token))
        .take(2)
        .collect();
    let doubtful = match line.as_slice() {
        // The first row of the next grid.
        [a, b] if a.sort == Sort::Number && b.sort == Sort::Number => own_line,
        _ if continues_expression(&line) => true,
        // The next row of a table that has its start before the board.
        _ if own_line && line.iter().any(|token| token.sort == Sort::Open) => true,
        // A row's number in a table, say.
        [next, ..] => lines_apart && next.sort != Sort::Close,
        [] => false,
    };
    (!doubtful).then_some([r, c])
}

/// Whether the tokens after a number go on to compute with it.
pub(super) fn continues_expression(next: &[Token<'_>]) -> bool {
    matches!(next, [operator, operand, ..] if matches!(operator.text, "+" | "-" | "*" | "/" | "%")
        && (operand.is_atom() || operand.sort == Sort::Open))
        || matches!(next, [a, b, ..] if a.text == b.text && matches!(a.text, "*" | "<" | ">"))
}
