## Why pasted text or a file could not be read. $character and $word come with their quotes.

file-too-large = That could not be read: it is larger than { $kilobytes } KB, which is too big to be a board.
file-empty = That could not be read: it is empty.
file-picture = That could not be read: it is a picture, and boards are read only from text and board files.
file-link = That could not be read: it is a link to a game on another site, and the link does not contain the board itself.
file-id = That could not be read: it looks like another program’s seed or game id, which only that program can turn into a board.
rows-ragged =
    That could not be read: line { $line }: this row has { $found } { $found ->
        [one] square
       *[other] squares
    }, but the first row has { $width }.
position-no-header = That could not be read: line { $line }: there is no header, such as 30x16x99 for the width, height and mines, and no rows of squares.
position-sides = That could not be read: line { $line }: the width and height must each be from 1 to { $limit }.
position-mines = That could not be read: line { $line }: there are more mines than squares on the board ({ $squares }).
position-character = That could not be read: line { $line }: { $character } does not stand for a square. Use 0 to 8, H for covered or F for a flag.
position-width =
    That could not be read: line { $line }: this row has { $found } { $found ->
        [one] square
       *[other] squares
    }, but the header gives a width of { $width }.
position-height =
    That could not be read: line { $line }: the position has { $found } { $found ->
        [one] row
       *[other] rows
    }, but the header gives a height of { $height }.
layout-no-header = That could not be read: a layout needs 4 bytes for its width, height and mine count.
layout-sides = That could not be read: the width and height must each be from 1 to { $limit }.
layout-length =
    That could not be read: a layout with { $mines } { $mines ->
        [one] mine
       *[other] mines
    } should be { $expected } bytes long, but this one is { $found }.
layout-off-board = That could not be read: the mine at x { $x }, y { $y } (counted from 0) is off the board.
layout-twice = That could not be read: the mine at x { $x }, y { $y } (counted from 0) is listed twice.
layout-hex = That could not be read: line { $line }: { $word } should be bytes, each written as two hex digits.
layout-character = That could not be read: line { $line }: { $character } does not stand for a square. Use * for a mine, and a dot or a number for any other square.
layout-number = That could not be read: the number at row { $row }, column { $col } should be { $mines }, to match the mines around it.
layout-first = That could not be read: its first square, row { $row }, column { $col }, is a mine or is off the board.
layout-json = That could not be read: line { $line }: this JSON is not a board with a “layout” of rows.
layout-link-digits = That could not be read: for a board of this size, the m= part of the link must have a length of { $expected }, using only 0 to 9 and a to v.
