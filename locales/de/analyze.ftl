analyze-title = Analyse
analyze-heading = Stellung analysieren

analyze-invitation = Wähle eine Zahl und drücke Felder, oder füge ein Spielfeld ein.
analyze-ask-total = Wie viele Minen hat dieses Spielfeld insgesamt?
analyze-safe =
    { $count ->
        [one] Ein Feld ist sicher: das mit Haken.
       *[other] { $count } Felder sind sicher: die mit Haken.
    }
analyze-guess = Der beste Ratezug ist A.
analyze-only-supposed = Sonst ist nichts sicher. Gib dem angenommenen Feld seine Zahl, dann geht es weiter.
analyze-no-proofs = Es sind nur noch Minen übrig.
analyze-conflict =
    { $count ->
        [one] Diese Stellung ist unmöglich: Die markierte Zahl ist nicht erfüllbar.
       *[other] Diese Stellung ist unmöglich: Die { $count } markierten Zahlen sind nicht alle zugleich erfüllbar.
    }
analyze-places = Siehe { $places }.

analyze-assumed = Der Text nennt keine Minenzahl, also gelten die bei dieser Größe üblichen { $mines } Minen.
analyze-win-chance = Bei bestem Spiel liegt die Siegchance bei { $chance } %.
analyze-square = Zeile, Spalte
analyze-place = { $row }, { $col }
analyze-risk = Risiko
analyze-wins = Siegchance
analyze-worth = Siegchance im Vergleich zu A
analyze-inexact = Es bleiben zu viele Verteilungen, um alle zu prüfen. Die Reihenfolge ist geschätzt.
analyze-link = Link zu dieser Stellung
analyze-no-link = Diese Stellung ist zu groß für einen Link.

tools-label = Was aus einem gedrückten Feld wird
tool-cover = Verdeckt
tool-suppose-mine = Mine annehmen
tool-suppose-safe = Als sicher annehmen
analyze-resize = OK
analyze-undo = Zurück
analyze-bad-sides = Zeilen und Spalten müssen jeweils zwischen 1 und { $limit } liegen.
analyze-bad-total = Die Minenzahl muss zwischen 0 und { $squares } liegen.
analyze-too-many-edits = Sende höchstens { $limit } Änderungen auf einmal. Keine davon wurde ausgeführt.
analyze-keys-html = Tasten auf dem Spielfeld: <kbd>0</kbd> bis <kbd>8</kbd>, <kbd>H</kbd> verdeckt, <kbd>M</kbd> nimmt eine Mine an, <kbd>S</kbd> ein sicheres Feld, und <kbd>U</kbd> macht rückgängig. Ein Rechtsklick verdeckt.

analyze-bring = Spielfeld einfügen oder öffnen
analyze-paste = Text oder Link
analyze-submit = Analysieren
analyze-file = Oder eine Datei, etwa eine Spielaufzeichnung
analyze-open = Datei öffnen
analyze-formats-html = Eine Stellung besteht aus Zeilen mit <code>0</code> bis <code>8</code>, <code>H</code> für verdeckt und <code>F</code> für eine Flagge; darüber stehen Breite, Höhe und Minenzahl. Ein Layout startet ein ungewertetes Spiel: Zeilen mit <code>*</code> und <code>.</code>, ein Emoji-Spielfeld, ein ZiNi-Link oder eine <code>.mbf</code>-Datei.
analyze-is-layout = Das ist ein Layout. Drücke „Analysieren“, um es zu spielen.
analyze-is-archive = Das ist ein Archiv. Entpacke es und wähle eine Datei, oder füge alle Spiele auf der Seite „Aufnahmen“ hinzu.
