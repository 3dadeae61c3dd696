settings-title = Settings
settings-saved = Saved.
settings-player-html = <a href="{ $link }">Your name and data</a>, and playing on another device.
settings-no-cookie = Nothing was kept, because cookies are blocked. Allow them for this site.
# $setting is one of the titles below, and $values are as a form sends them.
settings-invalid = { $setting } must be one of: { $values }.

theme-title = Theme
theme-help = Automatic is light or dark, as your system is.
theme-auto = Automatic
theme-light = Light
theme-dark = Dark
theme-classic = Classic

squares-title = Square size
squares-help = Fit uses the room in your window, and keeps squares big enough to hit.
squares-fit = Fit
squares-small = Small
squares-medium = Medium
squares-large = Large

chording-title = Chording
chording-help = Clicking a number that has all its flags opens its other neighbours.
chording-on = On
chording-off = Off

hold-title = Hold time
hold-help = How long a finger rests on a square to flag it.
hold-seconds = { $seconds } s

clock-title = Clock
clock-help = A hidden clock still runs, and shows your time when the game ends.
clock-on = Shown
clock-off = Hidden
