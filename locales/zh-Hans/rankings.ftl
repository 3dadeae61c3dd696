ranking-empty = 还没有人上榜。
ranking-place = 名次
ranking-player = 玩家
ranking-no-name = 无昵称
ranking-you = 你
ranking-replay = 回放
ranking-unnamed = 你还没有昵称。
ranking-would-be = 你本可排在第 { $place } 名，但你还没有昵称。
ranking-choose-name = 取一个
leaderboard-title = 排行榜
leaderboard-overview = 全部排行榜
leaderboard-nobody = 暂无
leaderboard-choices = 排行榜
leaderboard-rules = 取每位玩家在全新盘面上、未用帮助也未暂停的最佳胜局。日和周按 { $zone } 计，每周从星期一开始。
leaderboard-what-counts = 哪些算数
leaderboard-classic = 经典
leaderboard-no-guess = 无猜
leaderboard-period = 时段
leaderboard-today = 今天
leaderboard-week = 本周
leaderboard-all = 总榜
leaderboard-measure = 排序
leaderboard-flags = 插旗
leaderboard-any-flags = 不限
leaderboard-heading =
    { category-heading }{ $no_flags ->
        [yes] （盲扫）
       *[no] { "" }
    }{ $period ->
        [today] 日榜
        [week] 周榜
       *[all] 总榜
    }{ $measure ->
        [efficiency] ，按效率排序
       *[time] { "" }
    }
