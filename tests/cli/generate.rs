use super::*;

fn generate(arguments: &str) -> Ran {
    Folder::new().run(&format!("generate {arguments}").split(' ').collect::<Vec<_>>())
}

#[test]
fn a_seed_gives_the_same_puzzles_everywhere() {
    let pinned =
        ["cards --seed 1 --count 2", "treasure --seed 1", "rank --seed 1 --applicants 2 --queries 2"];
    insta::assert_snapshot!(pinned.map(|arguments| generate(arguments).ends(0).stdout).concat());
}

#[test]
fn solve_reads_back_whatever_is_printed() {
    for options in [
        "cards",
        "cards --pairs 8",
        "treasure",
        "treasure --digits 4",
        "treasure --digits 48",
        "rank",
        "rank --applicants 0 --queries 0",
    ] {
        let printed = generate(&format!("{options} --count 30 --seed 5")).ends(0).stdout;
        assert!(printed.lines().all(|line| line.contains("\"expect\":")));
        assert_eq!(Folder::new().feed(&["solve"], &printed).ends(0).stdout.lines().count(), 30);
    }
}

#[test]
fn tricky_boards_of_every_size_beat_nearest_first() {
    for pairs in 1..=8 {
        let board = generate(&format!("cards --tricky --seed 2 --pairs {pairs}")).ends(0).stdout;
        let solved = Folder::new().feed(&["solve", "--json"], &board).json();
        assert!(solved["nearest_first"].as_u64() > solved["answer"].as_u64());
        assert_eq!(
            solved["keys"].as_array().unwrap().iter().filter(|key| *key == "enter").count(),
            2 * pairs
        );
    }
}

#[test]
fn options_outside_their_limits_or_kind_are_refused() {
    generate("cards --pairs 9").refuses("--pairs");
    generate("treasure --digits 10").refuses("a multiple of 4");
    generate("rank --tricky").refuses("--tricky is for cards, not rank");
}
