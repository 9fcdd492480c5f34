//! Reads the sizes of a WebP's lossy frames.
//!
//! Each frame states a size of its own. The decoder reports only the canvas's, and notices that a
//! frame is larger only after decoding it.

const FILE_HEADER: usize = 12;
const CHUNK_HEADER: usize = 8;
/// The fields of an animation's frame that precede the chunks inside it.
const ANIMATION_FIELDS: usize = 16;
/// The two bits above a side are a hint for scaling.
const SIDE_BITS: u16 = 0x3fff;

/// The number of pixels in the largest lossy frame, or 0 if there is none.
pub(super) fn largest_lossy_frame(file: &[u8]) -> u64 {
    let mut largest = 0;
    let mut rest = file.get(FILE_HEADER..).unwrap_or_default();
    while let Some((&[name @ .., a, b, c, d], body)) = rest.split_first_chunk::<CHUNK_HEADER>() {
        let mut length = u32::from_le_bytes([a, b, c, d]) as usize;
        if name == *b"ANMF" {
            length = ANIMATION_FIELDS;
        }
        largest = largest.max(pixels_of_frame(body));
        // A chunk is padded to an even length.
        rest = body.get(length.saturating_add(length % 2)..).unwrap_or_default();
    }
    largest
}

/// The size that a chunk states, if it opens as a lossy key frame does.
fn pixels_of_frame(chunk: &[u8]) -> u64 {
    let [_, _, _, 0x9d, 0x01, 0x2a, a, b, c, d, ..] = *chunk else { return 0 };
    let width = u16::from_le_bytes([a, b]) & SIDE_BITS;
    let height = u16::from_le_bytes([c, d]) & SIDE_BITS;
    u64::from(width) * u64::from(height)
}
