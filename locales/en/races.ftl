## A player’s rooms and challenges.

races-heading = Race your friends
races-intro = Everyone gets the same board at the same moment. Up to 50 people can join with a code or a link, and need no account.
races-make = Make a room
races-host-watches = I will only watch, as a teacher or an organiser
races-rooms = Your rooms
races-challenges = Your challenges
races-no-challenge = After you finish a game, you can challenge a friend to play the same board whenever they like.
races-new = new results
races-room-counts = Racers: { $racers }. Rounds: { $rounds }.
races-challenge-results = Friends’ results: { $results }.
race-name = Your name
# The name of a host who gave none.
race-host-name = Host
join-heading = Join a room
join-intro = Type the six digits that the host is showing.
join-code = Room code

## A room.

room-title = Race
room-heading-html = <bdi>{ $host }</bdi>’s room
room-empty = An empty room
room-join = Join
room-start = Start
room-next = Next round
room-end = End the round
room-wait = The host will start the round. Keep this page open to take part.
room-link = Link to this room
room-qr = The link as a QR code
invite-html = Join at <b>{ $address }</b> with the code
invite-locked = The room is locked, so nobody new can join.
invite-listen-html = Only this computer can open the link. To let others in, start the server with <code>--listen 0.0.0.0:{ $port }</code>.
invite-open-by-address = Only this computer can open the link. To get one for others, open this page by the computer’s network address.
room-code-html = This room’s code is <b>{ $code }</b>.
room-projector = Projector view
projector-cleared = Round { $round }: { $cleared } of { $racers } have cleared the board.
projector-leaders = Most points so far:
room-lock = Lock the room
room-unlock = Unlock the room
room-change-code = Change the code
room-code-note = A new code stops the old one, but the link still works. To keep people out, lock the room.
room-rules = A round ends { $seconds } seconds after the first player wins. You get one point for each racer you beat, and one more for clearing the board. Those who don’t finish are ranked by how much they cleared.
room-settings = Room settings
room-rename = Change your name
room-back = Back to the room
room-come-back = Go back to the room before the next round starts, or you will miss it.
room-still = This page does not update by itself.
room-watch = Watch without joining
role-racing = You are one of the racers.
role-watching = You are only watching.
role-watch = Only watch
role-race = Race too
room-watchers = Watching:
room-remove-html = Remove <bdi>{ $name }</bdi>
room-remove-consequence = A racer who is removed cannot join again, and their name is hidden.
room-leave = Leave the room
leave-room-question = Leave this room?
leave-room-consequence =
    { $points ->
        [0] You can join again with the room’s link.
        [one] You will lose your { $points } point, even if you join again.
       *[other] You will lose your { $points } points, even if you join again.
    }
leave-room-mid-round = You will also give up the round that you are racing.
leave-room-as-host = Whoever has been in the room longest will become its host.
leave-room-decline = Stay
room-round = Round { $round }
room-points = Points
room-standings = Standings
room-rounds = Earlier rounds
room-export = Download all results (CSV)
own-place-round-html = Your place in round { $round }: <b>{ $place }</b> of { $racers }.
own-place-overall-html = Your place overall: <b>{ $place }</b>, with { racer-points }.
round-outcome =
    { $ending ->
        [hit-mine] Hit a mine at { $percent }%
        [gave-up] Gave up at { $percent }%
       *[cut-off] Out of time at { $percent }%
    }
round-lives-lost =
    { $lives ->
        [one] { $lives } life lost
       *[other] { $lives } lives lost
    }
race-size = Size
race-lives = Lives
setup-summary =
    { $lives ->
        [one] { $board } · { $lives } life
       *[other] { $board } · { $lives } lives
    }
setup-unlimited = { $board } · unlimited lives
setup-lives-choice =
    { $lives ->
        [unlimited] Unlimited
       *[other] { $lives }
    }
setup-lives-meaning = With a life to spare, a mine that you hit is flagged and you carry on. Winners are ranked by lives lost, and then by time.
setup-size-limit = A race can have up to { $limit } rows and { $limit } columns.
setup-last-call = Seconds that the others get after the first win

## Everyone’s progress.

race-racers = Racers
racer-name = { $name }
racer-host = host
racer-away = away
racer-next-round = joins the next round
racer-done =
    { $status ->
        [won] finished
       *[lost] out
    }
racer-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
race-seconds-left = Seconds left:
race-last-call = Someone has cleared the board. Seconds left: { $seconds }.
race-last-call-to-come = The round ends { $seconds } seconds after the first win.
race-controls = Host’s controls
race-lobby =
    { $racers ->
        [0] Nobody has joined yet.
        [one] { $racers } racer has joined.
       *[other] { $racers } racers have joined.
    }
race-countdown = Round { $round } is about to start.
race-begun = Round { $round } has begun.
race-cleared-html = <bdi>{ $name }</bdi> cleared the board in { $seconds } seconds.
race-out-html = <bdi>{ $name }</bdi> is out, with { $percent }% of the board cleared.
race-won-html = <bdi>{ $name }</bdi> won round { $round } in { $seconds } seconds.
race-no-winner = Nobody cleared the board in round { $round }.

## A racer’s own game.

race-watch = Watch the others
race-room = Go to the room
race-give-up = Give up
give-up-question = Give up this round?
give-up-consequence = You stay in the room and keep your points. Your place in this round depends on how much of the board you cleared. Giving up ends your win streak.
race-late-moves = Your last moves reached the server after your game had ended, so they did not count.
status-gave-up =
    { $is_own ->
        [yes] You gave up this round.
       *[no] The player gave up this round.
    }
status-survived = You hit a mine at row { $row }, column { $col }, and lost a life. The mine is flagged, so carry on.
race-veiled = When the round ends, you can see the mines and review your game.
status-cut-off = The race ended here, before the board was cleared.
outcome-cut-off = Unfinished, { $percent }% cleared
win-race = This win earns points in the race room, but it doesn’t count for your records.

## Errors.

error-no-such-room = There is no such room. Check that the whole link was copied.
error-no-such-code = No room has this code. Check the digits, or ask the host for the current code.
error-code-digits = A room’s code has six digits, such as 123 456.
error-room-full = This room is full. It can hold { $limit } racers.
error-room-locked = The host has locked this room. Ask them to unlock it if you want to join.
error-no-racers = Nobody is ready to race. A round needs at least one racer who has the room open.
error-trivial-board = On such a board the first square opens everything, so there would be no race. Change the number of mines.
error-too-many-watching = This room is already open in { $limit } browser tabs, which is the limit. Try again later.
error-removed = The host has removed you from this room. You can still watch.
error-not-the-host = Only the host can do that.
error-not-begun = The countdown is still running.
error-round-is-on = Others are still racing on this board, so its mines are hidden until the round ends.
error-no-help-in-race = You can’t pause or use help in a race.
error-race-level = The level of a race must be beginner, intermediate, expert or custom.
error-race-lives = Lives must be a whole number from 1 to { $limit }, or unlimited.
error-race-last-call = The time after the first win must be a whole number of seconds from 1 to { $limit }.
error-race-variant = The board for a race must be no-guess, hard or classic. Fair boards can’t be used, because their mines can move during the game.
