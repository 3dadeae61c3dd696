review-title = Rückblick
review-heading = Rückblick: { category-name }
review-heading-by-html = Rückblick: { category-name }, von <bdi>{ $name }</bdi>
review-date = Gespielt am { $day }.
review-moves = Züge
review-scrubber = Zug
review-first = Start
review-back = Zurück
review-next = Vor
review-last = Ende
review-speed = Tempo
review-times = { $speed }×
review-show-odds = Risiko zeigen
review-hide-odds = Risiko verbergen
review-from-here = Ab hier spielen
review-board-heading = Dieses Spielfeld
review-again = Ungewertet spielen
review-download = Spielfeld herunterladen (.mbf)
review-download-replay = Spiel herunterladen (.evf)
review-link = Link zu diesem Rückblick

review-before-first = Vor dem ersten Zug.
review-caption =
    Zug { $number } von { $total }, nach { $seconds } Sekunden: { $action ->
        [open] Zeile { $row }, Spalte { $col } geöffnet
        [chord] Chord in Zeile { $row }, Spalte { $col } gespielt
        [flag] Flagge in Zeile { $row }, Spalte { $col } gesetzt
        [unflag] Flagge in Zeile { $row }, Spalte { $col } entfernt
       *[abandon] für ein anderes Spiel aufgegeben
    }{ $outcome ->
        [won] { " " }und gewonnen.
        [lost] { " " }und eine Mine getroffen.
       *[other] .
    }
review-caption-flag = { $caption } Der Zug verließ sich auf die falsche Flagge aus Zug { $planted }.
review-caption-judged = { $caption } { $verdict }

review-progress = Fortschritt
review-tally =
    { $proven ->
        [one] { $proven } beweisbar sicherer Zug
       *[other] { $proven } beweisbar sichere Züge
    }, { $forced ->
        [one] { $forced } erzwungener Ratezug
       *[other] { $forced } erzwungene Ratezüge
    } und { $needless ->
        [one] { $needless } unnötiger Ratezug
       *[other] { $needless } unnötige Ratezüge
    }.
review-skill-html = <b>Können: { $skill } %.</b> So viel der Siegchance blieb mit diesen Zügen erhalten, verglichen mit den besten.
review-luck-html =
    { $guesses ->
        [one] Die Chance, diesen Ratezug zu überstehen, lag bei <b>{ $survival } %</b>.
       *[other] Die Chance, alle { $guesses } Ratezüge zu überstehen, lag bei <b>{ $survival } %</b>.
    }
review-chart-top = Gesamter 3BV: { $bbbv }
review-move = Zug { $number }
review-long-wait = Davor lag eine der längsten Wartezeiten: { $seconds } Sekunden.
review-waste =
    { $clicks ->
        [one] { $clicks } Klick wurde verschenkt, in { $places }.
       *[other] { $clicks } Klicks wurden verschenkt, die meisten in { $places }.
    }
review-show-waste = Auf dem Spielfeld zeigen
review-waste-legend = Jedes weiße Schild zählt die verschenkten Klicks auf seinem Feld.
