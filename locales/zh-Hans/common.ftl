### This translation is model-made and has not been checked by native speakers.
###
### Glossary (English = Simplified Chinese)
### mine = 雷
### square = 格子, 格
### blank = 空白格
### covered = 未打开
### board = 盘面
### position = 局面
### layout = 雷图
### arrangement, way = 雷分布
### game = 对局, 局
### open = 打开
### clear = 扫完
### hit a mine = 踩雷
### flag = 旗
### plant = 插旗
### lift = 拔旗
### without flags = 盲扫
### chord = 双击 (the players' word, though one click does it)
### opening = 空
### island = 岛
### pattern = 定式
### group = 组
### suppose = 假设
### prove = 推出
### no-guess = 无猜
### guess = 猜雷
### forced guess = 被迫猜雷
### needless guess = 多余猜雷
### 50/50 = 二选一
### coach = 教练
### hint = 提示
### nudge = 点拨
### odds = 概率
### risk = 风险
### review = 复盘
### recording = 录像
### replay = 回放
### wasted click = 无效点击
### race = 竞速
### room = 房间
### host = 房主 (of a room), 站长 (of the site)
### challenge = 挑战
### daily = 每日一局
### streak = 连胜
### daily streak = 连胜天数
### record = 纪录
### unranked = 不计排名
### leaderboard = 排行榜
### table = 榜单
### name = 昵称
### key = 密钥
### Beginner = 初级
### Intermediate = 中级
### Expert = 高级
### Custom = 自定义
### Classic = 经典
### Hard = 困难
### Fair = 公平

language-name = 简体中文
language-label = 语言
language-auto = 跟随浏览器
decimal-mark = .
site-name = 扫雷
site-own-name = { $name }
site-description = 任何浏览器都能玩的扫雷，支持鼠标、触屏和键盘。
preview-result =
    { $is_won ->
        [yes] 扫雷 { $seconds } 秒获胜
       *[no] 一局 { $seconds } 秒的扫雷
    }：{ $board }
preview-daily = { $day } 的每日扫雷：{ $board }
preview-challenge = 扫雷挑战：{ $board }
preview-room = 来参加扫雷竞速：{ $board }
preview-to-beat = { $title }。目前最快 { $seconds } 秒。
nav-label = 网站
nav-tabs = 本栏目的页面
nav-play = 游戏
nav-puzzles = 谜题
nav-you = 我的
tab-races = 竞速与挑战
tab-player = 个人资料
nav-friends = 好友
nav-learn = 学习
tab-stats = 统计
tab-lessons = 教程
back-to-game = 返回游戏
board-label = 盘面
button-play = 开始
button-save = 保存
level-name =
    { $level ->
        [beginner] 初级
        [intermediate] 中级
        [expert] 高级
       *[custom] 自定义
    }
variant-label = 盘面类型
variant-name =
    { $variant ->
        [no-guess] 无猜
        [hard] 困难
        [fair] 公平
       *[classic] 经典
    }
variant-meaning =
    { $variant ->
        [no-guess] 只靠推理就能扫完。
        [hard] 无猜，但光靠简单定式不够。
        [fair] 不得不猜时必定安全，不必猜却去猜则必定踩雷。
       *[classic] 随机布雷，可能需要猜雷。
    }
category-name =
    { $variant ->
        [no-guess] { level-name }·无猜
        [hard] { level-name }·困难
        [fair] { level-name }·公平
        [recorded] { level-name }·录像
        [recorded-no-guess] { level-name }·无猜·录像
        [recorded-hard] { level-name }·困难·录像
        [recorded-fair] { level-name }·公平·录像
       *[classic] { level-name }
    }
category-heading =
    { $variant ->
        [no-guess] { level-name }·无猜
        [hard] { level-name }·困难
        [fair] { level-name }·公平
        [recorded] { level-name }·录像
        [recorded-no-guess] { level-name }·无猜·录像
        [recorded-hard] { level-name }·困难·录像
        [recorded-fair] { level-name }·公平·录像
       *[classic] { level-name }
    }
