//! Reads a win that is given only by its han and fu.

use std::ops::Range;

use super::lexer::{Lexer, Numerals, Token};
use super::vocabulary::{Unit, dictionary, longest, number_at, past_spaces};
use super::{Misread, Typo, symbols, words};
use crate::mahjong::Words;

/// A win given by its han and fu alone. Whether any hand has that size is not checked here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HanAndFu {
    pub han: u8,
    pub fu: Option<u8>,
    pub words: Words,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Measure {
    Han,
    Fu,
    /// The name of a limit, such as `mangan`, which stands for the fewest han that reach it.
    Limit,
}

const MOST_DIGITS: usize = 3;

/// A number of han or fu, or a limit, and where it stands in the text.
struct Figure {
    measure: Measure,
    number: u8,
    span: Range<usize>,
}

/// Reads `3 han 40 fu`, `4 30 dealer tsumo` or `満貫`. `None` leaves the text to be read as a hand.
pub(crate) fn read_size(text: &str) -> Option<Result<HanAndFu, Misread>> {
    let mut lexer = Lexer::within_limit(text).ok()?;
    let mut figures = take_labelled(&mut lexer.chars);
    let lexemes = match lexer.lex_all() {
        Ok(lexemes) => lexemes,
        Err(misread) => return (!figures.is_empty()).then_some(Err(misread)),
    };
    // Numbers without a unit are the han and then the fu, where those are still missing.
    let mut missing = vec![Measure::Fu, Measure::Han];
    missing.retain(|&measure| figures.iter().all(|figure| figure.measure != measure));
    let is_labelled = !figures.is_empty();
    for lexeme in &lexemes {
        match lexeme.token {
            Token::Gap | Token::Word(_) => {}
            Token::Number(..) if figures.iter().any(|figure| figure.span.contains(&lexeme.at)) => {}
            Token::Number(_, Numerals::Arabic) => {
                let (number, end) = number_at(&lexer.chars, lexeme.at, MOST_DIGITS)?;
                let measure = missing.pop()?;
                let likely = if measure == Measure::Han { 1..=13 } else { 20..=130 };
                likely.contains(&number).then_some(())?;
                figures.push(Figure { measure, number, span: lexeme.at..end });
            }
            _ => return None,
        }
    }
    (is_labelled || missing.is_empty()).then(|| {
        let (han, fu) = settle(&lexer, &figures)?;
        Ok(HanAndFu { han, fu, words: words::collect(&lexer, &lexemes, None)? })
    })
}

/// The han, fu and names of limits that stand among other words, as text that [`read_size`] reads.
pub(crate) fn sizes_in(sentence: &[char]) -> Vec<String> {
    let figures = take_labelled(&mut sentence.to_vec());
    figures.into_iter().map(|figure| String::from_iter(&sentence[figure.span])).collect()
}

/// Returns each number with a unit and each limit's name, and blanks them out of `chars`. The slash
/// of `4/30` is blanked too.
fn take_labelled(chars: &mut [char]) -> Vec<Figure> {
    let mut figures = Vec::new();
    for at in 0..chars.len() {
        let number = number_at(chars, at, MOST_DIGITS).or_else(|| kanji_number_at(chars, at));
        let with_unit = number.and_then(|(number, end)| {
            let (unit, end) = longest(&dictionary().units, chars, past_spaces(chars, end))?;
            let measure = if unit == Unit::Han { Measure::Han } else { Measure::Fu };
            Some((measure, number, end))
        });
        let limit = || {
            longest(&dictionary().limits, chars, at).map(|(han, end)| (Measure::Limit, han, end))
        };
        if let Some((measure, number, end)) = with_unit.or_else(limit) {
            chars[at..end].fill(' ');
            figures.push(Figure { measure, number, span: at..end });
        } else if chars[at] == '/' {
            chars[at] = ' ';
        }
    }
    figures
}

/// A number in kanji, such as `三` or `百十`, and where it ends.
fn kanji_number_at(chars: &[char], at: usize) -> Option<(u8, usize)> {
    let (mut total, mut digit, mut end) = (0_u8, None, at);
    for &character in &chars[at..] {
        match (character, symbols::kanji_numeral(character)) {
            ('百', _) => {
                total = total.checked_add(digit.take().unwrap_or(1_u8).checked_mul(100)?)?
            }
            ('十', _) => total = total.checked_add(digit.take().unwrap_or(1) * 10)?,
            (_, Some(next)) if digit.is_none() => digit = Some(next),
            _ => break,
        }
        end += 1;
    }
    (end > at).then_some((total.checked_add(digit.unwrap_or(0))?, end))
}

/// The han and fu that the figures give. Fails if the han are missing, or if figures disagree.
fn settle(lexer: &Lexer, figures: &[Figure]) -> Result<(u8, Option<u8>), Misread> {
    let first = |measure| {
        figures.iter().find(|figure| figure.measure == measure).map(|figure| figure.number)
    };
    let blame = |typo, figure: &Figure| lexer.blame(typo, figure.span.clone());
    let Some(han) = first(Measure::Han).or(first(Measure::Limit)) else {
        return Err(figures.first().map_or(Misread::Empty, |fu| blame(Typo::NoHan, fu)));
    };
    let fu = first(Measure::Fu);
    // Enough fu make a mangan of three or four han.
    let reached = if fu.is_some() && han >= 3 { han.max(5) } else { han };
    let limit =
        dictionary().limits.iter().map(|&(least, _)| least).filter(|&least| least <= reached).max();
    let disagrees = |figure: &&Figure| match figure.measure {
        Measure::Han => figure.number != han,
        Measure::Fu => Some(figure.number) != fu,
        Measure::Limit => Some(figure.number) != limit,
    };
    figures.iter().find(disagrees).map_or(Ok((han, fu)), |figure| Err(blame(Typo::Denied, figure)))
}
