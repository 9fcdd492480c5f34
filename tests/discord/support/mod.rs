//! What the tests share on the bot's side of the wire.

mod host;
mod process;
pub mod quiz;
pub mod wait;

pub use host::Host;
pub use process::Process;

use crate::stand_in::Discord;

/// A command that gets a picture, and a reading that only its reply holds.
pub const SOLVE: &str = "!machi 1112224588899";
pub const READING: &str = "(111)(222)(888)(99)[45]";

/// A bot with the default settings, logged in to a stand-in of its own.
pub fn online() -> (Discord, Host, Process) {
    let discord = Discord::start();
    let host = Host::new(&discord);
    let bot = host.connect(&discord);
    (discord, host, bot)
}
