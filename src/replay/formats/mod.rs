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
use super::link::is_mahjong_soul_link;

pub(crate) const MOST_BYTES: usize = 1 << 20;
pub(crate) const MOST_UNPACKED: usize = 4 << 20;

const GZIP: [u8; 2] = [0x1f, 0x8b];

/// Why a file gives no round at all to review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    TooLargeUnpacked,
    /// A link to a game, which does not hold the game itself.
    OnlyALink,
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
        let _ =
            MultiGzDecoder::new(bytes).take(MOST_UNPACKED as u64 + 1).read_to_end(&mut unpacked);
        if unpacked.len() > MOST_UNPACKED {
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
    } else if text.lines().next().is_some_and(is_mahjong_soul_link) {
        Err(Unreadable::MahjongSoulLink)
    } else if text.lines().next().is_some_and(|line| line.contains("://") && !line.contains("<!")) {
        Err(Unreadable::OnlyALink)
    } else {
        Err(Unreadable::NotALog)
    }
}
