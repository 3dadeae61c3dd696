analyze-title = Анализ
analyze-heading = Анализ позиции

analyze-invitation = Выберите цифру и нажимайте на клетки или вставьте поле.
analyze-ask-total = Сколько всего мин на этом поле?
analyze-safe =
    { $count ->
        [1] Безопасна одна клетка — с галочкой.
       *[other] Безопасных клеток — { $count }, они с галочками.
    }
analyze-guess = Угадывать лучше в A.
analyze-only-supposed = Других безопасных клеток нет. Чтобы продолжить, задайте цифру клетке с допущением.
analyze-no-proofs = Остались только мины.
analyze-conflict =
    { $count ->
        [1] Позиция невозможна: отмеченная цифра не сходится.
       *[other] Позиция невозможна: отмеченные цифры ({ $count }) не могут сойтись все сразу.
    }
analyze-places = Смотрите: { $places }.

analyze-assumed = Число мин в тексте не указано, поэтому взято обычное для этого размера: { $mines }.
analyze-win-chance = При лучшей игре шанс на победу — { $chance }%.
analyze-square = Ряд, столбец
analyze-place = { $row }, { $col }
analyze-risk = Риск
analyze-wins = Шанс победы
analyze-worth = Шанс победы в сравнении с A
analyze-inexact = Расстановок слишком много для полного перебора, поэтому порядок приблизительный.
analyze-link = Ссылка на эту позицию
analyze-no-link = Позиция слишком велика для ссылки.

tools-label = Во что нажатие превратит клетку
tool-cover = Закрытая
tool-suppose-mine = Допустим, мина
tool-suppose-safe = Допустим, мины нет
analyze-resize = Задать
analyze-undo = Отмена
analyze-bad-sides = И рядов, и столбцов должно быть от 1 до { $limit }.
analyze-bad-total = Мин должно быть от 0 до { $squares }.
analyze-too-many-edits = За раз можно отправить не больше { $limit } правок. Ни одна из этих не внесена.
analyze-keys-html = Клавиши на поле: от <kbd>0</kbd> до <kbd>8</kbd> — цифра, <kbd>H</kbd> — закрыть, <kbd>M</kbd> — допустить мину, <kbd>S</kbd> — допустить, что мины нет, <kbd>U</kbd> — отменить. Правый клик закрывает клетку.

analyze-bring = Вставить или загрузить поле
analyze-paste = Текст или ссылка
analyze-submit = Анализ
analyze-file = Или файл, например запись игры
analyze-open = Открыть файл
analyze-formats-html = Позиция — это ширина, высота и число мин, а под ними ряды клеток: от <code>0</code> до <code>8</code>, <code>H</code> — закрытая, <code>F</code> — флаг. Расстановка начинает игру вне зачёта: это ряды из <code>*</code> и <code>.</code>, поле из эмодзи, ссылка ZiNi или файл <code>.mbf</code>.
analyze-is-layout = Это расстановка. Нажмите «Анализ», чтобы сыграть.
analyze-is-archive = Это архив. Распакуйте его и выберите один файл либо добавьте все игры на странице записей.
