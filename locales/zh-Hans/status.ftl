status-ready =
    { $variant ->
        [no-guess] 打开任意一格。全程无需猜雷。
        [hard] 打开任意一格。全程无需猜雷，但要动脑筋。
        [fair] 打开任意一格。之后只在推不出安全格时才猜雷。
       *[classic] 打开任意一格。第一格总是安全的。
    }
status-start-here = 从标出的格子开始：第 { $row } 行第 { $col } 列。
status-opened-one =
    { $number ->
        [0] 打开了 1 格：第 { $row } 行第 { $col } 列是空白格。
       *[other] 打开了 1 格：第 { $row } 行第 { $col } 列是 { $number }。
    }
status-opened-many = 在第 { $row } 行第 { $col } 列周围打开了 { $count } 格。
status-flagged = 已在第 { $row } 行第 { $col } 列插旗。{ status-mines-left }
status-unflagged = 已拔掉第 { $row } 行第 { $col } 列的旗。{ status-mines-left }
status-mines-left = 还剩 { $mines } 颗雷。
status-won =
    { $is_own ->
        [yes] 你赢了，用时 { $seconds } 秒。
       *[no] 该玩家获胜，用时 { $seconds } 秒。
    }
status-won-best = 你赢了，用时 { $seconds } 秒。新纪录！
status-lost =
    { $is_own ->
        [yes] 你
       *[no] 该玩家
    }在第 { $row } 行第 { $col } 列踩雷了。
status-lost-by-chord = { status-fatal-chord }{ status-wrong-flags }
status-fatal-chord =
    { $is_own ->
        [yes] 你
       *[no] 该玩家
    }打开了第 { $row } 行第 { $col } 列周围的格子，踩中了 { $mines } 颗雷。
status-wrong-flags =
    { $flags ->
        [1] { $places }的旗插错了。
       *[other] { $places }的旗都插错了。
    }
places-one = 第 { $row } 行第 { $col } 列
places-more = { $earlier }、第 { $row } 行第 { $col } 列
status-abandoned =
    { $is_own ->
        [yes] 你
       *[no] 该玩家
    }放弃了本局，另开了一局。
status-paused = 已暂停。盘面已隐藏，计时已停止。
status-resumed = 已继续，计时中。
status-still-paused = 对局已暂停，点“继续”才能操作。
status-not-paused = 对局没有暂停。
status-not-started = 打开第一格后开始计时。
status-hint = 提示如下。
status-not-helped = 这次给不出帮助，所以不影响你的成绩。
status-odds-later = 打开第一格后才会显示概率。
status-odds-shown = 显示的是踩雷风险的百分比。不挨着数字的格子风险都相同。
status-odds-hidden = 已隐藏概率。
refused-already-open = 第 { $row } 行第 { $col } 列已经打开了。
refused-already-flagged = 第 { $row } 行第 { $col } 列已经有旗了。
refused-not-flagged = 第 { $row } 行第 { $col } 列没有旗。
refused-protected = 第 { $row } 行第 { $col } 列有旗保护，请先拔旗。
refused-not-a-number = 第 { $row } 行第 { $col } 列还未打开。只有已打开的数字才能一次打开周围的格子。
refused-flag-count = 要打开第 { $row } 行第 { $col } 列周围的格子，它旁边需正好有 { $number } 面旗，现在有 { $flags } 面。
refused-not-the-start = 这个盘面须从标出的格子开始：第 { $row } 行第 { $col } 列。
refused-nothing-to-open = 第 { $row } 行第 { $col } 列周围已没有可打开的格子。
