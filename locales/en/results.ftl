## What the game in play counts for. $is_paused is "yes" if it has ever been paused.

playing-helped = Unranked: this game has had help.
playing-repeated = Unranked: this board is being played again.
playing-imported = Unranked: this board was imported.
playing-untimed = Unranked: the server slept, rebooted or had its clock changed, so this game cannot be timed.
playing-late = Unranked: this daily board’s day is over.
playing-daily =
    { $is_paused ->
        [yes] Today’s daily, paused: a win keeps your streak, but is not ranked.
       *[no] Today’s daily. It is ranked, unless you pause.
    }
playing-challenge =
    { $is_paused ->
        [yes] A challenge, paused: it will come after the other wins.
       *[no] A challenge. This first attempt goes on its table.
    }

## What a win counts for.

win-first-record = That is your first { category-name } record. Now beat it.{ win-if-paused }
win-new-record = That is { $seconds } seconds faster than your last { category-name } best.{ win-if-paused }
win-record-stands = Your { category-name } record of { $seconds } seconds stands.{ win-if-paused }
win-if-paused =
    { $is_paused ->
        [yes] {" "}A paused game is on no leaderboard.
       *[no] {""}
    }
win-daily =
    { $is_paused ->
        [yes] This keeps your daily streak, but a paused game is not ranked.
       *[no] This counts for your daily streak and the day’s own table.
    }
win-challenge =
    { $is_paused ->
        [yes] A paused game comes after the other wins in its challenge.
       *[no] This counts on its challenge’s own table.
    }
win-helped = This sets no record, because it had a hint or the odds.
win-repeated = A board that is played again sets no record.
win-imported = An imported board sets no record.
win-custom = Custom boards set no record.
win-too-simple =
    { $bbbv ->
        [one] This sets no record: the board could be cleared in { $bbbv } click (its 3BV), and { category-name } needs { $floor }.
       *[other] This sets no record: the board could be cleared in { $bbbv } clicks (its 3BV), and { category-name } needs { $floor }.
    }
win-one-request = This sets no record: the game was opened and won in one request, so it could not be timed.
win-untimed = This sets no record. The server slept, rebooted or had its clock changed, so the game could not be timed.
win-streak-held = Your streak stands still until you finish or give up your other game of this size.
win-late = This is not ranked, because it was finished after its day.
win-recorded = This counts among your recordings, and is on no leaderboard.
win-other-rules = This sets no record, because its program played it by other rules.
win-unranked-elsewhere = This win set no personal best on the site where it was played, so it sets none here.
win-struck = The host has struck out this result.

## What a fair game decided.

fair-lost = In a fair game, a needless guess is always a mine.
fair-forced = Forced guesses: { $forced }.
fair-unweighed =
    { $moves ->
        [one] The position was too hard to weigh, so { $moves } move went as the mines lay.
       *[other] The position was too hard to weigh, so { $moves } moves went as the mines lay.
    }

## A result in a list.

outcome-won = Won in { $seconds } s
outcome-forced = Forced guess, { $percent }% cleared
outcome-mistake = Mistake, { $percent }% cleared
outcome-unjudged = Lost, { $percent }% cleared
outcome-abandoned = Abandoned, { $percent }% cleared
# Why its time cannot be set beside others.
caveat-label =
    { $caveat ->
        [helped] helped
        [repeated] played again
        [imported] imported
        [late] late
        [untimed] untimed
        [struck] struck out
        [too-simple] 3BV too low
        [other-rules] other rules
        [unranked-elsewhere] unranked where it was played
        [one-request] one request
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
figure-seconds = { $seconds } s

## More figures, each with its meaning.

more-figures = More figures
all-figures = What these figures mean, and more
more-left = Left clicks
more-left-meaning = Opens.
more-right = Right clicks
more-right-meaning = Flags planted or lifted.
more-chords = Chords
more-chords-meaning = Clicks that open all around a number.
more-wasted = Wasted clicks
more-wasted-meaning = All but those that opened a square or first flagged a mine.
more-bbbv-meaning = The fewest clicks that clear the board without chords.
more-zini = ZiNi
more-zini-meaning = About the fewest that clear it with flags and chords.
more-openings = Openings
more-openings-meaning = Blank areas that open at one click.
more-islands = Islands
more-islands-meaning = Groups of numbers that touch no opening.
more-efficiency-meaning = 3BV solved for every 100 clicks.
more-throughput = Throughput
more-throughput-meaning = 3BV solved for each click that was not wasted.
more-correctness = Correctness
more-correctness-meaning = The share of clicks that were not wasted.
more-estimate = Estimated time
more-estimate-meaning = How long the whole board would have taken at this speed.
best-figure =
    { $used_flags ->
        [yes] { $figure ->
            [speed] Your best 3BV/s with flags.
            [efficiency] Your best efficiency with flags.
           *[both] Your best 3BV/s and efficiency with flags.
        }
       *[no] { $figure ->
            [speed] Your best 3BV/s without flags.
            [efficiency] Your best efficiency without flags.
           *[both] Your best 3BV/s and efficiency without flags.
        }
    }
