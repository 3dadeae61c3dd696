attempt-resume = Seguir
attempt-again = Jugar otra vez
contest-replays-later = Las repeticiones aparecen cuando terminas.

challenge-title = Reto
challenge-heading = Un reto
challenge-made-html =
    { $who ->
        [you] Lo creaste tú
        [named] Lo creó <bdi>{ $name }</bdi>
       *[other] Lo creó otra persona
    }.
challenge-made-on-html =
    { $who ->
        [you] Lo creaste tú
        [named] Lo creó <bdi>{ $name }</bdi>
       *[other] Lo creó otra persona
    } el { $day } a las { $time }.
challenge-known-board = Ya has visto este tablero. Puedes jugarlo, pero tu partida no contará.
challenge-intro = Quien tenga este enlace juega con las mismas minas y la misma casilla inicial. Solo cuenta el primer intento.
challenge-attempts = Primeros intentos
challenge-link = Enlace para compartir
challenge-unranked = Los retos no entran en ninguna clasificación.
board-size =
    { $mines ->
        [one] { $rows } por { $cols }, { $mines } mina
       *[other] { $rows } por { $cols }, { $mines } minas
    }
board-name = { $category } ({ $size })

daily-title = Diario
daily-heading = Tablero diario
daily-intro = Es el mismo para todo el mundo y nunca hay que adivinar. Solo cuenta tu primer intento.
daily-next-minutes =
    { $minutes ->
        [one] Habrá tableros nuevos en { $minutes } minuto, a medianoche ({ $zone }).
       *[other] Habrá tableros nuevos en { $minutes } minutos, a medianoche ({ $zone }).
    }
daily-next-hours = Habrá tableros nuevos en { $hours } horas, a medianoche ({ $zone }).
daily-past = Este día ya pasó. Puedes jugar sus tableros, pero no tendrás puesto en sus resultados.
daily-too-old = Este día pasó hace demasiado tiempo para jugarlo.
daily-go-to-today = Ir a hoy
daily-results = Resultados
daily-no-result = No tienes resultado en este tablero.
daily-nobody = Nadie puntuó este día.
daily-share-label = Envía esto a quien quieras
daily-rules = Para tener puesto, gana al primer intento, ese mismo día y sin ayuda ni pausas.

streak-heading = Tu racha
streak-none = Para empezar una racha, gana sin ayuda cualquiera de los tres tableros de hoy.
streak-length-html =
    { $days ->
        [one] Llevas <b>{ $days } día</b>.
       *[other] Llevas <b>{ $days } días</b> seguidos.
    } { $longest ->
        [one] Tu mejor racha es de { $longest } día.
       *[other] Tu mejor racha es de { $longest } días.
    }
streak-pick-a-day = También puedes jugar un día pasado por diversión. No cuenta para tu racha ni para los resultados de ese día.
streak-past-days = Días pasados
streak-day-won = ganado
streak-earlier = Antes
streak-later = Después
