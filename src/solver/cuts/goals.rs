//! Finds a hand's *goals*: the complete hands that are the fewest draws away.
//!
//! A draw brings a hand closer only if some goal needs it, and a cut keeps the shanten only if some
//! goal can do without the tile. So a search that holds the goals never has to count shanten.
//!
//! A goal is packed in integers: the [`Slots`] of the starting tiles that it keeps, and the
//! [`Draws`] that it needs. For example, in a hand that starts with `1112m`, with the first tile in
//! the rightmost bit:
//!
//! ```text
//! slots of 1m, of 2m    0b0111, 0b1000
//! repeated              0b0011                                 an equal tile follows these two
//! first_of(1m, 2)       0b0111 & !(0b0111 << 2)     = 0b0011   the first two 1m
//! held after a 1m cut   0b1011
//! outermost(held)       0b1011 & !(0b0101 & 0b0011) = 0b1010   the 1m and the 2m to cut next
//!
//! draws 3m and 1p       0x0a03     kinds 2 and 9, each stored plus one
//! with 5m               0x0a0503   kind 4 goes in between, so the bytes stay sorted
//! then without 3m       0x0a05
//! ```

use crate::mahjong::{Counts, Kind, KindSet, Ranks, RuleSet, Suit};

const EVERY_TILE: Ranks = Ranks::at(1, 0x4_4444_4444);

/// A subset of the starting hand's tiles, with one bit for each tile in sorted order. Among equal
/// tiles the last is always cut first, so that each hand has only one mask.
pub(super) type Slots = u16;

/// Up to four drawn kinds, repeats allowed. Each byte holds a kind's index plus one, sorted with
/// the lowest kind in the lowest byte.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Draws(u32);

impl Draws {
    const fn len(self) -> u8 {
        (u32::BITS - self.0.leading_zeros()).div_ceil(8) as u8
    }

    /// The index of each kind, lowest first.
    pub fn indexes(self) -> impl Iterator<Item = usize> {
        self.0
            .to_le_bytes()
            .into_iter()
            .take_while(|&byte| byte > 0)
            .map(|byte| usize::from(byte) - 1)
    }

    /// Splits the bytes into the kinds below `index`, the number of bits that those take, and the
    /// rest.
    fn split_at(self, index: usize) -> (u64, u32, u64) {
        let bits = 8 * self.indexes().take_while(|&kind| kind < index).count() as u32;
        (u64::from(self.0) & ((1 << bits) - 1), bits, u64::from(self.0) >> bits)
    }

    pub fn with(self, index: usize) -> Self {
        let (before, bits, rest) = self.split_at(index);
        Self((before | (rest << 8 | (index as u64 + 1)) << bits) as u32)
    }

    fn without(self, index: usize) -> Option<Self> {
        let byte =
            self.0.to_le_bytes().iter().position(|&stored| usize::from(stored) == index + 1)?;
        let before = (1 << (8 * byte)) - 1;
        Some(Self(self.0 & before | self.0 >> 8 & !before))
    }
}

/// A complete hand or a part of one, as the starting tiles that it keeps and the draws that it
/// needs.
#[derive(Clone, Copy, Default)]
pub(super) struct Goal {
    pub keeps: Slots,
    /// Every starting tile of a kind that the goal uses, spare copies included.
    pub touches: Slots,
    pub needs: Draws,
}

impl Goal {
    /// The goal after drawing the kind with index `drawn`, or `None` if the goal does not need that
    /// kind.
    pub fn after(self, drawn: usize) -> Option<Self> {
        Some(Self { needs: self.needs.without(drawn)?, ..self })
    }

    fn and(self, other: Self) -> Self {
        Self {
            keeps: self.keeps | other.keeps,
            touches: self.touches | other.touches,
            needs: other.needs.indexes().fold(self.needs, Draws::with),
        }
    }
}

/// The hand that a search starts from, with the extra tile.
pub(super) struct Start {
    pub tiles: Counts,
    in_order: Vec<Kind>,
    slots: [Slots; Kind::COUNT],
    /// The slots whose next slot holds the same kind.
    repeated: Slots,
    kinds: KindSet,
    draws: u8,
}

/// The parts of one size in one suit that take the fewest draws. A *part* is the groups, and
/// perhaps the pair, that a goal has in one suit.
#[derive(Default)]
struct NearestParts {
    draws: u8,
    parts: Vec<Ranks>,
}

/// One suit's nearest parts, indexed by the number of groups and then by the number of pairs.
type Parts = [[NearestParts; 2]; 5];

impl Start {
    /// `draws` is the distance from `tiles` to the nearest complete hands, and must be at most
    /// four.
    pub fn new(tiles: Counts, draws: u8, rules: &RuleSet) -> Self {
        let (mut slots, mut repeated) = ([0; Kind::COUNT], 0);
        for (slot, kind) in tiles.iter().enumerate() {
            repeated |= slots[kind.index()];
            slots[kind.index()] |= 1 << slot;
        }
        let kinds = KindSet::ALL.iter().filter(|&kind| rules.has(kind)).collect();
        Self { tiles, in_order: tiles.to_vec(), slots, repeated, kinds, draws }
    }

    /// Which of the starting tiles a later hand still holds.
    pub fn held_by(&self, hand: &Counts) -> Slots {
        let held = |kind: Kind| self.first_of(kind, hand.get(kind));
        self.tiles.at_least(1).iter().map(held).sum()
    }

    pub fn hand_of(&self, held: Slots, drawn: Draws) -> Counts {
        let kept = self.in_order.iter().zip(0..).filter(|(_, slot)| held & 1 << slot != 0);
        let drawn = drawn.indexes().map(|index| Kind::from_index(index as u8));
        kept.map(|(&kind, _)| kind).chain(drawn).collect()
    }

    /// The last held tile of each kind, which is the copy that a cut of that kind removes.
    pub const fn outermost(&self, held: Slots) -> Slots {
        held & !(held >> 1 & self.repeated)
    }

    /// The slots of the first `copies` tiles of `kind`, or of all of them if the hand holds fewer.
    fn first_of(&self, kind: Kind, copies: u8) -> Slots {
        let slots = self.slots[kind.index()];
        slots & !(slots << copies)
    }

    pub fn goals(&self) -> Vec<Goal> {
        let parts = Suit::ALL.map(|suit| self.parts(suit));
        let mut goals = Vec::new();
        let mut add = |chosen: &[&NearestParts]| goals.extend(self.combinations(chosen));
        share_out(&parts, self.tiles.len() / 3, 1, self.draws, &mut Vec::new(), &mut add);
        if self.tiles.len() == 14 {
            let mut kinds: Vec<Kind> = self.kinds.iter().collect();
            kinds.sort_by_key(|&kind| 2_u8.saturating_sub(self.tiles.get(kind)));
            self.add_pairs(&kinds, 7, Goal::default(), &mut goals);
            goals.extend(self.thirteen_orphans());
        }
        goals
    }

    /// Adds `copies` of `kind` to a goal that does not use that kind yet. Returns `None` if the
    /// goal would then need too many draws.
    fn with_copies(&self, goal: Goal, kind: Kind, copies: u8) -> Option<Goal> {
        let lacking = copies.saturating_sub(self.tiles.get(kind));
        (goal.needs.len() + lacking <= self.draws).then(|| Goal {
            keeps: goal.keeps | self.first_of(kind, copies),
            touches: goal.touches | self.slots[kind.index()],
            needs: (0..lacking).fold(goal.needs, |needs, _| needs.with(kind.index())),
        })
    }

    fn parts(&self, suit: Suit) -> Parts {
        let kinds = || suit.kinds().filter(|&kind| self.kinds.contains(kind));
        let has_run = |kind: &Kind| kind.step(2).is_some_and(|last| self.kinds.contains(last));
        let at = |pattern| move |kind: Kind| Ranks::at(kind.rank(), pattern);
        let groups: Vec<Ranks> =
            kinds().map(at(3)).chain(kinds().filter(has_run).map(at(0x111))).collect();
        let (mut parts, held) = (Parts::default(), self.tiles.suit(suit));
        self.add_groups(held, &groups, Ranks::default(), &mut parts, 0);
        kinds().map(at(2)).for_each(|pair| self.add_groups(held, &groups, pair, &mut parts, 1));
        parts
    }

    /// Records `part`, and every part that it can grow into by adding `groups`, wherever it is
    /// among the nearest of its size. `rows[0]` is the row for the number of groups in `part`.
    fn add_groups(
        &self,
        held: Ranks,
        groups: &[Ranks],
        part: Ranks,
        rows: &mut [[NearestParts; 2]],
        pairs: usize,
    ) {
        let Some((own, larger)) = rows.split_first_mut() else { return };
        let (nearest, draws) = (&mut own[pairs], part.beyond(held).len());
        if draws < nearest.draws || nearest.parts.is_empty() {
            nearest.draws = draws;
            nearest.parts.clear();
        }
        if draws == nearest.draws {
            nearest.parts.push(part);
        }
        // Stop if one more group would need more tiles than the suit holds plus all of the draws.
        if part.len() + 3 > held.len() + self.draws {
            return;
        }
        for (at, &group) in groups.iter().enumerate() {
            let grown = part.and(group);
            if grown.beyond(held).len() <= self.draws && grown.beyond(EVERY_TILE).is_empty() {
                self.add_groups(held, &groups[at..], grown, larger, pairs);
            }
        }
    }

    /// Every way to take one part in each suit.
    fn combinations(&self, suits: &[&NearestParts]) -> Vec<Goal> {
        let mut goals = vec![Goal::default()];
        for (suit, NearestParts { parts, .. }) in Suit::ALL.into_iter().zip(suits) {
            let of_part = |part: &Ranks| {
                let add = |goal, rank| self.with_copies(goal, Kind::of(suit, rank), part.get(rank));
                part.at_least(1).try_fold(Goal::default(), add)
            };
            let extended = |part: Goal| goals.iter().map(move |goal| goal.and(part));
            goals = parts.iter().filter_map(of_part).flat_map(extended).collect();
        }
        goals
    }

    /// Adds the seven-pairs goals that extend `goal` by `pairs` more pairs. `kinds` must be sorted
    /// by the draws that a pair of each needs, fewest first.
    fn add_pairs(&self, kinds: &[Kind], pairs: u8, goal: Goal, goals: &mut Vec<Goal>) {
        if pairs == 0 {
            return goals.push(goal);
        }
        for (at, &kind) in kinds.iter().enumerate() {
            let each = 2_u8.saturating_sub(self.tiles.get(kind));
            if goal.needs.len() + pairs * each > self.draws {
                break;
            } else if let Some(grown) = self.with_copies(goal, kind, 2) {
                self.add_pairs(&kinds[at + 1..], pairs - 1, grown, goals);
            }
        }
    }

    fn thirteen_orphans(&self) -> impl Iterator<Item = Goal> {
        let orphans = || KindSet::ALL.iter().filter(|kind| kind.is_orphan());
        orphans().filter_map(move |pair| {
            let add = |goal, kind| self.with_copies(goal, kind, 1 + u8::from(kind == pair));
            orphans().try_fold(Goal::default(), add)
        })
    }
}

/// Finds every way to share the groups and the pair among the suits, within `draws`.
fn share_out<'a>(
    suits: &'a [Parts],
    groups: usize,
    pairs: usize,
    draws: u8,
    chosen: &mut Vec<&'a NearestParts>,
    found: &mut impl FnMut(&[&NearestParts]),
) {
    let Some((suit, others)) = suits.split_first() else {
        if groups + pairs == 0 {
            found(chosen);
        }
        return;
    };
    for (here, paired) in
        (0..=groups).flat_map(|here| (0..=pairs).map(move |paired| (here, paired)))
    {
        let nearest = &suit[here][paired];
        if nearest.draws <= draws && !nearest.parts.is_empty() {
            chosen.push(nearest);
            share_out(others, groups - here, pairs - paired, draws - nearest.draws, chosen, found);
            chosen.pop();
        }
    }
}
