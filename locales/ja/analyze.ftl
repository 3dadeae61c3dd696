analyze-title = 解析
analyze-heading = 局面を解析

analyze-invitation = 数字を選んでマスを押すか、盤面を貼り付けてください。
analyze-ask-total = この盤面の地雷は全部で何個ですか？
analyze-safe = チェックの付いた{ $count }マスが安全です。
analyze-guess = 最善手はAです。
analyze-only-supposed = ほかに安全なマスはありません。続けるには、仮定したマスに数字を入れてください。
analyze-no-proofs = 残りはすべて地雷です。
analyze-conflict =
    ありえない局面です。{ $count ->
        [1] 印の付いた数字を満たせません。
       *[other] 印の付いた{ $count }個の数字を同時には満たせません。
    }
analyze-places = 場所は{ $places }です。

analyze-assumed = 地雷の総数がないため、このサイズの標準の{ $mines }個とします。
analyze-win-chance = 最善を尽くした場合の勝率は{ $chance }%です。
analyze-square = 行, 列
analyze-place = { $row }, { $col }
analyze-risk = 地雷率
analyze-wins = 勝率
analyze-worth = Aと比べた勝率
analyze-inexact = 配置の候補が多すぎて読み切れないため、順位は推定です。
analyze-link = この局面へのリンク
analyze-no-link = この局面は大きすぎてリンクにできません。

tools-label = 押したマスに入れるもの
tool-cover = 未開
tool-suppose-mine = 地雷と仮定
tool-suppose-safe = 安全と仮定
analyze-resize = 変更
analyze-undo = 戻す
analyze-bad-sides = 行数と列数は、それぞれ1〜{ $limit }にしてください。
analyze-bad-total = 地雷数は0〜{ $squares }にしてください。
analyze-too-many-edits = 一度に送れる編集は{ $limit }件までです。今回の編集はどれも反映されていません。
analyze-keys-html = 盤面では<kbd>0</kbd>〜<kbd>8</kbd>で数字、<kbd>H</kbd>で未開、<kbd>M</kbd>で地雷と仮定、<kbd>S</kbd>で安全と仮定、<kbd>U</kbd>で元に戻します。右クリックでも未開になります。

analyze-bring = 盤面を貼り付ける・開く
analyze-paste = テキストかリンク
analyze-submit = 解析
analyze-file = またはファイル（ゲームの録画など）
analyze-open = ファイルを開く
analyze-formats-html = 局面は、幅・高さ・地雷数の下に、<code>0</code>〜<code>8</code>、<code>H</code>（未開）、<code>F</code>（旗）の行を並べて書きます。配置データ（<code>*</code>と<code>.</code>の行、絵文字の盤面、ZiNiのリンク、<code>.mbf</code>ファイル）を入れると、記録対象外のゲームが始まります。
analyze-is-layout = これは配置データです。「解析」を押すとプレイできます。
analyze-is-archive = これはアーカイブです。展開してファイルを1つ選ぶか、録画のページですべてのゲームを追加してください。
