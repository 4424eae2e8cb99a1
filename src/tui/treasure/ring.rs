//! The box, with its digits standing clockwise around it.

use ratatui::Frame;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType};

use crate::engine::treasure::TreasureBox;
use crate::tui::theme;
use crate::tui::widgets::put;

/// The columns and rows from one digit to the next, largest first.
const PITCHES: [(u16, u16); 7] = [(10, 5), (8, 4), (6, 3), (4, 2), (3, 1), (2, 1), (1, 1)];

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

    pub fn width(self) -> u16 {
        self.digits * self.pitch.0 + 7
    }

    pub fn height(self) -> u16 {
        self.digits * self.pitch.1 + 4
    }

    /// Draws one turn. A side that shows the password stands out, and the password stands inside.
    pub fn draw(self, frame: &mut Frame<'_>, area: Rect, turned: TreasureBox, password: u64) {
        let whole = area.centered(Constraint::Length(self.width()), Constraint::Length(self.height()));
        let lid = whole.inner(Margin::new(2, 1));
        frame.render_widget(
            Block::bordered().border_type(BorderType::Rounded).border_style(theme::FAINT),
            lid,
        );

        let across = |place: u16| whole.x + 3 + place * self.pitch.0 + self.pitch.0 / 2;
        let down = |place: u16| whole.y + 2 + place * self.pitch.1 + self.pitch.1 / 2;
        for (side, number) in turned.sides().into_iter().enumerate() {
            let style = theme::quarter(side).bold();
            let style = if number == password { style.reversed() } else { style };
            for (place, digit) in (0..).zip(turned.hex(number).chars()) {
                let back = self.digits - 1 - place;
                let at = [
                    (across(place), whole.y),
                    (whole.right() - 1, down(place)),
                    (across(back), whole.bottom() - 1),
                    (whole.x, down(back)),
                ];
                put(frame, area, at[side], Span::styled(digit.to_string(), style));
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
