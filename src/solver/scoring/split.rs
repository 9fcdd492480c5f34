//! A winning hand as yaku and fu see it: its groups, its pair, and the wait that it won on.

use crate::mahjong::{Call, Counts, Hand, Kind, KindSet, Meld, WinBy};
#[cfg(feature = "bot")]
use crate::solver::group::Groups;
use crate::solver::{Form, Group, Reading, WaitKind};

/// One way to read a win. A hand may have several, and is scored by the best.
///
/// A split allocates nothing, since a search builds thousands for one answer.
pub(in crate::solver) struct Split {
    pub form: Form,
    /// Every tile, those of melds included.
    pub tiles: Counts,
    pub kinds: KindSet,
    pub is_closed: bool,
    pub has_melds: bool,
    /// The pair of a standard hand.
    pub pair: Option<Kind>,
    pub winning: Kind,
    pub wait: WaitKind,
    /// The lowest tile of each run.
    pub runs: KindSet,
    /// The number of pairs of identical concealed runs: 1 for iipeikou, and 2 for ryanpeikou.
    pub twin_runs: u8,
    pub triplet_kinds: KindSet,
    triplets: [Option<Triplet>; 4],
}

/// Three or four of a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Triplet {
    pub kind: Kind,
    pub is_kan: bool,
    /// Whether the triplet was called, or completed by ron. A ron leaves the hand itself closed.
    pub is_open: bool,
}

/// The concealed tiles of a win, the winning one included, and the melds beside them.
#[derive(Clone, Copy)]
pub(in crate::solver) struct WinningTiles<'a> {
    pub concealed: Counts,
    pub melds: &'a [Meld],
    pub winning: Kind,
    pub win_by: WinBy,
}

impl<'a> WinningTiles<'a> {
    /// Gives nothing if the hand's winning tile is not marked.
    pub fn of(won: &'a Hand, win_by: WinBy) -> Option<Self> {
        let winning = won.drawn()?.kind();
        Some(Self { concealed: *won.counts(), melds: won.melds(), winning, win_by })
    }
}

impl Split {
    /// The split in which the winning tile completes the waiting part of `reading`.
    #[cfg(feature = "bot")]
    pub fn of_waiting(reading: &Reading, won: WinningTiles) -> Self {
        let groups = reading.groups().chain(reading.completed_by(won.winning));
        let wait = reading.wait_kind().unwrap_or(WaitKind::Tanki);
        Self::new(reading.form(), groups, reading.pair().unwrap_or(won.winning), wait, won)
    }

    /// A split for each place that the winning tile could have in a complete `reading`.
    ///
    /// Among splits that score alike the scorer keeps the last, so waits that earn fu come last.
    pub fn of_complete(reading: Reading, won: WinningTiles) -> impl Iterator<Item = Self> {
        use WaitKind::{Kanchan, Penchan, Ryanmen, Shanpon, Tanki};
        let pair = reading.pair().unwrap_or(won.winning);
        [Shanpon, Ryanmen, Penchan, Kanchan, Tanki]
            .into_iter()
            .filter(move |&wait| could_have_waited(&reading, won.winning, wait))
            .map(move |wait| Self::new(reading.form(), reading.groups(), pair, wait, won))
    }

    /// The split of a hand in which all of `groups` were called, which has only its open yaku.
    #[cfg(feature = "bot")]
    pub fn as_if_called(groups: Groups, pair: Kind, melds: &[Meld]) -> Self {
        let concealed = groups.iter().flat_map(Group::kinds).chain([pair; 2]).collect();
        let won = WinningTiles { concealed, melds, winning: pair, win_by: WinBy::Ron };
        let mut split = Self::new(Form::Standard, groups.iter(), pair, WaitKind::Tanki, won);
        for triplet in split.triplets.iter_mut().flatten() {
            triplet.is_open = true;
        }
        Self { is_closed: false, has_melds: true, ..split }
    }

    fn new(
        form: Form,
        concealed_groups: impl Iterator<Item = Group>,
        pair: Kind,
        wait: WaitKind,
        won: WinningTiles,
    ) -> Self {
        let mut tiles = won.concealed;
        for meld in won.melds {
            for tile in meld.tiles() {
                tiles = tiles.with(tile.kind());
            }
        }
        let mut split = Self {
            form,
            tiles,
            kinds: tiles.at_least(1),
            is_closed: won.melds.iter().all(|meld| meld.call() == Call::Ankan),
            has_melds: !won.melds.is_empty(),
            pair: if form == Form::Standard { Some(pair) } else { None },
            winning: won.winning,
            wait,
            runs: KindSet::default(),
            twin_runs: 0,
            triplet_kinds: KindSet::default(),
            triplets: [None; 4],
        };
        let mut unpaired_runs = KindSet::default();
        for group in concealed_groups {
            match group {
                Group::Run(lowest) if unpaired_runs.contains(lowest) => {
                    unpaired_runs = unpaired_runs - lowest.into();
                    split.twin_runs += 1;
                }
                Group::Run(lowest) => {
                    unpaired_runs = unpaired_runs | lowest.into();
                    split.runs = split.runs | lowest.into();
                }
                Group::Triplet(kind) => {
                    let is_completed_last = wait == WaitKind::Shanpon && kind == won.winning;
                    let is_open = is_completed_last && won.win_by == WinBy::Ron;
                    split.add_triplet(Triplet { kind, is_kan: false, is_open });
                }
            }
        }
        for meld in won.melds {
            let kind = meld.tiles()[0].kind();
            match meld.call() {
                Call::Chi => split.runs = split.runs | kind.into(),
                call => split.add_triplet(Triplet {
                    kind,
                    is_kan: call != Call::Pon,
                    is_open: call != Call::Ankan,
                }),
            }
        }
        split
    }

    fn add_triplet(&mut self, triplet: Triplet) {
        self.triplets[self.triplet_kinds.len()] = Some(triplet);
        self.triplet_kinds = self.triplet_kinds | triplet.kind.into();
    }

    pub fn concealed_triplets(&self) -> usize {
        self.triplets().filter(|triplet| !triplet.is_open).count()
    }

    /// The triplets and kans: concealed ones first, then the melds in the order called.
    pub fn triplets(&self) -> impl Iterator<Item = Triplet> {
        self.triplets.into_iter().flatten()
    }
}

/// Whether `winning` could have completed `reading` by this kind of wait.
fn could_have_waited(reading: &Reading, winning: Kind, wait: WaitKind) -> bool {
    if wait == WaitKind::Tanki {
        return reading.pair().is_none_or(|pair| pair == winning);
    }
    reading.groups().any(|group| group.wait_on(winning) == Some(wait))
}
