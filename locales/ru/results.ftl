playing-helped = Эта игра не пойдёт в рекорды: вы воспользовались помощью.
playing-repeated = Эта игра не пойдёт в рекорды: на этом поле уже играли.
playing-imported = Эта игра не пойдёт в рекорды: поле импортировано.
playing-untimed = Эта игра не пойдёт в рекорды: сервер засыпал, перезагружался или на нём перевели часы, поэтому время игры измерить нельзя.
playing-late = Это поле прошедшего дня, поэтому места в его результатах вы не получите.
playing-daily =
    { $is_paused ->
        [yes] Поле дня с паузой: победа сохранит серию, но не даст места в результатах дня.
       *[no] Поле дня. Победите без паузы, чтобы получить место в результатах дня.
    }
playing-challenge =
    { $is_paused ->
        [yes] Вызов с паузой: результат будет ниже остальных побед.
       *[no] Вызов. Эта первая попытка попадёт в его таблицу.
    }

win-first-record = Это ваш первый рекорд в категории { category-name }. Теперь побейте его.{ win-if-paused }
win-new-record = Это на { $seconds } с быстрее вашего прошлого рекорда ({ category-name }).{ win-if-paused }
win-record-stands = Ваш рекорд в категории { category-name } устоял: { $seconds } с.{ win-if-paused }
win-if-paused =
    { $is_paused ->
        [yes] {" "}Игра с паузой не попадает в таблицу лидеров.
       *[no] {""}
    }
win-daily =
    { $is_paused ->
        [yes] Серия дней сохранена, но игра с паузой не получает места в результатах дня.
       *[no] Победа идёт в серию дней и в таблицу дня.
    }
win-challenge =
    { $is_paused ->
        [yes] В вызове игра с паузой стоит ниже остальных побед.
       *[no] Победа идёт в таблицу вызова.
    }
win-helped = Рекорда не будет: в игре использовалась помощь.
win-repeated = В переигровке рекордов не бывает.
win-imported = На импортированном поле рекордов не бывает.
win-custom = На особом поле рекордов не бывает.
win-too-simple =
    Рекорда не будет: поле можно пройти за { $bbbv } { $bbbv ->
        [one] клик
        [few] клика
       *[other] кликов
    }, а в категории { category-name } нужно не меньше { $floor }.
win-one-request = Рекорда не будет: все ходы пришли на сервер разом, и время измерить не удалось.
win-untimed = Рекорда не будет. Сервер засыпал, перезагружался или на нём перевели часы, и время измерить не удалось.
win-streak-held = Серия не изменится, пока вы не доиграете или не бросите другую игру этого размера.
win-late = Поле пройдено позже своего дня, поэтому победа не получает места в его результатах.
win-recorded = Игра учтена среди ваших записей и в таблицу лидеров не попадает.
win-other-rules = Рекорда не будет: в той программе игра шла по другим правилам.
win-unranked-elsewhere = Эта победа не шла в личные рекорды на сайте, где была сыграна, поэтому не идёт и здесь.
win-struck = Администратор аннулировал этот результат.

fair-lost = В честной игре лишнее угадывание — всегда мина.
fair-forced = Вынужденных угадываний: { $forced }.
fair-unweighed =
    На { $moves } { $moves ->
        [one] ходу
       *[other] ходах
    } позиция была слишком сложна, чтобы понять, нужно ли угадывать, поэтому действовали классические правила.

outcome-won = Победа за { $seconds } с
outcome-forced = Пришлось угадывать, открыто { $percent }%
outcome-mistake = Ошибка, открыто { $percent }%
outcome-unjudged = Поражение, открыто { $percent }%
outcome-abandoned = Брошена, открыто { $percent }%
caveat-label =
    { $caveat ->
        [helped] с помощью
        [repeated] переигровка
        [imported] импорт
        [late] с опозданием
        [untimed] без времени
        [struck] аннулирована
        [too-simple] слишком лёгкое поле
        [other-rules] другие правила
        [unranked-elsewhere] вне зачёта там, где сыграна
        [one-request] все ходы разом
       *[paused] с паузой
    }

share-plain =
    { $is_won ->
        [yes] 🚩 Победа за { $seconds } с: «Сапёр», поле дня { $day }, { level-name }. { $link }
       *[no] 💥 Поражение через { $seconds } с: «Сапёр», поле дня { $day }, { level-name }. { $link }
    }
share-with-caveat =
    { $is_won ->
        [yes] 🚩 Победа за { $seconds } с ({ caveat-label }): «Сапёр», поле дня { $day }, { level-name }. { $link }
       *[no] 💥 Поражение через { $seconds } с ({ caveat-label }): «Сапёр», поле дня { $day }, { level-name }. { $link }
    }
share-win = 🚩 Моя победа в «Сапёре» за { $seconds } с: { $board }. { $link }
share-win-with-caveat = 🚩 Моя победа в «Сапёре» за { $seconds } с ({ caveat-label }): { $board }. { $link }

figure-number = { $number }
figure-percent = { $percent }%
figure-none = –
label-time = Время
label-bbbv = 3BV
label-speed = 3BV/с
label-clicks = Клики
label-efficiency = КПД
label-best = Рекорд
figures-explained = 3BV/s — это скорость: 3BV поля равен наименьшему числу одиночных кликов, которыми его можно очистить. Эффективность сравнивает его со сделанными кликами.
figure-seconds = { $seconds } с

more-figures = Подробнее
all-figures = Что значат эти цифры, и другие
more-left = Левые клики
more-left-meaning = Открытие клеток.
more-right = Правые клики
more-right-meaning = Поставленные и снятые флаги.
more-chords = Аккорды
more-chords-meaning = Клики, открывающие всё вокруг цифры.
more-wasted = Лишние клики
more-wasted-meaning = Все, кроме тех, что открыли клетку или впервые отметили мину флагом.
more-bbbv-meaning = Наименьшее число кликов, чтобы пройти поле без аккордов.
more-zini = ZiNi
more-zini-meaning = Примерно наименьшее число кликов с флагами и аккордами.
more-openings = Опенинги
more-openings-meaning = Пустые области, которые открываются одним кликом.
more-islands = Острова
more-islands-meaning = Группы цифр, не касающихся опенингов.
more-efficiency-meaning = Решённые 3BV на каждые 100 кликов.
more-throughput = Отдача
more-throughput-meaning = Решённые 3BV на один клик, не считая лишних.
more-correctness = Точность
more-correctness-meaning = Доля кликов, которые не были лишними.
more-estimate = Расчётное время
more-estimate-meaning = Сколько заняло бы всё поле при такой скорости.
best-figure =
    { $figure ->
        [speed] Ваш рекорд по 3BV/с
        [efficiency] Ваш рекорд по КПД
       *[both] Ваш рекорд по 3BV/с и КПД
    } { $used_flags ->
        [yes] с флагами.
       *[no] без флагов.
    }
