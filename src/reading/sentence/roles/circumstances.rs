//! Gathers what a sentence says of the asker's own win: riichi, tsumo, their seat and so on.

use super::parts::{Claim, Part};
use crate::inquiry::Question;
use crate::mahjong::notation::{Key, Lexeme, Lexer, Value, Word};
use crate::mahjong::{Flag, RuleSets, Wind, Words};
use crate::reading::sentence::tokens::cues::Cue;
use crate::reading::sentence::tokens::grammar::Tokens;
use crate::reading::sentence::tokens::token::{Meaning, Player};

const DATED_BY_A_RIICHI: [Cue; 4] = [Cue::Discarded, Cue::Offered, Cue::Passed, Cue::Skipped];

/// What a sentence says is not so. A follow-up takes these out of the position that it goes on from.
#[derive(Debug, Default)]
pub struct Denials {
    pub flags: Vec<Flag>,
    pub dealer: bool,
    pub dora: bool,
    pub ura: bool,
    /// Another player, or everyone, is said not to be in riichi.
    pub their_riichi: bool,
}

/// "I won after riichi" dates no discard, and is the sentence's only word of a riichi.
pub fn make_a_date_a_riichi(tokens: &mut Tokens) {
    if tokens.has(Cue::Riichi) {
        return;
    }
    for at in 0..tokens.len() {
        if tokens[at].is(Cue::AfterRiichi) && !tokens.clause_has(at, &DATED_BY_A_RIICHI) {
            let mut cues = vec![Cue::Riichi, Cue::Past];
            if tokens[at].is(Cue::AfterTheirRiichi) {
                cues.push(Cue::Them);
            }
            tokens[at].meaning = Meaning::Cues(cues);
        }
    }
}

/// Makes "two dora" and "dora x2" counts, which claim their tokens.
pub fn claim_counts(tokens: &mut Tokens) -> Words {
    let mut words = Words::default();
    for at in 1..tokens.len() {
        let Meaning::Count(count) = tokens[at - 1].meaning else { continue };
        if tokens[at].is_adjacent {
            claim_count(&mut words, tokens, at, at - 1, count);
        }
    }
    for at in 1..tokens.len() {
        let Meaning::Copies(count) = tokens[at].meaning else { continue };
        let counted = if at >= 2 && tokens[at - 1].is(Cue::Link) { at - 2 } else { at - 1 };
        claim_count(&mut words, tokens, counted, at, count);
    }
    words
}

fn claim_count(words: &mut Words, tokens: &mut Tokens, at: usize, count_at: usize, count: u8) {
    if tokens.is_about_their_hand(at) {
        return;
    }
    if tokens[at].is(Cue::UraDora) {
        words.ura_count = Some(count);
    } else if tokens[at].is(Cue::Dora) {
        words.dora_count = Some(count);
    } else if tokens[at].is(Cue::Red) {
        words.red_count = Some(count);
    } else if tokens[at].is(Cue::Stick) {
        words.sticks = Some(count);
    } else if tokens[at].is(Cue::Honba) {
        words.honba = Some(count);
    } else {
        return;
    }
    tokens[at].is_claimed = true;
    tokens[count_at].is_claimed = true;
}

/// Beside a hand that shows a red five, "0 is the red one" adds nothing.
pub fn claim_talk_of_red_fives(tokens: &mut Tokens) {
    for token in tokens.iter_mut() {
        token.is_claimed |= token.is(Cue::Red);
    }
}

/// Adds what the cues say. The words of the notation are still to be added.
pub fn add_from_cues(
    words: &mut Words,
    tokens: &Tokens,
    lexer: &Lexer,
    question: Option<Question>,
) {
    let may_be_own_riichi = !matches!(question, Some(Question::Dama | Question::Safety));
    // In "what if I riichi?", a score counts the riichi, but a cut is still to be chosen.
    let counts_if_asked =
        !matches!(question, Some(Question::Cut | Question::Call | Question::Need));
    if may_be_own_riichi
        && tokens.own(Cue::Riichi).any(|at| counts_if_asked || !tokens.is_hypothetical(at))
    {
        words.flags.push(Flag::Riichi);
    }
    // "Can I ron, or only tsumo?" is about the ron.
    let asks_about_ron =
        tokens.places(Cue::Ron).any(|at| !tokens[at].is(Cue::Tsumo) && tokens.is_hypothetical(at));
    let is_the_dealers_tsumo = tokens.places(Cue::Tsumo).any(|at| {
        at > 0 && !tokens.is_denied(at) && is_the_winning_dealer(tokens, at - 1, question)
    });
    let is_tsumo = tokens.own(Cue::Tsumo).next().is_some() || is_the_dealers_tsumo;
    if is_tsumo && !asks_about_ron && !tells_of_a_draw(question) {
        words.flags.push(Flag::Tsumo);
    }
    if (0..tokens.len()).any(|at| is_the_winning_dealer(tokens, at, question)) {
        words.seat = Some(Wind::East);
    }
    for at in tokens.places(Cue::Rules) {
        let phrase = lexer.text(tokens[at].span.clone()).to_lowercase();
        words.rules = rule_set_in(&phrase).or(words.rules.take());
    }
}

/// Beside a choice that is still to be made, "tsumo 5m" only says which tile was drawn.
const fn tells_of_a_draw(question: Option<Question>) -> bool {
    matches!(question, Some(Question::Cut | Question::Dama | Question::Kan | Question::Safety))
}

fn rule_set_in(phrase: &str) -> Option<String> {
    let rule_sets = RuleSets::default();
    let whole = phrase.replace([' ', '-'], "");
    let mut names = [whole.as_str()].into_iter().chain(phrase.split(' '));
    names.find_map(|name| Some(rule_sets.find(name)?.name.clone()))
}

/// "The dealer" is someone else, unless the sentence only asks what a dealer's win is worth.
pub fn is_the_winning_dealer(tokens: &Tokens, at: usize, question: Option<Question>) -> bool {
    if !tokens[at].is(Cue::Dealer) || tokens.is_denied(at) {
        return false;
    }
    if !tokens[at].is(Cue::Them) {
        return true;
    }
    let acts = tokens.clause_has(at, &[Cue::Riichi, Cue::Discard, Cue::Discarded, Cue::Offered]);
    let is_set_against = at > 0 && tokens[at - 1].is_any(&[Cue::From, Cue::Against, Cue::Goal]);
    question == Some(Question::Score) && !acts && !is_set_against && !tokens.has(Cue::Me)
}

/// Each other player who is said to be in riichi.
pub fn riichi_players(
    tokens: &Tokens,
    claims: &[Claim],
    question: Option<Question>,
) -> Vec<Option<Player>> {
    let mut players: Vec<_> = tokens.their_riichis().map(|at| tokens.opponent(at)).collect();
    // Someone who asks whether to riichi, or what is safe, is not in riichi.
    let is_unowned = match question {
        Some(Question::Dama) => tokens.own(Cue::Riichi).any(|at| tokens[at].is(Cue::Past)),
        Some(Question::Safety) => tokens.own(Cue::Riichi).any(|at| !tokens.is_hypothetical(at)),
        _ => false,
    };
    if is_unowned && players.is_empty() {
        players.push(None);
    }
    // In "kamicha and toimen are in riichi", one verb has two subjects.
    for at in tokens.their_riichis() {
        let clause = tokens.clause(at);
        for token in tokens[clause.start..at].iter().rev() {
            if !token.is_any(&[Cue::Them, Cue::Link]) {
                break;
            }
            if token.player.is_some() && !players.contains(&token.player) {
                players.push(token.player);
            }
        }
    }
    if tokens.has(Cue::SeveralRiichis) && players.len() == 1 {
        // In "two riichis! toimen cut… and kamicha cut…", the rivers say who they are.
        let mut with_rivers = Vec::new();
        for claim in claims.iter().filter(|claim| claim.part == Part::TheirDiscards) {
            if claim.player.is_some() && !with_rivers.contains(&claim.player) {
                with_rivers.push(claim.player);
            }
        }
        if with_rivers.len() == 2 {
            return with_rivers;
        }
        players.push(Some(Player::Unnamed(tokens.len())));
    }
    players
}

/// The words of the notation that are said of the asker's hand, and not denied.
pub fn affirmed_words(tokens: &Tokens, lexer: &Lexer) -> Vec<Lexeme> {
    let mut words = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let Meaning::Word(lexeme) = token.meaning else { continue };
        // A count or a value is a fact of its own, as in "not sure, turn 6".
        let has_a_value = lexer.chars[token.span.clone()].iter().any(char::is_ascii_digit);
        if (has_a_value || !tokens.is_denied(at)) && !tokens.is_about_their_hand(at) {
            words.push(lexeme);
        }
    }
    words
}

pub fn denials(tokens: &Tokens) -> Denials {
    let mut denials = Denials::default();
    for (at, token) in tokens.iter().enumerate() {
        let word = token.word();
        let is_denied = tokens.is_denied(at) && !tokens.is_about_them(at);
        if token.is(Cue::Ron) && !is_denied || token.is(Cue::Tsumo) && is_denied {
            denials.flags.push(Flag::Tsumo);
        }
        if token.is(Cue::Dama) || token.is(Cue::Riichi) && is_denied {
            denials.flags.extend([Flag::Riichi, Flag::DoubleRiichi, Flag::Ippatsu]);
            denials.ura = true;
        }
        if let Some(Word::Flag(flag)) = word.filter(|_| is_denied) {
            denials.flags.push(flag);
        }
        let is_the_dealer = token.is(Cue::Dealer) || word == Some(Word::Seat(Wind::East));
        denials.dealer |= word == Some(Word::NonDealer) || is_the_dealer && tokens.is_denied(at);
        if token.is(Cue::Riichi) && tokens.is_denied(at) || token.is(Cue::Dama) {
            denials.their_riichi |= tokens.subject(at) != Some(Cue::Me);
        }
        denials.dora |= token.is(Cue::Dora) && is_denied;
        denials.ura |= token.is(Cue::UraDora) && is_denied;
    }
    denials
}

/// A dragon that stands alone before a count of dora, as in `白ドラ2`, is a yaku and not a tile.
pub fn name_dragons_as_yaku(tokens: &mut Tokens) {
    for at in 1..tokens.len() {
        let counts_dora =
            matches!(tokens[at].word(), Some(Word::Keyed(Key::Dora, Value::Count(_))));
        let follows_a_tile = at > 1 && tokens[at - 2].tiles().is_some();
        if !counts_dora || !tokens[at].is_adjacent || follows_a_tile {
            continue;
        }
        let Some(&[tile]) = tokens[at - 1].tiles() else { continue };
        let yaku = match tile.kind().name() {
            "5z" => "haku",
            "6z" => "hatsu",
            "7z" => "chun",
            _ => continue,
        };
        tokens[at - 1].meaning = Meaning::Yaku(yaku);
    }
}
