attempt-resume = Fortsetzen
attempt-again = Noch einmal
contest-replays-later = Die Replays erscheinen, wenn du fertig bist.

challenge-title = Challenge
challenge-heading = Eine Challenge
challenge-made-html =
    { $who ->
        [you] Von dir erstellt
        [named] Von <bdi>{ $name }</bdi> erstellt
       *[other] Von jemand anderem erstellt
    }.
challenge-made-on-html =
    { $who ->
        [you] Von dir erstellt
        [named] Von <bdi>{ $name }</bdi> erstellt
       *[other] Von jemand anderem erstellt
    } am { $day } um { $time }.
challenge-known-board = Du kennst dieses Spielfeld schon. Du kannst es spielen, aber dein Spiel zählt nicht.
challenge-intro = Alle mit diesem Link bekommen dieselben Minen und dasselbe erste Feld. Nur der erste Versuch zählt.
challenge-attempts = Erste Versuche
challenge-link = Link für Freunde
challenge-unranked = Eine Challenge zählt für keine Bestenliste.
board-size =
    { $mines ->
        [one] { $rows } × { $cols }, { $mines } Mine
       *[other] { $rows } × { $cols }, { $mines } Minen
    }
board-name = { $category } ({ $size })

daily-title = Tagesrätsel
daily-heading = Tagesrätsel
daily-intro = Für alle gleich und immer ohne Raten lösbar. Nur dein erster Versuch zählt.
daily-next-minutes =
    { $minutes ->
        [one] Neue Tagesrätsel gibt es in { $minutes } Minute, um Mitternacht ({ $zone }).
       *[other] Neue Tagesrätsel gibt es in { $minutes } Minuten, um Mitternacht ({ $zone }).
    }
daily-next-hours = Neue Tagesrätsel gibt es in { $hours } Stunden, um Mitternacht ({ $zone }).
daily-past = Dieser Tag ist vorbei. Du kannst seine Rätsel noch spielen, kommst aber nicht mehr in die Ergebnisse.
daily-too-old = Dieser Tag liegt zum Spielen zu weit zurück.
daily-go-to-today = Zu heute
daily-results = Ergebnisse
daily-no-result = Du hast für dieses Spielfeld kein Ergebnis.
daily-nobody = An diesem Tag kam niemand in die Wertung.
daily-share-label = Schick das weiter
daily-rules = Für einen Platz musst du im ersten Versuch gewinnen, am selben Tag und ohne Hilfe oder Pause.

streak-heading = Deine Serie
streak-none = Gewinne eines der drei heutigen Rätsel ohne Hilfe, um eine Serie zu starten.
streak-length-html =
    { $days ->
        [one] <b>{ $days } Tag</b> in Folge.
       *[other] <b>{ $days } Tage</b> in Folge.
    } { $longest ->
        [one] Deine längste Serie: { $longest } Tag.
       *[other] Deine längste Serie: { $longest } Tage.
    }
streak-pick-a-day = Frühere Tage kannst du zum Spaß spielen. Sie zählen weder für deine Serie noch für die Ergebnisse des Tages.
streak-past-days = Frühere Tage
streak-day-won = gewonnen
streak-earlier = Früher
streak-later = Später
