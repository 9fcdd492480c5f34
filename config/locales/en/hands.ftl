## Waits

waits-title = Waits on { $tiles } ({ $left ->
    [1] 1 tile
    *[other] { $left } tiles
    } left)
every-orphan = all thirteen orphans
readings-heading = { $count } readings
dead-wait = { $tile }†
dead-note = † No wait: the hand holds all four.
only-dead-waits = It could only be completed by a fifth copy of a tile.
none-left = ⚠️ Your own tiles use up every { $tiles }. That counts as a wait here, but rule sets differ.
all-in-sight = ⚠️ Every { $tiles } is already in sight.
small-views-heading = A few tiles at a time
view = Set { $groups } aside: { $seen }
nearest = The nearest split, { $split }, leaves { $left } over.
nearest-nothing = Nothing in { $left } makes a group or a pair.
furiten-because = ⚠️ **You are furiten:** { $tiles } is in your discards, so only tsumo wins.
short-hand = Short hand: { $groups ->
    [1] 1 group is taken as called.
   *[other] { $groups } groups are taken as called.
}
not-ready-title = Not ready · { $shanten ->
    [1] 1 step away
   *[other] { $shanten } steps away
}
accepts-heading = Tiles that help: { $kinds ->
    [1] 1 kind
   *[other] { $kinds } kinds
}, { $left } left
win-title = A complete hand
win-hint = For its points, use { $prefix }score.
doubtful-tiles = ⚠️ Check **{ $tiles }**: I may have misread.
doubtful-count = ⚠️ Check for missing tiles or calls.

## Discards

discard-title = Best cut: { $tiles }
cut-tile = { $tile }
already-complete = This hand is already complete.
discard-heading = { $shanten ->
    [0] Ready after the cut
    [1] 1 step from ready after the cut
   *[other] { $shanten } steps from ready after the cut
}
discard = **{ $tile }** → { $accepts } · { $left } left
furiten = ⚠️ furiten on { $tiles }
discard-title-for = Best cut for { $forms }: { $tiles }
ordinary-cut = For an ordinary hand, cut **{ $tiles }**, { $shanten ->
    [0] which is ready too.
    [1] which leaves it 1 step from ready.
   *[other] which leaves it { $shanten } steps from ready.
}
all-discards-title = Every cut
button-cuts = All cuts
unranked-short = Ranked by tiles left: the hand is short.
unranked-far = Too far for points: cut as a book would.
unranked-budget = Ranked by tiles left: too many ways to go.
spare-lone-honour = **{ $tiles }**: a lone honour makes no run.
spare-lone-terminal = **{ $tiles }**: few tiles join a lone 1 or 9.
spare-lone-number = **{ $tiles }**: joined to nothing yet.
spare-surplus = **{ $tiles }**: the hand has shapes enough without.
chances = { $points } points on average · wins { $win }%
chances-note = Over { $draws ->
    [1] 1 draw
   *[other] { $draws } draws
}, with ron, calls, riichi if closed, ura dora, one change of shape, and others winning first. No defence or kans.
chances-brief = Points on average, and wins, in { $draws ->
    [1] 1 draw
   *[other] { $draws } draws
}.
edge-better-wait = it leads to a better wait
edge-dora = it keeps the dora
edge-yaku = it is likelier to make { $yaku }
edge-bigger-wins = its wins are bigger
edge-closer = it stays a step closer
edge-more-tiles = more tiles help, { $ours } to { $theirs }
edge-no-furiten = it avoids furiten
edge-can-call = the hand can then call
edge-can-grow = the hand can grow into better shapes
edge-ready-at-the-draw = it is likelier to be ready at the draw
reason = Cutting { $best } beats { $rival }: { $edge }.
reason-step-back = Cutting { $best } is a step back, but beats { $rival }: { $edge }.
only-cut = Every other cut loses a step.
discard-title-close = A close cut: { $best }, or { $rival }
steps-away = { $shanten ->
    [0] ready
    [1] 1 step from ready
   *[other] { $shanten } steps from ready
}
after-cutting = cut { $tile }
dama-title-riichi = Riichi, not dama
dama-title-dama = Dama, not riichi
dama-title-neither = Neither yet
option-riichi = Riichi
option-dama = Dama
option-unready = Not ready · cut { $tile }
stance-riichi-for-a-yaku = Without riichi it cannot ron, and a win is about { $without } and not { $with }.
stance-riichi-for-points = Riichi takes a win from about { $without } to { $with }, which pays for fewer rons.
stance-dama-is-worth-enough = A win is about { $without } already, to { $with } with riichi, and dama wins more often.
stance-dama-on-a-poor-wait = Riichi would take a win from about { $without } to { $with }, but wins too seldom to pay for its stick.
stance-not-ready-yet = The hand is worth more if it takes another step first.
dama-note = The stick, the draw and deal-ins are counted. Dama may still fold, change or declare.
draw-payment-note = Being ready at the draw counts { $points }.
dama-unfit = Riichi needs a whole, closed hand that is ready.
option-call = { $call ->
    [chi] Chi
   *[other] Pon
}, and cut { $tile }
option-pass = Pass
call-is-faster = The call wins more often, and that outweighs any points it costs.
call-is-richer = The call makes the wins bigger.
call-has-no-yaku = ⚠️ The call leaves **no yaku**, so the hand could not win.
call-leaves-a-wait-with-no-yaku = ⚠️ After the call, a ron on { $tiles } has no yaku.
call-is-cheaper = The call is faster, but costs too many points.
call-is-no-faster = The call does not win more often.
call-is-too-risky = The call gains less than the cut after it risks.
call-is-for-the-draw = The call makes it likelier that you are ready at the draw, which pays.
ron-is-barred = ⚠️ The tile completes your hand, but there is no ron. { $why }.
ron-with-a-yaku = Ron on { $tile }, if your hand has a yaku
ron-not-a-call = That tile completes your hand, so win on it.
ron-title = Ron on { $tile } · { $points }
risk-of-the-cut = Cutting **{ $tile }** is { $risk }.
call-unfit = I cannot weigh a call on { $tile }. That needs a whole hand, before its draw, that can take the tile.
routes-title = Nearest yaku: { $yaku }
routes-none = No yaku is left to this hand
route-keep = Keep { $tiles }
routes-note = A closed hand can always declare riichi.
routes-unfit = Yaku need the whole hand, melds included.
no-yaku-on = ⚠️ no yaku on { $tiles }
no-win-in-reach = ⚠️ No win with a yaku is near.
widening = Draws that widen the wait: { $tiles }

## Why a hand cannot win

why-title-furiten = You are furiten: { $tiles } is in your discards
why-title-no-yaku = No yaku{ $on }, so you cannot win
why-title-not-a-wait = { $tile } does not complete this hand
why-title-wins = You can win on { $tiles }
why-title-has = Yes, it is { $yaku }{ $on }
why-title-lacks = Not { $yaku }{ $on }
why-on = {" "}on { $tile }
why-waits = It waits on **{ $tiles }**.
why-not-ready = Without it the hand is not ready.
why-furiten = One wait in your own discards bars ron on all of them. Tsumo is not barred.
why-no-other-yaku = It has **no yaku** at all, so it cannot win.
why-refused-anyway = If the game still refuses, you may have let a winning tile go by: this turn, or since your riichi.
why-unfit = To judge a win, I need the whole hand, ready, with its melds.
nearest-miss = The nearest is { $yaku }. { $obstacle }
obstacle-open = It needs a closed hand, and **{ $tiles }** was called.
obstacle-no-open-tanyao = These rules allow it only in a closed hand.
obstacle-orphans = It allows no terminal or honour, and the hand has **{ $tiles }**.
obstacle-simples = It allows only terminals and honours, and the hand has **{ $tiles }**.
obstacle-honours = It allows no honours, and the hand has **{ $tiles }**.
obstacle-other-suits = It allows one suit, and **{ $tiles }** is of another.
obstacle-triplets = It needs four runs, and **{ $tiles }** is a triplet.
obstacle-runs = It needs four triplets, and **{ $tiles }** lie in runs.
obstacle-inside-groups = Each group and the pair needs a terminal or honour. Those of **{ $tiles }** have none.
obstacle-wait = It needs a two-sided wait, and **{ $tiles }** fills a { $wait }.
obstacle-value-pair = Its pair may not be a dragon, your wind or the round wind, and is **{ $tiles }**.
obstacle-only-a-pair = It needs three **{ $tiles }**, and a pair is not enough.
obstacle-guest-wind = **{ $tiles }** is neither your seat's wind nor the round's.
obstacle-no-value-triplet = It needs a triplet of a dragon, of your wind or of the round's.
obstacle-lacks = It would need **{ $tiles }** grouped too.
obstacle-no-twin-runs = It needs the very same run twice, in one suit, and ryanpeikou needs that twice over.
obstacle-not-pairs = It needs exactly two of each tile, which fails for **{ $tiles }**.
obstacle-triplet-by-ron = A triplet finished by ron counts as open, and so does **{ $tiles }**.
obstacle-few-concealed-triplets = Too few of its triplets were drawn without a call.
obstacle-not-declared = It counts only if you declared it.
obstacle-not-tsumo = It needs you to draw the winning tile yourself.
obstacle-outscored = Another yaku or another split of these tiles is scored in its place.
unplaced-title = What part does { $tiles } play?
unplaced-hand = Your hand: { $hand }
unplaced-menu = Pick one, and I will answer
unplaced-retype = Ask again with one of these:
part-own-discards = My discards
part-their-discards = Their discards
part-winning-tile = The winning or drawn tile
part-dora = Dora
part-call = A tile that I could call
part-cut = A cut to judge

## Defence

about-why-genbutsu = They let this tile go, so a ron on it would be furiten.
why-genbutsu = genbutsu
about-why-last-honours = Too few are left for a shanpon. At most a tanki or thirteen orphans can wait on it.
why-last-honours = last of an honour
about-why-honour = No run can wait on an honour, but a shanpon or a tanki can.
why-honour = an honour
about-why-suji = Any ryanmen on it would be furiten. Other kinds of wait may still win on it.
why-suji = suji
about-why-kabe = A ryanmen on it needs a tile of which all four are in sight.
why-kabe = kabe
about-why-suji-trap = It is suji only through the riichi tile, which is a common trap.
why-suji-trap = suji of the riichi tile
about-why-one-chance = A ryanmen on it needs the last copy of a tile.
why-one-chance = one chance
about-why-outside-early-cut = They cut its inner neighbour early, so they are less likely to hold tiles there.
why-outside-early-cut = outside an early discard
about-why-half-suji = One ryanmen on it would be furiten, but the other would not.
why-half-suji = half suji
about-why-near-dora = A ryanmen can wait on it, and players keep the tiles around the dora.
why-near-dora = no suji, near the dora
about-why-no-suji = Nothing rules out a ryanmen on it.
why-no-suji = no suji
safest-title = Safest: { $tiles }
risk = { $percent }% risk, { $why }
danger-note = Figures: % that a riichi waits on the tile.
suspects-menu = Which waits could a tile deal in to?
option-safest = Safest and best: cut { $tile }
option-push = Push: cut { $tile }
option-fold = Fold: cut { $tile }

## Values

values-heading = Value
value-range-ron = Ron **{ $points }**
value-range-tsumo = Tsumo **{ $points }**
values-need-whole-hand = Values need the whole hand, melds included.
no-yaku = ⚠️ no yaku
cannot-win = ⚠️ cannot win
ron-no-yaku = ⚠️ no yaku for ron
can-ron-no-yaku = No: no yaku
can-ron-furiten = No: furiten
can-ron-not-a-wait = No: it is not a wait
question-choice = Which would you choose?
question-host-cut = What would you cut?
menu-prompt-choice = Pick one
how-to-answer-choice = Or type { $prefix }a and your choice, for all to see.
host-answer-title = The host's answer: { $answers }
own-answer = machi says: { $answer }
words-host-ask = ask question
words-host-choices = choices options
words-host-answer = answer
ron-furiten = no ron
with-riichi = with riichi { $values }
remedies = It would have a yaku with { $list }.
remedy-wait = a win on { $tiles }
remedy-seat = the { $tiles } seat
remedy-round = the { $tiles } round
no-remedy = Only the last tile or a kan's luck would give it one.
lacking-yaku = ⚠️ This hand does not have { $yaku }.
no-red-fives = These rules have no red fives, so they add nothing.
depends-title = It depends on the winning tile
depends-hint = Write it after a `+` for the details.
assumptions = Assumed: { $list }.
assume-no-riichi = no riichi
assume-seat = { $wind } seat
assume-round = { $wind } round
assume-dora = dora { $tiles }
assume-ura = ura dora { $tiles }
assume-aka = aka { $count }
assume-honba = { $honba } honba
assume-sticks = { $sticks ->
    [1] 1 stick
   *[other] { $sticks } sticks
}
assume-dealer = { $wind } seat (dealer)
assume-closed = closed
assume-open = open
assume-draws = draws={ $draws }
dealer = Dealer
non-dealer = Non-dealer
word-ron = ron
word-tsumo = tsumo
word-riichi = riichi
word-double-riichi = double riichi
word-ippatsu = ippatsu
word-haitei = haitei
word-houtei = houtei
word-rinshan = rinshan
word-chankan = chankan
word-tenhou = tenhou
word-chiihou = chiihou

points = { $points } points
han = { $han } han
han-fu = { $han } han { $fu } fu
han-limit = { $limit } · { $han } han
headline = { $points } points · { $size }
headline-extras = { $headline } ({ $extras })
payments = { $others }/{ $dealer }
payments-all = { $each } all
pays-ron = The discarder pays **{ $points }**.
pays-all = Everyone pays **{ $each }**.
pays-tsumo = **{ $others }/{ $dealer }**: the dealer pays { $dealer }, and each non-dealer { $others }.
read-as = Read as { $reading }
split-as = Split as { $reading }
limit-mangan = Mangan
limit-haneman = Haneman
limit-baiman = Baiman
limit-sanbaiman = Sanbaiman
limit-counted-yakuman = Counted yakuman
limit-yakuman = { $times ->
    [1] Yakuman
    [2] Double yakuman
    [3] Triple yakuman
   *[other] { $times }× yakuman
}
yaku-line = **Yaku:** { $yaku }
fu-line = **Fu:** { $items }

fu-base = Base
fu-seven-pairs = Seven pairs
fu-closed-ron = Closed ron
fu-tsumo = Tsumo
fu-open-triplet = Open triplet of { $tile }
fu-concealed-triplet = Concealed triplet of { $tile }
fu-open-kan = Open kan of { $tile }
fu-concealed-kan = Concealed kan of { $tile }
fu-pair = Pair of { $tile }
fu-kanchan = Kanchan wait
fu-penchan = Penchan wait
fu-tanki = Tanki wait
fu-open-minimum = Open hand, raised to 30
fu-rounded = { $sum }, rounded up to { $fu }

yaku-riichi = Riichi
yaku-double-riichi = Double riichi
yaku-ippatsu = Ippatsu
yaku-menzen-tsumo = Menzen tsumo
yaku-tanyao = Tanyao
yaku-pinfu = Pinfu
yaku-iipeikou = Iipeikou
yaku-seat-wind = Seat wind
yaku-round-wind = Round wind
yaku-haku = Yakuhai: Haku
yaku-hatsu = Yakuhai: Hatsu
yaku-chun = Yakuhai: Chun
yaku-rinshan = Rinshan kaihou
yaku-chankan = Chankan
yaku-haitei = Haitei
yaku-houtei = Houtei
yaku-toitoi = Toitoi
yaku-sanshoku = Sanshoku
yaku-sanshoku-doukou = Sanshoku doukou
yaku-ittsu = Ittsu
yaku-chiitoitsu = Seven pairs
yaku-chanta = Chanta
yaku-sanankou = Sanankou
yaku-sankantsu = Sankantsu
yaku-honroutou = Honroutou
yaku-shousangen = Shousangen
yaku-honitsu = Honitsu
yaku-junchan = Junchan
yaku-ryanpeikou = Ryanpeikou
yaku-chinitsu = Chinitsu
yaku-tenhou = Tenhou
yaku-chiihou = Chiihou
yaku-kokushi = Thirteen orphans
yaku-kokushi-13 = Thirteen orphans, thirteen-sided
yaku-suuankou = Four concealed triplets
yaku-suuankou-tanki = Four concealed triplets, on the pair
yaku-daisangen = Big three dragons
yaku-shousuushii = Little four winds
yaku-daisuushii = Big four winds
yaku-tsuuiisou = All honours
yaku-chinroutou = All terminals
yaku-ryuuiisou = All green
yaku-chuuren = Nine gates
yaku-junsei-chuuren = Pure nine gates
yaku-suukantsu = Four kans
yaku-dora = Dora
yaku-red-fives = Red fives
yaku-ura-dora = Ura dora
yaku-kita = Kita
yaku-yakuhai = Yakuhai

## Shapes

shape-ryanmen = ryanmen
shape-kanchan = kanchan
shape-penchan = penchan
shape-shanpon = shanpon
shape-tanki = tanki
shape-seven-pairs = seven pairs
shape-thirteen-orphans = thirteen orphans
shape-not-ready = not ready
shape-nobetan = nobetan
shape-aryanmen = aryanmen
shape-sanmenchan = sanmenchan
shape-sanmentan = sanmentan
shape-entotsu = entotsu
shape-ryantan = ryantan
shape-pentan = pentan
shape-kantan = kantan
shape-kantankan = kantankan
shape-tatsumaki = tatsumaki
shape-happoubijin = happoubijin
shape-nine-gates = nine gates
shape-open-sandwich = open sandwich
shape-kanchan-nobetan = kanchan with nobetan
shape-goren-toitsu = five pairs in a row
shape-triple-shanpon = triple shanpon
shape-sanmenchan-shanpon = sanmenchan with shanpon
shape-double-entotsu = double entotsu
shape-nakabukure = nakabukure
shape-digits = the { $digits } shape

shapes-title = Shapes of waits
shapes-entry = **{ $name }** { $example }
shapes-basic = The five basic waits
shapes-named = Pick a larger shape to see it drawn
shapes-digits = Seven tiles, known by their digits
shapes-hint = See one drawn with `{ $prefix }shapes 3334455`.
about-nobetan = Four in a row. Take a run from either end, and the tile at the other waits for its pair.
about-aryanmen = A two-sided wait with the pair sitting on one of its own waits.
about-sanmenchan = Five in a row, with the pair elsewhere: two two-sided waits that share a tile.
about-sanmentan = Seven in a row. Either end, or the middle, can be the tile that waits for its pair.
about-entotsu = "The chimney": a triplet at the end of a two-sided wait, and another pair.
about-ryantan = A triplet and its neighbour: a pair wait, or a two-sided wait beside a pair.
about-pentan = A triplet and its neighbour at the edge: a pair wait, or an edge wait.
about-kantan = A triplet and a tile two away: a pair wait, or the gap between them.
about-kantankan = A tile with a triplet two away on each side: itself, and both gaps.
about-tatsumaki = "The tornado": a tile between two neighbouring triplets, waiting five ways.
about-happoubijin = "Pleases everyone": four in a row between two triplets, waiting eight ways.
about-nine-gates = The one hand that every tile of its suit completes.
about-ryanmen = Two in a row, open at both ends. Either end finishes the run: up to eight tiles.
about-kanchan = A run without its middle. Only that tile finishes it: up to four.
about-penchan = 1 and 2, or 8 and 9. The run can grow only one way: up to four tiles.
about-shanpon = Two pairs. Either becomes a triplet, and the other stays the pair: up to four tiles.
about-tanki = Every group is finished, and one tile waits for its twin: up to three.
about-open-sandwich = Two triplets side by side, and the next tile. Set either triplet aside to see its waits.
about-kanchan-nobetan = Four in a row, two away from a triplet: both ends, and the gap.
about-goren-toitsu = Five pairs in a row. Two equal runs come off either end, and leave two pairs each time.
about-triple-shanpon = Four pairs in a row, and another pair. Two equal runs come off either end.
about-sanmenchan-shanpon = A chimney made longer by a run, so that its two-sided wait has a third side.
about-double-entotsu = Two chimneys. Each lends the other its pair, so both two-sided waits count.
about-nakabukure = A run with its middle tile doubled. It waits only on that tile, of which two are left.
about-seven-pairs = Six different pairs, and a seventh tile that waits for its twin.
about-thirteen-orphans = Every one, nine and honour. With one of each, any of the thirteen makes the pair.
about-digits = Seven tiles that reduce no further, known by their digits. Set a different group aside each time.
contains-shapes = contains { $shapes }

## Verdicts

reason-none = Cutting { $best } and { $rival } come out alike.
reason-maxim = Cutting { $best } and { $rival } come out alike, so { $maxim }.
maxim-keep-the-step = stay a step closer
maxim-avoid-furiten = avoid furiten
maxim-keep-dora = keep the dora
maxim-keep-to-the-flush = keep to the flush
maxim-keep-a-value-pair = keep the pair that can be called
maxim-cut-what-stands-alone = cut the lone tile of least use
ending-note = A win counts { $points } more, for ending the round.
forecast = { $points } · wins { $win }% · deals in { $lose }%
forecast-without-risk = { $points } · wins { $win }%
forecast-note = ±: the rest of the round, in points on average.
push-is-safest = No tile is safer, and it keeps the hand.
push-is-unlikely-ready = They are not likely to be ready yet.
push-is-for-the-draw = Being ready at the draw pays for the risk.
push-has-nothing-safe = No tile is safe enough to fold with.
push-is-worth-it = The win outweighs this risk and those to come.
push-is-too-far = The hand is too far from ready to take the risk.
push-is-too-late = Too few draws are left to pay for the risk.
push-wins-too-seldom = The hand wins too seldom to pay for the risk.
push-is-too-cheap = The win is too small for this risk and those to come.
dama-title-fold = Neither: fold
stance-riichi-for-a-tsumo = It is furiten and can only tsumo, which riichi takes from about { $without } to { $with }.
stance-dama-by-force = Riichi needs 1000 points, and you have fewer.
stance-fold = The ready hand does not pay for its risk.
stance-dama-can-still-fold = Riichi would take a win from about { $without } to { $with }, but could no longer fold.
stance-riichi-for-a-place = Riichi does more for your place than it risks.
stance-dama-for-a-place = Riichi would do less for your place than it risks.
call-is-safer = The call leaves less to risk on the way.
call-is-far-against-a-threat = The call would not make the hand ready, and leaves fewer tiles to fold with.
option-kan-closed = Closed kan of { $tile }
option-kan-added = Add { $tile } to the pon
option-kan-open = Open kan of { $tile }
option-no-kan = No kan: cut { $tile }
kan-gains = The extra draw and dora do more for you than for the others.
kan-loses-a-step = The kan takes the hand a step back.
kan-opens-the-hand = The kan opens the hand, and so loses riichi.
kan-feeds-a-threat = The new dora would do more for the player who threatens.
kan-helps-others-more = The new dora would do more for the others than for this hand.
kan-narrows-the-hand = The hand wins more often with those tiles free.
kan-note = The kan is allowed. ±: the rest of the round, in points on average.
places-first = You are first in the last round, so a win is worth keeping that place.
places-next = You are { $place }, so a win is worth its place: { $next } takes at least **{ $ron }** by ron or **{ $tsumo }** by tsumo.
places-out-of-reach = You are { $place } and the next place is far off, so a win is mostly worth keeping yours.
places-note = A place counts { $points }.

## Players who are not in riichi

danger-note-opponent = Figures: % that they are ready and wait on the tile.
profile-ready = { $calls ->
    [0] No call
    [1] 1 call
   *[other] { $calls } calls
}: **{ $percent }% ready**
profile-no-river = no river given, so this is rough
plan-flush-m = looks like a flush in characters
plan-flush-p = looks like a flush in dots
plan-flush-s = looks like a flush in bamboo
plan-triplets = looks like toitoi
plan-value-honour = has yakuhai
plan-simples = looks like tanyao
plan-thirteen-orphans = the river looks like thirteen orphans
why-off-their-flush = off their flush
about-why-off-their-flush = They seem to be collecting another suit.
why-in-their-flush = fits their flush
about-why-in-their-flush = They seem to be collecting one suit and honours, and this tile fits.
why-spoils-their-tanyao = no use to tanyao
about-why-spoils-their-tanyao = They seem to be going for tanyao, which cannot use this tile.
why-against-triplets = live against toitoi
about-why-against-triplets = Toitoi waits on a pair or a single tile, so suji says nothing.
why-thirteen-orphans = could be thirteen orphans
about-why-thirteen-orphans = They cut only simples at first, and thirteen orphans is still possible.
