//! What a key can ask for.

use crossterm::event::KeyEvent;

use crate::engine::cards::Direction;
use crate::files::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    App(AppAction),
    Close,
    Accept,
    Move(Direction),
    Jump(Direction),
    /// A key for a text field.
    Type(KeyEvent),

    // Lists
    PageUp,
    PageDown,
    First,
    Last,
    GoTo,

    // Cards
    ArmJump,
    Flip,
    Undo,
    Redo,
    Restart,
    Coach,
    Hint,
    Review,
    Solver,
    /// Puts a face on the editor's board; 0 empties the cell.
    Place(u8),
    SetStart,
    Wipe,

    /// Starts or pauses a replay, or the turning box.
    Play,
    Ask,
    Applicants,
    Filter,
    PasteBox,
}

/// The actions that mean the same whatever is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AppAction {
    Quit,
    Suspend,
    Help,
    Tab(Kind),
    NextTab,
    PreviousTab,
    Library,
    NextPuzzle,
    PreviousPuzzle,
    Random,
    Edit,
    Save,
}
