### What the page's script says. This file is sent to the browser, where arguments are only put in
### place, so no message here may choose a form by an argument.

## The network.

# $cause is the server's own explanation, or notice-no-answer.
notice-waiting = { $cause } Your moves are saved on this device, and will be sent again automatically.
# The same, where the browser lets the page store nothing.
notice-waiting-here = { $cause } Keep this page open, and your moves will be sent again.
notice-no-answer = The server is not answering.
notice-searching = Still making a board that you can solve without guessing…

## The state of the game.

game-paused = Paused
game-pausing = Pausing…
game-resuming = Resuming…
status-ready-to-flag = You are in Flag mode. Switch to Open, then choose a square to begin.

## Settings.

settings-saved = Saved.
settings-not-saved = That was not saved, because the server is not answering.

## Buttons that change their labels.

tool-pause = Pause
tool-resume = Resume
review-play = Replay
review-pause = Pause
copy-button = Copy
copy-done = Copied
# Where the browser does not allow copying.
copy-selected = Selected

## Read out by a screen reader. $square is a square's name, or reading-noted.

reading-neighbours = Row { $row }, column { $col }: { $square }. Around it: { $neighbours }.
# A square's name, and what the coach says of it.
reading-noted = { $name } { $note }
reading-up-left = up left { $square }
reading-up = up { $square }
reading-up-right = up right { $square }
reading-left = left { $square }
reading-right = right { $square }
reading-down-left = down left { $square }
reading-down = down { $square }
reading-down-right = down right { $square }
reading-no-work = No number touches a covered square.
reading-only-work = This is the only number that touches a covered square.
reading-covered = { square-covered }

## The analysis board.

analysis-unsent = The server is not answering, so these results don’t include your latest changes yet. Keep this page open, and your changes will be sent again.
race-offline = The server is not answering, so this may be out of date.

## Recordings.

upload-waiting = { $cause } Keep this page open, and the rest will be sent again.
upload-stopped = { $cause } Files not sent: { $files }.
upload-no-file = Choose at least one file.
sprint-unsent = The server is not answering. Press your square again.
