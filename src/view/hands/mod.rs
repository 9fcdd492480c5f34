//! The replies about one position.

mod discards;
mod score;
mod shapes;
mod waits;
