//! Chooses the rows of tiles that pictures show.

use crate::mahjong::{
    Call, Counts, Hand, Kind, KindSet, Meld, Position, Suit, Table, Threat, Tile, Wind,
};
use crate::picture::{Item, Row, Size, Tint};
use crate::quiz::Problem;
use crate::replay::Opponent;
use crate::solver::{DangerReport, Discard, Form, Nearest, Prospect, Reading, WaitView};

/// The most readings that a picture shows. More would make it too tall for a phone.
pub(super) const MOST_READINGS: usize = 4;

fn tinted<T: Into<Tile>>(
    tiles: impl IntoIterator<Item = T>,
    tint: Tint,
) -> impl Iterator<Item = Item> {
    tiles.into_iter().map(move |tile| Item::Tile(tile.into(), tint))
}

/// Lays out a meld as on a real table. A `Meld` does not record whom it was called from, so the
/// first tile is always the sideways one.
fn meld(meld: &Meld) -> Vec<Item> {
    let tiles = meld.tiles();
    let plain = |tile| Item::Tile(tile, Tint::Plain);
    match meld.call() {
        // A red five sorts first, so it is always one of the two face-up tiles.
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

/// The picture of a question: the table, then the hand in the problem's own order of tiles.
pub(super) fn asked(problem: &Problem) -> Vec<Row> {
    let mut rows = at_table(problem.position(), KindSet::default());
    rows.pop();
    rows.push(hand_in_order(problem.hand(), problem.order().to_vec()));
    rows
}

fn hand_in_order(hand: &Hand, standing: Vec<Tile>) -> Row {
    let drawn = hand.drawn().into_iter().flat_map(|tile| [Item::Gap, Item::Tile(tile, Tint::Lit)]);
    let melds = hand.melds().iter().flat_map(|it| [Item::Gap].into_iter().chain(meld(it)));
    Row::Tiles(Size::Large, tinted(standing, Tint::Plain).chain(drawn).chain(melds).collect())
}

/// A row of the `kinds` that a hand wants, each with how many copies are left.
fn wanted(position: &Position, kinds: KindSet) -> Row {
    let tiles = kinds.iter().map(|kind| Item::Counted(kind.into(), position.left(kind)));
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

/// A dividing line, then a row for each reading. Thirteen orphans is skipped, as it has no groups.
pub(super) fn readings(hand: &Hand, readings: &[Reading]) -> Vec<Row> {
    let grouped = readings.iter().filter(|it| it.form() != Form::ThirteenOrphans);
    let rows: Vec<Row> = grouped.map(|it| reading(hand, it)).collect();
    if rows.is_empty() { rows } else { [vec![Row::Rule], rows].concat() }
}

/// The table and the hand, a row of the wanted `kinds` with their counts, then the rows `below`.
pub(super) fn wanting(position: &Position, kinds: KindSet, below: Vec<Row>) -> Vec<Row> {
    [at_table(position, KindSet::default()), vec![wanted(position, kinds)], below].concat()
}

/// The table, the hand and a row for each view. `counts` adds how many of each wait are left.
pub(super) fn viewed(position: &Position, views: &[WaitView], counts: bool) -> Vec<Row> {
    let waits = views.iter().fold(KindSet::default(), |all, view| all | view.waits);
    let mut rows = at_table(position, waits);
    rows.extend(counts.then(|| wanted(position, waits)));
    rows.push(Row::Rule);
    rows.extend(views.iter().map(|it| view(position.hand(), it)));
    rows
}

fn view(hand: &Hand, view: &WaitView) -> Row {
    let (set_aside, left) = view.layout(hand);
    let groups =
        set_aside.into_iter().flat_map(|group| tinted(group, Tint::Dimmed).chain([Item::Gap]));
    let waits = [Item::Arrow].into_iter().chain(tinted(view.waits.iter(), Tint::Lit));
    Row::Tiles(Size::Small, groups.chain(tinted(left, Tint::Plain)).chain(waits).collect())
}

/// The split that comes nearest to a complete hand, with its left-over tiles flagged.
pub(super) fn nearest(Nearest { sets, left_over }: &Nearest) -> Row {
    let sets = sets.iter().flat_map(|set| tinted(set.clone(), Tint::Dimmed).chain([Item::Gap]));
    Row::Tiles(Size::Small, sets.chain(tinted(left_over.clone(), Tint::Flagged)).collect())
}

/// Rows for the dead wall, the other players' tiles, the river, and last the hand. Empty rows are
/// left out, and any of `waits` in the river is flagged.
pub(super) fn at_table(position: &Position, waits: KindSet) -> Vec<Row> {
    let table = position.table();
    let mut seen = table.seen.clone();
    seen.sort_unstable();
    let others = small(tinted(seen, Tint::Dimmed).collect()).into_iter().chain(threats(table));
    among(others.collect(), position, waits)
}

/// Like [`at_table`], with the given rows for the other players.
pub(super) fn among(others: Vec<Row>, position: &Position, waits: KindSet) -> Vec<Row> {
    let tint = |tile: Tile| if waits.contains(tile.kind()) { Tint::Flagged } else { Tint::Dimmed };
    let river = position.table().river.iter().map(|&tile| Item::Tile(tile, tint(tile))).collect();
    let rule = (!others.is_empty()).then_some(Row::Rule);
    let rows = dead_wall(position.table()).into_iter().chain(others).chain(rule);
    rows.chain(small(river)).chain([hand(position.hand())]).collect()
}

fn small(items: Vec<Item>) -> Option<Row> {
    (!items.is_empty()).then_some(Row::Tiles(Size::Small, items))
}

/// The indicators between face-down tiles, as they lie on the dead wall, and any kita.
pub(super) fn dead_wall(table: &Table) -> Option<Row> {
    let wall = |tiles: &[Tile]| match tiles {
        [] => Vec::new(),
        _ => [
            vec![Item::FaceDown],
            tinted(tiles.to_vec(), Tint::Plain).collect(),
            vec![Item::FaceDown, Item::Gap],
        ]
        .concat(),
    };
    let kita = std::iter::repeat_n(
        Item::Sideways(Wind::North.kind().into()),
        table.kita.unwrap_or(0).into(),
    );
    small([wall(&table.indicators), wall(&table.ura_indicators), kita.collect()].concat())
}

/// A row for each riichi: the river with its last tile sideways, and then what was passed.
pub(super) fn threats(table: &Table) -> impl Iterator<Item = Row> {
    table.threats.iter().filter_map(|Threat { discards, passed }| {
        let river = river(discards, discards.len().checked_sub(1));
        small(river.chain([Item::Gap]).chain(tinted(passed.clone(), Tint::Dimmed)).collect())
    })
}

fn river(tiles: &[Tile], riichi_at: Option<usize>) -> impl Iterator<Item = Item> {
    tiles.iter().enumerate().map(move |(at, &tile)| match Some(at) == riichi_at {
        true => Item::Sideways(tile),
        false => Item::Tile(tile, Tint::Plain),
    })
}

/// One opponent in a real game: their seat wind, river and melds.
pub(super) fn opponent(opponent: &Opponent) -> Row {
    let seat = [Item::Tile(opponent.wind.kind().into(), Tint::Lit), Item::Gap];
    let melds =
        opponent.melds.iter().flat_map(|it| [Item::Gap, Item::Gap].into_iter().chain(meld(it)));
    let river = river(&opponent.river, opponent.riichi_at);
    Row::Tiles(Size::Small, seat.into_iter().chain(river).chain(melds).collect())
}

/// The tiles held, or with no hand a row for each suit, each coloured and numbered by its risk.
pub(super) fn by_risk(report: &DangerReport) -> Vec<Row> {
    let rated = |tile: Tile| {
        let percent = report.risk(tile.kind())?.percent();
        let tint = match percent {
            ..=2 => Tint::Safe,
            3..=7 => Tint::Lit,
            _ => Tint::Flagged,
        };
        Some(Item::Rated(tile, tint, percent))
    };
    let row =
        |tiles: Vec<Tile>| Row::Tiles(Size::Large, tiles.into_iter().filter_map(rated).collect());
    match report.scene.held() {
        [] => Suit::ALL.map(|suit| row(suit.kinds().map(Tile::from).collect())).into(),
        held => vec![row(held.to_vec())],
    }
}

pub(super) fn discard(hand: &Hand, discard: &Discard) -> Row {
    let cut = [Item::Tile(hand.tile_to_cut(discard.kind), Tint::Flagged), Item::Arrow];
    let accepts = tinted(discard.accepts.iter(), Tint::Plain);
    Row::Tiles(
        Size::Small,
        cut.into_iter().chain(accepts).chain([Item::Total(discard.left)]).collect(),
    )
}

/// A row for one cut: the tile, a bar for its expected value, its chance of a win, and any waits
/// that it leaves. The bar is full at `most`, the value of the best cut.
pub(super) fn prospect(
    hand: &Hand,
    Prospect { discard, chances, .. }: &Prospect,
    most: f32,
) -> Row {
    let bar = Item::Bar {
        percent: (100. * chances.value / most.max(1.)).round() as u8,
        figure: chances.value.round() as u32,
    };
    let chance = Item::Percent((100. * chances.win).round() as u8);
    let mut items = vec![Item::Tile(hand.tile_to_cut(discard.kind), Tint::Flagged), bar, chance];
    if discard.shanten == 0 {
        items.extend([Item::Arrow].into_iter().chain(tinted(discard.accepts.iter(), Tint::Plain)));
    }
    Row::Tiles(Size::Small, items)
}

/// A hand and its waits in one small row.
pub(super) fn solved(hand: &Hand, waits: KindSet) -> Row {
    let arrow = (!waits.is_empty()).then_some(Item::Arrow);
    let tiles =
        tinted(hand.standing(), Tint::Plain).chain(arrow).chain(tinted(waits.iter(), Tint::Lit));
    Row::Tiles(Size::Small, tiles.collect())
}

/// The table and the hand, with one tile of each of the `cuts` flagged.
pub(super) fn with_cuts_flagged(position: &Position, cuts: KindSet) -> Vec<Row> {
    flagging(at_table(position, KindSet::default()), position, cuts)
}

/// Flags one tile of each of the `cuts` in the last of `rows`, which is the position's hand.
pub(super) fn flagging(mut rows: Vec<Row>, position: &Position, mut cuts: KindSet) -> Vec<Row> {
    if let Some(Row::Tiles(_, items)) = rows.last_mut() {
        for item in items.iter_mut().take(position.hand().concealed().len() + 1) {
            if let Item::Tile(tile, tint) = item
                && cuts.contains(tile.kind())
                && *tile == position.hand().tile_to_cut(tile.kind())
            {
                *tint = Tint::Flagged;
                cuts = cuts - KindSet::from(tile.kind());
            }
        }
    }
    rows
}

/// The concealed tiles, with all but those to `keep` dimmed.
pub(super) fn kept(hand: &Hand, keep: &Counts) -> Row {
    let mut unclaimed = *keep;
    let item = |&tile: &Tile| match unclaimed.without([tile.kind()]) {
        Some(rest) => {
            unclaimed = rest;
            Item::Tile(tile, Tint::Plain)
        }
        None => Item::Tile(tile, Tint::Dimmed),
    };
    Row::Tiles(Size::Small, hand.concealed().iter().map(item).collect())
}

/// The table and the hand. Any of `waits` in the river is flagged, and so is every tile of the hand
/// that is `at_fault`.
pub(super) fn pointing_at(position: &Position, waits: KindSet, at_fault: KindSet) -> Vec<Row> {
    let mut rows = at_table(position, waits);
    if let Some(Row::Tiles(_, items)) = rows.last_mut() {
        for item in items {
            if let Item::Tile(tile, tint) = item
                && at_fault.contains(tile.kind())
            {
                *tint = Tint::Flagged;
            }
        }
    }
    rows
}
