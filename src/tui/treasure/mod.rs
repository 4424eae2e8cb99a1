//! The Treasure tab: a box that turns, and its editor.

mod editor;
mod ring;
pub(super) mod view;

pub(super) use self::editor::Editor;
use super::action::Action;
use super::overlay::Request;
use crate::engine::cards::Direction;
use crate::engine::treasure::Treasure;

#[derive(Clone, Copy)]
pub(super) struct TreasureTab {
    pub treasure: Treasure,
    turn: usize,
    pub playing: bool,
}

impl Default for TreasureTab {
    fn default() -> Self {
        Self::new(Treasure::smallest())
    }
}

impl TreasureTab {
    pub fn new(treasure: Treasure) -> Self {
        Self { treasure, turn: 0, playing: false }
    }

    pub fn update(&mut self, action: Action) -> Option<Request> {
        let k = self.treasure.k();
        match action {
            Action::Move(direction @ (Direction::Left | Direction::Right)) => {
                self.playing = false;
                self.turn_by(if direction == Direction::Left { -1 } else { 1 });
            }
            Action::Move(Direction::Up) => self.ask_for(k - 1),
            Action::Move(Direction::Down) => self.ask_for(k + 1),
            Action::First => self.ask_for(1),
            Action::Last => self.ask_for(usize::MAX),
            Action::Play => self.playing = !self.playing,
            _ => {}
        }
        None
    }

    fn ask_for(&mut self, k: usize) {
        self.treasure = Treasure::clamped(self.treasure.digits(), k);
    }

    pub fn turn_by(&mut self, turns: isize) {
        let count = self.treasure.digits().side_length();
        self.turn = (self.turn + count).saturating_add_signed(turns) % count;
    }
}
