review-title = Rückblick
review-heading =
    { $board }, { $outcome ->
        [won] gewonnen in
        [lost] verloren nach
       *[left] beendet nach
    } { $seconds } Sekunden
review-date = Gespielt am { $day }.
review-date-by-html = Gespielt von <bdi>{ $name }</bdi> am { $day }.
review-views = Ansichten des Spielfelds
review-view =
    { $view ->
        [time] Zeit
        [risks] Risiken
        [route] Kürzerer Weg
       *[moves] Züge
    }
review-legend-moves = Wähle ein Feld, um den Zug zu sehen und warum er richtig oder falsch war.
review-legend-time = Je dunkler ein Feld, desto länger die Pause davor. Wähle eines, um den Moment zu sehen.
review-legend-risks = Die orangen Felder waren geraten. Wähle eines, um die Risiken in dem Moment zu sehen.
review-legend-route-html = <i class="route"></i>Dieser Weg räumt das Feld mit <b>{ $clicks }</b> Klicks. <i class="own"></i>Das Spiel brauchte <b>{ $own_clicks }</b>. Der Weg wurde mit bekannten Minen gefunden (ZiNi). Mit „Abspielen“ oder „Weiter“ folgst du ihm.
review-moves = Züge
review-scrubber = Zug
review-first = Start
review-back = Zurück
review-next = Vor
review-last = Ende
review-speed = Tempo
review-times = { $speed }×
review-from-here = Ab hier spielen
review-board-heading = Dieses Spielfeld
review-download = Spielfeld herunterladen (.mbf)
review-download-replay = Spiel herunterladen (.evf)

review-caption =
    Zug { $number } von { $total } { $action ->
        [open] öffnete Zeile { $row }, Spalte { $col }
        [chord] öffnete die Felder um Zeile { $row }, Spalte { $col }
        [flag] setzte eine Flagge auf Zeile { $row }, Spalte { $col }
        [unflag] entfernte die Flagge auf Zeile { $row }, Spalte { $col }
       *[abandon] wechselte zu einem anderen Spiel
    }{ $outcome ->
        [won] { " " }und gewann.
        [lost] { " " }und traf eine Mine.
       *[other] .
    }
review-caption-and = { $caption } { $next }
review-trusted-flag = Er verließ sich auf die falsche Flagge aus Zug { $planted }.
review-survived = Der Zug traf eine Mine und kostete ein Leben.
review-wait =
    Er dauerte { $seconds } Sekunden{ $demand ->
        [one-number] , und eine Zahl genügte dafür.
        [several-numbers] { " " }und brauchte mehrere Zahlen.
       *[guess] .
    }
review-wasted-before =
    { $clicks ->
        [one] { $clicks } Klick direkt davor war
       *[other] { $clicks } Klicks direkt davor waren
    } unnütz.
review-unused-flag = Diese Flagge diente nie zum Öffnen rund um eine Zahl.
review-the-end =
    { $is_route ->
        [yes] Das Spielfeld ist nach { $total } Klicks geräumt.
       *[no] Das Spiel ist nach Zug { $total } zu Ende.
    }

review-progress = So lief das Spiel
review-tally = Eröffnungsklicks: { $opening }. Nötiges Raten: { $forced }. Unnötiges Raten: { $needless }.
review-luck-html = Die Chance, alles zu überstehen, lag bei <b>{ $survival } %</b>.
review-no-guess = In diesem Spiel wurde nicht geraten.
review-good-guesses = Besser hätte man kaum raten können.
review-better-guesses = Die besten Züge hätten etwa { $times }-mal so oft gewonnen.
review-chart-note = Flache Stücke sind Pausen
review-moments = Schlüsselmomente
moment-at = bei { $time }
moment-loss = Der Zug, der verlor
moment-wrong-flag = Eine falsche Flagge
moment-needless = Unnötig geraten
moment-forced = Das riskanteste Raten
moment-longest-stop = Die längste Pause
moment-hard-spot = Eine schwere Stelle
moment-risk =
    { $kind ->
        [wrong-flag] Das Feld war sicher
        [opening] Ein Eröffnungsklick mit { $risk } % Risiko
        [needless] { $risk } % Risiko, es gab einen besseren Zug
        [forced] { $risk } % Risiko, und es ging nicht anders
       *[other] Zu schwer zu beurteilen
    }
moment-wait =
    { $seconds } Sekunden { $demand ->
        [one-number] für einen Zug, den eine Zahl zeigte
        [several-numbers] für einen Zug, der mehrere Zahlen brauchte
       *[guess] vor dem Raten
    }
moment-waste = Sie kosteten insgesamt { $seconds } Sekunden, hier am meisten
review-see-habits = Woran du arbeiten kannst, über alle Siege
review-chart-top = Spielfeld geräumt
review-waste =
    { $clicks ->
        [one] { $clicks } Klick wurde verschenkt, in { $places }.
       *[other] { $clicks } Klicks wurden verschenkt, die meisten in { $places }.
    }
review-show-waste = Auf dem Spielfeld zeigen
review-waste-legend = Jedes weiße Schild zählt die verschenkten Klicks auf seinem Feld.
