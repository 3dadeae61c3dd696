settings-title = Ajustes
settings-invalid = «{ $setting }» solo admite estos valores: { $values }.

settings-no-such-language = Ese idioma no está disponible. Elige auto o uno de estos: { $tags }.

setting-title =
    { $name ->
        [theme] Tema
        [squares] Tamaño de casilla
        [turn] Tableros anchos
        [sound] Sonido
        [chording] Abrir alrededor de un número
        [hold] Pulsación larga
        [figures] Cifras de experto
       *[clock] Reloj
    }
setting-help =
    { $name ->
        [theme] Automático es claro u oscuro, según tu sistema.
        [squares] Ajustar aprovecha el espacio de la ventana sin que cueste pulsar las casillas. En la partida, + y − acercan y alejan.
        [turn] Con el teléfono en vertical, un tablero ancho se puede girar para que solo se desplace arriba y abajo.
        [sound] Sonidos breves y suaves al abrir, poner banderas, ganar y perder. Necesitan JavaScript.
        [chording] Un clic en un número que tiene todas sus banderas abre sus demás vecinas (chording). El botón central lo hace siempre.
        [hold] Cuánto hay que mantener el dedo en una casilla para ponerle bandera.
        [figures] Cuenta tus clics mientras juegas y muestra el 3BV (el mínimo de clics sin chording) y la eficiencia al terminar.
       *[clock] El reloj oculto sigue corriendo y muestra tu tiempo al terminar la partida.
    }
setting-choice =
    { $choice ->
        [theme-auto] Automático
        [theme-light] Claro
        [theme-dark] Oscuro
        [theme-classic] Clásico
        [squares-fit] Ajustar
        [squares-small] Pequeño
        [squares-medium] Medio
        [squares-large] Grande
        [turn-on] Girados
        [turn-off] Sin girar
        [sound-on] Sí
        [sound-off] No
        [chording-on] Sí
        [chording-off] No
        [hold-200] 0,2 s
        [hold-300] 0,3 s
        [hold-450] 0,45 s
        [hold-700] 0,7 s
        [hold-1000] 1 s
        [figures-on] Visibles
        [figures-off] Ocultas
        [clock-on] Visible
       *[clock-off] Oculto
    }
