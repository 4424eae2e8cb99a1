//! The game in hand.

use super::{Review, SolverView};
use crate::engine::cards::Key;
use crate::engine::cards::{Aid, Board, Run};
use crate::files::{Change, Record, Unfinished};
use crate::tui::action::Action;
use crate::tui::overlay::{Overlay, Request};

pub(in crate::tui) struct CardsTab {
    pub run: Run,
    /// Space has been pressed, so the next direction is a jump.
    pub armed: bool,
    pub(super) coaching: bool,
    pub(super) hint: Hint,
    /// The unfinished run as progress has it, so that a board only looked at writes nothing.
    stored: Option<Unfinished>,
    /// A clearing that progress has yet to be told of.
    result: Option<Change>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hint {
    None,
    Card,
    Keys,
}

impl Default for CardsTab {
    fn default() -> Self {
        Self {
            run: Run::new(Board::smallest()),
            armed: false,
            coaching: true,
            hint: Hint::None,
            stored: None,
            result: None,
        }
    }
}

impl CardsTab {
    /// Opens a board on its unfinished run, if it has one.
    pub fn open(&mut self, board: Board, record: Option<&Record>) {
        let stored = record.and_then(|record| record.unfinished.clone());
        let mut run = Run::new(board);
        if let Some(Unfinished { keys, aid }) = &stored {
            run.restart(keys, *aid);
        }
        *self = Self { run, stored, coaching: self.coaching, ..Self::default() };
    }

    pub fn update(&mut self, action: Action, armed: bool) -> Option<Request> {
        match action {
            Action::Move(direction) if !armed => self.press(direction.step()),
            Action::Move(direction) | Action::Jump(direction) => self.press(direction.jump()),
            Action::Flip => self.press(Key::Enter),
            Action::ArmJump => self.armed = !armed,
            Action::Undo => self.change_run(Run::undo),
            Action::Redo => self.change_run(Run::redo),
            Action::Restart => self.change_run(|run| run.restart(&[], Aid::Clean)),
            Action::Coach => self.coaching = !self.coaching,
            Action::Hint => {
                self.hint = if self.hint == Hint::None { Hint::Card } else { Hint::Keys };
                self.run.note_help();
            }
            Action::Review if self.run.keys().is_empty() => {
                return Some(Request::Refuse(
                    "There is nothing to review until you have played a key.".to_owned(),
                ));
            }
            Action::Review => return Some(self.consult(Overlay::Review(Review::new(&self.run)))),
            Action::Solver => {
                return Some(self.consult(Overlay::Solver(Box::new(SolverView::new(*self.run.board())))));
            }
            _ => {}
        }
        None
    }

    fn press(&mut self, key: Key) {
        self.change_run(|run| run.press(key));
    }

    /// Looking back over a finished run does not spoil it.
    fn consult(&mut self, overlay: Overlay) -> Request {
        if !self.run.is_clear() {
            self.run.note_help();
        }
        Request::Show(overlay)
    }

    /// Every change to the run goes through here, so that no clearing goes unrecorded.
    pub fn change_run(&mut self, change: impl FnOnce(&mut Run)) {
        let was_clear = self.run.is_clear();
        change(&mut self.run);
        self.hint = Hint::None;
        if self.run.is_clear() && !was_clear {
            self.stored = None;
            self.result = Some(Change::Cleared {
                board: *self.run.board(),
                keys: self.run.keys().to_vec(),
                aid: self.run.aid(),
            });
        }
    }

    pub fn take_result(&mut self) -> Option<Change> {
        self.result.take()
    }

    /// The unfinished run, if it is not as progress has it.
    pub fn take_unfinished(&mut self) -> Option<Change> {
        let under_way = !self.run.keys().is_empty() && !self.run.is_clear();
        let run = under_way.then(|| Unfinished { keys: self.run.keys().to_vec(), aid: self.run.aid() });
        (std::mem::replace(&mut self.stored, run.clone()) != run)
            .then(|| Change::Left { board: *self.run.board(), run })
    }
}
