//! Fetches a file that a user attached, or a game from Tenhou.

use reqwest::header::USER_AGENT;
use reqwest::{Client, RequestBuilder, Url};

use super::Api;
use crate::handler::{Download, Fetch, Origin, Unfetched};
use crate::replay::TENHOU_HOST;

/// Discord's own store of files, and its proxies, through which it shows the pictures of other sites.
const ATTACHMENT_HOSTS: [&str; 4] = [
    "cdn.discordapp.com",
    "media.discordapp.net",
    "images-ext-1.discordapp.net",
    "images-ext-2.discordapp.net",
];

/// Tenhou is reported to refuse a request that does not say what sent it.
const AGENT: &str =
    concat!("machi/", env!("CARGO_PKG_VERSION"), " (a Discord bot for riichi mahjong)");

fn is_at(origin: Origin, url: &Url) -> bool {
    let hosts: &[&str] = match origin {
        Origin::Attachment => &ATTACHMENT_HOSTS,
        Origin::Tenhou => &[TENHOU_HOST],
    };
    url.scheme() == "https"
        && url.port().is_none()
        && url.host_str().is_some_and(|host| hosts.contains(&host))
}

fn request(client: &Client, url: Url) -> RequestBuilder {
    client.get(url).header(USER_AGENT, AGENT)
}

fn log_failure(origin: Origin, error: reqwest::Error) -> Unfetched {
    // The URL is not logged: it is signed, and lets anyone read the file.
    tracing::warn!(?origin, error = %error.without_url(), "a file could not be downloaded");
    Unfetched::Failed
}

impl Api {
    /// Downloads a file from one of its origin's own hosts. The request has the client's
    /// timeout, follows no redirect and carries no token.
    pub async fn download(&self, Fetch { url, origin, most_bytes }: &Fetch) -> Download {
        let Ok(url) = url.parse() else { return Err(Unfetched::Failed) };
        if !is_at(*origin, &url) {
            return Err(Unfetched::Failed);
        }
        let sent = request(&self.client, url).send().await;
        let mut response = sent.map_err(|error| log_failure(*origin, error))?;
        if !response.status().is_success() {
            tracing::warn!(?origin, status = response.status().as_u16(), "a download was refused");
            return Err(Unfetched::Failed);
        }
        let mut bytes = Vec::new();
        while let Some(chunk) =
            response.chunk().await.map_err(|error| log_failure(*origin, error))?
        {
            if bytes.len() + chunk.len() > *most_bytes {
                return Err(Unfetched::TooLarge);
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_download_says_what_sent_it() {
        let url = "https://tenhou.net/0/log/?a".parse().unwrap();
        let unsent = request(&Client::new(), url).build().unwrap();
        assert!(unsent.headers()[USER_AGENT].to_str().unwrap().starts_with("machi/"));
    }

    #[test]
    fn only_discords_own_hosts_hold_attachments() {
        let allows = |url: &str| is_at(Origin::Attachment, &url.parse().unwrap());
        assert!(allows("https://cdn.discordapp.com/attachments/1/2/a.txt?ex=1"));
        for other in [
            "https://tenhou.net/0/log/?a",
            "http://cdn.discordapp.com/a",
            "https://cdn.discordapp.com:8443/a",
            "https://cdn.discordapp.com.example.org/a",
            "https://cdn.discordapp.com@example.org/a",
        ] {
            assert!(!allows(other), "{other}");
        }
    }
}
