player-title = Name und Daten
player-intro = Es gibt keine Konten. Ein Cookie sagt dieser Website, welche Spiele deine sind.
player-name-heading = Name
player-name-label = Dein Name
player-name-help-html = Mit einem Namen kommen deine Siege, auch frühere, auf die <a href="{ $link }">Bestenliste</a>, wo alle ihre Replays ansehen können. Lösche ihn, um dort wieder zu verschwinden.
player-key-heading = Schlüssel
player-has-key = Du hast einen Schlüssel. Ersetze ihn, wenn du ihn nie gesehen oder verloren hast oder andere ihn kennen. Der alte wird dann ungültig.
player-replace-key = Schlüssel ersetzen
player-sign-out-others = Auch alle meine anderen Geräte abmelden.
player-sign-out-heading = Du verlässt dieses Gerät?
player-confirm-sign-out = Ich habe meinen Schlüssel. Nur mit ihm komme ich wieder an meine Spiele.
player-sign-out = Hier abmelden
player-no-key = Ein geheimer Schlüssel ist ein Code, der wie ein Passwort funktioniert. Er bringt deine Spiele und deine Rekorde auf ein anderes Gerät, und zurück auf dieses, falls seine Cookies gelöscht werden.
player-make-key = Schlüssel erstellen
player-sign-in-heading = Du kommst von einem anderen Gerät?
key-label = Dein Schlüssel
player-sign-in = Anmelden
player-data-heading = Deine Daten
player-export = Meine Spiele als CSV herunterladen
player-confirm-delete = Name, Schlüssel, Einstellungen und Spiele endgültig löschen, auf allen Geräten.
player-delete = Alles löschen
player-backups = Beim Löschen verschwinden deine Daten von dieser Website. Frühere Backups des Betreibers bleiben unberührt, und nach einem Update oder einer Wiederherstellung behält der Server { $days } Tage lang eine Kopie.

player-name-saved = Gespeichert.
player-signed-in = Du bist angemeldet. Deine Spiele und Rekorde sind jetzt auf diesem Gerät.
player-key-kept = Dein Schlüssel wurde nicht geändert, weil du nach dem Öffnen der Seite schon einen neuen erstellt hast.
player-signed-out = Du bist abgemeldet. Gib deinen Schlüssel ein, um deine Spiele und Rekorde zurückzuholen.
player-deleted = Deine Daten wurden von dieser Website gelöscht. Sie können noch in früheren Backups des Betreibers stehen, und bis zu { $days } Tage in der Kopie, die der Server bei einem Update oder einer Wiederherstellung anlegt.
player-not-confirmed = Setze den Haken, um alles zu löschen.
player-key-malformed = Ein Schlüssel besteht aus vier Gruppen mit je fünf Buchstaben und Ziffern.
player-key-unknown = Kein Spieler hat diesen Schlüssel. Vielleicht hast du dich vertippt, oder er wurde ersetzt.

key-title = Dein Schlüssel
key-warning = Bewahre ihn gut auf: Er wird nur dieses eine Mal gezeigt. Wer ihn hat, kann in deinem Namen spielen und deine Spiele löschen.
key-instructions = Öffne auf deinem anderen Gerät „Du“, dann „Profil“, und gib den Schlüssel dort ein.
key-others-signed-out = Deine anderen Geräte wurden abgemeldet.
key-kept = Ich habe ihn notiert

merge-title = Zwei Spieler
merge-heading = Dieser Browser hat schon einen Spieler
merge-join-heading = Das bin beides ich
merge-join-help = Alle Spiele gehen an einen Spieler, und das lässt sich nicht rückgängig machen. Es bleiben der Name und die Einstellungen, die zum Schlüssel gehören.
merge-second-attempts =
    { $boards ->
        [one] Beide haben dasselbe Tagesrätsel oder dieselbe Challenge gespielt.
       *[other] Beide haben dieselben { $boards } Tagesrätsel oder Challenges gespielt.
    } Nur der früher begonnene Versuch zählt. Der andere bleibt als wiederholtes Spiel in deinem Verlauf.{ $wins ->
        [0] { "" }
        [one] { " " }Dadurch fällt { $wins } Sieg aus den Ergebnislisten.
       *[other] { " " }Dadurch fallen { $wins } Siege aus den Ergebnislisten.
    }
merge-puzzles = Beantwortete Rätsel: { $puzzles }.
merge-join = Zusammenführen
merge-leave-heading = Das sind zwei Personen
merge-leave-with-key = Der Spieler dieses Browsers bleibt, wie er ist, und sein eigener Schlüssel holt ihn zurück.
merge-leave-without-key = Der Spieler dieses Browsers hat keinen Schlüssel, seine Spiele wären also für immer unerreichbar.
merge-make-key = Erst einen Schlüssel für ihn erstellen
merge-leave = Nur wechseln
merge-here-html = In diesem Browser: { merge-player-html }.
merge-there-html = Mit dem Schlüssel: { merge-player-html }.
merge-player-html =
    { $has_name ->
        [yes] <b><bdi>{ $name }</bdi></b>
       *[no] ohne Namen
    }, { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    }
