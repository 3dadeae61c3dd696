learn-title = Aprende
learn-heading = Aprende a jugar
contents-label = Lecciones
contents-rules = Reglas
contents-controls = Controles
contents-coach = Pedir ayuda
contents-records = Récords
lesson-done-mark = ✓
lesson-done = ✓ Hecha. Tu mejor resultado: { $score } de { $rounds }.

rules-heading = Las reglas
rules-intro = Algunas casillas esconden minas. Abre todas las demás y ganas. Si abres una mina, se acaba la partida. La primera casilla siempre es segura y pone en marcha el reloj.
rules-example = Cada número indica cuántas minas hay en las ocho casillas que lo rodean. Una casilla vacía no tiene ninguna alrededor, así que sus vecinas se abren solas. La bandera marca una casilla donde crees que hay una mina y evita que la abras. Puedes ganar sin poner ninguna.
rules-marks = En los tableros de abajo, un ✓ señala una casilla que tiene que ser segura, y un anillo de púas, una que tiene que ser mina.

one-number-heading = Leer un número
one-number-intro = Casi toda la partida consiste en alternar dos pasos sencillos.
one-number-full-html = <b>Encuentra una mina.</b> El 1 de la fila 2, columna 2 solo toca una casilla cubierta, así que esa es su mina. Esto se ve a menudo en las esquinas.
one-number-satisfied-html = <b>Encuentra una casilla segura.</b> El 1 de la fila 3, columna 2 toca esa misma mina. No necesita más, así que su otra vecina cubierta es segura.
one-number-practise = Practicar con un número

subtraction-heading = La resta
subtraction-intro = Cuando ningún número basta por sí solo, elige dos que compartan casillas cubiertas y pregúntate cuántas minas caben en las compartidas.
subtraction-example = El 4 y el 1 comparten cuatro casillas, en las que solo cabe 1 mina. Quedan 4 menos 1, o sea 3, para las tres casillas que toca el 4 y no el 1. Entonces el 1 tiene su mina entre las compartidas, así que sus otras tres son seguras.
subtraction-practise = Practicar la resta

patterns-heading = Patrones
patterns-intro = A lo largo de una pared recta de casillas cubiertas, las mismas restas aparecen una y otra vez. Aprende sus formas y te ahorrarás las cuentas.
patterns-1-1-html = <b>1-1 desde un borde.</b> El primer 1 tiene su mina en una de dos casillas. El segundo 1 toca ambas, así que sus demás casillas son seguras.
patterns-1-2-html = <b>1-2.</b> Mira las columnas 2 y 3. El 2 solo puede tener una mina en las dos casillas que comparte con el 1. Su otra mina está en la casilla que no comparte, y la que el 1 no comparte es segura.
patterns-1-2-1-html = <b>1-2-1.</b> Es un 1-2 desde ambos extremos. Las minas están frente a los unos.
patterns-1-2-2-1-html = <b>1-2-2-1.</b> Otra vez un 1-2 desde ambos extremos. Ahora las minas están frente a los doses.
patterns-disguised-html = <b>Disfrazados.</b> Resta las minas que ya encontraste. Cada número del 2-3-2 toca la bandera, así que queda un 1-2-1.
patterns-practise = Practicar patrones

groups-heading = Grupos
groups-intro = A veces no basta con ninguna pareja. Las casillas cubiertas que rodean un número forman un grupo con una cantidad conocida de minas. Mira luego otro número que toque esos grupos. Si le dan todas sus minas, sus demás casillas son seguras. Si no, las minas que le faltan están en sus demás casillas.
groups-practise = Practicar grupos

suppose-heading = Suponer
suppose-intro = Si no ves nada más, supón que una casilla es una mina y sigue las consecuencias de número en número. Si a alguno le acaban sobrando o faltando minas, la casilla es segura.
suppose-practise = Practicar suposiciones

counting-heading = Contar minas
counting-intro = El contador de minas restantes es un dato más, y abarca todo el tablero. Úsalo cuando queden pocas casillas.
counting-example = Queda una mina. Los unos la necesitan en una de las dos casillas que tienen al lado, así que las dos casillas que no tocan ningún número son seguras.
counting-practise = Practicar el recuento

guessing-heading = Adivinar bien
guessing-intro = Primero asegúrate de que hace falta: recorre todo el borde de la zona abierta y cuenta. Luego compara los riesgos y lo que podría revelar cada casilla: la Ayuda puede sugerir una casilla algo más arriesgada si revela más. Una casilla que no toca ningún número puede ser más segura que todas las que tocan alguno.
guessing-example = Quedan dos minas. Una está junto a los unos, donde el riesgo es del 50 %. La otra está en alguna de seis casillas, con un 17 % cada una. A igual riesgo, elige una esquina: es la que tiene menos vecinas, así que es más probable que su número las aclare.
guessing-even-bets = Si dos casillas forman un 50/50 que nada podrá aclarar, juégalo cuanto antes y ahorra tiempo. Para no tener que adivinar nunca, elige el tipo Sin azar: todos esos tableros se pueden despejar razonando desde la primera casilla.
guessing-practise = Practicar apuestas

chording-heading = Abrir alrededor de un número
chording-intro = Cuando un número tenga alrededor exactamente las banderas que indica, haz clic en él para abrir de golpe sus demás vecinas. A esto se le llama chording. Si alguna bandera era incorrecta, explota una mina.
chording-example = El 1 de la fila 2, columna 3 ya tiene su bandera. Un clic en él abre tres casillas. La bandera también cuesta un clic, así que ponla solo donde el chording ahorre más.
chording-practise = Practicar el chording

coach-heading = Pedir ayuda
coach-intro-html = Si te atascas, pulsa Ayuda bajo el tablero. <b>¿Dónde miro?</b> enmarca una parte del tablero. <b>Muéstrame una casilla segura</b> señala una casilla para abrir y explica por qué, paso a paso. <b>¿Qué riesgo tiene cada casilla?</b> muestra la probabilidad de mina de cada casilla cubierta. Una partida con ayuda no vale como récord. Al terminar, <b>Repaso</b> reproduce la partida y muestra qué jugadas eran seguras y en cuáles adivinaste.
coach-analyze-html = También puedes <a href="{ $link }">analizar una posición o importar un tablero</a> de otro programa.

records-heading = Récords
records-intro-html = Se guarda tu mejor tiempo en Principiante, Intermedio y Experto, por separado para cada tipo de tablero. El <b>3BV</b> de un tablero es el mínimo de clics que lo despejan sin chording, y tu <b>eficiencia</b> es esa cifra dividida por los clics que hiciste. Muy de vez en cuando, un tablero es demasiado fácil para valer como récord: si su 3BV es menor que 2 en Principiante, 30 en Intermedio o 100 en Experto.
records-rules = Una partida con ayuda no vale como récord, y tampoco un tablero repetido, importado o a medida. Una partida pausada puede ser tu récord, pero no entra en ninguna clasificación. Los tableros diarios y los retos tienen sus propias listas de resultados. Al pedir una partida nueva abandonas la actual y cortas tu racha de victorias, salvo que sea un diario o un reto: esos te esperan.

controls-heading = Controles
controls-open = Abrir
controls-flag = Bandera
controls-mouse = Ratón
controls-mouse-open = Clic izquierdo. En un número, el botón central también abre sus vecinas.
controls-mouse-flag = Clic derecho
controls-touch = Táctil
controls-touch-open = Toca
controls-touch-flag = Mantén y suelta, o toca en modo Bandera
controls-keys-open-html = Muévete con las flechas y pulsa <kbd>Enter</kbd> o <kbd>Espacio</kbd>
controls-typed = Texto
controls-typed-open-html = <code>open 3 4</code> abre la fila 3, columna 4. <code>chord 3 4</code> abre las vecinas de ese número.
controls-more = Si un número tiene todas sus banderas, púlsalo para abrir sus vecinas; también sirve pulsar ambos botones del ratón. Si usas ratón, las teclas actúan sobre la casilla bajo el puntero. En modo Bandera, mantener pulsada una casilla la abre. La carita empieza una partida nueva.
controls-no-script-html = Sin JavaScript, elige Abrir o Bandera bajo el tablero y luego pulsa una casilla. Un navegador de texto muestra las casillas cubiertas como <code>#</code>, las vacías como <code>.</code> y las banderas como <code>F</code>. Tras una derrota, <code>*</code> es una mina, <code>@</code> la que explotó y <code>X</code> una bandera incorrecta.
controls-screen-reader = Con un lector de pantalla, deja que el tablero reciba las flechas (modo foco o de formularios). Cada jugada se lee en voz alta, y un tablero terminado se puede seguir explorando.

drill-find-safe = Encuentra una casilla cubierta que tenga que ser segura.
drill-find-guess = Ninguna casilla es segura del todo. ¿Cuál tiene menos riesgo?
drill-find-chord = Encuentra un número que tenga todas sus banderas y aún tenga vecinas por abrir.
drill-facts-html = Las banderas son correctas. Minas restantes: <b>{ $mines }</b>.
drill-press = Pulsa la casilla que elijas.
drill-right = Correcto.
drill-wrong = No es esa.
drill-again = Repetir este
drill-round = Ejercicio { $round } de { $rounds }. Aciertos: { $score }.
drill-next = Siguiente
drill-finish = Guardar { $score } de { $rounds } y seguir
drill-back = Volver a la lección
