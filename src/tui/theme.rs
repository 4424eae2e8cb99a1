//! Colours by role, and the last pass that fits a frame to a plainer terminal.
//!
//! Only the terminal's own background and 16 colours are used, so light and dark themes both work.
//! Nothing is told by colour alone.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
/// Dim rather than grey, which some themes make the same as the background.
pub(super) const FAINT: Style = Style::new().dim();
pub(super) const ACCENT: Style = Style::new().cyan();
pub(super) const SHADE: Style = ACCENT.dim().not_bold().not_reversed();
pub(super) const KEY: Style = ACCENT.bold();
pub(super) const CHOSEN: Style = KEY.reversed();
/// The terminal's own text colour, whatever was there before.
pub(super) const CURSOR: Style = STRONG.fg(Color::Reset);
pub(super) const GOOD: Style = Style::new().green().bold();
pub(super) const BAD: Style = Style::new().red().bold();
pub(super) const NOTICED: Style = Style::new().yellow().bold();

const HUES: [Color; 8] = [
    Color::Red,
    Color::Green,
    Color::Yellow,
    Color::Blue,
    Color::Magenta,
    Color::Cyan,
    Color::LightRed,
    Color::LightBlue,
];

pub(super) fn face(face: u8) -> Style {
    Style::new().fg(HUES[usize::from(face.wrapping_sub(1)) % HUES.len()])
}

/// A side of the treasure box, or a field of an applicant.
pub(super) fn quarter(index: usize) -> Style {
    Style::new().fg([Color::Cyan, Color::Magenta, Color::Yellow, Color::Blue][index % 4])
}

/// What the terminal is allowed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    pub ascii: bool,
    pub colour: bool,
}

impl Look {
    /// Works on the finished frame, so that no screen can forget it.
    pub(super) fn apply(self, buffer: &mut Buffer) {
        let mut after_at_least = false;
        for cell in &mut buffer.content {
            if !self.colour {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
            if self.ascii {
                let symbol = cell.symbol();
                // `≥` is always drawn with a space after it, which becomes the `=`.
                let plain =
                    if after_at_least { Some('=') } else { (!symbol.is_ascii()).then(|| ascii(symbol)) };
                after_at_least = symbol == "≥";
                plain.map(|plain| cell.set_char(plain));
            }
        }
    }
}

fn ascii(symbol: &str) -> char {
    match symbol.chars().next().unwrap_or_default() {
        '─' => '-',
        '━' => '=',
        '│' => '|',
        '┃' | '┏' | '┓' | '┗' | '┛' | '█' | '▇' | '▆' => '#',
        '╭' | '╮' | '╰' | '╯' | '✓' | '▒' | '▅' | '▄' => '+',
        '←' | '◂' => '<',
        '→' | '▸' | '≥' => '>',
        '↑' | '▲' => '^',
        '↓' => 'v',
        '⏎' => 'E',
        '★' | '×' | '▓' => '*',
        '░' | '▃' => ':',
        '·' | '…' | '▂' => '.',
        '▁' => '_',
        '\u{A0}' => ' ',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ => '?',
    }
}
