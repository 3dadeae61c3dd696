races-heading = Carreras entre amigos
races-intro = Todo el mundo recibe el mismo tablero a la vez. Pueden unirse hasta 50 personas con un código o un enlace, sin cuenta.
races-make = Crear sala
races-host-watches = Solo voy a mirar, como docente o quien organiza
races-rooms = Tus salas
races-challenges = Tus retos
races-no-challenge = Termina una partida y podrás retar a alguien a jugar ese tablero cuando quiera.
races-new = resultados nuevos
races-room-counts = Participantes: { $racers }. Rondas: { $rounds }.
races-challenge-results = Resultados de amigos: { $results }.
race-name = Tu nombre
race-host-name = Admin
join-heading = Unirse a una sala
join-intro = Escribe las seis cifras que muestra quien administra la sala.
join-code = Código de la sala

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
invite-html = Entra en <b>{ $address }</b> con el código
invite-locked = La sala está cerrada y no puede entrar nadie más.
invite-listen-html = Solo este equipo puede abrir el enlace. Para que entren los demás, inicia el servidor con <code>--listen 0.0.0.0:{ $port }</code>.
invite-open-by-address = Solo este equipo puede abrir el enlace. Para obtener uno que sirva a los demás, abre esta página con la dirección de red del equipo.
room-code-html = El código de esta sala es <b>{ $code }</b>.
room-projector = Vista para proyector
projector-cleared = Ronda { $round }: { $cleared } de { $racers } han despejado el tablero.
projector-leaders = Con más puntos hasta ahora:
room-lock = Cerrar la sala
room-unlock = Abrir la sala
room-change-code = Cambiar el código
room-code-note = Un código nuevo anula el anterior, pero el enlace sigue funcionando. Para que no entre nadie, cierra la sala.
room-rules = La ronda termina { $seconds } segundos después de la primera victoria. Ganas un punto por cada rival que superes y otro por despejar el tablero. Quienes no terminan se ordenan por cuánto despejaron.
room-settings = Ajustes de la sala
room-rename = Cambiar tu nombre
room-back = Volver a la sala
room-come-back = Vuelve a la sala antes de que empiece la próxima ronda o te la perderás.
room-still = Esta página no se actualiza sola.
room-watch = Mirar sin participar
role-racing = Tú también compites.
role-watching = Solo estás mirando.
role-watch = Solo mirar
role-race = Competir también
room-watchers = Mirando:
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
room-rounds = Rondas anteriores
room-export = Descargar todos los resultados (CSV)
own-place-round-html = Tu puesto en la ronda { $round }: <b>{ $place }</b> de { $racers }.
own-place-overall-html = Tu puesto general: <b>{ $place }</b>, con { racer-points }.
round-outcome =
    { $ending ->
        [hit-mine] Pisó una mina al { $percent } %
        [gave-up] Se rindió al { $percent } %
       *[cut-off] Sin tiempo al { $percent } %
    }
round-lives-lost =
    { $lives ->
        [one] { $lives } vida perdida
       *[other] { $lives } vidas perdidas
    }
race-size = Tamaño
race-lives = Vidas
setup-summary =
    { $lives ->
        [one] { $board } · { $lives } vida
       *[other] { $board } · { $lives } vidas
    }
setup-unlimited = { $board } · vidas ilimitadas
setup-lives-choice =
    { $lives ->
        [unlimited] Ilimitadas
       *[other] { $lives }
    }
setup-lives-meaning = Si te sobra una vida, la mina que pises se marca con una bandera y sigues jugando. Las victorias se ordenan por vidas perdidas y luego por tiempo.
setup-size-limit = Una carrera admite hasta { $limit } filas y { $limit } columnas.
setup-last-call = Segundos para el resto tras la primera victoria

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
race-last-call = Alguien despejó el tablero. Segundos restantes: { $seconds }.
race-last-call-to-come = La ronda termina { $seconds } segundos después de la primera victoria.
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
status-survived = Pisaste una mina en la fila { $row }, columna { $col }, y perdiste una vida. La mina ya tiene bandera: sigue jugando.
race-veiled = Las minas y el repaso se verán al terminar la ronda.
status-cut-off = La carrera terminó aquí, con el tablero sin despejar.
outcome-cut-off = Sin terminar, { $percent } % despejado
win-race = Cuenta en su sala, pero no vale como récord.

error-no-such-room = Esa sala no existe. Comprueba que el enlace esté completo.
error-no-such-code = Ninguna sala tiene este código. Revisa las cifras o pide el código actual.
error-code-digits = El código de una sala tiene seis cifras, como 123 456.
error-room-full = La sala está llena: tiene { $limit } lugares.
error-room-locked = Esta sala está cerrada. Si quieres entrar, pide a quien la administra que la abra.
error-no-racers = No hay nadie listo para competir. Hace falta al menos un participante con la sala abierta.
error-trivial-board = En un tablero así la primera casilla lo abre todo y no habría carrera. Cambia el número de minas.
error-too-many-watching = Esta sala ya está abierta en { $limit } páginas.
error-removed = Quien administra esta sala te expulsó. Puedes seguir mirando.
error-not-the-host = Solo puede hacerlo quien administra la sala.
error-not-begun = La cuenta regresiva sigue en marcha.
error-round-is-on = Aún hay gente compitiendo en este tablero, así que sus minas están ocultas hasta que termine la ronda.
error-no-help-in-race = En una carrera no se puede pausar ni pedir ayuda.
error-race-level = Una carrera es beginner, intermediate, expert o custom.
error-race-lives = Las vidas deben ser un número entero de 1 a { $limit }, o unlimited.
error-race-last-call = El tiempo tras la primera victoria debe ser un número entero de segundos, de 1 a { $limit }.
error-race-variant = Una carrera es no-guess, hard o classic. Una partida justa (fair) no sirve, porque sus minas se mueven.
