//! Checks that a hand, the words beside it and the rule set agree with each other.

use super::{Call, Flag, Hand, Kind, KindSet, Meld, RuleSet, Situation, Tile, Wind, Words};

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
    /// A flag such as `pao` stands where no payment is worked out, as in a question to be asked.
    OnlyForAPayment(Flag),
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
fn known_kinds<'a>(
    concealed: &'a [Tile],
    melds: &'a [Meld],
    words: &'a Words,
) -> impl Iterator<Item = Kind> + 'a {
    let held = concealed.iter().chain(melds.iter().flat_map(Meld::tiles));
    held.map(|tile| tile.kind()).chain(words.table.known_kinds(melds))
}

/// How many tiles of each kind the player cannot see.
pub(super) fn unseen(
    concealed: &[Tile],
    melds: &[Meld],
    words: &Words,
    rules: &RuleSet,
) -> [u8; Kind::COUNT] {
    let mut left = [Kind::COPIES; Kind::COUNT];
    if rules.is_sanma() {
        for kind in KindSet::ALL.iter().filter(|&kind| !rules.has(kind)) {
            left[kind.index()] = 0;
        }
    }
    for kind in known_kinds(concealed, melds, words) {
        left[kind.index()] = left[kind.index()].saturating_sub(1);
    }
    left
}

/// Refuses a tile, call, seat or kita that the rule set's number of players does not allow.
pub(super) fn under_rules(
    concealed: &[Tile],
    melds: &[Meld],
    words: &Words,
    rules: &RuleSet,
) -> Result<(), Contradiction> {
    if !rules.is_sanma() {
        if words.table.kita.unwrap_or(0) > 0 {
            return Err(Contradiction::KitaWithFourPlayers);
        }
        return Ok(());
    }
    let named = words.dora.iter().chain(&words.ura).copied();
    for kind in known_kinds(concealed, melds, words).chain(named) {
        if !rules.has(kind) {
            return Err(Contradiction::NotInSanma(kind));
        }
    }
    if melds.iter().any(|meld| meld.call() == Call::Chi) {
        return Err(Contradiction::ChiInSanma);
    }
    if words.seat == Some(Wind::North) {
        return Err(Contradiction::NorthSeatInSanma);
    }
    Ok(())
}

/// Refuses a kind with more than four copies in the hand and on the table together.
pub(super) fn of_copies(
    concealed: &[Tile],
    melds: &[Meld],
    words: &Words,
) -> Result<(), Contradiction> {
    // A `Hand` never holds a fifth copy, so an empty table needs no check.
    if words.table.known_kinds(melds).next().is_none() {
        return Ok(());
    }
    let mut copies = [0; Kind::COUNT];
    for kind in known_kinds(concealed, melds, words) {
        copies[kind.index()] += 1;
    }
    for kind in known_kinds(concealed, melds, words) {
        let count = copies[kind.index()];
        if count > Kind::COPIES.into() {
            return Err(Contradiction::Copies { kind, count });
        }
    }
    Ok(())
}

/// Refuses the first circumstance of the win that contradicts the hand or another circumstance.
pub(super) fn of_win(
    hand: &Hand,
    words: &Words,
    situation: &Situation,
) -> Result<(), Contradiction> {
    for first in situation.flags() {
        if first.is_a_settlement() {
            return Err(Contradiction::OnlyForAPayment(first));
        }
        for second in situation.flags() {
            if first.rules_out(second) {
                return Err(Contradiction::Clash(first, second));
            }
        }
    }
    of_riichi(hand, situation)?;
    of_winning_tile(hand, situation)?;
    of_dora(hand, words, situation)?;
    if words.is_closed == Some(true) && hand.is_open() {
        return Err(Contradiction::ClosedWithMeld);
    }
    if words.is_closed == Some(false) && !hand.is_open() && hand.missing_groups() == 0 {
        return Err(Contradiction::OpenWithoutMeld);
    }
    Ok(())
}

fn of_riichi(hand: &Hand, situation: &Situation) -> Result<(), Contradiction> {
    let has_ura = !situation.ura.is_empty() || situation.ura_count > 0;
    if situation.is_riichi() && hand.is_open() {
        return Err(Contradiction::RiichiWhenOpen);
    }
    if situation.has(Flag::Ippatsu) && !situation.is_riichi() {
        return Err(Contradiction::IppatsuWithoutRiichi);
    }
    if has_ura && !situation.is_riichi() {
        return Err(Contradiction::UraWithoutRiichi);
    }
    Ok(())
}

/// Checks the flags that say where the winning tile came from.
fn of_winning_tile(hand: &Hand, situation: &Situation) -> Result<(), Contradiction> {
    let has_kan = hand.melds().iter().any(|meld| meld.tiles().len() == 4);
    if situation.has(Flag::Rinshan) && !has_kan && situation.kita == 0 {
        return Err(Contradiction::RinshanWithoutKan);
    }
    if situation.has(Flag::Chankan)
        && let Some(robbed) = hand.drawn()
        && hand.left(robbed.kind()) < 3
    {
        return Err(Contradiction::ChankanOnHeldTile(robbed.kind()));
    }
    if let Some(flag) = situation.flags().find(|flag| flag.is_first_draw())
        && !hand.melds().is_empty()
    {
        return Err(Contradiction::FirstDrawWithMeld(flag));
    }
    if situation.has(Flag::Tenhou) && !situation.is_dealer() {
        return Err(Contradiction::TenhouNotDealer);
    }
    if situation.has(Flag::Chiihou) && situation.is_dealer() {
        return Err(Contradiction::ChiihouAsDealer);
    }
    let is_last_tile = situation.has(Flag::Haitei) || situation.has(Flag::Houtei);
    if situation.has(Flag::DoubleRiichi) && situation.has(Flag::Ippatsu) && is_last_tile {
        return Err(Contradiction::IppatsuUntilLastTile);
    }
    Ok(())
}

fn of_dora(hand: &Hand, words: &Words, situation: &Situation) -> Result<(), Contradiction> {
    if words.dora_count.is_some() && !situation.dora.is_empty()
        || words.ura_count.is_some() && !situation.ura.is_empty()
    {
        return Err(Contradiction::CountAndTiles);
    }
    let Some(stated) = words.red_count else { return Ok(()) };
    let shown = hand.tiles().filter(|tile| tile.is_red()).count();
    let fives = hand.tiles().filter_map(|tile| tile.reddened()).count();
    if !(shown..=fives).contains(&usize::from(stated)) {
        return Err(Contradiction::RedFives { shown, fives });
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mahjong::{RuleSets, Suit, WinBy, notation};

    fn situation(text: &str) -> Result<Situation, Contradiction> {
        let setup = notation::read(text, Suit::Pin).unwrap();
        setup.validate(&RuleSets::default()).map(|it| it.situation().clone())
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
            (closed, "rules=mine", UnknownRules(RuleSets::default().names())),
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
