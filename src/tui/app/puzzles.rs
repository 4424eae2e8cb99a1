//! How puzzles come into the tabs, and how they and the player's place are saved.

use super::App;
use crate::engine::dice::Dice;
use crate::files::{
    Bookmark, Change, Entry, ItemId, Kind, Last, Overwrite, Puzzle, Reading, Recipe, SaveError, Source,
    name_of,
};
use crate::tui::overlay::Overlay;
use crate::tui::rank::RankTab;
use crate::tui::treasure::TreasureTab;
use crate::words::{self, count};

impl App {
    /// The item that the tab in view was opened on.
    pub(in crate::tui) fn item(&self) -> Option<ItemId> {
        self.items[self.tab as usize]
    }

    pub(in crate::tui) fn entry(&self) -> Option<&Entry> {
        self.library.get(self.item()?).content.as_ref().ok()
    }

    /// The puzzle in view as it stands, with any change of K or added query.
    fn puzzle(&self) -> Puzzle {
        match self.tab {
            Kind::Cards => Puzzle::Cards(*self.cards.run.board()),
            Kind::Treasure => Puzzle::Treasure(self.treasure.treasure),
            Kind::Rank => Puzzle::Rank(self.rank.puzzle.clone()),
        }
    }

    pub(super) fn open_first(&mut self, given: Vec<Source>) {
        let firsts: Vec<ItemId> = given.into_iter().filter_map(|source| self.give(source)).collect();
        let was_given = self.library.given().to_vec();
        let first_given = |app: &Self, kind: Kind| {
            was_given.iter().copied().find(|&id| app.library.get(id).kind() == Some(kind))
        };
        for kind in Kind::ALL {
            match first_given(self, kind)
                .or_else(|| self.left_off(kind))
                .or_else(|| self.library.of_kind(kind).next())
            {
                Some(id) => self.open(id),
                None => self.open_random(kind),
            }
        }
        self.tab = firsts.first().and_then(|&id| self.library.get(id).kind()).unwrap_or(Kind::Cards);
    }

    fn left_off(&mut self, kind: Kind) -> Option<ItemId> {
        let Last { board, treasure, rank } = self.store.last().clone();
        let mut items = self.library.of_kind(kind);
        let Bookmark { source, index } = match kind {
            Kind::Treasure => treasure?,
            Kind::Rank => rank?,
            // A board needs no file to be reopened.
            Kind::Cards => {
                let board = Puzzle::Cards(board?);
                let listed = items.find(|&id| {
                    self.library.get(id).content.as_ref().is_ok_and(|entry| entry.puzzle == board)
                });
                drop(items);
                return listed.or_else(|| self.give(made("last played", board)));
            }
        };
        items.find(|&id| *self.library.get(id).source == source && self.library.get(id).index == index)
    }

    /// Lists a source, and reports what is wrong with it.
    fn give(&mut self, source: Source) -> Option<ItemId> {
        for fault in source.reading.warning.iter().chain(&source.reading.fault) {
            self.warn(format!("{}: {fault}", source.name));
        }
        self.library.give(source)
    }

    pub(super) fn open(&mut self, id: ItemId) {
        let item = self.library.get(id);
        let entry = match &item.content {
            Ok(entry) => entry.clone(),
            Err(fault) => return self.warn(format!("{}: {fault}", item.source)),
        };
        if let Some(disagreement) =
            entry.expect().and_then(|expect| words::disagreement(&entry.puzzle.answer(), expect))
        {
            self.warn(format!("{}: {disagreement}", item.source));
        }
        self.leave_board();
        self.overlays.clear();
        self.tab = entry.puzzle.kind();
        self.items[self.tab as usize] = Some(id);
        match entry.puzzle {
            Puzzle::Cards(board) => self.cards.open(board, self.store.board(&board)),
            Puzzle::Treasure(treasure) => self.treasure = TreasureTab::new(treasure),
            Puzzle::Rank(rank) => self.rank = RankTab::new(rank),
        }
    }

    pub(super) fn switch_to(&mut self, tab: Kind) {
        self.leave_board();
        self.tab = tab;
    }

    /// The next or the previous puzzle of this kind, going round at the ends.
    pub(super) fn open_neighbour(&mut self, forwards: bool) {
        let mut items: Vec<ItemId> = self.library.of_kind(self.tab).collect();
        if !forwards {
            items.reverse();
        }
        let next = items.iter().position(|&id| Some(id) == self.item()).map_or(0, |place| place + 1);
        if let Some(&id) = items.get(next).or(items.first()) {
            self.open(id);
        }
    }

    pub(super) fn open_random(&mut self, kind: Kind) {
        self.open_made("random", Recipe::default().make(kind, &mut Dice::new(Dice::fresh_seed(), 0)));
    }

    pub(super) fn open_made(&mut self, how: &str, puzzle: Puzzle) {
        if let Some(id) = self.give(made(how, puzzle)) {
            self.open(id);
        }
    }

    /// A paste with anything wrong in it changes nothing.
    pub(super) fn open_pasted(&mut self, reading: Reading) {
        if let Some(fault) = &reading.fault {
            return self.warn(format!("paste: {fault}"));
        }
        if reading.entries.len() > 1 {
            self.inform(format!("Pasted {}. Press n for the next.", count(reading.entries.len(), "puzzle")));
        }
        if let Some(id) = self.give(Source { name: "pasted".to_owned(), reading }) {
            self.open(id);
        }
    }

    pub(super) fn save_puzzle(&mut self, title: String, overwrite: Overwrite) {
        let Some(home) = self.store.home() else {
            return self.warn("There is no home folder to save in; set KEYPAR_HOME.");
        };
        // A note is about the puzzle as it was written.
        let note = self
            .entry()
            .filter(|entry| entry.puzzle == self.puzzle())
            .and_then(Entry::note)
            .map(str::to_owned);
        match home.save(&Entry::solved(self.puzzle(), Some(title.clone()), note), overwrite) {
            Ok(path) => {
                self.overlays.clear();
                self.items[self.tab as usize] = self.library.reload(&path).or(self.item());
                self.inform(format!("Saved as {}", name_of(&path)));
            }
            Err(SaveError::Exists(_)) => self.overlays.push(Overlay::Overwrite(title)),
            Err(error) => self.warn(format!("Not saved: {error}")),
        }
    }

    fn leave_board(&mut self) {
        if let Some(change) = self.cards.take_unfinished() {
            self.store.record([change]);
        }
    }

    /// Writes the unfinished run and what each tab shows.
    pub(in crate::tui) fn save_place(&mut self) {
        let bookmark = |kind: Kind| {
            let item = self.library.get(self.items[kind as usize]?);
            Some(Bookmark { source: item.source.to_string(), index: item.index })
        };
        let last = Last {
            board: Some(*self.cards.run.board()),
            treasure: bookmark(Kind::Treasure),
            rank: bookmark(Kind::Rank),
        };
        self.store.record(self.cards.take_unfinished().into_iter().chain([Change::Showing(last)]));
    }
}

fn made(how: &str, puzzle: Puzzle) -> Source {
    Source { name: how.to_owned(), reading: Reading { entries: vec![puzzle.into()], ..Reading::default() } }
}
