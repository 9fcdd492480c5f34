//! The finished answer to an inquiry, with everything that its reply shows.

use std::sync::Arc;

use crate::glossary::{Definable, Term};
use crate::inquiry::{Fact, Inquiry};
use crate::mahjong::{Kind, KindSet, Position, RuleSet, Tile};
use crate::solver::{
    CallReport, Comparison, CutReport, DamaReport, DangerReport, HandReport, Named, PushOrFold,
    ReadyReport, Risk, Route, Tariff, WaitsReport, WhyReport, Worth,
};

pub(crate) struct Report {
    pub inquiry: Inquiry,
    pub finding: Finding,
    /// The facts of the inquiry that the finding does not use.
    pub not_counted: Vec<Fact>,
    /// What the finding depends on, and a picture did not show.
    pub not_shown: Vec<Fact>,
}

pub(crate) enum Finding {
    /// The waits of a hand, its readings as a win, or its best cut.
    Hand(HandReport),
    /// A ready hand with nothing to cut yet, and the draws that would widen its wait.
    BeforeTheDraw(ReadyReport, KindSet),
    AllCuts(CutReport),
    Comparison(Comparison),
    Values(ReadyReport),
    Views(WaitsReport),
    Score(Position, Worth),
    /// The payments for a bare han and fu. Holds the rule set if it is not the server's usual one.
    Tariff(Tariff, Option<Arc<RuleSet>>),
    /// The danger of some tiles, and the one that was asked about, if any.
    Danger(DangerReport, Option<Kind>),
    Suspects(Risk),
    PushOrFold(Box<PushOrFold>),
    Dama(DamaReport),
    Routes(Position, Vec<Route>),
    /// An offered tile completes the hand: it wins, or cannot be taken.
    Ron(WhyReport),
    /// An offered tile completes a short hand, which may or may not have a yaku.
    RonWithAYaku(Tile, HandReport),
    Call(Box<CallReport>),
    /// The question does not fit the hand, which gets its usual answer.
    Unfit(HandReport),
    /// The inquiry cannot be answered until its unplaced tiles have a part.
    Unplaced,
    /// These facts could change the verdict, and cannot be counted.
    Undecided(Vec<Fact>),
    /// Kans are not judged.
    Kan,
    /// The question was not understood. Holds the terms that it mentions.
    Unknown(Vec<Definable>),
    TileNames(Vec<Tile>),
    Notation,
    Welcome,
    Practice,
    /// An entry of the glossary with its example solved, and the other entries that were named.
    Term(&'static Term, Option<HandReport>, Vec<Definable>),
    Shape(Named, ReadyReport, Vec<Definable>),
    /// The help for a command, or for all.
    Help(Option<&'static str>),
}
