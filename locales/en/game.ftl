## Around the board.

game-heading = { category-name } game
game-skip = Skip the board
game-refresh = Refresh
game-board = Minefield
game-mines-left = Mines
game-new = New game

## Choosing a board.

size-variant-later = Your next game will be { variant-name }. The game you are playing now won’t change.
size-rows = Rows
size-cols = Columns
size-mines = Mines
size-deal = Start

## When no no-guess or hard board was found.

offer-advice-hard =
    The site could not make a Hard board with { $mines } { $mines ->
        [one] mine
       *[other] mines
    }. Hard boards can be made from 5 by 5 up to 40 by 40, with about one mine for every five squares.
offer-advice = { error-no-board-found } Try fewer mines, or a Classic board, where you may have to guess.
offer-no-guess =
    No-guess, { $mines } { $mines ->
        [one] mine
       *[other] mines
    }
offer-classic =
    Classic, { $mines } { $mines ->
        [one] mine
       *[other] mines
    }

## Under the board.

mode-label = Mode
mode-open = Open
mode-flag = Flag
tool-help = Help
help-nudge = Where should I look?
help-nudge-note = Outlines one part of the board
help-hint = Show me a safe square
help-hint-note = Explains why, one step at a time
help-odds = How risky is each square?
help-odds-note = Shows the chance of a mine
help-hide-odds = Hide the risks
help-hide-odds-note = Takes the percentages off the board
help-sets-no-record = A game with help won’t set a record.
typed-label = Type a move
typed-turned = Or type a move with the column first:

## Before a touch on the face ends a game.

leave-title = Give up this game?
leave-consequence = It will count as abandoned.
leave-decline = Keep playing

## After a game.

result-name = Your name on the leaderboard
result-named-html = You are on the leaderboard as <bdi>{ $name }</bdi>.
result-review = Review
result-again = Same board again
result-contest = Results
result-challenge = Challenge a friend
result-own-challenge = See the challenge
result-latest = Go to your latest game
result-waiting = Resume your { category-name } game
ending-best =
    { $is_first ->
        [yes] Your first record!
       *[no] A new best time!
    }
ending-win =
    { $is_own ->
        [yes] You won!
       *[no] This game was won
    }
ending-cleared = Board cleared!
ending-time-html = { $seconds } <small>s</small>
ending-mine = That square was a mine
ending-wrong-flag = A flag was in the wrong place
ending-bad-luck = That was bad luck
ending-left = This game was not finished
ending-undo = Undo and keep playing
ending-undo-note = It won’t set a record.
ending-no-guess = No-guess boards can always be solved without guessing.
ending-no-guess-button = Play without guessing
ending-bests = Your best times so far, in seconds
today-not-won =
    { $is_lost ->
        [yes] lost
       *[no] left
    }
ending-place-html =
    { $is_listed ->
        [yes] You are
       *[no] If you add your name, you will be
    } <b>number { $place }</b> on <a href="{ $link }">this week’s leaderboard</a>.
ending-streak-html =
    Your daily streak is <b>{ $days } { $days ->
        [one] day
       *[other] days
    }</b>.
ending-daily-place-html =
    { $is_listed ->
        [yes] You are
       *[no] If you add your name, you will be
    } <b>number { $place }</b> in today’s results.
share-button = Share
