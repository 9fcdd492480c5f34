//! Checks that a hand, the words beside it and the rule set agree with each other.

use super::{Call, Flag, Hand, Kind, Meld, RuleSet, Situation, Tile, Wind, Words};

/// Why a `Setup` is not a legal `Position`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Contradiction {
    /// No rule set has the name that was given. Holds the names that are known.
    UnknownRules(Vec<String>),
    /// The hand and the table together hold more than four copies of `kind`.
    Copies {
        kind: Kind,
        count: usize,
    },
    NotInSanma(Kind),
    ChiInSanma,
    NorthSeatInSanma,
    KitaWithFourPlayers,
    Clash(Flag, Flag),
    RiichiWhenOpen,
    IppatsuWithoutRiichi,
    IppatsuUntilLastTile,
    UraWithoutRiichi,
    RinshanWithoutKan,
    /// A chankan on a kind that the hand already holds, though the robbed kan has all other copies.
    ChankanOnHeldTile(Kind),
    FirstDrawWithMeld(Flag),
    TenhouNotDealer,
    ChiihouAsDealer,
    /// Dora are given both by number and by tile, which may or may not be the same ones.
    CountAndTiles,
    /// The stated number of red fives is below the number `shown` as red, or above the hand's
    /// `fives`.
    RedFives {
        shown: usize,
        fives: usize,
    },
    ClosedWithMeld,
    OpenWithoutMeld,
}

/// The kind of every tile that the player holds or can see.
pub(super) fn known_kinds<'a>(
    concealed: &'a [Tile],
    melds: &'a [Meld],
    words: &'a Words,
) -> impl Iterator<Item = Kind> + 'a {
    let held = concealed.iter().chain(melds.iter().flat_map(Meld::tiles));
    held.map(|tile| tile.kind()).chain(words.table.known_kinds(melds))
}

/// Finds a tile, call, seat or kita that the rule set's number of players does not allow.
pub(super) fn under_rules(
    concealed: &[Tile],
    melds: &[Meld],
    words: &Words,
    rules: &RuleSet,
) -> Option<Contradiction> {
    if !rules.is_sanma() {
        return words
            .table
            .kita
            .filter(|&kita| kita > 0)
            .map(|_| Contradiction::KitaWithFourPlayers);
    }
    let named = words.dora.iter().chain(&words.ura).copied();
    let mut kinds = known_kinds(concealed, melds, words).chain(named);
    let has_chi = melds.iter().any(|meld| meld.call() == Call::Chi);
    (kinds.find(|&kind| !rules.has(kind)).map(Contradiction::NotInSanma))
        .or(has_chi.then_some(Contradiction::ChiInSanma))
        .or((words.seat == Some(Wind::North)).then_some(Contradiction::NorthSeatInSanma))
}

/// Finds a kind with more than four copies in the hand and on the table together.
pub(super) fn of_copies(
    concealed: &[Tile],
    melds: &[Meld],
    words: &Words,
) -> Option<Contradiction> {
    // A `Hand` never holds a fifth copy, so an empty table needs no check.
    words.table.known_kinds(melds).next()?;
    let mut known = [0; Kind::COUNT];
    let in_sight = || known_kinds(concealed, melds, words);
    in_sight().for_each(|kind| known[kind.index()] += 1);
    let kind = in_sight().find(|kind| known[kind.index()] > Kind::COPIES.into())?;
    Some(Contradiction::Copies { kind, count: known[kind.index()] })
}

/// Finds the first circumstance of the win that contradicts the hand or another circumstance.
pub(super) fn of_win(hand: &Hand, words: &Words, situation: &Situation) -> Option<Contradiction> {
    use Contradiction::*;

    let mut pairs = situation.flags().flat_map(|a| situation.flags().map(move |b| (a, b)));
    let has_kan = hand.melds().iter().any(|meld| meld.tiles().len() == 4);
    let first_draw = situation.flags().find(|flag| flag.is_first_draw());
    let held_twice = hand.drawn().map(|tile| tile.kind()).filter(|&kind| hand.left(kind) < 3);
    let has_ura = !situation.ura.is_empty() || situation.ura_count > 0;
    let is_last_tile = situation.has(Flag::Haitei) || situation.has(Flag::Houtei);
    let is_counted_twice = words.dora_count.is_some() && !situation.dora.is_empty()
        || words.ura_count.is_some() && !situation.ura.is_empty();
    let is_whole_and_closed = !hand.is_open() && hand.missing_groups() == 0;
    [
        pairs.find(|&(a, b)| a.rules_out(b)).map(|(a, b)| Clash(a, b)),
        (situation.is_riichi() && hand.is_open()).then_some(RiichiWhenOpen),
        (situation.has(Flag::Ippatsu) && !situation.is_riichi()).then_some(IppatsuWithoutRiichi),
        (has_ura && !situation.is_riichi()).then_some(UraWithoutRiichi),
        (situation.has(Flag::Rinshan) && !has_kan && situation.kita == 0)
            .then_some(RinshanWithoutKan),
        held_twice.filter(|_| situation.has(Flag::Chankan)).map(ChankanOnHeldTile),
        first_draw.filter(|_| !hand.melds().is_empty()).map(FirstDrawWithMeld),
        (situation.has(Flag::Tenhou) && !situation.is_dealer()).then_some(TenhouNotDealer),
        (situation.has(Flag::Chiihou) && situation.is_dealer()).then_some(ChiihouAsDealer),
        (situation.has(Flag::DoubleRiichi) && situation.has(Flag::Ippatsu) && is_last_tile)
            .then_some(IppatsuUntilLastTile),
        is_counted_twice.then_some(CountAndTiles),
        words.red_count.and_then(|count| of_red_fives(hand, count.into())),
        (words.is_closed == Some(true) && hand.is_open()).then_some(ClosedWithMeld),
        (words.is_closed == Some(false) && is_whole_and_closed).then_some(OpenWithoutMeld),
    ]
    .into_iter()
    .flatten()
    .next()
}

fn of_red_fives(hand: &Hand, count: usize) -> Option<Contradiction> {
    let shown = hand.tiles().filter(|tile| tile.is_red()).count();
    let fives = hand.tiles().filter_map(|tile| tile.reddened()).count();
    (!(shown..=fives).contains(&count)).then_some(Contradiction::RedFives { shown, fives })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mahjong::{RuleBook, Suit, WinBy, notation};

    fn situation(text: &str) -> Result<Situation, Contradiction> {
        let setup = notation::read(text, Suit::Pin).unwrap();
        setup.validate(&RuleBook::default()).map(|it| it.situation().clone())
    }

    #[test]
    fn impossible_words_are_named() {
        use Contradiction::*;
        let (closed, open) = ("123m456p789s1122z +1z", "123m456p1122z chi 789s +1z");
        for (hand, words, expected) in [
            (closed, "ron tsumo", Clash(Flag::Ron, Flag::Tsumo)),
            (closed, "ron haitei", Clash(Flag::Ron, Flag::Haitei)),
            (closed, "houtei chankan", Clash(Flag::Houtei, Flag::Chankan)),
            (closed, "riichi tenhou", Clash(Flag::Tenhou, Flag::Riichi)),
            (closed, "riichi ippatsu rinshan", Clash(Flag::Ippatsu, Flag::Rinshan)),
            (open, "double-riichi", RiichiWhenOpen),
            (closed, "ippatsu", IppatsuWithoutRiichi),
            (closed, "ura=1m", UraWithoutRiichi),
            (open, "rinshan", RinshanWithoutKan),
            (closed, "chankan", ChankanOnHeldTile(Wind::East.kind())),
            (open, "chiihou", FirstDrawWithMeld(Flag::Chiihou)),
            (closed, "tenhou seat=W", TenhouNotDealer),
            (closed, "chiihou seat=E", ChiihouAsDealer),
            (closed, "double-riichi ippatsu haitei", IppatsuUntilLastTile),
            (closed, "dora 2 ind=1m", CountAndTiles),
            (closed, "aka 2", RedFives { shown: 0, fives: 1 }),
            (open, "closed", ClosedWithMeld),
            (closed, "open", OpenWithoutMeld),
            (closed, "river=1z ind=1z", Copies { kind: Wind::East.kind(), count: 5 }),
            (closed, "sanma", NotInSanma(Kind::of(Suit::Man, 2))),
            ("1z chi 123p", "sanma", ChiInSanma),
            ("1z", "rules=soul3 seat=N", NorthSeatInSanma),
            (closed, "kita=1", KitaWithFourPlayers),
            (closed, "rules=mine", UnknownRules(RuleBook::default().names())),
        ] {
            assert_eq!(situation(&format!("{hand} {words}")), Err(expected), "{words}");
        }
    }

    #[test]
    fn a_word_brings_what_it_implies() {
        let tenhou = situation("123m456p789s1122z +1z tenhou").unwrap();
        assert_eq!((tenhou.win_by, tenhou.seat), (WinBy::Tsumo, Wind::East));
        assert!(situation("123m456p1122z ankan 9999s +1z riichi rinshan").is_ok());
    }
}
