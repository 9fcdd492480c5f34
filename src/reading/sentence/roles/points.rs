//! Gives numbers of points their meaning: everyone's scores, a gap, or a claim of what a win is worth.

use crate::inquiry::{Matter, Unread};
use crate::mahjong::notation::{Lexer, Word};
use crate::mahjong::{Wind, Words};
use crate::quiz::Points;
use crate::reading::sentence::tokens::cues::Cue;
use crate::reading::sentence::tokens::grammar::Tokens;
use crate::reading::sentence::tokens::token::{Meaning, Player};

/// The scores, as a sentence tells them.
#[derive(Debug, Default)]
pub struct Scores(Vec<Score>);

#[derive(Clone, Copy, Debug)]
struct Score {
    holder: Holder,
    points: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Holder {
    Asker,
    Other(Player),
    /// Someone who is told only by their place, or not at all.
    Unsaid,
}

/// Whether the sentence asks what it takes to reach a place, and not what to do about it.
pub fn asks_for_needs(tokens: &Tokens) -> bool {
    let numbers = tokens.iter().filter(|token| matches!(token.meaning, Meaning::Points(_))).count();
    // One number with no word for a gap, as in "I have 1000 left", compares nobody.
    let compares_scores = numbers > 1 || numbers == 1 && tokens.has(Cue::Gap);
    let has_a_hand = tokens.iter().any(|token| token.is_a_hand());
    let is_late_in_the_game = tokens
        .iter()
        .any(|token| matches!(token.word(), Some(Word::Round(Wind::South, Some(3..)))));
    let is_about_places = tokens.has(Cue::Standing) || is_late_in_the_game;
    let asks_what_is_needed =
        is_about_places && compares_scores && (tokens.has(Cue::Waits) || !has_a_hand);
    let asks_what_to_do = [Cue::Cut, Cue::Push, Cue::Safe].into_iter().any(|cue| tokens.has(cue))
        || tokens.has(Cue::Dama) && !tokens.has(Cue::Goal)
        || [Cue::Discard, Cue::Chi, Cue::Pon, Cue::Kan].into_iter().any(|it| tokens.is_asked(it));
    let prices_a_size = tokens.asks_for_points()
        && tokens.iter().any(|token| matches!(token.meaning, Meaning::Size(_)));
    (tokens.has(Cue::Goal) || asks_what_is_needed) && !asks_what_to_do && !prices_a_size
}

/// Claims every number of points as a score or a gap, with the words about placings.
pub fn claim_scores(tokens: &mut Tokens, lexer: &Lexer) -> Scores {
    let mut places = Vec::new();
    for at in 0..tokens.len() {
        if matches!(tokens[at].meaning, Meaning::Points(_)) {
            places.push(at);
        }
    }
    if places.len() == 1 && tokens.has(Cue::Lead) && !tokens.has(Cue::Gap) {
        return Scores::default();
    }
    // In "7000 behind, is 3900 enough?", only one number tells of the scores.
    if let [first, second] = places[..]
        && is_a_gap(tokens, first) != is_a_gap(tokens, second)
    {
        places.retain(|&at| is_a_gap(tokens, at));
    }
    let mut scores = Vec::new();
    for at in places {
        let Meaning::Points(points) = tokens[at].meaning else { continue };
        let before = &lexer.chars[..tokens[at].span.start];
        let sign = if matches!(before, [.., ' ', '-'] | ['-']) { -1 } else { 1 };
        scores.push(Score { holder: holder(tokens, at), points: sign * points.cast_signed() });
        tokens[at].is_claimed = true;
    }
    for token in tokens.iter_mut() {
        token.is_claimed |= token.is_any(&[Cue::Standing, Cue::Goal, Cue::Gap]);
    }
    Scores(scores)
}

fn is_a_gap(tokens: &Tokens, at: usize) -> bool {
    let neighbours = [tokens[..at].last(), tokens.get(at + 1)];
    neighbours.into_iter().flatten().any(|token| token.is(Cue::Gap))
}

/// Whoever is named last before the points at `at`, and after any earlier points.
fn holder(tokens: &Tokens, at: usize) -> Holder {
    for token in tokens[..at].iter().rev() {
        if matches!(token.meaning, Meaning::Points(_) | Meaning::Stop) {
            break;
        }
        if let Some(player) = token.player {
            return Holder::Other(player);
        }
        if token.is(Cue::Me) || matches!(token.word(), Some(Word::Seat(_))) {
            return Holder::Asker;
        }
        if token.is(Cue::Them) {
            break;
        }
    }
    Holder::Unsaid
}

/// Whether the sentence has so many numbers of points that they can only be everyone's scores.
pub fn lists_scores(tokens: &Tokens) -> bool {
    tokens.iter().filter(|token| matches!(token.meaning, Meaning::Points(_))).count() >= 3
}

impl Scores {
    /// The scores as facts that were not understood.
    pub fn unread(&self) -> impl Iterator<Item = Unread> {
        self.0
            .iter()
            .map(|score| Unread { matter: Matter::Standing, text: score.points.to_string() })
    }

    /// Puts the scores or the gap among the `words`, if it is sure whose each is.
    pub fn add_to(&self, words: &mut Words) {
        match self.0[..] {
            [] => {}
            [gap] => words.behind = gap.points.try_into().ok(),
            [first, second] => words.behind = gap_between(first, second, words.seat),
            _ => words.scores = self.by_seat(words.seat).unwrap_or_default(),
        }
    }

    fn by_seat(&self, own: Option<Wind>) -> Option<Vec<i32>> {
        let players = self.0.len();
        // A bare list starts from East.
        if self.0[1..].iter().all(|score| score.holder == Holder::Unsaid) {
            return (players <= 4).then(|| self.0.iter().map(|score| score.points).collect());
        }
        let mut seated = vec![None; players];
        for score in &self.0 {
            let seat = match score.holder {
                Holder::Asker => own? as usize,
                Holder::Other(Player::Wind(wind)) => wind as usize,
                Holder::Other(Player::Right) => (own? as usize + 1) % players,
                Holder::Other(Player::Across) if players == 4 => (own? as usize + 2) % players,
                Holder::Other(Player::Left) => (own? as usize + players - 1) % players,
                Holder::Other(_) | Holder::Unsaid => return None,
            };
            *seated.get_mut(seat)? = Some(score.points);
        }
        seated.into_iter().collect()
    }
}

fn gap_between(first: Score, second: Score, own: Option<Wind>) -> Option<u32> {
    let gap = if is_the_askers(first, own) && !is_the_askers(second, own) {
        second.points - first.points
    } else if is_the_askers(second, own) && !is_the_askers(first, own) {
        first.points - second.points
    } else {
        return None;
    };
    gap.try_into().ok()
}

fn is_the_askers(score: Score, own: Option<Wind>) -> bool {
    score.holder == Holder::Asker
        || Some(score.holder) == own.map(|it| Holder::Other(Player::Wind(it)))
}

/// Claims what somebody says that a win is worth, as in "they said 1000/2000".
pub fn claim_claimed(tokens: &mut Tokens) -> Vec<Points> {
    let mut claimed = Vec::new();
    if !tokens.has(Cue::Said) || tokens.has(Cue::Standing) || tokens.has(Cue::Goal) {
        return claimed;
    }
    for at in 0..tokens.len() {
        let Meaning::Points(first) = tokens[at].meaning else { continue };
        if tokens[at].is_claimed {
            continue;
        }
        tokens[at].is_claimed = true;
        let end = tokens[at].span.end;
        match tokens.get_mut(at + 1) {
            Some(next)
                if let Meaning::Points(second) = next.meaning
                    && next.span.start == end + 1 =>
            {
                next.is_claimed = true;
                claimed
                    .push(Points::Split { others: first.min(second), dealer: first.max(second) });
            }
            Some(next) if next.is(Cue::Each) && next.is_adjacent => {
                claimed.push(Points::All(first))
            }
            _ => claimed.push(Points::Sum(first)),
        }
    }
    claimed
}
