practice-title = Practica con tus errores
practice-question = Este es un momento de una de tus partidas. Solo lo ves tú, y no cambia tu puntuación.
practice-returns = Este volverá el { $day }.
practice-learnt = Ya lo has aprendido, así que no volverá.
practice-game-done = Ya has repasado todos los errores de esta partida.
practice-others = Repasar errores de otras partidas ({ $due })
practice-next =
    { $due ->
        [0] Terminar
        [one] Siguiente (queda { $due })
       *[other] Siguiente (quedan { $due })
    }
practice-see-game = Ver lo que jugaste
practice-empty = No hay nada que reintentar. Cuando adivines sin necesidad o pongas una bandera incorrecta, esa posición volverá aquí.
practice-done-until = Eso es todo por hoy. La próxima vuelve el { $day }.
practice-this-game = Practicar los errores de esta partida
practice-export = Descargar mis posiciones de práctica en CSV
