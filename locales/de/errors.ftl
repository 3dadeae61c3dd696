error-title-not-found = Hier ist nichts
error-title-forbidden = Nicht verfügbar
error-title-wait = Einen Moment
error-title-server = Serverproblem
error-title-other = Das hat nicht geklappt

error-not-found = Unter dieser Adresse gibt es keine Seite.
error-no-cookie = Dein Browser hat kein Cookie gesendet, und ein laufendes Spiel sieht nur der Browser, in dem es begann. Wenn du das warst, sind Cookies blockiert: Erlaube sie für diese Website und fang neu an.
error-not-kept = Nichts wurde gespeichert, weil Cookies blockiert sind. Erlaube sie für diese Website.
error-not-secure = Diese Website erkennt dich nur unter { $address } wieder. Bitte wechsle dorthin.
error-other-player = Dieser Browser ist nicht als der Spieler angemeldet, für den diese Seite war. Nichts wurde geändert.
error-cross-site = Das Formular kam von einer anderen Website und wurde nicht ausgeführt.
error-method = Diese Adresse lässt sich so nicht verwenden.
error-timeout = Die Anfrage hat zu lange gedauert.
error-too-large = Eine Anfrage darf höchstens { $kilobytes } KB groß sein.
error-too-many-fields = Ein Formular darf höchstens { $limit } Felder haben.
error-media-type = Sende Formulare als application/x-www-form-urlencoded.
error-bad-request = Die Anfrage war nicht lesbar.

error-our-fault = Auf dem Server ist etwas schiefgegangen, aber dein Spiel bleibt erhalten.
error-outage = Der Server kann gerade nicht speichern. Nichts wurde geändert.
error-full = Dieser Website fehlt Speicherplatz für neue Spiele, Spieler und Aufnahmen. Laufende Spiele lassen sich noch beenden. Bitte sag dem Betreiber Bescheid.
error-busy = Der Server ist ausgelastet. Versuche es gleich noch einmal.
error-too-often =
    { $action ->
        [new-player] Von deiner IP-Adresse kamen zu viele neue Spieler.
        [new-game] Von deiner IP-Adresse kamen zu viele neue Spiele.
        [player-moves] Deine Züge kamen schneller, als irgendwer spielt.
        [moves] Von deiner IP-Adresse kamen zu viele Züge.
        [solver] Von deiner IP-Adresse kamen zu viele Spielfelder zum Berechnen.
        [key-attempt] Von deiner IP-Adresse wurden zu viele Schlüssel ausprobiert.
        [code-attempt] Von deiner IP-Adresse wurden zu viele Raumcodes ausprobiert.
        [room] Von deiner IP-Adresse kamen zu viele Änderungen an Räumen.
        [upload] Von deiner IP-Adresse kamen zu viele Aufnahmen.
       *[analysis] Von deiner IP-Adresse wurden zu viele Rückblicke und Analysen angefragt.
    } { $seconds ->
        [one] Versuche es in { $seconds } Sekunde wieder.
       *[other] Versuche es in { $seconds } Sekunden wieder.
    }

error-move-verb = Ein Zug ist open, flag, unflag oder chord, gefolgt von Zeile und Spalte, etwa „open 3 4“. Oder er ist pause, resume, nudge, hint, odds on oder odds off.
error-move-square = Ein Zug braucht eine Zeile von 1 bis { $rows } und dann eine Spalte von 1 bis { $cols }.
error-too-many-moves = Eine Anfrage darf höchstens { $limit } Züge enthalten.
error-numbering = Nummerierte Züge brauchen für page 16 Ziffern und Kleinbuchstaben, für after und revision ganze Zahlen.
error-log-full = Dieses Spiel hat die Grenze von { $limit } Zügen erreicht. Starte ein neues.
error-out-of-step = Diese Seite ist nicht auf dem Stand des Spiels. Lade sie neu.

error-level = Die Stufe (level) muss beginner, intermediate, expert oder custom sein.
error-variant = Die Spielart (variant) muss classic, no-guess, hard oder fair sein.
error-size-rows = Die Zeilenzahl muss eine ganze Zahl von 1 bis { $limit } sein.
error-size-cols = Die Spaltenzahl muss eine ganze Zahl von 1 bis { $limit } sein.
error-size-mines = Bei { $rows } × { $cols } Feldern muss die Minenzahl eine ganze Zahl von 1 bis { $limit } sein.
error-size-no-room = Ein Spielfeld der Größe { $rows } × { $cols } ist zu klein für eine Mine, denn das erste Feld und seine Nachbarn bleiben frei. Gib ihm 4 bis { $limit } Zeilen oder Spalten.
error-no-board-found =
    In der verfügbaren Zeit fand sich kein Spielfeld mit { $mines ->
        [one] { $mines } Mine
       *[other] { $mines } Minen
    }, das ohne Raten lösbar ist.
error-all-mines = In diesem Layout ist jedes Feld eine Mine, es gibt also nichts zu öffnen.

error-no-such-game = Dieses Spiel gibt es nicht, oder es läuft noch in einem anderen Browser.
error-still-in-play = Dieses Spiel läuft noch. Wenn es vorbei ist, siehst du den Rückblick und wo die Minen lagen.
error-nothing-to-undo = Dieses Spiel endete nicht auf einer Mine, also gibt es nichts zurückzunehmen.
error-log-cleared = Die Züge dieses Spiels wurden gelöscht, weil die Niederlage lange her ist. Das Ergebnis bleibt erhalten.
error-damaged = Dieses Spiel lässt sich nicht anzeigen, weil seine Daten beschädigt sind. Starte ein neues.

conflict-numbers =
    { $count ->
        [one] Diese Stellung ist unmöglich: Die Zahl in { $places } ist nicht erfüllbar.
       *[other] Diese Stellung ist unmöglich. Diese Zahlen sind nicht alle zugleich erfüllbar: { $places }.
    }
conflict-total =
    { $is_one ->
        [yes] Diese Stellung ist mit dieser Minenzahl unmöglich. Ihre Zahlen verlangen insgesamt { $least }.
       *[no] Diese Stellung ist mit dieser Minenzahl unmöglich. Ihre Zahlen erlauben bestimmte Werte von { $least } bis { $most }.
    }
error-impossible = Diese Stellung ist unmöglich: Keine Verteilung der Minen passt zu allen Zahlen.
error-too-hard = Diese Stellung hat zu viele Verteilungen, um sie innerhalb des Rechenlimits exakt zu berechnen.

error-day = Schreibe den Tag als JJJJ-MM-TT. Heute ist der { $today }.
error-daily-level = Ein Tagesrätsel ist beginner, intermediate oder expert.
error-no-such-day = Tagesrätsel gibt es für heute und die { $days } Tage davor.
error-no-such-challenge = Diese Challenge gibt es nicht. Prüfe, ob der ganze Link kopiert wurde.
error-no-such-puzzle = Unter dieser Adresse gibt es kein Rätsel.
error-no-such-theme = Dieses Thema gibt es nicht. Wähle eines von diesen: { $themes }.
error-daily-as-challenge = Das heutige Tagesrätsel kann erst morgen zur Challenge werden. Schicke den Link zum Tagesrätsel selbst.
error-unfit-for-challenge = Aus diesem Spiel kann keine Challenge werden.
error-spoils-daily = Dieses Spiel zeigt das heutige Tagesrätsel. Es bleibt verborgen, bis du damit fertig bist.
error-spoils-past-daily = Dieses Spiel zeigt ein früheres Tagesrätsel, das du begonnen hast. Es bleibt verborgen, bis du damit fertig bist.
error-spoils-new-challenge = Dieses Spiel zeigt das Spielfeld einer neuen Challenge. Eine Woche lang sieht es nur, wer sie beendet hat.
error-spoils-challenge = Dieses Spiel zeigt das Spielfeld einer Challenge, die du begonnen hast. Es bleibt verborgen, bis du damit fertig bist.

error-no-public-tables = Der Betreiber hat Namen und Bestenlisten hier abgeschaltet.
error-name-empty = Ein Name braucht mindestens einen Buchstaben, eine Ziffer oder ein Symbol.
error-name-too-long = Ein Name darf höchstens { $limit } Zeichen haben.
error-name-invisible = Ein Name darf weder unsichtbare Zeichen noch Steuerzeichen enthalten, dieser enthält aber { $code }.
error-name-stacked = Ein Name darf höchstens { $limit } Akzente auf einem Buchstaben haben.
error-name-taken = Dieser Name ist hier schon vergeben. Wähle einen anderen.
