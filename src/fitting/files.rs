//! Writes the figures as the files in `config/`.

use serde::Serialize;
use toml::Value;

use crate::solver::figures::{AdviceFigures, ByPlayers, Figures};

const ADVICE_HEADING: &str = "\
# The rates and prices that advice counts on, for four players and for three. They are measured in
# machi's own games by the command in docs/figures.md, and are built in. src/solver/figures explains each.
";
const DANGER_HEADING: &str = "\
# The weights by which another player's hand is read, for four players and for three. Each is the
# logarithm of a factor on some odds. They are fitted to machi's own games by the command in
# docs/figures.md, and are built in. src/solver/danger defines each clue and sign.
";
/// A figure this large is a number of points, and needs no decimals.
const LEAST_POINTS: f64 = 50.;

/// The text of each file.
pub struct Files {
    /// `config/advice.toml`.
    pub advice: String,
    /// `config/danger.toml`.
    pub danger: String,
}

impl Files {
    pub(super) fn of(ByPlayers { four, three }: &ByPlayers<Figures>) -> Self {
        Self {
            advice: text(ADVICE_HEADING, &ByPlayers { four: &four.advice, three: &three.advice }),
            danger: text(DANGER_HEADING, &ByPlayers { four: &four.danger, three: &three.danger }),
        }
    }
}

fn text(heading: &str, figures: &impl Serialize) -> String {
    let table = toml::to_string(&rounded(value_of(figures))).expect("a table can be written");
    format!("{heading}\n{table}")
}

fn value_of(figures: &impl Serialize) -> Value {
    Value::try_from(figures).expect("figures are tables of numbers")
}

fn rounded(value: Value) -> Value {
    match value {
        Value::Float(number) if number.abs() >= LEAST_POINTS => Value::Float(number.round()),
        // Adding 0 turns a negative zero into a plain one.
        Value::Float(number) => Value::Float((number * 1e3).round() / 1e3 + 0.),
        Value::Array(items) => Value::Array(items.into_iter().map(rounded).collect()),
        Value::Table(fields) => {
            Value::Table(fields.into_iter().map(|(key, field)| (key, rounded(field))).collect())
        }
        other => other,
    }
}

/// The median share by which the figures differ.
pub(super) fn drift(earlier: &AdviceFigures, later: &AdviceFigures) -> f64 {
    let mut shares = Vec::new();
    for (old, new) in numbers(&value_of(earlier)).into_iter().zip(numbers(&value_of(later))) {
        if old != 0. || new != 0. {
            shares.push((new - old).abs() / f64::max(old.abs(), new.abs()));
        }
    }
    shares.sort_by(f64::total_cmp);
    shares[shares.len() / 2]
}

fn numbers(value: &Value) -> Vec<f64> {
    match value {
        Value::Array(items) => items.iter().flat_map(numbers).collect(),
        Value::Table(fields) => fields.values().flat_map(numbers).collect(),
        other => Vec::from_iter(other.as_float()),
    }
}
