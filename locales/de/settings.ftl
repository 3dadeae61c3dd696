settings-title = Einstellungen
settings-invalid = „{ $setting }“ muss einen dieser Werte haben: { $values }.

settings-no-such-language = Diese Sprache gibt es hier nicht. Wähle auto oder eine von diesen: { $tags }.

setting-title =
    { $name ->
        [theme] Design
        [squares] Feldgröße
        [turn] Breite Spielfelder
        [sound] Ton
        [chording] Rund um eine Zahl öffnen
        [hold] Haltezeit
        [figures] Profi-Zahlen
       *[clock] Uhr
    }
setting-help =
    { $name ->
        [theme] „Automatisch“ ist hell oder dunkel, wie dein System.
        [squares] „Passend“ nutzt den Platz im Fenster und hält die Felder groß genug zum Treffen. Im Spiel zoomst du mit + und −.
        [turn] Auf einem Handy im Hochformat lässt sich ein breites Spielfeld drehen, sodass es nur senkrecht scrollt.
        [sound] Kurze, leise Töne beim Öffnen, bei Flaggen, Sieg und Niederlage. Sie brauchen JavaScript.
        [chording] Ein Klick auf eine Zahl, die alle ihre Flaggen hat, öffnet ihre übrigen Nachbarn (Chording). Mit der mittleren Maustaste geht das immer.
        [hold] Wie lange der Finger auf einem Feld ruht, um eine Flagge zu setzen.
        [figures] Zählt beim Spielen deine Klicks und zeigt am Ende sofort Effizienz und 3BV (die nötigen Klicks ohne Chording).
       *[clock] Eine verborgene Uhr läuft weiter und zeigt deine Zeit am Spielende.
    }
setting-choice =
    { $choice ->
        [theme-auto] Automatisch
        [theme-light] Hell
        [theme-dark] Dunkel
        [theme-classic] Klassisch
        [squares-fit] Passend
        [squares-small] Klein
        [squares-medium] Mittel
        [squares-large] Groß
        [turn-on] Gedreht
        [turn-off] Unverändert
        [sound-on] An
        [sound-off] Aus
        [chording-on] An
        [chording-off] Aus
        [hold-200] 0,2 s
        [hold-300] 0,3 s
        [hold-450] 0,45 s
        [hold-700] 0,7 s
        [hold-1000] 1 s
        [figures-on] Sichtbar
        [figures-off] Verborgen
        [clock-on] Sichtbar
       *[clock-off] Verborgen
    }
