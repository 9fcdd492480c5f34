//! Checks the bot's set-up at Discord, without logging in.

use std::time::Duration;

use serde_json::Value;
use serenity::model::gateway::SessionStartLimit;

use super::hello::hello;
use super::logins::RESERVED_LOGINS;
use super::registration;
use crate::config::{Network, Token};
use crate::discord::ServeError;
use crate::discord::api::{Api, ApiError, Application};
use crate::presenter::Presenter;

const PORTAL: &str = "https://discord.com/developers/applications";
/// The time that a check is allowed for retries, on top of the timeout of one request.
const TIME_TO_RETRY: Duration = Duration::from_secs(8);

/// The result of one check. `fix` is present only if the check failed.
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

/// Runs the checks, and returns the findings, with the install links if Discord could be reached.
/// Missing commands are a failure only if the bot `has_run` before.
pub(crate) fn examine(
    token: &Token,
    network: &Network,
    presenter: &Presenter,
    has_run: bool,
) -> (Vec<Finding>, Option<String>) {
    match try_to_examine(token, network, presenter, has_run) {
        Ok(found) => found,
        Err(error) => (vec![Finding::wrong(error, "Correct it, or leave it unset.")], None),
    }
}

fn try_to_examine(
    token: &Token,
    network: &Network,
    presenter: &Presenter,
    has_run: bool,
) -> Result<(Vec<Finding>, Option<String>), ServeError> {
    let api = Api::new(token, network)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let patience = network.request_timeout + TIME_TO_RETRY;
    let found = runtime.block_on(ask_discord(&api, patience, presenter, has_run));
    // Dropping the runtime would wait for any DNS lookup that hangs.
    runtime.shutdown_background();
    Ok(found)
}

async fn ask_discord(
    api: &Api,
    patience: Duration,
    presenter: &Presenter,
    has_run: bool,
) -> (Vec<Finding>, Option<String>) {
    let (application, gateway) = match within(patience, api.introduce()).await {
        Ok(introduced) => introduced,
        Err(finding) => return (vec![finding], None),
    };
    let (websocket, registered) =
        tokio::join!(websocket(&gateway.url), within(patience, api.commands(application.id)));
    let mut findings = vec![Finding::fine(format!("The token belongs to {}.", application.name))];
    findings.extend(check_application(&application));
    findings.extend([logins(&gateway.session_start_limit), websocket]);
    match registered {
        Ok(registered) => findings.push(commands(&registered, presenter, has_run)),
        Err(finding) => findings.push(finding),
    }
    (findings, Some(application.install_links()))
}

/// Waits up to `patience` for a request, and turns an error or a timeout into a finding.
async fn within<T>(
    patience: Duration,
    request: impl Future<Output = Result<T, ApiError>>,
) -> Result<T, Finding> {
    let error = match tokio::time::timeout(patience, request).await {
        Ok(Ok(answer)) => return Ok(answer),
        Ok(Err(error)) => error,
        Err(_) => ApiError::Unreachable(format!("no answer in {} s", patience.as_secs())),
    };
    Err(match error {
        _ if error.is_bad_token() => Finding::wrong(
            "Discord does not accept the token.",
            format!(
                "Get a new one under Bot > Reset Token at {PORTAL}, and put it in DISCORD_TOKEN."
            ),
        ),
        ApiError::RateLimited(_) => Finding::wrong(
            error,
            "Wait that long. If it comes back, something else at this IP address uses up Discord's limits.",
        ),
        _ => Finding::wrong(error, "Check the network, HTTPS_PROXY and https://discordstatus.com."),
    })
}

async fn websocket(address: &str) -> Finding {
    match hello(address).await {
        Ok(()) => Finding::fine("The gateway answers."),
        Err(cause) => Finding::wrong(
            format!("The gateway at {address} cannot be reached: {cause}"),
            "Let machi connect to it directly. The websocket ignores HTTPS_PROXY and SSL_CERT_FILE.",
        ),
    }
}

fn commands(registered: &[Value], presenter: &Presenter, has_run: bool) -> Finding {
    let missing = registration::unregistered(registered, presenter);
    if missing.is_empty() {
        Finding::fine("The slash commands are registered.")
    } else if has_run {
        Finding::wrong(
            format!(
                "These commands are missing at Discord, or out of date: {}.",
                missing.join(", ")
            ),
            "Restart the bot. If Discord refuses them, its log says why after \"slash commands are not registered\".",
        )
    } else {
        Finding::fine(
            "The slash commands are not registered yet. The bot does that when it starts.",
        )
    }
}

pub fn check_application(application: &Application) -> Vec<Finding> {
    let pages = format!("{PORTAL}/{}", application.id);
    let intent = if application.has_message_content() {
        Finding::fine("The Message Content intent is on.")
    } else {
        Finding::wrong(
            "The Message Content intent is off, so only slash commands, mentions and direct messages work.",
            format!("Switch it on under Privileged Gateway Intents at {pages}/bot, then restart."),
        )
    };
    let endpoint = match application.interactions_endpoint_url.as_deref() {
        None | Some("") => {
            Finding::fine("No interactions endpoint is set, so slash commands reach the bot.")
        }
        Some(_) => Finding::wrong(
            "An Interactions Endpoint URL is set, and swallows every slash command and button.",
            format!("Clear it at {pages}/information."),
        ),
    };
    let mut findings = vec![intent, endpoint];
    if application.bot_require_code_grant {
        findings.push(Finding::wrong(
            "Requires OAuth2 Code Grant is on, so the invite link will not work.",
            format!("Switch it off at {pages}/bot."),
        ));
    }
    if application.installs_without_bot() {
        findings.push(Finding::wrong(
            "The default install settings lack the `bot` scope, so Add App leaves the bot a guest in a server.",
            format!("Add `bot` to the scopes under Guild Install at {pages}/installation."),
        ));
    }
    findings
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
