## Pieces that other messages share. They read the arguments of the message that uses them.

-en = { $on ->
    [true] sobre
   *[false] en
}
-hay = { TENSE() ->
    [past] había
   *[present] hay
}
-es = { TENSE() ->
    [past] era
   *[present] es
}
-nada = pero no { TENSE() ->
    [past] pasó
   *[present] pasa
} nada
-no-puede = { SUBJECT($actor) } no { VERB($actor, "poder") }
-turns = { $turns ->
    [one] un turno
   *[other] { $turns } turnos
}
-con = { $tool ->
    [nothing] { "" }
   *[other] { " " }con { EL($tool) }
}

## Implicit actions

implicit = (primero { SUBJECT($actor) } { $done ->
    [true] { VERB($actor, $command) }
   *[false] { VERB($actor, "intentar") } { $command }
}{ $target ->
    [nothing] { "" }
   *[other] { " " }{ OBJETO($target) }
})
implicit_unlock = (primero { SUBJECT($actor) } { $done ->
    [true] { VERB($actor, "desbloquear") }
   *[false] { VERB($actor, "intentar") } desbloquear
} { EL($item) } con { EL($tool) })
implicit_exit = (primero { SUBJECT($actor) } { $done ->
    [true] { VERB($actor, "salir") }
   *[false] { VERB($actor, "intentar") } salir
} de { EL($item) })
implicit_take_off = (primero { SUBJECT($actor) } { $done ->
    [true] { SE($actor) } { VERB($actor, "quitar") }
   *[false] { VERB($actor, "intentar") } quitar{ SE($actor) }
} { EL($item) })
implicit_wear = (primero { SUBJECT($actor) } { $done ->
    [true] { SE($actor) } { VERB($actor, "poner") }
   *[false] { VERB($actor, "intentar") } poner{ SE($actor) }
} { EL($item) })

## Refusals that many actions share

action_under_way = { $command }
out_of_view = { -no-puede } ver { OBJETO($item) } desde aquí.
out_of_reach = { -no-puede } alcanzar { OBJETO($item) } desde aquí.
in_the_way = { CLAUSE($barrier, "estorbar") }.
part_of = { CLAUSE($item, "formar") } parte de { EL($whole) }.
would_object = A { EL($person) } no { LE($person) } haría gracia.
cannot_do = { -no-puede } hacer eso.
no_point = Eso no serviría de nada.
too_dark = { TENSE() ->
    [past] Estaba
   *[present] Está
} demasiado oscuro para ver.
fixed_in_place = { CLAUSE($item, "estar") } fij{ O($item) } en su sitio.
is_closed = { CLAUSE($item, "estar", states: "none") } cerrad{ O($item) }.
order_declined = { CLAUSE($actor, "tener") } otros planes.
order_unheard = { -no-puede } recibir órdenes.

wait_once = (Solo pasa un turno cada vez.)
wait_done = { $actor ->
    [player] El tiempo { TENSE() ->
        [past] pasó
       *[present] pasa
    }.
   *[other] { CLAUSE($actor, "esperar") }.
}
use_how = No { TENSE() ->
    [past] estaba
   *[present] está
} claro cómo usar { EL($item) } con { EL($target) }. Prueba con un verbo más preciso.

## The start, the score and the end

byline = { $author ->
    [nothing] { $headline }
   *[other] { $headline ->
        [nothing] Por { $author }
       *[other] { $headline }, por { $author }
    }
}
score_changed = (Tu puntuación ha { $rose ->
    [true] subido
   *[false] bajado
} { $points ->
    [one] un punto
   *[other] { WORDS($points) } puntos
}.)
score_out_of = Has conseguido { $score } de { $most } puntos, en { -turns }.
score_so_far = Has conseguido { $score } { $score ->
    [one] punto
   *[other] puntos
}, en { -turns }.
turns_so_far = Esta historia no lleva puntuación. Has jugado { -turns }.
story_won = Has ganado
story_lost = Has perdido
after_ending = Puedes DESHACER la última jugada, CARGAR una partida, REINICIAR o TERMINAR.

## Commands about the game

help_text =
    Escribe lo que quieras hacer, en pocas palabras: COGE LA LÁMPARA, ABRIR CAJA, METE LA MONEDA EN LA RANURA. No hacen falta tildes.

    Para observar: MIRA (M), EXAMINA algo (X), REGISTRA algo, INVENTARIO (I), DÓNDE ESTÁ algo.
    Para moverte: NORTE (N) y las demás direcciones, SUBE, BAJA, ENTRA, SAL, SALIDAS, VE A un lugar, VUELVE.
    Con la gente: HABLA CON alguien, PREGUNTA A alguien POR algo, MUESTRA o DA cosas, TEMAS.
    Tras un desliz: DESHACER, o UPS y la palabra que querías. REPITE (R) repite una orden.
    Sobre el juego: GUARDAR y CARGAR (con un nombre, si quieres), PARTIDAS, PISTA, PUNTOS, TRANSCRIPCIÓN, AJUSTES, REINICIAR, TERMINAR.
hint_none = No hay ninguna pista para este momento. Examina todo lo que se mencione y prueba todas las salidas.
brief_done = Los lugares se describirán por completo solo en la primera visita, o al mirar.
superbrief_done = Los lugares se describirán por completo solo al mirar.
verbose_always = Los lugares se describen siempre por completo.
quit_confirm = ¿Seguro que quieres dejar el juego?
restart_confirm = ¿Seguro que quieres empezar de nuevo?
carry_on = La historia continúa.
