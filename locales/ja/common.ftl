### This translation is model-made and has not been checked by native speakers.
###
### mine = 地雷
### square = マス
### covered = 未開
### blank = 空白
### board = 盤面
### position = 局面
### layout = 配置データ
### row 3, column 4 = 3行4列
### open = 開く
### flag = 旗
### chord = コーディング
### opening = 空白地帯
### island = 島
### no-guess = 運ゲーなし
### guess = 運ゲー
### forced guess = 不可避の運ゲー
### needless guess = 不要な運ゲー
### best guess = 最善手
### 50/50 = 二択
### proven, certain = 確定
### pattern = 定石
### hint = ヒント
### nudge = 目星
### help (a nudge, a hint or the odds) = アシスト
### odds = 確率
### risk = 地雷率
### review = 振り返り
### recording = 録画
### replay = リプレイ
### race = レース
### room = ルーム
### host = ホスト (of a room), 管理者 (of a site)
### challenge = チャレンジ
### daily = デイリー
### streak = 連勝 (of games), 連続クリア (of days)
### win, clear = クリア (勝 in figures: 勝数, 勝率)
### record = 記録
### unranked = 記録対象外
### leaderboard = ランキング
### table = 順位表
### key (secret) = 引き継ぎキー, or キー for short
### Beginner / Intermediate / Expert = 初級 / 中級 / 上級
### Classic = 通常
### Hard = 難問
### Fair = フェア

language-name = 日本語
language-label = 言語
language-auto = ブラウザに合わせる
decimal-mark = .

site-name = マインスイーパー
site-own-name = { $name }
site-description = どのブラウザでも、マウス・タッチ・キーボードで遊べるマインスイーパー。
preview-result =
    { $is_won ->
        [yes] マインスイーパーを{ $seconds }秒でクリア
       *[no] { $seconds }秒のマインスイーパー
    }：{ $board }
preview-daily = { $day }のデイリー・マインスイーパー：{ $board }
preview-challenge = マインスイーパーのチャレンジ：{ $board }
preview-room = マインスイーパーのレースに参加しよう：{ $board }
preview-to-beat = { $title }。最速は{ $seconds }秒です。
nav-label = サイト
nav-tabs = このセクションのページ
nav-play = プレイ
nav-puzzles = 問題
nav-you = マイページ
tab-races = レースとチャレンジ
tab-player = プロフィール
nav-friends = 対戦
nav-learn = 学ぶ
tab-stats = 統計
tab-lessons = レッスン
back-to-game = ゲームに戻る
board-label = 盤面
button-play = プレイ
button-save = 保存

level-name =
    { $level ->
        [beginner] 初級
        [intermediate] 中級
        [expert] 上級
       *[custom] カスタム
    }
variant-label = 盤面の種類
variant-name =
    { $variant ->
        [no-guess] 運ゲーなし
        [hard] 難問
        [fair] フェア
       *[classic] 通常
    }
variant-meaning =
    { $variant ->
        [no-guess] 論理だけでクリアできます。
        [hard] 運ゲーなし。簡単な定石だけでは解けません。
        [fair] 運に頼るしかないときは必ず安全。必要がないのに運に頼ると地雷です。
       *[classic] 地雷はランダム。運ゲーになることも。
    }
category-name =
    { $variant ->
        [no-guess] 運ゲーなし{ level-name }
        [hard] 難問{ level-name }
        [fair] フェア{ level-name }
        [recorded] { level-name }（録画）
        [recorded-no-guess] 運ゲーなし{ level-name }（録画）
        [recorded-hard] 難問{ level-name }（録画）
        [recorded-fair] フェア{ level-name }（録画）
       *[classic] { level-name }
    }
category-heading =
    { $variant ->
        [no-guess] 運ゲーなし{ level-name }
        [hard] 難問{ level-name }
        [fair] フェア{ level-name }
        [recorded] { level-name }（録画）
        [recorded-no-guess] 運ゲーなし{ level-name }（録画）
        [recorded-hard] 難問{ level-name }（録画）
        [recorded-fair] フェア{ level-name }（録画）
       *[classic] { level-name }
    }
