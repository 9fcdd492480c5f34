//! Sorts tiles into the concealed hand, its melds and the drawn tile.

use super::lexer::{Lexeme, Lexer, Symbol};
use super::suits::Placed;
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
    let (mut melds, mut drawn, mut open_bracket) = (Vec::new(), None, None);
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
                let inside = |placed: &Placed| (open..index).contains(&placed.lexeme);
                // One or two tiles in brackets are no meld: a reading writes its waiting part as
                // `[45m]`.
                if unclaimed.tiles.iter().filter(|placed| inside(placed)).count() > 2 {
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
    fn take(&mut self, wanted: impl Fn(&Placed) -> bool) -> Vec<Tile> {
        self.tiles.extract_if(.., |placed| wanted(placed)).map(|placed| placed.tile).collect()
    }

    /// The tiles between a lexeme and the next word, call, `+` or `[`.
    fn following(&self, lexeme: usize) -> impl Iterator<Item = Tile> {
        let is_stop = |&index: &usize| match self.lexemes[index].symbol {
            Symbol::Call(_) | Symbol::Plus | Symbol::Word(_) => true,
            Symbol::Open => {
                self.tiles.iter().any(|placed| (lexeme..index).contains(&placed.lexeme))
            }
            _ => false,
        };
        let end = (lexeme + 1..self.lexemes.len()).find(is_stop).unwrap_or(self.lexemes.len());
        self.tiles
            .iter()
            .filter(move |placed| (lexeme..end).contains(&placed.lexeme))
            .map(|placed| placed.tile)
    }

    /// Whether `ron` or `tsumo` stands between a hand and one tile, with no `+` to say otherwise.
    fn is_before_winning_tile(&self, word: usize) -> bool {
        self.following(word).count() == 1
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
            && match self.following(lexeme).take(2).collect::<Vec<_>>()[..] {
                [_] => true,
                [first, next] => !first.kind().suit().is_numbered() && first != next,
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
        let is_tile_part = |lexeme: &&Lexeme| lexeme.symbol.is_tile_part();
        let length = self.lexemes[..lexeme].iter().rev().take_while(is_tile_part).count();
        let start = lexeme - length;
        let is_own_word = start > 0
            && self.lexemes[start - 1].symbol == Symbol::Gap
            && self.lexemes.get(lexeme + 1).is_none_or(|next| !next.symbol.is_tile_part());
        let is_in_word = |placed: &Placed| (start..lexeme).contains(&placed.lexeme);
        let mut tiles: Vec<Tile> = self
            .tiles
            .iter()
            .filter(|placed| is_in_word(placed))
            .map(|placed| placed.tile)
            .collect();
        if let [tile] = tiles[..] {
            tiles.resize(call.size(), tile.kind().into());
        }
        // In `111zpon 777z`, the call has tiles of its own after it.
        let following: Vec<Tile> = self.following(lexeme).collect();
        let next_call = self.lexemes[lexeme + 1..]
            .iter()
            .skip_while(|next| next.symbol == Symbol::Gap)
            .find(|next| !next.symbol.is_tile_part());
        let is_next_claimed = following.is_empty()
            || next_call.is_some_and(|next| matches!(next.symbol, Symbol::Call(_)));
        let meld = Meld::new(call, &tiles).filter(|_| is_own_word && is_next_claimed)?;
        self.take(is_in_word);
        Some(meld)
    }

    /// Takes the `count` tiles after a lexeme, and any more that run on from them, so that
    /// `pon 7777z` is refused rather than split.
    fn take_after(&mut self, lexeme: usize, count: usize) -> Vec<Tile> {
        let (mut end, mut taken, mut previous) = (lexeme, 0, None);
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
            taken += usize::from(matches!(lexeme.symbol, Symbol::Number(..) | Symbol::Tile(_)));
            (end, previous) = (index, Some(lexeme.symbol));
        }
        self.take(|placed| (lexeme..=end).contains(&placed.lexeme))
    }
}
