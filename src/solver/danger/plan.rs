//! What another player seems to be going for, by their calls and their river.

use crate::mahjong::{Call, Kind, KindSet, Meld, RuleSet, Suit};

/// So many of a river's first tiles, with no one, nine or honour among them, show thirteen orphans.
const SIMPLES_BEFORE_ORPHANS: usize = 6;
/// A flush lets its own suit go only once it is nearly ready, and so among the latest discards.
const LATEST_DISCARDS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Plan {
    Flush(Suit),
    Triplets,
    /// A called honour is their yaku, so the rest of the hand may be anything.
    ValueHonour,
    Simples,
    ThirteenOrphans,
    Unknown,
}

pub(super) fn shown_by(
    discards: &[Kind],
    melds: &[Meld],
    value_honours: KindSet,
    rules: &RuleSet,
) -> Plan {
    let called: KindSet = melds.iter().flat_map(Meld::tiles).map(|tile| tile.kind()).collect();
    if melds.is_empty() {
        return if shows_thirteen_orphans(discards) {
            Plan::ThirteenOrphans
        } else {
            Plan::Unknown
        };
    }
    for suit in Suit::NUMBERED {
        if shows_a_flush(suit, discards, called, rules) {
            return Plan::Flush(suit);
        }
    }
    let triplets = melds.iter().filter(|meld| meld.call() != Call::Chi).count();
    let has_a_value_honour = !(called & value_honours).is_empty();
    let has_only_simples = !called.iter().any(Kind::is_orphan);
    // Two triplets say little if the hand has some other yaku.
    let fewest_triplets = if has_a_value_honour || has_only_simples { 3 } else { 2 };
    if triplets == melds.len() && triplets >= fewest_triplets {
        Plan::Triplets
    } else if has_a_value_honour {
        Plan::ValueHonour
    } else if has_only_simples && rules.open_tanyao {
        Plan::Simples
    } else {
        Plan::Unknown
    }
}

fn shows_thirteen_orphans(discards: &[Kind]) -> bool {
    let Some(first) = discards.get(..SIMPLES_BEFORE_ORPHANS) else { return false };
    // A flush cuts simples first too, but spares one suit.
    let has_cut_both = [Suit::Pin, Suit::Sou].iter().all(|&suit| count_of(suit, first) > 0);
    has_cut_both && !first.iter().any(|kind| kind.is_orphan())
}

fn shows_a_flush(suit: Suit, discards: &[Kind], called: KindSet, rules: &RuleSet) -> bool {
    let mut others = Suit::NUMBERED.to_vec();
    others.retain(|&other| other != suit && rules.has(Kind::of(other, 5)));
    let has_called_another =
        called.iter().any(|kind| kind.suit().is_numbered() && kind.suit() != suit);
    if has_called_another || !rules.has(Kind::of(suit, 5)) {
        return false;
    }
    let settled = &discards[..discards.len().saturating_sub(LATEST_DISCARDS)];
    let own_cuts = count_of(suit, settled);
    let simples: Vec<Kind> = discards.iter().copied().filter(|kind| !kind.is_orphan()).collect();
    let has_cut_each_other = others.iter().all(|&other| count_of(other, &simples) > 0);
    let other_simples = simples.len() - count_of(suit, &simples);
    let called_kinds = called.iter().filter(|kind| kind.suit() == suit).count();
    let has_called_much = called_kinds > 3;
    own_cuts <= 1 && has_called_much || has_cut_each_other && other_simples >= 3 + 2 * own_cuts
}

fn count_of(suit: Suit, kinds: &[Kind]) -> usize {
    kinds.iter().filter(|kind| kind.suit() == suit).count()
}
