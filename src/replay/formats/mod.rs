//! Detects a log's format, and reads the log into a header and an iterator of rounds.
//!
//! The formats are Tenhou's `xml`, tenhou.net/6's `json`, and `mjai`.

mod json;
mod lobby;
mod mjai;
mod turns;
mod xml;

use std::io::Read;

use encoding_rs::UTF_8;
use flate2::read::MultiGzDecoder;
use percent_encoding::percent_decode_str;

use super::Fault;
use super::events::{Header, ReadRound};
use super::link::{TenhouGame, is_mahjong_soul_link};

/// The limit on a log, both as it is sent and once it is unpacked.
pub(crate) const MOST_BYTES: usize = 4 << 20;

const GZIP: [u8; 2] = [0x1f, 0x8b];

/// Why a file gives no round at all to review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    TooLargeUnpacked,
    /// A link that holds no game, and is not that of one on Tenhou.
    OnlyALink,
    /// A file that holds the link or id of a game on Tenhou, and not the game itself.
    TenhouLink,
    /// A link to a game of Mahjong Soul, which cannot be opened without a login.
    MahjongSoulLink,
    NotALog,
    Fault(Fault),
}

/// Decodes a file to text, undoing any gzip and the percent-encoding of `#json=` links.
pub(super) fn unpack(bytes: &[u8]) -> Result<String, Unreadable> {
    let mut unpacked = Vec::new();
    if bytes.starts_with(&GZIP) {
        // An error is ignored: the bytes before it are kept, and later read as a log that is cut
        // off.
        let _ = MultiGzDecoder::new(bytes).take(MOST_BYTES as u64 + 1).read_to_end(&mut unpacked);
        if unpacked.len() > MOST_BYTES {
            return Err(Unreadable::TooLargeUnpacked);
        }
    }
    // Tiles and moves are written in ASCII, so a wrong encoding cannot spoil them.
    let (text, ..) = UTF_8.decode(if unpacked.is_empty() { bytes } else { &unpacked });
    let has_links = ["#json=", "%23json%3D"].iter().any(|it| text.contains(it));
    Ok(if has_links { percent_decode_str(&text).decode_utf8_lossy().into() } else { text.into() })
}

type Rounds<'a> = Box<dyn Iterator<Item = ReadRound> + 'a>;

pub(super) fn read(text: &str) -> Result<(Header, Rounds<'_>), Unreadable> {
    if let Some((header, rounds)) = json::read(text) {
        Ok((header, Box::new(rounds)))
    } else if let Some((header, rounds)) = xml::read(text) {
        Ok((header, Box::new(rounds)))
    } else if let Some((header, rounds)) = mjai::read(text) {
        Ok((header, Box::new(rounds)))
    } else {
        Err(why_unreadable(text))
    }
}

/// Tells a link from any other text that is in none of the formats.
fn why_unreadable(text: &str) -> Unreadable {
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    // A web page, or a log in another format, may mention a link.
    if first_line.contains("<!") || first_line.contains('{') {
        Unreadable::NotALog
    } else if is_mahjong_soul_link(first_line) {
        Unreadable::MahjongSoulLink
    } else if TenhouGame::find(first_line).is_some() {
        Unreadable::TenhouLink
    } else if first_line.contains("://") {
        Unreadable::OnlyALink
    } else {
        Unreadable::NotALog
    }
}
