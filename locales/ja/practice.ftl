practice-title = ミスを復習
practice-question = 以前に出会った局面です。安全が確定するマスを探しましょう。
practice-try-again = そのマスは安全と確定していません。もう一度どうぞ。
practice-answer = たとえば、このマスが安全です。
practice-show = 答えを見る
practice-next =
    { $due ->
        [0] 完了
       *[other] 次へ（残り{ $due }問）
    }
practice-see-game = 実際の手を見る
practice-empty = 復習する局面はありません。不要な運ゲーをしたり、間違った旗を立てたりすると、その局面がここに出ます。
practice-done-until = 今日はここまでです。次の出題は{ $day }です。
practice-this-game = このゲームのミスを復習
practice-export = 復習の局面をCSVでダウンロード
