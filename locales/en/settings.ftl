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
        [chording] Chording
        [hold] Hold time
        [figures] Expert figures
       *[clock] Clock
    }
setting-help =
    { $name ->
        [theme] Automatic is light or dark, as your system is.
        [squares] Fit uses the room in your window, and keeps squares big enough to hit. In a game, + and − zoom.
        [turn] On an upright phone, a wide board can be turned so that it scrolls only up and down.
        [sound] Short, quiet sounds for opening, flagging, winning and losing. They need JavaScript.
        [chording] Clicking a number that has all its flags opens its other neighbours. The middle button always does.
        [hold] How long a finger rests on a square to flag it.
        [figures] Counts your clicks as you play, and shows 3BV and efficiency as soon as a game ends.
       *[clock] A hidden clock still runs, and shows your time when the game ends.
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
        [turn-on] Turned
        [turn-off] As they are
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
