//! The board, at the largest size that fits.

use ratatui::Frame;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear};

use crate::engine::cards::{Cell, Position};
use crate::tui::widgets::{FRAME, pane, put, split_left};
use crate::tui::{Look, theme};

/// A cell's columns and rows, largest first. Both are odd, so that a face has a centre to stand on.
const SIZES: [(u16, u16); 7] = [(21, 11), (17, 9), (13, 7), (9, 5), (9, 3), (7, 3), (3, 1)];

/// The faces 1 to 8, five rows of three dots each.
const LARGE_DIGITS: [[u8; 5]; 8] = [
    [0b010, 0b110, 0b010, 0b010, 0b111],
    [0b111, 0b001, 0b111, 0b100, 0b111],
    [0b111, 0b001, 0b011, 0b001, 0b111],
    [0b101, 0b101, 0b111, 0b001, 0b001],
    [0b111, 0b100, 0b111, 0b001, 0b111],
    [0b111, 0b100, 0b111, 0b101, 0b111],
    [0b111, 0b001, 0b001, 0b001, 0b001],
    [0b111, 0b101, 0b111, 0b101, 0b111],
];

#[derive(Default)]
pub(in crate::tui) struct BoardView {
    pub faces: [u8; 16],
    pub cursor: Cell,
    pub face_up: Option<Cell>,
    /// Short texts on the top edges of cells.
    pub labels: Vec<(Cell, Span<'static>)>,
    /// Keys from the cursor to each cell. The smallest board has no room for them.
    pub distances: Option<[u32; 16]>,
    /// A box across the middle.
    pub banner: Option<Span<'static>>,
}

impl BoardView {
    pub fn of(position: &Position) -> Self {
        Self {
            faces: position.faces(),
            cursor: position.cursor(),
            face_up: position.face_up(),
            ..Self::default()
        }
    }

    /// Draws in a pane on the left of `area`, and gives what is left of it.
    pub fn draw_beside(&self, frame: &mut Frame<'_>, area: Rect, title: &str, look: Look) -> Rect {
        let room = Rect {
            width: (area.width * 11 / 20).saturating_sub(FRAME),
            height: area.height.saturating_sub(2),
            ..area
        };
        let [left, rest] = split_left(area, 4 * cell_size(room).0 + FRAME);
        let inner = pane(frame, left, title);
        self.draw(frame, inner, look);
        rest
    }

    pub fn draw(&self, frame: &mut Frame<'_>, area: Rect, look: Look) {
        let (width, height) = cell_size(area);
        let pitch = ((area.height + 1) / 4).clamp(height, height + 1);
        let grid = area.centered(Constraint::Length(4 * width), Constraint::Length(3 * pitch + height));
        for cell in Cell::all() {
            let place = Rect::new(
                grid.x + width * cell.column() as u16,
                grid.y + pitch * cell.row() as u16,
                width,
                height,
            );
            match height {
                _ if place.intersection(area) != place => {}
                1 => frame.render_widget(self.small_cell(cell), place),
                _ => self.cell(frame, place, cell, look),
            }
        }
        if let Some(banner) = &self.banner {
            let place = grid
                .centered(Constraint::Length(banner.width() as u16 + 8), Constraint::Length(4))
                .intersection(area);
            frame.render_widget(Clear, place);
            frame.render_widget(
                Block::bordered().border_type(BorderType::Thick).border_style(banner.style),
                place,
            );
            centred(frame, place, place.y + 1, Span::styled("Cleared", theme::STRONG));
            centred(frame, place, place.y + 2, banner.clone());
        }
    }

    fn label(&self, cell: Cell) -> Option<&Span<'static>> {
        self.labels.iter().find(|(labelled, _)| *labelled == cell).map(|(_, label)| label)
    }

    fn small_cell(&self, cell: Cell) -> Line<'static> {
        let face = self.faces[cell.index()];
        let mark = match (self.face_up == Some(cell), self.label(cell)) {
            (true, _) => Some(Span::styled("█", theme::face(face))),
            (false, label) => label.map(|label| Span::styled("◂", label.style)),
        };
        let [open, close] = if cell == self.cursor { ["[", "]"] } else { [" ", " "] }
            .map(|mark| Span::styled(mark, theme::STRONG));
        let middle = if face == 0 {
            Span::styled("·", theme::FAINT)
        } else {
            Span::styled(face.to_string(), theme::face(face).bold())
        };
        Line::from_iter([open, middle, mark.unwrap_or(close)])
    }

    fn cell(&self, frame: &mut Frame<'_>, place: Rect, cell: Cell, look: Look) {
        let card = place.inner(Margin::new(1, 0));
        let (face, middle) = (self.faces[cell.index()], place.y + place.height / 2);
        if face == 0 {
            centred(frame, card, middle, Span::styled("·", theme::FAINT));
        } else {
            let border = if cell == self.cursor { BorderType::Thick } else { BorderType::Rounded };
            frame.render_widget(Block::bordered().border_type(border).border_style(theme::face(face)), card);
            draw_face(frame, card.inner(Margin::new(1, 1)), face, self.face_up == Some(cell), look);
        }

        if cell == self.cursor {
            if face == 0 {
                let (right, bottom) = (card.right() - 2, card.bottom() - 1);
                for (at, corner) in [
                    ((card.x, card.y), "┏━"),
                    ((right, card.y), "━┓"),
                    ((card.x, bottom), "┗━"),
                    ((right, bottom), "━┛"),
                ] {
                    put(frame, card, at, Span::styled(corner, theme::STRONG));
                }
            } else {
                for edge in [
                    card.rows().next(),
                    card.rows().next_back(),
                    card.columns().next(),
                    card.columns().next_back(),
                ] {
                    frame.buffer_mut().set_style(edge.unwrap_or_default(), theme::CURSOR);
                }
            }
            put(frame, place, (place.x, middle), Span::styled("▸", theme::STRONG));
            put(frame, place, (place.right() - 1, middle), Span::styled("◂", theme::STRONG));
        }
        if let Some(label) = self.label(cell) {
            centred(frame, place, card.y, label.clone());
        }
        if let Some(distances) = self.distances {
            draw_distance(frame, card, distances[cell.index()], face != 0);
        }
    }
}

/// An empty cell is shaded all over, denser for nearer. A card has the same as a strip under its face.
fn draw_distance(frame: &mut Frame<'_>, card: Rect, distance: u32, has_card: bool) {
    let inside = card.inner(Margin::new(1, 1));
    let area = match has_card {
        true => Rect { y: (inside.bottom() - 1).max(inside.y + 1), height: 1, ..inside },
        false => inside,
    };
    let shade = ["█", "▓", "▒", "░"].get(distance as usize).unwrap_or(&"·").repeat(area.width.into());
    area.rows().for_each(|row| frame.render_widget(Span::styled(shade.as_str(), theme::SHADE), row));
    centred(
        frame,
        area,
        area.y + area.height / 2,
        Span::styled(format!(" {distance} "), theme::CURSOR.not_dim()),
    );
}

fn cell_size(area: Rect) -> (u16, u16) {
    SIZES
        .into_iter()
        .find(|&(width, height)| 4 * width <= area.width && 4 * height <= area.height)
        .unwrap_or((3, 1))
}

fn centred<'a>(frame: &mut Frame<'_>, area: Rect, y: u16, line: impl Into<Line<'a>>) {
    let line = line.into();
    put(frame, area, (area.x + area.width.saturating_sub(line.width() as u16) / 2, y), line);
}

/// The inside of a card. Face up, it is filled around the digit.
fn draw_face(frame: &mut Frame<'_>, inside: Rect, face: u8, face_up: bool, look: Look) {
    let style: Style = theme::face(face).bold();
    if face_up {
        inside.rows().for_each(|row| {
            frame.render_widget(Span::styled("█".repeat(row.width.into()), theme::face(face)), row)
        });
    }
    let digit =
        Span::styled(if face_up && inside.width < 5 { face.to_string() } else { format!(" {face} ") }, style);
    match LARGE_DIGITS.get(usize::from(face) - 1).filter(|_| inside.height >= 7 && !look.ascii) {
        None => centred(frame, inside, inside.y + inside.height / 2, digit),
        Some(rows) => {
            for (y, dots) in (inside.y + inside.height / 2 - 2..).zip(rows) {
                // Face up, the digit is cut out of the fill.
                let dot = |(bit, width): (u8, usize)| {
                    if (dots & bit != 0) != face_up { "█" } else { " " }.repeat(width)
                };
                centred(
                    frame,
                    inside,
                    y,
                    Span::styled([(4, 2), (2, 3), (1, 2)].map(dot).concat(), theme::face(face)),
                );
            }
            let corner = if face_up { digit.style(style.reversed()) } else { digit };
            put(frame, inside, (inside.x, inside.y), corner.clone());
            put(frame, inside, (inside.right() - 3, inside.bottom() - 1), corner);
        }
    }
}
