//! The Rank tab: queries, the applicants in the chosen one's bucket, and what opens over them.

mod ask;
pub(super) mod view;

use std::sync::Arc;

pub(super) use self::ask::Ask;
use super::action::Action;
use super::overlay::{Overlay, Request};
use super::widgets::List;
use crate::engine::cards::Direction;
use crate::engine::rank::{Index, Pattern, Query, Rank};

pub(super) struct RankTab {
    pub puzzle: Arc<Rank>,
    index: Index,
    queries: List,
    /// A row of the bucket, while that pane has the keys.
    matches: Option<List>,
}

/// The list of all applicants.
pub(super) struct Applicants {
    pub list: List,
}

impl Default for RankTab {
    fn default() -> Self {
        Self::new(Arc::default())
    }
}

impl RankTab {
    pub fn new(puzzle: Arc<Rank>) -> Self {
        Self {
            index: Index::new(&puzzle.applicants),
            queries: List::new(puzzle.queries.len(), 0),
            matches: None,
            puzzle,
        }
    }

    /// The chosen query, or one that matches everyone if there are none.
    fn query(&self) -> Query {
        self.puzzle
            .queries
            .get(self.queries.selected())
            .copied()
            .unwrap_or(Query::new(Pattern::default(), None))
    }

    /// A query's bucket, highest score first, with a row for the threshold. That row is the chosen one.
    fn bucket_rows(&self, query: &Query) -> List {
        let (size, count) = (self.index.scores(query.pattern()).len(), self.index.count(query));
        List::new(size + usize::from(count < size), count)
    }

    pub fn update(&mut self, action: Action, page: usize) -> Option<Request> {
        match action {
            Action::Move(Direction::Left) => self.matches = None,
            Action::Move(Direction::Right) => {
                self.matches = self.matches.or(Some(self.bucket_rows(&self.query())))
            }
            Action::Ask => return Some(Request::Show(Overlay::Ask(Ask::default()))),
            Action::Applicants => {
                return Some(Request::Show(Overlay::Applicants(Applicants {
                    list: List::new(self.puzzle.applicants.len(), 0),
                })));
            }
            _ => return self.focused().update(action, page),
        }
        None
    }

    fn focused(&mut self) -> &mut List {
        self.matches.as_mut().unwrap_or(&mut self.queries)
    }

    pub fn go_to(&mut self, row: usize) {
        self.focused().select(row);
    }

    pub fn add(&mut self, query: Query) {
        Arc::make_mut(&mut self.puzzle).queries.push(query);
        (self.queries, self.matches) = (List::new(self.puzzle.queries.len(), usize::MAX), None);
    }
}
