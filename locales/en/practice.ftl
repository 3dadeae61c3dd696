## A player’s own mistakes, to try again.

practice-title = Practise your mistakes
practice-question = You were here before. Find a square that must be safe.
practice-try-again = That one is not sure to be safe. Try again.
practice-answer = Here is one.
practice-show = Show me
practice-next =
    { $due ->
        [0] Done
       *[other] Next ({ $due } to go)
    }
practice-see-game = See what you played
practice-empty = There is nothing to try again. When you guess needlessly or plant a wrong flag, that position comes back here.
practice-done-until = That is all for today. The next one comes back on { $day }.
practice-this-game = Try this game’s mistakes again
practice-export = Download my practice positions as CSV
