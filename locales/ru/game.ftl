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
    }. Выберите другой тип игры или отведите под мины примерно пятую часть клеток.
offer-advice = { error-no-board-found } Уменьшите число мин или выберите классику, где иногда приходится угадывать.
offer-no-guess = Без угадывания, мин: { $mines }
offer-classic = Классика, мин: { $mines }

mode-label = Режим
mode-open = Открыть
mode-flag = Флаг
tool-odds = Риски
tool-nudge = Намёк
tool-hint = Совет
typed-label = Введите ход
typed-turned = То же, но сначала столбец:

ask-title = Играть вне зачёта?
ask-consequence = С намёком, советом или рисками в этой игре не будет рекорда.
ask-decline = Остаться в зачёте
ask-accept = Помогите

leave-title = Бросить эту игру?
leave-consequence = Она будет считаться брошенной.
leave-decline = Играть дальше

result-name = Выберите имя для таблиц
result-named-html = Ваше имя в таблицах — <bdi>{ $name }</bdi>.
result-review = Разбор
result-again = Переиграть поле
result-contest = Результаты
result-challenge = Вызов другу
result-own-challenge = Открыть вызов
result-latest = К последней игре
result-waiting = Продолжить игру { category-name }
