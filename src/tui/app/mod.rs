//! The whole state of the app, and the way from a key to a change in it.

mod puzzles;

use crossterm::event::KeyEvent;
use ratatui::layout::Size;

use super::action::{Action, AppAction};
use super::bindings::{self, Context};
use super::cards::{self, CardsTab};
use super::dialogs::{HelpPage, Prompt, Question, TextBox};
use super::library::Browser;
use super::overlay::{Overlay, Request};
use super::rank::RankTab;
use super::treasure::{self, TreasureTab};
use super::{Look, keyboard};
use crate::engine::cards::Aid;
use crate::files::{Format, ItemId, Kind, Library, Source, Store, read};

pub(crate) struct App {
    pub(super) look: Look,
    pub(super) library: Library,
    pub(super) store: Store,
    pub(super) tab: Kind,
    pub(super) cards: CardsTab,
    pub(super) treasure: TreasureTab,
    pub(super) rank: RankTab,
    /// The library's item that each tab was opened on.
    items: [Option<ItemId>; 3],
    /// The last gets the keys.
    pub(super) overlays: Vec<Overlay>,
    /// Shown until the next key.
    pub(super) notices: Vec<Notice>,
    pub(super) last_key: String,
    size: Size,
    leaving: Option<Leaving>,
}

pub(super) struct Notice {
    pub text: String,
    pub is_trouble: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Leaving {
    Quit,
    Suspend,
}

impl App {
    /// Opens on the first puzzle given, or else on the board where the player left off, or else on the first.
    pub fn new(library: Library, store: Store, given: Vec<Source>, look: Look) -> Self {
        let mut app = Self {
            look,
            library,
            store,
            tab: Kind::Cards,
            cards: CardsTab::default(),
            treasure: TreasureTab::default(),
            rank: RankTab::default(),
            items: [None; 3],
            overlays: Vec::new(),
            notices: Vec::new(),
            last_key: String::new(),
            size: Size::new(80, 24),
            leaving: None,
        };
        app.open_first(given);
        app.report_troubles();
        app
    }

    pub(super) fn contexts(&self) -> &'static [Context] {
        use Context::*;
        match (self.overlays.last(), self.tab) {
            (Some(overlay), _) => overlay.contexts(),
            (None, Kind::Cards) if self.cards.run.is_clear() => &[Cleared, Tabs, Browsing],
            (None, Kind::Cards) if self.cards.armed => &[Armed, Browsing, Cards, Tabs],
            (None, Kind::Cards) => &[Cards, Tabs, Browsing],
            (None, Kind::Treasure) => &[Treasure, Tabs, Browsing],
            (None, Kind::Rank) => &[Rank, List, Tabs, Browsing],
        }
    }

    fn is_typing(&self) -> bool {
        self.contexts().contains(&Context::Typing)
    }

    pub fn press(&mut self, key: KeyEvent) {
        self.last_key = keyboard::name(key);
        self.notices.clear();
        if keyboard::is_hangul(key) && !self.is_typing() {
            return self.warn("The keyboard is in Korean mode. Press 한/영 (Han/Eng) to switch to English.");
        }
        let action = bindings::action(self.contexts(), key);
        let armed = std::mem::take(&mut self.cards.armed);
        let page = usize::from(self.size.height.saturating_sub(10)).max(1);
        let request = match (action, self.overlays.last_mut(), self.tab) {
            (None, ..) => None,
            (Some(Action::App(action)), ..) => self.act(action),
            (Some(action), Some(overlay), _) => overlay.update(action, &self.library, page),
            (Some(action), None, Kind::Cards) => self.cards.update(action, armed),
            (Some(action), None, Kind::Treasure) => self.treasure.update(action),
            (Some(action), None, Kind::Rank) => self.rank.update(action, page),
        };
        if let Some(request) = request {
            self.grant(request);
        }
        // On disk before the frame that shows it.
        if let Some(result) = self.cards.take_result() {
            self.store.record([result]);
        }
        self.report_troubles();
    }

    /// A paste is text in a text field, and anywhere else it is read like a file.
    pub fn paste(&mut self, text: &str) {
        self.notices.clear();
        let is_typing = self.is_typing();
        match self.overlays.last_mut() {
            Some(overlay) if is_typing => overlay.insert(text, &self.library),
            _ => self.open_pasted(read(text.as_bytes(), Format::Text)),
        }
        self.report_troubles();
    }

    fn act(&mut self, action: AppAction) -> Option<Request> {
        let tab_after = |steps: usize| Kind::ALL[(self.tab as usize + steps) % Kind::ALL.len()];
        if !matches!(action, AppAction::Help | AppAction::Suspend) {
            self.overlays.clear();
        }
        match action {
            AppAction::Quit => self.leaving = Some(Leaving::Quit),
            AppAction::Suspend => self.leaving = Some(Leaving::Suspend),
            AppAction::Tab(kind) => self.switch_to(kind),
            AppAction::NextTab => self.switch_to(tab_after(1)),
            AppAction::PreviousTab => self.switch_to(tab_after(2)),
            AppAction::NextPuzzle => self.open_neighbour(true),
            AppAction::PreviousPuzzle => self.open_neighbour(false),
            AppAction::Random => self.open_random(self.tab),
            AppAction::Help => {
                return Some(Request::Show(Overlay::Help(HelpPage::new(
                    self.tab,
                    self.contexts()[0],
                    self.size,
                ))));
            }
            AppAction::Library => {
                return Some(Request::Show(Overlay::Library(Browser::new(&self.library, self.item()))));
            }
            AppAction::Save => return Some(Request::Show(Overlay::Prompt(Prompt::new(Question::Title)))),
            AppAction::Edit => {
                return Some(Request::Show(match self.tab {
                    Kind::Cards => Overlay::CardsEditor(cards::Editor::new(self.cards.run.board())),
                    Kind::Treasure => Overlay::TreasureEditor(treasure::Editor::new(self.treasure.treasure)),
                    Kind::Rank => Overlay::Text(Box::new(TextBox::for_rank(&self.rank.puzzle))),
                }));
            }
        }
        None
    }

    fn grant(&mut self, request: Request) {
        if matches!(
            request,
            Request::Close
                | Request::GoTo(_)
                | Request::AddQuery(_)
                | Request::Resume(_)
                | Request::TakeOver(_)
        ) {
            self.overlays.pop();
        }
        match request {
            Request::Close => {}
            Request::Show(overlay) => self.overlays.push(overlay),
            Request::Refuse(cause) => self.warn(cause),
            Request::Open(id) => self.open(id),
            Request::Edited(puzzle) => self.open_made("edited", puzzle),
            Request::Pasted(reading) => self.open_pasted(reading),
            Request::Save { title, overwrite } => self.save_puzzle(title, overwrite),
            Request::GoTo(row) => match self.overlays.last_mut() {
                Some(overlay) => overlay.go_to(row),
                None => self.rank.go_to(row),
            },
            Request::AddQuery(query) => self.rank.add(query),
            Request::Resume(count) => self.cards.change_run(|run| run.rewind(count)),
            Request::TakeOver(keys) => self.cards.change_run(|run| run.restart(&keys, Aid::TakenOver)),
        }
    }

    pub(super) fn is_playing(&self) -> bool {
        match self.overlays.last() {
            Some(Overlay::Solver(solver)) => solver.playing,
            Some(_) => false,
            None => self.tab == Kind::Treasure && self.treasure.playing,
        }
    }

    /// One step of whatever is playing.
    pub(super) fn tick(&mut self) {
        match self.overlays.last_mut() {
            Some(Overlay::Solver(solver)) => solver.tick(),
            _ => self.treasure.turn_by(1),
        }
    }

    pub(super) fn resize(&mut self, size: Size) {
        self.size = size;
        if let Some(Overlay::Help(help)) = self.overlays.last_mut() {
            help.fit(size);
        }
    }

    pub(super) fn take_leaving(&mut self) -> Option<Leaving> {
        self.leaving.take()
    }

    fn inform(&mut self, text: impl Into<String>) {
        self.notices.push(Notice { text: text.into(), is_trouble: false });
    }

    fn warn(&mut self, text: impl Into<String>) {
        self.notices.push(Notice { text: text.into(), is_trouble: true });
    }

    fn report_troubles(&mut self) {
        self.take_troubles().into_iter().for_each(|trouble| self.warn(trouble));
    }

    /// What went wrong with saving and has not been shown.
    pub fn take_troubles(&mut self) -> Vec<String> {
        let mut troubles: Vec<String> = self.store.take_troubles().iter().map(ToString::to_string).collect();
        troubles.dedup();
        troubles
    }
}
