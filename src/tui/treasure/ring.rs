//! The box, with its digits standing clockwise around it.

use ratatui::Frame;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType};

use crate::engine::treasure::TreasureBox;
use crate::tui::theme;
use crate::tui::widgets::put;

/// The columns and rows from one digit to the next, largest first.
const PITCHES: [(u16, u16); 8] = [(12, 6), (10, 5), (8, 4), (6, 3), (4, 2), (3, 1), (2, 1), (1, 1)];

#[derive(Clone, Copy)]
pub(super) struct Ring {
    digits: u16,
    pitch: (u16, u16),
}

impl Ring {
    /// The largest drawing within some room, or the smallest there is.
    pub fn fitted(side_length: usize, width: u16, height: u16) -> Self {
        let ring = |pitch: (u16, u16)| Self { digits: side_length as u16, pitch };
        PITCHES
            .map(ring)
            .into_iter()
            .find(|ring| ring.width() <= width && ring.height() <= height)
            .unwrap_or(ring((1, 1)))
    }

    /// How far a digit's tile reaches from it. Only a large box has tiles.
    fn reach(self) -> Margin {
        if self.pitch.1 >= 3 { Margin::new(2, 1) } else { Margin::new(0, 0) }
    }

    pub fn width(self) -> u16 {
        self.digits * self.pitch.0 + 7 + 4 * self.reach().horizontal
    }

    pub fn height(self) -> u16 {
        self.digits * self.pitch.1 + 5 - self.pitch.1 % 2 + 4 * self.reach().vertical
    }

    /// Draws one turn. A side that shows the password stands out, and the password stands inside.
    pub fn draw(self, frame: &mut Frame<'_>, area: Rect, turned: TreasureBox, password: u64) {
        let reach = self.reach();
        let centres =
            area.centered(Constraint::Length(self.width()), Constraint::Length(self.height())).inner(reach);
        let lid = centres.inner(reach).inner(Margin::new(2, 1));
        let outline = |style: Style| Block::bordered().border_type(BorderType::Rounded).border_style(style);
        frame.render_widget(outline(theme::FAINT), lid);

        let across = |place: u16| lid.x + 1 + place * self.pitch.0 + self.pitch.0 / 2;
        let down = |place: u16| lid.y + 1 + place * self.pitch.1 + self.pitch.1 / 2;
        for (side, number) in turned.sides().into_iter().enumerate() {
            let style = theme::quarter(side).bold();
            let style = if number == password { style.reversed() } else { style };
            for (place, digit) in (0..).zip(turned.hex(number).chars()) {
                let back = self.digits - 1 - place;
                let (right, bottom) = (centres.right() - 1, centres.bottom() - 1);
                let (x, y) = [
                    (across(place), centres.y),
                    (right, down(place)),
                    (across(back), bottom),
                    (centres.x, down(back)),
                ][side];
                let tile = Rect::new(x, y, 1, 1).outer(reach).intersection(area);
                if tile.height > 1 {
                    frame.render_widget(outline(theme::quarter(side)), tile);
                    put(frame, area, (x - 1, y), Span::styled(format!(" {digit} "), style));
                } else {
                    put(frame, area, (x, y), Span::styled(digit.to_string(), style));
                }
            }
        }
        if self.digits > 1 {
            let corners = [
                (lid.x + 1, lid.y),
                (lid.right() - 1, lid.y + 1),
                (lid.right() - 2, lid.bottom() - 1),
                (lid.x, lid.bottom() - 2),
            ];
            for (side, (at, arrow)) in corners.into_iter().zip(["→", "↓", "←", "↑"]).enumerate() {
                put(frame, lid, at, Span::styled(arrow, theme::quarter(side).not_dim()));
            }
        }
        let inside = lid.inner(Margin::new(1, 1));
        let password = Line::styled(password.to_string(), theme::GOOD);
        if password.width() <= inside.width.into() {
            frame.render_widget(
                Text::from(password).centered(),
                inside.centered_vertically(Constraint::Length(1)),
            );
        }
    }
}
