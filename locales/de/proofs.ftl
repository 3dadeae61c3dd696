proof-title = Ein sicheres Feld finden
proof-title-loss = Was die Zahlen zeigten
proof-steps = Schritte der Erklärung
proof-step = { $step } von { $steps }
proof-back = Zurück
proof-next = Weiter
proof-skip = Direkt zur Lösung
proof-show = Warum?
proof-finish = Zurück zum Spielfeld
proof-answer =
    { $squares ->
        [one] Öffne das Feld mit dem Haken.
       *[other] Öffne die Felder mit dem Haken.
    }
proof-chip-what-if = Was wäre, wenn …
proof-chip-counting = Minen zählen
proof-chip-left =
    { $left ->
        [one] Noch { $left } Mine
       *[other] Noch { $left } Minen
    }
proof-chip-to-find = Noch { $left } zu finden
proof-key-mine = Eine Mine, die die Zahlen zeigen
proof-key-pretend = Gestrichelt ist nur angenommen
proof-key-flags = Unsichere Flaggen fehlen hier
proof-key-cut = Ein Teil des Spielfelds fehlt
proof-tag =
    { $bound ->
        [at-least] mind. { $mines }
        [at-most] max. { $mines }
       *[exactly] { $mines ->
        [one] { $mines } Mine
       *[other] { $mines } Minen
    }
    }

proof-ring-html = <b class="{ $shape }" data-number="{ $number }">{ $number }</b>
proof-fill =
    { $fill ->
        [0] violetten
        [1] gestreiften
        [2] gepunkteten
       *[other] karierten
    }
proof-fill-html = <span class="sample"><i class="swatch fill-{ $fill }"></i>{ proof-fill }</span>
proof-fills-html = { $one } und { $other }
proof-amount =
    { $bound ->
        [at-least] mindestens { $mines }
        [at-most] höchstens { $mines }
       *[exactly] { $mines }
    }

proof-has-html =
    { $is_pretend ->
        [yes] Dann hätte diese { $ring } schon
       *[no] Diese { $ring } hat schon
    } { $known } { $known ->
        [one] Mine
       *[other] Minen
    }
proof-gets-html =
    { $is_pretend ->
        [yes] Dann bekäme diese { $ring }
       *[no] Diese { $ring } bekommt
    } { $amount } { $mines ->
        [one] Mine
       *[other] Minen
    } aus den { $fills } Feldern
proof-has-and-gets-html =
    { $is_pretend ->
        [yes] Dann hätte diese { $ring }
       *[no] Diese { $ring } hat
    } { $known } { $known ->
        [one] Mine
       *[other] Minen
    } und { $is_pretend ->
        [yes] bekäme
       *[no] bekommt
    } { $amount } aus den { $fills } Feldern

proof-full-html =
    { $is_pretend ->
        [yes] Dann hätte diese { $ring }
       *[no] Diese { $ring } hat
    } { $known ->
        [0] keine Minen
        [one] schon ihre Mine
       *[other] schon ihre { $known } Minen
    }, also { $squares ->
        [one] { $is_pretend ->
        [yes] wäre
       *[no] ist
    } ihr anderes Feld
       *[other] { $is_pretend ->
        [yes] wären
       *[no] sind
    } ihre anderen Felder
    } <b>sicher</b>.
proof-safe-html =
    { $so_far }, und mehr braucht sie nicht, also { $squares ->
        [one] { $is_pretend ->
        [yes] wäre
       *[no] ist
    } ihr anderes Feld
       *[other] { $is_pretend ->
        [yes] wären
       *[no] sind
    } ihre anderen Felder
    } <b>sicher</b>.
proof-no-room-html =
    { $is_pretend ->
        [yes] Dann hätte diese { $ring }
       *[no] Diese { $ring } hat
    } nur noch { $squares ->
        [one] ein Feld für ihre Mine, also liegt dort eine <b>Mine</b>
       *[other] { $squares } Felder für ihre { $squares } Minen, also liegen dort überall <b>Minen</b>
    }.
proof-mines-html =
    { $so_far }, also { $squares ->
        [one] { $is_pretend ->
        [yes] müsste
       *[no] muss
    } ihr letztes Feld eine <b>Mine</b>
       *[other] { $is_pretend ->
        [yes] müssten
       *[no] müssen
    } ihre letzten { $squares } Felder <b>Minen</b>
    } sein.
proof-group-html =
    { $is_pretend ->
        [yes] Dann hätte diese { $ring }
       *[no] Diese { $ring } hat
    } { $mines } { $mines ->
        [one] Mine
       *[other] Minen
    } irgendwo in den { $squares } { $fill } Feldern.
proof-next-group-html =
    { $so_far }, also { $mines ->
        [one] { $is_pretend ->
        [yes] läge
       *[no] liegt
    }
       *[other] { $is_pretend ->
        [yes] lägen
       *[no] liegen
    }
    } noch { $amount } in den { $squares } { $fill } Feldern.
proof-too-many-html = { $so_far }, und das sind <b>zu viele</b>.
proof-too-few-html =
    { $so_far }, mit { $squares ->
        [0] keinem weiteren Feld
        [one] nur 1 weiteren Feld
       *[other] nur { $squares } weiteren Feldern
    }, und das ist <b>zu wenig</b>.
proof-no-squares-html =
    Dann hätte diese { $ring } aber { $squares ->
        [0] kein Feld
        [one] nur 1 Feld
       *[other] nur { $squares } Felder
    } für Minen übrig, und das ist <b>zu wenig</b>.

proof-part-most-html =
    Diese { $ring } berührt nur einige der { $fill } Felder, also { $is_pretend ->
        [yes] könnte
       *[no] kann
    } sie von dort höchstens { $mines } { $mines ->
        [one] Mine
       *[other] Minen
    } bekommen.
proof-part-least-html =
    In den { $fill } Feldern { $whole ->
        [one] { $is_pretend ->
        [yes] läge
       *[no] liegt
    } { $amount } Mine
       *[other] { $is_pretend ->
        [yes] lägen
       *[no] liegen
    } { $amount } Minen
    }, und außerhalb des Rahmens ist nur Platz für { $outside }, also { $is_pretend ->
        [yes] bekäme
       *[no] bekommt
    } diese { $ring } mindestens { $mines }.

proof-left-html =
    Der Zähler zeigt noch <b>{ $shown }</b> { $shown ->
        [one] Mine
       *[other] Minen
    }{ $flags ->
        [0] { "" }
        [1] , plus diese 1 unsichere Flagge
       *[other] , plus diese { $flags } unsicheren Flaggen
    }{ $mines ->
        [0] { "" }
        [1] , minus diese 1 { $is_pretend ->
        [yes] bekannte oder angenommene
       *[no] schon bekannte
    }
       *[other] , minus diese { $mines } { $is_pretend ->
        [yes] bekannten oder angenommenen
       *[no] schon bekannten
    }
    }, also { $left ->
        [one] ist
       *[other] sind
    } noch <b>{ $left }</b> zu finden.
proof-none-left-html =
    Es { $is_pretend ->
        [yes] wäre
       *[no] ist
    } keine Mine mehr zu finden, also { $squares ->
        [one] { $is_pretend ->
        [yes] wäre
       *[no] ist
    } das übrige verdeckte Feld <b>sicher</b>
       *[other] { $is_pretend ->
        [yes] wären
       *[no] sind
    } die übrigen { $squares } verdeckten Felder <b>sicher</b>
    }.
proof-count-safe-html =
    In den violetten und gemusterten Feldern { $left ->
        [one] { $is_pretend ->
        [yes] läge
       *[no] liegt
    } die letzte fehlende Mine
       *[other] { $is_pretend ->
        [yes] lägen
       *[no] liegen
    } alle { $left } fehlenden Minen
    }, also { $squares ->
        [one] { $is_pretend ->
        [yes] wäre
       *[no] ist
    } das übrige verdeckte Feld <b>sicher</b>
       *[other] { $is_pretend ->
        [yes] wären
       *[no] sind
    } die übrigen { $squares } verdeckten Felder <b>sicher</b>
    }.
proof-all-left-html =
    Es fehlen genau so viele Minen, wie es verdeckte Felder gibt, also { $squares ->
        [one] { $is_pretend ->
        [yes] wäre
       *[no] ist
    } das übrige verdeckte Feld eine <b>Mine</b>
       *[other] { $is_pretend ->
        [yes] wären
       *[no] sind
    } die übrigen { $squares } verdeckten Felder <b>Minen</b>
    }.
proof-count-mines-html =
    Von den { $left } fehlenden Minen fassen die violetten und gemusterten Felder { $amount }, also { $squares ->
        [one] { $is_pretend ->
        [yes] wäre
       *[no] ist
    } das übrige verdeckte Feld eine <b>Mine</b>
       *[other] { $is_pretend ->
        [yes] wären
       *[no] sind
    } die übrigen { $squares } verdeckten Felder <b>Minen</b>
    }.
proof-count-too-many-html = Dann bräuchten die violetten und gemusterten Felder aber { $amount }, obwohl nur { $left } zu finden sind, und das sind <b>zu viele</b>.
proof-count-over-html = Dann gäbe es aber mehr Minen, als das Spielfeld hat, und das sind <b>zu viele</b>.
proof-count-too-few-html = Dann wäre aber nur Platz für { $room } der { $left } fehlenden, und das ist <b>zu wenig</b>.

proof-what-if-html =
    <b>Was wäre</b>, wenn dieses <i class="swatch question"></i>Feld { $is_mine ->
        [yes] eine Mine
       *[no] sicher
    } wäre?
proof-refuted-html =
    Unser „Was wäre, wenn“ war also falsch, und dieses Feld ist { $is_mine ->
        [yes] eine <b>Mine</b>
       *[no] <b>sicher</b>
    }.
proof-way =
    Die eingekreisten Zahlen können ihre Minen nur auf { $total ->
        [one] eine Art
       *[other] { $total } Arten
    } bekommen, und dies ist Art { $index }.
proof-way-of-many = Die eingekreisten Zahlen können ihre Minen auf viele Arten bekommen, und dies ist Art { $index }.
proof-example-html =
    So könnten die Minen liegen, und jede Zahl würde stimmen, also könnte dein <i class="swatch question"></i>Feld { $is_mine ->
        [yes] eine <b>Mine</b>
       *[no] <b>sicher</b>
    } sein.
proof-ways-safe-html =
    Bei keiner Art liegt eine Mine auf { $squares ->
        [one] dem Feld mit dem Haken, also ist es
       *[other] den Feldern mit dem Haken, also sind sie
    } <b>sicher</b>.
proof-ways-mines-html =
    Bei jeder Art liegt auf { $squares ->
        [one] diesem Feld eine <b>Mine</b>
       *[other] diesen Feldern je eine <b>Mine</b>
    }.

proof-place = Zeile { $row }, Spalte { $col }
proof-places = { $earlier }; { $next }
proof-places-and-more = { $earlier }; und { $more } mehr
proof-nowhere = keines dieser Felder
proof-numbers-place =
    { $count ->
        [one] Diese Zahl steht in { $places }.
       *[other] Diese Zahlen stehen in { $places }.
    }
proof-mines-place =
    { $count ->
        [one] Eine Mine liegt in { $places }.
       *[other] Minen liegen in { $places }.
    }
proof-group-place = Die { proof-fill } Felder sind { $places }.
proof-part-place = Von diesen Feldern berührt sie { $places }.
proof-squares-place = Das ist { $places }.
