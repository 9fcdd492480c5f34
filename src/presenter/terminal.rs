//! The few words that only the terminal needs.

use super::Presenter;

impl Presenter {
    pub fn terminal_welcome(&self) -> String {
        self.label("terminal-welcome")
    }

    pub fn terminal_player(&self) -> String {
        self.label("terminal-player")
    }

    pub fn terminal_menu(&self) -> String {
        self.label("terminal-menu")
    }

    pub fn terminal_picture(&self, path: &str) -> String {
        say!(self, "terminal-picture", path = path.to_owned()).to_string()
    }

    pub fn terminal_button(&self, key: &str, label: &str) -> String {
        say!(self, "terminal-button", key = key.to_owned(), label = label.to_owned()).to_string()
    }

    pub fn countdown(&self, seconds: i64) -> String {
        say!(self, "terminal-countdown", seconds = seconds).to_string()
    }
}
