time-heading = En qué se fue el tiempo
part-name =
    { $part ->
        [travel] Desplazarse
        [one-number] Leer un número
        [several-numbers] Combinar números
        [guessing] Elegir apuestas
        [stalls] Paradas largas
        [wasted] Clics inútiles
        [unused-flags] Banderas sin usar
        [opening] Clics de apertura
       *[base] Ritmo normal
    }
part-meaning =
    { $part ->
        [travel] Ir a una casilla más lejana
        [one-number] Dudar donde bastaba un número
        [several-numbers] Pensar donde hacían falta varios números
        [guessing] Pensar antes de adivinar
        [stalls] Esperar más de diez veces lo que lleva una jugada fácil
        [wasted] Clics que no abrieron nada ni marcaron una mina nueva
        [unused-flags] Banderas que nunca sirvieron para abrir alrededor de un número
        [opening] Los clics a ciegas del principio
       *[base] El tiempo habitual de una jugada fácil, una vez por jugada
    }
part-advice =
    { $part ->
        [travel] Prueba a terminar las casillas cercanas al puntero antes de saltar a otra zona.
        [one-number] Prueba a mirar el siguiente número mientras haces el clic actual.
        [several-numbers] Prueba las lecciones de patrones como 1-1 y 1-2, hasta verlos sin contar.
        [guessing] Prueba a adivinar enseguida cuando veas que ningún número podrá decidirlo.
        [stalls] Prueba a pasar a otra zona en cuanto te atasques.
        [wasted] Prueba a pulsar un número solo cuando tenga todas sus banderas y quede algo por abrir.
        [unused-flags] Prueba a poner una bandera solo si vas a usarla para abrir alrededor de un número.
        [opening] Prueba a hacer los primeros clics sin pararte a leer los números.
       *[base] Prueba a jugar un poco más rápido de lo que te resulta cómodo.
    }
habits-heading = En qué se te va el tiempo
habits-work-on = Qué mejorar: { $name }
habits-at-stake = En tus últimas { $wins } victorias, esto te llevó { $seconds } segundos más por partida que a quienes juegan a tu velocidad.
habits-nothing-stands-out = Nada destaca en particular
habits-like-others = En tus últimas { $wins } victorias, nada te llevó claramente más que a quienes juegan a tu velocidad.
habits-needs-more = Gana { $more } más a esta velocidad y podremos compararte con otros jugadores
habits-own-games = Comparado con tus victorias anteriores
habits-change =
    «{ $name }» te lleva ahora { $seconds } segundos { $has_risen ->
        [yes] más
       *[no] menos
    } por partida que antes.
habits-examples =
    { $shows_part ->
        [yes] Míralo en tus partidas:
       *[no] Tus paradas más largas:
    }
habits-example = { $seconds } segundos en la jugada { $number }, el { $day }
habits-per-win = Tiempo por victoria
habits-recent =
    { $wins ->
        [1] Tu última victoria
       *[other] Tus últimas { $wins } victorias
    }
habits-reference =
    { $has_norm ->
        [yes] Otros a tu velocidad
       *[no] Victorias anteriores
    }
habits-trend = De antes a ahora
habits-norms = Solo las victorias clásicas en Experto de menos de 120 segundos se comparan con otros jugadores. Sus cifras vienen de 594 victorias de 26 jugadores rápidos, de las grabaciones públicas de la Gold Sheep Cup.
habits-waiting = Victorias aún por medir: { $wins }. Recarga en un momento.
