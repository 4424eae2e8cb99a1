//! The solver view: distances and the walk on the board, the replay, and every route with its cost.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::keys::{Strip, glyph};
use super::{BoardView, figures};
use crate::engine::cards::{Card, Cell, Key, Position};
use crate::tui::cards::SolverView;
use crate::tui::cards::solver::Route;
use crate::tui::widgets::{bottom_pane, column, figure, height_for, pane, prose, split_top, text_pane};
use crate::tui::{Look, theme};
use crate::words::{self, count};

const METHOD: &str = "A breadth-first search gives the cost of each walk. The cost of the rest depends only on the pairs \
                      left and the cursor, so one table covers every order, and both ways round each pair. Par is the least.";

pub(in crate::tui) fn solver(frame: &mut Frame<'_>, area: Rect, view: &SolverView, look: Look) {
    let side = board(view).draw_beside(frame, area, "BFS distance from the cursor", look);
    let (replay, par) = (&view.replay, view.replay.solver().par());

    let nearest = figure(
        "Nearest first",
        view.nearest.cost(),
        if view.nearest.cost() > par { theme::BAD } else { theme::GOOD },
    );
    let mut lines = figures(
        side,
        [figure("Keys", view.step, theme::STRONG), figure("Par", par, theme::KEY), nearest]
            .map(Vec::from)
            .into(),
    );
    let strip =
        Strip { keys: replay.keys(), marked: (replay.lost() > 0).then_some(replay), chosen: Some(view.step) };
    // The same height for every route, so that the list below holds still.
    let height = height_for(lines.len()) + (side.height / 10 * 2).min(6);
    lines.extend(strip.lines(side, (side.height / 10 * 2).min(6)));
    let [top, mut rest] = split_top(side, height);
    text_pane(frame, top, if view.playing { "Replay, playing" } else { "Replay" }, lines);

    if rest.height >= 26 {
        rest = bottom_pane(frame, rest, "How par is found", prose(METHOD, theme::PLAIN, rest), 8);
    }
    let mut lines = prose(&commentary(view), theme::PLAIN, rest);
    lines.resize(lines.len().max(5), Line::default());
    rest = bottom_pane(frame, rest, "What it does", lines, rest.height.saturating_sub(5));

    let inner = pane(frame, rest, &format!("{} of the pairs", count(view.orders.len(), "order")));
    view.routes.draw(frame, inner, true, |row| route_line(view, Route::at(row), inner.width.into()));
}

/// The positions and keys from here up to the next flip.
fn walk(view: &SolverView) -> Vec<(Position, Key)> {
    let keys = &view.replay.keys()[view.step..];
    let length = keys.iter().position(|&key| key == Key::Enter).map_or(0, |flip| flip + 1);
    (view.step..)
        .zip(&keys[..length])
        .map(|(played, &key)| (view.replay.position_after(played), key))
        .collect()
}

fn board(view: &SolverView) -> BoardView {
    let position = view.replay.position_after(view.step);
    let (mut board, distances) = (BoardView::of(&position), position.distances());
    let mut from_cursor = [0; 16];
    Cell::all().for_each(|cell| from_cursor[cell.index()] = distances.between(position.cursor(), cell));
    board.distances = Some(from_cursor);
    let label = |(position, key): (Position, Key)| {
        (position.cursor(), Span::styled(format!("{:>2} ", glyph(key)), theme::NOTICED.reversed()))
    };
    board.labels = walk(view).into_iter().map(label).collect();
    board
}

fn commentary(view: &SolverView) -> String {
    let replay = &view.replay;
    if view.route() == Route::NearestFirst {
        let astray = (0..replay.keys().len()).find(|&index| replay.loss(index) > 0);
        return match view.fork.as_ref().zip(astray) {
            Some((fork, index)) => format!("Always taking the nearer card goes astray at key {}. {}", index + 1, words::cards::fork(fork)),
            None => "It tries every order, but always flips the nearer card of a pair first. On this board that reaches par.".to_owned(),
        };
    }
    let walk = walk(view);
    let target: Option<Card> = walk.last().and_then(|(position, key)| position.flipped_by(*key));
    let Some(card) = target else { return words::cards::verdict(replay) };
    let rest = replay.keys().len() - view.step - walk.len();
    let verb = if walk.len() == 1 { "Flip" } else { "Walk to" };
    format!(
        "{verb} {}.\n{} to walk + 1 to flip + {rest} for the rest = {} to go.",
        words::cards::card(card),
        walk.len() - 1,
        rest + walk.len()
    )
}

fn route_line(view: &SolverView, route: Route, width: usize) -> Line<'static> {
    let par = view.replay.solver().par();
    let (mut line, cost) = match route {
        Route::Best => (Line::raw("Best route"), par),
        Route::NearestFirst => (Line::raw("Nearest first"), view.nearest.cost()),
        Route::Order(place) => {
            let order = &view.orders[place];
            let mut line = Line::from(Span::styled(
                format!("#{:<1$}  ", place + 1, view.orders.len().to_string().len()),
                theme::FAINT,
            ));
            let gap = if width >= 30 { " " } else { "" };
            line.extend(
                order.faces().map(|face| Span::styled(format!("{face}{gap}"), theme::face(face).bold())),
            );
            (line, order.cost)
        }
    };
    let (over, style) =
        if cost == par { ("par".to_owned(), theme::GOOD) } else { (format!("+{}", cost - par), theme::BAD) };
    line.push_span(column("", width.min(36).saturating_sub(line.width() + 7)));
    line.extend([Span::raw(format!("{cost:>3} ")), Span::styled(over, style)]);
    line
}
