//! Plays out one round's events on a [`Board`], and records its waits, remarks, deal-ins and wins.
//! An impossible event gives `None`, which rejects the whole round.

use std::sync::Arc;

use super::events::RoundLog;
use super::remarks::Decision;
use super::scores::liable_share;
use super::{DealIn, End, Judge, Moment, Occasion, Opponent, Remark, Round, Seat, Wait, Win};
use crate::mahjong::{Call, KindSet, Position, RuleSet, Tile, WinBy, Wind};
use crate::table::{Board, Event, ToldApart};

struct Playback {
    board: Board,
    offer: Option<Offer>,
    /// Each seat's waits after their last discard.
    waits: Vec<KindSet>,
    judge: Judge,
    is_last_round: bool,
    round: Round,
}

/// How a player stood when they last discarded or showed a tile.
#[derive(Clone)]
struct Offer {
    turn: usize,
    position: Position,
    barred: KindSet,
}

pub(super) fn play(log: &RoundLog, rules: &Arc<RuleSet>, judge: Judge) -> Option<Round> {
    let name = log.name;
    let players = usize::from(rules.players);
    let mut board = Board::dealt(rules, name.wind, name.dealer, &log.hands)?;
    let is_last_round =
        name.wind != Wind::East && (name.wind != Wind::South || name.dealer + 1 == players);
    if is_last_round {
        board.opening_scores = log.scores.opening_if_plausible(players);
    }
    let round = Round { name, players, moments: Vec::new(), wins: Vec::new(), scores: Vec::new() };
    let mut playback = Playback {
        board,
        offer: None,
        waits: vec![KindSet::default(); players],
        judge,
        is_last_round,
        round,
    };
    for event in &log.events {
        playback.apply(event)?;
    }
    // A review keeps its rounds in memory for an hour, so they give back their spare capacity.
    playback.round.moments.shrink_to_fit();
    playback.round.wins.shrink_to_fit();
    let mut scores = log.scores.at_end(&playback.board.paid_a_stick());
    scores.truncate(players);
    scores.shrink_to_fit();
    Some(Round { scores, ..playback.round })
}

impl Playback {
    fn apply(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::Indicator(_) => self.board.apply(event),
            Event::Meld { seat, call: Call::Ankan, .. }
            | Event::AddedKan(seat, _)
            | Event::Kita(seat) => {
                self.note_offer(seat)?;
                self.board.apply(event)
            }
            Event::Draw(..) | Event::Meld { .. } => {
                self.note_wins_let_go();
                self.board.apply(event)
            }
            Event::Discard { seat, tile, is_riichi } => {
                self.note_offer(seat)?;
                self.note_wins_let_go();
                self.note_remark(seat, tile, is_riichi)?;
                self.board.apply(event)?;
                self.note_wait(seat, is_riichi)
            }
            Event::Win { seat, ref ura_indicators, points, ref changes } => {
                self.board.apply(event)?;
                let win = Win::new(seat, self.board.as_a_win(seat, ura_indicators)?, points);
                self.note_win(win, changes)
            }
        }
    }

    fn note(&mut self, seat: Seat, turn: usize, position: Position, occasion: Occasion) {
        let mut opponents = Vec::with_capacity(self.round.players - 1);
        for (other, player) in self.board.others(seat) {
            opponents.push(Opponent {
                wind: self.board.wind_of(other),
                river: player.discards(),
                riichi_at: player.riichi_at,
                melds: player.melds.clone(),
            });
        }
        self.round.moments.push(Moment { seat, turn, position, opponents, occasion });
    }

    /// The record of the player's latest wait.
    fn wait_of(&mut self, seat: Seat) -> Option<&mut Wait> {
        self.round.moments.iter_mut().rev().find_map(|moment| match &mut moment.occasion {
            Occasion::Wait(wait) if moment.seat == seat => Some(wait),
            _ => None,
        })
    }

    /// Remembers what the player saw before giving up a tile, in case someone wins on it.
    fn note_offer(&mut self, seat: Seat) -> Option<()> {
        let player = self.board.players.get(seat).filter(|player| player.has_extra_tile())?;
        self.offer = Some(Offer {
            turn: player.river.len() + 1,
            position: self.board.choosing(seat, ToldApart::Everyone)?,
            barred: self.board.barred_after_a_call().unwrap_or_default(),
        });
        Some(())
    }

    /// Records any remark on a discard that is about to be made.
    fn note_remark(&mut self, seat: Seat, played: Tile, declares_riichi: bool) -> Option<()> {
        let player = &self.board.players[seat];
        // A player gets one remark a round, since one who strays once usually goes on that way.
        let has_a_remark = self
            .round
            .moments
            .iter()
            .any(|moment| moment.seat == seat && moment.remark().is_some());
        if player.riichi.is_some() || has_a_remark || self.is_last_round {
            return Some(());
        }
        let turn = player.river.len() + 1;
        let decision = Decision {
            position: self.board.choosing(seat, ToldApart::OpenHands)?,
            played,
            declares_riichi,
            was_ready: !self.waits[seat].is_empty(),
            after_call: self.board.barred_after_a_call(),
        };
        if let Some(remark) = (self.judge)(&decision) {
            self.note(seat, turn, decision.position, Occasion::Remark(remark));
        }
        Some(())
    }

    /// Ends the player's old wait and records the new one, if their discard changed their waits or
    /// declared riichi.
    fn note_wait(&mut self, seat: Seat, is_riichi: bool) -> Option<()> {
        let waits = self.board.players[seat].waits;
        let before = std::mem::replace(&mut self.waits[seat], waits);
        if waits == before && !is_riichi {
            return Some(());
        }
        if !before.is_empty()
            && let Some(wait) = self.wait_of(seat)
        {
            wait.end = if waits == before {
                End::Riichi
            } else if waits.is_empty() {
                End::Broken
            } else {
                End::Changed
            };
        }
        if !waits.is_empty() {
            let position = self.board.after_discard(seat)?;
            let wait = Wait::new(&position, waits);
            self.note(seat, self.board.players[seat].river.len(), position, Occasion::Wait(wait));
        }
        Some(())
    }

    /// Records who could have won on the last tile. Call this when play moves on from that tile.
    fn note_wins_let_go(&mut self) {
        let Some(last) = self.board.last else { return };
        for seat in self.board.completed_by_the_last_tile() {
            if !self.waits[seat].is_empty()
                && self.board.may_win(seat)
                && let Some(wait) = self.wait_of(seat)
            {
                wait.note_let_go(
                    last.tile,
                    if seat == last.seat { WinBy::Tsumo } else { WinBy::Ron },
                );
            }
        }
    }

    fn note_win(&mut self, win: Win, changes: &[i32]) -> Option<()> {
        let last = self.board.last?;
        let won = End::won(&win, last.tile);
        let is_first = self.round.wins.is_empty();
        for seat in 0..self.round.players {
            let is_ended = (is_first || seat == win.seat) && !self.waits[seat].is_empty();
            let Some(wait) = self.wait_of(seat).filter(|_| is_ended) else { continue };
            wait.end = if seat == win.seat {
                won.clone()
            } else if seat == last.seat {
                End::DealtIn(win.seat)
            } else {
                End::WonBy(win.seat)
            };
        }
        if last.seat != win.seat {
            self.note_deal_in(last.seat, last.tile, &win, changes)?;
        }
        self.round.wins.push(win);
        Some(())
    }

    fn note_deal_in(&mut self, seat: Seat, tile: Tile, win: &Win, changes: &[i32]) -> Option<()> {
        let Offer { turn, position, barred } = self.offer.clone()?;
        let remark = self.take_remark(seat, turn);
        let winner = &self.board.players[win.seat];
        let deal_in = DealIn {
            tile,
            to: win.seat,
            points: win.points.paid().map(|all| all.saturating_sub(liable_share(changes, seat))),
            riichi_hand: if winner.riichi.is_some() { winner.hand(None) } else { None },
            barred,
            remark,
        };
        self.note(seat, turn, position, Occasion::DealIn(deal_in));
        Some(())
    }

    /// A remark on the tile that dealt in goes on the deal-in's page, and has none of its own.
    fn take_remark(&mut self, seat: Seat, turn: usize) -> Option<Remark> {
        let moments = &mut self.round.moments;
        let at = moments.iter().position(|moment| {
            moment.seat == seat
                && moment.turn == turn
                && matches!(moment.occasion, Occasion::Remark(_))
        })?;
        moments.remove(at).remark()
    }
}
