stats-title = 统计
stats-heading = 你的统计
stats-in-play = 进行中：
stats-game-in-play =
    { $origin ->
        [dealt] { category-heading }
       *[other] { category-heading }（{ origin-label }）
    }
origin-label =
    { $origin ->
        [daily] 每日一局
        [challenge] 挑战
        [race] 竞速
        [repeated] 重玩
       *[imported] 导入
    }
stats-board = 盘面
stats-games = 对局
stats-wins = 胜局
stats-win-rate = 胜率
stats-streak = 连胜
stats-empty = 玩完一局，这里就会显示你的胜局、连胜和用时。
stats-practice = 重玩的盘面，以及粘贴雷图开始的对局，不计入统计。
stats-export = 下载你的对局，或带到其他设备
stats-best-time = 最佳用时
stats-typical-time = 典型用时
stats-typical-speed = 典型 3BV/s
stats-typical-efficiency = 典型效率
stats-win-streak = 连胜
stats-longest-streak = 最长连胜
bests-heading = 个人最佳
stats-results = 你的成绩
flags-with = 插旗
flags-without = 盲扫
ending-won = 获胜
ending-helped = 借助帮助获胜，或已作废
ending-forced = 因被迫猜雷失败
ending-mistake = 因失误失败
ending-unjudged = 失败，太复杂无法评判
ending-abandoned = 放弃
stats-trend = 最近 { $wins } 个可计纪录的胜局，用时从 { $first } 秒变为 { $last } 秒。最快 { $fastest } 秒，最慢 { $slowest } 秒。
stats-typical = “典型”指这些对局的中位数。
stats-win-on = { $day }，{ $seconds } 秒
luck-heading = 最近 { $games } 局的技术与运气
luck-won = 胜局
luck-deserved = 运气一般时的胜局
luck-opening = 押在开局点击上的局数
luck-forced = 押在被迫猜雷上的局数
luck-needless = 押在多余猜雷上的局数
luck-help = 猜一次风险为 20% 的雷，无论结果如何，都等于押上五分之一局。胜局多于应得的是运气，多余猜雷少才是技术。
history-heading = 历史
history-when = 时间（{ $zone }）
history-top-ten = 你的前十
history-choices = 筛选与排序
history-all = 全部
history-games = 对局
history-wins = 胜局
history-losses = 败局
history-records = 计排名胜局
history-newest = 最新
history-empty = 没有符合条件的对局。
history-no-record = 不计纪录：{ caveat-label }
history-cleared = 操作记录已过期清除
history-result = 结果
history-pages = 历史分页
history-previous = 上页
history-next = 下页
history-page = 第 { $page } 页，共 { $pages } 页
