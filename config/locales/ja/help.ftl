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
command-safe = リーチや仕掛けに対する安全牌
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
command-what-to-cut = 何を切る？
command-review-game = 牌譜を検討
param-hand = 手牌（例：1112224588899、123m456p789s東東南南）
param-picture = 手牌のスクリーンショットや牌姿図
param-win = 手牌・和了牌・条件（例：234m567p23478s99p +6s リーチ）
param-river = 自分の捨て牌（例：1m9p南白）
param-seen = ほかに見えている牌（他家の捨て牌と副露）
param-against = リーチ者の捨て牌（順に、宣言牌まで）
param-passed = リーチ後に通った牌
param-seat = 自風：東・南・西・北
param-round = 場風と局（例：東、南4）
param-turn = 何巡目か
param-ind = ドラ表示牌（例：4p）
param-dora = ドラの枚数、またはドラの牌（例：5p）
param-ura-ind = 裏ドラ表示牌
param-kita = 抜いた北の枚数（三麻）
param-sticks = 供託のリーチ棒の本数
param-rules = ルール：soul、tenhou、mleague、ema、wrc。三麻は soul3 など
param-shape = 形の名前
param-level = 難易度
param-rounds = クイズの問題数
param-time = 制限時間（秒）。出題と対戦では 10m、8h、1d も使えます
param-early = 参加者全員が解答したら、時間前でも締め切る
param-topic = 出題の種類：待ち、何切る、点数、安全牌、清一色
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
param-friend = 相手にする友だち（通知されます）
param-ask = 手牌と一緒に表示する問い
param-choices = 2〜5個の選択肢（カンマ区切り、例：リーチ,ダマ）
param-answer = 出題者の正解（例：3m、3m,6s、または選択肢の1つ）
param-player = 表示する人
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
    `{ $prefix }cut 234m567p5578s1111z カン=1z` カンするか
    `{ $prefix }cut 23m456p3468s99s中中 鳴く=中` 鳴くかスルーか
    `{ $prefix }cut 1345679m2p5s1156z 手役` 狙える役
help-safe =
    他家に当たる確率の低い順に手牌を並べ、理由を示します。

    `{ $prefix }safe 123m3399p11779s白白 相手の河=9m東4s6p`
    `{ $prefix }safe 9m東4s6p` 捨て牌だけなら全34種
    `{ $prefix }cut 123m3399p11779s白白 相手の河=9m東4s6p` 押し引き
    `{ $prefix }safe 7p 他家の河=3m7s6m 副露=123p,666z` 仕掛けに対して

    `相手の河=` は宣言牌までの捨て牌を順に書きます。その後に通った牌は `通った牌=68m` で加えます。
help-score =
    手牌、または符と翻から点数を計算します。和了牌は `+` の後に書きます。

    `{ $prefix }score 234m567p23478s99p +6s リーチ ツモ ドラ表示牌=8p`
    `{ $prefix }score 40符3翻`
    `{ $prefix }score 点数表`、`{ $prefix }score 流局`、`{ $prefix }score 流し満貫`

    条件：`ロン` `ツモ` `リーチ` `ダブルリーチ` `一発` `海底` `河底` `嶺上` `槍槓` `パオ` `親` `南家` `東場` `1本場` `供託=1`
    ドラ：`ドラ表示牌=4m` `裏ドラ表示牌=1m`、牌なら `ドラ=5m`、枚数なら `ドラ2`
    ルール：`ルール=tenhou` `ルール=mleague` `三麻` `抜き=2`
help-shapes = 名前のある待ちを一覧にします。`{ $prefix }shapes エントツ` で図を表示します。
help-review =
    各プレイヤーの順位と勝負どころ（放銃・明らかな損・大きな和了）を示します。そのままクイズにもできます。

    天鳳の牌譜URLかIDを貼るか、`.mjlog`、mjai形式、tenhou.net/6 形式のJSONを添付してください。雀魂のURLは開きません。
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
    `{ $prefix }challenge @友だち time=8h` 自動で配った手を2人で解く（8時間）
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
help-help = コマンドの一覧です。`{ $prefix }help quiz` でコマンド、`{ $prefix }help フリテン` で用語、`{ $prefix }help 役` で役の一覧を表示します。ルールの質問を文章で書いても構いません。
see-notation = 牌の書き方は `{ $prefix }help 表記` でどうぞ。
notation-title = 牌の書き方
notation-key =
    数字のあとに種類を書きます。`123m` は `1m 2m 3m` のことです。
    `m` 萬子・`p` 筒子・`s` 索子
    `z` 字牌：`1z`〜`7z` は順に東南西北白發中です。漢字でも書けます。
    `0` は赤五です。副露はポン・チー・カンのあとに、ツモ牌や和了牌は `+` のあとに書きます。
    `{ $prefix }machi 23m406p789s東東 ポン 中中中 +1m`
command-need = 着順を上げるのに必要な和了
param-situation = 持ち点と自風、または文章。テンパイした手牌も添えられます
param-scores = 東家から順の持ち点（例：25000,31200,18000,25800）
param-behind = 持ち点の代わりに、相手との点差
param-honba = 本場の数
help-need =
    着順を上げるのに必要な点数を、ツモと各家からのロンに分けて示します。

    `{ $prefix }need 持ち点=25000,31200,18000,25800 西家 南4局` 東家から順に
    `{ $prefix }need 点差=4300 本場=1 供託=1` 点差だけ
    テンパイした手牌を添えると、届く待ちと必要な裏ドラの枚数も分かります。
overview-ask = 調べる
overview-play = 遊ぶ・学ぶ
brief-need = オーラスの条件
brief-challenge = 1問を出題（最長1週間）
choice-chinitsu = 清一色
param-vote = このチャンネルに毎日の何切る投票を出す時刻（0〜23）、または off
