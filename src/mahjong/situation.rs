//! The circumstances of a win: the words as typed, and what they mean once they agree.

use super::{Hand, Kind, Suit, Words};

/// A word of a win that takes no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Flag {
    Ron,
    Tsumo,
    Riichi,
    DoubleRiichi,
    Ippatsu,
    Haitei,
    Houtei,
    Rinshan,
    Chankan,
    Tenhou,
    Chiihou,
}

impl Flag {
    /// The only way to win with this word, if there is just one.
    const fn win_by(self) -> Option<WinBy> {
        match self {
            Self::Ron | Self::Houtei | Self::Chankan => Some(WinBy::Ron),
            Self::Tsumo | Self::Haitei | Self::Rinshan | Self::Tenhou | Self::Chiihou => {
                Some(WinBy::Tsumo)
            }
            Self::Riichi | Self::DoubleRiichi | Self::Ippatsu => None,
        }
    }

    const fn is_riichi(self) -> bool {
        matches!(self, Self::Riichi | Self::DoubleRiichi)
    }

    const fn is_first_draw(self) -> bool {
        matches!(self, Self::Tenhou | Self::Chiihou)
    }

    /// Whether the word says where the winning tile came from.
    const fn is_source(self) -> bool {
        self.win_by().is_some() && !matches!(self, Self::Ron | Self::Tsumo)
    }

    fn rules_out(self, other: Self) -> bool {
        let ways_differ = self.win_by().zip(other.win_by()).is_some_and(|(a, b)| a != b);
        ways_differ
            || self != other && self.is_source() && other.is_source()
            || self.is_first_draw() && other.is_riichi()
            // Declaring the kan ends the ippatsu turn.
            || (self, other) == (Self::Ippatsu, Self::Rinshan)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WinBy {
    Ron,
    Tsumo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wind {
    East,
    South,
    West,
    North,
}

impl Wind {
    pub const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    pub const fn kind(self) -> Kind {
        Kind::of(Suit::Honour, self as u8 + 1)
    }
}

/// Words that cannot all be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contradiction {
    Clash(Flag, Flag),
    RiichiWhenOpen,
    IppatsuWithoutRiichi,
    UraWithoutRiichi,
    RinshanWithoutKan,
    /// The robbed kan holds the other three copies.
    ChankanOnHeldTile(Kind),
    FirstDrawWithMeld(Flag),
    TenhouNotDealer,
    ChiihouAsDealer,
}

/// Circumstances that agree with each other and with a hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Situation {
    flags: Vec<Flag>,
    pub win_by: WinBy,
    pub seat: Wind,
    pub round: Wind,
    pub dora: Vec<Kind>,
    pub ura: Vec<Kind>,
    pub honba: u8,
}

impl Situation {
    pub(super) fn new(words: &Words, hand: &Hand) -> Result<Self, Contradiction> {
        let situation = Self::of(words);
        situation.contradiction(hand).map_or(Ok(situation), Err)
    }

    /// What the words say, with the usual in place of what they leave out.
    pub(super) fn of(words: &Words) -> Self {
        let mut flags = words.flags.clone();
        flags.sort();
        flags.dedup();
        let usual_seat = if flags.contains(&Flag::Tenhou) { Wind::East } else { Wind::South };
        Self {
            win_by: flags.iter().find_map(|flag| flag.win_by()).unwrap_or(WinBy::Ron),
            flags,
            seat: words.seat.unwrap_or(usual_seat),
            round: words.round.unwrap_or(Wind::East),
            dora: words.dora.clone(),
            ura: words.ura.clone(),
            honba: words.honba.unwrap_or(0),
        }
    }

    fn contradiction(&self, hand: &Hand) -> Option<Contradiction> {
        use Contradiction::*;

        let mut pairs = self.flags().flat_map(|a| self.flags().map(move |b| (a, b)));
        let has_kan = hand.melds().iter().any(|meld| meld.tiles().len() == 4);
        let first_draw = self.flags().find(|flag| flag.is_first_draw());
        let held_twice = hand.drawn().map(|tile| tile.kind()).filter(|&kind| hand.left(kind) < 3);
        [
            pairs.find(|&(a, b)| a.rules_out(b)).map(|(a, b)| Clash(a, b)),
            (self.is_riichi() && hand.is_open()).then_some(RiichiWhenOpen),
            (self.has(Flag::Ippatsu) && !self.is_riichi()).then_some(IppatsuWithoutRiichi),
            (!self.ura.is_empty() && !self.is_riichi()).then_some(UraWithoutRiichi),
            (self.has(Flag::Rinshan) && !has_kan).then_some(RinshanWithoutKan),
            held_twice.filter(|_| self.has(Flag::Chankan)).map(ChankanOnHeldTile),
            first_draw.filter(|_| !hand.melds().is_empty()).map(FirstDrawWithMeld),
            (self.has(Flag::Tenhou) && !self.is_dealer()).then_some(TenhouNotDealer),
            (self.has(Flag::Chiihou) && self.is_dealer()).then_some(ChiihouAsDealer),
        ]
        .into_iter()
        .flatten()
        .next()
    }

    /// The same circumstances with `hand` won the given way, less the words that then cannot hold.
    pub fn won(&self, win_by: WinBy, hand: &Hand) -> Self {
        let mut won = Self { win_by, ..self.clone() };
        won.flags.retain(|flag| flag.win_by().is_none_or(|only| only == win_by));
        if let Some(Contradiction::ChankanOnHeldTile(_)) = won.contradiction(hand) {
            won.flags.retain(|&flag| flag != Flag::Chankan);
        }
        won
    }

    pub fn flags(&self) -> impl Iterator<Item = Flag> {
        self.flags.iter().copied()
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.flags.contains(&flag)
    }

    pub fn is_riichi(&self) -> bool {
        self.flags().any(Flag::is_riichi)
    }

    pub fn is_dealer(&self) -> bool {
        self.seat == Wind::East
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mahjong::notation;

    fn situation(text: &str) -> Result<Situation, Contradiction> {
        let setup = notation::read(text, Suit::Pin).unwrap();
        Situation::new(&setup.words, &setup.hand)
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
