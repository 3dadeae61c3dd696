## A player’s name, key and data.

player-title = Your name and data
player-intro = You don’t need an account. This site uses a cookie to remember which games are yours.
player-name-heading = Name
player-name-label = Your name
player-name-help-html = If you add a name, your wins go on the <a href="{ $link }">leaderboard</a>, including earlier ones, and anyone can watch their replays. To leave the leaderboard, delete your name.
player-key-heading = Secret key
player-has-key = You already have a secret key. Replace it if you never saw it, have lost it, or think someone else knows it. The old key will stop working.
player-replace-key = Replace my key
player-sign-out-others = Also sign out all my other devices.
player-sign-out-heading = Leaving this device?
player-confirm-sign-out = I have saved my key. I know it is the only way to get my games back.
player-sign-out = Sign out here
player-no-key = A secret key is a code that works like a password. Use it to get your games and records on another device, or to get them back on this one if its cookies are cleared.
player-make-key = Make my key
player-sign-in-heading = Coming from another device?
key-label = Your key
player-sign-in = Sign in
player-data-heading = Your data
player-export = Download my games as CSV
player-confirm-delete = Permanently delete my name, key, settings and games, on every device.
player-delete = Delete everything
player-backups = This erases your data from the site. It does not erase backups that the site’s owner made earlier. After the site is upgraded or restored, the server also keeps a copy of its data for { $days } days.

## What was just done there, or why it was not.

player-name-saved = Saved.
player-signed-in = You are signed in. Your games and records are now on this device.
player-key-kept = Your key was not changed, because you made a newer key after opening that page.
player-signed-out = You are signed out. Enter your key to get your games and records back.
player-deleted = Your data has been erased from this site. It may remain in backups that the site’s owner made earlier. If the site was recently upgraded or restored, it may also remain in the server’s copy for up to { $days } days.
player-not-confirmed = Tick the box to delete everything.
player-key-malformed = A key is four groups of five letters and digits.
player-key-unknown = No player has that key. Check it for typing mistakes. It may also have been replaced by a newer key.

## The page that shows a new key.

key-title = Your key
key-warning = Save this key somewhere safe, because it will not be shown again. Anyone who has it can play as you and delete your games.
key-instructions = On your other device, open “You”, then “Profile”, and enter the key there.
key-others-signed-out = Your other devices have been signed out.
key-kept = I have saved my key

## Using a key in a browser that already has a player.

merge-title = Two players
merge-heading = This browser already has its own player
merge-join-heading = Both players are me
merge-join-help = The games of both players will be combined. You will keep the name and settings that belong to the key you entered. This cannot be undone.
merge-second-attempts =
    { $boards ->
        [one] Both players have played the same daily board or challenge.
       *[other] Both players have played { $boards } of the same daily boards or challenges.
    } Only the attempt that began first will count. The other stays in your history as a repeated game.{ $wins ->
        [0] { "" }
        [one] { " " }This removes { $wins } win from the daily or challenge results.
       *[other] { " " }This removes { $wins } wins from the daily or challenge results.
    }
merge-puzzles = Puzzles answered: { $puzzles }.
merge-join = Combine players
merge-leave-heading = They are different people
merge-leave-with-key = The player now in this browser will be signed out. Their games stay saved, and they can sign in again with their own key.
merge-leave-without-key = The player now in this browser has no key, so their games would be lost forever.
merge-make-key = Make a key for this player first
merge-leave = Switch without combining
merge-here-html = In this browser: { merge-player-html }.
merge-there-html = With that key: { merge-player-html }.
merge-player-html =
    { $has_name ->
        [yes] <b><bdi>{ $name }</bdi></b>
       *[no] no name
    }, { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
