//! The one reader: it decides which format some bytes are in, and gives the puzzles in them.

use std::borrow::Cow;

use super::decode::{decode, straighten};
use super::fault::{Fault, Flaw};
use super::nesting::{self, Strings};
use super::{Entry, json, text, toml};

pub(super) const MAX_BYTES: usize = 128 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Format {
    Json,
    Toml,
    #[default]
    Text,
}

/// The puzzles of one input, up to the first that is bad. It has at least one entry, or a fault.
#[derive(Debug, Default)]
pub(crate) struct Reading {
    pub entries: Vec<Entry>,
    pub format: Format,
    pub warning: Option<Fault>,
    pub fault: Option<Fault>,
}

/// Reads an input. `named` is the format that its file name promises, where text promises nothing.
pub(crate) fn read(bytes: &[u8], named: Format) -> Reading {
    if bytes.len() > MAX_BYTES {
        return Reading::failed(Fault::whole("the input is over 128 MiB; split it into smaller files"));
    }
    let text = match decode(bytes) {
        Ok(text) => text,
        Err(fault) => return Reading::failed(fault),
    };
    let format = if starts_like_json(&text) { Format::Json } else { named };
    let mut reading = match format {
        _ if text.trim().is_empty() => Reading::default(),
        Format::Json => strictly(&text, format, json::read),
        Format::Toml => strictly(&text, format, toml::read),
        Format::Text => match toml::read_if_puzzle(&text) {
            Some(Ok(entry)) => Reading { entries: vec![entry], format: Format::Toml, ..Reading::default() },
            // Straightening may yet mend it, as it would in a `.toml` file.
            Some(Err(_)) => strictly(&text, Format::Toml, toml::read),
            None => loosely(&straighten(&text)),
        },
    };
    if reading.entries.is_empty() {
        reading.fault.get_or_insert_with(|| Fault::whole(NO_PUZZLE));
    }
    reading
}

const NO_PUZZLE: &str = "no puzzle found; expected a 4x4 board with r and c, a treasure case (N, K and the digits), \
                         or rank applicants and queries";

impl Reading {
    pub(super) fn failed(fault: Fault) -> Self {
        Self { fault: Some(fault), ..Self::default() }
    }
}

fn starts_like_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        [marks.next(), marks.next(), marks.next()],
        [Some('{'), Some('"'), _] | [Some('['), Some('{'), Some('"')]
    )
}

type Parser = fn(&str, &mut Vec<Entry>) -> Result<(), Flaw>;

/// Reads TOML or JSON. Typography is straightened only if the text fails as it is, so that a title keeps its own.
fn strictly(text: &str, format: Format, parse: Parser) -> Reading {
    let attempt = |text: &str| {
        let mut entries = Vec::new();
        let result = nesting::check(text, Strings::Skipped).and_then(|()| parse(text, &mut entries));
        Reading { entries, format, warning: None, fault: result.err().map(|flaw| flaw.within(text)) }
    };
    let as_it_is = attempt(text);
    let straightened = match as_it_is.fault.as_ref().map(|_| straighten(text)) {
        Some(Cow::Owned(straight)) => Some(attempt(&straight)),
        _ => None,
    };
    straightened.filter(|reading| reading.fault.is_none()).unwrap_or(as_it_is)
}

fn loosely(text: &str) -> Reading {
    let mut entries = Vec::new();
    match nesting::check(text, Strings::Counted).and_then(|()| text::read(text, &mut entries)) {
        Ok(warning) => {
            Reading { entries, warning: warning.map(|flaw| flaw.within(text)), ..Reading::default() }
        }
        Err(flaw) => Reading { entries, ..Reading::failed(flaw.within(text)) },
    }
}
