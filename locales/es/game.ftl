game-heading = Partida: { category-name }
game-skip = Saltar el tablero
game-refresh = Actualizar
game-board = Campo de minas
game-mines-left = Minas
game-new = Nueva partida

size-variant-later = Tu próxima partida: { variant-name }. Esta sigue igual.
size-rows = Filas
size-cols = Columnas
size-mines = Minas
size-deal = Crear

offer-advice-hard =
    No se encontró a tiempo un tablero difícil con { $mines ->
        [one] { $mines } mina
       *[other] { $mines } minas
    }. Los tableros difíciles van de 5 por 5 a 40 por 40, con minas en más o menos un quinto de las casillas.
offer-advice = { error-no-board-found } Prueba con menos minas o con un tablero clásico, donde quizá haya que adivinar.
offer-no-guess =
    Sin azar, { $mines } { $mines ->
        [one] mina
       *[other] minas
    }
offer-classic =
    Clásico, { $mines } { $mines ->
        [one] mina
       *[other] minas
    }

mode-label = Modo
mode-open = Abrir
mode-flag = Bandera
tool-help = Ayuda
help-nudge = ¿Dónde miro?
help-nudge-note = Enmarca una parte del tablero
help-hint = Muéstrame una casilla segura
help-hint-note = Y por qué, paso a paso
help-odds = ¿Qué riesgo tiene cada casilla?
help-odds-note = Muestra la probabilidad de mina
help-hide-odds = Ocultar los riesgos
help-hide-odds-note = Quita los porcentajes del tablero
help-sets-no-record = Una partida con ayuda no marca récord.
typed-label = Escribe una jugada
typed-turned = O escribe una jugada con la columna primero:

leave-title = ¿Abandonar la partida?
leave-consequence = Contará como abandonada.
leave-decline = Seguir jugando

result-name = Tu nombre en la clasificación
result-named-html = Apareces en la clasificación como <bdi>{ $name }</bdi>.
result-review = Repaso
result-again = Repetir tablero
result-contest = Resultados
result-challenge = Retar a alguien
result-own-challenge = Ver el reto
result-latest = Ir a tu última partida
result-waiting = Seguir tu partida en { category-name }
ending-best =
    { $is_first ->
        [yes] ¡Tu primer récord!
       *[no] ¡Nuevo récord!
    }
ending-win =
    { $is_own ->
        [yes] ¡Has ganado!
       *[no] Partida ganada
    }
ending-cleared = ¡Tablero despejado!
ending-time-html = { $seconds } <small>s</small>
ending-mine = Ahí había una mina
ending-wrong-flag = Una bandera estaba mal puesta
ending-bad-luck = Ha sido mala suerte
ending-left = Esta partida quedó sin terminar
ending-undo = Deshacer y seguir
ending-undo-note = No marcará récord.
ending-no-guess = Los tableros Sin azar siempre se resuelven sin adivinar.
ending-no-guess-button = Jugar sin adivinar
ending-bests = Tus récords hasta ahora, en segundos
today-not-won =
    { $is_lost ->
        [yes] perdida
       *[no] dejada
    }
ending-place-html =
    { $is_listed ->
        [yes] Estás
       *[no] Con un nombre estarías
    } en el <b>puesto { $place }</b> de la <a href="{ $link }">clasificación de esta semana</a>.
ending-streak-html =
    Tu racha es de <b>{ $days } { $days ->
        [one] día
       *[other] días
    }</b>.
ending-daily-place-html =
    { $is_listed ->
        [yes] Hoy estás
       *[no] Con un nombre, hoy estarías
    } en el <b>puesto { $place }</b>.
share-button = Compartir
