//! The solver view: a choice of routes, and a replay of the chosen one.

use crate::engine::cards::{Aid, Board, Direction, Fork, NearestFirst, Order, Run};
use crate::tui::action::Action;
use crate::tui::overlay::Request;
use crate::tui::widgets::List;

pub(in crate::tui) struct SolverView {
    pub(super) orders: Vec<Order>,
    pub(super) nearest: NearestFirst,
    /// Worked out when nearest first is chosen.
    pub(super) fork: Option<Fork>,
    pub(super) routes: List,
    /// The whole of the chosen route, played by the same code as a player's keys.
    pub(super) replay: Run,
    /// How many of its keys are shown as played.
    pub(super) step: usize,
    pub playing: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Route {
    Best,
    NearestFirst,
    /// By its place in the ranking, from 0.
    Order(usize),
}

/// The rows above the orders.
const NAMED_ROUTES: usize = 2;

impl Route {
    pub(super) fn at(row: usize) -> Self {
        match row {
            0 => Self::Best,
            1 => Self::NearestFirst,
            _ => Self::Order(row - NAMED_ROUTES),
        }
    }
}

impl SolverView {
    pub(super) fn new(board: Board) -> Self {
        let replay = Run::new(board);
        let solver = replay.solver();
        let (orders, nearest) = rayon::join(|| solver.orders(), || NearestFirst::new(solver));
        let routes = List::new(NAMED_ROUTES + orders.len(), 0);
        let mut view = Self { orders, nearest, fork: None, routes, replay, step: 0, playing: false };
        view.load();
        view
    }

    pub(super) fn route(&self) -> Route {
        Route::at(self.routes.selected())
    }

    fn load(&mut self) {
        let keys = match self.route() {
            Route::Best => self.replay.solver().route(),
            Route::NearestFirst => {
                self.fork = self.nearest.fork(self.replay.solver());
                self.nearest.route()
            }
            Route::Order(place) => self.replay.solver().route_in(&self.orders[place]),
        };
        self.replay = Run::new(*self.replay.board());
        self.replay.restart(&keys, Aid::TakenOver);
        (self.step, self.playing) = (0, false);
    }

    pub fn update(&mut self, action: Action, page: usize) -> Option<Request> {
        let was_playing = std::mem::take(&mut self.playing);
        let (length, route) = (self.replay.keys().len(), self.route());
        match action {
            Action::Move(Direction::Left) => self.step = self.step.saturating_sub(1),
            Action::Move(Direction::Right) => self.step = length.min(self.step + 1),
            Action::Play => (self.playing, self.step) = (!was_playing, self.step % length),
            Action::Accept => return Some(Request::TakeOver(self.replay.keys()[..self.step].to_vec())),
            _ => {
                let request = self.routes.update(action, page);
                if self.route() != route {
                    self.load();
                }
                return request;
            }
        }
        None
    }

    /// Goes to an order by its place in the ranking.
    pub fn go_to(&mut self, place: usize) {
        self.routes.select(place.saturating_add(NAMED_ROUTES));
        self.load();
    }

    pub fn tick(&mut self) {
        self.step = self.replay.keys().len().min(self.step + 1);
        self.playing = self.step < self.replay.keys().len();
    }
}
