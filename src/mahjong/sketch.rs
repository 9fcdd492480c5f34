//! Reads the position in an earlier release's "All cuts" button, which old messages still have.

use super::notation::Style;
use super::{Hand, KindSet, Position, RuleBook, Setup, Table, Tile, Words};

impl Position {
    /// A sketch is the number of players, a character for each kind, and the hand, with colons between.
    /// The character is how many copies are in sight, counted from `a` if one is in the player's river.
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

#[test]
fn a_sketch_gives_the_tiles_in_sight() {
    let sketch = format!("4:b{}2:234m23567p3478s99s", "0".repeat(32));
    let whole = super::position("234m23567p3478s99s river=11m seen=77z");
    assert_eq!(Position::from_sketch(&sketch), Some(whole));
}
