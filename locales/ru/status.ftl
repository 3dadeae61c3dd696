status-ready =
    { $variant ->
        [no-guess] Откройте любую клетку. Угадывать не придётся.
        [hard] Откройте любую клетку. Угадывать не придётся, а вот подумать — да.
        [fair] Откройте любую клетку. Дальше угадывайте, только если точно безопасных нет.
       *[classic] Откройте любую клетку. Первая всегда безопасна.
    }
status-start-here = Начните с отмеченной клетки: ряд { $row }, столбец { $col }.
status-opened-one =
    { $number ->
        [0] Открыта 1 клетка: пустая, ряд { $row }, столбец { $col }.
       *[other] Открыта 1 клетка: цифра { $number }, ряд { $row }, столбец { $col }.
    }
status-opened-many =
    { $count ->
        [one] Открыта { $count } клетка
        [few] Открыты { $count } клетки
       *[other] Открыто { $count } клеток
    } вокруг ряда { $row }, столбца { $col }.
status-flagged = Флаг поставлен: ряд { $row }, столбец { $col }. { status-mines-left }
status-unflagged = Флаг снят: ряд { $row }, столбец { $col }. { status-mines-left }
status-mines-left = Осталось мин: { $mines }.
status-won =
    { $is_own ->
        [yes] Вы победили за { $seconds } с.
       *[no] Победа игрока за { $seconds } с.
    }
status-won-best = Вы победили за { $seconds } с. Новый рекорд!
status-lost =
    { $is_own ->
        [yes] Вы попали на мину в ряду { $row }, столбце { $col }.
       *[no] Игрок попадает на мину в ряду { $row }, столбце { $col }.
    }
status-lost-by-chord = { status-fatal-chord } { status-wrong-flags }
status-fatal-chord =
    { $is_own ->
        [yes] Ваш клик по цифре
       *[no] Клик игрока по цифре
    } в ряду { $row }, столбце { $col } открыл { $mines ->
        [1] мину
        [few] { $mines } мины
       *[other] { $mines } мин
    }.
status-wrong-flags =
    { $flags ->
        [1] Флаг { $places } стоял неверно.
       *[other] Флаги { $places } стояли неверно.
    }
places-one = в ряду { $row }, столбце { $col }
places-more = { $earlier } и в ряду { $row }, столбце { $col }
status-abandoned =
    { $is_own ->
        [yes] Вы бросили эту игру ради другой.
       *[no] Эта игра брошена ради другой.
    }
status-paused = Пауза. Поле скрыто, таймер стоит.
status-resumed = Игра продолжается. Таймер идёт.
status-still-paused = Игра на паузе. Снимите паузу, чтобы играть.
status-not-paused = Игра не на паузе.
status-not-started = Таймер запустится, когда вы откроете первую клетку.
status-hint = Вот совет.
status-not-helped = Здесь помочь не удалось, поэтому помощь не считается использованной.
status-odds-later = Риски появятся, когда вы откроете первую клетку.
status-odds-shown = Показан риск мины в процентах. У всех клеток, не касающихся цифр, он одинаковый.
status-odds-hidden = Риски скрыты.

refused-already-open = Клетка в ряду { $row }, столбце { $col } уже открыта.
refused-already-flagged = В ряду { $row }, столбце { $col } уже стоит флаг.
refused-not-flagged = В ряду { $row }, столбце { $col } нет флага.
refused-protected = Клетку в ряду { $row }, столбце { $col } защищает флаг. Сначала снимите его.
refused-not-a-number = Клетка в ряду { $row }, столбце { $col } ещё закрыта. Открыть соседние клетки разом можно только у цифры.
refused-flag-count =
    Чтобы открыть соседей цифры в ряду { $row }, столбце { $col }, вокруг неё { $number ->
        [one] нужен { $number } флаг
        [few] нужно { $number } флага
       *[other] нужно { $number } флагов
    }, а стоит { $flags }.
refused-not-the-start = Это поле начинается с отмеченной клетки: ряд { $row }, столбец { $col }.
refused-nothing-to-open = Вокруг клетки в ряду { $row }, столбце { $col } открывать больше нечего.
