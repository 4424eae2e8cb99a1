//! A run as rows of keys, with what each lost beneath it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::engine::cards::{Key, Run};
use crate::tui::theme;
use crate::tui::widgets::{List, inner_width};

pub(super) fn glyph(key: Key) -> &'static str {
    ["↑", "↓", "←", "→", "^↑", "^↓", "^←", "^→", "⏎"][key as usize]
}

/// `^→ ctrl+right` for each key, with a space that wrapping leaves alone.
pub(super) fn spelled(keys: &[Key]) -> String {
    keys.iter().map(|&key| format!("{}\u{A0}{key}", glyph(key))).collect::<Vec<_>>().join(", ")
}

pub(super) struct Strip<'a> {
    pub keys: &'a [Key],
    /// The run that they belong to, if losses are to be marked.
    pub marked: Option<&'a Run>,
    pub chosen: Option<usize>,
}

impl Strip<'_> {
    /// At most `most` lines, for a pane as wide as `area`: those around the chosen key, or else the last.
    pub fn lines(&self, area: Rect, most: u16) -> Vec<Line<'static>> {
        let width = if inner_width(area) >= 56 { 4 } else { 3 };
        let per_row = (inner_width(area) / width).max(1);
        let lines_per_row = if self.marked.is_some() { 2 } else { 1 };
        let rows =
            List::new(self.keys.len().div_ceil(per_row), self.chosen.unwrap_or(self.keys.len()) / per_row);

        let mut lines = Vec::new();
        for row in rows.window((most / lines_per_row).max(1)) {
            let (mut keys, mut marks) = (Line::default(), Line::default());
            for (index, &key) in self.keys.iter().enumerate().skip(row * per_row).take(per_row) {
                let lost = self.marked.map_or(0, |run| run.loss(index));
                let style = match (lost, key) {
                    (1.., _) => theme::BAD,
                    (_, Key::Enter) => theme::KEY,
                    _ => theme::PLAIN,
                };
                let style = if self.chosen == Some(index) { style.bold().reversed() } else { style };
                keys.extend([
                    Span::styled(format!("{:>2} ", glyph(key)), style),
                    Span::raw(" ".repeat(width - 3)),
                ]);
                let mark = if lost > 0 { format!("+{lost}") } else { String::new() };
                marks.push_span(Span::styled(format!("{mark:<width$}"), theme::BAD));
            }
            lines.extend([keys, marks].into_iter().take(lines_per_row.into()));
        }
        lines
    }
}
