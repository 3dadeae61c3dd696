tab-rated = 计分
tab-topics = 主题
tab-sprint = 冲刺
tab-mistakes = 我的对局
puzzle-question =
    { $goal ->
        [mine] 按下一个必定是雷的格子
        [guess] 没有确定的格子。按下最安全的一格
        [chord] 按下一个能打开周围其余格子的数字
       *[safe] 打开一个必定安全的格子
    }
puzzle-facts-html =
    还剩 <b>{ $mines }</b> 个雷。{ $has_flags ->
        [yes] 旗都是对的。
       *[no] { "" }
    }
puzzle-verdict =
    { $verdict ->
        [right] 答对了！
        [wrong] 不是这一格
       *[shown] 答案在这里
    }
puzzle-answered =
    { $is_solved ->
        [yes] 答对
       *[no] 答错
    }
puzzle-skip = 跳过
puzzle-give-up-note = “帮助”会显示答案。帮助和跳过都算答错。
puzzle-why = 看看为什么
puzzle-your-square = 为什么不是你选的那格
puzzle-right-square = 一个正确答案
puzzle-next = 下一题
puzzle-your-rating = 你的谜题等级分
puzzle-rating-meaning = 答对会上升，答错会下降。你拿到的题大约四题能做对三题。
puzzle-history = 最近 { $puzzles } 题里，你的等级分从 { $first } 变为 { $last }。
puzzle-rated = 这题的等级分是 { $rating }。
puzzle-theme-was = 主题是
puzzle-theme-later = 答完后会显示主题。
puzzle-take-lesson = 去上这一课
puzzle-choose-theme = 选择主题
puzzle-export = 下载我的谜题和等级分（CSV）
topic-pattern = { $pattern } 定式
topic-name =
    { $topic ->
        [hidden-pattern] 隐藏的定式
        [two-numbers] 两个数字
        [groups] 分组
        [count] 数雷
        [what-if] 假如呢？
        [best-guess] 最佳猜测
       *[one-number] 一个数字
    }
sprint-rules = 三分钟内尽量多解题。题目会越来越难，答错三次即结束。不影响等级分。
sprint-start = 开始冲刺
sprint-time-left = 剩余时间
sprint-score-html = 答对：<b>{ $solved }</b>。答错：<b>{ $misses }</b> / { $limit }。
sprint-result = 上次冲刺你答对了 { $solved } 题
sprint-best =
    { $is_new ->
        [yes] 这是你的新纪录！
       *[no] 你的最好成绩是 { $best } 题。
    }
sprint-look-back = 选一个勾或叉，查看那道题及其原因。
