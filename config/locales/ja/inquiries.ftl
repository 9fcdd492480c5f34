## 考慮しなかった条件

not-counted = ⚠️ 考慮していません：{ $facts }
not-shown = ⚠️ 画像から読めず、考慮していません：{ $facts }
more-facts = ほか{ $count }件
fact-unread = 「{ $text }」
fact-seat = 自風
fact-round = 場風
fact-round-number = 局数
fact-dora = ドラ
fact-indicators = ドラ表示牌
fact-ura = 裏ドラ
fact-dora-count = ドラの枚数
fact-red-count = 赤ドラの枚数
fact-honba = 本場
fact-sticks = 供託
fact-kita = 抜きドラ
fact-closed = 門前かどうか
fact-rules = ルール
fact-draws = 巡目
fact-scores = 持ち点
fact-river = 自分の捨て牌
fact-seen = 場に見えている牌
fact-riichi = リーチへの危険度
fact-riichi-with-no-river = 他家のリーチ
fact-about = 挙げられた牌

## 判断しないときの返答

doubt-river = リーチ者の捨て牌を教えてください
doubt-river-hint = 判断には河が必要です。`9m 1z 4s 6p` のように、捨て牌を順に返信してください。
doubt-other-hand = その他家の副露と捨て牌は？
doubt-other-hand-hint = 他家の手は `他家の河=9m東4s 副露=555z,123p` のように牌で読みます。答えを変えうるのに読めなかった条件：{ $facts }
doubt-standing = 着順を考慮できるのは、全員の点数が分かるオーラスだけです
doubt-standing-hint = `オーラス 南家 持ち点=31000,38000,19000,12000` のように東家から順に書いてください。答えを変えうる条件：{ $facts }
doubt-own-riichi = リーチしているのは誰ですか？
doubt-own-riichi-hint = 自分ならツモ切りしかできません。他家なら `相手の河=` で捨て牌を書いてください。
doubt-dora-count = ドラはどの牌ですか？
doubt-dora-count-hint = 判断には{ $facts }ではなく牌が必要です。`ドラ=5m`、赤5は `0p` のように書いてください。
doubt-furiten = 自分の捨て牌を教えてください
doubt-furiten-hint = フリテンかどうかは自分の捨て牌で決まります。`river=1s9m` のように加えてください。
doubt-circumstance = { $facts }をどう数えるか分かりません
doubt-circumstance-hint = 答えが変わるかもしれません。副露は `ポン 中中中`、枚数は `裏ドラ2`、牌は `ドラ=5m` のように書いてください。詳しくは `{ $prefix }help notation` へ。
doubt-guess = この読み取りで合っていますか？
doubt-guess-hint = { $facts }の意味に自信がありません。
button-confirm = はい、これで答える
doubt-timing = { $facts }が切られたのはリーチ後ですか？
doubt-timing-hint = リーチ後なら通っているので、そのリーチには安全です。リーチ前なら安全とは言えません。
doubt-correction = どこを訂正したのか分かりません
doubt-correction-hint = { $facts }で前の内容が変わったかもしれません。まとめてもう一度聞いてください。
doubt-question = この手の何を知りたいのか分かりません
doubt-question-hint = 下から選ぶか、別の言い方で聞いてください。
doubt-unknown = 質問の内容が分かりませんでした
button-give-river = 捨て牌を入力
river-label = リーチ宣言牌までの捨て牌
button-answer-without = その条件を除いて答える
button-ask-waits = 待ち
button-ask-dama = リーチかダマか
button-ask-yaku = 狙える役

## 条件の変更

button-change = 条件を変える
button-set-table = ドラ・自風・場風
button-retype = 入力する
change-title = 条件を変える
change-hint = 下から選ぶか、回答に「親だったら？」のように返信してください。
pick-dora-man-pin = ドラ：萬子・筒子
pick-dora-sou-honour = ドラ：索子・字牌
pick-seat = 自風
pick-round = 場風
comparison-title = { $rival }より{ $best }切り
comparison-best-of-all = 全体での最善は **{ $tile }** 切りです。
in-the-example = この例では：{ $answer }

## はじめての人へ

welcome-title = ようこそ！まずは講座からどうぞ
welcome = 講座は1回数分で、練習問題付きです。`{ $prefix }machi 2345m` のような手牌や、スクリーンショットを送ることもできます。
button-notation = 牌の書き方
tile-is = { $tile }は{ $name }
tile-name-m = 萬子の{ $rank }
tile-name-p = 筒子の{ $rank }
tile-name-s = 索子の{ $rank }
tile-name-honour-1 = 東（トン）
tile-name-honour-2 = 南（ナン）
tile-name-honour-3 = 西（シャー）
tile-name-honour-4 = 北（ペー）
tile-name-honour-5 = 白（ハク）
tile-name-honour-6 = 發（ハツ）
tile-name-honour-7 = 中（チュン）

## Doubts about rules

fact-claimed = 申告された点数
doubt-skipped-win = 和了牌を見逃すとフリテンになります
doubt-skipped-win-hint = 次の自分の番まで、リーチ後ならその局の終わりまでロンできません。今も続いているかは分かりません。
doubt-skipped-win-in-riichi = リーチ後に見逃したなら、ロンはできません
doubt-skipped-win-in-riichi-hint = その局の間ずっとフリテンです。ツモならあがれます。
doubt-other-kan = そのカンは判断できません
doubt-other-kan-hint = `111m234p567s3345s +1m カン=1m` のように、カンできる手牌全体が必要です。リーチ後ならテンパイしている必要があります。
doubt-ruling = ぴったり当てはまる裁定が見つかりません
doubt-ruling-hint = 近いものをメニューに挙げました。手牌についての質問なら、手牌を添えてください。
fact-their-deal = 相手が親であること
fact-opponent = リーチしていない他家への危険度
