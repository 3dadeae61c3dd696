game-heading = Spiel: { category-name }
game-skip = Spielfeld überspringen
game-refresh = Neu laden
game-board = Minenfeld
game-mines-left = Minen
game-new = Neues Spiel

size-variant-later = Dein nächstes Spiel: { variant-name }. Dieses läuft unverändert weiter.
size-rows = Zeilen
size-cols = Spalten
size-mines = Minen
size-deal = Los

offer-advice-hard =
    In der verfügbaren Zeit fand sich kein schweres Spielfeld mit { $mines ->
        [one] { $mines } Mine
       *[other] { $mines } Minen
    }. Schwere Spielfelder gelingen von 5 mal 5 bis 40 mal 40, mit Minen auf etwa einem Fünftel der Felder.
offer-advice = { error-no-board-found } Versuche weniger Minen oder ein klassisches Spielfeld, auf dem du vielleicht raten musst.
offer-no-guess =
    Ohne Raten, { $mines } { $mines ->
        [one] Mine
       *[other] Minen
    }
offer-classic =
    Klassisch, { $mines } { $mines ->
        [one] Mine
       *[other] Minen
    }

mode-label = Modus
mode-open = Öffnen
mode-flag = Flagge
tool-help = Hilfe
help-nudge = Wo soll ich suchen?
help-nudge-note = Umrahmt einen Teil des Spielfelds
help-hint = Zeig mir ein sicheres Feld
help-hint-note = Und warum, Schritt für Schritt
help-odds = Wie riskant ist jedes Feld?
help-odds-note = Zeigt die Wahrscheinlichkeit einer Mine
help-hide-odds = Risiken ausblenden
help-hide-odds-note = Nimmt die Prozentzahlen vom Spielfeld
help-sets-no-record = Ein Spiel mit Hilfe setzt keinen Rekord.
typed-label = Zug eingeben
typed-turned = Oder gib einen Zug mit der Spalte zuerst ein:

leave-title = Dieses Spiel aufgeben?
leave-consequence = Es zählt dann als aufgegeben.
leave-decline = Weiterspielen

result-name = Dein Name in der Bestenliste
result-named-html = Du stehst als <bdi>{ $name }</bdi> in der Bestenliste.
result-review = Rückblick
result-again = Gleiches Spielfeld
result-contest = Ergebnisse
result-challenge = Challenge senden
result-own-challenge = Zur Challenge
result-latest = Zu deinem neuesten Spiel
result-waiting = Spiel fortsetzen: { category-name }
ending-best =
    { $is_first ->
        [yes] Dein erster Rekord!
       *[no] Neue Bestzeit!
    }
ending-win =
    { $is_own ->
        [yes] Gewonnen!
       *[no] Dieses Spiel wurde gewonnen
    }
ending-cleared = Spielfeld gelöst!
ending-time-html = { $seconds } <small>s</small>
ending-mine = Das war eine Mine
ending-wrong-flag = Eine Flagge stand falsch
ending-bad-luck = Das war Pech
ending-left = Dieses Spiel wurde nicht beendet
ending-undo = Zurücknehmen und weiterspielen
ending-undo-note = Das setzt keinen Rekord.
ending-no-guess = Spielfelder der Art „Ohne Raten“ lassen sich immer mit Logik lösen.
ending-no-guess-button = Ohne Raten spielen
ending-bests = Deine bisherigen Bestzeiten, in Sekunden
today-not-won =
    { $is_lost ->
        [yes] verloren
       *[no] verlassen
    }
ending-place-html =
    { $is_listed ->
        [yes] Du bist
       *[no] Mit einem Namen wärst du
    } auf <b>Platz { $place }</b> der <a href="{ $link }">Bestenliste dieser Woche</a>.
ending-streak-html =
    Deine Serie steht bei <b>{ $days } { $days ->
        [one] Tag
       *[other] Tagen
    }</b>.
ending-daily-place-html =
    { $is_listed ->
        [yes] Du bist
       *[no] Mit einem Namen wärst du
    } heute auf <b>Platz { $place }</b>.
share-button = Teilen
