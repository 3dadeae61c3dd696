settings-title = Settings
# $setting is one of the titles below, and $values are as a form sends them.
settings-invalid = { $setting } must be one of: { $values }.

settings-no-such-language = There is no such language here. Choose auto, or one of these: { $tags }.

setting-title =
    { $name ->
        [theme] Theme
        [squares] Square size
        [turn] Wide boards
        [sound] Sound
        [chording] Open around a number
        [hold] Hold time for a flag
        [figures] Advanced statistics
       *[clock] Clock
    }
setting-help =
    { $name ->
        [theme] Automatic follows your device’s light or dark setting.
        [squares] Fit sizes the board to your window, but keeps the squares big enough to tap. During a game, press + or − to zoom.
        [turn] When you hold your phone upright, a wide board can be rotated so that you only need to scroll up and down.
        [sound] Short, quiet sounds for opening, flagging, winning and losing. They need JavaScript.
        [chording] Click a number that has all its flags to open the other squares around it. This is also called chording. The middle mouse button does it even when this is off.
        [hold] How long you hold your finger on a square to place a flag.
        [figures] Counts your clicks as you play, and shows your efficiency and the board’s 3BV (the fewest clicks it needs without chording) as soon as a game ends.
       *[clock] If you hide the clock, it still runs, and you see your time when the game ends.
    }
setting-choice =
    { $choice ->
        [theme-auto] Automatic
        [theme-light] Light
        [theme-dark] Dark
        [theme-classic] Classic
        [squares-fit] Fit
        [squares-small] Small
        [squares-medium] Medium
        [squares-large] Large
        [turn-on] Rotated
        [turn-off] Not rotated
        [sound-on] On
        [sound-off] Off
        [chording-on] On
        [chording-off] Off
        [hold-200] 0.2 s
        [hold-300] 0.3 s
        [hold-450] 0.45 s
        [hold-700] 0.7 s
        [hold-1000] 1 s
        [figures-on] Shown
        [figures-off] Hidden
        [clock-on] Shown
       *[clock-off] Hidden
    }
