review-title = 振り返り
review-heading = 振り返り：{ category-name }
review-heading-by-html = 振り返り：<bdi>{ $name }</bdi>の{ category-name }
review-date = { $day }にプレイ。
review-moves = 手順
review-scrubber = 手数
review-first = 最初
review-back = 前へ
review-next = 次へ
review-last = 最後
review-speed = 速度
review-times = { $speed }倍
review-show-odds = 確率を表示
review-hide-odds = 確率を隠す
review-from-here = ここからプレイ
review-board-heading = この盤面
review-again = 記録対象外でプレイ
review-download = 盤面をダウンロード（.mbf）
review-download-replay = ゲームをダウンロード（.evf）
review-link = この振り返りへのリンク

review-before-first = 初手の前です。
review-caption =
    { $total }手中{ $number }手目（{ $seconds }秒）：{ $action ->
        [open] { $row }行{ $col }列を開きました。
        [chord] { $row }行{ $col }列でコーディングしました。
        [flag] { $row }行{ $col }列に旗を立てました。
        [unflag] { $row }行{ $col }列の旗を外しました。
       *[abandon] 別のゲームに移りました。
    }{ $outcome ->
        [won] これでクリアです。
        [lost] 地雷を踏みました。
       *[other] { "" }
    }
review-caption-flag = { $caption }{ $planted }手目の間違った旗が原因です。
review-caption-judged = { $caption }{ $verdict }

review-progress = 進捗
review-tally = 確定の手が{ $proven }回、不可避の運ゲーが{ $forced }回、不要な運ゲーが{ $needless }回。
review-skill-html = <b>実力：{ $skill }%。</b>最善手を選び続けた場合と比べて、勝率をどれだけ保てたかを表します。
review-luck-html =
    { $guesses ->
        [1] その運ゲーを
       *[other] { $guesses }回の運ゲーをすべて
    }切り抜ける確率は<b>{ $survival }%</b>でした。
review-chart-top = 3BV合計{ $bbbv }
review-move = { $number }手目
review-long-wait = この手の前に、特に長く止まりました（{ $seconds }秒）。
review-waste =
    { $clicks ->
        [1] 無駄クリックは{ $clicks }回で、場所は{ $places }です。
       *[other] 無駄クリックは{ $clicks }回で、主な場所は{ $places }です。
    }
review-show-waste = 盤面に表示
review-waste-legend = 白いラベルは、そのマスでの無駄クリックの回数です。
