//! Works out the order of play from what each player took and gave.
//!
//! The log names a called tile, but not which discard of that tile was called. So the search tries
//! the earliest discard, and backtracks to a later one if the rest of the round does not fit.

use crate::mahjong::{Call, Tile};
use crate::replay::Seat;
use crate::table::Event;

/// The limit on the search. A round has under a hundred turns, and real logs seldom backtrack.
const MOST_TURNS_TRIED: usize = 1000;
const MOST_TAKES: usize = 50;

pub enum Take {
    Draw(Tile),
    Call { call: Call, from: Seat, called: Tile, own: Vec<Tile> },
}

pub enum Give {
    /// A discard. `tile` is `None` for the tile that was just drawn.
    Discard {
        tile: Option<Tile>,
        is_riichi: bool,
    },
    Ankan(Vec<Tile>),
    AddedKan(Tile),
    Kita,
    /// The placeholder after a called kan, when the player draws again without discarding.
    Nothing,
}

/// One player's turns, in order. Each take has a matching give, except a last take that ends the
/// round.
pub struct Turns {
    pub takes: Vec<Take>,
    pub gives: Vec<Give>,
}

impl Turns {
    fn is_sound(&self) -> bool {
        self.takes.len() <= MOST_TAKES && self.gives.len() <= self.takes.len()
    }
}

/// Merges the players' turns into the round's events, or returns `None` if no order is found.
pub fn in_order(players: &[Turns], dealer: Seat, indicators: &[Tile]) -> Option<Vec<Event>> {
    if players.len() > 4 || dealer >= players.len() || !players.iter().all(Turns::is_sound) {
        return None;
    }
    let mut search = Search { players, events: Vec::new(), turns_left: MOST_TURNS_TRIED };
    if !search.draws(dealer, [0; 4]) {
        return None;
    }
    Some(with_indicators(search.events, indicators))
}

/// How many turns each player has had.
type Played = [usize; 4];

struct Search<'a> {
    players: &'a [Turns],
    events: Vec<Event>,
    turns_left: usize,
}

/// `draws`, `takes`, `gives` and `after_discard` each return whether the round can be played to its
/// end from that point. If it can, they have added the remaining events.
impl Search<'_> {
    fn is_over(&self, played: Played) -> bool {
        self.players.iter().zip(played).all(|(player, played)| played == player.takes.len())
    }

    fn draws(&mut self, seat: Seat, played: Played) -> bool {
        match self.players[seat].takes.get(played[seat]) {
            Some(&Take::Draw(tile)) => self.takes(seat, Event::Draw(seat, tile), played),
            _ => self.is_over(played),
        }
    }

    fn takes(&mut self, seat: Seat, taken: Event, mut played: Played) -> bool {
        let Some(turns_left) = self.turns_left.checked_sub(1) else { return false };
        let before = self.events.len();
        let give = self.players[seat].gives.get(played[seat]);
        let drawn = if let Event::Draw(_, tile) = taken { Some(tile) } else { None };
        self.turns_left = turns_left;
        self.events.push(taken);
        played[seat] += 1;
        let adds_up = match give {
            Some(give) => self.gives(seat, give, drawn, played),
            None => self.is_over(played),
        };
        if !adds_up {
            self.events.truncate(before);
        }
        adds_up
    }

    fn gives(&mut self, seat: Seat, give: &Give, drawn: Option<Tile>, played: Played) -> bool {
        match *give {
            Give::Discard { tile, is_riichi } => {
                let Some(tile) = tile.or(drawn) else { return false };
                self.events.push(Event::Discard { seat, tile, is_riichi });
                return self.after_discard(seat, tile, played);
            }
            Give::Ankan(ref own) => {
                self.events.push(Event::Meld { seat, call: Call::Ankan, own: own.clone() });
            }
            Give::AddedKan(tile) => self.events.push(Event::AddedKan(seat, tile)),
            Give::Kita => self.events.push(Event::Kita(seat)),
            Give::Nothing => {}
        }
        self.draws(seat, played)
    }

    fn after_discard(&mut self, discarder: Seat, tile: Tile, played: Played) -> bool {
        let players = self.players;
        // Any other call beats a chi, so the next player, who alone may chi, is tried last.
        for seat in (1..players.len()).rev().map(|after| (discarder + after) % players.len()) {
            if let Some(Take::Call { call, from, called, own }) =
                players[seat].takes.get(played[seat])
                && *from == discarder
                && *called == tile
                && self.takes(seat, Event::Meld { seat, call: *call, own: own.clone() }, played)
            {
                return true;
            }
        }
        self.draws((discarder + 1) % players.len(), played)
    }
}

/// Inserts the dora indicators among the events. A concealed kan reveals its indicator at once, and
/// any other kan just before the next discard or kan.
fn with_indicators(played: Vec<Event>, indicators: &[Tile]) -> Vec<Event> {
    let mut hidden = indicators.iter().copied().map(Event::Indicator);
    let mut events = Vec::from_iter(hidden.next());
    let mut is_due = false;
    for event in played {
        if is_due && !matches!(event, Event::Draw(..)) {
            events.extend(hidden.next());
            is_due = false;
        }
        is_due |= matches!(event, Event::Meld { call: Call::Kan, .. } | Event::AddedKan(..));
        let is_concealed = matches!(event, Event::Meld { call: Call::Ankan, .. });
        events.push(event);
        if is_concealed {
            events.extend(hidden.next());
        }
    }
    events.extend(hidden);
    events
}
