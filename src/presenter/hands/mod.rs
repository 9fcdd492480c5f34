//! The replies about one position.

mod chances;
mod conditions;
mod discards;
mod score;
mod shapes;
mod values;
mod views;
mod waits;
