use super::*;
use crate::engine::cards::{NearestFirst, Solver};
use crate::files::read_keys;

#[test]
fn each_reason_reads_as_a_true_sentence() {
    let example = "1003-2000-0002-3010-r1c0";
    for (code, keys, index, sentence) in [
        (example, "left", 0, "The cursor was already at the left edge, so it stayed where it was."),
        (example, "enter enter", 1, "This card was already face up, so Enter did nothing."),
        (example, "right enter", 1, "There is no card here, so Enter did nothing."),
        (example, "enter up enter", 2, "The 1 does not match the face-up 2, so both turned back."),
        (example, "right", 0, "You were on the 2 at row 1, column 0, and flipping it was the only best key."),
        (
            example,
            "enter up enter",
            1,
            "You were heading for the 1 at row 0, column 0, which does not match the face-up 2. In all, that costs 4 keys more than going to its match at row 2, column 3.",
        ),
        (
            "1000-0000-0010-0000-r2c0",
            "up up enter",
            0,
            "You were heading for the 1 at row 0, column 0. It was 1 key away before this move, and still is. A best route flips the 1 at row 2, column 2 instead.",
        ),
        (example, "enter right", 1, "A best route flips the 2 at row 2, column 3 next."),
        (
            example,
            "enter down up down ctrl+right enter",
            2,
            "You were heading for the 2 at row 2, column 3. This move took it from 1 key away to 2.",
        ),
        (
            "1000-0000-0010-0000-r2c0",
            "ctrl+up enter",
            0,
            "Flipping the 1 at row 0, column 0 next costs 1 key more than flipping its twin at row 2, column 2. \
             The walk between them is shorter that way round.",
        ),
        (
            "1102-0002-0000-0000-r0c2",
            "right enter",
            0,
            "Flipping the 2 at row 0, column 3 next costs 1 key more than flipping the 1 at row 0, column 1.",
        ),
        (
            "0200-0000-0210-0010-r0c0",
            "right right ctrl+down enter left ctrl+up down",
            6,
            "You were on the 2 at row 0, column 1, and flipping it was the only best key. \
             That is a mismatch on purpose: it turns the 1 back.",
        ),
    ] {
        let steps = Solver::new(&code.parse().unwrap()).review(&read_keys(keys).unwrap());
        assert_eq!(cards::reason(&steps[index]).unwrap(), sentence);
    }
}

#[test]
fn a_fork_says_which_of_the_two_happened() {
    let say = |code: &str| {
        let solver = Solver::new(&code.parse().unwrap());
        cards::fork(&NearestFirst::new(&solver).fork(&solver).unwrap())
    };
    assert!(
        say("1000-0000-0010-0000-r2c0")
            .starts_with("At the start, both 1s are 1 key away. Par takes the one at row 2, column 2")
    );
    assert!(say("0000-0001-0020-1020-r0c0").contains("par takes the farther"));
}

#[test]
fn ordinals_end_as_in_english() {
    assert_eq!(
        [1, 2, 3, 4, 11, 12, 21, 43].map(ordinal),
        ["1st", "2nd", "3rd", "4th", "11th", "12th", "21st", "43rd"]
    );
}
