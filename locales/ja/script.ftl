notice-waiting = { $cause }操作は保存してあり、あとで再送信します。
notice-waiting-here = { $cause }このページを開いたままにすると、操作を再送信します。
notice-no-answer = サーバーが応答しません。
notice-searching = 運ゲーなしの盤面を探しています…

game-paused = 一時停止中
game-pausing = 一時停止しています…
game-resuming = 再開しています…
status-ready-to-flag = 旗モードです。「開く」に切り替えて始めてください。

settings-saved = 保存しました。
settings-not-saved = サーバーが応答しないため、保存できませんでした。

tool-pause = 停止
tool-resume = 再開
review-play = 再生
review-pause = 停止
copy-button = コピー
copy-done = コピー済み
copy-selected = 選択済み

reading-neighbours = { $row }行{ $col }列：{ $square }。周囲：{ $neighbours }。
reading-noted = { $name }、{ $note }
reading-up-left = 左上は{ $square }
reading-up = 上は{ $square }
reading-up-right = 右上は{ $square }
reading-left = 左は{ $square }
reading-right = 右は{ $square }
reading-down-left = 左下は{ $square }
reading-down = 下は{ $square }
reading-down-right = 右下は{ $square }
reading-no-work = 未開のマスに接する数字はありません。
reading-only-work = 未開のマスに接する数字はこれだけです。
reading-covered = { square-covered }

analysis-unsent = サーバーが応答しないため、直前の変更はまだ結果に反映されていません。このページを開いたままにすると再送信します。
race-offline = サーバーが応答しないため、表示が古い可能性があります。

upload-waiting = { $cause }このページを開いたままにすると、残りを再送信します。
upload-stopped = { $cause }未送信のファイル：{ $files }。
upload-no-file = ファイルを1つ以上選んでください。
sprint-unsent = サーバーが応答しません。もう一度マスを押してください。
