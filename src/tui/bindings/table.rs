//! Every key of the app.

use crossterm::event::KeyCode;

use super::Chord::{Alt, Ctrl, Held, Plain};
use super::{Binding, Chord, Context as In};
use crate::engine::cards::Direction::{Down, Left, Right, Up};
use crate::files::Kind;
use crate::tui::action::Action::{self, *};
use crate::tui::action::AppAction::*;

type Keys = &'static [(Chord, Action)];

const fn key(letter: char) -> Chord {
    Plain(KeyCode::Char(letter))
}

const fn bind(context: In, keys: Keys) -> Binding {
    Binding { context, keys, footer: None, help: None }
}

impl Binding {
    const fn footer(mut self, keys: &'static str, word: &'static str) -> Self {
        self.footer = Some((keys, word));
        self
    }

    const fn help(mut self, keys: &'static str, text: &'static str) -> Self {
        self.help = Some((keys, text));
        self
    }

    const fn both(self, keys: &'static str, word: &'static str, text: &'static str) -> Self {
        self.footer(keys, word).help(keys, text)
    }
}

const ENTER: Chord = Plain(KeyCode::Enter);
const ACCEPT: Keys = &[(ENTER, Accept)];
const UP_DOWN_ARROWS: Keys = &[(Plain(KeyCode::Up), Move(Up)), (Plain(KeyCode::Down), Move(Down))];
const UP_DOWN: Keys = &[UP_DOWN_ARROWS[0], UP_DOWN_ARROWS[1], (key('k'), Move(Up)), (key('j'), Move(Down))];
const LEFT_RIGHT: Keys = &[
    (Plain(KeyCode::Left), Move(Left)),
    (Plain(KeyCode::Right), Move(Right)),
    (key('h'), Move(Left)),
    (key('l'), Move(Right)),
];
const MOVES: Keys = &[
    UP_DOWN[0],
    UP_DOWN[1],
    UP_DOWN[2],
    UP_DOWN[3],
    LEFT_RIGHT[0],
    LEFT_RIGHT[1],
    LEFT_RIGHT[2],
    LEFT_RIGHT[3],
];
const PAGES: Keys = &[(Plain(KeyCode::PageUp), PageUp), (Plain(KeyCode::PageDown), PageDown)];
const ENDS: Keys = &[(Plain(KeyCode::Home), First), (Plain(KeyCode::End), Last)];
const UNDO: Keys = &[(key('u'), Undo), (Plain(KeyCode::Backspace), Undo)];

#[rustfmt::skip]
pub(super) const BINDINGS: &[Binding] = &[
    bind(In::Cards, MOVES).footer("←↑↓→", "move").help("arrows, h j k l", "move one cell"),
    bind(In::Cards, &[(Held(KeyCode::Up), Jump(Up)), (Held(KeyCode::Down), Jump(Down)), (Held(KeyCode::Left), Jump(Left)), (Held(KeyCode::Right), Jump(Right))])
        .footer("Ctrl/Space+arrow", "jump").help("Ctrl+arrow", "jump; Shift or Alt does as well as Ctrl"),
    bind(In::Cards, &[(key(' '), ArmJump)]).help("Space, an arrow", "jump, in any terminal; Space is free"),
    bind(In::Cards, &[(key('K'), Jump(Up)), (key('J'), Jump(Down)), (key('H'), Jump(Left)), (key('L'), Jump(Right))])
        .help("H J K L", "jump left, down, up, right"),
    bind(In::Cards, &[(Plain(KeyCode::Home), Jump(Left)), (Plain(KeyCode::End), Jump(Right)), (Alt('b'), Jump(Left)), (Alt('f'), Jump(Right))])
        .help("Home End", "jump left, right; so do Alt+b and Alt+f"),
    bind(In::Cards, &[(Plain(KeyCode::PageUp), Jump(Up)), (Plain(KeyCode::PageDown), Jump(Down))]).help("PgUp PgDn", "jump up, down"),
    bind(In::Cards, &[(ENTER, Flip)]).both("Enter", "flip", "flip the card under the cursor"),
    bind(In::Cards, UNDO).footer("u", "undo").help("u, Backspace", "undo"),
    bind(In::Cards, &[(key('U'), Redo)]).help("U", "redo"),
    bind(In::Cards, &[(key('i'), Hint)]).both("i", "hint", "hint: a best card, then the best keys"),
    bind(In::Cards, &[(key('s'), Solver)]).both("s", "solver", "see how par is found"),
    bind(In::Cards, &[(key('v'), Review)]).both("v", "review", "review this run, key by key"),
    bind(In::Cards, &[(key('r'), Restart)]).both("r", "restart", "restart; undo brings the run back"),
    bind(In::Cards, &[(key('c'), Coach)]).help("c", "hide or show the live coach"),

    bind(In::Armed, MOVES).footer("←↑↓→", "jump that way"),
    bind(In::Armed, &[(key(' '), ArmJump)]).footer("Space", "cancel"),

    bind(In::Cleared, &[(key('n'), App(NextPuzzle))]).footer("n", "next"),
    bind(In::Cleared, &[(key('v'), Review)]).footer("v", "review"),
    bind(In::Cleared, &[(key('r'), Restart)]).footer("r", "play again"),
    bind(In::Cleared, &[(key('s'), Solver)]).footer("s", "solver"),
    bind(In::Cleared, UNDO).footer("u", "undo"),
    bind(In::Cleared, &[(key('U'), Redo), (key('c'), Coach)]),

    bind(In::Review, LEFT_RIGHT).both("←→", "key", "previous and next key"),
    bind(In::Review, UP_DOWN).both("↑↓", "mistake", "previous and next mistake"),
    bind(In::Review, ENDS).help("Home End", "first and last key"),
    bind(In::Review, ACCEPT).both("Enter", "play from here", "resume play from just before this key"),

    bind(In::Solver, LEFT_RIGHT).both("←→", "step", "step through the replay"),
    bind(In::Solver, &[(key(' '), Play)]).both("Space", "play", "play or pause it"),
    bind(In::Solver, UP_DOWN).both("↑↓", "route", "the best route, nearest first, or any order"),
    bind(In::Solver, ACCEPT).both("Enter", "take over", "take over from here; never counts as a best"),

    bind(In::CardsEditor, MOVES).footer("←↑↓→", "move"),
    bind(In::CardsEditor, &[
        (key('1'), Place(1)), (key('2'), Place(2)), (key('3'), Place(3)), (key('4'), Place(4)),
        (key('5'), Place(5)), (key('6'), Place(6)), (key('7'), Place(7)), (key('8'), Place(8)),
    ]).both("1-8", "card", "place a card"),
    bind(In::CardsEditor, &[(key('0'), Place(0)), (Plain(KeyCode::Backspace), Place(0)), (Plain(KeyCode::Delete), Place(0))])
        .both("0", "clear", "clear the cell"),
    bind(In::CardsEditor, &[(key('s'), SetStart)]).both("s", "start", "start the cursor here"),
    bind(In::CardsEditor, ACCEPT).both("Enter", "accept", "play the board"),
    bind(In::CardsEditor, &[(key('x'), Wipe)]).both("x", "wipe", "clear the whole board"),

    bind(In::Treasure, LEFT_RIGHT).both("←→", "turn the box", "turn the box"),
    bind(In::Treasure, UP_DOWN).both("↑↓", "change K", "lower and raise K"),
    bind(In::Treasure, ENDS).help("Home End", "first and last K"),
    bind(In::Treasure, &[(key(' '), Play)]).both("Space", "play", "keep the box turning, or stop it"),

    bind(In::TreasureEditor, UP_DOWN_ARROWS).footer("↑↓", "change K"),
    bind(In::TreasureEditor, ACCEPT).footer("Enter", "accept"),

    bind(In::Rank, UP_DOWN).both("↑↓", "query", "choose a query, or scroll the matches"),
    bind(In::Rank, LEFT_RIGHT).both("←→", "pane", "go to the queries or the matches"),
    bind(In::Rank, &[(key('/'), Ask)]).both("/", "ask your own", "ask a query, typed or picked"),
    bind(In::Rank, &[(key('a'), Applicants)]).both("a", "applicants", "every applicant, with their 16 buckets"),

    bind(In::Ask, &[(Plain(KeyCode::Tab), Move(Right)), (Plain(KeyCode::BackTab), Move(Left))]).both("Tab", "field", "choose a field"),
    bind(In::Ask, UP_DOWN_ARROWS).both("↑↓", "pick", "pick its value"),
    bind(In::Ask, ACCEPT).both("Enter", "add to the queries", "add it to the queries"),

    bind(In::Applicants, UP_DOWN).footer("↑↓", "applicant"),

    bind(In::Library, UP_DOWN).footer("↑↓", "choose"),
    bind(In::Library, ACCEPT).both("Enter", "open", "open the chosen puzzle"),
    bind(In::Library, &[(key('/'), Filter)]).both("/", "filter", "filter by title, kind, size, code or file"),
    bind(In::Library, &[(key('p'), PasteBox)]).both("p", "paste or type", "a box to paste or type a puzzle into"),

    bind(In::Filter, UP_DOWN_ARROWS).footer("↑↓", "choose"),
    bind(In::Filter, PAGES),
    bind(In::Filter, ACCEPT).footer("Enter", "open"),

    bind(In::Help, UP_DOWN).footer("↑↓", "scroll"),
    bind(In::Help, PAGES).footer("PgUp PgDn", "page"),
    bind(In::Help, ENDS),
    bind(In::Help, &[(key('?'), Close)]),
    bind(In::Help, &[(key('q'), App(Quit))]).footer("q", "quit"),

    bind(In::Prompt, ACCEPT).footer("Enter", "accept"),
    bind(In::Confirm, &[(key('y'), Accept), (key('Y'), Accept)]).footer("y", "overwrite"),
    bind(In::Confirm, &[(key('n'), Close), (key('N'), Close)]).footer("n", "choose another title"),
    bind(In::TextBox, &[(Ctrl('s'), Accept), (Ctrl('d'), Accept)]).footer("Ctrl+S", "accept").help("Ctrl+S, Ctrl+D", "accept the text"),

    bind(In::TextBox, &[(Held(KeyCode::Home), First), (Held(KeyCode::End), Last)]).help("Ctrl+Home, End", "first and last line"),

    bind(In::List, &[(key(':'), GoTo)]).both(":", "go to", "go to a row by its number"),
    bind(In::List, PAGES).help("PgUp PgDn", "a page up and down"),
    bind(In::List, ENDS).help("Home End", "first and last row"),

    bind(In::Tabs, &[(key('1'), App(Tab(Kind::Cards))), (key('2'), App(Tab(Kind::Treasure))), (key('3'), App(Tab(Kind::Rank)))])
        .help("1 2 3", "Cards, Treasure, Rank"),
    bind(In::Tabs, &[(Plain(KeyCode::Tab), App(NextTab)), (Plain(KeyCode::BackTab), App(PreviousTab))]).help("Tab, Shift+Tab", "next and previous tab"),
    bind(In::Tabs, &[(key('o'), App(Library))]).both("o", "library", "the library"),
    bind(In::Tabs, &[(key('n'), App(NextPuzzle)), (key('p'), App(PreviousPuzzle))]).footer("n", "next").help("n p", "next and previous puzzle"),
    bind(In::Tabs, &[(key('e'), App(Edit))]).both("e", "edit", "edit this puzzle"),
    bind(In::Tabs, &[(key('g'), App(Random))]).both("g", "random", "a random puzzle"),
    bind(In::Tabs, &[(key('w'), App(Save))]).both("w", "save", "save this puzzle to your folder"),

    bind(In::Overlay, &[(Plain(KeyCode::Esc), Close)]).both("Esc", "close", "close what is open"),
    bind(In::Browsing, &[(key('?'), App(Help))]).both("?", "help", "this help"),
    bind(In::Browsing, &[(key('q'), App(Quit))]).help("q", "quit"),
    bind(In::Anywhere, &[(Ctrl('c'), App(Quit))]).help("Ctrl+C", "quit, from anywhere"),
    #[cfg(unix)]
    bind(In::Anywhere, &[(Ctrl('z'), App(Suspend))]).help("Ctrl+Z", "suspend; fg in the shell comes back"),
];
