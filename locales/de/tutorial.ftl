tutorial-title = Dein erstes Spiel
tutorial-offer-html = Neu hier? <a href="{ $link }">In zwei Minuten spielen lernen</a>
tutorial-step = Schritt { $number } von { $steps }
tutorial-heading =
    { $step ->
        [read] Eine Zahl lesen
        [flag] Eine Mine markieren
        [safe] Ein sicheres Feld finden
        [win] Jetzt gewinne
        [done] Gewonnen!
       *[open] Öffne dein erstes Feld
    }
tutorial-sentence =
    { $step ->
        [read] Eine Zahl zählt die Minen um sie herum, also hat diese 1 eine Mine irgendwo im Rahmen.
        [flag] Nur ein Feld im Rahmen ist noch verdeckt, also muss es die Mine sein.
        [safe] Diese 1 hat ihre Mine schon, die Flagge, also ist das andere verdeckte Feld im Rahmen sicher.
        [win] Nutze dieselben zwei Ideen für die letzten Felder: Finde eine Mine und öffne dann, was sicher ist.
        [done] Alle sicheren Felder sind offen. Jetzt kommt ein echtes Spielfeld, auf dem du nie raten musst.
       *[open] Einige Felder verbergen Minen, und du gewinnst, wenn du alle anderen öffnest. Das erste ist immer sicher.
    }
tutorial-how =
    { $how ->
        [touch-press] Tippe auf das Feld mit dem gelben Ring.
        [touch-flag] Halte den Finger darauf und lass los, um eine Flagge zu setzen.
        [touch-both] Tippen öffnet. Halten setzt eine Flagge.
        [mouse-press] Klicke auf das Feld mit dem gelben Ring.
        [mouse-flag] Setze mit Rechtsklick oder Strg-Klick eine Flagge.
        [mouse-both] Klick öffnet. Rechtsklick setzt eine Flagge.
        [plain-flag] Wähle unter dem Spielfeld „Flagge“ und drück dann das Feld.
        [plain-both] Wähle „Öffnen“ oder „Flagge“ und drück dann ein Feld.
       *[plain-press] Drück das Feld mit dem gelben Ring.
    }
tutorial-slip =
    { $slip ->
        [mine] Das ist eine Mine. Sie zu öffnen würde ein echtes Spiel verlieren.
        [wrong-flag] Dieses Feld braucht keine Flagge.
       *[elsewhere] Das nicht.
    }
tutorial-play = Ein echtes Spiel spielen
