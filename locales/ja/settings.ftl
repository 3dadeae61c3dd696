settings-title = 設定
settings-invalid = 「{ $setting }」は次のいずれかにしてください：{ $values }。

settings-no-such-language = その言語はありません。autoか、次のいずれかを選んでください：{ $tags }。

setting-title =
    { $name ->
        [theme] テーマ
        [squares] マスの大きさ
        [turn] 横長の盤面
        [sound] 効果音
        [chording] まとめて開く
        [hold] 長押しの時間
        [figures] 上級者向けの数値
       *[clock] タイマー
    }
setting-help =
    { $name ->
        [theme] 「自動」は、システムに合わせてライトかダークになります。
        [squares] 「自動」は、押しやすい大きさを保ちつつウィンドウに合わせます。ゲーム中は+と−で拡大・縮小できます。
        [turn] 縦持ちのスマートフォンでは、横長の盤面を回転させて、上下のスクロールだけで遊べます。
        [sound] 開く、旗、クリア、負けのときに、短く小さな音を鳴らします。JavaScriptが必要です。
        [chording] 旗がそろった数字をクリックすると、周囲の残りのマスが開きます（コーディング）。中ボタンでは常に有効です。
        [hold] 旗を立てるためにマスを押し続ける時間です。
        [figures] プレイ中にクリック数を数え、終了と同時に3BV（コーディングなしの最少クリック数）と効率を表示します。
       *[clock] 非表示でも計測は続き、ゲーム終了時にタイムが表示されます。
    }
setting-choice =
    { $choice ->
        [theme-auto] 自動
        [theme-light] ライト
        [theme-dark] ダーク
        [theme-classic] クラシック
        [squares-fit] 自動
        [squares-small] 小
        [squares-medium] 中
        [squares-large] 大
        [turn-on] 回転する
        [turn-off] そのまま
        [sound-on] オン
        [sound-off] オフ
        [chording-on] オン
        [chording-off] オフ
        [hold-200] 0.2秒
        [hold-300] 0.3秒
        [hold-450] 0.45秒
        [hold-700] 0.7秒
        [hold-1000] 1秒
        [figures-on] 表示
        [figures-off] 非表示
        [clock-on] 表示
       *[clock-off] 非表示
    }
