tab-rated = Gewertet
tab-topics = Themen
tab-sprint = Sprint
tab-mistakes = Meine Spiele
puzzle-question =
    { $goal ->
        [mine] Drück ein Feld, das eine Mine sein muss
        [guess] Nichts ist sicher. Drück das sicherste Feld
        [chord] Drück eine Zahl, die ihre übrigen Felder öffnen kann
       *[safe] Öffne ein Feld, das sicher sein muss
    }
puzzle-facts-html =
    Noch <b>{ $mines }</b> { $mines ->
        [one] Mine.
       *[other] Minen.
    }{ $has_flags ->
        [yes] { " " }Die Flaggen stimmen.
       *[no] { "" }
    }
puzzle-verdict =
    { $verdict ->
        [right] Richtig!
        [wrong] Das leider nicht
       *[shown] Hier ist die Lösung
    }
puzzle-answered =
    { $is_solved ->
        [yes] Gelöst
       *[no] Verfehlt
    }
puzzle-skip = Überspringen
puzzle-give-up-note = Hilfe zeigt die Lösung. Hilfe und Überspringen zählen als Fehler.
puzzle-why = Zeig mir, warum
puzzle-your-square = Warum nicht dein Feld
puzzle-right-square = Eine richtige Antwort
puzzle-next = Nächstes Rätsel
puzzle-your-rating = Deine Rätselwertung
puzzle-rating-meaning = Sie steigt, wenn du ein Rätsel löst, und sinkt bei einem Fehler. Du bekommst Rätsel, die du etwa drei von vier Malen löst.
puzzle-history =
    { $puzzles ->
        [1] Im letzten Rätsel
       *[other] In den letzten { $puzzles } Rätseln
    } ging deine Wertung von { $first } auf { $last }.
puzzle-rated = Dieses Rätsel hat die Wertung { $rating }.
puzzle-theme-was = Das Thema war
puzzle-theme-later = Das Thema siehst du nach deiner Antwort.
puzzle-take-lesson = Zur Lektion
puzzle-choose-theme = Wähle ein Thema
puzzle-export = Meine Rätsel und Wertungen als CSV
topic-pattern = Muster { $pattern }
topic-name =
    { $topic ->
        [hidden-pattern] Ein verstecktes Muster
        [two-numbers] Zwei Zahlen
        [groups] Gruppen
        [count] Minen zählen
        [what-if] Was wäre, wenn?
        [best-guess] Am besten raten
       *[one-number] Eine Zahl
    }
sprint-rules = Löse in drei Minuten so viele Rätsel wie möglich. Sie werden immer schwerer, und der dritte Fehler beendet den Sprint. Deine Wertung ändert sich nicht.
sprint-start = Sprint starten
sprint-time-left = Restzeit
sprint-score-html = Gelöst: <b>{ $solved }</b>. Fehler: <b>{ $misses }</b> von { $limit }.
sprint-result = Im letzten Sprint hast du { $solved } gelöst
sprint-best =
    { $is_new ->
        [yes] Das ist eine neue Bestleistung!
       *[no] Deine Bestleistung ist { $best }.
    }
sprint-look-back = Wähle einen Haken oder ein Kreuz, um das Rätsel mit Erklärung zu sehen.
