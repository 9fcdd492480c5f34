## Words that players type. Those of every language are understood everywhere.

# Other names for a command, in lower case. Any command may have an `aliases-` message.
aliases-machi = waits wait ukeire eff
aliases-cut = wwyd
aliases-score = points
aliases-safe = danger
aliases-need = comeback
aliases-leaderboard = top
# These may stand between the parts of one hand.
words-joining = with and plus a an of & lone single one also then later
# These may stand before a verb. Any other unknown word there may be the name of a player.
words-light =
    the these those some just but so after once first if when because since that which been be being
    even though although having have now still only yet recently accidentally previous current
    to for from in on at about by it its this what while sadly unfortunately stupidly both two three
    last recent early full whole entire following other best better good right correct wrong
# These leave a fact beside them as it is. Any other unknown word there makes the bot ask back.
words-harmless =
    hand hands tile tiles game turn turns yes yeah okay please thanks guys here out off too again all
    very really quite pretty early late right away straight immediately instantly finally luckily
    got get gets getting went gone goes going made make making did done hit put sat sitting stuck
    declared declare declaring announced holding hold held scored count counts counted counting
    including included include includes using used wanted start started beginning back than until
    how where who whom why there's it's that's what's let say suppose assume assuming given plain
    normal regular simple simply basic closed concealed obviously course indeed btw lol lucky nice
    myself yesterday today tonight online club table tournament match round moment time times
    apparently stupid dumb silly carelessly mistakenly unluckily active successful successfully
# These say nothing of which ruling is meant.
words-common =
    a an the i me my you your we it its is are was were be been am do does did to of in on at for and
    or but if so that this there they he she his her them their with as s t m just what can have has
# What may follow `score` in place of a win.
words-payment-table = table, chart
words-draw = draw, exhaustive draw, ryuukyoku, noten, tenpai
words-yaku-list = yaku, yakus, yaku list, all yaku
words-amount = how much, how many points
# The headings of the columns of a deck from a spreadsheet.
words-hand-column = hand hands tiles position problem
words-number-column = no number nr num id #
words-topic-column = topic
# Beside a picture, these tell a question about its hand from a question about a word.
words-pointing =
    this, these, here, my, is it, was it, am i, picture, pic, image, screenshot, photo, the hand,
    that hand
# These make a question of a text that has no question mark.
words-asking =
    what happens, how do, how does, how many, how long, when can, when do, when does, who gets,
    who pays, can i, do i, am i, is it
words-defining =
    what is, what's, whats, what are, what does, mean, means, meaning, explain, define, definition,
    difference, rule, rules, how does, tell me about, han is
words-not-defining =
    what is the, what's the, whats the, what are the, explain the, explain why, what is best,
    what's best, what is safe, what's safe, what is wrong, what's wrong, whats wrong

## Cues: the phrases by which a question in plain words is read, with commas between. Those of every
## language are understood everywhere. A phrase may be several cues, and the longest that fits is taken.
## src/reading/sentence/tokens/cues.rs says what each cue means.

cue-me =
    i, i'm, im, i've, i'd, my, me, mine, myself, we, own, i hit, can i still tsumo, can i tsumo,
    can i still win, i was
cue-my = my, own
cue-them =
    he, she, they, his, her, their, him, them, he's, she's, they're, someone, somebody, opponent,
    opponents, opponent's, player, player's, guy, kamicha, toimen, shimocha, against, vs, facing,
    and is dealer, and is the dealer, who is dealer, who is the dealer, the dealer, dealer's,
    dealer is, dealer riichi'd, dealer riichied, dealer called riichi, dealer declared riichi,
    across, on my left, on my right, kamicha's, toimen's, shimocha's, another player, others,
    other players, players, everyone, everybody, both, enemy, left player, right player, to my left,
    to my right, across from me, opposite, he'd, they've, there's a riichi, there is a riichi,
    theres a riichi, there's already a riichi, riichi on the table, riichi on the board,
    riichi is out, early riichi, two riichis, 2 riichis, two riichi, three riichis, 3 riichis,
    riichis, double riichis, chase, chasing, oikake, into a riichi, into the riichi, into riichi,
    enemy riichi, got riichi'd, from the dealer, off the dealer, east's, south's, west's, north's,
    kami, shimo, kami's, shimo's, right hand player, my friend, friend, friend's, my opponent,
    my kamicha, my toimen, my shimocha, not me, not mine, not by me, wasn't me, cpu, person,
    anyone else, someone else, somebody else, from my left, from the left, from my right,
    from the right, from across, riichi river, riichi pond, riichi discards, riichi's river,
    riichi's pond, riichi's discards, riichi's genbutsu, both of the other
cue-modal =
    should, shall, can, could, can't, cant, cannot, couldn't, couldnt, do, would, worth, what to,
    which to, tile to, best, better, ok to, okay to, safe to, good to, whether, or, or pass,
    or skip, or not, shouldn't, is it ok, is it okay, wise, if i, worth it, may, or fold, fold or,
    or defend, defend or, or back off, can i still win, thoughts on, good idea, still go, to riichi,
    still riichi, still reach, still dama
cue-wish =
    want to, wanted to, wants to, wanna, going to, gonna, about to, plan to, planning to,
    thinking of, thinking about, tempted to, says, said, suggests, suggested, recommends,
    recommended, told me to, tells me to, thinks, prefer to, like to, leaning, considering
cue-not =
    not, no, never, without, didn't, didnt, don't, dont, haven't, hadn't, wasn't, won't, wont,
    wouldn't, can't, cant, cannot, couldn't, couldnt, unable, was not, were not, nobody, nobody is,
    nobody's, no one, no one is, isn't, isnt, aren't, doesn't, doesnt, zero, nothing, neither,
    neither of us, neither of us is, neither of us are, neither is, none of us, none of us is, nor,
    forgot to, forgot, nobody else, nobody else is, no one else, no one else is
cue-not-after = was not, were not, forgot to riichi, forgot riichi
cue-against = against, vs
cue-kamicha =
    kamicha, kamicha's, on my left, left player, to my left, kami, kami's, my kamicha, from my left,
    from the left
cue-toimen = toimen, toimen's, across, across from me, opposite, my toimen, from across
cue-shimocha =
    shimocha, shimocha's, on my right, right player, to my right, shimo, shimo's, my shimocha,
    right hand player, from my right, from the right
cue-north = north's
cue-west = west's
cue-south = south's
cue-east =
    east's, dealer riichi'd, dealer riichied, dealer called riichi, dealer declared riichi,
    from the dealer
cue-someone =
    someone, somebody, another player, someone else, somebody else, anyone else, not me, not mine,
    not by me, wasn't me
cue-or = or, or the
cue-link = is, was, are, were
cue-ignored =
    riichi city, riichi mahjong, don't know, dont know, not sure, no idea, don't understand,
    last night, last time, last game, last week, first time, at first, first of all, no clue,
    in mahjong, in riichi mahjong, a second, take a look, open question, help me, can you,
    could you, would you, can someone, could someone, can anyone, could anyone, can somebody,
    how do i read, riichi book
cue-discarded =
    threw, thrown, discarded, dropped, tossed, dumped, played, discards, discard pile, river, pond,
    cuts, throws, drops, let go of, discarding, cutting, throwing, let go, discard is, discards are,
    riichi tile, declaration tile, riichi river, riichi pond, riichi discards, riichi's river,
    riichi's pond, riichi's discards, riichi's genbutsu, genbutsu are, safe tiles are
cue-declaration = riichi tile, declaration tile
cue-offered =
    came out, comes out, was discarded, got discarded, was dropped, was thrown, dealt in with,
    deals in with, dealt in, a discarded, off a discarded, a dropped, a thrown, is discarded,
    gets discarded, is dropped, is thrown
cue-discard = cut, discard, throw, drop, toss, dump, get rid of
cue-drew = drew, draw, drawn, picked up, pulled, drawing, draws, i hit
cue-ron =
    ron, ron on, ronned, ron'd, win, won, win on, won on, winning tile, mahjong on, call ron,
    called ron, declare ron, declare a win, winning on, ronning, ron off, won off, won with,
    can i still win
cue-tsumo =
    tsumo, tsumo on, tsumo'd, tsumoed, self draw, self drew, self drawn, call tsumo, called tsumo,
    can i still tsumo, can i tsumo, self draws, tsumos, drawn it myself, drew it myself,
    draw it myself, had drawn it
cue-chi =
    chi, chii, chow, chi'd, chii'd, chied, chiied, chi'ed, chowed, chiing, chi'ing, call chi,
    called chi, open run, open sequence
cue-pon =
    pon, pung, pong, pon'd, poned, ponned, pon'ed, punged, ponning, poning, call pon, called pon,
    pons, open triplet
cue-kan =
    kan, kong, kan'd, kanned, open kan, called kan, kans, kongs, minkan, kakan, shouminkan,
    daiminkan, added kan, kanning, call kan, declare kan, quad
cue-ankan = ankan, closed kan, concealed kan
cue-call =
    call, called, calling, take, meld, melded, open meld, melds, calls, opened, open hand, is open,
    exposed, open up, open my hand
cue-past =
    chi'd, chii'd, chied, chiied, chi'ed, chowed, called chi, pon'd, poned, ponned, pon'ed, punged,
    called pon, kan'd, kanned, called kan, called, melded, open meld, riichi'd, riichid, riichied,
    in riichi, called riichi, declared riichi, melds, opened, open hand, is open, exposed, pons,
    kans, open run, open sequence, open triplet, riichi'ed, there's a riichi, there is a riichi,
    theres a riichi, there's already a riichi, riichi on the table, riichi on the board,
    riichi is out, early riichi, two riichis, 2 riichis, two riichi, three riichis, 3 riichis,
    riichis, double riichis, chase, chasing, oikake, into a riichi, into the riichi, into riichi,
    enemy riichi, got riichi'd, riichi river, riichi pond, riichi discards, riichi's river,
    riichi's pond, riichi's discards, riichi's genbutsu
cue-participle = discarded, thrown, dropped, played, tossed, dumped
cue-dora = dora, doras
cue-indicator = indicator, indicators, dora indicator, dora indicators
cue-ura-dora = ura, ura dora, uradora, uras, ura doras
cue-ura-indicator = ura indicator, ura dora indicator
cue-seen =
    visible, on the table, can see, are out, are gone, seen, i see, are dead, is dead, is out,
    is gone, in the river, in the rivers, in the pond, in the ponds, in the discards, in rivers,
    are already out, is already out, are already gone, is already gone, already out, already gone
cue-in-the-river = in the river, in the pond, in the discards
cue-passed =
    passed, went through, since then, after that, nobody called ron, no one called ron,
    nobody ronned, no one ronned, nobody won on it, got through, has passed, have passed,
    both passed
cue-seat = i'm, im, i am, i was, as, sitting, seat is, seat wind is, my wind is
cue-round = round is, round wind is, prevalent wind is
cue-dealer =
    and is dealer, and is the dealer, who is dealer, who is the dealer,
    i'm the dealer, im the dealer, i am the dealer, i was the dealer, as the dealer, for the dealer,
    the dealer, dealer's, dealer is, if i'm the dealer, if im the dealer, if i am the dealer,
    if i was the dealer, if i were the dealer
cue-riichi =
    riichi, reach, riichi'd, riichid, riichied, riichis, in riichi, call riichi, called riichi,
    declare riichi, declared riichi, dealer riichi'd, dealer riichied, dealer called riichi,
    dealer declared riichi, riichi'ed, there's a riichi, there is a riichi, theres a riichi,
    there's already a riichi, riichi on the table, riichi on the board, riichi is out, early riichi,
    two riichis, 2 riichis, two riichi, three riichis, 3 riichis, double riichis, chase, chasing,
    oikake, into a riichi, into the riichi, into riichi, enemy riichi, got riichi'd, stick it in,
    throw the stick, put the stick in, throw in the stick, insta riichi, riichiing, riichi'ing,
    to riichi, still riichi, still reach, forgot to riichi, forgot riichi, riichi river,
    riichi pond, riichi discards, riichi's river, riichi's pond, riichi's discards,
    riichi's genbutsu
cue-waits =
    wait, waits, waiting, need, tenpai, ready, shanten, complete, completes, finish, ukeire,
    acceptance, improve, improves, outs
cue-cut =
    wwyd, what would you do, best move, best play, better cut, best cut, best discard,
    better discard, which tile, what do i do, what should i do, what now, keep, break, best tile,
    what do i let go of, what to let go of, torn between, choose between, choosing between,
    deciding between, decide between
cue-points =
    points, pts, score, scores, scoring, worth, value, how much, pay, pays, how big, han, fu,
    dealer pay, dealer pays, the dealer pay, the dealer pays, total
cue-safe =
    safe, safer, safest, safe to, safely, dangerous, danger, risky, risk, fold, defend, betaori,
    deal in, deals in, safety, defense, defence, genbutsu, get through, go through
cue-dama =
    dama, damaten, stay quiet, stay hidden, staying quiet, keep quiet, keep it quiet, stay silent,
    stay dama, silent tenpai, hidden tenpai, still dama
cue-which-yaku =
    what yaku, which yaku, go for, going for, aim for, aim at, work towards, build towards,
    possible yaku, what hand should
cue-can-win =
    furiten, yaku, valid, legal, chombo, can i still tsumo, can i tsumo, can i still win,
    allowed to win
cue-why = why, how come, what's wrong, whats wrong
cue-opponent =
    opponent, opponents, opponent's, enemy, another player, other players, others, everyone
cue-player = player, player's
cue-from = from, off, off of, by, into, behind, ahead of, beat
cue-subject = did
cue-from-after = dealt me
cue-has =
    has, has got, shows, showing, holds, got, looks, seems, each, each have, each has, both have
cue-everyday =
    call, take, played, need, ready, complete, finish, value, passed, drop, worth, visible,
    after that, on my left, on my right, to my left, to my right, across, across from me, opposite
cue-earlier = already, earlier, before, previously, ago, had, river, pond, discards, discard pile
cue-later = after that, since then, afterwards, afterward, after which, and then, since that
cue-before-riichi =
    before the riichi, before his riichi, before her riichi, before their riichi, before riichi,
    before that riichi, prior to the riichi, prior to his riichi, prior to her riichi,
    prior to their riichi, prior to riichi, pre riichi, before he riichi'd, before she riichi'd,
    before they riichi'd, before the reach, before the declaration
cue-after-riichi =
    after the riichi, after his riichi, after her riichi, after their riichi, after riichi,
    after that riichi, since the riichi, since his riichi, since her riichi, since their riichi,
    since riichi, post riichi, after he riichi'd, after she riichi'd, after they riichi'd,
    after the reach, after the declaration
cue-after-their-riichi =
    after his riichi, after her riichi, after their riichi, since his riichi, since her riichi,
    since their riichi, after he riichi'd, after she riichi'd, after they riichi'd
cue-apposition = and is dealer, and is the dealer, who is dealer, who is the dealer
cue-correction =
    no wait, wait no, oh wait, i mean, i meant, sorry, actually, oops, whoops, correction,
    scratch that, my bad, typo, or rather, edit, nvm, never mind
cue-several-riichis =
    two riichis, 2 riichis, two riichi, three riichis, 3 riichis, riichis, double riichis, both,
    two players, 2 players, two people, two opponents, everyone
cue-red = red, aka, reds, red five, red fives, akadora, red dora
cue-rules =
    on tenhou, in tenhou, tenhou game, playing tenhou, tenhou rules, ema, ema rules, wrc, wrc rules,
    m league, mleague, m league rules, majsoul, mahjong soul
cue-furiten = furiten
cue-standing =
    first place, second place, third place, fourth place, last place, 1st, 2nd, 3rd, 4th, in first,
    in second, in third, in fourth, in last, i'm first, i'm last, i am first, i am last, i'm second,
    i'm third, dead last, lead, leading, leader, behind, ahead, ahead of, trailing, placement,
    placing, placings, standings, scores are, busting, bust, tobi, last round, final round,
    last hand, final hand, point gap, point difference, down by, up by, gap, short of
cue-goal =
    enough, overtake, come back, comeback, catch up, to pass, to get first, to take first,
    to win the game, to finish first, avoid last, avoid fourth, avoid 4th, need a mangan,
    need a haneman, need mangan, need haneman, need a baiman, get me first, get first, take first,
    get me 1st, get 1st, to get second, to get third, get me second, get me third, for first,
    for 1st, for second, for 2nd, for third, for 3rd, move up, out of last, out of fourth,
    out of 4th, to reach first, to reach second, to reach third
cue-lead = lead, leading, ahead, ahead of, up by
cue-gap = behind, down, down by, trailing, short of, gap, point gap, point difference
cue-said =
    said, says, say, told, announced, claimed, claims, paid, gave, gives, scored, is that right,
    is that correct, is this right, is it right, correct, right, shouldn't it be, should it be,
    should be, thought
cue-each = all
cue-legal = chombo, legal, illegal, allowed, against the rules
cue-stick =
    riichi stick, riichi sticks, riichi stick on the table, riichi sticks on the table,
    stick on the table, sticks on the table
cue-honba = honba, honbas
cue-skipped =
    skipped, missed, passed on, didn't ron, declined, same turn, temporary furiten, skip, let it go,
    let it pass, let it slide, let that go, didn't call, didn't take, didn't claim, didn't win,
    misclick, misclicked, timed out, chose not to, ignored, go by
cue-unweighed =
    liability, liable, kuitan, kiriage, atozuke, kuikae, house rule, house rules, no open tanyao,
    wareme, yakitori, shuugi, chips, double ron, triple ron, head bump, atamahane, counter,
    counters, repeat, repeats, bonus stick, bonus sticks, deposit, tiles left, tiles remaining,
    left in the wall, wall, last turn, last draw, last tile, last discard, dead wall,
    replacement tile, robbed, robbing, first turn, first discard, first draw, one shot, one turn,
    within one turn, late game, late in the, end of the hand, exhaustive draw, ryuukyoku, tedashi,
    tsumogiri, joker, flower, flowers, jpml, saikouisen, mcr, hong kong, three player, 3 player,
    three players, 3 players, except, apart from, other than, called away, was called, got called,
    open tanyao, open all simples, after the kan, after my kan, after a kan, the kan's, off the kan
cue-push =
    push, pushing, push or fold, fold or push, should i fold, do i fold, keep pushing, attack,
    oshihiki, chase, chasing, oikake, or fold, fold or, or defend, defend or, or back off,
    go for it, keep going, press on, give up
cue-better =
    better, best, instead, instead of, rather, versus, worse, mistake, wrong, right, correct
cue-newcomer =
    i'm new, im new, i am new, new here, new to, beginner, newbie, how do i play, how to play,
    teach me, get started, getting started, where do i start, hello, hi, hey, total beginner,
    total newbie, total noob
cue-practice =
    quiz me, test me, drill me, give me a problem, give me a puzzle, give me a hand,
    give me a question, want to practice, want to practise
cue-notation =
    m p s, m p s z, mpsz, mps, m/p/s, m p and s, notation, the letters, write a hand, type a hand,
    write tiles, type tiles
cue-bot = command, how do i use, how to use, how do i start, how do i run

# Small numbers in words, as they stand before a tile or before "dora".
count-1 = one, a single
count-2 = two, a pair of, pair of, a couple of, two of the
count-3 = three, a triplet of, triplet of, triple, three of the
count-4 = four, four of the, all four, all four of the
count-5 = five
count-6 = six
count-7 = seven
count-8 = eight
count-9 = nine
# How many there are of a tile that is named in the same clause.
copies-1 = one copy, 1 copy, x1
copies-2 =
    twice, two copies, 2 copies, two of them, 2 of them, x2, both of the, both copies of,
    both copies
copies-3 = three times, 3 times, three copies, 3 copies, three of them, 3 of them, x3
copies-4 = four times, 4 times, four copies, 4 copies, four of them, 4 of them, x4

# A request for a definition has only these beside its terms and `words-defining`.
words-polite =
    a, an, the, and, or, of, to, in, is, are, me, please, pls, plz, can, could, you, someone,
    anyone, between, vs, versus, exactly, again, work, works, do, how, what, riichi mahjong,
    mahjong, about, term, word, yaku, hey, hi, so, um, thanks, i don't understand, i don't get,
    wtf is, it, that, by, stand for, worth, many, han
