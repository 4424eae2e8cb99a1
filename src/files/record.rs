//! The keys of a puzzle file, which TOML and JSON share.
//!
//! Values are kept unread until the keys have told the kind. So a key of another kind is ignored like any
//! unknown one, and each error has the place of its own value.

use serde::de::DeserializeOwned;

use super::fault::Flaw;
use super::grid::four_by_four;
use super::values::{Lines, Whole};
use super::{About, Answer, Entry, Kind, Puzzle, clean, clean_lines};
use crate::engine::cards::{Board, BoardError};
use crate::engine::rank::Rank;
use crate::engine::treasure::{Treasure, TreasureBox};

/// A value in a file, not yet read.
pub(super) trait Value: Send {
    fn at(&self) -> usize;
    fn parse<T: DeserializeOwned>(self) -> Result<T, Flaw>;
}

const KEYS: [&str; 10] = ["board", "r", "c", "digits", "k", "info", "query", "title", "note", "expect"];

/// The places in [`KEYS`] of the keys that a kind needs.
fn needs(kind: Kind) -> std::ops::Range<usize> {
    [0..3, 3..5, 5..7][kind as usize].clone()
}

/// The key that a file of this kind cannot be without.
pub(super) fn first_key(kind: Kind) -> &'static str {
    KEYS[needs(kind).start]
}

pub(super) struct Record<V> {
    values: [Option<V>; KEYS.len()],
    /// Where its first value is.
    pub at: Option<usize>,
    repeated: Option<Flaw>,
}

impl<V: Value> Record<V> {
    pub fn new() -> Self {
        Self { values: Default::default(), at: None, repeated: None }
    }

    pub fn insert(&mut self, key: &str, value: V) {
        let at = value.at();
        self.at.get_or_insert(at);
        if let Some(place) = KEYS.iter().position(|known| known.eq_ignore_ascii_case(key.trim()))
            && self.values[place].replace(value).is_some()
        {
            self.repeated
                .get_or_insert_with(|| Flaw::new(at, format!("{} is given twice; keep one", KEYS[place])));
        }
    }

    /// The kinds that have every key.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        Kind::ALL.into_iter().filter(|&kind| self.values[needs(kind)].iter().all(Option::is_some))
    }

    /// `near` places a record that has no values at all.
    pub fn into_entry(self, near: usize) -> Result<Entry, Flaw> {
        let at = self.at.unwrap_or(near);
        if let Some(flaw) = self.repeated {
            return Err(flaw);
        }
        match self.kinds().count() {
            0 => return Err(Flaw::new(at, self.missing())),
            1 => {}
            _ => {
                return Err(Flaw::new(
                    at,
                    "these are the keys of two kinds of puzzle; give each its own file or object",
                ));
            }
        }
        let [board, r, c, digits, k, info, query, title, note, expect] = self.values;
        let puzzle = match (board.zip(r.zip(c)), digits.zip(k), info.zip(query)) {
            (Some((board, (r, c))), ..) => Puzzle::Cards(cards(board, r, c)?),
            (_, Some((digits, k)), _) => Puzzle::Treasure(treasure(digits, k)?),
            (.., lists) => lists.map(rank).transpose()?.unwrap_or_default().into(),
        };
        let expect = match puzzle.kind() {
            Kind::Rank => optional(expect, "expect")?.map(Answer::Counts),
            _ => optional(expect, "expect")?.map(|Whole(number)| Answer::Number(number)),
        };
        let title = optional::<String>(title, "title")?.map(|title| clean(&title));
        let note = optional::<String>(note, "note")?.map(|note| clean_lines(&note));
        Ok(Entry::new(puzzle, About { title, note, expect }))
    }

    fn missing(&self) -> String {
        let present = |kind: Kind| self.values[needs(kind)].iter().flatten().count();
        let Some(kind) =
            Kind::ALL.into_iter().rev().filter(|&kind| present(kind) > 0).max_by_key(|&kind| present(kind))
        else {
            return "no puzzle here; expected the keys board, r and c, or digits and k, or info and query"
                .to_owned();
        };
        let absent: Vec<&str> =
            needs(kind).filter(|&key| self.values[key].is_none()).map(|key| KEYS[key]).collect();
        let verb = if absent.len() == 1 { "is" } else { "are" };
        format!(
            "{} {verb} missing; a {} puzzle has {}",
            absent.join(" and "),
            kind.name(),
            KEYS[needs(kind)].join(", ")
        )
    }
}

fn field<T: DeserializeOwned>(value: impl Value, key: &str) -> Result<T, Flaw> {
    value.parse().map_err(|flaw| flaw.about(key))
}

fn optional<T: DeserializeOwned>(value: Option<impl Value>, key: &str) -> Result<Option<T>, Flaw> {
    value.map_or(Ok(None), |value| field(value, key))
}

fn cards<V: Value>(board: V, r: V, c: V) -> Result<Board, Flaw> {
    let (board_at, r_at, c_at) = (board.at(), r.at(), c.at());
    let rows: Vec<Vec<Whole<i64>>> = field(board, "board")?;
    let rows = four_by_four(rows.iter().map(|row| row.iter().map(|face| face.0)));
    let rows = rows.map_err(|message| Flaw::new(board_at, message))?;
    let (Whole(r), Whole(c)) = (field(r, "r")?, field(c, "c")?);
    Board::new(rows, r, c).map_err(|error| match error {
        BoardError::Row(_) => Flaw::new(r_at, error),
        BoardError::Column(_) => Flaw::new(c_at, error),
        _ => Flaw::new(board_at, error),
    })
}

fn treasure<V: Value>(digits: V, k: V) -> Result<Treasure, Flaw> {
    let (digits_at, k_at) = (digits.at(), k.at());
    let digits: String = field(digits, "digits")?;
    let digits: TreasureBox = digits.trim().parse().map_err(|error| Flaw::new(digits_at, error))?;
    let Whole(k) = field(k, "k")?;
    Treasure::new(digits, k).map_err(|error| Flaw::new(k_at, error))
}

fn rank<V: Value>((info, query): (V, V)) -> Result<Rank, Flaw> {
    let large = info.at().abs_diff(query.at()) > 1 << 16;
    let (info, query) = (|| field(info, "info"), || field(query, "query"));
    let (info, query) = if large { rayon::join(info, query) } else { (info(), query()) };
    let (Lines(applicants), Lines(queries)) = (info?, query?);
    Ok(Rank { applicants, queries })
}
