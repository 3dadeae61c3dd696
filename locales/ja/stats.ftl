stats-title = 統計
stats-heading = あなたの統計
stats-in-play = プレイ中：
stats-game-in-play =
    { $origin ->
        [dealt] { category-heading }
       *[other] { category-heading }（{ origin-label }）
    }
origin-label =
    { $origin ->
        [daily] デイリー
        [challenge] チャレンジ
        [race] レース
        [repeated] 再挑戦
       *[imported] 取り込み
    }
stats-board = 盤面
stats-games = 回数
stats-wins = 勝数
stats-win-rate = 勝率
stats-streak = 連勝
stats-empty = ゲームを終えると、勝数・連勝・タイムがここに表示されます。
stats-practice = 再挑戦した盤面や、地雷の配置を貼り付けた盤面のゲームは数えません。
stats-export = ゲームのダウンロード・別の端末への引き継ぎ

stats-best-time = ベストタイム
stats-typical-time = 標準タイム
stats-typical-speed = 標準3BV/s
stats-typical-efficiency = 標準効率
stats-win-streak = 連勝
stats-longest-streak = 最多連勝
bests-heading = 自己ベスト
stats-results = 成績
flags-with = 旗あり
flags-without = 旗なし
ending-won = クリア
ending-helped = アシストありのクリア、または無効
ending-forced = 不可避の運ゲーで負け
ending-mistake = ミスで負け
ending-unjudged = 負け（判定不能）
ending-abandoned = リタイア
stats-trend = 記録対象の直近{ $wins }勝で、タイムは{ $first }秒から{ $last }秒になりました。最速は{ $fastest }秒、最も遅いのは{ $slowest }秒です。
stats-typical = 「標準」はその中央値です。
stats-win-on = { $seconds }秒（{ $day }）

luck-heading = 直近{ $games }ゲームの実力と運
luck-won = 勝数
luck-deserved = 運が平均的な場合の勝数
luck-opening = 序盤のクリックに賭けたゲーム数
luck-forced = 不可避の運ゲーに賭けたゲーム数
luck-needless = 不要な運ゲーに賭けたゲーム数
luck-help = 地雷率20%の運ゲーは、結果にかかわらず0.2ゲーム分のリスクと数えます。確率より多く勝てたら運、不要な運ゲーが少なければ実力です。

history-heading = 履歴
history-when = 日時（{ $zone }）
history-top-ten = 自己トップ10
history-choices = 絞り込みと並べ替え
history-all = すべて
history-games = ゲーム
history-wins = 勝ち
history-losses = 負け
history-records = 記録対象
history-newest = 新しい順
history-empty = 条件に合うゲームはありません。
history-no-record = 記録対象外：{ caveat-label }
history-cleared = 古い手順は消去済み
history-result = 結果
history-pages = 履歴のページ
history-previous = 前へ
history-next = 次へ
history-page = { $page }/{ $pages }ページ
