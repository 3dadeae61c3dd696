practice-title = Practica con tus errores
practice-question = Esto es de una de tus partidas. Encuentra una casilla que tenga que ser segura.
practice-try-again = En esa casilla podría haber una mina. Prueba otra vez.
practice-answer = Aquí hay una casilla segura.
practice-show = Muéstrame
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
