//! Fits the rates of ron and of others' wins to first ready hands, and counts the other rates.

use super::descent::descend;
use super::rows::rows;
use crate::mahjong::{Kind, KindSet, Position};
use crate::solver::outlook::Wall;
use crate::solver::outlook::rates::{ByClass, RATES, Rates};
use crate::solver::{scoring, waits};

/// A first ready hand at a table with no riichi, and how its round ended.
struct Ready {
    position: Position,
    is_riichi: bool,
    by_tsumo: f32,
    /// Each kind that wins by ron, with how many are left.
    by_ron: Vec<(Kind, f32)>,
    end: String,
}

fn ready_hands(text: &str) -> Vec<Ready> {
    let ready = |(position, cells): (Position, Vec<&str>)| {
        let [declared @ ("now" | "never"), "0", end, ..] = cells[..] else { return None };
        let situation = position.situation().plain_tsumo(declared == "now");
        let values = scoring::wait_values(position.hand(), &situation, position.rules());
        let is_furiten = !position.furiten(waits(position.hand())).is_empty();
        let by_tsumo = values.iter().filter(|wait| wait.tsumo.is_some()).map(|wait| wait.kind);
        let by_ron = values.iter().filter(|wait| wait.ron.is_ok() && !is_furiten);
        let by_ron: Vec<_> =
            by_ron.map(|wait| (wait.kind, position.left(wait.kind).into())).collect();
        let by_tsumo = position.total_left(by_tsumo.collect()) as f32;
        // A hand that cannot ron is usually changed later, so its end says little about its wait.
        let (is_riichi, end) = (declared == "now", end.to_owned());
        (by_tsumo > 0. && !by_ron.is_empty()).then_some(Ready {
            position,
            is_riichi,
            by_tsumo,
            by_ron,
            end,
        })
    };
    rows(text).filter_map(ready).collect()
}

impl Ready {
    /// The chances of a tsumo and of a ron.
    fn wins(&self, rates: &Rates) -> [f32; 2] {
        let by_ron: f32 =
            self.by_ron.iter().map(|&(kind, left)| left * rates.ron(kind, self.is_riichi)).sum();
        let tiles = self.by_tsumo + by_ron;
        let win = Wall::new(&self.position, Some(rates)).chance_of_winning_on(tiles);
        [self.by_tsumo, by_ron].map(|part| win * part / tiles)
    }

    fn log_loss(&self, rates: &Rates) -> f32 {
        let [tsumo, ron] = self.wins(rates);
        let chance = match self.end.as_str() {
            "tsumo" => tsumo,
            "ron" => ron,
            _ => 1. - tsumo - ron,
        };
        -chance.max(1e-3).ln()
    }
}

/// The rates that these logarithms stand for.
fn of_logs(logs: &[f32]) -> Rates {
    let rate = |at: usize| logs[at].exp();
    let classes = |at| ByClass {
        honour: rate(at),
        terminal: rate(at + 1),
        two_or_eight: rate(at + 2),
        middle: rate(at + 3),
    };
    Rates {
        others_win_late: 0.15 * rate(0),
        late_turn: 10. * rate(1),
        ron_in_riichi: classes(2),
        ron_without_riichi: classes(6),
        ..Rates::default()
    }
}

/// The `[rates]` of `config/advice.toml`, from rows of first ready hands.
pub fn rates(text: &str) -> String {
    const NUDGE: f32 = 0.01;
    let hands = ready_hands(text);
    let loss = |logs: &[f32]| {
        hands.iter().map(|hand| f64::from(hand.log_loss(&of_logs(logs)))).sum::<f64>()
    };
    let logs = descend(vec![0.; 10], 80, |logs, gradient| {
        for (at, slope) in gradient.iter_mut().enumerate() {
            let [below, above] = [-NUDGE, NUDGE].map(|by| {
                let mut nudged = logs.to_vec();
                nudged[at] += by;
                loss(&nudged)
            });
            *slope += (above - below) as f32;
        }
    });
    let fitted = of_logs(&logs);
    let riichis = || hands.iter().filter(|hand| hand.is_riichi);
    // An ura dora is as likely to be one kind as another.
    let ura_dora = [1, 2, 3].map(|copies| {
        let kinds = |hand: &Ready| {
            let won = hand.position.hand().counts().with(hand.by_ron[0].0);
            (won.at_least(copies) - won.at_least(copies + 1)).len() as f32
        };
        riichis().map(kinds).sum::<f32>() / (riichis().count() * Kind::COUNT) as f32
    });
    let first_draws =
        riichis().map(|hand| hand.by_tsumo / hand.position.total_left(KindSet::ALL) as f32);
    let ippatsu =
        first_draws.sum::<f32>() / riichis().map(|hand| hand.wins(&fitted)[0]).sum::<f32>();
    let rates = Rates { ippatsu, ura_dora, cut_by_others: cuts_by_class(text), ..fitted };
    let table = toml::Table::from_iter(
        toml::Value::try_from(rates).map(|it| ("rates".to_owned(), rounded(it))),
    );
    table.to_string()
}

/// How much likelier each class is to be cut than drawn, going by the players' rivers.
fn cuts_by_class(text: &str) -> ByClass {
    let cuts: Vec<Kind> = rows(text)
        .flat_map(|(position, _)| position.table().river.clone())
        .map(|tile| tile.kind())
        .collect();
    let (mut shares, mut drawn, mut rates) =
        (ByClass::default(), ByClass::default(), ByClass::default());
    cuts.iter().for_each(|&kind| *shares.of_mut(kind) += 1. / cuts.len() as f32);
    KindSet::ALL.iter().for_each(|kind| *drawn.of_mut(kind) += 1. / Kind::COUNT as f32);
    KindSet::ALL.iter().for_each(|kind| *rates.of_mut(kind) = shares.of(kind) / drawn.of(kind));
    rates
}

fn rounded(value: toml::Value) -> toml::Value {
    use toml::Value::{Array, Float, Table};
    match value {
        Float(number) => Float((number * 1e3).round() / 1e3),
        Array(items) => Array(items.into_iter().map(rounded).collect()),
        Table(fields) => {
            Table(fields.into_iter().map(|(key, field)| (key, rounded(field))).collect())
        }
        other => other,
    }
}

/// How often first ready hands won, beside how often the built-in rates say that they would.
pub fn win_rates(text: &str) -> String {
    let hands = ready_hands(text);
    let mut table = String::new();
    for (stance, is_riichi) in [("riichi", true), ("dama or open", false)] {
        for tiles in [1..=4, 5..=39] {
            let is_in = |hand: &&Ready| {
                hand.is_riichi == is_riichi && tiles.contains(&(hand.by_tsumo as u32))
            };
            let group: Vec<&Ready> = hands.iter().filter(is_in).collect();
            let said: f32 = group.iter().flat_map(|hand| hand.wins(&RATES)).sum();
            let won =
                group.iter().filter(|hand| ["tsumo", "ron"].contains(&hand.end.as_str())).count();
            let [said, won] = [said, won as f32].map(|wins| 100. * wins / group.len() as f32);
            table += &format!(
                "{stance}, {tiles:?} tiles, {} hands: said {said:.0}%, won {won:.0}%\n",
                group.len()
            );
        }
    }
    table
}
