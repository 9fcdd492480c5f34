//! Adds up the yaku, dora and fu of a win.

use super::conditions::Conditions;
use super::items::{Limit, Score, ScoredYaku, Value};
use super::split::{Split, WinningTiles};
use super::yaku::{YAKUMAN_HAN, Yaku, YakuSet};
use super::{fu, points};
use crate::mahjong::{Hand, Kind, RuleSet, Situation, Wind};
use crate::solver::{Reading, readings};

/// Scores wins in one situation, under one rule set.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Scorer<'a> {
    pub situation: &'a Situation,
    pub rules: &'a RuleSet,
}

impl Scorer<'_> {
    /// The best score of a whole hand with its winning tile, if it has a yaku.
    pub fn best(self, hand: &Hand) -> Option<Score> {
        let won = WinningTiles::of(hand, self.situation.win_by)?;
        let written_red = hand.tiles().filter(|tile| tile.is_red()).count() as u8;
        let red_fives = written_red.max(self.situation.red_count);
        let mut best: Option<Score> = None;
        for reading in readings(hand) {
            for split in Split::of_complete(reading, won) {
                let Some(score) = self.itemised(reading, &split, red_fives) else { continue };
                if best.as_ref().is_none_or(|best| rank(score.value) >= rank(best.value)) {
                    best = Some(score);
                }
            }
        }
        best
    }

    /// The value of a split, or `None` if it has no yaku. This allocates nothing, to keep searches
    /// fast.
    #[cfg(feature = "bot")]
    pub fn value(self, split: &Split, red_fives: u8) -> Option<Value> {
        self.add_up(split, red_fives, |_| {}, |_, _| {})
    }

    #[cfg(feature = "bot")]
    pub fn has_yaku(self, split: &Split) -> bool {
        !self.yaku_of(split).is_empty()
    }

    fn itemised(self, reading: Reading, split: &Split, red_fives: u8) -> Option<Score> {
        let mut yaku = Vec::new();
        let mut fu_items = Vec::new();
        let value = self.add_up(
            split,
            red_fives,
            |item| yaku.push(item),
            |source, fu| fu_items.push((source, fu)),
        )?;
        Some(Score { reading, yaku, fu_items, value })
    }

    /// Computes a split's value, and reports each yaku and each source of fu to the two callbacks.
    fn add_up(
        self,
        split: &Split,
        red_fives: u8,
        mut note_yaku: impl FnMut(ScoredYaku),
        note_fu: impl FnMut(fu::Fu, u8),
    ) -> Option<Value> {
        let Self { situation, rules } = self;
        let found = self.yaku_of(split);
        if found.is_empty() {
            return None;
        }
        let is_yakuman = found.has_yakuman();
        let mut han: u8 = 0;
        for yaku in found.iter() {
            let its_han = yaku.han(split.is_closed, rules.double_yakuman);
            note_yaku(ScoredYaku { yaku, han: its_han });
            han = han.saturating_add(its_han);
        }
        if !is_yakuman {
            for (dora, count) in self.dora(split, red_fives) {
                if count > 0 {
                    note_yaku(ScoredYaku { yaku: dora, han: count });
                    han = han.saturating_add(count);
                }
            }
        }
        let fu = fu::count(split, found.contains(Yaku::Pinfu), situation, rules, note_fu);
        let limit = if !is_yakuman {
            points::limit(han, fu, rules)
        } else if rules.stacked_yakuman {
            Some(Limit::Yakuman(han / YAKUMAN_HAN))
        } else {
            Some(Limit::Yakuman(1))
        };
        Some(points::value(han, fu, limit, situation, rules))
    }

    fn yaku_of(self, split: &Split) -> YakuSet {
        YakuSet::earned_by(Conditions::met_by(split, self.situation, self.rules))
    }

    /// How many of each kind of dora the win has.
    fn dora(self, split: &Split, red_fives: u8) -> [(Yaku, u8); 4] {
        let Situation { dora, ura, dora_count, ura_count, kita, .. } = self.situation;
        [
            (Yaku::Dora, copies_held(dora, split, *kita) + dora_count),
            (Yaku::RedFives, if self.rules.red_fives { red_fives } else { 0 }),
            (Yaku::Kita, *kita),
            (Yaku::UraDora, copies_held(ura, split, *kita) + ura_count),
        ]
    }
}

/// Orders the ways to score one hand. Higher is better.
const fn rank(value: Value) -> (u32, bool, u8, u8) {
    (value.total(), value.is_yakuman(), value.han, value.fu)
}

/// How many tiles of `kinds` the winner has, with the North tiles set aside as `kita`.
fn copies_held(kinds: &[Kind], split: &Split, kita: u8) -> u8 {
    let mut copies = 0;
    for &kind in kinds {
        copies += split.tiles.get(kind);
        if kind == Wind::North.kind() {
            copies += kita;
        }
    }
    copies
}
