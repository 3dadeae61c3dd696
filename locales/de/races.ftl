races-heading = Rennen gegen Freunde
races-intro = Alle bekommen gleichzeitig dasselbe Spielfeld. Bis zu 50 Leute können mit einem Code oder Link mitmachen, ganz ohne Konto.
races-make = Raum erstellen
races-host-watches = Ich schaue nur zu, etwa als Lehrkraft oder Spielleitung
races-rooms = Deine Räume
races-challenges = Deine Challenges
races-no-challenge = Nach einem Spiel kannst du das Spielfeld als Challenge an Freunde senden. Sie spielen es, wann sie wollen.
races-new = neue Ergebnisse
races-room-counts = Teilnehmer: { $racers }. Runden: { $rounds }.
races-challenge-results = Ergebnisse von Freunden: { $results }.
race-name = Dein Name
race-host-name = Gastgeber
join-heading = Einem Raum beitreten
join-intro = Gib die sechs Ziffern ein, die der Gastgeber zeigt.
join-code = Raumcode

room-title = Rennen
room-heading-html = Raum von <bdi>{ $host }</bdi>
room-empty = Ein leerer Raum
room-join = Beitreten
room-start = Start
room-next = Nächste Runde
room-end = Runde beenden
room-wait = Der Gastgeber startet die Runde. Lass diese Seite offen, um dabei zu sein.
room-link = Link zu diesem Raum
room-qr = Der Link als QR-Code
invite-html = Mach mit auf <b>{ $address }</b> mit dem Code
invite-locked = Der Raum ist gesperrt, niemand Neues kann beitreten.
invite-listen-html = Nur dieser Computer kann den Link öffnen. Damit andere mitmachen können, starte den Server mit <code>--listen 0.0.0.0:{ $port }</code>.
invite-open-by-address = Nur dieser Computer kann den Link öffnen. Einen Link für andere bekommst du, wenn du diese Seite über die Netzwerkadresse des Computers öffnest.
room-code-html = Der Code dieses Raums ist <b>{ $code }</b>.
room-projector = Beamer-Ansicht
projector-cleared = Runde { $round }: { $cleared } von { $racers } haben das Spielfeld gelöst.
projector-leaders = Bisher die meisten Punkte:
room-lock = Raum sperren
room-unlock = Raum entsperren
room-change-code = Code ändern
room-code-note = Ein neuer Code ersetzt den alten, aber der Link gilt weiter. Sperre den Raum, um andere fernzuhalten.
room-rules = Eine Runde endet { $seconds } Sekunden nach dem ersten Sieg. Du bekommst einen Punkt für jeden Teilnehmer, den du schlägst, und einen fürs Lösen des Spielfelds. Wer nicht fertig wird, wird nach dem gelösten Anteil eingereiht.
room-settings = Raumeinstellungen
room-rename = Namen ändern
room-back = Zurück zum Raum
room-come-back = Geh vor der nächsten Runde zurück in den Raum, sonst verpasst du sie.
room-still = Diese Seite aktualisiert sich nicht von selbst.
room-watch = Zuschauen, ohne mitzumachen
role-racing = Du spielst selbst mit.
role-watching = Du schaust nur zu.
role-watch = Nur zuschauen
role-race = Mitspielen
room-watchers = Es schauen zu:
room-remove-html = <bdi>{ $name }</bdi> entfernen
room-remove-consequence = Wer entfernt wird, kann nicht wieder beitreten, und der Name wird ausgeblendet.
room-leave = Raum verlassen
leave-room-question = Diesen Raum verlassen?
leave-room-consequence =
    { $points ->
        [0] Mit dem Link zum Raum kannst du wieder beitreten.
        [one] Du verlierst { $points } Punkt, auch wenn du wieder beitrittst.
       *[other] Du verlierst deine { $points } Punkte, auch wenn du wieder beitrittst.
    }
leave-room-mid-round = Du gibst damit auch die laufende Runde auf.
leave-room-as-host = Wer am längsten im Raum ist, übernimmt dann die Leitung.
leave-room-decline = Bleiben
room-round = Runde { $round }
room-points = Punkte
room-standings = Punktestand
room-rounds = Frühere Runden
room-export = Alle Ergebnisse herunterladen (CSV)
own-place-round-html = Dein Platz in Runde { $round }: <b>{ $place }</b> von { $racers }.
own-place-overall-html = Dein Platz insgesamt: <b>{ $place }</b> ({ racer-points }).
round-outcome =
    { $ending ->
        [hit-mine] Mine bei { $percent } %
        [gave-up] Aufgegeben bei { $percent } %
       *[cut-off] Zeit abgelaufen bei { $percent } %
    }
round-lives-lost = { $lives } Leben verloren
race-size = Größe
race-lives = Leben
setup-summary = { $board } · { $lives } Leben
setup-unlimited = { $board } · unbegrenzte Leben
setup-lives-choice =
    { $lives ->
        [unlimited] Unbegrenzt
       *[other] { $lives }
    }
setup-lives-meaning = Hast du ein Leben übrig, wird eine getroffene Mine markiert und du spielst weiter. Unter den Siegern zählen zuerst die verlorenen Leben, dann die Zeit.
setup-size-limit = Ein Rennen kann bis zu { $limit } Zeilen und { $limit } Spalten haben.
setup-last-call = Sekunden für die anderen nach dem ersten Sieg

race-racers = Teilnehmer
racer-name = { $name }
racer-host = Gastgeber
racer-away = abwesend
racer-next-round = ab nächster Runde
racer-done =
    { $status ->
        [won] gelöst
       *[lost] raus
    }
racer-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
race-seconds-left = Sekunden übrig:
race-last-call = Jemand hat das Spielfeld gelöst. Sekunden übrig: { $seconds }.
race-last-call-to-come = Die Runde endet { $seconds } Sekunden nach dem ersten Sieg.
race-controls = Raum leiten
race-lobby =
    { $racers ->
        [one] { $racers } Teilnehmer ist dabei.
       *[other] { $racers } Teilnehmer sind dabei.
    }
race-countdown = Runde { $round } beginnt gleich.
race-begun = Runde { $round } hat begonnen.
race-cleared-html = <bdi>{ $name }</bdi> hat das Spielfeld in { $seconds } Sekunden gelöst.
race-out-html = <bdi>{ $name }</bdi> ist raus, bei { $percent } %.
race-won-html = <bdi>{ $name }</bdi> hat Runde { $round } in { $seconds } Sekunden gewonnen.
race-no-winner = In Runde { $round } hat niemand das Spielfeld gelöst.

race-watch = Zuschauen
race-room = Zum Raum
race-give-up = Aufgeben
give-up-question = Diese Runde aufgeben?
give-up-consequence = Du bleibst im Raum und behältst deine Punkte. Dein Platz richtet sich danach, wie weit du gekommen bist. Deine Siegesserie endet.
race-late-moves = Deine letzten Züge haben den Server erst nach dem Ende deines Spiels erreicht und zählen deshalb nicht.
status-gave-up =
    { $is_own ->
        [yes] Du hast diese Runde aufgegeben.
       *[no] Der Spieler hat diese Runde aufgegeben.
    }
status-survived = Du hast in Zeile { $row }, Spalte { $col } eine Mine getroffen und ein Leben verloren. Die Mine ist markiert, spiel weiter.
race-veiled = Minen und Rückblick gibt es am Ende der Runde.
status-cut-off = Hier endete das Rennen, bevor das Spielfeld gelöst war.
outcome-cut-off = Nicht beendet, { $percent } % gelöst
win-race = Das zählt im Raum, aber nicht für Rekorde.

error-no-such-room = Diesen Raum gibt es nicht. Prüfe, ob der ganze Link kopiert wurde.
error-no-such-code = Kein Raum hat diesen Code. Prüfe die Ziffern oder frag den Gastgeber nach dem aktuellen Code.
error-code-digits = Ein Raumcode hat sechs Ziffern, zum Beispiel 123 456.
error-room-full = Dieser Raum ist voll: Er hat { $limit } Plätze.
error-room-locked = Der Gastgeber hat diesen Raum gesperrt. Bitte ihn, den Raum zu entsperren, wenn du mitmachen willst.
error-no-racers = Niemand ist bereit. Für eine Runde muss mindestens ein Teilnehmer den Raum geöffnet haben.
error-trivial-board = Auf so einem Spielfeld öffnet schon das erste Feld alles, es gäbe also kein Rennen. Ändere die Zahl der Minen.
error-too-many-watching = Dieser Raum ist schon { $limit }-mal geöffnet.
error-removed = Der Gastgeber hat dich aus diesem Raum entfernt. Zuschauen kannst du weiterhin.
error-not-the-host = Das kann nur der Gastgeber.
error-not-begun = Der Countdown läuft noch.
error-round-is-on = Andere spielen noch auf diesem Spielfeld, daher bleiben die Minen bis zum Ende der Runde verborgen.
error-no-help-in-race = Im Rennen gibt es weder Pause noch Hilfe.
error-race-level = Ein Rennen ist beginner, intermediate, expert oder custom.
error-race-lives = Die Leben müssen eine ganze Zahl von 1 bis { $limit } sein, oder unlimited.
error-race-last-call = Die Zeit nach dem ersten Sieg muss eine ganze Zahl von 1 bis { $limit } Sekunden sein.
error-race-variant = Ein Rennen ist no-guess, hard oder classic. Ein faires Spiel eignet sich nicht, weil seine Minen wandern.
