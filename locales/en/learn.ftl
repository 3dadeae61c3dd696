## The course. Each caption describes a board in templates/pages/learn/course.html.

learn-title = Learn
learn-heading = Learn to play
contents-label = Lessons
contents-rules = Rules
contents-controls = Controls
contents-coach = The coach
contents-records = Records
lesson-done-mark = ✓
lesson-done = ✓ Done. Your best is { $score } of { $rounds }.

rules-heading = The rules
rules-intro = Mines lie under some of the squares. Open all the others and you win. Open a mine and the game is over. Your first square is always safe, and starts the clock.
rules-example = A number counts the mines in the eight squares around it. A blank square has none, so its neighbours open by themselves. A flag marks a square that you believe is a mine, and keeps you from opening it. You can win without any.
rules-marks = In the boards below, a tick marks a square that must be safe, and a ring of spikes one that must be a mine.

one-number-heading = Reading one number
one-number-intro = Most of a game is two small steps, taken in turn.
one-number-full-html = <b>A number with no room to spare.</b> The 1 at row 2, column 2 touches only one covered square, so that is its mine. Look for these at corners.
one-number-satisfied-html = <b>A number that is satisfied.</b> The 1 at row 3, column 2 touches that same mine. It has all it needs, so its other covered neighbour is safe.
one-number-practise = Practise one number

subtraction-heading = Subtraction
subtraction-intro = When no number is enough alone, take two that share some covered squares, and ask how many mines the shared squares can hold.
subtraction-example = The 4 and the 1 share four squares, which can hold only 1 mine. That leaves 4 minus 1, or 3, for the three squares that only the 4 touches. The 1 then has its mine among the shared squares, so its own three are safe.
subtraction-practise = Practise subtraction

patterns-heading = Patterns
patterns-intro = The same subtractions turn up again and again along a straight wall of covered squares. Learn their shapes and you can skip the sums.
patterns-1-1-html = <b>1-1 from an edge.</b> The first 1 has its mine in one of two squares. The second 1 touches both, so its other squares are safe.
patterns-1-2-html = <b>1-2.</b> Look at columns 2 and 3. The 2 can get only one mine from the two squares that it shares with the 1. Its other mine is on its far side, and the square on the far side of the 1 is safe.
patterns-1-2-1-html = <b>1-2-1.</b> That is 1-2 from both ends. The mines are in front of the 1s.
patterns-1-2-2-1-html = <b>1-2-2-1.</b> Again 1-2 from both ends. This time the mines are in front of the 2s.
patterns-disguised-html = <b>In disguise.</b> Take away the mines that you have found. Each of 2-3-2 touches the flag, which leaves 1-2-1.
patterns-practise = Practise patterns

groups-heading = Groups
groups-intro = Sometimes no pair is enough. The covered squares around a number are a group that holds a known count of mines. Look for other numbers that those groups satisfy, or leave short.
groups-practise = Practise groups

suppose-heading = Supposing
suppose-intro = When nothing else shows, suppose that a square is a mine, and follow what that forces from number to number. If some number ends up with too many or too few, the square is safe.
suppose-practise = Practise supposing

counting-heading = Counting mines
counting-intro = The mines-left counter is one more clue, and it covers the whole board. Use it when few squares remain.
counting-example = One mine is left. The 1s need it in one of the two squares beside them, so the two squares that touch no number are safe.
counting-practise = Practise counting

guessing-heading = Guessing well
guessing-intro = First make sure that you must: look all along the edge of the open area, and count. Then compare the risks, and what each square could tell you: a hint may choose a slightly riskier one that leads further. A square that touches no number can be safer than any that does.
guessing-example = Two mines are left. One is beside the 1s, where the risk is 50%. The other is somewhere in six squares, at 17% each. Among equal risks choose a corner: it has the fewest neighbours, so its number is the likeliest to settle them.
guessing-even-bets = If two squares are an even bet that nothing else can ever settle, take it at once and save the time. To avoid guesses altogether, choose No-guess above the board: every such board can be cleared by reasoning from your first square.
guessing-practise = Practise guessing

chording-heading = Chording
chording-intro = Once a number has exactly that many flags around it, click it to open the rest of its neighbours at once. If a flag was wrong, that sets off a mine.
chording-example = The 1 at row 2, column 3 has its flag. One click on it opens three squares. A flag costs a click too, so plant one only where the chord saves more.
chording-practise = Practise chording

coach-heading = The coach
coach-intro-html = <b>Nudge</b> says roughly where to look. <b>Hint</b> shows a square to open, and explains why, one step at a time. <b>Odds</b> shows the risk on every covered square. Each makes that game unranked, so the first use asks you to confirm. When a game is over, <b>Review</b> replays it and tells proven opens from guesses.
coach-analyze-html = You can also <a href="{ $link }">analyse a position or import a board</a> from another program.

records-heading = Records
records-intro-html = Your best time is kept for Beginner, Intermediate and Expert, with each kind of board apart. A board’s <b>3BV</b> is the fewest clicks that clear it without chording, and your <b>efficiency</b> is that over the clicks you made. A rare board is too lucky to count: one with a 3BV under 2 on Beginner, 30 on Intermediate or 100 on Expert.
records-rules = A game with a hint or the odds sets no record, and nor does a repeated, imported or custom board. A paused game can be your best, but is on no leaderboard. Daily boards and challenges have tables of their own. Asking for a new game abandons the one on the board and ends your win streak, unless that one is a daily or a challenge, which wait for you.

## Controls. The words of a typed move are the same in every language.

controls-heading = Controls
controls-open = Open or chord
controls-flag = Flag
controls-mouse = Mouse
controls-mouse-open = Left click. The middle button also chords.
controls-mouse-flag = Right click
controls-touch = Touch
controls-touch-open = Tap
controls-touch-flag = Hold and let go, or tap in Flag mode
controls-keys-open-html = Arrows move, then <kbd>Enter</kbd> or <kbd>Space</kbd>
controls-typed = Typed
controls-typed-open-html = <code>open 3 4</code> or <code>chord 3 4</code>, row first
controls-more = With a mouse, pressing both buttons on a number also chords, and the keys act on the square under the pointer. In Flag mode, holding a square opens it. The face starts a new game.
controls-no-script-html = Without JavaScript, choose Open or Flag under the board and then press a square. A text browser draws a covered square as <code>#</code>, a blank as <code>.</code> and a flag as <code>F</code>. After a loss, <code>*</code> is a mine, <code>@</code> the one that went off and <code>X</code> a wrong flag.
controls-screen-reader = With a screen reader, let the board have the arrow keys (focus or forms mode). Each move is read out, and a finished board can still be explored.

## A drill.

drill-find-safe = Find a covered square that must be safe.
drill-find-guess = No square is certain. Which square is the safest guess?
drill-find-chord = Find a number that a chord would open something around.
drill-facts-html = The flags are right. Mines left: <b>{ $mines }</b>.
drill-press = Press the square that you choose.
drill-right = Right.
drill-wrong = Not quite.
drill-again = Try this one again
drill-round = Drill { $round } of { $rounds }. Score: { $score }.
drill-next = Next drill
drill-finish = Keep { $score } of { $rounds }, and go on
drill-back = Back to the lesson
