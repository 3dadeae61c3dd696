game-heading = { category-name }对局
game-skip = 跳过盘面
game-refresh = 刷新
game-board = 雷区
game-mines-left = 雷数
game-new = 新一局
size-variant-later = 下一局：{ variant-name }。本局照常进行。
size-rows = 行数
size-cols = 列数
size-mines = 雷数
size-deal = 开局
offer-advice-hard = 未能及时找到 { $mines } 颗雷的困难盘面。困难盘面的尺寸须在 5×5 到 40×40 之间，雷数约为格数的五分之一。
offer-advice = { error-no-board-found }请减少雷数，或改玩可能需要猜雷的经典盘面。
offer-no-guess = 无猜，{ $mines } 颗雷
offer-classic = 经典，{ $mines } 颗雷
mode-label = 模式
mode-open = 打开
mode-flag = 插旗
tool-help = 帮助
help-nudge = 该看哪里？
help-nudge-note = 圈出棋盘的一部分
help-hint = 给我看一个安全格
help-hint-note = 并一步一步说明原因
help-odds = 每一格有多危险？
help-odds-note = 显示是雷的概率
help-hide-odds = 隐藏风险
help-hide-odds-note = 去掉棋盘上的百分比
help-sets-no-record = 用过帮助的一局不计入纪录。
typed-label = 输入操作
typed-turned = 同上，但先写列：
leave-title = 放弃本局？
leave-consequence = 本局将记为放弃。
leave-decline = 继续玩
result-name = 你在排行榜上的名字
result-named-html = 你在排行榜上的名字是 <bdi>{ $name }</bdi>。
result-review = 复盘
result-again = 重玩此盘
result-contest = 成绩
result-challenge = 挑战好友
result-own-challenge = 查看挑战
result-latest = 前往最近一局
result-waiting = 继续{ category-name }对局
ending-best =
    { $is_first ->
        [yes] 你的第一个纪录！
       *[no] 新纪录！
    }
ending-win =
    { $is_own ->
        [yes] 你赢了！
       *[no] 这一局获胜
    }
ending-cleared = 盘面已扫清！
ending-time-html = { $seconds } <small>秒</small>
ending-mine = 那一格是雷
ending-wrong-flag = 有一面旗插错了
ending-bad-luck = 只是运气不好
ending-left = 这一局没有下完
ending-undo = 撤销并继续
ending-undo-note = 不计入纪录。
ending-no-guess = “无猜”盘面不用猜就一定能解开。
ending-no-guess-button = 玩无猜盘面
ending-bests = 你的历次纪录（秒）
today-not-won =
    { $is_lost ->
        [yes] 踩雷
       *[no] 中止
    }
ending-place-html =
    { $is_listed ->
        [yes] 你
       *[no] 起个名字后，你会
    }在<a href="{ $link }">本周排行榜</a>上排<b>第 { $place } 名</b>。
ending-streak-html = 你已连胜 <b>{ $days } 天</b>。
ending-daily-place-html =
    { $is_listed ->
        [yes] 你
       *[no] 起个名字后，你会
    }在今天排<b>第 { $place } 名</b>。
share-button = 分享
