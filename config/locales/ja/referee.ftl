## Rulings

under-own-rules = **{ $answer }**（`{ $rules }`）
under-other-rules = { $rules } では：{ $answer }
under-unknown-rules = `{ $rules }` については資料がありません。
pick-a-ruling = 近い裁定
pick-another-ruling = 別の質問でしたか？
list-of-yaku-lead = 和了には役が1つ以上必要です。ドラは役になりません。
list-of-yaku-group = **{ $han }：**{ $yaku }
yaku-closed-only = { $yaku }†
list-of-yaku-less-open = { $yaku }（副露{ $han }翻）
list-of-yaku-key = † は門前限定。{ $prefix }help 平和 のように個別に調べられます。

## Kans

kan-allowed = リーチ後に{ $tile }を暗槓できます
kan-barred = リーチ後に{ $tile }は暗槓できません
kan-before = カンの前の待ちは**{ $tiles }**です。
kan-after = { $tile }をカンすると**{ $tiles }**待ちです。
kan-after-not-ready = { $tile }をカンすると**テンパイが崩れます**。
kan-bar-not-just-drawn = ツモった牌以外での送りカンになります。実際の卓ではチョンボです。
kan-bar-waits-change = 待ちが変わります。実際の卓ではチョンボです。
kan-bar-groups-change = 待ちは同じですが、面子構成が変わるためチョンボです。
kan-allowed-online = 雀魂と天鳳では認められます。

## Payments

word-pao = パオ
word-renhou = 人和
word-nagashi = 流し満貫
pays-liable-alone = 責任者が1人で**{ $liable }点**を支払います。
pays-liable-ron = 放銃者が**{ $discarder }点**、責任者が**{ $liable }点**を支払います。
pays-liable-part = 責任者が**{ $liable }点**を支払い、残りは**{ $rest }**のツモです。
draw-title = 流局時の支払い
draw-pays = { $ready }人テンパイ：それぞれ**{ $gets }点**を受け取り、ノーテンは**{ $pays }点**ずつ支払います。
draw-nobody-pays = 点数は動きません。
draw-note = 全員テンパイか全員ノーテンなら動きません。リーチ棒は場に残ります。
table-for-a-non-dealer = 子の点数表
table-for-the-dealer = 親の点数表
table-lead = 横が翻、縦が符です。上段がロン、下段がツモです。
claim-title-right = 合っています：{ $title }
claim-title-wrong = 違います：{ $title }
claim-right = ✅ { $points } が正解
claim-wrong = ❌ { $points } は誤り
not-in-rules = `{ $rules }` には{ $word }がありません。
only-for-a-payment = { $word }は `{ $prefix }score` でだけ計算できます。
no-liability = その和了に責任払いはありません。対象は大三元と大四喜で、ルールによっては四槓子も含みます。
no-renhou = 人和は子の第一ツモ前のロンなので、副露やリーチとは両立しません。
too-many-ready = 卓の人数を超えています。

## What the last round takes

ordinal-place = { $place }着
player-by-wind = { $wind }家
need-title = 現在{ $place }（{ $points }点）
need-gap-title = { $gap }点差を逆転するには
need-nothing = 和了すればそのままトップです。
need-goal = { $place }へ · { $rival }と{ $gap }点差
need-tsumo = ツモ **{ $points }点** · { $size }
need-ron = { $from }ロン **{ $points }点** · { $size }
need-no-tsumo = ツモは役満でも届きません
need-no-ron = { $from }は役満でも届きません
need-against-the-dealer = 相手が親なら：{ $win }
from-anyone = どこからでも
from-them = 直撃の
from-another = 脇から
from-seats = { $seats }から
route-tsumo = { $tiles }ツモ
route-ron = { $from }{ $tiles }ロン
route-as-it-is = ✅ このままで：{ $wins }
route-with-riichi = ✅ リーチで：{ $wins }
route-with-ura = 🎲 リーチと裏{ $ura }枚で：{ $wins }
route-none = ❌ この手では届きません。
need-last-hand = 同点はオーラスとして判定しています。
need-ties-are-short = 同点は逆転に数えません。
need-gap-as-non-dealer = 条件：自分は子、同点は逆転に数えない
need-extras-counted = 本場と供託は考慮済みで、表示の点数とは別に加わります。
need-own-stick = 自分のリーチ棒は和了すれば戻ります。
need-after-stick = 和了できなければ、リーチ棒を出して{ $place }（{ $points }点）です。
button-if-i-riichi = リーチしたら
need-uneven = 合計が{ $expected }点ではなく{ $total }点です
need-uneven-hint = 持ち点を確かめるか、供託を `供託=1` のように加えてください。
button-sticks-on-the-table = 残りは供託
need-whose = 自分の席はどれですか？
no-scores = 東家から順の持ち点と自風を書いてください：`{ $prefix }need 持ち点=25000,31200,18000,25800 西家`。点差だけでも構いません：`{ $prefix }need 点差=4300`
need-a-ready-hand = どの待ちで届くかは、テンパイした手牌全体がないと分かりません。
route-not-as-it-is = ❌ ダマでは届きません。
route-not-without-ura = ❌ 裏ドラなしでは届きません。
