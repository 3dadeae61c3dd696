## A square's name. Keep it short: a screen reader says it at every step across the board.

square-covered = covered
square-flag = flag
square-right-flag = correct flag
square-wrong-flag = wrong flag
square-supposed-safe = assumed safe
square-mine = mine
square-exploded = exploded mine
square-open =
    { $number ->
        [0] blank
       *[other] { $number }
    }

## What the coach says of a square. $percent is a whole number, or "<1" or ">99".

note-start = start here
note-clue = clue
note-conflict = cannot be right
note-safe = safe
note-mine = certain mine
note-guess = best guess
note-guess-risk = best guess, { $percent }% risk
note-risk = { $percent }% risk
