//! What there is to say about a run of the card game.

use super::count;
use crate::engine::cards::{Card, Cell, Direction, Fork, Key, Position, Reason, Run, Step};

pub(crate) fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row(), cell.column())
}

pub(crate) fn card(card: Card) -> String {
    format!("the {} at {}", card.face, place(card.cell))
}

/// The name that scripts see.
pub(crate) fn reason_name(reason: Reason) -> &'static str {
    match reason {
        Reason::NoEffect => "no_effect",
        Reason::Mismatch { .. } => "mismatch",
        Reason::MissedFlip => "missed_flip",
        Reason::Unfinished => "unfinished",
        Reason::Detour { .. } => "detour",
        Reason::OtherCard { .. } => "other_card",
        Reason::OtherPair { .. } => "other_pair",
    }
}

/// Why a key lost, if it did.
pub(crate) fn reason(step: &Step) -> Option<String> {
    let position = &step.before;
    let best = step.best_card?;
    let on_purpose = on_purpose(position, best);
    Some(match step.reason? {
        Reason::NoEffect => no_effect(position, step.key),
        Reason::Mismatch { card, face_up } => {
            format!("The {} does not match the face-up {}, so both turned back.", card.face, face_up.face)
        }
        Reason::MissedFlip => {
            format!("You were on {}, and flipping it was the only best key.{on_purpose}", card(best))
        }
        Reason::Unfinished => format!("A best route flips {} next.{on_purpose}", card(best)),
        Reason::Detour { card: next, before, after } => {
            let (next, away) = (card(next), count(before, "key"));
            let detour = match before {
                0 => format!("You stepped off {next}, and came back to flip it."),
                _ if after == before => {
                    format!("You were heading for {next}. It was {away} away before this move, and still is.")
                }
                _ => format!("You were heading for {next}. This move took it from {away} away to {after}."),
            };
            // If the detour is not the whole loss, the card was a poor choice as well.
            if step.lost > 1 + after - before {
                format!("{detour} A best route flips {} instead.", card(best))
            } else {
                detour
            }
        }
        Reason::OtherCard { card: next, twin, extra } => format!(
            "Flipping {} next costs {} more than flipping its twin at {}.{}",
            card(next),
            count(extra, "key"),
            place(twin.cell),
            why_twin(position, next, twin),
        ),
        Reason::OtherPair { card: next, extra }
            if position.face_up_card().is_some_and(|up| up.face == best.face) =>
        {
            format!(
                "You were heading for {}, which does not match the face-up {}. In all, that costs {} more than going to its match at {}.",
                card(next),
                best.face,
                count(extra, "key"),
                place(best.cell),
            )
        }
        Reason::OtherPair { card: next, extra } => {
            format!(
                "Flipping {} next costs {} more than flipping {}.{on_purpose}",
                card(next),
                count(extra, "key"),
                card(best)
            )
        }
    })
}

fn no_effect(position: &Position, key: Key) -> String {
    let edge = match key.direction() {
        None if position.face(position.cursor()).is_none() => {
            return "There is no card here, so Enter did nothing.".to_owned();
        }
        None => return "This card was already face up, so Enter did nothing.".to_owned(),
        Some(Direction::Up) => "top",
        Some(Direction::Down) => "bottom",
        Some(Direction::Left) => "left",
        Some(Direction::Right) => "right",
    };
    format!("The cursor was already at the {edge} edge, so it stayed where it was.")
}

/// A further sentence, if flipping `best` is a mismatch.
pub(crate) fn on_purpose(position: &Position, best: Card) -> String {
    let face_up = position.face_up_card().map(|up| up.face).filter(|&face| face != best.face);
    face_up
        .map(|face| format!(" That is a mismatch on purpose: it turns the {face} back."))
        .unwrap_or_default()
}

/// A pair costs the walk to it, the walk within it, and the rest. The better way round wins on one of those.
fn why_twin(position: &Position, card: Card, twin: Card) -> String {
    let distances = position.distances();
    let walk = |from: Cell, to: Card| distances.between(from, to.cell);
    if position.face_up().is_some() {
        on_purpose(position, twin)
    } else if walk(position.cursor(), twin) < walk(position.cursor(), card) {
        " The twin is nearer.".to_owned()
    } else if walk(twin.cell, card) < walk(card.cell, twin) {
        " The walk between them is shorter that way round.".to_owned()
    } else {
        " That way round ends on a better cell for the pairs left.".to_owned()
    }
}

pub(crate) fn verdict(run: &Run) -> String {
    let (keys, par) = (count(run.keys().len(), "key"), run.solver().par());
    match (run.is_clear(), run.lost()) {
        (true, 0) => format!("Cleared in {keys}: par!"),
        (true, lost) => format!("Cleared in {keys}: {lost} over par {par}."),
        (false, 0) => format!("Not cleared after {keys}: {} to go, still on par {par}.", run.to_go()),
        (false, lost) => {
            format!("Not cleared after {keys}: {} to go, for {lost} over par {par}.", run.to_go())
        }
    }
}

/// Where nearest first parts from a par route.
pub(crate) fn fork(fork: &Fork) -> String {
    let when = match fork.pairs_cleared {
        0 => "At the start".to_owned(),
        pairs => format!("After {} on a par route", count(pairs, "pair")),
    };
    let (face, best, away) = (fork.best.face, place(fork.best.cell), count(fork.best_distance, "key"));
    if fork.is_tie() {
        format!(
            "{when}, both {face}s are {away} away. Par takes the one at {best}; nearest first breaks the tie the other way."
        )
    } else {
        format!(
            "{when}, par takes the farther {face} first ({away} away, not {}): the one at {best}.",
            fork.twin_distance
        )
    }
}
