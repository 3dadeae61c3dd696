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

offer-advice-hard = 地雷{ $mines }個の難問の盤面は、時間内に見つかりませんでした。別の種類にするか、地雷をマス数の2割ほどにしてみてください。
offer-advice = { error-no-board-found }地雷を減らすか、通常の盤面（運ゲーの可能性あり）をお試しください。
offer-no-guess = 運ゲーなし・{ $mines }個
offer-classic = 通常・{ $mines }個

mode-label = モード
mode-open = 開く
mode-flag = 旗
tool-odds = 確率
tool-nudge = 目星
tool-hint = ヒント
typed-label = 操作を入力
typed-turned = 列を先に書く場合：

ask-title = 記録対象外で続けますか？
ask-consequence = 目星・ヒント・確率を使うと、このゲームは記録になりません。
ask-decline = 自力で続ける
ask-accept = 使う

leave-title = このゲームをやめますか？
leave-consequence = リタイア扱いになります。
leave-decline = 続ける

result-name = 順位表に載せる名前を決める
result-named-html = 順位表には「<bdi>{ $name }</bdi>」で載ります。
result-review = 振り返り
result-again = 同じ盤面で再挑戦
result-contest = 結果
result-challenge = チャレンジを送る
result-own-challenge = チャレンジを見る
result-latest = 最新のゲームへ
result-waiting = { category-name }のゲームを再開
