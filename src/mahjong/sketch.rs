//! A sketch is a position shortened to fit in a button's id: its hand, and the tiles in sight.

use super::notation::Style;
use super::{Hand, KindSet, Position, RuleBook, Setup, Table, Tile, Words};

impl Position {
    /// Encodes the position as `PLAYERS:MARKS:HAND`, with one mark for each of the 34 kinds.
    ///
    /// A mark counts the kind's tiles on the table: `0` to `4`, or `a` to `d` for one to four if
    /// any of them is in the player's own river.
    pub fn sketch(&self) -> String {
        let mark = |kind| {
            let count = self.table().kinds().filter(|&seen| seen == kind).count() as u8;
            let is_in_river = self.table().river.iter().any(|tile| tile.kind() == kind);
            char::from(if is_in_river { b'a' + count - 1 } else { b'0' + count })
        };
        let marks: String = KindSet::ALL.iter().map(mark).collect();
        format!("{}:{marks}:{}", self.rules().players, Style::SUITED.hand(self.hand()))
    }

    /// Decodes a sketch. The position has the original's tiles left and furiten, but no other
    /// words.
    pub fn from_sketch(sketch: &str) -> Option<Self> {
        let [players, marks, hand] = sketch.splitn(3, ':').collect::<Vec<_>>().try_into().ok()?;
        let mut table = Table::default();
        for (kind, mark) in KindSet::ALL.iter().zip(marks.bytes()) {
            let (list, count) = match mark {
                b'0'..=b'4' => (&mut table.seen, mark - b'0'),
                b'a'..=b'd' => (&mut table.river, mark - b'a' + 1),
                _ => return None,
            };
            list.extend(vec![Tile::from(kind); count.into()]);
        }
        let hand: Hand = hand.parse().ok()?;
        let words = Words { table, sanma: players == "3", ..Words::default() };
        let style = Style::shortest_for(hand.tiles());
        Setup { hand, words, style }.validate(&RuleBook::default()).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mahjong::position;

    #[test]
    fn a_sketch_keeps_the_tiles_left_and_furiten() {
        for typed in [
            "234m23567p3478s99s river=11m9p seen=1m0p55z ind=7z",
            "19m2345679p34789s sanma kita=2",
            "1m ankan 1111p ankan 9999p ankan 1111s ankan 9999s +2m",
        ] {
            let whole = position(typed);
            let sketched = Position::from_sketch(&whole.sketch()).expect(typed);
            assert!(whole.sketch().len() <= 95, "{typed}");
            assert_eq!(sketched.hand(), whole.hand());
            assert_eq!(sketched.furiten(KindSet::ALL), whole.furiten(KindSet::ALL));
            assert!(KindSet::ALL.iter().all(|kind| sketched.left(kind) == whole.left(kind)));
        }
    }
}
