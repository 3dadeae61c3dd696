playing-helped = ヘルプを使ったため、このゲームは記録になりません。
playing-repeated = プレイ済みの盤面のため、このゲームは記録になりません。
playing-imported = 取り込んだ盤面のため、このゲームは記録になりません。
playing-untimed = このゲームは記録になりません。サーバーのスリープ、再起動、または時計の変更があったため、タイムを計れません。
playing-late = 過ぎた日のデイリー盤面のため、順位はつきません。
playing-daily =
    { $is_paused ->
        [yes] 今日のデイリー（一時停止あり）。勝てば連続クリアは続きますが、順位はつきません。
       *[no] 今日のデイリー。一時停止しなければ順位がつきます。
    }
playing-challenge =
    { $is_paused ->
        [yes] チャレンジ（一時停止あり）。ほかのクリアより下の順位になります。
       *[no] チャレンジ。この初回の挑戦が順位表に載ります。
    }

win-first-record = { category-name }の初記録です。次は更新を目指しましょう。{ win-if-paused }
win-new-record = { category-name }のこれまでのベストより{ $seconds }秒速いタイムです。{ win-if-paused }
win-record-stands = { category-name }の記録は{ $seconds }秒のままです。{ win-if-paused }
win-if-paused =
    { $is_paused ->
        [yes] 一時停止したゲームはランキングに載りません。
       *[no] { "" }
    }
win-daily =
    { $is_paused ->
        [yes] 連続クリアは続きますが、一時停止したゲームに順位はつきません。
       *[no] 連続クリアと、この日の順位表に反映されます。
    }
win-challenge =
    { $is_paused ->
        [yes] 一時停止したゲームは、チャレンジのほかのクリアより下の順位になります。
       *[no] このチャレンジの順位表に載ります。
    }
win-helped = ヘルプを使ったため、記録になりません。
win-repeated = 再挑戦の盤面は記録になりません。
win-imported = 取り込んだ盤面は記録になりません。
win-custom = カスタムの盤面は記録になりません。
win-too-simple = { $bbbv }クリックでクリアできる盤面のため、記録になりません。{ category-name }では{ $floor }クリック以上かかる盤面が必要です。
win-one-request = すべての操作が一度にサーバーに届き、タイムを計れなかったため、記録になりません。
win-untimed = サーバーのスリープ、再起動、または時計の変更でタイムを計れなかったため、記録になりません。
win-streak-held = 同じサイズのもう1つのゲームを終えるかリタイアするまで、連勝数は保留になります。
win-late = 当日を過ぎてから終えたため、順位はつきません。
win-recorded = 録画の成績になります。ランキングには載りません。
win-other-rules = 元のソフトのルールが異なるため、記録になりません。
win-unranked-elsewhere = このクリアは、プレイされたサイトで自己ベストの対象外だったため、ここでも対象外です。
win-struck = 管理者がこの結果を無効にしました。

fair-lost = フェアでは、不要な運ゲーは必ず地雷になります。
fair-forced = 不可避の運ゲー：{ $forced }回。
fair-unweighed = { $moves }手は局面が複雑すぎて、運に頼る必要があったか判定できなかったため、「通常」のルールで処理しました。

outcome-won = { $seconds }秒でクリア
outcome-forced = 不可避の運ゲー（進捗{ $percent }%）
outcome-mistake = ミス（進捗{ $percent }%）
outcome-unjudged = 負け（進捗{ $percent }%）
outcome-abandoned = リタイア（進捗{ $percent }%）
caveat-label =
    { $caveat ->
        [helped] ヘルプあり
        [repeated] 再挑戦
        [imported] 取り込み
        [late] 期限後
        [untimed] 計測不可
        [struck] 無効
        [too-simple] 盤面が簡単すぎ
        [other-rules] 別ルール
        [unranked-elsewhere] プレイ元で記録対象外
        [one-request] 一括送信
       *[paused] 一時停止あり
    }

share-plain =
    { $is_won ->
        [yes] 🚩 { $seconds }秒でクリア！マインスイーパー デイリー{ level-name }（{ $day }） { $link }
       *[no] 💥 { $seconds }秒で爆発…マインスイーパー デイリー{ level-name }（{ $day }） { $link }
    }
share-with-caveat =
    { $is_won ->
        [yes] 🚩 { $seconds }秒でクリア（{ caveat-label }）！マインスイーパー デイリー{ level-name }（{ $day }） { $link }
       *[no] 💥 { $seconds }秒で爆発（{ caveat-label }）…マインスイーパー デイリー{ level-name }（{ $day }） { $link }
    }
share-win = 🚩 マインスイーパーを{ $seconds }秒でクリア：{ $board } { $link }
share-win-with-caveat = 🚩 マインスイーパーを{ $seconds }秒でクリア（{ caveat-label }）：{ $board } { $link }

figure-number = { $number }
figure-percent = { $percent }%
figure-none = –
label-time = タイム
label-bbbv = 3BV
label-speed = 3BV/s
label-clicks = クリック
label-efficiency = 効率
label-best = ベスト
figures-explained = 3BV/sは速さの指標です。3BVとは、盤面をクリアするのに必要な最少の単クリック数です。効率は、それを実際のクリック数と比べたものです。
figure-seconds = { $seconds }秒

more-figures = 詳しい数値
all-figures = 数値の意味とその他の数値
more-left = 左クリック
more-left-meaning = マスを開く操作。
more-right = 右クリック
more-right-meaning = 旗を立てる・外す操作。
more-chords = コーディング
more-chords-meaning = 数字の周囲をまとめて開くクリック。
more-wasted = 無駄クリック
more-wasted-meaning = マスを開いたクリックと、地雷に初めて旗を立てたクリック以外のすべて。
more-bbbv-meaning = コーディングなしでクリアする最少クリック数。
more-zini = ZiNi
more-zini-meaning = 旗とコーディングを使った場合の、おおよその最少クリック数。
more-openings = 空白地帯
more-openings-meaning = 1クリックでまとめて開く空白の領域。
more-islands = 島
more-islands-meaning = 空白地帯に接しない数字のかたまり。
more-efficiency-meaning = 100クリックあたりに解いた3BV。
more-throughput = スループット
more-throughput-meaning = 無駄でないクリック1回あたりに解いた3BV。
more-correctness = 正確さ
more-correctness-meaning = 無駄でないクリックの割合。
more-estimate = 推定タイム
more-estimate-meaning = この速さで最後まで解いた場合のタイム。
best-figure =
    { $used_flags ->
        [yes] 旗あり
       *[no] 旗なし
    }の{ $figure ->
        [speed] 3BV/s
        [efficiency] 効率
       *[both] 3BV/sと効率
    }で自己ベストです。
