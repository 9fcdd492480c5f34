//! Call or pass, when another player cuts a tile that the hand could take.

use crate::mahjong::{Hand, Kind, KindSet, Meld, Position, Tile};
use crate::solver::cuts::{Effort, with_outlook};
use crate::solver::{Chances, Group, cut_report, efficiency};

/// What a win is worth beyond its points, since nobody else can then win. The figure is judged.
/// Without it, a slow riichi would nearly always beat a quick pon.
const WORTH_OF_ENDING_THE_ROUND: f32 = 1000.;

#[derive(Clone, Debug)]
pub(crate) struct CallReport {
    /// The hand before any call, with the offered tile counted as seen.
    pub position: Position,
    pub shanten: i8,
    pub pass: Chances,
    /// The best of the calls that the tile allows.
    pub called: Called,
}

#[derive(Clone, Debug)]
pub(crate) struct Called {
    pub meld: Meld,
    pub cut: Kind,
    /// The hand after the call and that cut.
    pub hand: Hand,
    pub shanten: i8,
    /// A chance of 0 means that no yaku is near.
    pub chances: Chances,
}

impl CallReport {
    pub fn should_call(&self) -> bool {
        let worth = |chances: Chances| chances.value + WORTH_OF_ENDING_THE_ROUND * chances.win;
        worth(self.called.chances) > worth(self.pass)
    }
}

/// Gives nothing if the hand cannot call the tile, or is too far from ready to be judged.
pub(crate) fn call_report(position: &Position, offered: Tile) -> Option<CallReport> {
    let groups = Group::containing(offered.kind()).filter(|_| !position.hand().has_extra_tile());
    let calls = groups.filter_map(|group| best_cut_after(position, offered, group));
    let called = calls.max_by(|a, b| a.chances.value.total_cmp(&b.chances.value))?;

    let position = position.after_seeing(offered)?;
    let tiles = position.hand().counts();
    let (shanten, _) = efficiency::progress(tiles, position.rules().is_sanma());
    let pass =
        with_outlook(&position, shanten, Effort::Full, |outlook| outlook.chances(tiles)).ok()?;
    Some(CallReport { position, shanten, pass, called })
}

fn best_cut_after(position: &Position, offered: Tile, group: Group) -> Option<Called> {
    let (mut concealed, mut tiles) = (position.hand().concealed().to_vec(), vec![offered]);
    let mut others = group.kinds().to_vec();
    others.remove(others.iter().position(|&kind| kind == offered.kind())?);
    for &kind in &others {
        tiles.push(concealed.remove(concealed.iter().position(|tile| tile.kind() == kind)?));
    }
    let meld = Meld::open(&tiles)?;
    let melds = [position.hand().melds(), std::slice::from_ref(&meld)].concat();
    let report = cut_report(position.with_hand(Hand::new(concealed, melds, None).ok()?)?);

    let barred = kuikae([others[0], others[1]]);
    let prospects = report.advice.ranking.ok()?.prospects;
    let best = prospects.iter().find(|cut| !barred.contains(cut.discard.kind))?;
    let (cut, hand) = (best.discard.kind, report.position.hand().cutting(best.discard.kind)?);
    Some(Called { meld, cut, hand, shanten: best.discard.shanten, chances: best.chances })
}

/// The kinds that may not be cut straight after a call: any that makes a group with the two tiles
/// that came from the hand.
pub(crate) fn kuikae([first, second]: [Kind; 2]) -> KindSet {
    let makes_a_group = |&kind: &Kind| Meld::open(&[first, second, kind].map(Tile::from)).is_some();
    KindSet::ALL.iter().filter(makes_a_group).collect()
}
