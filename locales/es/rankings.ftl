ranking-empty = Aún no hay resultados.
ranking-place = Puesto
ranking-player = Nombre
ranking-no-name = Sin nombre
ranking-you = tú
ranking-replay = Ver
ranking-unnamed = Aún no tienes nombre.
ranking-would-be = Estarías en el puesto { $place }, pero aún no tienes nombre.
ranking-choose-name = Elige uno

leaderboard-title = Clasificación
leaderboard-overview = Todas las clasificaciones
leaderboard-nobody = Nadie aún
leaderboard-choices = Clasificaciones
leaderboard-rules = La mejor victoria de cada persona en un tablero nuevo, sin ayuda ni pausas. Los días y las semanas se cuentan en { $zone }, y la semana empieza el lunes.
leaderboard-what-counts = Qué cuenta
leaderboard-classic = Clásico
leaderboard-no-guess = Sin azar
leaderboard-period = Cuándo
leaderboard-today = Hoy
leaderboard-week = Esta semana
leaderboard-all = Siempre
leaderboard-measure = Orden
leaderboard-flags = Banderas
leaderboard-any-flags = Con o sin
leaderboard-heading =
    { category-heading }{ $no_flags ->
        [yes] , sin banderas
       *[no] {""}
    }, { $period ->
        [today] hoy
        [week] esta semana
       *[all] desde siempre
    }{ $measure ->
        [efficiency] , por eficiencia
       *[time] {""}
    }
