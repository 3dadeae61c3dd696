analyze-title = 分析
analyze-heading = 分析局面
analyze-invitation = 选一个数字再点格子，或粘贴盘面。
analyze-ask-total = 这个盘面一共有多少颗雷？
analyze-safe = 打勾的 { $count } 格是安全的。
analyze-guess = 猜 A 最好。
analyze-only-supposed = 没有别的安全格了。给假设的格子填上数字才能继续。
analyze-no-proofs = 剩下的全是雷。
analyze-conflict =
    { $count ->
        [1] 此局面不成立：标出的数字无法满足。
       *[other] 此局面不成立：标出的 { $count } 个数字无法同时满足。
    }
analyze-places = 见{ $places }。
analyze-assumed = 文本没有给出总雷数，按此尺寸通常的 { $mines } 颗计算。
analyze-win-chance = 按最佳走法，胜率为 { $chance }%。
analyze-square = 行，列
analyze-place = { $row }，{ $col }
analyze-risk = 风险
analyze-wins = 胜率
analyze-worth = 相对 A 的胜率
analyze-inexact = 可能的雷分布太多，无法算到底，排序只是估计。
analyze-link = 此局面的链接
analyze-no-link = 局面太大，无法生成链接。
tools-label = 点击后格子变成什么
tool-cover = 未打开
tool-suppose-mine = 假设是雷
tool-suppose-safe = 假设安全
analyze-resize = 设定
analyze-undo = 撤销
analyze-bad-sides = 行数和列数都必须在 1 到 { $limit } 之间。
analyze-bad-total = 雷数必须在 0 到 { $squares } 之间。
analyze-too-many-edits = 一次最多发送 { $limit } 处修改。这些修改均未生效。
analyze-keys-html = 在盘面上按 <kbd>0</kbd> 到 <kbd>8</kbd> 填数字，<kbd>H</kbd> 盖上，<kbd>M</kbd> 假设是雷，<kbd>S</kbd> 假设安全，<kbd>U</kbd> 撤销。右键也可盖上。
analyze-bring = 粘贴或打开盘面
analyze-paste = 文本或链接
analyze-submit = 分析
analyze-file = 或选择文件（例如对局录像）
analyze-open = 打开文件
analyze-formats-html = 局面的首行是宽、高和雷数，其下各行由 <code>0</code> 到 <code>8</code>、<code>H</code>（未打开）和 <code>F</code>（旗）组成。雷图则会开始一局不计排名的游戏，可以是由 <code>*</code> 和 <code>.</code> 组成的各行、表情符号盘面、ZiNi 链接或 <code>.mbf</code> 文件。
analyze-is-layout = 这是雷图。点“分析”即可开玩。
analyze-is-archive = 这是压缩包。请解压后选择一个文件，或在录像页面添加其中所有对局。
