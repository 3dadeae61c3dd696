### This translation is model-made and has not been checked by native speakers.
###
### mine = мина
### square = клетка (covered = закрытая, blank = пустая, safe = безопасная)
### number = цифра (it is met = сходится, ringed = обведённая)
### board = поле
### row, column = ряд, столбец (a line of a file = строка)
### layout = расстановка
### open = открыть
### clear a board = пройти поле
### flag = флаг
### click = клик
### chord = аккорд
### opening = опенинг
### island = остров
### efficiency = КПД
### pattern = шаблон
### no-guess = без угадывания
### guess = угадывание, угадывать
### forced guess = вынужденное угадывание
### needless guess = лишнее угадывание
### 50/50 = 50/50
### hint = совет
### nudge = намёк
### odds = риски
### coach = тренер
### drill = задача
### review = разбор
### replay = повтор
### repeated game = переигровка
### recording = запись
### race = гонка
### racer = участник
### room = комната
### host = ведущий (of a room), администратор (of the site)
### challenge = вызов
### daily = поле дня
### streak = серия
### ranked, unranked = в зачёте, вне зачёта
### leaderboard = таблица лидеров
### clock = таймер
### Beginner, Intermediate, Expert, Custom = Новичок, Любитель, Профи, Особый
### Classic = Классика
### Hard = Сложная
### Fair = Честная

language-name = Русский
language-label = Язык
language-auto = Как в браузере
decimal-mark = ,

site-name = Сапёр
site-own-name = { $name }
site-description = «Сапёр» для любого браузера: мышью, пальцем или с клавиатуры.
preview-result =
    { $is_won ->
        [yes] Победа в «Сапёре» за { $seconds } с
       *[no] Партия в «Сапёра» длиной { $seconds } с
    }: { $board }
preview-daily = «Сапёр» дня, { $day }: { $board }
preview-challenge = Вызов в «Сапёре»: { $board }
preview-room = Присоединяйтесь к гонке в «Сапёре»: { $board }
preview-to-beat = { $title }. Лучшее время: { $seconds } с.
nav-label = Сайт
nav-tabs = Страницы раздела
nav-play = Играть
nav-puzzles = Задачи
nav-you = Вы
tab-races = Гонки и вызовы
tab-player = Профиль
nav-friends = Друзья
nav-learn = Учёба
tab-stats = Статистика
tab-lessons = Уроки
back-to-game = Назад к игре
board-label = Поле
button-play = Играть
button-save = Сохранить

level-name =
    { $level ->
        [beginner] Новичок
        [intermediate] Любитель
        [expert] Профи
       *[custom] Особый
    }
variant-label = Тип игры
variant-name =
    { $variant ->
        [no-guess] Без угадывания
        [hard] Сложная
        [fair] Честная
       *[classic] Классика
    }
variant-meaning =
    { $variant ->
        [no-guess] Поле проходится одной логикой.
        [hard] Без угадывания, но простых шаблонов не хватит.
        [fair] Если угадывать приходится, мины не будет. Угадываете без нужды — попадёте на мину.
       *[classic] Мины лежат случайно. Возможно, придётся угадывать.
    }
category-name =
    { $variant ->
        [no-guess] «{ level-name } без угадывания»
        [hard] «{ level-name } (сложная)»
        [fair] «{ level-name } (честная)»
        [recorded] «{ level-name } (запись)»
        [recorded-no-guess] «{ level-name } без угадывания (запись)»
        [recorded-hard] «{ level-name } (сложная, запись)»
        [recorded-fair] «{ level-name } (честная, запись)»
       *[classic] «{ level-name }»
    }
category-heading =
    { $variant ->
        [no-guess] { level-name } без угадывания
        [hard] { level-name } (сложная)
        [fair] { level-name } (честная)
        [recorded] { level-name } (запись)
        [recorded-no-guess] { level-name } без угадывания (запись)
        [recorded-hard] { level-name } (сложная, запись)
        [recorded-fair] { level-name } (честная, запись)
       *[classic] { level-name }
    }
