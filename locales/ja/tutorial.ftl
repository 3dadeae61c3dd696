tutorial-title = はじめてのゲーム
tutorial-offer-html = はじめての方へ：<a href="{ $link }">2分で遊び方を覚える</a>
tutorial-step = ステップ { $number } / { $steps }
tutorial-heading =
    { $step ->
        [read] 数字を読む
        [flag] 地雷に旗を立てる
        [safe] 安全なマスを見つける
        [win] クリアしよう
        [done] クリア！
       *[open] 最初のマスを開く
    }
tutorial-sentence =
    { $step ->
        [read] 数字はまわりの地雷の数です。この1は、枠の中に地雷が1個あるという意味です。
        [flag] 枠の中で開いていないマスはひとつだけ。そこが地雷です。
        [safe] この1の地雷は旗の場所で見つかったので、枠の中のもうひとつのマスは安全です。
        [win] 残りのマスも同じです。地雷を見つけてから、安全なマスを開きましょう。
        [done] 安全なマスをすべて開きました。次は、運に頼らず解ける本番の盤面です。
       *[open] いくつかのマスに地雷が隠れています。それ以外をすべて開けばクリア。最初のマスは必ず安全です。
    }
tutorial-how =
    { $how ->
        [touch-press] 黄色い枠のマスをタップしてください。
        [touch-flag] 長押しして離すと旗が立ちます。
        [touch-both] タップで開き、長押しで旗を立てます。
        [mouse-press] 黄色い枠のマスをクリックしてください。
        [mouse-flag] 右クリックかCtrl＋クリックで旗が立ちます。
        [mouse-both] クリックで開き、右クリックで旗を立てます。
        [plain-flag] 盤面の下で「旗」を選んでから、マスを押してください。
        [plain-both] 「開く」か「旗」を選んでから、マスを押してください。
       *[plain-press] 黄色い枠のマスを押してください。
    }
tutorial-slip =
    { $slip ->
        [mine] そこは地雷です。本番なら開くと負けになります。
        [wrong-flag] そのマスに旗はいりません。
       *[elsewhere] そこではありません。
    }
tutorial-play = 本番をプレイ
