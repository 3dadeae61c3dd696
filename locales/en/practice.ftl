## A player’s own mistakes, to try again.

practice-title = Practise your mistakes
practice-question = This is a moment from one of your own games. Only you can see it, and it doesn’t change your rating.
practice-returns = This one comes back on { $day }.
practice-learnt = You have learnt this one, so it won’t come back.
practice-game-done = You have been through all of this game’s mistakes.
practice-others = Try mistakes from other games ({ $due })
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
