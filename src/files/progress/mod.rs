//! The player's results, and how two copies of the app merge theirs.

mod format;
mod store;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub(crate) use self::store::Store;
use crate::engine::cards::{Aid, Board, Key};

/// Kept by board, so that renaming a file loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Progress {
    boards: BTreeMap<Board, Record>,
    last: Last,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    pub best: Option<Vec<Key>>,
    pub best_clean: Option<Vec<Key>>,
    pub unfinished: Option<Unfinished>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unfinished {
    pub keys: Vec<Key>,
    pub aid: Aid,
}

/// What each tab showed when the player left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Last {
    pub board: Option<Board>,
    pub treasure: Option<Bookmark>,
    pub rank: Option<Bookmark>,
}

/// A place in the library.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    pub source: String,
    pub index: usize,
}

/// Something that happened in this copy. Only these are written, over whatever is on disk by then.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    Cleared { board: Board, keys: Vec<Key>, aid: Aid },
    Left { board: Board, run: Option<Unfinished> },
    Showing(Last),
}

fn keep_fewer(best: &mut Option<Vec<Key>>, other: Option<&Vec<Key>>) {
    *best = best.take().into_iter().chain(other.cloned()).min_by_key(Vec::len);
}

impl Progress {
    /// Fills in, from an earlier reading, whatever damage has taken.
    fn restore_from(&mut self, earlier: &Self) {
        for (board, known) in &earlier.boards {
            let record = self.boards.entry(*board).or_insert_with(|| known.clone());
            keep_fewer(&mut record.best, known.best.as_ref());
            keep_fewer(&mut record.best_clean, known.best_clean.as_ref());
        }
    }

    /// Fewer keys wins. For the rest, the last writer does.
    fn apply(&mut self, change: &Change) {
        match change {
            Change::Cleared { board, keys, aid } => {
                let record = self.boards.entry(*board).or_default();
                record.unfinished = None;
                keep_fewer(&mut record.best, Some(keys).filter(|_| *aid <= Aid::Helped));
                keep_fewer(&mut record.best_clean, Some(keys).filter(|_| *aid == Aid::Clean));
            }
            Change::Left { board, run } => self.boards.entry(*board).or_default().unfinished = run.clone(),
            Change::Showing(last) => self.last = last.clone(),
        }
    }
}
