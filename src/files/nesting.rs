//! The limit on nesting, applied before any parser spends memory on an input.

use super::fault::Flaw;

const MAX_DEPTH: usize = 128;

/// Whether brackets in strings and `#` comments are left out of the count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Strings {
    /// TOML and JSON, where a title may hold anything.
    Skipped,
    /// Loose text, where a quote mark may be an apostrophe.
    Counted,
}

pub(super) fn check(text: &str, strings: Strings) -> Result<(), Flaw> {
    let bytes = text.as_bytes();
    // A count is far quicker than the scan, and settles the largest inputs, which are flat.
    let opens = |byte: u8| u8::from(byte == b'[') | u8::from(byte == b'{') | u8::from(byte == b'(');
    let count = |chunk: &[u8]| usize::from(chunk.iter().map(|&byte| opens(byte)).fold(0, u8::wrapping_add));
    if bytes.chunks(128).map(count).sum::<usize>() <= MAX_DEPTH {
        return Ok(());
    }

    let (mut at, mut depth) = (0, 0_usize);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'[' | b'{' | b'(' if depth == MAX_DEPTH => {
                return Err(Flaw::new(
                    at,
                    format!("brackets are nested deeper than {MAX_DEPTH} levels; a puzzle needs only a few"),
                ));
            }
            b'[' | b'{' | b'(' => depth += 1,
            b']' | b'}' | b')' => depth = depth.saturating_sub(1),
            b'"' | b'\'' | b'#' if strings == Strings::Skipped => at += literal_length(&bytes[at..]) - 1,
            _ => {}
        }
        at += 1;
    }
    Ok(())
}

/// The length of the string or comment that `bytes` begins with.
fn literal_length(bytes: &[u8]) -> usize {
    let quote = bytes[0];
    let marks = if quote != b'#' && bytes.starts_with(&[quote; 3]) { 3 } else { 1 };
    let mut at = marks;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'\n' if marks == 1 => return at,
            b'\\' if quote == b'"' => at += 1,
            b'"' | b'\'' if byte == quote && bytes[at..].starts_with(&bytes[..marks]) => return at + marks,
            _ => {}
        }
        at += 1;
    }
    bytes.len()
}
