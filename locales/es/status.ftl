status-ready =
    { $variant ->
        [no-guess] Abre cualquier casilla. Nunca tendrás que adivinar.
        [hard] Abre cualquier casilla. Nunca tendrás que adivinar, pero sí pensar.
        [fair] Abre cualquier casilla. Luego, adivina solo si ninguna es segura por lógica.
       *[classic] Abre cualquier casilla. La primera siempre es segura.
    }
status-start-here = Empieza en la casilla marcada: fila { $row }, columna { $col }.
status-opened-one =
    { $number ->
        [0] Se abrió 1 casilla: una vacía en la fila { $row }, columna { $col }.
        [8] Se abrió 1 casilla: un 8 en la fila { $row }, columna { $col }.
       *[other] Se abrió 1 casilla: un { $number } en la fila { $row }, columna { $col }.
    }
status-opened-many = Se abrieron { $count } casillas alrededor de la fila { $row }, columna { $col }.
status-flagged = Bandera puesta en la fila { $row }, columna { $col }. { status-mines-left }
status-unflagged = Bandera quitada de la fila { $row }, columna { $col }. { status-mines-left }
status-mines-left =
    { $mines ->
        [1] Queda 1 mina.
       *[other] Quedan { $mines } minas.
    }
status-won =
    { $is_own ->
        [yes] Ganaste en { $seconds } segundos.
       *[no] Partida ganada en { $seconds } segundos.
    }
status-won-best = Ganaste en { $seconds } segundos. ¡Nuevo récord!
status-lost =
    { $is_own ->
        [yes] Pisaste una mina en la fila { $row }, columna { $col }.
       *[no] Explotó una mina en la fila { $row }, columna { $col }.
    }
status-lost-by-chord = { status-fatal-chord } { status-wrong-flags }
status-fatal-chord =
    { $is_own ->
        [yes] { $mines ->
            [one] Al abrir alrededor de la fila { $row }, columna { $col }, diste con una mina.
           *[other] Al abrir alrededor de la fila { $row }, columna { $col }, diste con { $mines } minas.
        }
       *[no] { $mines ->
            [one] Al abrir alrededor de la fila { $row }, columna { $col }, se dio con una mina.
           *[other] Al abrir alrededor de la fila { $row }, columna { $col }, se dio con { $mines } minas.
        }
    }
status-wrong-flags =
    { $flags ->
        [one] La bandera { $places } era incorrecta.
       *[other] Las banderas { $places } eran incorrectas.
    }
places-one = de la fila { $row }, columna { $col }
places-more = { $earlier } y de la fila { $row }, columna { $col }
status-abandoned =
    { $is_own ->
        [yes] Abandonaste esta partida por otra.
       *[no] Esta partida se abandonó por otra.
    }
status-paused = En pausa. El tablero está oculto y el reloj, detenido.
status-resumed = Sigue la partida. El reloj está en marcha.
status-still-paused = La partida está en pausa. Pulsa Seguir para jugar.
status-not-paused = La partida no está en pausa.
status-not-started = El reloj empieza cuando abres la primera casilla.
status-hint = Aquí tienes una pista.
status-not-helped = No se pudo dar ayuda aquí, así que no cuenta como ayuda usada.
status-odds-later = Los riesgos aparecerán cuando abras la primera casilla.
status-odds-shown = Se muestra el riesgo de mina, en porcentaje. Las casillas que no tocan ningún número tienen todas el mismo.
status-odds-hidden = Los riesgos están ocultos.

refused-already-open = La casilla de la fila { $row }, columna { $col } ya está abierta.
refused-already-flagged = Ya hay una bandera en la fila { $row }, columna { $col }.
refused-not-flagged = No hay bandera en la fila { $row }, columna { $col }.
refused-protected = Una bandera protege la casilla de la fila { $row }, columna { $col }. Quítala primero.
refused-not-a-number = La casilla de la fila { $row }, columna { $col } sigue cubierta. Solo se puede abrir alrededor de un número.
refused-flag-count =
    { $number ->
        [one] Para abrir sus vecinas, el número de la fila { $row }, columna { $col } necesita { $number } bandera alrededor, y tiene { $flags }.
       *[other] Para abrir sus vecinas, el número de la fila { $row }, columna { $col } necesita { $number } banderas alrededor, y tiene { $flags }.
    }
refused-not-the-start = Este tablero empieza en la casilla marcada: fila { $row }, columna { $col }.
refused-nothing-to-open = No queda nada que abrir alrededor de la fila { $row }, columna { $col }.
