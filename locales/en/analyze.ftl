## The analysis board.

analyze-title = Analyse
analyze-heading = Analyse a position

## The answer. Keep it short: it stands above the board.

analyze-invitation = Choose a number and press squares, or paste a board.
analyze-ask-total = How many mines does this board have in all?
analyze-safe =
    { $count ->
        [one] One square is safe: the ticked one.
       *[other] { $count } squares are safe: the ticked ones.
    }
analyze-guess = The best guess is A.
analyze-only-supposed = No other square is safe. To go on, give a number to the square that you supposed was safe.
analyze-no-proofs = Only mines are left.
analyze-conflict =
    { $count ->
        [one] This position is impossible: the marked number cannot be right.
       *[other] This position is impossible: the { $count } marked numbers cannot all be right.
    }
analyze-places = See { $places }.

## The findings.

analyze-assumed = The text gave no total, so the usual { $mines } mines for this size are assumed.
analyze-win-chance = With best play, the chance to win is { $chance }%.
analyze-square = Row, column
analyze-place = { $row }, { $col }
analyze-risk = Risk
analyze-wins = Chance to win
analyze-worth = Chance to win, compared with A
analyze-inexact = The mines could be arranged in too many ways to try them all, so this order is an estimate.
analyze-link = Link to this position
analyze-no-link = This position is too large for a link.

## Editing.

tools-label = What to put on a square that you press
tool-cover = Covered
tool-suppose-mine = Suppose a mine
tool-suppose-safe = Suppose it is safe
analyze-resize = Set
analyze-undo = Undo
analyze-bad-sides = The rows and the columns must each be from 1 to { $limit }.
analyze-bad-total = The mines must be from 0 to { $squares }.
analyze-too-many-edits = Send at most { $limit } edits at a time. None of these was made.
analyze-keys-html = On the board, type <kbd>0</kbd> to <kbd>8</kbd>, <kbd>H</kbd> to cover, <kbd>M</kbd> to suppose a mine, <kbd>S</kbd> to suppose a safe square and <kbd>U</kbd> to undo. A right click covers.

## Bringing a board from elsewhere.

analyze-bring = Paste or open a board
analyze-paste = Text or a link
analyze-submit = Analyse
analyze-file = Or a file, such as a recording of a game
analyze-open = Open the file
analyze-formats-html = A position is rows of <code>0</code> to <code>8</code> (or a dot for a blank), <code>H</code> for covered and <code>F</code> for a flag, under its width, height and mines. A layout of mines starts a game that won’t set a record. It can be rows of <code>*</code> and <code>.</code>, an emoji board, a ZiNi link or an <code>.mbf</code> file.
analyze-is-layout = That is a layout of mines. Press Analyse to play it.
analyze-is-archive = This is an archive. Unpack it and choose one file, or add all its games on the Recordings page.
