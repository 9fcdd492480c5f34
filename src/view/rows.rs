//! Chooses the rows of tiles that pictures show.

use crate::mahjong::{Call, Hand, Kind, KindSet, Meld, Tile};
use crate::picture::{Item, Row, Size, Tint};
use crate::solver::{Discard, Finding, Form, Reading, Ready, Report};

/// Up to this many readings are all drawn. With more, the picture would be too tall for a phone.
pub(super) const MOST_READINGS: usize = 4;

fn tinted<T: Into<Tile>>(
    tiles: impl IntoIterator<Item = T>,
    tint: Tint,
) -> impl Iterator<Item = Item> {
    tiles.into_iter().map(move |tile| Item::Tile(tile.into(), tint))
}

/// A meld as it lies on a table. Whom it was called from is not known, so the first tile is turned.
fn meld(meld: &Meld) -> Vec<Item> {
    let tiles = meld.tiles();
    let plain = |tile| Item::Tile(tile, Tint::Plain);
    match meld.call() {
        // A red five sorts first, and so is one of the two that show.
        Call::Ankan => vec![Item::FaceDown, plain(tiles[0]), plain(tiles[1]), Item::FaceDown],
        _ => [Item::Sideways(tiles[0])]
            .into_iter()
            .chain(tinted(tiles[1..].to_vec(), Tint::Plain))
            .collect(),
    }
}

pub(crate) fn hand(hand: &Hand) -> Row {
    hand_in_order(hand, hand.standing())
}

pub(super) fn hand_in_order(hand: &Hand, standing: Vec<Tile>) -> Row {
    let drawn = hand.drawn().into_iter().flat_map(|tile| [Item::Gap, Item::Tile(tile, Tint::Lit)]);
    let melds = hand.melds().iter().flat_map(|it| [Item::Gap].into_iter().chain(meld(it)));
    Row::Tiles(Size::Large, tinted(standing, Tint::Plain).chain(drawn).chain(melds).collect())
}

/// The tiles that a hand wants, each with how many are left.
fn wanted(hand: &Hand, kinds: KindSet) -> Row {
    let tiles = kinds.iter().map(|kind| Item::Counted(kind.into(), hand.left(kind)));
    Row::Tiles(Size::Large, [Item::Arrow].into_iter().chain(tiles).collect())
}

fn reading(hand: &Hand, reading: &Reading) -> Row {
    let layout = reading.layout(hand);
    let finished = layout.finished.into_iter().map(|set| tinted(set, Tint::Plain).collect());
    let sets: Vec<Vec<Item>> =
        finished.chain([tinted(layout.waiting, Tint::Lit).collect()]).collect();
    let mut items = sets.join(&Item::Gap);
    if !reading.needs().is_empty() {
        let tint =
            |kind: Kind| if hand.dead_kinds().contains(kind) { Tint::Dimmed } else { Tint::Plain };
        items.push(Item::Arrow);
        items.extend(reading.needs().iter().map(|kind| Item::Tile(kind.into(), tint(kind))));
    }
    Row::Tiles(Size::Small, items)
}

/// The readings under a rule. Thirteen orphans has no groups to show.
pub(super) fn readings(hand: &Hand, readings: &[Reading]) -> Vec<Row> {
    let grouped = readings.iter().filter(|it| it.form() != Form::ThirteenOrphans);
    let rows: Vec<Row> = grouped.map(|it| reading(hand, it)).collect();
    if rows.is_empty() { rows } else { [vec![Row::Rule], rows].concat() }
}

/// The hand, its waits, and its readings or enough of them to show every wait.
pub(super) fn ready(hand: &Hand, ready: &Ready) -> Vec<Row> {
    let all_fit = ready.readings.len() <= MOST_READINGS;
    let shown = if all_fit { ready.readings.clone() } else { ready.readings_showing(ready.waits) };
    waiting(hand, ready.waits, &shown)
}

pub(super) fn explained(Report { position, finding }: &Report) -> Vec<Row> {
    match finding {
        Finding::Ready(found) => ready(position.hand(), found),
        _ => vec![hand(position.hand())],
    }
}

/// The hand, the kinds it wants, and some readings.
pub(super) fn waiting(hand: &Hand, kinds: KindSet, shown: &[Reading]) -> Vec<Row> {
    [vec![self::hand(hand), wanted(hand, kinds)], readings(hand, shown)].concat()
}

pub(super) fn discard(discard: &Discard) -> Row {
    let cut = [Item::Tile(discard.kind.into(), Tint::Flagged), Item::Arrow];
    let accepts = tinted(discard.accepts.iter(), Tint::Plain);
    Row::Tiles(
        Size::Small,
        cut.into_iter().chain(accepts).chain([Item::Total(discard.left)]).collect(),
    )
}

/// A hand and its waits in one small row.
pub(super) fn solved(hand: &Hand, waits: KindSet) -> Row {
    let arrow = (!waits.is_empty()).then_some(Item::Arrow);
    let tiles =
        tinted(hand.standing(), Tint::Plain).chain(arrow).chain(tinted(waits.iter(), Tint::Lit));
    Row::Tiles(Size::Small, tiles.collect())
}
