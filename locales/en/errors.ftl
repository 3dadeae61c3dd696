## The heading of an error's page.

error-title-not-found = Nothing here
error-title-forbidden = Not available
error-title-wait = One moment
error-title-server = Server trouble
error-title-other = That did not work

## Requests.

error-not-found = There is no page at this address.
error-no-cookie = Your browser sent no cookie, and a game in play is shown only to the browser that began it. If that was you, cookies are blocked: allow them for this site and start again.
error-not-kept = Nothing was kept, because cookies are blocked. Allow them for this site.
error-not-secure = This site can remember you only at { $address }, so please go there.
error-other-player = This browser is not signed in as the player that this page was for, so nothing was changed.
error-cross-site = That form was sent from another site, so nothing was done.
error-method = This address cannot be used that way.
error-timeout = The request took too long.
error-too-large = A request may hold at most { $kilobytes } KB.
error-too-many-fields = A form may hold at most { $limit } fields.
error-media-type = Send forms as application/x-www-form-urlencoded.
error-bad-request = The request could not be read.

## The server.

error-our-fault = Something went wrong on the server, but your game is safe.
error-outage = The server cannot save just now, so nothing was changed.
error-full = This site is short of disk space, so it cannot take new games, players or recordings. Games in play can still be finished. Please tell its host.
error-busy = The server is busy. Try again in a moment.
error-too-often =
    { $action ->
        [new-player] There have been too many new players from your address.
        [new-game] There have been too many new games from your address.
        [player-moves] You have made moves faster than anyone plays.
        [moves] There have been too many moves from your address.
        [solver] Your address has used up its share of the solver.
        [key-attempt] There have been too many attempts at a key from your address.
        [room] There have been too many changes to rooms from your address.
        [upload] There have been too many recordings from your address.
       *[analysis] There have been too many reviews and analyses from your address.
    } { $seconds ->
        [one] Try again in { $seconds } second.
       *[other] Try again in { $seconds } seconds.
    }

## Moves. The words of a move, and the names of fields, are the same in every language.

error-move-verb = A move is open, flag, unflag or chord, then a row and a column, such as "open 3 4". Or it is pause, resume, nudge, hint, odds on or odds off.
error-move-square = A move needs a row from 1 to { $rows } and then a column from 1 to { $cols }.
error-too-many-moves = A request may hold at most { $limit } moves.
error-numbering = Numbered moves need a page of 16 digits and small letters, and whole numbers for after and revision.
error-log-full = This game has reached its limit of { $limit } moves. Start a new one.
error-out-of-step = This page is out of step with the game. Reload it.

## New games.

error-level = The level must be beginner, intermediate, expert or custom.
error-variant = The variant must be classic, no-guess, hard or fair.
error-size-rows = Rows must be a whole number from 1 to { $limit }.
error-size-cols = Columns must be a whole number from 1 to { $limit }.
error-size-mines = Mines must be a whole number from 1 to { $limit } on a { $rows } by { $cols } board.
error-size-no-room = A { $rows } by { $cols } board has no room for a mine beside the first opening. Give it from 4 to { $limit } rows or columns.
error-no-board-found =
    No board with { $mines } { $mines ->
        [one] mine
       *[other] mines
    } was found that can be solved without guessing.
error-all-mines = Every square of that layout is a mine, so there is nothing to open.

## Stored games.

error-no-such-game = There is no such game, or it is still being played in another browser.
error-still-in-play = This game is still in play. Its review and its layout come when it is over.
error-nothing-to-undo = This game did not end on a mine, so there is nothing to undo.
error-log-cleared = The moves of this game have been cleared, because it was lost long ago. Its result is kept.
error-damaged = This game cannot be shown, because what is stored of it is damaged. Start a new one.

## The solver.

conflict-numbers =
    { $count ->
        [one] This position is impossible: the number at { $places } cannot be right.
       *[other] This position is impossible: these numbers cannot all be right: { $places }.
    }
conflict-total =
    { $is_one ->
        [yes] This position is impossible with that many mines. Its numbers need a total of { $least }.
       *[no] This position is impossible with that many mines. Its numbers allow some totals from { $least } to { $most }.
    }
error-impossible = This position is impossible: no arrangement of its mines fits all its numbers.
error-too-hard = This position has too many arrangements to work out exactly within the step budget.

## Daily boards and challenges.

error-day = Write the day like { $today }.
error-daily-level = A daily board is beginner, intermediate or expert.
error-no-such-day = There are daily boards for today and the { $days } days before it.
error-no-such-challenge = There is no such challenge. Check that the whole link was copied.
error-daily-as-challenge = Today’s daily board cannot become a challenge until tomorrow. Send the daily’s own link.
error-unfit-for-challenge = This game cannot become a challenge.
error-spoils-daily = This game is on today’s daily board, so it is hidden until you have finished that.
error-spoils-past-daily = This game is on a past daily board that you have begun, so it is hidden until you have finished that.
error-spoils-new-challenge = This game is on the board of a new challenge. For a week it is shown only to those who have finished that.
error-spoils-challenge = This game is on the board of a challenge that you have begun, so it is hidden until you have finished that.

## Names.

error-no-public-tables = The host has turned off names and leaderboards here.
error-name-empty = A name needs at least one letter, digit or symbol.
error-name-too-long = A name may have at most { $limit } characters.
# $code is such as U+200B.
error-name-invisible = A name cannot hold invisible or control characters, and this has { $code }.
error-name-stacked = A name may have at most { $limit } accents on one letter.
error-name-taken = Someone here already has that name. Choose another.
