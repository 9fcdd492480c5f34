## Rulings

under-own-rules = **{ $answer }** (`{ $rules }`)
under-other-rules = Under { $rules }: { $answer }
under-unknown-rules = I have no source for `{ $rules }`.
pick-a-ruling = The nearest rulings
pick-another-ruling = Not what you asked?
list-of-yaku-lead = A hand needs at least one yaku to win. Dora do not count as one.
list-of-yaku-group = **{ $han }:** { $yaku }
yaku-closed-only = { $yaku }†
list-of-yaku-less-open = { $yaku } ({ $han } open)
list-of-yaku-key = † Closed hands only. { $prefix }help pinfu explains one.

## Kans

kan-allowed = Yes, you may kan { $tile } in riichi
kan-barred = No kan of { $tile } in riichi
kan-before = Before, it waits on **{ $tiles }**.
kan-after = After a kan of { $tile }, it waits on **{ $tiles }**.
kan-after-not-ready = After a kan of { $tile }, it is **not ready**.
kan-bar-not-just-drawn = The kan must use the tile that you just drew. At a table, this one is a chombo.
kan-bar-waits-change = The waits change. At a table, that is a chombo.
kan-bar-groups-change = The waits stay, but the three tiles are no triplet in some reading. That is a chombo.
kan-allowed-online = Mahjong Soul and Tenhou would allow it.

## Payments

word-pao = pao
word-renhou = renhou
word-nagashi = nagashi mangan
pays-liable-alone = The liable player pays **{ $liable }** alone.
pays-liable-ron = The discarder pays **{ $discarder }**, and the liable player **{ $liable }**.
pays-liable-part = The liable player pays **{ $liable }**, and the rest is a tsumo of **{ $rest }**.
draw-title = Payments at a draw
draw-pays = { $ready } ready: each gets **{ $gets }**, and each of the others pays **{ $pays }**.
draw-nobody-pays = Nobody pays.
draw-note = If all or none are ready, nobody pays. Riichi sticks stay on the table.
table-for-a-non-dealer = What a non-dealer is paid
table-for-the-dealer = What the dealer is paid
table-lead = Han across, fu down. Each cell has the ron, and under it the tsumo.
claim-title-right = Yes: { $title }
claim-title-wrong = No: { $title }
claim-right = ✅ { $points } is right
claim-wrong = ❌ Not { $points }
not-in-rules = There is no { $word } under `{ $rules }`.
only-for-a-payment = I count { $word } only in `{ $prefix }score`.
no-liability = Nobody is liable for that win. Pao is for big three dragons and big four winds, and under some rules four kans.
no-renhou = Renhou is a non-dealer's ron before their first draw, so it has no call or riichi.
too-many-ready = That is more players than the table has.

## What the last round takes

ordinal-place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
    *[other] { $place }th
    }
player-by-wind = { $wind }
need-title = You are { $place }, with { $points }
need-gap-title = To pass someone { $gap } ahead
need-nothing = Any win keeps you there.
need-goal = For { $place } · { $gap } behind { $rival }
need-tsumo = Tsumo **{ $points }** · { $size }
need-ron = Ron **{ $points }** { $from } · { $size }
need-no-tsumo = A yakuman tsumo is too little
need-no-ron = A yakuman { $from } is too little
need-against-the-dealer = If they are the dealer: { $win }
from-anyone = from anyone
from-them = from them
from-another = from anyone else
from-seats = from { $seats }
route-tsumo = tsumo { $tiles }
route-ron = ron { $tiles } { $from }
route-as-it-is = ✅ As it is: { $wins }
route-with-riichi = ✅ With riichi: { $wins }
route-with-ura = 🎲 Riichi and { $ura } ura dora: { $wins }
route-none = ❌ This hand does not get there.
need-last-hand = Ties are settled as in the last hand.
need-ties-are-short = A tie is not counted as enough.
need-gap-as-non-dealer = Assumed: you are not the dealer, and a tie is not enough.
need-extras-counted = Honba and sticks are counted, and come on top of these figures.
need-own-stick = Your own stick comes back with the win.
need-after-stick = If you do not win, your stick leaves you { $place }, with { $points }.
button-if-i-riichi = If I riichi
need-uneven = Those scores come to { $total }, not { $expected }
need-uneven-hint = Check them, or add any riichi sticks on the table with `sticks=1`.
button-sticks-on-the-table = The rest is riichi sticks
need-whose = Which seat is yours?
no-scores = Give everyone's points from East on, and your seat: `{ $prefix }need scores=25000,31200,18000,25800 seat=W`. Or give the gap: `{ $prefix }need behind=4300`.
need-a-ready-hand = To say which waits get there, I need a whole hand that is ready.
route-not-as-it-is = ❌ Without riichi, no win gets there.
route-not-without-ura = ❌ Without ura dora, no win gets there.
