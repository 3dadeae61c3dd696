analyze-title = Analizar
analyze-heading = Analiza una posición

analyze-invitation = Elige un número y pulsa casillas, o pega un tablero.
analyze-ask-total = ¿Cuántas minas tiene este tablero en total?
analyze-safe =
    { $count ->
        [one] Hay una casilla segura: la que lleva ✓.
       *[other] Hay { $count } casillas seguras: las que llevan ✓.
    }
analyze-guess = La mejor apuesta es A.
analyze-only-supposed = Nada más es seguro. Para seguir, pon su número a la casilla supuesta.
analyze-no-proofs = Solo quedan minas.
analyze-conflict =
    { $count ->
        [one] Posición imposible: el número marcado no se puede cumplir.
       *[other] Posición imposible: los { $count } números marcados no se pueden cumplir a la vez.
    }
analyze-places = Mira { $places }.

analyze-assumed = El texto no indica el total, así que se suponen las { $mines } minas habituales en este tamaño.
analyze-win-chance = Con juego perfecto, la probabilidad de ganar es del { $chance } %.
analyze-square = Fila, columna
analyze-place = { $row }, { $col }
analyze-risk = Riesgo
analyze-wins = Prob. de ganar
analyze-worth = Prob. de ganar frente a A
analyze-inexact = Quedan demasiadas combinaciones para explorarlas todas, así que el orden es aproximado.
analyze-link = Enlace a esta posición
analyze-no-link = Esta posición no cabe en un enlace.

tools-label = En qué se convierte la casilla al pulsarla
tool-cover = Cubierta
tool-suppose-mine = Suponer mina
tool-suppose-safe = Suponer segura
analyze-resize = Fijar
analyze-undo = Deshacer
analyze-bad-sides = Debe haber de 1 a { $limit } filas, y lo mismo de columnas.
analyze-bad-total = El número de minas debe estar entre 0 y { $squares }.
analyze-too-many-edits = Envía como máximo { $limit } cambios a la vez. No se hizo ninguno de estos.
analyze-keys-html = En el tablero, escribe de <kbd>0</kbd> a <kbd>8</kbd>, <kbd>H</kbd> para cubrir, <kbd>M</kbd> para suponer una mina, <kbd>S</kbd> para suponer una casilla segura y <kbd>U</kbd> para deshacer. El clic derecho cubre.

analyze-bring = Pega o abre un tablero
analyze-paste = Texto o enlace
analyze-submit = Analizar
analyze-file = O un archivo, como la grabación de una partida
analyze-open = Abrir archivo
analyze-formats-html = Una posición lleva su ancho, su alto y sus minas, y debajo filas con <code>0</code> a <code>8</code>, <code>H</code> para cubierta y <code>F</code> para bandera. Una distribución inicia una partida no puntuable: filas de <code>*</code> y <code>.</code>, un tablero de emojis, un enlace de ZiNi o un archivo <code>.mbf</code>.
analyze-is-layout = Eso es una distribución. Pulsa Analizar para jugarla.
analyze-is-archive = Es un archivo comprimido. Descomprímelo y elige un archivo, o añade todas sus partidas en la página de grabaciones.
