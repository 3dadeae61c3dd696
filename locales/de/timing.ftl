time-heading = Wo die Zeit blieb
part-name =
    { $part ->
        [travel] Wege mit der Maus
        [one-number] Eine Zahl lesen
        [several-numbers] Zahlen kombinieren
        [guessing] Raten abwägen
        [stalls] Lange Pausen
        [wasted] Unnütze Klicks
        [unused-flags] Ungenutzte Flaggen
        [opening] Eröffnungsklicks
       *[base] Normales Klicken
    }
part-meaning =
    { $part ->
        [travel] Zu einem weiter entfernten Feld gehen
        [one-number] Zögern, wo eine Zahl genügte
        [several-numbers] Nachdenken, wo mehrere Zahlen nötig waren
        [guessing] Nachdenken vor dem Raten
        [stalls] Über zehnmal so lange warten wie für einen leichten Zug
        [wasted] Klicks, die nichts öffneten und keine neue Mine markierten
        [unused-flags] Flaggen, die nie zum Öffnen rund um eine Zahl dienten
        [opening] Die blinden Klicks am Anfang
       *[base] Die übliche Zeit für einen leichten Zug, für jeden Zug einmal
    }
part-advice =
    { $part ->
        [travel] Erledige erst die Felder nahe am Zeiger, bevor du an eine andere Stelle springst.
        [one-number] Schau schon auf die nächste Zahl, während du klickst.
        [several-numbers] Übe in den Lektionen Muster wie 1-1 und 1-2, bis du sie ohne Zählen siehst.
        [guessing] Rate sofort, wenn du siehst, dass keine Zahl es je entscheiden kann.
        [stalls] Wechsle an eine andere Stelle, sobald du feststeckst.
        [wasted] Klicke eine Zahl nur an, wenn sie alle Flaggen hat und noch ein Feld zu öffnen ist.
        [unused-flags] Setze eine Flagge nur, wenn du damit die Felder um eine Zahl öffnen wirst.
        [opening] Mach die ersten Klicks, ohne die Zahlen zu lesen.
       *[base] Spiele etwas schneller, als es sich bequem anfühlt.
    }
habits-heading = Wo deine Zeit bleibt
habits-work-on = Daran kannst du arbeiten: { $name }
habits-at-stake = In deinen letzten { $wins } Siegen dauerte das je Spiel { $seconds } Sekunden länger als bei gleich schnellen Spielern.
habits-nothing-stands-out = Nichts fällt besonders auf
habits-like-others = In deinen letzten { $wins } Siegen dauerte nichts deutlich länger als bei gleich schnellen Spielern.
habits-needs-more = Noch { $more } in diesem Tempo gewinnen, dann können wir dich mit anderen vergleichen
habits-own-games = Im Vergleich zu deinen früheren Siegen
habits-change =
    „{ $name }“ dauert je Spiel jetzt { $seconds } Sekunden { $has_risen ->
        [yes] länger
       *[no] kürzer
    } als früher.
habits-examples =
    { $shows_part ->
        [yes] Sieh es in deinen Spielen:
       *[no] Deine längsten Pausen:
    }
habits-example = { $seconds } Sekunden bei Zug { $number }, am { $day }
habits-per-win = Zeit je Sieg
habits-recent =
    { $wins ->
        [1] Dein letzter Sieg
       *[other] Deine letzten { $wins } Siege
    }
habits-reference =
    { $has_norm ->
        [yes] Gleich schnelle Spieler
       *[no] Frühere Siege
    }
habits-trend = Von alt nach neu
habits-norms = Nur klassische Siege auf der höchsten Stufe unter 120 Sekunden werden mit anderen verglichen. Deren Zahlen stammen aus 594 Siegen von 26 schnellen Spielern, aus den öffentlichen Aufzeichnungen des Gold Sheep Cup.
habits-waiting = Noch nicht ausgewertete Siege: { $wins }. Lade die Seite gleich neu.
