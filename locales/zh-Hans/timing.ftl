time-heading = 时间花在哪里
part-name =
    { $part ->
        [travel] 移动
        [one-number] 读一个数字
        [several-numbers] 结合几个数字
        [guessing] 选择猜哪格
        [stalls] 长时间停顿
        [wasted] 无效点击
        [unused-flags] 没用上的旗
        [opening] 开局点击
       *[base] 正常点击
    }
part-meaning =
    { $part ->
        [travel] 移到较远的格子
        [one-number] 一个数字就够时的犹豫
        [several-numbers] 需要几个数字时的思考
        [guessing] 猜之前的思考
        [stalls] 等待超过简单一步的十倍
        [wasted] 既没打开格子也没标出新雷的点击
        [unused-flags] 从未用来打开数字周围格子的旗
        [opening] 开局时的盲点
       *[base] 简单一步的平常用时，每步计一次
    }
part-advice =
    { $part ->
        [travel] 试着先处理完指针附近的格子，再跳到别处。
        [one-number] 试着在点击的同时就去看下一个数字。
        [several-numbers] 去课程里练 1-1、1-2 等定式，直到不用数就能看出来。
        [guessing] 一旦看出任何数字都无法确定，就试着马上猜。
        [stalls] 一卡住就试着换到棋盘的另一处。
        [wasted] 试着只点旗已插齐、且周围还有格子可开的数字。
        [unused-flags] 试着只插会用来打开数字周围格子的旗。
        [opening] 试着在开局几下点击时不停下来读数字。
       *[base] 试着比觉得舒服的速度再快一点。
    }
habits-heading = 你的时间花在哪里
habits-work-on = 该练的是：{ $name }
habits-at-stake = 在最近 { $wins } 场胜局中，这一项每局比同速度的玩家多花 { $seconds } 秒。
habits-nothing-stands-out = 没有哪一项特别突出
habits-like-others = 在最近 { $wins } 场胜局中，没有哪一项明显比同速度的玩家慢。
habits-needs-more = 以这个速度再赢 { $more } 局，就能和其他玩家比较
habits-own-games = 和你自己以前的胜局相比
habits-change =
    “{ $name }”现在每局比以前{ $has_risen ->
        [yes] 多
       *[no] 少
    }花 { $seconds } 秒。
habits-examples =
    { $shows_part ->
        [yes] 在你自己的对局里看看：
       *[no] 你停顿最久的地方：
    }
habits-example = { $day } 第 { $number } 步，{ $seconds } 秒
habits-per-win = 每场胜局的用时
habits-recent = 最近 { $wins } 场
habits-reference =
    { $has_norm ->
        [yes] 同速度的玩家
       *[no] 以前的胜局
    }
habits-trend = 从早到近
habits-norms = 只有 120 秒以内的经典高级胜局才与其他玩家比较。比较数据来自金羊杯（Gold Sheep Cup）公开录像中 26 位高手的 594 场胜局。
habits-waiting = 还有 { $wins } 场胜局正在统计，请稍后刷新。
