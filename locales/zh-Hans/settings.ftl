settings-title = 设置
settings-invalid = “{ $setting }”必须是以下值之一：{ $values }。
settings-no-such-language = 本站没有这种语言。请选 auto 或以下之一：{ $tags }。

setting-title =
    { $name ->
        [theme] 主题
        [squares] 格子大小
        [turn] 宽盘面
        [sound] 音效
        [chording] 打开数字周围
        [hold] 长按时间
        [figures] 高手数据
       *[clock] 计时器
    }
setting-help =
    { $name ->
        [theme] “自动”会跟随系统使用浅色或深色。
        [squares] “适应”会充分利用窗口，同时保证格子够大、好点。对局中可按 + 和 − 缩放。
        [turn] 手机竖屏时，可把宽盘面转过来，只需上下滚动。
        [sound] 打开、插旗、获胜和失败时播放短促轻柔的音效。需要 JavaScript。
        [chording] 点一下旗已插满的数字，即可打开其余相邻格（也叫“双击”）。鼠标中键始终可以这样做。
        [hold] 手指按住格子多久才插旗。
        [figures] 游戏中显示点击数，结束后立即显示 3BV（不用双击时的最少点击数）和效率。
       *[clock] 隐藏后仍会计时，对局结束时显示用时。
    }
setting-choice =
    { $choice ->
        [theme-auto] 自动
        [theme-light] 浅色
        [theme-dark] 深色
        [theme-classic] 经典
        [squares-fit] 适应
        [squares-small] 小
        [squares-medium] 中
        [squares-large] 大
        [turn-on] 旋转
        [turn-off] 保持原样
        [sound-on] 开
        [sound-off] 关
        [chording-on] 开
        [chording-off] 关
        [hold-200] 0.2 秒
        [hold-300] 0.3 秒
        [hold-450] 0.45 秒
        [hold-700] 0.7 秒
        [hold-1000] 1 秒
        [figures-on] 显示
        [figures-off] 隐藏
        [clock-on] 显示
       *[clock-off] 隐藏
    }
