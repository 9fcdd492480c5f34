//! The messages of `/settings`, `/language` and `/forget-me`.

use strum::VariantArray;

use super::Presenter;
use crate::command::Action;
use crate::config::{Setting, Settings};
use crate::id::UserId;
use crate::reply::{Reply, Span, Text, Tone};

impl Presenter {
    pub fn settings(&self, settings: &Settings, changed: bool) -> Reply {
        let mut reply = Reply::new(
            Tone::Neutral,
            say!(self, if changed { "settings-saved" } else { "settings-title" }),
        );
        let channel = |id| Text::from(Span::Channel(id));
        reply.paragraph(Setting::VARIANTS.iter().map(|&setting| {
            let value = match (setting, settings.daily) {
                (Setting::Channels, _) if settings.channels.is_empty() => {
                    say!(self, "every-channel")
                }
                (Setting::Channels, _) => {
                    Text::join(settings.channels.iter().copied().map(channel), " ")
                }
                (Setting::Daily, Some(post)) => {
                    say!(self, "daily-post", hour = post.hour, channel = channel(post.channel))
                }
                (Setting::Hosts, _) => settings
                    .host_role
                    .map_or_else(|| say!(self, "everyone"), |it| Span::Role(it).into()),
                (Setting::Longest, _) if let Some(minutes) = settings.longest_quiz => {
                    say!(self, "minutes", minutes = minutes)
                }
                (Setting::Prefix | Setting::Timezone, _) => Text::plain(settings.get(setting)),
                _ => Text::plain(self.describe_choice(&settings.get(setting))),
            };
            Text::code(setting.into_str()) + Text::plain(" ") + value
        }));
        reply.paragraph([say!(self, "settings-hint")]);
        reply.private()
    }

    pub fn language_set(&self, chosen: bool) -> Reply {
        Reply::notice(
            Tone::Good,
            say!(self, if chosen { "language-chosen" } else { "language-automatic" }),
        )
    }

    pub fn confirm_forget(&self, user: UserId) -> Reply {
        Reply::notice(Tone::Mistake, say!(self, "forget-confirm"))
            .with_button(self.label("button-forget"), Action::Forget(user))
    }

    /// Confirms that a user's records are erased. `is_scrubbed` says that no copy is left in the
    /// database's write-ahead log either.
    pub fn forgotten(&self, is_scrubbed: bool) -> Reply {
        Reply::notice(
            Tone::Good,
            say!(self, if is_scrubbed { "forgotten" } else { "forgotten-soon" }),
        )
    }
}
