notice-waiting = { $cause } Deine Züge bleiben erhalten und werden erneut gesendet.
notice-waiting-here = { $cause } Lass diese Seite offen, dann werden deine Züge erneut gesendet.
notice-no-answer = Der Server antwortet nicht.
notice-searching = Die Suche nach einem Spielfeld ohne Raten läuft noch …

game-paused = Pausiert
game-pausing = Wird pausiert …
game-resuming = Geht weiter …
status-ready-to-flag = Der Modus „Flagge“ ist an. Wechsle zu „Öffnen“, um anzufangen.

settings-saved = Gespeichert.
settings-not-saved = Nicht gespeichert, weil der Server nicht antwortet.

tool-pause = Pause
tool-resume = Weiter
review-play = Abspielen
review-pause = Pause
copy-button = Kopieren
copy-done = Kopiert
copy-selected = Markiert

reading-neighbours = Zeile { $row }, Spalte { $col }: { $square }. Ringsum: { $neighbours }.
reading-noted = { $name } { $note }
reading-up-left = oben links { $square }
reading-up = oben { $square }
reading-up-right = oben rechts { $square }
reading-left = links { $square }
reading-right = rechts { $square }
reading-down-left = unten links { $square }
reading-down = unten { $square }
reading-down-right = unten rechts { $square }
reading-no-work = Keine Zahl hat verdeckte Nachbarn.
reading-only-work = Das ist die einzige Zahl mit verdeckten Nachbarn.
reading-covered = { square-covered }

analysis-unsent = Der Server antwortet nicht, daher fehlen im Ergebnis noch deine letzten Änderungen. Lass diese Seite offen, dann werden sie erneut gesendet.
race-offline = Der Server antwortet nicht, der Stand ist vielleicht veraltet.

upload-waiting = { $cause } Lass diese Seite offen, dann wird der Rest erneut gesendet.
upload-stopped = { $cause } Nicht gesendete Dateien: { $files }.
upload-no-file = Wähle mindestens eine Datei.
sprint-unsent = Der Server antwortet nicht. Drück dein Feld noch einmal.
