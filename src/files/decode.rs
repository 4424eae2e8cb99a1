//! Bytes to text: encodings, line endings, and the typography that blogs and word processors add.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding};

use super::fault::{Fault, Flaw};

/// Reads UTF-8, UTF-16 with a byte-order mark, or CP949, and ends every line with LF.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    let (text, malformed) = lossy(bytes);
    if text.contains('\0') {
        return Err(Fault::whole(
            "this is binary data, or UTF-16 without a byte-order mark; save it as UTF-8 text",
        ));
    }
    match malformed.then(|| text.find('\u{FFFD}')).flatten() {
        Some(at) => {
            Err(Flaw::new(at, "this is not UTF-8, UTF-16 or CP949 text; save it as UTF-8").within(&text))
        }
        None => Ok(text),
    }
}

/// The same for source code, where a garbled comment does no harm.
pub(crate) fn decode_source(bytes: &[u8]) -> String {
    lossy(bytes).0.into_owned()
}

/// The text, and whether any of it was malformed.
fn lossy(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, malformed) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => encoding.decode_without_bom_handling(&bytes[mark..]),
        // `EUC_KR` is CP949, under the name of the smaller encoding that it extends.
        None => std::str::from_utf8(bytes)
            .map_or_else(|_| EUC_KR.decode_without_bom_handling(bytes), |text| (text.into(), false)),
    };
    (with_line_feeds(text), malformed)
}

pub(crate) fn with_line_feeds(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// Replaces curly quotes, long dashes and odd spaces with the ASCII that was meant. Lines stay as they are.
pub(crate) fn straighten(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let straight = |c: char| match c {
        '“' | '”' | '„' | '″' => Some('"'),
        '‘' | '’' | '′' => Some('\''),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '\u{200B}' | '\u{2060}' | '\u{FEFF}' => None,
        // The full-width forms of ASCII.
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0),
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(straight).collect::<String>().into()
}
