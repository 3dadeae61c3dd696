game-heading = { category-name }のゲーム
game-skip = 盤面をスキップ
game-refresh = 更新
game-board = 地雷原
game-mines-left = 地雷
game-new = 新しいゲーム

size-variant-later = 次のゲームから「{ variant-name }」になります。今のゲームはそのままです。
size-rows = 行数
size-cols = 列数
size-mines = 地雷
size-deal = 開始

offer-advice-hard = 地雷{ $mines }個の難問の盤面は、時間内に見つかりませんでした。難問の盤面は、5×5から40×40までの大きさで、地雷がマス数の2割ほどのときに作れます。
offer-advice = { error-no-board-found }地雷を減らすか、通常の盤面（運ゲーの可能性あり）をお試しください。
offer-no-guess = 運ゲーなし・地雷{ $mines }個
offer-classic = 通常・地雷{ $mines }個

mode-label = モード
mode-open = 開く
mode-flag = 旗
tool-help = ヘルプ
help-nudge = どこを見ればいい？
help-nudge-note = 盤面の一部を枠で囲みます
help-hint = 安全なマスを教えて
help-hint-note = 理由も一歩ずつ説明します
help-odds = 各マスの危険度は？
help-odds-note = 地雷の確率を表示します
help-hide-odds = 危険度を隠す
help-hide-odds-note = 盤面から確率を消します
help-sets-no-record = ヘルプを使ったゲームは記録になりません。
typed-label = 操作を入力
typed-turned = 列を先に書く場合：

leave-title = このゲームをやめますか？
leave-consequence = リタイア扱いになります。
leave-decline = 続ける

result-name = ランキングに載せる名前
result-named-html = <bdi>{ $name }</bdi>の名前でランキングに載ります。
result-review = 振り返り
result-again = 同じ盤面で再挑戦
result-contest = 結果
result-challenge = チャレンジを送る
result-own-challenge = チャレンジを見る
result-latest = 最新のゲームへ
result-waiting = { category-name }のゲームを再開
ending-best =
    { $is_first ->
        [yes] 初めての記録！
       *[no] 自己ベスト更新！
    }
ending-win =
    { $is_own ->
        [yes] クリア！
       *[no] クリアしたゲーム
    }
ending-cleared = クリア！
ending-time-html = { $seconds } <small>秒</small>
ending-mine = そこは地雷でした
ending-wrong-flag = 旗の位置が違っていました
ending-bad-luck = 運が悪かっただけです
ending-left = 途中で終わったゲーム
ending-undo = 一手戻して続ける
ending-undo-note = 記録にはなりません。
ending-no-guess = 「運ゲーなし」の盤面なら、運に頼らず必ず解けます。
ending-no-guess-button = 運ゲーなしで遊ぶ
ending-bests = これまでの自己ベスト（秒）
today-not-won =
    { $is_lost ->
        [yes] 失敗
       *[no] 中断
    }
ending-place-html =
    { $is_listed ->
        [yes] あなたは
       *[no] 名前を付けると
    }<a href="{ $link }">今週のランキング</a>で<b>{ $place }位</b>です。
ending-streak-html = <b>{ $days }日</b>連続でクリア中です。
ending-daily-place-html =
    { $is_listed ->
        [yes] あなたは
       *[no] 名前を付けると
    }今日の<b>{ $place }位</b>です。
share-button = 共有
