## The coach’s remarks. $risk is a percentage without its sign, and may be “<1”.

coach-start =
    The first square is always safe, so start with the one marked with a tick.{ $is_flagged ->
        [yes] { " " }Remove its flag first.
       *[no] { "" }
    }
coach-wrong-flag = One of your flags is wrong. The square under it is safe.
# $pattern is such as 1-2-1.
coach-pattern = This is the { $pattern } pattern.
coach-best-guess =
    No square is sure to be safe, so you have to guess. The marked square's chance of being a mine is { $risk }%. { $why }{ $is_flagged ->
        [yes] { " " }Remove its flag first.
       *[no] { "" }
    }
coach-free-guess =
    No square is sure to be safe, so you have to guess. In a Fair game, you can now safely open any square that the numbers don’t show to be a mine. Try the marked square.{ $is_flagged ->
        [yes] { " " }Remove its flag first.
       *[no] { "" }
    }
coach-guess-and-chance = { $advice } If you play perfectly from here, your chance of winning is { $chance }%.
coach-nothing-certain = No square is sure to be safe, so you have to guess.
coach-area = Look in the outlined area. You can work out a safe square there.
coach-area-place = The area runs from { $first } to { $last }.
odds-legend =
    The number on each covered square is its chance of being a mine, in percent.{ $has_outline ->
        [yes] { " " }The outlined squares are the safest.
       *[no] { "" }
    }
odds-legend-far = { odds-legend } Covered squares with no number each have a chance of { $risk }%.

## Why a guess is best. $least is the risk of the safest square.

guess-safest =
    { $ties ->
        [one] No square is safer.
       *[other] No square is safer. Some are just as safe, but they would not help you more.
    }
guess-fifty-fifty = This is a 50/50 that no number will ever help with, so you may as well guess now.
guess-cut-off = This area is cut off from the rest of the board, so waiting won’t give you any more clues.
guess-wins-more = The safest square has a risk of { $least }%, but opening it wins the game only { $worth }% as often as opening this one.
guess-safest-is-dead = The safest square has a risk of { $least }%, but there is only one number it could show, so it would tell you nothing new.
guess-avoids-fifty-fifty = The safest square has a risk of { $least }%, but only the marked square avoids a 50/50 guess later.
guess-leads-on = Opening it lets you find another safe square { $chance }% of the time. The safest square, with a risk of { $least }%, does that { $safest_chance }% of the time.
guess-leaves-more = The safest square has a risk of { $least }%, but the marked square gives you better chances on your next moves.

## What an open was, in a result and in a review.

verdict-first = The first square is always safe.
verdict-opening-click = An opening click. Its chance of being a mine was { $risk }%.
verdict-proven = This square was sure to be safe, so there was no risk.
verdict-spared = This guess could not be avoided, so it was safe. That is the rule in a Fair game.
verdict-wrong-flag = This flag was wrong. The square under it was safe.
verdict-unjudged = The board was too complex here for the site to check this move.
# One of the next two, and then one of those after them.
verdict-guess = { $taken } { $alternative }
verdict-was-mine = The numbers showed that this square was a mine.
verdict-was-risk =
    { $is_forced ->
        [yes] That guess could not be avoided
       *[no] That guess was not needed
    }. The square's chance of being a mine was { $risk }%.
verdict-safe-instead = Another square was sure to be safe.
verdict-none-safer = No square was safer.
verdict-none-better = No guess was better.
verdict-unavoidable = Opening other squares first would not have given you any clue about this one.
verdict-guess-instead = Another square was a safer guess, with a risk of { $risk }%.
verdict-best-instead = The best guess had a risk of { $risk }%. This guess wins the game { $worth }% as often as that one.

## The answer to a puzzle.

answer-uncertain = That square might be safe or might be a mine. Its chance of being a mine is { $risk }%.
answer-safest = The marked square's chance of being a mine is { $risk }%, and no square is safer.
answer-chord-early =
    That { $number } has { $flags } { $flags ->
        [one] flag
       *[other] flags
    } around it, so clicking it won’t open anything yet.
answer-chord-ready = That { $number } has all its flags, so clicking it opens the other squares around it.
answer-chord-done = Nothing is left to open around that { $number }.
