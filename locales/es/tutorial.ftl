tutorial-title = Tu primera partida
tutorial-offer-html = ¿Primera vez? <a href="{ $link }">Aprende en dos minutos</a>
tutorial-step = Paso { $number } de { $steps }
tutorial-heading =
    { $step ->
        [read] Lee un número
        [flag] Marca una mina
        [safe] Encuentra una casilla segura
        [win] Ahora gana
        [done] ¡Has ganado!
       *[open] Abre tu primera casilla
    }
tutorial-sentence =
    { $step ->
        [read] Un número cuenta las minas que lo rodean, así que este 1 tiene una mina dentro del marco.
        [flag] Solo queda una casilla tapada en el marco, así que esa es la mina.
        [safe] Este 1 ya tiene su mina, la bandera, así que la otra casilla tapada de su marco es segura.
        [win] Usa las mismas dos ideas en las últimas casillas: encuentra una mina y abre lo que sea seguro.
        [done] Has abierto todas las casillas seguras. Ahora prueba un tablero de verdad, donde nunca tendrás que adivinar.
       *[open] Algunas casillas esconden minas, y ganas si abres todas las demás. La primera siempre es segura.
    }
tutorial-how =
    { $how ->
        [touch-press] Toca la casilla del borde amarillo.
        [touch-flag] Mantén el dedo sobre ella y suelta para poner una bandera.
        [touch-both] Toca para abrir. Mantén para poner bandera.
        [mouse-press] Haz clic en la casilla del borde amarillo.
        [mouse-flag] Haz clic derecho, o Ctrl y clic, para poner una bandera.
        [mouse-both] Clic para abrir. Clic derecho para poner bandera.
        [plain-flag] Elige Bandera bajo el tablero y pulsa la casilla.
        [plain-both] Elige Abrir o Bandera y pulsa una casilla.
       *[plain-press] Pulsa la casilla del borde amarillo.
    }
tutorial-slip =
    { $slip ->
        [mine] Eso es una mina, y abrirla te haría perder una partida de verdad.
        [wrong-flag] Esa casilla no necesita bandera.
       *[elsewhere] Esa no.
    }
tutorial-play = Jugar una partida de verdad
