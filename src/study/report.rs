//! The finished answer to an inquiry, with everything that its reply shows.

use std::sync::Arc;

use crate::inquiry::{Fact, Inquiry};
use crate::mahjong::{Kind, KindSet, Position, RuleSet, Situation, Tile};
use crate::quiz::{Points, Slip};
use crate::rulebook::{Definable, Ruling, Term, Ways};
use crate::solver::{
    CallReport, Comparison, CutReport, DamaReport, DangerReport, DrawPayment, HandReport,
    KanChoice, KanReport, Liability, Named, NeedReport, PushOrFold, ReadyReport, Risk, Route,
    Suspect, Tariff, Value, WaitsReport, WhyReport, Worth,
};

pub(crate) struct Report {
    pub inquiry: Inquiry,
    pub finding: Finding,
    /// The facts of the inquiry that the finding does not use.
    pub not_counted: Vec<Fact>,
    /// What the finding depends on, and a picture did not show.
    pub not_shown: Vec<Fact>,
    pub claims: Vec<CheckedClaim>,
    /// What each better place takes, if the finding is advice that counts the places.
    pub places: Option<NeedReport>,
}

/// What somebody said that a win is worth, and whether it is.
pub(crate) struct CheckedClaim {
    pub points: Points,
    pub is_right: bool,
    /// The likeliest way to have come to a wrong figure.
    pub slip: Option<Slip>,
}

/// One row of the table of payments: the ron and the tsumo for each han, where that size exists.
pub(crate) struct PaymentRow {
    pub fu: u8,
    pub cells: Vec<[Option<Value>; 2]>,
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
    /// One tile's risk, and each wait that it could deal in to with its chance.
    Suspects(Risk, Vec<(&'static Suspect, f32)>),
    /// The verdict, and any cuts that were asked about.
    PushOrFold(Box<PushOrFold>, KindSet),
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
    KanInRiichi(KanReport),
    Kan(Box<KanChoice>),
    /// The hand cannot make the kan, or is too short to be judged.
    OtherKan,
    /// A score or a tariff, of which another player is liable for some or all.
    Liable(Box<Finding>, Liability),
    Draw(Vec<DrawPayment>),
    /// The payments to the winner of this situation, for each size below mangan and for each limit.
    PaymentTable(Situation, Vec<PaymentRow>, Vec<[Value; 2]>),
    Need(NeedReport),
    /// What passes a non-dealer who is some way ahead, and the least tsumo if they are the dealer.
    Gap(NeedReport, Option<Value>),
    /// The scores and sticks come to `total`, where the nearest usual sum is `expected`.
    UnevenScores {
        total: i32,
        expected: i32,
    },
    /// The scores are given, but not which is the asker's.
    WhoseScore(usize),
    /// Every yaku, under whether one can count twice and whether tanyao may be open.
    YakuList(Arc<RuleSet>),
    /// A ruling, how the rule sets go, its example solved, and the entries that came next nearest.
    Ruling(&'static Ruling, Option<Ways>, Option<HandReport>, Vec<Definable>),
    /// The question was not understood. Holds the nearest entries of the rule book.
    Unknown(Vec<Definable>),
    TileNames(Vec<Tile>),
    Notation,
    Welcome,
    Practice,
    /// A term with its example solved, and the other entries that were named.
    Term(&'static Term, Option<HandReport>, Vec<Definable>),
    Shape(Named, ReadyReport, Vec<Definable>),
    /// The help for a command, or for all.
    Help(Option<&'static str>),
}
