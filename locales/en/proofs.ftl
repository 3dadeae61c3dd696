## The panel.

proof-title = Finding a safe square
proof-title-loss = What the numbers showed
proof-steps = Steps of the explanation
proof-step = { $step } of { $steps }
proof-back = Back
proof-next = Next
proof-skip = Skip to the answer
proof-show = Show why
proof-finish = Back to the board
proof-answer =
    { $squares ->
        [one] Open the ticked square.
       *[other] Open the ticked squares.
    }
proof-chip-what-if = What if…
proof-chip-counting = Counting the mines
proof-chip-left =
    { $left ->
        [one] { $left } mine left
       *[other] { $left } mines left
    }
proof-chip-to-find = { $left } still to find
proof-key-mine = A mine that the numbers show
proof-key-pretend = Dashed is only pretend
proof-key-flags = Unsure flags are left out
proof-key-cut = Part of the board is left out
# The label on a group. A narrow label breaks at its last space.
proof-tag =
    { $bound ->
        [at-least] at least { $mines }
        [at-most] at most { $mines }
       *[exactly] { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    }
    }

## Parts of the sentences below. Each frame is one sentence of at most 30 words in English, for a ten-year-old.
## $is_pretend is “yes” inside a “what if”.

proof-ring-html = <b class="{ $shape }" data-number="{ $number }">{ $number }</b>
# The pattern that a group of squares is drawn in. It comes before “squares”.
proof-fill =
    { $fill ->
        [0] purple
        [1] striped
        [2] dotted
       *[other] checked
    }
proof-fill-html = <span class="sample"><i class="swatch fill-{ $fill }"></i>{ proof-fill }</span>
proof-fills-html = { $one } and { $other }
proof-amount =
    { $bound ->
        [at-least] at least { $mines }
        [at-most] at most { $mines }
       *[exactly] { $mines }
    }

## The first half of a sentence: the mines that a number has so far.

proof-has-html =
    { $is_pretend ->
        [yes] Then this { $ring } would already have
       *[no] This { $ring } already has
    } { $known } { $known ->
        [one] mine
       *[other] mines
    }
proof-gets-html =
    { $is_pretend ->
        [yes] Then this { $ring } would get
       *[no] This { $ring } gets
    } { $amount } { $mines ->
        [one] mine
       *[other] mines
    } from the { $fills } squares
proof-has-and-gets-html =
    { $is_pretend ->
        [yes] Then this { $ring } would have
       *[no] This { $ring } has
    } { $known } { $known ->
        [one] mine
       *[other] mines
    } and { $is_pretend ->
        [yes] get
       *[no] gets
    } { $amount } from the { $fills } squares

## What a number shows. $so_far is one of the halves above, and $squares counts the number’s other squares.

proof-full-html =
    { $is_pretend ->
        [yes] Then this { $ring } would have
       *[no] This { $ring } already has
    } { $known ->
        [0] no mines
        [one] its mine
       *[other] its { $known } mines
    }, so its other { $squares ->
        [one] square { $is_pretend ->
        [yes] would be
       *[no] is
    }
       *[other] squares { $is_pretend ->
        [yes] would be
       *[no] are
    }
    } <b>safe</b>.
proof-safe-html =
    { $so_far }, which is all it needs, so its other { $squares ->
        [one] square { $is_pretend ->
        [yes] would be
       *[no] is
    }
       *[other] squares { $is_pretend ->
        [yes] would be
       *[no] are
    }
    } <b>safe</b>.
proof-no-room-html =
    { $is_pretend ->
        [yes] Then this { $ring } would have
       *[no] This { $ring } has
    } only { $squares ->
        [one] one square left for its mine, so that square { $is_pretend ->
        [yes] would be
       *[no] is
    } a <b>mine</b>
       *[other] { $squares } squares left for its { $squares } mines, so they { $is_pretend ->
        [yes] would all be
       *[no] are all
    } <b>mines</b>
    }.
proof-mines-html =
    { $so_far }, so it { $is_pretend ->
        [yes] would need
       *[no] needs
    } { $squares ->
        [one] its last square to be a <b>mine</b>
       *[other] its last { $squares } squares to be <b>mines</b>
    }.
proof-group-html =
    { $is_pretend ->
        [yes] Then this { $ring } would have
       *[no] This { $ring } has
    } { $mines } { $mines ->
        [one] mine
       *[other] mines
    } somewhere in the { $squares } { $fill } squares.
proof-next-group-html =
    { $so_far }, so { $amount } more { $is_pretend ->
        [yes] would be
       *[no] { $mines ->
        [one] is
       *[other] are
    }
    } among the { $squares } { $fill } squares.
proof-too-many-html = { $so_far }, which is <b>too many</b>.
proof-too-few-html =
    { $so_far }, with { $squares ->
        [0] no other square
        [one] only 1 other square
       *[other] only { $squares } other squares
    } left, which is <b>too few</b>.
proof-no-squares-html =
    But then this { $ring } would have { $squares ->
        [0] no square
        [one] only 1 square
       *[other] only { $squares } squares
    } left for mines, which is <b>too few</b>.

## A number that touches only part of a group. A box is drawn around the squares that it touches.

proof-part-most-html =
    This { $ring } touches only some of the { $fill } squares, so it { $is_pretend ->
        [yes] could
       *[no] can
    } get at most { $mines } { $mines ->
        [one] mine
       *[other] mines
    } from them.
proof-part-least-html =
    The { $fill } squares { $is_pretend ->
        [yes] would hold
       *[no] hold
    } { $amount } { $whole ->
        [one] mine
       *[other] mines
    }, and only { $outside } of those squares { $outside ->
        [one] is
       *[other] are
    } outside the box, so this { $ring } { $is_pretend ->
        [yes] would get
       *[no] gets
    } at least { $mines }.

## The mine counter. $shown is its figure, and $left is how many mines are still to be found.

proof-left-html =
    The counter says <b>{ $shown }</b> { $shown ->
        [one] mine
       *[other] mines
    } left{ $flags ->
        [0] { "" }
        [1] , plus this 1 flag that may be wrong
       *[other] , plus these { $flags } flags that may be wrong
    }{ $mines ->
        [0] { "" }
        [1] , less this 1 that we { $is_pretend ->
        [yes] know or pretend
       *[no] already know
    }
       *[other] , less these { $mines } that we { $is_pretend ->
        [yes] know or pretend
       *[no] already know
    }
    }, so <b>{ $left }</b> { $left ->
        [one] is
       *[other] are
    } still to find.
proof-none-left-html =
    { $is_pretend ->
        [yes] Then no mines would be
       *[no] No mines are
    } left to find, so the other { $squares ->
        [one] covered square { $is_pretend ->
        [yes] would be
       *[no] is
    }
       *[other] { $squares } covered squares { $is_pretend ->
        [yes] would be
       *[no] are
    }
    } <b>safe</b>.
proof-count-safe-html =
    { $left ->
        [one] The purple group { $is_pretend ->
        [yes] would hold
       *[no] holds
    } the only mine
       *[other] Together the purple and patterned squares { $is_pretend ->
        [yes] would hold
       *[no] hold
    } all { $left } mines
    } still to find, so the other { $squares ->
        [one] covered square { $is_pretend ->
        [yes] would be
       *[no] is
    }
       *[other] { $squares } covered squares { $is_pretend ->
        [yes] would be
       *[no] are
    }
    } <b>safe</b>.
proof-all-left-html =
    { $is_pretend ->
        [yes] Then there would be
       *[no] There are
    } just as many mines to find as covered squares, so the last { $squares ->
        [one] covered square { $is_pretend ->
        [yes] would be
       *[no] is
    }
       *[other] { $squares } covered squares { $is_pretend ->
        [yes] would be
       *[no] are
    }
    } { $squares ->
        [one] a <b>mine</b>
       *[other] <b>mines</b>
    }.
proof-count-mines-html =
    Of the { $left } mines still to find, the purple and patterned squares { $is_pretend ->
        [yes] would hold
       *[no] hold
    } { $amount }, so the other { $squares ->
        [one] covered square { $is_pretend ->
        [yes] would be
       *[no] is
    }
       *[other] { $squares } covered squares { $is_pretend ->
        [yes] would be
       *[no] are
    }
    } { $squares ->
        [one] a <b>mine</b>
       *[other] <b>mines</b>
    }.
proof-count-too-many-html = But then the purple and patterned squares would need { $amount }, with only { $left } still to find, which is <b>too many</b>.
proof-count-over-html = But then there would be more mines than the board has, which is <b>too many</b>.
proof-count-too-few-html = But then there would be room for only { $room } of the { $left } still to find, which is <b>too few</b>.

## “What if”, and listing the ways that the mines can lie.

proof-what-if-html =
    <b>What if</b> this <i class="swatch question"></i>square were { $is_mine ->
        [yes] a mine
       *[no] safe
    }?
proof-refuted-html =
    So our “what if” was wrong, and this square is { $is_mine ->
        [yes] a <b>mine</b>
       *[no] <b>safe</b>
    }.
proof-way =
    The ringed numbers can get their mines in only { $total ->
        [one] one way
       *[other] { $total } ways
    }, and this is way { $index }.
proof-way-of-many = The ringed numbers can get their mines in many ways, and this is way { $index }.
proof-example-html =
    The mines could lie like this and every number would still fit, so your <i class="swatch question"></i>square might be { $is_mine ->
        [yes] a <b>mine</b>
       *[no] <b>safe</b>
    }.
proof-ways-safe-html =
    No way puts a mine on { $squares ->
        [one] the ticked square, so it is
       *[other] the ticked squares, so they are
    } <b>safe</b>.
proof-ways-mines-html =
    Every way puts a mine on { $squares ->
        [one] this square, so it is a <b>mine</b>
       *[other] these squares, so they are <b>mines</b>
    }.

## Rows and columns, for screen readers and text browsers.

proof-place = row { $row }, column { $col }
proof-places = { $earlier }; { $next }
proof-places-and-more = { $earlier }; and { $more } more
proof-nowhere = none of these squares
proof-numbers-place =
    { $count ->
        [one] That number is at { $places }.
       *[other] Those numbers are at { $places }.
    }
proof-mines-place =
    { $count ->
        [one] There is a mine at { $places }.
       *[other] There are mines at { $places }.
    }
proof-group-place = The { proof-fill } squares are { $places }.
proof-part-place = Of those squares, it touches { $places }.
proof-squares-place = That is { $places }.
