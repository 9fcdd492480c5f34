//! What a hand waits on, how far it is from ready, and what it is worth.
//!
//! ```
//! use machi::{mahjong::Hand, solver};
//!
//! let hand: Hand = "1112224588899m".parse()?;
//! assert_eq!(solver::waits(&hand).to_string(), "36m");
//! assert_eq!(solver::readings(&hand)[0].text(&hand), "(111m)(222m)(888m)(99m)[45m]");
//! # Ok::<(), machi::mahjong::ParseHandError>(())
//! ```

mod cuts;
mod efficiency;
mod group;
mod reading;
mod report;
mod scoring;
mod search;
mod shapes;
#[cfg(test)]
mod tests;

pub use efficiency::shanten;
pub use reading::{Form, Reading, WaitKind};

pub(crate) use cuts::{
    Advice, Chances, Discard, Edge, Faster, Ordinary, Prospect, Ranking, Unranked, widening,
};
pub(crate) use group::Group;
pub(crate) use report::{
    Finding, Ready, Report, advise, analyse, appraise, chances, cuts, example, explain, price,
    sorted_readings,
};
pub(crate) use scoring::{
    Fu, Limit, NoScore, Payment, Remedies, Score, Tariff, Value, WaitValue, Worth, Yaku, has_yaku,
    of_size, tariff, worth,
};
pub(crate) use shapes::{Core, Named, Nearest, Placement, WaitView, nearest, views};

use crate::mahjong::{Hand, KindSet};

/// Every way to split the hand, once each and in no promised order.
///
/// A waiting hand gives the readings that are one tile short, dead ones included. A hand with the
/// extra tile gives the complete readings, so it has won if there are any.
pub fn readings(hand: &Hand) -> Vec<Reading> {
    search::readings(hand.counts())
}

/// The kinds that complete the hand, less those of which all four copies are concealed in it.
pub fn waits(hand: &Hand) -> KindSet {
    needed_by(&readings(hand)) - hand.dead_kinds()
}

/// The kinds that complete any of the readings.
fn needed_by(readings: &[Reading]) -> KindSet {
    readings.iter().fold(KindSet::default(), |all, reading| all | reading.needs())
}
