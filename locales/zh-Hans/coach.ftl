coach-start =
    第一格总是安全的，从打勾的那一格开始吧。{ $is_flagged ->
        [yes] 请先拔掉它的旗。
       *[no] { "" }
    }
coach-wrong-flag = 有一面旗插错了：那一格是安全的。
coach-pattern = 这是 { $pattern } 定式。
coach-best-guess =
    没有确定的格子，只能猜了。标出的那一格是雷的概率为 { $risk }%。{ $why }{ $is_flagged ->
        [yes] 请先拔掉它的旗。
       *[no] { "" }
    }
coach-free-guess =
    没有确定的格子。在公平模式下，只要不是确定的雷，猜哪里都安全。试试标出的那一格。{ $is_flagged ->
        [yes] 请先拔掉它的旗。
       *[no] { "" }
    }
coach-guess-and-chance = { $advice }按最佳走法，胜率为 { $chance }%。
coach-nothing-certain = 没有确定的格子，只能猜了。
coach-area = 看看框出的区域，那里能推出一个安全格。
coach-area-place = 范围是从{ $first }到{ $last }。
odds-legend =
    未打开格子上的数字是有雷的概率（%）。{ $has_outline ->
        [yes] 描边的格子最安全。
       *[no] { "" }
    }
odds-legend-far = { odds-legend }没有数字的未打开格子都是 { $risk }%。
guess-safest =
    { $ties ->
        [1] 没有更安全的格子。
       *[other] 没有更安全的格子，同样安全的格子也不会带来更多进展。
    }
guess-fifty-fifty = 任何数字都无法确定它，不如现在就猜。
guess-cut-off = 这几格与其余部分隔绝，再等也不会有线索。
guess-wins-more = 最安全的格子风险为 { $least }%，但胜率只有这一格的 { $worth }%。
guess-safest-is-dead = 最安全的格子风险为 { $least }%，但只可能开出一种数字，给不了线索。
guess-avoids-fifty-fifty = 它能避开一次二选一，而最安全的格子（风险 { $least }%）不能。
guess-leads-on = 它有 { $chance }% 的概率推出另一个安全格，而最安全的格子（风险 { $least }%）是 { $safest_chance }%。
guess-leaves-more = 比起最安全的格子（风险 { $least }%），它让后面几步更有把握。
verdict-first = 第一格总是安全的。
verdict-opening-click = 开局点击，是雷的概率为 { $risk }%。
verdict-proven = 可推出安全，没有风险。
verdict-spared = 被迫猜雷，在公平模式下必定安全。
verdict-wrong-flag = 插错旗：那一格是安全的。
verdict-unjudged = 局面太复杂，无法评判。
verdict-guess = { $taken }{ $alternative }
verdict-was-mine = 从数字可以看出那一格是雷。
verdict-was-risk =
    { $is_forced ->
        [yes] 这一步只能猜
       *[no] 这一步本来不用猜
    }，有雷的概率是 { $risk }%。
verdict-safe-instead = 另有一格肯定是安全的。
verdict-none-safer = 当时没有更安全的格子。
verdict-none-better = 当时没有更好的猜法。
verdict-unavoidable = 打开其他任何格子都帮不上忙。
verdict-guess-instead = 另有一格更安全，风险为 { $risk }%。
verdict-best-instead = 它的胜率是最佳猜法的 { $worth }%，那一格的风险为 { $risk }%。
answer-uncertain = 那一格说不准：有雷的概率是 { $risk }%。
answer-safest = 标出的那一格有雷的概率是 { $risk }%，没有更安全的格子了。
answer-chord-early = 那个 { $number } 周围有 { $flags } 面旗，还不能连开。
answer-chord-ready = 那个 { $number } 的旗已经插齐，连开会打开它其余的邻格。
answer-chord-done = 那个 { $number } 周围已经没有可开的格子了。
