races-heading = Гонка с друзьями
races-intro = Все получают одно и то же поле одновременно. Поделитесь ссылкой: войти могут до 50 человек, аккаунт не нужен.
races-make = Создать комнату
races-rooms = Ваши комнаты
races-challenges = Ваши вызовы
races-no-challenge = После игры можно бросить другу вызов: пройти то же поле, когда будет удобно.
races-new = новые результаты
races-room-counts = Участников: { $racers }. Раундов: { $rounds }.
races-challenge-results = Результатов друзей: { $results }.
race-name = Ваше имя
race-host-name = Ведущий

room-title = Гонка
room-heading-html = Комната: <bdi>{ $host }</bdi>
room-empty = Пустая комната
room-join = Войти
room-start = Старт
room-next = Новый раунд
room-end = Завершить раунд
room-wait = Раунд запускает ведущий. Чтобы участвовать, не закрывайте страницу.
room-link = Ссылка на комнату
room-qr = Ссылка в виде QR-кода
room-rules = Раунд заканчивается через { $seconds } с после первой победы. Вы получаете очко за каждого, кого обошли, и ещё одно за пройденное поле.
room-change-board = Сменить поле
room-settings = Настройки комнаты
room-next-board = Поле следующего раунда
room-rename = Сменить имя
room-back = Вернуться в комнату
room-still = Эта страница не обновляется сама.
room-watch = Смотреть, не участвуя
room-remove-html = Исключить: <bdi>{ $name }</bdi>
room-remove-consequence = Удалённый участник не сможет войти снова, а его имя будет скрыто.
room-leave = Выйти из комнаты
leave-room-question = Выйти из этой комнаты?
leave-room-consequence =
    { $points ->
        [0] Вы сможете вернуться по ссылке на комнату.
        [one] Вы потеряете { $points } очко, даже если вернётесь.
        [few] Вы потеряете { $points } очка, даже если вернётесь.
       *[other] Вы потеряете { $points } очков, даже если вернётесь.
    }
leave-room-mid-round = Вы также сдадитесь в текущем раунде.
leave-room-as-host = Хозяином станет тот, кто дольше всех в комнате.
leave-room-decline = Остаться
room-round = Раунд { $round }
room-points = Очки
room-standings = Общий счёт
race-size = Размер

race-racers = Участники
racer-name = { $name }
racer-host = ведущий
racer-away = не в сети
racer-next-round = со следующего раунда
racer-done =
    { $status ->
        [won] финиш
       *[lost] сход
    }
racer-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }
race-seconds-left = Осталось секунд:
race-controls = Панель ведущего
race-lobby =
    { $racers ->
        [one] В комнате { $racers } участник.
        [few] В комнате { $racers } участника.
       *[other] В комнате { $racers } участников.
    }
race-countdown = Раунд { $round } сейчас начнётся.
race-begun = Раунд { $round } начался.
race-cleared-html = <bdi>{ $name }</bdi> проходит поле за { $seconds } с.
race-out-html = <bdi>{ $name }</bdi> выбывает на { $percent }%.
race-won-html = <bdi>{ $name }</bdi> выигрывает раунд { $round } за { $seconds } с.
race-no-winner = В раунде { $round } никто не прошёл поле.

race-watch = Следить за другими
race-room = В комнату
race-give-up = Сдаться
give-up-question = Сдаться в этом раунде?
give-up-consequence = Вы останетесь в комнате и сохраните очки, а место определится по тому, сколько вы открыли. Серия побед прервётся.
race-late-moves = Ваши последние ходы дошли до сервера после конца вашей игры, поэтому они не засчитаны.
status-gave-up =
    { $is_own ->
        [yes] Вы сдались в этом раунде.
       *[no] Участник сдался в этом раунде.
    }
race-veiled = Мины и разбор появятся, когда закончится раунд.
status-cut-off = На этом гонка закончилась, поле не пройдено.
outcome-cut-off = Не доиграно, открыто { $percent }%
win-race = Победа засчитана в комнате, но рекордом не станет.

error-no-such-room = Такой комнаты нет. Проверьте, целиком ли скопирована ссылка.
error-room-full = Комната заполнена: мест в ней всего { $limit }.
error-too-many-watching =
    Эта комната уже открыта на { $limit } { $limit ->
        [one] странице
       *[other] страницах
    }.
error-removed = Ведущий исключил вас из комнаты. Смотреть по-прежнему можно.
error-not-the-host = Это может только ведущий.
error-not-begun = Отсчёт ещё идёт.
error-round-is-on = Другие ещё играют на этом поле, поэтому мины скрыты до конца раунда.
error-no-help-in-race = В гонке нельзя ставить паузу и пользоваться помощью.
error-race-level = Уровень гонки — beginner, intermediate или expert.
error-race-variant = Тип гонки — no-guess, hard или classic. Честная игра для гонки не годится: в ней мины перемещаются.
