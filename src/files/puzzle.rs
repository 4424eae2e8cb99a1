//! A puzzle of any kind, with what its file says about it.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use crate::engine::cards::{Board, Solver};
use crate::engine::rank::Rank;
use crate::engine::treasure::Treasure;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Cards,
    Treasure,
    Rank,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Puzzle {
    Cards(Board),
    Treasure(Treasure),
    Rank(Arc<Rank>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum Answer {
    Number(u64),
    Counts(Vec<u32>),
}

/// A puzzle as read. Most in a large file say nothing about themselves, so that part is boxed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub puzzle: Puzzle,
    about: Option<Box<About>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct About {
    pub title: Option<String>,
    pub note: Option<String>,
    /// Only ever compared with the computed answer, never shown in its place.
    pub expect: Option<Answer>,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Cards, Self::Treasure, Self::Rank];

    pub fn name(self) -> &'static str {
        ["cards", "treasure", "rank"][self as usize]
    }
}

impl Puzzle {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Cards(_) => Kind::Cards,
            Self::Treasure(_) => Kind::Treasure,
            Self::Rank(_) => Kind::Rank,
        }
    }

    pub fn answer(&self) -> Answer {
        match self {
            Self::Cards(board) => Answer::Number(Solver::new(board).par().into()),
            Self::Treasure(treasure) => Answer::Number(treasure.password()),
            Self::Rank(rank) => Answer::Counts(rank.answers()),
        }
    }
}

impl From<Rank> for Puzzle {
    fn from(rank: Rank) -> Self {
        Self::Rank(Arc::new(rank))
    }
}

impl Entry {
    pub fn new(puzzle: Puzzle, about: About) -> Self {
        Self { puzzle, about: (about != About::default()).then(|| Box::new(about)) }
    }

    /// The puzzle with its answer as `expect`, ready to be written.
    pub fn solved(puzzle: Puzzle, title: Option<String>, note: Option<String>) -> Self {
        let expect = Some(puzzle.answer());
        Self::new(puzzle, About { title, note, expect })
    }

    pub fn title(&self) -> Option<&str> {
        self.about.as_ref()?.title.as_deref()
    }

    pub fn note(&self) -> Option<&str> {
        self.about.as_ref()?.note.as_deref()
    }

    pub fn expect(&self) -> Option<&Answer> {
        self.about.as_ref()?.expect.as_ref()
    }
}

impl From<Puzzle> for Entry {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, about: None }
    }
}

impl Answer {
    /// Appends `14` or `[1,1,2]`. Formatting is much of the time that a large batch takes.
    pub fn write(&self, out: &mut String) {
        let mut digits = itoa::Buffer::new();
        match self {
            Self::Number(number) => out.push_str(digits.format(*number)),
            Self::Counts(counts) => {
                out.push('[');
                for (index, &count) in counts.iter().enumerate() {
                    out.extend((index > 0).then_some(','));
                    out.push_str(digits.format(count));
                }
                out.push(']');
            }
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write(&mut text);
        f.pad(&text)
    }
}
