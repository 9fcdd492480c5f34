## Mistakes

example-hand = For example: `{ $prefix }machi 1112224588899` or `{ $prefix }machi 123m456p789s1122z`
example-win = For example: `{ $prefix }score 234m567p23478s99p +6s riichi tsumo`
example-answer = For example: `{ $prefix }a 147`, `{ $prefix }a 25m` or `{ $prefix }a noten`
misread-empty = I need some tiles.
misread-too-long = That is too long: a hand may take up to { $limit } characters.
misread-meld = { $tiles } is not { $call ->
    [chi] a chi: that needs three in a row, in one suit.
    [pon] a pon: that needs three of a kind.
    [meld] a meld. Three or four tiles in brackets must be a run, a triplet or a kan.
   *[other] a kan: that needs four of a kind.
}
misread-empty-meld = `{ $call }` needs its tiles after it, as in `pon 777z`.
misread-value = `{ $key }=` takes { $key ->
    [honba] a number from 0 to 99.
    [sticks] a number from 0 to 99.
    [kita] a number from 0 to 4.
    [aka] a number from 0 to 4.
    [turn] a number from 1 to 24.
    [draws] a number from 1 to 17.
    [dora] one to five tiles with no space between, as in `dora=5m1p`. For a count up to 20, write `dora 2`.
    [ura] one to five tiles with no space between, as in `ura=2m`. For a count up to 20, write `ura 1`.
    [ind] one to five tiles with no space between, as in `ind=4m9p`.
    [ura-ind] one to five tiles with no space between, as in `ura-ind=4m9p`.
    [river] tiles with no space between, as in `river=1m9p25z`.
    [seen] tiles with no space between, as in `seen=33p6s`.
    [against] the discards of one riichi with no space between, as in `against=9m1z4s6p`. Up to three may be given.
    [passed] tiles with no space between, as in `passed=68m13s`.
    [call] the one tile that was cut, as in `call=7z`.
    [cut] the tiles to choose from, as in `cut=8p9p`.
    [kan] the one tile to make a kan of, as in `kan=2p`.
    [opponent] the discards of a player who is not in riichi, as in `opponent=9m3z1m`. Up to three may be given.
    [melds] that player's calls with commas between, as in `melds=555z,123p`.
    [their-seat] the wind of the player before it, as in `against=9m1z4s their-seat=E`. No two players share a seat.
    [scores] everyone's points from East, as in `scores=25000,31200,18000,25800`.
    [rules] the name of a rule set, as in `rules=tenhou`.
   *[other] a wind: `E`, `S`, `W` or `N`.
}
misread-repeated = `{ $key }=` is given two different values.
illegal-copies = That has { $count } of **{ $tile }**, but a set has only four.
illegal-too-many = That is { $count } tiles{ $melds ->
    [0] , and a hand has at most 14.
    [1] {" "}and a meld. A hand has at most 14, with each meld counting as three.
   *[other] {" "}and { $melds } melds. A hand has at most 14, with each meld counting as three.
}
illegal-count = That is { $count } concealed tiles. Give 1, 4, 7, 10 or 13 for the waits, or one more for a win or a cut.
illegal-draw = There are { $count } concealed tiles before the `+`. It takes 1, 4, 7, 10 or 13.
slip-place = { $text } (character { $position })
slip-unknown = I can't read { $place }.
slip-misspelt = I can't read { $place }. Did you mean { $nearest }?
slip-local-yaku = { $place } is a local yaku, which I don't score. Leave it out.
slip-denied = { $place } contradicts another word.
slip-no-han = { $place } needs its han too, as in `3 han 40 fu`.
slip-run-on-word = The word at { $place } needs a space on each side.
slip-no-suit = { $place } has no suit. Put `m`, `p`, `s` or `z` after it.
slip-no-digits = { $place } is a suit with no digits to go with it.
slip-no-such-honour = { $place } is no honour: they run from `1z` to `7z`.
slip-ambiguous = { $place } could be a suit or an honour. Put a space before the honours.
slip-red-not-five = { $place } marks a red tile. Write a red five as `0p`, `5pr` or `赤5p`.
slip-call-mark = { $place } looks like a call mark. Write melds as `chi 789s` or `pon 222z`.
slip-emoji = The emoji at { $place } is not named for a tile, as `:4m:` is.
slip-bracket = { $place } has no partner.
slip-drawn = { $place } must be followed by the one drawn or winning tile.
words-clash = A win cannot be both **{ $first }** and **{ $second }**.
riichi-when-open = Riichi needs a closed hand, and this one has an open meld.
ippatsu-without-riichi = Ippatsu needs riichi.
ura-without-riichi = Ura dora count only with riichi.
rinshan-without-kan = Rinshan needs a kan, and this hand has none.
chankan-on-held-tile = Chankan on { $tile } is impossible: the robbed kan holds the other three.
first-draw-with-meld = A hand with a meld cannot be **{ $word }**.
tenhou-not-dealer = Tenhou is for the dealer: `seat=E`.
chiihou-as-dealer = Chiihou is not for the dealer, whose first-draw win is tenhou.
unknown-rules = I don't know those rules. Choose { $names }; with a `3` after the name, it is for three players.
table-copies = Hand and table have { $count } of **{ $tile }** between them, but a set has only four.
not-in-sanma = A three-player game has no **{ $tile }**: 2m to 8m are taken out.
chi-in-sanma = A three-player game has no chi.
north-seat-in-sanma = A three-player game has no North seat.
kita-with-four-players = Norths are set aside only with three players. Add `sanma`.
ippatsu-until-last-tile = The ippatsu of a first-turn riichi cannot last until the final tile.
count-and-tiles = Give dora either as a number or as tiles, not both.
red-count = That number of red fives does not fit the hand, which has { $fives } of the fives and marks { $shown } as red.
closed-with-meld = That hand has an open meld, so it is not closed.
open-without-meld = For an open hand, say which group was called, as in `pon 777z`.
no-such-size = No hand has those han and fu. Below 5 han, give both, as in `{ $prefix }score 3 han 40 fu`.
score-missing-groups = Scoring needs the whole hand, and { $groups ->
    [1] one group is
   *[other] { $groups } groups are
} missing. Add melds as in `pon 777z`.
score-incomplete = That hand is not complete. `{ $prefix }machi` shows what it needs.
score-no-yaku = That hand is complete, but has **no yaku** as it stands. Dora do not count as one.
nothing-to-cut = That hand has nothing to cut. Add the drawn tile, as in `+5m`.
nothing-to-call = Which tile could you call? Name it, as in "should I pon 7z?".
no-riichi = Give the discards of the player in riichi, in order: `{ $prefix }safe 123m3399p11779s55z against=9m1z4s6p`. For an open hand, give `opponent=9m1z4s melds=555z`.
nothing-to-wait-on = To ask for waits, give 1, 4, 7, 10 or 13 concealed tiles.
no-winning-tile = Its score depends on the winning tile. Write that after a `+`.
no-hand-in-message = I found no hand in that message.
no-hand-in-question = I see no hand or command there. Type one, as in `{ $prefix }machi 2345m`, or try `{ $prefix }help`.
left-over = I found { $hand }, but could not place { $left }.
left-over-hint = If that belongs to the hand, type it all after `{ $prefix }machi`, with melds as in `pon 777z`.
no-such-command = I don't know that command. `{ $prefix }help` lists them.
no-such-term = I have no entry for that. `{ $prefix }help` lists the commands, and `{ $prefix }help furiten` explains a term.
unexpected-word = I don't know what { $word } means here. See `{ $prefix }help { $command }`.
needs-number = `{ $name }` must be a number from { $least } to { $most }.
needs-choice = `{ $name }` must be one of { $choices }.
needs-shape = That is not the name of a shape. `{ $prefix }shapes` lists them.
needs-mention = `{ $name }` must be a mention of someone.
needs-deck-name = A deck needs a name: up to { $limit } letters, digits and hyphens, and not a number alone.
needs-file = Attach the file to your message.
options-clash = `{ $first }` and `{ $second }` do not go together. Give one of them.
bad-setting = `{ $setting }` takes { $setting ->
    [prefix] one to five characters, with no space, backtick or @, and no digit first.
    [channels] `all`, or up to 25 channel mentions.
    [hosts] a mention of a role, or `everyone`.
    [longest] minutes from 1 to 600, or `off`.
    [timezone] a name such as `Asia/Tokyo` or `Europe/London`.
    [daily] an hour from 0 to 23, or `off`.
    [vote] an hour from 0 to 23, or `off`.
   *[other] some other value.
} Nothing was changed.
hand-in-play = That hand is in play here right now. No peeking! 🙈
quiz-running = A game is already running in this channel. Its host can end it with `{ $prefix }quiz stop`.
no-quiz = No game is running here. Start one with `{ $prefix }quiz`.
no-question = No question is open here right now.
round-over = Too late: that round has closed.
not-asked-yet = The question is not showing yet, so that did not count.
did-not-answer = You didn't answer that one.
cannot-post = I may not post in this channel. Ask a moderator, or try another.
not-host = Only the game's host or a moderator can do that.
own-challenge = You set this hand, so you can't answer it.
ready-and-not = Pick some waits or "not ready", not both. That answer did not count.
zero-in-answer = `0` is no answer. For a hand that is not ready, say `noten`.
answer-needs-suit = Which suit? This hand has several, so add the letter, as in `25m`.
not-manager = That needs the Manage Server permission.
not-moderator = That is for moderators: it needs the Manage Messages permission.
not-a-member = I am only a guest here, and that needs me to be a member. A server's manager can invite me: { $link }
not-organiser = Games here are started by { $role }. `/practice` is open to all.
not-one-tile = Name one tile to cut, with its suit, as in `{ $prefix }a 3p`.
not-held = The hand has no **{ $tile }** to cut, so I did not take that.
not-points = Give a total such as `7700`, payments such as `2000/3900` or `4000 all`, or a limit such as `mangan`.
bad-host-answer = I cannot use that `answer=`. { $cause }
bad-host-question = `ask=` takes up to { $question } characters. `choices=` takes 2 to { $choices }, of up to { $choice } characters each, and needs an `answer=`.
not-a-choice = Pick one of the choices, or give its number from 1 to { $count }.
not-paused = The game is not paused.
moved-on = The game has moved on from that reveal already.
quiz-too-long = A game here may take { $minutes } min. { $rounds ->
    [0] Set a shorter `time=`.
    [1] At this time for a round, that is 1 round.
   *[other] At this time for a round, that is { $rounds } rounds.
}
bad-line = **Line { $line }:** { $cause }
bad-lines = Nothing was saved.
more-bad-lines = Also to mend: lines { $lines }
note-or-words = { $cell } could be a note, or part of the hand. Put `#` before a note, or only a space before a word of the hand.
number-or-tiles = { $cell } could be the line's number, or tiles. Put `.` after a number, or join tiles to the rest.
row-too-wide = A row may have up to { $limit } cells.
more-cells-than-headings = This row has more cells than the header. Put quotes around a cell that lists several things, as in `"2,5,8"`.
cell-made-number = A spreadsheet took these digits for a number, and saved { $cell }. Type tiles with their suit, as in `1112223456789p`, or format the column as text.
cell-error = { $cell } is a spreadsheet's error. Fill that cell in again.
note-too-long = A note may take up to { $limit } characters.
no-cards = I found no hands there.
no-such-card = That deck's hands are numbered 1 to { $count }.
no-such-deck = There is no deck of that name. This server has { $names }.
not-your-deck = That deck is someone else's. Only its author and moderators can see or change it.
deck-full = A deck holds up to { $limit } hands. Nothing was saved.
too-many-decks = A server holds up to { $limit } decks. Delete one first.
too-many-own-decks = A member may have up to { $limit } decks here. Delete one of yours first.
deck-in-play = That deck is being played here right now. Wait until its quiz is over.
form-text-gone = That button has expired, or is someone else's. Send the picture with its command again.
not-text = That file is not plain text in UTF-8. Save it as such, and try again.
file-too-large = That file is too large: the limit is { $kib } KiB.
file-too-large-mib = That file is too large: the limit is { $mib } MiB.
file-unfetched = I could not get that file. Please try again.
one-file-at-a-time = I am still reading your last file. Send this one when that is done.
no-past-daily = There was no daily hand that day.
study-in-private = That is today's hand, and others may still try it. Ask with the slash command, and I'll show only you.
season-empty = Nobody is on this season's boards yet, so there is nothing to close.
season-closed = That season has been closed already.
not-your-button = That button is for someone else. `/forget-me` gives you your own.
wrong-channel = I'm switched off in this channel.
too-fast = Easy there! Give me a second before the next one.
apology = Sorry, something went wrong on my side, and nothing was changed. Please try again.
answer-not-saved = Sorry, I couldn't save that, so your answer **did not count**. Please try again.
too-many-open = This server has { $limit } challenges and duels open, which is the most. Wait for one to end.
too-many-own-open = You have { $limit } challenges and duels open here, which is the most. End one first.
needs-duration = `time` must be from { $least } seconds to `{ $days }d`, as in `90`, `10m` or `8h`.
not-cut-and-waits = Give one cut and at least one wait. That answer did not count.
no-ready-cut = The topic `chinitsu` needs a hand of one suit, with a tile to cut that leaves it ready.
