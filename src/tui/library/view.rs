//! Drawing the library. Only the boards in view are solved.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Browser;
use crate::engine::cards::Solver;
use crate::files::{Entry, Item, Library, Puzzle, Store};
use crate::tui::cards::view::{BoardView, badges};
use crate::tui::widgets::{column, pane, pane_in, prose, split_bottom, split_left, split_top, text_pane};
use crate::tui::{Look, theme};
use crate::words;

/// The columns after the title: kind, size, par and best.
const DETAILS: usize = 37;

pub(in crate::tui) fn browser(
    frame: &mut Frame<'_>,
    area: Rect,
    browser: &Browser,
    library: &Library,
    store: &Store,
    look: Look,
) {
    let chosen = browser.chosen().map(|id| library.get(id));
    let [rest, about] = match area.width {
        120.. => split_left(area, area.width - 44),
        _ => split_bottom(area, if area.height >= 16 { 5 } else { 0 }),
    };
    chosen.inspect(|item| details(frame, about, item, look));

    let title = match browser.filter {
        Some(_) => format!("Library: {} of {}", browser.rows.len(), library.all().len()),
        None => format!("Library: {}", browser.rows.len()),
    };
    let mut inner = pane_in(frame, rest, &title, theme::ACCENT);
    if let Some(filter) = &browser.filter {
        let [line, below] = split_top(inner, 1);
        let [prompt, field] = split_left(line, 2);
        frame.render_widget(Span::styled("/", theme::KEY), prompt);
        filter.draw(frame, field);
        inner = below;
    }

    let numbers = browser.list.number_width();
    let title_width = usize::from(inner.width).saturating_sub(numbers + 2 + DETAILS).max(14);
    let [heading, rows] = split_top(inner, 1);
    let names = format!("{:numbers$} {} Kind      Size      Par  Best", "", column("Title", title_width));
    frame.render_widget(Line::styled(names, theme::FAINT), heading);
    browser.list.draw(frame, rows, true, |row| {
        let item = library.get(browser.rows[row]);
        let mut line = Line::from(Span::styled(format!("{:>numbers$} ", row + 1), theme::FAINT));
        line.push_span(column(&item.label(), title_width) + " ");
        match &item.content {
            Ok(entry) => line.extend(summary(entry, store)),
            Err(fault) => line.push_span(Span::styled(column(&format!("! {fault}"), DETAILS), theme::BAD)),
        }
        line
    });
    if rest.width >= 60 && rest.height > 0 {
        let legend = [
            Span::styled(" ★", theme::NOTICED),
            Span::raw(" at par  "),
            Span::styled("✓", theme::GOOD),
            Span::raw(" clean  … unfinished "),
        ];
        frame.render_widget(
            Line::from_iter(legend).style(theme::CURSOR.not_bold()),
            Rect::new(rest.right() - 37, rest.bottom() - 1, 33, 1),
        );
    }
}

fn summary(entry: &Entry, store: &Store) -> Vec<Span<'static>> {
    let kind = entry.puzzle.kind();
    let mut spans = vec![
        Span::styled(format!("{:<10}", kind.name()), theme::quarter(kind as usize)),
        Span::raw(format!("{:<10}", words::size(&entry.puzzle))),
    ];
    if let Puzzle::Cards(board) = &entry.puzzle {
        let par = Solver::new(board).par();
        spans.push(Span::raw(format!("{par:>3}  ")));
        if let Some(record) = store.board(board) {
            spans.push(Span::styled(
                format!("{:>4}", record.best.as_ref().map(|keys| keys.len().to_string()).unwrap_or_default()),
                theme::STRONG,
            ));
            spans.extend(badges(record, par));
            spans.extend(record.unfinished.as_ref().map(|_| Span::raw(" …")));
        }
    }
    spans
}

/// Where the chosen item comes from, with its note or its error, and its board if there is room.
fn details(frame: &mut Frame<'_>, mut area: Rect, item: &Item, look: Look) {
    if let Ok(Entry { puzzle: Puzzle::Cards(board), .. }) = &item.content
        && area.height >= 22
    {
        let [top, below] = split_top(area, if area.height >= 32 { 22 } else { 14 });
        let inner = pane(frame, top, &board.to_string());
        BoardView::of(&board.position()).draw(frame, inner, look);
        area = below;
    }
    let lines = match &item.content {
        Ok(entry) => prose(
            &entry.note().map_or_else(|| words::outline(&entry.puzzle), str::to_owned),
            theme::PLAIN,
            area,
        ),
        Err(fault) => prose(&fault.to_string(), theme::BAD, area),
    };
    text_pane(frame, area, &item.source, lines);
}
