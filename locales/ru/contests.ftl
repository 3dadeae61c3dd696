attempt-resume = Продолжить
attempt-again = Ещё раз
contest-replays-later = Повторы появятся, когда вы доиграете.

challenge-title = Вызов
challenge-heading = Вызов
challenge-made-html =
    { $who ->
        [you] Создано вами
        [named] Автор: <bdi>{ $name }</bdi>
       *[other] Создано другим игроком
    }.
challenge-made-on-html =
    { $who ->
        [you] Создано вами
        [named] Автор: <bdi>{ $name }</bdi>
       *[other] Создано другим игроком
    }, { $day } в { $time }.
challenge-known-board = Вы уже видели это поле. Сыграть можно, но результат не засчитается.
challenge-intro = У всех, кто откроет эту ссылку, те же мины и та же первая клетка. В зачёт идёт только первая попытка.
challenge-attempts = Первые попытки
challenge-link = Ссылка для друга
challenge-unranked = Вызов не попадает в таблицу лидеров.
board-size =
    { $mines ->
        [one] { $rows } на { $cols }, { $mines } мина
        [few] { $rows } на { $cols }, { $mines } мины
       *[other] { $rows } на { $cols }, { $mines } мин
    }
board-name = { $category } ({ $size })

daily-title = Поле дня
daily-heading = Поле дня
daily-intro = Одно на всех и всегда без угадывания. В зачёт идёт только первая попытка.
daily-next-minutes =
    Новые поля — через { $minutes } { $minutes ->
        [one] минуту
        [few] минуты
       *[other] минут
    }, в полночь ({ $zone }).
daily-next-hours =
    Новые поля — через { $hours } { $hours ->
        [one] час
        [few] часа
       *[other] часов
    }, в полночь ({ $zone }).
daily-past = Этот день прошёл. Сыграть на его полях можно, но места в результатах вы не получите.
daily-too-old = Этот день был слишком давно, сыграть уже нельзя.
daily-go-to-today = К сегодняшнему
daily-results = Результаты
daily-no-result = На этом поле у вас нет результата.
daily-nobody = В этот день никто не попал в зачёт.
daily-share-label = Отправьте это другу
daily-rules = Победы с первой попытки в тот же день, без помощи и пауз.

streak-heading = Ваша серия
streak-none = Чтобы начать серию, пройдите без помощи любое из трёх сегодняшних полей.
streak-length-html =
    { $days ->
        [one] <b>{ $days } день</b>
        [few] <b>{ $days } дня</b>
       *[other] <b>{ $days } дней</b>
    } подряд. Лучшая серия — { $longest } { $longest ->
        [one] день
        [few] дня
       *[other] дней
    }.
streak-pick-a-day = Можно сыграть и прошедший день. В серию и в результаты того дня игра не попадёт.
streak-past-days = Прошедшие дни
streak-day-won = победа
streak-earlier = Раньше
streak-later = Позже
