## A player’s attempt at a daily board or a challenge.

attempt-resume = Resume
attempt-again = Play again
contest-replays-later = The replays appear when you finish.

## A challenge.

challenge-title = Challenge
challenge-heading = A challenge
challenge-made-html =
    { $who ->
        [you] You made this
        [named] <bdi>{ $name }</bdi> made this
       *[other] Another player made this
    }.
challenge-made-on-html =
    { $who ->
        [you] You made this
        [named] <bdi>{ $name }</bdi> made this
       *[other] Another player made this
    } on { $day } at { $time }.
challenge-known-board = You have seen this board before. You can play it, but your game will not count.
challenge-intro = Everyone with this link gets the same mines and the same first square. Only a first attempt counts.
challenge-attempts = First attempts
challenge-link = Link for a friend
challenge-unranked = A challenge is on no leaderboard.
board-size =
    { $mines ->
        [one] { $rows } by { $cols }, { $mines } mine
       *[other] { $rows } by { $cols }, { $mines } mines
    }
board-name = { $category } ({ $size })

## The daily board.

daily-title = Daily
daily-heading = Daily board
daily-intro = The same for everyone, and it never needs a guess. Only your first attempt counts.
daily-next-minutes =
    { $minutes ->
        [one] New boards come in { $minutes } minute, at midnight { $zone }.
       *[other] New boards come in { $minutes } minutes, at midnight { $zone }.
    }
# $hours is 2 or more.
daily-next-hours = New boards come in { $hours } hours, at midnight { $zone }.
daily-past = This day is over, so its boards are unranked.
daily-too-old = This day is over, and too long ago to play.
daily-go-to-today = Go to today
daily-results = Results
daily-no-result = You have no result for this board.
daily-nobody = Nobody was ranked on this day.
daily-share-label = Send this to a friend
daily-rules = First attempts, won on the day without hints or pauses.

## The daily streak.

streak-heading = Your streak
streak-none = Win any of the three on its day, without help, to start one.
streak-length-html =
    { $days ->
        [one] <b>{ $days } day</b> in a row.
       *[other] <b>{ $days } days</b> in a row.
    } { $longest ->
        [one] Your longest is { $longest } day.
       *[other] Your longest is { $longest } days.
    }
streak-pick-a-day = Pick a past day to play it unranked.
streak-past-days = Past days
streak-day-won = won
streak-earlier = Earlier
streak-later = Later
