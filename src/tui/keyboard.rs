//! From what a terminal sends to the keys that a person pressed.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// No person types two keys this close together.
const SAME_KEYSTROKE: Duration = Duration::from_millis(50);
/// How long the rest of a broken sequence is waited for.
const REST_OF_SEQUENCE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct Keyboard {
    last: Option<(Seen, Instant)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Seen {
    Esc,
    Enter,
    /// Part of an escape sequence that was split after its ESC.
    Stray,
}

impl Keyboard {
    /// The key that an event stands for, if any.
    pub fn read(&mut self, key: KeyEvent, at: Instant) -> Option<KeyEvent> {
        // Windows reports a release for every press.
        if key.kind == KeyEventKind::Release {
            return None;
        }
        let patience = |seen: Seen| if seen == Seen::Stray { REST_OF_SEQUENCE } else { SAME_KEYSTROKE };
        let last = self
            .last
            .take()
            .filter(|&(seen, then)| at.duration_since(then) <= patience(seen))
            .map(|(seen, _)| seen);
        let control = key.modifiers == KeyModifiers::CONTROL;
        let (seen, key) = match (last, key.code) {
            // Keypad Enter under tmux, and LF, arrive as Ctrl+J.
            (Some(Seen::Enter), KeyCode::Char('j')) if control => (None, None),
            (_, KeyCode::Char('j')) if control => (None, Some(KeyCode::Enter.into())),
            (_, KeyCode::Char('h')) if control => (None, Some(KeyCode::Backspace.into())),
            (_, KeyCode::Char(_)) if control => (None, Some(key)),
            (Some(Seen::Esc), KeyCode::Char('[' | 'O')) => (Some(Seen::Stray), None),
            // Parameters go on with the sequence, and anything from `@` to `~` ends it.
            (Some(Seen::Stray), KeyCode::Char(' '..='?')) => (Some(Seen::Stray), None),
            (Some(Seen::Stray), KeyCode::Char('@'..='~')) => (None, None),
            (_, KeyCode::Esc) => (Some(Seen::Esc), Some(key)),
            (_, KeyCode::Enter) => (Some(Seen::Enter), Some(key)),
            _ => (None, Some(key)),
        };
        self.last = seen.map(|seen| (seen, at));
        key
    }
}

/// Whether the key came through a Korean IME.
pub(super) fn is_hangul(key: KeyEvent) -> bool {
    matches!(
        key.code,
        KeyCode::Char(
            '\u{1100}'..='\u{11FF}'
            | '\u{3130}'..='\u{318F}'
            | '\u{A960}'..='\u{A97F}'
            | '\u{AC00}'..='\u{D7FF}',
        )
    )
}

/// `Ctrl+Right`, `Space`, `q`.
pub(super) fn name(key: KeyEvent) -> String {
    let is_letter = matches!(key.code, KeyCode::Char(_));
    let held = [
        (KeyModifiers::CONTROL, "Ctrl+"),
        (KeyModifiers::ALT, "Alt+"),
        (KeyModifiers::SHIFT, if is_letter { "" } else { "Shift+" }),
    ];
    let held: String = held
        .into_iter()
        .filter(|&(modifier, _)| key.modifiers.contains(modifier))
        .map(|(_, name)| name)
        .collect();
    let code = if key.code == KeyCode::BackTab { KeyCode::Tab } else { key.code };
    crate::files::clean(&format!("{held}{code}"))
}
