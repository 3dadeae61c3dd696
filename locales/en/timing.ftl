## Where a game’s time went, and where a player’s time goes over many wins.

time-heading = Where the time went
part-name =
    { $part ->
        [travel] Moving around
        [one-number] Reading one number
        [several-numbers] Combining numbers
        [guessing] Choosing guesses
        [stalls] Long stops
        [wasted] Wasted clicks
        [unused-flags] Unused flags
        [opening] Opening clicks
       *[base] Steady clicking
    }
part-meaning =
    { $part ->
        [travel] Going to a square that is further away
        [one-number] Hesitating where one number was enough
        [several-numbers] Thinking where several numbers were needed
        [guessing] Thinking before a guess
        [stalls] Waiting over ten times as long as for an easy move
        [wasted] Clicks that opened nothing and flagged no new mine
        [unused-flags] Flags that were never used to open the squares around a number
        [opening] The blind clicks that start a game
       *[base] The usual time for an easy move, once for every move
    }
part-advice =
    { $part ->
        [travel] Try finishing the squares near your pointer before you jump to another part of the board.
        [one-number] Try looking at the next number while you make the current click.
        [several-numbers] Try the lessons on patterns such as 1-1 and 1-2, until you see them without counting.
        [guessing] Try guessing at once when you see that no number can ever decide it.
        [stalls] Try moving on to another part of the board as soon as you are stuck.
        [wasted] Try clicking a number only when it has all its flags and a square left to open.
        [unused-flags] Try placing a flag only when you will use it to open the squares around a number.
        [opening] Try making your first few clicks without stopping to read the numbers.
       *[base] Try playing a little faster than feels comfortable.
    }
habits-heading = Where your time goes
habits-work-on = What to work on: { $name }
habits-at-stake = In your last { $wins } wins, this took { $seconds } seconds more in each game than it does for players of your speed.
habits-nothing-stands-out = No one thing stands out
habits-like-others = In your last { $wins } wins, nothing took clearly longer than it does for players of your speed.
habits-needs-more = Win { $more } more at this speed, and we can compare you with other players
habits-own-games = Compared with your own earlier wins
habits-change =
    “{ $name }” now takes { $seconds } seconds { $has_risen ->
        [yes] more
       *[no] less
    } in each game than before.
habits-examples =
    { $shows_part ->
        [yes] See it in your own games:
       *[no] Your longest stops:
    }
habits-example = { $seconds } seconds at move { $number }, on { $day }
habits-per-win = Average time in a win
habits-recent =
    { $wins ->
        [1] Your last win
       *[other] Your last { $wins } wins
    }
habits-reference =
    { $has_norm ->
        [yes] Players of your speed
       *[no] Your earlier wins
    }
habits-trend = From oldest to newest
habits-norms = Only classic Expert wins under 120 seconds are compared with other players. Their figures come from 594 wins by 26 fast players, in the public recordings of the Gold Sheep Cup.
habits-waiting =
    { $wins ->
        [one] { $wins } more win is
       *[other] { $wins } more wins are
    } still being measured. Reload in a moment.
