//! Whether a kan is wise, for a player who is not in riichi.

use super::forecast::Forecast;
use super::push::push_or_fold;
use super::race::Race;
use super::weighing::Kept;
use crate::mahjong::{Call, Hand, Kind, Meld, Position, Scene, Tile};
use crate::solver::{Adviser, Chances, Effort, efficiency, shanten};

/// Past this shanten, a search with the kan and one without would take too long with changes of shape.
const DEEPEST_IN_FULL: i8 = 1;

#[derive(Clone, Debug)]
pub(crate) struct KanChoice {
    pub position: Position,
    pub kind: Kind,
    pub sort: KanSort,
    /// The hand once the kan is made, before its replacement tile.
    pub after: Hand,
    pub with_the_kan: Forecast,
    /// The cut to make in its place, if the hand has the extra tile.
    pub cut: Option<Kind>,
    pub without: Forecast,
    pub reason: KanReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum KanSort {
    Closed,
    /// The fourth tile is added to a pon.
    Added,
    /// The fourth tile is another player's discard.
    Open,
}

/// Why to kan, or why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum KanReason {
    Gains,
    LosesAStep,
    OpensTheHand,
    FeedsAThreat,
    HelpsOthersMore,
    NarrowsTheHand,
}

/// Weighs the kan of `asked`, or else the first that the hand could make. Gives nothing if there is none.
pub(crate) fn kan_choice(position: &Position, asked: Option<Kind>) -> Option<KanChoice> {
    let mut adviser = Adviser::usual(position.rules());
    if shanten(position.hand()) > DEEPEST_IN_FULL {
        adviser.effort = Effort::Quick { deepest: 4 };
    }
    let mut kinds = position.hand().counts().at_least(1).iter();
    let kind =
        asked.or_else(|| kinds.find(|&kind| making_a_kan(position.hand(), kind).is_some()))?;
    weigh_a_kan(position, kind, adviser)
}

pub(crate) fn weigh_a_kan(position: &Position, kind: Kind, adviser: Adviser) -> Option<KanChoice> {
    let (after, sort) =
        making_a_kan(position.hand(), kind).filter(|(hand, _)| hand.missing_groups() == 0)?;
    let danger = adviser.danger(Scene::of(position));
    let race = Race::new(position, &danger, &adviser.figures.advice);
    let (cut, plain_chances, without) = without_a_kan(&race, adviser);

    let kanned = position.after_a_kan(after.clone())?;
    let (kept, chances) = search(&kanned, adviser);
    let prices = &adviser.figures.advice.prices;
    let growth =
        if after.is_open() { prices.kan_dora_without_riichi } else { prices.kan_dora_in_riichi };
    let kan_race = Race::new(&kanned, &danger, &adviser.figures.advice).with_a_kan_dora();
    let mut with_the_kan = kan_race.of_a_hand(kept, chances, growth * chances.per_win());
    if sort == KanSort::Added {
        // The tile can be robbed, as if it were cut.
        with_the_kan = with_the_kan.after(race.peril(kind));
    }

    let reason = if with_the_kan.worth > without.worth {
        KanReason::Gains
    } else if kept.shanten > shanten(position.hand()).max(0) {
        KanReason::LosesAStep
    } else if after.is_open() && !position.hand().is_open() {
        KanReason::OpensTheHand
    } else if !race.is_quiet {
        KanReason::FeedsAThreat
    } else if chances.win < plain_chances.win {
        KanReason::NarrowsTheHand
    } else {
        KanReason::HelpsOthersMore
    };
    Some(KanChoice {
        position: position.clone(),
        kind,
        sort,
        after,
        with_the_kan,
        cut,
        without,
        reason,
    })
}

/// The best cut if there is one to make, with its chances and its forecast.
fn without_a_kan(race: &Race, adviser: Adviser) -> (Option<Kind>, Chances, Forecast) {
    if !race.position.hand().has_extra_tile() {
        let (kept, chances) = search(race.position, adviser);
        return (None, chances, race.of_a_hand(kept, chances, chances.per_win()));
    }
    let cuts = adviser.cuts(race.position.clone());
    let mut kind = cuts.advice.order[0];
    let chances = cuts.prospect(kind).map(|cut| cut.chances).unwrap_or_default();
    let mut forecast = race.by_the_search(chances, chances.per_win());
    if !race.is_quiet {
        let best = push_or_fold(cuts).best();
        kind = best.kind;
        forecast = best.forecast;
    }
    (Some(kind), chances, forecast)
}

/// A hand that is too far from ready to be searched is given no chance.
fn search(position: &Position, adviser: Adviser) -> (Kept, Chances) {
    let tiles = *position.hand().counts();
    let (shanten, accepts) = efficiency::progress(&tiles, position.rules().is_sanma());
    let chances = adviser.with_outlook(position, shanten, |outlook| outlook.chances(&tiles));
    (Kept { tiles, shanten, accepts }, chances.unwrap_or_default())
}

/// The hand after a kan of `kind`. With no extra tile, the fourth is taken to be a discard.
pub(crate) fn making_a_kan(hand: &Hand, kind: Kind) -> Option<(Hand, KanSort)> {
    let (mut four, rest): (Vec<Tile>, Vec<Tile>) =
        hand.concealed().iter().partition(|tile| tile.kind() == kind);
    let mut melds = hand.melds().to_vec();
    let pon =
        melds.iter().position(|meld| meld.call() == Call::Pon && meld.tiles()[0].kind() == kind);
    let sort = match (hand.has_extra_tile(), pon) {
        (true, Some(at)) => {
            four.extend(melds.remove(at).tiles());
            KanSort::Added
        }
        (true, None) => KanSort::Closed,
        (false, _) => {
            four.push(kind.into());
            KanSort::Open
        }
    };
    melds.push(Meld::new(if sort == KanSort::Closed { Call::Ankan } else { Call::Kan }, &four)?);
    Some((Hand::new(rest, melds, None).ok()?, sort))
}
