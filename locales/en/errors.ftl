## The heading of an error's page.

error-title-not-found = Nothing here
error-title-forbidden = Not available
error-title-wait = One moment
error-title-server = Server trouble
error-title-other = That did not work

## Requests.

error-not-found = There is no page at this address.
error-no-cookie = A game in progress can only be seen in the browser that started it, and your browser sent no cookie. If this is your game, cookies are blocked. Allow them for this site and start again.
error-not-kept = Nothing was saved, because cookies are blocked in your browser. Please allow them for this site.
error-not-secure = This site can remember you only at { $address }, so please go there.
error-other-player = That page was for a different player from the one using this browser now, so nothing was changed.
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
error-full = This site is short of disk space, so it cannot take new games, players or recordings. Games in progress can still be finished. Please tell the site’s owner.
error-busy = The server is busy. Try again in a moment.
error-too-often =
    { $action ->
        [new-player] There have been too many new players from your IP address.
        [new-game] There have been too many new games from your IP address.
        [player-moves] Your moves are arriving faster than a person can play.
        [moves] There have been too many moves from your IP address.
        [solver] Your IP address has asked the site to work out too many boards.
        [key-attempt] There have been too many attempts to enter a secret key from your IP address.
        [code-attempt] There have been too many attempts to enter a room’s code from your IP address.
        [room] There have been too many changes to rooms from your IP address.
        [upload] There have been too many recordings from your IP address.
       *[analysis] There have been too many reviews and analyses from your IP address.
    } { $seconds ->
        [one] Try again in { $seconds } second.
       *[other] Try again in { $seconds } seconds.
    }

## Moves. The words of a move, and the names of fields, are the same in every language.

error-move-verb = Type open, flag, unflag or chord, then a row and a column, such as “open 3 4”. You can also type pause, resume, nudge, hint, odds on or odds off.
error-move-square = A move needs a row from 1 to { $rows } and then a column from 1 to { $cols }.
error-too-many-moves = A request may hold at most { $limit } moves.
error-numbering = Numbered moves need a page of 16 digits and small letters, and whole numbers for after and revision.
error-log-full = This game has reached its limit of { $limit } moves. Start a new one.
error-out-of-step = This page no longer matches your game. Please reload it.

## New games.

error-level = The level must be beginner, intermediate, expert or custom.
error-variant = The variant must be classic, no-guess, hard or fair.
error-size-rows = Rows must be a whole number from 1 to { $limit }.
error-size-cols = Columns must be a whole number from 1 to { $limit }.
error-size-mines = Mines must be a whole number from 1 to { $limit } when the board is { $rows } by { $cols }.
error-size-no-room = A board of { $rows } by { $cols } is too small for a mine, because your first square and those around it are kept safe. Give it from 4 to { $limit } rows or columns.
error-no-board-found =
    The site could not make a board with { $mines } { $mines ->
        [one] mine
       *[other] mines
    } that can be solved without guessing.
error-all-mines = Every square on that board is a mine, so there is nothing to open.

## Stored games.

error-no-such-game = There is no such game, or it is still being played in another browser.
error-still-in-play = This game is not over yet. When it ends, you can review it and see where the mines were.
error-nothing-to-undo = This game did not end on a mine, so there is nothing to undo.
error-log-cleared = This game was lost a long time ago, so its moves have been deleted. Its result is still saved.
error-damaged = This game cannot be shown, because its saved data is damaged. Please start a new game.

## The solver.

conflict-numbers =
    { $count ->
        [one] This position is impossible: the number at { $places } cannot be right.
       *[other] This position is impossible: these numbers cannot all be right: { $places }.
    }
conflict-total =
    { $is_one ->
        [yes] This position is impossible with that many mines. To fit the numbers, the total number of mines must be { $least }.
       *[no] This position is impossible with that many mines. To fit the numbers, the total must be between { $least } and { $most }, though not every total in that range may work.
    }
error-impossible = This position is impossible: no arrangement of its mines fits all its numbers.
error-too-hard = The mines could be arranged in too many ways here for the site to work out an exact answer.

## Daily boards and challenges.

error-day = Write the day like { $today }.
error-daily-level = The level of a daily board must be beginner, intermediate or expert.
error-no-such-day = Daily boards are available only for today and the past { $days } days.
error-no-such-challenge = There is no such challenge. Check that the whole link was copied.
error-no-such-puzzle = There is no puzzle at this address.
error-no-such-theme = There is no such theme. Choose one of these: { $themes }.
error-daily-as-challenge = You can’t make a challenge from today’s daily board until tomorrow. Send your friend the link to the Daily page instead.
error-unfit-for-challenge = You can’t make a challenge from this game.
error-spoils-daily = This game would give away today’s daily board. Finish that board yourself, and then you can see it.
error-spoils-past-daily = This game would give away a past daily board that you have started. Finish that board, and then you can see it.
error-spoils-new-challenge = This game would give away the board of a new challenge. For the first week, only players who have finished the challenge can see it.
error-spoils-challenge = This game would give away the board of a challenge that you have started. Finish the challenge, and then you can see it.

## Names.

error-no-public-tables = The site’s owner has turned off names and leaderboards.
error-name-empty = A name needs at least one letter, digit or symbol.
error-name-too-long = A name may have at most { $limit } characters.
# $code is such as U+200B.
error-name-invisible = A name cannot contain invisible or control characters, and this name contains { $code }.
error-name-stacked = A name may have at most { $limit } accents on one letter.
error-name-taken = Someone here already has that name. Choose another.
