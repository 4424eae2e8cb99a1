//! Many lines of text, read by the same reader as a file: the rank editor, and the library's paste box.

use crate::engine::rank::Rank;
use crate::files::{Entry, Fault, Format, Kind, Reading, read};
use crate::tui::action::Action;
use crate::tui::overlay::Request;
use crate::tui::widgets::Sheet;
use crate::words;

/// Longer text is read only when it is accepted, so that typing stays instant.
const LIVE_BYTES: usize = 64 << 10;

pub(in crate::tui) struct TextBox {
    pub(super) sheet: Sheet,
    pub(super) edits_rank: bool,
    /// What the text holds, or what is wrong with it. Nothing while it is empty or has not been read.
    pub(super) status: Option<Result<String, Fault>>,
}

impl TextBox {
    pub fn for_paste() -> Self {
        Self::new(Vec::new(), false)
    }

    pub fn for_rank(rank: &Rank) -> Self {
        let applicants = rank.applicants.iter().map(ToString::to_string);
        Self::new(
            applicants.chain([String::new()]).chain(rank.queries.iter().map(ToString::to_string)).collect(),
            true,
        )
    }

    fn new(lines: Vec<String>, edits_rank: bool) -> Self {
        let mut text_box = Self { sheet: Sheet::new(lines), edits_rank, status: None };
        text_box.refresh();
        text_box
    }

    pub fn update(&mut self, action: Action) -> Option<Request> {
        match action {
            Action::Type(key) if self.sheet.press(key) => self.refresh(),
            Action::First => self.sheet.go_to(0),
            Action::Last => self.sheet.go_to(usize::MAX),
            Action::Accept => match self.read() {
                Ok(mut reading) if self.edits_rank => {
                    return reading.entries.pop().map(|entry| Request::Edited(entry.puzzle));
                }
                Ok(reading) => return Some(Request::Pasted(reading)),
                Err(fault) => {
                    fault.line.inspect(|line| self.sheet.go_to(line - 1));
                    self.status = Some(Err(fault));
                }
            },
            _ => {}
        }
        None
    }

    pub fn insert(&mut self, text: &str) {
        self.sheet.insert(text);
        self.refresh();
    }

    fn read(&self) -> Result<Reading, Fault> {
        let mut reading = read(self.sheet.lines().collect::<Vec<_>>().join("\n").as_bytes(), Format::Text);
        let is_one_rank = matches!(reading.entries.as_slice(), [entry] if entry.puzzle.kind() == Kind::Rank);
        match reading.fault.take() {
            Some(fault) => Err(fault),
            None if self.edits_rank && !is_one_rank => {
                Err(Fault::whole("expected one rank puzzle: applicants, then queries"))
            }
            None => Ok(reading),
        }
    }

    fn refresh(&mut self) {
        let within =
            |bytes: usize, line: &str| Some(bytes + line.len() + 1).filter(|&bytes| bytes <= LIVE_BYTES);
        let is_live = !self.sheet.is_empty() && self.sheet.lines().try_fold(0, within).is_some();
        let describe = |reading: Reading| match reading.entries.as_slice() {
            [Entry { puzzle, .. }] => {
                format!("A {} puzzle: {}", puzzle.kind().name(), words::outline(puzzle))
            }
            entries => words::count(entries.len(), "puzzle"),
        };
        self.status = is_live.then(|| self.read().map(describe));
    }
}
