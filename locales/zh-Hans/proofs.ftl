proof-title = 找一个安全格
proof-title-loss = 数字说明了什么
proof-steps = 讲解步骤
proof-step = { $step } / { $steps }
proof-back = 上一步
proof-next = 下一步
proof-skip = 直接看答案
proof-show = 看看原因
proof-finish = 回到棋盘
proof-answer = 打开打勾的 { $squares } 格吧。
proof-chip-what-if = 假如……
proof-chip-counting = 数雷
proof-chip-left = 还剩 { $left } 个雷
proof-chip-to-find = 还要找 { $left } 个
proof-key-mine = 由数字确定的雷
proof-key-pretend = 虚线只是假设
proof-key-flags = 未确定的旗不显示
proof-key-cut = 省略了部分棋盘
proof-tag =
    { $bound ->
        [at-least] 至少 { $mines }
        [at-most] 至多 { $mines }
       *[exactly] { $mines } 个雷
    }

proof-ring-html = <b class="{ $shape }" data-number="{ $number }">{ $number }</b>
proof-fill =
    { $fill ->
        [0] 紫色
        [1] 条纹
        [2] 圆点
       *[other] 格纹
    }
proof-fill-html = <span class="sample"><i class="swatch fill-{ $fill }"></i>{ proof-fill }</span>
proof-fills-html = { $one }和{ $other }
proof-amount =
    { $bound ->
        [at-least] 至少 { $mines }
        [at-most] 至多 { $mines }
       *[exactly] { " " }{ $mines }
    }

proof-has-html =
    { $is_pretend ->
        [yes] 那么这个
       *[no] 这个
    } { $ring } 已经有 { $known } 个雷
proof-gets-html =
    { $is_pretend ->
        [yes] 那么这个
       *[no] 这个
    } { $ring } 从{ $fills }格里得到{ $amount } { $mines ->
       *[other] 个雷
    }
proof-has-and-gets-html =
    { $is_pretend ->
        [yes] 那么这个
       *[no] 这个
    } { $ring } 已有 { $known } 个雷，又从{ $fills }格里得到{ $amount } 个

proof-full-html =
    { $is_pretend ->
        [yes] 那么这个
       *[no] 这个
    } { $ring } 的 { $known } 个雷已经够了，所以它其余的 { $squares } 格{ $is_pretend ->
        [yes] 就会
       *[no] 都
    }是<b>安全</b>的。
proof-safe-html =
    { $so_far }，已经够了，所以它其余的 { $squares } 格{ $is_pretend ->
        [yes] 就会
       *[no] 都
    }是<b>安全</b>的。
proof-no-room-html =
    { $is_pretend ->
        [yes] 那么这个
       *[no] 这个
    } { $ring } 只剩 { $squares } 格可以放雷，所以那里都是<b>雷</b>。
proof-mines-html =
    { $so_far }，还不够，所以它最后的 { $squares } 格{ $is_pretend ->
        [yes] 就得
       *[no] 一定
    }是<b>雷</b>。
proof-group-html =
    { $is_pretend ->
        [yes] 那么这个
       *[no] 这个
    } { $ring } 的 { $mines } 个雷在 { $squares } 个{ $fill }格里的某处。
proof-next-group-html =
    { $so_far }，所以 { $squares } 个{ $fill }格里{ $is_pretend ->
        [yes] 就会
       *[no] { "" }
    }还有{ $amount } { $mines ->
       *[other] 个。
    }
proof-too-many-html = { $so_far }，这就<b>太多了</b>。
proof-too-few-html = { $so_far }，另外只剩 { $squares } 格，这就<b>不够了</b>。
proof-no-squares-html = 可是那样这个 { $ring } 就只剩 { $squares } 格能放雷，<b>不够了</b>。

proof-part-most-html =
    { $is_pretend ->
        [yes] 那么这个
       *[no] 这个
    } { $ring } 只挨着一部分{ $fill }格，所以最多从那里得到 { $mines } 个雷。
proof-part-least-html =
    { $is_pretend ->
        [yes] 那么
       *[no] { "" }
    }{ $fill }格里有{ $amount } { $whole ->
       *[other] 个雷
    }，框外最多放得下 { $outside } 个，所以这个 { $ring } 至少得到 { $mines } 个。

proof-left-html =
    计数器显示还剩 <b>{ $shown }</b> 个雷{ $flags ->
        [0] { "" }
       *[other] ，加上这 { $flags } 面可能插错的旗
    }{ $mines ->
        [0] { "" }
       *[other] ，减去这 { $mines } 个{ $is_pretend ->
        [yes] 已知或假设
       *[no] 已知
    }的雷
    }，还要找 <b>{ $left }</b> 个。
proof-none-left-html =
    雷已经全部找到，所以其余 { $squares } 格{ $is_pretend ->
        [yes] 就会
       *[no] 都
    }是<b>安全</b>的。
proof-count-safe-html =
    还没找到的 { $left } 个雷全在紫色和带花纹的格子里，所以其余 { $squares } 格{ $is_pretend ->
        [yes] 就会
       *[no] 都
    }是<b>安全</b>的。
proof-all-left-html =
    剩下的雷和没打开的格子一样多，所以这 { $squares } 格{ $is_pretend ->
        [yes] 就得
       *[no] 一定
    }是<b>雷</b>。
proof-count-mines-html =
    还要找 { $left } 个雷，紫色和带花纹的格子里有{ $amount } 个，所以其余 { $squares } 格{ $is_pretend ->
        [yes] 就得
       *[no] 一定
    }是<b>雷</b>。
proof-count-too-many-html = 可是那样紫色和带花纹的格子就需要{ $amount } 个雷，而只剩 { $left } 个，<b>太多了</b>。
proof-count-over-html = 可是那样雷就比棋盘上的总数还多，<b>太多了</b>。
proof-count-too-few-html = 可是那样剩下的 { $left } 个雷只放得下 { $room } 个，<b>不够了</b>。

proof-what-if-html =
    <b>假如</b>这个<i class="swatch question"></i>格子是{ $is_mine ->
        [yes] 雷
       *[no] 安全的
    }呢？
proof-refuted-html =
    所以刚才的假设不对，这一格是{ $is_mine ->
        [yes] <b>雷</b>
       *[no] <b>安全</b>的
    }。
proof-way = 圈出的数字只有 { $total } 种放雷的方法，这是第 { $index } 种。
proof-way-of-many = 圈出的数字有很多种放雷的方法，这是第 { $index } 种。
proof-example-html =
    雷这样摆，每个数字也都对得上，所以你选的<i class="swatch question"></i>格可能{ $is_mine ->
        [yes] 是<b>雷</b>
       *[no] <b>安全</b>
    }。
proof-ways-safe-html = 哪种放法都不会把雷放在打勾的 { $squares } 格上，所以那里是<b>安全</b>的。
proof-ways-mines-html = 每种放法里这 { $squares } 格都是<b>雷</b>。

proof-place = 第 { $row } 行第 { $col } 列
proof-places = { $earlier }、{ $next }
proof-places-and-more = { $earlier }，以及另外 { $more } 格
proof-nowhere = 这些格子以外的地方
proof-numbers-place =
    { $count ->
        [1] 该数字在{ $places }。
       *[other] 这些数字在{ $places }。
    }
proof-mines-place =
    { $count ->
        [1] { $places }是雷。
       *[other] { $places }都是雷。
    }
proof-group-place = { proof-fill }格在{ $places }。
proof-part-place = 其中它挨着的是{ $places }。
proof-squares-place = 位置是{ $places }。
