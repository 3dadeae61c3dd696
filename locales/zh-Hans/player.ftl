player-title = 昵称与数据
player-intro = 本站没有账号，靠 Cookie 识别哪些对局是你的。
player-name-heading = 昵称
player-name-label = 你的昵称
player-name-help-html = 有了昵称，你的胜局（包括以前的）就会登上<a href="{ $link }">排行榜</a>，任何人都能看回放。清空昵称即可下榜。
player-key-heading = 密钥
player-has-key = 你已有密钥。如果你没见过它、弄丢了，或已被别人知道，请更换。旧密钥会随即失效。
player-replace-key = 更换密钥
player-sign-out-others = 同时退出我的其他所有设备。
player-sign-out-heading = 不再使用此设备？
player-confirm-sign-out = 我已保存密钥，知道只有靠它才能找回对局。
player-sign-out = 退出此设备
player-no-key = 密钥是一串类似密码的代码，能把你的对局和纪录带到其他设备；此设备的 Cookie 被清除后，也能靠它找回。
player-make-key = 生成密钥
player-sign-in-heading = 从其他设备过来？
key-label = 你的密钥
player-sign-in = 登录
player-data-heading = 你的数据
player-export = 下载我的对局（CSV）
player-confirm-delete = 在所有设备上永久删除我的昵称、密钥、设置和对局。
player-delete = 全部删除
player-backups = 删除会从本站抹去你的数据。站长此前做的备份不受影响；升级或恢复后，服务器还会保留一份副本 { $days } 天。
player-name-saved = 已保存。
player-signed-in = 你的对局和纪录已就绪。
player-key-kept = 打开那个页面后你已生成过新密钥，因此这次没有更换。
player-signed-out = 你已退出。输入密钥即可找回对局和纪录。
player-deleted = 你的数据已从本站抹去。它们可能仍留在站长此前做的备份中，也可能在服务器升级或恢复时留下的副本中保留最多 { $days } 天。
player-not-confirmed = 要全部删除，请先勾选确认。
player-key-malformed = 密钥共四组，每组五个字母或数字。
player-key-unknown = 没有玩家使用这个密钥。可能是输错了，或已被更换。
key-title = 你的密钥
key-warning = 请妥善保管：它只显示这一次。任何人拿到它，都能以你的身份游戏，并删除你的对局。
key-instructions = 在另一台设备上打开“我的”，进入“个人资料”，在那里输入密钥。
key-others-signed-out = 你的其他设备已退出。
key-kept = 我已保存
merge-title = 两个玩家
merge-heading = 此浏览器已有一个玩家
merge-join-heading = 两个都是我
merge-join-help = 所有对局将归到一个玩家名下，且无法撤销。保留的是密钥对应的昵称和设置。
merge-second-attempts =
    有 { $boards } 个每日一局或挑战，两个玩家都参加过。只计先开始的那次尝试，另一次作为重玩留在历史中。{ $wins ->
        [0] { "" }
       *[other] 这会使 { $wins } 个胜局从榜单上撤下。
    }
merge-puzzles = 已答谜题：{ $puzzles }。
merge-join = 合并
merge-leave-heading = 是两个人
merge-leave-with-key = 此浏览器的玩家保持不变，用其自己的密钥即可找回。
merge-leave-without-key = 此浏览器的玩家没有密钥，其对局将永远无法找回。
merge-make-key = 先为此玩家生成密钥
merge-leave = 不合并，直接切换
merge-here-html = 此浏览器的玩家：{ merge-player-html }。
merge-there-html = 该密钥的玩家：{ merge-player-html }。
merge-player-html =
    { $has_name ->
        [yes] <b><bdi>{ $name }</bdi></b>
       *[no] 无昵称
    }，{ $games } 局
