use proptest::prelude::*;
use ratatui::style::Color;

use super::*;
use crate::testing::seeded;

/// A name, what is given, and the keys that lead to it.
const SCREENS: [(&str, &str, &str); 23] = [
    ("cards", "", ""),
    ("cards_hint", EXAMPLE, "Enter Right Right i i"),
    ("cards_armed", EXAMPLE, "Space"),
    (
        "verdict",
        EXAMPLE,
        "Left Enter Down ^Right Enter ^Up Enter ^Left ^Down Enter ^Right Enter ^Up ^Left Enter",
    ),
    ("review", EXAMPLE, "Enter Right ^Right Down Enter Enter v"),
    ("solver", EXAMPLE, "s Right"),
    ("solver_nearest_first", "0000-0001-0020-1020-r0c0", "s Down"),
    ("solver_8_pairs", "1234-5617-3482-8756-r1c1", "s End"),
    ("cards_editor", EXAMPLE, "e Right 4"),
    ("treasure_12", "", "2 Right Right"),
    ("treasure_28", "", "2 p p"),
    ("treasure_48", "", "2 p Left"),
    ("treasure_editor", "", "2 e 1"),
    ("rank", "", "3 Down Down Down Down"),
    ("rank_histogram", "", "3 p Right"),
    ("rank_empty", "{\"info\":[],\"query\":[]}", ""),
    ("rank_ask", "", "3 / java Space 100"),
    ("rank_applicants", "", "3 a Down"),
    ("rank_editor", "", "3 e x"),
    ("library", "1100-0000-0000-0000-r0c0\n1000-0000-0000-0000-r0c0", "Enter Right Enter o Down"),
    ("paste_box", "", "o p"),
    ("help", "", "? ^Right"),
    ("save", "", "w Mine"),
];

fn screens() -> impl Iterator<Item = (&'static str, App)> {
    SCREENS.into_iter().map(|(name, given, keys)| (name, open(given).after(keys)))
}

#[test]
fn each_screen_is_as_recorded() {
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        for (name, app) in screens() {
            insta::assert_snapshot!(name, app.screen());
            if ["cards_hint", "treasure_12", "rank"].contains(&name) {
                insta::assert_snapshot!(format!("{name}_large"), app.terminal(140, 45).backend());
                insta::assert_snapshot!(format!("{name}_small"), app.terminal(40, 12).backend());
            }
        }
    });
}

#[test]
fn every_screen_draws_at_every_size() {
    use rayon::prelude::*;
    let small = (0..=82).flat_map(|width| (0..=26).map(move |height| (width, height)));
    let large = [40, 80, 99, 120, 140, 200, 400]
        .into_iter()
        .flat_map(|width| [12, 31, 38, 45, 60, 100].map(|height| (width, height)));
    let sizes: Vec<(u16, u16)> = small.chain(large).collect();
    SCREENS.par_iter().for_each(|&(name, given, keys)| {
        let mut app = open(given).after(keys);
        for &(width, height) in &sizes {
            app.resize((width, height).into());
            let text: String = app.buffer(width, height).content.iter().map(|cell| cell.symbol()).collect();
            let labels: &[&str] = match name {
                _ if width < 40 || height < 12 => &[],
                "cards" | "cards_hint" | "verdict" | "review" | "solver" => &["Keys ", "Par "],
                "treasure_12" | "treasure_28" | "treasure_48" => &["Password "],
                "rank" | "rank_histogram" => &["Matches "],
                _ => &[],
            };
            assert!(labels.iter().all(|label| text.contains(label)), "{name} at {width}x{height}");
        }
    });
}

#[test]
fn plain_terminals_get_only_ascii_and_no_colour() {
    for (name, mut app) in screens() {
        for (width, height) in [(80, 24), (140, 45), (40, 12)] {
            app.look = Look { ascii: false, colour: true };
            let rich = app.buffer(width, height);
            app.look = Look { ascii: true, colour: false };
            for (plain, rich) in app.buffer(width, height).content.iter().zip(&rich.content) {
                assert!(
                    plain.symbol().is_ascii() && (plain.fg, plain.bg) == (Color::Reset, Color::Reset),
                    "{name}"
                );
                assert!(
                    plain.symbol() != "?" || rich.symbol() == "?",
                    "{name} has no ASCII for {}",
                    rich.symbol()
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn random_keys_always_leave_a_footer(picks in prop::collection::vec(any::<prop::sample::Index>(), 300), width in 40..150u16, height in 12..50u16) {
        let all = keys("Up Down Left Right ^Up ^Left Enter Enter Esc Esc Tab Home End PageUp PageDown Backspace Space ^s 1230onpew?uUrcivsa/:x가");
        let mut app = open("");
        for pick in picks {
            app.press(*pick.get(&all));
            app.is_playing().then(|| app.tick());
            let buffer = app.buffer(width, height);
            let footer: String = (0..width).map(|x| buffer[(x, height - 1)].symbol()).collect();
            prop_assert!(footer.contains("? help") || footer.contains("Esc close"), "{}", footer);
        }
    }
}
