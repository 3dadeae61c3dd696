status-ready =
    好きなマスを開いてください。{ $variant ->
        [no-guess] 運ゲーにはなりません。
        [hard] 運ゲーにはなりませんが、頭を使います。
        [fair] その後の運ゲーは、安全が確定するマスがないときだけにしましょう。
       *[classic] 最初は必ず安全です。
    }
status-start-here = 印のマス（{ $row }行{ $col }列）から始めてください。
status-opened-one =
    1マス開きました。{ $row }行{ $col }列は{ $number ->
        [0] 空白です。
       *[other] 「{ $number }」です。
    }
status-opened-many = { $row }行{ $col }列の周りを{ $count }マス開きました。
status-flagged = { $row }行{ $col }列に旗を立てました。{ status-mines-left }
status-unflagged = { $row }行{ $col }列の旗を外しました。{ status-mines-left }
status-mines-left = 地雷は残り{ $mines }個。
status-won =
    { $is_own ->
        [yes] { $seconds }秒でクリアしました。
       *[no] このプレイヤーは{ $seconds }秒でクリアしました。
    }
status-won-best = { $seconds }秒でクリア。ベストタイム更新です！
status-lost =
    { $is_own ->
        [yes] { $row }行{ $col }列で地雷を踏みました。
       *[no] このプレイヤーは{ $row }行{ $col }列で地雷を踏みました。
    }
status-lost-by-chord = { status-fatal-chord }{ status-wrong-flags }
status-fatal-chord =
    { $is_own ->
        [yes] { $row }行{ $col }列の周囲をまとめて開き、地雷を{ $mines }個踏んでしまいました。
       *[no] このプレイヤーは{ $row }行{ $col }列の周囲をまとめて開き、地雷を{ $mines }個踏んでしまいました。
    }
status-wrong-flags =
    { $flags ->
       *[other] { $places }の旗が間違いでした。
    }
places-one = { $row }行{ $col }列
places-more = { $earlier }と{ $row }行{ $col }列
status-abandoned =
    { $is_own ->
        [yes] このゲームをやめて、別のゲームに移りました。
       *[no] このプレイヤーはこのゲームをやめて、別のゲームに移りました。
    }
status-paused = 一時停止中です。盤面を隠し、タイマーを止めています。
status-resumed = 再開しました。タイマーが動いています。
status-still-paused = 一時停止中です。プレイするには再開してください。
status-not-paused = 一時停止していません。
status-not-started = タイマーは最初のマスを開くと動き出します。
status-hint = ヒントです。
status-not-helped = ここではヘルプを出せなかったため、ヘルプを使ったことにはなりません。
status-odds-later = 確率は最初のマスを開くと表示されます。
status-odds-shown = 数値は地雷率（%）です。数字に接しないマスは、どれも同じ値です。
status-odds-hidden = 確率を隠しました。

refused-already-open = { $row }行{ $col }列はすでに開いています。
refused-already-flagged = { $row }行{ $col }列にはすでに旗があります。
refused-not-flagged = { $row }行{ $col }列に旗はありません。
refused-protected = { $row }行{ $col }列には旗があります。先に外してください。
refused-not-a-number = { $row }行{ $col }列は未開です。周囲をまとめて開けるのは、開いた数字だけです。
refused-flag-count = { $row }行{ $col }列の周囲をまとめて開くには、旗がちょうど{ $number }本必要ですが、今は{ $flags }本です。
refused-not-the-start = この盤面は印のマス（{ $row }行{ $col }列）から始めます。
refused-nothing-to-open = { $row }行{ $col }列の周囲には、もう開くマスがありません。
