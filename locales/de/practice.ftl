practice-title = Aus Fehlern lernen
practice-question = Das ist ein Moment aus einem deiner Spiele. Nur du siehst ihn, und er ändert deine Wertung nicht.
practice-returns = Dieses kommt am { $day } wieder.
practice-learnt = Das hast du gelernt, also kommt es nicht wieder.
practice-game-done = Du hast alle Fehler dieses Spiels durch.
practice-others = Fehler aus anderen Spielen üben ({ $due })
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
