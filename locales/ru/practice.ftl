practice-title = Работа над ошибками
practice-question = Эта позиция у вас уже была. Найдите клетку, которая точно безопасна.
practice-try-again = В этой клетке может быть мина. Попробуйте снова.
practice-answer = Вот безопасная клетка.
practice-show = Показать
practice-next =
    { $due ->
        [0] Готово
       *[other] Дальше (ещё { $due })
    }
practice-see-game = Посмотреть свой ход
practice-empty = Повторять пока нечего. Если вы угадываете без нужды или ставите неверный флаг, позиция попадает сюда.
practice-done-until = На сегодня всё. Следующая позиция вернётся { $day }.
practice-this-game = Исправить ошибки этой игры
practice-export = Скачать позиции для практики в CSV
