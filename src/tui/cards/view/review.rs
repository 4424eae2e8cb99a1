//! The review: the board just before a key, and what there is to say about that key.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::keys::{Strip, spelled};
use super::{BoardView, figures};
use crate::engine::cards::{Reason, Run, Step};
use crate::tui::cards::Review;
use crate::tui::widgets::{List, figure, height_for, prose, split_top, text_pane};
use crate::tui::{Look, theme};
use crate::words::{self, count};

pub(in crate::tui) fn review(frame: &mut Frame<'_>, area: Rect, review: &Review, run: &Run, look: Look) {
    let Some(step) = review.steps.get(review.at) else { return };
    let side = board(step).draw_beside(frame, area, &format!("Before key {}", review.at + 1), look);

    let lost = figure("Lost", run.lost(), if run.lost() == 0 { theme::GOOD } else { theme::BAD });
    let score = [
        figure("Keys", run.keys().len(), theme::STRONG),
        figure("Par", run.solver().par(), theme::KEY),
        lost,
    ];
    let mut lines = figures(side, score.map(Vec::from).into());
    let strip = Strip { keys: run.keys(), marked: Some(run), chosen: Some(review.at) };
    let about = about(step, side);
    let room = side.height.saturating_sub(height_for(about.len()) + height_for(lines.len() + 1));
    if room >= 2 {
        lines.push(Line::default());
        lines.extend(strip.lines(side, room));
    }
    let [top, rest] = split_top(side, height_for(lines.len()));
    text_pane(frame, top, "Review", lines);

    // The same height for most keys, so that the list below holds still.
    let height = height_for(about.len()).max(10);
    let mistakes = mistakes(review, rest.height.saturating_sub(height + 2));
    let [middle, bottom] = split_top(rest, if mistakes.is_empty() { rest.height } else { height });
    text_pane(frame, middle, &format!("Key {} of {}", review.at + 1, review.steps.len()), about);
    text_pane(frame, bottom, "Mistakes", mistakes);
}

fn board(step: &Step) -> BoardView {
    let mut board = BoardView::of(&step.before);
    let (best, yours) = match step.reason {
        Some(Reason::OtherCard { card, twin, .. }) => (Some(twin), Some(card)),
        Some(Reason::OtherPair { card, .. } | Reason::Mismatch { card, .. }) => (step.best_card, Some(card)),
        Some(Reason::Detour { card, .. }) => (None, Some(card)),
        Some(_) => (step.best_card, None),
        None => (None, None),
    };
    board.labels.extend(best.map(|card| (card.cell, Span::styled("best", theme::GOOD.reversed()))));
    board.labels.extend(yours.map(|card| (card.cell, Span::styled("yours", theme::BAD.reversed()))));
    board
}

fn about(step: &Step, area: Rect) -> Vec<Line<'static>> {
    let (outcome, style) = match step.lost {
        0 => ("a best key".to_owned(), theme::GOOD),
        lost => (format!("lost {}", count(lost, "key")), theme::BAD),
    };
    let mut lines = prose(&format!("{}: {outcome}", spelled(&[step.key])), style, area);
    lines.extend(prose(&format!("Best: {}", spelled(&step.best_keys)), theme::STRONG, area));
    if let Some(reason) = words::cards::reason(step) {
        lines.extend((area.height >= 16).then(Line::default));
        lines.extend(prose(&reason, theme::PLAIN, area));
    }
    lines
}

/// The mistakes around the chosen key, a line each.
fn mistakes(review: &Review, most: u16) -> Vec<Line<'static>> {
    let all: Vec<(usize, &Step)> =
        review.steps.iter().enumerate().filter(|(_, step)| step.lost > 0).collect();
    let window = List::new(all.len(), all.partition_point(|&(index, _)| index < review.at)).window(most);
    let line = |&(index, step): &(usize, &Step)| {
        let (mark, style) = if index == review.at { ("▸", theme::STRONG) } else { (" ", theme::PLAIN) };
        let reason = step.reason.map_or("", words::cards::reason_name).replace('_', " ");
        Line::from_iter([
            Span::styled(format!("{mark}{:>3}  {:<10}", index + 1, step.key), style),
            Span::styled(format!("  +{:<2} ", step.lost), theme::BAD),
            Span::styled(reason, style),
        ])
    };
    all[window].iter().map(line).collect()
}
