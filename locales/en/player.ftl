## A player’s name, key and data.

player-title = Your name and data
player-intro = There are no accounts. A cookie tells this site which games are yours.
player-name-heading = Name
player-name-label = Your name
player-name-help-html = A name puts your wins, earlier ones too, on the <a href="{ $link }">leaderboard</a>, where anyone can replay them. Clear it to come off again.
player-key-heading = Key
player-has-key = You have a key. If you never saw it, have lost it, or others know it, replace it. The old one then stops working.
player-replace-key = Replace my key
player-sign-out-others = Also sign out all my other devices.
player-sign-out-heading = Leaving this device?
player-confirm-sign-out = I have my key, which is the only way back to my games.
player-sign-out = Sign out here
player-no-key = A secret key brings your game and records to another device, and back to this one if its cookies are cleared.
player-make-key = Make my key
player-sign-in-heading = Coming from another device?
key-label = Your key
player-sign-in = Use it
player-data-heading = Your data
player-export = Download my games as CSV
player-confirm-delete = Delete my name, key, settings and games for good, on every device.
player-delete = Delete everything
player-backups = Deleting erases your data from this site. It cannot reach backups that the site’s owner made earlier, and the server keeps a copy for { $days } days after an upgrade or a restore.

## What was just done there, or why it was not.

player-name-saved = Saved.
player-signed-in = Your games and records are here.
player-key-kept = Your key is newer than that page, so it has been left as it is.
player-signed-out = This browser has forgotten you. Your key brings it all back.
player-deleted = Your data has been erased from this site. It may remain in backups that the site’s owner made earlier, and for up to { $days } days in the server’s copy from an upgrade or a restore.
player-not-confirmed = Tick the box to delete everything.
player-key-malformed = A key is four groups of five letters and digits.
player-key-unknown = No player has that key. It may be mistyped, or have been replaced.

## The page that shows a new key.

key-title = Your key
key-warning = Keep it somewhere safe: it is shown only this once. Anyone who has it can play as you, and delete your games.
key-instructions = On your other device, open Settings, then “Your name and data”, and enter it there.
key-others-signed-out = Your other devices have been signed out.
key-kept = I have kept it

## Using a key in a browser that already has a player.

merge-title = Two players
merge-heading = This browser already has a player
merge-join-heading = Both are me
merge-join-help = All the games go to one player, and this cannot be undone. The name and settings that go with the key are kept.
merge-second-attempts =
    { $boards ->
        [one] Both have entered the same daily board or challenge.
       *[other] Both have entered { $boards } of the same daily boards or challenges.
    } Only the attempt that began first will count. The other stays in your history as a repeated game.{ $wins ->
        [0] { "" }
        [one] { " " }That takes { $wins } win off its table.
       *[other] { " " }That takes { $wins } wins off their tables.
    }
merge-join = Join them
merge-leave-heading = They are two people
merge-leave-with-key = This browser’s player stays as it is, and its own key brings it back.
merge-leave-without-key = This browser’s player has no key, so its games would be out of reach for good.
merge-make-key = Make a key for this player first
merge-leave = Leave its games behind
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
