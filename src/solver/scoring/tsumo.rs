//! The points of a plain tsumo, quickly enough to price thousands of waits for one answer.
//!
//! It counts the everyday yaku on bit sets, and leaves whatever might be a yakuman to the full
//! scorer. A property test holds the two to the same points.

use super::{best, points};
use crate::mahjong::{Call, Counts, Hand, Kind, KindSet, Position, Situation, Suit, Tile, Wind};
use crate::solver::{Form, Group, Reading, Score, WaitKind};

const NUMBERED: [Suit; 3] = [Suit::Man, Suit::Pin, Suit::Sou];
const WINDS: KindSet = KindSet::of_ranks(Suit::Honour, 0b000_1111);
const DRAGONS: KindSet = KindSet::of_ranks(Suit::Honour, 0b111_0000);
const HONOURS: KindSet = KindSet::of_ranks(Suit::Honour, 0b111_1111);

/// These ranks, a bit each, in all three numbered suits.
const fn numbers(ranks: u64) -> KindSet {
    KindSet::from_bits(ranks | ranks << 9 | ranks << 18)
}

/// Prices the hands that one position can grow into. They share its melds and its table.
pub(in crate::solver) struct TsumoScorer<'a> {
    position: &'a Position,
    situation: Situation,
    is_closed: bool,
    called: Sets,
    called_kinds: KindSet,
    /// Riichi, tsumo and the dora outside the concealed tiles.
    sure_han: u8,
    /// The red fives among the concealed tiles, in each suit.
    red_fives: [u8; 3],
}

/// What the yaku need to know of a hand's groups. Runs go by their lowest tile.
#[derive(Clone, Copy, Default)]
struct Sets {
    runs: KindSet,
    /// The runs that are held an odd number of times.
    unpaired_runs: KindSet,
    twin_runs: u8,
    triplets: KindSet,
    concealed_triplets: u8,
    kans: u8,
    fu: u8,
}

impl Sets {
    fn add(&mut self, group: Group, call: Option<Call>) {
        match group {
            Group::Run(lowest) => {
                let run = KindSet::from_iter([lowest]);
                let is_twin = self.unpaired_runs.contains(lowest);
                self.runs = self.runs | run;
                self.unpaired_runs =
                    if is_twin { self.unpaired_runs - run } else { self.unpaired_runs | run };
                self.twin_runs += u8::from(is_twin);
            }
            Group::Triplet(kind) => {
                let concealed = u8::from(matches!(call, None | Some(Call::Ankan)));
                let kan = u8::from(matches!(call, Some(Call::Kan | Call::Ankan)));
                self.triplets = self.triplets | KindSet::from_iter([kind]);
                self.concealed_triplets += concealed;
                self.kans += kan;
                self.fu += 2 << (u8::from(kind.is_orphan()) + concealed + 2 * kan);
            }
        }
    }

    fn may_be_yakuman(&self) -> bool {
        let honours = (self.triplets & HONOURS).len();
        self.concealed_triplets == 4 || self.kans >= 3 || honours >= 3
    }
}

fn is_in_three_suits(kinds: KindSet) -> bool {
    NUMBERED.iter().fold(u64::MAX, |common, &suit| common & kinds.ranks(suit)) != 0
}

impl<'a> TsumoScorer<'a> {
    pub fn new(position: &'a Position) -> Self {
        let (hand, is_closed) = (position.hand(), !position.hand().is_open());
        let situation = position.situation().plain_tsumo(is_closed);
        let is_red = |tile: &Tile| position.rules().red_fives && tile.is_red();
        let dora = |kind| situation.dora.iter().filter(|&&it| it == kind).count() as u8;
        let called_tiles = || hand.melds().iter().flat_map(|meld| meld.tiles());
        let called_dora: u8 = called_tiles().map(|it| dora(it.kind()) + u8::from(is_red(it))).sum();
        let kita = situation.kita * (1 + dora(Wind::North.kind()));
        let mut called = Sets::default();
        for meld in hand.melds() {
            let group = if meld.call() == Call::Chi { Group::Run } else { Group::Triplet };
            called.add(group(meld.tiles()[0].kind()), Some(meld.call()));
        }
        let reds_in = |suit| {
            hand.concealed().iter().filter(|it| is_red(it) && it.kind().suit() == suit).count()
        };
        Self {
            called_kinds: called_tiles().map(|it| it.kind()).collect(),
            sure_han: 2 * u8::from(is_closed) + called_dora + kita,
            red_fives: NUMBERED.map(|suit| reds_in(suit) as u8),
            position,
            situation,
            is_closed,
            called,
        }
    }

    /// What `waiting` is paid for drawing `winning`, or 0 if it has no yaku.
    pub fn points(&self, waiting: &Counts, readings: &[Reading], winning: Kind) -> u32 {
        let won = waiting.with(winning);
        let held = won.at_least(1) | self.called_kinds;
        let dora: u8 = self.situation.dora.iter().map(|&kind| won.get(kind)).sum();
        let extra = self.sure_han + dora + self.reds_kept(waiting);
        let mut most = 0;
        for reading in readings.iter().filter(|it| it.needs().contains(winning)) {
            let Some((han, fu)) = self.size(reading, winning, held) else {
                return self.in_full(waiting, winning).map_or(0, |it| it.value.points);
            };
            if han > 0 || self.is_closed {
                let rules = self.position.rules();
                most = most.max(points::of_size(han + extra, fu, &self.situation, rules).points);
            }
        }
        most
    }

    /// The same win with its yaku by name. Its red fives count among the dora.
    pub fn in_full(&self, waiting: &Counts, winning: Kind) -> Option<Score> {
        let (tiles, melds) = (waiting.iter().map(Tile::from), self.position.hand().melds());
        let hand = Hand::new(tiles.collect(), melds.to_vec(), Some(winning.into())).ok()?;
        let mut situation = self.situation.clone();
        situation.counted[0] = self.reds_kept(waiting);
        best(&hand, &situation, self.position.rules())
    }

    /// A plain five is always cut before a red one.
    fn reds_kept(&self, waiting: &Counts) -> u8 {
        let kept = |(suit, reds): (Suit, u8)| reds.min(waiting.get(Kind::of(suit, 5)));
        NUMBERED.into_iter().zip(self.red_fives).map(kept).sum()
    }

    /// The han of the tiles' own yaku, and the fu, unless they might make a yakuman.
    fn size(&self, reading: &Reading, winning: Kind, held: KindSet) -> Option<(u8, u8)> {
        let colours = self.colour_han(held)?;
        if reading.form() == Form::SevenPairs {
            return Some((2 + colours, 25));
        }
        let mut sets = self.called;
        reading.groups().chain(reading.completed_by(winning)).for_each(|it| sets.add(it, None));
        if sets.may_be_yakuman() {
            return None;
        }
        let pair = reading.pair().unwrap_or(winning);
        let wait = reading.wait_kind()?;
        let pair_fu = (2 * self.honour_han(pair)).min(self.position.rules().double_wind_fu);
        let wait_fu = if matches!(wait, WaitKind::Ryanmen | WaitKind::Shanpon) { 0 } else { 2 };
        let han = colours + self.set_han(&sets, pair, held);
        Some(match sets.fu + pair_fu + wait_fu {
            0 if self.is_closed => (han + 1, 20),
            fu => (han, (22 + fu).next_multiple_of(10)),
        })
    }

    /// Tanyao and the flushes, which any form of hand can have.
    fn colour_han(&self, held: KindSet) -> Option<u8> {
        let green = KindSet::of_ranks(Suit::Sou, 0b1010_1110) | KindSet::of_ranks(Suit::Honour, 32);
        let middles = held & numbers(0b0_1111_1110);
        let suits = NUMBERED.iter().filter(|&&suit| held.ranks(suit) != 0).count();
        let has_honours = !(held & HONOURS).is_empty();
        let may_be_nine_gates = suits == 1 && !has_honours && held.len() == 9;
        let flush = match (suits, has_honours) {
            (1, true) => 2 + u8::from(self.is_closed),
            (1, false) => 5 + u8::from(self.is_closed),
            _ => 0,
        };
        let has_tanyao = self.is_closed || self.position.rules().open_tanyao;
        let is_ordinary = !middles.is_empty() && !(held - green).is_empty() && !may_be_nine_gates;
        is_ordinary.then_some(flush + u8::from(middles == held && has_tanyao))
    }

    fn set_han(&self, sets: &Sets, pair: Kind, held: KindSet) -> u8 {
        const STRAIGHT: u64 = 0b100_1001;
        let Sets { runs, triplets, .. } = *sets;
        let (closed, two_if_closed) = (u8::from(self.is_closed), 1 + u8::from(self.is_closed));
        let is_outside = pair.is_orphan()
            && (runs - numbers(0b100_0001)).is_empty()
            && triplets.iter().all(Kind::is_orphan);
        let is_straight = NUMBERED.iter().any(|&suit| runs.ranks(suit) & STRAIGHT == STRAIGHT);
        let yaku = [
            (sets.twin_runs == 1, closed),
            (sets.twin_runs == 2, 3 * closed),
            (is_in_three_suits(runs), two_if_closed),
            (is_straight, two_if_closed),
            (is_outside, two_if_closed + u8::from((held & HONOURS).is_empty())),
            (runs.is_empty(), 2),
            (sets.concealed_triplets == 3, 2),
            (is_in_three_suits(triplets), 2),
            (DRAGONS.contains(pair) && (triplets & DRAGONS).len() == 2, 2),
        ];
        let yakuhai = (triplets & HONOURS).iter().map(|kind| self.honour_han(kind));
        yaku.into_iter().filter_map(|(holds, han)| holds.then_some(han)).chain(yakuhai).sum()
    }

    /// What a triplet of `kind` is worth by itself.
    fn honour_han(&self, kind: Kind) -> u8 {
        let Situation { seat, round, .. } = self.situation;
        match WINDS.contains(kind) {
            true => u8::from(seat.kind() == kind) + u8::from(round.kind() == kind),
            false => u8::from(DRAGONS.contains(kind)),
        }
    }
}
