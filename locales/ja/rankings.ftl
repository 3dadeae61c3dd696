ranking-empty = この順位表にはまだ誰もいません。
ranking-place = 順位
ranking-player = プレイヤー
ranking-no-name = 名前なし
ranking-you = あなた
ranking-replay = リプレイ
ranking-unnamed = まだ名前がありません。
ranking-would-be = { $place }位に相当しますが、まだ名前がありません。
ranking-choose-name = 名前を決める

leaderboard-title = ランキング
leaderboard-overview = すべてのランキング
leaderboard-nobody = まだいません
leaderboard-choices = ランキング
leaderboard-rules = 初見の盤面を、ヘルプも一時停止も使わずにクリアした各プレイヤーのベストです。日と週は{ $zone }基準で、週は月曜日から始まります。
leaderboard-what-counts = 記録の条件
leaderboard-classic = 通常
leaderboard-no-guess = 運ゲーなし
leaderboard-period = 期間
leaderboard-today = 今日
leaderboard-week = 今週
leaderboard-all = 全期間
leaderboard-measure = 基準
leaderboard-flags = 旗
leaderboard-any-flags = 不問
leaderboard-heading =
    { category-heading }{ $no_flags ->
        [yes] ・旗なし
       *[no] { "" }
    }（{ $period ->
        [today] 今日
        [week] 今週
       *[all] 全期間
    }{ $measure ->
        [efficiency] ・効率順
       *[time] { "" }
    }）
