//! Sorts what a sentence tells of other players by player, and puts it on the table.

use super::roles::parts::{self, Claim, Part};
use super::tokens::cues::Cue;
use super::tokens::grammar::Tokens;
use super::tokens::token::Player;
use crate::mahjong::notation::Misread;
use crate::mahjong::{Call, Meld, Opponent, Threat, Tile, Wind, Words};

/// All that is told of one other player.
struct Told {
    player: Option<Player>,
    is_in_riichi: bool,
    discards: Vec<Tile>,
    melds: Vec<Meld>,
}

/// What is made of the players who have discards and no call, if nobody is said to be in riichi.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ClosedHands {
    InRiichi,
    Opponents,
    OnlySeen,
}

/// `in_riichi` has each player who is said to be in riichi, and `dealer` is who is said to deal.
pub(super) fn add_to(
    words: &mut Words,
    claims: &[Claim],
    in_riichi: &[Option<Player>],
    dealer: Option<Player>,
    closed_hands: ClosedHands,
) -> Result<(), Misread> {
    let mut players: Vec<Told> = Vec::new();
    for &player in in_riichi {
        told_of(&mut players, player).is_in_riichi = true;
    }
    // Discards with no owner are those of the riichi, if there is just one.
    let sole_riichi = match &players[..] {
        [only] => only.player,
        _ => None,
    };
    for claim in claims {
        match claim.part {
            Part::TheirDiscards => {
                told_of(&mut players, claim.player.or(sole_riichi)).discards.extend(&claim.tiles);
            }
            Part::TheirMeld(call) => {
                told_of(&mut players, claim.player).melds.push(meld(call, &claim.tiles)?)
            }
            _ => {}
        }
    }
    // A river that was given with `against=` is that of a riichi which the prose mentions too.
    let mut typed_rivers = words.table.threats.len();
    for told in players {
        let seat = told.player.and_then(|player| seat_of(player, dealer, words));
        let table = &mut words.table;
        let is_open = told.melds.iter().any(|meld| meld.call() != Call::Ankan);
        let is_only_a_river = in_riichi.is_empty() && !told.discards.is_empty();
        let is_assumed = is_only_a_river && closed_hands == ClosedHands::InRiichi;
        if is_open || is_only_a_river && closed_hands == ClosedHands::Opponents {
            table.opponents.push(Opponent { discards: told.discards, melds: told.melds, seat });
            continue;
        }
        table.seen.extend(told.melds.iter().flat_map(Meld::tiles));
        if told.is_in_riichi && told.discards.is_empty() && typed_rivers > 0 {
            typed_rivers -= 1;
            if let [only] = &mut table.threats[..] {
                only.seat = only.seat.or(seat);
            }
        } else if told.is_in_riichi || is_assumed {
            table.threats.push(Threat { discards: told.discards, passed: Vec::new(), seat });
        } else {
            table.seen.extend(told.discards);
        }
    }
    Ok(())
}

/// The player's seat, if it is told or follows from the asker's, and is still free.
fn seat_of(player: Player, dealer: Option<Player>, words: &Words) -> Option<Wind> {
    let beside_the_asker = |steps: usize| {
        let own = words.seat.filter(|_| !words.sanma)?;
        Some(Wind::ALL[(own as usize + steps) % Wind::ALL.len()])
    };
    let seat = match player {
        _ if dealer == Some(player) => Wind::East,
        Player::Wind(wind) => wind,
        Player::Right => beside_the_asker(1)?,
        Player::Across => beside_the_asker(2)?,
        Player::Left => beside_the_asker(3)?,
        Player::Unnamed(_) => return None,
    };
    let is_taken = words.table.seats().chain(words.seat).any(|taken| taken == seat);
    if is_taken { None } else { Some(seat) }
}

/// The tiles asked about that another player cut, where it is not said whether that was after the
/// riichi. If it was, they are safe.
pub(super) fn untimed(
    tokens: &Tokens,
    claims: &[Claim],
    in_riichi: &[Option<Player>],
) -> Vec<Tile> {
    let asked = parts::tiles_of(claims, &[Part::ToCut]);
    let mut untimed = Vec::new();
    for claim in claims {
        let is_anothers = claim.player.is_some() && !in_riichi.contains(&claim.player);
        let is_before = claim.cue.is_some_and(|at| tokens.clause_has(at, &[Cue::BeforeRiichi]));
        let has_named_riichi = in_riichi.iter().any(Option::is_some);
        if claim.part == Part::TheirDiscards && has_named_riichi && is_anothers && !is_before {
            untimed.extend(claim.tiles.iter().filter(|tile| asked.contains(tile)));
        }
    }
    untimed
}

fn told_of(players: &mut Vec<Told>, player: Option<Player>) -> &mut Told {
    let at = players.iter().position(|told| told.player == player).unwrap_or_else(|| {
        players.push(Told { player, is_in_riichi: false, discards: Vec::new(), melds: Vec::new() });
        players.len() - 1
    });
    &mut players[at]
}

/// The meld of some tiles. One tile stands for a whole pon or kan.
pub(super) fn meld(call: Option<Call>, tiles: &[Tile]) -> Result<Meld, Misread> {
    let mut tiles = tiles.to_vec();
    if let [tile] = tiles[..] {
        tiles.resize(call.map_or(3, Call::size), tile.kind().into());
    }
    let meld = match call {
        Some(call) => Meld::new(call, &tiles),
        None => Meld::open(&tiles),
    };
    meld.ok_or(Misread::Meld { call, tiles })
}
