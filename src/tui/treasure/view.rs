//! Drawing the Treasure tab: the box, its sides at each turn, and the distinct numbers.

use std::collections::HashSet;

use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span, Text};

use super::ring::Ring;
use super::{Editor, TreasureTab};
use crate::engine::treasure::Treasure;
use crate::tui::theme;
use crate::tui::widgets::{
    FRAME, List, bottom_pane, figure, height_for, pane, pane_in, prose, put, split_bottom, split_left,
    split_top,
};
use crate::words::{count, ordinal};

pub(in crate::tui) fn tab(frame: &mut Frame<'_>, area: Rect, tab: &TreasureTab, note: Option<&str>) {
    let mut lines = vec![answer(&tab.treasure)];
    lines.extend(prose(note.unwrap_or_default(), theme::PLAIN, area));
    // The box keeps the rows that it needs before the note gets any.
    let box_height = Ring::fitted(tab.treasure.digits().side_length(), 0, 0).height() + 2;
    let most = area.height.saturating_sub(box_height).max(3);
    let rest = bottom_pane(frame, area, &format!("K = {}", tab.treasure.k()), lines, most);
    working(frame, rest, tab);
}

pub(in crate::tui) fn editor(frame: &mut Frame<'_>, area: Rect, editor: &Editor) {
    let [rest, bottom] = split_bottom(area, height_for(2));
    working(frame, rest, &editor.preview);
    let title = format!("Editing the digits, K = {}", editor.preview.treasure.k());
    let [field, status] = split_top(pane_in(frame, bottom, &title, theme::ACCENT), 1);
    editor.field.draw(frame, field);
    match editor.digits() {
        Ok(_) => frame.render_widget(answer(&editor.preview.treasure), status),
        Err(error) => {
            frame.buffer_mut().set_style(rest, theme::FAINT);
            frame.render_widget(Line::styled(format!("Not yet: {error}"), theme::NOTICED), status);
        }
    }
}

fn answer(treasure: &Treasure) -> Line<'static> {
    let (digits, password) = (treasure.digits(), treasure.password());
    let mut line = Line::from_iter(figure("Password", password, theme::GOOD));
    let distinct = count(digits.distinct().len(), "distinct number");
    line.push_span(format!(" is hex {}, the {} of {distinct}", digits.hex(password), ordinal(treasure.k())));
    line
}

/// Three panes side by side. Where they do not fit the table gives way, and then the box.
fn working(frame: &mut Frame<'_>, area: Rect, tab: &TreasureTab) {
    let digits = tab.treasure.digits();
    let (side, distinct) = (digits.side_length(), digits.distinct());
    let decimals = distinct[0].to_string().len();
    let list_width = (side + decimals + 6).max(14) as u16 + FRAME;
    let table_width = 4 * (side as u16 + 2).max(7) + 2 + FRAME;
    let box_width = |ring: Ring| (ring.width() + FRAME).max(22);
    let fitted = |room: u16| Ring::fitted(side, room.saturating_sub(FRAME), area.height.saturating_sub(2));
    let least_box = box_width(fitted(0)).max(2 * side as u16 + 7 + FRAME);

    let with_table = least_box + table_width + list_width <= area.width;
    let others = list_width + if with_table { table_width } else { 0 };
    let ring = fitted(area.width.saturating_sub(others));
    let mut rest = area;
    if box_width(ring) + others <= area.width && ring.height() + 2 <= area.height {
        let spare = area.width - others - box_width(ring);
        let [left, right] = split_left(area, box_width(ring) + spare / 3);
        let inner = pane(frame, left, &format!("Box, turn {} of 0-{}", tab.turn, side - 1));
        ring.draw(frame, inner, digits.turned_by(tab.turn), tab.treasure.password());
        rest = right;
    }
    if table_width + list_width <= rest.width {
        let [middle, right] = split_left(rest, table_width + (rest.width - table_width - list_width) / 2);
        let spare = middle.height.saturating_sub(height_for(side + 4));
        let method = method(&tab.treasure, middle);
        let middle = if height_for(method.len()) <= spare {
            bottom_pane(frame, middle, "How it is found", method, spare)
        } else {
            middle
        };
        table(frame, middle, tab, distinct.len());
        rest = right;
    }

    let inner = pane(frame, rest, if rest.width >= 27 { "Distinct, largest first" } else { "Distinct" });
    let bar_room =
        Some(rest.width.saturating_sub(list_width + 2)).filter(|&room| room >= 5).map_or(0, u64::from);
    let showing = digits.turned_by(tab.turn).sides();
    List::new(distinct.len(), tab.treasure.k() - 1).draw(frame, inner, true, |place| {
        let number = distinct[place];
        let style = showing
            .iter()
            .position(|&side| side == number)
            .map_or(theme::PLAIN, |side| theme::quarter(side).bold());
        Line::from_iter([
            Span::styled(format!("{:>2}  ", place + 1), theme::FAINT),
            Span::styled(digits.hex(number), style),
            Span::raw(format!("  {number:>decimals$}")),
            Span::styled(
                format!("  {}", "━".repeat((number * bar_room).div_ceil(distinct[0].max(1)) as usize)),
                style.dim(),
            ),
        ])
    });
}

fn method(treasure: &Treasure, area: Rect) -> Vec<Line<'static>> {
    let turns = count(treasure.digits().side_length(), "turn");
    let text = format!(
        "A turn moves each digit one place clockwise. After {turns} each side has moved to the next, so nothing new shows.\n\n\
         Drop the repeats, sort from the largest, and write the {} in decimal.",
        ordinal(treasure.k())
    );
    prose(&text, theme::PLAIN, area)
}

fn table(frame: &mut Frame<'_>, area: Rect, tab: &TreasureTab, distinct: usize) {
    let digits = tab.treasure.digits();
    let width = (digits.side_length() + 2).max(7);
    let mut heading = Line::raw("  ");
    let names = ["top", "right", "bottom", "left"].into_iter().enumerate();
    heading.extend(names.map(|(side, name)| Span::styled(format!("{name:^width$}"), theme::quarter(side))));

    let mut seen = HashSet::new();
    let mut lines = vec![heading];
    for (turn, turned) in digits.turns().enumerate() {
        let mut line = Line::from(if turn == tab.turn {
            Span::styled(format!("{turn:>2}"), theme::CHOSEN)
        } else {
            Span::styled(format!("{turn:>2}"), theme::FAINT)
        });
        for (side, number) in turned.sides().into_iter().enumerate() {
            let (hex, style) = (digits.hex(number), theme::quarter(side));
            let (text, style) = match (number == tab.treasure.password(), seen.insert(number)) {
                (true, true) => (format!("[{hex}]"), style.bold().reversed()),
                (true, false) => (format!("({hex})"), style.bold().reversed()),
                (false, false) => (format!("({hex})"), style.dim()),
                (false, true) => (hex, if turn == tab.turn { style.bold() } else { style }),
            };
            let padding = width - text.len();
            line.extend([
                Span::raw(" ".repeat(padding / 2)),
                Span::styled(text, style),
                Span::raw(" ".repeat(padding.div_ceil(2))),
            ]);
        }
        lines.push(line);
    }
    let all = digits.length();
    lines.extend([
        Line::default(),
        Line::raw(format!("{all} numbers, {} repeated", all - distinct)),
        Line::styled("[the password]  (a repeat)", theme::FAINT),
    ]);
    let inner = pane(frame, area, "Sides by turn");
    frame.render_widget(Text::from(lines), inner);
    let mark = (inner.x.saturating_sub(1), inner.y + 1 + tab.turn as u16);
    put(frame, area.inner(Margin::new(1, 1)), mark, Span::styled("▸", theme::KEY));
}
