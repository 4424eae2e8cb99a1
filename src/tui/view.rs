//! A frame: the header, the tab or whatever is open over it, any notice, and the footer.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Wrap};

use super::bindings::Context;
use super::overlay::Overlay;
use super::widgets::{fit, wrap};
use super::{App, cards, dialogs, library, rank, theme, treasure};
use crate::files::{Entry, Kind};

const LEAST_WIDTH: u16 = 40;
const LEAST_HEIGHT: u16 = 12;

pub(super) fn draw(frame: &mut Frame<'_>, app: &App) {
    let area = frame.area();
    if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
        let text = format!("keypar needs more room: {LEAST_WIDTH}x{LEAST_HEIGHT} at least");
        frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), area);
        return;
    }
    let [top, body, bottom] =
        area.layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)]));
    header(frame, top, app);
    screen(frame, body, app, &app.overlays);
    notices(frame, body, app);
    frame.render_widget(footer(app.contexts(), bottom.width.into()), bottom);
    app.look.apply(frame.buffer_mut());
}

fn screen(frame: &mut Frame<'_>, area: Rect, app: &App, overlays: &[Overlay]) {
    let (look, note) = (app.look, app.entry().and_then(Entry::note));
    let Some((overlay, behind)) = overlays.split_last() else {
        return match app.tab {
            Kind::Cards => {
                cards::view::play(frame, area, &app.cards, app.store.board(app.cards.run.board()), note, look)
            }
            Kind::Treasure => treasure::view::tab(frame, area, &app.treasure, note),
            Kind::Rank => rank::view::tab(frame, area, &app.rank, note),
        };
    };
    if overlay.is_popup() {
        screen(frame, area, app, behind);
    }
    match overlay {
        Overlay::Review(review) => cards::view::review(frame, area, review, &app.cards.run, look),
        Overlay::Solver(solver) => cards::view::solver(frame, area, solver, look),
        Overlay::CardsEditor(editor) => cards::view::editor(frame, area, editor, look),
        Overlay::TreasureEditor(editor) => treasure::view::editor(frame, area, editor),
        Overlay::Ask(ask) => rank::view::ask(frame, area, &app.rank, ask),
        Overlay::Applicants(applicants) => rank::view::applicants(frame, area, &app.rank, applicants),
        Overlay::Library(browser) => {
            library::view::browser(frame, area, browser, &app.library, &app.store, look)
        }
        Overlay::Help(help) => dialogs::view::help(frame, area, help, &app.last_key),
        Overlay::Prompt(prompt) => dialogs::view::prompt(frame, area, prompt),
        Overlay::Text(text) => dialogs::view::text_box(frame, area, text),
        Overlay::Overwrite(title) => dialogs::view::overwrite(frame, area, title),
    }
}

fn header(frame: &mut Frame<'_>, area: Rect, app: &App) {
    let roomy = area.width >= 64;
    let mut tabs = Line::from(Span::styled(if roomy { " keypar  " } else { "" }, theme::KEY));
    for ((number, kind), name) in (1..).zip(Kind::ALL).zip(["Cards", "Treasure", "Rank"]) {
        tabs.push_span(match kind == app.tab {
            true => Span::styled(format!(" {number} {name} "), theme::CHOSEN),
            false if roomy => Span::styled(format!(" {number} {name} "), theme::FAINT),
            false => Span::styled(format!(" {number} "), theme::FAINT),
        });
        tabs.push_span(if roomy { " " } else { "" });
    }

    let tally = |(total, place): (usize, usize), id| {
        (total + 1, if Some(id) == app.item() { total + 1 } else { place })
    };
    let (total, place) = app.library.of_kind(app.tab).fold((0, 0), tally);
    let place = format!("  {place}/{total} ");
    let title = app.item().map(|id| app.library.get(id).label()).unwrap_or_default();
    let title = fit(&title, usize::from(area.width).saturating_sub(tabs.width() + place.len() + 1));
    frame.render_widget(
        Line::from_iter([Span::styled(title, theme::STRONG), Span::styled(place, theme::FAINT)])
            .right_aligned(),
        area,
    );
    frame.render_widget(tabs, area);
}

/// Over the bottom edge of the panes, so that nothing moves.
fn notices(frame: &mut Frame<'_>, body: Rect, app: &App) {
    let width = usize::from(body.width - 4);
    let mut lines = Vec::new();
    for notice in app.notices.iter().take(body.height.into()) {
        let (mark, style) = if notice.is_trouble { ("!", theme::NOTICED) } else { ("✓", theme::GOOD) };
        for (row, text) in wrap(&notice.text, width).into_iter().enumerate() {
            lines.push(Line::styled(
                format!(" {} {text}", if row == 0 { mark } else { " " }),
                style.reversed(),
            ));
        }
    }
    for (line, row) in lines.iter().take(usize::from(body.height / 2)).rev().zip(body.rows().rev()) {
        frame.render_widget(Clear, row);
        frame.render_widget(line, row);
    }
}

/// The screen's own keys, as many as fit, and always the way out and the way to help.
fn footer(contexts: &[Context], width: usize) -> Line<'static> {
    let is_exit = |context: &&Context| matches!(context, Context::Overlay | Context::Browsing);
    let hints = |context: &Context| context.bindings().filter_map(|binding| binding.footer);
    let exits: Vec<_> = contexts.iter().filter(is_exit).flat_map(hints).collect();
    let length = |&(keys, word): &(&str, &str)| keys.chars().count() + word.len() + 3;

    let mut room = (width + 1).saturating_sub(exits.iter().map(length).sum());
    let mut shown = Vec::new();
    for hint in contexts.iter().take_while(|context| !is_exit(context)).flat_map(hints) {
        if length(&hint) <= room && !shown.contains(&hint) {
            room -= length(&hint);
            shown.push(hint);
        }
    }
    let spans = |(keys, word): (&str, &str)| {
        [Span::styled(format!(" {keys}"), theme::KEY), Span::raw(format!(" {word} "))]
    };
    shown.into_iter().chain(exits).flat_map(spans).collect()
}
