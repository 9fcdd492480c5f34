//! machi
pub mod mahjong;
mod picture;
pub mod solver;
#[cfg(test)]
mod testing;
