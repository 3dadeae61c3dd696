stats-title = Статистика
stats-heading = Ваша статистика
stats-in-play = Не доиграно:
stats-game-in-play =
    { $origin ->
        [dealt] { category-heading }
       *[other] { category-heading } — { origin-label }
    }
origin-label =
    { $origin ->
        [daily] поле дня
        [challenge] вызов
        [race] гонка
        [repeated] переигровка
       *[imported] импорт
    }
stats-board = Поле
stats-games = Игры
stats-wins = Победы
stats-win-rate = % побед
stats-streak = Серия
stats-empty = Сыграйте до конца, и здесь появятся ваши победы, серии и время.
stats-practice = Игры на поле, которое вы переигрывали или вставили вместе с минами, не учитываются.
stats-export = Скачать свои игры или перенести их на другое устройство

stats-best-time = Лучшее время
stats-typical-time = Обычное время
stats-typical-speed = Обычный 3BV/с
stats-typical-efficiency = Обычный КПД
stats-win-streak = Серия побед
stats-longest-streak = Лучшая серия
bests-heading = Личные рекорды
stats-results = Ваши результаты
flags-with = С флагами
flags-without = Без флагов
ending-won = Победа
ending-helped = Победа с помощью или аннулированная
ending-forced = Поражение: пришлось угадывать
ending-mistake = Поражение: ошибка
ending-unjudged = Поражение: трудно оценить
ending-abandoned = Игра брошена
stats-trend =
    За { $wins } { $wins ->
        [one] последнюю зачётную победу
        [few] последние зачётные победы
       *[other] последних зачётных побед
    } время изменилось от { $first } до { $last } с. Лучшее — { $fastest }, худшее — { $slowest }.
stats-typical = «Обычное» значение — их медиана.
stats-win-on = { $seconds } с, { $day }

luck-heading =
    { $games ->
        [1] Мастерство и удача в последней игре
        [one] Мастерство и удача в { $games } последней игре
       *[other] Мастерство и удача в { $games } последних играх
    }
luck-won = Победы
luck-deserved = Победы при среднем везении
luck-opening = Игр под риском из-за начальных кликов
luck-forced = Игр под риском из-за вынужденных угадываний
luck-needless = Игр под риском из-за лишних угадываний
luck-help = Угадывая с риском 20%, вы ставите на кон пятую часть игры, чем бы это ни кончилось. Побед больше, чем заслужено, — это удача. Меньше лишних угадываний — это мастерство.

history-heading = История
history-when = Когда ({ $zone })
history-top-ten = Ваши 10 лучших
history-choices = Фильтр и порядок
history-all = Все
history-games = Игры
history-wins = Победы
history-losses = Поражения
history-records = Победы в зачёте
history-newest = Новые
history-empty = Таких игр у вас нет.
history-no-record = вне зачёта: { caveat-label }
history-cleared = ходы удалены за давностью
history-result = Итог
history-pages = Страницы истории
history-previous = Назад
history-next = Далее
history-page = Страница { $page } из { $pages }
