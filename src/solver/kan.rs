//! What a closed kan does to a hand's waits, and so whether a player in riichi may make it.

use super::{Group, readings, waits};
use crate::mahjong::{Call, Hand, Kind, KindSet, Meld, Position, Tile};

#[derive(Clone, Debug)]
pub(crate) struct KanReport {
    pub position: Position,
    /// The waits of the hand before it drew.
    pub waits: KindSet,
    /// There is at least one.
    pub kans: Vec<Kan>,
}

#[derive(Clone, Debug)]
pub(crate) struct Kan {
    pub kind: Kind,
    /// The hand once the four tiles are set aside.
    pub after: Hand,
    pub waits: KindSet,
    /// Why a player in riichi may not make it.
    pub bar: Option<KanBar>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum KanBar {
    /// The fourth tile was in the hand before this draw.
    NotJustDrawn,
    WaitsChange,
    /// In some reading, the three tiles are no triplet.
    GroupsChange,
}

/// Judges the kan of `asked`, or else every kan that the hand could make. `groups_must_stay` is the
/// stricter rule. Gives nothing if the hand has no three such tiles.
pub(crate) fn kan_report(
    position: Position,
    asked: Option<Kind>,
    groups_must_stay: bool,
) -> Option<KanReport> {
    let hand = position.hand();
    let fewest_held = if hand.has_extra_tile() { Kind::COPIES } else { Kind::COPIES - 1 };
    let mut kinds = hand.counts().at_least(fewest_held);
    if let Some(asked) = asked {
        kinds = kinds & KindSet::from(asked);
    }
    let waits = waits(&before_the_draw(hand, kinds.iter().next()?)?);
    let mut kans = Vec::new();
    for kind in kinds.iter() {
        kans.extend(judge(hand, kind, groups_must_stay));
    }
    if kans.is_empty() { None } else { Some(KanReport { position, waits, kans }) }
}

/// If no tile is marked as drawn, it is taken to be the fourth of `kind`.
fn before_the_draw(hand: &Hand, kind: Kind) -> Option<Hand> {
    if hand.has_extra_tile() {
        hand.cutting(hand.drawn().map_or(kind, Tile::kind))
    } else {
        Some(hand.clone())
    }
}

fn judge(hand: &Hand, kind: Kind, groups_must_stay: bool) -> Option<Kan> {
    let before = before_the_draw(hand, kind)?;
    let mut four = Vec::new();
    let mut rest = Vec::new();
    for &tile in hand.concealed() {
        if tile.kind() == kind { four.push(tile) } else { rest.push(tile) }
    }
    four.resize(Kind::COPIES.into(), kind.into());
    let mut melds = hand.melds().to_vec();
    melds.push(Meld::new(Call::Ankan, &four)?);
    let after = Hand::new(rest, melds, None).ok()?;

    let bar = if before.counts().get(kind) == Kind::COPIES {
        Some(KanBar::NotJustDrawn)
    } else if waits(&before) != waits(&after) {
        Some(KanBar::WaitsChange)
    } else if groups_must_stay && !is_always_a_triplet(&before, kind) {
        Some(KanBar::GroupsChange)
    } else {
        None
    };
    Some(Kan { kind, waits: waits(&after), after, bar })
}

fn is_always_a_triplet(hand: &Hand, kind: Kind) -> bool {
    for reading in readings(hand) {
        if !reading.groups().any(|group| group == Group::Triplet(kind)) {
            return false;
        }
    }
    true
}

#[test]
fn a_kan_in_riichi_must_keep_the_waits_and_under_strict_rules_the_groups() {
    for (text, lenient, strict) in [
        ("111m234p567s3345s +1m", None, None),
        ("3334m567p789s222z +3m", Some(KanBar::WaitsChange), Some(KanBar::WaitsChange)),
        ("111222333m78p55s +1m", None, Some(KanBar::GroupsChange)),
        ("111123m456p78s55z +4m", Some(KanBar::NotJustDrawn), Some(KanBar::NotJustDrawn)),
    ] {
        for (is_strict, expected) in [(false, lenient), (true, strict)] {
            let report = kan_report(crate::mahjong::position(text), None, is_strict).unwrap();
            assert_eq!(report.kans[0].bar, expected, "{text}");
        }
    }
}
