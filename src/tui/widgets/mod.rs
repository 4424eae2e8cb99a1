//! The parts that every screen is made of.

mod field;
mod list;
mod sheet;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Padding};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub(super) use self::field::Field;
pub(super) use self::list::List;
pub(super) use self::sheet::Sheet;
use super::theme;

/// The columns that a pane's borders and padding take.
pub(super) const FRAME: u16 = 4;

/// Draws a titled box, and gives the room inside it.
pub(super) fn pane(frame: &mut Frame<'_>, area: Rect, title: &str) -> Rect {
    pane_in(frame, area, title, theme::FAINT)
}

/// The same with a border in some style, such as the accent for the pane that has the keys.
pub(super) fn pane_in(frame: &mut Frame<'_>, area: Rect, title: &str, border: Style) -> Rect {
    let title = Span::styled(format!(" {} ", fit(title, inner_width(area))), theme::STRONG.not_dim());
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(border)
        .title(title)
        .padding(Padding::horizontal(1));
    let inner = block.inner(area);
    if area.height >= 2 {
        frame.render_widget(block, area);
    }
    inner
}

pub(super) fn text_pane(frame: &mut Frame<'_>, area: Rect, title: &str, lines: Vec<Line<'_>>) {
    let inner = pane(frame, area, title);
    let is_cut = |(row, line): (usize, &Line<'_>)| {
        line.width() > usize::from(inner.width) + 1 || row >= inner.height.into() && line.width() > 0
    };
    if !inner.is_empty() && lines.iter().enumerate().any(is_cut) {
        put(frame, area, (inner.right() - 1, inner.bottom()), Span::styled("…", theme::CURSOR.not_dim()));
    }
    frame.render_widget(Text::from(lines), inner);
}

/// Draws a pane at the bottom of `area`, as tall as its lines up to `most` rows, and gives what is left above.
pub(super) fn bottom_pane(
    frame: &mut Frame<'_>,
    area: Rect,
    title: &str,
    lines: Vec<Line<'_>>,
    most: u16,
) -> Rect {
    let height = height_for(lines.len()).min(most);
    if lines.is_empty() || height < 3 {
        return area;
    }
    let [above, bottom] = split_bottom(area, height);
    text_pane(frame, bottom, title, lines);
    above
}

pub(super) fn inner_width(area: Rect) -> usize {
    area.width.saturating_sub(FRAME).into()
}

/// The height of a pane with this many lines.
pub(super) fn height_for(lines: usize) -> u16 {
    lines.min(1000) as u16 + 2
}

pub(super) fn split_top(area: Rect, height: u16) -> [Rect; 2] {
    area.layout(&Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]))
}

pub(super) fn split_bottom(area: Rect, height: u16) -> [Rect; 2] {
    area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(height)]))
}

pub(super) fn split_left(area: Rect, width: u16) -> [Rect; 2] {
    area.layout(&Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]))
}

/// Writes a line from a cell, and drops whatever falls outside `clip`.
pub(super) fn put<'a>(frame: &mut Frame<'_>, clip: Rect, (x, y): (u16, u16), line: impl Into<Line<'a>>) {
    let line = line.into();
    let place = Rect::new(x, y, line.width().min(clip.width.into()) as u16, 1);
    frame.render_widget(line, place.intersection(clip));
}

pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    // More than any screen shows, so that a huge note costs no more than a long one.
    let end = text.char_indices().nth(8000).map_or(text.len(), |(at, _)| at);
    let options = textwrap::Options::new(width.max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&text[..end], options).into_iter().map(String::from).collect()
}

/// Text wrapped for a pane that fills the width of `area`.
pub(super) fn prose(text: &str, style: Style, area: Rect) -> Vec<Line<'static>> {
    let lines = if text.is_empty() { Vec::new() } else { wrap(text, inner_width(area)) };
    lines.into_iter().map(|line| Line::styled(line, style)).collect()
}

/// Groups of spans, as many to a line as fit in `width` with `gap` spaces between them.
pub(super) fn flow(
    groups: impl IntoIterator<Item = Line<'static>>,
    gap: usize,
    width: usize,
) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    for group in groups {
        match lines.last_mut().filter(|line| line.width() + gap + group.width() <= width) {
            Some(line) => line.extend(std::iter::once(Span::raw(" ".repeat(gap))).chain(group.spans)),
            None => lines.push(group),
        }
    }
    lines
}

/// Text cut to a display width.
pub(super) fn fit(text: &str, width: usize) -> String {
    let cut = |room: usize| {
        let mut used = 0;
        let fits = |c: &char| {
            used += c.width().unwrap_or(0);
            used <= room
        };
        text.chars().take_while(fits).collect::<String>()
    };
    Some(cut(width))
        .filter(|whole| whole.len() == text.len() || width == 0)
        .unwrap_or_else(|| cut(width - 1) + "…")
}

/// Text cut or padded to a display width.
pub(super) fn column(text: &str, width: usize) -> String {
    let text = fit(text, width);
    let padding = " ".repeat(width.saturating_sub(text.width()));
    text + &padding
}

/// `Par 14`, with the number standing out.
pub(super) fn figure(label: &str, value: impl ToString, style: Style) -> [Span<'static>; 2] {
    [Span::raw(format!("{label} ")), Span::styled(value.to_string(), style)]
}
