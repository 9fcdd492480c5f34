//! Turns the records of many rounds into rates and prices. Each is one sum divided by another.

use super::places;
use super::watching::{Cut, Record, Win};
use crate::mahjong::{KindSet, RuleSet, Suit};
use crate::solver::figures::prices::BySeat;
use crate::solver::figures::rates::{ByClass, ByPhase};
use crate::solver::figures::{AdviceFigures, Besieged, Hazards, Prices, Rates, Stage, Waiting};
use crate::table::Seat;

/// A hand that is further from ready folds to anything, and says little of one that is played on.
const FURTHEST_IN_THE_RUNNING: i8 = 1;

#[derive(Clone, Copy, Default)]
struct Ratio {
    sum: f64,
    base: f64,
}

impl Ratio {
    fn add(&mut self, sum: f32, base: f32) {
        self.sum += f64::from(sum);
        self.base += f64::from(base);
    }

    fn count(&mut self, figure: impl Into<f64>) {
        self.add(figure.into() as f32, 1.);
    }

    fn value(self) -> f32 {
        if self.base > 0. { (self.sum / self.base) as f32 } else { 0. }
    }
}

/// One cut, and what came of it before the player's next.
struct GoAround<'a> {
    seat: Seat,
    cut: &'a Cut,
    next: Option<&'a Cut>,
    /// The round's wins, if this was the player's last cut.
    wins: &'a [Win],
    /// Whether the hand has been ready since before anyone else's riichi.
    got_ready_first: bool,
    has_folded: bool,
}

impl GoAround<'_> {
    fn own_win(&self) -> Option<&Win> {
        self.wins.iter().find(|win| win.seat == self.seat)
    }

    fn deals_in(&self) -> bool {
        self.wins.iter().any(|win| win.discarder == Some(self.seat))
    }

    fn is_overtaken(&self) -> bool {
        !self.wins.is_empty() && self.own_win().is_none() && !self.deals_in()
    }

    /// Whether the cut got through, and the player has a draw to come.
    fn is_whole(&self) -> bool {
        !self.deals_in() && self.cut.draws_left > 0
    }

    /// How much of a chance to win the go-around gave: none if another won first, and else all.
    fn exposure(&self) -> f32 {
        f32::from(self.is_whole() && !self.is_overtaken())
    }
}

fn go_arounds(records: &[Record]) -> Vec<GoAround<'_>> {
    let mut all = Vec::new();
    for record in records {
        for (seat, cuts) in record.cuts.iter().enumerate() {
            let mut got_ready_first = false;
            let mut has_folded = false;
            for (at, cut) in cuts.iter().enumerate() {
                let next = cuts.get(at + 1);
                let wins = if next.is_none() { &record.wins[..] } else { &[] };
                got_ready_first = cut.is_ready() && (got_ready_first || cut.riichis == 0);
                all.push(GoAround { seat, cut, next, wins, got_ready_first, has_folded });
                has_folded |= next.is_some_and(|next| cut.is_folded_by(next));
            }
        }
    }
    all
}

pub(super) fn advice(records: &[Record], rules: &RuleSet) -> AdviceFigures {
    let go_arounds = go_arounds(records);
    let rates = rates(records, &go_arounds, rules);
    AdviceFigures {
        prices: prices(records),
        in_riichi: hazards(&go_arounds, Waiting::InRiichi),
        in_dama: hazards(&go_arounds, Waiting::InDama),
        against_riichi: besieged(&go_arounds, &rates),
        rates,
    }
}

fn rates(records: &[Record], go_arounds: &[GoAround], rules: &RuleSet) -> Rates {
    let mut lost = [[Ratio::default(); ByPhase::COUNT]; Stage::ALL.len()];
    let mut cuts: ByClass<Ratio> = ByClass::default();
    for turn in go_arounds {
        let cut = turn.cut;
        if !turn.has_folded && cut.shanten <= FURTHEST_IN_THE_RUNNING {
            let stage = Stage::of(cut.is_ready(), cut.waiting == Waiting::InRiichi);
            let folds = turn.next.is_some_and(|next| cut.is_folded_by(next));
            lost[stage as usize][ByPhase::phase(cut.draws_left)]
                .count(folds || turn.deals_in() || turn.is_overtaken());
        }
        cuts.of_mut(turn.cut.kind).add(1., 0.);
    }
    let kinds: KindSet = KindSet::ALL.iter().filter(|&kind| rules.has(kind)).collect();
    for kind in kinds.iter() {
        cuts.of_mut(kind).add(0., go_arounds.len() as f32 / kinds.len() as f32);
    }
    let mut ippatsu = Ratio::default();
    let mut ura_dora = [Ratio::default(); 3];
    for win in records.iter().flat_map(|record| &record.wins).filter(|win| win.is_in_riichi) {
        ippatsu.count(win.has_ippatsu);
        for (count, chance) in (1..).zip(&mut ura_dora) {
            chance.count(win.ura_dora.min(3) == count);
        }
    }
    let ron_in_riichi = by_class(rons(go_arounds, Waiting::InRiichi, Some(false)));
    Rates {
        lost_unready: by_phase(lost[Stage::Unready as usize]),
        lost_ready: by_phase(lost[Stage::Ready as usize]),
        lost_in_riichi: by_phase(lost[Stage::InRiichi as usize]),
        ippatsu: ippatsu.value(),
        ura_dora: ura_dora.map(Ratio::value),
        ron_on_suji: gain_of_suji(rons(go_arounds, Waiting::InRiichi, Some(true)), ron_in_riichi),
        ron_in_riichi,
        ron_in_dama: by_class(rons(go_arounds, Waiting::InDama, None)),
        ron_when_open: by_class(rons(go_arounds, Waiting::Open, None)),
        cut_by_others: by_class(cuts),
    }
}

/// The rons on each class of wait, over the tsumo that its tiles should give. `suji` picks some waits.
fn rons(go_arounds: &[GoAround], waiting: Waiting, suji: Option<bool>) -> ByClass<Ratio> {
    let mut rons: ByClass<Ratio> = ByClass::default();
    for turn in go_arounds {
        if !turn.got_ready_first || turn.cut.waiting != waiting {
            continue;
        }
        let won_on = turn.own_win().filter(|win| win.discarder.is_some()).map(|win| win.kind);
        for wait in &turn.cut.waits {
            if wait.can_ron && suji.is_none_or(|is_suji| is_suji == wait.is_suji) {
                rons.of_mut(wait.kind)
                    .add(f32::from(won_on == Some(wait.kind)), wait.share * turn.exposure());
            }
        }
    }
    rons
}

fn gain_of_suji(on_suji: ByClass<Ratio>, usual: ByClass) -> f32 {
    let mut gain = Ratio::default();
    for kind in Suit::Pin.kinds().take(3) {
        let Ratio { sum, base } = on_suji.of(kind);
        gain.add(sum as f32, base as f32 * usual.of(kind));
    }
    gain.value()
}

fn hazards(go_arounds: &[GoAround], waiting: Waiting) -> Hazards {
    let mut deals_in = [Ratio::default(); ByPhase::COUNT];
    let mut is_overtaken = deals_in;
    let mut meets_a_riichi = deals_in;
    for (at, turn) in go_arounds.iter().enumerate() {
        // Nobody can tell a dama hand from one that is not ready, so both show what the others do.
        if turn.cut.riichis > 0 || turn.cut.waiting != waiting || !turn.is_whole() {
            continue;
        }
        let phase = ByPhase::phase(turn.cut.draws_left);
        is_overtaken[phase].count(turn.is_overtaken());
        if let Some(next) = turn.next {
            meets_a_riichi[phase].count(next.riichis > 0);
            if next.riichis == 0 {
                deals_in[phase].count(go_arounds[at + 1].deals_in());
            }
        }
    }
    Hazards {
        deals_in: by_phase(deals_in),
        is_overtaken: by_phase(is_overtaken),
        meets_a_riichi: by_phase(meets_a_riichi),
    }
}

fn besieged(go_arounds: &[GoAround], rates: &Rates) -> Besieged {
    let mut is_overtaken = Ratio::default();
    let mut paces = [Ratio::default(); 2];
    let [mut draw_is_safe, mut unsafe_draw_deals_in, mut gains_a_safe_tile] = [Ratio::default(); 3];
    let mut forced_cut_deals_in = Ratio::default();
    for (at, turn) in go_arounds.iter().enumerate() {
        let cut = turn.cut;
        if cut.riichis == 0 || !turn.is_whole() {
            continue;
        }
        is_overtaken.count(turn.is_overtaken());
        let mut usual = 0.;
        for wait in &cut.waits {
            let on_suji = if wait.is_suji { KindSet::ALL } else { KindSet::default() };
            let rons = if wait.can_ron { rates.ron(wait.kind, cut.waiting, on_suji) } else { 0. };
            usual += wait.share * (1. + rons) * turn.exposure();
        }
        paces[usize::from(cut.waiting == Waiting::InRiichi)]
            .add(f32::from(turn.own_win().is_some()), usual);
        let Some(draw) = cut.next_draw else { continue };
        draw_is_safe.count(draw.is_safe);
        unsafe_draw_deals_in.add(f32::from(draw.would_deal_in), f32::from(!draw.is_safe));
        if cut.safe_tiles == 0 {
            gains_a_safe_tile.count(draw.safe_tiles > 0);
        }
        if turn.has_folded && cut.riichis == 1 && draw.safe_tiles == 0 && turn.next.is_some() {
            forced_cut_deals_in.count(go_arounds[at + 1].deals_in());
        }
    }
    Besieged {
        is_overtaken: is_overtaken.value(),
        pace_without_riichi: paces[0].value(),
        pace_in_riichi: paces[1].value(),
        draw_is_safe: draw_is_safe.value(),
        unsafe_draw_deals_in: unsafe_draw_deals_in.value(),
        forced_cut_deals_in: forced_cut_deals_in.value(),
        gains_a_safe_tile: gains_a_safe_tile.value(),
    }
}

/// The sums for each of the [`Prices`].
#[derive(Default)]
struct Accounts {
    dealer: Ratio,
    sticks_won: Ratio,
    ready_at_a_draw: Ratio,
    unready_at_a_draw: Ratio,
    folding: Ratio,
    /// Without riichi, and with it.
    kan_dora: [Ratio; 2],
    by_shown_han: [Ratio; 5],
    win: BySeat<Ratio>,
    no_win: BySeat<Ratio>,
    being_overtaken: BySeat<Ratio>,
    deal_in: BySeat<Ratio>,
    deal_in_to_riichi: BySeat<Ratio>,
}

impl Accounts {
    fn add_a_win(&mut self, win: &Win, dealer: Seat) {
        self.win.of_mut(win.seat == dealer).count(win.points);
        self.kan_dora[usize::from(win.is_in_riichi)].add(win.with_a_kan_dora, win.points);
        for (seat, &change) in win.changes.iter().enumerate().filter(|&(seat, _)| seat != win.seat)
        {
            let is_dealer = seat == dealer;
            if win.discarder != Some(seat) {
                self.being_overtaken.of_mut(is_dealer).count(-change);
                continue;
            }
            let by_stance =
                if win.is_in_riichi { &mut self.deal_in_to_riichi } else { &mut self.deal_in };
            by_stance.of_mut(is_dealer).count(-change);
            if let Some(han) = win.shown_han {
                self.by_shown_han[han.min(self.by_shown_han.len() - 1)].count(-change);
            }
        }
    }

    fn add_a_player(&mut self, record: &Record, seat: Seat) {
        let change = record.changes[seat];
        let was_in_the_running =
            record.cuts[seat].iter().any(|cut| cut.shanten <= FURTHEST_IN_THE_RUNNING);
        if was_in_the_running && record.wins.iter().all(|win| win.seat != seat) {
            // A search charges a riichi for its stick by itself.
            let stick = if record.paid_a_stick.contains(&seat) { 1000 } else { 0 };
            self.no_win.of_mut(seat == record.dealer).count(-change - stick);
        }
        if record.cuts[seat]
            .windows(2)
            .any(|cuts| cuts[0].is_ready() && cuts[0].is_folded_by(&cuts[1]))
        {
            self.folding.count(-change);
        }
        match record.at_a_draw[seat] {
            _ if !record.wins.is_empty() => {}
            (paid, true) => self.ready_at_a_draw.count(paid),
            (paid, false) => self.unready_at_a_draw.count(-paid),
        }
    }
}

fn prices(records: &[Record]) -> Prices {
    let mut accounts = Accounts::default();
    for record in records {
        accounts.dealer.count(record.changes[record.dealer]);
        for win in &record.wins {
            accounts.add_a_win(win, record.dealer);
            accounts.sticks_won.count(record.changes[win.seat] - win.changes[win.seat]);
        }
        for seat in 0..record.changes.len() {
            accounts.add_a_player(record, seat);
        }
    }
    let swings = places::swings(records);
    Prices {
        gains_level_off_at: swings.gains_level_off_at,
        a_loss_weighs: swings.a_loss_weighs,
        sticks_won: accounts.sticks_won.value(),
        keeping_the_deal: accounts.dealer.value(),
        ready_at_a_draw_gains: accounts.ready_at_a_draw.value(),
        unready_at_a_draw_costs: accounts.unready_at_a_draw.value(),
        folding_costs: accounts.folding.value(),
        kan_dora_without_riichi: accounts.kan_dora[0].value(),
        kan_dora_in_riichi: accounts.kan_dora[1].value(),
        deal_in_by_shown_han: accounts.by_shown_han.map(Ratio::value),
        win: by_seat(accounts.win),
        no_win_costs: by_seat(accounts.no_win),
        being_overtaken_costs: by_seat(accounts.being_overtaken),
        deal_in: by_seat(accounts.deal_in),
        deal_in_to_riichi: by_seat(accounts.deal_in_to_riichi),
    }
}

/// How the players played, in the figures by which people are compared.
pub(super) fn summary(records: &[Record], rules: &RuleSet) -> String {
    let [mut wins, mut deal_ins, mut riichis, mut callers, mut draws] = [Ratio::default(); 5];
    let players = f32::from(rules.players);
    for record in records {
        wins.add(record.wins.len() as f32, players);
        deal_ins
            .add(record.wins.iter().filter(|win| win.discarder.is_some()).count() as f32, players);
        riichis.add(record.paid_a_stick.len() as f32, players);
        callers.add(record.callers as f32, players);
        draws.count(record.wins.is_empty());
    }
    let [wins, deal_ins, riichis, callers, draws] =
        [wins, deal_ins, riichis, callers, draws].map(|share| 100. * share.value());
    format!(
        "of all hands, {wins:.0}% won, {deal_ins:.0}% dealt in, {riichis:.0}% declared riichi, {callers:.0}% called and {draws:.0}% were drawn."
    )
}

fn by_phase(ratios: [Ratio; ByPhase::COUNT]) -> ByPhase {
    ByPhase(ratios.map(Ratio::value))
}

fn by_class(ratios: ByClass<Ratio>) -> ByClass {
    ByClass {
        honour: ratios.honour.value(),
        terminal: ratios.terminal.value(),
        two_or_eight: ratios.two_or_eight.value(),
        middle: ratios.middle.value(),
    }
}

fn by_seat(ratios: BySeat<Ratio>) -> BySeat {
    BySeat { dealer: ratios.dealer.value(), non_dealer: ratios.non_dealer.value() }
}
