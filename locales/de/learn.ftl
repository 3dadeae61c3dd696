learn-title = Lernen
learn-heading = Spielen lernen
contents-label = Lektionen
contents-rules = Regeln
contents-controls = Steuerung
contents-coach = Hilfe im Spiel
contents-records = Rekorde
lesson-done-mark = ✓
lesson-done = ✓ Geschafft. Dein Bestwert: { $score } von { $rounds }.

rules-heading = Die Regeln
rules-intro = Unter manchen Feldern liegen Minen. Öffnest du alle anderen, gewinnst du. Öffnest du eine Mine, ist das Spiel vorbei. Dein erstes Feld ist immer sicher und startet die Uhr.
rules-example = Eine Zahl gibt an, wie viele Minen in den acht Feldern um sie herum liegen. Ein leeres Feld berührt keine, daher öffnen sich seine Nachbarn von selbst. Eine Flagge markiert ein Feld, das du für eine Mine hältst, und schützt es vor dem Öffnen. Gewinnen kannst du auch ohne Flaggen.
rules-marks = Auf den Spielfeldern unten steht ein Haken für ein Feld, das sicher sein muss, und ein Stachelring für eines, das eine Mine sein muss.

one-number-heading = Eine Zahl lesen
one-number-intro = Ein Spiel besteht meist aus zwei kleinen Schritten im Wechsel.
one-number-full-html = <b>Finde eine Mine.</b> Die 1 in Zeile 2, Spalte 2 berührt nur ein verdecktes Feld, also liegt dort ihre Mine. Solche Zahlen findest du an Ecken.
one-number-satisfied-html = <b>Finde ein sicheres Feld.</b> Die 1 in Zeile 3, Spalte 2 berührt dieselbe Mine. Mehr braucht sie nicht, also ist ihr anderer verdeckter Nachbar sicher.
one-number-practise = Mit einer Zahl üben

subtraction-heading = Subtraktion
subtraction-intro = Reicht keine Zahl allein, nimm zwei mit gemeinsamen verdeckten Feldern und überlege, wie viele Minen dort liegen können.
subtraction-example = Die 4 und die 1 haben vier gemeinsame Felder, in denen höchstens 1 Mine liegen kann. Bleiben 4 minus 1, also 3, für die drei Felder, die nur die 4 berührt. Die Mine der 1 liegt dann in den gemeinsamen Feldern, also sind ihre drei eigenen sicher.
subtraction-practise = Subtraktion üben

patterns-heading = Muster
patterns-intro = An einer geraden Wand aus verdeckten Feldern kehren dieselben Subtraktionen ständig wieder. Merke dir ihre Form, dann sparst du dir das Rechnen.
patterns-1-1-html = <b>1-1 vom Rand aus.</b> Die erste 1 hat ihre Mine in einem von zwei Feldern. Die zweite 1 berührt beide, also sind ihre übrigen Felder sicher.
patterns-1-2-html = <b>1-2.</b> Sieh dir die Spalten 2 und 3 an. Aus den zwei Feldern, die sie mit der 1 teilt, bekommt die 2 höchstens eine Mine. Ihre andere Mine liegt auf ihrer Außenseite, und das Feld auf der Außenseite der 1 ist sicher.
patterns-1-2-1-html = <b>1-2-1.</b> Das ist 1-2 von beiden Seiten. Die Minen liegen vor den Einsen.
patterns-1-2-2-1-html = <b>1-2-2-1.</b> Wieder 1-2 von beiden Seiten. Diesmal liegen die Minen vor den Zweien.
patterns-disguised-html = <b>Getarnt.</b> Ziehe die Minen ab, die du schon gefunden hast. Jede Zahl von 2-3-2 berührt die Flagge, übrig bleibt 1-2-1.
patterns-practise = Muster üben

groups-heading = Gruppen
groups-intro = Manchmal reicht auch kein Paar. Die verdeckten Felder um eine Zahl bilden eine Gruppe mit bekannter Minenzahl. Sieh dir dann eine andere Zahl an, die solche Gruppen berührt. Liefern sie ihr alle Minen, sind ihre übrigen Felder sicher. Sonst liegen die fehlenden Minen in ihren übrigen Feldern.
groups-practise = Gruppen üben

suppose-heading = Annahmen
suppose-intro = Wenn sonst nichts hilft, nimm an, ein Feld sei eine Mine, und verfolge von Zahl zu Zahl, was daraus zwingend folgt. Hat am Ende eine Zahl zu viele oder zu wenige Minen, ist das Feld sicher.
suppose-practise = Annahmen üben

counting-heading = Minen zählen
counting-intro = Der Minenzähler ist ein weiterer Anhaltspunkt, und er gilt für das ganze Spielfeld. Nutze ihn, wenn nur noch wenige Felder übrig sind.
counting-example = Eine Mine ist übrig. Die Einsen brauchen sie in einem der zwei Felder neben ihnen, also sind die zwei Felder sicher, die keine Zahl berühren.
counting-practise = Zählen üben

guessing-heading = Gut raten
guessing-intro = Prüfe zuerst, ob du wirklich raten musst: Suche den ganzen Rand des offenen Bereichs ab und zähle. Vergleiche dann die Risiken und was jedes Feld verraten könnte: Die Hilfe schlägt manchmal ein etwas riskanteres Feld vor, wenn es mehr verrät. Ein Feld, das keine Zahl berührt, kann sicherer sein als alle, die eine berühren.
guessing-example = Zwei Minen sind übrig. Eine liegt neben den Einsen, dort beträgt das Risiko 50 %. Die andere liegt in einem von sechs Feldern mit je 17 %. Wähle bei gleichem Risiko eine Ecke: Sie hat die wenigsten Nachbarn, also lassen sich diese mit ihrer Zahl am ehesten klären.
guessing-even-bets = Bilden zwei Felder ein 50/50, das sich durch nichts je klären lässt, rate sofort und spare die Zeit. Willst du gar nicht raten, wähle „Ohne Raten“: Jedes solche Spielfeld ist von deinem ersten Feld aus mit Logik lösbar.
guessing-practise = Raten üben

chording-heading = Rund um eine Zahl öffnen
chording-intro = Stehen um eine Zahl genau so viele Flaggen, wie sie angibt, öffnet ein Klick auf sie alle übrigen Nachbarn auf einmal. Das nennt man Chording. War eine Flagge falsch, geht dabei eine Mine hoch.
chording-example = Die 1 in Zeile 2, Spalte 3 hat ihre Flagge. Ein Klick auf die 1 öffnet drei Felder. Auch eine Flagge kostet einen Klick, also setze sie nur, wo der Chord mehr einspart.
chording-practise = Chording üben

coach-heading = Hilfe im Spiel
coach-intro-html = Wenn du nicht weiterkommst, drücke unter dem Spielfeld auf „Hilfe“. <b>Wo soll ich suchen?</b> umrahmt einen Teil des Spielfelds. <b>Zeig mir ein sicheres Feld</b> zeigt ein Feld zum Öffnen und erklärt Schritt für Schritt, warum. <b>Wie riskant ist jedes Feld?</b> zeigt das Minenrisiko jedes verdeckten Felds. Ein Spiel mit Hilfe zählt nicht für Rekorde. Nach dem Spiel zeigt dir der <b>Rückblick</b> Zug für Zug, was sicher war und was geraten.
coach-analyze-html = Du kannst auch <a href="{ $link }">eine Stellung analysieren oder ein Spielfeld importieren</a>, das aus einem anderen Programm stammt.

records-heading = Rekorde
records-intro-html = Deine Bestzeit wird für Anfänger, Mittel und Profi gespeichert, getrennt nach Spielart. Der <b>3BV</b> eines Spielfelds ist die kleinste Zahl an Klicks, die es ohne Chording löst. Deine <b>Effizienz</b> ist dieser Wert geteilt durch deine Klicks. Selten ist ein Spielfeld zu leicht für einen Rekord: bei einem 3BV unter 2 (Anfänger), 30 (Mittel) oder 100 (Profi).
records-rules = Ein Spiel mit Hilfe zählt nicht für Rekorde, ebenso wenig ein wiederholtes, importiertes oder eigenes Spielfeld. Ein pausiertes Spiel kann dein bestes sein, kommt aber auf keine Bestenliste. Tagesrätsel und Challenges haben eigene Ergebnislisten. Startest du ein neues Spiel, gibst du das laufende auf und beendest deine Siegesserie, außer es ist ein Tagesrätsel oder eine Challenge: Die warten auf dich.

controls-heading = Steuerung
controls-open = Öffnen
controls-flag = Flagge
controls-mouse = Maus
controls-mouse-open = Linksklick. Auf einer Zahl öffnet auch die mittlere Taste die Nachbarn.
controls-mouse-flag = Rechtsklick
controls-touch = Touch
controls-touch-open = Tippen
controls-touch-flag = Halten und loslassen, oder im Modus „Flagge“ tippen
controls-keys-open-html = Mit Pfeilen bewegen, dann <kbd>Enter</kbd> oder <kbd>Leertaste</kbd>
controls-typed = Eingabe
controls-typed-open-html = <code>open 3 4</code> öffnet Zeile 3, Spalte 4. <code>chord 3 4</code> öffnet die Nachbarn der Zahl dort.
controls-more = Hat eine Zahl alle ihre Flaggen, öffnest du ihre Nachbarn per Klick, Tippen oder mit beiden Maustasten. Nutzt du eine Maus, wirkt die Tastatur auf das Feld unter dem Zeiger. Im Modus „Flagge“ öffnest du ein Feld durch Halten. Der Smiley startet ein neues Spiel.
controls-no-script-html = Ohne JavaScript wählst du unter dem Spielfeld „Öffnen“ oder „Flagge“ und drückst dann ein Feld. Ein Textbrowser zeigt ein verdecktes Feld als <code>#</code>, ein leeres als <code>.</code> und eine Flagge als <code>F</code>. Nach einer Niederlage ist <code>*</code> eine Mine, <code>@</code> die explodierte und <code>X</code> eine falsche Flagge.
controls-screen-reader = Mit einem Screenreader überlässt du die Pfeiltasten dem Spielfeld (Fokus- oder Formularmodus). Jeder Zug wird vorgelesen, und auch nach Spielende kannst du das Spielfeld erkunden.

drill-find-safe = Finde ein verdecktes Feld, das sicher sein muss.
drill-find-guess = Kein Feld ist ganz sicher. Welches hat das kleinste Risiko?
drill-find-chord = Finde eine Zahl, die alle ihre Flaggen hat und um die noch Felder zu öffnen sind.
drill-facts-html = Die Flaggen stimmen. Minen übrig: <b>{ $mines }</b>.
drill-press = Drücke das Feld deiner Wahl.
drill-right = Richtig.
drill-wrong = Nicht ganz.
drill-again = Noch einmal versuchen
drill-round = Aufgabe { $round } von { $rounds }. Punkte: { $score }.
drill-next = Nächste Aufgabe
drill-finish = { $score } von { $rounds } speichern und weiter
drill-back = Zurück zur Lektion
