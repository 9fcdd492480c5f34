# Backticks make code and **two stars** make bold. Every message may use the variable `prefix`.
# To add a language, copy this folder to one named by its code, translate it, and build.

language-name = English
# The names Discord has for this language: discord.com/developers/docs/reference#locales
discord-locales = en-US en-GB
# A question that has any of these letters is answered in this language.
own-letters = {""}
list-separator = {", "}
or-separator = {", or "}
shape-separator = {" + "}

honour-1 = East
honour-2 = South
honour-3 = West
honour-4 = North
honour-5 = Haku
honour-6 = Hatsu
honour-7 = Chun
red-five = red { $tile }

## Settings and privacy

settings-title = Settings
settings-saved = Settings saved
settings-hint = Change one with `/settings`, or as in `{ $prefix }settings rounds=10`.
every-channel = every channel
everyone = everyone
minutes = { $minutes } min
daily-post = { $hour }:00 in { $channel }
language-chosen = I'll speak English with you from now on.
language-automatic = I'll follow your Discord language and the server's again.
forget-confirm = This deletes your answers, ratings, streaks, decks, name and language in **every** server that this bot serves. It cannot be undone.
forgotten = Done. Everything stored about you has been deleted.
forgotten-soon = Done. Something is reading the database, such as a backup, so the last copies in its log are wiped within a minute of that ending.

## Buttons

button-answer = Answer
button-explain = Explain my answer
button-readings = All readings
button-break-down = Break it down
button-values = Values
button-dama = Riichi or dama?
button-routes = Which yaku?
button-fix = Fix
button-check-and-pose = Check and pose
button-drill = Drill { $shape }
button-play-again = Play again
button-new-quiz = Start a quiz
button-leaderboard = Leaderboard
button-practice = Practise
button-practise-shape = Practise this shape
button-next = Next
button-next-round = Next round
button-practise-missed = Practise the most missed
button-yesterday = Yesterday's answer
button-add-cards = Enter hands
button-show-deck = Show its hands
button-export-deck = Export
button-delete-deck = Delete the deck
button-close-season = Close the season
button-quiz-these = Quiz these
button-open-player = Go through: { $name }
button-key-moments = Key moments
button-all-waits = All waits
button-practise-these = Practise these
button-daily = Try today's hand
button-share = Share my result
button-sprint = Start a sprint
button-help = Help
button-what-is = What is { $term }?
button-solve-part = Solve without it
button-forget = Delete my data
button-previous-page = ◀ Previous
button-next-page = Next ▶

## The terminal

terminal-welcome = Type a hand such as 1112224588899, or "quiz", or "help". Ctrl-D leaves.
terminal-picture = Picture: { $path }
terminal-menu = Type your answer after an "a": "a 147", "a noten", "a 3p" or "a 7700".
terminal-button = Type { $key } for "{ $label }".
terminal-countdown = in { $seconds } s
terminal-player = Player

busy = I am busy with other hands just now. Please ask again in a minute.
