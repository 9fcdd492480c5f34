//! The links by which players share a game.

use std::sync::LazyLock;

use regex::Regex;

use super::Seat;

/// The only host that a game is ever downloaded from.
pub(crate) const TENHOU_HOST: &str = "tenhou.net";

static LINK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:^|[^-.\w/@]|://)(?:www\.)?tenhou\.net/[03-6]/\?([-=&0-9A-Za-z]+)")
});
static GAME_ID: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^[0-9]{10}gm-[0-9a-f]{4}-[0-9a-f]{4,5}-[0-9a-f]{8}$"));

fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// A game on Tenhou. Nothing of the link is kept but a well-formed id and a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TenhouGame {
    id: String,
    /// The player from whose side the link shows the game.
    pub seat: Option<Seat>,
}

impl TenhouGame {
    /// Finds the first link to a game in `text`.
    pub fn find(text: &str) -> Option<Self> {
        let (_, [query]) = LINK.captures(text)?.extract();
        let value = |key| query.split('&').find_map(|pair| pair.strip_prefix(key));
        let id = value("log=").filter(|id| GAME_ID.is_match(id))?;
        Some(Self { id: id.to_owned(), seat: value("tw=").and_then(|seat| seat.parse().ok()) })
    }

    /// Where the game's XML is.
    pub fn address(&self) -> String {
        format!("https://{TENHOU_HOST}/0/log/?{}", self.id)
    }
}

pub(super) fn is_mahjong_soul_link(text: &str) -> bool {
    text.contains("paipu=")
}

/// Whether `text` holds a game, or a link to one.
pub(crate) fn names_a_game(text: &str) -> bool {
    text.contains("#json=") || is_mahjong_soul_link(text) || TenhouGame::find(text).is_some()
}

#[test]
fn only_an_id_and_a_seat_are_taken_from_a_link() {
    const ID: &str = "2020010100gm-00a9-0000-0123abcd";
    let find = |text: &str| {
        TenhouGame::find(&text.replace("ID", ID)).map(|game| (game.address(), game.seat))
    };
    for (text, seat) in [
        ("https://tenhou.net/0/?log=ID&tw=2", Some(2)),
        ("look: <http://tenhou.net/3/?tw=1&log=ID&ts=4>!", Some(1)),
        ("牌譜 tenhou.net/6/?log=ID", None),
    ] {
        assert_eq!(find(text), Some((format!("https://tenhou.net/0/log/?{ID}"), seat)), "{text}");
    }
    for other in [
        "https://tenhou.net.example/0/?log=ID",
        "https://example.org/tenhou.net/0/?log=ID",
        "https://nottenhou.net/0/?log=ID",
        "https://tenhou.net/0/?log=../../x",
        "https://tenhou.net/0/?log=IDff",
    ] {
        assert_eq!(find(other), None, "{other}");
    }
}
