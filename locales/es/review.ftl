review-title = Repaso
review-heading = Repaso: { category-name }
review-heading-by-html = Repaso: { category-name }, de <bdi>{ $name }</bdi>
review-date = Se jugó el { $day }.
review-moves = Jugadas
review-scrubber = Jugada
review-first = Inicio
review-back = Atrás
review-next = Sig.
review-last = Fin
review-speed = Velocidad
review-times = { $speed }×
review-show-odds = Ver riesgos
review-hide-odds = Ocultar riesgos
review-from-here = Jugar desde aquí
review-board-heading = Este tablero
review-again = Jugarlo sin puntuar
review-download = Descargar tablero (.mbf)
review-download-replay = Descargar partida (.evf)
review-link = Enlace a este repaso

review-before-first = Antes de la primera jugada.
review-caption =
    Jugada { $number } de { $total }, a los { $seconds } segundos: { $action ->
        [open] abre en la fila { $row }, columna { $col }
        [chord] hace chording en la fila { $row }, columna { $col }
        [flag] pone una bandera en la fila { $row }, columna { $col }
        [unflag] quita la bandera de la fila { $row }, columna { $col }
       *[abandon] se va a otra partida
    }{ $outcome ->
        [won] , y gana.
        [lost] , y pisa una mina.
       *[other] .
    }
review-caption-flag = { $caption } Confió en la bandera incorrecta de la jugada { $planted }.
review-caption-judged = { $caption } { $verdict }

review-progress = Progreso
review-tally =
    { $proven ->
        [one] { $proven } jugada demostrada
       *[other] { $proven } jugadas demostradas
    }, { $forced ->
        [one] { $forced } apuesta forzada
       *[other] { $forced } apuestas forzadas
    } y { $needless ->
        [one] { $needless } apuesta innecesaria
       *[other] { $needless } apuestas innecesarias
    }.
review-skill-html = <b>Habilidad: { $skill } %.</b> Es la parte de la probabilidad de ganar que conservaron estas decisiones, frente a las mejores.
review-luck-html =
    { $guesses ->
        [one] La probabilidad de sobrevivir a esa apuesta era del <b>{ $survival } %</b>.
       *[other] La probabilidad de sobrevivir a las { $guesses } apuestas era del <b>{ $survival } %</b>.
    }
review-chart-top = Todo el 3BV: { $bbbv }
review-move = Jugada { $number }
review-long-wait = Llegó tras una de las esperas más largas: { $seconds } segundos.
review-waste =
    { $clicks ->
        [one] Hubo { $clicks } clic inútil, en { $places }.
       *[other] Hubo { $clicks } clics inútiles, sobre todo en { $places }.
    }
review-show-waste = Verlos en el tablero
review-waste-legend = Cada etiqueta blanca cuenta los clics inútiles en su casilla.
