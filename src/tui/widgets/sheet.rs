//! Many lines of text being edited.
//!
//! The text area measures all of its lines again on every edit, which is slow for the largest rank puzzle.
//! So it holds only the lines around the cursor, and the rest wait on either side.

use crossterm::event::KeyEvent;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui_textarea::{CursorMove, TextArea};

use super::split_left;
use crate::files::{clean_lines, with_line_feeds};
use crate::tui::theme;

/// How many lines the text area is given on each side of the cursor.
const REACH: usize = 800;

#[derive(Default)]
pub(in crate::tui) struct Sheet {
    above: Vec<String>,
    area: TextArea<'static>,
    below: Vec<String>,
}

impl Sheet {
    pub fn new(lines: Vec<String>) -> Self {
        Self::around(lines, 0, 0)
    }

    fn around(mut lines: Vec<String>, row: usize, column: usize) -> Self {
        let row = row.min(lines.len().saturating_sub(1));
        let below = lines.split_off(lines.len().min(row + REACH));
        let mut area = TextArea::new(lines.split_off(row.saturating_sub(REACH)));
        area.set_cursor_line_style(theme::PLAIN);
        area.set_selection_style(theme::CHOSEN);
        area.move_cursor(CursorMove::Jump((row - lines.len()) as u16, column.try_into().unwrap_or(u16::MAX)));
        Self { above: lines, area, below }
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.above.iter().chain(self.area.lines()).chain(&self.below).map(String::as_str)
    }

    pub fn is_empty(&self) -> bool {
        self.lines().all(str::is_empty)
    }

    /// Tells whether the text changed.
    pub fn press(&mut self, key: KeyEvent) -> bool {
        let typed = key.code.as_char().map(String::from);
        let changed = typed.is_none_or(|typed| clean_lines(&typed) == typed) && self.area.input(key);
        self.follow_cursor();
        changed
    }

    pub fn insert(&mut self, text: &str) {
        let text = with_line_feeds(text.into());
        self.area.insert_str(clean_lines(&text) + if text.ends_with('\n') { "\n" } else { "" });
        self.follow_cursor();
    }

    /// Puts the cursor at the start of a row, or of the last.
    pub fn go_to(&mut self, row: usize) {
        self.move_to(row, 0);
    }

    fn follow_cursor(&mut self) {
        let (cursor, length) = (self.area.cursor(), self.area.lines().len());
        let near_top = cursor.0 < REACH / 4 && !self.above.is_empty();
        let near_bottom = length - cursor.0 < REACH / 4 && !self.below.is_empty();
        if near_top || near_bottom || length > 3 * REACH {
            self.move_to(self.above.len() + cursor.0, cursor.1);
        }
    }

    fn move_to(&mut self, row: usize, column: usize) {
        let Self { mut above, area, below } = std::mem::take(self);
        above.extend(area.into_lines().into_iter().chain(below));
        *self = Self::around(above, row, column);
    }

    pub fn draw(&self, frame: &mut Frame<'_>, area: Rect) {
        let held = self.above.len() + self.area.lines().len();
        let width = (held + self.below.len()).to_string().len();
        let [gutter, text] = split_left(area, width as u16 + 1);
        frame.render_widget(&self.area, text);
        let first = self.above.len() + usize::from(self.area.scroll_offset().0);
        for (number, row) in (first + 1..=held).zip(gutter.rows()) {
            frame.render_widget(Span::styled(format!("{number:>width$}"), theme::FAINT), row);
        }
    }
}
