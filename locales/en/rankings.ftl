## A table of players.

ranking-empty = There are no results here yet.
ranking-place = Place
ranking-player = Player
ranking-no-name = No name
ranking-you = you
ranking-replay = Replay
ranking-unnamed = You haven’t chosen a name yet.
ranking-would-be = You would be number { $place } here, but you haven’t chosen a name yet.
ranking-choose-name = Choose a name

## The leaderboard page.

leaderboard-title = Leaderboard
leaderboard-overview = All leaderboards
leaderboard-nobody = Nobody yet
leaderboard-choices = Leaderboards
leaderboard-rules = This shows each player’s best win on a new board, without help or pausing. Days and weeks follow { $zone } time, and weeks start on Monday.
leaderboard-what-counts = Which games count?
leaderboard-classic = Classic
leaderboard-no-guess = No-guess
leaderboard-period = When
leaderboard-today = Today
leaderboard-week = This week
leaderboard-all = All time
leaderboard-measure = Sort by
leaderboard-flags = Flags
leaderboard-any-flags = Any
leaderboard-heading =
    { category-heading }{ $no_flags ->
        [yes] {" "}without flags
       *[no] {""}
    }, { $period ->
        [today] today
        [week] this week
       *[all] all time
    }{ $measure ->
        [efficiency] , by efficiency
       *[time] {""}
    }
