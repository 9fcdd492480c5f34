//! Checks the bot's set-up at Discord, without logging in.

use serenity::model::gateway::SessionStartLimit;

use super::logins::RESERVED_LOGINS;
use crate::config::{Network, Token};
use crate::discord::ServeError;
use crate::discord::api::{Api, Application};

const PORTAL: &str = "https://discord.com/developers/applications";

/// Something that was checked, and how to fix it if it is wrong.
pub(crate) struct Finding {
    pub fact: String,
    pub fix: Option<String>,
}

impl Finding {
    pub fn fine(fact: impl ToString) -> Self {
        Self { fact: fact.to_string(), fix: None }
    }

    pub fn wrong(fact: impl ToString, fix: impl ToString) -> Self {
        Self { fact: fact.to_string(), fix: Some(fix.to_string()) }
    }
}

/// The findings, and the invite link if Discord could be asked for it.
pub(crate) fn examine(token: &Token, network: &Network) -> (Vec<Finding>, Option<String>) {
    let introduced = || -> Result<_, ServeError> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        Ok(runtime.block_on(Api::new(token, network)?.introduce()))
    };
    let finding = match introduced() {
        Ok(Ok((application, gateway))) => {
            let mut findings =
                vec![Finding::fine(format!("The token belongs to {}.", application.name))];
            findings.extend(review(&application));
            findings.push(logins(&gateway.session_start_limit));
            return (findings, Some(application.invite_link()));
        }
        Ok(Err(error)) if error.is_bad_token() => Finding::wrong(
            "Discord does not accept the token.",
            format!(
                "Get a new one under Bot > Reset Token at {PORTAL}, and put it in DISCORD_TOKEN."
            ),
        ),
        Ok(Err(error)) => {
            Finding::wrong(error, "Check the network, HTTPS_PROXY and https://discordstatus.com.")
        }
        Err(error) => Finding::wrong(error, "Correct it, or leave it unset."),
    };
    (vec![finding], None)
}

pub fn review(application: &Application) -> Vec<Finding> {
    let page = |name| format!("{PORTAL}/{}/{name}", application.id);
    let intent = match application.has_message_content() {
        true => Finding::fine("The Message Content intent is on."),
        false => Finding::wrong(
            "The Message Content intent is off, so only slash commands, mentions and direct messages work.",
            format!(
                "Switch it on under Privileged Gateway Intents at {}, then restart.",
                page("bot")
            ),
        ),
    };
    let endpoint = match application.interactions_endpoint_url.as_deref() {
        None | Some("") => {
            Finding::fine("No interactions endpoint is set, so slash commands reach the bot.")
        }
        Some(_) => Finding::wrong(
            "An Interactions Endpoint URL is set, and swallows every slash command and button.",
            format!("Clear it at {}.", page("information")),
        ),
    };
    let code_grant = application.bot_require_code_grant.then(|| {
        let fix = format!("Switch it off at {}.", page("bot"));
        Finding::wrong("Requires OAuth2 Code Grant is on, so the invite link will not work.", fix)
    });
    [intent, endpoint].into_iter().chain(code_grant).collect()
}

fn logins(SessionStartLimit { remaining, total, reset_after, .. }: &SessionStartLimit) -> Finding {
    let fact = format!("{remaining} of today's {total} logins are left.");
    if *remaining > RESERVED_LOGINS {
        return Finding::fine(fact);
    }
    let minutes = reset_after.div_ceil(60_000);
    Finding::wrong(
        fact,
        format!("Find out what keeps restarting the bot. It connects again in {minutes} minutes."),
    )
}
