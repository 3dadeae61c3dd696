practice-title = Aus Fehlern lernen
practice-question = Das stammt aus einem deiner Spiele. Finde ein Feld, das sicher sein muss.
practice-try-again = Dort könnte eine Mine liegen. Versuche es noch einmal.
practice-answer = Hier ist ein sicheres Feld.
practice-show = Zeig es mir
practice-next =
    { $due ->
        [0] Fertig
       *[other] Weiter (noch { $due })
    }
practice-see-game = Deinen Zug ansehen
practice-empty = Es gibt nichts zu wiederholen. Wenn du unnötig rätst oder eine falsche Flagge setzt, landet die Stellung hier.
practice-done-until = Das war’s für heute. Die nächste Stellung kommt am { $day }.
practice-this-game = Fehler aus diesem Spiel üben
practice-export = Meine Übungsstellungen als CSV herunterladen
