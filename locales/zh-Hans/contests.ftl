attempt-resume = 继续
attempt-again = 再玩一次
contest-replays-later = 你玩完后才会显示回放。
challenge-title = 挑战
challenge-heading = 挑战
challenge-made-html =
    { $who ->
        [you] 由你
        [named] 由 <bdi>{ $name }</bdi>{ " " }
       *[other] 由另一位玩家
    }创建。
challenge-made-on-html =
    { $who ->
        [you] 由你
        [named] 由 <bdi>{ $name }</bdi>{ " " }
       *[other] 由另一位玩家
    }于 { $day } { $time } 创建。
challenge-known-board = 你见过这个盘面。可以玩，但成绩不计入排名。
challenge-intro = 拿到此链接的人，雷的位置和起始格都相同。只计首次尝试。
challenge-attempts = 首次尝试
challenge-link = 发给好友的链接
challenge-unranked = 挑战不上排行榜。
board-size = { $rows } 行 { $cols } 列，{ $mines } 颗雷
board-name = { $category }（{ $size }）
daily-title = 每日一局
daily-heading = 每日一局
daily-intro = 人人盘面相同，全程无猜。只计首次尝试。
daily-next-minutes = 新盘面将在 { $minutes } 分钟后（{ $zone } 零点）推出。
daily-next-hours = 新盘面将在 { $hours } 小时后（{ $zone } 零点）推出。
daily-past = 这一天已过，当天的盘面不计排名。
daily-too-old = 这一天已过去太久，不能再玩。
daily-go-to-today = 回到今天
daily-results = 成绩
daily-no-result = 你在这个盘面上还没有成绩。
daily-nobody = 这一天无人上榜。
daily-share-label = 把这段话发给朋友
daily-rules = 首次尝试就在当天获胜，且未用帮助、未暂停，才能上榜。
streak-heading = 你的连胜天数
streak-none = 不借助帮助，在当天赢下三个盘面中的任意一个，即可开始累计。
streak-length-html = 已连胜 <b>{ $days } 天</b>，最长 { $longest } 天。
streak-pick-a-day = 也可以补玩过去的某天，但不计入连胜天数和当天的排名。
streak-past-days = 往日
streak-day-won = 已获胜
streak-earlier = 更早
streak-later = 更晚
