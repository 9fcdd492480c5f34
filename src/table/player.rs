//! One player's tiles in a round. A method returns `None` for a move that the tiles do not allow.

use super::Seat;
use crate::mahjong::{Call, Flag, Hand, KindSet, Meld, Tile, Wind};
use crate::solver;

#[derive(Default)]
pub(crate) struct Player {
    pub concealed: Vec<Tile>,
    pub melds: Vec<Meld>,
    /// Each discard, with the seat of the player who called it, if any.
    pub river: Vec<(Tile, Option<Seat>)>,
    /// The tiles that left the player's hand for melds or as kita. Called discards are not
    /// included.
    pub shown: Vec<Tile>,
    pub kita: u8,
    pub riichi: Option<Flag>,
    /// The index of the riichi tile in `river`.
    pub riichi_at: Option<usize>,
    /// The kinds that anyone has discarded since the player's riichi.
    pub cut_since_riichi: KindSet,
    pub has_ippatsu: bool,
    /// The player's waits when they last had no extra tile.
    pub waits: KindSet,
    /// Whether the player let a winning tile go by since their last discard, or at any time in
    /// riichi. Either makes them furiten, which bars a ron.
    pub has_missed_a_win: bool,
}

impl Player {
    pub const fn has_extra_tile(&self) -> bool {
        self.concealed.len() % 3 == 2
    }

    pub fn discards(&self) -> Vec<Tile> {
        self.river.iter().map(|&(tile, _)| tile).collect()
    }

    pub fn is_open(&self) -> bool {
        self.melds.iter().any(|meld| meld.call() != Call::Ankan)
    }

    /// Call this whenever the hand has just been left without its extra tile.
    pub(super) fn update_waits(&mut self) -> Option<()> {
        self.waits = solver::waits(&self.hand(None)?);
        Some(())
    }

    pub fn is_furiten(&self) -> bool {
        self.has_missed_a_win || self.river.iter().any(|(tile, _)| self.waits.contains(tile.kind()))
    }

    /// Builds the player's hand, with `last` as its drawn or winning tile. A tile that the player
    /// drew is already in `concealed`, and is not counted twice.
    pub fn hand(&self, last: Option<Tile>) -> Option<Hand> {
        let mut standing = self.concealed.clone();
        if self.has_extra_tile()
            && let Some(tile) = last
        {
            standing.remove(standing.iter().position(|&it| it == tile)?);
        }
        Hand::new(standing, self.melds.clone(), last).ok()
    }

    pub(super) fn give_up(&mut self, tile: Tile) -> Option<Tile> {
        Some(self.concealed.swap_remove(self.concealed.iter().position(|&it| it == tile)?))
    }

    fn show(&mut self, tiles: &[Tile]) -> Option<()> {
        self.shown.extend(tiles);
        for &tile in tiles {
            self.give_up(tile)?;
        }
        Some(())
    }

    pub(super) fn meld(&mut self, call: Call, own: &[Tile], called: Option<Tile>) -> Option<()> {
        self.melds.push(Meld::new(call, &[own, called.as_slice()].concat())?);
        self.show(own)
    }

    pub(super) fn add_to_pon(&mut self, tile: Tile) -> Option<()> {
        let pon = self
            .melds
            .iter_mut()
            .find(|meld| meld.call() == Call::Pon && meld.tiles()[0].kind() == tile.kind())?;
        *pon = Meld::new(Call::Kan, &[pon.tiles(), &[tile]].concat())?;
        self.show(&[tile])
    }

    pub(super) fn set_north_aside(&mut self) -> Option<Tile> {
        let north = Wind::North.kind().into();
        self.kita += 1;
        self.show(&[north])?;
        Some(north)
    }
}
