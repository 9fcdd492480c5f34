//! Goes on from an earlier inquiry: "what if I am dealer?", "why not 6p?", "I already cut 1s".

use super::gist::Sentence;
use super::roles::hand::Found;
use super::roles::parts::Part;
use super::tokens::cues::Cue;
use crate::inquiry::{Inquiry, Matter, Question, Subject, Unread};
use crate::mahjong::{Flag, Hand, Table, Threat, Tile, Wind, Words};
use crate::mistake::Mistake;

impl Sentence {
    /// Whether the sentence has no subject of its own, and so may be about an `earlier` inquiry's.
    pub fn could_go_on_from(&self, earlier: &Inquiry) -> bool {
        let is_a_wanted_river = earlier.lacks_a_river()
            && !matches!(&self.hand, Found::Hand(hand, _) if hand.missing_groups() == 0);
        let asks_for_a_size = self.size.is_some() && self.question == Some(Question::Score);
        let has_own_subject = self.tells_a_hand()
            || self.asks_the_way()
            || asks_for_a_size
            || self.asks_for_a_meaning && self.is_only_terms;
        is_a_wanted_river || !has_own_subject
    }

    /// The `earlier` inquiry with what the sentence changes. Gives nothing if it changes nothing.
    pub fn going_on_from(&self, earlier: &Inquiry) -> Result<Option<Inquiry>, Mistake> {
        let question = self.question_after(earlier);
        let mut inquiry = match &earlier.subject {
            // The few tiles of `!safe 4p` are only what was asked about.
            Subject::Hand(hand, _) if question == Question::Safety && hand.missing_groups() > 1 => {
                self.about_other_tiles(hand.concealed(), earlier)?
            }
            Subject::Hand(hand, style) => {
                self.about_for(Some(question), &self.moved_on(hand), *style)?
            }
            Subject::Size { .. } if question == Question::Score && self.loose.is_empty() => {
                self.about_the_same(earlier.subject.clone(), question)?
            }
            Subject::Standings if question == Question::Need && self.loose.is_empty() => {
                self.about_the_same(Subject::Standings, question)?
            }
            Subject::Tiles(tiles) if question == Question::Safety => {
                self.about_other_tiles(tiles, earlier)?
            }
            _ => return Ok(None),
        };
        // The river that was asked for needs no word of whose it is.
        if earlier.lacks_a_river() && inquiry.words.table.threats.is_empty() {
            inquiry.unplaced.clear();
            inquiry.about.clear();
            let mut discards = self.loose.clone();
            if !self.tiles(Part::TheirDiscards).is_empty() {
                discards = std::mem::take(&mut inquiry.words.table.seen);
            }
            inquiry.words.table.threats.push(Threat::with_discards(discards));
        }
        let asks_with_riichi = self.question == Some(Question::Dama) && !self.has(Cue::Dama);
        if matches!(question, Question::Score | Question::Need) && asks_with_riichi {
            inquiry.words.flags.push(Flag::Riichi);
        }
        if let Some(tile) = self.retold_tile(&earlier.words.table, &inquiry.words.table) {
            inquiry.unread.push(Unread { matter: Matter::Correction, text: tile.to_string() });
        }
        inquiry.words = self.amend(earlier.words.clone(), inquiry.words);
        if inquiry.about.is_empty()
            && inquiry.question == earlier.question
            && inquiry.subject == earlier.subject
        {
            inquiry.about.clone_from(&earlier.about);
        }
        let is_the_same =
            Inquiry { unread: Vec::new(), question: earlier.question, ..inquiry.clone() }
                == *earlier
                && (self.question.is_none() || inquiry.question == earlier.question);
        let has_a_doubt = inquiry.unread.iter().any(|unread| unread.matter.may_change_an_answer());
        Ok(if is_the_same && !has_a_doubt { None } else { Some(inquiry) })
    }

    /// A tile that may be one of the `old` table's, told again, and not one more beside them.
    fn retold_tile(&self, old: &Table, new: &Table) -> Option<Tile> {
        let old_discards = discards_on(old);
        let new_discards = discards_on(new);
        for &tile in &new_discards {
            // A whole river is new, whichever tiles it shares with the others.
            let is_told_already = new_discards.len() == 1 && old_discards.contains(&tile);
            if is_told_already || self.has(Cue::Correction) && !old_discards.is_empty() {
                return Some(tile);
            }
        }
        None
    }

    fn question_after(&self, earlier: &Inquiry) -> Question {
        match (self.question, earlier.question) {
            // "What if I riichi?" and "and by ron?" only change the circumstances of a score.
            (Some(Question::Dama), Question::Score) => Question::Score,
            (Some(Question::Why), Question::Score)
                if self.yaku.is_empty() && !self.has(Cue::Why) =>
            {
                Question::Score
            }
            // "He riichi'd" changes the table, and the asker still has to choose.
            (Some(Question::Safety), Question::Cut | Question::Dama | Question::Call)
                if !self.has(Cue::Safe) =>
            {
                earlier.question
            }
            (Some(Question::Dama | Question::Score | Question::Why), Question::Need) => {
                Question::Need
            }
            (Some(question), _) => question,
            (None, Question::AllCuts) => Question::Cut,
            (None, Question::Suspects) => Question::Safety,
            (None, Question::Values | Question::Views) => Question::Usual,
            (None, question) => question,
        }
    }

    /// The hand, less a tile that the sentence puts another in place of.
    fn moved_on(&self, hand: &Hand) -> Hand {
        let has_a_new_tile =
            !self.tiles(Part::Drawn).is_empty() || !self.tiles(Part::Winning).is_empty();
        let gone = match self.tiles(Part::OwnDiscards)[..] {
            [cut] => Some(cut),
            _ => hand.drawn(),
        };
        match gone {
            Some(tile) if has_a_new_tile && hand.has_extra_tile() => {
                hand.cutting(tile.kind()).unwrap_or_else(|| hand.clone())
            }
            _ => hand.clone(),
        }
    }

    /// The safety of the tiles that the sentence names, or else of the `old` ones.
    fn about_other_tiles(&self, old: &[Tile], earlier: &Inquiry) -> Result<Inquiry, Mistake> {
        let mut named = self.tiles(Part::ToCut);
        if !earlier.lacks_a_river() {
            named.extend(&self.loose);
        }
        let tiles = if named.is_empty() { old.to_vec() } else { named };
        self.about_the_same(Subject::Tiles(tiles), Question::Safety)
    }

    fn about_the_same(&self, subject: Subject, question: Question) -> Result<Inquiry, Mistake> {
        let words = self.all_words(&self.claims, question).map_err(Mistake::Hand)?;
        let mut inquiry = Inquiry::new(question, subject, words);
        inquiry.unread = self.unread_beside(&inquiry.words, question);
        Ok(inquiry)
    }

    /// The `old` words, less what the sentence denies, with the `new` in place of their like.
    fn amend(&self, mut old: Words, mut new: Words) -> Words {
        old.flags.retain(|flag| !self.denials.flags.contains(flag));
        if let Some(way) = new.flags.iter().find_map(|flag| flag.win_by()) {
            old.flags.retain(|flag| flag.win_by().is_none_or(|other| other == way));
        }
        new.flags.retain(|flag| !old.flags.contains(flag));
        if new.seat.is_some_and(|new| old.table.seats().any(|seat| seat == new)) {
            old.table.forget_seats();
        }
        if self.denials.dealer && old.seat == Some(Wind::East) {
            old.seat = None;
        }
        if self.denials.dora
            || !new.dora.is_empty()
            || new.dora_count.is_some()
            || !new.table.indicators.is_empty()
        {
            old.dora.clear();
            old.dora_count = None;
            old.table.indicators.clear();
        }
        if self.denials.ura
            || !new.ura.is_empty()
            || new.ura_count.is_some()
            || !new.table.ura_indicators.is_empty()
        {
            old.ura.clear();
            old.ura_count = None;
            old.table.ura_indicators.clear();
        }
        Words {
            flags: [old.flags, new.flags].concat(),
            seat: new.seat.or(old.seat),
            round_number: if new.round.is_some() { new.round_number } else { old.round_number },
            round: new.round.or(old.round),
            dora: [old.dora, new.dora].concat(),
            ura: [old.ura, new.ura].concat(),
            dora_count: new.dora_count.or(old.dora_count),
            ura_count: new.ura_count.or(old.ura_count),
            red_count: new.red_count.or(old.red_count),
            honba: new.honba.or(old.honba),
            sticks: new.sticks.or(old.sticks),
            yaku: if new.yaku.is_empty() { old.yaku } else { new.yaku },
            is_closed: new.is_closed.or(old.is_closed),
            values: new.values || old.values,
            table: joined(old.table, new.table, self.in_riichi.is_empty()),
            draws: new.draws.or(old.draws),
            behind: new.behind.or(old.behind),
            scores: if new.scores.is_empty() { old.scores } else { new.scores },
            rules: new.rules.or(old.rules),
            sanma: new.sanma || old.sanma,
        }
    }
}

fn discards_on(table: &Table) -> Vec<Tile> {
    let mut discards = [&table.river[..], &table.seen].concat();
    for threat in &table.threats {
        discards.extend(&threat.discards);
    }
    discards
}

/// Both tables as one. If `is_the_same_riichi`, the new one tells of no other riichi.
fn joined(mut old: Table, new: Table, is_the_same_riichi: bool) -> Table {
    for threat in new.threats {
        match old.threats.last_mut() {
            Some(last) if last.discards.is_empty() => {
                last.discards = threat.discards;
                last.seat = threat.seat.or(last.seat);
                last.passed.extend(threat.passed);
            }
            // Discards that may be anyone's, or from before the riichi, prove nothing safe.
            Some(last) if is_the_same_riichi => {
                last.passed.extend(threat.passed);
                old.seen.extend(threat.discards);
            }
            _ => old.threats.push(threat),
        }
    }
    Table {
        river: [old.river, new.river].concat(),
        seen: [old.seen, new.seen].concat(),
        indicators: [old.indicators, new.indicators].concat(),
        ura_indicators: [old.ura_indicators, new.ura_indicators].concat(),
        kita: new.kita.or(old.kita),
        threats: old.threats,
        opponents: [old.opponents, new.opponents].concat(),
    }
}
