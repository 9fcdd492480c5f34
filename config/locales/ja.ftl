# 書き方は en.ftl の先頭を参照。

language-name = 日本語
discord-locales = ja
own-letters = あいうえおかがきくけこさしすせそただちっつてでとどなにのはばべまもよらりるれろをん
list-separator = ・
or-separator = か、
shape-separator = ＋

honour-1 = 東
honour-2 = 南
honour-3 = 西
honour-4 = 北
honour-5 = 白
honour-6 = 發
honour-7 = 中
red-five = 赤{ $tile }

## 待ち

waits-title = { $tiles } 待ち（残り{ $left }枚）
every-orphan = 么九牌13面
readings-heading = 分け方{ $count }通り
dead-wait = { $tile }†
dead-note = † 手の内で4枚使っている牌は待ちになりません。
only-dead-waits = 5枚目の牌でしか完成しない形です。
none-left = ⚠️ { $tiles }は自分で4枚使い切っています。ここでは待ちに数えますが、ルールによって扱いが異なります。
all-in-sight = ⚠️ { $tiles }はすべて見えています（空テン）。
small-views-heading = 小さな形に分けると
view = { $groups } を抜くと { $seen }
nearest = いちばん近い分け方 { $split } でも { $left } が余ります。
nearest-nothing = { $left } では面子も雀頭もできません。
furiten-because = ⚠️ **フリテンです：**{ $tiles }を自分で捨てているため、ツモでしか和了できません。
short-hand = 足りない{ $groups }面子は副露とみなします。
not-ready-title = ノーテン（{ $shanten }シャンテン）
accepts-heading = 有効牌：{ $kinds }種{ $left }枚
win-title = 和了形です
win-hint = 点数は { $prefix }score で計算できます。
sighting-note = 画像から読み取りました。河は数えていません。
doubtful-tiles = ⚠️ **{ $tiles }**は読み違えかもしれません。
doubtful-count = ⚠️ 牌や副露が抜けていないか確認してください。
confirm-sighting = この手牌で合っていますか？
fix-title = 手牌を修正
fix-label = 手牌と条件
fix-instead = 修正して入力し直してください：{ $command }

## 何切る

discard-title = おすすめ：{ $tiles }
cut-tile = 打{ $tile }
already-complete = この手はすでに和了形です。
discard-heading = { $shanten ->
    [0] 切るとテンパイ
   *[other] 切ると{ $shanten }シャンテン
}
discard = 打**{ $tile }** → { $accepts } · { $left }枚
furiten = ⚠️ { $tiles }でフリテン
discard-title-for = { $forms }狙いなら：{ $tiles }
ordinary-cut = 面子手なら打**{ $tiles }**（{ $shanten ->
    [0] テンパイ
   *[other] { $shanten }シャンテン
}）。
all-discards-title = すべての打牌
button-cuts = すべての打牌
unranked-short = 手牌が足りないため、受け入れ枚数順です。
unranked-far = テンパイが遠いため、上級者の切り順です。
unranked-budget = 変化が多すぎるため、受け入れ枚数順です。
spare-lone-honour = **{ $tiles }**：孤立した字牌は順子になりません。
spare-lone-terminal = **{ $tiles }**：孤立した1・9はくっつきが少ない牌です。
spare-lone-number = **{ $tiles }**：まだどの牌ともつながっていません。
spare-surplus = **{ $tiles }**：なくてもブロックは足りています。
chances = 平均{ $points }点 · 和了率{ $win }%
chances-note = 残り{ $draws }巡の数値です。ロン・鳴き・リーチ・裏ドラ・1回の手変わり・他家の和了を考慮し、守備・カン・順位は考慮しません。
chances-brief = 残り{ $draws }巡での期待値と和了率です。
edge-better-wait = 最終形の待ちが良くなります
edge-dora = ドラを活かせます
edge-yaku = { $yaku }が付きやすくなります
edge-bigger-wins = 打点が高くなります
edge-closer = テンパイに1歩近いままです
edge-more-tiles = 受け入れが{ $ours }枚対{ $theirs }枚で広くなります
edge-no-furiten = フリテンになりません
edge-can-call = 鳴いて進められます
edge-can-grow = 好形への変化が多く残ります
reason = 打{ $rival }より打{ $best }。{ $edge }。
reason-step-back = 打{ $best }はシャンテン戻しですが、打{ $rival }より{ $edge }。
reason-habit = 打{ $best }と打{ $rival }はほぼ互角です。上級者は{ $best }を先に切る傾向があります。
only-cut = ほかの打牌はすべてシャンテン戻しです。
discard-title-close = 僅差：{ $best }か{ $rival }
steps-away = { $shanten ->
    [0] テンパイ
   *[other] { $shanten }シャンテン
}
after-cutting = 打{ $tile }
dama-title-riichi = ダマよりリーチ
dama-title-dama = リーチよりダマ
option-riichi = リーチ
option-dama = ダマ
stance-riichi-for-a-yaku = ダマではロンできず、打点も約{ $with }点が約{ $without }点になります。
stance-riichi-for-points = リーチで打点が約{ $without }点から約{ $with }点になり、出和了りが減っても得です。
stance-dama-is-worth-enough = ダマでも約{ $without }点（リーチで約{ $with }点）あり、和了率で上回ります。
stance-dama-on-a-poor-wait = リーチで約{ $without }点が約{ $with }点になりますが、和了率が低く供託に見合いません。
dama-note = 供託は考慮し、放銃と順位は考慮しません。
dama-unfit = リーチには門前でテンパイした手牌全体が必要です。
option-call = { $call ->
    [chi] チー
   *[other] ポン
}して打{ $tile }
option-pass = スルー
call-is-faster = 鳴くと和了率が上がり、打点の低下を上回ります。
call-is-richer = 鳴くと打点が上がります。
call-has-no-yaku = ⚠️ 鳴くと**役がなく**、和了できません。
call-is-cheaper = 鳴くと速くなりますが、打点が下がりすぎます。
call-is-no-faster = 鳴いても和了率は上がりません。
call-unfit = { $tile }の鳴きは判断できません。その牌を鳴ける、ツモる前の手牌全体が必要です。
call-note = 和了には、局を終える価値として1000点を加えて比べます。
routes-title = 狙える役：{ $yaku }
routes-none = この手に付けられる役はありません
route-keep = 残す牌 { $tiles }
routes-note = 門前ならリーチも役になります。
routes-unfit = 役を調べるには、副露も含めた手牌全体が必要です。
no-yaku-on = ⚠️ { $tiles }は役なし
no-win-in-reach = ⚠️ 役のある和了形が近くにありません。
widening = 待ちが広がるツモ：{ $tiles }

## Why a hand cannot win

why-title-furiten = フリテンです：{ $tiles }が自分の河にあります
why-title-no-yaku = { $on }役がなく、和了できません
why-title-not-a-wait = { $tile }では手が完成しません
why-title-wins = { $tiles }で和了できます
why-title-has = { $on }{ $yaku }がつきます
why-title-lacks = { $on }{ $yaku }がつきません
why-on = { $tile }では
why-waits = 待ちは**{ $tiles }**です。
why-not-ready = この手はテンパイしていません。
why-furiten = 待ちの1つでも自分の河にあると、どの待ちでもロンできません。ツモは禁じられません。
why-no-other-yaku = ほかにも**役がなく**、和了できません。
why-refused-anyway = それでも和了できないなら、同じ巡目かリーチ後に和了牌を見逃したのかもしれません。
why-unfit = 和了の判定には、副露を含むテンパイした手牌全体が必要です。
nearest-miss = 最も近いのは{ $yaku }です。{ $obstacle }
obstacle-open = 門前が条件ですが、**{ $tiles }**を鳴いています。
obstacle-no-open-tanyao = このルールでは門前に限られます。
obstacle-orphans = 1・9・字牌は使えませんが、**{ $tiles }**があります。
obstacle-simples = 1・9・字牌だけが条件ですが、**{ $tiles }**があります。
obstacle-honours = 字牌は使えませんが、**{ $tiles }**があります。
obstacle-other-suits = 数牌は1種類だけですが、ほかの色の**{ $tiles }**があります。
obstacle-triplets = 4面子とも順子が条件ですが、**{ $tiles }**が刻子です。
obstacle-runs = 4面子とも刻子が条件ですが、**{ $tiles }**が順子です。
obstacle-inside-groups = すべての面子と雀頭に1・9・字牌が必要ですが、**{ $tiles }**の部分にありません。
obstacle-wait = 両面待ちが条件ですが、**{ $tiles }**は{ $wait }待ちです。
obstacle-value-pair = 雀頭は役牌以外が条件ですが、**{ $tiles }**は役牌です。
obstacle-only-a-pair = **{ $tiles }**は3枚必要で、対子では足りません。
obstacle-guest-wind = **{ $tiles }**は自風でも場風でもありません。
obstacle-no-value-triplet = 三元牌・自風・場風のどれかの刻子が必要です。
obstacle-lacks = **{ $tiles }**の面子が足りません。
obstacle-no-twin-runs = 同じ色の同じ順子が2つ必要です（二盃口はそれが2組）。
obstacle-not-pairs = どの牌もちょうど2枚が条件ですが、**{ $tiles }**が違います。
obstacle-triplet-by-ron = ロンで完成した**{ $tiles }**の刻子は明刻として扱います。
obstacle-few-concealed-triplets = 鳴かずに揃えた刻子が足りません。
obstacle-not-declared = 宣言していなければつきません。
obstacle-not-tsumo = 和了牌を自分でツモる必要があります。
obstacle-outscored = 別の役か、別の分け方のほうが採用されます。
unplaced-title = { $tiles } は何の牌ですか？
unplaced-hand = 手牌：{ $hand }
unplaced-menu = 選ぶとお答えします
unplaced-retype = 次のどれかを加えて、もう一度どうぞ：
part-own-discards = 自分の捨て牌
part-their-discards = 他家の捨て牌
part-winning-tile = 和了牌・ツモ牌
part-dora = ドラ
part-call = 鳴ける牌

## Defence

about-why-genbutsu = 相手が見逃した牌なので、フリテンでロンされません。
why-genbutsu = 現物
about-why-last-honours = シャンポンには枚数が足りません。当たるのは単騎か国士無双だけです。
why-last-honours = 残り少ない字牌
about-why-honour = 字牌は順子の待ちにはなりませんが、シャンポンと単騎には当たります。
why-honour = 字牌
about-why-suji = 両面ならフリテンになります。嵌張・シャンポン・単騎には当たります。
why-suji = スジ
about-why-kabe = 両面に必要な牌が4枚とも見えています。
why-kabe = カベ
about-why-suji-trap = リーチ宣言牌のスジで、引っかけの多い形です。
why-suji-trap = 宣言牌のスジ
about-why-one-chance = 両面には、残り1枚の牌が必要です。
why-one-chance = ワンチャンス
about-why-outside-early-cut = 内側の牌が序盤に切られていて、周辺を持っている可能性が下がります。
why-outside-early-cut = 序盤の外側
about-why-half-suji = 両面の片方はフリテンですが、もう片方には当たります。
why-half-suji = 片スジ
about-why-near-dora = 両面に当たりうるうえ、ドラの周りは手に残されます。
why-near-dora = ドラそばの無スジ
about-why-no-suji = 両面を否定する材料がありません。
why-no-suji = 無スジ
safest-title = 最も安全：{ $tiles }
risk = 危険度{ $percent }%（{ $why }）
danger-note = 数字はリーチに当たる確率（%）です。
suspects-menu = 当たりうる待ちを見る
push-or-fold-title = 押すなら{ $push }切り、降りるなら{ $fold }切り
push-and-fold-title = 押しても降りても{ $tile }切り
too-far-to-push = テンパイが遠いので、強い人は降ります。
option-push = 押し：{ $tile }
option-fold = 降り：{ $tile }

## 打点

values-heading = 打点
value-range-ron = ロン **{ $points }**
value-range-tsumo = ツモ **{ $points }**
values-need-whole-hand = 打点を出すには、副露も含めた手牌全体が必要です。
no-yaku = ⚠️ 役なし
cannot-win = ⚠️ 和了できません
ron-no-yaku = ⚠️ ロンは役なし
can-ron-no-yaku = できない：役がない
can-ron-furiten = できない：フリテン
can-ron-not-a-wait = できない：待ちではない
question-choice = どれを選びますか？
question-host-cut = 何を切りますか？
menu-prompt-choice = 1つ選んでください
how-to-answer-choice = 下のメニューで非公開で答えるか、`{ $prefix }a` の後に選択肢を書いてください。
host-answer-title = 出題者の答え：{ $answers }
own-answer = machiの見解：{ $answer }
words-host-ask = 問い 設問
words-host-choices = 選択肢
words-host-answer = 正解 答え
ron-furiten = ロン不可
with-riichi = リーチなら { $values }
remedies = { $list }なら役が付きます。
remedy-wait = { $tiles }での和了
remedy-seat = { $tiles }家
remedy-round = { $tiles }場
no-remedy = 海底・河底・嶺上開花・槍槓でしか役が付きません。
lacking-yaku = ⚠️ この手に{ $yaku }は付きません。
no-red-fives = このルールに赤ドラはないため、赤5は数えません。
depends-title = 和了牌によって変わります
depends-hint = `+` の後に和了牌を書くと内訳を表示します。
unused-words = ここでは使わない条件：{ $list }
assumptions = 条件：{ $list }
assume-no-riichi = リーチなし
assume-seat = { $wind }家（子）
assume-round = { $wind }場
assume-dora = ドラ{ $tiles }
assume-ura = 裏ドラ{ $tiles }
assume-aka = 赤ドラ{ $count }
assume-honba = { $honba }本場
assume-sticks = 供託{ $sticks }本
assume-dealer = { $wind }家（親）
assume-closed = 門前
assume-open = 副露
assume-draws = 残りツモ={ $draws }
dealer = 親
non-dealer = 子
word-ron = ロン
word-tsumo = ツモ
word-riichi = リーチ
word-double-riichi = ダブルリーチ
word-ippatsu = 一発
word-haitei = 海底
word-houtei = 河底
word-rinshan = 嶺上開花
word-chankan = 槍槓
word-tenhou = 天和
word-chiihou = 地和

points = { $points }点
han = { $han }翻
han-fu = { $fu }符{ $han }翻
han-limit = { $han }翻 { $limit }
headline = { $size } { $points }点
headline-extras = { $headline }（{ $extras }）
payments = { $others }-{ $dealer }
payments-all = { $each }オール
pays-ron = 放銃者が**{ $points }点**を支払います。
pays-all = **{ $each }点**オールです。
pays-tsumo = 子は**{ $others }点**ずつ、親は**{ $dealer }点**を支払います。
read-as = 入力：{ $reading }
split-as = 面子構成：{ $reading }
limit-mangan = 満貫
limit-haneman = 跳満
limit-baiman = 倍満
limit-sanbaiman = 三倍満
limit-counted-yakuman = 数え役満
limit-yakuman = { $times ->
    [1] 役満
    [2] ダブル役満
    [3] トリプル役満
   *[other] { $times }倍役満
}
yaku-line = **役：**{ $yaku }
fu-line = **符：**{ $items }

fu-base = 副底
fu-seven-pairs = 七対子
fu-closed-ron = 門前ロン
fu-tsumo = ツモ
fu-open-triplet = { $tile }の明刻
fu-concealed-triplet = { $tile }の暗刻
fu-open-kan = { $tile }の明槓
fu-concealed-kan = { $tile }の暗槓
fu-pair = { $tile }の雀頭
fu-kanchan = カンチャン待ち
fu-penchan = ペンチャン待ち
fu-tanki = 単騎待ち
fu-open-minimum = 喰い平和形（30符に切り上げ）
fu-rounded = 計{ $sum }符、切り上げて{ $fu }符

yaku-riichi = 立直
yaku-double-riichi = ダブル立直
yaku-ippatsu = 一発
yaku-menzen-tsumo = 門前清自摸和
yaku-tanyao = 断么九
yaku-pinfu = 平和
yaku-iipeikou = 一盃口
yaku-seat-wind = 自風牌
yaku-round-wind = 場風牌
yaku-haku = 役牌 白
yaku-hatsu = 役牌 發
yaku-chun = 役牌 中
yaku-rinshan = 嶺上開花
yaku-chankan = 槍槓
yaku-haitei = 海底摸月
yaku-houtei = 河底撈魚
yaku-toitoi = 対々和
yaku-sanshoku = 三色同順
yaku-sanshoku-doukou = 三色同刻
yaku-ittsu = 一気通貫
yaku-chiitoitsu = 七対子
yaku-chanta = 混全帯么九
yaku-sanankou = 三暗刻
yaku-sankantsu = 三槓子
yaku-honroutou = 混老頭
yaku-shousangen = 小三元
yaku-honitsu = 混一色
yaku-junchan = 純全帯么九
yaku-ryanpeikou = 二盃口
yaku-chinitsu = 清一色
yaku-tenhou = 天和
yaku-chiihou = 地和
yaku-kokushi = 国士無双
yaku-kokushi-13 = 国士無双十三面待ち
yaku-suuankou = 四暗刻
yaku-suuankou-tanki = 四暗刻単騎
yaku-daisangen = 大三元
yaku-shousuushii = 小四喜
yaku-daisuushii = 大四喜
yaku-tsuuiisou = 字一色
yaku-chinroutou = 清老頭
yaku-ryuuiisou = 緑一色
yaku-chuuren = 九蓮宝燈
yaku-junsei-chuuren = 純正九蓮宝燈
yaku-suukantsu = 四槓子
yaku-dora = ドラ
yaku-red-fives = 赤ドラ
yaku-ura-dora = 裏ドラ
yaku-kita = 抜きドラ
yaku-yakuhai = 役牌

## 形

shape-ryanmen = 両面
shape-kanchan = カンチャン
shape-penchan = ペンチャン
shape-shanpon = シャンポン
shape-tanki = 単騎
shape-seven-pairs = 七対子
shape-thirteen-orphans = 国士無双
shape-not-ready = ノーテン
shape-nobetan = ノベタン
shape-aryanmen = 亜両面
shape-sanmenchan = 三面張
shape-sanmentan = 三面単騎
shape-entotsu = エントツ
shape-ryantan = 変則三面張（両面＋単騎）
shape-pentan = 変則二面張（ペンチャン＋単騎）
shape-kantan = 変則二面張（カンチャン＋単騎）
shape-kantankan = 変則三面張（カンチャン2つ＋単騎）
shape-tatsumaki = 竜巻
shape-happoubijin = 八方美人
shape-nine-gates = 九蓮宝燈
shape-open-sandwich = オープンサンド形
shape-kanchan-nobetan = カンチャン＋ノベタン
shape-goren-toitsu = 五連対子
shape-triple-shanpon = 三面シャンポン
shape-sanmenchan-shanpon = 三面張＋シャンポン
shape-double-entotsu = ダブルエントツ
shape-nakabukure = 中膨れ
shape-digits = { $digits }型

shapes-title = 待ちの形
shapes-entry = **{ $name }** { $example }
shapes-basic = 基本の5つの待ち
shapes-named = 多面張を選んで図で見る
shapes-digits = 数字で覚える7枚形
shapes-hint = `{ $prefix }shapes 3334455` で図を表示します。
about-nobetan = 4枚の連続形。どちらの端から順子を抜いても、反対の端が単騎待ちになります。
about-aryanmen = 両面の待ち牌の片方を、雀頭として2枚使っている形です。
about-sanmenchan = 雀頭が別にある5枚の連続形。2つの両面が真ん中の待ちを共有します。
about-sanmentan = 7枚の連続形。両端と真ん中のどれでも単騎待ちに取れます。
about-entotsu = 両面の端に暗刻がくっつき、ほかに対子がある形。両面とシャンポンの複合です。
about-ryantan = 暗刻とその隣の1枚。単騎にも、雀頭＋両面にも取れます。
about-pentan = 暗刻とその隣の端牌。単騎にも、雀頭＋ペンチャンにも取れます。
about-kantan = 暗刻と、1つ飛ばした1枚。単騎にも、雀頭＋カンチャンにも取れます。
about-kantankan = 1枚の両側に、1つ飛ばしで暗刻がある形。単騎と2つのカンチャンです。
about-tatsumaki = 2つの暗刻にはさまれた1枚。7枚で5面待ちになります。
about-happoubijin = 2つの暗刻にはさまれた4枚の連続形。10枚で8面待ちになります。
about-nine-gates = 同じ色のどの牌でも和了できる、唯一の形です。
about-ryanmen = 連続した2枚。どちらの端でも順子になり、最大8枚待ちです。
about-kanchan = 順子の真ん中が抜けた形。その1種類だけで、最大4枚待ちです。
about-penchan = 12か89の形。片側にしか伸びず、最大4枚待ちです。
about-shanpon = 対子が2つ。片方が刻子になり、もう片方が雀頭になります。最大4枚待ちです。
about-tanki = 面子がすべて完成し、1枚で雀頭を待つ形。最大3枚待ちです。
about-open-sandwich = 並んだ2つの暗刻と、その隣の1枚。暗刻を片方ずつ抜くと待ちが見えます。
about-kanchan-nobetan = 暗刻から1つ飛ばした4枚の連続形。両端の単騎と、間のカンチャンです。
about-goren-toitsu = 5つ続いた対子。どちらの端からも一盃口を抜けるため、シャンポンが2組できます。
about-triple-shanpon = 4つ続いた対子と、別の対子。どちらの端からも一盃口を抜けます。
about-sanmenchan-shanpon = エントツに順子がつながり、両面が三面張に伸びた形です。
about-double-entotsu = エントツが2つ。互いに雀頭になるため、両方の両面が待ちになります。
about-nakabukure = 順子の真ん中が2枚ある形。その牌だけの待ちで、残りは2枚です。
about-seven-pairs = 6種類の対子と、7つ目の対子を待つ1枚です。
about-thirteen-orphans = 么九牌13種。1枚ずつ揃っていれば、13種のどれでも和了できます。
about-digits = これ以上は小さくできない7枚形。抜く面子を変えながら待ちを探します。

## 出題と解答

question = この手の待ちをすべて答えてください。
how-to-answer = 下の入力欄か `/answer` ならこっそり解答できます。`{ $prefix }a { $example }` や `{ $prefix }a ノーテン` でもOK。
table-note = 線の上は見えている牌、下は自分の河です。
table-note-riichi = 線の上は相手の河で、横向きが宣言牌です。
question-cut = 期待値がいちばん高い打牌は？
question-safe = リーチに最も安全な牌は？
question-ron = 他家が黄色の牌を切りました。ロンできますか？
can-ron-yes = できる
question-vote = あなたなら何を切る？投票は発表まで非公開です。
question-score = この和了は何点？
draws-left = 残りツモ{ $draws }回
how-to-answer-cut = 下のメニューか `/answer` ならこっそり解答できます。`{ $prefix }a 3p` のように入力してもOK。
how-to-answer-score = 下のボタンで秘密に回答するか、`{ $prefix }a 7700`、`{ $prefix }a 2000/3900` のように入力してください。
menu-prompt-cut = 切る牌を選択
form-label-score = 合計点、または支払い
form-example-score = 7700、2000/3900、4000オール
form-instead-score = `/answer` で `7700` や `2000/3900` のように解答してください。
words-points = 点
words-all = オール
words-5-han = 満貫 マンガン まんがん
words-6-han = 跳満 ハネマン はねまん ハネ満
words-8-han = 倍満 バイマン ばいまん
words-11-han = 三倍満
words-13-han = 役満
topic-waits = 待ち当て
topic-cut = 何切る
topic-score = 点数計算
topic-safe = 安全牌
not-ready = ノーテン
words-not-ready = ノーテン のーてん 不聴 なし
menu-prompt = 待ちをすべて選択
form-title = 解答
form-label = 待ちをすべて（なければ「ノーテン」）
form-example = 25m 7z
form-instead = `/answer` で `25m 7z` や `ノーテン` のように解答してください。
receipt = 📨 **{ $answer }** で受け付けました。締め切りまでは変更できます。
receipt-sealed = 📨 { $names } さんの回答を受け付けました。締め切りまでは変更できます。
stale = すでに終了しています。もう一度始めてください。
solution-not-ready = ノーテン（和了牌なし）
verdict-right = ✅ 正解！（{ $time }）
verdict-wrong = ❌ 残念！
you-answered = あなたの解答：{ $answer }
missed = 見落とし { $tiles }
added = 余分 { $tiles }
missed-in-view = **{ $tiles }** を見落とし：{ $seen }
look-at = { $view } の部分に注目。
added-nearest = **{ $tile }** では和了できません。{ $nearest }
added-no-wait = **{ $tiles }** も同様です。
added-dead = **{ $tiles }** は余分：すでに4枚使っています。
as-good = 同等の正解：{ $tiles }
their-waits = 実際の待ちは{ $tiles }でした。
shapes-in-hand = 形：{ $shapes }
cut-loses-step = シャンテン戻し
cut-leaves = 受け入れ{ $left }枚
scored-as-dealer = 親ならその点数です
scored-as-non-dealer = 子ならその点数です
scored-as-tsumo = ツモならその点数です
scored-as-ron = ロンならその点数です
scored-without-honba = 本場が抜けています
scored-rounded = このルールに切り上げ満貫はありません
scored-not-rounded = このルールでは切り上げ満貫です
scored-without-yaku = { $yaku }が抜けています
scored-without-fu = { $item }の符が抜けています
scored-size = { $size }ならその点数です
scored-one-payment = 親と子の両方の支払いか、合計で答えてください
card-note = 📝 { $note }
seconds = { $seconds }秒

## クイズ

starting = 出題します。がんばって！
skipping = 次に進みます。
stopping = ゲームを終了します。
pausing = ⏸️ 一時停止しました。`{ $prefix }quiz resume` で再開します。
resuming = ▶️ 再開します。
paused = 一時停止中
vote-title = { $host } さんからの何切る投票
someone = 名無し
question-title = 第{ $round }問／全{ $rounds }問 · { $level }
challenge-title = { $host } さんからの挑戦状
closes = 締め切り { $time }
closed = 締め切りました
answered = { $count }人が解答
round-of = 第{ $round }問／全{ $rounds }問
result-right = ✅ **{ $name }** · { $time } · +{ $points }
result-wrong = ❌ **{ $name }** · { $slips }
result-near = 🔸 **{ $name }** · { $slips } · +{ $points }
votes-heading = 投票結果
votes = **{ $tile }** { $count }票
nobody-answered = 解答者はいませんでした。
and-more = ほか{ $count }人
standing = { $place } **{ $name }** · { $points }点 · { $rounds }問中{ $correct }問正解
podium-title = 🏁 最終結果
ended-stopped = ゲームは途中で終了しました。
ended-idle = 解答がないため、ここで終了します。
ended-outage = ボットが長く止まっていたため、ここで終了します。解答はすべて記録済みです。
ended-abandoned = 再開されなかったため、ここで終了します。
ended-overtime = このサーバーの制限時間に達したため、ここで終了します。
most-missed = 間違いの多かった問題
missed-hand = 第{ $round }問：{ $hand } · { $answered }人中{ $missed }人が不正解

## 問題集

decks-title = 問題集
no-decks = 問題集はまだありません。`/deck add` で作れます。
decks-hint = `{ $prefix }quiz deck=名前` でクイズに、`/practice deck:` でひとり練習に使えます。
deck-offer = 中身は作成者とモデレーターにだけ、非公開で表示します。
card = `{ $number }` { $topic } · { $hand }
deck-format = 1行に1問ずつ書き、解説は `#` の後に続けます：`2223456777p # 暗刻から考える`
deck-form-label = 1行に1問。解説は # の後に
deck-form-example = 2223456777p # 暗刻から考える
deck-form-instead = 下のボタンから非公開で入力するか、`/deck add` にテキストファイルを添付してください。`{ $prefix }deck add { $name }` に続けて書くこともできます。
deck-handed-back = 入力内容を添付しました。直してもう一度貼り付けてください。
cards-added = **{ $name }** に{ $added }問を追加しました（全{ $total }問）。`{ $prefix }quiz deck={ $name }` で出題できます。
cards-repeated = すでにデッキにあるため追加しなかった手牌：{ $count }
notes-replaced = すでにデッキにあり、メモを更新した手牌：{ $count }
cards-in-sight = 元のメッセージはほかの人にも見えるので、削除をおすすめします。`/deck add` なら非公開です。
deck-exported = **{ $name }** の全問です。このファイルは `/deck add` で読み込めます。
card-deleted = **{ $name }** の{ $number }問目を削除しました（残り{ $left }問）。
deck-confirm = **{ $deck }** を削除します。元には戻せません。
deck-deleted = **{ $name }** を削除しました。
deleted-deck = 削除されたデッキ

## 牌譜検討

review-title = 牌譜検討 · 全{ $rounds }局
review-placing = { $place }位 **{ $name }** · { $score }
round-brief = { $wind ->
    [1] 東
    [2] 南
    [3] 西
   *[other] 北
}{ $number }
review-no-moments = このプレイヤーに目立った場面はありません。
review-deck = 対局-{ $day }
review-table-note = 線の上は他家の河で、先頭はその自風です。
review-dealt-in = 💥 **{ $tile }**で { $name } さんに放銃
review-risk-then = その時の**{ $tile }**：{ $risk }
review-safest-held = 最も安全な手牌は**{ $tile }**：{ $risk }
review-risk = **{ $tile }**：{ $risk }
review-no-riichi = { $name } さんはリーチしていないので、危険度は出せません。
review-no-choice = リーチ後なので、選べませんでした。
review-no-genbutsu = 和了者の現物は持っていませんでした。
review-genbutsu-held = 手牌にあった現物：**{ $tiles }**
remark-efficiency = 🔍 実戦は打**{ $played }**。打**{ $better }**が明らかに有利でした。
remark-fold = 🔍 テンパイの遠い手で**{ $played }**を押しました。**{ $better }**で降りられました。
remark-safety = 🔍 実戦は打**{ $played }**。打**{ $better }**なら手の価値は同じで、より安全でした。
remark-riichi = 🔍 打**{ $played }**でダマにしました。リーチが明らかに有利でした。
remark-dama = 🔍 打**{ $played }**でリーチしました。ダマが明らかに有利でした。
remark-call = 🔍 鳴いて打**{ $played }**。近くに役がありません。
log-soul-link = 雀魂の牌譜URLはログインが必要なため、開けません。
how-to-export-from-soul = ブラウザにTampermonkeyと、mjai-reviewerの案内にある `downloadlogs` スクリプトを入れます。牌譜を開いて `S` を押し、保存されたファイルを `{ $prefix }review` に添付してください。
no-such-game = 天鳳からその牌譜を取得できませんでした。URLを確かめるか、後でもう一度お試しください。
links-off = ここでは天鳳のURLは開きません。
review-note = 💥 放銃 · 🔍 見直したい場面 · 🎉 和了。指摘は点棒状況を考慮しません。
review-partial = ⚠️ { $fault }その前の局までを表示します。
review-prompt = 勝負どころを見るプレイヤーを選択
review-unnamed = プレイヤー{ $number }
review-never-ready = このプレイヤーは一度もテンパイしませんでした。
round-name = { $wind }{ $number }局{ $honba ->
    [0] {""}
   *[other] { $honba }本場
}
round-numbered = { $number }番目の局
review-turn = { $turn }巡目
review-furiten = 🔍 フリテンです。待ち牌が自分の河にあります。
review-no-yaku = 🔍 ロンでは役がない待ちがあります。
review-none-left = 🔍 和了牌はすべて見えていました。
review-let-go = 🔍 和了牌の **{ $tile }** を見逃しました。
review-threw-away = 🔍 和了牌の **{ $tile }** をツモりましたが、和了しませんでした。
end-won = 🎉 { $tile }で{ $way }和了
points-differ = { $paid }点（牌譜の記録）。こちらのルールでの計算は{ $ours }点です。
points-unknown-yaku = { $paid }点（牌譜の記録）。こちらのルールにない役での和了です。
end-changed = その後、待ちを変えました。
end-riichi = その後、この待ちでリーチしました。
end-broken = その後、テンパイを崩しました。
end-dealt-in = { $name } さんに放銃しました。
end-won-by = この局は { $name } さんの和了でした。
end-drawn = この局は流局でした。
no-log = 牌譜ファイルを添付するか、天鳳の牌譜URLを貼ってください。
not-a-log = 読み取れる牌譜ではありません。
log-only-link = 天鳳の牌譜URLではありません。それ以外のリンクは開きません。
how-to-get-a-log = 天鳳は牌譜URLを貼るか `.mjlog` を添付します。雀魂は tenhou.net/6 形式のJSONを書き出すツールを使ってください。mjai形式も読めます。
log-too-large = 牌譜が大きすぎます。上限は展開後{ $kib } KiBです。
log-cut-off = 牌譜が{ $round }の途中で切れています。
log-impossible = 牌譜の{ $round }に、ありえない進行があります。
log-garbled = 牌譜の{ $round }が正しいJSON形式ではありません。編集していないファイルを送ってください。
log-hides-tiles = 牌譜の{ $round }に伏せられた牌があります。全員の手牌が見える牌譜が必要です。
log-too-long = 検討できるのは{ $limit }局までのため、{ $round }で打ち切りました。
review-over = その牌譜はもう保持していません。もう一度 `/review` に送ってください。

## 練習・今日の一問・スプリント

practice-title = 練習
practice-offer = 実力に合った問題を、あなただけに出題します。
practice-offer-list = この問題を順番に、あなただけに出題します。
unrated-card = 問題集や復習ではレートは変動しません。
practice-left-over = まずは、解答していないレート対象の問題からどうぞ。
rating-change = レート **{ $rating }**（{ $change }）
unrated-review = 🔁 以前間違えた形の復習でした。レートは変動しません。
unrated-shape = 形を指定した練習ではレートは変動しません。
daily-title = 今日の一問 · { $day }
daily-offer = サーバー全員に同じ難問を1問。挑戦は1人1回、解答は非公開です。
daily-one-try = 解答は1回だけ。タイムの計測は始まっています。
daily-yesterday = 昨日の問題
daily-solvers = { $tried ->
    [0] 挑戦者はいません。
   *[other] { $tried }人中{ $correct }人が正解
}
daily-line-right = machi 今日の一問 { $day } 🟩 { $time } 🔥{ $streak }
daily-line-wrong = machi 今日の一問 { $day } 🟥
sprint-title = スプリント
sprint-rules = 制限時間は{ $minutes }分。問題はだんだん難しくなり、間違えると{ $penalty }秒減ります。
sprint-progress = スプリント · { $correct }問正解
sprint-right = ✅ 正解！
sprint-miss = ❌ 不正解。残り時間が{ $penalty }秒減りました。
sprint-over = ⏱️ 終了！{ $correct }問正解
sprint-new-best = 🎉 自己ベスト更新！
sprint-best = 自己ベストは{ $best }問です。
sprint-place = このサーバーで**{ $place }位**

## ヒントと練習のまとめ

practice-levels = 難易度も選べます。初級は4枚か7枚、中級と上級は清一色、実戦形は複数の色の手です。
practice-or-learn = 待ちの読み方から学ぶなら /learn へ。何切ると点数計算は /practice の topic で選べます。
rating-provisional = レート：実力を測定中です。
unrated-hint = 💡 ヒントを使ったので、レートは変動しません。
hint-count =
    { $count ->
        [0] 💡 テンパイしているとは限りません。
       *[other] 💡 待ちは**{ $count }種類**です。
    }
hint-set-aside = 💡 { $groups } を抜いて、{ $tiles } を見てみましょう。
hint-whole = 💡 抜く面子はありません。全体で**{ $shape }**の形です。
stint-title = 練習おつかれさまでした
stint-score =
    { $answered ->
        [0] 今回は解答がありませんでした。
       *[other] **{ $answered }問**中**{ $correct }問**正解
    }
stint-hinted = ヒントを使った問題：{ $hinted }問
stint-missed = 復習したい形：{ $shapes }
button-hint = ヒント
button-hint-unrated = ヒント（レート対象外）
button-stop = 終了する
button-go-on = もう一度練習する
button-drill-missed = { $shape }を練習
button-levels = 難易度を変える

## 講座

command-learn = 和了の基本と待ちの読み方の講座
param-lesson = レッスンの番号
help-learn =
    短い講座です。役からベタオリまでの「和了の基本」が6回、「待ちの読み方」が10回あります。毎回、コツを1つ例題で学び、3問解きます。あなただけに表示され、レートは変動せず、進み具合は保存されます。

    `{ $prefix }learn 5` でレッスン5を開きます。
course-title = 講座
track-waits = 待ちの読み方
track-winning = 和了の基本
course-where = どこから始めますか？
course-offer = 全{ $lessons }回の短いレッスンを、あなただけに表示します。レートは変動しません。
course-entry = ⬜ { $number }. { $name }
course-entry-next = 👉 **{ $number }. { $name }**
course-entry-done = ✅ { $number }. { $name }
course-jump = /learn 5 のように、番号で好きなレッスンを開けます。
course-done = 🎓 全レッスン修了です！あとは練習でスピードを上げましょう。
lesson-title = レッスン{ $number } · { $name }
lesson-example = 例題：{ $hand }
lesson-hand = { $number }問目／全{ $hands }問
lesson-left = あと{ $left }問正解でクリアです。
lesson-again = 間違えても大丈夫。似た問題でもう一度どうぞ。
lesson-done = 🎉 レッスン{ $number }クリア！
button-learn = 講座を開く
button-track-winning = 初心者：なぜ和了できない？
button-track-waits = 待ちを読めるようになりたい
button-lesson = レッスン{ $number }へ
button-lessons = レッスン一覧
button-try = 解いてみる
button-reread = 説明を読む

lesson-waits = 待ちとは
lesson-waits-text =
    アガリの形は、いくつかの**面子**と1つの**雀頭**（同じ牌2枚）です。面子には `456` のような順子と、`888` のような刻子があります。
    あと1枚でアガれる状態が**テンパイ**、その1枚が**待ち**です。

    まずは4枚から。雀頭を見つけて、残りの2枚が順子になる牌を探します。
    `45` なら3か6で、**両面**。
    `46` なら5で、**カンチャン**。
    `12` なら3、`89` なら7で、**ペンチャン**。

    下の「残り8枚」は、自分の手にないアガリ牌の枚数です。
lesson-waits-tip = まず雀頭を探しましょう。残りの2枚は、何が来れば順子になりますか？
lesson-pairs = シャンポンと単騎
lesson-pairs-text =
    順子を作らない待ちもあります。

    対子（同じ牌2枚）が2つあれば、片方が刻子、もう片方が雀頭になります。`3377` は3と7待ちで、**シャンポン**です。

    面子ができていて雀頭がなければ、残った1枚と同じ牌を待ちます。`1238` は8待ちで、**単騎**です。
lesson-pairs-tip = 対子が2つなら両方が待ち。雀頭がなければ、残った1枚が待ちです。
lesson-two-ways = 分け方は1つではない
lesson-two-ways-text =
    同じ4枚でも、2通りに分けられることがあります。そのときは**どちらの待ちも**有効です。

    `2345` は、`234` と5の単騎にも、`345` と2の単騎にも取れます。待ちは2と5で、**ノベタン**です。

    `6788` は、`678` と8の単騎にも、雀頭 `88` と `67` にも取れます。待ちは5と8で、**亜両面**です。
lesson-two-ways-tip = 分け方が1つ見つかったら、もう1つ探しましょう。
lesson-triplet = 暗刻のそばの1枚
lesson-triplet-text =
    手の中の刻子（暗刻）は「雀頭＋1枚」とも読めます。両方試しましょう。

    `4555` で `555` を面子と見れば、4の単騎。
    `55` を雀頭と見れば、`45` で3と6待ち。
    合わせて3種類の**変則三面張**です。

    1つ離れた `3555` や、端の `1222` も同じ考え方です。こちらは**変則二面張**になります。
lesson-triplet-tip = 暗刻を、まず面子として、次に「雀頭＋1枚」として読みましょう。
lesson-set-aside = 面子を抜く
lesson-set-aside-text =
    7枚の形は、4枚の形に面子が1つ付いただけです。

    できている順子か刻子を**抜いて**みましょう。使い道の少ない、端の牌から見るのがコツです。

    `1236777` から `123` を抜くと、残りは `6777`。もう知っている形ですね。
    残りに待ちがなければ、戻して別の面子を抜きます。
lesson-set-aside-tip = 面子を1つ抜いて、残りの4枚を読みましょう。
lesson-extend = 順子で待ちが伸びる
lesson-extend-text =
    両面や単騎に順子がつながると、待ちが**3つ先まで**伸びます。

    `23` は1と4待ち。`456` がつながった `23456` は1・4・7待ちで、**三面張**です。
    単騎も同じです。`2345678` は2・5・8待ちで、**三面単騎**です。
    カンチャンは伸びません。`24567` は3待ちのままです。

    1-4-7、2-5-8、3-6-9の組を**スジ**と呼びます。待ちを見つけたら、そのスジも調べましょう。
lesson-extend-tip = 待ちを見つけたら、3つ離れた牌（スジ）も調べましょう。
lesson-fix-pair = 雀頭を決めてみる
lesson-fix-pair-text =
    雀頭は1つだけです。候補がいくつかあれば、**順番に試します**。暗刻のうちの2枚も候補です。

    `3455599` で `99` を雀頭にすると、`555` が面子で、`34` が2と5待ち。
    `55` を雀頭にすると、`345` が面子で、`99` が9待ち。

    この形を**エントツ**と呼びます。離れた対子の待ちを見落としがちです。
lesson-fix-pair-tip = 対子を順に雀頭にしてみましょう。残りの5枚には何が必要ですか？
lesson-fifth-tile = 5枚目はない
lesson-fifth-tile-text =
    同じ牌は4枚しかありません。自分で4枚使っている牌は、**待ちに数えません**。

    4枚使いは、まず「刻子＋1枚」と見ます。`2223333` から `333` を抜くと `2223` で、形の上では1・3・4待ち。
    でも3はもう残っていないので、待ちは1と4だけです。
lesson-fifth-tile-tip = いつも通り待ちを探してから、4枚使っている牌を除きましょう。
lesson-look-again = 抜き方を変える（10枚）
lesson-look-again-text =
    10枚なら、面子を**2つ**抜きます。読めたら元に戻して、別の抜き方も試しましょう。

    `2223478999` から `222` と `789` を抜くと、`3499` で2と5待ち。
    代わりに `234` と `999` を抜くと、`2278` で6と9待ち。

    この4種類すべてが待ちです。1通りだけでは、半分を見落とします。
lesson-look-again-tip = 面子を2つ抜いて読んだら、元に戻して別の2つを抜いてみましょう。
lesson-flush = 清一色
lesson-flush-text =
    13枚になっても、やることは同じです。

    ① 面子を3つ抜いて、残りの4枚を読む。
    ② 反対の端からも抜いてみる。
    ③ 暗刻は雀頭としても読む。
    ④ 見つけた待ちのスジを調べる。
    ⑤ 4枚使っている牌を除く。

    たいていは2通りの見方で足ります。あせらずにどうぞ。
lesson-flush-tip = 面子を3つ抜いて読み、反対の端からもう一度見ましょう。
lesson-yaku = 役がないと和了できない
lesson-yaku-text =
    4面子1雀頭だけでは和了できません。得点になる形、**役**が必要です。

    ・**タンヤオ**：2〜8の数牌だけ。
    ・**役牌**：三元牌・自風・場風の刻子。

    ドラは点が増えるだけで、役ではありません。下の手は完成していますが、ロンできません。
lesson-yaku-tip = 2〜8だけですか？ 三元牌・自風・場風の刻子はありますか？
lesson-riichi = リーチ
lesson-riichi-text =
    一度も鳴いていない手を**門前**と呼びます。門前でテンパイしたら、1000点を出して**リーチ**を宣言できます。

    リーチはどんな手にもつく役です。その代わり、もう手は変えられません。

    下は前回と同じ手です。リーチすれば和了できます。
lesson-riichi-tip = リーチしていますか？ していなければ、ほかの役が必要です。
lesson-furiten = フリテン
lesson-furiten-text =
    待ち牌が**1つでも**自分の捨て牌にあると**フリテン**です。ほかの待ちでもロンできません。ツモなら和了できます。

    下の手は1sと4s待ちです。1sを切っているので、4sでもロンできません。

    和了牌を見逃しても、次のツモまで（リーチ後はずっと）フリテンになります。
lesson-furiten-tip = 待ちをすべて探しましょう。自分の河にありませんか？
lesson-calls = 鳴きの代償
lesson-calls-text =
    チーやポンをすると面子がすぐ完成しますが、**門前ではなくなり**ます。リーチができず、平和や門前ツモもつきません。

    鳴く前に、役を決めましょう。役牌は鳴いてもつき、タンヤオも多くのルールでつきます。

    下の手は `789s` を鳴いて、役がなくなりました。
lesson-calls-tip = 鳴いているのでリーチはできません。タンヤオか役牌はありますか？
lesson-blocks = 5ブロック
lesson-blocks-text =
    手に必要な**ブロック**は5つ、4面子と雀頭です。`234` のような完成形も、`67` や `13` のような作りかけも1ブロックです。

    まず数えて、どこにも入らない牌を切ります。6つあれば最も弱いものを崩します。両面より先に、カンチャンやペンチャンです。

    下の手は6ブロックで、`13s` が最も弱い形です。
lesson-blocks-tip = 5ブロックを数えましょう。最も要らない牌はどれですか？
lesson-folding = ベタオリ
lesson-folding-text =
    ロンされると1人で払います。テンパイが遠いときにリーチを受けたら、和了をあきらめて**降り**ましょう。

    ① 相手の捨て牌にある牌（**現物**）を切ります。絶対に安全です。
    ② 次に、多く見えている字牌。
    ③ 次に**スジ**。4が切れていれば、1と7は比較的安全です。
lesson-folding-tip = まず現物、次に字牌、そしてスジを探しましょう。

## 成績とランキング

accuracy = { $percent }%（{ $correct }/{ $answered }）
hands = { $count }問
no-stats-own = まだ記録がありません。`{ $prefix }quiz` や `{ $prefix }practice` で遊んでみましょう。
no-stats = そのプレイヤーの記録はまだありません。
stats-title = { $name } さんの成績
stats-rating = レート（{ $topic }）：**{ $rating }**
stats-accuracy = 正答率：**{ $accuracy }**
stats-time = 解答時間の中央値：**{ $time }**
stats-streak = 最多連続正解：**{ $best }問**
stats-daily = 今日の一問：**{ $streak }日**連続（最高{ $best }日）
stats-sprint = スプリント最高記録：**{ $best }問**
stats-shapes = 形ごとの正答率（苦手な順）
stats-shape = `{ $number }` { $shape } · { $accuracy }
stats-note = 図は先頭のレートの最近の推移と、形ごとの正答率（番号は一覧に対応）です。
provisional-note = ? は暫定レートです。
board-all = ランキング · { $topic }
board-week = ランキング · 今週のクイズ得点
board-sprint = ランキング · スプリント
board-daily = ランキング · 今日の一問
board-empty = まだ誰もいません。一番乗りしましょう！
page-of = { $page }／{ $pages }ページ
season-title = 🏆 シーズン{ $season } · { $day } 終了
season-under-way = 現在はシーズン{ $season }です。
season-hint = モデレーターが `/season close` で締めます。
season-confirm = シーズン{ $season }を終了し、表彰台を投稿します。レート・スプリントの記録・今週の得点はリセットされますが、解答は削除されません。

## 設定とプライバシー

settings-title = 設定
settings-saved = 設定を保存しました
settings-hint = 変更は `/settings` か、`{ $prefix }settings rounds=10` のように。
every-channel = すべてのチャンネル
everyone = 全員
minutes = { $minutes }分
daily-post = { $hour }時に { $channel } へ投稿
language-chosen = これからは日本語でお答えします。
language-automatic = Discordとサーバーの言語設定に合わせます。
forget-confirm = このボットが参加している**すべての**サーバーから、あなたの解答・レート・連続記録・問題集・名前・言語設定を削除します。元には戻せません。
forgotten = あなたのデータをすべて削除しました。
forgotten-soon = 削除しました。バックアップなどでデータベースが読み取り中のため、ログに残る写しはその終了後1分以内に消去します。

## ボタン

button-answer = 解答する
button-explain = 自分の解答の解説
button-readings = 分け方をすべて見る
button-break-down = 小さな形に分ける
button-values = 打点の詳細
button-dama = リーチかダマか
button-routes = 狙える役
button-fix = 修正
button-check-and-pose = 確認して出題
button-drill = { $shape }を練習
button-play-again = もう一回
button-new-quiz = クイズを始める
button-leaderboard = ランキング
button-practice = 練習する
button-practise-shape = この形を練習する
button-next = 次の問題
button-next-round = 次の問題へ
button-practise-missed = 間違いの多かった問題を練習
button-yesterday = 昨日の答え
button-add-cards = 問題を入力する
button-show-deck = 中身を見る
button-export-deck = 書き出す
button-delete-deck = 問題集を削除する
button-close-season = シーズンを終了する
button-quiz-these = この対局でクイズ
button-open-player = { $name } さんの勝負どころ
button-key-moments = 勝負どころ
button-all-waits = すべての待ち
button-practise-these = この対局で練習
button-daily = 今日の一問に挑戦
button-share = 結果をシェア
button-sprint = スプリント開始
button-help = ヘルプ
button-what-is = { $term }とは？
button-solve-part = 読み取れた分で調べる
button-forget = データを削除する
button-previous-page = ◀ 前へ
button-next-page = 次へ ▶

## 入力の誤り

example-hand = 例：`{ $prefix }machi 1112224588899`、`{ $prefix }machi 123m456p789s東東南南`
example-win = 例：`{ $prefix }score 234m567p23478s99p +6s リーチ ツモ`
example-answer = 例：`{ $prefix }a 147`、`{ $prefix }a 25m`、`{ $prefix }a ノーテン`
misread-empty = 牌を入力してください。
misread-too-long = 長すぎます。手牌は{ $limit }文字までです。
misread-meld = { $tiles } は{ $call ->
    [chi] チーできません。同じ色の連続した3枚が必要です。
    [pon] ポンできません。同じ牌が3枚必要です。
    [meld] 副露になりません。角かっこ内の3〜4枚は順子・刻子・槓子にしてください。
   *[other] カンできません。同じ牌が4枚必要です。
}
misread-empty-meld = `{ $call }` の後に牌がありません。`ポン 中中中` のように書いてください。
misread-value = `{ $key }=` には{ $key ->
    [honba] 0〜99の数を指定してください。
    [sticks] 0〜99の数を指定してください。
    [kita] 0〜4の数を指定してください。
    [aka] 0〜4の数を指定してください。
    [turn] 1〜24の数を指定してください。
    [draws] 1〜17の数を指定してください。
    [dora] `ドラ=5m1p` のように1〜5枚の牌をスペースなしで指定してください。枚数（20まで）は `ドラ2` と書きます。
    [ura] `裏ドラ=2m` のように1〜5枚の牌をスペースなしで指定してください。枚数（20まで）は `裏1` と書きます。
    [ind] `ドラ表示牌=4m9p` のように1〜5枚の牌をスペースなしで指定してください。
    [ura-ind] `裏ドラ表示牌=4m9p` のように1〜5枚の牌をスペースなしで指定してください。
    [river] `河=1m9p25z` のように牌をスペースなしで指定してください。
    [seen] `見え=33p6s` のように牌をスペースなしで指定してください。
    [against] リーチ者1人の捨て牌を空白なしで書きます（例：`相手の河=9m東4s6p`）。3人までです。
    [passed] 牌を空白なしで書きます（例：`通った牌=68m13s`）。
    [call] 切られた牌を1枚（例：`鳴く=中`）
    [rules] `ルール=tenhou` のようにルールの名前を指定してください。
   *[other] 東・南・西・北のどれかを指定してください。
}
misread-repeated = `{ $key }=` に違う値が2回指定されています。
illegal-copies = **{ $tile }**が{ $count }枚あります。同じ牌は4枚までです。
illegal-too-many = { $melds ->
    [0] { $count }枚あります。手牌は14枚までです。
   *[other] { $count }枚と副露{ $melds }つでは多牌です。副露を3枚と数えて14枚までです。
}
illegal-count = 手の内が{ $count }枚です。待ちは1・4・7・10・13枚、和了形や何切るは2・5・8・11・14枚で入力してください。
illegal-draw = `+` の前の手の内が{ $count }枚です。1・4・7・10・13枚にしてください。
slip-place = { $position }文字目の { $text }
slip-unknown = { $place } が読み取れません。
slip-misspelt = { $place } が読み取れません。{ $nearest } のことですか？
slip-local-yaku = { $place } はローカル役のため計算できません。外して入力してください。
slip-denied = { $place } は、ほかの指定と矛盾しています。
slip-no-han = { $place } だけでは計算できません。`40符3翻` のように翻数も書いてください。
slip-run-on-word = { $place } から始まる言葉は、前後をスペースで区切ってください。
slip-no-suit = { $place } の色がわかりません。後ろに `m` `p` `s` `z` のどれかを付けてください。
slip-no-digits = { $place } に対応する数字がありません。
slip-no-such-honour = { $place } に当たる字牌はありません。字牌は `1z`〜`7z` です。
slip-ambiguous = { $place } が色なのか字牌なのかわかりません。字牌の前にスペースを入れてください。
slip-red-not-five = { $place } は赤牌の印です。赤5は `0p`、`5pr`、`赤5p` のように書いてください。
slip-call-mark = { $place } は鳴きの記号のようです。副露は `チー 789s` や `ポン 222z` と書いてください。
slip-emoji = { $place } から始まる絵文字は、`:4m:` のような牌の名前ではありません。
slip-bracket = { $place } に対応するかっこがありません。
slip-drawn = { $place } の後には、ツモ牌か和了牌を1枚だけ書いてください。
words-clash = **{ $first }**と**{ $second }**は両立しません。
riichi-when-open = 鳴いている手ではリーチできません。
ippatsu-without-riichi = 一発にはリーチが必要です。
ura-without-riichi = 裏ドラはリーチしたときだけ有効です。
rinshan-without-kan = 嶺上開花にはカンが必要ですが、この手にはありません。
chankan-on-held-tile = { $tile }を手牌で使っているため、槍槓にはなりません。
first-draw-with-meld = 副露やカンのある手は**{ $word }**になりません。
tenhou-not-dealer = 天和は親（`自風=東`）だけの役です。
chiihou-as-dealer = 地和は子だけの役です。親なら天和になります。
unknown-rules = そのルールはありません。{ $names } から選んでください。名前の後に `3` を付けると三麻になります。
table-copies = 手牌と場を合わせて**{ $tile }**が{ $count }枚あります。同じ牌は4枚までです。
not-in-sanma = 三麻では2m〜8mを使わないため、**{ $tile }**はありません。
chi-in-sanma = 三麻ではチーできません。
north-seat-in-sanma = 三麻に北家はいません。
kita-with-four-players = 北抜きは三麻だけのルールです。`三麻` を付けてください。
ippatsu-until-last-tile = ダブルリーチの一発は、最後の牌までは続きません。
count-and-tiles = ドラは枚数か牌のどちらか一方で指定してください。
red-count = 赤ドラの枚数が手牌と合いません。手牌の5は{ $fives }枚で、赤と書かれているのは{ $shown }枚です。
closed-with-meld = 鳴いている手は門前ではありません。
open-without-meld = 鳴いた面子を `ポン 中中中` のように書いてください。
no-such-size = その符と翻の組み合わせはありません。4翻以下は `{ $prefix }score 40符3翻` のように両方を指定してください。
score-missing-groups = 点数計算には手牌全体が必要ですが、{ $groups }面子足りません。副露は `ポン 中中中` のように書きます。
score-incomplete = 和了形になっていません。`{ $prefix }machi` で必要な牌を調べられます。
score-no-yaku = 形はできていますが、この条件では**役がありません**。ドラは役になりません。
nothing-to-cut = 切る牌がありません。`+5m` のようにツモ牌を足してください。
nothing-to-call = どの牌を鳴くかを書いてください（例：「中をポンすべき？」）。
no-riichi = リーチ者の捨て牌を順に書いてください：`{ $prefix }safe 123m3399p11779s白白 相手の河=9m東4s6p`
nothing-to-wait-on = 待ち当ての手牌は、手の内を1・4・7・10・13枚にしてください。
no-winning-tile = 和了牌によって点数が変わります。`+` の後に和了牌を書いてください。
no-hand-in-message = そのメッセージには手牌が見つかりませんでした。
no-hand-in-question = 手牌もコマンドも見つかりませんでした。`{ $prefix }machi 2345m` のように入力するか、`{ $prefix }help` をご覧ください。
picture-too-large = 画像が大きすぎます。上限は{ $millions }メガピクセルです。
picture-damaged = 画像が途中で切れているか、壊れています。もう一度送ってください。
not-a-picture = 読める画像ではありません。PNG、JPEG、WebPのいずれかを送ってください。
no-hand-in-picture = 画像から手牌が見つかりませんでした。手牌全体が写った画像を送るか、牌を入力してください。
left-over = { $hand } は読み取れましたが、{ $left } の扱いがわかりません。
left-over-hint = 手牌に関係する場合は、`{ $prefix }machi` に続けてまとめて入力してください。副露は `ポン 中中中` のように書きます。
no-such-command = そのコマンドはありません。一覧は `{ $prefix }help` でどうぞ。
no-such-term = その項目はありません。`{ $prefix }help` でコマンド一覧、`{ $prefix }help フリテン` で用語の説明を表示します。
unexpected-word = { $word } の意味がわかりません。`{ $prefix }help { $command }` をご覧ください。
needs-number = `{ $name }` は{ $least }〜{ $most }の数で指定してください。
needs-choice = `{ $name }` は { $choices } から選んでください。
needs-shape = その名前の形はありません。`{ $prefix }shapes` で一覧を見られます。
needs-mention = `{ $name }` はメンションで指定してください。
needs-deck-name = デッキには名前が必要です。{ $limit }文字までの文字・数字・ハイフンで、数字だけの名前は使えません。
needs-file = ファイルはメッセージに添付してください。
options-clash = `{ $first }` と `{ $second }` は同時に指定できません。
bad-setting = `{ $setting }` には{ $setting ->
    [prefix] 1〜5文字（スペース・バッククォート・@ は不可、先頭は数字以外）
    [channels] `all` か、25個までのチャンネル
    [hosts] ロールのメンションか `everyone`
    [longest] 1〜600の分数か `off`
    [timezone] `Asia/Tokyo` のようなタイムゾーン名
    [daily] 0〜23の時刻か `off`
   *[other] 別の値
}を指定してください。設定は変更していません。
hand-in-play = その手牌はいま出題中です。カンニングはなしで！🙈
quiz-running = このチャンネルではゲームが進行中です。主催者は `{ $prefix }quiz stop` で終了できます。
no-quiz = 進行中のゲームはありません。`{ $prefix }quiz` で始められます。
no-question = いま解答できる問題はありません。
round-over = その問題はもう締め切りました。
not-asked-yet = まだ問題が表示されていないため、いまの解答は無効です。
did-not-answer = その問題には解答していません。
cannot-post = このチャンネルに投稿する権限がありません。管理者に相談するか、別のチャンネルでお試しください。
not-host = この操作ができるのは、主催者かモデレーターだけです。
own-challenge = 自分で出した問題には解答できません。
ready-and-not = 待ちと「ノーテン」は同時に選べません。いまの解答は無効です。
zero-in-answer = `0` は解答に使えません。待ちがなければ `ノーテン` と答えてください。
answer-needs-suit = どの色ですか？この手には複数の色があるので、`m` `p` `s` を付けてください。
not-manager = この操作には「サーバー管理」の権限が必要です。
not-moderator = この操作はモデレーター用です（「メッセージの管理」の権限が必要です）。
not-a-member = ここにはゲストとして来ているため、その機能は使えません。サーバーの管理者はこちらから招待できます：{ $link }
not-organiser = このサーバーでゲームを始められるのは { $role } です。`/practice` は誰でも使えます。
not-one-tile = 切る牌を1つ、`{ $prefix }a 3p` のように色を付けて答えてください。
not-held = **{ $tile }** は手牌にないため、受け付けませんでした。
not-points = 合計（`7700`）か支払い（`2000/3900`、`4000オール`）、または `満貫` のように答えてください。
bad-host-answer = その `正解=` は使えません。{ $cause }
bad-host-question = `問い=` は{ $question }文字までです。`選択肢=` は2〜{ $choices }個（各{ $choice }文字まで）で、`正解=` が必要です。
not-a-choice = 選択肢か、その番号（1〜{ $count }）で答えてください。
not-paused = ゲームは一時停止していません。
moved-on = ゲームはすでに次の問題へ進んでいます。
quiz-too-long = このサーバーのゲームは{ $minutes }分までです。{ $rounds ->
    [0] `time=` を短くしてください。
   *[other] この秒数なら{ $rounds }問までです。
}
bad-line = **{ $line }行目：** { $cause }
bad-lines = 何も保存していません。
more-bad-lines = ほかに直す行：{ $lines }
note-or-words = { $cell } がメモか手牌の一部か分かりません。メモなら前に `#` を、手牌の一部なら区切りを空白だけにしてください。
number-or-tiles = { $cell } が番号か牌か分かりません。番号なら後ろに `.` を付け、牌なら続けて書いてください。
note-too-long = 解説は{ $limit }文字までです。
no-cards = 手牌が見つかりませんでした。
no-such-card = その問題集の番号は1〜{ $count }です。
no-such-deck = その名前の問題集はありません。このサーバーにあるのは { $names } です。
not-your-deck = ほかの人の問題集です。閲覧と変更は作成者とモデレーターだけができます。
deck-full = 1つの問題集に入るのは{ $limit }問までです。何も保存していません。
too-many-decks = 問題集は1サーバーに{ $limit }個までです。先にどれかを削除してください。
too-many-own-decks = メンバー1人が作れるデッキは{ $limit }個までです。先に自分のデッキを削除してください。
deck-in-play = その問題集はいま出題中です。クイズが終わるまでお待ちください。
not-text = UTF-8のテキストファイルではありません。UTF-8で保存し直してください。
file-too-large = ファイルが大きすぎます。上限は{ $kib } KiBです。
file-too-large-mib = ファイルが大きすぎます。上限は{ $mib } MiBです。
file-unfetched = ファイルを取得できませんでした。もう一度お試しください。
one-file-at-a-time = 前のファイルをまだ読んでいます。終わってからもう一度送ってください。
no-past-daily = その日の「今日の一問」はありません。
study-in-private = それは今日の一問で、まだ挑戦していない人がいるかもしれません。スラッシュコマンドなら、あなただけに表示します。
season-empty = 今シーズンのランキングにはまだ誰もいないため、終了できません。
season-closed = そのシーズンはすでに終了しています。
not-your-button = ほかの人のボタンです。ご自身のデータは `/forget-me` で削除できます。
wrong-channel = このチャンネルでは使えない設定になっています。
too-fast = ちょっと速すぎます！少し待ってからどうぞ。
apology = すみません、ボット側で問題が起きました。何も変更していません。もう一度お試しください。
answer-not-saved = すみません、保存に失敗したため、いまの解答は**受け付けられていません**。もう一度お試しください。

## ヘルプ

overview-title = machi
overview-intro = 手牌かスクリーンショットを送ってください：`{ $prefix }machi 1112224588899`
overview-more = スラッシュコマンドでも使えます。メンションで「フリテンって何？」のように聞くこともできます。
overview-menu = すべてのコマンドと牌の書き方
brief-machi = 待ち
brief-cut = 何切る
brief-safe = リーチへの安全牌
brief-score = 点数
brief-review = 牌譜検討
brief-learn = 講座
brief-practice = ひとりで練習
brief-quiz = チャンネルでクイズ
command-machi = 待ちと分け方を調べる
command-cut = 何を切るか調べる
command-score = 役・符・点数を計算する
command-safe = リーチに対する安全牌
command-shapes = 名前のある待ちの一覧
command-review = 対局の勝負どころを振り返る
command-quiz = みんなでクイズ
command-start = このチャンネルでクイズを始める
command-skip = この問題の答えをすぐに発表する
command-stop = ゲームを終了する
command-pause = ゲームを一時停止する
command-resume = ゲームを再開する
command-next = 答えの発表から次の問題へ進む
command-limits = ゲームを始められるロールと最長時間を決める
command-deck = 自作の問題集
command-list = このサーバーの問題集の一覧
command-add = 問題集を作る、または問題を追加する（非公開）
command-show = 問題集の中身を見る（非公開）
command-export = 問題集をテキストファイルに書き出す
command-delete = 問題集、またはその中の1問を削除する
command-season = シーズンと表彰台
command-podium = 過去のシーズンの表彰台を見る
command-close = シーズンを終了してランキングをリセットする
command-answer = 出題中の問題に答える
command-challenge = 自分の手牌を出題する
command-practice = ひとりで練習する
command-daily = 今日の一問
command-sprint = 3分間のタイムアタック
command-stats = レートと苦手な形
command-leaderboard = ランキング
command-language = 自分の表示言語
command-settings = サーバーの設定
command-forget-me = 自分のデータを削除する
command-help = machi の使い方
command-show-waits = 待ちを調べる
param-hand = 手牌（例：1112224588899、123m456p789s東東南南）
param-picture = 手牌のスクリーンショットや牌姿図
param-win = 手牌・和了牌・条件（例：234m567p23478s99p +6s リーチ）
param-river = 自分の捨て牌（例：1m9p南白）
param-seen = ほかに見えている牌（他家の捨て牌と副露）
param-against = リーチ者の捨て牌（順に、宣言牌まで）
param-passed = リーチ後に通った牌
param-ind = ドラ表示牌（例：4p）
param-dora = ドラの枚数、またはドラの牌（例：5p）
param-ura-ind = 裏ドラ表示牌
param-kita = 抜いた北の枚数（三麻）
param-sticks = 供託のリーチ棒の本数
param-rules = ルール：soul、tenhou、mleague、ema、wrc。三麻は soul3 など
param-shape = 形の名前
param-level = 難易度
param-rounds = クイズの問題数
param-time = 1問あたりの秒数
param-early = 参加者全員が解答したら、時間前でも締め切る
param-topic = 出題内容：待ち・何切る・点数・安全牌
param-pace = 次の問題へ自動で進むか、主催者のボタンで進むか
param-deck = 出題する問題集の名前
param-name = 問題集の名前
param-hands = 手牌（解説は # の後に）。省略するとまとめて入力できます
param-file = 読み込むファイル
param-links = ファイルの代わりに、天鳳の牌譜URLか #json= 付きのURL
param-number = 1問だけ削除する場合、その番号
param-day = 今日の一問か、昨日の答えか
param-season = シーズンの番号
param-longest = クイズ1回の最長時間（分、または off）
param-hosts = ゲームを始められるロール（メンション、または everyone）
param-tiles = 待ち（147、25m、ノーテン）、切る牌（3p）、点数（7700、2000/3900）
param-friend = 通知する相手
param-ask = 手牌と一緒に表示する問い
param-choices = 2〜5個の選択肢（カンマ区切り、例：リーチ,ダマ）
param-answer = 出題者の正解（例：3m、3m,6s、または選択肢の1つ）
param-player = 成績を見るプレイヤー
param-board = ランキングの種類
param-page = ページ
param-language = 言語
param-command = 説明を見るコマンド
param-term = 説明する用語や役（例：フリテン）
param-prefix = コマンドの先頭に付ける文字
param-aliases = 「待ち」「何切る」などの別名でもコマンドに応答する
param-suit = 数字だけで入力した手牌の色
param-indexes = 画像の牌の隅に数字や英字を表示する
param-channels = 応答するチャンネル（メンション、または all）
param-timezone = 日付の基準になるタイムゾーン（例：Asia/Tokyo）
param-daily = このチャンネルに今日の一問を投稿する時刻（0〜23、または off）
param-reset = 初期値に戻す設定
choice-easy = 初級
choice-normal = 中級
choice-hard = 上級
choice-expert = 超級
choice-mixed = 実戦形
choice-all = レート
choice-week = 今週
choice-daily = 今日の一問
choice-waits = 待ち当て
choice-cut = 何切る
choice-score = 点数計算
choice-safe = 安全牌
choice-host = 主催者
choice-today = 今日
choice-yesterday = 昨日
choice-auto = 自動
choice-m = 萬子（m）
choice-p = 筒子（p）
choice-s = 索子（s）
choice-on = オン
choice-off = オフ
choice-everything = すべて
choice-notation = 表記

words-after-shape = 待ち 形 型
spellings-ryanmen = リャンメン 両門
spellings-kanchan = 嵌張 間張
spellings-penchan = 辺張
spellings-shanpon = シャボ 双碰 双ポン
spellings-tanki = タンキ
spellings-seven-pairs = チートイツ チートイ 七対
spellings-thirteen-orphans = 国士 コクシ コクシムソウ 国士十三面
spellings-nobetan = ノベ単 延べ単 延べ単騎 ノベ単騎
spellings-aryanmen = 亜リャンメン アリャンメン
spellings-sanmenchan = 3面張 三門張 サンメンチャン 三面チャン 3メンチャン 三面 3面 ピアノ
spellings-sanmentan = 三面ノベタン 3面ノベタン 三面ノベ単 三面延べ単 3面単騎 三面単 サンメンタン
spellings-entotsu = 煙突
spellings-ryantan = リャンタン 両面単騎
spellings-pentan = ペンタン
spellings-kantan = カンタン
spellings-kantankan = カンタンカン
spellings-tatsumaki = タツマキ 龍巻 サンドイッチ
spellings-happoubijin = ハッポウビジン
spellings-nine-gates = 九蓮 九連宝燈 九蓮宝灯 純正九蓮宝燈 チューレン チューレンポウトウ
spellings-goren-toitsu = 5連対子 五連トイツ
spellings-triple-shanpon = 3面シャンポン 三面シャボ
spellings-double-entotsu = ダブル煙突
spellings-nakabukure = 中ぶくれ ナカブクレ

help-machi =
    待ちと、手牌の分け方をすべて表示します。ノーテンなら有効牌を、14枚なら何を切るかを表示します。

    `{ $prefix }machi 1112224588899` 一色手
    `{ $prefix }machi 340m456p789s東東南南` 0は赤5
    `{ $prefix }machi 一二三④⑤⑥7899 ポン 中中中`
    `{ $prefix }machi 1112224588899 打点` 点数つき
    `{ $prefix }machi 23m456p789s東東東南南 河=1m 見え=44m ドラ表示牌=3p` 場の情報つき

    字牌は `1z`〜`7z`（東南西北白發中）でも書けます。全角文字、牌の絵文字、天鳳の牌理リンクにも対応しています。
    メッセージのメニューから「アプリ」→**待ちを調べる**を選ぶと、その中の手牌を調べられます。
help-cut =
    打牌を平均点の順に並べ、理由を示します。ドラ・自風・河・`残りツモ=6` を加えると正確になります。

    `{ $prefix }cut 234m23567p3478s99s`
    `{ $prefix }cut 234m567p23478s99p ダマ` リーチかダマか
    `{ $prefix }cut 23m456p3468s99s中中 鳴く=中` 鳴くかスルーか
    `{ $prefix }cut 1345679m2p5s1156z 手役` 狙える役
help-safe =
    リーチに当たる確率の低い順に手牌を並べ、理由を示します。読むのはリーチだけです。

    `{ $prefix }safe 123m3399p11779s白白 相手の河=9m東4s6p`
    `{ $prefix }safe 9m東4s6p` 捨て牌だけなら全34種
    `{ $prefix }cut 123m3399p11779s白白 相手の河=9m東4s6p` 押し引き

    `相手の河=` は宣言牌までの捨て牌を順に書きます。その後に通った牌は `通った牌=68m` で加えます。
help-score =
    手牌、または符と翻から点数を計算します。和了牌は `+` の後に書きます。

    `{ $prefix }score 234m567p23478s99p +6s リーチ ツモ ドラ表示牌=8p`
    `{ $prefix }score 40符3翻`

    条件：`ロン` `ツモ` `リーチ` `ダブルリーチ` `一発` `海底` `河底` `嶺上` `槍槓` `親` `南家` `東場` `1本場` `供託=1`
    ドラ：`ドラ表示牌=4m` `裏ドラ表示牌=1m`、牌なら `ドラ=5m`、枚数なら `ドラ2`
    ルール：`ルール=tenhou` `ルール=mleague` `三麻` `抜き=2`
help-shapes = 名前のある待ちを一覧にします。`{ $prefix }shapes エントツ` で図を表示します。
help-review =
    各プレイヤーの順位と勝負どころ（放銃・明らかな損・大きな和了）を示します。そのままクイズにもできます。

    天鳳の牌譜URLを貼るか、`.mjlog`、mjai形式、雀魂のエクスポートツールが書く tenhou.net/6 のJSONを添付してください。雀魂のURLは開きません。
help-quiz =
    チャンネルにクイズを出題します。解答すれば誰でも参加でき、速いほど高得点です。

    `{ $prefix }quiz hard 10` 上級の待ち当てを10問
    `{ $prefix }quiz 何切る`、`点数計算`、`安全牌` ほかの種目
    `{ $prefix }quiz shape=エントツ`、`{ $prefix }quiz deck=名前` レート対象外
    `time=30` で秒数、`early=off` で毎回時間いっぱいまで、`pace=host` で主催者のボタン待ちになります。

    主催者とモデレーターは `{ $prefix }quiz skip`、`next`、`pause`、`resume`、`stop` を使えます。モデレーターは `{ $prefix }quiz limits hosts=@講師 longest=30` で主催できるロールと最長時間（分）を決められます。
    難易度：`easy`、`normal`、`hard`、`expert`、`mixed`
help-answer =
    出題中の問題に答えます。クイズでは締め切りまで変更でき、最後の解答とその時間が有効です。

    待ち：`{ $prefix }a 147`、`{ $prefix }a 25m`、`{ $prefix }a ノーテン`
    何切る：`{ $prefix }a 3p`
    点数：`{ $prefix }a 7700`、`{ $prefix }a 2000/3900`
    メニューか `/answer` なら、ほかの人には見えません。
help-challenge =
    好きな手牌を1問だけ出題します。レートは変動しません。相手を指定すると通知が届きます。

    `{ $prefix }challenge 2223456777 @相手 time=60` 待ち当て
    `{ $prefix }challenge 34678m2355p34688s ドラ=8s` 何切るの非公開投票
    `{ $prefix }challenge 234m567p23478s99p +6s リーチ` 点数計算
    `正解=3m` で正解を、`問い=「曲げる？」 選択肢=リーチ,ダマ 正解=ダマ` で問いを指定できます。
help-practice =
    レートに合った問題を非公開で出題し、すぐに解説します。間違えた形は、身につくまで牌姿を変えて繰り返し出題します。

    `{ $prefix }practice hard` や `{ $prefix }practice エントツ` で絞り込めます。`{ $prefix }practice 何切る`、`点数計算`、`安全牌`、`{ $prefix }practice deck=名前` もどうぞ。
help-daily = サーバー全員に同じ難問を1日1問。挑戦は1人1回で、解答は非公開です。毎日正解して連続記録を伸ばしましょう。昨日の答えは `{ $prefix }daily 昨日` で見られます。
help-sprint = だんだん難しくなる問題を3分間で解きます。間違えると時間が減ります。自己ベストは `{ $prefix }leaderboard sprint` に載ります。
help-stats = このサーバーでのレート・正答率・速さ・苦手な形を表示します。メンションか名前を付けると、その人の成績を表示します。
help-leaderboard = `{ $prefix }leaderboard` は待ち当てのレート順です。`cut`・`score`・`safe` を付けるとその種目のレート順、`week` は月曜からのクイズ得点順、`sprint` はスプリントの記録順、`daily` は今日の一問の速さ順になります。
help-season = `{ $prefix }season` で前シーズンの、`{ $prefix }season 1` で最初のシーズンの表彰台を表示します。モデレーターが `{ $prefix }season close` で締めると、ランキングはリセットされます。解答は削除されません。
help-deck =
    自作の問題集です。`{ $prefix }quiz deck=名前` や `/practice deck:` で出題できます。

    `/deck add` で、入力かテキストファイルから非公開で追加します。1行に1問、解説は `#` の後に：
    `2223456777p # 暗刻から考える`
    13枚は待ち当て、14枚は何切る、和了形は点数計算になります。
    `正解=3m` で正解を、`問い=` と `選択肢=` で問いを指定できます。

    `{ $prefix }deck` で一覧を表示します。`show`・`export`・`delete` は作成者とモデレーター用です。
help-language = 自分への返信の言語を選びます。`{ $prefix }language en` で英語、`{ $prefix }language auto` でDiscordとサーバーの設定に合わせます。
help-settings =
    サーバーの設定を表示・変更します。「サーバー管理」の権限が必要です。

    `{ $prefix }settings language=ja timezone=Asia/Tokyo`
    `{ $prefix }settings daily=9` このチャンネルに毎日9時に今日の一問を投稿
    `{ $prefix }settings channels=#麻雀` そのチャンネルだけで応答
    `{ $prefix }settings reset=prefix`
help-forget-me = 確認のうえ、保存されているあなたのID・表示名・解答・レート・問題集・言語設定をすべて削除します。ふだんの会話は保存していません。
help-help = コマンドの一覧です。`{ $prefix }help quiz` でコマンドを、`{ $prefix }help フリテン` で用語や役を説明します。
see-notation = 牌の書き方は `{ $prefix }help 表記` でどうぞ。
notation-title = 牌の書き方
notation-key =
    数字のあとに種類を書きます。`123m` は `1m 2m 3m` のことです。
    `m` 萬子・`p` 筒子・`s` 索子
    `z` 字牌：`1z`〜`7z` は順に東南西北白發中です。漢字でも書けます。
    `0` は赤五です。副露はポン・チー・カンのあとに、ツモ牌や和了牌は `+` のあとに書きます。
    `{ $prefix }machi 23m406p789s東東 ポン 中中中 +1m`

## プレイヤーが入力する語

aliases-machi = 待ち 何待ち 受け入れ
aliases-cut = 何切る なに切る
aliases-score = 点数 点数計算
aliases-safe = 安全牌 安牌 危険度
aliases-leaderboard = ランキング
words-joining = と に で
# 表計算ソフトで作ったデッキの列見出し。
words-hand-column = 手牌 牌姿 問題 手
words-number-column = 番号 番 通し番号
words-topic-column = 種目 トピック

## ターミナル

terminal-welcome = 1112224588899 のような手牌か、quiz、help と入力してください。Ctrl-D で終了します。
terminal-picture = 画像：{ $path }
terminal-menu = 「a 147」「a ノーテン」「a 3p」「a 7700」のように解答を入力してください。
terminal-button = { $key } と入力すると「{ $label }」
terminal-countdown = あと{ $seconds }秒
terminal-player = プレイヤー

## Cues. A few Chinese ones stand among the Japanese.

cue-me = 自分, 私, 僕, 俺, わたし, 自家, 我
cue-them =
    相手, 他家, 上家, 下家, 対面, 誰か, リーチ者, 親が, 親の, 親リー, 親リーチ,
    対リーチ, リーチされ, リーチを受け, リーチが入, リーチがかか, リーチに, 对家, 别人,
    親から, 下家から
cue-modal =
    べき, すべき, するべき, する?, します?, した方, したほう, していい, してもいい,
    しても, しますか, するか, できる, できます, できない, できません, できなかった,
    どっち, 切るべき, 切っていい, 切ってもいい, 切れる, 切る?, 鳴くべき, 鳴く?,
    鳴いていい, 鳴いた方, 鳴いたほう, かスルー, 要不要, ポンしていい, チーしていい,
    リーチしていい, ポンした方, チーした方, リーチした方, ポンしたほう, チーしたほう,
    リーチしたほう
cue-not =
    できない, できません, できなかった, 和了れない, あがれない, 上がれない, あがれません,
    上がれません, 和了れません, あがれなかった, 上がれなかった, 不能
cue-not-after =
    なし, 無し, してない, していない, しない, せず, リーチしてない, リーチしていない,
    はなし, も無し, もなし, はない, じゃない, ではない, 切ってない, 切っていない,
    捨ててない, 捨てていない
cue-against = 対リーチ
cue-kamicha = 上家
cue-toimen = 対面
cue-shimocha = 下家, 下家から
cue-someone = 誰か, 他家
cue-or = か
cue-link = を, が, で, も, は
cue-ignored = 対局中, 途中, 一番, 一応, 一体, 一巡, 一枚, 一つ
cue-discarded =
    切った, 切って, 切り済, 切ってある, 捨てた, 捨てて, 捨て牌, 捨牌, 河, 打った,
    打过, 切ってない, 切っていない, 捨ててない, 捨てていない
cue-offered = 出た, 出て, 出ました, 切られ, 捨てられ
cue-discard =
    切る, 切れば, 切り, 切るべき, 切っていい, 切ってもいい, 切れる, 切る?, 捨てる,
    捨てれば
cue-drew = ツモった, ツモって, 引いた, 引いて, 引き, 摸到
cue-ron =
    ロン, 和了, あがり, あがれ, 上がり, 上がれ, あがった, 上がった, 和了れない,
    あがれない, 上がれない, あがれません, 上がれません, 和了れません, あがれなかった,
    上がれなかった, 和牌, 荣和
cue-tsumo = ツモ, 自摸
cue-chi = チー, チーした, チーして, チー済, 吃, チーしていい, チーした方, チーしたほう
cue-pon = ポン, ポンした, ポンして, ポン済, 碰, ポンしていい, ポンした方, ポンしたほう
cue-kan = カンした, カンして, 明槓, 加槓
cue-ankan = 暗槓, 暗カン, アンカン
cue-call =
    鳴く, 鳴くべき, 鳴く?, 鳴いていい, 鳴いた方, 鳴いたほう, 鳴いた, 鳴いて, 副露,
    仕掛け
cue-past =
    チーした, チーして, チー済, ポンした, ポンして, ポン済, カンした, カンして, 鳴いた,
    鳴いて, 副露, リーチした, リーチして
cue-dora = ドラ, 宝牌
cue-indicator = 表示牌, ドラ表示牌, ドラ表示, ドラ表
cue-ura-dora = 裏ドラ, 里宝牌
cue-ura-indicator = 裏ドラ表示牌, 裏表示牌
cue-seen = 見えて, 見え, 場に
cue-passed = 通った, 通って
cue-seat = 自風は, 自風が
cue-round = 場風は, 場風が
cue-dealer = 自分が親, 私が親, 親が, 親の
cue-riichi =
    リーチ, 立直, リーチした, リーチして, リーチ者, 親リー, 親リーチ, 対リーチ,
    リーチされ, リーチを受け, リーチが入, リーチがかか, リーチに, 即リー, リーチしていい,
    リーチした方, リーチしたほう, リーチしてない, リーチしていない
cue-waits = 待ち, テンパイ, 聴牌, シャンテン, 向聴, 受け入れ, 听什么
cue-cut =
    何切る, なに切る, 何切り, 何を切, どれを切, どれ切, 打牌, 何を捨て, どれを捨て,
    切什么, 打什么
cue-points = 点数, 何点, 打点, いくら, 何翻, 何符, 得点, 支払, 多少点, 几番, 親の支払
cue-safe = 安全, 安牌, 危険, 危ない, 通る, 通り, 通ります, 降り, ベタオリ, 放銃, 振り込
cue-dama = ダマ, 黙テン, ヤミテン, 默听
cue-which-yaku = 狙, 手役, 何の役, どの役, どんな役, 何役, 目指
cue-can-win = フリテン, 振聴, 役, チョンボ, 振听
cue-why = なぜ, 何故, なんで, どうして, 为什么

## The glossary

term-winning = 和了, あがり, あがれ, 上がれ, ロンできない
term-winning-text = 和了には、4面子1雀頭、1つ以上の役、ロンならフリテンでないことが必要です。手牌と捨て牌を見せていただければ、足りないものをお答えします。
term-yaku = 役, 役なし
term-yaku-text = 役は得点になる形や条件で、和了には1つ以上必要です。作りやすいのはリーチ・タンヤオ・役牌です。ドラは役ではありません。
term-furiten = フリテン, 振聴, 振听, 同巡フリテン
term-furiten-text = 待ち牌が1つでも自分の捨て牌にあると、どの待ちでもロンできません（ツモは可能です）。和了牌を見逃したときも次のツモまで、リーチ後ならずっとフリテンです。
term-tenpai = テンパイ, 聴牌, ノーテン
term-tenpai-text = あと1枚で完成する状態がテンパイです。そうでなければノーテンで、流局するとテンパイ者に点を払います。
term-wait = 待ち
term-wait-text = テンパイした手を完成させる牌が待ちです。「残り8枚」は、そのうち見えていない枚数です。
term-shanten = シャンテン, 向聴, イーシャンテン
term-shanten-text = テンパイまでに必要な有効牌の枚数です。1シャンテンなら、あと1枚でテンパイです。
term-ukeire = 受け入れ, 有効牌, 牌効率
term-ukeire-text = 手をテンパイに1歩近づける牌のことです。その枚数が多くなるように切るのが牌効率です。
term-reading = 分け方, 牌姿の分け方
term-reading-text = 手牌を面子・雀頭・待ちの部分に分ける方法のことです。分け方が複数あれば、それぞれの待ちがすべて有効です。
term-group = 面子, 順子, 刻子, 雀頭, 対子, メンツ
term-group-text = 同じ色の連続する3枚が順子、同じ牌3枚が刻子で、どちらも面子と呼びます。和了形は基本的に4面子と1つの対子（雀頭）です。
term-block = ブロック, 5ブロック, ターツ
term-block-text = 面子・対子・ターツ（あと1枚で順子になる2枚）をブロックと呼びます。必要なのは5つだけなので、それ以外の牌から切ります。
term-terminal = 么九牌, 字牌, 老頭牌, 中張牌, ヤオチュー牌, 風牌
term-terminal-text = 数牌の1と9、それに字牌（風牌4種と三元牌3種）が么九牌です。2〜8は中張牌と呼びます。字牌は順子になりません。
term-river = 河, 捨て牌
term-river-text = 切った牌を順に並べたものが河です。フリテンの判定に使われ、他家には安全牌の手がかりになります。
term-ron = ロン
term-ron-text = 他家の捨て牌での和了で、捨てた人が1人で払います。役があり、フリテンでないことが必要です。
term-tsumo = ツモ, 自摸
term-tsumo-text = 自分で引いた牌での和了で、他家全員が払います。フリテンでもでき、門前ならそれだけで役になります。
term-chi = チー
term-chi-text = 上家の捨て牌をもらって順子を作ります。門前ではなくなるので、先に役を確かめましょう。
term-pon = ポン
term-pon-text = 誰の捨て牌でも、もらって刻子を作れます。門前ではなくなるので、先に役を確かめましょう。
term-kan = カン, 槓, 暗槓, 明槓, 加槓
term-kan-text = 同じ牌4枚を1面子として宣言し、1枚引いて新しいドラをめくります。4枚とも自分で引いた暗槓なら門前のままです。
term-closed = 門前, メンゼン, 副露, 鳴き, 鳴く, 食い下がり
term-closed-text = 他家の捨て牌を鳴いていない手が門前です。鳴くと速くなりますが、リーチ・平和・門前ツモがなくなり、1翻下がる役もあります。
term-dama = ダマ, ダマテン, ヤミテン
term-dama-text = テンパイしてもリーチしないことです。警戒されず降りることもできますが、ロンにはほかの役が必要です。
term-han = 翻, 飜
term-han-text = 役やドラの価値を表す単位です。満貫までは、1翻ごとに点数がほぼ倍になります。
term-fu = 符, 符計算
term-fu-text = 刻子・待ちの形・役牌の雀頭・和了り方につく点です。20符に足して10単位に切り上げ、4翻以下の点数に影響します。七対子は常に25符です。
term-mangan = 満貫, 跳満, 倍満, 三倍満, マンガン, ハネマン
term-mangan-text = 5翻で満貫8000点、6翻で跳満12000点、8翻で倍満16000点、11翻で三倍満24000点です。符が高ければ3〜4翻でも満貫です。親は1.5倍になります。
term-yakuman = 役満, 数え役満
term-yakuman-text = 最高の点数で、子は32000点、親は48000点です。特定の珍しい役のほか、多くのルールでは13翻以上も役満です。
term-dealer = 親, 子, 親番, 連荘
term-dealer-text = 東家が親、ほかの3人が子です。親は得点が1.5倍で、ツモられると子の2倍を払い、和了すれば親が続きます。
term-round = 局と場, 東場, 南場, オーラス, 半荘, 東風戦
term-round-text = 半荘は東1〜4局と南1〜4局で、全員が2回ずつ親をします。その東・南が場風です。最後の局をオーラスと呼びます。
term-honba = 本場, 積み棒
term-honba-text = 親の和了や流局のたびに1本増えます。1本につき、次の和了が300点高くなります。
term-sticks = 供託, リーチ棒
term-sticks-text = リーチのときに出す1000点です。場にあるリーチ棒は、次に和了した人がすべて受け取ります。
term-sanma = 三麻, サンマ, 三人麻雀
term-sanma-text = 3人で打つ麻雀です。二萬〜八萬を抜き、チーはできず、北は抜きドラにできます。
term-points-on-average = 平均点, 期待値
term-points-on-average-text = 同じ手を何度も打ったときの得点の平均で、和了できない回は0点と数えます。1回の和了点よりずっと小さくなります。
term-fold = ベタオリ, 降り, 押し引き, 放銃, 振り込み, 守備, 安全牌
term-fold-text = 和了をあきらめて安全牌だけを切り、放銃を避けるのがベタオリです。危険を承知で進めるのが押しです。テンパイが遠いときにリーチを受けたら降りましょう。
term-genbutsu = 現物
term-genbutsu-text = 相手が捨てた牌や、リーチ後に見逃した牌です。フリテンになるので、その人には絶対にロンされません。
term-suji = スジ, 筋, 片スジ, 無スジ, 中スジ
term-suji-text = 4が切れていれば1-4と4-7の両面はフリテンなので、1と7は比較的安全です。4・5・6は両側が必要で、片側だけなら片スジです。両面以外の待ちには当たります。
term-suji-trap = スジ引っかけ, 引っかけ, 宣言牌のスジ, モロヒ
term-suji-trap-text = スジで安全に見える牌で待つことです。246から6を切ってリーチすると3待ちになるので、宣言牌のスジは油断できません。
term-kabe = カベ, 壁, ノーチャンス
term-kabe-text = ある牌が4枚とも見えていれば、誰もその牌を使う順子を持てません。8が4枚見えなら、9は両面待ちに当たりません。
term-one-chance = ワンチャンス
term-one-chance-text = ある牌が3枚見えていて、その牌を使う順子には最後の1枚が必要な状態です。外側の牌は比較的安全ですが、カベほどではありません。
term-riichi = リーチ
term-riichi-text = 門前でテンパイしたら、1000点を出して宣言します。どんな手にもつく役ですが、以後は手を変えられません。
term-double-riichi-text = 誰も鳴いていない最初の打牌でのリーチです。1翻ではなく2翻になります。
term-ippatsu-text = リーチから1巡以内の和了で、1翻増えます。途中で誰かが鳴くと消えます。
term-menzen-tsumo = 門前清自摸和, 門前ツモ
term-menzen-tsumo-text = 門前のまま和了牌を自分でツモる役です。ほかに役がなくても、門前ならツモで和了できます。
term-rinshan-text = カンの後に引く嶺上牌での和了です。鳴いていても1翻です。
term-chankan-text = 他家がポンに加えてカンした牌でのロンです。鳴いていても1翻です。
term-haitei-text = 山の最後の牌でのツモ和了です。鳴いていても1翻です。
term-houtei-text = その局の最後の捨て牌でのロンです。鳴いていても1翻です。
term-chiitoitsu-text = 4面子1雀頭の代わりに、異なる7つの対子を揃えます。門前限定の2翻です。同じ牌4枚は2対子になりません。
term-tanyao = 喰いタン, 食いタン, クイタン
term-tanyao-text = 2〜8の数牌だけで作り、1・9・字牌を使いません。1翻で、多くのルールでは鳴いてもつきます。
term-pinfu-text = 門前で4面子とも順子、両面待ちで和了する1翻役です。雀頭に役牌は使えません。
term-iipeikou-text = 同じ色の同じ順子を2つ作ります。門前限定の1翻です。
term-ryanpeikou-text = 一盃口を2組作ります。門前限定の3翻で、七対子とは複合しません。
term-yakuhai = 役牌, 自風, 場風, 三元牌, オタ風
term-yakuhai-text = 三元牌・自風・場風の刻子です。鳴いても1つにつき1翻です。対子では足りず、ほかの風牌は役になりません。
term-toitoi-text = 4面子をすべて刻子で作ります。鳴いても2翻です。
term-sanshoku-text = 3色すべてで同じ数の順子を作ります。2翻で、鳴くと1翻です。
term-sanshoku-doukou-text = 3色すべてで同じ数の刻子を作ります。鳴いても2翻です。
term-ittsu-text = 同じ色で123・456・789の順子を作ります。2翻で、鳴くと1翻です。
term-chanta-text = すべての面子と雀頭に1・9・字牌を含めます。2翻で、鳴くと1翻です。
term-sanankou-text = 自分で引いた刻子（暗刻）3つで2翻です。ロンで完成した刻子は数えません。
term-sankantsu-text = カンを3回します。鳴いても2翻です。
term-honroutou-text = 1・9・字牌だけで作ります。2翻で、必ず対々和か七対子と複合します。
term-shousangen-text = 三元牌の刻子2つと、残り1種の雀頭です。2翻に、役牌2つが加わります。
term-junchan-text = すべての面子と雀頭に1か9を含め、字牌は使いません。3翻で、鳴くと2翻です。
term-honitsu-text = 1色の数牌と字牌だけで作ります。3翻で、鳴くと2翻です。
term-chinitsu-text = 1色の数牌だけで作ります。6翻で、鳴くと5翻です。
term-tenhou-text = 親の配牌が最初から和了形になっています。役満です。
term-chiihou-text = 誰も鳴かないうちに、子が最初のツモで和了します。役満です。
term-kokushi-text = 13種の1・9・字牌を1枚ずつと、そのどれかもう1枚で作る役満です。13面待ちをダブル役満とするルールもあります。
term-suuankou-text = 暗刻4つの役満です。ロンでつくのは単騎待ちだけで、単騎をダブル役満とするルールもあります。
term-daisangen-text = 三元牌3種をすべて刻子にします。鳴いても役満です。
term-shousuushii-text = 風牌3種の刻子と、残り1種の雀頭です。鳴いても役満です。
term-daisuushii-text = 風牌4種をすべて刻子にする役満です。ダブル役満とするルールもあります。
term-tsuuiisou-text = 字牌だけで作ります。鳴いても役満です。
term-chinroutou-text = 数牌の1と9だけで作ります。鳴いても役満です。
term-ryuuiisou-text = 索子の2・3・4・6・8と發だけで作ります。役満です。
term-chuuren-text = 門前で、1色の1112345678999に同じ色の1枚を加えた役満です。9面待ちをダブル役満とするルールもあります。
term-suukantsu-text = 1人でカンを4回します。最も珍しい役満です。
term-dora = ドラ, ドラ表示牌, 表示牌
term-dora-text = 表示牌の次の牌がドラで、1枚につき1翻増えます。9の次は1、北の次は東、三元牌は白→發→中→白の順です。役ではないので、ドラだけでは和了できません。
term-red-fives = 赤ドラ, 赤五, 赤5, 赤牌
term-red-fives-text = 多くのルールでは各色の5のうち1枚が赤で、`0` と書きます。ドラと同じく1翻増えますが、役ではありません。
term-kita = 北抜き, 抜きドラ
term-kita-text = 三人麻雀では、北を抜いてツモり直せます。1枚につき1翻増えますが、役ではありません。
term-ura-dora = 裏ドラ
term-ura-dora-text = リーチして和了すると、表示牌の下の牌もめくります。その次の牌が、和了者だけの追加のドラになります。
