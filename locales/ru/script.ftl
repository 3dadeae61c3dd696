notice-waiting = { $cause } Ваши ходы сохранены и будут отправлены снова.
notice-waiting-here = { $cause } Не закрывайте страницу, и ходы будут отправлены снова.
notice-no-answer = Сервер не отвечает.
notice-searching = Всё ещё ищем поле без угадывания…

game-paused = Пауза
game-pausing = Ставим на паузу…
game-resuming = Продолжаем…
status-ready-to-flag = Включён режим «Флаг». Чтобы начать, выберите «Открыть».

settings-saved = Сохранено.
settings-not-saved = Не сохранено: сервер не отвечает.

tool-pause = Пауза
tool-resume = Дальше
review-play = Пуск
review-pause = Пауза
copy-button = Копировать
copy-done = Скопировано
copy-selected = Выделено

reading-neighbours = Ряд { $row }, столбец { $col }: { $square }. Вокруг: { $neighbours }.
reading-noted = { $name } { $note }
reading-up-left = сверху слева { $square }
reading-up = сверху { $square }
reading-up-right = сверху справа { $square }
reading-left = слева { $square }
reading-right = справа { $square }
reading-down-left = снизу слева { $square }
reading-down = снизу { $square }
reading-down-right = снизу справа { $square }
reading-no-work = Цифр с закрытыми соседями нет.
reading-only-work = Это единственная цифра с закрытыми соседями.
reading-covered = { square-covered }

analysis-unsent = Сервер не отвечает, поэтому последние изменения пока не учтены. Не закрывайте страницу, и они будут отправлены снова.
race-offline = Сервер не отвечает, данные могли устареть.

upload-waiting = { $cause } Не закрывайте страницу, и остальное будет отправлено снова.
upload-stopped = { $cause } Не отправлено файлов: { $files }.
upload-no-file = Выберите хотя бы один файл.
sprint-unsent = Сервер не отвечает. Нажмите на клетку ещё раз.
