## A finished game’s review.

review-title = Review
review-heading = Review: { category-name }
review-heading-by-html = Review: { category-name }, by <bdi>{ $name }</bdi>
review-date = Played on { $day }.
review-moves = Moves
review-scrubber = Move
review-first = Start
review-back = Back
review-next = Next
review-last = End
review-speed = Speed
review-times = { $speed }×
review-show-odds = Show the odds
review-hide-odds = Hide the odds
review-from-here = Play from here
review-board-heading = This board
review-again = Play it unranked
review-download = Download the board (.mbf)
review-download-replay = Download the game (.evf)
review-link = Link to this review

## One step.

review-before-first = Before the first move.
review-caption =
    Move { $number } of { $total }, at { $seconds } seconds: { $action ->
        [open] opened row { $row }, column { $col }
        [chord] chorded row { $row }, column { $col }
        [flag] flagged row { $row }, column { $col }
        [unflag] lifted the flag at row { $row }, column { $col }
       *[abandon] left for another game
    }{ $outcome ->
        [won] , and won.
        [lost] , and hit a mine.
       *[other] .
    }
review-caption-flag = { $caption } It trusted the wrong flag of move { $planted }.
# $verdict is a sentence of the coach's.
review-caption-judged = { $caption } { $verdict }

## The chart, and the steps that are worth a look.

review-progress = Progress
review-tally =
    { $proven ->
        [one] { $proven } proven open
       *[other] { $proven } proven opens
    }, { $forced ->
        [one] { $forced } forced guess
       *[other] { $forced } forced guesses
    } and { $needless ->
        [one] { $needless } needless guess
       *[other] { $needless } needless guesses
    }.
review-skill-html = <b>Skill: { $skill }%.</b> That is how much of the chance to win these choices kept, beside the best ones.
review-luck-html =
    { $guesses ->
        [one] The chance of surviving that guess was <b>{ $survival }%</b>.
       *[other] The chance of surviving all { $guesses } guesses was <b>{ $survival }%</b>.
    }
review-chart-top = All { $bbbv } of the 3BV
review-move = Move { $number }
review-long-wait = One of the longest waits came before it: { $seconds } seconds.
review-waste =
    { $clicks ->
        [one] { $clicks } click was wasted, at { $places }.
       *[other] { $clicks } clicks were wasted, most at { $places }.
    }
review-show-waste = Show them on the board
review-waste-legend = Each white tag counts the clicks that were wasted on its square.
