//! The yaku that a hand is nearest to, and the tiles that each would keep.

use std::cmp::Reverse;

use crate::mahjong::{Call, Counts, Kind, KindSet, Meld, Position, Suit};
use crate::solver::{Group, Yaku};

const MOST_ROUTES: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Route {
    pub yaku: Yaku,
    pub han: u8,
    /// How many steps the hand is from being ready for this yaku.
    pub shanten: i8,
    /// The concealed tiles that the nearest such hand uses.
    pub keep: Counts,
}

/// What a yaku asks of four groups and a pair.
struct Demand {
    yaku: Yaku,
    needs: Vec<Group>,
    allows_group: Box<dyn Fn(Group) -> bool>,
    pairs: KindSet,
}

impl Demand {
    fn of_groups(yaku: Yaku, needs: impl Into<Vec<Group>>) -> Self {
        Self { yaku, needs: needs.into(), allows_group: Box::new(|_| true), pairs: KindSet::ALL }
    }

    fn of_every_group(
        yaku: Yaku,
        allows: impl Fn(Group) -> bool + 'static,
        pairs: KindSet,
    ) -> Self {
        Self { yaku, needs: Vec::new(), allows_group: Box::new(allows), pairs }
    }

    fn of_kinds(yaku: Yaku, is_allowed: impl Fn(&Kind) -> bool) -> Self {
        let kinds: KindSet = KindSet::ALL.iter().filter(is_allowed).collect();
        Self::of_every_group(
            yaku,
            move |group| group.kinds().iter().all(|&it| kinds.contains(it)),
            kinds,
        )
    }
}

fn demands(position: &Position) -> Vec<Demand> {
    let (situation, is_closed) = (position.situation(), !position.hand().is_open());
    let dragon = |rank| Kind::of(Suit::Honour, rank);
    let value_honours = [
        (Yaku::SeatWind, situation.seat.kind()),
        (Yaku::RoundWind, situation.round.kind()),
        (Yaku::Haku, dragon(5)),
        (Yaku::Hatsu, dragon(6)),
        (Yaku::Chun, dragon(7)),
    ];
    let orphans: KindSet = KindSet::ALL.iter().filter(|kind| kind.is_orphan()).collect();
    let is_outside = |group: Group| group.kinds().iter().any(|kind| kind.is_orphan());
    let mut demands = vec![
        Demand::of_every_group(
            Yaku::Toitoi,
            |group| matches!(group, Group::Triplet(_)),
            KindSet::ALL,
        ),
        Demand::of_every_group(Yaku::Chanta, is_outside, orphans),
    ];
    demands
        .extend(value_honours.map(|(yaku, kind)| Demand::of_groups(yaku, [Group::Triplet(kind)])));
    for suit in Suit::NUMBERED {
        demands.push(Demand::of_kinds(Yaku::Chinitsu, |kind| kind.suit() == suit));
        demands.push(Demand::of_kinds(Yaku::Honitsu, |kind| {
            [suit, Suit::Honour].contains(&kind.suit())
        }));
        demands.push(Demand::of_groups(
            Yaku::Ittsu,
            [1, 4, 7].map(|rank| Group::Run(Kind::of(suit, rank))),
        ));
    }
    for rank in 1..=7 {
        demands.push(Demand::of_groups(
            Yaku::Sanshoku,
            Suit::NUMBERED.map(|it| Group::Run(Kind::of(it, rank))),
        ));
    }
    if is_closed || position.rules().open_tanyao {
        demands.push(Demand::of_kinds(Yaku::Tanyao, |kind| !kind.is_orphan()));
    }
    if is_closed {
        let plain_pairs = KindSet::ALL - value_honours.iter().map(|&(_, kind)| kind).collect();
        demands.push(Demand::of_every_group(
            Yaku::Pinfu,
            |group| matches!(group, Group::Run(_)),
            plain_pairs,
        ));
    }
    demands
}

/// The nearest yaku of a whole hand, other than riichi and tsumo. A step is set against two han.
pub(crate) fn routes(position: &Position) -> Vec<Route> {
    let (hand, held) = (position.hand(), position.hand().counts());
    let standard =
        demands(position).into_iter().filter_map(|it| Some((it.yaku, nearest(position, &it)?)));
    let mut by_copies: Vec<Kind> = held.at_least(1).iter().collect();
    by_copies.sort_by_key(|&kind| Reverse(held.get(kind)));
    let pairs = by_copies.iter().take(7).flat_map(|&kind| vec![kind; held.get(kind).min(2).into()]);
    let seven_pairs = hand.melds().is_empty().then(|| (Yaku::Chiitoitsu, pairs.collect()));

    let ready_size = 13 - 3 * hand.melds().len() as i8;
    let route = |(yaku, keep): (Yaku, Counts)| {
        let shanten = (ready_size - keep.len() as i8).max(0);
        Route { yaku, han: yaku.han(!hand.is_open(), false), shanten, keep }
    };
    let mut routes: Vec<Route> = standard.chain(seven_pairs).map(route).collect();
    routes.sort_by_key(|route| (2 * route.shanten - route.han.min(3) as i8, route.shanten));
    let mut named = Vec::new();
    routes.retain(|route| {
        let is_first = !named.contains(&route.yaku);
        named.push(route.yaku);
        is_first
    });
    routes.truncate(MOST_ROUTES);
    routes.sort_by_key(|route| route.shanten);
    routes
}

/// The most concealed tiles that any hand which meets the demand can keep.
fn nearest(position: &Position, demand: &Demand) -> Option<Counts> {
    let as_group = |meld: &Meld| match meld.call() {
        Call::Chi => Group::Run(meld.tiles()[0].kind()),
        _ => Group::Triplet(meld.tiles()[0].kind()),
    };
    let melded: Vec<Group> = position.hand().melds().iter().map(as_group).collect();
    let needs: Vec<Group> =
        demand.needs.iter().copied().filter(|it| !melded.contains(it)).collect();
    let free = 4_usize.checked_sub(melded.len() + needs.len())?;
    let held = *position.hand().counts();
    let can_be_had = |group: &Group| {
        let copies = if let Group::Triplet(_) = group { 3 } else { 1 };
        group.kinds().iter().all(|&kind| held.get(kind) + position.left(kind) >= copies)
    };
    if !melded.iter().all(|&group| (demand.allows_group)(group)) || !needs.iter().all(can_be_had) {
        return None;
    }
    let all = KindSet::ALL.iter().flat_map(Group::starting_with);
    let groups: Vec<Group> =
        all.filter(|group| (demand.allows_group)(*group) && can_be_had(group)).collect();
    let rest = needs.iter().fold(held, |rest, group| take(rest, &group.kinds()));
    let after_pairs = (demand.pairs & rest.at_least(1)).iter().map(|pair| take(rest, &[pair; 2]));
    let mut fewest = rest;
    after_pairs.chain([rest]).for_each(|rest| leave_fewest(rest, &groups, free, &mut fewest));
    held.without(fewest.iter())
}

/// `tiles` less whichever of `kinds` they have.
fn take(tiles: Counts, kinds: &[Kind]) -> Counts {
    kinds.iter().fold(tiles, |rest, &kind| rest.without([kind]).unwrap_or(rest))
}

/// Lowers `fewest` to the fewest tiles of `rest` that `count` more of `groups` can leave over.
fn leave_fewest(rest: Counts, groups: &[Group], count: usize, fewest: &mut Counts) {
    if rest.len() < fewest.len() {
        *fewest = rest;
    }
    for (at, group) in groups.iter().enumerate().filter(|_| count > 0) {
        let left = take(rest, &group.kinds());
        if left != rest && left.len() < fewest.len() + 3 * (count - 1) {
            leave_fewest(left, &groups[at..], count - 1, fewest);
        }
    }
}
