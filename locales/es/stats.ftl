stats-title = Estadísticas
stats-heading = Tus estadísticas
stats-in-play = En curso:
stats-game-in-play =
    { $origin ->
        [dealt] { category-heading }
       *[other] { category-heading } ({ origin-label })
    }
origin-label =
    { $origin ->
        [daily] diario
        [challenge] reto
        [race] carrera
        [repeated] repetida
       *[imported] importada
    }
stats-board = Tablero
stats-games = Partidas
stats-wins = Ganadas
stats-win-rate = % ganadas
stats-streak = Racha
stats-empty = Termina una partida y aquí verás tus victorias, rachas y tiempos.
stats-practice = No se cuentan las partidas en un tablero que repetiste o cuyas minas pegaste.
stats-export = Descarga tus partidas o llévalas a otro dispositivo

stats-best-time = Mejor tiempo
stats-typical-time = Tiempo típico
stats-typical-speed = 3BV/s típico
stats-typical-efficiency = Eficiencia típica
stats-win-streak = Racha actual
stats-longest-streak = Mejor racha
bests-heading = Tus récords
stats-results = Tus resultados
flags-with = Con banderas
flags-without = Sin banderas
ending-won = Ganadas
ending-helped = Ganadas con ayuda, o anuladas
ending-forced = Perdidas por apuesta forzada
ending-mistake = Perdidas por un error
ending-unjudged = Perdidas, sin poder evaluarlas
ending-abandoned = Abandonadas
stats-trend = Tus últimas { $wins } victorias válidas para récord pasaron de { $first } a { $last } segundos. La más rápida duró { $fastest } y la más lenta, { $slowest }.
stats-typical = «Típico» es su mediana.
stats-win-on = { $seconds } s el { $day }

luck-heading =
    { $games ->
        [one] Habilidad y suerte en tu última partida
       *[other] Habilidad y suerte en tus últimas { $games } partidas
    }
luck-won = Victorias
luck-deserved = Victorias con una suerte normal
luck-opening = Partidas arriesgadas en clics de apertura
luck-forced = Partidas arriesgadas en apuestas forzadas
luck-needless = Partidas arriesgadas en apuestas innecesarias
luck-help = Una apuesta con un riesgo del 20 % pone en juego un quinto de partida, salga como salga. Ganar más de lo merecido es suerte. Hacer menos apuestas innecesarias es habilidad.

history-heading = Historial
history-when = Fecha ({ $zone })
history-top-ten = Tus diez mejores
history-choices = Filtrar y ordenar
history-all = Todas
history-games = Partidas
history-wins = Ganadas
history-losses = Perdidas
history-records = Puntuables
history-newest = Fecha
history-empty = Ninguna de tus partidas coincide.
history-no-record = sin récord: { caveat-label }
history-cleared = jugadas borradas por antigüedad
history-result = Resultado
history-pages = Páginas del historial
history-previous = Anterior
history-next = Siguiente
history-page = Página { $page } de { $pages }
