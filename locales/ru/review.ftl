review-title = Разбор
review-heading =
    { $board }: { $outcome ->
        [won] победа за
        [lost] поражение через
       *[left] не доиграно,
    } { $seconds } с
review-date = Сыграно { $day }.
review-date-by-html = Игрок: <bdi>{ $name }</bdi>, { $day }.
review-views = Виды поля
review-view =
    { $view ->
        [time] Время
        [risks] Риски
        [route] Путь короче
       *[moves] Ходы
    }
review-legend-moves = Выберите клетку, чтобы увидеть этот ход и почему он был верным или нет.
review-legend-time = Чем темнее клетка, тем дольше была пауза перед ходом. Выберите её, чтобы увидеть этот момент.
review-legend-risks = Оранжевые клетки открыты наугад. Выберите одну, чтобы увидеть риски в тот момент.
review-legend-route-html = <i class="route"></i>Кликов на этом пути: <b>{ $clicks }</b>. <i class="own"></i>Кликов в игре: <b>{ $own_clicks }</b>. Путь найден при известных минах (ZiNi). Запустите повтор или идите по шагам.
review-moves = Ходы
review-scrubber = Ход
review-first = Начало
review-back = Назад
review-next = Далее
review-last = Конец
review-speed = Скорость
review-times = { $speed }×
review-from-here = Играть отсюда
review-board-heading = Это поле
review-download = Скачать поле (.mbf)
review-download-replay = Скачать игру (.evf)

review-caption =
    Ход { $number } из { $total }: { $action ->
        [open] открыта клетка в строке { $row }, столбце { $col }
        [chord] открыты клетки вокруг строки { $row }, столбца { $col }
        [flag] поставлен флаг в строке { $row }, столбце { $col }
        [unflag] снят флаг в строке { $row }, столбце { $col }
       *[abandon] переход к другой игре
    }{ $outcome ->
        [won] , и это победа.
        [lost] , и там мина.
       *[other] .
    }
review-caption-and = { $caption } { $next }
review-trusted-flag = Он опирался на ошибочный флаг с хода { $planted }.
review-survived = Ход задел мину и стоил одной жизни.
review-wait =
    Он занял { $seconds } с{ $demand ->
        [one-number] , и хватало одного числа.
        [several-numbers] , и нужно было несколько чисел.
       *[guess] .
    }
review-wasted-before = Лишних кликов прямо перед ним: { $clicks }.
review-unused-flag = Этот флаг ни разу не помог открыть клетки вокруг числа.
review-the-end =
    { $is_route ->
        [yes] Поле очищено. Кликов: { $total }.
       *[no] Игра окончена после хода { $total }.
    }

review-progress = Как шла игра
review-tally = Начальных кликов: { $opening }. Вынужденных догадок: { $forced }. Лишних догадок: { $needless }.
review-luck-html = Шанс пережить их все был <b>{ $survival }%</b>.
review-no-guess = В этой игре не было догадок.
review-good-guesses = Догадки были почти наилучшими.
review-better-guesses = Лучшие ходы выигрывали бы примерно в { $times } раза чаще.
review-chart-note = Ровные участки — паузы
review-moments = Ключевые моменты
moment-at = на { $time }
moment-loss = Проигравший ход
moment-wrong-flag = Ошибочный флаг
moment-needless = Лишняя догадка
moment-forced = Самая рискованная догадка
moment-longest-stop = Самая долгая пауза
moment-hard-spot = Трудное место
moment-risk =
    { $kind ->
        [wrong-flag] Эта клетка была безопасна
        [opening] Начальный клик, риск { $risk }%
        [needless] Риск { $risk }%, хотя был ход лучше
        [forced] Риск { $risk }%, и иначе было нельзя
       *[other] Слишком сложно оценить
    }
moment-wait =
    { $seconds } с { $demand ->
        [one-number] на ход, видный по одному числу
        [several-numbers] на ход, требовавший нескольких чисел
       *[guess] перед догадкой
    }
moment-waste = Всего на них ушло { $seconds } с, а здесь больше всего
review-see-habits = Над чем работать, по всем победам
review-chart-top = Поле очищено
review-waste =
    { $clicks ->
        [1] Один лишний клик: { $places }.
        [one] { $clicks } лишний клик, больше всего здесь: { $places }.
        [few] { $clicks } лишних клика, больше всего здесь: { $places }.
       *[other] { $clicks } лишних кликов, больше всего здесь: { $places }.
    }
review-show-waste = Показать их на поле
review-waste-legend = Белая метка показывает число лишних кликов по клетке.
