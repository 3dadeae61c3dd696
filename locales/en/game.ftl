## Around the board.

game-heading = { category-name } game
game-skip = Skip the board
game-refresh = Refresh
game-board = Minefield
game-mines-left = Mines
game-new = New game

## Choosing a board.

size-variant-later = Your next game: { variant-name }. This one goes on as it is.
size-rows = Rows
size-cols = Columns
size-mines = Mines
size-deal = Deal

## When no no-guess or hard board was found.

offer-advice-hard = No hard board with { $mines } mines was found in time. Try another kind, or mines on about a fifth of the squares.
offer-advice = { error-no-board-found } Try fewer mines, or a classic board, which may need guesses.
offer-no-guess = No-guess with { $mines }
offer-classic = Classic with { $mines }

## Under the board.

mode-label = Mode
mode-open = Open
mode-flag = Flag
tool-odds = Odds
tool-nudge = Nudge
tool-hint = Hint
typed-label = Type a move
typed-turned = The same, with the column first:

## Before a hint or the odds.

ask-title = Play on unranked?
ask-consequence = With a nudge, a hint or the odds, this game can set no record.
ask-decline = Keep it ranked
ask-accept = Help me

## Before a touch on the face ends a game.

leave-title = Give up this game?
leave-consequence = It will count as abandoned.
leave-decline = Keep playing

## After a game.

result-name = Choose a name for the tables
result-named-html = You are on the tables as <bdi>{ $name }</bdi>.
result-review = Review
result-again = Same board again
result-contest = Results
result-challenge = Challenge a friend
result-own-challenge = See the challenge
result-latest = Go to your latest game
result-waiting = Resume your { category-name } game
