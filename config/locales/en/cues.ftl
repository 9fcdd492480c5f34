## Words that players type. Those of every language are understood everywhere.

# Other names for a command, in lower case. Any command may have an `aliases-` message.
aliases-machi = waits wait ukeire eff
aliases-cut = wwyd
aliases-score = points
aliases-safe = danger
aliases-leaderboard = top
# These may stand between the parts of one hand.
words-joining = with and plus a an of & lone single one also
# The headings of the columns of a deck from a spreadsheet.
words-hand-column = hand hands tiles position problem
words-number-column = no number nr num id #
words-topic-column = topic
# Beside a picture, these tell a question about its hand from a question about a word.
words-pointing =
    this, these, here, my, is it, was it, am i, picture, pic, image, screenshot, photo, the hand,
    that hand
words-defining =
    what is, what's, whats, what are, what does, mean, means, meaning, explain, define, definition,
    difference, rule, rules, how does, tell me about, han is
words-not-defining =
    what is the, what's the, whats the, what are the, explain the, explain why, what is best,
    what's best, what is safe, what's safe, what is wrong, what's wrong, whats wrong

## Cues: the phrases by which a question in plain words is read, with commas between. Those of every
## language are understood everywhere. A phrase may be several cues, and the longest that fits is taken.
## src/handler/intake/sentence/cues.rs says what each cue means.

cue-me = i, i'm, im, i've, i'd, my, me, mine, myself, we, own
cue-them =
    he, she, they, his, her, their, him, them, he's, she's, they're, someone, somebody, opponent,
    opponents, opponent's, player, player's, guy, kamicha, toimen, shimocha, against, vs, facing,
    the dealer, dealer's, dealer is, from the dealer, off the dealer, dealer riichi'd,
    dealer riichied, dealer called riichi, dealer declared riichi, across, on my left, on my right,
    kamicha's, toimen's, shimocha's, another player
cue-modal =
    should, shall, can, could, can't, cant, cannot, couldn't, couldnt, do, would, worth, what to,
    which to, tile to, best, better, ok to, okay to, safe to, good to, whether, or, or pass,
    or skip, or not
cue-not =
    not, no, never, without, didn't, didnt, don't, dont, haven't, hadn't, wasn't, won't, wont,
    wouldn't, can't, cant, cannot, couldn't, couldnt, unable, was not, were not, nobody, nobody is,
    nobody's, no one, no one is
cue-not-after = was not, were not
cue-against = against, vs
cue-kamicha = kamicha, kamicha's, on my left
cue-toimen = toimen, toimen's, across
cue-shimocha = shimocha, shimocha's, on my right
cue-someone = someone, somebody, another player
cue-or = or
cue-link = is, was, are, were
cue-ignored =
    on tenhou, in tenhou, tenhou game, playing tenhou, riichi city, riichi mahjong, don't know,
    dont know, not sure, no idea, don't understand
cue-discarded =
    threw, thrown, discarded, dropped, tossed, dumped, played, discards, discard pile, river, pond,
    cuts, throws, drops, let go of
cue-offered =
    came out, comes out, was discarded, got discarded, was dropped, was thrown, dealt in with,
    deals in with, dealt in
cue-discard = cut, discard, throw, drop, toss, dump, get rid of
cue-drew = drew, draw, drawn, picked up, pulled
cue-ron =
    ron, ron on, ronned, ron'd, win, won, win on, won on, winning tile, mahjong on, call ron,
    called ron, declare ron, declare a win
cue-tsumo = tsumo, tsumo on, tsumo'd, tsumoed, self draw, self drew, self drawn, call tsumo, called tsumo
cue-chi =
    chi, chii, chow, chi'd, chii'd, chied, chiied, chi'ed, chowed, chiing, chi'ing, call chi,
    called chi
cue-pon = pon, pung, pong, pon'd, poned, ponned, pon'ed, punged, ponning, poning, call pon, called pon
cue-kan = kan, kong, kan'd, kanned, open kan, called kan
cue-ankan = ankan, closed kan, concealed kan
cue-call = call, called, calling, take, meld, melded, open meld
cue-past =
    chi'd, chii'd, chied, chiied, chi'ed, chowed, called chi, pon'd, poned, ponned, pon'ed, punged,
    called pon, kan'd, kanned, called kan, called, melded, open meld, riichi'd, riichid, riichied,
    in riichi, called riichi, declared riichi
cue-dora = dora, doras
cue-indicator = indicator, indicators, dora indicator, dora indicators
cue-ura-dora = ura, ura dora, uradora
cue-ura-indicator = ura indicator, ura dora indicator
cue-seen = visible, on the table, can see, are out, are gone
cue-passed = passed, went through, since then, after that
cue-seat = i'm, im, i am, as, sitting, seat is, seat wind is, my wind is
cue-round = round is, round wind is, prevalent wind is
cue-dealer =
    i'm the dealer, im the dealer, i am the dealer, i was the dealer, as the dealer, for the dealer,
    the dealer, dealer's, dealer is
cue-riichi =
    riichi, reach, riichi'd, riichid, riichied, riichis, in riichi, call riichi, called riichi,
    declare riichi, declared riichi, dealer riichi'd, dealer riichied, dealer called riichi,
    dealer declared riichi
cue-waits = wait, waits, waiting, need, tenpai, ready, shanten, complete, completes, finish
cue-cut = wwyd, what would you do, best move, best play
cue-points =
    points, pts, score, scores, scoring, worth, value, how much, pay, pays, how big, han, fu,
    dealer pay, dealer pays, the dealer pay, the dealer pays
cue-safe =
    safe, safer, safest, safe to, safely, dangerous, danger, risky, risk, fold, defend, betaori,
    deal in
cue-dama = dama, damaten, stay quiet, stay hidden
cue-which-yaku =
    what yaku, which yaku, go for, going for, aim for, aim at, work towards, build towards,
    possible yaku, what hand should
cue-can-win = furiten, yaku, valid, legal, chombo
cue-why = why, how come, what's wrong, whats wrong
