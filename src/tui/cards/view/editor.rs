//! The editor: the board so far, and its par or what it still lacks.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{BoardView, figures};
use crate::engine::cards::{NearestFirst, Solver};
use crate::tui::bindings::Context;
use crate::tui::cards::Editor;
use crate::tui::dialogs::key_lines;
use crate::tui::widgets::{bottom_pane, figure, inner_width, prose, text_pane};
use crate::tui::{Look, theme};
use crate::words::count;

pub(in crate::tui) fn editor(frame: &mut Frame<'_>, area: Rect, editor: &Editor, look: Look) {
    let labels = vec![(editor.start, Span::styled("start", theme::CHOSEN))];
    let board = BoardView { faces: editor.faces, cursor: editor.cursor, labels, ..BoardView::default() };
    let side = board.draw_beside(frame, area, "Editing", look);
    let side = bottom_pane(
        frame,
        side,
        "Keys",
        key_lines(Context::CardsEditor, inner_width(side)),
        side.height.saturating_sub(8),
    );

    let lines = match editor.board() {
        Ok(board) => {
            let solver = Solver::new(&board);
            let nearest = figure("Nearest first", NearestFirst::new(&solver).cost(), theme::STRONG);
            let mut lines =
                figures(side, vec![figure("Par", solver.par(), theme::KEY).into(), nearest.into()]);
            lines.extend([Line::default(), Line::raw(count(board.pairs(), "pair"))]);
            lines.extend(prose(&board.to_string(), theme::FAINT, side));
            lines
        }
        Err(error) => prose(&format!("No par yet: {error}"), theme::NOTICED, side),
    };
    text_pane(frame, side, "This board", lines);
}
