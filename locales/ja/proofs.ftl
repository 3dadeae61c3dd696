proof-title = 安全なマスの見つけ方
proof-title-loss = 数字からわかったこと
proof-steps = 解説のステップ
proof-step = { $step } / { $steps }
proof-back = 戻る
proof-next = 次へ
proof-skip = 答えへ進む
proof-show = 理由を見る
proof-finish = 盤面に戻る
proof-answer = チェックの付いた{ $squares }マスを開きましょう。
proof-chip-what-if = もしも…
proof-chip-counting = 地雷を数える
proof-chip-left = 残り{ $left }個
proof-chip-to-find = 未発見{ $left }個
proof-key-mine = 数字からわかる地雷
proof-key-pretend = 点線は仮の印
proof-key-flags = 未確定の旗は省略
proof-key-cut = 盤面の一部を省略
proof-tag =
    { $bound ->
        [at-least] { $mines } 個以上
        [at-most] { $mines } 個以下
       *[exactly] 地雷 { $mines }個
    }

proof-ring-html = <b class="{ $shape }" data-number="{ $number }">{ $number }</b>
proof-fill =
    { $fill ->
        [0] 紫
        [1] しま模様
        [2] 水玉
       *[other] 市松模様
    }
proof-fill-html = <span class="sample"><i class="swatch fill-{ $fill }"></i>{ proof-fill }</span>
proof-fills-html = { $one }と{ $other }
proof-amount =
    { $bound ->
        [at-least] { $mines }個以上
        [at-most] { $mines }個以下
       *[exactly] { $mines }個
    }

proof-has-html =
    { $is_pretend ->
        [yes] すると、この
       *[no] この
    }{ $ring }にはすでに地雷が{ $known }個あり
proof-gets-html =
    { $is_pretend ->
        [yes] すると、この
       *[no] この
    }{ $ring }の地雷は{ $fills }のマスに{ $amount }{ $mines ->
       *[other] あり
    }
proof-has-and-gets-html =
    { $is_pretend ->
        [yes] すると、この
       *[no] この
    }{ $ring }の地雷はすでに{ $known }個、さらに{ $fills }のマスに{ $amount }あり

proof-full-html =
    { $is_pretend ->
        [yes] すると、この
       *[no] この
    }{ $ring }の地雷は{ $known }個でそろっているので、残りの{ $squares }マスは<b>安全</b>{ $is_pretend ->
        [yes] になります。
       *[no] です。
    }
proof-safe-html =
    { $so_far }、これで足りるので、残りの{ $squares }マスは<b>安全</b>{ $is_pretend ->
        [yes] になります。
       *[no] です。
    }
proof-no-room-html =
    { $is_pretend ->
        [yes] すると、この
       *[no] この
    }{ $ring }に残るマスは{ $squares }マスだけなので、そこは<b>地雷</b>です。
proof-mines-html =
    { $so_far }、まだ足りないので、残りの{ $squares }マスは<b>地雷</b>{ $is_pretend ->
        [yes] になります。
       *[no] です。
    }
proof-group-html =
    { $is_pretend ->
        [yes] すると、この
       *[no] この
    }{ $ring }の地雷{ $mines }個は、{ $fill }の{ $squares }マスのどこかにあります。
proof-next-group-html =
    { $so_far }、残りは{ $fill }の{ $squares }マスのどこかに{ $amount }{ $mines ->
       *[other] { $is_pretend ->
        [yes] となります。
       *[no] あります。
    }
    }
proof-too-many-html = { $so_far }、これでは<b>多すぎます</b>。
proof-too-few-html = { $so_far }、残りは{ $squares }マスなので、<b>足りません</b>。
proof-no-squares-html = しかしそれでは、この{ $ring }の地雷を置けるのは{ $squares }マスとなり、<b>足りません</b>。

proof-part-most-html =
    この{ $ring }は{ $fill }のマスの一部にしか接していないので、そこにある地雷は多くても{ $mines }個{ $is_pretend ->
        [yes] になります。
       *[no] です。
    }
proof-part-least-html =
    { $fill }のマスの地雷は{ $amount }{ $whole ->
       *[other] で
    }、枠の外には{ $outside }個しか入らないので、この{ $ring }のまわりに{ $mines }個以上{ $is_pretend ->
        [yes] あることになります。
       *[no] あります。
    }

proof-left-html =
    カウンターの残り<b>{ $shown }</b>個から{ $flags ->
        [0] { "" }
       *[other] 、未確定の旗{ $flags }本を足し
    }{ $mines ->
        [0] { "" }
       *[other] 、{ $is_pretend ->
        [yes] 確定または仮定の
       *[no] わかっている
    }地雷{ $mines }個を引き
    }、まだ見つかっていないのは<b>{ $left }</b>個です。
proof-none-left-html =
    地雷はもう残っていないので、残りの{ $squares }マスは<b>安全</b>{ $is_pretend ->
        [yes] になります。
       *[no] です。
    }
proof-count-safe-html =
    残りの地雷{ $left }個はすべて紫や模様のマスにあるので、残りの{ $squares }マスは<b>安全</b>{ $is_pretend ->
        [yes] になります。
       *[no] です。
    }
proof-all-left-html =
    残りの地雷と閉じたマスの数が同じなので、残りの{ $squares }マスは<b>地雷</b>{ $is_pretend ->
        [yes] になります。
       *[no] です。
    }
proof-count-mines-html =
    残りの地雷{ $left }個のうち、紫や模様のマスにあるのは{ $amount }なので、残りの{ $squares }マスは<b>地雷</b>{ $is_pretend ->
        [yes] になります。
       *[no] です。
    }
proof-count-too-many-html = しかしそれでは、残り{ $left }個なのに紫や模様のマスに{ $amount }必要になり、<b>多すぎます</b>。
proof-count-over-html = しかしそれでは盤面の地雷の総数を超えてしまい、<b>多すぎます</b>。
proof-count-too-few-html = しかしそれでは、残り{ $left }個のうち{ $room }個しか置けず、<b>足りません</b>。

proof-what-if-html =
    <b>もしも</b>この<i class="swatch question"></i>マスが{ $is_mine ->
        [yes] 地雷
       *[no] 安全
    }だったら？
proof-refuted-html =
    つまり「もしも」は間違いで、このマスは<b>{ $is_mine ->
        [yes] 地雷
       *[no] 安全
    }</b>です。
proof-way = 丸で囲んだ数字を満たす置き方は{ $total }通りだけで、これは{ $index }通り目です。
proof-way-of-many = 丸で囲んだ数字を満たす置き方はたくさんあり、これは{ $index }通り目です。
proof-example-html =
    地雷がこう並んでも数字はすべて合うので、選んだ<i class="swatch question"></i>マスは{ $is_mine ->
        [yes] <b>地雷</b>
       *[no] <b>安全</b>
    }かもしれません。
proof-ways-safe-html = どの置き方でもチェックの{ $squares }マスに地雷は来ないので、<b>安全</b>です。
proof-ways-mines-html = どの置き方でも、この{ $squares }マスは<b>地雷</b>です。

proof-place = { $row }行{ $col }列
proof-places = { $earlier }、{ $next }
proof-places-and-more = { $earlier }、ほか{ $more }マス
proof-nowhere = 該当なし
proof-numbers-place =
    { $count ->
        [1] その
       *[other] それらの
    }数字は{ $places }にあります。
proof-mines-place =
    { $count ->
       *[other] 地雷は{ $places }にあります。
    }
proof-group-place = { proof-fill }のマスは{ $places }です。
proof-part-place = そのうち接しているのは{ $places }です。
proof-squares-place = 場所は{ $places }です。
