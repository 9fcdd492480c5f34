//! Reads the table above a hand, in Mahjong Soul and Tenhou.
//!
//! `frame` places one of the games' `layout`s in the picture. Each side then has a `view`, in which
//! `rivers`, `seat` and `edges` find their faces. This file names those faces, and judges each river.

mod edges;
mod frame;
mod layout;
mod rivers;
mod seat;
mod view;

use image::RgbImage;

use super::classify::Face;
use super::rect::Rect;
use super::side::Side;
use super::stock::Stock;
use crate::mahjong::{Hand, Meld, Suit, Tile, Wind};
pub(crate) use edges::Called;
use frame::Frame;
use rivers::Discards;
use view::View;

const SURE_CHANCE: f32 = 0.8;
/// Without the winds' marks, a table is known by so many rivers that start where they should.
const FEWEST_RIVERS: usize = 3;

/// What was read of a table.
#[derive(Clone, Debug)]
pub(crate) struct SeenTable {
    pub seat: Option<Wind>,
    /// In the order of play, from the player's own. A game of three has no entry for its empty side.
    pub players: Vec<SeenPlayer>,
    /// The indicators on the wall, which only Tenhou shows.
    pub(super) indicators: Vec<Tile>,
    pub(super) is_flat: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct SeenPlayer {
    pub side: Side,
    pub river: River,
    /// The player's own calls are in their hand, and not here.
    pub calls: Called,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct River {
    pub tiles: Vec<Tile>,
    /// The place of the tile that was turned for riichi, from 0.
    pub riichi: Option<usize>,
    /// The places of the tiles that may have been misread.
    pub doubtful: Vec<usize>,
    /// Whether tiles may be missing, or out of order.
    pub is_count_doubtful: bool,
}

impl River {
    pub fn is_sure(&self) -> bool {
        self.doubtful.is_empty() && !self.is_count_doubtful
    }
}

impl SeenTable {
    pub fn is_for_three(&self) -> bool {
        self.players.len() == 3
    }

    pub fn wind_of(&self, side: Side) -> Option<Wind> {
        Some(Wind::ALL[(self.seat? as usize + side as usize) % 4])
    }

    /// At most how many calls were made, each of which may have cost a river one tile.
    pub fn calls_made(&self, hand: &Hand) -> usize {
        hand.melds().len() + self.players.iter().map(|player| player.calls.count()).sum::<usize>()
    }
}

/// The table, if there is one. `first_tile` is the left end of `hand`, and `stock` lacks its tiles.
pub(super) fn read(
    picture: &RgbImage,
    boxes: &[Rect],
    first_tile: Rect,
    hand: &Hand,
    stock: &mut Stock,
) -> Option<SeenTable> {
    let [best, other] = Frame::fit(boxes, first_tile)
        .map(|frame| Side::ALL.map(|side| View { picture, boxes, frame, side }));
    let (mut views, mut seating) = (best, seat::read(&best));
    // A few discards fit either game, and then only the marks tell which it is.
    if seating.is_none()
        && let Some(found) = seat::read(&other)
    {
        (views, seating) = (other, Some(found));
    }
    if seating.is_none() && !views[0].is_in_the_picture(views[0].frame.first_discard(Side::Own)) {
        return None;
    }
    let discards = views.map(rivers::read);
    let started = discards.iter().filter(|river| river.is_whole && !river.tiles.is_empty()).count();
    if seating.is_none() && started < FEWEST_RIVERS {
        return None;
    }

    let mut table = SeenTable {
        seat: seating.as_ref().map(|seating| seating.seat),
        players: Vec::new(),
        indicators: Vec::new(),
        is_flat: views[0].frame.layout.nearing == 0.,
    };
    let calls = views.map(|view| calls_within(view, stock));
    let rivers = named_rivers(&discards, stock)?;
    for ((side, river), calls) in Side::ALL.into_iter().zip(rivers).zip(calls) {
        table.players.push(SeenPlayer { side, river, calls });
    }
    let on_walls: Vec<Face> = views.into_iter().flat_map(edges::indicators).collect();
    table.indicators = super::indicators::named(&on_walls, stock).unwrap_or_default();
    if seating.is_some_and(|seating| seating.lacks_north) {
        leave_out_an_empty_north(&mut table, hand);
    }
    doubt_short_rivers(&mut table, hand);
    Some(table)
}

fn calls_within(view: View, stock: &mut Stock) -> Called {
    if view.side == Side::Own {
        return Called::Read(Vec::new());
    }
    let calls = edges::calls(view);
    let tiles: Vec<Tile> = calls.melds().iter().flat_map(Meld::tiles).copied().collect();
    if stock.take_all(tiles.iter().copied()) { calls } else { Called::Unread(tiles.len()) }
}

/// Names the faces of all the rivers together, so that the clearest have the first choice.
fn named_rivers(discards: &[Discards], stock: &mut Stock) -> Option<Vec<River>> {
    let all = discards.iter().flat_map(|river| &river.tiles);
    let faces: Vec<Face> = all.map(|lying| lying.face.clone()).collect();
    let mut named = stock.name(&faces)?.into_iter();
    let mut rivers = Vec::new();
    for Discards { tiles, is_whole } in discards {
        let mut river = River { is_count_doubtful: !is_whole, ..River::default() };
        for (at, (lying, (tile, chance))) in tiles.iter().zip(&mut named).enumerate() {
            river.tiles.push(tile);
            let is_second_riichi = lying.is_turned() && river.riichi.is_some();
            if lying.is_turned() && river.riichi.is_none() {
                river.riichi = Some(at);
            }
            if chance < SURE_CHANCE || is_second_riichi || lying.may_lie_otherwise() {
                river.doubtful.push(at);
            }
        }
        rivers.push(river);
    }
    Some(rivers)
}

/// Three play if North has neither a mark nor a river, and no 2m to 8m is in sight.
fn leave_out_an_empty_north(table: &mut SeenTable, hand: &Hand) {
    let discards = table.players.iter().flat_map(|player| &player.river.tiles).copied();
    let mut kinds = discards.chain(hand.tiles()).map(Tile::kind);
    if kinds.any(|kind| kind.suit() == Suit::Man && (2..=8).contains(&kind.rank())) {
        return;
    }
    let is_empty_north = |player: &SeenPlayer| {
        table.wind_of(player.side) == Some(Wind::North) && player.river.tiles.is_empty()
    };
    if let Some(north) = table.players.iter().position(is_empty_north) {
        table.players.remove(north);
    }
}

/// A river that is shorter than the calls explain has tiles that something hides.
fn doubt_short_rivers(table: &mut SeenTable, hand: &Hand) {
    let whole = table.players.iter().filter(|player| !player.river.is_count_doubtful);
    let longest = whole.map(|player| player.river.tiles.len()).max().unwrap_or(0);
    let shortest = longest.saturating_sub(1 + table.calls_made(hand));
    for player in &mut table.players {
        if player.river.tiles.len() < shortest {
            player.river.is_count_doubtful = true;
        }
    }
}
