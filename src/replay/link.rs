//! The links and ids by which players share a game.

use std::sync::LazyLock;

use regex::Regex;

use super::Seat;
use super::game_id::GameId;

/// The only host that a game is ever downloaded from.
pub(crate) const TENHOU_HOST: &str = "tenhou.net";

/// Matches a link to any page of Tenhou, and captures its query.
static LINK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:^|[^-./@_0-9A-Za-z]|://)(?:www\.)?tenhou\.net/[./_0-9A-Za-z]*\?([-=&0-9A-Za-z]+)")
});
/// Matches an id that is no part of a link, and captures it with any `&tw=` after it.
static BARE_ID: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:^|[^-./@?=&#0-9A-Za-z])((?:log=)?[0-9]{10}gm-[-=&0-9A-Za-z]+)"));

fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// A game on Tenhou. Nothing of the link is kept but a well-formed id and a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TenhouGame {
    id: GameId,
    /// The player from whose side the link shows the game.
    pub seat: Option<Seat>,
}

impl TenhouGame {
    /// Finds the first link to a game in `text`, or else the first bare id.
    pub fn find(text: &str) -> Option<Self> {
        // A pasted log may name its own id, and needs no download.
        if text.contains("#json=") || text.contains("\"log\"") {
            return None;
        }
        let mut candidates = LINK.captures_iter(text).chain(BARE_ID.captures_iter(text));
        candidates.find_map(|candidate| Self::from_query(&candidate[1]))
    }

    /// Reads `log=ID&tw=2`, where either key may come first, and `log=` may be left out.
    fn from_query(query: &str) -> Option<Self> {
        let mut id = None;
        let mut seat = None;
        for part in query.split('&') {
            if let Some(number) = part.strip_prefix("tw=") {
                seat = number.parse().ok();
            } else if id.is_none() {
                id = GameId::read(part.strip_prefix("log=").unwrap_or(part));
            }
        }
        Some(Self { id: id?, seat })
    }

    /// Where the game's XML is.
    pub fn address(&self) -> String {
        format!("https://{TENHOU_HOST}/0/log/?{}", self.id.as_str())
    }
}

pub(super) fn is_mahjong_soul_link(text: &str) -> bool {
    text.contains("paipu=")
}

/// Whether `text` holds a game, a link to one, or its id.
pub(crate) fn names_a_game(text: &str) -> bool {
    text.contains("#json=") || is_mahjong_soul_link(text) || TenhouGame::find(text).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    const ID: &str = "2020010100gm-00a9-0000-0123abcd";

    fn find(text: &str) -> Option<TenhouGame> {
        TenhouGame::find(&text.replace("ID", ID))
    }

    #[test]
    fn only_an_id_and_a_seat_are_taken_from_a_link() {
        for (text, seat) in [
            ("https://tenhou.net/0/?log=ID&tw=2", Some(2)),
            ("look: <http://tenhou.net/3/?tw=1&log=ID&ts=4>!", Some(1)),
            ("牌譜tenhou.net/6/?log=ID", None),
            ("L7447 | https://tenhou.net/0/?L7447\nhttps://tenhou.net/4/?log=ID&tw=3", Some(3)),
            ("tenhou.net/0/log/?ID", None),
            ("https://tenhou.net/0/log/find.cgi?log=ID&tw=0", Some(0)),
            ("ID", None),
            ("tenhou.net/0/?C1234 `ID`.", None),
            ("ID&tw=1.mjlog", Some(1)),
        ] {
            let game = find(text).expect(text);
            assert_eq!(game.address(), format!("https://tenhou.net/0/log/?{ID}"), "{text}");
            assert_eq!(game.seat, seat, "{text}");
        }
    }

    #[test]
    fn no_game_is_taken_from_another_host_a_bad_id_or_a_pasted_log() {
        for text in [
            "https://tenhou.net.example/0/?log=ID",
            "https://example.org/tenhou.net/0/?log=ID",
            "https://example.org/ID",
            "https://nottenhou.net/0/log/?ID",
            "https://tenhou.net/0/?log=../../x",
            "https://tenhou.net/0/?log=IDff",
            "1ID",
            r#"https://tenhou.net/6/#json={"ref":"ID","log":[]}"#,
        ] {
            assert_eq!(find(text), None, "{text}");
        }
    }
}
