//! The replies about one position.

mod chances;
mod choices;
mod conditions;
mod danger;
mod discards;
mod pushing;
pub(super) mod readings;
mod score;
mod shapes;
mod sighting;
mod values;
mod views;
mod waits;
mod why;
