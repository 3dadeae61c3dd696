races-heading = 和好友竞速
races-intro = 所有人同时开始，盘面相同。凭房间码或链接即可加入，最多 50 人，无需账号。
races-make = 创建房间
races-host-watches = 我是老师或组织者，只观战
races-rooms = 你的房间
races-challenges = 你的挑战
races-no-challenge = 玩完一局后，就能用这个盘面挑战好友，对方有空时再玩。
races-new = 有新成绩
races-room-counts = { $racers } 名选手，{ $rounds } 轮。
races-challenge-results = 好友成绩：{ $results } 条。
race-name = 你的昵称
race-host-name = 房主
join-heading = 加入房间
join-intro = 请输入房主展示的六位数字。
join-code = 房间码
room-title = 竞速
room-heading-html = <bdi>{ $host }</bdi>的房间
room-empty = 空房间
room-join = 加入
room-start = 开始
room-next = 下一轮
room-end = 结束本轮
room-wait = 每轮由房主开始。保持此页面打开即可参加。
room-link = 房间链接
room-qr = 链接的二维码
invite-html = 打开 <b>{ $address }</b> 并输入房间码
invite-locked = 房间已锁定，其他人无法加入。
invite-listen-html = 只有这台电脑能打开此链接。要让其他人加入，请用 <code>--listen 0.0.0.0:{ $port }</code> 启动服务器。
invite-open-by-address = 只有这台电脑能打开此链接。要获得别人可用的链接，请通过这台电脑的网络地址打开此页面。
room-code-html = 本房间的房间码是 <b>{ $code }</b>。
room-projector = 投影视图
projector-cleared = 第 { $round } 轮：{ $racers } 人中已有 { $cleared } 人扫完。
projector-leaders = 目前积分领先：
room-lock = 锁定房间
room-unlock = 解锁房间
room-change-code = 更换房间码
room-code-note = 更换后旧房间码失效，但链接仍然可用。要阻止他人加入，请锁定房间。
room-rules = 有人率先获胜后，再过 { $seconds } 秒本轮结束。每胜过一名选手得一分，扫完盘面再得一分。未扫完的选手按进度排名。
room-settings = 房间设置
room-rename = 更改昵称
room-back = 返回房间
room-come-back = 请在下一轮开始前返回房间，否则会错过该轮。
room-still = 此页面不会自动更新。
room-watch = 只观战，不加入
role-racing = 你是参赛选手。
role-watching = 你只观战。
role-watch = 只观战
role-race = 一起参赛
room-watchers = 观战：
room-remove-html = 移出 <bdi>{ $name }</bdi>
room-remove-consequence = 被移出的选手无法再次加入，其名字也会被隐藏。
room-leave = 离开房间
leave-room-question = 要离开这个房间吗？
leave-room-consequence =
    { $points ->
        [0] 你可以通过房间链接再次加入。
       *[other] 你将失去已得的 { $points } 分，重新加入也不会恢复。
    }
leave-room-mid-round = 你也会放弃正在进行的这一轮。
leave-room-as-host = 在房间里最久的人将成为房主。
leave-room-decline = 留下
room-round = 第 { $round } 轮
room-points = 积分
room-standings = 积分榜
room-rounds = 之前各轮
room-export = 下载全部成绩（CSV）
own-place-round-html = 你在第 { $round } 轮的名次：第 <b>{ $place }</b> 名，共 { $racers } 人。
own-place-overall-html = 你的总名次：第 <b>{ $place }</b> 名（{ racer-points }）。
round-outcome =
    { $ending ->
        [hit-mine] { $percent }% 时踩雷
        [gave-up] { $percent }% 时放弃
       *[cut-off] { $percent }% 时超时
    }
round-lives-lost = 失去 { $lives } 条命
race-size = 尺寸
race-lives = 生命
setup-summary = { $board } · { $lives } 条命
setup-unlimited = { $board } · 无限生命
setup-lives-choice =
    { $lives ->
        [unlimited] 无限
       *[other] { $lives }
    }
setup-lives-meaning = 还有多余生命时，踩到的雷会插上旗，你可以继续。扫完的选手先比失去的生命，再比用时。
setup-size-limit = 竞速盘面最多 { $limit } 行、{ $limit } 列。
setup-last-call = 有人率先获胜后，其他人还有多少秒
race-racers = 选手
racer-name = { $name }
racer-host = 房主
racer-away = 暂离
racer-next-round = 下一轮加入
racer-done =
    { $status ->
        [won] 扫完
       *[lost] 出局
    }
racer-points = { $points } 分
race-seconds-left = 剩余秒数：
race-last-call = 已有人扫完。还剩 { $seconds } 秒。
race-last-call-to-come = 有人率先获胜后，再过 { $seconds } 秒本轮结束。
race-controls = 房主操作
race-lobby = 已有 { $racers } 名选手加入。
race-countdown = 第 { $round } 轮即将开始。
race-begun = 第 { $round } 轮已开始。
race-cleared-html = <bdi>{ $name }</bdi> 用 { $seconds } 秒扫完了盘面。
race-out-html = <bdi>{ $name }</bdi> 出局，进度 { $percent }%。
race-won-html = <bdi>{ $name }</bdi> 用 { $seconds } 秒赢得第 { $round } 轮。
race-no-winner = 第 { $round } 轮无人扫完。
race-watch = 观战
race-room = 前往房间
race-give-up = 放弃
give-up-question = 要放弃这一轮吗？
give-up-consequence = 你的座位和积分都会保留，名次按当前进度计算。连胜会中断。
race-late-moves = 你最后的操作在本局结束后才到达服务器，因此没有计入。
status-gave-up =
    { $is_own ->
        [yes] 你放弃了这一轮。
       *[no] 该玩家放弃了这一轮。
    }
status-survived = 你在第 { $row } 行第 { $col } 列踩到雷，失去一条命。雷已插旗，请继续。
race-veiled = 本轮结束后才显示雷和复盘。
status-cut-off = 竞速到此结束，盘面尚未扫完。
outcome-cut-off = 未完成，进度 { $percent }%
win-race = 本局计入房间成绩，不计纪录。
error-no-such-room = 没有这个房间。请检查链接是否复制完整。
error-no-such-code = 没有房间使用这个房间码。请核对数字，或向房主询问当前的房间码。
error-code-digits = 房间码是六位数字，例如 123 456。
error-room-full = 房间已满，只有 { $limit } 个座位。
error-room-locked = 房主已锁定此房间。要加入，请让房主解锁。
error-no-racers = 还没有人准备好。至少要有一名选手打开房间页面才能开始。
error-trivial-board = 这样的盘面点开第一格就全部打开了，无法竞速。请更改雷数。
error-too-many-watching = 已有 { $limit } 个页面打开了这个房间。
error-removed = 房主已将你移出房间。你仍可观战。
error-not-the-host = 只有房主能这样做。
error-not-begun = 倒计时还没结束。
error-round-is-on = 还有人在这个盘面上竞速，本轮结束后才显示雷。
error-no-help-in-race = 竞速中不能暂停，也不能使用帮助。
error-race-level = 竞速的级别是 beginner、intermediate、expert 或 custom。
error-race-lives = 生命必须是 1 到 { $limit } 的整数，或 unlimited。
error-race-last-call = 率先获胜后的时间必须是 1 到 { $limit } 的整数秒。
error-race-variant = 竞速的盘面类型是 no-guess、hard 或 classic。公平模式的雷会移动，不能用于竞速。
