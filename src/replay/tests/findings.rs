use crate::mahjong::{Call, Flag, RuleSets, Tile, WinBy, kinds, notation};
use crate::replay::Win;
use crate::replay::events::RoundLog;
use crate::replay::moments::WinPoints;
use crate::replay::scores::Scores;
use crate::replay::{Concern, End, Occasion, Round, RoundName, Wait, playback, remarks};
use crate::table::Event;

fn tiles(text: &str) -> Vec<Tile> {
    notation::read_tiles(text, None).unwrap()
}

/// The dealer holds `hand`, and the others little of use. A move is a seat, a sign and tiles:
/// `+` draws, `-` discards, `=` does both, `!` declares riichi, `p` calls a pon, `k` adds to one
/// and `w` wins.
fn play(hand: &str, moves: &str) -> Round {
    let mut events = vec![Event::Indicator(tiles("7z")[0])];
    for text in moves.split(' ') {
        let (seat, tile) = (text[..1].parse().unwrap(), || tiles(&text[2..])[0]);
        let discard = |is_riichi| Event::Discard { seat, tile: tile(), is_riichi };
        events.extend(match &text[1..2] {
            "+" => vec![Event::Draw(seat, tile())],
            "-" => vec![discard(false)],
            "=" => vec![Event::Draw(seat, tile()), discard(false)],
            "!" => vec![discard(true)],
            "p" => vec![Event::Meld { seat, call: Call::Pon, own: vec![tile(); 2] }],
            "k" => vec![Event::AddedKan(seat, tile())],
            _ => vec![Event::Win {
                seat,
                ura_indicators: Vec::new(),
                points: None,
                changes: Vec::new(),
            }],
        });
    }
    let hands =
        [hand, "19m19p1449s12356z", "19m19p19s1234567z", "128m289p89s12346z"].map(tiles).into();
    let log = RoundLog {
        name: RoundName::numbered(0, 0).unwrap(),
        hands,
        events,
        scores: Scores::default(),
    };
    playback::play(&log, RuleSets::default().usual(), remarks::judge).unwrap()
}

fn waits(round: &Round) -> Vec<&Wait> {
    let own = round.moments.iter().filter(|it| it.seat == 0);
    own.filter_map(|it| if let Occasion::Wait(wait) = &it.occasion { Some(wait) } else { None })
        .collect()
}

const PINFU: &str = "234567m345p55s23s";
const NO_YAKU: &str = "333m567m345p55s13s";

#[test]
fn a_wait_has_its_concerns() {
    let let_go = |tile, by| Concern::LetGo(tiles(tile)[0], by);
    for (hand, moves, expected) in [
        (PINFU, "0=8p 1=7p", vec![]),
        (PINFU, "0=4s 1=1s 2=7p", vec![Concern::Furiten]),
        (PINFU, "0=8p 1=4s 2=1s 3=7p", vec![let_go("4s", WinBy::Ron)]),
        (PINFU, "0=8p 1=7p 2=7p 3=7p 0=4s", vec![let_go("4s", WinBy::Tsumo)]),
        (NO_YAKU, "0=8p 1=2s 2=7p", vec![Concern::NoYaku]),
        (
            "234567m345p55s68s",
            "0=8p 1=7s 2=7s 3=7s 0+3s 0-8s 1=7s 2=7p 3=7p 0+8s 0-3s",
            vec![Concern::NoneLeft],
        ),
    ] {
        assert_eq!(waits(&play(hand, moves)).last().unwrap().concerns, expected, "{hand}: {moves}");
    }
}

#[test]
fn a_wait_knows_how_it_ended() {
    let won = End::Won {
        tile: tiles("4s")[0],
        by: WinBy::Ron,
        points: WinPoints { ours: Some(11600), logged: None },
        luck: vec![crate::solver::Yaku::Ippatsu],
    };
    for (moves, expected) in [
        ("0=8p 1=7p 2=7p 3=7p 0+6p 0!6p 1=4s 0w", vec![End::Riichi, won]),
        ("0=8p 1=7p 2=7p 3=7p 0+5s 0-2s 1=6p 2=6p 3=6p 0+8p 0-5m", vec![End::Changed, End::Broken]),
        ("0=7z 2w", vec![End::DealtIn(2)]),
        ("0=8p 1=7z 2w", vec![End::WonBy(2)]),
    ] {
        assert_eq!(
            waits(&play(PINFU, moves)).iter().map(|it| it.end.clone()).collect::<Vec<_>>(),
            expected,
            "{moves}"
        );
    }
}

#[test]
fn only_a_clear_lapse_gets_a_remark() {
    const FAR: &str = "2468m24568p357s7z";
    let riichi = "0=3z 1=7p 2+4z 2!4z 3=7p";
    for (hand, moves, expected) in [
        ("234567m345p55s46s", "0+7s 0!4s".to_owned(), None),
        ("234567m345p55s46s", "0+7s 0-4p".to_owned(), Some(("efficiency", Some("4s")))),
        ("333m567m345p55s23s", "0=8p".to_owned(), Some(("riichi", None))),
        ("2468m24568p37s47z", format!("{riichi} 0+5m 0-5p"), Some(("safety", Some("4z")))),
        ("2468m24568p37s47z", format!("{riichi} 0+5m 0-4z"), None),
        // With nothing safe to cut, no tile is held against them.
        (FAR, format!("{riichi} 0+5m 0-5p"), None),
    ] {
        let round = play(hand, &moves);
        let remark = round.moments.iter().find_map(|it| match it.occasion {
            Occasion::Remark(remark) if it.seat == 0 => Some(remark),
            _ => None,
        });
        let remark = remark.map(|it| (it.lapse.into_str(), it.better.map(|kind| kind.name())));
        assert_eq!(remark, expected, "{hand}: {moves}");
    }
}

#[test]
fn a_deal_in_keeps_what_its_player_saw() {
    let round = play(PINFU, "0=8p 1=7p 2+7p 2!7p 3=6p 0=7z 2w");
    let moment = round.moments.last().unwrap();
    let Occasion::DealIn(deal_in) = &moment.occasion else { panic!("{moment:?}") };
    assert_eq!((moment.seat, moment.turn, deal_in.to, deal_in.tile), (0, 2, 2, tiles("7z")[0]));
    let text = moment.position.text();
    assert!(
        text.contains("+7z river=8p ind=7z against=7p passed=6p opponent=7p opponent=6p"),
        "{text}"
    );
}

#[test]
fn a_robbed_kan_leaves_ippatsu_and_a_called_discard_is_seen_once() {
    let round = play(PINFU, "0=4s 1p4s 1-6z 2=7p 3=7p 0+6p 0!6p 1+4s 1k4s 0w");
    let [Win { position: win, .. }] = &round.wins[..] else { panic!("no win") };
    assert_eq!(
        win.situation().flags().collect::<Vec<_>>(),
        [Flag::Ron, Flag::Riichi, Flag::Ippatsu, Flag::Chankan]
    );
    let riichi = &round.moments.iter().rfind(|it| it.seat == 0).unwrap().position;
    assert_eq!((riichi.total_left(kinds("4s")), riichi.furiten(kinds("14s"))), (1, kinds("4s")));
}
