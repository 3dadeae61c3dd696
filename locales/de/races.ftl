races-heading = Rennen gegen Freunde
races-intro = Alle bekommen gleichzeitig dasselbe Spielfeld. Teile einen Link, und bis zu 50 Leute können ohne Konto mitmachen.
races-make = Raum erstellen
races-rooms = Deine Räume
races-challenges = Deine Challenges
races-no-challenge = Nach einem Spiel kannst du das Spielfeld als Challenge an Freunde senden. Sie spielen es, wann sie wollen.
races-new = neue Ergebnisse
races-room-counts = Teilnehmer: { $racers }. Runden: { $rounds }.
races-challenge-results = Ergebnisse von Freunden: { $results }.
race-name = Dein Name
race-host-name = Gastgeber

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
room-rules = Eine Runde endet { $seconds } Sekunden nach dem ersten Sieg. Du bekommst einen Punkt für jeden Teilnehmer, den du schlägst, und einen fürs Lösen des Spielfelds.
room-change-board = Spielfeld ändern
room-settings = Raumeinstellungen
room-next-board = Spielfeld der nächsten Runde
room-rename = Namen ändern
room-back = Zurück zum Raum
room-still = Diese Seite aktualisiert sich nicht von selbst.
room-watch = Zuschauen, ohne mitzumachen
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
race-size = Größe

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
race-controls = Steuerung für den Gastgeber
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
race-veiled = Minen und Rückblick gibt es am Ende der Runde.
status-cut-off = Hier endete das Rennen, bevor das Spielfeld gelöst war.
outcome-cut-off = Nicht beendet, { $percent } % gelöst
win-race = Das zählt im Raum, aber nicht für Rekorde.

error-no-such-room = Diesen Raum gibt es nicht. Prüfe, ob der ganze Link kopiert wurde.
error-room-full = Dieser Raum ist voll: Er hat { $limit } Plätze.
error-too-many-watching = Dieser Raum ist schon { $limit }-mal geöffnet.
error-removed = Der Gastgeber hat dich aus diesem Raum entfernt. Zuschauen kannst du weiterhin.
error-not-the-host = Das kann nur der Gastgeber.
error-not-begun = Der Countdown läuft noch.
error-round-is-on = Andere spielen noch auf diesem Spielfeld, daher bleiben die Minen bis zum Ende der Runde verborgen.
error-no-help-in-race = Im Rennen gibt es weder Pause noch Hilfe.
error-race-level = Ein Rennen ist beginner, intermediate oder expert.
error-race-variant = Ein Rennen ist no-guess, hard oder classic. Ein faires Spiel eignet sich nicht, weil seine Minen wandern.
