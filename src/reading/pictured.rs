//! Adds what a picture shows beside its hand to an inquiry. What was typed replaces what was seen.

use crate::inquiry::{Inquiry, Matter, Pictured, Question, Unread};
use crate::mahjong::notation::Style;
use crate::mahjong::{Flag, Hand, Meld, Opponent, Table, Threat, Tile, Words};
use crate::solver;
use crate::vision::{SeenPlayer, SeenTable, Side, Sighting};

/// A player with one call may well be ready once they have cut so many tiles.
const LATE_RIVER: usize = 12;

pub(super) fn add_indicators(words: &mut Words, sighting: &Sighting) {
    if words.table.indicators.is_empty() && words.dora.is_empty() && words.dora_count.is_none() {
        words.table.indicators.clone_from(&sighting.indicators);
    }
}

pub(super) fn add_all(inquiry: &mut Inquiry, sighting: &Sighting) {
    inquiry.pictured = Pictured::Hand;
    let words = &mut inquiry.words;
    add_indicators(words, sighting);
    if !sighting.ura_indicators.is_empty() {
        add_riichi(words);
        if words.table.ura_indicators.is_empty()
            && words.ura.is_empty()
            && words.ura_count.is_none()
        {
            words.table.ura_indicators.clone_from(&sighting.ura_indicators);
        }
    }
    let Some(table) = &sighting.table else { return };
    add_own_side(words, table, &sighting.hand);

    let is_of_a_win = matches!(inquiry.question, Question::Score | Question::Why)
        || solver::is_complete(&sighting.hand);
    if !is_of_a_win && !tells_of_other_rivers(&inquiry.words.table) {
        add_other_players(inquiry, table, &sighting.hand);
    }
}

fn add_riichi(words: &mut Words) {
    if !words.is_riichi() {
        words.flags.push(Flag::Riichi);
    }
}

fn add_own_side(words: &mut Words, table: &SeenTable, hand: &Hand) {
    words.seat = words.seat.or(table.seat);
    words.sanma |= table.is_for_three() && words.rules.is_none();
    let Some(own) = table.players.iter().find(|player| player.side == Side::Own) else { return };
    if words.table.river.is_empty() {
        words.table.river.clone_from(&own.river.tiles);
    }
    if own.river.riichi.is_some() && !hand.is_open() {
        add_riichi(words);
    }
}

fn tells_of_other_rivers(table: &Table) -> bool {
    let has_a_riichis_river = table.threats.iter().any(|threat| !threat.discards.is_empty());
    has_a_riichis_river || !table.opponents.is_empty() || !table.seen.is_empty()
}

fn add_other_players(inquiry: &mut Inquiry, seen: &SeenTable, hand: &Hand) {
    inquiry.pictured = Pictured::Table;
    let others = || seen.players.iter().filter(|player| player.side != Side::Own);
    let riichis = others().filter(|player| player.river.riichi.is_some()).count();
    let is_of_safety = matches!(inquiry.question, Question::Safety | Question::Suspects);
    let is_seated_as_seen = inquiry.words.seat == seen.seat;
    let table = &mut inquiry.words.table;
    // A riichi that was told of without its river is one of those seen, as far as there are any.
    table.threats.truncate(table.threats.len().saturating_sub(riichis));

    for player in others() {
        let (river, melds) = (&player.river, player.calls.melds());
        let seat = seen.wind_of(player.side).filter(|_| is_seated_as_seen);
        let may_be_ready = river.riichi.is_some() || looks_ready(player);
        if let Some(riichi) = river.riichi {
            let (discards, since) = river.tiles.split_at(riichi + 1);
            let mut passed = since.to_vec();
            passed.extend(passed_by_others(seen, hand, player.side, since.len()));
            passed.sort();
            passed.dedup_by_key(|tile| tile.kind());
            table.threats.push(Threat { discards: discards.to_vec(), passed, seat });
            table.seen.extend(since.iter().chain(melds.iter().flat_map(Meld::tiles)));
        } else if may_be_ready || is_of_safety && riichis == 0 && river.is_sure() {
            table.opponents.push(Opponent {
                discards: river.tiles.clone(),
                melds: melds.to_vec(),
                seat,
            });
        } else {
            table.seen.extend(river.tiles.iter().chain(melds.iter().flat_map(Meld::tiles)));
        }
        if may_be_ready && !river.is_sure() {
            let text = Style::SUITED.tiles(river.tiles.iter().copied());
            inquiry.unread.push(Unread { matter: Matter::DoubtfulRiver, text });
        }
    }
    table.opponents.retain(|opponent| opponent.tiles().next().is_some());
    table.seen.sort();
    if inquiry.question == Question::Call {
        leave_out_the_offer(table, &inquiry.about);
    }
    // A riichi that is typed turns the usual question to safety. One that is only seen does not.
    if inquiry.question == Question::Usual {
        inquiry.question = Question::Waits;
    }
}

fn looks_ready(player: &SeenPlayer) -> bool {
    match player.calls.melds().len() {
        0 => false,
        1 => player.river.tiles.len() >= LATE_RIVER,
        _ => true,
    }
}

/// The tiles of the other rivers that were surely cut after the riichi at `declared`, whose player
/// has cut `since` tiles after it.
///
/// Everyone has had a turn between any two of that player's, except that each call may skip a turn
/// or take a tile away. If it is now the asker's turn, those in between have had one more.
fn passed_by_others(seen: &SeenTable, hand: &Hand, declared: Side, since: usize) -> Vec<Tile> {
    let calls = seen.calls_made(hand);
    let mut passed = Vec::new();
    for player in &seen.players {
        if player.side == declared || !player.river.is_sure() {
            continue;
        }
        let has_had_another = hand.has_extra_tile() && player.side as usize > declared as usize;
        let count = (since + usize::from(has_had_another)).saturating_sub(calls);
        passed.extend(player.river.tiles.iter().rev().take(count));
    }
    passed
}

/// The tile on offer lies in a river, and would be counted again as the one that is called.
fn leave_out_the_offer(table: &mut Table, offered: &[Tile]) {
    let is_offered = |tile: &Tile| offered.iter().any(|offer| offer.kind() == tile.kind());
    if let Some(at) = table.seen.iter().position(is_offered) {
        table.seen.remove(at);
    } else if let Some(cutter) =
        table.opponents.iter_mut().find(|opponent| opponent.discards.last().is_some_and(is_offered))
    {
        cutter.discards.pop();
    }
}
