review-title = Repaso
review-heading =
    { $board }: { $outcome ->
        [won] victoria en
        [lost] derrota tras
       *[left] sin terminar tras
    } { $seconds } segundos
review-date = Se jugó el { $day }.
review-date-by-html = Jugada por <bdi>{ $name }</bdi> el { $day }.
review-views = Vistas del tablero
review-view =
    { $view ->
        [time] Tiempo
        [risks] Riesgos
        [route] Atajo
       *[moves] Jugadas
    }
review-legend-moves = Elige una casilla para ver esa jugada y por qué fue buena o mala.
review-legend-time = Cuanto más oscura la casilla, más larga fue la espera antes de jugarla. Elige una para ver ese momento.
review-legend-risks = Las casillas naranjas se abrieron al azar. Elige una para ver los riesgos de ese momento.
review-legend-route-html = <i class="route"></i>Este camino despeja el tablero con <b>{ $clicks }</b> clics. <i class="own"></i>La partida usó <b>{ $own_clicks }</b>. Se calculó conociendo las minas (ZiNi). Reprodúcelo o avanza para seguirlo.
review-moves = Jugadas
review-scrubber = Jugada
review-first = Inicio
review-back = Atrás
review-next = Sig.
review-last = Fin
review-speed = Velocidad
review-times = { $speed }×
review-from-here = Jugar desde aquí
review-board-heading = Este tablero
review-download = Descargar tablero (.mbf)
review-download-replay = Descargar partida (.evf)

review-caption =
    La jugada { $number } de { $total } { $action ->
        [open] abrió la fila { $row }, columna { $col }
        [chord] abrió las casillas que rodean la fila { $row }, columna { $col }
        [flag] puso una bandera en la fila { $row }, columna { $col }
        [unflag] quitó la bandera de la fila { $row }, columna { $col }
       *[abandon] pasó a otra partida
    }{ $outcome ->
        [won] , y ganó.
        [lost] , y dio con una mina.
       *[other] .
    }
review-caption-and = { $caption } { $next }
review-trusted-flag = Se fió de la bandera errónea de la jugada { $planted }.
review-survived = Dio con una mina y costó una vida.
review-wait =
    Llevó { $seconds } segundos{ $demand ->
        [one-number] , y bastaba un número para verla.
        [several-numbers] , y hacían falta varios números.
       *[guess] .
    }
review-wasted-before =
    Justo antes hubo { $clicks } { $clicks ->
        [one] clic inútil.
       *[other] clics inútiles.
    }
review-unused-flag = Esa bandera nunca sirvió para abrir alrededor de un número.
review-the-end =
    { $is_route ->
        [yes] El tablero queda despejado tras { $total } clics.
       *[no] La partida termina tras la jugada { $total }.
    }

review-progress = Cómo fue la partida
review-tally = Clics de apertura: { $opening }. Apuestas necesarias: { $forced }. Apuestas innecesarias: { $needless }.
review-luck-html = La probabilidad de sobrevivir a todo era del <b>{ $survival } %</b>.
review-no-guess = En esta partida no se adivinó nada.
review-good-guesses = Las apuestas fueron casi las mejores posibles.
review-better-guesses = Las mejores jugadas habrían ganado unas { $times } veces más.
review-chart-note = Lo plano son paradas
review-moments = Momentos clave
moment-at = a los { $time }
moment-loss = La jugada que perdió
moment-wrong-flag = Una bandera errónea
moment-needless = Una apuesta innecesaria
moment-forced = La apuesta más arriesgada
moment-longest-stop = La parada más larga
moment-hard-spot = Un punto difícil
moment-risk =
    { $kind ->
        [wrong-flag] Esa casilla era segura
        [opening] Un clic de apertura, con un { $risk } % de riesgo
        [needless] Un { $risk } % de riesgo, y había una jugada mejor
        [forced] Un { $risk } % de riesgo, y no había otra
       *[other] Demasiado difícil de juzgar
    }
moment-wait =
    { $seconds } segundos { $demand ->
        [one-number] en una jugada que indicaba un solo número
        [several-numbers] en una jugada que pedía varios números
       *[guess] antes de una apuesta
    }
moment-waste = Se llevaron { $seconds } segundos en total, y aquí fue lo peor
review-see-habits = Mira qué mejorar, según tus victorias
review-chart-top = Tablero despejado
review-waste =
    { $clicks ->
        [one] Hubo { $clicks } clic inútil, en { $places }.
       *[other] Hubo { $clicks } clics inútiles, sobre todo en { $places }.
    }
review-show-waste = Verlos en el tablero
review-waste-legend = Cada etiqueta blanca cuenta los clics inútiles en su casilla.
