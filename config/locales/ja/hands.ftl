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
doubtful-tiles = ⚠️ **{ $tiles }**は読み違えかもしれません。
doubtful-count = ⚠️ 牌や副露が抜けていないか確認してください。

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
unranked-far = テンパイが遠いため、セオリーの切り順です。
unranked-budget = 変化が多すぎるため、受け入れ枚数順です。
spare-lone-honour = **{ $tiles }**：孤立した字牌は順子になりません。
spare-lone-terminal = **{ $tiles }**：孤立した1・9はくっつきが少ない牌です。
spare-lone-number = **{ $tiles }**：まだどの牌ともつながっていません。
spare-surplus = **{ $tiles }**：なくてもブロックは足りています。
chances = 平均{ $points }点 · 和了率{ $win }%
chances-note = 残り{ $draws }巡の数値です。ロン・鳴き・リーチ・裏ドラ・1回の手変わり・他家の和了を考慮し、守備・カンは考慮しません。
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
edge-ready-at-the-draw = 流局時にテンパイしやすくなります
reason = 打{ $rival }より打{ $best }。{ $edge }。
reason-step-back = 打{ $best }はシャンテン戻しですが、打{ $rival }より{ $edge }。
only-cut = ほかの打牌はすべてシャンテン戻しです。
discard-title-close = 僅差：{ $best }か{ $rival }
steps-away = { $shanten ->
    [0] テンパイ
   *[other] { $shanten }シャンテン
}
after-cutting = 打{ $tile }
dama-title-riichi = ダマよりリーチ
dama-title-dama = リーチよりダマ
dama-title-neither = テンパイ取らず
option-riichi = リーチ
option-dama = ダマ
option-unready = テンパイ取らず · 打{ $tile }
stance-riichi-for-a-yaku = ダマではロンできず、打点も約{ $with }点が約{ $without }点になります。
stance-riichi-for-points = リーチで打点が約{ $without }点から約{ $with }点になり、出和了りが減っても得です。
stance-dama-is-worth-enough = ダマでも約{ $without }点（リーチで約{ $with }点）あり、和了率で上回ります。
stance-dama-on-a-poor-wait = リーチで約{ $without }点が約{ $with }点になりますが、和了率が低く供託に見合いません。
stance-not-ready-yet = テンパイを取らずに手を作るほうが期待値で上回ります。
dama-note = 供託・流局・放銃を含む収支です。ダマは後から降り・手変わり・リーチも選べます。
draw-payment-note = 流局時のテンパイを{ $points }点として数えます。
dama-unfit = リーチには門前でテンパイした手牌全体が必要です。
option-call = { $call ->
    [chi] チー
   *[other] ポン
}して打{ $tile }
option-pass = スルー
call-is-faster = 鳴くと和了率が上がり、打点の低下を上回ります。
call-is-richer = 鳴くと打点が上がります。
call-has-no-yaku = ⚠️ 鳴くと**役がなく**、和了できません。
call-leaves-a-wait-with-no-yaku = ⚠️ 鳴いた後、{ $tiles }でのロンは役がありません。
call-is-cheaper = 鳴くと速くなりますが、打点が下がりすぎます。
call-is-no-faster = 鳴いても和了率は上がりません。
call-is-too-risky = 鳴いて得る分より、その後に切る牌の危険が上回ります。
call-is-for-the-draw = 鳴くと流局時にテンパイしやすくなり、テンパイ料の分だけ得です。
ron-is-barred = ⚠️ その牌で和了形になりますが、ロンはできません。{ $why }。
ron-with-a-yaku = 役があれば{ $tile }でロン
ron-not-a-call = その牌で和了形になるので、鳴かずに和了しましょう。
ron-title = { $tile }でロン · { $points }
risk-of-the-cut = **{ $tile }**切りは{ $risk }です。
call-unfit = { $tile }の鳴きは判断できません。その牌を鳴ける、ツモる前の手牌全体が必要です。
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
part-cut = 打牌の候補

## Defence

about-why-genbutsu = 現物なので、ロンするとフリテンになります。
why-genbutsu = 現物
about-why-last-honours = シャンポンには枚数が足りません。当たるのは単騎か国士無双だけです。
why-last-honours = 残り少ない字牌
about-why-honour = 字牌は順子の待ちにはなりませんが、シャンポンと単騎には当たります。
why-honour = 字牌
about-why-suji = 両面ならフリテンになります。両面以外の待ちには当たりえます。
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
option-safest = 安全で最善：打{ $tile }
option-push = 押し：打{ $tile }
option-fold = 降り：打{ $tile }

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
how-to-answer-choice = { $prefix }a に続けて選択肢を入力もできますが、全員に見えます。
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
contains-shapes = { $shapes }を含む

## Verdicts

reason-none = 打{ $best }と打{ $rival }はほぼ互角です。
reason-maxim = 打{ $best }と打{ $rival }はほぼ互角なので、{ $maxim }。
maxim-keep-the-step = シャンテン数を保ちます
maxim-avoid-furiten = フリテンを避けます
maxim-keep-dora = ドラを残します
maxim-keep-to-the-flush = 染め手の牌を残します
maxim-keep-a-value-pair = 鳴ける役牌の対子を残します
maxim-cut-what-stands-alone = 使いにくい孤立牌から切ります
ending-note = 和了には局を終える価値{ $points }点を加えています。
forecast = 収支{ $points } · 和了{ $win }% · 放銃{ $lose }%
forecast-without-risk = 収支{ $points } · 和了{ $win }%
forecast-note = 収支はこの局の残りの平均です。
push-is-safest = 最も安全な牌で、手も崩れません。
push-is-unlikely-ready = 相手はまだテンパイしていない可能性が高いです。
push-is-for-the-draw = テンパイ料が危険に見合います。
push-has-nothing-safe = 降りきれるほど安全な牌がありません。
push-is-worth-it = 和了の価値が、この牌と今後の危険を上回ります。
push-is-too-far = テンパイが遠く、危険に見合いません。
push-is-too-late = 残り巡目が少なく、危険に見合いません。
push-wins-too-seldom = 和了率が低く、危険に見合いません。
push-is-too-cheap = 打点が低く、この牌と今後の危険に見合いません。
dama-title-fold = リーチもダマもせず降り
stance-riichi-for-a-tsumo = フリテンでツモしかなく、リーチで打点が約{ $without }点から約{ $with }点になります。
stance-dama-by-force = 持ち点が1000点未満なので、リーチできません。
stance-fold = テンパイを取っても危険に見合いません。
stance-dama-can-still-fold = リーチで約{ $without }点が約{ $with }点になりますが、降りられなくなります。
stance-riichi-for-a-place = リーチのほうが着順に効きます。
stance-dama-for-a-place = リーチは着順への効果より危険が上回ります。
call-is-safer = 鳴くほうが、この先の危険が少なくなります。
call-is-far-against-a-threat = 鳴いてもテンパイせず、降りるための牌が減ります。
option-kan-closed = { $tile }を暗槓
option-kan-added = { $tile }を加槓
option-kan-open = { $tile }を大明槓
option-no-kan = カンせず打{ $tile }
kan-gains = 嶺上牌と新ドラの得が、他家より自分に大きく働きます。
kan-loses-a-step = カンするとシャンテン数が戻ります。
kan-opens-the-hand = カンすると門前が崩れ、リーチできなくなります。
kan-feeds-a-threat = 新ドラは、攻めている他家に有利に働きます。
kan-helps-others-more = 新ドラは、この手より他家に有利に働きます。
kan-narrows-the-hand = カンしないほうが形が広く、和了しやすくなります。
kan-note = カン自体はできます。収支はこの局の残りの平均です。
places-first = オーラスのトップ目なので、和了の価値は着順を守ることです。
places-next = 現在{ $place }なので、和了は着順で評価します。{ $next }には最低でもロン**{ $ron }点**かツモ**{ $tsumo }点**が必要です。
places-out-of-reach = 現在{ $place }で上は遠いため、和了の価値は主に着順を守ることです。
places-note = 1着順を{ $points }点としています。

## Players who are not in riichi

danger-note-opponent = 数字は、相手がテンパイしていて当たる確率（%）です。
profile-ready = { $calls ->
    [0] 門前
   *[other] { $calls }副露
}：**テンパイ率{ $percent }%**
profile-no-river = 捨て牌が不明のため概算
plan-flush-m = 萬子の染め手模様
plan-flush-p = 筒子の染め手模様
plan-flush-s = 索子の染め手模様
plan-triplets = 対々和模様
plan-value-honour = 役牌あり
plan-simples = タンヤオ模様
plan-thirteen-orphans = 国士無双模様の河
why-off-their-flush = 染め色以外
about-why-off-their-flush = 相手は別の色に染めているようです。
why-in-their-flush = 染め手に危険
about-why-in-their-flush = 相手の染め手に使える牌です。
why-spoils-their-tanyao = タンヤオに不要
about-why-spoils-their-tanyao = 相手はタンヤオ模様で、この牌は使えません。
why-against-triplets = 対々和に危険
about-why-against-triplets = 対々和はシャンポンか単騎で待つので、スジは通用しません。
why-thirteen-orphans = 国士無双の可能性
about-why-thirteen-orphans = 序盤に中張牌ばかり切っていて、国士無双の可能性が残っています。
