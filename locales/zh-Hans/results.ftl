playing-helped = 本局用过帮助，不计纪录。
playing-repeated = 这个盘面已经玩过，本局不计纪录。
playing-imported = 这是导入的盘面，本局不计纪录。
playing-untimed = 不计纪录：服务器曾休眠、重启或被调整时钟，本局无法计时。
playing-late = 不计排名：这个每日一局已过期。
playing-daily =
    { $is_paused ->
        [yes] 今天的每日一局，暂停过：获胜可延续连胜天数，但不计排名。
       *[no] 今天的每日一局。只要不暂停就计排名。
    }
playing-challenge =
    { $is_paused ->
        [yes] 挑战，暂停过：将排在其他胜局之后。
       *[no] 挑战。这是首次尝试，将计入挑战榜单。
    }
win-first-record = 这是你的第一个{ category-name }纪录，再去打破它吧。{ win-if-paused }
win-new-record = 比你之前的{ category-name }纪录快了 { $seconds } 秒。{ win-if-paused }
win-record-stands = 你的{ category-name }纪录仍是 { $seconds } 秒。{ win-if-paused }
win-if-paused =
    { $is_paused ->
        [yes] 暂停过的对局不上排行榜。
       *[no] { "" }
    }
win-daily =
    { $is_paused ->
        [yes] 连胜天数得以延续，但暂停过的对局不计排名。
       *[no] 本局计入连胜天数和当天的榜单。
    }
win-challenge =
    { $is_paused ->
        [yes] 暂停过的对局在挑战中排在其他胜局之后。
       *[no] 本局计入该挑战的榜单。
    }
win-helped = 本局用过帮助，不计纪录。
win-repeated = 重玩的盘面不计纪录。
win-imported = 导入的盘面不计纪录。
win-custom = 自定义盘面不计纪录。
win-too-simple = 不计纪录：这个盘面点击 { $bbbv } 次就能扫完，而{ category-name }要求至少 { $floor } 次。
win-one-request = 不计纪录：本局的所有操作同时到达服务器，无法计时。
win-untimed = 不计纪录。服务器曾休眠、重启或被调整时钟，本局无法计时。
win-streak-held = 在你完成或放弃同尺寸的另一局之前，连胜暂不累计。
win-late = 本局未在当天完成，不计排名。
win-recorded = 本局计入你的录像，不上排行榜。
win-other-rules = 录制它的程序规则不同，不计纪录。
win-unranked-elsewhere = 这局胜利在原站点不计个人最佳，因此在这里也不计。
win-struck = 站长已将此成绩作废。
fair-lost = 在公平模式下，多余猜雷必定踩雷。
fair-forced = 被迫猜雷：{ $forced } 次。
fair-unweighed = 有 { $moves } 步因局面太复杂，无法判断是否必须猜雷，因此按经典规则处理。
outcome-won = 获胜，{ $seconds } 秒
outcome-forced = 被迫猜雷，进度 { $percent }%
outcome-mistake = 失误，进度 { $percent }%
outcome-unjudged = 失败，进度 { $percent }%
outcome-abandoned = 放弃，进度 { $percent }%
caveat-label =
    { $caveat ->
        [helped] 用过帮助
        [repeated] 重玩
        [imported] 导入
        [late] 过期
        [untimed] 未计时
        [struck] 已作废
        [too-simple] 盘面太简单
        [other-rules] 规则不同
        [unranked-elsewhere] 在原站点不计排名
        [one-request] 操作一次性提交
       *[paused] 暂停过
    }
share-plain =
    { $is_won ->
        [yes] 🚩 { $seconds } 秒获胜：扫雷每日一局，{ level-name }，{ $day }。 { $link }
       *[no] 💥 { $seconds } 秒后失败：扫雷每日一局，{ level-name }，{ $day }。 { $link }
    }
share-with-caveat =
    { $is_won ->
        [yes] 🚩 { $seconds } 秒获胜（{ caveat-label }）：扫雷每日一局，{ level-name }，{ $day }。 { $link }
       *[no] 💥 { $seconds } 秒后失败（{ caveat-label }）：扫雷每日一局，{ level-name }，{ $day }。 { $link }
    }
share-win = 🚩 我用 { $seconds } 秒赢了扫雷：{ $board } { $link }
share-win-with-caveat = 🚩 我用 { $seconds } 秒赢了扫雷（{ caveat-label }）：{ $board } { $link }
figure-number = { $number }
figure-percent = { $percent }%
figure-none = –
label-time = 用时
label-bbbv = 3BV
label-speed = 3BV/s
label-clicks = 点击
label-efficiency = 效率
label-best = 最佳
figures-explained = 3BV/s 衡量速度：一个盘面的 3BV 是清完它所需的最少单击次数。效率是它与实际点击次数之比。
figure-seconds = { $seconds } 秒
more-figures = 更多数据
all-figures = 这些数据的含义及更多数据
more-left = 左键
more-left-meaning = 打开格子的点击。
more-right = 右键
more-right-meaning = 插旗或拔旗的点击。
more-chords = 双击
more-chords-meaning = 打开数字周围格子的点击。
more-wasted = 无效点击
more-wasted-meaning = 除打开格子和首次给某颗雷插旗以外的点击。
more-bbbv-meaning = 不用双击扫完盘面所需的最少点击数。
more-zini = ZiNi
more-zini-meaning = 用插旗和双击扫完盘面大约所需的最少点击数。
more-openings = 空
more-openings-meaning = 点一下就整片打开的空白区域。
more-islands = 岛
more-islands-meaning = 不与任何空相邻的成片数字。
more-efficiency-meaning = 每 100 次点击完成的 3BV。
more-throughput = 吞吐量
more-throughput-meaning = 每次有效点击完成的 3BV。
more-correctness = 正确率
more-correctness-meaning = 有效点击所占的比例。
more-estimate = 预估用时
more-estimate-meaning = 按此速度扫完整个盘面所需的时间。
best-figure =
    这是你{ $used_flags ->
        [yes] 插旗
       *[no] 盲扫
    }的{ $figure ->
        [speed] 最佳 3BV/s。
        [efficiency] 最佳效率。
       *[both] 最佳 3BV/s 和最佳效率。
    }
