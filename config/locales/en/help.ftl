## Help. Each `command-` and `param-` message may take up to 100 characters.

overview-title = machi
overview-intro = Give me a hand, or a screenshot of one: `{ $prefix }machi 1112224588899`
overview-more = Each is a slash command too. Or mention me and just ask, even "what is furiten?".
overview-menu = Every command, and how to write tiles
brief-machi = a hand's waits
brief-cut = what to discard
brief-safe = safe tiles against a riichi
brief-score = points
brief-review = a whole game
brief-learn = lessons
brief-practice = private drills
brief-quiz = a quiz for the channel
command-machi = A hand's waits and readings
command-cut = What to discard
command-score = Yaku, fu and points
command-safe = Which tiles are safe against a riichi or an open hand
command-shapes = Waits with names
command-review = The moments that mattered in a game that you played
command-quiz = Quiz the channel
command-start = Start a quiz in this channel
command-skip = Reveal this round now
command-stop = End the game
command-pause = Stop the game's clock
command-resume = Go on after a pause
command-next = Go on from a reveal
command-limits = Choose who may start games, and for how long
command-deck = Your own lists of hands
command-list = List this server's decks
command-add = Make a deck or add to one, in private
command-show = Show a deck's hands, in private
command-export = Save a deck as a text file
command-delete = Delete a deck, or one of its hands
command-season = Seasons and their podiums
command-podium = Show a past season's podium
command-close = Close the season and start the boards again
command-answer = Answer the open question
command-challenge = Set a hand for friends
command-practice = Private drills
command-daily = Today's hand
command-sprint = Three minutes on the clock
command-stats = Rating and weak spots
command-leaderboard = Who is on top
command-language = Your own language
command-settings = Server settings
command-forget-me = Delete your data
command-help = How to use machi
command-show-waits = Show waits
command-what-to-cut = What to cut
command-review-game = Review game
param-hand = Tiles, such as 1112224588899 or 123m456p789s1122z
param-picture = A screenshot or diagram of the hand
param-win = A hand, its winning tile and words, such as 234m567p23478s99p +6s riichi
param-river = Your own discards, such as 1m9p25z
param-seen = Other tiles in sight: others' discards and melds
param-against = A riichi player's discards in order, ending with the riichi tile
param-passed = Tiles that the riichi has let go since
param-seat = Your seat's wind: E, S, W or N
param-round = The round, such as E or S4
param-turn = Which turn it is
param-ind = Dora indicators, such as 4p
param-dora = How many dora you have, or the dora tiles, such as 5p
param-ura-ind = Ura dora indicators
param-kita = Norths set aside, with three players
param-sticks = Riichi sticks that the winner collects
param-rules = A rule set: soul, tenhou, mleague, ema, wrc, or soul3 and the like for three players
param-shape = A named shape
param-level = How hard the hands are
param-rounds = How many rounds a quiz has
param-time = Seconds to answer or to move. A challenge or a duel also takes 10m, 8h or 1d
param-early = Whether a round ends once every recent player has answered
param-topic = What is asked: waits, what to cut, the score, the safest tile, or the widest wait
param-pace = Whether the next round starts by itself, or at the host's button
param-deck = The name of a deck to play
param-name = The deck's name
param-hands = A hand, with any note after #. Leave it out to enter many
param-file = A file to read
param-links = A Tenhou link, or links with #json= in them, in place of a file
param-number = The number of the one hand to delete
param-day = Today's hand, or yesterday's answer
param-season = The season's number
param-longest = The most minutes that a quiz may take, or "off"
param-hosts = The role that may start games, as a mention, or "everyone"
param-tiles = Every wait (147, 25m, noten), a cut (3p), or points (7700, 2000/3900)
param-friend = A friend to play, who is notified
param-ask = A question of your own, shown with the hand
param-choices = Two to five choices, with commas between, such as riichi,dama
param-answer = Your own key, such as 3m or 3m,6s or one of your choices
param-player = Which player
param-board = Which leaderboard
param-page = Which page
param-language = A language
param-command = A command to explain
param-term = A term or yaku to explain, such as furiten
param-prefix = What typed commands start with
param-aliases = Whether commands also answer to other names, such as waits and top
param-suit = The suit of a hand typed as bare digits
param-indexes = A number or letter in the corner of each tile in pictures
param-channels = The channels to answer in, as mentions, or "all"
param-timezone = Where the day turns, such as Asia/Tokyo
param-daily = The hour (0 to 23) to post the daily hand in this channel, or "off"
param-reset = A setting to put back to its default
choice-easy = easy
choice-normal = normal
choice-hard = hard
choice-expert = expert
choice-mixed = mixed
choice-all = rating
choice-week = this week
choice-daily = daily
choice-waits = waits
choice-cut = cut
choice-score = score
choice-safe = safe
choice-host = host
choice-today = today
choice-yesterday = yesterday
choice-auto = automatic
choice-m = characters (m)
choice-p = circles (p)
choice-s = bamboo (s)
choice-on = on
choice-off = off
choice-everything = everything
choice-notation = notation

# Other names for a shape, beside its label. The names of every language are understood everywhere.
# Case, width, hyphens, the kind of kana and the words below make no difference.
words-after-shape = wait machi shape
spellings-ryanmen = two-sided open
spellings-kanchan = closed middle
spellings-penchan = edge
spellings-shanpon = shabo shampon dual-pon
spellings-tanki = single pair
spellings-seven-pairs = chiitoitsu chiitoi chitoitsu chitoi 7-pairs
spellings-thirteen-orphans = kokushi kokushi-musou kokushi-muso 13-orphans
spellings-nobetan = stretched-single
spellings-aryanmen = pseudo-ryanmen
spellings-sanmenchan = sanmen ryanmenten three-sided piano
spellings-sanmentan = sanmen-nobetan sanmen-tanki
spellings-entotsu = chimney
spellings-ryantan = ryanmen-tanki
spellings-pentan = penchan-tanki
spellings-kantan = kanchan-tanki
spellings-kantankan = kanchan-tanki-kanchan
spellings-tatsumaki = tornado sandwich
spellings-happoubijin = happobijin
spellings-nine-gates = chuuren churen chuuren-poutou chuuren-poto churen-poto 9-gates
spellings-goren-toitsu = five-pairs
spellings-triple-shanpon = sanmen-shanpon
spellings-double-entotsu = double-chimney
spellings-nakabukure = bulge

help-machi =
    Shows what a hand waits on, and every way to read it. If it is not ready, shows what helps; with 14 tiles, what to cut.

    `{ $prefix }machi 1112224588899` one suit
    `{ $prefix }machi 340m456p789s1122z` 0 is a red five
    `{ $prefix }machi 23m456p11z chi 123m pon 777z`
    `{ $prefix }machi 1112224588899 values` with points
    `{ $prefix }machi 23m456p789s11122z river=1m seen=44m ind=3p` at a table

    The honours `1z` to `7z` are East, South, West, North and the white, green and red dragons, or `E S W N P F C`. Kanji, tile emoji and Tenhou links work too.
    For a hand in someone's message, open its menu and pick Apps, then **Show waits**.
help-cut =
    Ranks the cuts by their points on average, and says why. Add the dora, your seat, your river or `draws=6` for a closer answer.

    `{ $prefix }cut 234m23567p3478s99s`
    `{ $prefix }cut 234m567p23478s99p dama` riichi or dama?
    `{ $prefix }cut 23m456p3468s99s77z call=7z` call or pass?
    `{ $prefix }cut 234m567p5578s1111z kan=1z` kan or not?
    `{ $prefix }cut 1345679m2p5s1156z yaku` which yaku?
help-safe =
    Ranks your tiles by the chance that another player waits on them, and says why.

    `{ $prefix }safe 123m3399p11779s55z against=9m1z4s6p`
    `{ $prefix }safe 9m1z4s6p` their discards alone, for all 34 tiles
    `{ $prefix }cut 123m3399p11779s55z against=9m1z4s6p` push or fold
    `{ $prefix }safe 7p opponent=3m7s6m melds=123p,666z` an open hand

    `against=` is their discards in order, up to the riichi tile. Add `passed=68m` for tiles that they have let go since.
help-score =
    Scores a whole hand, or han and fu. Write the winning tile after a `+`.

    `{ $prefix }score 234m567p23478s99p +6s riichi tsumo ind=8p`
    `{ $prefix }score 3 han 40 fu`
    `{ $prefix }score table`, `{ $prefix }score draw`, `{ $prefix }score nagashi`

    Words: `ron` `tsumo` `riichi` `double-riichi` `ippatsu` `haitei` `houtei` `rinshan` `chankan` `pao` `dealer` `seat=S` `round=E` `honba=1` `sticks=1`
    Dora: `ind=4m` and `ura-ind=1m` for indicators, `dora=5m` for the tile, or `dora 2` for a count
    Rules: `rules=tenhou`, `rules=mleague`, `sanma`, `kita=2`
help-shapes = Lists the waits that have names. `{ $prefix }shapes entotsu` draws one.
help-review =
    Shows each player's placing and key moments: deal-ins, clear mistakes and big wins. **Quiz these** turns them into a quiz.

    Paste a Tenhou link or id, or attach a `.mjlog`, an mjai log or tenhou.net/6 JSON. A Mahjong Soul link is never opened.
help-quiz =
    Asks the channel some hands. Anyone joins by answering, and faster scores more.

    `{ $prefix }quiz hard 10` ten hard hands of waits
    `{ $prefix }quiz cut`, `score`, `safe` or `chinitsu` another topic
    `{ $prefix }quiz shape=entotsu` or `{ $prefix }quiz deck=NAME` unrated
    Add `time=30`, `early=off` to run every round in full, or `pace=host` to wait for your Next button.

    The host and moderators have `{ $prefix }quiz skip`, `next`, `pause`, `resume` and `stop`. Moderators also have `{ $prefix }quiz limits hosts=@Teachers longest=30`.
    Levels: `easy`, `normal`, `hard`, `expert` and `mixed`.
help-answer =
    Answers the open question. You can change a quiz answer until the round closes; the last one counts, with its time.

    Waits: `{ $prefix }a 147`, `{ $prefix }a 25m` or `{ $prefix }a noten`
    A cut: `{ $prefix }a 3p`
    A score: `{ $prefix }a 7700` or `{ $prefix }a 2000/3900`
    The menu and `/answer` keep it secret.
help-challenge =
    Sets a hand of your own as one unrated round. Name a friend to notify them.

    `{ $prefix }challenge 2223456777 @friend time=60` asks for the waits
    `{ $prefix }challenge 34678m2355p34688s dora=8s` is a secret vote on what to cut
    `{ $prefix }challenge 234m567p23478s99p +6s riichi` asks for the score
    `{ $prefix }challenge @friend time=8h` deals a hand for you both, open for 8 hours
    Add `answer=3m` for your own key, or `ask="Declare?" choices=riichi,dama answer=dama`.
help-practice =
    Private hands at your rating, explained at once. Shapes you miss come back in disguise until they stick.

    Narrow it with `{ $prefix }practice hard` or `{ $prefix }practice entotsu`, or try `{ $prefix }practice cut`, `score`, `safe` or `{ $prefix }practice deck=NAME`.
help-daily = One hard hand a day for the whole server, with one private try each. Solve it every day to build a streak. `{ $prefix }daily yesterday` shows the last answer.
help-sprint = Three minutes of ever harder hands, in private. A miss costs time. Your best goes on `{ $prefix }leaderboard sprint`.
help-stats = Rating, accuracy, speed and weakest shapes, in this server. Add a mention or a name for someone else's.
help-leaderboard = `{ $prefix }leaderboard` ranks by rating in waits. Add `cut`, `score`, `safe`, `chinitsu` or `duel` for those ratings, `week` for quiz points since Monday, `sprint` for best sprints, or `daily` for today's fastest.
help-season = `{ $prefix }season` shows the last podium, and `{ $prefix }season 1` the first. A moderator ends a season with `{ $prefix }season close`: the boards start again, and no answer is deleted.
help-deck =
    A deck is your own list of hands, to play with `{ $prefix }quiz deck=NAME` or `/practice deck:`.

    `/deck add` takes lines or a text file, in private. One hand on each line, with any note after a `#`:
    `2223456777p # Start from the triplets`
    13 tiles ask for the waits, 14 for a cut, and a complete hand for its score.
    `answer=3m` sets your own key, and `ask=` and `choices=` your own question.

    `{ $prefix }deck` lists them. `show`, `export` and `delete` are for a deck's author and moderators.
help-language = Chooses the language I use with you: `{ $prefix }language ja`, or `{ $prefix }language auto` to follow Discord and the server.
help-settings =
    Shows or changes this server's settings. It needs the Manage Server permission.

    `{ $prefix }settings language=ja timezone=Asia/Tokyo`
    `{ $prefix }settings daily=9` posts the daily hand in this channel at 9:00
    `{ $prefix }settings channels=#mahjong` answers only there
    `{ $prefix }settings reset=prefix`
help-forget-me = Deletes everything stored about you, after one confirmation: your id, display name, answers, ratings, decks and language. Ordinary chat is never stored.
help-help = Lists the commands. `{ $prefix }help quiz` explains one, `{ $prefix }help furiten` any term, and `{ $prefix }help yaku` lists the yaku. A whole question about the rules works too.
see-notation = `{ $prefix }help notation` shows how to write tiles.
notation-title = How to write tiles
notation-key =
    Digits, then their suit: `123m` is `1m 2m 3m`.
    `m` characters (man) · `p` circles (pin) · `s` bamboo (sou)
    `z` honours: `1z` to `4z` are East, South, West and North, and `5z` to `7z` the white, green and red dragons.
    `0` is a red five. Melds follow their call, and the drawn or winning tile a `+`:
    `{ $prefix }machi 23m406p789s11z pon 777z +1m`
command-need = What you must win to reach a better place
param-situation = The scores and your seat, or a sentence, with any ready hand
param-scores = Everyone's points from East on, such as 25000,31200,18000,25800
param-behind = How many points you are behind, in place of the scores
param-honba = The number of honba
help-need =
    Says what you must win to reach each better place, by tsumo and by ron from each player.

    `{ $prefix }need scores=25000,31200,18000,25800 seat=W south 4` from East on
    `{ $prefix }need behind=4300 honba=1 sticks=1` with the gap alone
    Add a ready hand to see which waits get there, and how many ura dora the others need.
overview-ask = Ask
overview-play = Play and learn
brief-need = what the last round takes
brief-challenge = one hand, for days
choice-chinitsu = chinitsu
param-vote = The hour (0 to 23) to post a daily vote on what to cut in this channel, or "off"
