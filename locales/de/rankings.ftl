ranking-empty = Hier gibt es noch keine Ergebnisse.
ranking-place = Platz
ranking-player = Spieler
ranking-no-name = Ohne Namen
ranking-you = du
ranking-replay = Replay
ranking-unnamed = Du hast noch keinen Namen.
ranking-would-be = Du wärst auf Platz { $place }, hast aber noch keinen Namen.
ranking-choose-name = Namen wählen

leaderboard-title = Bestenliste
leaderboard-overview = Alle Bestenlisten
leaderboard-nobody = Noch niemand
leaderboard-choices = Bestenlisten
leaderboard-rules = Der beste Sieg jedes Spielers auf einem neuen Spielfeld, ohne Hilfe und Pausen. Tage und Wochen richten sich nach { $zone }, die Woche beginnt am Montag.
leaderboard-what-counts = Was zählt
leaderboard-classic = Klassisch
leaderboard-no-guess = Ohne Raten
leaderboard-period = Wann
leaderboard-today = Heute
leaderboard-week = Diese Woche
leaderboard-all = Gesamt
leaderboard-measure = Sortierung
leaderboard-flags = Flaggen
leaderboard-any-flags = Egal
leaderboard-heading =
    { category-heading }{ $no_flags ->
        [yes] , ohne Flaggen
       *[no] {""}
    }, { $period ->
        [today] heute
        [week] diese Woche
       *[all] gesamt
    }{ $measure ->
        [efficiency] , nach Effizienz
       *[time] {""}
    }
