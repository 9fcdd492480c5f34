//! Replays a game's log into the positions that its players saw.
//!
//! [`Replay::read`] is the entry point. `formats` reads the file into events, and `playback` plays
//! them out on the table's board, into a [`Round`] at a time. A round keeps its [`Win`]s, and a [`Moment`] for each new
//! wait, deal-in, or decision that `remarks` finds fault with.
//! A bad round ends the [`Replay`] with a [`Fault`], and a file with no good
//! round is [`Unreadable`]. [`highlights()`] picks quiz problems from a replay.
//!
//! ```text
//! bytes ─ formats ─ events ─ playback ─ Replay ─ highlights
//! ```

mod events;
mod formats;
mod game_id;
mod highlights;
mod link;
mod moments;
mod playback;
mod remarks;
mod scores;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::sync::Arc;

pub(crate) use events::RoundName;
pub(crate) use formats::{MOST_BYTES, Unreadable};
pub(crate) use highlights::highlights;
pub(crate) use link::{TENHOU_HOST, TenhouGame, names_a_game};
pub(crate) use moments::{Concern, DealIn, End, Moment, Occasion, Opponent, Round, Wait, Win};
pub(crate) use remarks::{Lapse, Remark};

use crate::mahjong::{RuleSet, RuleSets};
pub(crate) use crate::table::Seat;
use events::{Header, ReadRound, Site};

/// The most rounds replayed from one log, which is over fifteen usual games. A limit is needed
/// because a 32 kB file can unpack to thousands of rounds.
pub(crate) const MOST_ROUNDS: usize = 200;

/// A player is shown this many key moments, or more if they dealt in more often.
const KEY_MOMENTS: usize = 5;

/// Makes a remark on a decision, if it deserves one.
type Judge = fn(&remarks::Decision) -> Option<Remark>;

/// The two lists of pages that a review has for each player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chapter {
    KeyMoments,
    Waits,
}

impl Chapter {
    fn could_hold(self, moment: &Moment) -> bool {
        match self {
            Self::KeyMoments => moment.is_deal_in() || moment.stake() > 0,
            Self::Waits => matches!(moment.occasion, Occasion::Wait(_)),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Replay {
    /// The players' names, by seat. They are untrusted text from the log, and may be empty.
    pub names: Vec<String>,
    /// The rounds that were replayed, of which there is at least one.
    pub rounds: Vec<Round>,
    /// Why the replay stopped before the end of the log, if it did.
    pub fault: Option<Fault>,
}

/// A round that could not be replayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub flaw: Flaw,
    /// The round's place in the log, counted from 1.
    pub number: usize,
    pub name: Option<RoundName>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    CutOff,
    Impossible,
    /// The log's JSON does not parse, as can happen after an edit by hand.
    Garbled,
    /// The log shows only one player's tiles.
    HiddenTiles,
    /// The round is past the limit of [`MOST_ROUNDS`].
    OneTooMany,
}

impl Replay {
    /// Reads a log in any format, a round at a time.
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        Self::read_with(bytes, remarks::judge)
    }

    fn read_with(bytes: &[u8], judge: Judge) -> Result<Self, Unreadable> {
        let text = formats::unpack(bytes)?;
        let (header, logs) = formats::read(&text)?;
        let mut rounds = Vec::new();
        let mut fault = None;
        for log in logs {
            match play_next(log, &rounds, &header, judge) {
                Ok(round) => rounds.push(round),
                Err((flaw, name)) => {
                    fault = Some(Fault { flaw, number: rounds.len() + 1, name });
                    break;
                }
            }
        }
        let Some(first) = rounds.first() else {
            return Err(fault.map_or(Unreadable::NotALog, Unreadable::Fault));
        };
        let mut names: Vec<String> =
            header.names.iter().take(first.players).map(|name| tidy_name(name)).collect();
        names.resize(first.players, String::new());
        Ok(Self { names, rounds, fault })
    }

    /// One player's pages, in the order of play.
    pub fn pages(&self, seat: Seat, chapter: Chapter) -> Vec<(RoundName, &Moment)> {
        let mut pages = Vec::new();
        for round in &self.rounds {
            for moment in &round.moments {
                if moment.seat == seat && chapter.could_hold(moment) {
                    pages.push((round.name, moment));
                }
            }
        }
        match chapter {
            Chapter::Waits => pages,
            Chapter::KeyMoments => most_at_stake(&pages),
        }
    }

    /// The seats from first place to last, each with its final score if the log has scores. A tie
    /// goes to the player who dealt first.
    pub fn placings(&self) -> Vec<(Seat, Option<i32>)> {
        let mut placings = Vec::new();
        for seat in 0..self.names.len() {
            let score = self.rounds.last().and_then(|round| round.scores.get(seat));
            placings.push((seat, score.copied()));
        }
        placings.sort_by_key(|&(_, score)| Reverse(score));
        placings
    }

    /// Each seat's last score, unless the log lacks them or breaks off.
    pub fn final_scores(&self) -> Option<&[i32]> {
        let scores = &self.rounds.last()?.scores;
        (self.fault.is_none() && scores.len() == self.names.len()).then_some(scores)
    }
}

/// Keeps every deal-in, and fills up to [`KEY_MOMENTS`] with the other pages that have most at stake.
fn most_at_stake<'a>(pages: &[(RoundName, &'a Moment)]) -> Vec<(RoundName, &'a Moment)> {
    let deal_ins = pages.iter().filter(|(_, moment)| moment.is_deal_in()).count();
    let mut places: Vec<usize> = (0..pages.len()).collect();
    places.sort_by_key(|&place| {
        let (_, moment) = pages[place];
        Reverse((moment.is_deal_in(), moment.stake()))
    });
    places.truncate(KEY_MOMENTS.max(deal_ins));
    places.sort_unstable();
    places.into_iter().map(|place| pages[place]).collect()
}

/// Plays out the round that follows the `earlier` ones.
fn play_next(
    log: ReadRound,
    earlier: &[Round],
    header: &Header,
    judge: Judge,
) -> Result<Round, (Flaw, Option<RoundName>)> {
    let mut log = log?;
    if earlier.len() == MOST_ROUNDS {
        return Err((Flaw::OneTooMany, None));
    }
    if log.hands.iter().any(Vec::is_empty) {
        return Err((Flaw::HiddenTiles, Some(log.name)));
    }
    let impossible = (Flaw::Impossible, Some(log.name));
    if let Some(previous) = earlier.last() {
        if previous.players != log.hands.len() {
            return Err(impossible);
        }
        if log.scores.opening.is_empty() {
            log.scores.opening.clone_from(&previous.scores);
        }
    }
    playback::play(&log, &rules(header, log.hands.len()), judge).ok_or(impossible)
}

fn rules(header: &Header, players: usize) -> Arc<RuleSet> {
    let rule_sets = RuleSets::default();
    let site = if header.site == Site::MahjongSoul { "soul" } else { "tenhou" };
    let name = format!("{site}{}", if players == 3 { "3" } else { "" });
    let mut rules = rule_sets.find(&name).unwrap_or_else(|| Arc::clone(rule_sets.usual()));
    for &variation in &header.variations {
        rules = Arc::new(rules.varied(variation));
    }
    rules
}

fn tidy_name(name: &str) -> String {
    const LONGEST: usize = 32;
    name.trim().chars().filter(|&it| crate::id::is_harmless_in_a_name(it)).take(LONGEST).collect()
}
