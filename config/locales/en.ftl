# Backticks make code and **two stars** make bold. Every message may use the variable `prefix`.
# To add a language, copy this file to CODE.ftl, translate it, and build.

language-name = English
# The names Discord has for this language: discord.com/developers/docs/reference#locales
discord-locales = en-US en-GB
# A question that has any of these letters is answered in this language.
own-letters = {""}
list-separator = {", "}
or-separator = {", or "}
shape-separator = {" + "}

honour-1 = East
honour-2 = South
honour-3 = West
honour-4 = North
honour-5 = Haku
honour-6 = Hatsu
honour-7 = Chun
red-five = red { $tile }

## Waits

waits-title = Waits on { $tiles } · { $left } left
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
sighting-note = Read from a picture. Rivers are not counted.
doubtful-tiles = ⚠️ Check **{ $tiles }**: I may have misread.
doubtful-count = ⚠️ Check for missing tiles or calls.
confirm-sighting = Is this the hand?
fix-title = Fix the hand
fix-label = The hand, and any words
fix-instead = Type it again, mended: { $command }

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
unranked-far = Too far for points: cut as strong players do.
unranked-budget = Ranked by tiles left: too many ways to go.
spare-lone-honour = **{ $tiles }**: a lone honour makes no run.
spare-lone-terminal = **{ $tiles }**: few tiles join a lone 1 or 9.
spare-lone-number = **{ $tiles }**: joined to nothing yet.
spare-surplus = **{ $tiles }**: the hand has shapes enough without.
chances = { $points } points on average · wins { $win }%
chances-note = Over { $draws ->
    [1] 1 draw
   *[other] { $draws } draws
}, with ron, calls, riichi if closed, ura dora, one change of shape, and others winning first. No defence, kans or placings.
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
reason = Cutting { $best } beats { $rival }: { $edge }.
reason-step-back = Cutting { $best } is a step back, but beats { $rival }: { $edge }.
reason-habit = Cutting { $best } and { $rival } come out alike. Strong players tend to cut { $best } first.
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
option-riichi = Riichi
option-dama = Dama
stance-riichi-for-a-yaku = Without riichi it cannot ron, and a win is about { $without } and not { $with }.
stance-riichi-for-points = Riichi takes a win from about { $without } to { $with }, which pays for fewer rons.
stance-dama-is-worth-enough = A win is about { $without } already, to { $with } with riichi, and dama wins more often.
stance-dama-on-a-poor-wait = Riichi would take a win from about { $without } to { $with }, but wins too seldom to pay for its stick.
dama-note = The stick is counted. Deal-ins and placings are not.
dama-unfit = Riichi needs a whole, closed hand that is ready.
option-call = { $call ->
    [chi] Chi
   *[other] Pon
}, and cut { $tile }
option-pass = Pass
call-is-faster = The call wins more often, and that outweighs any points it costs.
call-is-richer = The call makes the wins bigger.
call-has-no-yaku = ⚠️ The call leaves **no yaku**, so the hand could not win.
call-is-cheaper = The call is faster, but costs too many points.
call-is-no-faster = The call does not win more often.
call-unfit = I cannot weigh a call on { $tile }. That needs a whole hand, before its draw, that can take the tile.
call-note = A win counts 1000 more, for ending the round.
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

## Defence

about-why-genbutsu = They let this tile go, so a ron on it would be furiten.
why-genbutsu = genbutsu
about-why-last-honours = Too few are left for a shanpon. At most a tanki or thirteen orphans can wait on it.
why-last-honours = last of an honour
about-why-honour = No run can wait on an honour, but a shanpon or a tanki can.
why-honour = an honour
about-why-suji = Any ryanmen on it would be furiten. A kanchan, shanpon or tanki still could wait on it.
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
push-or-fold-title = To push, cut { $push }. To fold, { $fold }
push-and-fold-title = Best cut: { $tile }, to push or to fold
too-far-to-push = This far from ready, strong players fold.
option-push = Push { $tile }
option-fold = Fold { $tile }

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
how-to-answer-choice = Answer in secret below, or type your choice after `{ $prefix }a`.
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
unused-words = These play no part here: { $list }.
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
pays-tsumo = The dealer pays **{ $dealer }**, and each non-dealer **{ $others }**.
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

## Questions and answers

question = Which tiles complete this hand?
how-to-answer = Answer in secret below or with `/answer`, or type `{ $prefix }a { $example }` or `{ $prefix }a noten`.
table-note = Above the line: tiles seen. Below it: own discards.
table-note-riichi = Above the line: their river, riichi tile sideways.
question-cut = Which cut is worth most on average?
question-safe = Which tile is safest against the riichi?
question-ron = Someone cuts the yellow tile. Can you ron?
can-ron-yes = Yes
question-vote = What would you cut? Votes are secret until the reveal.
question-score = What is this win worth?
draws-left = { $draws ->
    [1] 1 draw left
   *[other] { $draws } draws left
}
how-to-answer-cut = Answer in secret below or with `/answer`, or type it as in `{ $prefix }a 3p`.
how-to-answer-score = Answer in secret below, or type `{ $prefix }a 7700` or `{ $prefix }a 2000/3900`.
menu-prompt-cut = Pick your cut
form-label-score = The total, or the payments
form-example-score = 7700, 2000/3900 or 4000 all
form-instead-score = Answer with `/answer`, such as `7700` or `2000/3900`.
words-points = points point pts
words-all = all each ∀
# Each is the name of the limit that so many han reach.
words-5-han = mangan
words-6-han = haneman
words-8-han = baiman
words-11-han = sanbaiman
words-13-han = yakuman
topic-waits = Waits
topic-cut = Cut
topic-score = Score
topic-safe = Safe
not-ready = Not ready
# What players may type for it. The words of every language are understood everywhere.
words-not-ready = noten none notready
menu-prompt = Pick every wait
form-title = Your answer
form-label = Every wait, or "noten"
form-example = 25m 7z
form-instead = Answer with `/answer`, such as `25m 7z` or `noten`.
receipt = 📨 Your answer: **{ $answer }**. You can change it until the round closes.
receipt-sealed = 📨 Got it, { $names }. You can change your answer until the round closes.
stale = That one is over, but you can start afresh.
solution-not-ready = Not ready: no tile completes it
verdict-right = ✅ Right, in { $time }
verdict-wrong = ❌ Not quite
you-answered = You answered: { $answer }
missed = missed { $tiles }
added = added { $tiles }
missed-in-view = Missed **{ $tiles }**. { $seen }
look-at = Look at { $view }.
added-nearest = **{ $tile }** does not complete it. { $nearest }
added-no-wait = Nor does **{ $tiles }**.
added-dead = Added **{ $tiles }**: the hand already holds all four.
as-good = As good: { $tiles }
their-waits = They really waited on { $tiles }.
shapes-in-hand = Shape: { $shapes }
cut-loses-step = loses a step
cut-leaves = { $left } left
scored-as-dealer = that would be the dealer's score
scored-as-non-dealer = that would be a non-dealer's score
scored-as-tsumo = that would be a tsumo
scored-as-ron = that would be a ron
scored-without-honba = that leaves out the honba
scored-rounded = these rules do not round it up to mangan
scored-not-rounded = these rules round it up to mangan
scored-without-yaku = that leaves out { $yaku }
scored-without-fu = that leaves out the fu for: { $item }
scored-size = that would be { $size }
scored-one-payment = that is only one of the two payments
card-note = 📝 { $note }
seconds = { $seconds } s

## Quiz

starting = Here it comes. Good luck!
skipping = Moving on.
stopping = Stopping the game.
pausing = ⏸️ Paused. `{ $prefix }quiz resume` goes on.
resuming = ▶️ On we go.
paused = paused
vote-title = A vote from { $host }
someone = Someone
question-title = Round { $round } of { $rounds } · { $level }
challenge-title = A challenge from { $host }
closes = ends { $time }
closed = closed
answered = { $count } answered
round-of = round { $round } of { $rounds }
result-right = ✅ **{ $name }** · { $time } · +{ $points }
result-wrong = ❌ **{ $name }** · { $slips }
result-near = 🔸 **{ $name }** · { $slips } · +{ $points }
votes-heading = The vote
votes = **{ $tile }** { $count ->
    [1] 1 vote
   *[other] { $count } votes
}
nobody-answered = Nobody answered.
and-more = and { $count } more
standing = { $place } **{ $name }** · { $points } · { $correct }/{ $rounds } right
podium-title = 🏁 Final standings
ended-stopped = The game was stopped.
ended-idle = Nobody is answering, so the game ends here.
ended-outage = I was away too long, so the game ends here. Every answer was kept.
ended-abandoned = Nobody went on, so the game ends here.
ended-overtime = That is as long as a quiz may run here.
most-missed = Most missed
missed-hand = Round { $round }: { $hand } · missed by { $missed } of { $answered }

## Decks

decks-title = Decks
no-decks = There are no decks here yet. Make one with `/deck add`.
decks-hint = Play one with `{ $prefix }quiz deck=NAME`, or alone with `/practice deck:`.
deck-offer = Its hands are shown only to its author and moderators, in private.
card = `{ $number }` { $topic } · { $hand }
deck-format = Write one hand on each line, with any note after a `#`: `2223456777p # Start from the triplets`
deck-form-label = One hand a line, with any note after #
deck-form-example = 2223456777p # Start from the triplets
deck-form-instead = Enter the hands in private below, or attach a text file to `/deck add`. Lines after `{ $prefix }deck add { $name }` work too.
deck-handed-back = Your lines are attached, to mend and paste again.
cards-added = Added { $added } to **{ $name }**, which now has { $total }. Play it with `{ $prefix }quiz deck={ $name }`.
cards-repeated = Already in the deck, and not added again: { $count }
notes-replaced = Already in the deck, and given the new note: { $count }
cards-in-sight = Others can read your message, so you may want to delete it. `/deck add` is private.
deck-exported = The hands of **{ $name }**. `/deck add` reads this file back.
card-deleted = Deleted hand { $number } of **{ $name }**, which now has { $left }.
deck-confirm = This deletes **{ $deck }**. It cannot be undone.
deck-deleted = Deleted **{ $name }**.
deleted-deck = a deleted deck

## Reviews of games

review-title = Game review · { $rounds ->
    [1] 1 round
   *[other] { $rounds } rounds
}
review-placing = { $place }. **{ $name }** · { $score }
round-brief = { $wind ->
    [1] E
    [2] S
    [3] W
   *[other] N
}{ $number }
review-no-moments = Nothing stands out for that player.
review-deck = game-{ $day }
review-table-note = Above the line: the others' rivers, each after its seat.
review-dealt-in = 💥 **{ $tile }** dealt in to { $name }
review-risk-then = **{ $tile }** then: { $risk }
review-safest-held = Safest held: **{ $tile }**, { $risk }
review-risk = **{ $tile }**: { $risk }
review-no-riichi = { $name } was not in riichi, and I give odds only for a riichi.
review-no-choice = They were in riichi, and had no choice.
review-no-genbutsu = They held nothing from the winner's river.
review-genbutsu-held = Safe, from the winner's river: **{ $tiles }**
remark-efficiency = 🔍 They cut **{ $played }**. **{ $better }** was clearly better.
remark-fold = 🔍 They pushed **{ $played }** far from ready. **{ $better }** folds.
remark-safety = 🔍 They pushed **{ $played }**. **{ $better }** was as good for the hand, and safer.
remark-riichi = 🔍 They cut **{ $played }** and stayed dama. Riichi was clearly better.
remark-dama = 🔍 They declared riichi with **{ $played }**. Dama was clearly better.
remark-call = 🔍 They called and cut **{ $played }**, with no yaku near.
log-soul-link = A Mahjong Soul link needs a login, so I cannot open it.
how-to-export-from-soul = In a browser, add Tampermonkey and the `downloadlogs` script from mjai-reviewer's guide. Open the replay, press `S`, and attach the saved file to `{ $prefix }review`.
no-such-game = Tenhou did not give me that game. Check the link, or try again later.
links-off = Links to Tenhou are not opened here.
review-note = 💥 dealt in · 🔍 worth a second look · 🎉 won. Remarks ignore the scores.
review-partial = ⚠️ { $fault } The rounds before it are shown.
review-prompt = Pick a player to see their key moments
review-unnamed = Player { $number }
review-never-ready = That player was never ready.
round-name = { $wind } { $number }{ $honba ->
    [0] {""}
   *[other] , { $honba } honba
}
round-numbered = round { $number }
review-turn = turn { $turn }
review-furiten = 🔍 Furiten: a wait lay in their own river.
review-no-yaku = 🔍 There was a wait with no yaku for a ron.
review-none-left = 🔍 Every winning tile was already in sight.
review-let-go = 🔍 A winning **{ $tile }** went by, and was not called.
review-threw-away = 🔍 They drew a winning **{ $tile }**, and played on.
end-won = 🎉 Won by { $way } on { $tile }
points-differ = { $paid } points, as the log says. The rules that I know give { $ours }.
points-unknown-yaku = { $paid } points, as the log says, for a yaku that I do not know.
end-changed = Later they changed the wait.
end-riichi = Later they declared riichi on it.
end-broken = Later they gave it up.
end-dealt-in = They dealt in to { $name }.
end-won-by = { $name } won the round.
end-drawn = The round was drawn.
no-log = Attach a game's log, or paste its Tenhou link.
not-a-log = That is not a game log that I can read.
log-only-link = That is not the link of a game on Tenhou, and I open no other.
how-to-get-a-log = From Tenhou, paste the game's link, or attach its `.mjlog`. From Mahjong Soul, use an exporter that writes tenhou.net/6 JSON. An mjai log works too.
log-too-large = That log is too large: the limit is { $kib } KiB once unpacked.
log-cut-off = The log is cut off in { $round }.
log-impossible = The log has something that cannot happen in { $round }.
log-garbled = The log's JSON is garbled in { $round }. Send the file as it was saved, unedited.
log-hides-tiles = The log hides some tiles in { $round }. I need the one that shows every hand.
log-too-long = A review takes { $limit } rounds, and so stops at { $round }.
review-over = I no longer have that game. Send it to `/review` again.

## Practice, the daily hand and sprints

practice-title = Practice
practice-offer = Hands at your level, that only you can see.
practice-offer-list = These hands in order, seen only by you.
unrated-card = Hands from a list are not rated.
practice-left-over = First, the rated hand that you left open.
rating-change = Rating **{ $rating }** ({ $change })
unrated-review = 🔁 A shape you missed before, in disguise. Not rated.
unrated-shape = Drills on one shape are not rated.
daily-title = Daily hand · { $day }
daily-offer = One hard hand for the whole server, and one private try each.
daily-one-try = You have one try, and the clock is running.
daily-yesterday = Yesterday
daily-solvers = { $tried ->
    [0] Nobody has tried it.
   *[other] Solved by { $correct } of { $tried }
}
daily-line-right = machi daily { $day } 🟩 { $time } 🔥{ $streak }
daily-line-wrong = machi daily { $day } 🟥
sprint-title = Sprint
sprint-rules = { $minutes } minutes of ever harder hands. A miss costs { $penalty } seconds.
sprint-progress = Sprint · { $correct } solved
sprint-right = ✅ Right!
sprint-miss = ❌ Missed: { $penalty } seconds gone.
sprint-over = ⏱️ Time! { $correct } solved
sprint-new-best = 🎉 A new personal best!
sprint-best = Your best is { $best }.
sprint-place = Your place in this server: **#{ $place }**

## Hints, and a sitting of practice

practice-levels = Or pick a level: easy is 4 or 7 tiles, normal and hard are full flushes, and mixed is like real play.
practice-or-learn = New to reading waits? Start with /learn. For cuts or scores, give /practice a topic.
rating-provisional = Rating: still finding your level.
unrated-hint = 💡 Not rated, since you took a hint.
hint-count =
    { $count ->
        [0] 💡 Don't count on this hand being ready.
        [one] 💡 There is just **1** wait.
       *[other] 💡 There are **{ $count }** waits.
    }
hint-set-aside = 💡 Set aside { $groups }, and look at { $tiles }.
hint-whole = 💡 Set nothing aside. The whole hand is one shape: **{ $shape }**.
stint-title = Practice over
stint-score =
    { $answered ->
        [0] No hands answered this time.
       *[other] **{ $correct }** of **{ $answered }** right.
    }
stint-hinted = Hands with a hint: { $hinted }
stint-missed = To work on: { $shapes }
button-hint = Hint
button-hint-unrated = Hint (unrated)
button-stop = Stop
button-go-on = Practise again
button-drill-missed = Drill { $shape }
button-levels = Change level

## The course

command-learn = Lessons in winning, and in reading waits
param-lesson = The lesson's number
help-learn =
    Short private lessons: six on how to win, from yaku to folding, and ten on reading waits. Each has one idea, an example and three hands. Nothing is rated, and your place is kept.

    `{ $prefix }learn 5` opens lesson 5.
course-title = The course
track-waits = Reading waits
track-winning = How to win
course-where = Where would you like to start?
course-offer = { $lessons } short lessons that only you can see. Nothing is rated.
course-entry = ⬜ { $number }. { $name }
course-entry-next = 👉 **{ $number }. { $name }**
course-entry-done = ✅ { $number }. { $name }
course-jump = Open any lesson by its number: /learn 5
course-done = 🎓 You have finished the course! Practice will make it quick.
lesson-title = Lesson { $number } · { $name }
lesson-example = Example: { $hand }
lesson-hand = Hand { $number } of { $hands }
lesson-left = { $left } more to finish this lesson.
lesson-again = A miss costs nothing. Try another like it.
lesson-done = 🎉 Lesson { $number } done!
button-learn = Learn
button-track-winning = I'm new: why can't I win?
button-track-waits = I want to read waits
button-lesson = Go to lesson { $number }
button-lessons = All lessons
button-try = Try it
button-reread = Read the lesson

lesson-waits = What is a wait?
lesson-waits-text =
    A winning hand is some **groups** and one **pair**. A group is a run like `456`, or a triplet like `888`.
    A hand one tile short is **ready**. The tiles that would finish it are its **waits**.

    Start with four tiles. Find the pair, then ask what makes the other two a run.
    `45` needs 3 or 6: a **ryanmen**.
    `46` needs 5: a **kanchan**.
    `12` needs 3, and `89` needs 7: a **penchan**.

    “8 left” below counts the winning tiles that are not in your hand.
lesson-waits-tip = Find the pair. What makes the other two a run?
lesson-pairs = Waiting with pairs
lesson-pairs-text =
    Not every wait makes a run.

    With two pairs, either can grow into a triplet, and the other stays the pair. `3377` waits on 3 and 7: a **shanpon**.

    With a finished group and no pair, the lone tile waits for its twin. `1238` waits on 8: a **tanki**.
lesson-pairs-tip = Two pairs? Either can grow. No pair? The lone tile needs its twin.
lesson-two-ways = One hand, two readings
lesson-two-ways-text =
    The same tiles can often be split in two ways. The waits of **both** count.

    `2345` is `234` with a lone 5. It is also `345` with a lone 2. So it waits on 2 and 5: a **nobetan**.

    `6788` is `678` with a lone 8. It is also the pair `88` with `67`. So it waits on 5 and 8: an **aryanmen**.
lesson-two-ways-tip = Found one split? Look for a second.
lesson-triplet = A tile beside a triplet
lesson-triplet-text =
    A triplet is also a pair with a tile to spare. Read it both ways.

    In `4555`, keep `555` whole: the lone 4 waits on 4.
    Now make `55` the pair: `45` waits on 3 and 6.
    That is three waits: a **ryantan**.

    It works across a gap (`3555`, a **kantan**) and at the edge (`1222`, a **pentan**) too.
lesson-triplet-tip = Read the triplet whole. Then read it as a pair and a spare tile.
lesson-set-aside = Set a group aside
lesson-set-aside-text =
    Seven tiles are just four tiles and a finished group.

    Find a run or a triplet, and **set it aside**. Start from the ends of the hand, where tiles have the fewest uses.

    In `1236777`, set aside `123`. That leaves `6777`, which you already know.
    If what is left waits on nothing, put the group back and try another.
lesson-set-aside-tip = Set one group aside, and read the four tiles left.
lesson-extend = A run extends a wait
lesson-extend-text =
    A run that carries on from a two-sided wait, or from a lone tile, takes the wait **three tiles further**.

    `23` waits on 1 and 4. Join `456` to it, and `23456` waits on 1, 4 and 7: a **sanmenchan**.
    A lone tile does the same. `2345678` waits on 2, 5 and 8: a **sanmentan**.
    A gap does not stretch: `24567` still waits only on 3.

    So waits often come in families: 1-4-7, 2-5-8 and 3-6-9. When you find one, test its relatives.
lesson-extend-tip = Found a wait? Test the tiles three away from it.
lesson-fix-pair = Fix the pair
lesson-fix-pair-text =
    A winning hand has only one pair. When several could be it, **try each in turn**. Two tiles of a triplet count too.

    In `3455599`, fix `99` as the pair. `555` is a group, and `34` waits on 2 and 5.
    Now fix `55`. `345` is a group, and `99` waits on 9.

    This shape is an **entotsu**. The far pair is the wait that people miss.
lesson-fix-pair-tip = Try each pair as the pair. What do the other five need?
lesson-fifth-tile = There is no fifth tile
lesson-fifth-tile-text =
    There are only four of each tile. If you hold all four, that tile is **not a wait**.

    Four alike are often a triplet and one more. In `2223333`, set aside `333`. The `2223` that is left would wait on 1, 3 and 4.
    But you hold every 3, so only 1 and 4 count.
lesson-fifth-tile-tip = Find the waits as usual. Then strike out any tile that you hold four of.
lesson-look-again = Ten tiles: look again
lesson-look-again-text =
    With ten tiles, set **two** groups aside. Then put them back, and choose differently.

    In `2223478999`, set aside `222` and `789`. That leaves `3499`, which waits on 2 and 5.
    Now set aside `234` and `999` instead. That leaves `2278`, which waits on 6 and 9.

    The hand waits on all four. One look finds only half.
lesson-look-again-tip = Set two groups aside. Then put them back, and try another two.
lesson-flush = A full flush
lesson-flush-text =
    Thirteen tiles of one suit need nothing new.

    ① Set three groups aside, and read the four tiles left.
    ② Start again from the other end.
    ③ Read each triplet as a pair too.
    ④ Test the tiles three away from each wait.
    ⑤ Strike out any that you hold four of.

    Two good looks are nearly always enough. Take your time.
lesson-flush-tip = Set three groups aside. Then look again from the other end.
lesson-yaku = You need a yaku
lesson-yaku-text =
    Four groups and a pair are not enough. A win also needs a **yaku**: a pattern that scores.

    • **Tanyao**: only the numbers 2 to 8.
    • **Yakuhai**: a triplet of a dragon, of your seat's wind, or of the round's wind.

    Dora add points, but are no yaku. The hand below is complete, and still cannot ron.
lesson-yaku-tip = Only 2 to 8? A triplet of a dragon, your wind or the round's?
lesson-riichi = Riichi
lesson-riichi-text =
    A hand that has called nothing is **closed**. When a closed hand is ready, you may bet 1000 points and declare **riichi**.

    Riichi is a yaku, whatever your tiles. The price is that you can no longer change them.

    This is the previous lesson's hand. With riichi, it wins.
lesson-riichi-tip = Was riichi declared? If not, the tiles need a yaku of their own.
lesson-furiten = Furiten
lesson-furiten-text =
    If **any** of your waits lies in your own discards, you are **furiten**. You cannot ron on any wait, not even another one. Tsumo still wins.

    The hand below waits on 1s and 4s. It cut 1s earlier, so it cannot ron the 4s.

    Letting a winning tile go by makes you furiten too: until your next turn, or for good in riichi.
lesson-furiten-tip = Find every wait. Is any of them in your discards?
lesson-calls = What a call costs
lesson-calls-text =
    Chi and pon finish a group at once, but they **open** your hand. An open hand cannot riichi, and loses pinfu and the yaku for tsumo.

    So before you call, name your yaku. Yakuhai survives a call, and in most rules so does tanyao.

    The hand below called `789s`, and has no yaku left.
lesson-calls-tip = It is open, so riichi is out. Is there tanyao or yakuhai?
lesson-blocks = Five blocks
lesson-blocks-text =
    A hand needs five **blocks**: four for groups, and one for the pair. A block may be finished like `234`, or on its way like `67` or `13`.

    Count your blocks. Cut tiles that are in none. With six, break up the weakest: a gap or an edge goes before a two-sided shape.

    The hand below has six, and `13s` is the weakest.
lesson-blocks-tip = Count five blocks. Which tile do they need least?
lesson-folding = Folding
lesson-folding-text =
    Whoever deals in pays alone. So when someone declares riichi and you are far from ready, **fold**: stop trying to win.

    ① Cut tiles that they have discarded. These **genbutsu** are wholly safe.
    ② Then honours of which you can see the most.
    ③ Then **suji**: if they cut a 4, then 1 and 7 are safer.
lesson-folding-tip = Look for genbutsu first, then honours, then suji.

## Stats and leaderboards

accuracy = { $percent }% ({ $correct }/{ $answered })
hands = { $count ->
    [1] 1 hand
   *[other] { $count } hands
}
no-stats-own = You have no answers here yet. Try `{ $prefix }quiz` or `{ $prefix }practice`.
no-stats = That player has no answers here yet.
stats-title = Stats for { $name }
stats-rating = Rating · { $topic }: **{ $rating }**
stats-accuracy = Accuracy: **{ $accuracy }**
stats-time = Median time: **{ $time }**
stats-streak = Best streak: **{ $best }** in a row
stats-daily = Daily streak: **{ $streak }** (best { $best })
stats-sprint = Best sprint: **{ $best }**
stats-shapes = Shapes, weakest first
stats-shape = `{ $number }` { $shape } · { $accuracy }
stats-note = Picture: the course of the first rating above, and accuracy for each numbered shape.
provisional-note = ? marks a provisional rating.
board-all = Leaderboard · { $topic }
board-week = Leaderboard · quiz points this week
board-sprint = Leaderboard · sprint
board-daily = Leaderboard · today's hand
board-empty = Nobody is on it yet. Be the first!
page-of = Page { $page } of { $pages }
season-title = 🏆 Season { $season } · closed { $day }
season-under-way = Season { $season } is under way.
season-hint = A moderator ends it with `/season close`.
season-confirm = This closes season { $season } and posts its podium. Ratings, best sprints and this week's points start again. No answer is deleted.

## Settings and privacy

settings-title = Settings
settings-saved = Settings saved
settings-hint = Change one with `/settings`, or as in `{ $prefix }settings rounds=10`.
every-channel = every channel
everyone = everyone
minutes = { $minutes } min
daily-post = { $hour }:00 in { $channel }
language-chosen = I'll speak English with you from now on.
language-automatic = I'll follow your Discord language and the server's again.
forget-confirm = This deletes your answers, ratings, streaks, decks, name and language in **every** server that this bot serves. It cannot be undone.
forgotten = Done. Everything stored about you has been deleted.
forgotten-soon = Done. Something is reading the database, such as a backup, so the last copies in its log are wiped within a minute of that ending.

## Buttons

button-answer = Answer
button-explain = Explain my answer
button-readings = All readings
button-break-down = Break it down
button-values = Values
button-dama = Riichi or dama?
button-routes = Which yaku?
button-fix = Fix
button-check-and-pose = Check and pose
button-drill = Drill { $shape }
button-play-again = Play again
button-new-quiz = Start a quiz
button-leaderboard = Leaderboard
button-practice = Practise
button-practise-shape = Practise this shape
button-next = Next
button-next-round = Next round
button-practise-missed = Practise the most missed
button-yesterday = Yesterday's answer
button-add-cards = Enter hands
button-show-deck = Show its hands
button-export-deck = Export
button-delete-deck = Delete the deck
button-close-season = Close the season
button-quiz-these = Quiz these
button-open-player = Go through: { $name }
button-key-moments = Key moments
button-all-waits = All waits
button-practise-these = Practise these
button-daily = Try today's hand
button-share = Share my result
button-sprint = Start a sprint
button-help = Help
button-what-is = What is { $term }?
button-solve-part = Solve without it
button-forget = Delete my data
button-previous-page = ◀ Previous
button-next-page = Next ▶

## Mistakes

example-hand = For example: `{ $prefix }machi 1112224588899` or `{ $prefix }machi 123m456p789s1122z`
example-win = For example: `{ $prefix }score 234m567p23478s99p +6s riichi tsumo`
example-answer = For example: `{ $prefix }a 147`, `{ $prefix }a 25m` or `{ $prefix }a noten`
misread-empty = I need some tiles.
misread-too-long = That is too long: a hand may take up to { $limit } characters.
misread-meld = { $tiles } is not { $call ->
    [chi] a chi: that needs three in a row, in one suit.
    [pon] a pon: that needs three of a kind.
    [meld] a meld. Three or four tiles in brackets must be a run, a triplet or a kan.
   *[other] a kan: that needs four of a kind.
}
misread-empty-meld = `{ $call }` needs its tiles after it, as in `pon 777z`.
misread-value = `{ $key }=` takes { $key ->
    [honba] a number from 0 to 99.
    [sticks] a number from 0 to 99.
    [kita] a number from 0 to 4.
    [aka] a number from 0 to 4.
    [turn] a number from 1 to 24.
    [draws] a number from 1 to 17.
    [dora] one to five tiles with no space between, as in `dora=5m1p`. For a count up to 20, write `dora 2`.
    [ura] one to five tiles with no space between, as in `ura=2m`. For a count up to 20, write `ura 1`.
    [ind] one to five tiles with no space between, as in `ind=4m9p`.
    [ura-ind] one to five tiles with no space between, as in `ura-ind=4m9p`.
    [river] tiles with no space between, as in `river=1m9p25z`.
    [seen] tiles with no space between, as in `seen=33p6s`.
    [against] the discards of one riichi with no space between, as in `against=9m1z4s6p`. Up to three may be given.
    [passed] tiles with no space between, as in `passed=68m13s`.
    [call] the one tile that was cut, as in `call=7z`.
    [rules] the name of a rule set, as in `rules=tenhou`.
   *[other] a wind: `E`, `S`, `W` or `N`.
}
misread-repeated = `{ $key }=` is given two different values.
illegal-copies = That has { $count } of **{ $tile }**, but a set has only four.
illegal-too-many = That is { $count } tiles{ $melds ->
    [0] , and a hand has at most 14.
    [1] {" "}and a meld. A hand has at most 14, with each meld counting as three.
   *[other] {" "}and { $melds } melds. A hand has at most 14, with each meld counting as three.
}
illegal-count = That is { $count } concealed tiles. Give 1, 4, 7, 10 or 13 for the waits, or one more for a win or a cut.
illegal-draw = There are { $count } concealed tiles before the `+`. It takes 1, 4, 7, 10 or 13.
slip-place = { $text } (character { $position })
slip-unknown = I can't read { $place }.
slip-misspelt = I can't read { $place }. Did you mean { $nearest }?
slip-local-yaku = { $place } is a local yaku, which I don't score. Leave it out.
slip-denied = { $place } contradicts another word.
slip-no-han = { $place } needs its han too, as in `3 han 40 fu`.
slip-run-on-word = The word at { $place } needs a space on each side.
slip-no-suit = { $place } has no suit. Put `m`, `p`, `s` or `z` after it.
slip-no-digits = { $place } is a suit with no digits to go with it.
slip-no-such-honour = { $place } is no honour: they run from `1z` to `7z`.
slip-ambiguous = { $place } could be a suit or an honour. Put a space before the honours.
slip-red-not-five = { $place } marks a red tile. Write a red five as `0p`, `5pr` or `赤5p`.
slip-call-mark = { $place } looks like a call mark. Write melds as `chi 789s` or `pon 222z`.
slip-emoji = The emoji at { $place } is not named for a tile, as `:4m:` is.
slip-bracket = { $place } has no partner.
slip-drawn = { $place } must be followed by the one drawn or winning tile.
words-clash = A win cannot be both **{ $first }** and **{ $second }**.
riichi-when-open = Riichi needs a closed hand, and this one has an open meld.
ippatsu-without-riichi = Ippatsu needs riichi.
ura-without-riichi = Ura dora count only with riichi.
rinshan-without-kan = Rinshan needs a kan, and this hand has none.
chankan-on-held-tile = Chankan on { $tile } is impossible: the robbed kan holds the other three.
first-draw-with-meld = A hand with a meld cannot be **{ $word }**.
tenhou-not-dealer = Tenhou is for the dealer: `seat=E`.
chiihou-as-dealer = Chiihou is not for the dealer, whose first-draw win is tenhou.
unknown-rules = I don't know those rules. Choose { $names }; with a `3` after the name, it is for three players.
table-copies = Hand and table have { $count } of **{ $tile }** between them, but a set has only four.
not-in-sanma = A three-player game has no **{ $tile }**: 2m to 8m are taken out.
chi-in-sanma = A three-player game has no chi.
north-seat-in-sanma = A three-player game has no North seat.
kita-with-four-players = Norths are set aside only with three players. Add `sanma`.
ippatsu-until-last-tile = The ippatsu of a first-turn riichi cannot last until the final tile.
count-and-tiles = Give dora either as a number or as tiles, not both.
red-count = That number of red fives does not fit the hand, which has { $fives } of the fives and marks { $shown } as red.
closed-with-meld = That hand has an open meld, so it is not closed.
open-without-meld = For an open hand, say which group was called, as in `pon 777z`.
no-such-size = No hand has those han and fu. Below 5 han, give both, as in `{ $prefix }score 3 han 40 fu`.
score-missing-groups = Scoring needs the whole hand, and { $groups ->
    [1] one group is
   *[other] { $groups } groups are
} missing. Add melds as in `pon 777z`.
score-incomplete = That hand is not complete. `{ $prefix }machi` shows what it needs.
score-no-yaku = That hand is complete, but has **no yaku** as it stands. Dora do not count as one.
nothing-to-cut = That hand has nothing to cut. Add the drawn tile, as in `+5m`.
nothing-to-call = Which tile could you call? Name it, as in "should I pon 7z?".
no-riichi = Give the discards of the player in riichi, in order: `{ $prefix }safe 123m3399p11779s55z against=9m1z4s6p`.
nothing-to-wait-on = To ask for waits, give 1, 4, 7, 10 or 13 concealed tiles.
no-winning-tile = Its score depends on the winning tile. Write that after a `+`.
no-hand-in-message = I found no hand in that message.
no-hand-in-question = I see no hand or command there. Type one, as in `{ $prefix }machi 2345m`, or try `{ $prefix }help`.
picture-too-large = That picture is too large: the limit is { $millions } million pixels.
picture-damaged = That picture is cut off or damaged. Please send it again.
not-a-picture = That file is not a picture that I can read. Send a PNG, JPEG or WebP.
no-hand-in-picture = I see no hand in that picture. Try one that shows the whole row of tiles, or type them.
left-over = I found { $hand }, but could not place { $left }.
left-over-hint = If that belongs to the hand, type it all after `{ $prefix }machi`, with melds as in `pon 777z`.
no-such-command = I don't know that command. `{ $prefix }help` lists them.
no-such-term = I have no entry for that. `{ $prefix }help` lists the commands, and `{ $prefix }help furiten` explains a term.
unexpected-word = I don't know what { $word } means here. See `{ $prefix }help { $command }`.
needs-number = `{ $name }` must be a number from { $least } to { $most }.
needs-choice = `{ $name }` must be one of { $choices }.
needs-shape = That is not the name of a shape. `{ $prefix }shapes` lists them.
needs-mention = `{ $name }` must be a mention of someone.
needs-deck-name = A deck needs a name: up to { $limit } letters, digits and hyphens, and not a number alone.
needs-file = Attach the file to your message.
options-clash = `{ $first }` and `{ $second }` do not go together. Give one of them.
bad-setting = `{ $setting }` takes { $setting ->
    [prefix] one to five characters, with no space, backtick or @, and no digit first.
    [channels] `all`, or up to 25 channel mentions.
    [hosts] a mention of a role, or `everyone`.
    [longest] minutes from 1 to 600, or `off`.
    [timezone] a name such as `Asia/Tokyo` or `Europe/London`.
    [daily] an hour from 0 to 23, or `off`.
   *[other] some other value.
} Nothing was changed.
hand-in-play = That hand is in play here right now. No peeking! 🙈
quiz-running = A game is already running in this channel. Its host can end it with `{ $prefix }quiz stop`.
no-quiz = No game is running here. Start one with `{ $prefix }quiz`.
no-question = No question is open here right now.
round-over = Too late: that round has closed.
not-asked-yet = The question is not showing yet, so that did not count.
did-not-answer = You didn't answer that one.
cannot-post = I may not post in this channel. Ask a moderator, or try another.
not-host = Only the game's host or a moderator can do that.
own-challenge = You set this hand, so you can't answer it.
ready-and-not = Pick some waits or "not ready", not both. That answer did not count.
zero-in-answer = `0` is no answer. For a hand that is not ready, say `noten`.
answer-needs-suit = Which suit? This hand has several, so add the letter, as in `25m`.
not-manager = That needs the Manage Server permission.
not-moderator = That is for moderators: it needs the Manage Messages permission.
not-a-member = I am only a guest here, and that needs me to be a member. A server's manager can invite me: { $link }
not-organiser = Games here are started by { $role }. `/practice` is open to all.
not-one-tile = Name one tile to cut, with its suit, as in `{ $prefix }a 3p`.
not-held = The hand has no **{ $tile }** to cut, so I did not take that.
not-points = Give a total such as `7700`, payments such as `2000/3900` or `4000 all`, or a limit such as `mangan`.
bad-host-answer = I cannot use that `answer=`. { $cause }
bad-host-question = `ask=` takes up to { $question } characters. `choices=` takes 2 to { $choices }, of up to { $choice } characters each, and needs an `answer=`.
not-a-choice = Pick one of the choices, or give its number from 1 to { $count }.
not-paused = The game is not paused.
moved-on = The game has moved on from that reveal already.
quiz-too-long = A game here may take { $minutes } min. { $rounds ->
    [0] Set a shorter `time=`.
    [1] At this time for a round, that is 1 round.
   *[other] At this time for a round, that is { $rounds } rounds.
}
bad-line = **Line { $line }:** { $cause }
bad-lines = Nothing was saved.
more-bad-lines = Also to mend: lines { $lines }
note-or-words = { $cell } could be a note, or part of the hand. Put `#` before a note, or only a space before a word of the hand.
number-or-tiles = { $cell } could be the line's number, or tiles. Put `.` after a number, or join tiles to the rest.
note-too-long = A note may take up to { $limit } characters.
no-cards = I found no hands there.
no-such-card = That deck's hands are numbered 1 to { $count }.
no-such-deck = There is no deck of that name. This server has { $names }.
not-your-deck = That deck is someone else's. Only its author and moderators can see or change it.
deck-full = A deck holds up to { $limit } hands. Nothing was saved.
too-many-decks = A server holds up to { $limit } decks. Delete one first.
too-many-own-decks = A member may have up to { $limit } decks here. Delete one of yours first.
deck-in-play = That deck is being played here right now. Wait until its quiz is over.
not-text = That file is not plain text in UTF-8. Save it as such, and try again.
file-too-large = That file is too large: the limit is { $kib } KiB.
file-too-large-mib = That file is too large: the limit is { $mib } MiB.
file-unfetched = I could not get that file. Please try again.
one-file-at-a-time = I am still reading your last file. Send this one when that is done.
no-past-daily = There was no daily hand that day.
study-in-private = That is today's hand, and others may still try it. Ask with the slash command, and I'll show only you.
season-empty = Nobody is on this season's boards yet, so there is nothing to close.
season-closed = That season has been closed already.
not-your-button = That button is for someone else. `/forget-me` gives you your own.
wrong-channel = I'm switched off in this channel.
too-fast = Easy there! Give me a second before the next one.
apology = Sorry, something went wrong on my side, and nothing was changed. Please try again.
answer-not-saved = Sorry, I couldn't save that, so your answer **did not count**. Please try again.

## Help. Each `command-` and `param-` message may take up to 100 characters.

overview-title = machi
overview-intro = Give me a hand, or a screenshot of one: `{ $prefix }machi 1112224588899`
overview-more = Each is a slash command too. Or mention me and just ask, even "what is furiten?".
overview-menu = Every command, and how to write tiles
brief-machi = a hand's waits
brief-cut = what to discard
brief-safe = safe tiles against a riichi
brief-score = points
brief-review = a whole game
brief-learn = lessons
brief-practice = private drills
brief-quiz = a quiz for the channel
command-machi = A hand's waits and readings
command-cut = What to discard
command-score = Yaku, fu and points
command-safe = Which tiles are safe against a riichi
command-shapes = Waits with names
command-review = The moments that mattered in a game that you played
command-quiz = Quiz the channel
command-start = Start a quiz in this channel
command-skip = Reveal this round now
command-stop = End the game
command-pause = Stop the game's clock
command-resume = Go on after a pause
command-next = Go on from a reveal
command-limits = Choose who may start games, and for how long
command-deck = Your own lists of hands
command-list = List this server's decks
command-add = Make a deck or add to one, in private
command-show = Show a deck's hands, in private
command-export = Save a deck as a text file
command-delete = Delete a deck, or one of its hands
command-season = Seasons and their podiums
command-podium = Show a past season's podium
command-close = Close the season and start the boards again
command-answer = Answer the open question
command-challenge = Set a hand for friends
command-practice = Private drills
command-daily = Today's hand
command-sprint = Three minutes on the clock
command-stats = Rating and weak spots
command-leaderboard = Who is on top
command-language = Your own language
command-settings = Server settings
command-forget-me = Delete your data
command-help = How to use machi
command-show-waits = Show waits
param-hand = Tiles, such as 1112224588899 or 123m456p789s1122z
param-picture = A screenshot or diagram of the hand
param-win = A hand, its winning tile and words, such as 234m567p23478s99p +6s riichi
param-river = Your own discards, such as 1m9p25z
param-seen = Other tiles in sight: others' discards and melds
param-against = A riichi player's discards in order, ending with the riichi tile
param-passed = Tiles that the riichi has let go since
param-ind = Dora indicators, such as 4p
param-dora = How many dora you have, or the dora tiles, such as 5p
param-ura-ind = Ura dora indicators
param-kita = Norths set aside, with three players
param-sticks = Riichi sticks that the winner collects
param-rules = A rule set: soul, tenhou, mleague, ema, wrc, or soul3 and the like for three players
param-shape = A named shape
param-level = How hard the hands are
param-rounds = How many rounds a quiz has
param-time = Seconds for each round
param-early = Whether a round ends once every recent player has answered
param-topic = What is asked: waits, what to cut, the score, or the safest tile
param-pace = Whether the next round starts by itself, or at the host's button
param-deck = The name of a deck to play
param-name = The deck's name
param-hands = A hand, with any note after #. Leave it out to enter many
param-file = A file to read
param-links = A Tenhou link, or links with #json= in them, in place of a file
param-number = The number of the one hand to delete
param-day = Today's hand, or yesterday's answer
param-season = The season's number
param-longest = The most minutes that a quiz may take, or "off"
param-hosts = The role that may start games, as a mention, or "everyone"
param-tiles = Every wait (147, 25m, noten), a cut (3p), or points (7700, 2000/3900)
param-friend = Someone to notify
param-ask = A question of your own, shown with the hand
param-choices = Two to five choices, with commas between, such as riichi,dama
param-answer = Your own key, such as 3m or 3m,6s or one of your choices
param-player = Whose stats to show
param-board = Which leaderboard
param-page = Which page
param-language = A language
param-command = A command to explain
param-term = A term or yaku to explain, such as furiten
param-prefix = What typed commands start with
param-aliases = Whether commands also answer to other names, such as waits and top
param-suit = The suit of a hand typed as bare digits
param-indexes = A number or letter in the corner of each tile in pictures
param-channels = The channels to answer in, as mentions, or "all"
param-timezone = Where the day turns, such as Asia/Tokyo
param-daily = The hour (0 to 23) to post the daily hand in this channel, or "off"
param-reset = A setting to put back to its default
choice-easy = easy
choice-normal = normal
choice-hard = hard
choice-expert = expert
choice-mixed = mixed
choice-all = rating
choice-week = this week
choice-daily = daily
choice-waits = waits
choice-cut = cut
choice-score = score
choice-safe = safe
choice-host = host
choice-today = today
choice-yesterday = yesterday
choice-auto = automatic
choice-m = characters (m)
choice-p = circles (p)
choice-s = bamboo (s)
choice-on = on
choice-off = off
choice-everything = everything
choice-notation = notation

# Other names for a shape, beside its label. The names of every language are understood everywhere.
# Case, width, hyphens, the kind of kana and the words below make no difference.
words-after-shape = wait machi shape
spellings-ryanmen = two-sided open
spellings-kanchan = closed middle
spellings-penchan = edge
spellings-shanpon = shabo shampon dual-pon
spellings-tanki = single pair
spellings-seven-pairs = chiitoitsu chiitoi chitoitsu chitoi 7-pairs
spellings-thirteen-orphans = kokushi kokushi-musou kokushi-muso 13-orphans
spellings-nobetan = stretched-single
spellings-aryanmen = pseudo-ryanmen
spellings-sanmenchan = sanmen ryanmenten three-sided piano
spellings-sanmentan = sanmen-nobetan sanmen-tanki
spellings-entotsu = chimney
spellings-ryantan = ryanmen-tanki
spellings-pentan = penchan-tanki
spellings-kantan = kanchan-tanki
spellings-kantankan = kanchan-tanki-kanchan
spellings-tatsumaki = tornado sandwich
spellings-happoubijin = happobijin
spellings-nine-gates = chuuren churen chuuren-poutou chuuren-poto churen-poto 9-gates
spellings-goren-toitsu = five-pairs
spellings-triple-shanpon = sanmen-shanpon
spellings-double-entotsu = double-chimney
spellings-nakabukure = bulge

help-machi =
    Shows what a hand waits on, and every way to read it. If it is not ready, shows what helps; with 14 tiles, what to cut.

    `{ $prefix }machi 1112224588899` one suit
    `{ $prefix }machi 340m456p789s1122z` 0 is a red five
    `{ $prefix }machi 23m456p11z chi 123m pon 777z`
    `{ $prefix }machi 1112224588899 values` with points
    `{ $prefix }machi 23m456p789s11122z river=1m seen=44m ind=3p` at a table

    The honours `1z` to `7z` are East, South, West, North and the white, green and red dragons, or `E S W N P F C`. Kanji, tile emoji and Tenhou links work too.
    For a hand in someone's message, open its menu and pick Apps, then **Show waits**.
help-cut =
    Ranks the cuts by their points on average, and says why. Add the dora, your seat, your river or `draws=6` for a closer answer.

    `{ $prefix }cut 234m23567p3478s99s`
    `{ $prefix }cut 234m567p23478s99p dama` riichi or dama?
    `{ $prefix }cut 23m456p3468s99s77z call=7z` call or pass?
    `{ $prefix }cut 1345679m2p5s1156z yaku` which yaku?
help-safe =
    Ranks your tiles by the chance that a riichi waits on them, and says why. It reads riichi only.

    `{ $prefix }safe 123m3399p11779s55z against=9m1z4s6p`
    `{ $prefix }safe 9m1z4s6p` their discards alone, for all 34 tiles
    `{ $prefix }cut 123m3399p11779s55z against=9m1z4s6p` push or fold

    `against=` is their discards in order, up to the riichi tile. Add `passed=68m` for tiles that they have let go since.
help-score =
    Scores a whole hand, or han and fu. Write the winning tile after a `+`.

    `{ $prefix }score 234m567p23478s99p +6s riichi tsumo ind=8p`
    `{ $prefix }score 3 han 40 fu`

    Words: `ron` `tsumo` `riichi` `double-riichi` `ippatsu` `haitei` `houtei` `rinshan` `chankan` `dealer` `seat=S` `round=E` `honba=1` `sticks=1`
    Dora: `ind=4m` and `ura-ind=1m` for indicators, `dora=5m` for the tile, or `dora 2` for a count
    Rules: `rules=tenhou`, `rules=mleague`, `sanma`, `kita=2`
help-shapes = Lists the waits that have names. `{ $prefix }shapes entotsu` draws one.
help-review =
    Shows each player's placing and key moments: deal-ins, clear mistakes and big wins. **Quiz these** turns them into a quiz.

    Paste a Tenhou link, or attach a `.mjlog`, an mjai log, or the tenhou.net/6 JSON that Mahjong Soul's exporters write. A Mahjong Soul link is never opened.
help-quiz =
    Asks the channel some hands. Anyone joins by answering, and faster scores more.

    `{ $prefix }quiz hard 10` ten hard hands of waits
    `{ $prefix }quiz cut`, `score` or `safe` another topic
    `{ $prefix }quiz shape=entotsu` or `{ $prefix }quiz deck=NAME` unrated
    Add `time=30`, `early=off` to run every round in full, or `pace=host` to wait for your Next button.

    The host and moderators have `{ $prefix }quiz skip`, `next`, `pause`, `resume` and `stop`. Moderators also have `{ $prefix }quiz limits hosts=@Teachers longest=30`.
    Levels: `easy`, `normal`, `hard`, `expert` and `mixed`.
help-answer =
    Answers the open question. You can change a quiz answer until the round closes; the last one counts, with its time.

    Waits: `{ $prefix }a 147`, `{ $prefix }a 25m` or `{ $prefix }a noten`
    A cut: `{ $prefix }a 3p`
    A score: `{ $prefix }a 7700` or `{ $prefix }a 2000/3900`
    The menu and `/answer` keep it secret.
help-challenge =
    Sets a hand of your own as one unrated round. Name a friend to notify them.

    `{ $prefix }challenge 2223456777 @friend time=60` asks for the waits
    `{ $prefix }challenge 34678m2355p34688s dora=8s` is a secret vote on what to cut
    `{ $prefix }challenge 234m567p23478s99p +6s riichi` asks for the score
    Add `answer=3m` for your own key, or `ask="Declare?" choices=riichi,dama answer=dama`.
help-practice =
    Private hands at your rating, explained at once. Shapes you miss come back in disguise until they stick.

    Narrow it with `{ $prefix }practice hard` or `{ $prefix }practice entotsu`, or try `{ $prefix }practice cut`, `score`, `safe` or `{ $prefix }practice deck=NAME`.
help-daily = One hard hand a day for the whole server, with one private try each. Solve it every day to build a streak. `{ $prefix }daily yesterday` shows the last answer.
help-sprint = Three minutes of ever harder hands, in private. A miss costs time. Your best goes on `{ $prefix }leaderboard sprint`.
help-stats = Rating, accuracy, speed and weakest shapes, in this server. Add a mention or a name for someone else's.
help-leaderboard = `{ $prefix }leaderboard` ranks by rating in waits. Add `cut`, `score` or `safe` for those ratings, `week` for quiz points since Monday, `sprint` for best sprints, or `daily` for today's fastest.
help-season = `{ $prefix }season` shows the last podium, and `{ $prefix }season 1` the first. A moderator ends a season with `{ $prefix }season close`: the boards start again, and no answer is deleted.
help-deck =
    A deck is your own list of hands, to play with `{ $prefix }quiz deck=NAME` or `/practice deck:`.

    `/deck add` takes lines or a text file, in private. One hand on each line, with any note after a `#`:
    `2223456777p # Start from the triplets`
    13 tiles ask for the waits, 14 for a cut, and a complete hand for its score.
    `answer=3m` sets your own key, and `ask=` and `choices=` your own question.

    `{ $prefix }deck` lists them. `show`, `export` and `delete` are for a deck's author and moderators.
help-language = Chooses the language I use with you: `{ $prefix }language ja`, or `{ $prefix }language auto` to follow Discord and the server.
help-settings =
    Shows or changes this server's settings. It needs the Manage Server permission.

    `{ $prefix }settings language=ja timezone=Asia/Tokyo`
    `{ $prefix }settings daily=9` posts the daily hand in this channel at 9:00
    `{ $prefix }settings channels=#mahjong` answers only there
    `{ $prefix }settings reset=prefix`
help-forget-me = Deletes everything stored about you, after one confirmation: your id, display name, answers, ratings, decks and language. Ordinary chat is never stored.
help-help = Lists the commands. `{ $prefix }help quiz` explains one, and `{ $prefix }help furiten` any term or yaku.
see-notation = `{ $prefix }help notation` shows how to write tiles.
notation-title = How to write tiles
notation-key =
    Digits, then their suit: `123m` is `1m 2m 3m`.
    `m` characters (man) · `p` circles (pin) · `s` bamboo (sou)
    `z` honours: `1z` to `4z` are East, South, West and North, and `5z` to `7z` the white, green and red dragons.
    `0` is a red five. Melds follow their call, and the drawn or winning tile a `+`:
    `{ $prefix }machi 23m406p789s11z pon 777z +1m`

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

## The terminal

terminal-welcome = Type a hand such as 1112224588899, or "quiz", or "help". Ctrl-D leaves.
terminal-picture = Picture: { $path }
terminal-menu = Type your answer after an "a": "a 147", "a noten", "a 3p" or "a 7700".
terminal-button = Type { $key } for "{ $label }".
terminal-countdown = in { $seconds } s
terminal-player = Player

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

## The glossary. `term-KEY` lists the names of a term, and the first is its title unless it is a yaku.

term-winning = Winning, win
term-winning-text = A win takes three things: four groups and a pair, at least one yaku, and for a ron no furiten. Show me your hand and your discards, and I will say which is missing.
term-yaku = Yaku
term-yaku-text = A yaku is a pattern that scores, and a hand needs at least one to win. The easiest are riichi, tanyao and yakuhai. Dora do not count as one.
term-furiten = Furiten, temporary furiten
term-furiten-text = If any of your waits is in your own discards, you cannot ron on any of them, though you can still tsumo. Letting a winning tile go by does the same until your next turn, or for good in riichi.
term-tenpai = Tenpai, ready, noten, not ready
term-tenpai-text = A hand is ready, or tenpai, when one more tile would complete it. Any other is noten, and pays the ready players if the round is drawn.
term-wait = Wait, machi
term-wait-text = The waits of a ready hand are the tiles that would complete it. "8 left" counts the copies of them that you cannot see.
term-shanten = Shanten, steps from ready, steps away, iishanten
term-shanten-text = Shanten is how many useful tiles a hand still needs to be ready. I call each one a step.
term-ukeire = Ukeire, tiles that help, acceptance, tile efficiency, efficiency
term-ukeire-text = The tiles that would bring a hand a step closer to ready. Cutting so as to keep the most of them is called tile efficiency.
term-reading = Reading, split
term-reading-text = A reading is one way to split a hand into groups, a pair and a waiting part. A hand may have several, and waits on the tiles of them all.
term-group = Group, run, triplet, pair, sequence, set, mentsu, shuntsu, koutsu
term-group-text = A group is a run of three in one suit, or a triplet of one tile. A usual winning hand is four groups and one pair.
term-block = Block, five blocks, five block, taatsu
term-block-text = A block is a group, a pair, or two tiles on their way to a run. A hand needs only five, so tiles outside its best five can go.
term-terminal = Terminals and honours, terminal, honour, honor, simple, wind
term-terminal-text = Terminals are the 1s and 9s, and honours are the four winds and three dragons. The numbers 2 to 8 are simples. Honours make no runs.
term-river = River, discards, discard pile, pond
term-river-text = Your river is the tiles that you have cut, in order. It decides whether you are furiten, and tells the others what is safe against you.
term-ron = Ron
term-ron-text = A win on another player's discard, which that player pays for alone. It needs a yaku, and no furiten.
term-tsumo = Tsumo, self draw
term-tsumo-text = A win on a tile that you draw yourself, for which all the others pay. Furiten does not stop it, and in a closed hand it is a yaku of its own.
term-chi = Chi, chii, chow
term-chi-text = Take the discard of the player on your left to finish a run. It opens your hand, so make sure of a yaku first.
term-pon = Pon, pung
term-pon-text = Take anyone's discard to finish a triplet. It opens your hand, so make sure of a yaku first.
term-kan = Kan, kong, ankan, closed kan, open kan
term-kan-text = Declare four of a kind as one group, draw an extra tile, and turn over a new dora. If you drew all four yourself, the hand stays closed.
term-closed = Closed and open, closed, open, closed hand, open hand, concealed, menzen, call, calling, meld
term-closed-text = A hand is closed until you call another player's discard. An open hand is quicker, but loses riichi, pinfu and menzen tsumo, and some yaku lose a han.
term-dama = Dama, damaten
term-dama-text = Staying ready without declaring riichi. Nobody is warned and you can still fold, but a ron needs some other yaku.
term-han = Han, fan
term-han-text = Each yaku and each dora is worth some han. Every han about doubles the points, up to mangan.
term-fu = Fu, minipoints
term-fu-text = Fu are small points for triplets, narrow waits, a value pair and the way of winning. They start at 20, are rounded up to the next ten, and matter only below 5 han. Seven pairs is always 25.
term-mangan = Mangan and above, mangan, haneman, baiman, sanbaiman, limit hand
term-mangan-text = Large hands pay fixed sums: mangan 8000 from 5 han, haneman 12000 from 6, baiman 16000 from 8, and sanbaiman 24000 from 11. Enough fu make 3 or 4 han a mangan too. The dealer gets half as much again.
term-yakuman = Yakuman, counted yakuman, kazoe
term-yakuman-text = The highest limit: 32000 points, or 48000 for the dealer. A few rare hands are yakuman, and in many rules so are 13 han.
term-dealer = Dealer, oya, non dealer, seat
term-dealer-text = The player in the East seat. The dealer wins half as much again, pays double for another's tsumo, and stays dealer after a win.
term-round = Round, east round, south round, all last, oorasu, hanchan, tonpuusen
term-round-text = A full game, or hanchan, is East 1 to 4 and then South 1 to 4, so that each player deals twice. The round's wind is East for the first four, and then South. South 4 is called all last.
term-honba = Honba, repeat counter
term-honba-text = A counter that is added when the dealer wins or the round is drawn. Each adds 300 points to the next win.
term-sticks = Riichi stick, stick
term-sticks-text = The 1000 points that a player bets on a riichi. The next winner collects every stick on the table.
term-sanma = Sanma, three player
term-sanma-text = Mahjong for three. The tiles 2m to 8m are taken out, there is no chi, and a North may be set aside as a bonus.
term-points-on-average = Points on average, expected value, expected points, ev
term-points-on-average-text = What a hand would earn if it were played out many times, with 0 for each time that it does not win. It is far less than the score of one win.
term-fold = Folding, fold, push, betaori, defence, defense, deal in, dealing in, safe tile
term-fold-text = To fold is to give up on winning and cut only safe tiles, so as not to deal in to someone's ron. To push is to play on despite the risk. Far from ready against a riichi, fold.
term-genbutsu = Genbutsu
term-genbutsu-text = A tile that a player has discarded, or has let go by since their riichi. They would be furiten on it, so it is wholly safe against them.
term-suji = Suji, half suji, no suji, nakasuji
term-suji-text = If they cut a 4, a two-sided wait on 1-4 or 4-7 would be furiten, so 1 and 7 are safer. A 4, 5 or 6 needs both its sides cut, and with one is only half suji. Other waits can still hit it.
term-suji-trap = Suji trap, suji of the riichi tile, hikkake
term-suji-trap-text = A wait on a tile that looks safe by suji. Cutting 6 from 246 to declare riichi leaves a wait on 3, so the suji of a riichi tile is less safe.
term-kabe = Kabe, no chance
term-kabe-text = When you can see all four of a tile, nobody holds a run through it. With every 8 in sight, no two-sided wait can be on 9.
term-one-chance = One chance
term-one-chance-text = You can see three of a tile, so a run through it needs the last copy. The tiles outside it are safer, though less so than behind a kabe.
term-riichi = reach
term-riichi-text = With a closed hand that is ready, bet 1000 points and declare it. That is a yaku for any hand, but you can no longer change your tiles.
term-double-riichi-text = Riichi with your very first discard, before anyone has called. It is worth 2 han in place of 1.
term-ippatsu-text = A win within one go-around of your riichi, for 1 more han. Any call in between cancels it.
term-menzen-tsumo = fully concealed hand
term-menzen-tsumo-text = Draw the winning tile yourself, with a closed hand. So a closed hand with no other yaku can still win by tsumo.
term-rinshan-text = A win on the extra tile that you draw after a kan. It is 1 han, open or closed.
term-chankan-text = A ron on the tile that someone adds to their pon to make a kan. It is 1 han, open or closed.
term-haitei-text = A tsumo on the last tile of the wall. It is 1 han, open or closed.
term-houtei-text = A ron on the last discard of the round. It is 1 han, open or closed.
term-chiitoitsu-text = Seven different pairs, in place of four groups and a pair. It is 2 han, always closed. Four of a kind is not two pairs.
term-tanyao = kuitan, open tanyao
term-tanyao-text = Only the numbers 2 to 8, with no terminal or honour. It is 1 han, and most rules allow it open.
term-pinfu-text = A closed hand of four runs, won on a two-sided wait. Its pair may not be a dragon, your wind or the round's. It is 1 han.
term-iipeikou-text = The very same run twice, in one suit. It is 1 han, and only in a closed hand.
term-ryanpeikou-text = Two iipeikou in one closed hand. It is 3 han, and takes the place of seven pairs.
term-yakuhai = value tile, value honour, value honor, dragon, guest wind, prevalent wind
term-yakuhai-text = A triplet of any dragon, of your seat's wind, or of the round's wind. Each is 1 han, even if called. A pair is not enough, and other winds give nothing.
term-toitoi-text = Four triplets and a pair, with no run. It is 2 han, open or closed.
term-sanshoku-text = The same run in all three suits, such as 234 in each. It is 2 han, or 1 if open.
term-sanshoku-doukou-text = A triplet of the same number in all three suits. It is 2 han, open or closed.
term-ittsu-text = The runs 123, 456 and 789 in one suit. It is 2 han, or 1 if open.
term-chanta-text = Every group and the pair holds a terminal or an honour. It is 2 han, or 1 if open.
term-sanankou-text = Three triplets that you drew yourself, for 2 han. One that is finished by ron does not count.
term-sankantsu-text = Three kans of any kind. It is 2 han, open or closed.
term-honroutou-text = Only terminals and honours. It is 2 han, and always comes with toitoi or seven pairs.
term-shousangen-text = Two triplets of dragons, and a pair of the third. It is 2 han, on top of the two yakuhai.
term-junchan-text = Every group and the pair holds a 1 or a 9, with no honours. It is 3 han, or 2 if open.
term-honitsu-text = One suit and honours, with nothing else. It is 3 han, or 2 if open.
term-chinitsu-text = One suit only, with no honours. It is 6 han, or 5 if open.
term-tenhou-text = The dealer's first fourteen tiles are already complete. It is a yakuman.
term-chiihou-text = A non-dealer wins on their first draw, before anyone has called. It is a yakuman.
term-kokushi-text = One of each terminal and honour, and a second of any of them. It is a yakuman, and some rules double it when it waits on all thirteen.
term-suuankou-text = Four triplets that you drew yourself: a yakuman. By ron it counts only when you wait on the pair, which some rules double.
term-daisangen-text = Triplets of all three dragons. It is a yakuman, open or closed.
term-shousuushii-text = Triplets of three winds, and a pair of the fourth. It is a yakuman, open or closed.
term-daisuushii-text = Triplets of all four winds. It is a yakuman, and some rules double it.
term-tsuuiisou-text = Nothing but honours. It is a yakuman, open or closed.
term-chinroutou-text = Nothing but 1s and 9s. It is a yakuman, open or closed.
term-ryuuiisou-text = Only the tiles that are all green: 2, 3, 4, 6 and 8 of bamboo, and Hatsu. It is a yakuman.
term-chuuren-text = 1112345678999 of one suit and one more of that suit, closed. It is a yakuman, and some rules double it when it waits on all nine.
term-suukantsu-text = Four kans in one hand. It is the rarest yakuman.
term-dora = Dora, dora indicator, indicator
term-dora-text = The tile after the face-up indicator is the dora, and each one that you hold adds 1 han. After 9 comes 1, after North comes East, and dragons go white, green, red, white. Dora are no yaku, so they cannot win alone.
term-red-fives = red five, aka, aka dora, akadora
term-red-fives-text = Many rules paint one five of each suit red, written `0`. Each adds 1 han like a dora, and is no yaku.
term-kita = kita, nukidora
term-kita-text = With three players, you may set a North aside and draw again. Each adds 1 han like a dora, and is no yaku.
term-ura-dora = ura, uradora
term-ura-dora-text = After a win in riichi, the tiles under the indicators are turned over. They show more dora, for that winner alone.
