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
review-no-choice = リーチ後なので、選べませんでした。
remark-efficiency = 🔍 実戦は打**{ $played }**。打**{ $better }**が明らかに有利でした。
remark-fold = 🔍 **{ $played }**を押しました。**{ $better }**で降りるほうが明らかに有利でした。
remark-safety = 🔍 実戦は打**{ $played }**。打**{ $better }**なら手を崩さず、より安全でした。
remark-riichi = 🔍 打**{ $played }**でダマにしました。リーチが明らかに有利でした。
remark-dama = 🔍 打**{ $played }**でリーチしました。ダマが明らかに有利でした。
remark-call = 🔍 鳴いて打**{ $played }**。近くに役がありません。
log-soul-link = 雀魂の牌譜URLはログインが必要なため、開けません。
how-to-export-from-soul = tenhou.net/6 形式のJSONかmjai形式の牌譜があれば、添付してください。2026年に置き換えられた旧ブラウザ版用のスクリプトは、動かない可能性が高いです。手牌ひとつなら、スクリーンショットを送ってください。
no-such-game = 天鳳からその牌譜を取得できませんでした。古い牌譜は削除されていることがあります。URLを確かめるか、後でもう一度お試しください。
links-off = ここでは天鳳のURLは開きません。
review-note = 💥 放銃 · 🔍 見直したい場面。指摘は点棒状況を考慮しません。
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
log-link-in-file = このファイルの中身は牌譜URLで、牌譜そのものではありません。
how-to-get-a-log = 天鳳は牌譜URLを貼るか `.mjlog` を添付します。それ以外は tenhou.net/6 形式のJSONかmjai形式を添付してください。
log-too-large = 牌譜が大きすぎます。上限は展開後{ $mib } MiBです。
log-cut-off = 牌譜が{ $round }の途中で切れています。
log-impossible = 牌譜の{ $round }に、ありえない進行があります。
log-garbled = 牌譜の{ $round }が正しいJSON形式ではありません。編集していないファイルを送ってください。
log-hides-tiles = 牌譜の{ $round }に伏せられた牌があります。全員の手牌が見える牌譜が必要です。
log-too-long = 検討できるのは{ $limit }局までのため、{ $round }で打ち切りました。
review-over = その牌譜はもう保持していません。もう一度 `/review` に送ってください。
remark-push = 🔍 **{ $played }**で降りました。**{ $better }**を押す価値のある手でした。
hindsight-was-safest = 手の中で最も安全な牌でした。
hindsight-nobody-looked-ready = テンパイ気配はなく、降りる理由はありませんでした。
hindsight-was-a-right-push = **押しは正解です。** 不運な放銃でした。
hindsight-was-a-right-fold = 妥当な降り方で、不運な放銃でした。
hindsight-had-a-better-cut = 打**{ $better }**のほうが有利でした。
