//! A table as a defender sees it. Unlike a position, it needs no legal hand, nor any hand at all.

use std::sync::Arc;

use super::notation::Style;
use super::{
    Contradiction, Kind, Meld, Position, RuleSet, RuleSets, Situation, Table, Tile, Words,
    contradiction,
};

/// Any tiles that a player holds, and a table that agrees with them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scene {
    /// The tiles that could be cut, sorted.
    held: Vec<Tile>,
    melds: Vec<Meld>,
    words: Words,
    rules: Arc<RuleSet>,
    has_usual_rules: bool,
}

impl Scene {
    pub fn new(
        mut held: Vec<Tile>,
        words: Words,
        rule_sets: &RuleSets,
    ) -> Result<Self, Contradiction> {
        let rules = words
            .rule_set(rule_sets)
            .ok_or_else(|| Contradiction::UnknownRules(rule_sets.names()))?;
        contradiction::under_rules(&held, &[], &words, &rules)?;
        contradiction::of_copies(&held, &[], &words)?;
        held.sort_unstable();
        Ok(Self {
            held,
            melds: Vec::new(),
            words,
            has_usual_rules: rules == *rule_sets.usual(),
            rules,
        })
    }

    pub fn of(position: &Position) -> Self {
        Self {
            held: position.hand().concealed().to_vec(),
            melds: position.hand().melds().to_vec(),
            words: position.words().clone(),
            rules: Arc::clone(position.rules()),
            has_usual_rules: position.has_usual_rules(),
        }
    }

    pub fn held(&self) -> &[Tile] {
        &self.held
    }

    pub fn melds(&self) -> &[Meld] {
        &self.melds
    }

    pub const fn words(&self) -> &Words {
        &self.words
    }

    pub const fn table(&self) -> &Table {
        &self.words.table
    }

    pub fn rules(&self) -> &RuleSet {
        &self.rules
    }

    pub fn situation(&self) -> Situation {
        Situation::of(&self.words, &self.rules)
    }

    /// How many tiles of each kind the player cannot see.
    pub fn unseen(&self) -> [u8; Kind::COUNT] {
        contradiction::unseen(&self.held, &self.melds, &self.words, &self.rules)
    }

    /// The scene in notation that can be typed back.
    pub fn written(&self, style: Style) -> String {
        let rules = if self.has_usual_rules { None } else { Some(self.rules.name.as_str()) };
        let hand = style.tiles(self.held.iter().copied()) + &style.melds(&self.melds);
        (hand + &style.words(&self.words) + &style.rules(rules)).trim_start().to_owned()
    }
}
