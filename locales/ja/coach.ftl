coach-start =
    最初のマスは必ず安全です。チェックのマスから始めましょう。{ $is_flagged ->
        [yes] 先に旗を外してください。
       *[no] { "" }
    }
coach-wrong-flag = 間違った旗が1本あります。そのマスは安全です。
coach-pattern = { $pattern }の定石です。
coach-best-guess =
    確実なマスがないので、運に頼るしかありません。印のマスが地雷の確率は{ $risk }%です。{ $why }{ $is_flagged ->
        [yes] 先に旗を外してください。
       *[no] { "" }
    }
coach-free-guess =
    確実なマスがありません。フェアでは、確定した地雷以外ならどこを開いても安全です。印のマスを開いてみましょう。{ $is_flagged ->
        [yes] 先に旗を外してください。
       *[no] { "" }
    }
coach-guess-and-chance = { $advice }最善を尽くした場合の勝率は{ $chance }%です。
coach-nothing-certain = 確実なマスがないので、運に頼るしかありません。
coach-area = 枠の中を見てみましょう。安全なマスが見つかります。
coach-area-place = 範囲は{ $first }から{ $last }までです。
odds-legend =
    未開のマスの数字は地雷の確率（%）です。{ $has_outline ->
        [yes] 縁取りのマスが最も安全です。
       *[no] { "" }
    }
odds-legend-far = { odds-legend }数字のない未開のマスはどれも{ $risk }%です。

guess-safest =
    { $ties ->
        [1] これより安全なマスはありません。
       *[other] これより安全なマスはなく、同率のマスにも、これより先につながるものはありません。
    }
guess-fifty-fifty = どの数字が出ても決まらないので、今開きましょう。
guess-cut-off = この一帯はほかと切り離されているので、後回しにしても何もわかりません。
guess-wins-more = 最も安全なマス（{ $least }%）の勝率は、この手の{ $worth }%にとどまります。
guess-safest-is-dead = 最も安全なマス（{ $least }%）は出る数字が1通りしかなく、開いても何もわかりません。
guess-avoids-fifty-fifty = 最も安全なマス（{ $least }%）と違い、二択を防げます。
guess-leads-on = { $chance }%の確率で別のマスの安全が確定します。最も安全なマス（{ $least }%）では{ $safest_chance }%です。
guess-leaves-more = 最も安全なマス（{ $least }%）より、続く手の確率が有利になります。

verdict-first = 最初のマスは必ず安全です。
verdict-opening-click = 序盤のクリックで、地雷の確率は{ $risk }%でした。
verdict-proven = 安全が確定していて、危険はありませんでした。
verdict-spared = 不可避の運ゲーです。フェアでは必ず安全になります。
verdict-wrong-flag = 間違った旗です。そのマスは安全でした。
verdict-unjudged = この局面は複雑すぎて判定できません。
verdict-guess = { $taken }{ $alternative }
verdict-was-mine = 数字から、そのマスは地雷だとわかりました。
verdict-was-risk =
    { $is_forced ->
        [yes] 運に頼るしかない場面でした。
       *[no] 運に頼る必要はありませんでした。
    }地雷の確率は{ $risk }%でした。
verdict-safe-instead = 確実に安全なマスがほかにありました。
verdict-none-safer = より安全なマスはありませんでした。
verdict-none-better = より良い手はありませんでした。
verdict-unavoidable = ほかのどのマスを開いても、手がかりは得られませんでした。
verdict-guess-instead = もっと安全なマスがありました（{ $risk }%）。
verdict-best-instead = 勝率は、最善手（地雷率{ $risk }%）の{ $worth }%です。

answer-uncertain = そのマスはどちらとも言えません。地雷の確率は{ $risk }%です。
answer-safest = 印のマスの地雷の確率は{ $risk }%で、これより安全なマスはありません。
answer-chord-early = その{ $number }のまわりの旗は{ $flags }本なので、まだまとめて開けません。
answer-chord-ready = その{ $number }は旗がそろっているので、残りの隣をまとめて開けます。
answer-chord-done = その{ $number }のまわりには、もう開くマスがありません。
