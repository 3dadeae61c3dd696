playing-helped = Esta partida no vale como récord, porque usaste ayuda.
playing-repeated = Esta partida no vale como récord, porque este tablero ya se jugó.
playing-imported = Esta partida no vale como récord, porque el tablero es importado.
playing-untimed = No vale como récord: el servidor se suspendió, se reinició o cambió de hora, así que no se puede cronometrar la partida.
playing-late = Este tablero diario es de un día pasado, así que tu partida no tendrá puesto en sus resultados.
playing-daily =
    { $is_paused ->
        [yes] Diario de hoy, con pausa: ganar mantiene tu racha, pero no te da puesto en los resultados de hoy.
       *[no] Diario de hoy. Gana sin pausar para tener puesto en los resultados de hoy.
    }
playing-challenge =
    { $is_paused ->
        [yes] Reto con pausa: si ganas, irás detrás de las demás victorias.
       *[no] Reto. Este primer intento entra en los resultados.
    }

win-first-record = Es tu primer récord en { category-name }. Ahora, a superarlo.{ win-if-paused }
win-new-record = Son { $seconds } segundos menos que tu récord anterior ({ category-name }).{ win-if-paused }
win-record-stands = Tu récord en { category-name } sigue siendo de { $seconds } segundos.{ win-if-paused }
win-if-paused =
    { $is_paused ->
        [yes] {" "}Una partida pausada no entra en ninguna clasificación.
       *[no] {""}
    }
win-daily =
    { $is_paused ->
        [yes] Mantienes tu racha diaria, pero una partida pausada no tiene puesto en los resultados del día.
       *[no] Cuenta para tu racha diaria y para los resultados del día.
    }
win-challenge =
    { $is_paused ->
        [yes] Una partida pausada va detrás de las demás victorias de su reto.
       *[no] Cuenta en los resultados del reto.
    }
win-helped = No vale como récord, porque se usó ayuda.
win-repeated = Un tablero repetido no vale como récord.
win-imported = Un tablero importado no vale como récord.
win-custom = Un tablero a medida no vale como récord.
win-too-simple =
    { $bbbv ->
        [one] No vale como récord: el tablero se podía despejar con { $bbbv } clic, y el mínimo en { category-name } es { $floor }.
       *[other] No vale como récord: el tablero se podía despejar con { $bbbv } clics, y el mínimo en { category-name } es { $floor }.
    }
win-one-request = No vale como récord: todas las jugadas llegaron al servidor a la vez, así que no se pudo cronometrar.
win-untimed = No vale como récord. El servidor se suspendió, se reinició o cambió de hora, así que no se pudo cronometrar la partida.
win-streak-held = Tu racha no avanza hasta que termines o abandones tu otra partida de este tamaño.
win-late = El tablero se terminó después de su día, así que la victoria no tiene puesto en sus resultados.
win-recorded = Cuenta entre tus grabaciones y no entra en ninguna clasificación.
win-other-rules = No vale como récord, porque se jugó en un programa con otras reglas.
win-unranked-elsewhere = Esta victoria no contaba como mejor marca en el sitio donde se jugó, así que aquí tampoco.
win-struck = La administración anuló este resultado.

fair-lost = En una partida justa, si adivinas sin necesidad siempre sale una mina.
fair-forced = Apuestas forzadas: { $forced }.
fair-unweighed =
    En { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }, el tablero era demasiado complejo para saber si hacía falta adivinar, así que se aplicaron las reglas clásicas.

outcome-won = Ganada en { $seconds } s
outcome-forced = Apuesta forzada, { $percent } % despejado
outcome-mistake = Error, { $percent } % despejado
outcome-unjudged = Perdida, { $percent } % despejado
outcome-abandoned = Abandonada, { $percent } % despejado
caveat-label =
    { $caveat ->
        [helped] con ayuda
        [repeated] repetida
        [imported] importada
        [late] fuera de plazo
        [untimed] sin cronometrar
        [struck] anulada
        [too-simple] tablero muy fácil
        [other-rules] otras reglas
        [unranked-elsewhere] no puntuó donde se jugó
        [one-request] jugadas enviadas a la vez
       *[paused] con pausa
    }

share-plain =
    { $is_won ->
        [yes] 🚩 Victoria en { $seconds } s: Buscaminas diario, { level-name }, { $day }. { $link }
       *[no] 💥 Derrota tras { $seconds } s: Buscaminas diario, { level-name }, { $day }. { $link }
    }
share-with-caveat =
    { $is_won ->
        [yes] 🚩 Victoria en { $seconds } s ({ caveat-label }): Buscaminas diario, { level-name }, { $day }. { $link }
       *[no] 💥 Derrota tras { $seconds } s ({ caveat-label }): Buscaminas diario, { level-name }, { $day }. { $link }
    }
share-win = 🚩 He ganado al buscaminas en { $seconds } s: { $board }. { $link }
share-win-with-caveat = 🚩 He ganado al buscaminas en { $seconds } s ({ caveat-label }): { $board }. { $link }

figure-number = { $number }
figure-percent = { $percent } %
figure-none = –
label-time = Tiempo
label-bbbv = 3BV
label-speed = 3BV/s
label-clicks = Clics
label-efficiency = Eficiencia
label-best = Récord
figures-explained = El 3BV/s mide la velocidad: el 3BV de un tablero es el mínimo de clics simples que lo despejan. La eficiencia lo compara con los clics que se hicieron.
figure-seconds = { $seconds } s

more-figures = Más cifras
all-figures = Qué significan estas cifras, y más
more-left = Clics izquierdos
more-left-meaning = Clics para abrir una casilla.
more-right = Clics derechos
more-right-meaning = Banderas puestas o quitadas.
more-chords = Chordings
more-chords-meaning = Clics que abren todo alrededor de un número.
more-wasted = Clics inútiles
more-wasted-meaning = Todos menos los que abrieron una casilla o pusieron bandera en una mina por primera vez.
more-bbbv-meaning = El mínimo de clics que despejan el tablero sin chording.
more-zini = ZiNi
more-zini-meaning = El mínimo aproximado de clics que despejan el tablero con banderas y chording.
more-openings = Aperturas
more-openings-meaning = Zonas vacías que se abren con un clic.
more-islands = Islas
more-islands-meaning = Grupos de números que no tocan ninguna apertura.
more-efficiency-meaning = 3BV resuelto por cada 100 clics.
more-throughput = Rendimiento
more-throughput-meaning = 3BV resuelto por cada clic útil.
more-correctness = Precisión
more-correctness-meaning = La proporción de clics útiles.
more-estimate = Tiempo estimado
more-estimate-meaning = Lo que habría durado el tablero entero a este ritmo.
best-figure =
    { $used_flags ->
        [yes] { $figure ->
            [speed] Tu mejor 3BV/s con banderas.
            [efficiency] Tu mejor eficiencia con banderas.
           *[both] Tu mejor 3BV/s y tu mejor eficiencia con banderas.
        }
       *[no] { $figure ->
            [speed] Tu mejor 3BV/s sin banderas.
            [efficiency] Tu mejor eficiencia sin banderas.
           *[both] Tu mejor 3BV/s y tu mejor eficiencia sin banderas.
        }
    }
