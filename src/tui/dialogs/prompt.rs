//! A question with a one-line answer.

use crate::files::Overwrite;
use crate::tui::action::Action;
use crate::tui::overlay::Request;
use crate::tui::widgets::Field;

pub(in crate::tui) struct Prompt {
    pub(super) question: Question,
    pub field: Field,
}

#[derive(Clone, Copy)]
pub(in crate::tui) enum Question {
    Title,
    Row,
}

impl Prompt {
    pub fn new(question: Question) -> Self {
        Self { question, field: Field::default() }
    }

    pub fn update(&mut self, action: Action) -> Option<Request> {
        if let Action::Type(key) = action {
            self.field.press(key);
        }
        let text = self.field.text().trim();
        (action == Action::Accept).then(|| match (self.question, text.replace(',', "").parse::<usize>()) {
            (Question::Title, _) if text.is_empty() => Request::Refuse("Type a title first.".to_owned()),
            (Question::Title, _) => Request::Save { title: text.to_owned(), overwrite: Overwrite::Never },
            (Question::Row, Ok(row)) => Request::GoTo(row.saturating_sub(1)),
            (Question::Row, Err(_)) => Request::Refuse("Type a row's number, such as 12.".to_owned()),
        })
    }
}
