//! The replies about one position.

mod conditions;
mod discards;
mod score;
mod shapes;
mod values;
mod views;
mod waits;
