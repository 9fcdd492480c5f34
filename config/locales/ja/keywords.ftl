## 質問から裁定を探すためのキーワード。中国語も含む。

subject-riichi =
    リーチ, 立直, 即リー, リーチ宣言, { detail-in-riichi }, { detail-riichi-tile },
    { subject-four-riichi }
subject-double-riichi = ダブルリーチ, ダブリー, ダブル立直, 両立直, 两立直, 双立直, w立直, wリーチ
subject-open-riichi = オープンリーチ, オープン立直, 开立直
subject-stick = リーチ棒, 立直棒, 供託, リー棒, 千点棒, 1000点棒, 供托, 供託棒
subject-point-sticks = 点棒の配, 点棒の種類, 点棒の内訳, 点棒はそれぞれ, 点棒って, 点棒の見
subject-ippatsu = 一発, イッパツ, 一发, 一發
subject-furiten = フリテン, 振聴, 振听, 振聽, 振りテン, ふりてん, { detail-temporary }
subject-kan =
    カン, 槓, 明槓, 大明槓, 加槓, 槓子, ミンカン, 杠, 明杠, 加杠, 开杠, 加カン, 明カン, 槓した後,
    槓したあと, カンした後, カンしたあと, カンしてから, 槓してから, 暗槓した後, 暗槓したあと,
    暗槓してから, { detail-closed-kan }, { subject-four-kans }
subject-okuri-kan = 送りカン, 送り槓
subject-four-kans =
    四開槓, 四槓散了, 四槓流れ, 四槓算了, 4回目のカン, 5回目のカン, 4つ目のカン, 5つ目のカン,
    カンが4回, カン4回, 4回カン, 5回目, カンは1局に何回, 四杠散了, 四开杠
subject-rinshan = 嶺上, 嶺上開花, 嶺上牌, リンシャン, 岭上, 岭上开花, 杠上开花
subject-chankan = 槍槓, 搶槓, チャンカン, 抢杠
subject-haitei = 海底, ハイテイ, 海底撈月, 海底摸月, 海底牌
subject-houtei = 河底, ホウテイ, 河底撈魚, 河底牌
subject-dead-wall = 王牌, ワンパイ, 14枚を残, 14枚残
subject-kuikae =
    喰い替え, 食い替え, 喰替, 食替, クイカエ, 喰いかえ, 食いかえ, 同じ牌をすぐ, 切れない牌
subject-dora = ドラ, 宝牌, 寶牌, 新ドラ
subject-indicator = 表示牌, ドラ表示牌, ドラ表示, 指示牌, ドラめくり
subject-ura = 裏ドラ, 裏, 里宝牌, 里宝
subject-red = 赤ドラ, 赤5, 赤五, 赤牌, 赤, 红宝牌, 赤宝牌
subject-fu = 符
subject-honba = 本場, 積み棒, 積棒, 本场, シバ棒, 芝棒
subject-noten =
    ノーテン, 不聴, テンパイしていな, テンパイしてな, 没听, 未听, 不听, ノーテン罰符, 罰符
subject-abort = 途中流局, 途中流れ
subject-nine-terminals = 九種九牌, 九種, 9種9牌, 9種類, 九种九牌, 配牌で流
subject-four-winds =
    四風連打, 四風子連打, 同じ風牌, 全員が西, 全員が北, 四风连打, 全員西, 全員北, 4人とも西,
    4人とも北
subject-four-riichi =
    四家立直, 四家リーチ, 4人リーチ, 四人リーチ, 4人全員がリーチ, 全員リーチ, 全員がリーチ,
    4人目のリーチ, 4人ともリーチ
subject-nagashi = 流し満貫, 流しマンガン, 流局満貫, 流局满贯, 流满, 捨て牌が么九牌だけ
subject-double-ron =
    ダブロン, ダブルロン, 二家和, 2人同時にロン, 二人同時にロン, 2人がロン, 2人からロン,
    2人が同じ牌でロン, 同時にロン, 双响, 一炮双响, 两家同时, 2人ロン, 二人ロン
subject-triple-ron =
    トリプルロン, トリロン, 三家和, 3人同時にロン, 三人同時にロン, 3人が同時にロン, 3人からロン,
    一炮三响
subject-head-bump = 頭ハネ, 頭跳ね, 头跳, 截和
subject-pao = パオ, 包, 責任払い, 責任, 包牌
subject-yakuman = 役満, 役满, 役滿
subject-counted = 数え役満, 数え, 累计役满
subject-thirteen-han = 13翻, 13飜, 十三翻, 13番, 14翻, 13ハン
subject-twenty-six-han = 26翻, 26飜, 26番
subject-double-yakuman = ダブル役満, w役満, 二倍役満, 双倍役满, 两倍役满
subject-kiriage = 切り上げ満貫, 切上げ満貫, 30符4翻, 4翻30符, 60符3翻, 3翻60符, 切上满贯
subject-uma = ウマ, 順位点, 精算, 马点, 顺位点, ワンツー, ワンスリー
subject-oka = オカ, 点返し, トップ賞, 3万点返し, 30000返し, 3万返し
subject-chombo = チョンボ, 錯和, 诈和, 詐和, 诈胡
subject-dead-hand = 和了放棄, アガリ放棄, 上がり放棄, 和了り放棄
subject-false-win = 誤ロン, 誤ツモ, 誤和了, 手を倒し, 倒していない
subject-tile-count =
    多牌, 少牌, ツモり忘れ, ツモ忘れ, 取り忘れ, 12枚, 15枚, 1枚多, 1枚少, 1枚足りな, 相公
subject-knock = 崩し, 崩れて, 倒して, 倒した, 見せ牌, こぼし
subject-out-of-turn = 先ヅモ, 先ツモ, 違う場所, 順番を間違, ツモる場所
subject-sanma = 三麻, サンマ, 三人麻雀, 3人麻雀, 三人打ち, 3人打ち, 3人で打, 三人麻将, 3麻
subject-kita = 北抜き, 抜きドラ, 抜き北, 抜いた北, 北を抜, 北は抜, 拔北
subject-tsumo-loss = ツモ損, 自摸损
subject-atozuke = 後付け, 後づけ, 後付, アリアリ, ナシナシ, 後から役, 后付
subject-sakizuke = 完全先付け, 先付け, 完先, 先付
subject-wareme = 割れ目, ワレメ, 割目
subject-yakitori = 焼き鳥, ヤキトリ, 焼鳥
subject-chips = 祝儀, チップ
subject-flower = 花牌, 春夏秋冬
subject-renhou = 人和, レンホー, 第一ツモの前, 第一ツモ前
subject-local = ローカル役, 大車輪, 三連刻, 四連刻, 大七星, 八連荘, 十三不塔, 燕返し, 一色三順, 古役
subject-bust =
    飛び, 飛ん, 飛ぶ, ハコ下, 箱下, ハコテン, 箱割れ, マイナス, ちょうど0点, 0点ちょうど, ドボン,
    击飞, 被飞, 负分, トビ, トんだ, トぶ
subject-west-round = 西入, 西場, 南入, 延長, サドンデス, 30000点に届, 3万点に届, のあとも続
subject-yame = あがりやめ, 和了やめ, 和了止め, アガリ止め, テンパイやめ, テンパイ止め, 上がり止め
subject-overtake = 逆転, まくる, まくれ, まくり, 捲, 点差, 直撃, 逆转, 直击, 分差
subject-tie = 同点, 同じ点数, 同分
subject-suji = スジ, 筋
subject-empty-wait =
    空テン, カラテン, 空聴, 純カラ, 残っていな, 残ってな, 全部見え, 4枚見え, 4枚とも見え, 全部切れ,
    4枚切れ, 枯れ, 空听
subject-fifth-tile = 5枚目, 五枚目, 自分で4枚, 4枚使ってい, ポンした牌の単騎
subject-naked = 裸単騎, 4回鳴, 4副露
subject-two-han = 二翻縛り, 2翻縛り, リャンハン縛り, 二飜縛り, リャンシバ
subject-double-wind = 連風牌, 連風, ダブ東, ダブ南, 连风, 東場の親, 南場の南家, 東場で親
subject-reading = 高点法, 複数の分け方, 取り方は自分, 解釈, 2通り, どちらにも取れ
subject-dice = サイコロ, 骰子
subject-hanchan = 半荘, 東風戦, 東南戦, 半庄, 东风战
subject-tanyao = 喰いタン, 食いタン, クイタン, 食断, 断幺
subject-pinfu = ピンヅモ, 平胡
subject-chiitoitsu = 七对子, 七对
subject-toitoi = 对对和, 对对胡
subject-kokushi = 国士无双
subject-kokushi-13 = 十三面, 13面
subject-junsei-chuuren = 純正九蓮
subject-ryuuiisou = 绿一色
subject-chuuren = 九莲宝灯
subject-ittsu = 一气通贯
subject-daisangen = 大三元
subject-other-mahjong = 中国麻雀, 中国式, 国内麻将, 国标, 四川麻将
subject-calling-scores =
    オールの意味, オールって, ゴットー, イチサン, ニーロク, 1300 2600, 申告の言い方
subject-ryanpeikou = 两杯口, 两盃口

detail-in-riichi =
    リーチ後, リーチ中, 立直後, 立直中, リーチした後, リーチしたあと, リーチの後, リーチのあと,
    リーチしてから, リーチしてる, リーチしてい, 立直后, 立直之後, 立直之后, 立直以后
detail-no-riichi =
    リーチしてない, リーチしていない, リーチしてなく, リーチしていなく, リーチしてなかった,
    リーチはしてない, リーチはしていない, 立直していない
detail-riichi-tile = 宣言牌, リーチ牌, リーチ宣言牌
detail-few-points =
    1000点未満, 千点未満, 1000点ない, 1000点以下, 1000点ちょうど, ちょうど1000点, 900点, 800点,
    700点, 600点, 500点, 点棒が足り, 点棒がな, 1000点を切, 1000点切, 不足1000, 不到1000, 不够1000
detail-temporary = 同巡フリテン, 同巡内フリテン, 同巡振听, 同巡内のフリテン
detail-closed-kan = 暗槓, 暗カン, アンカン, 暗杠, 暗槓した後, 暗槓したあと, 暗槓してから
detail-last-tile =
    最後の牌, 最後のツモ, 最後の捨て牌, 最後の打牌, 最終打牌, 最後の1枚, 海底牌, 河底牌, 最后一张
detail-wall = 山, ツモ番, 残り何枚, 牌山, 残り3枚, 残り2枚, 残り1枚
detail-chi = チー, 吃
detail-pon = ポン, 碰
detail-open = 鳴, 副露, 仕掛け, フーロ, 鸣牌, 食われ, 食って, 喰って, ないた, { detail-kuisagari }
detail-kuisagari = 喰い下がり, 食い下がり, 食下がり, 食下, 安くな, 翻数が下が
detail-closed = 門前, 面前, メンゼン, 门清, 门前
detail-ron =
    ロン, 放銃, 振り込, 出あがり, 出和了, 出アガリ, 栄和, 荣和, 放铳, 点炮, ロンあがり, 振っ, 刺さ,
    { subject-double-ron }, { subject-triple-ron }
detail-tsumo = ツモ, 自摸, 門前ツモ, ピンヅモ, 門前清自摸和, ツモられ
detail-win =
    和了, あがり, あがれ, あがっ, あがる, あがら, 上がり, 上がれ, 上がっ, 上がる, 和牌, 胡牌, 能和,
    能胡, あがれない, あがれません, あがれなかった, 上がれない, 上がれません, 上がれなかった,
    和了れない, 和了れません, 和不了, 胡不了, 勝ち, アガリ, { detail-complete }
detail-discard = 捨て, 切っ, 切る, 切れ, 切ら, 切り, 打牌, 河, 打出, 舍牌, 打过, 捨牌
detail-wait =
    待ち, 和了牌, あがり牌, 当たり牌, 両面, カンチャン, ペンチャン, 単騎, シャンポン, シャボ,
    ノベタン, 嵌張, 辺張, 听的牌, 捨てた牌以外
detail-only-left = 牌がなくなる, しか残らない, 全部, すべて
detail-han = 翻, 飜, 番, 何ハン, 1ハン, 2ハン, 3ハン, 4ハン, 5ハン, 6ハン
detail-tenpai = テンパイ, 聴牌, 听牌, 聽牌, { detail-formal-tenpai }
detail-formal-tenpai = 形式テンパイ, ケイテン, 形テン, 形式聴牌, 形式听牌, 形听
detail-not-ready = 空リーチ, 诈立
detail-draw = 流局, 荒牌, 流れた
detail-nobody = 誰もあが, 誰も和了, 誰も上が, 山がなくな
detail-feed = 鳴かせ, ポンさせ, カンさせ, 確定させ
detail-mangan = 満貫, 跳満, 倍満, 三倍満, マンガン, 满贯
detail-round-up = 切り上げ, 切り捨て
detail-penalty = 罰, 反則, ペナルティ, 罚, 罰符払
detail-mistake =
    間違, 誤, うっかり, ミス, 勘違い, 過少申告, 過大申告, 错, 気づい, { subject-false-win }
detail-forget = 忘れ
detail-undo = 取り消, 取消, キャンセル, 撤回, 解消, 戻した
detail-one-sided = 片あがり, 片和了, 片上がり, 片方の待ち, 片方, 片方だけ
detail-all-last = オーラス, 南4局, 南四局, 最終局, ラス親, 南四
detail-last-place = ラスのまま, アガラス, ラス確
detail-manners = マナー
detail-renchan =
    連荘, 連チャン, レンチャン, 親が流れ, 親は流れ, 親流れ, 親は続, 親が続, 连庄, 親が変わ,
    親が終わ, 親のまま
detail-dealer = 親, ラス親, 庄家, 亲家
detail-four-alike =
    4枚使い, 四枚使い, 同じ牌4枚, 同じ牌を4枚, 同じ牌が4枚, 4枚そろ, 4枚揃, 4枚持, 四张一样,
    四张相同
detail-setup = 山の作り方, 配牌の取り方, 配牌の取, 山の積み, 開門
detail-kuitan = 喰いタン, 食いタン, クイタン, 食断
detail-yaku = 役, 手役
detail-no-yaku = 役なし, 役無し, 役がな, 役が無, 役はな, 役のな, 無役, 无役, 没役, 没有役
detail-wind =
    風牌, オタ風, 客風, 西を, 北を, 南を, 東を, 北は, 北が, 北って, 风牌, { subject-double-wind },
    { detail-seat-wind }, { detail-round-wind }
detail-seat-wind = 自風, 自风
detail-round-wind = 場風, 场风
detail-dragon = 三元牌, 白, 發, 発を, 中を, 中の, 中が, 白發中, 发, 红中
detail-honour = 字牌
detail-pair = 雀頭, 対子, 頭, アタマ, 雀头, ジャントウ
detail-triplet = 刻子, 暗刻, 明刻, アンコ
detail-run = 順子, シュンツ, 顺子, 全部順子
detail-suit = 違う色, 萬子以外, 色
detail-wrap = 9・1・2, 8・9・1, 9の次
detail-next = 次の牌
detail-middle = 片スジ, 片側
detail-safe = 安全, 通る
detail-tiles = 牌
detail-pay = 払, 支払, 親かぶり, テンパイ料, 罰符, ノーテン罰符, 付, 赔, 親被り, 親っかぶり
detail-points = 点数, 何点, 持ち点, 得点, 打点, 配給原点, 何倍, いくら, 多少点
detail-combine =
    複合, 重複, 両方つ, 両方付, 一緒に, 同時につ, 重な, 足せ, 加える, 両立, 复合, 叠加, 両方
detail-allowed =
    できる, できます, 出来る, していい, してもいい, しても良, 可能, あり, 鳴ける, 可以, 能不能
detail-cannot =
    できない, できません, できなかった, 出来ない, 出来ません, あがれない, あがれません,
    あがれなかった, 上がれない, 上がれません, 上がれなかった, 和了れない, 和了れません, 出ない,
    出ません, 出なかった, つかない, 付かない, 不能, 和不了, 無理, 出ず, ダメ, だめ, 不让, 胡不了
detail-must =
    必ず, 必要, ないといけな, なければな, なきゃ, 義務, 強制, しなくても, せずに, ないとだめ, 必须
detail-pass = 見逃, 見送, スルー, 山越し, 见逃, 跳过, 放过
detail-change = 変え, 変わ, 入れ替, 手変わり, 減る, ずれ, 换
detail-reset = リセット, 増え, 0に戻, 消え
detail-return = 戻, 返, 没収, もらう, もらえ, 取られ, 退
detail-redeal = やり直, 再開
detail-end = 終了, 終わ, 終局, 结束
detail-start = 最初, 開始, 配給原点, スタート, 基本, 目的
detail-game = ゲーム, 対局, 1試合
detail-play = 麻雀, 遊, ルール, ゲーム, 麻将, 玩, やったことな, 何をしたら勝
detail-how =
    どうやって, どうやる, やり方, 仕方, かけ方, 手順, 方法, 条件, どう数え, どう計算, どう宣言,
    数え方, 計算, 怎么, 如何, 何をしたら, 教えて
detail-why = なぜ, なんで, どうして, 为什么
detail-meaning =
    とは, って何, ってなに, ってなん, 意味, どういう, どうなる, 何をすると, 是什么, 什么意思,
    啥意思, 何がダメ, って言われ
detail-difference = 違い, 何が違, どう違, 区别
detail-standard = 標準, 統一, 公式, 正式
detail-rule-sets = ルール, 规则
detail-list = 一覧, 全部の, すべての, 全ての, 何種類, 点数表, どれ, 何に
detail-how-long = いつまで, 何局, 何巡, 多久
detail-how-many = 何枚, 多少张
detail-where = どこ
detail-whom = 誰から
detail-left = 上家, 対面, 下家, 对家
detail-others = 他家, 他の人, ほかの人, 相手, 他人, 别人
detail-other = もう片方, もう一方, 別の, 他の待ち, 片方, 以外
detail-early = 序盤, 前に捨て, 前に切, ずっと前, 第一打, 昔, 数巡前
detail-first-turn = 1巡目, 一巡目, 第一打, 第1打
detail-later = 後から, あとから, 後の巡, 後で, 次の局, 次局
detail-too-late = 遅い, 遅れ, 間に合, ツモった後
detail-right-after = 直後, 同じ巡目, すぐ
detail-priority = 優先, 优先
detail-at-once = 同時, 同时
detail-sideways = 横, 曲げ
detail-layout = 晒し, 置き方, 並べ, 置く, 手牌に入れ
detail-say = 発声, 申告
detail-show = 見せ, 開示, 公開, 伏せ, 開け, ノーテン宣言, テンパイ宣言
detail-turn-order = 誰の番, 順番, 時計回り, どちら回り, 右回り, 左回り, 鳴いた後にツモ
detail-seats = 席順, 起家, 場決め, 席決め, 親決め
detail-same = 同じ, 枚数分
detail-only = だけ, のみ, 只有
detail-nothing =
    わかんな, 分かんな, リーチ麻雀, 立直麻将, 面子, 様子, 一番, 順番に, 番目, 沢山, 白い, 親切,
    山ほど, いかん, 時間, おかし, うまく, うまい, いつも, つもり, もちろん, かんたん, わかん,
    あかん, 親戚, 親父, 両親, ルール上, ルール的
detail-complete = 4面子1雀頭, 形は揃, 形が揃, 形はでき, 形ができ, 凑齐
detail-after-kan =
    槓した後, 槓したあと, カンした後, カンしたあと, カンしてから, 槓してから, 暗槓した後,
    暗槓したあと, 暗槓してから
