coach-start =
    Das erste Feld ist immer sicher, also beginne mit dem Feld mit dem Haken.{ $is_flagged ->
        [yes] { " " }Entferne dort erst die Flagge.
       *[no] { "" }
    }
coach-wrong-flag = Eine Flagge ist falsch: Ihr Feld ist sicher.
coach-pattern = Das ist das Muster { $pattern }.
coach-best-guess =
    Kein Feld ist ganz sicher, du musst also raten. Das markierte Feld hat { $risk } % Minenrisiko. { $why }{ $is_flagged ->
        [yes] { " " }Entferne dort erst die Flagge.
       *[no] { "" }
    }
coach-free-guess =
    Kein Feld ist ganz sicher, und im fairen Spiel gelingt dann jeder Ratezug, außer auf eine sichere Mine. Versuche das markierte Feld.{ $is_flagged ->
        [yes] { " " }Entferne dort erst die Flagge.
       *[no] { "" }
    }
coach-guess-and-chance = { $advice } Bei bestem Spiel liegt die Siegchance bei { $chance } %.
coach-nothing-certain = Kein Feld ist ganz sicher, du musst also raten.
coach-area = Schau in den umrandeten Bereich. Dort kannst du ein sicheres Feld herausfinden.
coach-area-place = Er reicht von { $first } bis { $last }.
odds-legend =
    Die Zahl auf einem verdeckten Feld ist sein Minenrisiko in Prozent.{ $has_outline ->
        [yes] { " " }Die umrandeten Felder sind am sichersten.
       *[no] { "" }
    }
odds-legend-far = { odds-legend } Jedes verdeckte Feld ohne Zahl hat { $risk } %.

guess-safest =
    { $ties ->
        [one] Kein Feld ist sicherer.
       *[other] Kein Feld ist sicherer. Manche sind genauso sicher, helfen dir aber nicht mehr als dieses.
    }
guess-fifty-fifty = Das ist ein 50/50, bei dem keine Zahl je helfen wird. Du kannst also gleich raten.
guess-cut-off = Diese Felder sind vom Rest abgeschnitten, Warten bringt also nichts.
guess-wins-more = Das sicherste Feld ({ $least } % Risiko) bietet nur { $worth } % der Siegchance dieses Zugs.
guess-safest-is-dead = Das sicherste Feld ({ $least } % Risiko) kann nur eine bestimmte Zahl zeigen, verrät also nichts.
guess-avoids-fifty-fifty = Anders als das sicherste Feld ({ $least } % Risiko) beugt dieser Zug einem 50/50 vor.
guess-leads-on = Er erweist in { $chance } % der Fälle ein weiteres Feld als sicher, das sicherste Feld ({ $least } % Risiko) in { $safest_chance } %.
guess-leaves-more = Er lässt bessere Chancen für die nächsten Züge als das sicherste Feld ({ $least } % Risiko).

verdict-first = Das erste Feld ist immer sicher.
verdict-opening-click = Ein Eröffnungsklick mit { $risk } % Minenrisiko.
verdict-proven = Dieses Feld war ganz sicher, es gab also kein Risiko.
verdict-spared = Ein erzwungener Ratezug, und der ist im fairen Spiel immer sicher.
verdict-wrong-flag = Eine falsche Flagge: Das Feld war sicher.
verdict-unjudged = Diese Stellung ist zu komplex für ein Urteil.
verdict-guess = { $taken } { $alternative }
verdict-was-mine = Die Zahlen zeigten, dass dort eine Mine lag.
verdict-was-risk =
    { $is_forced ->
        [yes] Hier musste geraten werden
       *[no] Dieser Ratezug war nicht nötig
    }, bei { $risk } % Minenrisiko.
verdict-safe-instead = Ein anderes Feld war ganz sicher.
verdict-none-safer = Kein Feld war sicherer.
verdict-none-better = Kein Ratezug war besser.
verdict-unavoidable = Auch andere Felder zuerst zu öffnen, hätte nichts über dieses verraten.
verdict-guess-instead = Ein anderes Feld war sicherer, mit { $risk } % Risiko.
verdict-best-instead = Er gewinnt { $worth } % so oft wie der beste Ratezug, der { $risk } % Risiko hatte.

answer-uncertain = Bei diesem Feld ist beides möglich: Sein Minenrisiko liegt bei { $risk } %.
answer-safest = Das markierte Feld hat { $risk } % Minenrisiko, und kein Feld ist sicherer.
answer-chord-early =
    Diese { $number } hat { $flags } { $flags ->
        [one] Flagge
       *[other] Flaggen
    }, also öffnet ein Klick auf sie noch nichts.
answer-chord-ready = Diese { $number } hat alle ihre Flaggen, also öffnet ein Klick auf sie ihre übrigen Nachbarn.
answer-chord-done = Um diese { $number } herum ist nichts mehr zu öffnen.
