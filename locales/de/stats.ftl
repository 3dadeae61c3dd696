stats-title = Statistik
stats-heading = Deine Statistik
stats-in-play = Läuft noch:
stats-game-in-play =
    { $origin ->
        [dealt] { category-heading }
       *[other] { category-heading } – { origin-label }
    }
origin-label =
    { $origin ->
        [daily] Tagesrätsel
        [challenge] Challenge
        [race] Rennen
        [repeated] wiederholt
       *[imported] importiert
    }
stats-board = Spielfeld
stats-games = Spiele
stats-wins = Siege
stats-win-rate = Quote
stats-streak = Serie
stats-empty = Beende ein Spiel, dann erscheinen hier deine Siege, Serien und Zeiten.
stats-practice = Spiele auf einem Feld, das du wiederholt oder samt Minen eingefügt hast, werden nicht gezählt.
stats-export = Spiele herunterladen oder auf ein anderes Gerät bringen

stats-best-time = Bestzeit
stats-typical-time = Typische Zeit
stats-typical-speed = Typische 3BV/s
stats-typical-efficiency = Typische Effizienz
stats-win-streak = Siegesserie
stats-longest-streak = Längste Serie
bests-heading = Deine Bestwerte
stats-results = Deine Ergebnisse
flags-with = Mit Flaggen
flags-without = Ohne Flaggen
ending-won = Gewonnen
ending-helped = Mit Hilfe gewonnen oder gestrichen
ending-forced = Durch erzwungenen Ratezug verloren
ending-mistake = Durch Fehler verloren
ending-unjudged = Verloren, zu komplex für ein Urteil
ending-abandoned = Aufgegeben
stats-trend = Deine letzten { $wins } rekordfähigen Siege gingen von { $first } auf { $last } Sekunden. Der schnellste dauerte { $fastest }, der langsamste { $slowest }.
stats-typical = „Typisch“ ist ihr Median.
stats-win-on = { $seconds } s am { $day }

luck-heading =
    { $games ->
        [one] Können und Glück in deinem letzten Spiel
       *[other] Können und Glück in deinen letzten { $games } Spielen
    }
luck-won = Siege
luck-deserved = Siege bei durchschnittlichem Glück
luck-opening = Mit Eröffnungsklicks riskierte Spiele
luck-forced = Mit erzwungenem Raten riskierte Spiele
luck-needless = Mit unnötigem Raten riskierte Spiele
luck-help = Ein Ratezug mit 20 % riskiert ein Fünftel eines Spiels, egal wie er ausgeht. Mehr Siege als verdient sind Glück. Weniger unnötige Ratezüge sind Können.

history-heading = Verlauf
history-when = Wann ({ $zone })
history-top-ten = Deine Top 10
history-choices = Filtern und sortieren
history-all = Alle
history-games = Spiele
history-wins = Siege
history-losses = Niederlagen
history-records = Gewertete Siege
history-newest = Neueste
history-empty = Keines deiner Spiele passt dazu.
history-no-record = kein Rekord: { caveat-label }
history-cleared = alte Züge gelöscht
history-result = Ergebnis
history-pages = Seiten des Verlaufs
history-previous = Zurück
history-next = Weiter
history-page = Seite { $page } von { $pages }
