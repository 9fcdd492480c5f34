//! Ron, call or pass, when another player cuts a tile that the hand could take.

use super::push::{COST_OF_A_DEAL_IN, best_for_its_risk};
use crate::mahjong::{Hand, Kind, KindSet, Meld, Position, Scene, Tile};
use crate::solver::cuts::{Effort, with_outlook};
use crate::solver::{
    Chances, Group, Outcome, Risk, WhyReport, cut_report, danger_report, efficiency, waits,
    why_report,
};

/// What a win is worth beyond its points, since nobody else can then win. The figure is judged.
/// Without it, a slow riichi would nearly always beat a quick pon.
const WORTH_OF_ENDING_THE_ROUND: f32 = 1000.;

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
    /// The best of the calls that the tile allows.
    pub called: Called,
    /// Why the tile cannot be taken by ron, if it completes the hand.
    pub barred_ron: Option<WhyReport>,
}

#[derive(Clone, Debug)]
pub(crate) struct Called {
    pub meld: Meld,
    pub cut: Kind,
    /// The risk of that cut, if anyone is in riichi.
    pub risk: Option<Risk>,
    /// The hand after the call and that cut.
    pub hand: Hand,
    pub shanten: i8,
    /// A chance of 0 to win means that no yaku is near.
    pub chances: Chances,
}

/// Why to call, or why to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum CallReason {
    IsFaster,
    IsRicher,
    IsForTheDraw,
    HasNoYaku,
    IsCheaper,
    IsNoFaster,
    /// The call would not make the hand ready, and leaves fewer tiles to fold with.
    IsFarAgainstRiichi,
    IsTooRisky,
}

impl CallReason {
    pub const fn is_to_call(self) -> bool {
        matches!(self, Self::IsFaster | Self::IsRicher | Self::IsForTheDraw)
    }
}

impl CallReport {
    pub fn reason(&self) -> CallReason {
        let called = self.called.chances;
        let is_faster = called.win > self.pass.win;
        if worth(called) <= worth(self.pass) {
            return if called.win == 0. {
                CallReason::HasNoYaku
            } else if is_faster {
                CallReason::IsCheaper
            } else {
                CallReason::IsNoFaster
            };
        }
        if self.called.risk.is_some() && self.called.shanten > 0 {
            CallReason::IsFarAgainstRiichi
        } else if worth(called) - self.called.cost_of_risk() <= worth(self.pass) {
            CallReason::IsTooRisky
        } else if is_faster {
            CallReason::IsFaster
        } else if called.value_of_wins() > self.pass.value_of_wins() + 1. {
            CallReason::IsRicher
        } else {
            CallReason::IsForTheDraw
        }
    }
}

impl Called {
    fn cost_of_risk(&self) -> f32 {
        self.risk.as_ref().map_or(0., |risk| COST_OF_A_DEAL_IN * risk.chance)
    }

    fn value_less_risk(&self) -> f32 {
        self.chances.value - self.cost_of_risk()
    }
}

fn worth(chances: Chances) -> f32 {
    chances.value + WORTH_OF_ENDING_THE_ROUND * chances.win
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
    if let Some(report) = call_report(position, offered) {
        return OfferReport::Call(Box::new(CallReport { barred_ron, ..report }));
    }
    match barred_ron {
        Some(ron) => OfferReport::Completes(Box::new(ron)),
        None => OfferReport::Unfit,
    }
}

fn call_report(position: &Position, offered: Tile) -> Option<CallReport> {
    let mut calls = Vec::new();
    for group in Group::containing(offered.kind()) {
        if let Some(called) = best_cut_after(position, offered, group) {
            calls.push(called);
        }
    }
    let called =
        calls.into_iter().max_by(|a, b| a.value_less_risk().total_cmp(&b.value_less_risk()))?;

    let position = position.after_seeing(offered)?;
    let tiles = position.hand().counts();
    let (shanten, _) = efficiency::progress(tiles, position.rules().is_sanma());
    let pass =
        with_outlook(&position, shanten, Effort::Full, |outlook| outlook.chances(tiles)).ok()?;
    Some(CallReport { position, shanten, pass, called, barred_ron: None })
}

fn best_cut_after(position: &Position, offered: Tile, group: Group) -> Option<Called> {
    let mut from_hand = group.kinds().to_vec();
    from_hand.remove(from_hand.iter().position(|&kind| kind == offered.kind())?);
    let mut concealed = position.hand().concealed().to_vec();
    let mut tiles = vec![offered];
    for &kind in &from_hand {
        tiles.push(concealed.remove(concealed.iter().position(|tile| tile.kind() == kind)?));
    }
    let meld = Meld::open(&tiles)?;
    let mut melds = position.hand().melds().to_vec();
    melds.push(meld.clone());
    let report = cut_report(position.with_hand(Hand::new(concealed, melds, None).ok()?)?);

    let barred = kuikae([from_hand[0], from_hand[1]]);
    let allowed = report.prospects().iter().filter(|cut| !barred.contains(cut.discard.kind));
    let danger = danger_report(Scene::of(&report.position));
    let best = best_for_its_risk(allowed, &danger)?;
    let cut = best.discard.kind;
    Some(Called {
        meld,
        cut,
        risk: danger.risk_if_threatened(cut),
        hand: report.position.hand().cutting(cut)?,
        shanten: best.discard.shanten,
        chances: best.chances,
    })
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
