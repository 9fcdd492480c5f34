//! Reads an inquiry that is written wholly in the notation, as after `!machi`.

use std::sync::LazyLock;

use super::phrasebook::Phrasebook;
use super::text;
use crate::command::{Framing, HandText, StudyText};
use crate::inquiry::{Inquiry, Matter, Question, Subject, Unread};
use crate::mahjong::notation::{self, Extra, Key, Misread, Notated, Style};
use crate::mahjong::{Hand, Setup, Suit, Threat, Words};
use crate::mistake::Mistake;

/// Without `against=`, this many tiles are a hand, and fewer are the discards of a riichi.
const FEWEST_OF_A_WHOLE_HAND: usize = 13;

pub(crate) fn inquiry(asked: &StudyText, bare_suit: Suit) -> Result<Inquiry, Mistake> {
    if asked.question == Question::Score
        && let Some(inquiry) = about_payments(asked, bare_suit)
    {
        return Ok(inquiry);
    }
    let may_be_a_size = asked.question == Question::Score
        || asked.framing == Framing::Mention && asked.typed.text.contains(char::is_numeric);
    if may_be_a_size && let Some(size) = notation::read_size(&asked.typed.text) {
        let size = size.map_err(Mistake::Win)?;
        let subject = Subject::Size { han: size.han, fu: size.fu };
        let mut inquiry = Inquiry::new(Question::Score, subject, size.words);
        add_options(&mut inquiry.words, &asked.typed, None).map_err(Mistake::Win)?;
        return Ok(inquiry);
    }
    let notated = notation::read_with_extras(&asked.typed.text, bare_suit);
    let as_a_hand =
        notated.map_err(|misread| blamed(asked, misread)).and_then(|it| about_a_hand(it, asked));
    if asked.question == Question::Need {
        return match as_a_hand {
            Ok(inquiry) if inquiry.hand().is_some_and(|it| it.missing_groups() == 0) => Ok(inquiry),
            _ => without_tiles(Subject::Standings, &asked.typed.text, asked, bare_suit),
        };
    }
    if !matches!(asked.question, Question::Safety | Question::Suspects) {
        return as_a_hand;
    }
    match as_a_hand {
        Ok(inquiry) if inquiry.words.table.has_other_players() => Ok(inquiry),
        Ok(_) => about_loose_tiles(asked, bare_suit).map_err(|_| Mistake::NoRiichi),
        Err(_) => about_loose_tiles(asked, bare_suit),
    }
}

/// Reads `table`, or `draw` with any number of ready players, and the words after either.
fn about_payments(asked: &StudyText, bare_suit: Suit) -> Option<Inquiry> {
    static TABLE: LazyLock<Phrasebook<()>> =
        LazyLock::new(|| Phrasebook::of("words-payment-table", ()));
    static DRAW: LazyLock<Phrasebook<()>> = LazyLock::new(|| Phrasebook::of("words-draw", ()));
    let folded: Vec<char> = asked.typed.text.chars().map(text::fold).collect();
    let (_, end) = TABLE.longest_at(&folded, 0).or(DRAW.longest_at(&folded, 0))?;
    let rest: String = asked.typed.text.chars().skip(end).collect();
    let mut rest = rest.trim_start();
    let mut subject = Subject::PaymentTable;
    if DRAW.longest_at(&folded, 0).is_some() {
        let ready = rest.chars().next().and_then(|digit| notation::narrow(digit).to_digit(10));
        if ready.is_some() {
            rest = &rest[rest.ceil_char_boundary(1)..];
        }
        subject = Subject::Draw(ready.map(|count| count as u8));
    }
    // Anything else, such as `表示牌=4p`, only starts like one of these.
    without_tiles(subject, rest, asked, bare_suit).ok()
}

/// The inquiry about a subject that has words alone.
fn without_tiles(
    subject: Subject,
    words: &str,
    asked: &StudyText,
    bare_suit: Suit,
) -> Result<Inquiry, Mistake> {
    let mut loose = notation::read_loose(words, bare_suit).map_err(Mistake::Hand)?;
    if !loose.tiles.is_empty() || !loose.extras.is_empty() {
        return Err(Mistake::NoScores);
    }
    add_options(&mut loose.words, &asked.typed, None).map_err(Mistake::Hand)?;
    Ok(Inquiry::new(asked.question, subject, loose.words))
}

/// The inquiry about a hand from a picture. The text may add words, melds and a last tile.
pub(super) fn inquiry_beside(
    hand: &Hand,
    asked: &StudyText,
    bare_suit: Suit,
) -> Result<Inquiry, Mistake> {
    let notated = notation::read_beside(hand, &text::without_links(&asked.typed.text), bare_suit);
    about_a_hand(notated.map_err(|misread| blamed(asked, misread))?, asked)
}

/// Whether the text has no subject of its own, so that a picture could give it one.
pub(super) fn lacks_a_hand(asked: &StudyText, bare_suit: Suit) -> bool {
    let text = text::without_links(&asked.typed.text);
    if asked.question == Question::Safety
        && let Ok(loose) = notation::read_loose(&text, bare_suit)
    {
        return loose.tiles.is_empty();
    }
    notation::read_size(&text).is_none() && !notation::has_a_hand(&text)
}

/// Whether the text is all notation, though it may have no hand.
pub(super) fn is_legible(asked: &StudyText) -> bool {
    notation::is_legible(&text::without_links(&asked.typed.text))
}

fn blamed(asked: &StudyText, misread: Misread) -> Mistake {
    if asked.question == Question::Score { Mistake::Win(misread) } else { Mistake::Hand(misread) }
}

fn about_a_hand(notated: Notated, asked: &StudyText) -> Result<Inquiry, Mistake> {
    let Setup { hand, mut words, mut style } = notated.setup;
    let hand_suit = notation::only_suit(hand.tiles());
    add_options(&mut words, &asked.typed, hand_suit).map_err(|misread| blamed(asked, misread))?;
    // An id always has suits, but the reply to a button should be as narrow as it can.
    if asked.framing == Framing::Button && asked.question != Question::Usual {
        style = Style::shortest_for(hand.tiles());
    }
    let mut inquiry = Inquiry::new(asked.question, Subject::Hand(hand, style), words);
    apply_extras(&mut inquiry, &notated.extras)?;
    Ok(inquiry)
}

/// What `!safe` is asked about, which need not be a legal hand.
fn about_loose_tiles(asked: &StudyText, bare_suit: Suit) -> Result<Inquiry, Mistake> {
    let mut loose = notation::read_loose(&asked.typed.text, bare_suit).map_err(Mistake::Hand)?;
    add_options(&mut loose.words, &asked.typed, None).map_err(Mistake::Hand)?;
    if !loose.words.table.has_other_players() {
        if !(1..FEWEST_OF_A_WHOLE_HAND).contains(&loose.tiles.len()) {
            return Err(Mistake::NoRiichi);
        }
        loose.words.table.threats.push(Threat::with_discards(std::mem::take(&mut loose.tiles)));
    }
    let mut inquiry = Inquiry::new(asked.question, Subject::Tiles(loose.tiles), loose.words);
    apply_extras(&mut inquiry, &loose.extras)?;
    Ok(inquiry)
}

/// Adds the slash options that are keys of the notation.
pub(super) fn add_options(
    words: &mut Words,
    typed: &HandText,
    hand_suit: Option<Suit>,
) -> Result<(), Misread> {
    for (name, value) in &typed.options {
        if let Ok(key) = name.parse() {
            notation::set_option(words, key, value, hand_suit)?;
        }
    }
    Ok(())
}

/// Lets words such as `dama` and `call=7z` put their question in place of the command's.
pub(super) fn apply_extras(inquiry: &mut Inquiry, extras: &[Extra]) -> Result<(), Mistake> {
    let own = inquiry.question;
    let mut offered = None;
    for extra in extras {
        let question = match extra {
            Extra::Word(name) => name.parse().unwrap_or(own),
            Extra::Tiles(key @ (Key::Call | Key::Kan), tiles) => {
                let &[tile] = &tiles[..] else {
                    return Err(Mistake::Hand(Misread::Value(*key)));
                };
                if offered.replace(tile).is_some_and(|earlier| earlier != tile) {
                    return Err(Mistake::Hand(Misread::Repeated(*key)));
                }
                if *key == Key::Kan { Question::Kan } else { Question::Call }
            }
            Extra::Tiles(_, tiles) => {
                inquiry.about.extend(tiles);
                continue;
            }
        };
        let gives_way = match own {
            Question::Safety | Question::Suspects => false,
            Question::Score => question == Question::Why,
            _ => true,
        };
        if gives_way {
            inquiry.question = question;
        } else if own == Question::Safety || question != Question::Dama {
            // Beside a win, `dama` only says that there was no riichi.
            inquiry
                .unread
                .push(Unread { matter: Matter::Mention, text: question.into_str().to_owned() });
        }
    }
    if offered.is_some() {
        inquiry.about = Vec::from_iter(offered);
    }
    Ok(())
}
