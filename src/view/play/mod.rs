//! The messages of games: questions, results and standings.

mod asking;
mod course;
mod daily;
mod decks;
mod explaining;
mod game;
mod hints;
mod podium;
mod receipt;
mod reveal;
mod seasons;
mod slips;
mod solo;
mod standings;

pub(crate) use daily::Turnout;
pub(crate) use game::Names;
pub(crate) use receipt::Receipt;
pub(crate) use seasons::Season;
pub(crate) use standings::Stats;
