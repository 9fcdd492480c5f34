//! What each kind of answer does with each fact: uses it, leaves it out, or cannot do without it.
//!
//! Every match on [`Fact`] here is complete, so a new fact does not compile until it has a bearing.

use crate::inquiry::{Fact, Inquiry, Matter, Pictured, Question, Subject};
use crate::mahjong::{Flag, Wind};
use crate::solver;

/// The kind of answer that an inquiry is going to get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// The waits or helpful tiles of a hand that is short or not ready, and so has no value.
    Shape,
    Waits,
    Score,
    Why,
    /// The payments for han and fu alone.
    Size,
    Routes,
    Cut,
    Dama,
    Call,
    PushOrFold,
    Danger,
    Kan,
    /// Whether a kan is allowed, to a player who has no other choice.
    KanInRiichi,
    Need,
    /// The payments at a draw, or for every size.
    Payments,
    /// Anything that is not about a position.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bearing {
    Used,
    /// The answer stands without the fact, and says that it was left out.
    NotCounted,
    /// The fact could change the verdict, and cannot be counted. So there is no verdict.
    Decisive,
}

impl Purpose {
    pub fn of(inquiry: &Inquiry) -> Self {
        let hand = match &inquiry.subject {
            Subject::Hand(hand, _) => hand,
            Subject::Tiles(_) => return Self::Danger,
            Subject::Size { .. } => return Self::Size,
            Subject::Standings => return Self::Need,
            Subject::Draw(_) | Subject::PaymentTable => return Self::Payments,
            _ => return Self::Other,
        };
        let is_won = solver::is_complete(hand);
        let is_threatened = inquiry.words.table.has_other_players() && !is_won;
        match inquiry.question {
            Question::Safety | Question::Suspects => Self::Danger,
            Question::Kan if inquiry.words.is_riichi() => Self::KanInRiichi,
            Question::Kan => Self::Kan,
            Question::Need => Self::Need,
            Question::Usual if is_threatened && inquiry.about.is_empty() => Self::Danger,
            Question::Usual | Question::Cut | Question::Waits
                if is_threatened && hand.has_extra_tile() =>
            {
                if hand.missing_groups() > 0 {
                    Self::Danger
                } else {
                    Self::PushOrFold
                }
            }
            Question::Usual | Question::Cut if is_threatened => Self::Danger,
            Question::Views => Self::Shape,
            _ if hand.missing_groups() > 0 => Self::Shape,
            Question::Score => Self::Score,
            Question::Why => Self::Why,
            Question::Cut | Question::AllCuts if hand.has_extra_tile() => Self::Cut,
            _ if is_won => Self::Score,
            Question::Dama => Self::Dama,
            Question::Yaku => Self::Routes,
            Question::Call => Self::Call,
            _ if hand.has_extra_tile() => Self::Cut,
            _ if solver::waits(hand).is_empty() => Self::Shape,
            _ => Self::Waits,
        }
    }

    /// Whether the answer tells the player what to do.
    const fn is_advice(self) -> bool {
        matches!(self, Self::Cut | Self::Dama | Self::Call | Self::Kan | Self::PushOrFold)
    }

    /// Whether the answer counts the other players' danger.
    const fn reads_others(self) -> bool {
        matches!(self, Self::Dama | Self::Call | Self::Kan | Self::PushOrFold | Self::Danger)
    }

    /// Whether the answer prices a win as it was told.
    const fn scores_a_win(self) -> bool {
        matches!(self, Self::Waits | Self::Score | Self::Why)
    }

    /// Whether the answer depends on which tiles are left.
    const fn counts_tiles(self) -> bool {
        self.is_advice() || matches!(self, Self::Shape | Self::Waits | Self::Routes | Self::Danger)
    }

    pub const fn depends_on_the_table(self) -> bool {
        self.is_advice() || self.scores_a_win()
    }

    pub fn bearing_of(self, fact: &Fact, inquiry: &Inquiry) -> Bearing {
        if self.cannot_do_without(fact, inquiry) {
            Bearing::Decisive
        } else if self.uses(fact, inquiry) {
            Bearing::Used
        } else {
            Bearing::NotCounted
        }
    }

    fn uses(self, fact: &Fact, inquiry: &Inquiry) -> bool {
        match self {
            Self::KanInRiichi => return is_used_for_a_kan(fact),
            Self::Need => return is_used_for_needs(fact, inquiry),
            Self::Payments => return matches!(fact, Fact::Rules | Fact::Seat),
            _ => {}
        }
        let is_size = self == Self::Size;
        let has_value = self.is_advice() || self.scores_a_win();
        let reads_an_opponent = self == Self::Danger && !inquiry.words.table.opponents.is_empty();
        match fact {
            Fact::Rules => true,
            // A table that was read from a picture is drawn with its seats and its riichi tiles.
            Fact::Seat | Fact::TheirDeal | Fact::Flag(Flag::Riichi)
                if inquiry.pictured == Pictured::Table =>
            {
                true
            }
            Fact::Closed | Fact::Kita => !is_size,
            Fact::Honba | Fact::Sticks if inquiry.words.flags.contains(&Flag::Nagashi) => false,
            Fact::Flag(Flag::Pao | Flag::Renhou | Flag::Nagashi) | Fact::Claimed => {
                matches!(self, Self::Score | Self::Size)
            }
            Fact::Flag(Flag::Ron | Flag::Tsumo) => self.scores_a_win() || is_size,
            Fact::Honba | Fact::Sticks => has_value || is_size,
            Fact::Flag(_) | Fact::Ura | Fact::DoraCount | Fact::RedCount => self.scores_a_win(),
            Fact::Seat => has_value || is_size || self == Self::Routes,
            Fact::Round => has_value || self == Self::Routes || reads_an_opponent,
            Fact::Dora => has_value || self == Self::Danger,
            Fact::Indicators => has_value || self.counts_tiles(),
            Fact::Yaku(key) => {
                self == Self::Score || self == Self::Why && inquiry.words.yaku.first() == Some(key)
            }
            Fact::Draws => self.is_advice() || reads_an_opponent,
            Fact::River => self.counts_tiles() || self.scores_a_win(),
            Fact::Seen => self.counts_tiles(),
            Fact::Riichi | Fact::Opponent => self.reads_others(),
            Fact::TheirDeal => self.reads_others() && self.is_advice(),
            Fact::RoundNumber | Fact::Scores => {
                self.is_advice() && inquiry.words.has_closing_scores()
            }
            Fact::About => {
                let is_a_cut =
                    matches!(inquiry.question, Question::Usual | Question::Cut | Question::Waits);
                matches!(self, Self::Call | Self::Kan | Self::Danger)
                    || inquiry.question == Question::Call
                    || is_a_cut
                        && inquiry.hand().is_some_and(|hand| hand.has_extra_tile())
                        && self != Self::Score
            }
            Fact::Unread(unread) => unread.matter == Matter::DoubtfulRiver,
            Fact::RiichiWithNoRiver => false,
        }
    }

    fn cannot_do_without(self, fact: &Fact, inquiry: &Inquiry) -> bool {
        let is_at_risk = self.is_advice() || self == Self::Danger;
        // Early in a game, players play for points whatever the scores are.
        let do_scores_matter = self.is_advice() && inquiry.words.round != Some(Wind::East);
        match fact {
            Fact::RiichiWithNoRiver => is_at_risk,
            Fact::Scores => do_scores_matter && !inquiry.words.has_closing_scores(),
            Fact::Flag(Flag::Renhou | Flag::Nagashi) => self == Self::Why,
            // A player in riichi has no choice left.
            Fact::Flag(Flag::Riichi | Flag::DoubleRiichi) => {
                matches!(self, Self::Cut | Self::PushOrFold)
            }
            Fact::DoraCount | Fact::RedCount => {
                matches!(self, Self::Dama | Self::Call | Self::Kan | Self::PushOrFold)
            }
            Fact::Unread(unread) => match unread.matter {
                Matter::Points => {
                    do_scores_matter || self == Self::Need && inquiry.words.behind.is_none()
                }
                Matter::Standing => self.is_advice(),
                Matter::Goal => {
                    !matches!(self, Self::Size | Self::Danger | Self::Need | Self::KanInRiichi)
                }
                Matter::OtherHand => is_at_risk,
                // Furiten never bars a tsumo.
                Matter::Furiten | Matter::SkippedWin
                    if inquiry.words.flags.contains(&Flag::Tsumo) =>
                {
                    false
                }
                Matter::SkippedWin if self == Self::Waits => true,
                Matter::Furiten | Matter::SkippedWin => {
                    self.is_advice() || matches!(self, Self::Score | Self::Why | Self::Need)
                }
                Matter::Circumstance => {
                    is_at_risk
                        || matches!(
                            self,
                            Self::Score | Self::Why | Self::Size | Self::Need | Self::Routes
                        )
                }
                Matter::Timing | Matter::DoubtfulRiver => is_at_risk,
                Matter::Guess | Matter::Correction | Matter::Question => self != Self::Other,
                Matter::Mention => false,
            },
            Fact::Flag(_)
            | Fact::Seat
            | Fact::Round
            | Fact::RoundNumber
            | Fact::Dora
            | Fact::Indicators
            | Fact::Ura
            | Fact::Honba
            | Fact::Sticks
            | Fact::Kita
            | Fact::Yaku(_)
            | Fact::Closed
            | Fact::Rules
            | Fact::Draws
            | Fact::River
            | Fact::Seen
            | Fact::Riichi
            | Fact::Opponent
            | Fact::TheirDeal
            | Fact::About
            | Fact::Claimed => false,
        }
    }
}

const fn is_used_for_a_kan(fact: &Fact) -> bool {
    matches!(fact, Fact::Rules | Fact::About | Fact::Flag(Flag::Riichi | Flag::DoubleRiichi))
}

/// A hand is priced as it is for its waits.
fn is_used_for_needs(fact: &Fact, inquiry: &Inquiry) -> bool {
    match fact {
        Fact::Scores | Fact::Seat | Fact::Round | Fact::RoundNumber | Fact::Rules => true,
        Fact::Honba | Fact::Sticks | Fact::Flag(Flag::Riichi | Flag::Ron | Flag::Tsumo) => true,
        Fact::Seen | Fact::Opponent => false,
        _ => inquiry.hand().is_some() && Purpose::Waits.uses(fact, inquiry),
    }
}
