## Reviews of games

review-title = Game review · { $rounds ->
    [1] 1 round
   *[other] { $rounds } rounds
}
review-placing = { $place }. **{ $name }** · { $score }
round-brief = { $wind ->
    [1] E
    [2] S
    [3] W
   *[other] N
}{ $number }
review-no-moments = Nothing stands out for that player.
review-deck = game-{ $day }
review-table-note = Above the line: the others' rivers, each after its seat.
review-dealt-in = 💥 **{ $tile }** dealt in to { $name }
review-risk-then = **{ $tile }** then: { $risk }
review-no-choice = They were in riichi, and had no choice.
remark-efficiency = 🔍 They cut **{ $played }**. **{ $better }** was clearly better.
remark-fold = 🔍 They pushed **{ $played }**. Folding with **{ $better }** was clearly better.
remark-safety = 🔍 They cut **{ $played }**. **{ $better }** was safer, and lost no step.
remark-riichi = 🔍 They cut **{ $played }** and stayed dama. Riichi was clearly better.
remark-dama = 🔍 They declared riichi with **{ $played }**. Dama was clearly better.
remark-call = 🔍 They called and cut **{ $played }**, with no yaku near.
log-soul-link = A Mahjong Soul link needs a login, so I cannot open it.
how-to-export-from-soul = Attach an export in tenhou.net/6 JSON or mjai, if you have one. Scripts made for the web client that was replaced in 2026 are unlikely to work. For one hand, send a screenshot.
no-such-game = Tenhou did not give me that game. If it is old, Tenhou may have dropped it. Otherwise check the link, or try again later.
links-off = Links to Tenhou are not opened here.
review-note = 💥 dealt in · 🔍 worth a second look. Remarks ignore the scores.
review-partial = ⚠️ { $fault } The rounds before it are shown.
review-prompt = Pick a player to see their key moments
review-unnamed = Player { $number }
review-never-ready = That player was never ready.
round-name = { $wind } { $number }{ $honba ->
    [0] {""}
   *[other] , { $honba } honba
}
round-numbered = round { $number }
review-turn = turn { $turn }
review-furiten = 🔍 Furiten: a wait lay in their own river.
review-no-yaku = 🔍 There was a wait with no yaku for a ron.
review-none-left = 🔍 Every winning tile was already in sight.
review-let-go = 🔍 A winning **{ $tile }** went by, and was not called.
review-threw-away = 🔍 They drew a winning **{ $tile }**, and played on.
end-won = 🎉 Won by { $way } on { $tile }
points-differ = { $paid } points, as the log says. The rules that I know give { $ours }.
points-unknown-yaku = { $paid } points, as the log says, for a yaku that I do not know.
end-changed = Later they changed the wait.
end-riichi = Later they declared riichi on it.
end-broken = Later they gave it up.
end-dealt-in = They dealt in to { $name }.
end-won-by = { $name } won the round.
end-drawn = The round was drawn.
no-log = Attach a game's log, or paste its Tenhou link.
not-a-log = That is not a game log that I can read.
log-only-link = That is not the link of a game on Tenhou, and I open no other.
log-link-in-file = That file holds a game's link, and not the game.
how-to-get-a-log = From Tenhou, paste the game's link, or attach its `.mjlog`. From elsewhere, attach tenhou.net/6 JSON or mjai.
log-too-large = That log is too large: the limit is { $mib } MiB once unpacked.
log-cut-off = The log is cut off in { $round }.
log-impossible = The log has something that cannot happen in { $round }.
log-garbled = The log's JSON is garbled in { $round }. Send the file as it was saved, unedited.
log-hides-tiles = The log hides some tiles in { $round }. I need the one that shows every hand.
log-too-long = A review takes { $limit } rounds, and so stops at { $round }.
review-over = I no longer have that game. Send it to `/review` again.
remark-push = 🔍 They folded with **{ $played }**. The hand was worth pushing **{ $better }**.
hindsight-was-safest = It was the safest tile that they held.
hindsight-nobody-looked-ready = Nobody looked ready, so there was no cause to fold.
hindsight-was-a-right-push = **The push was right.** It was bad luck.
hindsight-was-a-right-fold = It was a sound way to fold, and bad luck.
hindsight-had-a-better-cut = **{ $better }** would have been better.
