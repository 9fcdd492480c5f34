//! Applies a TOML file on top of the configuration loaded so far.

use std::time::Duration;

use strum::VariantArray;
use toml::{Table, Value};

use super::{Config, ConfigError, Setting};

pub(super) fn apply(config: &mut Config, text: &str, origin: &str) -> Result<(), ConfigError> {
    // Web pages and Japanese keyboards produce spaces that TOML does not count as whitespace.
    let text = text.replace(['\u{a0}', '\u{3000}'], " ");
    // The TOML error's full text quotes the bad line, which may hold the token.
    let mut table: Table = text.parse().map_err(|error: toml::de::Error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        ConfigError::new(format!("{origin}, line {line}"), error.message())
    })?;
    // Rule sets are defined first, because the `rules` key may name one of them.
    let defined =
        table.remove("rule_sets").map_or(Ok(()), |sets| config.settings.rule_book.define(&sets));
    let applied =
        defined.and_then(|()| table.iter().try_for_each(|(key, value)| set(config, key, value)));
    applied.map_err(|problem| ConfigError::new(origin, problem))
}

/// Sets the option that a dotted key names. This avoids serde's typed fields, whose errors would
/// quote a misplaced token.
fn set(config: &mut Config, key: &str, value: &Value) -> Result<(), String> {
    let text = match value {
        Value::Table(table) => {
            return table
                .iter()
                .try_for_each(|(name, inner)| set(config, &format!("{key}.{name}"), inner));
        }
        Value::String(text) => text.clone(),
        Value::Integer(_) | Value::Boolean(_) => value.to_string(),
        other => return Err(format!("`{key}` cannot be of type {}", other.type_str())),
    };
    let refuse = |expected: &str| format!("`{key}` cannot be {text:?}: expected {expected}");
    let seconds = || {
        let seconds = text.parse().ok().filter(|seconds| (1..=3600).contains(seconds));
        seconds.map(Duration::from_secs).ok_or_else(|| refuse("seconds, from 1 to 3600"))
    };
    match (key, Setting::VARIANTS.iter().copied().find(|setting| setting.toml_key() == Some(key))) {
        (_, Some(setting)) => {
            config.settings.set(setting, &text).ok_or_else(|| refuse(&setting.expects()))?
        }
        ("review.tenhou_links", _) => {
            config.settings.opens_tenhou_links =
                text.parse().map_err(|_| refuse("true or false"))?
        }
        ("discord.request_timeout", _) => config.network.request_timeout = seconds()?,
        ("discord.stall_timeout", _) => config.network.stall_timeout = seconds()?,
        _ => {
            let known: Vec<_> =
                Setting::VARIANTS.iter().copied().filter_map(Setting::toml_key).collect();
            let known = known.join(", ")
                + ", rule_sets, review.tenhou_links, discord.request_timeout and discord.stall_timeout";
            return Err(format!("unknown key `{key}`; the keys are {known}"));
        }
    }
    Ok(())
}
