## Around the board.

game-heading = { category-name } game
game-paused = Paused
game-skip = Skip the board
game-refresh = Refresh
game-board = Minefield
game-mines-left = Mines left
game-new = New game

## Choosing a board.

size-rows = Rows
size-cols = Columns
size-mines = Mines
size-deal = Deal
# Only a text browser shows the hidden part, since it cannot draw the switch.
size-no-guess-html =
    No-guess<span hidden>: { $is_on ->
        [yes] on
       *[no] off
    }</span>

## When no no-guess board was found.

offer-advice = { error-no-board-found } Try fewer mines, or a classic board, which may need guesses.
offer-no-guess = No-guess with { $mines }
offer-classic = Classic with { $mines }

## Under the board.

mode-label = Mode
mode-open = Open
mode-flag = Flag
tool-odds = Odds
tool-hint = Hint
typed-label = Type a move

## Before a hint or the odds.

ask-title = Play on unranked?
ask-consequence = With a hint or the odds, this game can set no record.
ask-decline = Keep it ranked
ask-accept = Help me

## After a game.

result-name = Choose a name for the tables
result-review = Review
result-again = Same board again
result-contest = Results
result-challenge = Challenge a friend
result-earlier = This is an earlier game.
result-latest = Go to your latest
