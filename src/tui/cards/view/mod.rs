//! Drawing the Cards tab and what opens over it: the board on the left, and panes on the right.

mod board;
mod editor;
mod keys;
mod play;
mod review;
mod solver;

pub(in crate::tui) use self::board::BoardView;
pub(in crate::tui) use self::editor::editor;
pub(in crate::tui) use self::play::{badges, play};
pub(in crate::tui) use self::review::review;
pub(in crate::tui) use self::solver::solver;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::widgets::{flow, inner_width};

/// Figures such as `Keys 5` on one line, well apart, or on more lines where the pane is narrow.
fn figures(area: Rect, figures: Vec<Vec<Span<'static>>>) -> Vec<Line<'static>> {
    let length = |figure: &[Span<'_>]| figure.iter().map(Span::width).sum::<usize>();
    let spare = inner_width(area).saturating_sub(figures.iter().map(|figure| length(figure)).sum());
    let gap = (spare / figures.len().saturating_sub(1).max(1)).clamp(2, 5);
    flow(figures.into_iter().map(Line::from), gap, inner_width(area))
}
