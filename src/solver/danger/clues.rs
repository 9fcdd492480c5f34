//! What makes one wait likelier than another. `config/danger.toml` gives each [`Clue`] a fitted
//! weight for each family of waits.

use std::array;
use std::collections::HashMap;
use std::sync::LazyLock;

use strum::VariantArray;

use super::suspects::{Family, SUSPECTS, Suspect};
use crate::mahjong::{Counts, Kind, KindSet, Scene, Threat};

/// A discard is placed by its ranks from the outermost tile that the player would hold, counted
/// towards the middle of the suit. Further than this, it says nothing.
const PLACES: std::ops::RangeInclusive<i8> = -3..=5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::solver) enum Clue {
    /// The rank of the outermost winning tile, from 1 to 5 with 9 as 1, or 0 for an honour.
    WaitsOn(u8),
    /// The logarithm of how many ways the unseen tiles can make the wait.
    WaysToHoldIt,
    /// Players declare more readily on tiles that they think are left, which include ours.
    WinningTilesUnseen,
    WinningTilesWeHold,
    ItsOwnTilesWeHold,
    WaitsOnDora,
    HoldsDora,
    /// A discard before the riichi, at one of the [`PLACES`].
    Cut(i8),
    RiichiTile(i8),
}

impl Clue {
    pub fn all() -> impl Iterator<Item = Self> {
        use Clue::*;
        let plain = [
            WaysToHoldIt,
            WinningTilesUnseen,
            WinningTilesWeHold,
            ItsOwnTilesWeHold,
            WaitsOnDora,
            HoldsDora,
        ];
        (0..=5).map(WaitsOn).chain(plain).chain(PLACES.map(Cut)).chain(PLACES.map(RiichiTile))
    }

    /// The clue's key in `config/danger.toml`.
    pub fn name(self) -> String {
        match self {
            Self::WaitsOn(0) => "on_an_honour".to_owned(),
            Self::WaitsOn(5) => "on_5".to_owned(),
            Self::WaitsOn(rank) => format!("on_{rank}_or_{}", 10 - rank),
            Self::WaysToHoldIt => "ways_to_hold_it".to_owned(),
            Self::WinningTilesUnseen => "winning_tiles_unseen".to_owned(),
            Self::WinningTilesWeHold => "winning_tiles_we_hold".to_owned(),
            Self::ItsOwnTilesWeHold => "its_own_tiles_we_hold".to_owned(),
            Self::WaitsOnDora => "waits_on_dora".to_owned(),
            Self::HoldsDora => "holds_dora".to_owned(),
            Self::Cut(steps) => format!("cut_{}", name_of_place(steps)),
            Self::RiichiTile(steps) => format!("riichi_tile_{}", name_of_place(steps)),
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

static WEIGHTS: LazyLock<Vec<HashMap<Clue, f32>>> = LazyLock::new(|| {
    let file: HashMap<String, HashMap<String, f32>> =
        toml::from_str(include_str!("../../../config/danger.toml"))
            .expect("the file is built in, and a test reads it");
    let mut by_family = Vec::new();
    for family in Family::VARIANTS {
        let mut weights = HashMap::new();
        for clue in Clue::all() {
            if let Some(named) = file.get(family.into_str())
                && let Some(&weight) = named.get(&clue.name())
            {
                weights.insert(clue, weight);
            }
        }
        by_family.push(weights);
    }
    by_family
});

/// All that is known about one riichi.
pub(in crate::solver) struct Evidence {
    pub discards: Vec<Kind>,
    pub genbutsu: KindSet,
    pub dora: KindSet,
    left: [u8; Kind::COUNT],
    held: Counts,
}

impl Evidence {
    pub fn new(scene: &Scene, threat: &Threat) -> Self {
        Self {
            discards: threat.discards.iter().map(|tile| tile.kind()).collect(),
            genbutsu: threat.genbutsu(),
            dora: scene.dora().into_iter().collect(),
            left: array::from_fn(|index| scene.left(Kind::from_index(index as u8))),
            held: scene.held().iter().map(|tile| tile.kind()).collect(),
        }
    }

    pub const fn left(&self, kind: Kind) -> u8 {
        self.left[kind.index()]
    }

    /// The waits that are not furiten, and that the unseen tiles can still make.
    pub fn suspects(&self) -> impl Iterator<Item = &'static Suspect> {
        SUSPECTS
            .iter()
            .filter(|suspect| (suspect.waits & self.genbutsu).is_empty() && self.ways(suspect) > 0.)
    }

    /// How many ways there are to hold the wait's tiles, as a share of those in a full set.
    pub fn ways(&self, suspect: &Suspect) -> f32 {
        if suspect.family == Family::Shanpon {
            let left = self.left(suspect.tiles[0]);
            return f32::from(left) / 4. * f32::from(left.saturating_sub(1)) / 3.;
        }
        suspect.tiles.iter().map(|&kind| f32::from(self.left(kind)) / 4.).product()
    }

    pub fn weight(&self, suspect: &Suspect) -> f32 {
        let weights = &WEIGHTS[suspect.family as usize];
        let mut evidence: f32 = 0.;
        for (clue, amount) in self.clues(suspect) {
            evidence += weights.get(&clue).unwrap_or(&0.) * amount;
        }
        self.ways(suspect) * evidence.exp()
    }

    /// Each clue that bears on the wait, with how much of it there is.
    pub fn clues(&self, suspect: &Suspect) -> Vec<(Clue, f32)> {
        let waits = suspect.waits;
        let own: KindSet = suspect.tiles.iter().copied().collect();
        let mut clues = vec![
            (Clue::WaitsOn(waits.iter().map(rank_from_the_edge).min().unwrap_or(0)), 1.),
            (Clue::WaysToHoldIt, self.ways(suspect).ln()),
            (Clue::WinningTilesUnseen, mean(waits, |kind| self.left(kind)) - 2.5),
            (Clue::WinningTilesWeHold, mean(waits, |kind| self.held.get(kind))),
            (Clue::ItsOwnTilesWeHold, mean(own - waits, |kind| self.held.get(kind))),
            (Clue::WaitsOnDora, f32::from(!(waits & self.dora).is_empty())),
            (Clue::HoldsDora, f32::from(!((own - waits) & self.dora).is_empty())),
        ];
        for (turn, &discard) in self.discards.iter().enumerate() {
            let Some(steps) = place_of(discard, suspect) else { continue };
            let is_last = turn + 1 == self.discards.len();
            let clue = if is_last { Clue::RiichiTile(steps) } else { Clue::Cut(steps) };
            clues.push((clue, 1.));
        }
        clues
    }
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
