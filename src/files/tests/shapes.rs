//! A random puzzle, written in a random shape and saved in a random way, is read back as itself.

use proptest::prelude::*;

use super::*;
use crate::engine::dice::Dice;
use crate::testing::seeded;

/// Brackets for a list, by language.
const LISTS: [(&str, &str); 5] =
    [("[", "]"), ("{", "}"), ("arrayOf(", ")"), ("new T[] {", "}"), ("[\n", ",\n]")];

fn pick<T: Clone>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.below(choices.len())].clone()
}

fn loose(puzzle: &Puzzle, dice: &mut Dice) -> String {
    let ((open, close), comma) = (pick(dice, &LISTS), pick(dice, &[",", ", ", " ,\n  "]));
    let list = |items: Vec<String>| format!("{open}{}{close}", items.join(comma));
    let shapes = match puzzle {
        Puzzle::Cards(board) => {
            let rows = board.rows().map(|row| row.map(|face| face.to_string()).to_vec());
            let (grid, rows) =
                (rows.clone().map(|row| row.join(" ")).join("\n"), list(rows.map(list).to_vec()));
            let (r, c) = (board.start().row(), board.start().column());
            vec![
                board.to_string(),
                format!("{grid}\n{r} {c}"),
                format!("board\tr\tc\tresult\n{rows}\t{r}\t{c}\t14"),
                format!("| {rows} | {r} | {c} | 14 |"),
                format!("<tr>\n<td>{rows}</td>\n<td>{r}</td>\n<td>{c}</td>\n</tr>"),
                format!("입력값 〉\t{rows}, {r}, {c}\n기댓값 〉\t14"),
                format!("print(solution({rows}, {r}, {c}))"),
                format!("int c = {c};\nint r = {r};\nauto board = {rows};"),
                format!("board = {rows}\nc, r = {c}, {r}"),
                format!("let b = {rows};\nsolution(b, {r}, {c});"),
            ]
        }
        Puzzle::Treasure(treasure) => {
            let case = format!("{} {}\n{}", treasure.digits().length(), treasure.k(), treasure.digits());
            vec![format!("1\n{case}"), case.to_lowercase(), case]
        }
        Puzzle::Rank(rank) => {
            let quote = pick(dice, &[("\"", "\""), ("'", "'"), ("“", "”")]);
            let quoted = |lines: &[String]| {
                list(lines.iter().map(|line| format!("{}{line}{}", quote.0, quote.1)).collect())
            };
            let applicants: Vec<String> = rank.applicants.iter().map(ToString::to_string).collect();
            let queries: Vec<String> = rank.queries.iter().map(ToString::to_string).collect();
            let (info, query) = (quoted(&applicants), quoted(&queries));
            vec![
                format!("{}\n\n{}", applicants.join("\n"), queries.join("\n")).replace('-', "–"),
                format!("info\tquery\n{info}\t{query}\t[1,2]"),
                format!("solution({info}, {})", query.replace(" and", "")),
                format!("val query = {query}\nval info = {info}"),
                format!("입력값 〉\t{info}, {query}").to_uppercase(),
            ]
        }
    };
    let text = pick(dice, &shapes);
    let (heading, mark) =
        (pick(dice, &["", "예제 1\n\n", "Kakao 2021\n"]), pick(dice, &["", "", "# ", "// "]));
    let text: String = text.lines().map(|line| format!("{mark}{line}\n")).collect();
    format!("{heading}{text}")
}

fn saved(text: &str, dice: &mut Dice) -> Vec<u8> {
    let text = text
        .replace('\n', pick(dice, &["\n", "\r\n", "\r", " \n\n"]))
        .replace(' ', pick(dice, &[" ", " ", "\u{A0}", "  "]));
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect();
    match (dice.below(5), encoding_rs::EUC_KR.encode(&text)) {
        (0, _) => format!("\u{FEFF}{text}").into_bytes(),
        (1, _) => utf16(u16::to_le_bytes),
        (2, _) => utf16(u16::to_be_bytes),
        (3, (bytes, _, false)) => bytes.into_owned(),
        _ => text.into_bytes(),
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_shape_is_read_back(seed: u64) {
        let dice = &mut Dice::new(seed, 0);
        let recipe = Recipe { pairs: Some(dice.within(1..=8)), digits: Some(4 * dice.within(1..=12)), applicants: Some(dice.within(1..=4)), ..Recipe::default() };
        let entry = Entry::from(recipe.make(pick(dice, &Kind::ALL), dice));
        let (text, format) = match dice.below(6) {
            0 => (Written::new(&entry).toml(), pick(dice, &[Format::Toml, Format::Text])),
            1 => (Written::new(&entry).json(), pick(dice, &[Format::Json, Format::Text])),
            _ => (loose(&entry.puzzle, dice), Format::Text),
        };
        let reading = read(&saved(&text, dice), format);
        prop_assert_eq!((reading.fault, reading.warning, reading.entries), (None, None, vec![entry]), "{}", text);
    }

    #[test]
    fn a_damaged_input_is_read_or_refused_without_a_panic(seed: u64) {
        let dice = &mut Dice::new(seed, 0);
        let recipe = Recipe { applicants: Some(2), queries: Some(2), ..Recipe::default() };
        let mut bytes = loose(&recipe.make(pick(dice, &Kind::ALL), dice), dice).into_bytes();
        for _ in 0..dice.within(1..=4) {
            let at = dice.below(bytes.len());
            bytes[at] = pick(dice, b"[]{}()\"'=,-#\n 019rc<\\\x1b\xea");
        }
        prop_assert!(crate::lent::reader_keeps_promises(&bytes));
    }
}
