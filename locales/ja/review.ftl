review-title = 振り返り
review-heading =
    { $board }：{ $seconds }秒で{ $outcome ->
        [won] クリア
        [lost] 失敗
       *[left] 中断
    }
review-date = { $day }にプレイ。
review-date-by-html = <bdi>{ $name }</bdi>さんが{ $day }にプレイ。
review-views = 盤面の表示
review-view =
    { $view ->
        [time] 時間
        [risks] リスク
        [route] 短い手順
       *[moves] 手順
    }
review-legend-moves = マスを選ぶと、その一手と、正しかった理由・間違っていた理由が見られます。
review-legend-time = 色が濃いマスほど、打つまでに長く止まっています。選ぶとその場面が見られます。
review-legend-risks = オレンジのマスは勘で開いたマスです。選ぶとそのときの危険度が見られます。
review-legend-route-html = <i class="route"></i>この手順なら<b>{ $clicks }</b>クリックでクリアできます。<i class="own"></i>実際は<b>{ $own_clicks }</b>クリックでした。地雷の位置を知ったうえで求めた手順（ZiNi）です。再生するか一手ずつ進めて確認できます。
review-moves = 手順
review-scrubber = 手数
review-first = 最初
review-back = 前へ
review-next = 次へ
review-last = 最後
review-speed = 速度
review-times = { $speed }倍
review-from-here = ここからプレイ
review-board-heading = この盤面
review-download = 盤面をダウンロード（.mbf）
review-download-replay = ゲームをダウンロード（.evf）

review-caption =
    { $total }手中{ $number }手目：{ $action ->
        [open] { $row }行{ $col }列を開く
        [chord] { $row }行{ $col }列のまわりを開く
        [flag] { $row }行{ $col }列に旗を立てる
        [unflag] { $row }行{ $col }列の旗を外す
       *[abandon] 別のゲームへ移る
    }{ $outcome ->
        [won] 。これでクリア。
        [lost] 。地雷でした。
       *[other] 。
    }
review-caption-and = { $caption }{ $next }
review-trusted-flag = { $planted }手目の間違った旗を信じた一手です。
review-survived = 地雷を踏み、ライフを1つ失いました。
review-wait =
    { $seconds }秒かかりました。{ $demand ->
        [one-number] 数字ひとつでわかる手です。
        [several-numbers] 複数の数字が必要な手です。
       *[guess] { "" }
    }
review-wasted-before = 直前に無駄なクリックが{ $clicks }回ありました。
review-unused-flag = この旗は、数字のまわりを開くのに使われませんでした。
review-the-end =
    { $is_route ->
        [yes] { $total }クリックでクリアです。
       *[no] { $total }手でゲーム終了です。
    }

review-progress = ゲームの流れ
review-tally = 序盤のクリック：{ $opening }。必要だった勘：{ $forced }。不要だった勘：{ $needless }。
review-luck-html = すべて切り抜けられる確率は<b>{ $survival }%</b>でした。
review-no-guess = このゲームに勘で開いたマスはありません。
review-good-guesses = ほぼ最善の選び方でした。
review-better-guesses = 最善の手なら、勝率は約{ $times }倍でした。
review-chart-note = 平らな部分は停止
review-moments = 注目の場面
moment-at = { $time }時点
moment-loss = 負けた一手
moment-wrong-flag = 間違った旗
moment-needless = 不要だった勘
moment-forced = 最も危険だった勘
moment-longest-stop = いちばん長い停止
moment-hard-spot = 難しい場面
moment-risk =
    { $kind ->
        [wrong-flag] そのマスは安全でした
        [opening] 序盤のクリックで、危険度{ $risk }%
        [needless] 危険度{ $risk }%。もっと良い手がありました
        [forced] 危険度{ $risk }%。避けられませんでした
       *[other] 難しすぎて判定できません
    }
moment-wait =
    { $demand ->
        [one-number] 数字ひとつでわかる手に
        [several-numbers] 複数の数字が必要な手に
       *[guess] 勘で開く前に
    }{ $seconds }秒
moment-waste = 合計{ $seconds }秒かかり、ここが最大でした
review-see-habits = これまでのクリアから課題を見る
review-chart-top = クリア
review-waste =
    { $clicks ->
        [1] 無駄クリックは{ $clicks }回で、場所は{ $places }です。
       *[other] 無駄クリックは{ $clicks }回で、主な場所は{ $places }です。
    }
review-show-waste = 盤面に表示
review-waste-legend = 白いラベルは、そのマスでの無駄クリックの回数です。
