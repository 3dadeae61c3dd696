## A player’s attempt at a daily board or a challenge.

attempt-resume = Resume
attempt-again = Play again
contest-replays-later = You can watch the replays once you have finished your own game.

## A challenge.

challenge-title = Challenge
challenge-heading = A challenge
challenge-made-html =
    { $who ->
        [you] You made this challenge
        [named] <bdi>{ $name }</bdi> made this challenge
       *[other] Another player made this challenge
    }.
challenge-made-on-html =
    { $who ->
        [you] You made this challenge
        [named] <bdi>{ $name }</bdi> made this challenge
       *[other] Another player made this challenge
    } on { $day } at { $time }.
challenge-known-board = You have seen this board before. You can play it, but your game will not count.
challenge-intro = Everyone with this link gets the same mines and the same first square. Only your first attempt counts.
challenge-attempts = First attempts
challenge-link = Link for a friend
challenge-unranked = Challenges don’t count for the leaderboard.
board-size =
    { $mines ->
        [one] { $rows } by { $cols }, { $mines } mine
       *[other] { $rows } by { $cols }, { $mines } mines
    }
board-name = { $category } ({ $size })

## The daily board.

daily-title = Daily
daily-heading = Daily board
daily-intro = Everyone gets the same boards, and you never need to guess. Only your first attempt counts.
daily-next-minutes =
    { $minutes ->
        [one] New boards come in { $minutes } minute, at midnight { $zone }.
       *[other] New boards come in { $minutes } minutes, at midnight { $zone }.
    }
# $hours is 2 or more.
daily-next-hours = New boards come in { $hours } hours, at midnight { $zone }.
daily-past = This day is over. You can still play its boards, but you won’t get a place in its results.
daily-too-old = This day was too long ago, so its boards can no longer be played.
daily-go-to-today = Go to today
daily-results = Results
daily-no-result = You have no result for this board.
daily-nobody = Nobody got a place in this day’s results.
daily-share-label = Send this to a friend
daily-rules = To get a place, win on your first attempt, on the same day, without help or pausing.

## The daily streak.

streak-heading = Your streak
streak-none = To start a streak, win any of today’s three boards without help.
streak-length-html =
    { $days ->
        [one] <b>{ $days } day</b> in a row.
       *[other] <b>{ $days } days</b> in a row.
    } { $longest ->
        [one] Your longest streak is { $longest } day.
       *[other] Your longest streak is { $longest } days.
    }
streak-pick-a-day = You can also play a past day for fun. It won’t count for your streak or that day’s results.
streak-past-days = Past days
streak-day-won = won
streak-earlier = Earlier
streak-later = Later
