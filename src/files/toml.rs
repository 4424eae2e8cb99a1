//! TOML: one puzzle to a file.

use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::fault::Flaw;
use super::nesting::{self, Strings};
use super::record::{Record, Value, first_key};
use super::{Entry, Kind};

pub(super) fn read(text: &str, entries: &mut Vec<Entry>) -> Result<(), Flaw> {
    entries.push(parse(text)?.into_entry(0)?);
    Ok(())
}

/// The puzzle or its flaw, if the text parses as TOML and holds every key of one kind.
pub(super) fn read_if_puzzle(text: &str) -> Option<Result<Entry, Flaw>> {
    // The parser takes many times the memory of its input. It is spared text that has no such key, and
    // source code that assigns it over and over.
    let sets_first_key = |line: &&str| {
        let key = line.split_once('=').map_or("", |(key, _)| key.trim_matches([' ', '\t', '"', '\'']));
        Kind::ALL.iter().any(|&kind| key.eq_ignore_ascii_case(first_key(kind)))
    };
    let is_likely = text.contains('=')
        && (1..100).contains(&text.lines().filter(sets_first_key).count())
        && nesting::check(text, Strings::Skipped).is_ok();
    let record = is_likely.then(|| parse(text))?.ok()?;
    let is_whole = record.kinds().next().is_some();
    is_whole.then(|| record.into_entry(0))
}

fn parse(text: &str) -> Result<Record<Spanned<DeValue<'_>>>, Flaw> {
    let table = DeTable::parse(text).map_err(|error| flaw(&error, 0).about("invalid TOML"))?;
    let mut record = Record::new();
    for (key, value) in table.into_inner() {
        record.insert(key.get_ref(), value);
    }
    Ok(record)
}

pub(super) fn flaw(error: &toml::de::Error, otherwise_at: usize) -> Flaw {
    Flaw::new(error.span().map_or(otherwise_at, |span| span.start), error.message())
}

impl Value for Spanned<DeValue<'_>> {
    fn at(&self) -> usize {
        self.span().start
    }

    fn parse<T: DeserializeOwned>(self) -> Result<T, Flaw> {
        let at = self.at();
        T::deserialize(self.into_deserializer()).map_err(|error| flaw(&error, at))
    }
}
