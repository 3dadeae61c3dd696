practice-title = Работа над ошибками
practice-question = Это момент из вашей игры. Его видите только вы, и рейтинг он не меняет.
practice-returns = Эта задача вернётся { $day }.
practice-learnt = Эта задача усвоена и больше не вернётся.
practice-game-done = Вы разобрали все ошибки этой игры.
practice-others = Ошибки из других игр ({ $due })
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
