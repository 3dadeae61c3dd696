coach-start =
    La primera casilla siempre es segura, así que empieza por la de la marca verde.{ $is_flagged ->
        [yes] { " " }Antes, quítale la bandera.
       *[no] { "" }
    }
coach-wrong-flag = Una bandera está mal: su casilla es segura.
coach-pattern = Es el patrón { $pattern }.
coach-best-guess =
    Ninguna casilla es segura del todo, así que hay que adivinar. La casilla marcada tiene un { $risk } % de riesgo de mina. { $why }{ $is_flagged ->
        [yes] { " " }Antes, quítale la bandera.
       *[no] { "" }
    }
coach-free-guess =
    Ninguna casilla es segura del todo, y en una partida justa eso hace segura cualquier apuesta, salvo sobre una mina segura. Prueba la casilla marcada.{ $is_flagged ->
        [yes] { " " }Antes, quítale la bandera.
       *[no] { "" }
    }
coach-guess-and-chance = { $advice } Con juego perfecto, la probabilidad de ganar es del { $chance } %.
coach-nothing-certain = Ninguna casilla es segura del todo, así que hay que adivinar.
coach-area = Mira la zona enmarcada. Ahí puedes deducir una casilla segura.
coach-area-place = Va desde { $first } hasta { $last }.
odds-legend =
    La cifra de cada casilla cubierta es su riesgo de mina, en porcentaje.{ $has_outline ->
        [yes] { " " }Las casillas con borde son las más seguras.
       *[no] { "" }
    }
odds-legend-far = { odds-legend } Cada casilla cubierta sin cifra tiene un { $risk } %.

guess-safest =
    { $ties ->
        [one] No hay casilla más segura.
       *[other] No hay casilla más segura. Otras tienen el mismo riesgo, pero no te ayudarían más.
    }
guess-fifty-fifty = Es un 50/50 que ningún número va a aclarar, así que puedes adivinar ya.
guess-cut-off = Esta zona está aislada del resto del tablero, así que esperar no te dará más datos.
guess-wins-more = La casilla de menor riesgo ({ $least } %) solo da el { $worth } % de las victorias que da esta.
guess-safest-is-dead = La casilla de menor riesgo ({ $least } %) solo puede mostrar un número, así que no aclararía nada.
guess-avoids-fifty-fifty = A diferencia de la casilla de menor riesgo ({ $least } %), evita un 50/50.
guess-leads-on = El { $chance } % de las veces demuestra que otra casilla es segura. La de menor riesgo ({ $least } %) lo hace el { $safest_chance } % de las veces.
guess-leaves-more = Deja mejores opciones para las próximas jugadas que la casilla de menor riesgo ({ $least } %).

verdict-first = La primera casilla siempre es segura.
verdict-opening-click = Un clic de apertura, con un { $risk } % de probabilidad de mina.
verdict-proven = Era segura por lógica: no había riesgo.
verdict-spared = Apuesta forzada, que en una partida justa siempre es segura.
verdict-wrong-flag = Bandera incorrecta: esa casilla era segura.
verdict-unjudged = Esta posición es demasiado compleja para evaluarla.
verdict-guess = { $taken } { $alternative }
verdict-was-mine = Los números mostraban que ahí había una mina.
verdict-was-risk =
    { $is_forced ->
        [yes] Había que adivinar
       *[no] No hacía falta adivinar
    }, y el riesgo de mina era del { $risk } %.
verdict-safe-instead = Había otra casilla segura del todo.
verdict-none-safer = No había casilla más segura.
verdict-none-better = No había apuesta mejor.
verdict-unavoidable = Ninguna otra casilla habría podido aclararla.
verdict-guess-instead = Había otra casilla más segura, con un { $risk } %.
verdict-best-instead = Gana el { $worth } % de las veces que la mejor apuesta, cuyo riesgo era del { $risk } %.

answer-uncertain = Esa casilla puede ser segura o tener una mina: su riesgo es del { $risk } %.
answer-safest = La casilla marcada tiene un { $risk } % de riesgo, y no hay otra más segura.
answer-chord-early =
    Ese { $number } tiene { $flags } { $flags ->
        [one] bandera
       *[other] banderas
    }, así que aún no puede despejar.
answer-chord-ready = Ese { $number } tiene todas sus banderas, así que al pulsarlo se abren sus demás vecinas.
answer-chord-done = No queda nada por abrir alrededor de ese { $number }.
