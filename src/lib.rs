//! The puzzles that keypar plays.

pub mod engine;
#[cfg(test)]
mod testing;
