proof-title = Buscar una casilla segura
proof-title-loss = Lo que indicaban los números
proof-steps = Pasos de la explicación
proof-step = { $step } de { $steps }
proof-back = Atrás
proof-next = Siguiente
proof-skip = Ir a la respuesta
proof-show = Ver por qué
proof-finish = Volver al tablero
proof-answer =
    { $squares ->
        [one] Abre la casilla con la marca verde.
       *[other] Abre las casillas con la marca verde.
    }
proof-chip-what-if = ¿Y si…?
proof-chip-counting = Contar las minas
proof-chip-left =
    { $left ->
        [one] Queda { $left } mina
       *[other] Quedan { $left } minas
    }
proof-chip-to-find = { $left } por encontrar
proof-key-mine = Una mina que indican los números
proof-key-pretend = Lo discontinuo es solo supuesto
proof-key-flags = Sin las banderas dudosas
proof-key-cut = Falta parte del tablero
proof-tag =
    { $bound ->
        [at-least] mín. { $mines }
        [at-most] máx. { $mines }
       *[exactly] { $mines ->
        [one] { $mines } mina
       *[other] { $mines } minas
    }
    }

proof-ring-html = <b class="{ $shape }" data-number="{ $number }">{ $number }</b>
proof-fill =
    { $fill ->
        [0] moradas
        [1] rayadas
        [2] de puntos
       *[other] de cuadros
    }
proof-fill-html = <span class="sample"><i class="swatch fill-{ $fill }"></i>{ proof-fill }</span>
proof-fills-html = { $one } y { $other }
proof-amount =
    { $bound ->
        [at-least] al menos { $mines }
        [at-most] como mucho { $mines }
       *[exactly] { $mines }
    }

proof-has-html =
    { $is_pretend ->
        [yes] Entonces este { $ring } tendría
       *[no] Este { $ring } ya tiene
    } { $known } { $known ->
        [one] mina
       *[other] minas
    }
proof-gets-html =
    { $is_pretend ->
        [yes] Entonces este { $ring } recibiría
       *[no] Este { $ring } recibe
    } { $amount } { $mines ->
        [one] mina
       *[other] minas
    } de las casillas { $fills }
proof-has-and-gets-html =
    { $is_pretend ->
        [yes] Entonces este { $ring } tendría
       *[no] Este { $ring } tiene
    } { $known } { $known ->
        [one] mina
       *[other] minas
    } y { $is_pretend ->
        [yes] recibiría
       *[no] recibe
    } { $amount } de las casillas { $fills }

proof-full-html =
    { $is_pretend ->
        [yes] Entonces este { $ring } tendría
       *[no] Este { $ring } ya tiene
    } { $known ->
        [0] cero minas
        [one] su mina
       *[other] sus { $known } minas
    }, así que { $squares ->
        [one] su otra casilla { $is_pretend ->
        [yes] sería
       *[no] es
    } <b>segura</b>
       *[other] sus otras casillas { $is_pretend ->
        [yes] serían
       *[no] son
    } <b>seguras</b>
    }.
proof-safe-html =
    { $so_far }, y no necesita más, así que { $squares ->
        [one] su otra casilla { $is_pretend ->
        [yes] sería
       *[no] es
    } <b>segura</b>
       *[other] sus otras casillas { $is_pretend ->
        [yes] serían
       *[no] son
    } <b>seguras</b>
    }.
proof-no-room-html =
    { $is_pretend ->
        [yes] Entonces este { $ring } tendría
       *[no] Este { $ring } tiene
    } solo { $squares ->
        [one] una casilla para su mina, así que ahí hay una <b>mina</b>
       *[other] { $squares } casillas para sus { $squares } minas, así que todas son <b>minas</b>
    }.
proof-mines-html =
    { $so_far }, así que { $squares ->
        [one] su última casilla { $is_pretend ->
        [yes] sería
       *[no] es
    } una <b>mina</b>
       *[other] sus últimas { $squares } casillas { $is_pretend ->
        [yes] serían
       *[no] son
    } <b>minas</b>
    }.
proof-group-html =
    { $is_pretend ->
        [yes] Entonces este { $ring } tendría
       *[no] Este { $ring } tiene
    } { $mines } { $mines ->
        [one] mina
       *[other] minas
    } en alguna parte de las { $squares } casillas { $fill }.
proof-next-group-html =
    { $so_far }, así que { $mines ->
        [one] { $is_pretend ->
        [yes] quedaría
       *[no] queda
    }
       *[other] { $is_pretend ->
        [yes] quedarían
       *[no] quedan
    }
    } { $amount } más entre las { $squares } casillas { $fill }.
proof-too-many-html = { $so_far }, y eso son <b>demasiadas</b>.
proof-too-few-html =
    { $so_far }, { $squares ->
        [0] sin ninguna casilla más
        [one] con solo 1 casilla más
       *[other] con solo { $squares } casillas más
    }, y eso <b>no basta</b>.
proof-no-squares-html =
    Pero entonces este { $ring } { $squares ->
        [0] no tendría ninguna casilla
        [one] solo tendría 1 casilla
       *[other] solo tendría { $squares } casillas
    } para minas, y eso <b>no basta</b>.

proof-part-most-html =
    Este { $ring } solo toca algunas de las casillas { $fill }, así que de ellas { $is_pretend ->
        [yes] recibiría
       *[no] recibe
    } como mucho { $mines } { $mines ->
        [one] mina
       *[other] minas
    }.
proof-part-least-html =
    En las casillas { $fill } { $is_pretend ->
        [yes] habría
       *[no] hay
    } { $amount } { $whole ->
        [one] mina
       *[other] minas
    }, y fuera del marco solo hay sitio para { $outside }, así que este { $ring } { $is_pretend ->
        [yes] recibiría
       *[no] recibe
    } al menos { $mines }.

proof-left-html =
    El contador marca <b>{ $shown }</b> { $shown ->
        [one] mina
       *[other] minas
    }{ $flags ->
        [0] { "" }
        [1] , más esta bandera dudosa
       *[other] , más estas { $flags } banderas dudosas
    }{ $mines ->
        [0] { "" }
        [1] , menos esta que { $is_pretend ->
        [yes] conocemos o suponemos
       *[no] ya conocemos
    }
       *[other] , menos estas { $mines } que { $is_pretend ->
        [yes] conocemos o suponemos
       *[no] ya conocemos
    }
    }, así que { $left ->
        [one] falta
       *[other] faltan
    } <b>{ $left }</b> por encontrar.
proof-none-left-html =
    No { $is_pretend ->
        [yes] quedaría
       *[no] queda
    } ninguna mina por encontrar, así que { $squares ->
        [one] la otra casilla tapada { $is_pretend ->
        [yes] sería
       *[no] es
    } <b>segura</b>
       *[other] las otras { $squares } casillas tapadas { $is_pretend ->
        [yes] serían
       *[no] son
    } <b>seguras</b>
    }.
proof-count-safe-html =
    Las casillas moradas y con dibujo { $is_pretend ->
        [yes] tendrían
       *[no] tienen
    } { $left ->
        [one] la única mina que falta
       *[other] las { $left } minas que faltan
    }, así que { $squares ->
        [one] la otra casilla tapada { $is_pretend ->
        [yes] sería
       *[no] es
    } <b>segura</b>
       *[other] las otras { $squares } casillas tapadas { $is_pretend ->
        [yes] serían
       *[no] son
    } <b>seguras</b>
    }.
proof-all-left-html =
    Faltan tantas minas como casillas tapadas hay, así que { $squares ->
        [one] la otra casilla tapada { $is_pretend ->
        [yes] sería
       *[no] es
    } una <b>mina</b>
       *[other] las otras { $squares } casillas tapadas { $is_pretend ->
        [yes] serían
       *[no] son
    } <b>minas</b>
    }.
proof-count-mines-html =
    De las { $left } minas que faltan, las casillas moradas y con dibujo tienen { $amount }, así que { $squares ->
        [one] la otra casilla tapada { $is_pretend ->
        [yes] sería
       *[no] es
    } una <b>mina</b>
       *[other] las otras { $squares } casillas tapadas { $is_pretend ->
        [yes] serían
       *[no] son
    } <b>minas</b>
    }.
proof-count-too-many-html = Pero entonces las casillas moradas y con dibujo necesitarían { $amount }, cuando solo faltan { $left }, y eso son <b>demasiadas</b>.
proof-count-over-html = Pero entonces habría más minas de las que tiene el tablero, y eso son <b>demasiadas</b>.
proof-count-too-few-html = Pero entonces solo habría sitio para { $room } de las { $left } que faltan, y eso <b>no basta</b>.

proof-what-if-html =
    ¿<b>Y si</b> esta <i class="swatch question"></i>casilla fuera { $is_mine ->
        [yes] una mina
       *[no] segura
    }?
proof-refuted-html =
    Así que nuestro «y si» era falso, y esta casilla es { $is_mine ->
        [yes] una <b>mina</b>
       *[no] <b>segura</b>
    }.
proof-way =
    Los números rodeados solo pueden tener sus minas de { $total ->
        [one] una forma
       *[other] { $total } formas
    }, y esta es la forma { $index }.
proof-way-of-many = Los números rodeados pueden tener sus minas de muchas formas, y esta es la forma { $index }.
proof-example-html =
    Las minas podrían estar así y todos los números cuadrarían, así que tu <i class="swatch question"></i>casilla podría ser { $is_mine ->
        [yes] una <b>mina</b>
       *[no] <b>segura</b>
    }.
proof-ways-safe-html =
    Ninguna forma pone una mina en { $squares ->
        [one] la casilla marcada, así que es <b>segura</b>
       *[other] las casillas marcadas, así que son <b>seguras</b>
    }.
proof-ways-mines-html =
    Todas las formas ponen una <b>mina</b> en { $squares ->
        [one] esta casilla
       *[other] estas casillas
    }.

proof-place = la fila { $row }, columna { $col }
proof-places = { $earlier }; { $next }
proof-places-and-more = { $earlier }; y { $more } más
proof-nowhere = ninguna de estas casillas
proof-numbers-place =
    { $count ->
        [one] Ese número está en { $places }.
       *[other] Esos números están en { $places }.
    }
proof-mines-place =
    { $count ->
        [one] Hay una mina en { $places }.
       *[other] Hay minas en { $places }.
    }
proof-group-place = Las casillas { proof-fill } están en { $places }.
proof-part-place = De esas casillas, toca las de { $places }.
proof-squares-place = Es decir, { $places }.
