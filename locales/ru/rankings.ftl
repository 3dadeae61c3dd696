ranking-empty = В этой таблице пока никого нет.
ranking-place = Место
ranking-player = Игрок
ranking-no-name = Без имени
ranking-you = вы
ranking-replay = Повтор
ranking-unnamed = У вас пока нет имени.
ranking-would-be = Вы были бы на { $place }-м месте, но у вас пока нет имени.
ranking-choose-name = Выбрать имя

leaderboard-title = Лидеры
leaderboard-overview = Все таблицы лидеров
leaderboard-nobody = Пока никого
leaderboard-choices = Таблицы лидеров
leaderboard-rules = Лучшая победа каждого игрока на новом поле, без помощи и пауз. Дни и недели считаются по времени { $zone }, неделя начинается в понедельник.
leaderboard-what-counts = Что идёт в зачёт
leaderboard-classic = Классика
leaderboard-no-guess = Без угадывания
leaderboard-period = Когда
leaderboard-today = Сегодня
leaderboard-week = Неделя
leaderboard-all = Всё время
leaderboard-measure = Порядок
leaderboard-flags = Флаги
leaderboard-any-flags = Неважно
leaderboard-heading =
    { category-heading }{ $no_flags ->
        [yes] , без флагов
       *[no] {""}
    }, { $period ->
        [today] за сегодня
        [week] за эту неделю
       *[all] за всё время
    }{ $measure ->
        [efficiency] , по КПД
       *[time] {""}
    }
