//! mjai, the format of the AI tools: a JSON object for each event, in order.

mod messages;

use std::iter::Peekable;

use crate::mahjong::{Call, Variation, Wind};
use crate::replay::events::{Header, ReadRound, RoundLog, RoundName};
use crate::replay::scores::Scores;
use crate::replay::{Flaw, Seat};
use crate::table::Event;
use messages::{Deal, Message, Messages, Pai, Payment, Points, Win, tiles};

pub(super) struct Rounds<'a> {
    messages: Peekable<Messages<'a>>,
    /// The scores that the log last stated.
    scores: Vec<i32>,
}

pub(super) fn read(text: &str) -> Option<(Header, Rounds<'_>)> {
    let mut rounds = Rounds { messages: Messages::of(text)?.peekable(), scores: Vec::new() };
    let mut header = Header::default();
    while let Some(message) = rounds.next_before_a_deal() {
        if let Message::StartGame { names, aka_flag } = message {
            header.names = names.into_iter().flatten().map(Option::unwrap_or_default).collect();
            if aka_flag == Some(false) {
                header.variations = vec![Variation::NoAka];
            }
        }
    }
    Some((header, rounds))
}

impl Iterator for Rounds<'_> {
    type Item = ReadRound;

    fn next(&mut self) -> Option<ReadRound> {
        let mut log = match self.messages.next()?.and_then(start_round) {
            Ok(log) => log,
            Err(flaw) => return Some(Err((flaw, None))),
        };
        Some(match self.play(&mut log) {
            Ok(()) => Ok(log),
            Err(flaw) => Err((flaw, Some(log.name))),
        })
    }
}

fn start_round(message: Message) -> Result<RoundLog, Flaw> {
    let Message::StartKyoku(Deal { bakaze, honba, oya, dora_marker, tehais, scores }) = message
    else {
        return Err(Flaw::Impossible);
    };
    let wind = Wind::ALL.into_iter().find(|wind| wind.kind() == bakaze.0.kind());
    let mut hands: Vec<_> = tehais.into_iter().map(tiles).collect();
    hands.pop_if(|fourth| fourth.is_empty());
    Ok(RoundLog {
        name: RoundName { wind: wind.ok_or(Flaw::Impossible)?, dealer: oya, honba },
        hands,
        events: vec![Event::Indicator(dora_marker.0)],
        scores: Scores::opening_with(scores.0),
    })
}

impl Rounds<'_> {
    /// The next message, unless it is a deal or has a flaw.
    fn next_before_a_deal(&mut self) -> Option<Message> {
        self.messages.next_if(|next| !matches!(next, Ok(Message::StartKyoku(_)) | Err(_)))?.ok()
    }

    /// Adds the events and payments up to the next deal.
    fn play(&mut self, log: &mut RoundLog) -> Result<(), Flaw> {
        if !log.scores.opening.is_empty() {
            self.scores.clone_from(&log.scores.opening);
        }
        let mut is_riichi = false;
        while let Some(message) = self.next_before_a_deal() {
            match message {
                Message::Reach => is_riichi = true,
                Message::Hora(win) => self.add_win(log, win),
                Message::Ryukyoku(payment) => {
                    self.pay(&mut log.scores, payment);
                }
                Message::EndGame { scores: Points(scores) } if !scores.is_empty() => {
                    log.scores.closing = scores;
                }
                other => {
                    if let Some(event) = event(other, &mut is_riichi) {
                        log.events.push(event);
                    }
                }
            }
        }
        // A flaw after the round's end belongs to the next round.
        if !log.scores.payments.is_empty() {
            return Ok(());
        }
        match self.messages.peek() {
            None => Err(Flaw::CutOff),
            Some(Err(flaw)) => Err(*flaw),
            Some(Ok(_)) => Err(Flaw::Impossible),
        }
    }

    fn add_win(&mut self, log: &mut RoundLog, win: Win) {
        // Of two winners, only the first is paid for the honba.
        let honba = if log.scores.payments.is_empty() { log.name.honba } else { 0 };
        let points = points(&win.payment.deltas.0, honba, log.hands.len()).or(win.hora_points);
        let changes = self.pay(&mut log.scores, win.payment);
        log.events.push(Event::Win {
            seat: win.actor,
            ura_indicators: tiles(win.ura_markers.or(win.uradora_markers).unwrap_or_default()),
            points,
            changes,
        });
    }

    /// Records a payment, and returns each player's gain or loss. Where those are worked out from
    /// the scores, a loss includes any riichi stick.
    fn pay(&mut self, round: &mut Scores, payment: Payment) -> Vec<i32> {
        let Payment { deltas: Points(deltas), scores: Points(scores) } = payment;
        let mut changes = deltas.clone();
        if changes.is_empty() {
            for (after, before) in scores.iter().zip(&self.scores) {
                changes.push(after.saturating_sub(*before));
            }
        }
        self.scores.clone_from(&scores);
        round.payments.push(deltas);
        round.closing = scores;
        changes
    }
}

/// The event of a message that moves tiles.
fn event(message: Message, is_riichi: &mut bool) -> Option<Event> {
    Some(match message {
        Message::Tsumo { actor, pai: Pai(tile) } => Event::Draw(actor, tile),
        Message::Dahai { actor, pai: Pai(tile) } => {
            Event::Discard { seat: actor, tile, is_riichi: std::mem::take(is_riichi) }
        }
        Message::Chi { actor, consumed } => meld(actor, Call::Chi, consumed),
        Message::Pon { actor, consumed } => meld(actor, Call::Pon, consumed),
        Message::Daiminkan { actor, consumed } => meld(actor, Call::Kan, consumed),
        Message::Ankan { actor, consumed } => meld(actor, Call::Ankan, consumed),
        Message::Kakan { actor, pai: Pai(tile) } => Event::AddedKan(actor, tile),
        Message::Nukidora { actor } => Event::Kita(actor),
        Message::Dora { dora_marker: Pai(tile) } => Event::Indicator(tile),
        _ => return None,
    })
}

fn meld(seat: Seat, call: Call, own: Vec<Pai>) -> Event {
    Event::Meld { seat, call, own: tiles(own) }
}

/// Works out a hand's points from the score changes: what the losers paid, less the honba.
fn points(deltas: &[i32], honba: u8, players: usize) -> Option<u32> {
    let mut paid: u32 = 0;
    for &delta in deltas {
        if delta < 0 {
            paid = paid.saturating_add(delta.unsigned_abs());
        }
    }
    let for_honba = 100 * u32::from(honba) * (players.clamp(3, 4) as u32 - 1);
    if paid > for_honba { Some(paid - for_honba) } else { None }
}
