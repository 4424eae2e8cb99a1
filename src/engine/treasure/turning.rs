//! The box and its turns.
//!
//! A box is kept as the four numbers on its sides. A turn moves each digit one place clockwise, so each
//! side loses its last digit to the next side, and takes a new first digit from the side before:
//!
//! ```text
//! 1B3 B3B 81F 75E   →   E1B 3B3 B81 F75
//! ```

use std::fmt;
use std::str::FromStr;

use super::{MAX_DIGITS, TreasureError};

/// Hexadecimal digits standing clockwise around a square. It parses from them, and prints as them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TreasureBox {
    sides: [u64; 4],
    side_length: u8,
}

impl TreasureBox {
    /// The numbers on the top, right, bottom and left, each read clockwise.
    pub fn sides(&self) -> [u64; 4] {
        self.sides
    }

    /// The digits to a side. After that many turns the same numbers come round again.
    pub fn side_length(&self) -> usize {
        self.side_length.into()
    }

    /// The box after one turn clockwise.
    #[must_use]
    pub fn turned(self) -> Self {
        let first_place = 4 * (self.side_length - 1);
        let side = |side: usize| self.sides[side] >> 4 | (self.sides[(side + 3) % 4] & 0xF) << first_place;
        Self { sides: std::array::from_fn(side), ..self }
    }

    /// Every number that some turn shows, largest first, each once.
    pub fn distinct(&self) -> Vec<u64> {
        let mut numbers = Vec::with_capacity(4 * self.side_length());
        self.turns().for_each(|turn| numbers.extend(turn.sides));
        numbers.sort_unstable_by(|a, b| b.cmp(a));
        numbers.dedup();
        numbers
    }

    /// The box at turn 0 and at each turn that shows new sides.
    pub(crate) fn turns(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |turn| Some(turn.turned())).take(self.side_length())
    }

    /// A number as a side shows it, leading zeros and all.
    pub(crate) fn hex(&self, number: u64) -> String {
        format!("{number:0width$X}", width = self.side_length())
    }

    /// `side_length` is 1 to 12, and `digit` gives values below 16.
    pub(super) fn from_digits(side_length: usize, mut digit: impl FnMut() -> u64) -> Self {
        let sides = [(); 4].map(|()| (0..side_length).fold(0, |side, _| side << 4 | digit()));
        Self { sides, side_length: side_length as u8 }
    }
}

/// The value of each byte that is a hexadecimal digit. A table, because random digits defeat branches.
const VALUES: [Option<u8>; 256] = {
    let mut values = [None; 256];
    let mut byte = 0;
    while byte < 128 {
        if let Some(value) = (byte as u8 as char).to_digit(16) {
            values[byte] = Some(value as u8);
        }
        byte += 1;
    }
    values
};

impl FromStr for TreasureBox {
    type Err = TreasureError;

    fn from_str(digits: &str) -> Result<Self, TreasureError> {
        let values = digits.bytes().map(|byte| VALUES[usize::from(byte)]);
        if let Some(place) = values.clone().position(|value| value.is_none()) {
            return Err(TreasureError::Digit(digits[place..].chars().next().unwrap_or_default()));
        }
        if !(4..=MAX_DIGITS).contains(&digits.len()) || !digits.len().is_multiple_of(4) {
            return Err(TreasureError::Length(digits.len()));
        }
        let mut values = values;
        Ok(Self::from_digits(digits.len() / 4, || values.next().flatten().unwrap_or(0).into()))
    }
}

impl fmt::Display for TreasureBox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sides.iter().try_for_each(|&side| f.write_str(&self.hex(side)))
    }
}
