## The keywords by which a question finds its ruling, each with the phrases that stand for it. Those
## of every language are understood everywhere, and the longest phrase that fits is taken.

## A ruling must speak of every subject that a question has. Each yaku is a subject too.

subject-riichi =
    riichi, reach, richi, riichid, riichi'd, riichied, riichis, riichiing, riichi'ing, riichi'ed,
    without riichi, call riichi, called riichi, calling riichi, calls riichi, { detail-in-riichi },
    { detail-riichi-tile }, { subject-four-riichi }
subject-double-riichi = double riichi, daburii, daburi, w riichi
subject-open-riichi = open riichi
subject-stick =
    stick, sticks, riichi stick, riichi sticks, deposit, deposits, riichi bet, riichi bets,
    1000 stick, 1k stick, kyoutaku, kyotaku, riibou
subject-point-sticks = tenbou, scoring sticks, point sticks, score sticks, counting sticks
subject-ippatsu = ippatsu, one shot, ipatsu, ippatu
subject-furiten = furiten, furitened, in furiten, { detail-temporary }
subject-kan =
    kan, kans, kong, kongs, quad, quads, kanned, kan'd, kanning, open kan, minkan, daiminkan,
    added kan, kakan, shouminkan, kan dora, kandora, 4th copy, after a kan, after a closed kan,
    after a concealed kan, after an ankan, { detail-closed-kan }, { subject-four-kans }
subject-okuri-kan = okuri kan, okurikan, already held
subject-four-kans =
    four kans, 4 kans, fourth kan, 4th kan, fifth kan, 5th kan, five kans, suukaikan, how many kans,
    four quads, fifth one
subject-rinshan =
    rinshan, rinshan kaihou, replacement, replacement tile, after a kan draw, dead wall draw
subject-chankan = chankan, rob, robbed, robbing, robs
subject-haitei = haitei, haitei raoyue, under the sea
subject-houtei = houtei, houtei raoyui, under the river
subject-dead-wall = dead wall, wanpai
subject-kuikae =
    kuikae, swap call, swap calling, discard the same, throw the same, other end, greyed out,
    grayed out
subject-dora = dora, doras, kan dora, kandora
subject-indicator = indicator, indicators, dora indicator, flipped tile, is flipped, flipped on
subject-ura = ura, uradora, ura dora, uras
subject-red = red five, red fives, red 5, red 5s, aka, akadora, aka dora, red dora, reds
subject-fu = fu, minipoints, mini points
subject-honba =
    honba, counter, counters, repeat counter, bonus stick, bonus sticks, repeat stick,
    repeat sticks, tsumibou
subject-noten =
    noten, no ten, not tenpai, not in tenpai, wasn't tenpai, wasnt tenpai, not ready, wasn't ready,
    without tenpai, not actually tenpai, not actually in tenpai, wasn't actually, wasnt actually,
    isn't tenpai, wasn't in tenpai, wasnt in tenpai, noten penalty,
    3 people are tenpai, three people are tenpai, 3 players are tenpai, three players are tenpai,
    3 people tenpai, three people tenpai, 3 players tenpai, three players tenpai
subject-abort = abortive, abortive draw, abortive draws, abort, aborts, aborted
subject-nine-terminals =
    nine terminals, 9 terminals, nine different, 9 different, kyuushu, kyuushu kyuuhai, kyushu,
    kyuushuu, nine unique, 9 unique, nine orphans, draw on my first turn, offered me a draw
subject-four-winds =
    same wind, suufon renda, suufon, four wind discards, everyone threw west,
    everyone discarded the same, everyone threw north, everyone threw south, everyone threw east,
    all threw west, all threw north, all discarded west, all discarded north,
    all discarded the same, all threw the same
subject-four-riichi =
    four riichi, 4 riichi, four riichis, 4 riichis, all four players riichi, all four riichi,
    all 4 riichi, everyone riichis, everyone is in riichi, fourth riichi, 4th riichi, suucha riichi,
    all four of us riichi, all four players declare riichi, all 4 players riichi
subject-nagashi = nagashi, nagashi mangan, mangan at draw, all of my discards were terminals
subject-double-ron =
    double ron, two players ron, two people ron, two people call ron, both ron, both call ron,
    both called ron, two players call ron, two players called ron, two people called ron, two rons,
    two winners, 2 people ron, 2 players ron, multiple ron, two of us ron, two of us called ron,
    daburon
subject-triple-ron =
    triple ron, three players ron, three people ron, all three ron, three rons, 3 people ron,
    sanchahou, three players call ron, three people call ron
subject-head-bump = head bump, headbump, head bumped, atamahane, atama hane
subject-pao = pao, liability, liable, sekinin barai, sekinin, responsibility
subject-yakuman = yakuman, yakumans
subject-counted = counted yakuman, kazoe, kazoe yakuman
subject-thirteen-han = 13 han, thirteen han, 14 han, 15 han, 13+ han
subject-twenty-six-han = 26 han, 26+ han, 27 han, 28 han
subject-double-yakuman = double yakuman
subject-kiriage =
    kiriage, kiriage mangan, 4 han 30 fu, 3 han 60 fu, 7700, 11600, rounded mangan, round up mangan
subject-uma = uma, placement bonus, final scores, final score, 10 20, 10 30, 5 15
subject-oka =
    oka, return points, 30000 return, score from 30k, 30k return, 25k start, start at 25k,
    start with 25k
subject-chombo = chombo, chonbo
subject-dead-hand = dead hand, hand is dead, hand dead
subject-false-win = false ron, false tsumo, false win, wrong ron, invalid win
subject-tile-count =
    too many tiles, too few tiles, too few, too many, extra tile, 12 tiles, have 12, 15 tiles,
    short a tile, tile short, missing a tile, forgot to draw, forgot to discard,
    wrong number of tiles, shouhai, taahai
subject-knock = knock, knocked, knocks, knocking, bumped the wall, fell over, toppled, spilled
subject-out-of-turn = out of turn, wrong place, wrong end, wrong side, too early, wrong wall
subject-sanma =
    sanma, three player, 3 player, three players, 3 players, 3p mahjong, three people, three handed,
    only three of us, 3 people
subject-kita =
    kita, nukidora, nuki, pei, pull a north, pulled north, north aside,
    north that someone sets aside, norths
subject-tsumo-loss = tsumo loss, tsumo zon, north bisection
subject-atozuke = atozuke, ari ari, nashi nashi, ariari, yaku later
subject-sakizuke = sakizuke, kanzen sakizuke, kansaki
subject-wareme = wareme
subject-yakitori = yakitori
subject-chips = chip, chips, shuugi
subject-flower = flower, flowers, joker, jokers, seasons
subject-renhou = renhou, renho, blessing of man, hand of man, before my first draw
subject-local =
    local yaku, daisharin, sanrenkou, suurenkou, big seven stars, daichisei, paarenchan,
    shiisanpuuta, tsubame gaeshi, isshoku sanjun
subject-bust =
    bust, busts, busted, busting, tobi, below zero, below 0, negative, bankrupt, out of points,
    0 points, zero points, exactly 0, exactly zero, dobon, buttobi
subject-west-round =
    west round, west 1, sudden death, shanyuu, extension, overtime, nobody has 30000,
    nobody reached 30000, no one has 30000, 30k
subject-yame = agari yame, agariyame, tenpai yame, tenpaiyame
subject-overtake =
    overtake, comeback, come back, behind, gap, direct hit, catch up, take first, get first,
    pass first, point difference
subject-tie = tie, tied, ties, same score, same final score, same points, equal score, equal points
subject-suji = suji
subject-empty-wait =
    karaten, dead wait, empty wait, are gone, all gone, are visible, all visible, all dead,
    are dead, none left, no outs, zero outs, already discarded all, all out
subject-fifth-tile =
    fifth copy, fifth tile, 5th copy, 5th tile, hold all four, holding all four, have all four,
    all four in my hand, all 4 in my hand, wait on the last one
subject-naked = naked tanki, hadaka, hadaka tanki, call four times, four melds
subject-two-han =
    two han minimum, 2 han minimum, ryanhan, ryanhan shibari, two yaku minimum, ryanshi
subject-double-wind =
    double east, double south, double wind, both mine and the round's, both seat and round,
    both my seat, seat and round wind, both the seat, east in east round, dealer in east round
subject-reading =
    several ways, two ways, multiple ways, interpret, interpretation, interpretations, interpreted,
    choose how
subject-dice = dice, break the wall, wall break
subject-hanchan = hanchan, tonpuusen, tonpuu, east only, east game, south game, how many rounds
subject-tanyao = kuitan
subject-pinfu = pinhu
subject-chiitoitsu = 7 pairs, chiitoi
subject-toitoi = all pungs, all pons
subject-kokushi = 13 orphans
subject-kokushi-13 = thirteen sided, 13 sided, 13 way, 13 wait
subject-junsei-chuuren = true nine gates
subject-ryuuiisou = all greens
subject-chuuren = 9 gates
subject-ittsu = straight, itsu
subject-daisangen = big 3 dragons
subject-other-mahjong =
    hong kong, chinese mahjong, american mahjong, chinese style, mcr, other kinds of mahjong
subject-calling-scores =
    4000 all, 2000 all, 6000 all, 1300/2600, 1000/2000, 2000/4000, two numbers, announce a tsumo
subject-ryanpeikou = two iipeikou

## Details only help to rank the rulings. `detail-nothing` has phrases that look like keywords.

detail-in-riichi =
    in riichi, after riichi, after a riichi, after my riichi, after i riichi,
    after declaring riichi, after calling riichi, during riichi, after i declared riichi,
    after i riichi'd, post riichi, already riichi'd, already riichid
detail-no-riichi =
    not in riichi, not riichi, wasn't in riichi, wasnt in riichi, didn't riichi,
    didnt riichi, haven't riichi'd, hadn't riichi'd, never riichi'd, outside riichi,
    outside of riichi, without being in riichi, isn't in riichi, aren't in riichi
detail-riichi-tile = riichi tile, riichi discard, declaration tile
detail-few-points =
    less than 1000, under 1000, below 1000, fewer than 1000, only 900, 900 points, 800 points,
    700 points, 600 points, 500 points, 400 points, 300 points, 200 points, 100 points, 900, 800,
    600, exactly 1000, negative points, not enough points, enough points, less than 1k, under 1k,
    1000 points left
detail-temporary = temporary furiten, temp furiten, same turn furiten
detail-closed-kan =
    closed kan, concealed kan, ankan, ankans, closed kans, concealed kong, closed quad,
    concealed quad, hidden kan, after a closed kan, after a concealed kan, after an ankan
detail-last-tile =
    last tile, final tile, last draw, final draw, last discard, final discard, very last, last turn
detail-wall = wall, tiles left, tiles remaining, tiles remain, runs out, 3 tiles left, 2 tiles left
detail-chi = chi, chii, chow, chi'd, chii'd, chied, chiied, chis
detail-pon = pon, pung, pong, pon'd, poned, ponned, pons, ponning
detail-open =
    open, opened, opening, opens, call, calls, called, calling, meld, melds, melded, exposed, naki,
    furo, fuuro, { detail-kuisagari }
detail-kuisagari = kuisagari, lose a han, loses a han, lose han, cheaper when open, worth less open
detail-closed = closed, concealed, menzen
detail-ron =
    ron, rons, ronned, ron'd, roned, call ron, called ron, calling ron, calls ron, dealt in,
    deal in, deals in, dealing in, win on a discard, win off, no ron button, but not ron, houjuu,
    hoju, { subject-double-ron }, { subject-triple-ron }
detail-tsumo =
    tsumo, tsumo'd, tsumoed, tsumoes, tsumos, self draw, self drawn, self drew, menzen tsumo,
    call tsumo, called tsumo, draw it myself, tsumod
detail-win =
    win, wins, won, winning, winner, go out, mahjong button, can't win, win button, agari,
    { detail-complete }
detail-discard =
    discard, discards, discarded, discarding, throw, threw, thrown, throws, cut, river, pond,
    dropped, drops, kawa, sutehai
detail-wait =
    wait, waits, waiting, winning tile, winning tiles, ryanmen, kanchan, penchan, tanki, shanpon,
    nobetan, two sided, other waits
detail-only-left =
    every tile left, no legal discard, nothing to discard, only tiles left, nothing left
detail-han = han, fan, hans
detail-tenpai = tenpai, ready, { detail-formal-tenpai }
detail-formal-tenpai = keishiki tenpai, keiten, formal tenpai
detail-not-ready = false riichi, fake riichi, bluff
detail-draw =
    exhaustive draw, a draw, the draw, ryuukyoku, ryukyoku, drawn hand, draws out, wall runs out,
    wall ran out
detail-nobody = nobody won, nobody wins, no one won, no one wins, wall runs out, wall ran out
detail-feed = feed, feeds, fed, feeding, third dragon, last dragon, 3rd dragon, fourth wind
detail-mangan = mangan, haneman, baiman, sanbaiman
detail-round-up = round up, rounded, rounding, rounded up
detail-penalty =
    penalty, penalties, penalised, penalized, punished, illegal, foul, what do i pay, what do i owe
detail-mistake =
    mistake, mistakes, mistakenly, accident, accidentally, wrong, wrongly, incorrect, miscounted,
    misread, miscalculated, underpaid, overpaid, realised, realized, { subject-false-win }
detail-forget = forgot, forget, forgotten, forgets
detail-undo = take back, take it back, undo, cancel, retract, changed my mind, get out of, fix it
detail-one-sided =
    only one of my waits, one of my waits, one of the waits, only one side, one side,
    other winning tile, kata agari, kataagari, only one wait
detail-all-last =
    all last, last hand, final hand, last round, final round, south 4, s4, orasu, oorasu,
    last dealer
detail-last-place =
    leaves me last, still last, stay last, stay in last, last place, 4th place, fourth place,
    changes no placing
detail-manners = rude, etiquette, manners, bad form, impolite
detail-renchan =
    renchan, repeat, repeats, stay dealer, stays dealer, dealer stay, dealer stays, remain dealer,
    keep dealer, keep the deal, deal pass, deal passes, dealer change, dealer changes, dealership,
    dealer rotate, keeps dealing, dealer ever change, stays east, still east, been in east,
    same dealer
detail-dealer = dealer, dealers, dealer's, oya, last dealer
detail-four-alike =
    four of a kind, 4 of a kind, four of the same, 4 of the same, four identical, 4 identical,
    four of a tile, identical pairs, same pair twice, four copies
detail-setup = set up, setup, build the wall, deal the tiles, dealing tiles
detail-kuitan = kuitan
detail-yaku = yaku, yakus
detail-no-yaku =
    no yaku, yakuless, without a yaku, without yaku, no other yaku, without any yaku, have a yaku,
    had a yaku
detail-wind =
    wind, winds, guest wind, west, north, south wind, east wind, { subject-double-wind },
    { detail-seat-wind }, { detail-round-wind }
detail-seat-wind = seat wind, my wind, my seat's, own wind
detail-round-wind = round wind, round's wind, prevalent wind, prevailing wind, table wind
detail-dragon = dragon, dragons, haku, hatsu, chun, red dragon
detail-honour = honour, honours, honor, honors
detail-pair = pair, pairs, head, jantou
detail-triplet = triplet, triplets, ankou, three of a kind
detail-run = run, runs, sequence, sequences, all runs, all sequences
detail-suit = suit, suits
detail-wrap = wrap, wraps, wrap around, 9 1 2, 8 9 1, 891, 912, loop
detail-next = next, after the indicator
detail-middle = middle, half suji, one side
detail-safe = safe
detail-tiles = tiles
detail-pay =
    pay, pays, paid, paying, payment, payments, owe, owes, split, cost, oyakaburi, oya kaburi
detail-points = points, point, score, scores, scored, scoring, worth, how much, value
detail-combine =
    combine, combines, combined, stack, stacks, stacking, add up, add to, adds to, added to,
    together, both count, count both, get both, on top of, twice, several, both
detail-allowed =
    allowed, allow, legal, can i, may i, can you, can we, ok to, okay to, permitted, possible
detail-cannot =
    can't, cant, cannot, couldn't, couldnt, could not, could i not, can i not, won't let, wont let,
    wouldn't let, wouldnt let, didn't let, didnt let, will not let, not allowed, unable, no button,
    no ron button, doesn't, doesnt, didn't count, not count, but not ron, denied, can't win,
    wouldn't give, wouldnt give, won't give, wont give, button is gone, button was gone,
    nothing for it, got nothing, greyed out
detail-must =
    must, have to, has to, need to, mandatory, required, forced, obliged, optional, necessary,
    do i need, without declaring, without riichi
detail-pass =
    pass, passed, passing, skip, skipped, skipping, missed, miss, decline, declined, let it go,
    go by, ignore, ignored, didn't call, didnt call, didn't take, didnt take, let it pass
detail-change =
    change, changes, changed, changing, swap, switch, rearrange, shorten, refilled, go away,
    improve, permanent
detail-reset = reset, resets, go up, goes up, increase, back to zero, cleared
detail-return = back, returned, refund, refunded, keep, lose
detail-redeal = redeal, replay, replayed, redo, restart
detail-end = end, ends, ended, over, finish, finishes
detail-start = start, starts, starting, begin, beginning, goal, basic
detail-game = game, match
detail-play = play, played, mahjong, rules, game, never played, supposed to be doing
detail-how =
    how do, how to, how does, how is, how are, how should, how exactly, procedure, steps,
    conditions, requirements, explain, formula, need to know, eli5
detail-why = why
detail-meaning =
    what is, what's, whats, what are, what does, mean, means, meaning, what counts, what happens,
    what now, what gives, whats the point of
detail-difference = difference, differences, differ, differs, different from, vs, versus, compared
detail-standard = standard, official, universal, which rules, correct rules
detail-rule-sets = ruleset, rulesets, rule set, rule sets, set of rules, rules, ema, wrc
detail-list =
    list, every, all the, all of the, how many yaku, table, chart, cheat sheet, which yakuman,
    where can i see
detail-how-long = how long, until when, last until
detail-how-many = how many
detail-where = where
detail-whom = from whom, from anyone, any player, who can
detail-left = left, across, on my right, kamicha, toimen, shimocha
detail-others =
    another player, other player, other players, other people, other people's, someone else,
    someone else's, opponent, opponent's, opponents, another player's, anyone
detail-other = other tile, other side, different tile, the other, my other, one of my other
detail-early = earlier, early, first turn, long before, long ago, turns ago, ago, old
detail-first-turn = first turn, first discard, first go around
detail-later = later, afterwards, next hand, a few turns
detail-too-late = too late, how long do i have, already drew, already drawn, has drawn
detail-right-after = straight after, right after, immediately after, same turn
detail-priority = priority, precedence, beat, beats, who gets, goes first, overrides, override
detail-at-once = same time, at once, simultaneously, both want, both call
detail-sideways = sideways, rotated, rotate, turned, horizontal
detail-layout =
    lay out, laid out, arrange, place, placed, in order, rows, where do called, into my hand
detail-say = out loud, announce, say, shout
detail-show =
    show, shown, showed, reveal, revealed, revealing, expose, hide, face down, declare noten
detail-turn-order =
    whose turn, turn order, skip players, clockwise, counterclockwise, anticlockwise,
    counter clockwise, which way, direction, after i call, skipped over
detail-seats = seat winds, seating, seats, first dealer
detail-same = same, identical, each copy
detail-only = only, alone, by itself, enough, just
detail-nothing =
    riichi mahjong, riichi city, japanese mahjong, in riichi mahjong, mahjong soul, on tenhou,
    in tenhou, so called, last night, got robbed, was robbed, straight off, house rules here,
    in the rules, by the rules
detail-complete =
    4 sets and a pair, four sets and a pair, 4 melds and a pair, four melds and a pair,
    four groups and a pair, complete hand, hand is complete, hand was complete
detail-after-kan =
    after a kan, after a closed kan, after a concealed kan, after an ankan, after making,
    after i made, once i've made, once i have made, already made
