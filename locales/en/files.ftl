## Why pasted text or a file could not be read. $character and $word come with their quotes.

file-too-large = That could not be read: it is larger than { $kilobytes } KB, which no board needs.
file-empty = That could not be read: it is empty.
position-no-header = That could not be read: line { $line }: a position starts with its width, height and mines, such as 30x16x99.
position-sides = That could not be read: line { $line }: the width and height must each be from 1 to { $limit }.
position-mines = That could not be read: line { $line }: there are more mines than the board's { $squares } squares.
position-character = That could not be read: line { $line }: { $character } is not a square; use 0 to 8, H for covered or F for a flag.
position-width = That could not be read: line { $line }: this row has { $found } squares, but the header gives a width of { $width }.
position-height = That could not be read: line { $line }: the position ends after { $found } rows, but the header gives a height of { $height }.
layout-no-header = That could not be read: a layout needs 4 bytes for its width, height and mine count.
layout-sides = That could not be read: the width and height must each be from 1 to { $limit }.
layout-length = That could not be read: a layout of { $mines } mines is { $expected } bytes long, but this one is { $found }.
layout-off-board = That could not be read: the mine at x { $x }, y { $y } (counted from 0) is off the board.
layout-twice = That could not be read: the mine at x { $x }, y { $y } (counted from 0) is listed twice.
layout-hex = That could not be read: line { $line }: { $word } is not bytes of two hex digits each.
