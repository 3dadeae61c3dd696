### This translation is model-made and has not been checked by native speakers.
###
### It addresses the player as tú, in words for both Spain and Latin America.
###
### mine = mina
### square = casilla (covered = cubierta, blank = vacía, safe = segura)
### board = tablero
### layout = distribución
### game = partida
### move = jugada
### open = abrir
### clear = despejar
### flag = bandera (poner, quitar)
### chord = chording (hacer chording)
### opening = apertura
### island = isla
### no-guess = sin azar
### guess = adivinar (verb), apuesta (noun)
### forced guess = apuesta forzada
### needless guess = apuesta innecesaria
### 50/50 = 50/50
### prove = demostrar
### hint = pista
### nudge = indicio
### clue = dato
### odds = riesgos
### coach = entrenador
### drill = ejercicio
### review = repaso
### replay = repetición
### recording = grabación
### race = carrera
### racer = participante
### room = sala
### host = admin, quien administra (a room); la administración (the site)
### challenge = reto
### daily = diario, tablero diario
### streak = racha
### record = récord
### ranked = puntuable (puntuar)
### leaderboard = clasificación
### player (a stored identity) = perfil
### key (the secret) = clave
### Beginner, Intermediate, Expert, Custom = Principiante, Intermedio, Experto, A medida
### Classic, Hard, Fair = Clásico, Difícil, Justo

language-name = Español
language-label = Idioma
language-auto = El del navegador
decimal-mark = ,

site-name = Buscaminas
site-own-name = { $name }
site-description = Buscaminas para cualquier navegador, con ratón, pantalla táctil o teclado.
preview-result =
    { $is_won ->
        [yes] Buscaminas ganado en { $seconds } s
       *[no] Una partida de buscaminas de { $seconds } s
    }: { $board }
preview-daily = Buscaminas diario del { $day }: { $board }
preview-challenge = Un reto de buscaminas: { $board }
preview-room = Únete a una carrera de buscaminas: { $board }
preview-to-beat = { $title }. El tiempo a batir es { $seconds } s.
nav-label = Sitio
nav-tabs = Páginas de esta sección
nav-play = Jugar
nav-puzzles = Acertijos
nav-you = Tú
tab-races = Carreras y retos
tab-player = Perfil
nav-friends = Amigos
nav-learn = Aprende
tab-stats = Estadísticas
tab-lessons = Lecciones
back-to-game = Volver a la partida
board-label = Tablero
button-play = Jugar
button-save = Guardar

level-name =
    { $level ->
        [beginner] Principiante
        [intermediate] Intermedio
        [expert] Experto
       *[custom] A medida
    }
variant-label = Tipo de tablero
variant-name =
    { $variant ->
        [no-guess] Sin azar
        [hard] Difícil
        [fair] Justo
       *[classic] Clásico
    }
variant-meaning =
    { $variant ->
        [no-guess] Se despeja con pura lógica, sin adivinar.
        [hard] Sin azar, y no bastan los patrones simples.
        [fair] Si tienes que adivinar, aciertas. Si adivinas sin necesidad, sale una mina.
       *[classic] Minas al azar. Quizá tengas que adivinar.
    }
category-name =
    { $variant ->
        [no-guess] { level-name } sin azar
        [hard] { level-name } difícil
        [fair] { level-name } justo
        [recorded] { level-name } grabado
        [recorded-no-guess] { level-name } sin azar grabado
        [recorded-hard] { level-name } difícil grabado
        [recorded-fair] { level-name } justo grabado
       *[classic] { level-name }
    }
category-heading =
    { $variant ->
        [no-guess] { level-name } sin azar
        [hard] { level-name } difícil
        [fair] { level-name } justo
        [recorded] { level-name } grabado
        [recorded-no-guess] { level-name } sin azar grabado
        [recorded-hard] { level-name } difícil grabado
        [recorded-fair] { level-name } justo grabado
       *[classic] { level-name }
    }
