use super::*;

fn run(names: &str) -> Run {
    let mut run = Run::new("1100-0000-0000-0000-r0c0".parse().unwrap());
    keys(names).into_iter().for_each(|key| run.press(key));
    run
}

#[test]
fn no_key_counts_once_the_board_is_clear() {
    assert_eq!(run("enter right enter down down").keys(), keys("enter right enter"));
}

#[test]
fn undo_spoils_a_clean_run_only_if_it_undoes_something() {
    let mut run = run("");
    run.undo();
    assert_eq!(run.aid(), Aid::Clean);
    run.press(Key::Enter);
    run.undo();
    run.redo();
    assert_eq!((run.keys(), run.aid()), (&[Key::Enter][..], Aid::Helped));
}

#[test]
fn a_new_key_ends_redo() {
    let mut run = run("enter down");
    run.undo();
    run.press(Key::Right);
    run.redo();
    assert_eq!(run.keys(), keys("enter right"));
}

#[test]
fn a_restart_is_clean_and_undo_brings_the_run_back() {
    let mut run = run("enter down");
    run.note_help();
    run.restart(&[], Aid::Clean);
    run.restart(&[], Aid::Clean);
    assert_eq!((run.keys().len(), run.aid()), (0, Aid::Clean));
    run.undo();
    assert_eq!((run.keys(), run.aid()), (&keys("enter down")[..], Aid::Helped));
    run.redo();
    assert_eq!(run.keys(), []);
}

#[test]
fn undo_and_redo_cannot_launder_a_run_taken_over() {
    let mut run = run("down");
    run.restart(&keys("enter right"), Aid::TakenOver);
    (0..3).for_each(|_| run.undo());
    assert_eq!((run.keys(), run.aid()), (&[Key::Down][..], Aid::Helped));
    (0..3).for_each(|_| run.redo());
    assert_eq!((run.keys(), run.aid()), (&keys("enter right")[..], Aid::TakenOver));
}
