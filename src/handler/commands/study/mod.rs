//! The commands that answer a question about a hand or a game.

mod in_play;
mod inquiries;
mod pictures;
mod review;
mod shapes;

pub(super) use inquiries::pickers;
pub(crate) use review::solve_moment;
pub(super) use shapes::shapes;
