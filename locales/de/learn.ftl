learn-title = Lernen
learn-heading = Lernen durch Spielen
learn-summary = { $done } von { $lessons } Lektionen geschafft. Die Reihenfolge ist frei.
stage-name =
    { $stage ->
        [1] Erste Schritte
        [2] Muster
       *[other] Schwere Stellen
    }
stage-summary =
    { $stage ->
        [1] Eine Zahl nach der anderen lesen
        [2] Zwei Zahlen vergleichen
       *[other] Wenn es nicht weiterzugehen scheint
    }
lesson-name =
    { $lesson ->
        [find-a-mine] Eine Mine finden
        [one-number] Ein sicheres Feld finden
        [chording] Viele auf einmal öffnen
        [subtraction] Gemeinsame Felder
        [patterns] Muster 1-2
        [long-patterns] 1-2-1 und 1-2-2-1
        [hidden-patterns] Versteckte Muster
        [several-numbers] Gruppen
        [suppose] Was wäre, wenn?
        [counting] Minen zählen
        [guessing] Gut raten
       *[first-game] Dein erstes Spiel
    }
lesson-summary =
    { $lesson ->
        [find-a-mine] Eine Zahl mit nur noch einem Platz.
        [one-number] Eine Zahl, die alle Minen hat.
        [chording] Eine Abkürzung, wenn die Flaggen stehen.
        [subtraction] Wenn sich zwei Zahlen überlappen.
        [patterns] Finde eine Mine und ein sicheres Feld.
        [long-patterns] Zwei Formen, die überall vorkommen.
        [hidden-patterns] Zieh erst die Flaggen ab.
        [several-numbers] Zähle zusammen, was mehrere Zahlen sagen.
        [suppose] Nimm etwas an und sieh, was nicht passt.
        [counting] Auch der Zähler ist ein Hinweis.
        [guessing] Wähle das kleinste Risiko.
       *[first-game] Die Regeln in fünf kurzen Schritten.
    }
lesson-progress =
    { $is_passed ->
        [yes] Geschafft
       *[no] { $score } von { $pass }
    }
lesson-how-to-pass = Jedes gelöste Rätsel bringt einen Schritt, jeder Fehler kostet einen. Mit { $pass } hast du bestanden.
lesson-try = Selbst ausprobieren
lesson-back = Alle Lektionen
lesson-passed = Du hast diese Lektion bestanden!
lesson-more = Noch eins lösen
lesson-next = Nächste Lektion
lesson-easier = Zu schwer? Versuch die Lektion davor.
tab-words = Begriffe
words-heading = Unsere Begriffe
word-name =
    { $word ->
        [flag] Flagge
        [guess] Raten
       *[covered] Verdecktes Feld
    }
word-meaning =
    { $word ->
        [flag] Deine Markierung auf einem Feld, das du für eine Mine hältst.
        [guess] Ein Feld öffnen, das nicht sicher ist.
       *[covered] Ein noch nicht geöffnetes Feld. Es kann eine Mine verbergen.
    }
find-a-mine-intro = Eine Zahl sagt, wie viele Minen sie berühren. Berührt sie nur genau so viele verdeckte Felder, ist jedes davon eine Mine. Schau zuerst an die Ecken.
contents-rules = Regeln

rules-heading = Die Regeln
rules-intro = Unter manchen Feldern liegen Minen. Öffnest du alle anderen, gewinnst du. Öffnest du eine Mine, ist das Spiel vorbei. Dein erstes Feld ist immer sicher und startet die Uhr.
rules-example = Eine Zahl gibt an, wie viele Minen in den acht Feldern um sie herum liegen. Ein leeres Feld berührt keine, daher öffnen sich seine Nachbarn von selbst. Eine Flagge markiert ein Feld, das du für eine Mine hältst, und schützt es vor dem Öffnen. Gewinnen kannst du auch ohne Flaggen.

one-number-intro = Berührt eine Zahl schon alle ihre Minen, ist jedes andere Feld um sie herum sicher. Fast das ganze Spiel besteht daraus, eine Mine zu finden und dann ein sicheres Feld daneben.

subtraction-intro = Reicht keine Zahl allein, nimm zwei mit gemeinsamen verdeckten Feldern und überlege, wie viele Minen dort liegen können.

patterns-intro = An einer geraden Wand aus verdeckten Feldern kehren dieselben Subtraktionen ständig wieder. Merke dir ihre Form, dann sparst du dir das Rechnen.
patterns-1-1-html = <b>1-1 vom Rand aus.</b> Die erste 1 hat ihre Mine in einem von zwei Feldern. Die zweite 1 berührt beide, also sind ihre übrigen Felder sicher.
patterns-1-2-html = <b>1-2.</b> Eine 1 und eine 2 nebeneinander teilen zwei verdeckte Felder, in denen nur eine Mine liegen kann. Die andere Mine der 2 liegt also im Feld, das nur die 2 berührt, und das Feld, das nur die 1 berührt, ist sicher.
patterns-1-2-1-html = <b>1-2-1.</b> Das ist 1-2 von beiden Seiten. Die Minen liegen vor den Einsen.
patterns-1-2-2-1-html = <b>1-2-2-1.</b> Wieder 1-2 von beiden Seiten. Diesmal liegen die Minen vor den Zweien.
patterns-disguised-html = <b>Getarnt.</b> Ziehe die Minen ab, die du schon gefunden hast. Jede Zahl von 2-3-2 berührt die Flagge, übrig bleibt 1-2-1.

groups-intro = Manchmal reicht auch kein Paar. Die verdeckten Felder um eine Zahl bilden eine Gruppe mit bekannter Minenzahl. Sieh dir dann eine andere Zahl an, die solche Gruppen berührt. Liefern sie ihr alle Minen, sind ihre übrigen Felder sicher. Sonst liegen die fehlenden Minen in ihren übrigen Feldern.

suppose-intro = Wenn sonst nichts hilft, nimm an, ein Feld sei eine Mine, und verfolge von Zahl zu Zahl, was daraus zwingend folgt. Hat am Ende eine Zahl zu viele oder zu wenige Minen, ist das Feld sicher.

counting-intro = Der Minenzähler ist ein weiterer Anhaltspunkt, und er gilt für das ganze Spielfeld. Nutze ihn, wenn nur noch wenige Felder übrig sind.

guessing-intro = Prüfe zuerst, ob du wirklich raten musst: Suche den ganzen Rand des offenen Bereichs ab und zähle. Vergleiche dann die Risiken und was jedes Feld verraten könnte: Die Hilfe schlägt manchmal ein etwas riskanteres Feld vor, wenn es mehr verrät. Ein Feld, das keine Zahl berührt, kann sicherer sein als alle, die eine berühren.
guessing-example = Zwei Minen sind übrig. Eine liegt neben den Einsen, dort beträgt das Risiko 50 %. Die andere liegt in einem von sechs Feldern mit je 17 %. Wähle bei gleichem Risiko eine Ecke: Sie hat die wenigsten Nachbarn, also lassen sich diese mit ihrer Zahl am ehesten klären.
guessing-even-bets = Bilden zwei Felder ein 50/50, das sich durch nichts je klären lässt, rate sofort und spare die Zeit. Willst du gar nicht raten, wähle „Ohne Raten“: Jedes solche Spielfeld ist von deinem ersten Feld aus mit Logik lösbar.

chording-intro = Stehen um eine Zahl genau so viele Flaggen, wie sie angibt, öffnet ein Klick auf sie alle übrigen Nachbarn auf einmal. Das nennt man Chording. War eine Flagge falsch, geht dabei eine Mine hoch.

coach-heading = Hilfe im Spiel
coach-intro-html = Wenn du nicht weiterkommst, drücke unter dem Spielfeld auf „Hilfe“. <b>Wo soll ich suchen?</b> umrahmt einen Teil des Spielfelds. <b>Zeig mir ein sicheres Feld</b> zeigt ein Feld zum Öffnen und erklärt Schritt für Schritt, warum. <b>Wie riskant ist jedes Feld?</b> zeigt das Minenrisiko jedes verdeckten Felds. Ein Spiel mit Hilfe zählt nicht für Rekorde. Nach dem Spiel zeigt dir der <b>Rückblick</b> Zug für Zug, was sicher war und was geraten.

records-heading = Rekorde
records-intro-html = Deine Bestzeit wird für Anfänger, Mittel und Profi gespeichert, getrennt nach Spielart. Der <b>3BV</b> eines Spielfelds ist die kleinste Zahl an Klicks, die es ohne Chording löst. Deine <b>Effizienz</b> ist dieser Wert geteilt durch deine Klicks. Selten ist ein Spielfeld zu leicht für einen Rekord: bei einem 3BV unter 2 (Anfänger), 30 (Mittel) oder 100 (Profi).
records-rules = Ein Spiel mit Hilfe zählt nicht für Rekorde, ebenso wenig ein wiederholtes, importiertes oder eigenes Spielfeld. Ein pausiertes Spiel kann dein bestes sein, kommt aber auf keine Bestenliste. Tagesrätsel und Challenges haben eigene Ergebnislisten. Startest du ein neues Spiel, gibst du das laufende auf und beendest deine Siegesserie, außer es ist ein Tagesrätsel oder eine Challenge: Die warten auf dich.

controls-heading = Steuerung
controls-open = Öffnen
controls-flag = Flagge
controls-mouse = Maus
controls-mouse-open = Linksklick. Auf einer Zahl öffnet auch die mittlere Taste die Nachbarn.
controls-mouse-flag = Rechtsklick, oder Strg halten und klicken
controls-touch = Touch
controls-touch-open = Tippen
controls-touch-flag = Halten und loslassen, oder im Modus „Flagge“ tippen
controls-keys-open-html = Mit Pfeilen bewegen, dann <kbd>Enter</kbd> oder <kbd>Leertaste</kbd>
controls-typed = Eingabe
controls-typed-open-html = <code>open 3 4</code> öffnet Zeile 3, Spalte 4. <code>chord 3 4</code> öffnet die Nachbarn der Zahl dort.
controls-more = Hat eine Zahl alle ihre Flaggen, öffnest du ihre Nachbarn per Klick, Tippen oder mit beiden Maustasten. Nutzt du eine Maus, wirkt die Tastatur auf das Feld unter dem Zeiger. Im Modus „Flagge“ öffnest du ein Feld durch Halten. Der Smiley startet ein neues Spiel.
controls-no-script-html = Ohne JavaScript wählst du unter dem Spielfeld „Öffnen“ oder „Flagge“ und drückst dann ein Feld. Ein Textbrowser zeigt ein verdecktes Feld als <code>#</code>, ein leeres als <code>.</code> und eine Flagge als <code>F</code>. Nach einer Niederlage ist <code>*</code> eine Mine, <code>@</code> die explodierte und <code>X</code> eine falsche Flagge.
controls-screen-reader = Mit einem Screenreader überlässt du die Pfeiltasten dem Spielfeld (Fokus- oder Formularmodus). Jeder Zug wird vorgelesen, und auch nach Spielende kannst du das Spielfeld erkunden.
