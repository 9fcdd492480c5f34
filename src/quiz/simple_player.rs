//! A shuffled wall, and a player who always makes the widest cut. Dealers use them to reach hands
//! and rivers that look like real ones.

use rand::seq::SliceRandom;

use super::Dice;
use crate::mahjong::{Kind, KindSet, Position, RuleSet, Tile};
use crate::solver::Discard;

pub(super) fn wall(rules: &RuleSet, dice: &mut Dice) -> Vec<Tile> {
    let copies = |kind: Kind| {
        let plain = Tile::from(kind);
        [plain.reddened().filter(|_| rules.red_fives).unwrap_or(plain), plain, plain, plain]
    };
    let kinds = KindSet::ALL.iter().filter(|&kind| rules.has(kind));
    let mut wall: Vec<Tile> = kinds.flat_map(copies).collect();
    wall.shuffle(dice);
    wall
}

/// Makes the cut that leaves the most useful tiles, the outermost among equals. Returns the tiles
/// that stay, and the one that goes. `discards` are the position's, in order.
pub(super) fn widest_cut(position: &Position, discards: &[Discard]) -> Option<(Vec<Tile>, Tile)> {
    let widest = discards.first().map(|cut| (cut.shanten, cut.left))?;
    let equals = discards.iter().filter(|cut| (cut.shanten, cut.left) == widest);
    let cut = equals.map(|cut| cut.kind).max_by_key(|kind| kind.is_orphan())?;
    Some((position.hand().cutting(cut)?.concealed().to_vec(), position.hand().tile_to_cut(cut)))
}
