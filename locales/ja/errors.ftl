error-title-not-found = 見つかりません
error-title-forbidden = 利用できません
error-title-wait = 少々お待ちください
error-title-server = サーバーエラー
error-title-other = 処理できませんでした

error-not-found = このアドレスにページはありません。
error-no-cookie = ブラウザからCookieが届きませんでした。プレイ中のゲームは、始めたブラウザにしか表示されません。ご自身で始めた場合はCookieがブロックされています。このサイトで許可して、やり直してください。
error-not-kept = Cookieがブロックされているため、保存されませんでした。このサイトで許可してください。
error-not-secure = データを保存できるのは { $address } だけです。そちらを開いてください。
error-other-player = このブラウザはこのページのプレイヤーでログインしていないため、何も変更していません。
error-cross-site = 別のサイトから送信されたフォームのため、処理しませんでした。
error-method = このアドレスは、その方法では使えません。
error-timeout = リクエストがタイムアウトしました。
error-too-large = リクエストは{ $kilobytes }KBまでです。
error-too-many-fields = フォームの項目は{ $limit }個までです。
error-media-type = フォームは application/x-www-form-urlencoded で送信してください。
error-bad-request = リクエストを読み取れませんでした。

error-our-fault = サーバーで問題が起きましたが、ゲームは無事です。
error-outage = 現在サーバーで保存ができないため、何も変更していません。
error-full = このサイトは空き容量が足りず、新しいゲーム、プレイヤー、録画を受け付けられません。プレイ中のゲームは最後まで遊べます。管理者にお知らせください。
error-busy = サーバーが混み合っています。少し待ってからお試しください。
error-too-often =
    { $action ->
        [new-player] お使いのIPアドレスからの新規プレイヤーが多すぎます。
        [new-game] お使いのIPアドレスからの新規ゲームが多すぎます。
        [player-moves] 操作が人間には不可能な速さです。
        [moves] お使いのIPアドレスからの操作が多すぎます。
        [solver] お使いのIPアドレスからの盤面の計算が多すぎます。
        [key-attempt] お使いのIPアドレスからの引き継ぎキーの入力が多すぎます。
        [code-attempt] お使いのIPアドレスからのルームコードの入力が多すぎます。
        [room] お使いのIPアドレスからのルームの変更が多すぎます。
        [upload] お使いのIPアドレスからの録画が多すぎます。
       *[analysis] お使いのIPアドレスからの振り返りと解析が多すぎます。
    }{ $seconds }秒後にお試しください。

error-move-verb = 操作は「open 3 4」のように、open、flag、unflag、chordのいずれかに行と列を続けます。pause、resume、nudge、hint、odds on、odds offも使えます。
error-move-square = 行（1〜{ $rows }）、列（1〜{ $cols }）の順に指定してください。
error-too-many-moves = 1回のリクエストで送れるのは{ $limit }手までです。
error-numbering = 番号付きの操作では、pageを数字と英小文字の16文字に、afterとrevisionを整数にしてください。
error-log-full = このゲームは上限の{ $limit }手に達しました。新しいゲームを始めてください。
error-out-of-step = ページとゲームの状態がずれています。再読み込みしてください。

error-level = 難易度はbeginner、intermediate、expert、customのいずれかにしてください。
error-variant = 種類はclassic、no-guess、hard、fairのいずれかにしてください。
error-size-rows = 行数は1〜{ $limit }の整数にしてください。
error-size-cols = 列数は1〜{ $limit }の整数にしてください。
error-size-mines = { $rows }行×{ $cols }列の盤面では、地雷数は1〜{ $limit }の整数にしてください。
error-size-no-room = { $rows }行×{ $cols }列の盤面では、最初のマスとその周囲を安全にすると地雷を置く場所がありません。行数か列数を4〜{ $limit }にしてください。
error-no-board-found = 地雷{ $mines }個の運ゲーなしの盤面は、時間内に見つかりませんでした。
error-all-mines = この配置データは全マスが地雷で、開くマスがありません。

error-no-such-game = そのゲームは存在しないか、別のブラウザでプレイ中です。
error-still-in-play = このゲームはプレイ中です。振り返りと配置データは終了後に見られます。
error-nothing-to-undo = このゲームは地雷で終わっていないので、戻す手がありません。
error-log-cleared = 古い負けゲームのため、手順は消去されました。結果は残っています。
error-damaged = 保存データが壊れているため、このゲームは表示できません。新しいゲームを始めてください。

conflict-numbers =
    ありえない局面です。{ $places }の数字を{ $count ->
        [1] 満たせません。
       *[other] 同時には満たせません。
    }
conflict-total =
    その地雷数ではありえない局面です。{ $is_one ->
        [yes] 数字を満たす総数は{ $least }個だけです。
       *[no] 数字を満たす総数は、{ $least }〜{ $most }個の範囲にあります。
    }
error-impossible = ありえない局面です。すべての数字に合う地雷の配置がありません。
error-too-hard = 配置の候補が多すぎて、計算量の上限内では厳密に求められません。

error-day = 日付は{ $today }の形式で書いてください。
error-daily-level = デイリー盤面はbeginner、intermediate、expertのいずれかです。
error-no-such-day = デイリー盤面があるのは、今日と過去{ $days }日分です。
error-no-such-challenge = そのチャレンジはありません。リンクを最後までコピーしたか確認してください。
error-no-such-puzzle = このアドレスに問題はありません。
error-no-such-theme = そのテーマはありません。次から選んでください：{ $themes }
error-daily-as-challenge = 今日のデイリー盤面は、明日までチャレンジにできません。デイリーのリンクを送ってください。
error-unfit-for-challenge = このゲームはチャレンジにできません。
error-spoils-daily = 今日のデイリー盤面のゲームなので、あなたがプレイを終えるまで表示されません。
error-spoils-past-daily = あなたが挑戦中の過去のデイリー盤面のゲームなので、プレイを終えるまで表示されません。
error-spoils-new-challenge = 新しいチャレンジの盤面のゲームです。1週間は、プレイを終えた人にだけ表示されます。
error-spoils-challenge = あなたが挑戦中のチャレンジの盤面のゲームなので、プレイを終えるまで表示されません。

error-no-public-tables = このサイトでは、管理者が名前とランキングを無効にしています。
error-name-empty = 名前には文字・数字・記号が1つ以上必要です。
error-name-too-long = 名前は{ $limit }文字までです。
error-name-invisible = 名前に不可視文字や制御文字は使えません（{ $code }が含まれています）。
error-name-stacked = 名前の1文字に付けられるアクセント記号は{ $limit }個までです。
error-name-taken = その名前はすでに使われています。別の名前にしてください。
