use std::fs;

use tempfile::TempDir;

use super::*;
use crate::engine::cards::{Aid, Board, Key};

fn keys(names: &str) -> Vec<Key> {
    read_keys(names).unwrap()
}

fn board() -> Board {
    "1100-0000-0000-0000-r0c0".parse().unwrap()
}

fn open(folder: &TempDir) -> Store {
    Store::open(Some(Home::new(folder.path().to_owned())))
}

fn cleared(names: &str, aid: Aid) -> [Change; 1] {
    [Change::Cleared { board: board(), keys: keys(names), aid }]
}

fn holding(text: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("progress.toml"), text).unwrap();
    folder
}

#[test]
fn fewer_keys_wins_whichever_copy_writes_last() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (open(&folder), open(&folder));
    first.record(cleared("up enter right enter", Aid::Helped));
    second.record(cleared("up up enter right enter", Aid::Clean));
    first.record(cleared("up up up enter right enter", Aid::Clean));
    second.record(cleared("enter right enter", Aid::TakenOver));
    let record = Record {
        best: Some(keys("up enter right enter")),
        best_clean: Some(keys("up up enter right enter")),
        unfinished: None,
    };
    assert_eq!(open(&folder).board(&board()), Some(&record));
}

#[test]
fn a_run_that_does_not_replay_is_dropped_and_the_rest_is_kept() {
    let text =
        format!("version = 1\n[boards.{}]\nbest = 'enter'\nbest_clean = 'up enter right enter'", board());
    let folder = holding(&text);
    let mut store = open(&folder);
    assert_eq!(store.board(&board()).unwrap().best, Some(keys("up enter right enter")));
    assert!(store.take_troubles()[0].to_string().contains("does not play as recorded"));
    assert_eq!(fs::read_to_string(folder.path().join("progress.damaged-1.toml")).unwrap(), text);
    assert!(open(&folder).take_troubles().is_empty());
}

#[test]
fn one_bad_table_spoils_no_other_and_an_older_best_does_not_return() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(&folder);
    store.record(cleared("up enter right enter", Aid::Clean));
    let text = format!(
        "version = 1\nlast = 3\n[boards.{CODE}]\nbest = 7\n[boards.{}]\nbest = 'enter right enter'",
        board()
    );
    fs::write(folder.path().join("progress.toml"), text).unwrap();
    store.record([]);
    assert_eq!(open(&folder).board(&board()).unwrap().best, Some(keys("enter right enter")));
}

#[test]
fn damage_while_the_app_is_open_loses_nothing_that_it_had_read() {
    let folder = holding("first damage");
    let mut store = open(&folder);
    store.record(cleared("enter right enter", Aid::Clean));
    fs::write(folder.path().join("progress.toml"), "second damage").unwrap();
    store.record([]);
    assert_eq!(open(&folder).board(&board()).unwrap().best, Some(keys("enter right enter")));
    assert_eq!(fs::read_to_string(folder.path().join("progress.damaged-2.toml")).unwrap(), "second damage");
}

#[test]
fn a_result_that_could_not_be_written_goes_with_the_next() {
    let folder = holding("version = 2\n<anything at all>");
    let mut store = open(&folder);
    store.record(cleared("enter right enter", Aid::Clean));
    assert_eq!(
        fs::read_to_string(folder.path().join("progress.toml")).unwrap(),
        "version = 2\n<anything at all>"
    );
    fs::remove_file(folder.path().join("progress.toml")).unwrap();
    store.record([]);
    assert!(open(&folder).board(&board()).is_some());
}

/// Every later release must open this, which is a file as a release wrote it.
#[test]
fn progress_of_version_1_opens_whole() {
    let mut store = open(&holding(include_str!("../../../tests/data/saved-v1/progress.toml")));
    assert!(store.take_troubles().is_empty());
    let record = |code: &str| store.board(&code.parse().unwrap()).unwrap().clone();
    let unfinished = |names: &str, aid: Aid| Some(Unfinished { keys: keys(names), aid });
    assert_eq!(
        record("0000-0110-0000-0000-r1c0"),
        Record {
            best: Some(keys("right enter right enter")),
            best_clean: Some(keys("left right enter right enter")),
            unfinished: unfinished("ctrl+down", Aid::Clean),
        }
    );
    assert_eq!(record("1001-0000-0000-0000-r3c0").unfinished, unfinished("ctrl+up enter", Aid::TakenOver));
    assert_eq!(record(CODE).unfinished, unfinished("enter down", Aid::Helped));
    let bookmark = |source: &str| Some(Bookmark { source: source.to_owned(), index: 1 });
    let (treasure, rank) =
        (bookmark("puzzles/treasure/02-one-digit-a-side.toml"), bookmark("puzzles/rank/02-wildcards.toml"));
    assert_eq!(store.last(), &Last { board: CODE.parse().ok(), treasure, rank });
}
