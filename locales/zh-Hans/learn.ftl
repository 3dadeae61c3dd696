learn-title = 学习
learn-heading = 边玩边学
learn-summary = { $lessons } 课中已完成 { $done } 课。顺序随意。
stage-name =
    { $stage ->
        [1] 入门
        [2] 定式
       *[other] 难点
    }
stage-summary =
    { $stage ->
        [1] 一次读一个数字
        [2] 比较两个数字
       *[other] 看似无路可走时
    }
lesson-name =
    { $lesson ->
        [find-a-mine] 找到一个雷
        [one-number] 找到一个安全格
        [chording] 一次打开多格
        [subtraction] 共用的格子
        [patterns] 1-2 定式
        [long-patterns] 1-2-1 和 1-2-2-1
        [hidden-patterns] 隐藏的定式
        [several-numbers] 分组
        [suppose] 假如呢？
        [counting] 数雷
        [guessing] 猜得更好
       *[first-game] 你的第一局
    }
lesson-summary =
    { $lesson ->
        [find-a-mine] 只剩一个位置的数字。
        [one-number] 雷已找齐的数字。
        [chording] 插好旗后的捷径。
        [subtraction] 两个数字重叠时。
        [patterns] 找出一个雷和一个安全格。
        [long-patterns] 随处可见的两种形状。
        [hidden-patterns] 先减去旗。
        [several-numbers] 把几个数字说的加起来。
        [suppose] 先假设，再看哪里矛盾。
        [counting] 计数器也是线索。
        [guessing] 选风险最小的。
       *[first-game] 五小步学会规则。
    }
lesson-progress =
    { $is_passed ->
        [yes] 已完成
       *[no] { $score } / { $pass }
    }
lesson-how-to-pass = 答对前进一步，答错后退一步。达到 { $pass } 即通过。
lesson-try = 自己试试
lesson-back = 全部课程
lesson-passed = 你通过了这一课！
lesson-more = 再做一题
lesson-next = 下一课
lesson-easier = 太难？试试上一课。
tab-words = 术语
words-heading = 本站用语
word-name =
    { $word ->
        [flag] 旗
        [guess] 猜
       *[covered] 未打开的格子
    }
word-meaning =
    { $word ->
        [flag] 你在认为是雷的格子上做的记号。
        [guess] 打开一个不确定安全的格子。
       *[covered] 还没打开的格子，下面可能有雷。
    }
find-a-mine-intro = 数字表示它周围有几个雷。如果它周围未打开的格子正好这么多，那它们全是雷。先看拐角处。
contents-rules = 规则
rules-heading = 规则
rules-intro = 有些格子下面埋着雷。打开其余所有格子就赢了，打开雷则游戏结束。第一格总是安全的，打开后开始计时。
rules-example = 数字表示它周围八格里有几颗雷。空白格周围没有雷，所以相邻格会自动打开。旗用来标记你认为是雷的格子，并防止误开。一面旗都不插也能赢。
one-number-intro = 当一个数字周围的雷已经找齐，它周围的其他格子就都安全。一局的大部分都是这样：先找到雷，再找旁边的安全格。
subtraction-intro = 单看哪个数字都不够时，就找两个共用一些未打开格子的数字，想想共用的格子里能有几颗雷。
patterns-intro = 沿着一排平直的未打开格子，同样的减法会反复出现。记住它们的形状，就不必每次都算。
patterns-1-1-html = <b>靠边的 1-1。</b>第一个 1 的雷在两格之一。第二个 1 同时挨着这两格，所以它的其余格子都安全。
patterns-1-2-html = <b>1-2。</b>并排的 1 和 2 共用两个未打开的格子，其中只能有一个雷。所以 2 的另一个雷在只有 2 挨着的那格，而只有 1 挨着的那格是安全的。
patterns-1-2-1-html = <b>1-2-1。</b>从两头看都是 1-2。雷正对着两个 1。
patterns-1-2-2-1-html = <b>1-2-2-1。</b>从两头看也都是 1-2。这次雷正对着两个 2。
patterns-disguised-html = <b>变形。</b>先减去已找到的雷。2-3-2 的每个数字都挨着那面旗，减完就是 1-2-1。
groups-intro = 有时任何两个数字都不够。一个数字周围未打开的格子构成一组，组内的雷数是已知的。再看挨着这些组的另一个数字：如果这些组已凑够它的雷，它的其余格子就安全；如果不够，缺的雷就在其余格子里。
suppose-intro = 实在看不出来时，就假设某一格是雷，再顺着数字逐个推出必然的结果。如果最后某个数字周围的雷多了或少了，那一格就是安全的。
counting-intro = 剩余雷数也是一条线索，而且针对整个盘面。格子所剩不多时就用它。
guessing-intro = 先确认真的非猜不可：沿已打开区域的边缘看一遍，再数数雷。然后比较各格的风险和可能带来的线索：“帮助”有时会选风险略高、但更能打开局面的格子。不挨着数字的格子，可能比所有挨着数字的都安全。
guessing-example = 还剩两颗雷。一颗在两个 1 旁边，那里的风险是 50%。另一颗在其余六格中，每格 17%。风险相同时选角上的格子：它的相邻格最少，开出的数字最有可能把它们确定下来。
guessing-even-bets = 如果两格是二选一，而且永远不会有别的线索，就马上猜，省下时间。想完全不猜雷，请选“无猜”：这类盘面从第一格起，都能靠推理扫完。
chording-intro = 数字周围的旗数恰好等于该数字时，点它一下，就能同时打开其余相邻格。这叫“双击”，但不必点两下。如果有旗插错了，就会踩雷。
coach-heading = 获取帮助
coach-intro-html = 卡住时，点盘面下方的“帮助”。<b>该看哪里？</b>会圈出盘面的一部分。<b>给我看一个安全格</b>会指出该打开哪一格，并一步一步说明原因。<b>每一格有多危险？</b>会显示每个未打开格子是雷的概率。用过帮助的一局不计入纪录。对局结束后，<b>复盘</b>会回放全局，指出哪些步必定安全，哪些是猜的。
records-heading = 纪录
records-intro-html = 初级、中级和高级各自保存你的最佳用时，不同盘面类型分开计算。盘面的 <b>3BV</b> 是不用双击扫完它所需的最少点击数，<b>效率</b>是 3BV 除以你的实际点击数。三个级别的 3BV 分别低于 2、30 和 100 的盘面很少见，运气成分太大，不计纪录。
records-rules = 用过帮助的对局不计纪录，重玩、导入和自定义的盘面也不计。暂停过的对局可以成为个人最佳，但不上排行榜。每日一局和挑战各有自己的榜单。开新局会放弃当前对局并中断连胜，但每日一局和挑战除外，它们会留着等你回来。
controls-heading = 操作
controls-open = 打开
controls-flag = 插旗
controls-mouse = 鼠标
controls-mouse-open = 点左键。在数字上点中键也能打开周围的格子。
controls-mouse-flag = 右键单击，或按住 Ctrl 单击
controls-touch = 触屏
controls-touch-open = 轻点
controls-touch-flag = 长按后松开，或在插旗模式下轻点
controls-keys-open-html = 用方向键移动，再按 <kbd>Enter</kbd> 或 <kbd>Space</kbd>
controls-typed = 输入
controls-typed-open-html = <code>open 3 4</code> 打开第 3 行第 4 列，<code>chord 3 4</code> 打开该处数字周围的格子。
controls-more = 数字周围的旗插齐后，点它即可打开周围的格子，同时按鼠标左右键也可以。用鼠标时，快捷键作用于指针所在的格子。在插旗模式下，长按可打开格子。点笑脸开新局。
controls-no-script-html = 没有 JavaScript 时，先在盘面下方选“打开”或“插旗”，再点格子。文本浏览器用 <code>#</code> 表示未打开的格子，<code>.</code> 表示空白格，<code>F</code> 表示旗。失败后，<code>*</code> 是雷，<code>@</code> 是踩中的雷，<code>X</code> 是插错的旗。
controls-screen-reader = 使用读屏软件时，请把方向键交给盘面（焦点模式或表单模式）。每一步都会朗读，对局结束后仍可浏览盘面。
