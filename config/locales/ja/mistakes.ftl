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
    [cut] 打牌の候補（例：`切る=8p9p`）
    [kan] カンする牌1枚（例：`カン=2p`）
    [opponent] リーチしていない他家の捨て牌（例：`他家の河=9m3z1m`、3人まで）
    [melds] その他家の副露をカンマ区切りで（例：`副露=555z,123p`）
    [their-seat] 直前に書いた他家の風（例：`相手の河=9m東4s 相手の風=東`）。同じ風は1人だけです。
    [scores] 東家から順の持ち点（例：`持ち点=25000,31200,18000,25800`）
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
no-riichi = リーチ者の捨て牌を順に書いてください：`{ $prefix }safe 123m3399p11779s白白 相手の河=9m東4s6p`。仕掛けには `他家の河=9m東4s 副露=555z` を使います。
nothing-to-wait-on = 待ち当ての手牌は、手の内を1・4・7・10・13枚にしてください。
no-winning-tile = 和了牌によって点数が変わります。`+` の後に和了牌を書いてください。
no-hand-in-message = そのメッセージには手牌が見つかりませんでした。
no-hand-in-question = 手牌もコマンドも見つかりませんでした。`{ $prefix }machi 2345m` のように入力するか、`{ $prefix }help` をご覧ください。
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
    [vote] 0〜23の時刻か `off`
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
row-too-wide = 1行のセルは{ $limit }個までです。
more-cells-than-headings = 見出しよりセルが多い行です。複数を並べるセルは `"2,5,8"` のように引用符で囲んでください。
cell-made-number = 表計算ソフトが数値とみなし、{ $cell } に変えています。`1112223456789p` のように種類を付けるか、列の書式を文字列にして入力し直してください。
cell-error = { $cell } は表計算ソフトのエラー値です。そのセルを入力し直してください。
note-too-long = 解説は{ $limit }文字までです。
no-cards = 手牌が見つかりませんでした。
no-such-card = その問題集の番号は1〜{ $count }です。
no-such-deck = その名前の問題集はありません。このサーバーにあるのは { $names } です。
not-your-deck = ほかの人の問題集です。閲覧と変更は作成者とモデレーターだけができます。
deck-full = 1つの問題集に入るのは{ $limit }問までです。何も保存していません。
too-many-decks = 問題集は1サーバーに{ $limit }個までです。先にどれかを削除してください。
too-many-own-decks = メンバー1人が作れるデッキは{ $limit }個までです。先に自分のデッキを削除してください。
deck-in-play = その問題集はいま出題中です。クイズが終わるまでお待ちください。
form-text-gone = このボタンは期限切れか、ほかの人のものです。画像とコマンドをもう一度送ってください。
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
too-many-open = このサーバーで同時に開ける出題と対戦は{ $limit }件までです。どれかが終わるまでお待ちください。
too-many-own-open = 1人が同時に開ける出題と対戦は{ $limit }件までです。先にどれかを終えてください。
needs-duration = `time` は{ $least }秒から `{ $days }d` までで、`90`、`10m`、`8h` のように指定してください。
not-cut-and-waits = 打牌を1つと、待ちを1つ以上選んでください。いまの解答は無効です。
no-ready-cut = `chinitsu` には、1枚切るとテンパイする一色の手牌が必要です。
