error-title-not-found = Aquí no hay nada
error-title-forbidden = No disponible
error-title-wait = Un momento
error-title-server = Problema del servidor
error-title-other = No funcionó

error-not-found = No hay ninguna página en esta dirección.
error-no-cookie = Tu navegador no envió ninguna cookie, y una partida en curso solo se muestra en el navegador que la empezó. Si fuiste tú, las cookies están bloqueadas: permítelas en este sitio y vuelve a empezar.
error-not-kept = No se guardó nada porque las cookies están bloqueadas. Permítelas en este sitio.
error-not-secure = Este sitio solo puede recordarte en { $address }. Entra desde ahí.
error-other-player = Esta página era de un perfil que no es el de este navegador, así que no se cambió nada.
error-cross-site = Ese formulario se envió desde otro sitio, así que no se hizo nada.
error-method = Esta dirección no se puede usar así.
error-timeout = La solicitud tardó demasiado.
error-too-large = Una solicitud admite { $kilobytes } KB como máximo.
error-too-many-fields = Un formulario admite { $limit } campos como máximo.
error-media-type = Envía los formularios como application/x-www-form-urlencoded.
error-bad-request = No se pudo leer la solicitud.

error-our-fault = Algo falló en el servidor, pero tu partida está a salvo.
error-outage = El servidor no puede guardar ahora mismo, así que no se cambió nada.
error-full = A este sitio le falta espacio para partidas, perfiles o grabaciones nuevos. Las partidas en curso se pueden terminar. Por favor, avisa a su administración.
error-busy = El servidor está ocupado. Inténtalo de nuevo en un momento.
error-too-often =
    { $action ->
        [new-player] Demasiados perfiles nuevos desde tu dirección IP.
        [new-game] Demasiadas partidas nuevas desde tu dirección IP.
        [player-moves] Hiciste jugadas más rápido de lo que juega nadie.
        [moves] Demasiadas jugadas desde tu dirección IP.
        [solver] Demasiados cálculos de tableros desde tu dirección IP.
        [key-attempt] Demasiados intentos de clave desde tu dirección IP.
        [code-attempt] Demasiados intentos de código de sala desde tu dirección IP.
        [room] Demasiados cambios en salas desde tu dirección IP.
        [upload] Demasiadas grabaciones desde tu dirección IP.
       *[analysis] Demasiados repasos y análisis desde tu dirección IP.
    } { $seconds ->
        [one] Inténtalo de nuevo en { $seconds } segundo.
       *[other] Inténtalo de nuevo en { $seconds } segundos.
    }

error-move-verb = Una jugada es open, flag, unflag o chord, y luego una fila y una columna, como «open 3 4». También puede ser pause, resume, nudge, hint, odds on u odds off.
error-move-square = Una jugada necesita una fila de 1 a { $rows } y luego una columna de 1 a { $cols }.
error-too-many-moves = Una solicitud admite { $limit } jugadas como máximo.
error-numbering = Las jugadas numeradas necesitan 16 dígitos y minúsculas en page, y números enteros en after y revision.
error-log-full = Esta partida llegó a su límite de { $limit } jugadas. Empieza otra.
error-out-of-step = Esta página no está sincronizada con la partida. Recárgala.

error-level = El nivel debe ser beginner, intermediate, expert o custom.
error-variant = La variante debe ser classic, no-guess, hard o fair.
error-size-rows = Las filas deben ser un número entero de 1 a { $limit }.
error-size-cols = Las columnas deben ser un número entero de 1 a { $limit }.
error-size-mines = En un tablero de { $rows } por { $cols }, las minas deben ser un número entero de 1 a { $limit }.
error-size-no-room = En un tablero de { $rows } por { $cols } no cabe ninguna mina, porque la primera casilla y sus vecinas quedan libres. Dale de 4 a { $limit } filas o columnas.
error-no-board-found =
    No se encontró a tiempo un tablero sin azar con { $mines ->
        [one] { $mines } mina
       *[other] { $mines } minas
    }.
error-all-mines = Todas las casillas de esa distribución son minas: no hay nada que abrir.

error-no-such-game = Esa partida no existe o sigue en curso en otro navegador.
error-still-in-play = Esta partida sigue en curso. Cuando termine, podrás repasarla y ver dónde estaban las minas.
error-nothing-to-undo = Esta partida no terminó en una mina, así que no hay nada que deshacer.
error-log-cleared = Las jugadas de esta partida se borraron porque es una derrota antigua. Se conserva el resultado.
error-damaged = No se puede mostrar esta partida porque sus datos están dañados. Empieza otra.

conflict-numbers =
    { $count ->
        [one] Posición imposible: el número de { $places } no se puede cumplir.
       *[other] Posición imposible: no se pueden cumplir a la vez los números de { $places }.
    }
conflict-total =
    { $is_one ->
        [yes] Posición imposible con esa cantidad de minas. Sus números exigen un total de { $least }.
       *[no] Posición imposible con esa cantidad de minas. Sus números admiten algunos totales entre { $least } y { $most }.
    }
error-impossible = Posición imposible: ninguna combinación de sus minas cumple todos sus números.
error-too-hard = Esta posición tiene demasiadas combinaciones para calcularla con exactitud dentro del límite de pasos.

error-day = Escribe el día así: { $today }.
error-daily-level = Un tablero diario es beginner, intermediate o expert.
error-no-such-day = Hay tableros diarios de hoy y de los { $days } días anteriores.
error-no-such-challenge = Ese reto no existe. Comprueba que el enlace esté completo.
error-no-such-puzzle = No hay ningún acertijo en esta dirección.
error-no-such-theme = Ese tema no existe. Elige uno de estos: { $themes }.
error-daily-as-challenge = El tablero diario de hoy no puede ser un reto hasta mañana. Envía el enlace del propio diario.
error-unfit-for-challenge = Esta partida no puede convertirse en reto.
error-spoils-daily = Esta partida es del tablero diario de hoy, así que está oculta hasta que lo termines.
error-spoils-past-daily = Esta partida es de un tablero diario pasado que tienes empezado, así que está oculta hasta que lo termines.
error-spoils-new-challenge = Esta partida es del tablero de un reto nuevo. Durante una semana solo la ven quienes lo hayan terminado.
error-spoils-challenge = Esta partida es del tablero de un reto que tienes empezado, así que está oculta hasta que lo termines.

error-no-public-tables = La administración desactivó los nombres y las clasificaciones en este sitio.
error-name-empty = El nombre necesita al menos una letra, un dígito o un símbolo.
error-name-too-long = El nombre admite { $limit } caracteres como máximo.
error-name-invisible = El nombre no puede tener caracteres invisibles ni de control, y este tiene { $code }.
error-name-stacked = El nombre admite como máximo { $limit } acentos en una misma letra.
error-name-taken = Alguien ya usa ese nombre. Elige otro.
