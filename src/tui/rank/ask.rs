//! A query being typed or picked. Whatever has not been said yet is `-`, so there is an answer on every key.

use crate::engine::cards::Direction;
use crate::engine::rank::{FIELDS, MAX_SCORE, Pattern, Query};
use crate::files::{excerpt, straighten};
use crate::tui::action::Action;
use crate::tui::overlay::Request;
use crate::tui::widgets::Field;

/// The score comes after the four fields.
pub(super) const SCORE: usize = FIELDS.len();
const SCORE_STEP: u32 = 10;

#[derive(Default)]
pub(in crate::tui) struct Ask {
    pub field: Field,
    /// The field that Up and Down change.
    pub(super) picking: usize,
}

impl Ask {
    /// The query so far, and what is wrong with the first word that is no part of it.
    pub(super) fn query(&self) -> (Query, Option<String>) {
        let (mut values, mut threshold, mut next) = ([0; 4], None, 0);
        let text = straighten(self.field.text()).to_lowercase().replace(['"', ','], " ");
        let mut words = text.split_whitespace().filter(|word| !"and".starts_with(word));
        let wrong = words.find(|&word| {
            // Words name their own field, so they may come in any order, and a beginning is enough.
            let fields = (next..SCORE).chain(0..next.min(SCORE));
            let mut known = fields.filter_map(|field| {
                Some((field, FIELDS[field].words.iter().position(|known| known.starts_with(word))?))
            });
            match (word, word.parse::<u32>(), known.next()) {
                ("-", ..) if next <= SCORE => next += 1,
                (_, Ok(score @ ..=MAX_SCORE), _) if threshold.is_none() => threshold = Some(score),
                (_, _, Some((field, place))) if values[field] == 0 => {
                    (values[field], next) = (place as u8 + 1, field + 1)
                }
                _ => return true,
            }
            false
        });
        let complaint = wrong.map(|word| {
            format!("\"{}\" does not fit; give each field once, and one score", excerpt(word, 20))
        });
        (Query::new(Pattern::new(values), threshold), complaint)
    }

    pub fn update(&mut self, action: Action) -> Option<Request> {
        match action {
            Action::Type(key) => self.field.press(key),
            Action::Move(Direction::Right) => self.picking = (self.picking + 1) % (SCORE + 1),
            Action::Move(Direction::Left) => self.picking = (self.picking + SCORE) % (SCORE + 1),
            Action::Move(direction) => self.pick(direction == Direction::Up),
            Action::Accept => {
                let (query, complaint) = self.query();
                return Some(complaint.map_or(Request::AddQuery(query), Request::Refuse));
            }
            _ => {}
        }
        None
    }

    fn pick(&mut self, up: bool) {
        let (query, _) = self.query();
        let (mut values, mut threshold) = (query.pattern().values(), query.threshold());
        match values.get_mut(self.picking) {
            Some(value) => *value += if up { FIELDS[self.picking].words.len() as u8 } else { 1 },
            None if up => threshold = Some(query.lowest() + SCORE_STEP),
            None => threshold = query.lowest().checked_sub(SCORE_STEP),
        }
        self.field = Field::new(&Query::new(Pattern::new(values), threshold).to_string());
    }
}
