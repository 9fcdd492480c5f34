//! A shuffled wall, and a player who always makes the widest cut. Dealers use them to reach hands
//! and rivers that look like real ones.

use rand::seq::SliceRandom;

use super::Dice;
use crate::mahjong::{KindSet, Position, RuleSet, Tile};
use crate::solver::Discard;

pub(super) fn wall(rules: &RuleSet, dice: &mut Dice) -> Vec<Tile> {
    let mut wall = Vec::new();
    for kind in KindSet::ALL.iter().filter(|&kind| rules.has(kind)) {
        let plain = Tile::from(kind);
        let first = if rules.red_fives { plain.reddened().unwrap_or(plain) } else { plain };
        wall.extend([first, plain, plain, plain]);
    }
    wall.shuffle(dice);
    wall
}

/// Makes the cut that leaves the most useful tiles, the outermost among equals. Returns the tiles
/// that stay, and the one that goes. `discards` are the position's, in order.
pub(super) fn widest_cut(position: &Position, discards: &[Discard]) -> Option<(Vec<Tile>, Tile)> {
    let widest = discards.first()?;
    let equals =
        discards.iter().filter(|cut| cut.shanten == widest.shanten && cut.left == widest.left);
    let cut = equals.map(|cut| cut.kind).max_by_key(|kind| kind.is_orphan())?;
    Some((position.hand().cutting(cut)?.concealed().to_vec(), position.hand().tile_to_cut(cut)))
}
