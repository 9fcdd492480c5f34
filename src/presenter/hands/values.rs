//! Says what each wait is worth, and how a wait with no yaku could get one.

use crate::inquiry::Question;
use crate::mahjong::notation::Style;
use crate::mahjong::{KindSet, Position, WinBy};
use crate::presenter::Presenter;
use crate::reply::{Reply, Text, Tone};
use crate::solver::{NoScore, ReadyReport, Remedies, Score, ScoredYaku, WaitValue, Worth, Yaku};

/// The lowest and the highest of some points, as in `1300–2600`.
fn range(points: &[u32]) -> Text {
    let Some(least) = points.iter().min() else { return Text::default() };
    match points.iter().max() {
        Some(most) if least < most => Text::plain(format!("{least}–{most}")),
        _ => Text::plain(least.to_string()),
    }
}

/// Waits that are worth the same, and the lines that say what.
struct EqualWaits {
    tiles: Vec<Text>,
    lines: Vec<Text>,
}

impl Presenter {
    /// Adds what a ready hand is worth in one line, and the button for its full table.
    pub fn add_value_line(&self, reply: &mut Reply, ready: &ReadyReport) {
        let position = &ready.position;
        if ready.values.is_empty() {
            return;
        }
        reply.line(self.value_line(&ready.values, !ready.furiten.is_empty(), position.style()));
        let mut scores = Vec::new();
        for wait in &ready.values {
            if let Ok(score) = &wait.ron {
                scores.push(score);
            }
            if let Some(score) = &wait.tsumo {
                scores.push(score);
            }
        }
        reply.lines.extend(self.lacking(position, scores));
        if let Some(note) = self.brief_assumptions(position, None) {
            reply.notes.push(note);
        }
        if let Some(button) = self.follow_up_button("button-values", Question::Values, position) {
            reply.buttons.push(button);
        }
    }

    /// The range of the points for a ron, or for a tsumo if the hand is furiten, and any lack of yaku.
    pub fn value_line(&self, values: &[WaitValue], is_furiten: bool, style: Style) -> Text {
        let range_id = if is_furiten { "value-range-tsumo" } else { "value-range-ron" };
        let mut points = Vec::new();
        let mut with_riichi = Vec::new();
        let mut no_yaku = KindSet::default();
        for wait in values {
            let score = if is_furiten { wait.tsumo.as_ref() } else { wait.ron.as_ref().ok() };
            match score {
                Some(score) => points.push(score.value.points),
                None => no_yaku = no_yaku | KindSet::from(wait.kind),
            }
            if let Some([ron, tsumo]) = wait.with_riichi {
                with_riichi.push(if is_furiten { tsumo.points } else { ron.points });
            }
        }
        let worth = match &points[..] {
            [] if with_riichi.is_empty() => say!(self, "no-yaku"),
            [] => say!(self, "ron-no-yaku"),
            points => say!(self, range_id, points = range(points)),
        };
        let mut parts = vec![worth];
        if !with_riichi.is_empty() && range(&with_riichi) != range(&points) {
            parts.push(say!(self, "with-riichi", values = range(&with_riichi)));
        }
        if !points.is_empty() && !no_yaku.is_empty() {
            parts.push(say!(self, "no-yaku-on", tiles = self.tiles(no_yaku, style).spelled()));
        }
        Text::dotted(parts)
    }

    /// The yaku and points of every wait, and all that was assumed.
    pub fn value_table(&self, ready: &ReadyReport) -> Reply {
        let position = &ready.position;
        let mut reply = Reply::new(Tone::Good, say!(self, "values-heading"));
        reply.line(self.echo(position));
        let is_furiten = !ready.furiten.is_empty();
        reply.paragraph(self.wait_values(&ready.values, is_furiten, position.style()));
        reply.notes.push(self.assumptions(position, None));
        reply
    }

    /// Lists what each wait is worth. Waits whose lines would be the same are listed together.
    pub fn wait_values(&self, values: &[WaitValue], is_furiten: bool, style: Style) -> Vec<Text> {
        let mut groups: Vec<EqualWaits> = Vec::new();
        for value in values {
            let tile = self.tile(value.kind, style);
            let lines = self.wait_value(value, is_furiten, style);
            match groups.iter_mut().find(|group| group.lines == lines) {
                Some(group) => group.tiles.push(tile),
                None => groups.push(EqualWaits { tiles: vec![tile], lines }),
            }
        }
        let mut all = Vec::new();
        for EqualWaits { tiles, mut lines } in groups {
            lines[0] = Text::dotted([self.list(tiles).strong(), lines[0].clone()]);
            all.extend(lines);
        }
        all
    }

    fn wait_value(&self, wait: &WaitValue, is_furiten: bool, style: Style) -> Vec<Text> {
        let score = match (&wait.ron, &wait.tsumo) {
            (Ok(_), Some(tsumo)) if is_furiten => tsumo,
            (Ok(ron), _) => ron,
            (Err(_), Some(tsumo)) => tsumo,
            (Err(remedies), None) => {
                return vec![say!(self, "no-yaku"), self.remedies(remedies, style)];
            }
        };
        let mut lines = vec![self.summary(score), self.wait_payments(wait, is_furiten)];
        if !is_furiten && let Err(remedies) = wait.ron {
            lines.push(self.remedies(&Remedies { tsumo: false, ..remedies }, style));
        }
        lines
    }

    /// One line with what a wait pays by ron, by tsumo and with a riichi.
    fn wait_payments(&self, wait: &WaitValue, is_furiten: bool) -> Text {
        let mut parts = Vec::new();
        if is_furiten {
            parts.push(say!(self, "ron-furiten"));
        } else if let Ok(ron) = &wait.ron {
            parts.push(self.paid(WinBy::Ron, self.payments(ron.value.payment).strong()));
        } else {
            parts.push(say!(self, "ron-no-yaku"));
        }
        if let Some(tsumo) = &wait.tsumo {
            parts.push(self.paid(WinBy::Tsumo, self.payments(tsumo.value.payment).strong()));
            if !is_furiten && let Ok(ron) = &wait.ron {
                parts.push(self.gained_by_tsumo(ron, tsumo));
            }
        }
        if let Some(payments) = self.payments_with_riichi(wait, is_furiten) {
            parts.push(payments);
        }
        Text::dotted(parts)
    }

    /// Lists the yaku that a tsumo makes and a ron does not, such as three concealed triplets.
    fn gained_by_tsumo(&self, ron: &Score, tsumo: &Score) -> Text {
        let mut gained = Vec::new();
        for item in &tsumo.yaku {
            if item.yaku != Yaku::MenzenTsumo && !ron.has(item.yaku) {
                gained.push(Text::plain("+") + self.yaku(item.yaku));
            }
        }
        self.list(gained)
    }

    /// What a wait would pay after a riichi, if that is any different.
    fn payments_with_riichi(&self, wait: &WaitValue, is_furiten: bool) -> Option<Text> {
        let [ron, tsumo] = wait.with_riichi?;
        let is_ron_same = wait.ron.as_ref().is_ok_and(|it| it.value.payment == ron.payment);
        let is_tsumo_same = wait.tsumo.as_ref().is_some_and(|it| it.value.payment == tsumo.payment);
        if is_ron_same && is_tsumo_same {
            return None;
        }
        let mut payments = Vec::new();
        if !is_furiten {
            payments.push(self.payments(ron.payment));
        }
        payments.push(self.payments(tsumo.payment));
        Some(say!(self, "with-riichi", values = self.list(payments)))
    }

    /// Lists a score's yaku, then its han and fu or its limit.
    pub fn summary(&self, score: &Score) -> Text {
        let mut names = Vec::new();
        for &ScoredYaku { yaku, han } in &score.yaku {
            if yaku.is_dora() {
                names.push(Text::join([self.yaku(yaku), Text::plain(han.to_string())], " "));
            } else {
                names.push(self.yaku(yaku));
            }
        }
        Text::dotted([self.list(names), self.size(&score.value)])
    }

    /// Lists the changes that would give a yaku to a hand that has none.
    pub fn remedies(&self, remedies: &Remedies, style: Style) -> Text {
        let Remedies { riichi, tsumo, waits, seats, rounds, .. } = *remedies;
        let mut changes = Vec::new();
        if riichi {
            changes.push(say!(self, "word-riichi"));
        }
        if tsumo {
            changes.push(say!(self, "word-tsumo"));
        }
        for (id, kinds) in
            [("remedy-wait", waits), ("remedy-seat", seats), ("remedy-round", rounds)]
        {
            if !kinds.is_empty() {
                changes.push(say!(self, id, tiles = self.tiles(kinds, style)));
            }
        }
        if changes.is_empty() {
            return say!(self, "no-remedy");
        }
        say!(self, "remedies", list = Text::join(changes, &self.label("or-separator")))
    }

    pub fn by_winning_tile(
        &self,
        position: &Position,
        groups: &[(KindSet, Option<Score>)],
    ) -> Vec<Text> {
        let mut lines = Vec::new();
        for (kinds, score) in groups {
            let worth = match score {
                Some(score) => {
                    Text::dotted([self.payments(score.value.payment).strong(), self.summary(score)])
                }
                None => say!(self, "cannot-win"),
            };
            lines.push(Text::dotted([self.tiles(*kinds, position.style()), worth]));
        }
        lines.push(say!(self, "depends-hint"));
        lines
    }

    pub fn add_win_value(
        &self,
        reply: &mut Reply,
        position: &Position,
        worth: &Result<Worth, NoScore>,
    ) {
        let mut lines = match worth {
            Ok(Worth::Known(score)) => {
                let yaku = self.list(score.yaku.iter().map(|it| self.yaku(it.yaku)));
                vec![self.headline(&score.value, position.situation()).strong(), yaku]
            }
            Ok(Worth::ByWinningTile(groups)) => self.by_winning_tile(position, groups),
            Err(reason) => vec![self.no_score(*reason, position.style())],
        };
        if let Ok(worth) = worth {
            lines.extend(self.lacking(position, worth.scores()));
        }
        reply.paragraph(lines);
        if let Some(note) = self.brief_assumptions(position, Some(position.situation().win_by)) {
            reply.notes.push(note);
        }
    }

    pub fn no_score(&self, reason: NoScore, style: Style) -> Text {
        match reason {
            NoScore::MissingGroups(groups) => say!(self, "score-missing-groups", groups = groups),
            NoScore::Incomplete => say!(self, "score-incomplete"),
            NoScore::NoYaku(remedies) => self.no_yaku(&remedies, style),
            NoScore::Furiten(kinds) => {
                say!(self, "furiten-because", tiles = self.tiles(kinds, style))
            }
        }
    }

    /// Says that a complete hand has no yaku, which it nearly has, and what would give it one.
    fn no_yaku(&self, remedies: &Remedies, style: Style) -> Text {
        let mut sentences = vec![say!(self, "score-no-yaku")];
        if let Some(miss) = remedies.nearest {
            sentences.push(self.nearest_miss(miss, style));
        }
        sentences.push(self.remedies(remedies, style));
        Text::join(sentences, " ")
    }

    /// Warns of yaku that the user named but none of `scores` has, and of red fives under rules
    /// that do not count them.
    pub fn lacking(&self, position: &Position, scores: Vec<&Score>) -> Vec<Text> {
        let mut missing = Vec::new();
        for key in &position.words().yaku {
            if !scores.iter().any(|score| score.has_named(key)) {
                missing.push(self.named_yaku(key));
            }
        }
        let mut warnings = Vec::new();
        if !missing.is_empty() {
            warnings.push(say!(self, "lacking-yaku", yaku = self.list(missing)));
        }
        let has_red =
            position.situation().red_count > 0 || position.hand().tiles().any(|it| it.is_red());
        if has_red && !position.rules().red_fives {
            warnings.push(say!(self, "no-red-fives"));
        }
        warnings
    }
}
