review-title = Разбор
review-heading = Разбор: { category-heading }
review-heading-by-html = Разбор: { category-heading }, играет <bdi>{ $name }</bdi>
review-date = Сыграно { $day }.
review-moves = Ходы
review-scrubber = Ход
review-first = Начало
review-back = Назад
review-next = Далее
review-last = Конец
review-speed = Скорость
review-times = { $speed }×
review-show-odds = Показать риски
review-hide-odds = Скрыть риски
review-from-here = Играть отсюда
review-board-heading = Это поле
review-again = Сыграть вне зачёта
review-download = Скачать поле (.mbf)
review-download-replay = Скачать игру (.evf)
review-link = Ссылка на этот разбор

review-before-first = До первого хода.
review-caption =
    Ход { $number } из { $total }, { $seconds } с: { $action ->
        [open] открыта клетка в ряду { $row }, столбце { $col }
        [chord] аккорд в ряду { $row }, столбце { $col }
        [flag] поставлен флаг в ряду { $row }, столбце { $col }
        [unflag] снят флаг в ряду { $row }, столбце { $col }
       *[abandon] переход к другой игре
    }{ $outcome ->
        [won] . Победа.
        [lost] . Взрыв.
       *[other] .
    }
review-caption-flag = { $caption } Подвёл неверный флаг с хода { $planted }.
review-caption-judged = { $caption } { $verdict }

review-progress = Ход игры
review-tally =
    { $proven } { $proven ->
        [one] доказанный ход
        [few] доказанных хода
       *[other] доказанных ходов
    }, { $forced } { $forced ->
        [one] вынужденное угадывание
        [few] вынужденных угадывания
       *[other] вынужденных угадываний
    } и { $needless } { $needless ->
        [one] лишнее
       *[other] лишних
    }.
review-skill-html = <b>Мастерство: { $skill }%.</b> Такую долю шанса на победу сохранили эти ходы по сравнению с лучшими.
review-luck-html =
    { $guesses ->
        [1] Шанс пережить это угадывание был <b>{ $survival }%</b>.
       *[other] Шанс пережить все угадывания ({ $guesses }) был <b>{ $survival }%</b>.
    }
review-chart-top = Весь 3BV: { $bbbv }
review-move = Ход { $number }
review-long-wait = Перед ним было одно из самых долгих раздумий: { $seconds } с.
review-waste =
    { $clicks ->
        [1] Один лишний клик: { $places }.
        [one] { $clicks } лишний клик, больше всего здесь: { $places }.
        [few] { $clicks } лишних клика, больше всего здесь: { $places }.
       *[other] { $clicks } лишних кликов, больше всего здесь: { $places }.
    }
review-show-waste = Показать их на поле
review-waste-legend = Белая метка показывает число лишних кликов по клетке.
