## The tutorial. The square to press has a yellow ring, and a number’s squares are outlined.

tutorial-title = Your first game
tutorial-offer-html = New here? <a href="{ $link }">Learn to play in two minutes</a>
tutorial-step = Step { $number } of { $steps }
tutorial-heading =
    { $step ->
        [read] Read a number
        [flag] Flag a mine
        [safe] Find a safe square
        [win] Now win
        [done] You won!
       *[open] Open your first square
    }
tutorial-sentence =
    { $step ->
        [read] A number counts the mines around it, so this 1 has one mine somewhere in the box.
        [flag] Only one square in the box is still covered, so that one must be the mine.
        [safe] This 1 already has its mine, the flag, so the other covered square in its box is safe.
        [win] Use the same two ideas on the last covered squares: find a mine, then open what is safe.
        [done] Every safe square is open. Now try a real board, where you will never have to guess.
       *[open] A few of these covered squares hide mines, and you win by opening all the others. Your first is always safe.
    }
tutorial-how =
    { $how ->
        [touch-press] Tap the square with the yellow ring.
        [touch-flag] Hold your finger on it, then let go, to place a flag.
        [touch-both] Tap to open. Hold to flag.
        [mouse-press] Click the square with the yellow ring.
        [mouse-flag] Right-click it, or Ctrl-click it, to place a flag.
        [mouse-both] Click to open. Right-click to flag.
        [plain-flag] Choose Flag under the board, then press the square.
        [plain-both] Choose Open or Flag, then press a square.
       *[plain-press] Press the square with the yellow ring.
    }
tutorial-slip =
    { $slip ->
        [mine] That is a mine, and opening it would lose a real game.
        [wrong-flag] That square needs no flag.
       *[elsewhere] Not that one.
    }
tutorial-play = Play a real game
