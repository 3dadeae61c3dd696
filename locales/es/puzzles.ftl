tab-rated = Puntuados
tab-topics = Temas
tab-sprint = Sprint
tab-mistakes = De mis partidas
puzzle-question =
    { $goal ->
        [mine] Pulsa una casilla que tenga que ser mina
        [guess] Nada es seguro. Pulsa la de menos riesgo
        [chord] Pulsa un número que pueda abrir sus otras casillas
       *[safe] Abre una casilla que tenga que ser segura
    }
puzzle-facts-html =
    { $mines ->
        [one] Queda
       *[other] Quedan
    } <b>{ $mines }</b> { $mines ->
        [one] mina.
       *[other] minas.
    }{ $has_flags ->
        [yes] { " " }Las banderas están bien.
       *[no] { "" }
    }
puzzle-verdict =
    { $verdict ->
        [right] ¡Correcto!
        [wrong] Esa no
       *[shown] Esta es la respuesta
    }
puzzle-answered =
    { $is_solved ->
        [yes] Resuelto
       *[no] Fallado
    }
puzzle-skip = Saltar
puzzle-give-up-note = Ayuda muestra la respuesta. Ayuda y Saltar cuentan como fallo.
puzzle-why = Muéstrame por qué
puzzle-your-square = Por qué no tu casilla
puzzle-right-square = Una respuesta correcta
puzzle-next = Siguiente acertijo
puzzle-your-rating = Tu puntuación en acertijos
puzzle-rating-meaning = Sube cuando resuelves un acertijo y baja cuando fallas. Recibes acertijos que puedes resolver unas tres de cada cuatro veces.
puzzle-history =
    { $puzzles ->
        [1] En tu último acertijo
       *[other] En tus últimos { $puzzles } acertijos
    }, tu puntuación pasó de { $first } a { $last }.
puzzle-rated = Este acertijo tiene una puntuación de { $rating }.
puzzle-theme-was = El tema era
puzzle-theme-later = Verás el tema después de responder.
puzzle-take-lesson = Ir a la lección
puzzle-choose-theme = Elige un tema
puzzle-export = Descargar mis acertijos y puntuaciones en CSV
topic-pattern = Patrón { $pattern }
topic-name =
    { $topic ->
        [hidden-pattern] Un patrón oculto
        [two-numbers] Dos números
        [groups] Grupos
        [count] Contar las minas
        [what-if] ¿Y si…?
        [best-guess] La mejor apuesta
       *[one-number] Un número
    }
sprint-rules = Resuelve todos los acertijos que puedas en tres minutos. Cada vez son más difíciles, y el tercer fallo termina el sprint. No cambia tu puntuación.
sprint-start = Empezar un sprint
sprint-time-left = Tiempo restante
sprint-score-html = Resueltos: <b>{ $solved }</b>. Fallos: <b>{ $misses }</b> de { $limit }.
sprint-result = Resolviste { $solved } en tu último sprint
sprint-best =
    { $is_new ->
        [yes] ¡Es tu nuevo récord!
       *[no] Tu récord es { $best }.
    }
sprint-look-back = Elige una marca o una cruz para ver ese acertijo y su explicación.
