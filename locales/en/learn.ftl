## The course. The lessons’ boards are in src/web/pages/learn/examples.rs.

learn-title = Learn
learn-heading = Learn by playing
learn-summary = { $done } of { $lessons } lessons done. Take them in any order.
stage-name =
    { $stage ->
        [1] First steps
        [2] Patterns
       *[other] Hard spots
    }
stage-summary =
    { $stage ->
        [1] Read one number at a time
        [2] Compare two numbers
       *[other] For when you seem to be stuck
    }
lesson-name =
    { $lesson ->
        [find-a-mine] Find a mine
        [one-number] Find a safe square
        [chording] Open many at once
        [subtraction] Shared squares
        [patterns] The 1-2 pattern
        [long-patterns] 1-2-1 and 1-2-2-1
        [hidden-patterns] Hidden patterns
        [several-numbers] Groups
        [suppose] What if?
        [counting] Count the mines
        [guessing] Guess well
       *[first-game] Your first game
    }
lesson-summary =
    { $lesson ->
        [find-a-mine] A number with only one place left.
        [one-number] A number that has all its mines.
        [chording] A shortcut once the flags are in.
        [subtraction] When two numbers overlap.
        [patterns] Find a mine and a safe square.
        [long-patterns] Two shapes you’ll see everywhere.
        [hidden-patterns] Take away the flags first.
        [several-numbers] Add up what several numbers say.
        [suppose] Pretend, and see what breaks.
        [counting] The counter is a clue too.
        [guessing] Choose the smallest risk.
       *[first-game] Learn the rules in five short steps.
    }
lesson-progress =
    { $is_passed ->
        [yes] Done
       *[no] { $score } of { $pass }
    }
lesson-how-to-pass = Each puzzle that you solve adds a step, and each miss takes one off. Reach { $pass } to pass.
lesson-try = Try it yourself
lesson-back = All lessons
lesson-passed = You have passed this lesson!
lesson-more = Do one more
lesson-next = Next lesson
lesson-easier = Too hard? Try the lesson before this one.
tab-words = Words
words-heading = Words we use
word-name =
    { $word ->
        [flag] Flag
        [guess] Guess
       *[covered] Covered square
    }
word-meaning =
    { $word ->
        [flag] Your own mark on a square that you think is a mine.
        [guess] Opening a square that is not sure to be safe.
       *[covered] A square that has not been opened. It may hide a mine.
    }
find-a-mine-intro = A number tells you how many mines touch it. If it touches only that many covered squares, every one of them must be a mine. Look at the corners first.
contents-rules = Rules

rules-heading = The rules
rules-intro = Mines are hidden under some of the squares. Open all the other squares to win. If you open a mine, the game is over. The first square you open is always safe, and it starts the clock.
rules-example = A number tells you how many mines are in the eight squares around it. A blank square has no mines around it, so the squares next to it open by themselves. If you think a square is a mine, put a flag on it so that you don’t open it by accident. You don’t need flags to win.

one-number-intro = When a number already touches all its mines, every other square around it must be safe. You can play most of a game by finding a mine, and then a safe square beside it.

subtraction-intro = When one number does not tell you enough, look at two numbers that touch some of the same covered squares. Ask how many mines those shared squares can hold.

patterns-intro = The same rows of numbers turn up again and again along a straight line of covered squares. Learn to spot these patterns, and you won’t need to subtract each time.
patterns-1-1-html = <b>1-1 from an edge.</b> The first 1 touches only two covered squares, so one of them is a mine. The second 1 touches both of those, so every other square it touches is safe.
patterns-1-2-html = <b>1-2.</b> A 1 and a 2 side by side share two covered squares, which can hold only one mine. So the 2’s other mine is in the square that only the 2 touches, and the square that only the 1 touches is safe.
patterns-1-2-1-html = <b>1-2-1.</b> This is the 1-2 pattern from both ends. The mines are directly in front of the 1s.
patterns-1-2-2-1-html = <b>1-2-2-1.</b> This is also the 1-2 pattern from both ends. This time the mines are directly in front of the 2s.
patterns-disguised-html = <b>Hidden patterns.</b> Subtract the mines you have already found from each number. Here the 2, 3 and 2 all touch the flag, so they work like 1-2-1.

groups-intro = Sometimes two numbers are not enough. Think of the covered squares around a number as a group: you know how many mines are in it, but not where. Then look at another number that touches those groups. If the groups give it all its mines, its other squares are safe. If not, the rest of its mines must be in its other squares.

suppose-intro = When nothing else works, pretend that a square is a mine, and work out what that would mean for each number nearby. If a number ends up with too many or too few mines, the square cannot be a mine, so it is safe.

counting-intro = The mine counter above the board is also a clue: it tells you how many mines are left on the whole board. Use it when only a few covered squares remain.

guessing-intro = First make sure that you really have to guess: check every number along the edge of the open area, and count the mines left. Then compare how risky each square is, and how much it could tell you. Help may suggest a slightly riskier square if it would tell you more. A square that touches no number is sometimes the safest of all.
guessing-example = Two mines are left. One is in the two squares beside the 1s, so each of those has a 50% risk. The other is somewhere in the remaining six squares, so each of those has a 17% risk. When the risks are equal, choose a corner. It touches the fewest squares, so its number is the most likely to show you which are safe.
guessing-even-bets = If a mine could be in either of two squares and no number will ever tell you which, guess right away to save time. If you never want to guess, choose No-guess as the kind of board, above the game. Every No-guess board can be solved by logic from your first square.

chording-intro = When a number has exactly that many flags around it, click the number to open all the other squares around it at once. Players call this “chording”. Be careful: if a flag is wrong, you will open a mine.

coach-heading = Getting help
coach-intro-html = If you are stuck, press Help under the board. <b>Where should I look?</b> outlines one part of the board. <b>Show me a safe square</b> points to a square to open and explains why, one step at a time. <b>How risky is each square?</b> shows the chance of a mine on every covered square. A game with help won’t set a record. When a game is over, <b>Review</b> replays it and shows which moves were sure to be safe and which were guesses.

records-heading = Records
records-intro-html = Your best times are saved for Beginner, Intermediate and Expert, separately for each kind of board. A board’s <b>3BV</b> is the fewest clicks needed to clear it without chording (clicking a number to open the squares around it). Your <b>efficiency</b> is the 3BV divided by the number of clicks you made. Once in a while a board is too easy to count for a record: that is when its 3BV is under 2 on Beginner, 30 on Intermediate or 100 on Expert.
records-rules = You can’t set a record if you use help, or on a board that is custom, imported or one you have played before. A game you paused can be your personal best, but it won’t go on the leaderboard. Daily boards and challenges have their own results lists. If you start a new game in the middle of another, the old game counts as abandoned and your win streak ends. Daily boards and challenges are the exception: you can come back to them later.

## Controls. The words of a typed move are the same in every language.

controls-heading = Controls
controls-open = Open
controls-flag = Flag
controls-mouse = Mouse
controls-mouse-open = Left click. On a number, the middle button also opens the squares around it.
controls-mouse-flag = Right click, or hold Ctrl and click
controls-touch = Touch
controls-touch-open = Tap
controls-touch-flag = Press, hold and let go, or tap in Flag mode
controls-keys-open-html = Move with the arrow keys, then press <kbd>Enter</kbd> or <kbd>Space</kbd>
controls-typed = Typing
controls-typed-open-html = <code>open 3 4</code> opens row 3, column 4. <code>chord 3 4</code> opens the squares around the number there.
controls-more = When a number has all its flags, click or tap it to open the squares around it. Pressing both mouse buttons on it does the same. If you use a mouse, keyboard keys act on the square under the pointer. In Flag mode, press and hold a square to open it. Press the face above the board to start a new game.
controls-no-script-html = Without JavaScript, choose Open or Flag under the board and then press a square. A text browser draws a covered square as <code>#</code>, a blank as <code>.</code> and a flag as <code>F</code>. After a loss, <code>*</code> is a mine, <code>@</code> is the mine you hit and <code>X</code> is a wrong flag.
controls-screen-reader = With a screen reader, switch to focus mode or forms mode so that the arrow keys move around the board. Each move is read out, and you can still explore the board after the game ends.
