//! What makes one wait likelier than another. Each [`Clue`] has a weight for each family of waits.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::evidence::Evidence;
use super::plan::Plan;
use super::suspects::Suspect;
use crate::mahjong::{Kind, KindSet, Suit};

/// A discard is placed by its ranks from the outermost tile that the player would hold, counted
/// towards the middle of the suit. Further than this, it says nothing.
const PLACES: RangeInclusive<i8> = -3..=5;
const PLACE_COUNT: usize = 9;
const EDGE_RANKS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    /// The rank of the outermost winning tile, from 1 to 5 with 9 as 1, or 0 for an honour.
    WaitsOn(u8),
    /// A discard before the last, at one of the [`PLACES`].
    Cut(i8),
    /// The riichi tile, or the latest discard of a player who is not in riichi.
    LastCut(i8),
    Has(Trait),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub(crate) enum Trait {
    /// The logarithm of how many ways the unseen tiles can make the wait.
    WaysToHoldIt,
    /// Players settle more readily on tiles that they think are left, which include ours.
    WinningTilesUnseen,
    WinningTilesWeHold,
    ItsOwnTilesWeHold,
    WaitsOnDora,
    HoldsDora,
    /// The wait is suji of their own discards, and so could be a trap.
    IsSuji,
    OffTheFlush,
    /// Every call is of one other suit or of honours, though no flush shows yet.
    OffTheSuitOfTheirCalls,
    /// The wait has a one, a nine or an honour, which an open tanyao cannot use.
    SpoilsTanyao,
    AmongTriplets,
    /// The wait is on a value honour, and the calls show no yaku.
    BringsAYaku,
}

impl Clue {
    pub const COUNT: usize = EDGE_RANKS + 2 * PLACE_COUNT + Trait::VARIANTS.len();

    /// Every clue, in the order of its [`Self::index`].
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let ranks = (0..EDGE_RANKS as u8).map(Self::WaitsOn);
        let traits = Trait::VARIANTS.iter().copied().map(Self::Has);
        ranks.chain(PLACES.map(Self::Cut)).chain(PLACES.map(Self::LastCut)).chain(traits)
    }

    pub const fn index(self) -> usize {
        match self {
            Self::WaitsOn(rank) => rank as usize,
            Self::Cut(steps) => EDGE_RANKS + (steps - *PLACES.start()) as usize,
            Self::LastCut(steps) => PLACE_COUNT + Self::Cut(steps).index(),
            Self::Has(which) => EDGE_RANKS + 2 * PLACE_COUNT + which as usize,
        }
    }

    /// Whether the clue rests on how players choose, and not on what a wait or a yaku is.
    #[cfg(any(test, feature = "fit"))]
    pub const fn is_a_habit(self) -> bool {
        use Trait::{AmongTriplets, OffTheFlush, SpoilsTanyao};
        !matches!(self, Self::WaitsOn(_) | Self::Has(OffTheFlush | SpoilsTanyao | AmongTriplets))
    }

    /// The clue's key in `config/danger.toml`.
    pub fn name(self) -> String {
        match self {
            Self::WaitsOn(0) => "on_an_honour".to_owned(),
            Self::WaitsOn(5) => "on_5".to_owned(),
            Self::WaitsOn(rank) => format!("on_{rank}_or_{}", 10 - rank),
            Self::Cut(steps) => format!("cut_{}", name_of_place(steps)),
            Self::LastCut(steps) => format!("last_cut_{}", name_of_place(steps)),
            Self::Has(which) => which.into_str().to_owned(),
        }
    }
}

fn name_of_place(steps: i8) -> String {
    match steps {
        ..0 => format!("{}_outside", -steps),
        0 => "its_outer_tile".to_owned(),
        1.. => format!("{steps}_inside"),
    }
}

/// Each clue that bears on the wait, with how much of it there is.
pub(crate) fn clues(evidence: &Evidence, suspect: &Suspect) -> Vec<(Clue, f32)> {
    let outermost = suspect.waits.iter().map(rank_from_the_edge).min().unwrap_or(0);
    let mut clues = Vec::with_capacity(Trait::VARIANTS.len());
    clues.push((Clue::WaitsOn(outermost), 1.));
    for &which in Trait::VARIANTS {
        let amount = amount_of(which, evidence, suspect);
        if amount != 0. {
            clues.push((Clue::Has(which), amount));
        }
    }
    for (turn, &discard) in evidence.discards.iter().enumerate() {
        let Some(steps) = place_of(discard, suspect) else { continue };
        let is_last = turn + 1 == evidence.discards.len();
        clues.push((if is_last { Clue::LastCut(steps) } else { Clue::Cut(steps) }, 1.));
    }
    clues
}

fn amount_of(which: Trait, evidence: &Evidence, suspect: &Suspect) -> f32 {
    let Evidence { held, dora, plan, .. } = *evidence;
    let waits = suspect.waits;
    let own: KindSet = suspect.tiles.iter().copied().collect();
    let suit = suspect.tiles[0].suit();
    match which {
        Trait::WaysToHoldIt => libm::logf(evidence.ways(suspect)),
        Trait::WinningTilesUnseen => mean(waits, |kind| evidence.left(kind)) - 2.5,
        Trait::WinningTilesWeHold => mean(waits, |kind| held.get(kind)),
        Trait::ItsOwnTilesWeHold => mean(own - waits, |kind| held.get(kind)),
        Trait::WaitsOnDora => f32::from(!(waits & dora).is_empty()),
        Trait::HoldsDora => f32::from(!((own - waits) & dora).is_empty()),
        Trait::IsSuji => {
            let river: KindSet = evidence.discards.iter().copied().collect();
            f32::from(waits.iter().all(|kind| river.makes_suji(kind)))
        }
        Trait::OffTheFlush => {
            f32::from(matches!(plan, Plan::Flush(flush) if suit.is_numbered() && suit != flush))
        }
        Trait::OffTheSuitOfTheirCalls => {
            let is_open_to_a_flush = matches!(plan, Plan::Unknown | Plan::ValueHonour);
            f32::from(is_open_to_a_flush && suit.is_numbered() && is_off_their_suit(evidence, suit))
        }
        Trait::SpoilsTanyao => {
            let spoils = own.iter().any(Kind::is_orphan) || waits.iter().all(Kind::is_orphan);
            f32::from(plan == Plan::Simples && spoils)
        }
        Trait::AmongTriplets => f32::from(plan == Plan::Triplets),
        Trait::BringsAYaku => {
            let lacks_a_yaku = !evidence.melds.is_empty() && !evidence.has_called_honours();
            f32::from(lacks_a_yaku && !(waits & evidence.value_honours).is_empty())
        }
    }
}

fn is_off_their_suit(evidence: &Evidence, suit: Suit) -> bool {
    let suits = evidence.melds.iter().map(|meld| meld.tiles()[0].kind().suit());
    let mut numbered = suits.filter(|called| called.is_numbered());
    let Some(theirs) = numbered.next() else { return false };
    theirs != suit && numbered.all(|called| called == theirs)
}

fn place_of(discard: Kind, suspect: &Suspect) -> Option<i8> {
    let lowest = suspect.tiles.first()?;
    let highest = suspect.tiles.last()?;
    if discard.suit() != lowest.suit() || !discard.suit().is_numbered() {
        return None;
    }
    let [low, high, rank] = [lowest, highest, &discard].map(|kind| kind.rank() as i8);
    // A wait that is centred on the five has no outer side, so the discard counts as inside.
    let is_low = low + high < 10 || low + high == 10 && rank >= 5;
    let steps = if is_low { rank - low } else { high - rank };
    if PLACES.contains(&steps) { Some(steps) } else { None }
}

fn mean(kinds: KindSet, count: impl Fn(Kind) -> u8) -> f32 {
    f32::from(kinds.iter().map(count).sum::<u8>()) / kinds.len().max(1) as f32
}

/// From 1 for a one or a nine, to 5 for a five. An honour has 0.
fn rank_from_the_edge(kind: Kind) -> u8 {
    if kind.suit().is_numbered() { kind.rank().min(10 - kind.rank()) } else { 0 }
}
