//! What is wrong with an input, and where.

use std::fmt;

use super::excerpt;

/// A problem at a line of an input, or with all of it. The message is clean, and short however large the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub line: Option<usize>,
    pub message: String,
}

/// A fault placed by byte offset, since counting lines is only worth doing for one that is reported.
#[derive(Clone, Debug)]
pub(super) struct Flaw {
    at: usize,
    message: String,
}

impl Fault {
    pub fn whole(message: impl fmt::Display) -> Self {
        Self { line: None, message: excerpt(&message.to_string(), 400) }
    }
}

impl Flaw {
    pub fn new(at: usize, message: impl fmt::Display) -> Self {
        Self { at, message: message.to_string() }
    }

    pub fn within(self, text: &str) -> Fault {
        let before = &text.as_bytes()[..self.at.min(text.len())];
        Fault {
            line: Some(1 + before.iter().filter(|&&byte| byte == b'\n').count()),
            ..Fault::whole(self.message)
        }
    }

    /// Puts the name of the key in front.
    pub fn about(self, key: &str) -> Self {
        Self { message: format!("{key}: {}", self.message), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for Fault {}
