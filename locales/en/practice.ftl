## A player’s own mistakes, to try again.

practice-title = Practise your mistakes
practice-question = This is from one of your own games. Find a square that must be safe.
practice-try-again = That square could be a mine. Try again.
practice-answer = Here is a safe square.
practice-show = Show me
practice-next =
    { $due ->
        [0] Done
       *[other] Next ({ $due } to go)
    }
practice-see-game = See what you played
practice-empty = You have no mistakes to practise right now. When you guess without needing to, or put a flag on a safe square, that moment of the game appears here as a puzzle.
practice-done-until = That is all for today. Your next puzzle will be ready on { $day }.
practice-this-game = Try this game’s mistakes again
practice-export = Download my practice positions as CSV
