//! One round, written down in both formats as it is played.

use serde_json::{Value, json};

use super::Id;

#[derive(Default)]
pub struct Sheet {
    pub xml: String,
    number: usize,
    indicators: Vec<usize>,
    /// For each seat: the deal, what was taken, and what was given.
    lists: [[Vec<Value>; 3]; 4],
    result: Vec<Value>,
}

fn code(id: Id) -> usize {
    if [16, 52, 88].contains(&id) { 51 + id / 36 } else { 10 * (id / 36 + 1) + id % 36 / 4 + 1 }
}

/// The first of `ids` goes after `letter`, on the side of the player that it came from.
fn marked(letter: char, ids: &[Id], seat: usize, from: usize) -> String {
    let mut parts: Vec<String> = ids[1..].iter().map(|&id| code(id).to_string()).collect();
    let at = [0, parts.len(), 1, 0][(from + 4 - seat) % 4];
    parts.insert(at, format!("{letter}{}", code(ids[0])));
    parts.concat()
}

/// The bits that a pon and the kan made of it share. The first of `ids` is the called one.
fn pon_bits(ids: &[Id]) -> usize {
    let called = ids.iter().filter(|&&id| id < ids[0]).count();
    let fourth = 6 - ids.iter().map(|id| id % 4).sum::<usize>();
    (ids[0] / 4 * 3 + called) << 9 | fourth << 5
}

impl Sheet {
    pub fn new(number: usize, hands: &[Vec<Id>], indicator: Id) -> Self {
        let mut sheet = Self { number, indicators: vec![code(indicator)], ..Self::default() };
        sheet.xml = format!(r#"<INIT seed="{number},0,0,1,1,{indicator}""#);
        for (seat, hand) in hands.iter().enumerate() {
            let ids: Vec<String> = hand.iter().map(Id::to_string).collect();
            sheet.xml += &format!(r#" hai{seat}="{}""#, ids.join(","));
            sheet.lists[seat][0] = hand.iter().map(|&id| code(id).into()).collect();
        }
        sheet.xml += "/>";
        sheet
    }

    pub fn json(&self) -> Value {
        let head =
            [json!([self.number, 0, 0]), json!([0, 0, 0, 0]), json!(self.indicators), json!([])];
        let lists = self.lists.as_flattened().iter().map(|it| json!(it));
        head.into_iter().chain(lists).chain([json!(self.result)]).collect()
    }

    pub fn indicator(&mut self, id: Id) {
        self.xml += &format!(r#"<DORA hai="{id}"/>"#);
        self.indicators.push(code(id));
    }

    pub fn draw(&mut self, seat: usize, id: Id) {
        self.xml += &format!("<{}{id}/>", ['T', 'U', 'V', 'W'][seat]);
        self.lists[seat][1].push(code(id).into());
    }

    pub fn discard(&mut self, seat: usize, id: Id, was_drawn: bool, is_riichi: bool) {
        let reach = |step| {
            if is_riichi {
                format!(r#"<REACH who="{seat}" step="{step}"/>"#)
            } else {
                String::new()
            }
        };
        self.xml += &format!("{}<{}{id}/>{}", reach(1), ['D', 'E', 'F', 'G'][seat], reach(2));
        let code = if was_drawn { 60 } else { code(id) };
        self.lists[seat][2].push(if is_riichi { format!("r{code}").into() } else { code.into() });
    }

    fn meld(&mut self, seat: usize, from: usize, bits: usize) {
        self.xml += &format!(r#"<N who="{seat}" m="{}"/>"#, bits | ((from + 4 - seat) % 4));
    }

    /// The first of `ids` is the called one.
    pub fn call(&mut self, seat: usize, from: usize, ids: &[Id]) {
        let kind = ids[0] / 4;
        let (letter, bits) = match *ids {
            [_, _, _, _] => ('m', ids[0] << 8),
            [called, other, _] if other / 4 != kind => {
                let mut run = ids.to_vec();
                run.sort_unstable();
                let lowest = run[0] / 4;
                let place = run.iter().position(|&id| id == called).unwrap();
                let copies = (run[0] % 4) << 3 | (run[1] % 4) << 5 | (run[2] % 4) << 7;
                ('c', ((lowest / 9 * 7 + lowest % 9) * 3 + place) << 10 | copies | 0x04)
            }
            _ => ('p', pon_bits(ids) | 0x08),
        };
        self.meld(seat, from, bits);
        self.lists[seat][1].push(marked(letter, ids, seat, from).into());
        self.lists[seat][2].extend((letter == 'm').then_some(0.into()));
    }

    pub fn ankan(&mut self, seat: usize, ids: &[Id]) {
        self.meld(seat, seat, ids[0] << 8);
        self.lists[seat][2].push(marked('a', ids, 0, 1).into());
    }

    pub fn added_kan(&mut self, seat: usize, from: usize, pon: &[Id], added: Id) {
        self.meld(seat, from, pon_bits(pon) | 0x10);
        self.lists[seat][2].push(marked('k', &[&[added], pon].concat(), seat, from).into());
    }

    pub fn kita(&mut self, seat: usize, id: Id) {
        self.meld(seat, seat, id << 8 | 0x20);
        self.lists[seat][2].push("f44".into());
    }

    pub fn end(&mut self, winners: &[usize]) {
        self.result.push(if winners.is_empty() { "流局" } else { "和了" }.into());
        self.xml += if winners.is_empty() { "<RYUUKYOKU/>" } else { "" };
        for seat in winners {
            self.xml += &format!(r#"<AGARI who="{seat}"/>"#);
            self.result.extend([json!([0, 0, 0, 0]), json!([seat])]);
        }
    }
}
