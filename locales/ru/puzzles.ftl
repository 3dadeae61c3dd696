tab-rated = Рейтинговые
tab-topics = Темы
tab-sprint = Спринт
tab-mistakes = Из моих игр
puzzle-question =
    { $goal ->
        [mine] Нажмите клетку, где точно мина
        [guess] Точного хода нет. Нажмите самую безопасную клетку
        [chord] Нажмите число, которое может открыть остальные клетки
       *[safe] Откройте точно безопасную клетку
    }
puzzle-facts-html =
    Осталось мин: <b>{ $mines }</b>.{ $has_flags ->
        [yes] { " " }Флаги стоят верно.
       *[no] { "" }
    }
puzzle-verdict =
    { $verdict ->
        [right] Верно!
        [wrong] Не эта
       *[shown] Вот ответ
    }
puzzle-answered =
    { $is_solved ->
        [yes] Решена
       *[no] Ошибка
    }
puzzle-skip = Пропустить
puzzle-give-up-note = «Помощь» показывает ответ. Помощь и пропуск считаются ошибкой.
puzzle-why = Покажите почему
puzzle-your-square = Почему не ваша клетка
puzzle-right-square = Верный ответ
puzzle-next = Следующая задача
puzzle-your-rating = Ваш рейтинг в задачах
puzzle-rating-meaning = Он растёт, когда вы решаете задачу, и падает при ошибке. Вам даются задачи, которые вы решаете примерно три раза из четырёх.
puzzle-history = За последние задачи ({ $puzzles }) ваш рейтинг изменился с { $first } до { $last }.
puzzle-rated = Рейтинг этой задачи: { $rating }.
puzzle-theme-was = Тема
puzzle-theme-later = Тему вы увидите после ответа.
puzzle-take-lesson = Пройти урок
puzzle-choose-theme = Выберите тему
puzzle-export = Скачать мои задачи и рейтинг в CSV
topic-pattern = Шаблон { $pattern }
topic-name =
    { $topic ->
        [hidden-pattern] Скрытый шаблон
        [two-numbers] Два числа
        [groups] Группы
        [count] Подсчёт мин
        [what-if] А что, если?
        [best-guess] Лучшая догадка
       *[one-number] Одно число
    }
sprint-rules = Решите как можно больше задач за три минуты. Они становятся всё труднее, а третья ошибка завершает спринт. Рейтинг не меняется.
sprint-start = Начать спринт
sprint-time-left = Осталось
sprint-score-html = Решено: <b>{ $solved }</b>. Ошибок: <b>{ $misses }</b> из { $limit }.
sprint-result = Решено в последнем спринте: { $solved }
sprint-best =
    { $is_new ->
        [yes] Это новый личный рекорд!
       *[no] Ваш рекорд: { $best }.
    }
sprint-look-back = Выберите галочку или крестик, чтобы увидеть задачу и объяснение.
