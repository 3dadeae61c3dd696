races-heading = Гонка с друзьями
races-intro = Все получают одно и то же поле одновременно. По коду или ссылке могут войти до 50 человек, аккаунт не нужен.
races-make = Создать комнату
races-host-watches = Я буду только смотреть, как учитель или организатор
races-rooms = Ваши комнаты
races-challenges = Ваши вызовы
races-no-challenge = После игры можно бросить другу вызов: пройти то же поле, когда будет удобно.
races-new = новые результаты
races-room-counts = Участников: { $racers }. Раундов: { $rounds }.
races-challenge-results = Результатов друзей: { $results }.
race-name = Ваше имя
race-host-name = Ведущий
join-heading = Войти в комнату
join-intro = Введите шесть цифр, которые показывает ведущий.
join-code = Код комнаты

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
invite-html = Откройте <b>{ $address }</b> и введите код
invite-locked = Комната закрыта, новые участники войти не могут.
invite-listen-html = Ссылка откроется только на этом компьютере. Чтобы вошли другие, запустите сервер с <code>--listen 0.0.0.0:{ $port }</code>.
invite-open-by-address = Ссылка откроется только на этом компьютере. Чтобы получить ссылку для других, откройте эту страницу по сетевому адресу компьютера.
room-code-html = Код этой комнаты: <b>{ $code }</b>.
room-projector = Вид для проектора
projector-cleared = Раунд { $round }: поле прошли { $cleared } из { $racers }.
projector-leaders = Больше всего очков:
room-lock = Закрыть комнату
room-unlock = Открыть комнату
room-change-code = Сменить код
room-code-note = Новый код отменяет старый, но ссылка продолжает работать. Чтобы никого не впускать, закройте комнату.
room-rules = Раунд заканчивается через { $seconds } с после первой победы. Вы получаете очко за каждого, кого обошли, и ещё одно за пройденное поле. Тех, кто не дошёл до конца, сравнивают по открытой доле поля.
room-settings = Настройки комнаты
room-rename = Сменить имя
room-back = Вернуться в комнату
room-come-back = Вернитесь в комнату до начала следующего раунда, иначе вы его пропустите.
room-still = Эта страница не обновляется сама.
room-watch = Смотреть, не участвуя
role-racing = Вы участвуете в гонке.
role-watching = Вы только смотрите.
role-watch = Только смотреть
role-race = Тоже участвовать
room-watchers = Смотрят:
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
room-rounds = Прошлые раунды
room-export = Скачать все результаты (CSV)
own-place-round-html = Ваше место в раунде { $round }: <b>{ $place }</b> из { $racers }.
own-place-overall-html = Ваше место в общем счёте: <b>{ $place }</b> ({ racer-points }).
round-outcome =
    { $ending ->
        [hit-mine] Мина на { $percent }%
        [gave-up] Выход из гонки на { $percent }%
       *[cut-off] Время вышло на { $percent }%
    }
round-lives-lost = Потеряно жизней: { $lives }
race-size = Размер
race-lives = Жизни
setup-summary =
    { $lives ->
        [one] { $board } · { $lives } жизнь
        [few] { $board } · { $lives } жизни
       *[other] { $board } · { $lives } жизней
    }
setup-unlimited = { $board } · жизни без ограничений
setup-lives-choice =
    { $lives ->
        [unlimited] Без ограничений
       *[other] { $lives }
    }
setup-lives-meaning = Если есть запасная жизнь, задетая мина помечается флажком и игра продолжается. Победителей сравнивают сначала по потерянным жизням, затем по времени.
setup-size-limit = В гонке может быть до { $limit } строк и { $limit } столбцов.
setup-last-call = Сколько секунд даётся остальным после первой победы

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
race-last-call = Кто-то уже прошёл поле. Осталось секунд: { $seconds }.
race-last-call-to-come = Раунд закончится через { $seconds } с после первой победы.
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
status-survived = Вы задели мину (строка { $row }, столбец { $col }) и потеряли жизнь. Мина помечена флажком, продолжайте.
race-veiled = Мины и разбор появятся, когда закончится раунд.
status-cut-off = На этом гонка закончилась, поле не пройдено.
outcome-cut-off = Не доиграно, открыто { $percent }%
win-race = Победа засчитана в комнате, но рекордом не станет.

error-no-such-room = Такой комнаты нет. Проверьте, целиком ли скопирована ссылка.
error-no-such-code = Комнаты с таким кодом нет. Проверьте цифры или спросите у ведущего текущий код.
error-code-digits = Код комнаты состоит из шести цифр, например 123 456.
error-room-full = Комната заполнена: мест в ней всего { $limit }.
error-room-locked = Ведущий закрыл эту комнату. Чтобы войти, попросите открыть её.
error-no-racers = Никто не готов к гонке. Для раунда нужен хотя бы один участник с открытой страницей комнаты.
error-trivial-board = На таком поле первая же клетка открывает всё, и гонки не получится. Измените число мин.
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
error-race-level = Уровень гонки — beginner, intermediate, expert или custom.
error-race-lives = Число жизней — целое число от 1 до { $limit } или unlimited.
error-race-last-call = Время после первой победы — целое число секунд от 1 до { $limit }.
error-race-variant = Тип гонки — no-guess, hard или classic. Честная игра для гонки не годится: в ней мины перемещаются.
