//! Validates a [`Setup`] into a [`Position`], which is known to be legal.

use std::sync::Arc;

#[cfg(feature = "bot")]
use super::notation::Style;
use super::{
    Contradiction, Hand, Kind, KindSet, RuleSet, RuleSets, Setup, Situation, Table, contradiction,
};
#[cfg(feature = "bot")]
use super::{Tile, WinBy, Words};

/// With more draws left than this, a hand is played to win. By the end it will mostly be ready
/// whatever is cut now, or will have folded.
#[cfg(feature = "bot")]
const DRAWS_OF_THE_ENDGAME: u8 = 6;

impl Setup {
    pub fn validate(&self, rule_sets: &RuleSets) -> Result<Position, Contradiction> {
        let rules = self
            .words
            .rule_set(rule_sets)
            .ok_or_else(|| Contradiction::UnknownRules(rule_sets.names()))?;
        let are_usual = rules == *rule_sets.usual();
        self.under(rules, are_usual)
    }

    fn under(&self, rules: Arc<RuleSet>, has_usual_rules: bool) -> Result<Position, Contradiction> {
        contradiction::under_rules(self.hand.concealed(), self.hand.melds(), &self.words, &rules)?;
        contradiction::of_copies(self.hand.concealed(), self.hand.melds(), &self.words)?;
        let situation = Situation::of(&self.words, &rules);
        contradiction::of_win(&self.hand, &self.words, &situation)?;
        let left =
            contradiction::unseen(self.hand.concealed(), self.hand.melds(), &self.words, &rules);
        Ok(Position { setup: self.clone(), situation, has_usual_rules, rules, left })
    }
}

/// A setup that is known to be legal under a rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    setup: Setup,
    situation: Situation,
    rules: Arc<RuleSet>,
    has_usual_rules: bool,
    left: [u8; Kind::COUNT],
}

impl Position {
    /// The position of a hand with no words, under the default rule set.
    #[cfg(feature = "bot")]
    pub fn of(hand: Hand, style: Style) -> Self {
        let setup = Setup { hand, words: Words::default(), style };
        let rules = Arc::clone(RuleSets::default().usual());
        let situation = Situation::of(&setup.words, &rules);
        let left =
            contradiction::unseen(setup.hand.concealed(), setup.hand.melds(), &setup.words, &rules);
        Self { situation, setup, rules, has_usual_rules: true, left }
    }

    pub const fn hand(&self) -> &Hand {
        &self.setup.hand
    }

    #[cfg(feature = "bot")]
    pub const fn style(&self) -> Style {
        self.setup.style
    }

    /// The words as they were given, without the defaults that [`Self::situation`] fills in.
    #[cfg(feature = "bot")]
    pub const fn words(&self) -> &Words {
        &self.setup.words
    }

    pub const fn situation(&self) -> &Situation {
        &self.situation
    }

    pub const fn rules(&self) -> &Arc<RuleSet> {
        &self.rules
    }

    /// Whether the rule set is the usual one, so that a reply need not name it.
    #[cfg(feature = "bot")]
    pub const fn has_usual_rules(&self) -> bool {
        self.has_usual_rules
    }

    /// The whole position in mpsz, with its rules named.
    #[cfg(feature = "bot")]
    pub fn text(&self) -> String {
        let style = Style::SUITED;
        style.hand(self.hand()) + &style.words(self.words()) + &style.rules(Some(&self.rules.name))
    }

    /// The same table with another hand, if that is legal.
    #[cfg(feature = "bot")]
    pub fn with_hand(&self, hand: Hand) -> Option<Self> {
        self.changed(hand, self.words().clone())
    }

    /// The position once `kind` has gone from the hand to the river. No draw has passed.
    #[cfg(feature = "bot")]
    pub fn after_cutting(&self, kind: Kind) -> Option<Self> {
        let mut words = Words { draws: Some(self.draws()), ..self.words().clone() };
        words.table.river.push(self.hand().tile_to_cut(kind));
        self.changed(self.hand().cutting(kind)?, words)
    }

    /// The position if another player's `tile` is taken by ron.
    #[cfg(feature = "bot")]
    pub fn with_ron_on(&self, tile: Tile) -> Option<Self> {
        let hand = self.hand();
        let won = Hand::new(hand.concealed().to_vec(), hand.melds().to_vec(), Some(tile)).ok()?;
        let mut words = self.words().clone();
        words.flags.retain(|flag| flag.win_by() != Some(WinBy::Tsumo));
        self.changed(won, words)
    }

    #[cfg(feature = "bot")]
    pub fn without_river(&self) -> Option<Self> {
        let mut words = self.words().clone();
        words.table.river.clear();
        self.changed(self.hand().clone(), words)
    }

    /// The position with nothing told of the players who are not in riichi but their tiles.
    #[cfg(feature = "bot")]
    pub fn without_opponents(&self) -> Option<Self> {
        let mut words = Words { scores: Vec::new(), ..self.words().clone() };
        words.table.forget_opponents();
        self.changed(self.hand().clone(), words)
    }

    #[cfg(feature = "bot")]
    pub fn after_seeing(&self, tile: Tile) -> Option<Self> {
        let mut words = self.words().clone();
        words.table.seen.push(tile);
        self.changed(self.hand().clone(), words)
    }

    /// The same table with the hand that a kan leaves, which has one more draw to come.
    #[cfg(feature = "bot")]
    pub fn after_a_kan(&self, hand: Hand) -> Option<Self> {
        let mut words = Words { draws: Some(self.draws() + 1), ..self.words().clone() };
        words.flags.retain(|flag| flag.is_riichi());
        self.changed(hand, words)
    }

    #[cfg(feature = "bot")]
    fn changed(&self, hand: Hand, words: Words) -> Option<Self> {
        let setup = Setup { hand, words, style: self.style() };
        setup.under(Arc::clone(&self.rules), self.has_usual_rules).ok()
    }

    pub const fn table(&self) -> &Table {
        &self.setup.words.table
    }

    /// How many tiles of `kind` the player cannot see.
    #[cfg(feature = "bot")]
    pub const fn left(&self, kind: Kind) -> u8 {
        self.left[kind.index()]
    }

    #[cfg(feature = "bot")]
    pub fn total_left(&self, kinds: KindSet) -> u32 {
        kinds.iter().map(|kind| u32::from(self.left(kind))).sum()
    }

    /// How many more tiles the player will draw: the `draws` word, or else an estimate from the
    /// length of their river.
    #[cfg(feature = "bot")]
    pub fn draws(&self) -> u8 {
        self.words().draws.unwrap_or(match self.table().river.len() {
            0 => 12,
            turns => 17_usize.saturating_sub(turns).max(1) as u8,
        })
    }

    /// What being ready gains if the wall runs out, or 0 if it is too early to play for that.
    ///
    /// The gain depends on how many others are ready. This is the least that it can be.
    #[cfg(feature = "bot")]
    pub fn draw_payment(&self) -> u32 {
        if self.draws() > DRAWS_OF_THE_ENDGAME {
            0
        } else if self.rules.is_sanma() {
            2000
        } else {
            2500
        }
    }

    /// Whether the player has the 1,000 points for a riichi, as far as is known.
    #[cfg(feature = "bot")]
    pub fn can_pay_a_stick(&self) -> bool {
        self.closing_scores().is_none_or(|scores| scores[self.situation.seat as usize] >= 1000)
    }

    /// Everyone's points, if they are all known and this round may be the game's last.
    #[cfg(feature = "bot")]
    pub fn closing_scores(&self) -> Option<&[i32]> {
        let scores = &self.words().scores;
        let are_all_there = scores.len() == usize::from(self.rules.players);
        if are_all_there && self.words().has_closing_scores() { Some(scores) } else { None }
    }

    /// The kinds among `waits` that the player has discarded. Any such kind forbids a win by ron.
    pub fn furiten(&self, waits: KindSet) -> KindSet {
        waits & self.table().river.iter().map(|tile| tile.kind()).collect()
    }
}
