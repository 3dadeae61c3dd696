game-heading = Игра { category-name }
game-skip = Пропустить поле
game-refresh = Обновить
game-board = Минное поле
game-mines-left = Мины
game-new = Новая игра

size-variant-later = Следующая игра — «{ variant-name }». Эта идёт как шла.
size-rows = Ряды
size-cols = Столбцы
size-mines = Мины
size-deal = Начать

offer-advice-hard =
    Не удалось вовремя найти сложное поле на { $mines } { $mines ->
        [one] мину
        [few] мины
       *[other] мин
    }. Сложные поля получаются размером от 5 на 5 до 40 на 40, если мины занимают примерно пятую часть клеток.
offer-advice = { error-no-board-found } Уменьшите число мин или выберите классику, где иногда приходится угадывать.
offer-no-guess = Без угадывания, мин: { $mines }
offer-classic = Классика, мин: { $mines }

mode-label = Режим
mode-open = Открыть
mode-flag = Флаг
tool-help = Помощь
help-nudge = Куда смотреть?
help-nudge-note = Обводит часть поля
help-hint = Покажите безопасную клетку
help-hint-note = И объясните, шаг за шагом
help-odds = Насколько опасна каждая клетка?
help-odds-note = Показывает вероятность мины
help-hide-odds = Скрыть риски
help-hide-odds-note = Убирает проценты с поля
help-sets-no-record = Игра с помощью не идёт в рекорды.
typed-label = Введите ход
typed-turned = Или введите ход, начиная со столбца:

leave-title = Бросить эту игру?
leave-consequence = Она будет считаться брошенной.
leave-decline = Играть дальше

result-name = Ваше имя в таблице лидеров
result-named-html = Вы в таблице лидеров под именем <bdi>{ $name }</bdi>.
result-review = Разбор
result-again = Переиграть поле
result-contest = Результаты
result-challenge = Вызов другу
result-own-challenge = Открыть вызов
result-latest = К последней игре
result-waiting = Продолжить игру { category-name }
ending-best =
    { $is_first ->
        [yes] Ваш первый рекорд!
       *[no] Новый рекорд!
    }
ending-win =
    { $is_own ->
        [yes] Победа!
       *[no] Эта игра выиграна
    }
ending-cleared = Поле пройдено!
ending-time-html = { $seconds } <small>с</small>
ending-mine = Здесь была мина
ending-wrong-flag = Флаг стоял не там
ending-bad-luck = Просто не повезло
ending-left = Эта игра не доиграна
ending-undo = Отменить ход и продолжить
ending-undo-note = В рекорды это не пойдёт.
ending-no-guess = Поля «Без угадывания» всегда решаются одной логикой.
ending-no-guess-button = Играть без угадывания
ending-bests = Ваши рекорды, в секундах
today-not-won =
    { $is_lost ->
        [yes] мина
       *[no] брошена
    }
ending-place-html =
    { $is_listed ->
        [yes] Вы
       *[no] С именем вы были бы
    } на <b>{ $place }-м месте</b> в <a href="{ $link }">таблице этой недели</a>.
ending-streak-html =
    Ваша серия: <b>{ $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    }</b>.
ending-daily-place-html =
    { $is_listed ->
        [yes] Сегодня вы
       *[no] С именем сегодня вы были бы
    } на <b>{ $place }-м месте</b>.
share-button = Поделиться
