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
    }. Versuche eine andere Spielart oder Minen auf etwa einem Fünftel der Felder.
offer-advice = { error-no-board-found } Versuche weniger Minen oder ein klassisches Spielfeld, auf dem du vielleicht raten musst.
offer-no-guess = Ohne Raten mit { $mines }
offer-classic = Klassisch mit { $mines }

mode-label = Modus
mode-open = Öffnen
mode-flag = Flagge
tool-odds = Risiko
tool-nudge = Tipp
tool-hint = Hinweis
typed-label = Zug eingeben
typed-turned = Dasselbe, mit der Spalte zuerst:

ask-title = Ungewertet weiterspielen?
ask-consequence = Mit Tipp, Hinweis oder Risikoanzeige zählt dieses Spiel nicht für Rekorde.
ask-decline = Gewertet lassen
ask-accept = Hilf mir

leave-title = Dieses Spiel aufgeben?
leave-consequence = Es zählt dann als aufgegeben.
leave-decline = Weiterspielen

result-name = Wähle einen Namen für die Tabellen
result-named-html = Du stehst als <bdi>{ $name }</bdi> in den Tabellen.
result-review = Rückblick
result-again = Gleiches Spielfeld
result-contest = Ergebnisse
result-challenge = Challenge senden
result-own-challenge = Zur Challenge
result-latest = Zu deinem neuesten Spiel
result-waiting = Spiel fortsetzen: { category-name }
