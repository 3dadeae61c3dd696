practice-title = 错题练习
practice-question = 你遇到过这个局面。找出一个必定安全的格子。
practice-try-again = 推不出那一格安全，再试一次。
practice-answer = 这一格是安全的。
practice-show = 看答案
practice-next =
    { $due ->
        [0] 完成
       *[other] 下一题（剩 { $due }）
    }
practice-see-game = 查看当时的走法
practice-empty = 暂时没有错题。出现多余猜雷或插错旗时，那个局面就会收进这里。
practice-done-until = 今天的练完了。下一题将在 { $day } 再次出现。
practice-this-game = 重做本局错题
practice-export = 下载我的练习局面（CSV）
