practice-title = 错题练习
practice-question = 这是你自己对局中的一个局面。只有你能看到，不影响等级分。
practice-returns = 这题会在 { $day } 再次出现。
practice-learnt = 这题你已掌握，不会再出现。
practice-game-done = 这一局的错误你都做过了。
practice-others = 练习其他对局的错误（{ $due }）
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
