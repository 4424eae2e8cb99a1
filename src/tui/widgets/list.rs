//! A choice among rows. Only the rows in view are ever made, so its length costs nothing.

use std::ops::Range;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Scrollbar, ScrollbarState};

use crate::engine::cards::Direction;
use crate::tui::action::Action;
use crate::tui::overlay::Request;
use crate::tui::theme;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct List {
    selected: usize,
    length: usize,
}

impl List {
    pub fn new(length: usize, selected: usize) -> Self {
        Self { selected: selected.min(length.saturating_sub(1)), length }
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn select(&mut self, row: usize) {
        *self = Self::new(self.length, row);
    }

    pub fn update(&mut self, action: Action, page: usize) -> Option<Request> {
        match action {
            Action::Move(Direction::Up) => self.select(self.selected.saturating_sub(1)),
            Action::Move(Direction::Down) => self.select(self.selected + 1),
            Action::PageUp => self.select(self.selected.saturating_sub(page)),
            Action::PageDown => self.select(self.selected + page),
            Action::First => self.select(0),
            Action::Last => self.select(self.length),
            Action::GoTo => return Some(Request::row_number()),
            _ => {}
        }
        None
    }

    /// The rows in view, with the chosen one as near the middle as the ends allow.
    pub fn window(&self, height: u16) -> Range<usize> {
        let height = usize::from(height).min(self.length);
        let start = self.selected.saturating_sub(height / 2).min(self.length - height);
        start..start + height
    }

    /// The columns that the largest row number takes.
    pub fn number_width(&self) -> usize {
        self.length.to_string().len()
    }

    /// Draws the rows in view inside a pane. The mark goes in its left padding, and the thumb on its border.
    pub fn draw<'a>(
        &self,
        frame: &mut Frame<'_>,
        inner: Rect,
        marked: bool,
        mut row: impl FnMut(usize) -> Line<'a>,
    ) {
        let window = self.window(inner.height);
        let whole = frame.area();
        for (index, area) in window.clone().zip(inner.rows()) {
            frame.render_widget(row(index), area);
            if marked && index == self.selected {
                frame.buffer_mut().set_style(area, theme::CHOSEN.not_dim());
                super::put(frame, whole, (area.x.saturating_sub(1), area.y), Span::styled("▸", theme::KEY));
            }
        }
        if window.len() < self.length && !inner.is_empty() {
            let bar =
                Scrollbar::default().begin_symbol(None).end_symbol(None).track_symbol(None).thumb_symbol("┃");
            let mut place = ScrollbarState::new(self.length).position(self.selected);
            let border = Rect { x: inner.right() + 1, width: 1, ..inner };
            frame.render_stateful_widget(bar.thumb_style(theme::ACCENT.not_dim()), border, &mut place);
        }
    }
}
