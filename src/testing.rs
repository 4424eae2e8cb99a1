//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

/// Property tests that draw the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(72415), failure_persistence: None, ..Config::default() }
}

/// The lines of a file of answers that were worked out without this program.
pub fn cases(name: &str) -> Vec<serde_json::Value> {
    let text =
        std::fs::read_to_string(format!("{}/tests/data/{name}.jsonl", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let cases: Vec<_> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty());
    cases
}
