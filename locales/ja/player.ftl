player-title = 名前とデータ
player-intro = アカウントはありません。あなたのゲームはCookieで識別します。
player-name-heading = 名前
player-name-label = あなたの名前
player-name-help-html = 名前を付けると、過去の分も含めてクリアしたゲームが<a href="{ $link }">ランキング</a>に載り、誰でもリプレイを見られます。名前を消せば載らなくなります。
player-key-heading = 引き継ぎキー
player-has-key = キーは発行済みです。見ていない、なくした、他人に知られたという場合は再発行してください。古いキーは使えなくなります。
player-replace-key = キーを再発行
player-sign-out-others = ほかのすべての端末からログアウトする
player-sign-out-heading = この端末をもう使わない場合
player-confirm-sign-out = ゲームに戻る唯一の手段であるキーを控えてあります。
player-sign-out = ログアウト
player-no-key = 秘密のキーは、パスワードのように使うコードです。これがあれば、ゲームと記録を別の端末に引き継げます。この端末のCookieが消えたときにも復元できます。
player-make-key = キーを発行
player-sign-in-heading = 別の端末から引き継ぐ場合
key-label = 引き継ぎキー
player-sign-in = 引き継ぐ
player-data-heading = あなたのデータ
player-export = ゲームをCSVでダウンロード
player-confirm-delete = 名前・キー・設定・ゲームを、すべての端末から完全に削除します。
player-delete = すべて削除
player-backups = 削除すると、このサイトからあなたのデータが消去されます。管理者が以前に取ったバックアップは対象外です。また、サーバーは更新や復元のあと{ $days }日間コピーを保管します。

player-name-saved = 保存しました。
player-signed-in = ゲームと記録を引き継ぎました。
player-key-kept = そのページを開いたあとに新しいキーが発行されているため、キーは変更しませんでした。
player-signed-out = このブラウザからログアウトしました。キーがあればすべて元に戻せます。
player-deleted = あなたのデータをこのサイトから消去しました。管理者が以前に取ったバックアップには残ることがあります。更新や復元の際にサーバーが作ったコピーにも、最長{ $days }日間残ることがあります。
player-not-confirmed = すべて削除するには、チェックを入れてください。
player-key-malformed = キーは英数字5文字×4組です。
player-key-unknown = そのキーのプレイヤーはいません。入力ミスか、再発行済みの可能性があります。

key-title = 引き継ぎキー
key-warning = 表示は今回限りです。安全な場所に保管してください。このキーがあれば、誰でもあなたとしてプレイしたり、ゲームを削除したりできます。
key-instructions = 別の端末で「マイページ」から「プロフィール」を開き、キーを入力してください。
key-others-signed-out = ほかの端末からログアウトしました。
key-kept = 保管しました

merge-title = 2人のプレイヤー
merge-heading = このブラウザにはすでにプレイヤーがいます
merge-join-heading = どちらも自分の場合
merge-join-help = すべてのゲームを1人にまとめます。元には戻せません。名前と設定はキー側のものが残ります。
merge-second-attempts =
    両方が挑戦したデイリーやチャレンジが{ $boards }件あります。有効になるのは先に始めたほうだけで、もう一方は再挑戦として履歴に残ります。{ $wins ->
        [0] { "" }
       *[other] これにより、{ $wins }件のクリアが順位表から外れます。
    }
merge-puzzles = 解答した問題：{ $puzzles }。
merge-join = まとめる
merge-leave-heading = 別人の場合
merge-leave-with-key = このブラウザのプレイヤーはそのまま残り、本人のキーで戻せます。
merge-leave-without-key = このブラウザのプレイヤーにはキーがないため、そのゲームには二度と戻れなくなります。
merge-make-key = 先にこのプレイヤーのキーを発行
merge-leave = まとめずに切り替える
merge-here-html = このブラウザ：{ merge-player-html }
merge-there-html = 入力したキー：{ merge-player-html }
merge-player-html =
    { $has_name ->
        [yes] <b><bdi>{ $name }</bdi></b>
       *[no] 名前なし
    }（{ $games }ゲーム）
