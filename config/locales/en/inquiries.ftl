## What an answer left out

not-counted = ⚠️ Not counted: { $facts }.
not-shown = ⚠️ Not read from the picture, so not counted: { $facts }.
more-facts = { $count } more
fact-unread = “{ $text }”
fact-seat = your seat
fact-round = the round's wind
fact-round-number = the round's number
fact-dora = the dora
fact-indicators = the dora indicators
fact-ura = the ura dora
fact-dora-count = the number of dora
fact-red-count = the number of red fives
fact-honba = honba
fact-sticks = riichi sticks
fact-kita = kita
fact-closed = whether the hand is open
fact-rules = the rule set
fact-draws = the turn
fact-scores = the scores
fact-river = your discards
fact-seen = others' tiles
fact-riichi = the danger of their riichi
fact-riichi-with-no-river = their riichi
fact-about = the tiles that you named

## Doubts: replies that give no verdict

doubt-river = What has the player in riichi discarded?
doubt-river-hint = I need their river to judge this. Reply with their discards in order, as in `9m 1z 4s 6p`.
doubt-other-hand = What has that player called and discarded?
doubt-other-hand-hint = I read a hand from its tiles, as in `opponent=9m1z4s melds=555z,123p`. I could not count this, and it could change the answer: { $facts }.
doubt-standing = I weigh placings only in the last round, from every score
doubt-standing-hint = Give them from East, as in `all last seat=S scores=31000,38000,19000,12000`. This could change the answer: { $facts }.
doubt-own-riichi = Who is in riichi?
doubt-own-riichi-hint = If you are, you must cut the tile that you drew. If another player is, give their discards with `against=`.
doubt-dora-count = Which tiles are the dora?
doubt-dora-count-hint = To weigh a choice I need the tiles, and not { $facts }. Write `dora=5m`, and a red five as `0p`.
doubt-furiten = What have you discarded?
doubt-furiten-hint = Furiten depends on your own discards. Add them, as in `river=1s9m`.
doubt-circumstance = I can't tell how to count { $facts }
doubt-circumstance-hint = It could change the answer. Give a call as `pon 777z` or `ankan 2222p`, a count as `ura 2`, and tiles as `dora=5m`. `{ $prefix }help notation` has the rest.
doubt-guess = Did I read this right?
doubt-guess-hint = I am not sure of { $facts }.
button-confirm = Yes, answer that
doubt-timing = Was { $facts } cut after the riichi?
doubt-timing-hint = If so, it has passed and is safe against that riichi. If it was cut before, that proves nothing.
doubt-correction = I can't tell what you took back
doubt-correction-hint = At { $facts } you may have changed something that you had said. Please ask again in one go.
doubt-question = I can't tell what you want to know about this hand
doubt-question-hint = Pick a question, or ask in other words.
doubt-unknown = I can't tell what you are asking
button-give-river = Give their discards
river-label = Their discards, up to the riichi tile
button-answer-without = Answer without that
button-ask-waits = Its waits
button-ask-dama = Riichi or dama?
button-ask-yaku = Yaku to go for

## Changing a question

button-change = Change…
button-set-table = Dora, seat, round…
button-retype = Type it
change-title = Change the question
change-hint = Pick one, or reply to my answer in words, such as “what if I am dealer?”.
pick-dora-man-pin = Dora: characters or dots
pick-dora-sou-honour = Dora: bamboo or honours
pick-seat = Your seat
pick-round = The round
comparison-title = Cut { $best }, not { $rival }
comparison-best-of-all = The best cut of all is **{ $tile }**.
in-the-example = In that example: { $answer }

## Ways in

welcome-title = Welcome! Start with a lesson
welcome = The lessons take a few minutes each, with hands to try. Or send me a hand, such as `{ $prefix }machi 2345m`, or a screenshot.
button-notation = Writing tiles
tile-is = { $tile } is the { $name }
tile-name-m = { $rank } of characters
tile-name-p = { $rank } of dots
tile-name-s = { $rank } of bamboo
tile-name-honour-1 = east wind
tile-name-honour-2 = south wind
tile-name-honour-3 = west wind
tile-name-honour-4 = north wind
tile-name-honour-5 = white dragon, Haku
tile-name-honour-6 = green dragon, Hatsu
tile-name-honour-7 = red dragon, Chun

## Doubts about rules

fact-claimed = the points that were claimed
doubt-skipped-win = Letting a winning tile go by makes you furiten
doubt-skipped-win-hint = It bars ron until your next turn, or for the whole hand if you are in riichi. I can't tell whether that still holds here.
doubt-skipped-win-in-riichi = No ron, if you let a winning tile go by after your riichi
doubt-skipped-win-in-riichi-hint = That makes you furiten for the rest of the hand. You can still win by tsumo.
doubt-other-kan = I can't judge that kan
doubt-other-kan-hint = I need a whole hand that can make it, such as `111m234p567s3345s +1m kan=1m`. In riichi it must be ready.
doubt-ruling = I have no ruling that clearly fits
doubt-ruling-hint = The nearest are in the menu. For a question about a hand, send me the hand.
fact-their-deal = that they are the dealer
fact-opponent = the danger of a player who is not in riichi
