//! Redraws `sprites/atlas.bin` and `sprites/atlas.rs`, which the bot embeds:
//!
//! ```sh
//! cargo run --no-default-features --features sprites --bin sprites
//! ```
//!
//! A `Painter` makes a full-colour `Painting` of each tile and glyph, and `atlas` reduces the
//! paintings to the colours of `palette`. The result is committed, since the tile art takes minutes
//! to build.

mod atlas;
mod painter;
mod palette;

use std::error::Error;
use std::path::Path;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    atlas::write(&Path::new(env!("CARGO_MANIFEST_DIR")).join("sprites"))
}
