//! Sorts tiles into the concealed hand, its melds and the drawn tile.

use std::ops::Range;

use super::lexer::Lexer;
use super::suits::Placed;
use super::symbol::{Lexeme, Symbol};
use super::vocabulary::Word;
use super::{Misread, Typo};
use crate::mahjong::{Call, Flag, Hand, Meld, Tile};

/// Tiles in their places, which may not make a legal hand.
pub(super) struct Arranged {
    concealed: Vec<Tile>,
    melds: Vec<Meld>,
    drawn: Option<Tile>,
}

impl Arranged {
    pub fn into_hand(self) -> Result<Hand, Misread> {
        Ok(Hand::new(self.concealed, self.melds, self.drawn)?)
    }

    /// The hand with these tiles too. A drawn tile that a full hand holds is only marked as drawn.
    #[cfg(feature = "bot")]
    pub fn added_to(self, hand: &Hand) -> Result<Hand, Misread> {
        let mut concealed = hand.standing();
        if let Some(drawn) = self.drawn {
            concealed.extend(hand.drawn());
            if hand.has_extra_tile()
                && let Some(at) = concealed.iter().position(|&tile| tile == drawn)
            {
                concealed.remove(at);
            }
        }
        concealed.extend(self.concealed);
        let melds = [hand.melds(), &self.melds].concat();
        Ok(Hand::new(concealed, melds, self.drawn.or(hand.drawn()))?)
    }
}

pub(super) fn sorted_out(
    lexer: &Lexer,
    lexemes: &[Lexeme],
    tiles: Vec<Placed>,
) -> Result<Arranged, Misread> {
    let mut unclaimed = Unclaimed { lexemes, tiles };
    let mut melds = Vec::new();
    let mut drawn = None;
    let mut open_bracket = None;
    for (index, lexeme) in lexemes.iter().enumerate() {
        match lexeme.symbol {
            Symbol::Call(call) => melds.push(unclaimed.take_meld(index, call)?),
            Symbol::Word(Word::Flag(Flag::Ron | Flag::Tsumo))
                if drawn.is_none() && unclaimed.is_before_winning_tile(index) =>
            {
                drawn = unclaimed.take_after(index, 1).pop();
            }
            Symbol::Plus => match (drawn, &unclaimed.take_after(index, 1)[..]) {
                (None, &[tile]) => drawn = Some(tile),
                _ => return Err(lexer.typo(Typo::Drawn, lexeme.at)),
            },
            Symbol::Open if open_bracket.is_none() => open_bracket = Some(index),
            Symbol::Close if let Some(open) = open_bracket.take() => {
                let inside = open..index;
                // One or two tiles in brackets are no meld: a reading writes its waiting part as
                // `[45m]`.
                if unclaimed.within(inside.clone()).len() > 2 {
                    let tiles = unclaimed.take(inside);
                    melds.push(Meld::open(&tiles).ok_or(Misread::Meld { call: None, tiles })?);
                }
            }
            Symbol::Open | Symbol::Close => return Err(lexer.typo(Typo::Bracket, lexeme.at)),
            _ => {}
        }
    }
    if let Some(open) = open_bracket {
        return Err(lexer.typo(Typo::Bracket, lexemes[open].at));
    }
    let concealed = unclaimed.tiles.iter().map(|placed| placed.tile).collect();
    Ok(Arranged { concealed, melds, drawn })
}

/// The tiles that no meld or `+` has taken yet.
struct Unclaimed<'a> {
    lexemes: &'a [Lexeme],
    tiles: Vec<Placed>,
}

impl Unclaimed<'_> {
    /// The tiles that came from a range of lexemes.
    fn within(&self, lexemes: Range<usize>) -> Vec<Tile> {
        let mut tiles = Vec::new();
        for placed in &self.tiles {
            if lexemes.contains(&placed.lexeme) {
                tiles.push(placed.tile);
            }
        }
        tiles
    }

    fn take(&mut self, lexemes: Range<usize>) -> Vec<Tile> {
        let tiles = self.within(lexemes.clone());
        self.tiles.retain(|placed| !lexemes.contains(&placed.lexeme));
        tiles
    }

    /// The tiles between a lexeme and the next word, call, `+` or `[`.
    fn following(&self, lexeme: usize) -> Vec<Tile> {
        for index in lexeme + 1..self.lexemes.len() {
            let is_stop = match self.lexemes[index].symbol {
                Symbol::Call(_) | Symbol::Plus | Symbol::Word(_) => true,
                Symbol::Open => !self.within(lexeme..index).is_empty(),
                _ => false,
            };
            if is_stop {
                return self.within(lexeme..index);
            }
        }
        self.within(lexeme..self.lexemes.len())
    }

    /// Whether `ron` or `tsumo` stands between a hand and one tile, with no `+` to say otherwise.
    fn is_before_winning_tile(&self, word: usize) -> bool {
        self.following(word).len() == 1
            && self.tiles.iter().any(|placed| placed.lexeme < word)
            && self.lexemes.iter().all(|lexeme| lexeme.symbol != Symbol::Plus)
    }

    fn take_meld(&mut self, lexeme: usize, call: Call) -> Result<Meld, Misread> {
        if let Some(meld) = self.take_meld_before(lexeme, call) {
            return Ok(meld);
        }
        // One tile stands for a whole pon or kan, as in `pon 7z`, unless the next may belong to the
        // meld.
        let is_named = call != Call::Chi
            && match self.following(lexeme)[..] {
                [_] => true,
                [first, next, ..] => !first.kind().suit().is_numbered() && first != next,
                _ => false,
            };
        let mut tiles = self.take_after(lexeme, if is_named { 1 } else { call.size() });
        if is_named && let [tile] = tiles[..] {
            tiles.resize(call.size(), tile.kind().into());
        }
        Meld::new(call, &tiles).ok_or(Misread::Meld { call: Some(call), tiles })
    }

    /// Takes a meld that is written straight before its call, as in the Japanese `中ポン` and
    /// `234mチー`.
    ///
    /// The tiles and the call must form a word of their own, with no tile after the call.
    fn take_meld_before(&mut self, lexeme: usize, call: Call) -> Option<Meld> {
        let before = self.lexemes[..lexeme].iter().rev();
        let start = lexeme - before.take_while(|it| it.symbol.is_tile_part()).count();
        let is_own_word = start > 0
            && self.lexemes[start - 1].symbol == Symbol::Gap
            && self.lexemes.get(lexeme + 1).is_none_or(|next| !next.symbol.is_tile_part());
        if !is_own_word || self.has_own_tiles_after(lexeme) {
            return None;
        }
        let mut tiles = self.within(start..lexeme);
        if let [tile] = tiles[..] {
            tiles.resize(call.size(), tile.kind().into());
        }
        let meld = Meld::new(call, &tiles)?;
        self.take(start..lexeme);
        Some(meld)
    }

    /// Whether tiles follow a call, as in `111zpon 777z`, with no call straight after to claim them.
    fn has_own_tiles_after(&self, call: usize) -> bool {
        if self.following(call).is_empty() {
            return false;
        }
        let mut rest = self.lexemes[call + 1..].iter().skip_while(|it| it.symbol == Symbol::Gap);
        let after_tiles = rest.find(|it| !it.symbol.is_tile_part());
        !after_tiles.is_some_and(|it| matches!(it.symbol, Symbol::Call(_)))
    }

    /// Takes the `count` tiles after a lexeme, and any more that run on from them, so that
    /// `pon 7777z` is refused rather than split.
    fn take_after(&mut self, lexeme: usize, count: usize) -> Vec<Tile> {
        let mut last = lexeme;
        let mut taken = 0;
        let mut previous = None;
        for (index, lexeme) in self.lexemes.iter().enumerate().skip(lexeme + 1) {
            let runs_on = match (previous, lexeme.symbol) {
                (_, Symbol::Call(_) | Symbol::Plus | Symbol::Word(_)) => break,
                (_, Symbol::RedNext | Symbol::RedLast) => continue,
                (Some(Symbol::Number(_, before)), Symbol::Number(_, now)) => before == now,
                (Some(Symbol::Tile(_)), Symbol::Tile(_)) => true,
                _ => false,
            };
            if taken >= count && !runs_on {
                break;
            }
            if matches!(lexeme.symbol, Symbol::Number(..) | Symbol::Tile(_)) {
                taken += 1;
            }
            last = index;
            previous = Some(lexeme.symbol);
        }
        self.take(lexeme..last + 1)
    }
}
