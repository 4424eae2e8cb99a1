//! Whatever can be open over a tab, and what it can ask the app to do.

use super::action::Action;
use super::bindings::Context;
use super::dialogs::{HelpPage, Prompt, Question, TextBox};
use super::{cards, library, rank, treasure};
use crate::engine::cards::Key;
use crate::engine::rank::Query;
use crate::files::{ItemId, Library, Overwrite, Puzzle, Reading};

pub(super) enum Overlay {
    Review(cards::Review),
    Solver(Box<cards::SolverView>),
    CardsEditor(cards::Editor),
    TreasureEditor(treasure::Editor),
    Ask(rank::Ask),
    Applicants(rank::Applicants),
    Library(library::Browser),
    Help(HelpPage),
    Prompt(Prompt),
    Text(Box<TextBox>),
    /// Asks before saving under this title replaces a file.
    Overwrite(String),
}

/// A change that is beyond the tab or overlay that wants it.
pub(super) enum Request {
    Close,
    Show(Overlay),
    Refuse(String),
    Open(ItemId),
    Edited(Puzzle),
    Pasted(Reading),
    Save {
        title: String,
        overwrite: Overwrite,
    },
    GoTo(usize),
    AddQuery(Query),
    /// Play on from this many of the player's own keys.
    Resume(usize),
    /// Play on from these keys of the solver's.
    TakeOver(Vec<Key>),
}

impl Request {
    pub fn row_number() -> Self {
        Self::Show(Overlay::Prompt(Prompt::new(Question::Row)))
    }
}

impl Overlay {
    pub fn contexts(&self) -> &'static [Context] {
        use Context::*;
        match self {
            Self::Review(_) => &[Review, Overlay, Browsing, Tabs],
            Self::Solver(_) => &[Solver, List, Overlay, Browsing, Tabs],
            Self::CardsEditor(_) => &[CardsEditor, Overlay, Browsing],
            Self::TreasureEditor(_) => &[TreasureEditor, Overlay, Typing],
            Self::Ask(_) => &[Ask, Overlay, Typing],
            Self::Applicants(_) => &[Applicants, List, Overlay, Browsing, Tabs],
            Self::Library(browser) if browser.filter.is_some() => &[Filter, Overlay, Typing],
            Self::Library(_) => &[Library, List, Overlay, Browsing],
            Self::Help(_) => &[Help, Overlay],
            Self::Prompt(_) => &[Prompt, Overlay, Typing],
            Self::Text(_) => &[TextBox, Overlay, Typing],
            Self::Overwrite(_) => &[Confirm, Overlay],
        }
    }

    /// `page` is how far a list moves for PageDown.
    pub fn update(&mut self, action: Action, library: &Library, page: usize) -> Option<Request> {
        match self {
            Self::Library(browser) => browser.update(action, library, page),
            _ if action == Action::Close => Some(Request::Close),
            Self::Review(review) => review.update(action),
            Self::Solver(solver) => solver.update(action, page),
            Self::CardsEditor(editor) => editor.update(action),
            Self::TreasureEditor(editor) => editor.update(action),
            Self::Ask(ask) => ask.update(action),
            Self::Applicants(applicants) => applicants.list.update(action, page),
            Self::Help(help) => help.top.update(action, page),
            Self::Prompt(prompt) => prompt.update(action),
            Self::Text(text) => text.update(action),
            Self::Overwrite(title) => (action == Action::Accept)
                .then(|| Request::Save { title: title.clone(), overwrite: Overwrite::Allowed }),
        }
    }

    /// Takes a paste as text. Only an overlay whose contexts include `Typing` has a place for it.
    pub fn insert(&mut self, text: &str, library: &Library) {
        match self {
            Self::TreasureEditor(editor) => editor.insert(text),
            Self::Ask(ask) => ask.field.insert(text),
            Self::Library(browser) => browser.insert(text, library),
            Self::Prompt(prompt) => prompt.field.insert(text),
            Self::Text(area) => area.insert(text),
            _ => {}
        }
    }

    pub fn go_to(&mut self, row: usize) {
        match self {
            Self::Solver(solver) => solver.go_to(row),
            Self::Applicants(applicants) => applicants.list.select(row),
            Self::Library(browser) => browser.list.select(row),
            _ => {}
        }
    }

    /// Whether it is a small box, with the screen still showing behind it.
    pub fn is_popup(&self) -> bool {
        matches!(self, Self::Prompt(_) | Self::Overwrite(_))
    }
}
