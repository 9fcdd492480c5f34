## 画像の読み取り

sighting-note = 画像から読み取りました。河は数えていません。
sighting-note-own-river = 画像から読み取りました。他家の河は数えていません。
sighting-note-table = 画像から読み取りました。河は上から下家、対面、上家、自分です。
doubtful-rivers = ⚠️ 河を確認してください：{ $sides }
unread-calls = ⚠️ 副露を読めず、考慮していません：{ $sides }
unread-kita = ⚠️ 抜きドラは読み取っていません。
side-own = 自分
side-right = 下家
side-across = 対面
side-left = 上家
doubt-misread-river = 相手の河はこれで合っていますか？
doubt-misread-river-hint = 安全牌はこの河で決まります。違っていれば**修正**で直してください。
confirm-sighting = この手牌で合っていますか？
fix-title = 読み取りを修正
fix-label = 手牌と条件
fix-instead = 修正して入力し直してください：{ $command }
picture-too-large = 画像が大きすぎます。上限は{ $millions }メガピクセル、一辺{ $side }ピクセルです。
picture-too-small = 画像が小さすぎます。縦横とも{ $side }ピクセル以上が必要です。
picture-damaged = 画像が途中で切れているか、壊れています。もう一度送ってください。
not-a-picture = 読める画像ではありません。PNG、JPEG、WebPのいずれかを送ってください。
no-hand-in-picture = 画像から手牌が見つかりませんでした。手牌全体が写った画像を送るか、牌を入力してください。
