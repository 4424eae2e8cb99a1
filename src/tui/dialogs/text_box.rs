//! Many lines of text, read by the same reader as a file: the rank editor, and the library's paste box.

use ratatui_textarea::{CursorMove, TextArea};

use crate::engine::rank::Rank;
use crate::files::{Entry, Fault, Format, Kind, Reading, clean_lines, read};
use crate::tui::action::Action;
use crate::tui::overlay::Request;
use crate::tui::theme;
use crate::words;

/// Longer text is read only when it is accepted, so that typing stays instant.
const LIVE_BYTES: usize = 64 << 10;

pub(in crate::tui) struct TextBox {
    pub(super) area: TextArea<'static>,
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
        let mut area = TextArea::new(lines);
        area.set_line_number_style(theme::FAINT);
        area.set_cursor_line_style(theme::PLAIN);
        area.set_selection_style(theme::CHOSEN);
        let mut text_box = Self { area, edits_rank, status: None };
        text_box.refresh();
        text_box
    }

    pub fn update(&mut self, action: Action) -> Option<Request> {
        match action {
            Action::Type(key) => {
                let typed = key.code.as_char().map(String::from);
                if typed.is_none_or(|typed| clean_lines(&typed) == typed) && self.area.input(key) {
                    self.refresh();
                }
            }
            Action::Accept => match self.read() {
                Ok(mut reading) if self.edits_rank => {
                    return reading.entries.pop().map(|entry| Request::Edited(entry.puzzle));
                }
                Ok(reading) => return Some(Request::Pasted(reading)),
                Err(fault) => {
                    // The text area cannot jump further than this.
                    let row = fault.line.and_then(|line| u16::try_from(line - 1).ok());
                    row.inspect(|&row| self.area.move_cursor(CursorMove::Jump(row, 0)));
                    self.status = Some(Err(fault));
                }
            },
            _ => {}
        }
        None
    }

    pub fn insert(&mut self, text: &str) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        self.area.insert_str(clean_lines(&text) + if text.ends_with('\n') { "\n" } else { "" });
        self.refresh();
    }

    fn read(&self) -> Result<Reading, Fault> {
        let mut reading = read(self.area.lines().join("\n").as_bytes(), Format::Text);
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
            |bytes: usize, line: &String| Some(bytes + line.len() + 1).filter(|&bytes| bytes <= LIVE_BYTES);
        let is_live = !self.area.is_empty() && self.area.lines().iter().try_fold(0, within).is_some();
        let describe = |reading: Reading| match reading.entries.as_slice() {
            [Entry { puzzle, .. }] => {
                format!("A {} puzzle: {}", puzzle.kind().name(), words::outline(puzzle))
            }
            entries => words::count(entries.len(), "puzzle"),
        };
        self.status = is_live.then(|| self.read().map(describe));
    }
}
