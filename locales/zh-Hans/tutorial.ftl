tutorial-title = 你的第一局
tutorial-offer-html = 第一次玩？<a href="{ $link }">两分钟学会</a>
tutorial-step = 第 { $number } 步，共 { $steps } 步
tutorial-heading =
    { $step ->
        [read] 读一个数字
        [flag] 给雷插旗
        [safe] 找一个安全格
        [win] 现在去赢
        [done] 你赢了！
       *[open] 打开你的第一格
    }
tutorial-sentence =
    { $step ->
        [read] 数字表示它周围的雷数，所以这个 1 的框里有一个雷。
        [flag] 框里只剩一格没打开，它一定就是雷。
        [safe] 这个 1 的雷已经找到（就是那面旗），所以框里另一格是安全的。
        [win] 对剩下的格子用同样两招：先找到雷，再打开安全的格子。
        [done] 安全的格子全打开了。现在来一局真正的、完全不用猜的盘面吧。
       *[open] 有几格藏着雷，打开其余所有格子就赢了。第一格一定安全。
    }
tutorial-how =
    { $how ->
        [touch-press] 点一下带黄圈的格子。
        [touch-flag] 按住它再松开，就能插旗。
        [touch-both] 点按打开，长按插旗。
        [mouse-press] 单击带黄圈的格子。
        [mouse-flag] 右键单击或按住 Ctrl 单击，就能插旗。
        [mouse-both] 单击打开，右键插旗。
        [plain-flag] 先在棋盘下方选“插旗”，再按那一格。
        [plain-both] 先选“打开”或“插旗”，再按一格。
       *[plain-press] 按下带黄圈的格子。
    }
tutorial-slip =
    { $slip ->
        [mine] 那是雷，真正的对局里打开它就输了。
        [wrong-flag] 那一格不用插旗。
       *[elsewhere] 不是这一格。
    }
tutorial-play = 来一局真正的
