learn-title = Aprende
learn-heading = Aprende jugando
learn-summary = { $done } de { $lessons } lecciones hechas. Hazlas en el orden que quieras.
stage-name =
    { $stage ->
        [1] Primeros pasos
        [2] Patrones
       *[other] Puntos difíciles
    }
stage-summary =
    { $stage ->
        [1] Lee un número cada vez
        [2] Compara dos números
       *[other] Para cuando parece que no hay salida
    }
lesson-name =
    { $lesson ->
        [find-a-mine] Encuentra una mina
        [one-number] Encuentra una casilla segura
        [chording] Abre varias a la vez
        [subtraction] Casillas compartidas
        [patterns] El patrón 1-2
        [long-patterns] 1-2-1 y 1-2-2-1
        [hidden-patterns] Patrones ocultos
        [several-numbers] Grupos
        [suppose] ¿Y si…?
        [counting] Cuenta las minas
        [guessing] Adivina bien
       *[first-game] Tu primera partida
    }
lesson-summary =
    { $lesson ->
        [find-a-mine] Un número con un solo sitio libre.
        [one-number] Un número que ya tiene sus minas.
        [chording] Un atajo cuando ya hay banderas.
        [subtraction] Cuando dos números se solapan.
        [patterns] Encuentra una mina y una casilla segura.
        [long-patterns] Dos formas que verás por todas partes.
        [hidden-patterns] Resta primero las banderas.
        [several-numbers] Suma lo que dicen varios números.
        [suppose] Supón algo y mira qué falla.
        [counting] El contador también es una pista.
        [guessing] Elige el menor riesgo.
       *[first-game] Las reglas en cinco pasos cortos.
    }
lesson-progress =
    { $is_passed ->
        [yes] Hecha
       *[no] { $score } de { $pass }
    }
lesson-how-to-pass = Cada acertijo resuelto suma un paso, y cada fallo resta uno. Llega a { $pass } para aprobar.
lesson-try = Pruébalo tú
lesson-back = Todas las lecciones
lesson-passed = ¡Has aprobado esta lección!
lesson-more = Hacer otro más
lesson-next = Siguiente lección
lesson-easier = ¿Muy difícil? Prueba la lección anterior.
tab-words = Palabras
words-heading = Palabras que usamos
word-name =
    { $word ->
        [flag] Bandera
        [guess] Apuesta
       *[covered] Casilla tapada
    }
word-meaning =
    { $word ->
        [flag] Tu marca en una casilla que crees que es una mina.
        [guess] Abrir una casilla que no es seguro que esté libre.
       *[covered] Una casilla sin abrir. Puede esconder una mina.
    }
find-a-mine-intro = Un número dice cuántas minas lo tocan. Si solo toca esa cantidad de casillas tapadas, todas son minas. Mira primero las esquinas.
contents-rules = Reglas

rules-heading = Las reglas
rules-intro = Algunas casillas esconden minas. Abre todas las demás y ganas. Si abres una mina, se acaba la partida. La primera casilla siempre es segura y pone en marcha el reloj.
rules-example = Cada número indica cuántas minas hay en las ocho casillas que lo rodean. Una casilla vacía no tiene ninguna alrededor, así que sus vecinas se abren solas. La bandera marca una casilla donde crees que hay una mina y evita que la abras. Puedes ganar sin poner ninguna.

one-number-intro = Cuando un número ya toca todas sus minas, las demás casillas que lo rodean son seguras. Casi toda la partida consiste en encontrar una mina y luego una casilla segura a su lado.

subtraction-intro = Cuando ningún número basta por sí solo, elige dos que compartan casillas cubiertas y pregúntate cuántas minas caben en las compartidas.

patterns-intro = A lo largo de una pared recta de casillas cubiertas, las mismas restas aparecen una y otra vez. Aprende sus formas y te ahorrarás las cuentas.
patterns-1-1-html = <b>1-1 desde un borde.</b> El primer 1 tiene su mina en una de dos casillas. El segundo 1 toca ambas, así que sus demás casillas son seguras.
patterns-1-2-html = <b>1-2.</b> Un 1 y un 2 juntos comparten dos casillas tapadas, donde solo cabe una mina. Así que la otra mina del 2 está en la casilla que solo toca el 2, y la que solo toca el 1 es segura.
patterns-1-2-1-html = <b>1-2-1.</b> Es un 1-2 desde ambos extremos. Las minas están frente a los unos.
patterns-1-2-2-1-html = <b>1-2-2-1.</b> Otra vez un 1-2 desde ambos extremos. Ahora las minas están frente a los doses.
patterns-disguised-html = <b>Disfrazados.</b> Resta las minas que ya encontraste. Cada número del 2-3-2 toca la bandera, así que queda un 1-2-1.

groups-intro = A veces no basta con ninguna pareja. Las casillas cubiertas que rodean un número forman un grupo con una cantidad conocida de minas. Mira luego otro número que toque esos grupos. Si le dan todas sus minas, sus demás casillas son seguras. Si no, las minas que le faltan están en sus demás casillas.

suppose-intro = Si no ves nada más, supón que una casilla es una mina y sigue las consecuencias de número en número. Si a alguno le acaban sobrando o faltando minas, la casilla es segura.

counting-intro = El contador de minas restantes es un dato más, y abarca todo el tablero. Úsalo cuando queden pocas casillas.

guessing-intro = Primero asegúrate de que hace falta: recorre todo el borde de la zona abierta y cuenta. Luego compara los riesgos y lo que podría revelar cada casilla: la Ayuda puede sugerir una casilla algo más arriesgada si revela más. Una casilla que no toca ningún número puede ser más segura que todas las que tocan alguno.
guessing-example = Quedan dos minas. Una está junto a los unos, donde el riesgo es del 50 %. La otra está en alguna de seis casillas, con un 17 % cada una. A igual riesgo, elige una esquina: es la que tiene menos vecinas, así que es más probable que su número las aclare.
guessing-even-bets = Si dos casillas forman un 50/50 que nada podrá aclarar, juégalo cuanto antes y ahorra tiempo. Para no tener que adivinar nunca, elige el tipo Sin azar: todos esos tableros se pueden despejar razonando desde la primera casilla.

chording-intro = Cuando un número tenga alrededor exactamente las banderas que indica, haz clic en él para abrir de golpe sus demás vecinas. A esto se le llama chording. Si alguna bandera era incorrecta, explota una mina.

coach-heading = Pedir ayuda
coach-intro-html = Si te atascas, pulsa Ayuda bajo el tablero. <b>¿Dónde miro?</b> enmarca una parte del tablero. <b>Muéstrame una casilla segura</b> señala una casilla para abrir y explica por qué, paso a paso. <b>¿Qué riesgo tiene cada casilla?</b> muestra la probabilidad de mina de cada casilla cubierta. Una partida con ayuda no vale como récord. Al terminar, <b>Repaso</b> reproduce la partida y muestra qué jugadas eran seguras y en cuáles adivinaste.

records-heading = Récords
records-intro-html = Se guarda tu mejor tiempo en Principiante, Intermedio y Experto, por separado para cada tipo de tablero. El <b>3BV</b> de un tablero es el mínimo de clics que lo despejan sin chording, y tu <b>eficiencia</b> es esa cifra dividida por los clics que hiciste. Muy de vez en cuando, un tablero es demasiado fácil para valer como récord: si su 3BV es menor que 2 en Principiante, 30 en Intermedio o 100 en Experto.
records-rules = Una partida con ayuda no vale como récord, y tampoco un tablero repetido, importado o a medida. Una partida pausada puede ser tu récord, pero no entra en ninguna clasificación. Los tableros diarios y los retos tienen sus propias listas de resultados. Al pedir una partida nueva abandonas la actual y cortas tu racha de victorias, salvo que sea un diario o un reto: esos te esperan.

controls-heading = Controles
controls-open = Abrir
controls-flag = Bandera
controls-mouse = Ratón
controls-mouse-open = Clic izquierdo. En un número, el botón central también abre sus vecinas.
controls-mouse-flag = Clic derecho, o Ctrl y clic
controls-touch = Táctil
controls-touch-open = Toca
controls-touch-flag = Mantén y suelta, o toca en modo Bandera
controls-keys-open-html = Muévete con las flechas y pulsa <kbd>Enter</kbd> o <kbd>Espacio</kbd>
controls-typed = Texto
controls-typed-open-html = <code>open 3 4</code> abre la fila 3, columna 4. <code>chord 3 4</code> abre las vecinas de ese número.
controls-more = Si un número tiene todas sus banderas, púlsalo para abrir sus vecinas; también sirve pulsar ambos botones del ratón. Si usas ratón, las teclas actúan sobre la casilla bajo el puntero. En modo Bandera, mantener pulsada una casilla la abre. La carita empieza una partida nueva.
controls-no-script-html = Sin JavaScript, elige Abrir o Bandera bajo el tablero y luego pulsa una casilla. Un navegador de texto muestra las casillas cubiertas como <code>#</code>, las vacías como <code>.</code> y las banderas como <code>F</code>. Tras una derrota, <code>*</code> es una mina, <code>@</code> la que explotó y <code>X</code> una bandera incorrecta.
controls-screen-reader = Con un lector de pantalla, deja que el tablero reciba las flechas (modo foco o de formularios). Cada jugada se lee en voz alta, y un tablero terminado se puede seguir explorando.
