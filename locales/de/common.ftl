### This translation is model-made and has not been checked by native speakers.
###
### The player is addressed as du. Glossary (English = German):
### mine = Mine; square = Feld; board = Spielfeld; row, column = Zeile, Spalte
### open = öffnen; covered = verdeckt; blank = leer; clear a board = lösen
### flag = Flagge (setzen, entfernen); chord = Chord, chorden; chording = Chording
### opening = Opening; island = Insel; position = Stellung; layout = Layout
### no-guess = ohne Raten; guess = raten, Ratezug; 50/50 = 50/50
### forced guess = erzwungener Ratezug; needless guess = unnötiger Ratezug
### hint = Hinweis; nudge = Tipp; odds = Risiko (the tool, in a sentence: Risikoanzeige)
### safe = sicher; met, satisfied = erfüllt; ringed = eingekreist; suppose = annehmen
### review = Rückblick; analysis = Analyse; replay = Replay; recording = Aufnahme
### race = Rennen; racer = Teilnehmer; room = Raum; challenge = Challenge
### host of a room = Gastgeber; host of the site = Betreiber
### daily = Tagesrätsel (in the menu: Täglich); streak = Serie; drill = Aufgabe
### ranked = gewertet; leaderboard = Bestenliste; table = Tabelle; key = Schlüssel
### Beginner, Intermediate, Expert, Custom = Anfänger, Mittel, Profi, Eigenes
### Classic = Klassisch; Hard = Schwer; Fair = Fair

language-name = Deutsch
language-label = Sprache
language-auto = Wie im Browser
decimal-mark = ,

site-name = Minesweeper
site-own-name = { $name }
site-description = Minesweeper für jeden Browser, mit Maus, Touch oder Tastatur.
preview-result =
    { $is_won ->
        [yes] Minesweeper in { $seconds } s gewonnen
       *[no] Ein Minesweeper-Spiel von { $seconds } s
    }: { $board }
preview-daily = Tages-Minesweeper vom { $day }: { $board }
preview-challenge = Eine Minesweeper-Challenge: { $board }
preview-room = Mach mit beim Minesweeper-Rennen: { $board }
preview-to-beat = { $title }. Die Bestzeit liegt bei { $seconds } s.
nav-label = Website
nav-tabs = Seiten dieses Bereichs
nav-play = Spielen
nav-puzzles = Rätsel
nav-you = Du
tab-races = Rennen und Challenges
tab-player = Profil
nav-friends = Freunde
nav-learn = Lernen
tab-stats = Statistik
tab-lessons = Lektionen
back-to-game = Zurück zum Spiel
board-label = Spielfeld
button-play = Spielen
button-save = Speichern

level-name =
    { $level ->
        [beginner] Anfänger
        [intermediate] Mittel
        [expert] Profi
       *[custom] Eigenes
    }
variant-label = Spielart
variant-name =
    { $variant ->
        [no-guess] Ohne Raten
        [hard] Schwer
        [fair] Fair
       *[classic] Klassisch
    }
variant-meaning =
    { $variant ->
        [no-guess] Mit Logik allein lösbar.
        [hard] Ohne Raten, und einfache Muster reichen nicht.
        [fair] Musst du raten, passiert dir nichts. Rätst du unnötig, triffst du eine Mine.
       *[classic] Zufällige Minen. Manchmal musst du raten.
    }
category-name =
    { $variant ->
        [no-guess] { level-name } ohne Raten
        [hard] { level-name } (schwer)
        [fair] { level-name } (fair)
        [recorded] { level-name } (Aufnahme)
        [recorded-no-guess] { level-name } ohne Raten (Aufnahme)
        [recorded-hard] { level-name } (schwer, Aufnahme)
        [recorded-fair] { level-name } (fair, Aufnahme)
       *[classic] { level-name }
    }
category-heading =
    { $variant ->
        [no-guess] { level-name } ohne Raten
        [hard] { level-name } (schwer)
        [fair] { level-name } (fair)
        [recorded] { level-name } (Aufnahme)
        [recorded-no-guess] { level-name } ohne Raten (Aufnahme)
        [recorded-hard] { level-name } (schwer, Aufnahme)
        [recorded-fair] { level-name } (fair, Aufnahme)
       *[classic] { level-name }
    }
