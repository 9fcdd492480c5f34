//! Says what each wait is worth, and how a wait with no yaku could get one.

use crate::inquiry::Question;
use crate::mahjong::notation::Style;
use crate::mahjong::{KindSet, Position, WinBy};
use crate::presenter::Presenter;
use crate::reply::{Reply, Text, Tone};
use crate::solver::{
    NoScore, ReadyReport, Remedies, Score, ScoredYaku, Value, WaitValue, Worth, Yaku,
};

/// The lowest and the highest of some points, as in `1300–2600`.
fn range(points: &[u32]) -> Text {
    match (points.iter().min(), points.iter().max()) {
        (Some(least), Some(most)) if least < most => Text::plain(format!("{least}–{most}")),
        (only, _) => Text::plain(only.map(u32::to_string).unwrap_or_default()),
    }
}

impl Presenter {
    /// Adds what a ready hand is worth in one line, and the button for its full table.
    pub fn add_value_line(&self, reply: &mut Reply, ready: &ReadyReport) {
        let position = &ready.position;
        if ready.values.is_empty() {
            return;
        }
        reply.line(self.value_line(&ready.values, !ready.furiten.is_empty(), position.style()));
        let scores = ready.values.iter().flat_map(|wait| wait.ron.iter().chain(&wait.tsumo));
        reply.lines.extend(self.lacking(position, scores.collect()));
        reply.notes.extend(self.brief_assumptions(position, None));
        reply.buttons.extend(self.follow_up_button("button-values", Question::Values, position));
    }

    /// The range of the points for a ron, or for a tsumo if the hand is furiten, and any lack of yaku.
    pub fn value_line(&self, values: &[WaitValue], is_furiten: bool, style: Style) -> Text {
        let range_id = if is_furiten { "value-range-tsumo" } else { "value-range-ron" };
        let (mut points, mut with_riichi, mut no_yaku) =
            (Vec::new(), Vec::new(), KindSet::default());
        for wait in values {
            match if is_furiten { wait.tsumo.as_ref() } else { wait.ron.as_ref().ok() } {
                Some(score) => points.push(score.value.points),
                None => no_yaku = no_yaku | KindSet::from(wait.kind),
            }
            let riichi = wait.with_riichi.map(|[ron, tsumo]| if is_furiten { tsumo } else { ron });
            with_riichi.extend(riichi.map(|value| value.points));
        }
        let worth = match &points[..] {
            [] if with_riichi.is_empty() => say!(self, "no-yaku"),
            [] => say!(self, "ron-no-yaku"),
            points => say!(self, range_id, points = range(points)),
        };
        let riichi = (!with_riichi.is_empty() && range(&with_riichi) != range(&points))
            .then(|| say!(self, "with-riichi", values = range(&with_riichi)));
        let warning = (!points.is_empty() && !no_yaku.is_empty())
            .then(|| say!(self, "no-yaku-on", tiles = self.tiles(no_yaku, style).spelled()));
        Text::dotted([worth].into_iter().chain(riichi).chain(warning))
    }

    /// The yaku and points of every wait, and all that was assumed.
    pub fn value_table(&self, ready: &ReadyReport) -> Reply {
        let position = &ready.position;
        let mut reply = Reply::new(Tone::Good, say!(self, "values-heading"));
        reply.line(self.echo(position));
        reply.paragraph(self.wait_values(
            &ready.values,
            !ready.furiten.is_empty(),
            position.style(),
        ));
        reply.notes.push(self.assumptions(position, None));
        reply
    }

    /// Lists what each wait is worth. Waits whose lines would be the same are listed together.
    pub fn wait_values(&self, values: &[WaitValue], is_furiten: bool, style: Style) -> Vec<Text> {
        let mut groups: Vec<(Vec<Text>, Vec<Text>)> = Vec::new();
        for value in values {
            let (tile, lines) =
                (self.tile(value.kind, style), self.wait_value(value, is_furiten, style));
            match groups.iter_mut().find(|(_, same)| *same == lines) {
                Some((tiles, _)) => tiles.push(tile),
                None => groups.push((vec![tile], lines)),
            }
        }
        let group = |(tiles, mut lines): (Vec<Text>, Vec<Text>)| {
            lines[0] = Text::dotted([self.list(tiles).strong(), lines[0].clone()]);
            lines
        };
        groups.into_iter().flat_map(group).collect()
    }

    fn wait_value(
        &self,
        WaitValue { ron, tsumo, with_riichi, .. }: &WaitValue,
        is_furiten: bool,
        style: Style,
    ) -> Vec<Text> {
        let by_ron = ron.as_ref().ok().filter(|_| !is_furiten);
        let what = match (by_ron.or(tsumo.as_ref()), ron) {
            (Some(score), _) => self.summary(score),
            (None, Err(remedies)) => {
                return vec![say!(self, "no-yaku"), self.remedies(remedies, style)];
            }
            (None, Ok(score)) => self.summary(score),
        };
        let no_ron = || say!(self, if is_furiten { "ron-furiten" } else { "ron-no-yaku" });
        let points = |score: &Score| self.payments(score.value.payment).strong();
        let mut paid = vec![by_ron.map_or_else(no_ron, |it| self.paid(WinBy::Ron, points(it)))];
        paid.extend(tsumo.iter().map(|it| self.paid(WinBy::Tsumo, points(it))));
        // A tsumo can make a yaku of its own, such as three concealed triplets.
        let is_new =
            |&yaku: &Yaku| yaku != Yaku::MenzenTsumo && by_ron.is_some_and(|ron| !ron.has(yaku));
        let gained = tsumo.iter().flat_map(|it| &it.yaku).map(|item| item.yaku).filter(is_new);
        paid.push(self.list(gained.map(|yaku| Text::plain("+") + self.yaku(yaku))));
        let without_riichi =
            [ron.as_ref().ok(), tsumo.as_ref()].map(|score| Some(score?.value.payment));
        let gains = |values: &[Value; 2]| values.map(|value| Some(value.payment)) != without_riichi;
        paid.extend(with_riichi.filter(gains).map(|[ron, tsumo]| {
            let ron = Some(self.payments(ron.payment)).filter(|_| !is_furiten).unwrap_or_default();
            say!(self, "with-riichi", values = self.list([ron, self.payments(tsumo.payment)]))
        }));
        let remedies = ron.as_ref().err().map(|it| Remedies { tsumo: false, ..*it });
        let remedies = remedies.filter(|_| !is_furiten).map(|it| self.remedies(&it, style));
        [what, Text::dotted(paid)].into_iter().chain(remedies).collect()
    }

    /// Lists a score's yaku, then its han and fu or its limit.
    pub fn summary(&self, score: &Score) -> Text {
        let name = |&ScoredYaku { yaku, han }: &ScoredYaku| match yaku.is_dora() {
            true => Text::join([self.yaku(yaku), Text::plain(han.to_string())], " "),
            false => self.yaku(yaku),
        };
        Text::dotted([self.list(score.yaku.iter().map(name)), self.size(&score.value)])
    }

    /// Lists the changes that would give a yaku to a hand that has none.
    pub fn remedies(
        &self,
        Remedies { riichi, tsumo, waits, seats, rounds, .. }: &Remedies,
        style: Style,
    ) -> Text {
        let words = [(*riichi, "word-riichi"), (*tsumo, "word-tsumo")];
        let words = words.into_iter().filter(|(helps, _)| *helps).map(|(_, id)| say!(self, id));
        let tiles = [(*waits, "remedy-wait"), (*seats, "remedy-seat"), (*rounds, "remedy-round")];
        let tiles = tiles.into_iter().filter(|(kinds, _)| !kinds.is_empty());
        let all =
            words.chain(tiles.map(|(kinds, id)| say!(self, id, tiles = self.tiles(kinds, style))));
        match Text::join(all, &self.label("or-separator")) {
            list if list.is_empty() => say!(self, "no-remedy"),
            list => say!(self, "remedies", list = list),
        }
    }

    pub fn by_winning_tile(
        &self,
        position: &Position,
        groups: &[(KindSet, Option<Score>)],
    ) -> Vec<Text> {
        let line = |(kinds, score): &(KindSet, Option<Score>)| {
            let worth = score.as_ref().map(|score| {
                Text::dotted([self.payments(score.value.payment).strong(), self.summary(score)])
            });
            Text::dotted([
                self.tiles(*kinds, position.style()),
                worth.unwrap_or_else(|| say!(self, "cannot-win")),
            ])
        };
        groups.iter().map(line).chain([say!(self, "depends-hint")]).collect()
    }

    pub fn add_win_value(
        &self,
        reply: &mut Reply,
        position: &Position,
        worth: &Result<Worth, NoScore>,
    ) {
        let lines = match worth {
            Ok(Worth::Known(score)) => {
                let yaku = self.list(score.yaku.iter().map(|it| self.yaku(it.yaku)));
                vec![self.headline(&score.value, position.situation()).strong(), yaku]
            }
            Ok(Worth::ByWinningTile(groups)) => self.by_winning_tile(position, groups),
            Err(reason) => vec![self.no_score(*reason, position.style())],
        };
        let lacking = worth.iter().flat_map(|it| self.lacking(position, it.scores()));
        reply.paragraph(lines.into_iter().chain(lacking));
        reply.notes.extend(self.brief_assumptions(position, Some(position.situation().win_by)));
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
        let nearest = remedies.nearest.map(|miss| self.nearest_miss(miss, style));
        Text::join(
            [
                say!(self, "score-no-yaku"),
                nearest.unwrap_or_default(),
                self.remedies(remedies, style),
            ],
            " ",
        )
    }

    /// Warns of yaku that the user named but none of `scores` has, and of red fives under rules
    /// that do not count them.
    pub fn lacking(&self, position: &Position, scores: Vec<&Score>) -> Vec<Text> {
        let named =
            position.words().yaku.iter().filter(|key| !scores.iter().any(|it| it.has_named(key)));
        let named = self.list(named.map(|key| self.named_yaku(key)));
        let named = (!named.is_empty()).then(|| say!(self, "lacking-yaku", yaku = named));
        let has_red =
            position.situation().red_count > 0 || position.hand().tiles().any(|it| it.is_red());
        let is_red_wasted = has_red && !position.rules().red_fives;
        named.into_iter().chain(is_red_wasted.then(|| say!(self, "no-red-fives"))).collect()
    }
}
