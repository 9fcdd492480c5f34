//! The messages of games: questions, results and standings.

mod asking;
mod course;
mod daily;
mod explaining;
mod game;
mod hints;
mod receipt;
mod solo;
mod standings;

pub(crate) use game::Names;
pub(crate) use receipt::Receipt;
pub(crate) use standings::Stats;
