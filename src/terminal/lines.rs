//! Reads lines of input, and truncates very long lines to bound memory.

use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_8};

use crate::mahjong::notation::MAX_CHARS;

/// The bytes kept of each line. This is enough to tell that a line exceeds `MAX_CHARS`, however
/// wide its characters are.
const MOST_BYTES: usize = 4 * (MAX_CHARS + 1);

/// A line's initial capacity, which fits a hand and a few words.
const USUAL_BYTES: usize = 64;

pub(crate) struct Lines<R> {
    input: R,
    /// Decodes UTF-8, or UTF-16 after a byte-order mark, without blocking to look for the mark.
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
    unread: VecDeque<char>,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input, decoder: Some(UTF_8.new_decoder()), unread: VecDeque::new() }
    }

    /// Whether only whitespace is buffered, so that reading the next line may block.
    pub fn is_drained(&self) -> bool {
        self.unread.iter().all(|c| c.is_whitespace())
    }

    /// The next line that is not blank, truncated at about [`MOST_BYTES`]. LF, CR and CRLF all end
    /// a line.
    pub fn next_line(&mut self) -> io::Result<Option<String>> {
        let mut line = String::with_capacity(USUAL_BYTES);
        let mut is_blank = true;
        while let Some(character) = self.next_char()? {
            match character {
                '\n' | '\r' if is_blank => line.clear(),
                '\n' | '\r' => break,
                _ if line.len() < MOST_BYTES => line.push(character),
                _ => {}
            }
            is_blank &= character.is_whitespace();
        }
        if is_blank { Ok(None) } else { Ok(Some(line)) }
    }

    fn next_char(&mut self) -> io::Result<Option<char>> {
        while self.unread.is_empty()
            && let Some(decoder) = &mut self.decoder
        {
            let mut bytes = [0; 8192];
            let count = self.input.read(&mut bytes)?;
            // With this much room, the decoder takes every byte.
            let room = decoder.max_utf8_buffer_length(count).unwrap_or_default();
            let mut text = String::with_capacity(room);
            let _ = decoder.decode_to_string(&bytes[..count], &mut text, count == 0);
            self.unread.extend(text.chars());
            if count == 0 {
                self.decoder = None;
            }
        }
        Ok(self.unread.pop_front())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(input: impl Read) -> Vec<String> {
        let mut lines = Lines::new(input);
        std::iter::from_fn(|| lines.next_line().unwrap()).collect()
    }

    #[test]
    fn marks_endings_and_blank_lines_are_no_part_of_a_line() {
        assert_eq!(all("\u{feff}1\r\n \t\r\n　\n2\r3".as_bytes()), ["1", "2", "3"]);
        assert_eq!(all(&b"\xff\xfe1\0\r\0\n\0"[..]), ["1"]);
        assert_eq!(all(&b"1\xff\n"[..]), ["1\u{fffd}"]);
    }

    #[test]
    fn a_mark_or_character_may_arrive_in_two_parts() {
        let utf8 = "\u{feff}東\n🀄".as_bytes();
        for bytes in [utf8, b"\xff\xfe\x71\x67\n\0\x3c\xd8\x04\xdc"] {
            for (first, second) in (0..bytes.len()).map(|at| bytes.split_at(at)) {
                assert_eq!(all(first.chain(second)), ["東", "🀄"]);
            }
        }
    }

    #[test]
    fn a_huge_line_is_cut_short_and_the_next_is_read() {
        let lines = all(io::repeat(b' ').take(1_000_000).chain(&b"1\n2"[..]));
        assert_eq!(lines.iter().map(String::len).collect::<Vec<_>>(), [MOST_BYTES, 1]);
    }
}
