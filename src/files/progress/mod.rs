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

impl Progress {
    /// Fewer keys wins. For the rest, the last writer does.
    fn apply(&mut self, change: &Change) {
        match change {
            Change::Cleared { board, keys, aid } => {
                let record = self.boards.entry(*board).or_default();
                record.unfinished = None;
                for (best, most_aid) in
                    [(&mut record.best, Aid::Helped), (&mut record.best_clean, Aid::Clean)]
                {
                    if *aid <= most_aid && best.as_ref().is_none_or(|best| keys.len() < best.len()) {
                        *best = Some(keys.clone());
                    }
                }
            }
            Change::Left { board, run } => self.boards.entry(*board).or_default().unfinished = run.clone(),
            Change::Showing(last) => self.last = last.clone(),
        }
    }
}
