tab-rated = レート戦
tab-topics = テーマ
tab-sprint = スプリント
tab-mistakes = 自分のゲーム
puzzle-question =
    { $goal ->
        [mine] 必ず地雷があるマスを押そう
        [guess] 確実なマスはありません。いちばん安全なマスを押そう
        [chord] 残りのマスを開ける数字を押そう
       *[safe] 必ず安全なマスを開こう
    }
puzzle-facts-html =
    残りの地雷は<b>{ $mines }</b>個。{ $has_flags ->
        [yes] 旗はすべて正解です。
       *[no] { "" }
    }
puzzle-verdict =
    { $verdict ->
        [right] 正解！
        [wrong] そこではありません
       *[shown] 答えはこちら
    }
puzzle-answered =
    { $is_solved ->
        [yes] 正解
       *[no] ミス
    }
puzzle-skip = スキップ
puzzle-give-up-note = ヘルプは答えを表示します。ヘルプもスキップもミスになります。
puzzle-why = 理由を見る
puzzle-your-square = 選んだマスが違う理由
puzzle-right-square = 正解の例
puzzle-next = 次の問題
puzzle-your-rating = あなたのレーティング
puzzle-rating-meaning = 正解で上がり、ミスで下がります。4回に3回ほど解ける問題が出ます。
puzzle-history = 直近{ $puzzles }問で、レーティングは{ $first }から{ $last }になりました。
puzzle-rated = この問題のレーティングは{ $rating }です。
puzzle-theme-was = テーマ
puzzle-theme-later = テーマは解答後に表示されます。
puzzle-take-lesson = レッスンを受ける
puzzle-choose-theme = テーマを選ぶ
puzzle-export = 問題とレーティングをCSVで保存
topic-pattern = { $pattern }の定石
topic-name =
    { $topic ->
        [hidden-pattern] 隠れた定石
        [two-numbers] ふたつの数字
        [groups] グループ
        [count] 地雷を数える
        [what-if] もしも？
        [best-guess] 最善の勘
       *[one-number] 数字ひとつ
    }
sprint-rules = 3分間でできるだけ多く解きましょう。だんだん難しくなり、3回ミスすると終了です。レーティングは変わりません。
sprint-start = スプリント開始
sprint-time-left = 残り時間
sprint-score-html = 正解：<b>{ $solved }</b>。ミス：<b>{ $misses }</b> / { $limit }。
sprint-result = 前回のスプリントは{ $solved }問正解
sprint-best =
    { $is_new ->
        [yes] 自己ベスト更新です！
       *[no] 自己ベストは{ $best }問です。
    }
sprint-look-back = 印を選ぶと、その問題と理由が見られます。
