//! Making outside text safe to show. It is done once, where the text is read.

use std::path::Path;

/// One line of text, with no control character or direction override left in it.
pub(crate) fn clean(text: &str) -> String {
    let safe = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => {
            '\u{FFFD}'
        }
        _ if c.is_control() => '\u{FFFD}',
        _ => c,
    };
    text.chars().map(safe).collect()
}

/// The same, keeping line breaks.
pub(crate) fn clean_lines(text: &str) -> String {
    text.lines().map(clean).collect::<Vec<_>>().join("\n")
}

/// Clean text of about `most` characters at most. The middle goes, since both ends tend to matter.
pub(crate) fn excerpt(text: &str, most: usize) -> String {
    let head = text.char_indices().nth(most / 2).map(|(at, _)| at);
    let tail = text.char_indices().nth_back(most / 2).map(|(at, _)| at);
    match head.zip(tail) {
        Some((head, tail)) if head < tail => format!("{}...{}", clean(&text[..head]), clean(&text[tail..])),
        _ => clean(text),
    }
}

/// A path as it may be shown.
pub(crate) fn name_of(path: &Path) -> String {
    excerpt(&path.to_string_lossy(), 4096)
}
