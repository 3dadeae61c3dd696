review-title = 复盘
review-heading =
    { $board }：{ $seconds } 秒{ $outcome ->
        [won] 获胜
        [lost] 踩雷
       *[left] 中止
    }
review-date = 对局日期：{ $day }。
review-date-by-html = <bdi>{ $name }</bdi> 于 { $day } 游玩。
review-views = 棋盘视图
review-view =
    { $view ->
        [time] 用时
        [risks] 风险
        [route] 更短的走法
       *[moves] 步骤
    }
review-legend-moves = 选一格，看看那一步以及它为什么对或错。
review-legend-time = 颜色越深，落子前停得越久。选一格就能看到那一刻。
review-legend-risks = 橙色的格子是猜的。选一格就能看到当时的风险。
review-legend-route-html = <i class="route"></i>这种走法用 <b>{ $clicks }</b> 次点击清完棋盘。<i class="own"></i>这一局用了 <b>{ $own_clicks }</b> 次。它是在已知雷位时算出的（ZiNi）。可以回放或逐步查看。
review-moves = 操作
review-scrubber = 步数
review-first = 开头
review-back = 后退
review-next = 前进
review-last = 结尾
review-speed = 速度
review-times = { $speed }×
review-from-here = 从这里开始玩
review-board-heading = 本局盘面
review-download = 下载盘面（.mbf）
review-download-replay = 下载录像（.evf）
review-caption =
    第 { $number } 步（共 { $total } 步）：{ $action ->
        [open] 打开第 { $row } 行第 { $col } 列
        [chord] 打开第 { $row } 行第 { $col } 列周围的格子
        [flag] 在第 { $row } 行第 { $col } 列插旗
        [unflag] 拔掉第 { $row } 行第 { $col } 列的旗
       *[abandon] 转到另一局
    }{ $outcome ->
        [won] ，获胜。
        [lost] ，踩到了雷。
       *[other] 。
    }
review-caption-and = { $caption }{ $next }
review-trusted-flag = 它相信了第 { $planted } 步插错的旗。
review-survived = 这一步踩到了雷，失去一条命。
review-wait =
    用了 { $seconds } 秒{ $demand ->
        [one-number] ，看一个数字就够了。
        [several-numbers] ，需要结合几个数字。
       *[guess] 。
    }
review-wasted-before = 在这之前有 { $clicks } 次无效点击。
review-unused-flag = 这面旗从未用来打开数字周围的格子。
review-the-end =
    { $is_route ->
        [yes] { $total } 次点击后清完棋盘。
       *[no] 第 { $total } 步后本局结束。
    }
review-progress = 这一局的进程
review-tally = 开局点击：{ $opening }。必须猜的：{ $forced }。不必猜的：{ $needless }。
review-luck-html = 全部猜中的概率是 <b>{ $survival }%</b>。
review-no-guess = 这一局没有猜过。
review-good-guesses = 猜得几乎已是最好。
review-better-guesses = 换成最佳走法，胜率约为 { $times } 倍。
review-chart-note = 平的地方是停顿
review-moments = 关键时刻
moment-at = 第 { $time }
moment-loss = 输掉的一步
moment-wrong-flag = 插错的旗
moment-needless = 不必要的猜测
moment-forced = 最冒险的一猜
moment-longest-stop = 最长的停顿
moment-hard-spot = 一处难点
moment-risk =
    { $kind ->
        [wrong-flag] 那一格是安全的
        [opening] 开局点击，风险 { $risk }%
        [needless] 风险 { $risk }%，本有更好的走法
        [forced] 风险 { $risk }%，无法避免
       *[other] 太难，无法判断
    }
moment-wait =
    { $demand ->
        [one-number] 看一个数字就够的一步
        [several-numbers] 需要几个数字的一步
       *[guess] 猜之前
    }用了 { $seconds } 秒
moment-waste = 共花了 { $seconds } 秒，这里最多
review-see-habits = 看看你的胜局说明该练什么
review-chart-top = 清完棋盘
review-waste =
    { $clicks ->
        [1] 有 1 次无效点击，在{ $places }。
       *[other] 有 { $clicks } 次无效点击，最多的在{ $places }。
    }
review-show-waste = 在盘面上显示
review-waste-legend = 白色标签是该格的无效点击次数。
