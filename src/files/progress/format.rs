//! `progress.toml`, version 1. Every later release must read what this writes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Bookmark, Last, Progress, Record, Unfinished};
use crate::engine::cards::{Aid, Board, Key, Position};
use crate::files::{excerpt, key_names, toml::flaw};

const VERSION: i64 = 1;

pub(super) enum Parsed {
    Whole(Progress),
    /// What could still be trusted, and the first thing that could not.
    Damaged(Progress, String),
    Newer(i64),
}

/// Its tables are read as plain values first, so that a bad one spoils no other.
#[derive(Serialize, Deserialize)]
struct File<L = toml::Value, B = toml::Value> {
    version: i64,
    last: Option<L>,
    #[serde(default = "BTreeMap::new")]
    boards: BTreeMap<String, B>,
}

#[derive(Default, Serialize, Deserialize)]
struct LastTable {
    board: Option<String>,
    treasure: Option<Bookmark>,
    rank: Option<Bookmark>,
}

#[derive(Serialize, Deserialize)]
struct BoardTable {
    best: Option<String>,
    best_clean: Option<String>,
    unfinished: Option<RunTable>,
}

#[derive(Serialize, Deserialize)]
struct RunTable {
    keys: String,
    clean: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    taken_over: bool,
}

pub(super) fn parse(text: &str) -> Parsed {
    // Read alone, since nothing is known about what follows it in a later version.
    #[derive(Deserialize)]
    struct Head {
        version: i64,
    }
    let head =
        text.lines().take_while(|line| !line.starts_with('[')).find_map(|line| toml::from_str(line).ok());
    if let Some(Head { version }) = head.filter(|head: &Head| head.version > VERSION) {
        return Parsed::Newer(version);
    }
    match toml::from_str::<File>(text) {
        Ok(file) if file.version == VERSION => replay(file),
        Ok(file) => Parsed::Damaged(Progress::default(), format!("there is no version {}", file.version)),
        Err(error) => Parsed::Damaged(Progress::default(), flaw(&error, 0).within(text).to_string()),
    }
}

/// Plays every run again rather than trusting it.
fn replay(file: File) -> Parsed {
    let mut damage = None;
    let last = file.last.map_or(Ok(LastTable::default()), toml::Value::try_into);
    let last = last.map_err(|_| damage = Some("[last] cannot be read".to_owned())).unwrap_or_default();

    let mut boards = BTreeMap::new();
    for (code, table) in file.boards {
        let (Ok(board), Ok(table)) = (code.parse::<Board>(), table.try_into::<BoardTable>()) else {
            damage = Some(format!("the table for {} cannot be read", excerpt(&code, 32)));
            continue;
        };
        let mut run = |names: &str, clears: bool| {
            let keys = played(&board, names, clears);
            keys.is_none().then(|| damage = Some(format!("a run on {board} does not play as recorded")));
            keys
        };
        let best_clean = table.best_clean.and_then(|names| run(&names, true));
        let best = table
            .best
            .and_then(|names| run(&names, true))
            .into_iter()
            .chain(best_clean.clone())
            .min_by_key(Vec::len);
        let unfinished = table.unfinished.and_then(|RunTable { keys, clean, taken_over }| {
            let aid = match (taken_over, clean) {
                (true, _) => Aid::TakenOver,
                (false, true) => Aid::Clean,
                (false, false) => Aid::Helped,
            };
            Some(Unfinished { keys: run(&keys, false)?, aid })
        });
        boards.insert(board, Record { best, best_clean, unfinished });
    }
    let progress = Progress {
        boards,
        last: Last {
            board: last.board.and_then(|code| code.parse().ok()),
            treasure: last.treasure,
            rank: last.rank,
        },
    };
    match damage {
        Some(cause) => Parsed::Damaged(progress, cause),
        None => Parsed::Whole(progress),
    }
}

/// The keys, if they can all be played and leave the board clear or not, as claimed.
fn played(board: &Board, names: &str, clears: bool) -> Option<Vec<Key>> {
    let keys: Vec<Key> = names.split_whitespace().map(|name| name.parse().ok()).collect::<Option<_>>()?;
    let press = |position: Position, &key: &Key| (!position.is_clear()).then(|| position.press(key));
    (keys.iter().try_fold(board.position(), press)?.is_clear() == clears).then_some(keys)
}

pub(super) fn write(progress: &Progress) -> Result<String, toml::ser::Error> {
    let table = |record: &Record| BoardTable {
        best: record.best.as_deref().map(key_names),
        best_clean: record.best_clean.as_deref().map(key_names),
        unfinished: record.unfinished.as_ref().map(|run| RunTable {
            keys: key_names(&run.keys),
            clean: run.aid == Aid::Clean,
            taken_over: run.aid == Aid::TakenOver,
        }),
    };
    let played = progress.boards.iter().filter(|(_, record)| **record != Record::default());
    let Last { board, treasure, rank } = progress.last.clone();
    toml::to_string(&File {
        version: VERSION,
        last: Some(LastTable { board: board.map(|board| board.to_string()), treasure, rank }),
        boards: played.map(|(board, record)| (board.to_string(), table(record))).collect(),
    })
}
