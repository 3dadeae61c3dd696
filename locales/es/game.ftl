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
    }. Prueba otro tipo, o pon minas en más o menos un quinto de las casillas.
offer-advice = { error-no-board-found } Prueba con menos minas o con un tablero clásico, donde quizá haya que adivinar.
offer-no-guess = Sin azar con { $mines }
offer-classic = Clásico con { $mines }

mode-label = Modo
mode-open = Abrir
mode-flag = Bandera
tool-odds = Riesgos
tool-nudge = Indicio
tool-hint = Pista
typed-label = Escribe una jugada
typed-turned = Lo mismo, con la columna primero:

ask-title = ¿Seguir sin puntuar?
ask-consequence = Con un indicio, una pista o los riesgos, esta partida no vale como récord.
ask-decline = Quiero puntuar
ask-accept = Ayúdame

leave-title = ¿Abandonar la partida?
leave-consequence = Contará como abandonada.
leave-decline = Seguir jugando

result-name = Elige un nombre para las tablas
result-named-html = Apareces en las tablas como <bdi>{ $name }</bdi>.
result-review = Repaso
result-again = Repetir tablero
result-contest = Resultados
result-challenge = Retar a alguien
result-own-challenge = Ver el reto
result-latest = Ir a tu última partida
result-waiting = Seguir tu partida en { category-name }
