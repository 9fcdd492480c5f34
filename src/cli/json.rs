//! The JSON that `solve` and `score` print. Scripts rely on these keys: add, but never rename.

use serde_json::{Value, json};

use crate::mahjong::notation::{Query, Style};
use crate::mahjong::{Hand, KindSet, Meld};
use crate::solver::{self, Analysis, Core, Form, Limit, Payment, Reading, Score};

pub(super) fn error(input: &str, kind: &str, message: &str) -> Value {
    json!({ "input": input, "error": { "kind": kind, "message": message } })
}

/// The keys that say how the input was read.
fn as_read(input: &str, hand: &Hand) -> Value {
    let mut object =
        json!({ "input": input, "hand": Style::Suited.tiles(hand.concealed().to_vec()) });
    if !hand.melds().is_empty() {
        let meld = |it: &Meld| json!({ "call": it.call().word(), "tiles": Style::Suited.tiles(it.tiles().to_vec()) });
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

fn counted(hand: &Hand, kinds: KindSet) -> Value {
    kinds.iter().map(|kind| json!({ "tile": kind.to_string(), "left": hand.left(kind) })).collect()
}

fn reading(Query { hand, style, .. }: &Query, reading: &Reading) -> Value {
    let form = match reading.form() {
        Form::Standard => "standard",
        Form::SevenPairs => "seven_pairs",
        Form::ThirteenOrphans => "thirteen_orphans",
    };
    json!({
        "form": form,
        "text": reading.write(hand, *style),
        "wait": reading.wait_kind().map(|kind| kind.key()),
        "waits": names(reading.needs() - hand.dead_kinds()),
        "dead": names(reading.needs() & hand.dead_kinds()),
    })
}

pub(super) fn analysis(input: &str, query: &Query) -> Value {
    let (hand, analysis) = (&query.hand, Analysis::of(&query.hand, query.style));
    let (status, shanten, waits) = match &analysis {
        Analysis::Ready(ready) => ("tenpai", 0, ready.waits),
        Analysis::NotReady { shanten, .. } => ("noten", *shanten, KindSet::default()),
        Analysis::Win(_) => ("win", -1, KindSet::default()),
        Analysis::Discard(_) => ("discard", solver::shanten(hand), KindSet::default()),
    };
    let mut object = as_read(input, hand);
    object["status"] = status.into();
    object["shanten"] = shanten.into();
    object["waits"] = counted(hand, waits);
    object["readings"] = analysis.readings().iter().map(|it| reading(query, it)).collect();
    match &analysis {
        Analysis::Ready(_) => {
            let core = |Core { tiles, shape }| json!({ "tiles": Style::Suited.tiles(tiles), "shape": format!("{shape}") });
            object["core"] = Core::of(hand).map(core).into();
        }
        Analysis::NotReady { accepts, .. } => object["accepts"] = counted(hand, *accepts),
        Analysis::Discard(discards) => {
            let discard = |it: &solver::Discard| json!({ "tile": it.kind.to_string(), "shanten": it.shanten, "accepts": counted(hand, it.accepts) });
            object["discards"] = discards.iter().map(discard).collect();
        }
        Analysis::Win(_) => {}
    }
    object
}

pub(super) fn score(input: &str, Query { hand, style, .. }: &Query, score: &Score) -> Value {
    let mut object = as_read(input, hand);
    object["reading"] = score.reading.write(hand, *style).into();
    object["han"] = score.han.into();
    object["fu"] = score.fu.into();
    object["points"] = score.payment.total().into();
    object["limit"] = score.limit.map(Limit::key).into();
    object["payment"] = match score.payment {
        Payment::Ron(points) => json!({ "discarder": points }),
        Payment::DealerTsumo { each } => json!({ "non_dealer": each }),
        Payment::Tsumo { dealer, others } => json!({ "dealer": dealer, "non_dealer": others }),
    };
    object["yaku"] =
        score.yaku.iter().map(|yaku| json!({ "name": yaku.key, "han": yaku.han })).collect();
    let item = |(source, fu): &(solver::Fu, u8)| json!({ "name": source.key(), "tile": source.kind().map(|it| it.to_string()), "fu": fu });
    object["fu_items"] = score.fu_items.iter().map(item).collect();
    object
}
