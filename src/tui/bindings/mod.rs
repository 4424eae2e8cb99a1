//! Key bindings. One table drives the dispatch, the footer and the help, so they cannot disagree.

mod table;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use self::table::BINDINGS;
use super::action::Action;

/// A group of bindings. A screen has several, and the first to know a key gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Context {
    Cards,
    Armed,
    Cleared,
    Review,
    Solver,
    CardsEditor,
    Treasure,
    TreasureEditor,
    Rank,
    Ask,
    Applicants,
    Library,
    Filter,
    Help,
    Prompt,
    Confirm,
    TextBox,
    List,
    Tabs,
    /// Anything open over a tab.
    Overlay,
    /// Anything but a text field.
    Browsing,
    /// A text field, which takes every key that nothing else does.
    Typing,
    Anywhere,
}

pub(super) struct Binding {
    context: Context,
    keys: &'static [(Chord, Action)],
    /// The keys and a word for them, unless the footer leaves it out.
    pub footer: Option<(&'static str, &'static str)>,
    /// The keys and what they do, unless the help has it elsewhere.
    pub help: Option<(&'static str, &'static str)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Chord {
    Plain(KeyCode),
    /// With Ctrl, Shift or Alt, in any mix.
    Held(KeyCode),
    Ctrl(char),
    Alt(char),
}

impl Chord {
    fn of(key: KeyEvent) -> Self {
        match (key.code, key.modifiers - KeyModifiers::SHIFT) {
            (KeyCode::Char(letter), KeyModifiers::CONTROL) => Self::Ctrl(letter),
            (KeyCode::Char(letter), KeyModifiers::ALT) => Self::Alt(letter),
            // Shift is already in these.
            (KeyCode::Char(_) | KeyCode::BackTab, KeyModifiers::NONE) => Self::Plain(key.code),
            _ if key.modifiers.is_empty() => Self::Plain(key.code),
            _ => Self::Held(key.code),
        }
    }
}

impl Context {
    /// Its own bindings, in the footer's order.
    pub fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        BINDINGS.iter().filter(move |binding| binding.context == self)
    }
}

pub(super) fn action(contexts: &[Context], key: KeyEvent) -> Option<Action> {
    let chord = Chord::of(key);
    let mut keys = contexts
        .iter()
        .chain(&[Context::Anywhere])
        .flat_map(|context| context.bindings())
        .flat_map(|binding| binding.keys);
    let bound = keys.find(|&&(bound, _)| bound == chord).map(|&(_, action)| action);
    bound.or(contexts.contains(&Context::Typing).then_some(Action::Type(key)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_context_gives_one_key_two_meanings() {
        let all: Vec<_> = BINDINGS
            .iter()
            .flat_map(|binding| binding.keys.iter().map(|key| (binding.context, key)))
            .collect();
        for (context, (chord, action)) in &all {
            let rival =
                all.iter().find(|(other, key)| other == context && key.0 == *chord && key.1 != *action);
            assert_eq!(rival, None);
        }
    }
}
