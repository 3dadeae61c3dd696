## The coach’s remarks. $risk is a percentage without its sign, and may be “<1”.

coach-start =
    The first square is always safe, so start with the ticked one.{ $is_flagged ->
        [yes] { " " }Lift its flag first.
       *[no] { "" }
    }
coach-wrong-flag = One flag is wrong: its square is safe.
# $pattern is such as 1-2-1.
coach-pattern = This is the { $pattern } pattern.
coach-best-guess =
    No square is certain, so you have to guess. The marked square has a { $risk }% chance of a mine. { $why }{ $is_flagged ->
        [yes] { " " }Lift its flag first.
       *[no] { "" }
    }
coach-free-guess =
    No square is certain, and in a fair game that makes any guess safe, unless it is a sure mine. Try the marked square.{ $is_flagged ->
        [yes] { " " }Lift its flag first.
       *[no] { "" }
    }
coach-guess-and-chance = { $advice } With best play, the chance to win is { $chance }%.
coach-nothing-certain = No square is certain, so you have to guess.
coach-area = Look in the outlined area. You can work out a safe square there.
coach-area-place = It runs from { $first } to { $last }.
odds-legend =
    Each figure is the chance of a mine, in percent.{ $has_outline ->
        [yes] { " " }The outlined squares are the safest.
       *[no] { "" }
    }
odds-legend-far = { odds-legend } Each square with no figure has a { $risk }% chance.

## Why a guess is best. $least is the risk of the safest square.

guess-safest =
    { $ties ->
        [one] No square is safer.
       *[other] No square is safer, and none that is as safe leads to more.
    }
guess-fifty-fifty = No number will ever settle it, so take it now.
guess-cut-off = Its squares are cut off from the rest, so waiting will tell nothing.
guess-wins-more = The safest square, at { $least }%, wins only { $worth }% as often.
guess-safest-is-dead = The safest square, at { $least }%, can show only one number, so it would tell nothing.
guess-avoids-fifty-fifty = Unlike the safest square, at { $least }%, it heads off a 50/50.
guess-leads-on = It proves another square safe { $chance }% of the time. The safest square, at { $least }%, does so { $safest_chance }% of the time.
guess-leaves-more = It leaves better odds for the next moves than the safest square, at { $least }%.

## What an open was, in a result and in a review.

verdict-first = The first square is always safe.
verdict-proven = Proven safe: there was no risk.
verdict-spared = A forced guess, which is always safe in a fair game.
verdict-wrong-flag = A wrong flag: that square was safe.
verdict-unjudged = This position is too hard to judge.
# One of the next two, and then one of those after them.
verdict-guess = { $taken } { $alternative }
verdict-was-mine = The numbers showed that this square was a mine.
verdict-was-risk =
    { $is_forced ->
        [yes] That was a forced guess
       *[no] That guess was not needed
    }, with a { $risk }% chance of a mine.
verdict-safe-instead = Another square was sure to be safe.
verdict-none-safer = No square was safer.
verdict-none-better = No guess was better.
verdict-unavoidable = No other square could ever have helped with it.
verdict-guess-instead = Another square was a safer guess, at { $risk }%.
verdict-best-instead = It wins { $worth }% as often as the best guess, which had a risk of { $risk }%.

## The answer to a drill.

drill-uncertain = That square could go either way: its chance of a mine is { $risk }%.
drill-safest = The marked square has a { $risk }% chance of a mine, and no square is safer.
drill-chord-early =
    That { $number } has { $flags } { $flags ->
        [one] flag
       *[other] flags
    }, so it cannot chord yet.
drill-chord-ready = That { $number } has all its flags, so a chord opens its other neighbours.
drill-chord-done = Nothing is left to open around that { $number }.
