//! What source code says about a start, away from the board: calls, and assignments to `r` and `c`.

use super::boards::{Start, continues_expression};
use super::tokens::{Sort, Token, Tokens};

#[derive(Default)]
pub(super) struct Mentions<'a> {
    pub calls: Vec<Call<'a>>,
    pub assignments: Vec<Assignment<'a>>,
    /// Where a header or a signature gives the order of what follows a board, and whether `c` is first.
    pub orders: Vec<(usize, bool)>,
}

/// `solution(board, 1, 0)`.
pub(super) struct Call<'a> {
    pub at: usize,
    pub to_solution: bool,
    /// The board's name, and the comment marks before it: a call is about a board with as many.
    pub board: (&'a str, u8),
    /// Nothing if it passes something else than two numbers, which `r` and `c` then say nothing about.
    pub start: Option<Start>,
}

/// `r = 1`, or one part of `c1, r1 = 0, 1`.
#[derive(Clone, Copy)]
pub(super) struct Assignment<'a> {
    pub at: usize,
    /// 0 for `r` and 1 for `c`.
    pub axis: usize,
    pub suffix: &'a str,
    /// Nothing if it is computed.
    pub value: Option<i64>,
}

/// How many tokens of a statement are remembered.
const MEMORY: usize = 12;

pub(super) fn find(text: &str) -> Mentions<'_> {
    let mut mentions = Mentions::default();
    let mut tokens = Tokens::new(text);
    // Quotes are left out, so that `"r": 1` is an assignment too.
    let mut recent: Vec<Token<'_>> = Vec::new();
    let (mut words, mut in_helper) = ([""; 3], false);
    while let Some(token) = tokens.next() {
        match token.sort {
            Sort::Quote => continue,
            Sort::Open if token.text == "(" => {
                mentions.calls.extend(call(&recent, token, &tokens));
                (words, in_helper) = ([""; 3], !recent.last().is_some_and(|name| name.is_word("solution")));
            }
            Sort::Equals => assignments(&recent, token, &tokens, &mut mentions.assignments),
            Sort::Word if !token.is_word("int") => {
                words = [words[1], words[2], token.text];
                if let [None, Some((first, _)), Some((second, _))] = words.map(axis_of)
                    && first != second
                    && !in_helper
                    && words[0].to_ascii_lowercase().starts_with("board")
                {
                    mentions.orders.push((token.at, first == 1));
                }
            }
            // A header's words have no values or subscripts between them.
            Sort::Number | Sort::Open => words = [""; 3],
            Sort::Close | Sort::Newline if token.text != "]" => in_helper = false,
            _ => {}
        }
        if recent.len() == 2 * MEMORY {
            recent.drain(..MEMORY);
        }
        recent.push(token);
    }
    mentions
}

/// The axis and suffix of `r`, `c`, `r1`, `c_2` and the like.
fn axis_of(word: &str) -> Option<(usize, &str)> {
    let axis = [['r', 'R'], ['c', 'C']].iter().position(|letter| word.starts_with(letter))?;
    let suffix = word[1..].trim_start_matches('_');
    suffix.bytes().all(|byte| byte.is_ascii_digit()).then_some((axis, suffix))
}

fn call<'a>(before: &[Token<'a>], open: Token<'a>, tokens: &Tokens<'a>) -> Option<Call<'a>> {
    let passed = |token: &Token<'_>| !matches!(token.sort, Sort::Newline | Sort::Comma) && token.text != "&";
    let mut arguments = tokens
        .clone()
        .filter(|token| token.sort == Sort::Open || token.comments <= open.comments)
        .filter(passed);
    let board = arguments.next().filter(|token| token.sort == Sort::Word)?.text;
    let [r, c] = [arguments.next().filter(Token::is_atom)?, arguments.next().filter(Token::is_atom)?];
    let to_solution = before.last().is_some_and(|name| name.is_word("solution"));
    let is_definition = matches!(before, [.., keyword, _] if ["def", "function"].contains(&keyword.text));
    let start = r.number().zip(c.number()).map(Start::from);
    let passes_r_and_c = matches!([r, c].map(|name| axis_of(name.text)), [Some((0, _)), Some((1, _))]);
    let tells = start.is_some() || to_solution && !is_definition && !passes_r_and_c;
    (tells && arguments.next()?.sort == Sort::Close).then_some(Call {
        at: open.at,
        to_solution,
        board: (board, open.comments),
        start,
    })
}

fn assignments<'a>(
    before: &[Token<'a>],
    equals: Token<'a>,
    tokens: &Tokens<'a>,
    found: &mut Vec<Assignment<'a>>,
) {
    let names = names_assigned(before);
    if !names.iter().any(|name| axis_of(name.text).is_some()) {
        return;
    }
    let on_line = |token: &Token<'_>| token.sort != Sort::Newline && token.comments <= equals.comments;
    let after: Vec<Token<'a>> =
        tokens.clone().take_while(on_line).filter(|token| token.sort != Sort::Quote).take(MEMORY).collect();
    let mut rest = after.as_slice();
    // `r = c = 0`, and `r: int = 1`.
    while let [word, equals, value @ ..] = rest
        && (word.sort, equals.sort) == (Sort::Word, Sort::Equals)
    {
        rest = value;
    }
    if let [open, inside @ ..] = rest
        && open.sort == Sort::Open
        && names.len() > 1
    {
        rest = inside;
    }

    let mut values = Vec::new();
    while let [first, more @ ..] = rest
        && let Some(number) = first.number()
    {
        let computed = continues_expression(more) || more.first().is_some_and(|next| next.is_word("if"));
        values.push((!computed).then_some(number));
        rest = more.split_first().filter(|(comma, _)| comma.text == ",").map_or(&[], |(_, more)| more);
    }
    // In `solution(board, r=1, c=0)` and `int r, c = 0`, a lone value is the last name's.
    let names = if values.len() == 1 { &names[names.len() - 1..] } else { &names[..] };
    for (name, value) in names.iter().zip(values) {
        found.extend(axis_of(name.text).map(|(axis, suffix)| Assignment {
            at: name.at,
            axis,
            suffix,
            value,
        }));
    }
}

/// The list of names before an `=`. A loop's counter and an object's field are not the start.
fn names_assigned<'a>(before: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut rest =
        before.split_last().filter(|(last, _)| last.sort == Sort::Close).map_or(before, |(_, rest)| rest);
    let bracketed = rest.len() < before.len();
    let mut names = Vec::new();
    while let [earlier @ .., name] = rest
        && name.sort == Sort::Word
    {
        names.insert(0, *name);
        rest = earlier;
        match rest {
            [earlier @ .., comma] if comma.text == "," => rest = earlier,
            _ => break,
        }
    }
    let in_loop = rest
        .iter()
        .rev()
        .take(3)
        .take_while(|token| token.sort != Sort::Newline)
        .any(|token| token.is_word("for"));
    let is_field = rest.last().is_some_and(|token| token.text == ".");
    // `board[r] = 0` and `board[r, c] = 0, 1` assign to neither.
    let is_subscript = bracketed
        && (names.len() == 1
            || matches!(rest, [.., name, open] if name.is_atom() && name.at + name.text.len() == open.at));
    if in_loop || is_field || is_subscript { Vec::new() } else { names }
}
