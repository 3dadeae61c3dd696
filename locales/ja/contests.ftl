attempt-resume = 再開
attempt-again = もう一度
contest-replays-later = リプレイはプレイを終えると見られます。

challenge-title = チャレンジ
challenge-heading = チャレンジ
challenge-made-html =
    { $who ->
        [you] あなた
        [named] <bdi>{ $name }</bdi>さん
       *[other] ほかのプレイヤー
    }が作成しました。
challenge-made-on-html =
    { $who ->
        [you] あなた
        [named] <bdi>{ $name }</bdi>さん
       *[other] ほかのプレイヤー
    }が{ $day } { $time }に作成しました。
challenge-known-board = この盤面はすでに見たことがあります。プレイはできますが、順位には入りません。
challenge-intro = このリンクでは、全員が同じ地雷配置、同じ最初のマスでプレイします。有効なのは初回の挑戦だけです。
challenge-attempts = 初回の挑戦
challenge-link = 友だちに送るリンク
challenge-unranked = チャレンジはランキングに載りません。
board-size = { $rows }行×{ $cols }列、地雷{ $mines }個
board-name = { $category }（{ $size }）

daily-title = デイリー
daily-heading = デイリー盤面
daily-intro = 全員共通の、運ゲーなしの盤面です。有効なのは初回の挑戦だけです。
daily-next-minutes = 次の盤面は{ $minutes }分後、0時（{ $zone }）に登場します。
daily-next-hours = 次の盤面は{ $hours }時間後、0時（{ $zone }）に登場します。
daily-past = 過ぎた日の盤面です。プレイはできますが、順位はつきません。
daily-too-old = この日の盤面は古すぎるため、プレイできません。
daily-go-to-today = 今日の盤面へ
daily-results = 結果
daily-no-result = この盤面でのあなたの結果はありません。
daily-nobody = この日は順位のついた人がいません。
daily-share-label = 友だちに送る文
daily-rules = 初回の挑戦で、ヘルプも一時停止も使わず当日中にクリアすると順位がつきます。

streak-heading = 連続クリア
streak-none = 今日の3つの盤面のどれかをヘルプなしでクリアすると、連続クリアが始まります。
streak-length-html = <b>{ $days }日</b>連続。最長は{ $longest }日です。
streak-pick-a-day = 過去の日の盤面も遊べます。連続クリアやその日の順位には入りません。
streak-past-days = 過去の日
streak-day-won = クリア済み
streak-earlier = 前へ
streak-later = 次へ
