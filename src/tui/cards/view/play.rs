//! The game: the board, the score, the keys so far, and at the end the verdict.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::keys::{Strip, glyph, spelled};
use super::{BoardView, figures};
use crate::engine::cards::{Aid, Direction, Run};
use crate::files::Record;
use crate::tui::bindings::Context;
use crate::tui::cards::CardsTab;
use crate::tui::cards::play::Hint;
use crate::tui::dialogs::key_lines;
use crate::tui::widgets::{bottom_pane, figure, height_for, inner_width, prose, split_top, text_pane};
use crate::tui::{Look, theme};
use crate::words;

pub(in crate::tui) fn play(
    frame: &mut Frame<'_>,
    area: Rect,
    tab: &CardsTab,
    record: Option<&Record>,
    note: Option<&str>,
    look: Look,
) {
    let run = &tab.run;
    let side = board(tab).draw_beside(frame, area, &run.board().to_string(), look);

    let score = score(side, tab, record);
    let [top, mut rest] = split_top(side, height_for(score.len()));
    text_pane(frame, top, if run.is_clear() { "Verdict" } else { "Score" }, score);

    if run.is_clear() {
        return comparison(frame, rest, run);
    }
    if rest.height >= 30 {
        rest = bottom_pane(
            frame,
            rest,
            "How to play",
            key_lines(Context::Cards, inner_width(rest)),
            rest.height / 2,
        );
    }
    rest = match hint(tab) {
        Some(hint) => bottom_pane(frame, rest, "Hint", prose(&hint, theme::NOTICED, rest), rest.height),
        None => bottom_pane(
            frame,
            rest,
            "Note",
            prose(note.unwrap_or_default(), theme::PLAIN, rest),
            rest.height.saturating_sub(4),
        ),
    };

    let mut keys = Strip { keys: run.keys(), marked: tab.coaching.then_some(run), chosen: None }
        .lines(rest, rest.height.saturating_sub(2));
    if keys.is_empty() {
        keys = prose(
            "Clear every pair in as few keys as you can. Each move, jump and flip is one key.",
            theme::FAINT,
            rest,
        );
    }
    text_pane(frame, rest, "Your keys", keys);
}

/// The player's keys, and straight under them a best route.
fn comparison(frame: &mut Frame<'_>, area: Rect, run: &Run) {
    let route = run.solver().route();
    let mut best = Strip { keys: &route, marked: None, chosen: None }.lines(area, u16::MAX);
    let room = area.height.saturating_sub(height_for(best.len()) + 2);
    let yours =
        Strip { keys: run.keys(), marked: (run.lost() > 0).then_some(run), chosen: None }.lines(area, room);
    let [top, rest] = split_top(area, height_for(yours.len()));
    text_pane(frame, top, &format!("Your keys: {}", run.keys().len()), yours);

    let advice = if run.lost() > 0 {
        "Press v to see why each marked key lost."
    } else {
        "Press n for the next board."
    };
    best.push(Line::default());
    best.extend(prose(advice, theme::FAINT, rest));
    text_pane(frame, rest, &format!("A best route: {}", route.len()), best);
}

fn board(tab: &CardsTab) -> BoardView {
    let position = tab.run.position();
    if position.is_clear() {
        let banner = match tab.run.lost() {
            0 => Span::styled("★ At par ★", theme::GOOD),
            lost => Span::styled(format!("{lost} over par"), theme::NOTICED),
        };
        return BoardView { banner: Some(banner), ..BoardView::of(&position) };
    }
    let mut board = BoardView::of(&position);
    if tab.armed {
        let landings = Direction::ALL.map(Direction::jump).map(|key| (position.press(key).cursor(), key));
        let moves = landings.into_iter().filter(|&(cell, _)| cell != position.cursor());
        board.labels.extend(
            moves.map(|(cell, key)| (cell, Span::styled(format!("{:^3}", &glyph(key)[1..]), theme::CHOSEN))),
        );
    }
    if tab.hint != Hint::None {
        let card = tab.run.solver().next_card(position);
        board.labels.extend(card.map(|card| (card.cell, Span::styled(" ★ ", theme::NOTICED.reversed()))));
    }
    board
}

fn hint(tab: &CardsTab) -> Option<String> {
    let (solver, position) = (tab.run.solver(), tab.run.position());
    let card = solver.next_card(position)?;
    let keys = match tab.hint {
        Hint::None => return None,
        Hint::Card => "Press i again for the keys.".to_owned(),
        Hint::Keys => format!("Best keys: {}", spelled(&solver.best_keys(&position))),
    };
    let card =
        format!("★ Flip {} next.{}", words::cards::card(card), words::cards::on_purpose(&position, card));
    // The newer part comes first, in case there is room for only one.
    Some(if tab.hint == Hint::Keys { format!("{keys}\n{card}") } else { format!("{card}\n{keys}") })
}

/// `★` for a best at par, and `✓` if a clean run equals it.
pub(in crate::tui) fn badges(record: &Record, par: u32) -> [Span<'static>; 2] {
    let [best, clean] = [&record.best, &record.best_clean].map(|keys| keys.as_ref().map(Vec::len));
    [
        Span::styled(if best == Some(par as usize) { " ★" } else { "" }, theme::NOTICED),
        Span::styled(if best.is_some() && clean == best { " ✓" } else { "" }, theme::GOOD),
    ]
}

fn score(area: Rect, tab: &CardsTab, record: Option<&Record>) -> Vec<Line<'static>> {
    let (run, par) = (&tab.run, tab.run.solver().par());
    let mut all = vec![
        figure("Keys", run.keys().len(), theme::STRONG).to_vec(),
        figure("Par", par, theme::KEY).to_vec(),
    ];
    all.extend(record.and_then(|record| {
        Some([figure("Best", record.best.as_ref()?.len(), theme::STRONG), badges(record, par)].concat())
    }));
    let mut lines = figures(area, all);

    let status = match (tab.armed, run.aid()) {
        (true, _) => Line::styled("Jump armed", theme::KEY),
        (_, Aid::TakenOver) => Line::styled("Taken over: never a best", theme::FAINT),
        (_, Aid::Helped) => Line::styled("With help: not clean", theme::FAINT),
        (_, Aid::Clean) if run.is_clear() => Line::styled("A clean run", theme::FAINT),
        (_, Aid::Clean) => Line::default(),
    };
    lines.extend((area.height >= 16 || tab.armed).then_some(status));

    let style = if run.lost() == 0 { theme::GOOD } else { theme::BAD };
    if run.is_clear() {
        lines.extend(prose(&words::cards::verdict(run), style, area));
    } else if tab.coaching {
        let mut line = Line::from_iter(figure("Can finish in", run.finish(), style));
        let over = Span::styled(format!(" (+{})", run.lost()), style);
        line.extend((run.lost() > 0 && line.width() + over.width() <= inner_width(area)).then_some(over));
        lines.push(line);
    } else {
        return lines;
    }
    lines.extend((area.height >= 16).then(|| gauge(run, inner_width(area))));
    lines
}

/// Keys played and keys to go, with a bar at par.
fn gauge(run: &Run, width: usize) -> Line<'static> {
    let columns = width.saturating_sub(1);
    let scaled = |keys: usize| keys * columns / run.finish() as usize;
    let (played, par) = (scaled(run.keys().len()), scaled(run.solver().par() as usize));
    let column = |at: usize| {
        Span::styled(
            if at < played { "█" } else { "░" },
            if at < par { theme::ACCENT } else { theme::BAD.not_bold() },
        )
    };
    (0..par).map(column).chain([Span::styled("│", theme::STRONG)]).chain((par..columns).map(column)).collect()
}
