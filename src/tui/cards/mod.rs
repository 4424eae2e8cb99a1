//! The Cards tab: play, and the review, solver view and editor that open over it.

mod editor;
mod play;
mod review;
mod solver;
pub(super) mod view;

pub(super) use editor::Editor;
pub(super) use play::CardsTab;
pub(super) use review::Review;
pub(super) use solver::SolverView;
