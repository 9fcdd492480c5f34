## 画像の読み取り

sighting-note = 画像から読み取りました。河は数えていません。
confirm-sighting = この手牌で合っていますか？
fix-title = 手牌を修正
fix-label = 手牌と条件
fix-instead = 修正して入力し直してください：{ $command }
picture-too-large = 画像が大きすぎます。上限は{ $millions }メガピクセル、一辺{ $side }ピクセルです。
picture-too-small = 画像が小さすぎます。縦横とも{ $side }ピクセル以上が必要です。
picture-damaged = 画像が途中で切れているか、壊れています。もう一度送ってください。
not-a-picture = 読める画像ではありません。PNG、JPEG、WebPのいずれかを送ってください。
no-hand-in-picture = 画像から手牌が見つかりませんでした。手牌全体が写った画像を送るか、牌を入力してください。
