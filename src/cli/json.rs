//! The JSON that `solve` and `score` print. Scripts rely on these keys: add, but never rename.

use serde_json::{Value, json};

use crate::handler::Scored;
use crate::mahjong::notation::{Misread, Style};
use crate::mahjong::{Contradiction, Hand, IllegalHand, KindSet, Meld, Position};
use crate::solver::{
    self, Discard, Finding, Form, Fu, NoScore, Payment, Reading, Report, Score, WaitView, Worth,
};
use crate::view::{Mistake, View};

pub(super) fn error(input: &str, mistake: &Mistake, message: &str) -> Value {
    let kind = match mistake {
        Mistake::Hand(misread) | Mistake::Win(misread) | Mistake::Answer(misread) => {
            match misread {
                Misread::Empty => "empty",
                Misread::TooLong => "too_long",
                Misread::At(..) | Misread::Value(_) | Misread::Repeated(_) => "notation",
                Misread::Meld { .. } => "meld",
                Misread::Illegal(IllegalHand::Copies { .. }) => "too_many_copies",
                Misread::Illegal(_) => "tile_count",
            }
        }
        Mistake::Contradiction(_, Contradiction::Copies { .. }) => "too_many_copies",
        Mistake::UnknownRules(_) | Mistake::NoSuchSize | Mistake::Contradiction(..) => {
            "contradiction"
        }
        Mistake::NoScore(_, NoScore::NoYaku(_)) => "no_yaku",
        Mistake::NoScore(_, NoScore::Furiten(_)) => "furiten",
        Mistake::NoScore(..) => "incomplete",
        _ => "usage",
    };
    json!({ "input": input, "error": { "kind": kind, "message": message } })
}

/// The keys that say how the input was read.
fn as_read(input: &str, hand: &Hand) -> Value {
    let mut object =
        json!({ "input": input, "hand": Style::SUITED.tiles(hand.concealed().to_vec()) });
    if !hand.melds().is_empty() {
        let meld = |it: &Meld| json!({ "call": it.call().word(), "tiles": Style::SUITED.tiles(it.tiles().to_vec()) });
        object["melds"] = hand.melds().iter().map(meld).collect();
    }
    if let Some(drawn) = hand.drawn() {
        object["drawn"] = drawn.to_string().into();
    }
    object
}

fn names(kinds: KindSet) -> Value {
    kinds.iter().map(|kind| kind.to_string()).collect()
}

fn counted(position: &Position, kinds: KindSet) -> Value {
    kinds
        .iter()
        .map(|kind| json!({ "tile": kind.to_string(), "left": position.left(kind) }))
        .collect()
}

const fn form(form: Form) -> &'static str {
    match form {
        Form::Standard => "standard",
        Form::SevenPairs => "seven_pairs",
        Form::ThirteenOrphans => "thirteen_orphans",
    }
}

fn wait_view(hand: &Hand, view: &WaitView) -> Value {
    let (set_aside, tiles) = view.layout(hand);
    json!({
        "form": form(view.shape.form()),
        "set_aside": Value::from_iter(set_aside.into_iter().map(|group| Style::SUITED.tiles(group))),
        "tiles": Style::SUITED.tiles(tiles),
        "waits": names(view.waits),
        "shape": view.shape.key(),
    })
}

fn reading(position: &Position, reading: &Reading) -> Value {
    let (hand, style) = (position.hand(), position.style());
    json!({
        "form": form(reading.form()),
        "text": reading.write(hand, style),
        "wait": reading.wait_kind().map(|kind| kind.key()),
        "waits": names(reading.needs() - hand.dead_kinds()),
        "dead": names(reading.needs() & hand.dead_kinds()),
    })
}

pub(super) fn report(
    input: &str,
    report @ Report { position, finding }: &Report,
    warning: Option<String>,
) -> Value {
    let hand = position.hand();
    let (status, shanten) = match finding {
        Finding::Ready(_) => ("tenpai", 0),
        Finding::NotReady { shanten, .. } => ("noten", *shanten),
        Finding::Win { .. } => ("win", -1),
        Finding::Discard { shanten, .. } => ("discard", *shanten),
    };
    let mut object = as_read(input, hand);
    object["status"] = status.into();
    object["shanten"] = shanten.into();
    object["waits"] = counted(position, report.waits());
    object["readings"] = report.readings().iter().map(|it| reading(position, it)).collect();
    match finding {
        Finding::Ready(ready) => {
            object["views"] = ready.views.iter().map(|it| wait_view(hand, it)).collect();
            object["furiten"] = (!ready.furiten.is_empty()).into();
            let tiles = Style::SUITED.tiles(ready.core.tiles.clone());
            object["core"] = json!({ "tiles": tiles, "shape": ready.core.shape.to_string() });
        }
        Finding::NotReady { accepts, .. } => object["accepts"] = counted(position, *accepts),
        Finding::Discard { discards, .. } => {
            let discard = |it: &Discard| json!({ "tile": it.kind.to_string(), "shanten": it.shanten, "accepts": counted(position, it.accepts) });
            object["discards"] = discards.iter().map(discard).collect();
        }
        Finding::Win { .. } => {}
    }
    if let Some(warning) = warning {
        object["warning"] = warning.into();
    }
    object
}

pub(super) fn scored(input: &str, scored: &Scored, view: &View) -> Value {
    match scored {
        Scored::Size(tariff, ..) => with_value(json!({ "input": input }), &tariff.asked.1),
        Scored::Hand(position, Worth::Known(known)) => score(input, position, known),
        Scored::Hand(_, Worth::ByWinningTile(groups)) => {
            let candidate = |(kinds, score): &(KindSet, Option<Score>)| {
                let tiles = json!({ "tiles": names(*kinds) });
                score.iter().fold(tiles, |tiles, it| with_value(tiles, &it.value))
            };
            let error = json!({ "kind": "no_winning_tile", "message": scored.worded(view).title.to_string() });
            json!({ "input": input, "error": error, "candidates": Value::from_iter(groups.iter().map(candidate)) })
        }
    }
}

fn with_value(mut object: Value, value: &solver::Value) -> Value {
    object["han"] = value.han.into();
    object["fu"] = value.fu.into();
    object["points"] = value.total().into();
    object["limit"] = value.limit.map(|it| it.into_str()).into();
    object["payment"] = match value.payment {
        Payment::Ron(points) => json!({ "discarder": points }),
        Payment::DealerTsumo { each } => json!({ "non_dealer": each }),
        Payment::Tsumo { dealer, others } => json!({ "dealer": dealer, "non_dealer": others }),
    };
    object
}

fn score(input: &str, position: &Position, score: &Score) -> Value {
    let mut object = as_read(input, position.hand());
    object["reading"] = score.reading.write(position.hand(), position.style()).into();
    let mut object = with_value(object, &score.value);
    object["yaku"] =
        score.yaku.iter().map(|yaku| json!({ "name": yaku.key, "han": yaku.han })).collect();
    let item = |(source, fu): &(Fu, u8)| json!({ "name": source.key(), "tile": source.kind().map(|it| it.to_string()), "fu": fu });
    object["fu_items"] = score.fu_items.iter().map(item).collect();
    object
}
