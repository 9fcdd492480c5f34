//! Builds the `Position` that one player sees at the current point of a round.

use super::{Arrival, Last, Playback};
use crate::mahjong::notation::Style;
use crate::mahjong::{self, Flag, Hand, Position, Setup, Tile, Wind, Words};
use crate::replay::Seat;

impl Playback {
    fn position(&self, hand: Hand, words: Words) -> Option<Position> {
        Setup { hand, words, style: Style::SUITED }.validate(&self.book).ok()
    }

    /// The words that affect the value of the player's hand: riichi, winds, indicators and kita.
    fn circumstances(&self, seat: Seat) -> Words {
        let (name, player) = (self.round.name, &self.players[seat]);
        let kita = Some(player.kita).filter(|&it| it > 0);
        Words {
            flags: player.riichi.into_iter().collect(),
            seat: Some(Wind::ALL[(seat + self.players.len() - name.dealer) % self.players.len()]),
            round: Some(name.wind),
            table: mahjong::Table {
                indicators: self.indicators.clone(),
                kita,
                ..Default::default()
            },
            ..Words::default()
        }
    }

    /// The player's `circumstances`, with every tile that they can see outside their hand. A called
    /// discard counts once: in the caller's own meld, and for anyone else in the river.
    fn in_sight(&self, seat: Seat) -> Words {
        let mut words = self.circumstances(seat);
        words.table.river = self.players[seat].river.iter().map(|&(tile, _)| tile).collect();
        for (_, other) in self.players.iter().enumerate().filter(|&(other, _)| other != seat) {
            let uncalled = other.river.iter().filter(|(_, caller)| *caller != Some(seat));
            words.table.seen.extend(uncalled.map(|(tile, _)| tile).chain(&other.shown));
        }
        words.table.seen.sort();
        words
    }

    pub(super) fn after_discard(&self, seat: Seat) -> Option<Position> {
        self.position(self.players[seat].hand(None)?, self.in_sight(seat))
    }

    /// How many more draws the player on turn gets if nobody calls, up to 17.
    pub(super) fn draws_each(&self) -> u8 {
        (self.draws_left / self.players.len()).min(17) as u8
    }

    pub(super) fn before_discard(&self, seat: Seat) -> Option<Position> {
        let drawn = self.last.filter(|it| matches!(it.arrival, Arrival::Wall | Arrival::DeadWall));

        let words = Words { draws: Some(self.draws_each()), ..self.in_sight(seat) };
        self.position(self.players[seat].hand(drawn.map(|it| it.tile))?, words)
    }

    /// The position of the player winning on the last tile, or `None` if the way that the tile
    /// arrived allows them no win. The hand is not checked for being complete.
    pub(super) fn as_a_win(&self, seat: Seat, ura_indicators: &[Tile]) -> Option<Position> {
        let (player, Last { seat: source, tile, arrival }) = (self.players.get(seat)?, self.last?);
        let (is_last, is_first) =
            (self.draws_left == 0, self.is_uninterrupted && player.river.is_empty());
        let flags: &[Flag] = match (arrival, source == seat) {
            (Arrival::DeadWall, true) => &[Flag::Tsumo, Flag::Rinshan],
            (Arrival::Wall, true) if is_first && seat == self.round.name.dealer => {
                &[Flag::Tsumo, Flag::Tenhou]
            }
            (Arrival::Wall, true) if is_first => &[Flag::Tsumo, Flag::Chiihou],
            (Arrival::Wall, true) if is_last => &[Flag::Tsumo, Flag::Haitei],
            (Arrival::Wall, true) => &[Flag::Tsumo],
            (Arrival::Discard, false) if is_last => &[Flag::Ron, Flag::Houtei],
            (Arrival::Discard | Arrival::Kita | Arrival::Kan, false) => &[Flag::Ron],
            (Arrival::AddedKan, false) => &[Flag::Ron, Flag::Chankan],
            _ => return None,
        };
        let mut words = self.circumstances(seat);
        words.flags.extend(player.has_ippatsu.then_some(Flag::Ippatsu).iter().chain(flags));
        words
            .table
            .ura_indicators
            .extend(ura_indicators.iter().filter(|_| player.riichi.is_some()));
        self.position(player.hand(Some(tile))?, words)
    }
}
