//! The card recogniser: it gives each board in a text its start.
//!
//! The start is the two numbers after the board, or after its name in a call. Failing that, it is the
//! values assigned to `r` and `c`. No start, or more than one, is an error.

use std::collections::HashMap;

use super::boards::{Found, Shape, Start};
use super::mentions::{self, Assignment, Call};
use crate::engine::cards::Board;
use crate::files::fault::Flaw;
use crate::files::{Entry, Puzzle};

const NO_START: &str = "no start position after the board; add r and c";
const RIVALS: &str = "this board is given more than one start; keep one r and one c";

pub(super) fn read(text: &str, boards: &[Found<'_>], entries: &mut Vec<Entry>) -> Result<(), Flaw> {
    let mentions = mentions::find(text);
    let calls = calls_by_board(boards, &mentions.calls);
    let assigned = assignments_by_board(boards, &calls, &mentions.assignments);
    for (index, found) in boards.iter().enumerate() {
        let flaw = |message: &dyn std::fmt::Display| Flaw::new(found.at, message);
        let board = match &found.shape {
            Shape::Code(board) => board.clone(),
            Shape::Rows { rows, followed_by, .. } => {
                let rows = rows.as_ref().map_err(|message| flaw(message))?;
                let header =
                    mentions.orders[..mentions.orders.partition_point(|&(at, _)| at < found.at)].last();
                let in_order =
                    |[a, b]: Start| if header.is_some_and(|&(_, c_first)| c_first) { [b, a] } else { [a, b] };
                let calls = calls.get(&index).map_or(&[][..], Vec::as_slice);
                let assigned = assigned.get(&index).map_or(&[][..], Vec::as_slice);
                let [r, c] =
                    start(*followed_by, calls, assigned, in_order).map_err(|message| flaw(&message))?;
                Board::new(**rows, r, c)
            }
        };
        entries.push(Puzzle::Cards(board.map_err(|error| flaw(&error))?).into());
    }
    Ok(())
}

fn start(
    followed_by: Option<Start>,
    calls: &[&Call<'_>],
    assigned: &[Assignment<'_>],
    in_order: impl Fn(Start) -> Start,
) -> Result<Start, &'static str> {
    let value = |axis: usize| {
        only(assigned.iter().filter(|one| one.axis == axis).map(|one| one.value))?.ok_or(NO_START)
    };
    let by_name = value(0).and_then(|r| Ok([r, value(1)?]));
    // A helper such as `dfs(board, 0, 0)` may take other numbers, so it cannot overrule `r` and `c`.
    let certain = followed_by.is_some() || calls.iter().any(|call| call.to_solution);
    let called = calls.iter().filter(|call| call.to_solution || !certain).map(|call| call.start);
    let by_place = followed_by.into_iter().chain(called.flatten()).map(in_order);
    match by_name {
        Ok(start) if !certain => only(by_place.chain([start])),
        Err(error) if !certain && calls.is_empty() => Err(error),
        _ => only(by_place),
    }
}

/// The value that all agree on.
fn only<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Result<T, &'static str> {
    let first = values.next().ok_or(NO_START)?;
    if values.all(|value| value == first) { Ok(first) } else { Err(RIVALS) }
}

fn names_of<'f, 'a>(found: &'f Found<'a>) -> &'f [&'a str] {
    match &found.shape {
        Shape::Rows { names, .. } => names,
        Shape::Code(_) => &[],
    }
}

/// A call is about the last board above it with that name, or else the first below.
fn calls_by_board<'c, 'a>(boards: &[Found<'a>], calls: &'c [Call<'a>]) -> HashMap<usize, Vec<&'c Call<'a>>> {
    let mut named: HashMap<(&str, u8), Vec<usize>> =
        calls.iter().map(|call| (call.board, Vec::new())).collect();
    for (index, found) in boards.iter().enumerate() {
        for name in names_of(found) {
            named.entry((name, found.comments)).and_modify(|boards| boards.push(index));
        }
    }
    let mut by_board: HashMap<usize, Vec<&Call<'_>>> = HashMap::new();
    for call in calls {
        let candidates = &named[&call.board];
        let above = candidates.partition_point(|&index| boards[index].at < call.at);
        if let Some(&index) = candidates.get(above.saturating_sub(1)) {
            by_board.entry(index).or_default().push(call);
        }
    }
    by_board
}

/// `r2` and `c2` are about `board2`. The other assignments are shared out among the other boards.
fn assignments_by_board<'a>(
    boards: &[Found<'a>],
    calls: &HashMap<usize, Vec<&Call<'a>>>,
    assignments: &[Assignment<'a>],
) -> HashMap<usize, Vec<Assignment<'a>>> {
    let suffix_of = |found: &Found<'a>| {
        let digits = |name: &&'a str| &name[name.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
        names_of(found).iter().map(digits).rfind(|suffix| !suffix.is_empty()).unwrap_or_default()
    };
    let mut families: HashMap<&str, (Vec<usize>, Vec<Assignment<'a>>)> =
        boards.iter().map(|found| (suffix_of(found), Default::default())).collect();
    for &assignment in assignments {
        let suffix = if families.contains_key(assignment.suffix) { assignment.suffix } else { "" };
        families.entry(suffix).or_default().1.push(assignment);
    }
    for (index, found) in boards.iter().enumerate() {
        let called = calls.get(&index).is_some_and(|calls| calls.iter().any(|call| call.to_solution));
        if matches!(found.shape, Shape::Rows { followed_by: None, .. }) && !called {
            let own = families.get(suffix_of(found)).is_some_and(|(_, assigned)| !assigned.is_empty());
            families.entry(if own { suffix_of(found) } else { "" }).or_default().0.push(index);
        }
    }
    families.values().flat_map(|(members, assigned)| share(boards, members, assigned)).collect()
}

/// One board takes them all. Several each take those after them, or each those before; a mix gives none any.
fn share<'a>(
    boards: &[Found<'a>],
    members: &[usize],
    assigned: &[Assignment<'a>],
) -> Vec<(usize, Vec<Assignment<'a>>)> {
    if let &[only] = members {
        return vec![(only, assigned.to_vec())];
    }
    let mut cuts = vec![0];
    cuts.extend(members.iter().map(|&index| assigned.partition_point(|one| one.at < boards[index].at)));
    cuts.push(assigned.len());
    let gaps: Vec<&[Assignment<'a>]> = cuts.windows(2).map(|cut| &assigned[cut[0]..cut[1]]).collect();
    let gaps = match gaps.as_slice() {
        [[], after @ ..] => after,
        [before @ .., []] => before,
        _ => &[],
    };
    members.iter().zip(gaps).map(|(&index, gap)| (index, gap.to_vec())).collect()
}
