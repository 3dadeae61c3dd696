playing-helped = Dieses Spiel zählt nicht für Rekorde, weil du Hilfe genutzt hast.
playing-repeated = Dieses Spiel zählt nicht für Rekorde, weil das Spielfeld schon gespielt wurde.
playing-imported = Dieses Spiel zählt nicht für Rekorde, weil das Spielfeld importiert wurde.
playing-untimed = Dieses Spiel zählt nicht für Rekorde: Der Server war im Ruhezustand, wurde neu gestartet oder seine Uhr wurde verstellt. Die Zeit ist daher nicht messbar.
playing-late = Dieses Tagesrätsel ist von einem früheren Tag, dein Spiel kommt daher nicht in die Ergebnisse.
playing-daily =
    { $is_paused ->
        [yes] Heutiges Tagesrätsel, pausiert: Ein Sieg hält deine Serie, kommt aber nicht in die Ergebnisse des Tages.
       *[no] Heutiges Tagesrätsel. Gewinne ohne Pause, um in die Ergebnisse des Tages zu kommen.
    }
playing-challenge =
    { $is_paused ->
        [yes] Eine Challenge, pausiert: Ein Sieg steht hinter den anderen Siegen.
       *[no] Eine Challenge. Dieser erste Versuch kommt in die Ergebnisliste.
    }

win-first-record = Dein erster Rekord in „{ category-name }“. Jetzt unterbiete ihn.{ win-if-paused }
win-new-record = Das ist { $seconds } Sekunden schneller als deine letzte Bestzeit ({ category-name }).{ win-if-paused }
win-record-stands = Dein Rekord in „{ category-name }“ bleibt bei { $seconds } Sekunden.{ win-if-paused }
win-if-paused =
    { $is_paused ->
        [yes] {" "}Ein pausiertes Spiel kommt auf keine Bestenliste.
       *[no] {""}
    }
win-daily =
    { $is_paused ->
        [yes] Das hält deine Tagesrätsel-Serie, aber ein pausiertes Spiel kommt nicht in die Ergebnisse des Tages.
       *[no] Das zählt für deine Tagesrätsel-Serie und die Ergebnisse des Tages.
    }
win-challenge =
    { $is_paused ->
        [yes] Ein pausiertes Spiel steht in der Challenge hinter den anderen Siegen.
       *[no] Das zählt für die Ergebnisse der Challenge.
    }
win-helped = Mit Hilfe zählt dieser Sieg nicht für Rekorde.
win-repeated = Ein wiederholtes Spielfeld zählt nicht für Rekorde.
win-imported = Ein importiertes Spielfeld zählt nicht für Rekorde.
win-custom = Eigene Spielfelder zählen nicht für Rekorde.
win-too-simple =
    { $bbbv ->
        [one] Das zählt nicht für Rekorde: Das Spielfeld war mit { $bbbv } Klick lösbar, und „{ category-name }“ verlangt mindestens { $floor }.
       *[other] Das zählt nicht für Rekorde: Das Spielfeld war mit { $bbbv } Klicks lösbar, und „{ category-name }“ verlangt mindestens { $floor }.
    }
win-one-request = Das zählt nicht für Rekorde: Alle Züge kamen gleichzeitig beim Server an, die Zeit war also nicht messbar.
win-untimed = Das zählt nicht für Rekorde. Der Server war im Ruhezustand, wurde neu gestartet oder seine Uhr wurde verstellt, die Zeit war also nicht messbar.
win-streak-held = Deine Serie ruht, bis du dein anderes Spiel dieser Größe beendest oder aufgibst.
win-late = Der Tag war bei Spielende schon vorbei, daher kommt der Sieg nicht in seine Ergebnisse.
win-recorded = Das zählt bei deinen Aufnahmen und kommt auf keine Bestenliste.
win-other-rules = Das zählt nicht für Rekorde, weil im Programm andere Regeln galten.
win-unranked-elsewhere = Dieser Sieg zählte auf der Website, auf der er gespielt wurde, nicht als Bestzeit, also auch hier nicht.
win-struck = Der Betreiber hat dieses Ergebnis gestrichen.

fair-lost = Im fairen Spiel trifft ein unnötiger Ratezug immer eine Mine.
fair-forced = Erzwungene Ratezüge: { $forced }.
fair-unweighed =
    Bei { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    } war die Stellung zu komplex, um zu prüfen, ob Raten nötig war. Dort galten die klassischen Regeln.

outcome-won = Sieg in { $seconds } s
outcome-forced = Erzwungener Ratezug, { $percent } % gelöst
outcome-mistake = Fehler, { $percent } % gelöst
outcome-unjudged = Verloren, { $percent } % gelöst
outcome-abandoned = Aufgegeben, { $percent } % gelöst
caveat-label =
    { $caveat ->
        [helped] mit Hilfe
        [repeated] wiederholt
        [imported] importiert
        [late] verspätet
        [untimed] ohne Zeit
        [struck] gestrichen
        [too-simple] Spielfeld zu leicht
        [other-rules] andere Regeln
        [unranked-elsewhere] am Spielort ungewertet
        [one-request] alle Züge auf einmal
       *[paused] pausiert
    }

share-plain =
    { $is_won ->
        [yes] 🚩 Gewonnen in { $seconds } s: Minesweeper-Tagesrätsel vom { $day }, { level-name }. { $link }
       *[no] 💥 Verloren nach { $seconds } s: Minesweeper-Tagesrätsel vom { $day }, { level-name }. { $link }
    }
share-with-caveat =
    { $is_won ->
        [yes] 🚩 Gewonnen in { $seconds } s ({ caveat-label }): Minesweeper-Tagesrätsel vom { $day }, { level-name }. { $link }
       *[no] 💥 Verloren nach { $seconds } s ({ caveat-label }): Minesweeper-Tagesrätsel vom { $day }, { level-name }. { $link }
    }
share-win = 🚩 Ich habe Minesweeper in { $seconds } s gewonnen: { $board }. { $link }
share-win-with-caveat = 🚩 Ich habe Minesweeper in { $seconds } s gewonnen ({ caveat-label }): { $board }. { $link }

figure-number = { $number }
figure-percent = { $percent } %
figure-none = –
label-time = Zeit
label-bbbv = 3BV
label-speed = 3BV/s
label-clicks = Klicks
label-efficiency = Effizienz
label-best = Rekord
figures-explained = 3BV/s misst das Tempo: Der 3BV eines Spielfelds ist die kleinste Zahl einzelner Klicks, die es räumen. Die Effizienz vergleicht das mit den gemachten Klicks.
figure-seconds = { $seconds } s

more-figures = Mehr Werte
all-figures = Was die Zahlen bedeuten, und mehr
more-left = Linksklicks
more-left-meaning = Klicks zum Öffnen.
more-right = Rechtsklicks
more-right-meaning = Gesetzte oder entfernte Flaggen.
more-chords = Chords
more-chords-meaning = Klicks, die alles um eine Zahl herum öffnen.
more-wasted = Verschenkte Klicks
more-wasted-meaning = Alle außer denen, die ein Feld öffneten oder erstmals eine Flagge auf eine Mine setzten.
more-bbbv-meaning = Die kleinste Zahl an Klicks, die das Spielfeld ohne Chords löst.
more-zini = ZiNi
more-zini-meaning = Ungefähr die kleinste Zahl an Klicks, die das Spielfeld mit Flaggen und Chords löst.
more-openings = Openings
more-openings-meaning = Leere Bereiche, die ein einziger Klick öffnet.
more-islands = Inseln
more-islands-meaning = Gruppen von Zahlen, die kein Opening berühren.
more-efficiency-meaning = Gelöste 3BV pro 100 Klicks.
more-throughput = Durchsatz
more-throughput-meaning = Gelöste 3BV pro nicht verschenktem Klick.
more-correctness = Korrektheit
more-correctness-meaning = Der Anteil nicht verschenkter Klicks.
more-estimate = Geschätzte Zeit
more-estimate-meaning = So lange hätte das ganze Spielfeld bei diesem Tempo gedauert.
best-figure =
    { $used_flags ->
        [yes] { $figure ->
            [speed] Dein bester 3BV/s-Wert mit Flaggen.
            [efficiency] Deine beste Effizienz mit Flaggen.
           *[both] Deine Bestwerte bei 3BV/s und Effizienz mit Flaggen.
        }
       *[no] { $figure ->
            [speed] Dein bester 3BV/s-Wert ohne Flaggen.
            [efficiency] Deine beste Effizienz ohne Flaggen.
           *[both] Deine Bestwerte bei 3BV/s und Effizienz ohne Flaggen.
        }
    }
