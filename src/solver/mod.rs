//! What a hand waits on, how far it is from ready, and what it is worth.
//!
//! The solver is entered through free functions. [`readings`] splits a hand in every possible way:
//! each [`Reading`] has a [`Form`], finished [`Group`]s, and the kinds that it needs, which
//! together are the hand's [`waits`]. [`shanten`] measures a hand that is not ready, and [`score`]
//! turns a complete hand and a [`Win`] into a [`Score`], with its [`Limit`] and [`Payment`].
//!
//! Inside the crate, `report` turns a `Position` into a `HandReport`, the finished answer that a reply
//! shows. It draws on `shapes` to explain waits, `scoring` to price wins, `cuts` to rank
//! discards, `danger` to read other players, and `choices` to weigh the two. `summary` gives the bare facts for JSON output.
//!
//! ```
//! use machi::{mahjong::Hand, solver};
//!
//! let hand: Hand = "1112224588899m".parse()?;
//! assert_eq!(solver::waits(&hand).to_string(), "36m");
//! assert_eq!(solver::readings(&hand)[0].text(&hand), "(111m)(222m)(888m)(99m)[45m]");
//! # Ok::<(), machi::mahjong::ParseHandError>(())
//! ```

#[cfg(feature = "bot")]
mod choices;
#[cfg(feature = "bot")]
mod cuts;
#[cfg(feature = "bot")]
pub(crate) mod danger;
mod efficiency;
#[cfg(feature = "bot")]
pub(crate) mod figures;
mod group;
#[cfg(feature = "bot")]
mod kan;
#[cfg(feature = "bot")]
mod outlook;
#[cfg(feature = "bot")]
mod placing;
mod reading;
#[cfg(feature = "bot")]
mod report;
mod scoring;
mod search;
#[cfg(feature = "bot")]
mod shapes;
#[cfg(feature = "bot")]
mod stakes;
#[cfg(feature = "bot")]
mod summary;
#[cfg(test)]
mod tests;
mod text;
mod wait_kind;
mod waits;
#[cfg(feature = "bot")]
mod why;

pub use efficiency::shanten;
pub use group::Group;
pub use reading::{Form, Reading};
pub use scoring::{Limit, Payment, Score, ScoreError, Win, score};
pub use wait_kind::WaitKind;
pub use waits::{readings, waits};

#[cfg(feature = "bot")]
pub(crate) use choices::{
    CallReason, CallReport, Comparison, DamaReport, Forecast, Hindsight, KanChoice, KanReason,
    KanSort, OfferReport, PushOrFold, PushReason, Stance, Weighed, call_report, calling, compare,
    dama_report, kan_choice, kuikae, making_a_kan, offer_report, push_or_fold, riichi_and_dama,
    weigh_a_kan,
};
#[cfg(feature = "bot")]
pub(crate) use cuts::{
    Advice, Adviser, Discard, Edge, Effort, Ordinary, Prospect, Ranking, Reason, chances, discards,
    widening,
};
#[cfg(feature = "bot")]
pub(crate) use danger::{DangerReport, Plan, Profile, Risk, Suspect, Why};
#[cfg(feature = "bot")]
pub(crate) use kan::{Kan, KanBar, KanReport, kan_report};
#[cfg(any(test, feature = "oracle"))]
pub(crate) use outlook::plain;
#[cfg(feature = "bot")]
pub(crate) use outlook::{Chances, Odds, ReadyHand, Stances, Unranked};
#[cfg(feature = "bot")]
pub(crate) use placing::{
    Goal, Help, NeedReport, Standings, Way, closing_needs, gap_report, need_report,
};
#[cfg(feature = "bot")]
pub(crate) use report::{
    CutReport, HandReport, NotReadyReport, ReadyReport, WaitsReport, WinReport, cut_report,
    danger_report, example_report, reason_against, report, sorted_readings, waits_report,
    win_report,
};
#[cfg(test)]
pub(crate) use scoring::Triplet;
#[cfg(any(test, feature = "fit"))]
pub(crate) use scoring::wait_values;
#[cfg(feature = "bot")]
pub(crate) use scoring::{
    DrawPayment, Fu, Liability, Miss, NoScore, Obstacle, Remedies, Route, ScoredYaku, Tariff,
    Value, WaitValue, Worth, YAKUMAN_HAN, Yaku, draw_payment, has_yaku, liability, of_size, routes,
    tariff, worth,
};
#[cfg(feature = "bot")]
pub(crate) use shapes::{Core, Named, Nearest, Placement, WaitView, nearest, views};
#[cfg(feature = "bot")]
pub(crate) use stakes::POINTS_OF_A_PLACE;
#[cfg(feature = "bot")]
pub(crate) use summary::{Status, Summary, summary};

pub(crate) use waits::is_complete;
#[cfg(feature = "bot")]
pub(crate) use why::{Outcome, Presence, WhyReport, why_report};

#[cfg(feature = "bot")]
use waits::needed_by;
