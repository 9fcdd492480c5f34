//! Lays a TOML file over the settings so far.

use std::time::Duration;

use strum::VariantArray;
use toml::{Table, Value};

use super::{Config, ConfigError, Setting};

pub(super) fn apply(config: &mut Config, text: &str, origin: &str) -> Result<(), ConfigError> {
    // Web pages and Japanese keyboards leave spaces that TOML does not know.
    let text = text.replace(['\u{a0}', '\u{3000}'], " ");
    // The error's own text quotes the line, and someone may have put the token there.
    let mut table: Table = text.parse().map_err(|error: toml::de::Error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        ConfigError::new(format!("{origin}, line {line}"), error.message())
    })?;
    // First, since `rules` may name one of them.
    let defined =
        table.remove("rule_sets").map_or(Ok(()), |it| config.settings.rule_book.define(&it));
    let applied =
        defined.and_then(|()| table.iter().try_for_each(|(key, value)| set(config, key, value)));
    applied.map_err(|problem| ConfigError::new(origin, problem))
}

/// Sets what a dotted key names. Typed fields would not do: serde's errors quote a stray token.
fn set(config: &mut Config, key: &str, value: &Value) -> Result<(), String> {
    let text = match value {
        Value::Table(table) => {
            return table
                .iter()
                .try_for_each(|(name, it)| set(config, &format!("{key}.{name}"), it));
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
        ("discord.request_timeout", _) => config.network.request_timeout = seconds()?,
        ("discord.stall_timeout", _) => config.network.stall_timeout = seconds()?,
        _ => {
            let known: Vec<_> =
                Setting::VARIANTS.iter().copied().filter_map(Setting::toml_key).collect();
            let known =
                known.join(", ") + ", rule_sets, discord.request_timeout and discord.stall_timeout";
            return Err(format!("unknown key `{key}`; the keys are {known}"));
        }
    }
    Ok(())
}
