## Puzzles, their themes, and the sprint.

tab-rated = Rated
tab-topics = Themes
tab-sprint = Sprint
tab-mistakes = From my games
puzzle-question =
    { $goal ->
        [mine] Press a square that must be a mine
        [guess] Nothing is certain. Press the safest square
        [chord] Press a number that can open its other squares
       *[safe] Open a square that must be safe
    }
puzzle-facts-html =
    <b>{ $mines }</b> { $mines ->
        [one] mine
       *[other] mines
    } left.{ $has_flags ->
        [yes] { " " }The flags are right.
       *[no] { "" }
    }
puzzle-verdict =
    { $verdict ->
        [right] That’s right!
        [wrong] Not that one
       *[shown] Here is the answer
    }
puzzle-answered =
    { $is_solved ->
        [yes] Solved
       *[no] Missed
    }
puzzle-skip = Skip
puzzle-give-up-note = Help shows the answer. Help and Skip both count as a miss.
puzzle-why = Show me why
puzzle-your-square = Why not your square
puzzle-right-square = A right answer
puzzle-next = Next puzzle
puzzle-your-rating = Your puzzle rating
puzzle-rating-meaning = It rises when you solve a puzzle and falls when you miss one. You get puzzles that you can solve about three times in four.
puzzle-history =
    { $puzzles ->
        [1] In your last puzzle
       *[other] Over your last { $puzzles } puzzles
    }, your rating went from { $first } to { $last }.
puzzle-rated = This puzzle is rated { $rating }.
puzzle-theme-was = The theme was
puzzle-theme-later = You’ll see the theme after you answer.
puzzle-take-lesson = Take the lesson
puzzle-choose-theme = Choose a theme
puzzle-export = Download my puzzles and ratings as CSV
topic-pattern = The { $pattern } pattern
topic-name =
    { $topic ->
        [hidden-pattern] A hidden pattern
        [two-numbers] Two numbers
        [groups] Groups
        [count] Counting the mines
        [what-if] What if?
        [best-guess] The best guess
       *[one-number] One number
    }
sprint-rules = Solve as many puzzles as you can in three minutes. They get harder as you go, and your third miss ends the sprint. It doesn’t change your rating.
sprint-start = Start a sprint
sprint-time-left = Time left
sprint-score-html = Solved: <b>{ $solved }</b>. Misses: <b>{ $misses }</b> of { $limit }.
sprint-result = You solved { $solved } in your last sprint
sprint-best =
    { $is_new ->
        [yes] That is a new personal best!
       *[no] Your best is { $best }.
    }
sprint-look-back = Choose a tick or a cross to see that puzzle and why.
