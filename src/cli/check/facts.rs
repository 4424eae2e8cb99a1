//! A failing case in the judge's own literals, and what is certain about it. Nothing here guesses at the code.

use crate::check::{Case, Trial};
use crate::engine::cards::{Board, Cell, NearestFirst, Solver};
use crate::engine::rank::{Index, Rank};
use crate::engine::treasure::Treasure;
use crate::files::{Puzzle, key_names, literal};
use crate::words::{self, count, ordinal};

/// The most items of a list, or cases of an input, that are printed.
const SHOWN: usize = 8;
const NO_ANSWER: &str = "(see below)";

/// A table of the case with both answers, and sentences about it.
pub(super) fn about(case: &Case, trial: &Trial) -> (String, Vec<String>) {
    let got = trial.got.as_deref();
    let first = got.and_then(<[_]>::first).map(Vec::as_slice);
    match case.puzzles.as_slice() {
        [Puzzle::Cards(board)] => cards(board, first.and_then(<[_]>::first).copied()),
        [Puzzle::Rank(puzzle)] => rank(puzzle, first),
        _ => treasure(case, got),
    }
}

fn cards(board: &Board, got: Option<i64>) -> (String, Vec<String>) {
    let solver = Solver::new(board);
    let (par, start) = (i64::from(solver.par()), board.start());
    let beside = [
        format!("board  {}", literal(&board.rows())),
        format!("r, c   {}, {}", start.row(), start.column()),
        format!("yours  {}", got.map_or(NO_ANSWER.to_owned(), |got| got.to_string())),
        format!("par    {par:<4} {}", key_names(&solver.route())),
    ];
    let draw = |cell: Cell| {
        let face = board.position().face(cell).map_or(".".to_owned(), |face| face.to_string());
        if cell == start { format!("[{face}]") } else { format!(" {face} ") }
    };
    let row = |(row, beside): (usize, String)| {
        let cells: String = Cell::all().filter(|cell| cell.row() == row).map(draw).collect();
        let (first, rest) = (format!("{cells}    "), " ".repeat(28));
        textwrap::fill(&beside, textwrap::Options::new(76).initial_indent(&first).subsequent_indent(&rest))
            + "\n"
    };

    let mut facts = Vec::new();
    match got {
        Some(got) if got < par => {
            facts.push(format!("Too low: no run of {} clears this board.", count(got, "key")))
        }
        Some(got) => {
            facts.push("Too high, so your search misses a route.".to_owned());
            let nearest = NearestFirst::new(&solver);
            if got == i64::from(nearest.cost()) {
                facts.push(format!("Always flipping the nearer card of a pair first also takes {got}."));
                facts.extend(nearest.fork(&solver).as_ref().map(words::cards::fork));
            }
        }
        None => {}
    }
    let faces = board.faces_in_use();
    if let Some(missing) = (1..).zip(&faces).find(|(expected, face)| expected != *face) {
        facts.push(format!("There is a {} but no {}, which the problem allows.", missing.1, missing.0));
    }
    if let Some(card) =
        board.position().card(start).filter(|card| !solver.best_cards(&board.position()).contains(card))
    {
        facts.push(format!("The cursor starts on a {}, but no par route flips it first.", card.face));
    }
    (beside.into_iter().enumerate().map(row).collect(), facts)
}

fn treasure(case: &Case, got: Option<&[Vec<i64>]>) -> (String, Vec<String>) {
    let treasures: Vec<Treasure> = case.treasures().collect();
    let yours = |index: usize| got?.get(index)?.first().copied();
    let differs =
        |&index: &usize| yours(index).is_some_and(|yours| yours != treasures[index].password() as i64);
    let wrong = (0..treasures.len()).find(differs);

    let column = |label: &str, lines: Vec<String>| {
        let more = (lines.len() > 2 * SHOWN + 1).then(|| "...".to_owned());
        let lines: Vec<String> = lines.into_iter().take(2 * SHOWN + 1).chain(more).collect();
        format!("{label:<7}{}\n", lines.join("\n       "))
    };
    let numbered = |answer: &dyn Fn(usize) -> Option<i64>| {
        (0..treasures.len())
            .filter_map(|index| Some(format!("#{} {}", index + 1, answer(index)?)))
            .collect::<Vec<_>>()
    };
    let table = column("input", case.input().lines().map(str::to_owned).collect())
        + &column("yours", if got.is_some() { numbered(&yours) } else { vec![NO_ANSWER.to_owned()] })
        + &column("right", numbered(&|index| Some(treasures[index].password() as i64)));

    let mut facts = Vec::new();
    if let Some(index) = wrong {
        let (treasure, digits) = (treasures[index], treasures[index].digits());
        let distinct = digits.distinct();
        let turn = digits.turns().position(|turn| turn.sides().contains(&treasure.password())).unwrap_or(0);
        let both_ways = |number: u64| format!("hex {} = {number}", digits.hex(number));
        facts.push(format!(
            "In #{}, turns 0 to {} show {} numbers, {} of them distinct. From the largest, the {} is {}, first seen at turn {turn}.",
            index + 1,
            digits.side_length() - 1,
            digits.length(),
            distinct.len(),
            ordinal(treasure.k()),
            both_ways(treasure.password()),
        ));
        facts.push(match distinct.iter().position(|&number| Some(number as i64) == yours(index)) {
            Some(place) => format!("Yours is the {}, {}.", ordinal(place + 1), both_ways(distinct[place])),
            None => "Yours is none of them.".to_owned(),
        });
    }
    (table, facts)
}

fn rank(puzzle: &Rank, got: Option<&[i64]>) -> (String, Vec<String>) {
    let right = puzzle.answers();
    let table = format!(
        "info   {}\nquery  {}\nyours  {}\nright  {}\n",
        list(puzzle.applicants.iter().map(|line| format!("\"{line}\"")), ",\n        "),
        list(puzzle.queries.iter().map(|line| format!("\"{line}\"")), ",\n        "),
        got.map_or(NO_ANSWER.to_owned(), |got| list(got.iter().map(i64::to_string), ",")),
        list(right.iter().map(u32::to_string), ","),
    );

    let mut facts = Vec::new();
    if let Some(got) = got.filter(|got| got.len() != right.len()) {
        facts.push(format!("You give {} for {}.", count(got.len(), "count"), count(right.len(), "query")));
        return (table, facts);
    }
    let wrong = got.and_then(|got| got.iter().zip(&right).position(|(&got, &right)| got != i64::from(right)));
    if let Some(number) = wrong.or((right.len() == 1).then_some(0)) {
        let (index, query) = (Index::new(&puzzle.applicants), puzzle.queries[number]);
        let scores = index.scores(query.pattern());
        let level = scores.iter().filter(|&&score| score == query.lowest()).count();
        let name = format!("query {}", number + 1);
        let yours = got.map_or(0, |got| got[number]);
        facts.push(match (scores.len(), right[number]) {
            _ if yours > puzzle.applicants.len() as i64 => {
                format!("You count {yours} for {name}, which is more applicants than there are.")
            }
            (0, _) => format!("Nobody fits the fields of {name}, so its bucket is empty."),
            (_, 0) => format!("The threshold of {name} is above every score that fits its fields."),
            _ if level > 0 => {
                format!("{} scored exactly the threshold of {name}, which counts.", count(level, "applicant"))
            }
            (fit, high) => {
                format!("Of {} with the fields of {name}, {high} scored enough.", count(fit, "applicant"))
            }
        });
    }
    (table, facts)
}

fn list(items: impl ExactSizeIterator<Item = String>, separator: &str) -> String {
    let more = (items.len() > SHOWN).then(|| format!("... {} more", items.len() - SHOWN));
    format!("[{}]", items.take(SHOWN).chain(more).collect::<Vec<_>>().join(separator))
}
