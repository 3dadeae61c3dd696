## A finished game’s review.

review-title = Review
review-heading =
    { $board }, { $outcome ->
        [won] won in
        [lost] lost after
       *[left] left after
    } { $seconds } seconds
review-date = Played on { $day }.
review-date-by-html = Played by <bdi>{ $name }</bdi> on { $day }.
review-views = Views of the board
review-view =
    { $view ->
        [time] Time
        [risks] Risks
        [route] A shorter way
       *[moves] Moves
    }
review-legend-moves = Choose a square to see that move, and why it was right or wrong.
review-legend-time = The darker a square, the longer the wait before it was played. Choose one to see that moment.
review-legend-risks = The orange squares were guesses. Choose one to see the risks at that moment.
review-legend-route-html = <i class="route"></i>This way clears the board in <b>{ $clicks }</b> clicks. <i class="own"></i>The game used <b>{ $own_clicks }</b>. The way was found with the mines known (ZiNi). Press Replay or Next to follow it.
review-moves = Moves
review-scrubber = Move
review-first = Start
review-back = Back
review-next = Next
review-last = End
review-speed = Speed
review-times = { $speed }×
review-from-here = Play from here
review-board-heading = This board
review-download = Download the board (.mbf)
review-download-replay = Download the game (.evf)

## One step.

review-caption =
    Move { $number } of { $total } { $action ->
        [open] opened row { $row }, column { $col }
        [chord] opened the squares around row { $row }, column { $col }
        [flag] flagged row { $row }, column { $col }
        [unflag] removed the flag at row { $row }, column { $col }
       *[abandon] left for another game
    }{ $outcome ->
        [won] , and won.
        [lost] , and hit a mine.
       *[other] .
    }
review-caption-and = { $caption } { $next }
review-trusted-flag = It trusted the wrong flag from move { $planted }.
review-survived = It hit a mine, which cost a life.
review-wait =
    It took { $seconds } seconds{ $demand ->
        [one-number] , and one number was enough to see it.
        [several-numbers] , and needed several numbers.
       *[guess] .
    }
review-wasted-before =
    { $clicks ->
        [one] { $clicks } click was
       *[other] { $clicks } clicks were
    } wasted just before it.
review-unused-flag = That flag was never used to open the squares around a number.
review-the-end =
    { $is_route ->
        [yes] The board is clear, after { $total } clicks.
       *[no] The game is over, after move { $total }.
    }

## The story of the game, and its guesses.

review-progress = How the game went
review-tally = Opening clicks: { $opening }. Guesses that were needed: { $forced }. Guesses that were not: { $needless }.
review-luck-html = The chance of surviving them all was <b>{ $survival }%</b>.
review-no-guess = This game had no guess.
review-good-guesses = The guesses were about as good as they could be.
review-better-guesses = The best moves would have won about { $times } times as often.
review-chart-note = Flat parts are stops
review-moments = Key moments
moment-at = at { $time }
moment-loss = The move that lost
moment-wrong-flag = A wrong flag
moment-needless = A guess that wasn’t needed
moment-forced = The riskiest guess
moment-longest-stop = The longest stop
moment-hard-spot = A hard spot
moment-risk =
    { $kind ->
        [wrong-flag] That square was safe
        [opening] An opening click, at { $risk }% risk
        [needless] { $risk }% risk, with a better move to make
        [forced] { $risk }% risk, and no way around it
       *[other] It was too hard to judge
    }
moment-wait =
    { $seconds } seconds { $demand ->
        [one-number] on an easy move
        [several-numbers] on a move that needed several numbers
       *[guess] before a guess
    }
moment-waste = They took { $seconds } seconds in all, and this was the worst run
review-see-habits = See what to work on, across your wins
review-chart-top = Board cleared
review-waste =
    { $clicks ->
        [one] { $clicks } click was wasted, at { $places }.
       *[other] { $clicks } clicks were wasted, most at { $places }.
    }
review-show-waste = Show them on the board
review-waste-legend = Each white tag counts the clicks that were wasted on its square.
