//! Builds the `Position` that one player sees at the current point of a round.

use super::board::{Arrival, Board, Last};
use super::event::Seat;
use super::player::Player;
use crate::mahjong::notation::Style;
use crate::mahjong::{
    Flag, Hand, Kind, Opponent, Position, Setup, Table, Threat, Tile, Wind, Words,
};

/// Which of the players who are not in riichi a position tells apart. The rest only add tiles in sight.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ToldApart {
    OpenHands,
    Everyone,
}

impl Board {
    fn position(&self, hand: Hand, words: Words) -> Option<Position> {
        Setup { hand, words, style: Style::SUITED }.validate(&self.rule_sets).ok()
    }

    pub fn wind_of(&self, seat: Seat) -> Wind {
        Wind::ALL[(seat + self.players.len() - self.dealer) % self.players.len()]
    }

    /// The other players and their seats, in turn order from `seat`.
    pub fn others(&self, seat: Seat) -> impl Iterator<Item = (Seat, &Player)> {
        let seats = (1..self.players.len()).map(move |after| self.after(seat, after));
        seats.map(|other| (other, &self.players[other]))
    }

    /// The words that affect the value of the player's hand: riichi, winds, indicators and kita.
    fn circumstances(&self, seat: Seat) -> Words {
        let player = &self.players[seat];
        let kita = if player.kita > 0 { Some(player.kita) } else { None };
        Words {
            flags: player.riichi.into_iter().collect(),
            seat: Some(self.wind_of(seat)),
            round: Some(self.wind),
            table: Table { indicators: self.indicators.clone(), kita, ..Default::default() },
            ..Words::default()
        }
    }

    /// The position of a player who has just cut. All that the others show is only in sight.
    pub fn after_discard(&self, seat: Seat) -> Option<Position> {
        let mut words = self.circumstances(seat);
        words.table.river = self.players[seat].discards();
        for (_, other) in self.others(seat) {
            // A called discard counts once: in the caller's own meld, and for anyone else in the river.
            for &(tile, caller) in &other.river {
                if caller != Some(seat) {
                    words.table.seen.push(tile);
                }
            }
            words.table.seen.extend(&other.shown);
        }
        words.table.seen.sort();
        self.position(self.players[seat].hand(None)?, words)
    }

    /// The position of a player who has a choice to make: what to cut or, beside another's
    /// discard, whether to call it. That discard is not yet on the table.
    pub fn choosing(&self, seat: Seat, apart: ToldApart) -> Option<Position> {
        let player = &self.players[seat];
        let last = self.last?;
        let is_drawn =
            last.seat == seat && matches!(last.arrival, Arrival::Wall | Arrival::DeadWall);
        let hand = player.hand(if is_drawn { Some(last.tile) } else { None })?;
        let draws = (self.draws_left / self.players.len()).clamp(1, 17) as u8;
        let mut words = Words { draws: Some(draws), ..self.circumstances(seat) };
        for (other, them) in self.others(seat) {
            let is_offering = last.seat == other && last.arrival == Arrival::Discard;
            let river = &them.river[..them.river.len() - usize::from(is_offering)];
            add_another(&mut words.table, them, river, apart);
        }
        words.table.seen.sort();
        add_own_river(&mut words.table, player, &hand);
        self.add_scores(&mut words);
        self.position(hand, words)
    }

    fn add_scores(&self, words: &mut Words) {
        if self.opening_scores.len() != self.players.len() {
            return;
        }
        words.round_number = Some(self.dealer as u8 + 1);
        for turns in 0..self.players.len() {
            let seat = self.after(self.dealer, turns);
            let stick = if self.players[seat].riichi.is_some() { 1000 } else { 0 };
            words.scores.push(self.opening_scores[seat] - stick);
        }
    }

    /// The position of the player winning on the last tile, or `None` if the way that the tile
    /// arrived allows them no win. The hand is not checked for being complete.
    pub fn as_a_win(&self, seat: Seat, ura_indicators: &[Tile]) -> Option<Position> {
        let player = self.players.get(seat)?;
        let Last { seat: source, tile, arrival } = self.last?;
        let is_last = self.draws_left == 0;
        let is_first = self.is_uninterrupted && player.river.is_empty();
        let flags: &[Flag] = match (arrival, source == seat) {
            (Arrival::DeadWall, true) => &[Flag::Tsumo, Flag::Rinshan],
            (Arrival::Wall, true) if is_first && seat == self.dealer => {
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
        if player.has_ippatsu {
            words.flags.push(Flag::Ippatsu);
        }
        words.flags.extend(flags);
        if player.riichi.is_some() {
            words.table.ura_indicators.extend(ura_indicators);
        }
        self.position(player.hand(Some(tile))?, words)
    }
}

/// Every caller's melds are told whole, so a called discard is left out of its `river`.
fn add_another(table: &mut Table, them: &Player, river: &[(Tile, Option<Seat>)], apart: ToldApart) {
    if let Some(riichi_at) = them.riichi_at {
        let (before, since) = river.split_at(river.len().min(riichi_at + 1));
        let discards = uncalled(before);
        let mut passed =
            them.cut_since_riichi | before.iter().map(|(tile, _)| tile.kind()).collect();
        passed = passed - discards.iter().map(|tile| tile.kind()).collect();
        let passed = passed.iter().map(Tile::from).collect();
        table.threats.push(Threat { discards, passed, seat: None });
        table.seen.extend(uncalled(since));
        table.seen.extend(&them.shown);
    } else if them.is_open() {
        table.opponents.push(Opponent {
            discards: uncalled(river),
            melds: them.melds.clone(),
            seat: None,
        });
        table.seen.extend(vec![Tile::from(Wind::North.kind()); them.kita.into()]);
    } else {
        let discards = uncalled(river);
        if apart == ToldApart::Everyone && !discards.is_empty() {
            table.opponents.push(Opponent::with_discards(discards));
        } else {
            table.seen.extend(discards);
        }
        table.seen.extend(&them.shown);
    }
}

/// A discard that was called shows in its meld. It is repeated only if it makes the hand furiten.
fn add_own_river(table: &mut Table, player: &Player, hand: &Hand) {
    table.river = uncalled(&player.river);
    for &(tile, caller) in &player.river {
        if caller.is_some()
            && player.waits.contains(tile.kind())
            && has_room_for(tile.kind(), table, hand)
        {
            table.river.push(tile);
        }
    }
}

/// A tile that is on offer is still to be counted too.
fn has_room_for(kind: Kind, table: &Table, hand: &Hand) -> bool {
    let in_sight = table.kinds().filter(|&seen| seen == kind).count();
    in_sight + usize::from(!hand.has_extra_tile()) < hand.left(kind).into()
}

fn uncalled(river: &[(Tile, Option<Seat>)]) -> Vec<Tile> {
    river.iter().filter(|(_, caller)| caller.is_none()).map(|&(tile, _)| tile).collect()
}
