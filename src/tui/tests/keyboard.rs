use crossterm::event::KeyEventKind;

use super::*;

/// The keys that get through, when each group arrives at its time in milliseconds.
fn heard(groups: &[(u64, &str)]) -> Vec<KeyEvent> {
    let (mut keyboard, start) = (Keyboard::default(), Instant::now());
    let timed = groups.iter().flat_map(|&(at, names)| keys(names).into_iter().map(move |key| (key, at)));
    timed.filter_map(|(key, at)| keyboard.read(key, start + Duration::from_millis(at))).collect()
}

#[test]
fn the_rest_of_a_split_sequence_is_dropped() {
    assert_eq!(heard(&[(0, "Esc"), (20, "[1;"), (120, "2A u")]), keys("Esc u"));
    assert_eq!(heard(&[(0, "Esc OA 2")]), keys("Esc 2"));
    assert_eq!(heard(&[(0, "Esc"), (200, "[2")]), keys("Esc [2"));
}

#[test]
fn a_line_feed_flips_except_straight_after_enter() {
    assert_eq!(heard(&[(0, "Enter ^j ^j ^j")]), keys("Enter Enter Enter"));
    assert_eq!(heard(&[(0, "Enter"), (300, "^j")]), keys("Enter Enter"));
}

#[test]
fn a_release_is_no_key() {
    let release = KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
    assert_eq!(Keyboard::default().read(release, Instant::now()), None);
}
