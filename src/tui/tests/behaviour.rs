use super::*;
use crate::files::{Home, Kind, sources};

fn at_home(folder: &tempfile::TempDir, text: &str) -> App {
    open_with(text, Store::open(Some(Home::new(folder.path().to_owned()))))
}

#[test]
fn space_arms_one_jump_and_any_other_key_disarms_it() {
    let played = |names: &str| crate::files::key_names(open(EXAMPLE).after(names).cards.run.keys());
    assert_eq!(played("Space Right Left"), "ctrl+right left");
    assert_eq!(played("Space x Right Space Space Right Space Enter Right"), "right right enter right");
}

#[test]
fn help_of_any_kind_spoils_a_clean_run_but_the_live_line_does_not() {
    for (help, clean) in [
        ("", true),
        ("c c", true),
        ("i", false),
        ("s Esc", false),
        ("Up u", false),
        ("Up v Enter", false),
        ("i r", true),
    ] {
        let app = open(EXAMPLE).after(help).after(AT_PAR).shows("Best 14");
        assert_eq!(app.store.board(app.cards.run.board()).unwrap().best_clean.is_some(), clean, "{help}");
    }
}

#[test]
fn a_run_taken_over_is_never_a_best() {
    let app = open("1100-0000-0000-0000-r0c0").after("s Right Right Enter").shows("Keys 2").after("Enter");
    app.shows("Cleared in 3 keys").hides("Best");
}

#[test]
fn the_coach_can_be_hidden() {
    open(EXAMPLE)
        .after("Left")
        .shows("Can finish in 15 (+1)")
        .after("c")
        .hides("Can finish")
        .hides("+1")
        .shows("Par 14");
}

#[test]
fn review_goes_from_mistake_to_mistake_and_resumes_before_a_key() {
    let app = open(EXAMPLE)
        .after("Enter Enter Down Left ^Right v")
        .shows("Key 2 of 5")
        .after("Down Down")
        .shows("Key 4 of 5");
    app.after("Enter").shows("Keys 3").after("U U").shows("Keys 5");
}

#[test]
fn the_solver_view_replays_any_order() {
    let mut app = open("1234-5617-3482-8756-r1c1").after("s : 40320 Enter").shows("▸#40320").after("Space");
    while app.is_playing() {
        app.tick();
    }
    app.shows("Cleared in").shows("over par 44");
}

#[test]
fn each_tab_keeps_its_state() {
    let app = open(EXAMPLE).after("Enter 2 Right Down Tab Down Tab").shows("Keys 1");
    app.after("BackTab").shows("▸2 python").after("2").shows("turn 1").shows("Password 435");
}

#[test]
fn the_editor_says_what_is_missing_and_then_par() {
    let app = open(EXAMPLE).after("e x 5").shows("card 5 appears once").after("Enter").shows("Editing");
    app.after("Right 5 s").shows("Par 3").after("Enter").shows("0000-5500-0000-0000-r1c1").shows("Keys 0");
}

#[test]
fn the_treasure_editor_answers_as_digits_are_typed() {
    let app = open("4 1 1234")
        .after("e Backspace")
        .shows("this has 3")
        .hides("Password 4")
        .after("f")
        .shows("Password 15");
    app.after("Esc").shows("Password 4").after("e ^u 0000 Enter").shows("Password 0");
}

#[test]
fn a_query_is_answered_on_every_key_typed_or_picked() {
    let app = open("")
        .after("3 /")
        .shows("Matches 6")
        .after("p")
        .shows("Matches 3")
        .after("y Space 100")
        .shows("Matches 2");
    let app = app.after("Down").shows("/ - and - and - and - 100").after("Tab Tab Tab Up").shows("Matches 2");
    app.after("Enter").shows("Queries 7").after("/ rust Enter").shows("does not fit");
}

#[test]
fn the_rank_editor_and_the_paste_box_read_like_files() {
    let mut app = open("").after("3 e");
    app.paste("cpp backend senior pizza 999\r\n");
    let app = app.after("^s").shows("of 7").after("o p").after(EXAMPLE).after("^s");
    app.shows("Par 14");
}

#[test]
fn a_long_text_is_edited_far_from_where_it_opened() {
    let lines: String = (1..=5000).map(|score| format!("java backend junior pizza {score}\n")).collect();
    let app = open(&lines)
        .after("e")
        .after(&"Down ".repeat(2999))
        .after("x")
        .shows("3000 xjava backend junior pizza 3000");
    let app = app.after("^End ---").shows("5001 ---").after("^s").shows("line 3000: unknown language");
    app.after("Right Backspace ^s").shows("Matches 5000 of 5000");
}

#[test]
fn hangul_is_text_in_a_field_and_a_hint_elsewhere() {
    open(EXAMPLE)
        .after("ㅂ")
        .shows("Korean mode")
        .shows("Keys 0")
        .after("w ㅂ")
        .hides("Korean mode")
        .shows("ㅂ");
}

#[test]
fn escape_never_quits_and_q_is_text_in_a_field() {
    assert_eq!(open("").after("Esc o Esc Esc w q Esc").take_leaving(), None);
    assert_eq!(open("").after("w ^c").take_leaving(), Some(Leaving::Quit));
    assert_eq!(open("").after("s q").take_leaving(), Some(Leaving::Quit));
}

#[test]
fn the_library_filters_and_opens() {
    open("").after("o / swea").shows("1 of").after("Enter").shows("Password 503");
    open(&format!("{EXAMPLE}\n1003-2000")).after("o : 1 Enter Enter").shows("Par 14");
}

#[test]
fn a_wrong_expect_is_reported_and_never_shown_as_the_answer() {
    open("digits = '1234'\nk = 1\nexpect = 9").shows("Password 4").shows("expect says 9");
}

#[test]
fn what_is_saved_reads_back_and_is_not_overwritten_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let saved = || {
        sources(&folder.path().join("puzzles"))
            .map(|source| source.reading.entries[0].clone())
            .collect::<Vec<_>>()
    };
    let app = at_home(&folder, "").after("g w x Enter 2 Up w x Enter 3 g w x Enter");
    let before = saved();
    assert_eq!(
        before.iter().map(|entry| entry.puzzle.kind()).collect::<Vec<_>>(),
        [Kind::Cards, Kind::Rank, Kind::Treasure]
    );
    assert!(before.iter().all(|entry| entry.expect() == Some(&entry.puzzle.answer())));

    let app = app.after("2 Up w x Enter").shows("Overwrite").after("Enter n Esc");
    assert_eq!(saved(), before);
    app.after("w x Enter y").shows("Saved as");
    assert_ne!(saved(), before);
}

#[test]
fn the_app_reopens_where_the_player_left_off() {
    let folder = tempfile::tempdir().unwrap();
    at_home(&folder, "").after("Left n n Up i 2 n").save_place();
    let app = at_home(&folder, "").shows("A card stops a jump").shows("Keys 1").shows("With help");
    app.after("p p").shows("Keys 1").hides("With help").after("2").shows("One digit a side");

    at_home(&folder, "1000-0000-0000-0001-r2c2").after("Up Up").save_place();
    at_home(&folder, "").shows("1000-0000-0000-0001-r2c2").shows("Keys 2");
}
