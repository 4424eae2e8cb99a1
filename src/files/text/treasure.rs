//! The treasure recogniser: the judge's input, with or without its count line.

use std::iter::Peekable;

use rayon::prelude::*;

use super::rank::is_field_word;
use super::tokens::{Sort, Token, Tokens};
use crate::engine::treasure::{Treasure, TreasureBox, TreasureError};
use crate::files::fault::Flaw;
use crate::files::{Entry, Puzzle, excerpt};

const BATCH: usize = 2048;
const SHAPE: &str = "a case is N and K, then N hexadecimal digits";

/// Where the data begins.
#[derive(Clone, Copy)]
pub(super) struct FirstCase {
    pub at: usize,
    /// The count line's place and number.
    count: Option<(usize, i64)>,
    comments: u8,
}

#[derive(Clone, Copy)]
struct Atom<'a> {
    token: Token<'a>,
    starts_line: bool,
    /// Whether anything but spaces, commas and quotes stands between it and the one before.
    marked: bool,
}

/// The numbers and words of a text, without the comments that follow them on a line.
fn atoms(text: &str) -> impl Iterator<Item = Atom<'_>> + Clone {
    let (mut line_comments, mut marked) = (None, false);
    Tokens::new(text).filter_map(move |token| {
        match token.sort {
            Sort::Newline => line_comments = None,
            Sort::Comma | Sort::Quote => {}
            Sort::Number | Sort::Word if line_comments.is_none_or(|comments| token.comments <= comments) => {
                let starts_line = line_comments.replace(token.comments).is_none();
                return Some(Atom {
                    token,
                    starts_line,
                    marked: std::mem::take(&mut marked) && !starts_line,
                });
            }
            _ => marked = true,
        }
        None
    })
}

/// Nearly all hexadecimal, so that a slip in the digits is reported as one.
fn looks_like_digits(word: &str, shortest: usize) -> bool {
    word.len() >= shortest
        && !word.contains(['-', '.'])
        && 4 * word.bytes().filter(u8::is_ascii_hexdigit).count() >= 3 * word.len()
}

pub(super) fn first_case(text: &str) -> Option<FirstCase> {
    let mut recent: [Option<Atom<'_>>; 3] = [None; 3];
    atoms(text).find_map(|digits| {
        let [count, n, k] = recent;
        recent = [n, k, Some(digits)];
        let (n, k) = (n?, k?);
        let fits = k.token.sort == Sort::Number
            && !k.marked
            && !digits.marked
            && (4..=999).contains(&n.token.number()?);
        (fits && looks_like_digits(digits.token.text, 4)).then(|| FirstCase {
            at: n.token.at,
            count: count
                .filter(|count| count.starts_line)
                .and_then(|count| Some((count.token.at, count.token.number()?))),
            comments: n.token.comments,
        })
    })
}

/// Part of a case whose N is at least `least_n`, where no whole one is.
fn stray_data(text: &str, least_n: i64) -> Option<Flaw> {
    let mut previous: Option<Atom<'_>> = None;
    atoms(text).find_map(|atom| {
        let opens_line =
            previous.replace(atom).filter(|first| first.starts_line && first.token.number() >= Some(least_n));
        let second_number =
            opens_line.is_some() && atom.token.sort == Sort::Number && !atom.starts_line && !atom.marked;
        let lone_digits = atom.starts_line && looks_like_digits(atom.token.text, 8);
        (second_number || lone_digits)
            .then(|| Flaw::new(atom.token.at, format!("this is not a whole case; {SHAPE}")))
    })
}

pub(super) fn read_cases(
    text: &str,
    first: FirstCase,
    entries: &mut Vec<Entry>,
) -> Result<Option<Flaw>, Flaw> {
    if let Some(flaw) = stray_data(&text[..first.count.map_or(first.at, |(at, _)| at)], 0) {
        return Err(flaw);
    }
    // Making a treasure solves it. One batch is made on every core while the next is split off.
    let mut atoms = atoms(text).skip_while(|atom| atom.token.at < first.at).peekable();
    let (mut batch, mut split) = (Vec::new(), Ok(()));
    loop {
        let mut next = Vec::with_capacity(BATCH);
        let make = || batch.par_iter().with_min_len(256).map(Case::treasure).collect::<Vec<_>>();
        let made;
        (split, made) =
            rayon::join(|| split.and_then(|()| split_cases(text, first, &mut atoms, &mut next)), make);
        for treasure in made {
            entries.push(Puzzle::Treasure(treasure?).into());
        }
        if next.is_empty() {
            break split?;
        }
        batch = next;
    }
    let present = entries.len();
    let miscount = first.count.filter(|&(_, count)| count != present as i64);
    Ok(miscount.map(|(at, count)| {
        Flaw::new(
            at,
            format!("the count line says {count}, but the cases present number {present}; answering those"),
        )
    }))
}

struct Case<'a> {
    k: i64,
    k_at: usize,
    digits: &'a str,
    digits_at: usize,
}

impl<'a> Case<'a> {
    fn new(k: Token<'a>, digits: Token<'a>) -> Self {
        Self { k: k.number().unwrap_or(0), k_at: k.at, digits: digits.text, digits_at: digits.at }
    }

    fn treasure(&self) -> Result<Treasure, Flaw> {
        let digits: TreasureBox =
            self.digits.parse().map_err(|error: TreasureError| Flaw::new(self.digits_at, error))?;
        Treasure::new(digits, self.k).map_err(|error| Flaw::new(self.k_at, error))
    }
}

/// Takes the next batch of cases.
fn split_cases<'a>(
    text: &str,
    first: FirstCase,
    atoms: &mut Peekable<impl Iterator<Item = Atom<'a>>>,
    cases: &mut Vec<Case<'a>>,
) -> Result<(), Flaw> {
    while cases.len() < BATCH
        && let Some(Atom { token: n, starts_line, .. }) = atoms.next()
    {
        // The judge's output, `#1 503`, is often copied along with its input.
        let is_output = n.comments > first.comments && text[..n.at].ends_with('#');
        let Some(length) = n.number().filter(|_| !is_output) else {
            let line = std::iter::once(n)
                .chain(std::iter::from_fn(|| Some(atoms.next_if(|atom| !atom.starts_line)?.token)));
            let weight = |token: Token<'_>| match token.sort {
                Sort::Number if is_output => 1,
                _ if looks_like_digits(token.text, 8)
                    || is_field_word(token.text)
                    || token.text.contains('-') =>
                {
                    3
                }
                Sort::Number => 2,
                _ => 0,
            };
            // A heading has one number at most, and nothing else that a puzzle is made of.
            if starts_line && line.map(weight).sum::<usize>() <= 2 {
                continue;
            }
            return Err(Flaw::new(
                n.at,
                format!("\"{}\" is not the start of a case; {SHAPE}", excerpt(n.text, 32)),
            ));
        };
        let k = atoms.next().filter(|k| k.token.sort == Sort::Number && !k.marked);
        let k = k.ok_or_else(|| Flaw::new(n.at, format!("K is missing; {SHAPE}")))?.token;
        let digits =
            atoms.next().ok_or_else(|| Flaw::new(k.at, format!("the digits are missing; {SHAPE}")))?.token;
        if digits.text.len() as i64 != length && digits.text.is_ascii() {
            let (n, count) = (excerpt(n.text, 32), digits.text.len());
            return Err(Flaw::new(digits.at, format!("N is {n}, but there are {count} digits; {SHAPE}")));
        }
        cases.push(Case::new(k, digits));
    }
    Ok(())
}

/// A puzzle file's `digits` and `k`, when a heading or comment marks keep it from being TOML or JSON.
pub(super) fn read_named(text: &str, entries: &mut Vec<Entry>) -> Result<(), Flaw> {
    let values = |name: &str| {
        let mut recent: [Option<Token<'_>>; 2] = [None; 2];
        let named = |token: &Token<'_>| token.is_word(name);
        let mut found = Vec::new();
        for token in Tokens::new(text).filter(|token| token.sort != Sort::Quote) {
            if matches!(recent, [Some(key), Some(equals)] if named(&key) && equals.sort == Sort::Equals)
                && token.is_atom()
            {
                found.push(token);
            }
            recent = [recent[1], Some(token)];
        }
        found
    };
    let (all_digits, ks) = (values("digits"), values("k"));
    let Some(first) = all_digits.first() else {
        // Short of that, only bare numbers suggest that treasure was meant.
        return stray_data(text, 4).filter(|_| !text.contains(['[', '{'])).map_or(Ok(()), Err);
    };
    if ks.len() != all_digits.len() || ks.iter().any(|k| k.sort != Sort::Number) {
        return Err(Flaw::new(first.at, "these digits need one k, a whole number"));
    }
    for (k, digits) in ks.into_iter().zip(all_digits) {
        entries.push(Puzzle::Treasure(Case::new(k, digits).treasure()?).into());
    }
    Ok(())
}
