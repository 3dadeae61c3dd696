proof-title = Ищем безопасную клетку
proof-title-loss = Что показывали числа
proof-steps = Шаги объяснения
proof-step = { $step } из { $steps }
proof-back = Назад
proof-next = Дальше
proof-skip = Сразу к ответу
proof-show = Почему?
proof-finish = Вернуться к полю
proof-answer =
    { $squares ->
        [1] Откройте клетку с галочкой.
       *[other] Откройте клетки с галочками.
    }
proof-chip-what-if = А что, если…
proof-chip-counting = Считаем мины
proof-chip-left = Осталось мин: { $left }
proof-chip-to-find = Найти ещё: { $left }
proof-key-mine = Мина, на которую указывают числа
proof-key-pretend = Пунктир — понарошку
proof-key-flags = Спорные флаги скрыты
proof-key-cut = Часть поля пропущена
proof-tag =
    { $bound ->
        [at-least] от { $mines }
        [at-most] до { $mines }
       *[exactly] { $mines ->
        [one] { $mines } мина
        [few] { $mines } мины
       *[other] { $mines } мин
    }
    }

proof-ring-html = <b class="{ $shape }" data-number="{ $number }">{ $number }</b>
proof-fill =
    { $fill ->
        [0] фиолетовых
        [1] полосатых
        [2] крапчатых
       *[other] клетчатых
    }
proof-fill-html = <span class="sample"><i class="swatch fill-{ $fill }"></i>{ proof-fill }</span>
proof-fills-html = { $one } и { $other }
proof-amount =
    { $bound ->
        [at-least] минимум { $mines }
        [at-most] максимум { $mines }
       *[exactly] { $mines }
    }

proof-has-html =
    { $is_pretend ->
        [yes] Тогда эта
       *[no] Эта
    } { $ring } уже имеет рядом { $known } { $known ->
        [one] мину
        [few] мины
       *[other] мин
    }
proof-gets-html =
    { $is_pretend ->
        [yes] Тогда эта
       *[no] Эта
    } { $ring } получает { $amount } { $mines ->
        [one] мину
        [few] мины
       *[other] мин
    } из { $fills } клеток
proof-has-and-gets-html =
    { $is_pretend ->
        [yes] Тогда эта
       *[no] Эта
    } { $ring } имеет рядом { $known } { $known ->
        [one] мину
        [few] мины
       *[other] мин
    } и получает ещё { $amount } из { $fills } клеток

proof-full-html =
    { $is_pretend ->
        [yes] Тогда эта
       *[no] Эта
    } { $ring } уже имеет рядом { $known } { $known ->
        [one] мину
        [few] мины
       *[other] мин
    }, больше ей не нужно, поэтому { $squares ->
        [1] другая её клетка <b>безопасна</b>
       *[other] остальные её клетки <b>безопасны</b>
    }.
proof-safe-html =
    { $so_far }, больше ей не нужно, поэтому { $is_pretend ->
        [yes] в этом случае
       *[no] точно известно:
    } { $squares ->
        [1] другая её клетка <b>безопасна</b>
       *[other] остальные её клетки <b>безопасны</b>
    }.
proof-no-room-html =
    { $is_pretend ->
        [yes] Тогда у этой
       *[no] У этой
    } { $ring } { $squares ->
        [1] осталась всего одна клетка, значит, там <b>мина</b>
       *[other] осталось ровно столько клеток, сколько нужно мин, значит, в каждой <b>мина</b>
    }.
proof-mines-html =
    { $so_far }, { $is_pretend ->
        [yes] и тогда
       *[no] поэтому
    } { $squares ->
        [1] в последней её клетке <b>мина</b>
       *[other] во всех остальных её клетках <b>мины</b>
    }.
proof-group-html =
    { $is_pretend ->
        [yes] Тогда эта
       *[no] Эта
    } { $ring } имеет { $mines } { $mines ->
        [one] мину
        [few] мины
       *[other] мин
    } где-то в { $squares } { $fill } клетках.
proof-next-group-html =
    { $so_far }, { $is_pretend ->
        [yes] и тогда
       *[no] поэтому
    } ещё { $amount } { $mines ->
        [one] лежит
        [few] лежат
       *[other] лежат
    } где-то в { $squares } { $fill } клетках.
proof-too-many-html = { $so_far }, а это <b>слишком много</b>.
proof-too-few-html = { $so_far }, а других клеток осталось { $squares }, и этого <b>не хватает</b>.
proof-no-squares-html = Но тогда у этой { $ring } клеток для мин осталось бы { $squares }, и этого <b>не хватает</b>.

proof-part-most-html =
    { $is_pretend ->
        [yes] Тогда эта
       *[no] Эта
    } { $ring } касается лишь части { $fill } клеток, поэтому получает из них максимум { $mines } { $mines ->
        [one] мину
        [few] мины
       *[other] мин
    }.
proof-part-least-html =
    { $is_pretend ->
        [yes] Тогда в
       *[no] В
    } { $fill } клетках { $amount } { $whole ->
        [one] мина
        [few] мины
       *[other] мин
    }, а за рамкой есть место лишь для { $outside }, поэтому эта { $ring } получает минимум { $mines }.

proof-left-html =
    На счётчике <b>{ $shown }</b>{ $flags ->
        [0] { "" }
       *[other] , плюс спорные флаги ({ $flags })
    }{ $mines ->
        [0] { "" }
       *[other] , минус { $is_pretend ->
        [yes] известные и предполагаемые
       *[no] уже известные
    } мины ({ $mines })
    }, значит, осталось найти <b>{ $left }</b>.
proof-none-left-html =
    { $is_pretend ->
        [yes] Тогда все
       *[no] Все
    } мины найдены, поэтому { $squares ->
        [1] последняя закрытая клетка <b>безопасна</b>
       *[other] остальные закрытые клетки <b>безопасны</b>
    }.
proof-count-safe-html =
    { $is_pretend ->
        [yes] Тогда все
       *[no] Все
    } оставшиеся мины ({ $left }) лежат в фиолетовых и узорных клетках, поэтому { $squares ->
        [1] последняя закрытая клетка <b>безопасна</b>
       *[other] остальные закрытые клетки <b>безопасны</b>
    }.
proof-all-left-html =
    { $is_pretend ->
        [yes] Тогда мин
       *[no] Мин
    } осталось столько же, сколько закрытых клеток, поэтому { $squares ->
        [1] в последней закрытой клетке <b>мина</b>
       *[other] во всех остальных закрытых клетках <b>мины</b>
    }.
proof-count-mines-html =
    { $is_pretend ->
        [yes] Тогда из
       *[no] Из
    } оставшихся мин ({ $left }) в фиолетовых и узорных клетках лежит { $amount }, поэтому { $squares ->
        [1] в последней закрытой клетке <b>мина</b>
       *[other] во всех остальных закрытых клетках <b>мины</b>
    }.
proof-count-too-many-html = Но тогда в фиолетовых и узорных клетках нужно { $amount }, а осталось найти { $left }, и это <b>слишком много</b>.
proof-count-over-html = Но тогда мин стало бы больше, чем есть на поле, а это <b>слишком много</b>.
proof-count-too-few-html = Но тогда место нашлось бы лишь для { $room } из { $left } оставшихся, и этого <b>не хватает</b>.

proof-what-if-html =
    <b>А что, если</b> { $is_mine ->
        [yes] в этой <i class="swatch question"></i>клетке мина
       *[no] эта <i class="swatch question"></i>клетка безопасна
    }?
proof-refuted-html =
    Значит, наше «если» неверно, и { $is_mine ->
        [yes] в этой клетке <b>мина</b>
       *[no] эта клетка <b>безопасна</b>
    }.
proof-way = Вариантов расставить мины вокруг обведённых цифр всего { $total }, и это вариант { $index }.
proof-way-of-many = Вариантов расставить мины вокруг обведённых цифр много, и это вариант { $index }.
proof-example-html =
    Мины могли бы лежать так, и все числа сошлись бы, поэтому ваша <i class="swatch question"></i>клетка может быть { $is_mine ->
        [yes] <b>миной</b>
       *[no] <b>безопасной</b>
    }.
proof-ways-safe-html =
    Ни в одном варианте нет мины { $squares ->
        [1] в клетке с галочкой, значит, она <b>безопасна</b>
       *[other] в клетках с галочками, значит, они <b>безопасны</b>
    }.
proof-ways-mines-html =
    В каждом варианте { $squares ->
        [1] в этой клетке <b>мина</b>
       *[other] в этих клетках <b>мины</b>
    }.

proof-place = ряд { $row }, столбец { $col }
proof-places = { $earlier }; { $next }
proof-places-and-more = { $earlier }; и ещё { $more }
proof-nowhere = ни одна из этих клеток
proof-numbers-place =
    { $count ->
        [1] Эта цифра: { $places }.
       *[other] Эти цифры: { $places }.
    }
proof-mines-place =
    { $count ->
        [1] Мина: { $places }.
       *[other] Мины: { $places }.
    }
proof-group-place = Места { proof-fill } клеток: { $places }.
proof-part-place = Из этих клеток она касается таких: { $places }.
proof-squares-place = Это { $places }.
