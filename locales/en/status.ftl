## What the last move did. $is_own is "yes" if the viewer is the one who played.

status-ready =
    { $variant ->
        [no-guess] Open any square. You will never need to guess.
        [hard] Open any square. You will never need to guess, but you will need to think.
        [fair] Open any square. After that, guess only when no square is sure to be safe.
       *[classic] Open any square. The first one is always safe.
    }
status-start-here = Start at the marked square: row { $row }, column { $col }.
status-opened-one =
    { $number ->
        [0] Opened 1 square: a blank at row { $row }, column { $col }.
        [8] Opened 1 square: an 8 at row { $row }, column { $col }.
       *[other] Opened 1 square: a { $number } at row { $row }, column { $col }.
    }
status-opened-many = Opened { $count } squares around row { $row }, column { $col }.
status-flagged = Flagged row { $row }, column { $col }. { status-mines-left }
status-unflagged = Removed the flag at row { $row }, column { $col }. { status-mines-left }
# $mines may be negative.
status-mines-left =
    { $mines ->
        [1] 1 mine left.
       *[other] { $mines } mines left.
    }
status-won =
    { $is_own ->
        [yes] You won in { $seconds } seconds.
       *[no] The player won in { $seconds } seconds.
    }
status-won-best = You won in { $seconds } seconds. A new best time!
status-lost =
    { $is_own ->
        [yes] You hit a mine at row { $row }, column { $col }.
       *[no] The player hit a mine at row { $row }, column { $col }.
    }
# $places lists the wrong flags: places-one, and then places-more for each of the others.
status-lost-by-chord = { status-fatal-chord } { status-wrong-flags }
status-fatal-chord =
    { $is_own ->
        [yes] { $mines ->
            [one] You opened the squares around row { $row }, column { $col } and hit a mine.
           *[other] You opened the squares around row { $row }, column { $col } and hit { $mines } mines.
        }
       *[no] { $mines ->
            [one] The player opened the squares around row { $row }, column { $col } and hit a mine.
           *[other] The player opened the squares around row { $row }, column { $col } and hit { $mines } mines.
        }
    }
status-wrong-flags =
    { $flags ->
        [one] The flag { $places } was wrong.
       *[other] The flags { $places } were wrong.
    }
places-one = at row { $row }, column { $col }
places-more = { $earlier } and at row { $row }, column { $col }
status-abandoned =
    { $is_own ->
        [yes] You left this game to start another.
       *[no] The player left this game to start another.
    }
status-paused = Paused. The board is hidden and the clock is stopped.
status-resumed = Resumed. The clock is running.
status-still-paused = The game is paused. Resume it to play.
status-not-paused = The game is not paused.
status-not-started = The clock starts when you open your first square.
# The hint itself follows.
status-hint = Here is a hint.
status-not-helped = The site couldn’t give any help here, so this doesn’t count as using help.
status-odds-later = The risks will appear after you open your first square.
status-odds-shown = Showing each square’s chance of being a mine, in percent. Squares that touch no number all have the same chance.
status-odds-hidden = The risks are now hidden.

## Why a move changed nothing.

refused-already-open = The square at row { $row }, column { $col } is already open.
refused-already-flagged = There is already a flag at row { $row }, column { $col }.
refused-not-flagged = There is no flag at row { $row }, column { $col }.
refused-protected = There is a flag at row { $row }, column { $col }. Remove the flag before you open that square.
refused-not-a-number = The square at row { $row }, column { $col } is still covered. You can only open the squares around a number.
refused-flag-count =
    To open the squares around it, the number at row { $row }, column { $col } needs exactly { $number } { $number ->
        [one] flag
       *[other] flags
    } next to it. It has { $flags }.
refused-not-the-start = This board starts at the marked square: row { $row }, column { $col }.
refused-nothing-to-open = Nothing is left to open around row { $row }, column { $col }.
