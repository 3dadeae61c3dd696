practice-title = ミスを復習
practice-question = あなた自身のゲームの一場面です。あなただけに表示され、レーティングは変わりません。
practice-returns = この問題は{ $day }にもう一度出ます。
practice-learnt = この問題は習得済みなので、もう出ません。
practice-game-done = このゲームのミスはすべて復習しました。
practice-others = ほかのゲームのミスを復習（{ $due }）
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
