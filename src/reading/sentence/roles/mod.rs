//! Gives each token its role in the question, in this order:
//!
//! 1. `persons` settles who is who, and `parts` lets each cue claim the tiles that it can `reach`.
//! 2. `question` decides what is asked, and `circumstances` what is said of the win. `points`
//!    reads scores, and claims of a win's worth.
//! 3. `hand` finds the hand among the tiles that are left, and `unread` lists whatever else is.
//! 4. `guesses` lists what was given a role on too little evidence.

pub mod circumstances;
pub mod guesses;
pub mod hand;
pub mod parts;
pub mod persons;
pub mod points;
pub mod question;
mod reach;
pub mod unread;
