//! Loose text: whatever people copy from a problem page, a test runner or their own source.
//!
//! One tokenizer serves a recogniser for each puzzle. A wrong reading is far worse than a refusal, so a
//! recogniser passes over only what cannot be part of a puzzle, and refuses what it could take two ways.

mod boards;
mod cards;
mod mentions;
mod rank;
mod tokens;
mod treasure;

use super::Entry;
use super::fault::Flaw;

/// Adds the puzzles in straightened text, up to the first that is bad. It may succeed with a warning.
pub(super) fn read(text: &str, entries: &mut Vec<Entry>) -> Result<Option<Flaw>, Flaw> {
    // Treasure accounts for every line from its first case on, so the others need only look above that.
    let first_case = treasure::first_case(text);
    let rest = &text[..first_case.map_or(text.len(), |case| case.at)];
    let boards = boards::find(rest);
    let first_record = rank::records(rest).next().map(|score| score.at);

    let mut starts: Vec<usize> =
        [first_case.map(|case| case.at), boards.first().map(|board| board.at), first_record]
            .into_iter()
            .flatten()
            .collect();
    starts.sort_unstable();
    if let Some(&second) = starts.get(1) {
        return Err(Flaw::new(
            second,
            "a second kind of puzzle begins here; give each kind its own file or paste",
        ));
    }

    if let Some(case) = first_case {
        return treasure::read_cases(text, case, entries);
    } else if !boards.is_empty() {
        cards::read(text, &boards, entries)?;
    } else if first_record.is_some() || rank::is_attempted(text) {
        rank::read(text, entries)?;
    } else {
        treasure::read_named(text, entries)?;
    }
    Ok(None)
}
