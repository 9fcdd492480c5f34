//! The yaku that a hand is nearest to, and the tiles that each would keep.
//!
//! For each yaku, a search builds complete hands from the groups that its `plans` allow, the
//! nearest first. Such a hand counts only if the scorer gives it that yaku.

use std::cmp::Reverse;

use strum::VariantArray;

use super::plans::{Plan, plans};
use super::scorer::Scorer;
use super::yaku::{YAKUMAN_HAN, Yaku};
use crate::mahjong::{Call, Counts, Hand, Kind, KindSet, Meld, Position, Tile, WinBy};
use crate::solver::{Group, Reading};

const MOST_ROUTES: usize = 3;
/// A yaku that is more steps than this behind the nearest one is not worth naming.
const MOST_STEPS_BEHIND: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Route {
    pub yaku: Yaku,
    pub han: u8,
    /// How many steps the hand is from being ready for this yaku.
    pub steps: usize,
    /// The concealed tiles that the nearest such ready hand uses.
    pub keep: Counts,
}

impl Route {
    pub const fn is_yakuman(&self) -> bool {
        self.han >= YAKUMAN_HAN
    }

    /// Lower is better. A step is set against two han, and han beyond three add nothing.
    fn cost(&self) -> isize {
        2 * self.steps as isize - isize::from(self.han.min(3))
    }
}

/// The few yaku that a whole hand does best to go for, the nearest first. Those that come from
/// riichi, tsumo or luck are left out.
pub(crate) fn routes(position: &Position) -> Vec<Route> {
    let all: Vec<Route> = Yaku::VARIANTS.iter().filter_map(|&yaku| route(position, yaku)).collect();
    let nearest = all.iter().map(|route| route.steps).min().unwrap_or(0);
    let mut routes = Vec::new();
    for route in &all {
        let is_outdone =
            all.iter().any(|other| other.yaku.replaces(route.yaku) && other.steps <= route.steps);
        if !is_outdone && route.steps <= nearest + MOST_STEPS_BEHIND {
            routes.push(route.clone());
        }
    }
    routes.sort_by_key(|route| (route.cost(), route.steps));
    routes.truncate(MOST_ROUTES);
    routes.sort_by_key(|route| route.steps);
    routes
}

/// How many steps away players would still aim for a yaku. `None` if no choice of tiles earns it.
const fn furthest_aim(yaku: Yaku) -> Option<usize> {
    use Yaku::*;
    match yaku {
        DoubleRiichi | Riichi | Ippatsu | MenzenTsumo | Rinshan | Chankan | Haitei | Houtei
        | Tenhou | Chiihou | Dora | RedFives | Kita | UraDora => None,
        Chiitoitsu | Tanyao | Pinfu | SeatWind | RoundWind | Haku | Hatsu | Chun | Toitoi
        | Sanshoku | Ittsu | Chanta | Honitsu | Chinitsu => Some(8),
        Kokushi | Junchan | Honroutou => Some(4),
        Iipeikou | Ryanpeikou | SanshokuDoukou | Sanankou | Sankantsu | Shousangen | Suuankou
        | Daisangen | Shousuushii | Daisuushii | Tsuuiisou | Chinroutou | Ryuuiisou | Chuuren
        | Suukantsu => Some(1),
        KokushiThirteenSided | SuuankouTanki | JunseiChuuren => Some(0),
    }
}

/// The nearest ready hand that can win with `yaku`.
pub(in crate::solver) fn route(position: &Position, yaku: Yaku) -> Option<Route> {
    let mut search = Search {
        position,
        yaku,
        held: *position.hand().counts(),
        left: std::array::from_fn(|index| position.left(Kind::from_index(index as u8))),
        steps_to_beat: furthest_aim(yaku)? + 1,
        keep: None,
    };
    for plan in plans(yaku, position) {
        search.try_groups_and_a_pair(&plan);
        if position.hand().melds().is_empty() {
            search.try_seven_pairs(plan.pairs);
            search.try_thirteen_orphans();
        }
    }
    let han = yaku.han(!position.hand().is_open(), position.rules().double_yakuman);
    Some(Route { yaku, han, steps: search.steps_to_beat, keep: search.keep? })
}

/// The concealed part of a complete hand, while it is being built.
#[derive(Clone, Copy, Default)]
struct Target {
    tiles: Counts,
    /// How many of those tiles are still to be drawn.
    missing: usize,
}

struct Search<'a> {
    position: &'a Position,
    yaku: Yaku,
    held: Counts,
    /// The unseen copies of each kind.
    left: [u8; Kind::COUNT],
    /// The steps of the best hand so far or, until one is found, one more than is worth aiming for.
    steps_to_beat: usize,
    keep: Option<Counts>,
}

impl Search<'_> {
    fn try_groups_and_a_pair(&mut self, plan: &Plan) {
        let melded: Vec<Group> = self.position.hand().melds().iter().map(group_of).collect();
        if !melded.iter().all(|group| plan.allowed.contains(group)) {
            return;
        }
        let mut target = Target::default();
        let mut free_groups = 4 - melded.len();
        for group in &plan.required {
            if melded.contains(group) {
                continue;
            }
            let Some(grown) = self.adding(target, &group.kinds()) else { return };
            let Some(fewer) = free_groups.checked_sub(1) else { return };
            target = grown;
            free_groups = fewer;
        }

        let mut groups = Vec::new();
        for &group in &plan.allowed {
            if let Some(alone) = self.adding(Target::default(), &group.kinds()) {
                groups.push((alone.missing, group));
            }
        }
        groups.sort_by_key(|&(missing, _)| missing);
        for pair in self.most_held_first(plan.pairs) {
            if let Some(paired) = self.adding(target, &[pair; 2]) {
                self.fill(paired, free_groups, &groups);
            }
        }
    }

    /// Tries each way to add `count` groups. `groups` has each after the least that it can add to
    /// the missing tiles, in rising order.
    fn fill(&mut self, target: Target, count: usize, groups: &[(usize, Group)]) {
        if count == 0 {
            return self.judge(target);
        }
        for (at, &(least_missing, group)) in groups.iter().enumerate() {
            if !self.could_be_nearer(target.missing + count * least_missing) {
                return;
            }
            if let Some(grown) = self.adding(target, &group.kinds()) {
                self.fill(grown, count - 1, &groups[at..]);
            }
        }
    }

    fn try_seven_pairs(&mut self, kinds: KindSet) {
        let mut target = Target::default();
        for kind in self.most_held_first(kinds) {
            target = self.adding(target, &[kind; 2]).unwrap_or(target);
            if target.tiles.len() == 14 {
                return self.judge(target);
            }
        }
    }

    fn try_thirteen_orphans(&mut self) {
        let orphans: Vec<Kind> = Reading::orphans().iter().collect();
        let Some(one_of_each) = self.adding(Target::default(), &orphans) else { return };
        for pair in orphans {
            if let Some(target) = self.adding(one_of_each, &[pair]) {
                self.judge(target);
            }
        }
    }

    fn most_held_first(&self, kinds: KindSet) -> Vec<Kind> {
        let mut kinds: Vec<Kind> = kinds.iter().collect();
        kinds.sort_by_key(|&kind| Reverse(self.held.get(kind)));
        kinds
    }

    /// `target` with more tiles, unless too few of them are left.
    fn adding(&self, mut target: Target, kinds: &[Kind]) -> Option<Target> {
        for &kind in kinds {
            let wanted = target.tiles.get(kind) + 1;
            if wanted > self.held.get(kind) + self.left[kind.index()] {
                return None;
            }
            target.tiles = target.tiles.with(kind);
            target.missing += usize::from(wanted > self.held.get(kind));
        }
        Some(target)
    }

    /// One of the missing tiles may be the winning one, which takes no step.
    const fn could_be_nearer(&self, missing: usize) -> bool {
        missing.saturating_sub(1) < self.steps_to_beat
    }

    /// Keeps a complete hand if, with some winning tile, it is the nearest yet and has the yaku.
    fn judge(&mut self, target: Target) {
        for winning in target.tiles.at_least(1).iter() {
            let is_missing = target.tiles.get(winning) > self.held.get(winning);
            let steps = target.missing - usize::from(is_missing);
            if steps >= self.steps_to_beat || self.left[winning.index()] == 0 {
                continue;
            }
            let Some(ready) = target.tiles.without([winning]) else { continue };
            if self.scores_the_yaku(ready, winning) {
                self.steps_to_beat = steps;
                self.keep = Some(shared_tiles(ready, self.held));
            }
        }
    }

    fn scores_the_yaku(&self, ready: Counts, winning: Kind) -> bool {
        let concealed = ready.iter().map(Tile::from).collect();
        let melds = self.position.hand().melds().to_vec();
        let Ok(won) = Hand::new(concealed, melds, Some(winning.into())) else { return false };
        for win_by in [WinBy::Ron, WinBy::Tsumo] {
            let situation = self.position.situation().plain_tsumo(false).won_by(win_by);
            let scorer = Scorer { situation: &situation, rules: self.position.rules() };
            if scorer.best(&won).is_some_and(|score| score.has(self.yaku)) {
                return true;
            }
        }
        false
    }
}

fn group_of(meld: &Meld) -> Group {
    let lowest = meld.tiles()[0].kind();
    if meld.call() == Call::Chi { Group::Run(lowest) } else { Group::Triplet(lowest) }
}

/// The tiles that are in both lots.
fn shared_tiles(first: Counts, second: Counts) -> Counts {
    let mut shared = Counts::default();
    for kind in first.iter() {
        if shared.get(kind) < second.get(kind) {
            shared = shared.with(kind);
        }
    }
    shared
}
