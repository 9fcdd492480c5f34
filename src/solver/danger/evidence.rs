//! All that can be seen of one other player.

use super::plan::{self, Plan};
use super::suspects::{Family, SUSPECTS, Suspect};
use crate::mahjong::{Counts, Kind, KindSet, Meld, Opponent, Scene, Suit, Threat, Wind};

/// The turn that is assumed where nothing tells it.
const USUAL_TURN: usize = 9;

pub(crate) struct Evidence {
    pub is_in_riichi: bool,
    pub seat: Option<Wind>,
    pub discards: Vec<Kind>,
    pub melds: Vec<Meld>,
    pub genbutsu: KindSet,
    pub dora: KindSet,
    pub turn: usize,
    pub plan: Plan,
    /// The honours that are a yaku for anyone. Their seat wind is seldom known.
    pub value_honours: KindSet,
    /// The tiles of the player who looks.
    pub held: Counts,
    left: [u8; Kind::COUNT],
}

impl Evidence {
    /// The evidence on each riichi, and then on each other opponent.
    pub fn of_all(scene: &Scene) -> Vec<Self> {
        let table = scene.table();
        let riichis = table.threats.iter().map(|threat| Self::of_a_riichi(scene, threat));
        riichis.chain(table.opponents.iter().map(|it| Self::of_an_opponent(scene, it))).collect()
    }

    fn of_a_riichi(scene: &Scene, threat: &Threat) -> Self {
        let closed = Opponent::with_discards(threat.discards.clone());
        Self {
            is_in_riichi: true,
            seat: threat.seat,
            genbutsu: threat.genbutsu(),
            ..Self::of_an_opponent(scene, &closed)
        }
    }

    fn of_an_opponent(scene: &Scene, opponent: &Opponent) -> Self {
        let situation = scene.situation();
        let discards: Vec<Kind> = opponent.discards.iter().map(|tile| tile.kind()).collect();
        let mut value_honours: KindSet = (5..=7).map(|rank| Kind::of(Suit::Honour, rank)).collect();
        value_honours.insert(situation.round.kind());
        Self {
            is_in_riichi: false,
            seat: opponent.seat,
            genbutsu: discards.iter().copied().collect(),
            dora: situation.dora.into_iter().collect(),
            turn: turn(scene, discards.len()),
            plan: plan::shown_by(&discards, &opponent.melds, value_honours, scene.rules()),
            discards,
            melds: opponent.melds.clone(),
            value_honours,
            held: scene.held().iter().map(|tile| tile.kind()).collect(),
            left: scene.unseen(),
        }
    }

    pub const fn left(&self, kind: Kind) -> u8 {
        self.left[kind.index()]
    }

    /// The waits that are not furiten, and that their concealed tiles and the unseen ones can make.
    pub fn suspects(&self) -> impl Iterator<Item = &'static Suspect> {
        let concealed = 13 - 3 * self.melds.len();
        SUSPECTS.iter().filter(move |suspect| {
            (suspect.waits & self.genbutsu).is_empty()
                && suspect.fewest_concealed() <= concealed
                && self.ways(suspect) > 0.
        })
    }

    /// How many ways there are to hold the wait's tiles, as a share of those in a full set.
    pub fn ways(&self, suspect: &Suspect) -> f32 {
        if suspect.family == Family::Shanpon {
            let left = self.left(suspect.tiles[0]);
            return f32::from(left) / 4. * f32::from(left.saturating_sub(1)) / 3.;
        }
        suspect.tiles.iter().map(|&kind| f32::from(self.left(kind)) / 4.).product()
    }

    /// Whether a call is of an honour that is, or may be, a yaku for them.
    pub fn has_called_honours(&self) -> bool {
        self.melds.iter().any(|meld| !meld.tiles()[0].kind().suit().is_numbered())
    }

    /// The han that the calls show: their dora, their value honours and a flush.
    pub fn shown_han(&self) -> usize {
        let mut han = if matches!(self.plan, Plan::Flush(_)) { 2 } else { 0 };
        for meld in &self.melds {
            han += usize::from(self.value_honours.contains(meld.tiles()[0].kind()));
            for tile in meld.tiles() {
                han += usize::from(tile.is_red()) + usize::from(self.dora.contains(tile.kind()));
            }
        }
        han
    }
}

/// A river may be told only in part, so the asker's own turn counts too.
fn turn(scene: &Scene, discards: usize) -> usize {
    let by_draws = scene.words().draws.map_or(0, |draws| 17_usize.saturating_sub(draws.into()));
    match discards.max(scene.table().river.len()).max(by_draws) {
        0 => USUAL_TURN,
        turn => turn,
    }
}
