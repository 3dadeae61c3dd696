review-title = 复盘
review-heading = 复盘：{ category-name }
review-heading-by-html = 复盘：{ category-name }，玩家 <bdi>{ $name }</bdi>
review-date = 对局日期：{ $day }。
review-moves = 操作
review-scrubber = 步数
review-first = 开头
review-back = 后退
review-next = 前进
review-last = 结尾
review-speed = 速度
review-times = { $speed }×
review-show-odds = 显示概率
review-hide-odds = 隐藏概率
review-from-here = 从这里开始玩
review-board-heading = 本局盘面
review-again = 重玩，不计排名
review-download = 下载盘面（.mbf）
review-download-replay = 下载录像（.evf）
review-link = 此复盘的链接
review-before-first = 第一步之前。
review-caption =
    第 { $number } 步（共 { $total } 步），{ $seconds } 秒：{ $action ->
        [open] 打开第 { $row } 行第 { $col } 列
        [chord] 双击第 { $row } 行第 { $col } 列
        [flag] 在第 { $row } 行第 { $col } 列插旗
        [unflag] 拔掉第 { $row } 行第 { $col } 列的旗
       *[abandon] 放弃本局，另开一局
    }{ $outcome ->
        [won] ，获胜。
        [lost] ，踩雷。
       *[other] 。
    }
review-caption-flag = { $caption }这一步误信了第 { $planted } 步插错的旗。
review-caption-judged = { $caption }{ $verdict }
review-progress = 进度
review-tally = 打开可推出的安全格 { $proven } 次，被迫猜雷 { $forced } 次，多余猜雷 { $needless } 次。
review-skill-html = <b>技术：{ $skill }%。</b>即与最佳选择相比，这些选择保住了多少胜率。
review-luck-html =
    { $guesses ->
        [1] 这次猜雷不踩雷的概率是 <b>{ $survival }%</b>。
       *[other] { $guesses } 次猜雷都不踩雷的概率是 <b>{ $survival }%</b>。
    }
review-chart-top = 全部 3BV：{ $bbbv }
review-move = 第 { $number } 步
review-long-wait = 这一步之前停顿了 { $seconds } 秒，是最久的几次之一。
review-waste =
    { $clicks ->
        [1] 有 1 次无效点击，在{ $places }。
       *[other] 有 { $clicks } 次无效点击，最多的在{ $places }。
    }
review-show-waste = 在盘面上显示
review-waste-legend = 白色标签是该格的无效点击次数。
