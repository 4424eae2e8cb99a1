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

    if rest.height >= 30 && !run.is_clear() {
        rest = bottom_pane(
            frame,
            rest,
            "How to play",
            key_lines(Context::Cards, inner_width(rest)),
            rest.height / 2,
        );
    }
    rest = if run.is_clear() {
        let route = run.solver().route();
        let lines = Strip { keys: &route, marked: None, chosen: None }.lines(rest, u16::MAX);
        bottom_pane(frame, rest, &format!("A best route: {}", route.len()), lines, rest.height / 2)
    } else if let Some(hint) = hint(tab) {
        bottom_pane(frame, rest, "Hint", prose(&hint, theme::NOTICED, rest), rest.height)
    } else {
        bottom_pane(
            frame,
            rest,
            "Note",
            prose(note.unwrap_or_default(), theme::PLAIN, rest),
            rest.height.saturating_sub(4),
        )
    };

    let marked = (tab.coaching || run.is_clear()).then_some(run);
    let mut keys =
        Strip { keys: run.keys(), marked, chosen: None }.lines(rest, rest.height.saturating_sub(2));
    if keys.is_empty() {
        keys = prose(
            "Clear every pair in as few keys as you can. Each move, jump and flip is one key.",
            theme::FAINT,
            rest,
        );
    }
    text_pane(frame, rest, "Your keys", keys);
}

fn board(tab: &CardsTab) -> BoardView {
    let position = tab.run.position();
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
    Some(format!(
        "★ Flip {} next.{}\n{keys}",
        words::cards::card(card),
        words::cards::on_purpose(&position, card)
    ))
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
        (true, _) => Line::styled("Jump armed: press a direction", theme::KEY),
        (_, Aid::TakenOver) => Line::styled("Taken over: not kept as a best", theme::FAINT),
        (_, Aid::Helped) => Line::styled("With help: not a clean run", theme::FAINT),
        (_, Aid::Clean) if run.is_clear() => Line::styled("A clean run", theme::FAINT),
        (_, Aid::Clean) => Line::default(),
    };
    lines.extend((area.height >= 16 || tab.armed).then_some(status));

    let style = if run.lost() == 0 { theme::GOOD } else { theme::BAD };
    if run.is_clear() {
        lines.extend(prose(&words::cards::verdict(run), style, area));
    } else if tab.coaching {
        let mut line = Line::from_iter(figure("Can finish in", run.finish(), style));
        line.extend((run.lost() > 0).then(|| Span::styled(format!(" (+{})", run.lost()), style)));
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
