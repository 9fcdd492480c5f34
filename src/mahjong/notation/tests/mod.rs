use proptest::prelude::*;

mod as_saved;
mod sizes;
mod words;

use super::*;
use crate::mahjong::{Call, Flag, IllegalHand, Kind, Meld, Wind, hand, kinds};
use crate::testing::{any_hand, seeded};

fn misread(text: &str) -> Misread {
    read(text, Suit::Pin).expect_err(text)
}

#[test]
fn every_form_reads_as_the_hand_it_shows() {
    for (typed, expected) in [
        ("9 8,7、6-5(4)`3`", "3456789p"),
        ("||２３４５||", "2345p"),
        ("\u{feff}2345s\r", "2345s"),
        ("2345 東东E", "2345p111z"),
        ("2345 666z", "2345p666z"),
        ("23 45 m", "2345m"),
        ("23M45P67S1Z", "23m45p67s1z"),
        ("23SE W", "23s13z"),
        ("m23 4p5-s67z1", "234m5p67s1z"),
        ("1sNPFCWS", "1s234567z"),
        ("赤5m 5pr 0s 5s", "0m0p05s"),
        ("四赤五⑥7", "40m6p7s"),
        ("一二萬三四筒五索67条", "12m34p567s"),
        ("①②筒 34m", "34m12p"),
        ("12万3饼發発发中", "12m3p6667z"),
        ("🀏🀐🀙🀀🀄\u{fe0f}🀅🀆", "9m1p1s1567z"),
        ("<a:0s:99>:m4: :5pr: :chun:", "4m0p0s7z"),
        ("<http://tenhou.net/2/?q=2340m>", "2340m"),
        ("(123m)(11z)[45p]", "123m45p11z"),
        ("(123)(99)[45m]", "1234599m"),
        ("[321m] 1z [7777z]", "1z chi 123m kan 7777z"),
        ("1zポン東東東チー３４０ｍ", "1z pon 111z chi 340m"),
        ("PON 7z 7z 7z 2345m 暗槓[1111s]", "2345m pon 777z ankan 1111s"),
        ("m2345 pon z777+m2", "2345m pon 777z +2m"),
        ("2345s + 2", "2345s +2s"),
        ("二三四(5)(6)234789西西", "234m56p234789s33z"),
        ("二三四（567）赤(5)234789s西", "234m0567p234789s3z"),
        ("(二三四)(567)西", "234m567s3z"),
        ("二三四(5)(6)s西西", "234m56s33z"),
        ("234man 567PIN 23789 Sou haku Haku", "234m567p23789s55z"),
        ("23萬子 east, South", "23m12z"),
        ("23m east east seat=W", "23m11z"),
        ("23m east east round south", "23m11z"),
        ("34r5m r5p", "340m0p"),
        ("5mr5p 11h", "0m5p11z"),
        ("pon haku 2345m kan 0p", "2345m pon 555z kan 0555p"),
        ("2345m tsumo 2m riichi", "2345m +2m"),
        ("2345mロン東", "2345m +1z"),
        ("2345m ron: 2m pon 中", "2345m pon 777z +2m"),
        ("tsumo 23455m", "23455m"),
        ("234m ron 5m +2m", "2345m +2m"),
        ("“2\u{200b}3–45m”…?! rii\u{2060}chi.", "2345m"),
        ("```text\n2345m\n```", "2345m"),
        ("```EE\n23m```", "23m11z"),
        ("```haku\n234m```", "234m5z"),
    ] {
        assert_eq!(hand(typed).to_string(), expected, "{typed}");
    }
}

#[test]
fn only_bare_digits_are_written_back_bare() {
    let style = |text| read(text, Suit::Sou).unwrap().style;
    assert_eq!(style("2345 pon 777 +2 riichi"), Style::BARE);
    assert_eq!(style("2345 東東東"), Style::SUITED);
    assert_eq!(read("2345", Suit::Sou).unwrap().hand, hand("2345s"));
}

#[test]
fn a_slip_points_at_its_character() {
    for (typed, typo, character, position) in [
        ("234ｘ", Typo::Unknown, 'ｘ', 4),
        ("23\u{200b}4\u{7}", Typo::Unknown, '\u{7}', 5),
        ("23m南南家", Typo::RunOnWord, '南', 5),
        ("1z 7'89s", Typo::CallMark, '\'', 5),
        ("23m45", Typo::NoSuit, '4', 4),
        ("23 chi 456m 11p", Typo::NoSuit, '2', 1),
        ("23m45p +6", Typo::NoSuit, '6', 9),
        ("2345mp", Typo::NoDigits, 'p', 6),
        ("1122 z", Typo::NoDigits, 'z', 6),
        ("m2345p", Typo::NoDigits, 'p', 6),
        ("①②③④m", Typo::NoDigits, 'm', 5),
        ("1128z", Typo::NoSuchHonour, '8', 4),
        ("1110z", Typo::NoSuchHonour, '0', 4),
        ("23SS", Typo::Ambiguous, 'S', 3),
        ("23PP", Typo::Ambiguous, 'P', 3),
        ("2346mr", Typo::RedNotFive, 'r', 6),
        ("赤白", Typo::RedNotFive, '赤', 1),
        ("m2345,s7-89", Typo::CallMark, '-', 9),
        ("2345m z222=", Typo::CallMark, '=', 11),
        ("m2345z222+", Typo::CallMark, '+', 10),
        ("123m:cat:", Typo::Emoji, ':', 5),
        ("23[45", Typo::Bracket, '[', 3),
        ("23]45", Typo::Bracket, ']', 3),
        ("2345 +", Typo::Drawn, '+', 6),
        ("2345 +22", Typo::Drawn, '+', 6),
        ("2345 +2 +5", Typo::Drawn, '+', 9),
    ] {
        let mark = Mark { text: character.into(), position };
        assert_eq!(misread(typed), Misread::At(typo, mark), "{typed}");
    }
}

#[test]
fn what_cannot_be_on_a_table_is_refused() {
    let one_man = Kind::of(Suit::Man, 1);
    for (typed, expected) in [
        ("1111m pon 111m", IllegalHand::Copies { kind: one_man, count: 7 }),
        ("123456", IllegalHand::Count(6)),
        ("pon 111m", IllegalHand::Count(0)),
        ("1122334455667788", IllegalHand::TooMany { concealed: 16, melds: 0 }),
        ("1122334455667p chi 123m", IllegalHand::TooMany { concealed: 13, melds: 1 }),
        ("123 +4", IllegalHand::CannotDraw(3)),
    ] {
        assert_eq!(misread(typed), expected.into(), "{typed}");
    }
    for typed in ["1z chi 135m", "1m chi 123z", "pon 7777z", "1z kan 222m", "1z [1234m]", "1z pon"]
    {
        assert!(matches!(misread(typed), Misread::Meld { .. }), "{typed}");
    }
    assert_eq!(misread(" () riichi"), Misread::Empty);
    assert_eq!(misread(&"東".repeat(MAX_CHARS + 1)), Misread::TooLong);
    assert!(read(&format!("{:MAX_CHARS$}", "2345"), Suit::Pin).is_ok());
}

#[test]
fn words_of_a_win_read_alike_in_both_languages() {
    let words = |text: &str| read(&format!("2345m +2m {text}"), Suit::Pin).map(|setup| setup.words);
    let english = words("Riichi,ippatsu tsumo seat=w round=south dora=5,1,ura=7z honba=2").unwrap();
    assert_eq!(english.flags, [Flag::Riichi, Flag::Ippatsu, Flag::Tsumo]);
    assert_eq!((english.seat, english.round), (Some(Wind::West), Some(Wind::South)));
    assert_eq!(english.dora.iter().copied().collect::<KindSet>(), kinds("15m"));
    assert_eq!(words("立直　一発、ツモ 西家 場風＝南 ドラ=五一 裏ドラ=中 本場=２"), Ok(english));

    assert_eq!(hand("23m一発"), hand("123m6z"));
    assert_eq!(words("dora=5m, 1p"), Err(Misread::Value(Key::Dora)));
    assert_eq!(hand("dora=5m 「2m・3m」東東"), hand("23m11z"));
    assert_eq!(words("seat=5z"), Err(Misread::Value(Key::Seat)));
    assert_eq!(words("honba=100"), Err(Misread::Value(Key::Honba)));
    assert_eq!(words("dora=123456m"), Err(Misread::Value(Key::Dora)));
    assert_eq!(words("seat=E seat=N"), Err(Misread::Repeated(Key::Seat)));
}

/// Ways to write one tile, each kept apart from the code under test.
const FORMS: [fn(Tile) -> String; 7] = [
    |tile| tile.to_string(),
    |tile| format!("{} ", tile.to_string().to_uppercase()),
    |tile| tile.to_string().chars().rev().collect(),
    |tile| tile.to_string().chars().filter_map(|c| char::from_u32(c as u32 + 0xfee0)).collect(),
    |tile| format!("<:{tile}:123>"),
    |tile| glyph(tile, "一二三四五六七八九①②③④⑤⑥⑦⑧⑨123456789東南西北白發中"),
    |tile| glyph(tile, "🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀚🀛🀜🀝🀞🀟🀠🀡🀐🀑🀒🀓🀔🀕🀖🀗🀘🀀🀁🀂🀃🀆🀅🀄"),
];

fn glyph(tile: Tile, glyphs: &str) -> String {
    let red = if tile.is_red() { "赤" } else { "" };
    format!("{red}{}", glyphs.chars().nth(tile.kind().index()).unwrap())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_hand_in_any_form_reads_back(hand in any_hand(), form in 0..FORMS.len(), turn in 0..13usize) {
        let write = |tiles: &[Tile]| tiles.iter().copied().map(FORMS[form]).collect::<String>();
        let meld = |meld: &Meld| match meld.call() {
            Call::Pon => format!(" [{}]", write(meld.tiles())),
            call => format!(" {} {}", call.word(), write(meld.tiles())),
        };
        let mut standing = hand.standing();
        let turn = turn % standing.len();
        standing.rotate_left(turn);
        let text = write(&standing)
            + &hand.melds().iter().map(meld).collect::<String>()
            + &hand.drawn().map(|tile| format!(" +{}", write(&[tile]))).unwrap_or_default();
        prop_assert_eq!(read(&text, Suit::Sou).map(|setup| setup.hand), Ok(hand.clone()), "{}", text);
        let japanese = Style::SUITED.in_language("ja");
        prop_assert_eq!(japanese.hand(&hand).parse(), Ok(hand.clone()));
        let group = |tiles: &[Tile]| match japanese.tiles(tiles.to_vec()) {
            text if tiles.len() == 3 => format!("({text})"),
            text => format!("[{text}]"),
        };
        let reading: String = hand.concealed().chunks(3).map(group).collect();
        prop_assert_eq!(read_tiles(&reading, None), Ok(hand.concealed().to_vec()), "{}", reading);
        prop_assert_eq!(hand.to_string().parse(), Ok(hand));
    }

    #[test]
    fn no_text_panics_and_no_digit_is_dropped(
        text in "([0-9]{1,4}|[mpszSPEr+=:<>\\[\\] ,-]|赤|一|⑤|東|🀄|pon|kan|dora=|seat=|ron|dora|本場|east|seat|han|```|\\(|\\)|\\PC){0,24}",
    ) {
        read_size(&text);
        if let Ok(setup) = read(&text, Suit::Pin) && setup.words.is_empty() && !text.contains(':') {
            let digits = text.chars().filter(char::is_ascii_digit).count();
            prop_assert!(setup.hand.tiles().count() >= digits);
        }
    }
}
