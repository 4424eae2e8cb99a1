//! How the values in TOML and JSON files are read.

use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, SeqAccess, Visitor};

use super::decode::straighten;
use crate::engine::rank::RankError;

/// A whole number, also as spreadsheets export one: `1.0` or `"1"`.
pub(super) struct Whole<T>(pub T);

impl<'de, T: TryFrom<i64>> Deserialize<'de> for Whole<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = deserializer.deserialize_any(WholeVisitor)?;
        T::try_from(number).map(Self).map_err(|_| de::Error::custom(format!("{number} is below 0")))
    }
}

struct WholeVisitor;

impl Visitor<'_> for WholeVisitor {
    type Value = i64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<i64, E> {
        Ok(number)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<i64, E> {
        number.try_into().map_err(|_| E::custom(format!("{number} is too large")))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<i64, E> {
        let exact = number.fract() == 0.0 && number.abs() < 1e15;
        exact.then_some(number as i64).ok_or_else(|| E::invalid_value(de::Unexpected::Float(number), &self))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<i64, E> {
        text.trim().parse().map_err(|_| E::invalid_value(de::Unexpected::Str(text), &self))
    }
}

/// A list of applicants or of queries, each parsed in place.
pub(super) struct Lines<T>(pub Vec<T>);

/// One of them, with its number.
struct Line<T>(usize, PhantomData<T>);

impl<'de, T: FromStr<Err = RankError>> Deserialize<'de> for Lines<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, T: FromStr<Err = RankError>> Visitor<'de> for Lines<T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of strings")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(line) = list.next_element_seed(Line(self.0.len() + 1, PhantomData))? {
            self.0.push(line);
        }
        Ok(self)
    }
}

impl<'de, T: FromStr<Err = RankError>> DeserializeSeed<'de> for Line<T> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<T: FromStr<Err = RankError>> Visitor<'_> for Line<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "item {} to be a string", self.0)
    }

    fn visit_str<E: de::Error>(self, line: &str) -> Result<T, E> {
        let parsed = line.parse().or_else(|_| straighten(line).parse());
        parsed.map_err(|error| E::custom(format!("item {}: {error}", self.0)))
    }
}
