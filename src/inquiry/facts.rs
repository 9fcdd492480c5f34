//! Lists an inquiry fact by fact, so that an answer can account for each.

use super::Inquiry;
use crate::mahjong::{Flag, Table, Wind, Words};

/// One thing that an inquiry says beside its question and its subject.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Fact {
    Flag(Flag),
    Seat,
    Round,
    RoundNumber,
    Dora,
    Indicators,
    Ura,
    /// Dora that are given as a number, and not as tiles.
    DoraCount,
    RedCount,
    Honba,
    Sticks,
    Kita,
    Yaku(&'static str),
    Closed,
    Rules,
    Draws,
    /// The scores, or the gap to another player's.
    Scores,
    River,
    Seen,
    Riichi,
    RiichiWithNoRiver,
    /// The discards or calls of a player who is not in riichi.
    Opponent,
    /// That one of those other players is the dealer.
    TheirDeal,
    /// The tiles that the question singles out.
    About,
    /// What somebody says that the win is worth.
    Claimed,
    Unread(Unread),
}

/// A number or a mahjong word that a sentence has, and that was not understood as any other fact.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unread {
    pub matter: Matter,
    pub text: String,
}

/// What some unread text seems to be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Matter {
    /// A number of points, which may be a score or a payment.
    Points,
    Standing,
    /// What it takes to reach a place.
    Goal,
    OtherHand,
    /// The asker is, or may be, furiten on a tile that they do not name.
    Furiten,
    /// A winning tile was let go by, and it is not sure whether that still counts.
    SkippedWin,
    /// A call, a dora, a rule or the like, that is told too vaguely to be counted.
    Circumstance,
    /// A fact was read and counted, but its words could mean something else.
    Guess,
    /// Another player cut this tile, and it is not sure whether that was after the riichi.
    Timing,
    /// A picture shows the river of a player who may be ready, and it may have been misread.
    DoubtfulRiver,
    /// Something was said and then taken back, and it is not sure what.
    Correction,
    /// The sentence asks what to do, but not in words that are known.
    Question,
    /// A term or a number that is only mentioned.
    Mention,
}

impl Matter {
    pub const fn may_change_an_answer(self) -> bool {
        !matches!(self, Self::Mention | Self::Points)
    }
}

impl Inquiry {
    /// Every fact. The fields are taken apart in full, so that a new one cannot be forgotten here.
    pub fn facts(&self) -> Vec<Fact> {
        let Self {
            question: _,
            subject: _,
            unplaced: _,
            pictured: _,
            words,
            about,
            unread,
            claimed,
        } = self;
        let Words {
            flags,
            seat,
            round,
            round_number,
            dora,
            ura,
            dora_count,
            ura_count,
            red_count,
            honba,
            sticks,
            yaku,
            is_closed,
            values: _,
            table,
            draws,
            scores,
            behind,
            rules,
            sanma,
        } = words;
        let Table { river, seen, indicators, ura_indicators, kita, threats, opponents } = table;
        let given = [
            (Fact::Seat, seat.is_some()),
            (Fact::Round, round.is_some()),
            (Fact::RoundNumber, round_number.is_some()),
            (Fact::Dora, !dora.is_empty()),
            (Fact::Indicators, !indicators.is_empty()),
            (Fact::Ura, !ura.is_empty() || !ura_indicators.is_empty() || ura_count.is_some()),
            (Fact::DoraCount, dora_count.is_some_and(|count| count > 0)),
            (Fact::RedCount, red_count.is_some_and(|count| count > 0)),
            (Fact::Honba, honba.is_some_and(|count| count > 0)),
            (Fact::Sticks, sticks.is_some_and(|count| count > 0)),
            (Fact::Kita, kita.is_some()),
            (Fact::Closed, is_closed.is_some()),
            (Fact::Rules, rules.is_some() || *sanma),
            (Fact::Draws, draws.is_some()),
            (Fact::Scores, !scores.is_empty() || behind.is_some()),
            (Fact::Claimed, !claimed.is_empty()),
            (Fact::River, !river.is_empty()),
            (Fact::Seen, !seen.is_empty()),
            (Fact::Riichi, threats.iter().any(|threat| !threat.discards.is_empty())),
            (Fact::RiichiWithNoRiver, self.lacks_a_river()),
            (Fact::Opponent, !opponents.is_empty()),
            (Fact::TheirDeal, table.seats().any(|seat| seat == Wind::East)),
            (Fact::About, !about.is_empty()),
        ];
        let mut facts: Vec<Fact> = flags.iter().copied().map(Fact::Flag).collect();
        facts.extend(yaku.iter().copied().map(Fact::Yaku));
        for (fact, is_given) in given {
            if is_given {
                facts.push(fact);
            }
        }
        for unread in unread {
            let fact = Fact::Unread(unread.clone());
            if !facts.contains(&fact) {
                facts.push(fact);
            }
        }
        facts
    }

    /// The inquiry without facts that keep it from being answered.
    pub fn without(&self, facts: &[Fact]) -> Self {
        let mut inquiry = self.clone();
        let words = &mut inquiry.words;
        for fact in facts {
            match fact {
                Fact::Flag(flag) => words.flags.retain(|other| other != flag),
                Fact::DoraCount => words.dora_count = None,
                Fact::RedCount => words.red_count = None,
                Fact::Scores => {
                    words.scores.clear();
                    words.behind = None;
                }
                Fact::RiichiWithNoRiver => words.table.threats.retain(|it| !it.discards.is_empty()),
                Fact::Unread(unread) => inquiry.unread.retain(|other| other != unread),
                _ => {}
            }
        }
        inquiry
    }
}
