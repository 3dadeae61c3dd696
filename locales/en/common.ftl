## The language itself.

# In the language itself, as the list of languages shows it.
language-name = English
language-label = Language
language-auto = Same as my browser
# What stands between a number’s whole part and its fraction: a point or a comma.
decimal-mark = .

## On every page.

site-name = Minesweeper
site-own-name = { $name }
site-description = Minesweeper for any browser, by mouse, touch or keyboard.
preview-result =
    { $is_won ->
        [yes] Minesweeper won in { $seconds } s
       *[no] A Minesweeper game of { $seconds } s
    }: { $board }
preview-daily = Daily Minesweeper for { $day }: { $board }
preview-challenge = A Minesweeper challenge: { $board }
preview-room = Join a Minesweeper race: { $board }
preview-to-beat = { $title }. The time to beat is { $seconds } s.
nav-label = Site
nav-tabs = Pages of this section
nav-play = Play
nav-puzzles = Puzzles
nav-you = You
tab-races = Races and challenges
tab-player = Profile
nav-friends = Friends
nav-learn = Learn
tab-stats = Statistics
tab-lessons = Lessons
back-to-game = Back to the game
board-label = Board
button-play = Play
button-save = Save

## Kinds of game. $level is beginner, intermediate, expert or custom. $variant is classic,
## no-guess, hard or fair. A message that uses one of these is given their arguments.

level-name =
    { $level ->
        [beginner] Beginner
        [intermediate] Intermediate
        [expert] Expert
       *[custom] Custom
    }
variant-label = Kind of board
variant-name =
    { $variant ->
        [no-guess] No-guess
        [hard] Hard
        [fair] Fair
       *[classic] Classic
    }
variant-meaning =
    { $variant ->
        [no-guess] You can always win without guessing.
        [hard] No guessing, but you need more than simple patterns.
        [fair] If you have to guess, you are safe. If you guess when you don’t have to, you hit a mine.
       *[classic] Random mines. You may have to guess.
    }
# Within a sentence.
category-name =
    { $variant ->
        [no-guess] no-guess { level-name }
        [hard] hard { level-name }
        [fair] fair { level-name }
        [recorded] recorded { level-name }
        [recorded-no-guess] recorded no-guess { level-name }
        [recorded-hard] recorded hard { level-name }
        [recorded-fair] recorded fair { level-name }
       *[classic] { level-name }
    }
# Alone, or at the start of a heading.
category-heading =
    { $variant ->
        [no-guess] No-guess { level-name }
        [hard] Hard { level-name }
        [fair] Fair { level-name }
        [recorded] Recorded { level-name }
        [recorded-no-guess] Recorded no-guess { level-name }
        [recorded-hard] Recorded hard { level-name }
        [recorded-fair] Recorded fair { level-name }
       *[classic] { level-name }
    }
