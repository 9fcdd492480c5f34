//! Ron, call or pass, when another player cuts a tile that the hand could take.

use super::forecast::Forecast;
use super::race::Race;
use super::weighing::Kept;
use crate::mahjong::{Hand, Kind, KindSet, Meld, Position, Scene, Tile};
use crate::solver::{
    Adviser, Chances, Effort, Group, Outcome, Risk, WhyReport, efficiency, scoring, waits,
    why_report,
};

/// Past this shanten, a search for each call and for the pass would take too long with changes of shape.
const DEEPEST_IN_FULL: i8 = 1;

/// What to do about a tile that another player has cut.
#[derive(Clone, Debug)]
pub(crate) enum OfferReport {
    /// The tile completes the hand. It wins, or else cannot be called either.
    Completes(Box<WhyReport>),
    Call(Box<CallReport>),
    /// The tile completes a short hand, which may or may not have a yaku.
    CompletesAShortHand,
    /// The hand cannot take the tile, or is too far from ready to be judged.
    Unfit,
}

#[derive(Clone, Debug)]
pub(crate) struct CallReport {
    /// The hand before any call, with the offered tile counted as seen.
    pub position: Position,
    pub shanten: i8,
    pub pass: Chances,
    pub after_passing: Forecast,
    /// The best of the calls that the tile allows.
    pub called: Called,
    /// Why the tile cannot be taken by ron, if it completes the hand.
    pub barred_ron: Option<WhyReport>,
    /// The waits that would have no yaku, if the call makes the hand ready.
    pub waits_with_no_yaku: KindSet,
}

#[derive(Clone, Debug)]
pub(crate) struct Called {
    pub meld: Meld,
    pub cut: Kind,
    /// The risk of that cut, if other players were told of.
    pub risk: Option<Risk>,
    /// The hand after the call and that cut.
    pub hand: Hand,
    pub shanten: i8,
    pub chances: Chances,
    pub forecast: Forecast,
}

/// Why to call, or why to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum CallReason {
    IsFaster,
    IsRicher,
    IsForTheDraw,
    /// The hand is then ready, or as good, with less to risk on the way.
    IsSafer,
    HasNoYaku,
    IsCheaper,
    IsNoFaster,
    /// The call would not make the hand ready, and leaves fewer tiles to fold with.
    IsFarAgainstAThreat,
    IsTooRisky,
}

impl CallReason {
    pub const fn is_to_call(self) -> bool {
        matches!(self, Self::IsFaster | Self::IsRicher | Self::IsForTheDraw | Self::IsSafer)
    }
}

impl CallReport {
    pub fn reason(&self) -> CallReason {
        let called = self.called.chances;
        let is_faster = called.win > self.pass.win;
        if self.called.forecast.worth <= self.after_passing.worth {
            if called.value > self.pass.value && self.called.risk.is_some() {
                if self.called.shanten > 0 {
                    CallReason::IsFarAgainstAThreat
                } else {
                    CallReason::IsTooRisky
                }
            } else if self.leaves_no_yaku() {
                CallReason::HasNoYaku
            } else if is_faster {
                CallReason::IsCheaper
            } else {
                CallReason::IsNoFaster
            }
        } else if is_faster {
            CallReason::IsFaster
        } else if called.value_of_wins() > self.pass.value_of_wins() + 1. {
            CallReason::IsRicher
        } else if called.value_at_a_draw > self.pass.value_at_a_draw {
            CallReason::IsForTheDraw
        } else {
            CallReason::IsSafer
        }
    }

    /// Whether the hand could not win after the call, though it has the draws to.
    pub fn leaves_no_yaku(&self) -> bool {
        self.called.chances.win == 0.
            && i16::from(self.called.shanten) < self.position.draws().into()
    }
}

pub(crate) fn offer_report(position: &Position, offered: Tile) -> OfferReport {
    let hand = position.hand();
    if hand.has_extra_tile() {
        return OfferReport::Unfit;
    }
    let mut barred_ron = None;
    if waits(hand).contains(offered.kind()) {
        if hand.missing_groups() > 0 {
            return OfferReport::CompletesAShortHand;
        }
        match position.with_ron_on(offered).as_ref().and_then(why_report) {
            Some(ron @ WhyReport { outcome: Outcome::Wins(_), .. }) => {
                return OfferReport::Completes(Box::new(ron));
            }
            other => barred_ron = other,
        }
    }
    let mut adviser = Adviser::usual(position.rules());
    if crate::solver::shanten(hand) > DEEPEST_IN_FULL {
        adviser.effort = Effort::Quick { deepest: 4 };
    }
    if let Some(report) = call_report(position, offered, true, adviser) {
        return OfferReport::Call(Box::new(CallReport { barred_ron, ..report }));
    }
    match barred_ron {
        Some(ron) => OfferReport::Completes(Box::new(ron)),
        None => OfferReport::Unfit,
    }
}

/// Weighs the best call against passing. Gives nothing if there is none, or the hand is too far from ready.
pub(crate) fn call_report(
    position: &Position,
    offered: Tile,
    may_chi: bool,
    adviser: Adviser,
) -> Option<CallReport> {
    let mut calls = Vec::new();
    for group in Group::containing(offered.kind()) {
        if may_chi || matches!(group, Group::Triplet(_)) {
            calls.extend(best_cut_after(position, offered, group, adviser));
        }
    }
    let called = calls.into_iter().max_by(|a, b| a.forecast.worth.total_cmp(&b.forecast.worth))?;

    let position = position.after_seeing(offered)?;
    let tiles = *position.hand().counts();
    let (shanten, accepts) = efficiency::progress(&tiles, position.rules().is_sanma());
    let pass = adviser.with_outlook(&position, shanten, |outlook| outlook.chances(&tiles)).ok()?;
    let danger = adviser.danger(Scene::of(&position));
    let race = Race::new(&position, &danger, &adviser.figures.advice);
    let after_passing = race.of_a_hand(Kept { tiles, shanten, accepts }, pass, pass.per_win());
    let waits_with_no_yaku = waits_with_no_yaku(&called.hand, &position);
    Some(CallReport {
        position,
        shanten,
        pass,
        after_passing,
        called,
        barred_ron: None,
        waits_with_no_yaku,
    })
}

fn waits_with_no_yaku(hand: &Hand, position: &Position) -> KindSet {
    let values =
        scoring::wait_values(hand, &position.situation().plain_tsumo(false), position.rules());
    values.iter().filter(|wait| wait.ron.is_err()).map(|wait| wait.kind).collect()
}

/// The hand once `offered` is called to make `group`, and the two tiles that it gives for that.
pub(crate) fn calling(hand: &Hand, offered: Tile, group: Group) -> Option<(Hand, [Tile; 2])> {
    let mut from_hand = group.kinds().to_vec();
    from_hand.remove(from_hand.iter().position(|&kind| kind == offered.kind())?);
    let mut concealed = hand.concealed().to_vec();
    let mut own = [offered; 2];
    for (tile, kind) in own.iter_mut().zip(from_hand) {
        *tile = concealed.remove(concealed.iter().position(|tile| tile.kind() == kind)?);
    }
    let mut melds = hand.melds().to_vec();
    melds.push(Meld::open(&[offered, own[0], own[1]])?);
    Some((Hand::new(concealed, melds, None).ok()?, own))
}

fn best_cut_after(
    position: &Position,
    offered: Tile,
    group: Group,
    adviser: Adviser,
) -> Option<Called> {
    let (hand, own) = calling(position.hand(), offered, group)?;
    let meld = hand.melds().last()?.clone();
    let cuts = adviser.cuts(position.with_hand(hand)?);
    let danger = adviser.danger(Scene::of(&cuts.position));
    let race = Race::new(&cuts.position, &danger, &adviser.figures.advice);

    let barred = kuikae(own.map(Tile::kind));
    let mut best: Option<Called> = None;
    for prospect in cuts.prospects().iter().filter(|cut| !barred.contains(cut.discard.kind)) {
        let cut = prospect.discard.kind;
        let chances = prospect.chances;
        let going_on = race.of_a_hand((&prospect.discard).into(), chances, chances.per_win());
        let forecast = going_on.after(race.peril(cut));
        if best.as_ref().is_none_or(|best| forecast.worth > best.forecast.worth) {
            best = Some(Called {
                meld: meld.clone(),
                cut,
                risk: danger.risk_if_threatened(cut),
                hand: cuts.position.hand().cutting(cut)?,
                shanten: prospect.discard.shanten,
                chances,
                forecast,
            });
        }
        if danger.profiles.is_empty() {
            break;
        }
    }
    best
}

/// The kinds that may not be cut straight after a call: any that makes a group with the two tiles
/// that came from the hand.
pub(crate) fn kuikae([first, second]: [Kind; 2]) -> KindSet {
    let mut barred = KindSet::default();
    for kind in KindSet::ALL.iter() {
        if Meld::open(&[first, second, kind].map(Tile::from)).is_some() {
            barred.insert(kind);
        }
    }
    barred
}
