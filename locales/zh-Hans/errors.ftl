error-title-not-found = 这里什么都没有
error-title-forbidden = 无法访问
error-title-wait = 请稍候
error-title-server = 服务器故障
error-title-other = 操作未成功
error-not-found = 此地址没有页面。
error-no-cookie = 你的浏览器没有发送 Cookie，而进行中的对局只对开局的浏览器显示。如果这局是你开的，说明 Cookie 被禁用了：请允许本站使用 Cookie，再重新开始。
error-not-kept = Cookie 被禁用，什么都没有保存。请允许本站使用 Cookie。
error-not-secure = 本站只有在 { $address } 才能记住你，请前往该地址。
error-other-player = 此浏览器登录的不是该页面对应的玩家，因此未作任何更改。
error-cross-site = 该表单来自其他网站，因此未执行任何操作。
error-method = 此地址不支持这种用法。
error-timeout = 请求超时。
error-too-large = 一次请求最多 { $kilobytes } KB。
error-too-many-fields = 一个表单最多 { $limit } 个字段。
error-media-type = 请以 application/x-www-form-urlencoded 格式发送表单。
error-bad-request = 无法读取请求。
error-our-fault = 服务器出错了，但你的对局没有丢失。
error-outage = 服务器暂时无法保存，因此未作任何更改。
error-full = 本站磁盘空间不足，无法接受新的对局、玩家或录像。进行中的对局仍可玩完。请告知站长。
error-busy = 服务器繁忙，请稍后再试。
error-too-often =
    { $action ->
        [new-player] 你的 IP 地址创建的玩家过多。
        [new-game] 你的 IP 地址开局过多。
        [player-moves] 你的操作快得超出了常人。
        [moves] 你的 IP 地址操作过多。
        [solver] 你的 IP 地址已用完求解器额度。
        [key-attempt] 你的 IP 地址尝试密钥的次数过多。
        [code-attempt] 你的 IP 地址尝试房间码的次数过多。
        [room] 你的 IP 地址更改房间的次数过多。
        [upload] 你的 IP 地址上传的录像过多。
       *[analysis] 你的 IP 地址复盘和分析的次数过多。
    }请在 { $seconds } 秒后重试。
error-move-verb = 操作的写法是 open、flag、unflag 或 chord，后接行号和列号，如“open 3 4”。也可以是 pause、resume、nudge、hint、odds on 或 odds off。
error-move-square = 操作需先写行号（1 到 { $rows }），再写列号（1 到 { $cols }）。
error-too-many-moves = 一次请求最多包含 { $limit } 步操作。
error-numbering = 带编号的操作中，page 须为 16 位数字和小写字母，after 和 revision 须为整数。
error-log-full = 本局已达到 { $limit } 步的上限，请开新局。
error-out-of-step = 页面与对局不同步，请刷新。
error-level = 级别必须是 beginner、intermediate、expert 或 custom。
error-variant = 盘面类型必须是 classic、no-guess、hard 或 fair。
error-size-rows = 行数必须是 1 到 { $limit } 的整数。
error-size-cols = 列数必须是 1 到 { $limit } 的整数。
error-size-mines = 在 { $rows } 行 { $cols } 列的盘面上，雷数必须是 1 到 { $limit } 的整数。
error-size-no-room = { $rows } 行 { $cols } 列的盘面除去必定安全的第一格及其周围，就放不下雷了。请把行数或列数设为 4 到 { $limit }。
error-no-board-found = 未能及时找到 { $mines } 颗雷的无猜盘面。
error-all-mines = 这张雷图每一格都是雷，没有可打开的格子。
error-no-such-game = 没有这一局，或它仍在另一个浏览器中进行。
error-still-in-play = 本局仍在进行，结束后才有复盘和雷图。
error-nothing-to-undo = 这一局不是踩雷结束的，没有可撤销的一步。
error-log-cleared = 本局是很久以前的败局，操作记录已清除，成绩仍保留。
error-damaged = 本局的存档已损坏，无法显示。请开新局。
conflict-numbers =
    { $count ->
        [1] 此局面不成立：{ $places }的数字无法满足。
       *[other] 此局面不成立，这些位置的数字无法同时满足：{ $places }。
    }
conflict-total =
    { $is_one ->
        [yes] 按这个雷数，此局面不成立。盘面上的数字要求总雷数为 { $least }。
       *[no] 按这个雷数，此局面不成立。盘面上的数字只允许总雷数取 { $least } 到 { $most } 之间的某些值。
    }
error-impossible = 此局面不成立：没有一种雷分布能满足所有数字。
error-too-hard = 此局面可能的雷分布太多，无法在限定的计算量内精确算出。
error-day = 日期请写成 { $today } 这样的格式。
error-daily-level = 每日一局的级别是 beginner、intermediate 或 expert。
error-no-such-day = 每日一局只提供今天及之前 { $days } 天的盘面。
error-no-such-challenge = 没有这个挑战。请检查链接是否复制完整。
error-no-such-puzzle = 这个地址没有谜题。
error-no-such-theme = 没有这个主题。请从这些中选择：{ $themes }。
error-daily-as-challenge = 今天的每日一局要到明天才能用作挑战。请直接发送每日一局的链接。
error-unfit-for-challenge = 本局不能用作挑战。
error-spoils-daily = 本局用的是今天每日一局的盘面，你玩完那一局后才能查看。
error-spoils-past-daily = 本局用的是往日每日一局的盘面，而你已开始玩那一局，玩完后才能查看。
error-spoils-new-challenge = 本局用的是一个新挑战的盘面，一周内只对玩完该挑战的人显示。
error-spoils-challenge = 本局用的是一个挑战的盘面，而你已开始该挑战，玩完后才能查看。
error-no-public-tables = 站长已关闭昵称和排行榜。
error-name-empty = 昵称至少要有一个文字、数字或符号。
error-name-too-long = 昵称最多 { $limit } 个字符。
error-name-invisible = 昵称不能包含不可见字符或控制字符，而其中有 { $code }。
error-name-stacked = 昵称中一个字母最多带 { $limit } 个变音符号。
error-name-taken = 这个昵称已被使用，请换一个。
