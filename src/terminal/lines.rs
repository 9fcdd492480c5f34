//! Reads lines of input, without ever holding a long one whole.

use std::io::{self, BufRead, BufReader, Read};

use crate::config;
use crate::mahjong::notation::MAX_CHARS;

/// Enough to tell that a line is too long, however wide its characters are.
const MOST_BYTES: usize = 4 * (MAX_CHARS + 1);

pub(crate) struct Lines(BufReader<Box<dyn Read + Send>>);

impl Lines {
    pub fn new(input: impl Read + Send + 'static) -> Self {
        Self(BufReader::new(Box::new(config::decoded(input))))
    }

    /// Whether the next line may have to be waited for.
    pub fn is_drained(&self) -> bool {
        self.0.buffer().iter().all(u8::is_ascii_whitespace)
    }

    /// The next line that is not blank, cut short if it is far too long. Any line ending will do.
    pub fn next_line(&mut self) -> io::Result<Option<String>> {
        loop {
            let (mut line, mut is_blank, mut at_end) = (Vec::new(), true, true);
            while let chunk @ [_, ..] = self.0.fill_buf()? {
                let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
                let part = &chunk[..end.unwrap_or(chunk.len())];
                is_blank &= part.iter().all(u8::is_ascii_whitespace);
                line.extend(part.iter().take(MOST_BYTES - line.len()));
                let used = part.len() + usize::from(end.is_some());
                self.0.consume(used);
                if end.is_some() {
                    at_end = false;
                    break;
                }
            }
            let text = String::from_utf8_lossy(&line);
            let is_blank = is_blank || line.len() < MOST_BYTES && text.trim().is_empty();
            if !is_blank || at_end {
                return Ok((!is_blank).then(|| text.into_owned()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(input: impl Read + Send + 'static) -> Vec<String> {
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
    fn a_huge_line_is_cut_short_and_the_next_is_read() {
        let lines = all(io::repeat(b' ').take(1_000_000).chain(&b"1\n2"[..]));
        assert_eq!(lines.iter().map(String::len).collect::<Vec<_>>(), [MOST_BYTES, 1]);
    }
}
