//! What can open over any tab: the help, a one-line prompt, and a box of text.

mod help;
mod prompt;
mod text_box;
pub(super) mod view;

pub(super) use help::{HelpPage, key_lines};
pub(super) use prompt::{Prompt, Question};
pub(super) use text_box::TextBox;
