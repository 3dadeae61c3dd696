settings-title = Настройки
settings-player-html = <a href="{ $link }">Ваше имя и данные</a>, а также игра на другом устройстве.
settings-invalid = Допустимые значения настройки «{ $setting }»: { $values }.

settings-no-such-language = Такого языка здесь нет. Выберите auto или один из этих: { $tags }.

setting-title =
    { $name ->
        [theme] Тема
        [squares] Размер клеток
        [turn] Широкие поля
        [sound] Звук
        [chording] Аккорды
        [hold] Удержание
       *[clock] Таймер
    }
setting-help =
    { $name ->
        [theme] «Авто» — светлая или тёмная, как в вашей системе.
        [squares] «По окну» занимает свободное место, но клетки остаются удобными для нажатия. В игре масштаб меняют + и −.
        [turn] Если держать телефон вертикально, широкое поле можно повернуть, чтобы оно прокручивалось только вверх и вниз.
        [sound] Короткие тихие звуки при открытии клетки, установке флага, победе и поражении. Нужен JavaScript.
        [chording] Клик по цифре, у которой стоят все флаги, открывает остальные соседние клетки. Средняя кнопка делает это всегда.
        [hold] Сколько держать палец на клетке, чтобы поставить флаг.
       *[clock] Скрытый таймер всё равно идёт и покажет время в конце игры.
    }
setting-choice =
    { $choice ->
        [theme-auto] Авто
        [theme-light] Светлая
        [theme-dark] Тёмная
        [theme-classic] Классика
        [squares-fit] По окну
        [squares-small] Мелкие
        [squares-medium] Средние
        [squares-large] Крупные
        [turn-on] Повернуть
        [turn-off] Как есть
        [sound-on] Вкл.
        [sound-off] Выкл.
        [chording-on] Вкл.
        [chording-off] Выкл.
        [hold-200] 0,2 с
        [hold-300] 0,3 с
        [hold-450] 0,45 с
        [hold-700] 0,7 с
        [hold-1000] 1 с
        [clock-on] Виден
       *[clock-off] Скрыт
    }
