## What the game in play counts for. $is_paused is "yes" if it has ever been paused.

playing-helped = This game won’t set a record, because you used help.
playing-repeated = This game won’t set a record, because this board has been played before.
playing-imported = This game won’t set a record, because the board was imported.
playing-untimed = This game won’t set a record. It can’t be timed, because the server went to sleep, restarted or had its clock changed.
playing-late = This daily board is from a past day, so your game won’t get a place in its results.
playing-daily =
    { $is_paused ->
        [yes] You paused today’s daily board. A win will keep your streak going, but won’t get a place in today’s results.
       *[no] This is today’s daily board. Win without pausing to get a place in today’s results.
    }
playing-challenge =
    { $is_paused ->
        [yes] You paused this challenge, so a win will be listed below the other wins.
       *[no] This is your first attempt at this challenge, so it will appear in the results.
    }

## What a win counts for.

win-first-record = That is your first { category-name } record. Now try to beat it!{ win-if-paused }
win-new-record = That is { $seconds } seconds faster than your previous { category-name } record.{ win-if-paused }
win-record-stands = Your { category-name } record is still { $seconds } seconds.{ win-if-paused }
win-if-paused =
    { $is_paused ->
        [yes] {" "}The game was paused, so it won’t go on the leaderboard.
       *[no] {""}
    }
win-daily =
    { $is_paused ->
        [yes] This win keeps your daily streak going. You paused, so it won’t get a place in the day’s results.
       *[no] This win counts for your daily streak and the day’s results.
    }
win-challenge =
    { $is_paused ->
        [yes] The game was paused, so it is listed below the other wins in this challenge.
       *[no] This win counts in the challenge’s results.
    }
win-helped = This win doesn’t count as a record, because help was used.
win-repeated = This win doesn’t count as a record, because this board has been played before.
win-imported = This win doesn’t count as a record, because the board was imported.
win-custom = Wins on custom boards don’t count as records.
win-too-simple =
    This board was too easy to count for a record. It could be cleared in { $bbbv } { $bbbv ->
        [one] click
       *[other] clicks
    }, and { category-name } records need a board that takes at least { $floor }.
win-one-request = This win doesn’t count as a record. All its moves reached the server at once, so it could not be timed.
win-untimed = This win doesn’t count as a record. It could not be timed, because the server went to sleep, restarted or had its clock changed.
win-streak-held = Wins won’t add to your win streak until you finish or give up your other game of this size.
win-late = This daily board was finished after its day ended, so the win doesn’t get a place in that day’s results.
win-recorded = This win counts in the statistics for your recordings, but it won’t go on the leaderboard.
win-other-rules = This win doesn’t count as a record, because it was played in a program with different rules.
win-unranked-elsewhere = This win didn’t count for personal bests on the site where it was played, so it doesn’t count here either.
win-struck = The site’s owner has disqualified this result.

## What a fair game decided.

fair-lost = In a Fair game, you always hit a mine if you guess when you don’t have to.
fair-forced = Guesses that could not be avoided: { $forced }.
fair-unweighed =
    { $moves ->
        [one] For { $moves } move, the board was too complex to tell whether a guess was needed, so that move followed Classic rules.
       *[other] For { $moves } moves, the board was too complex to tell whether a guess was needed, so those moves followed Classic rules.
    }

## A result in a list.

outcome-won = Won in { $seconds } s
outcome-forced = Unavoidable guess, { $percent }% cleared
outcome-mistake = Mistake, { $percent }% cleared
outcome-unjudged = Lost, { $percent }% cleared
outcome-abandoned = Abandoned, { $percent }% cleared
# Why its time cannot be set beside others.
caveat-label =
    { $caveat ->
        [helped] with help
        [repeated] played again
        [imported] imported
        [late] finished late
        [untimed] not timed
        [struck] disqualified
        [too-simple] board too easy
        [other-rules] different rules
        [unranked-elsewhere] didn’t count on its original site
        [one-request] all moves sent at once
       *[paused] paused
    }

## A daily result to send to a friend.

share-plain =
    { $is_won ->
        [yes] 🚩 Won in { $seconds } s: { level-name } Minesweeper daily, { $day }. { $link }
       *[no] 💥 Lost after { $seconds } s: { level-name } Minesweeper daily, { $day }. { $link }
    }
share-with-caveat =
    { $is_won ->
        [yes] 🚩 Won in { $seconds } s ({ caveat-label }): { level-name } Minesweeper daily, { $day }. { $link }
       *[no] 💥 Lost after { $seconds } s ({ caveat-label }): { level-name } Minesweeper daily, { $day }. { $link }
    }
share-win = 🚩 I won Minesweeper in { $seconds } s: { $board }. { $link }
share-win-with-caveat = 🚩 I won Minesweeper in { $seconds } s ({ caveat-label }): { $board }. { $link }

## Figures.

figure-number = { $number }
figure-percent = { $percent }%
# Stands for a figure that does not exist yet.
figure-none = –
label-time = Time
label-bbbv = 3BV
label-speed = 3BV/s
label-clicks = Clicks
label-efficiency = Efficiency
label-best = Best
figures-explained = 3BV/s measures speed: a board’s 3BV is the fewest single clicks that can clear it. Efficiency compares that with the clicks that were made.
figure-seconds = { $seconds } s

## More figures, each with its meaning.

more-figures = More figures
all-figures = Details and what they mean
more-left = Left clicks
more-left-meaning = Clicks to open a square.
more-right = Right clicks
more-right-meaning = Clicks to place or remove a flag.
more-chords = Chords
more-chords-meaning = Clicks on a number to open the squares around it.
more-wasted = Wasted clicks
more-wasted-meaning = Clicks that neither opened a square nor flagged a mine for the first time.
more-bbbv-meaning = The fewest clicks needed to clear the board without chords.
more-zini = ZiNi
more-zini-meaning = Roughly the fewest clicks needed to clear the board using flags and chords.
more-openings = Openings
more-openings-meaning = Blank areas that open all at once with one click.
more-islands = Islands
more-islands-meaning = Groups of numbers that don’t touch a blank area.
more-efficiency-meaning = How much of the board’s 3BV was cleared for every 100 clicks.
more-throughput = Throughput
more-throughput-meaning = How much of the board’s 3BV was cleared for each click that was not wasted.
more-correctness = Correctness
more-correctness-meaning = The share of clicks that were not wasted.
more-estimate = Estimated time
more-estimate-meaning = How long the whole board would have taken at this speed.
best-figure =
    { $used_flags ->
        [yes] { $figure ->
            [speed] This is your best 3BV/s with flags.
            [efficiency] This is your best efficiency with flags.
           *[both] This is your best 3BV/s and efficiency with flags.
        }
       *[no] { $figure ->
            [speed] This is your best 3BV/s without flags.
            [efficiency] This is your best efficiency without flags.
           *[both] This is your best 3BV/s and efficiency without flags.
        }
    }
