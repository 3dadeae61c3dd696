races-heading = Carreras entre amigos
races-intro = Todo el mundo recibe el mismo tablero a la vez. Comparte un enlace y podrán unirse hasta 50 personas, sin cuenta.
races-make = Crear sala
races-rooms = Tus salas
races-challenges = Tus retos
races-no-challenge = Termina una partida y podrás retar a alguien a jugar ese tablero cuando quiera.
races-new = resultados nuevos
races-room-counts = Participantes: { $racers }. Rondas: { $rounds }.
races-challenge-results = Resultados de amigos: { $results }.
race-name = Tu nombre
race-host-name = Admin

room-title = Carrera
room-heading-html = Sala de <bdi>{ $host }</bdi>
room-empty = Sala vacía
room-join = Unirme
room-start = Empezar
room-next = Otra ronda
room-end = Terminar ronda
room-wait = Quien administra la sala inicia la ronda. Deja esta página abierta para participar.
room-link = Enlace a esta sala
room-qr = El enlace como código QR
room-rules = La ronda termina { $seconds } segundos después de la primera victoria. Ganas un punto por cada rival que superes y otro por despejar el tablero.
room-change-board = Cambiar el tablero
room-settings = Ajustes de la sala
room-next-board = Tablero de la próxima ronda
room-rename = Cambiar tu nombre
room-back = Volver a la sala
room-still = Esta página no se actualiza sola.
room-watch = Mirar sin participar
room-remove-html = Expulsar a <bdi>{ $name }</bdi>
room-remove-consequence = Quien sea expulsado no podrá volver a entrar, y su nombre se ocultará.
room-leave = Salir de la sala
leave-room-question = ¿Salir de esta sala?
leave-room-consequence =
    { $points ->
        [0] Puedes volver a entrar con el enlace de la sala.
        [one] Perderás { $points } punto, aunque vuelvas a entrar.
       *[other] Perderás tus { $points } puntos, aunque vuelvas a entrar.
    }
leave-room-mid-round = También abandonarás la ronda en curso.
leave-room-as-host = Quien lleve más tiempo en la sala pasará a ser su anfitrión.
leave-room-decline = Quedarme
room-round = Ronda { $round }
room-points = Puntos
room-standings = Posiciones
race-size = Tamaño

race-racers = Participantes
racer-name = { $name }
racer-host = admin
racer-away = ausente
racer-next-round = entra en la próxima ronda
racer-done =
    { $status ->
        [won] terminó
       *[lost] fuera
    }
racer-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
race-seconds-left = Segundos restantes:
race-controls = Controles de admin
race-lobby =
    { $racers ->
        [one] Hay { $racers } participante.
       *[other] Hay { $racers } participantes.
    }
race-countdown = La ronda { $round } está a punto de empezar.
race-begun = Empezó la ronda { $round }.
race-cleared-html = <bdi>{ $name }</bdi> despejó el tablero en { $seconds } segundos.
race-out-html = <bdi>{ $name }</bdi> queda fuera, con un { $percent } %.
race-won-html = <bdi>{ $name }</bdi> ganó la ronda { $round } en { $seconds } segundos.
race-no-winner = Nadie despejó el tablero en la ronda { $round }.

race-watch = Ver al resto
race-room = Ir a la sala
race-give-up = Rendirse
give-up-question = ¿Rendirte en esta ronda?
give-up-consequence = Conservas tu lugar en la sala y tus puntos, y tu puesto depende de hasta dónde llegaste. Se corta tu racha de victorias.
race-late-moves = Tus últimas jugadas llegaron al servidor cuando tu partida ya había terminado, así que no cuentan.
status-gave-up =
    { $is_own ->
        [yes] Te rendiste en esta ronda.
       *[no] Esta ronda se abandonó.
    }
race-veiled = Las minas y el repaso se verán al terminar la ronda.
status-cut-off = La carrera terminó aquí, con el tablero sin despejar.
outcome-cut-off = Sin terminar, { $percent } % despejado
win-race = Cuenta en su sala, pero no vale como récord.

error-no-such-room = Esa sala no existe. Comprueba que el enlace esté completo.
error-room-full = La sala está llena: tiene { $limit } lugares.
error-too-many-watching = Esta sala ya está abierta en { $limit } páginas.
error-removed = Quien administra esta sala te expulsó. Puedes seguir mirando.
error-not-the-host = Solo puede hacerlo quien administra la sala.
error-not-begun = La cuenta regresiva sigue en marcha.
error-round-is-on = Aún hay gente compitiendo en este tablero, así que sus minas están ocultas hasta que termine la ronda.
error-no-help-in-race = En una carrera no se puede pausar ni pedir ayuda.
error-race-level = Una carrera es beginner, intermediate o expert.
error-race-variant = Una carrera es no-guess, hard o classic. Una partida justa (fair) no sirve, porque sus minas se mueven.
