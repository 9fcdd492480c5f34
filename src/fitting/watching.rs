//! Watches one round, with every hand in sight, and records what the figures are measured on.

use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::mahjong::{Kind, KindSet, Position, Scene, WinBy};
use crate::solver::danger::evidence::Evidence;
use crate::solver::figures::Waiting;
use crate::solver::{self, Plan, Value, Yaku};
use crate::table::{Board, Dice, Event, Play, Seat, ToldApart};

/// Turns that follow each other are much alike, so only this share of them is glimpsed.
const SHARE_GLIMPSED: f64 = 0.25;

pub(super) struct Record {
    pub dealer: Seat,
    /// Each seat's cuts, in order.
    pub cuts: Vec<Vec<Cut>>,
    pub glimpses: Vec<Glimpse>,
    pub wins: Vec<Win>,
    /// Each seat's gain by the round, with sticks.
    pub changes: Vec<i32>,
    /// What each seat is paid if the round is drawn, and whether they are ready.
    pub at_a_draw: Vec<(i32, bool)>,
    /// For each glimpse of a river that showed thirteen orphans, whether the hand was ready for it.
    pub shown_orphans: Vec<bool>,
    pub callers: usize,
    pub paid_a_stick: Vec<Seat>,
}

/// One cut, and how the player stood after it.
pub(super) struct Cut {
    pub kind: Kind,
    pub draws_left: usize,
    /// How the hand waits, or would if it were ready.
    pub waiting: Waiting,
    /// How many of the others are in riichi.
    pub riichis: usize,
    /// The genbutsu held against the first of them.
    pub safe_tiles: usize,
    pub next_draw: Option<Draw>,
    pub shanten: i8,
    /// The waits that can win, of which a hand that is not ready has none.
    pub waits: Vec<Wait>,
}

impl Cut {
    pub const fn is_ready(&self) -> bool {
        self.shanten == 0
    }

    /// Whether the `next` cut gives up a step against a riichi.
    pub const fn is_folded_by(&self, next: &Self) -> bool {
        next.shanten > self.shanten && next.riichis > 0
    }
}

/// A draw against a riichi.
#[derive(Clone, Copy)]
pub(super) struct Draw {
    pub is_safe: bool,
    pub would_deal_in: bool,
    /// The genbutsu that are held with it.
    pub safe_tiles: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Wait {
    pub kind: Kind,
    /// Its share of the unseen tiles.
    pub share: f32,
    pub can_ron: bool,
    pub is_suji: bool,
}

/// What one player could see of another, and what that one really waited on.
pub(super) struct Glimpse {
    pub evidence: Evidence,
    pub waits: KindSet,
}

pub(super) struct Win {
    pub seat: Seat,
    pub discarder: Option<Seat>,
    pub kind: Kind,
    pub points: f32,
    /// What each seat gains by it, without sticks.
    pub changes: Vec<i32>,
    pub is_in_riichi: bool,
    pub has_ippatsu: bool,
    pub ura_dora: u8,
    /// The han that the discarder could see, if the winner was open.
    pub shown_han: Option<usize>,
    /// What it would have been worth with one more dora indicator.
    pub with_a_kan_dora: f32,
}

pub(super) fn watch(mut play: Play, dice: &mut Dice) -> Record {
    let players = play.board.players.len();
    let mut record = Record {
        dealer: play.board.dealer,
        cuts: (0..players).map(|_| Vec::new()).collect(),
        glimpses: Vec::new(),
        wins: Vec::new(),
        changes: Vec::new(),
        at_a_draw: Vec::new(),
        shown_orphans: Vec::new(),
        callers: 0,
        paid_a_stick: Vec::new(),
    };
    let mut events = Vec::new();
    while let Some(event) = play.next() {
        events.push(event.clone());
        let board = &play.board;
        match event {
            Event::Draw(seat, tile) => {
                if let Some(last) = record.cuts[seat].last_mut() {
                    last.next_draw = draw(board, seat, tile.kind());
                }
                record.look_round(board, seat, dice);
            }
            Event::Discard { seat, tile, .. } => {
                record.cuts[seat].extend(cut(board, seat, tile.kind()))
            }
            Event::Win { seat, ura_indicators, changes, .. } => {
                let position = board.as_a_win(seat, &ura_indicators);
                record.wins.extend(position.and_then(|it| win(board, seat, &it, changes, dice)));
            }
            _ => {}
        }
    }
    record.paid_a_stick = play.board.paid_a_stick();
    record.changes = play.board.changes(&events);
    for (seat, player) in play.board.players.iter().enumerate() {
        record.at_a_draw.push((play.board.paid_at_a_draw(seat), !player.waits.is_empty()));
        record.callers += usize::from(player.is_open());
    }
    record
}

impl Record {
    fn look_round(&mut self, board: &Board, seat: Seat, dice: &mut Dice) {
        if !dice.random_bool(SHARE_GLIMPSED) {
            return;
        }
        for (other, evidence) in evidence_of_the_others(board, seat) {
            let waits = board.players[other].waits;
            if evidence.plan == Plan::ThirteenOrphans {
                self.shown_orphans.push(is_thirteen_orphans(board, other));
            }
            self.glimpses.push(Glimpse { evidence, waits });
        }
    }
}

fn is_thirteen_orphans(board: &Board, seat: Seat) -> bool {
    let Some(hand) = board.players[seat].hand(None) else { return false };
    solver::readings(&hand).iter().any(|reading| reading.form() == solver::Form::ThirteenOrphans)
}

/// The evidence on each other player who has a river, with their seat.
fn evidence_of_the_others(board: &Board, seat: Seat) -> Vec<(Seat, Evidence)> {
    let Some(position) = board.choosing(seat, ToldApart::Everyone) else { return Vec::new() };
    // A position lists each riichi first, and then each other player, in the order of play.
    let mut seats: Vec<Seat> = board.others(seat).map(|(other, _)| other).collect();
    seats.sort_by_key(|&other| board.players[other].riichi.is_none());
    let evidence = Evidence::of_all(&Scene::of(&position));
    if evidence.len() == seats.len() {
        seats.into_iter().zip(evidence).collect()
    } else {
        Vec::new()
    }
}

/// The genbutsu and the waits of the first riichi against the player, if there is one.
fn first_riichi(board: &Board, seat: Seat) -> Option<(KindSet, KindSet)> {
    let (_, other) = board.others(seat).find(|(_, other)| other.riichi.is_some())?;
    let genbutsu =
        other.cut_since_riichi | other.river.iter().map(|(tile, _)| tile.kind()).collect();
    Some((genbutsu, if other.is_furiten() { KindSet::default() } else { other.waits }))
}

fn safe_tiles(board: &Board, seat: Seat) -> usize {
    let (genbutsu, _) = first_riichi(board, seat).unwrap_or_default();
    board.players[seat].concealed.iter().filter(|tile| genbutsu.contains(tile.kind())).count()
}

fn draw(board: &Board, seat: Seat, kind: Kind) -> Option<Draw> {
    let (genbutsu, waits) = first_riichi(board, seat)?;
    Some(Draw {
        is_safe: genbutsu.contains(kind),
        would_deal_in: waits.contains(kind),
        safe_tiles: safe_tiles(board, seat),
    })
}

fn cut(board: &Board, seat: Seat, kind: Kind) -> Option<Cut> {
    let player = &board.players[seat];
    let position = board.after_discard(seat)?;
    Some(Cut {
        kind,
        draws_left: (board.draws_left / board.players.len()).min(17),
        waiting: Waiting::of(player.riichi.is_some(), player.is_open()),
        riichis: board.others(seat).filter(|(_, other)| other.riichi.is_some()).count(),
        safe_tiles: safe_tiles(board, seat),
        next_draw: None,
        shanten: solver::shanten(position.hand()),
        waits: if player.waits.is_empty() {
            Vec::new()
        } else {
            waits(&position, player.is_furiten())
        },
    })
}

fn waits(position: &Position, is_furiten: bool) -> Vec<Wait> {
    let unseen = position.total_left(KindSet::ALL) as f32;
    let river = position.furiten(KindSet::ALL);
    let mut waits = Vec::new();
    for value in solver::wait_values(position.hand(), position.situation(), position.rules()) {
        if value.tsumo.is_some() {
            waits.push(Wait {
                kind: value.kind,
                share: f32::from(position.left(value.kind)) / unseen,
                can_ron: value.ron.is_ok() && !is_furiten,
                is_suji: river.makes_suji(value.kind),
            });
        }
    }
    waits
}

fn win(
    board: &Board,
    seat: Seat,
    position: &Position,
    changes: Vec<i32>,
    dice: &mut Dice,
) -> Option<Win> {
    let last = board.last?;
    let worth = solver::worth(position).ok()?;
    let score = worth.scores().pop()?;
    let discarder = if position.situation().win_by == WinBy::Ron { Some(last.seat) } else { None };
    let mut shown_han = None;
    if let Some(discarder) = discarder.filter(|_| position.hand().is_open()) {
        let seen = evidence_of_the_others(board, discarder);
        shown_han = seen.iter().find(|(other, _)| *other == seat).map(|(_, it)| it.shown_han());
    }
    let ura_dora = score.yaku.iter().find(|item| item.yaku == Yaku::UraDora);
    Some(Win {
        seat,
        discarder,
        kind: last.tile.kind(),
        points: score.value.points as f32,
        changes,
        is_in_riichi: position.situation().is_riichi(),
        has_ippatsu: score.has(Yaku::Ippatsu),
        ura_dora: ura_dora.map_or(0, |item| item.han),
        shown_han,
        with_a_kan_dora: with_one_more_indicator(position, score.value, dice),
    })
}

fn with_one_more_indicator(position: &Position, value: Value, dice: &mut Dice) -> f32 {
    if value.is_yakuman() {
        return value.points as f32;
    }
    let rules = position.rules();
    let mut han = value.han;
    for _ in 0..=u8::from(position.situation().is_riichi()) {
        let dora = KindSet::ALL.iter().filter(|&kind| rules.has(kind)).choose(dice);
        han += position.hand().tiles().filter(|tile| Some(tile.kind()) == dora).count() as u8;
    }
    solver::of_size(han, value.fu, position.situation(), rules).points as f32
}
