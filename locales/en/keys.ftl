## The list of keys.

keys-title = Keyboard
keys-close = Close
keys-arrows = Arrows
keys-move = Move one square
keys-enter-html = <kbd>Enter</kbd> <kbd>Space</kbd>
keys-open = Open a square. On a number that has all its flags, open the squares around it
keys-flag = Place or remove a flag
keys-home-html = <kbd>Home</kbd> <kbd>End</kbd>
keys-ends-html = Go to the start or end of the row. Add <kbd>Ctrl</kbd> for the start or end of the board
keys-page-html = <kbd>PgUp</kbd> <kbd>PgDn</kbd>
keys-five-rows = Move five rows up or down
keys-jump-html = Jump to the next number that touches a covered square. Add <kbd>Shift</kbd> to jump back
keys-read = Have a screen reader read out the squares around this one
keys-nudge = Help: “Where should I look?”
keys-hint = Help: “Show me a safe square”. If the game can still set a record, the Help menu opens first
keys-pause = Pause or resume
keys-new-html = Start a new game. When a game is over, <kbd>N</kbd> does this too
keys-zoom-html = Zoom the board in or out. <kbd>0</kbd> resets the zoom
keys-list = Show this list
