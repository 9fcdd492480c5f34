//! Reads a win that is given only by its han and fu.

use std::ops::Range;

use super::lexer::{Lexer, Numerals, Symbol};
use super::vocabulary::{Unit, dictionary, longest, number_at, past_spaces};
use super::{Misread, Typo, characters};
use crate::mahjong::Words;

/// A win given by its han and fu alone. Whether any hand has that size is not checked here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HanAndFu {
    pub han: u8,
    pub fu: Option<u8>,
    pub words: Words,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Han,
    Fu,
    /// The name of a limit, such as `mangan`, which stands for the fewest han that reach it.
    Limit,
}

const MOST_DIGITS: usize = 3;

/// A number of han or fu, or a limit, and where it stands in the text.
#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub measure: Measure,
    pub number: u8,
    pub span: Range<usize>,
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
        match lexeme.symbol {
            Symbol::Gap | Symbol::Word(_) => {}
            Symbol::Number(..) if figures.iter().any(|figure| figure.span.contains(&lexeme.at)) => {
            }
            Symbol::Number(_, Numerals::Arabic) => {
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
        let (han, fu) = lexer.size(&figures)?;
        Ok(HanAndFu { han, fu, words: lexer.words(Words::default(), &lexemes, None)?.0 })
    })
}

/// The number with a unit, or the name of a limit, that starts at `at`.
pub(crate) fn figure_at(chars: &[char], at: usize) -> Option<Figure> {
    let number = number_at(chars, at, MOST_DIGITS).or_else(|| kanji_number_at(chars, at));
    if let Some((number, end)) = number
        && let Some((unit, end)) = longest(&dictionary().units, chars, past_spaces(chars, end))
    {
        let measure = if unit == Unit::Han { Measure::Han } else { Measure::Fu };
        return Some(Figure { measure, number, span: at..end });
    }
    let (han, end) = longest(&dictionary().limits, chars, at)?;
    Some(Figure { measure: Measure::Limit, number: han, span: at..end })
}

/// Returns each number with a unit and each limit's name, and blanks them out of `chars`. The slash
/// of `4/30` is blanked too.
fn take_labelled(chars: &mut [char]) -> Vec<Figure> {
    let mut figures = Vec::new();
    for at in 0..chars.len() {
        if let Some(figure) = figure_at(chars, at) {
            chars[figure.span.clone()].fill(' ');
            figures.push(figure);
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
        match (character, characters::kanji_numeral(character)) {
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

impl Lexer<'_> {
    /// The han and fu that the figures give. Fails if the han are missing, or if figures disagree.
    pub fn size(&self, figures: &[Figure]) -> Result<(u8, Option<u8>), Misread> {
        let fu = first(figures, Measure::Fu);
        let Some(han) = first(figures, Measure::Han).or(first(figures, Measure::Limit)) else {
            let only_fu = figures.first().ok_or(Misread::Empty)?;
            return Err(self.blame(Typo::NoHan, only_fu.span.clone()));
        };
        // Enough fu make a mangan of three or four han.
        let reached = if fu.is_some() && han >= 3 { han.max(5) } else { han };
        let limits = dictionary().limits.iter().map(|&(least_han, _)| least_han);
        let limit = limits.filter(|&least_han| least_han <= reached).max();
        for figure in figures {
            let expected = match figure.measure {
                Measure::Han => Some(han),
                Measure::Fu => fu,
                Measure::Limit => limit,
            };
            if expected != Some(figure.number) {
                return Err(self.blame(Typo::Denied, figure.span.clone()));
            }
        }
        Ok((han, fu))
    }
}

fn first(figures: &[Figure], measure: Measure) -> Option<u8> {
    figures.iter().find(|figure| figure.measure == measure).map(|figure| figure.number)
}
