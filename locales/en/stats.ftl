## A player’s statistics.

stats-title = Statistics
stats-heading = Your statistics
stats-in-play = In play:
stats-game-in-play =
    { $origin ->
        [dealt] { category-heading }
       *[other] { category-heading } ({ origin-label })
    }
origin-label =
    { $origin ->
        [daily] daily
        [challenge] challenge
        [race] race
        [repeated] repeated
       *[imported] imported
    }
stats-board = Board
stats-games = Games
stats-wins = Wins
stats-win-rate = Win rate
stats-streak = Streak
stats-empty = Finish a game, and your wins, streaks and times will appear here.
stats-practice = Games on a board that you replayed, or whose mines you pasted in, are not counted.
stats-export = Download your games, or bring them to another device

## One kind of game in detail.

stats-best-time = Best time
stats-typical-time = Typical time
stats-typical-speed = Typical 3BV/s
stats-typical-efficiency = Typical efficiency
stats-win-streak = Win streak
stats-longest-streak = Longest streak
bests-heading = Personal bests
stats-results = Your results
flags-with = With flags
flags-without = No flags
ending-won = Won
ending-helped = Won with help, or disqualified
ending-forced = Lost to an unavoidable guess
ending-mistake = Lost to a mistake
ending-unjudged = Lost, too complex to check
ending-abandoned = Abandoned
# $wins is 2 or more.
stats-trend = Your last { $wins } wins that could set a record went from { $first } to { $last } seconds. The fastest took { $fastest } and the slowest { $slowest }.
stats-typical = “Typical” means the middle one of those wins.
stats-win-on = { $seconds } s on { $day }

## Skill and luck.

luck-heading =
    { $games ->
        [one] Skill and luck in your last game
       *[other] Skill and luck in your last { $games } games
    }
luck-won = Wins
luck-deserved = Wins with average luck
luck-opening = Games risked on opening clicks
luck-forced = Games risked on unavoidable guesses
luck-needless = Games risked on needless guesses
luck-help = A guess with a 20% risk costs a fifth of a game on average. If you won more games than average luck would give, you were lucky. To win more by skill, make fewer needless guesses.

## History.

history-heading = History
history-when = When ({ $zone })
history-top-ten = Your top ten
history-choices = Filter and sort
history-all = All
history-games = Games
history-wins = Wins
history-losses = Losses
# The wins that could set a record.
history-records = Wins for records
history-newest = Newest
history-empty = None of your games fits that.
history-no-record = no record: { caveat-label }
history-cleared = moves no longer kept
history-result = Result
history-pages = History pages
history-previous = Previous
history-next = Next
history-page = Page { $page } of { $pages }
