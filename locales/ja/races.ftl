races-heading = 友だちとレース
races-intro = 全員が同じ盤面を同時にプレイします。リンクを送れば、アカウントなしで50人まで参加できます。
races-make = ルームを作る
races-rooms = あなたのルーム
races-challenges = あなたのチャレンジ
races-no-challenge = ゲームを終えると、その盤面をチャレンジとして友だちに送り、好きなときに遊んでもらえます。
races-new = 新着結果
races-room-counts = { $racers }人・{ $rounds }ラウンド
races-challenge-results = 友だちの結果：{ $results }件
race-name = あなたの名前
race-host-name = ホスト

room-title = レース
room-heading-html = <bdi>{ $host }</bdi>のルーム
room-empty = 誰もいないルーム
room-join = 参加
room-start = 開始
room-next = 次のラウンド
room-end = ラウンド終了
room-wait = ラウンドはホストが開始します。参加するには、このページを開いたままお待ちください。
room-link = このルームへのリンク
room-qr = リンクのQRコード
room-rules = ラウンドは、最初のクリアから{ $seconds }秒後に終わります。上回った相手1人につき1点、クリアで1点が入ります。
room-change-board = 盤面を変更
room-settings = ルームの設定
room-next-board = 次のラウンドの盤面
room-rename = 名前を変更
room-back = ルームに戻る
room-still = このページは自動では更新されません。
room-watch = 参加せずに観戦する
room-remove-html = <bdi>{ $name }</bdi>を退出させる
room-remove-consequence = 退出させた参加者は再び参加できず、名前も表示されなくなります。
room-leave = ルームを退出
leave-room-question = このルームを退出しますか？
leave-room-consequence =
    { $points ->
        [0] ルームのリンクから、また参加できます。
       *[other] 獲得した{ $points }点は失われ、再参加しても戻りません。
    }
leave-room-mid-round = 進行中のラウンドもリタイアになります。
leave-room-as-host = いちばん長くルームにいる人が新しいホストになります。
leave-room-decline = ルームに残る
room-round = ラウンド{ $round }
room-points = 得点
room-standings = 順位
race-size = サイズ

race-racers = 参加者
racer-name = { $name }
racer-host = ホスト
racer-away = 離席中
racer-next-round = 次のラウンドから参加
racer-done =
    { $status ->
        [won] クリア
       *[lost] 脱落
    }
racer-points = { $points }点
race-seconds-left = 残り秒数：
race-controls = ホストの操作
race-lobby = { $racers }人が参加しています。
race-countdown = まもなくラウンド{ $round }が始まります。
race-begun = ラウンド{ $round }が始まりました。
race-cleared-html = <bdi>{ $name }</bdi>が{ $seconds }秒でクリアしました。
race-out-html = <bdi>{ $name }</bdi>が{ $percent }%で脱落しました。
race-won-html = ラウンド{ $round }の勝者は<bdi>{ $name }</bdi>（{ $seconds }秒）です。
race-no-winner = ラウンド{ $round }は誰もクリアできませんでした。

race-watch = 観戦する
race-room = ルームへ
race-give-up = リタイア
give-up-question = このラウンドをリタイアしますか？
give-up-consequence = ルームの席と得点はそのままで、順位はここまでの進捗で決まります。連勝は途切れます。
race-late-moves = 最後の操作はゲームが終わったあとにサーバーに届いたため、反映されませんでした。
status-gave-up =
    { $is_own ->
        [yes] このラウンドをリタイアしました。
       *[no] このプレイヤーはこのラウンドをリタイアしました。
    }
race-veiled = 地雷と振り返りは、ラウンド終了後に見られます。
status-cut-off = クリアする前に、ここでレースが終わりました。
outcome-cut-off = 未完了（進捗{ $percent }%）
win-race = ルーム内の成績になります。記録にはなりません。

error-no-such-room = そのルームはありません。リンクを最後までコピーしたか確認してください。
error-room-full = このルームは満員です（定員{ $limit }人）。
error-too-many-watching = このルームは、すでに{ $limit }個のページで開かれています。
error-removed = ホストがあなたをこのルームから退出させました。観戦はできます。
error-not-the-host = ホストだけができる操作です。
error-not-begun = まだカウントダウン中です。
error-round-is-on = この盤面でレース中の人がいるため、地雷はラウンド終了まで表示されません。
error-no-help-in-race = レースでは一時停止とヘルプは使えません。
error-race-level = レースはbeginner、intermediate、expertのいずれかです。
error-race-variant = レースはno-guess、hard、classicのいずれかです。フェアは地雷が動くため、レースにできません。
