time-heading = 時間の内訳
part-name =
    { $part ->
        [travel] 移動
        [one-number] 数字ひとつを読む
        [several-numbers] 数字を組み合わせる
        [guessing] 勘の場所を選ぶ
        [stalls] 長い停止
        [wasted] 無駄なクリック
        [unused-flags] 使わなかった旗
        [opening] 序盤のクリック
       *[base] いつものクリック
    }
part-meaning =
    { $part ->
        [travel] 離れたマスへ移る時間
        [one-number] 数字ひとつで足りる場面での迷い
        [several-numbers] 複数の数字が必要な場面での思考
        [guessing] 勘で開く前の思考
        [stalls] 簡単な一手の10倍を超える待ち時間
        [wasted] 何も開かず、新しい地雷に旗も立てなかったクリック
        [unused-flags] 数字のまわりを開くのに使わなかった旗
        [opening] ゲーム開始時の勘のクリック
       *[base] 簡単な一手にかかる普段の時間を、全手数分
    }
part-advice =
    { $part ->
        [travel] 別の場所へ飛ぶ前に、ポインターの近くを片づけてみましょう。
        [one-number] クリックしながら、次の数字に目を移してみましょう。
        [several-numbers] 1-1や1-2などの定石を、数えずに見えるまでレッスンで練習しましょう。
        [guessing] どの数字でも決まらないとわかったら、すぐに勘で開いてみましょう。
        [stalls] 行き詰まったら、すぐ別の場所へ移ってみましょう。
        [wasted] 旗がそろい、開くマスが残っている数字だけをクリックしてみましょう。
        [unused-flags] 数字のまわりを開くのに使う旗だけを立ててみましょう。
        [opening] 最初の数クリックは、数字を読まずに打ってみましょう。
       *[base] 楽に感じるより少し速く打ってみましょう。
    }
habits-heading = 時間の使い方
habits-work-on = 課題：{ $name }
habits-at-stake = 直近{ $wins }回のクリアでは、同じ速さのプレイヤーより1ゲームあたり{ $seconds }秒多くかかっています。
habits-nothing-stands-out = 特に目立つ点はありません
habits-like-others = 直近{ $wins }回のクリアでは、同じ速さのプレイヤーより明らかに遅い点はありません。
habits-needs-more = この速さであと{ $more }回クリアすると、ほかのプレイヤーと比べられます
habits-own-games = 自分の以前のクリアとの比較
habits-change =
    「{ $name }」は以前より1ゲームあたり{ $seconds }秒{ $has_risen ->
        [yes] 増えました。
       *[no] 減りました。
    }
habits-examples =
    { $shows_part ->
        [yes] 自分のゲームで確認：
       *[no] 長く止まった場面：
    }
habits-example = { $day }の{ $number }手目で{ $seconds }秒
habits-per-win = 1クリアあたりの時間
habits-recent = 直近{ $wins }回
habits-reference =
    { $has_norm ->
        [yes] 同じ速さの人
       *[no] 以前
    }
habits-trend = 推移（古い順）
habits-norms = ほかのプレイヤーと比べるのは、通常の上級で120秒未満のクリアだけです。比較の数値は、Gold Sheep Cupの公開記録にある、速いプレイヤー26人の594回のクリアから得たものです。
habits-waiting = あと{ $wins }回のクリアを計測中です。少ししてから再読み込みしてください。
