races-heading = 友だちとレース
races-intro = 全員が同じ盤面を同時にプレイします。コードかリンクがあれば、アカウントなしで50人まで参加できます。
races-make = ルームを作る
races-host-watches = 先生や主催者として観戦だけする
races-rooms = あなたのルーム
races-challenges = あなたのチャレンジ
races-no-challenge = ゲームを終えると、その盤面をチャレンジとして友だちに送り、好きなときに遊んでもらえます。
races-new = 新着結果
races-room-counts = { $racers }人・{ $rounds }ラウンド
races-challenge-results = 友だちの結果：{ $results }件
race-name = あなたの名前
race-host-name = ホスト
join-heading = ルームに参加
join-intro = ホストが表示している6桁の数字を入力してください。
join-code = ルームコード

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
invite-html = <b>{ $address }</b>を開いて、このコードを入力
invite-locked = ルームはロック中のため、新しく参加することはできません。
invite-listen-html = このリンクは、このコンピューターでしか開けません。ほかの人も参加できるようにするには、<code>--listen 0.0.0.0:{ $port }</code> を付けてサーバーを起動してください。
invite-open-by-address = このリンクは、このコンピューターでしか開けません。ほかの人用のリンクを得るには、コンピューターのネットワークアドレスでこのページを開いてください。
room-code-html = このルームのコードは<b>{ $code }</b>です。
room-projector = プロジェクター表示
projector-cleared = ラウンド{ $round }：{ $racers }人中{ $cleared }人がクリアしました。
projector-leaders = ここまでの上位：
room-lock = ルームをロック
room-unlock = ロックを解除
room-change-code = コードを変更
room-code-note = コードを変えると古いコードは使えなくなりますが、リンクはそのまま使えます。参加を止めるにはルームをロックしてください。
room-rules = ラウンドは、最初のクリアから{ $seconds }秒後に終わります。上回った相手1人につき1点、クリアで1点が入ります。クリアできなかった人は、進捗で順位が決まります。
room-settings = ルームの設定
room-rename = 名前を変更
room-back = ルームに戻る
room-come-back = 次のラウンドが始まる前にルームに戻らないと、参加できません。
room-still = このページは自動では更新されません。
room-watch = 参加せずに観戦する
role-racing = あなたもレースに参加します。
role-watching = あなたは観戦のみです。
role-watch = 観戦だけにする
role-race = レースに参加する
room-watchers = 観戦中：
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
room-rounds = これまでのラウンド
room-export = すべての結果をダウンロード（CSV）
own-place-round-html = ラウンド{ $round }の順位：{ $racers }人中<b>{ $place }</b>位
own-place-overall-html = 総合順位：<b>{ $place }</b>位（{ racer-points }）
round-outcome =
    { $ending ->
        [hit-mine] { $percent }%で地雷
        [gave-up] { $percent }%でリタイア
       *[cut-off] { $percent }%で時間切れ
    }
round-lives-lost = ライフを{ $lives }つ消費
race-size = サイズ
race-lives = ライフ
setup-summary = { $board } · ライフ{ $lives }
setup-unlimited = { $board } · ライフ無制限
setup-lives-choice =
    { $lives ->
        [unlimited] 無制限
       *[other] { $lives }
    }
setup-lives-meaning = ライフに余裕があれば、踏んだ地雷に旗が立ち、そのまま続けられます。クリアした人の順位は、失ったライフの少なさ、次にタイムで決まります。
setup-size-limit = レースの盤面は縦横それぞれ{ $limit }マスまでです。
setup-last-call = 最初のクリアのあと、ほかの人に残る秒数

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
race-last-call = クリアした人がいます。残り{ $seconds }秒です。
race-last-call-to-come = ラウンドは、最初のクリアから{ $seconds }秒後に終わります。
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
status-survived = { $row }行{ $col }列で地雷を踏み、ライフを1つ失いました。地雷には旗が立ったので、続けましょう。
race-veiled = 地雷と振り返りは、ラウンド終了後に見られます。
status-cut-off = クリアする前に、ここでレースが終わりました。
outcome-cut-off = 未完了（進捗{ $percent }%）
win-race = ルーム内の成績になります。記録にはなりません。

error-no-such-room = そのルームはありません。リンクを最後までコピーしたか確認してください。
error-no-such-code = このコードのルームはありません。数字を確認するか、ホストに現在のコードを聞いてください。
error-code-digits = ルームコードは「123 456」のような6桁の数字です。
error-room-full = このルームは満員です（定員{ $limit }人）。
error-room-locked = ホストがこのルームをロックしています。参加するには、解除を頼んでください。
error-no-racers = レースの準備ができている人がいません。ルームを開いている参加者が1人以上必要です。
error-trivial-board = この盤面では最初のマスですべてが開いてしまい、レースになりません。地雷の数を変えてください。
error-too-many-watching = このルームは、すでに{ $limit }個のページで開かれています。
error-removed = ホストがあなたをこのルームから退出させました。観戦はできます。
error-not-the-host = ホストだけができる操作です。
error-not-begun = まだカウントダウン中です。
error-round-is-on = この盤面でレース中の人がいるため、地雷はラウンド終了まで表示されません。
error-no-help-in-race = レースでは一時停止とヘルプは使えません。
error-race-level = レースはbeginner、intermediate、expert、customのいずれかです。
error-race-lives = ライフは1から{ $limit }までの整数か、unlimitedにしてください。
error-race-last-call = 最初のクリア後の時間は、1から{ $limit }までの整数（秒）にしてください。
error-race-variant = レースはno-guess、hard、classicのいずれかです。フェアは地雷が動くため、レースにできません。
