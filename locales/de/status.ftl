status-ready =
    { $variant ->
        [no-guess] Öffne irgendein Feld. Du musst nie raten.
        [hard] Öffne irgendein Feld. Du musst nie raten, aber nachdenken.
        [fair] Öffne irgendein Feld. Rate danach nur, wenn kein Feld ganz sicher ist.
       *[classic] Öffne irgendein Feld. Das erste ist immer sicher.
    }
status-start-here = Beginne beim markierten Feld: Zeile { $row }, Spalte { $col }.
status-opened-one =
    { $number ->
        [0] 1 Feld geöffnet: ein leeres in Zeile { $row }, Spalte { $col }.
       *[other] 1 Feld geöffnet: eine { $number } in Zeile { $row }, Spalte { $col }.
    }
status-opened-many = { $count } Felder rund um Zeile { $row }, Spalte { $col } geöffnet.
status-flagged = Flagge in Zeile { $row }, Spalte { $col } gesetzt. { status-mines-left }
status-unflagged = Flagge in Zeile { $row }, Spalte { $col } entfernt. { status-mines-left }
status-mines-left =
    { $mines ->
        [one] Noch { $mines } Mine.
       *[other] Noch { $mines } Minen.
    }
status-won =
    { $is_own ->
        [yes] Du hast in { $seconds } Sekunden gewonnen.
       *[no] Der Spieler hat in { $seconds } Sekunden gewonnen.
    }
status-won-best = Du hast in { $seconds } Sekunden gewonnen. Neue Bestzeit!
status-lost =
    { $is_own ->
        [yes] Du hast in Zeile { $row }, Spalte { $col } eine Mine getroffen.
       *[no] Der Spieler hat in Zeile { $row }, Spalte { $col } eine Mine getroffen.
    }
status-lost-by-chord = { status-fatal-chord } { status-wrong-flags }
status-fatal-chord =
    { $is_own ->
        [yes] { $mines ->
            [one] Du hast rund um Zeile { $row }, Spalte { $col } eine Mine geöffnet.
           *[other] Du hast { $mines } Minen rund um Zeile { $row }, Spalte { $col } geöffnet.
        }
       *[no] { $mines ->
            [one] Der Spieler hat rund um Zeile { $row }, Spalte { $col } eine Mine geöffnet.
           *[other] Der Spieler hat { $mines } Minen rund um Zeile { $row }, Spalte { $col } geöffnet.
        }
    }
status-wrong-flags =
    { $flags ->
        [one] Die Flagge { $places } war falsch.
       *[other] Die Flaggen { $places } waren falsch.
    }
places-one = in Zeile { $row }, Spalte { $col }
places-more = { $earlier } und in Zeile { $row }, Spalte { $col }
status-abandoned =
    { $is_own ->
        [yes] Du hast dieses Spiel für ein anderes aufgegeben.
       *[no] Der Spieler hat dieses Spiel für ein anderes aufgegeben.
    }
status-paused = Pausiert. Das Spielfeld ist verborgen, die Uhr steht.
status-resumed = Es geht weiter. Die Uhr läuft.
status-still-paused = Das Spiel ist pausiert. Setze es fort, um zu spielen.
status-not-paused = Das Spiel ist nicht pausiert.
status-not-started = Die Uhr startet, wenn du das erste Feld öffnest.
status-hint = Hier ist ein Hinweis.
status-not-helped = Hier war keine Hilfe möglich, daher zählt das nicht als genutzte Hilfe.
status-odds-later = Das Risiko erscheint, sobald du das erste Feld öffnest.
status-odds-shown = Du siehst das Minenrisiko in Prozent. Felder, die keine Zahl berühren, haben alle dasselbe Risiko.
status-odds-hidden = Das Risiko ist verborgen.

refused-already-open = Das Feld in Zeile { $row }, Spalte { $col } ist schon offen.
refused-already-flagged = In Zeile { $row }, Spalte { $col } steht schon eine Flagge.
refused-not-flagged = In Zeile { $row }, Spalte { $col } steht keine Flagge.
refused-protected = Eine Flagge schützt Zeile { $row }, Spalte { $col }. Entferne sie zuerst.
refused-not-a-number = Das Feld in Zeile { $row }, Spalte { $col } ist noch verdeckt. Ringsum öffnen geht nur bei einer Zahl.
refused-flag-count =
    { $number ->
        [one] Um ihre Nachbarn zu öffnen, braucht die Zahl in Zeile { $row }, Spalte { $col } ringsum genau { $number } Flagge, hat aber { $flags }.
       *[other] Um ihre Nachbarn zu öffnen, braucht die Zahl in Zeile { $row }, Spalte { $col } ringsum genau { $number } Flaggen, hat aber { $flags }.
    }
refused-not-the-start = Dieses Spielfeld beginnt beim markierten Feld: Zeile { $row }, Spalte { $col }.
refused-nothing-to-open = Rund um Zeile { $row }, Spalte { $col } ist nichts mehr zu öffnen.
