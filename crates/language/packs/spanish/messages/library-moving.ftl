## Rooms

-toward = hacia { $way ->
    [up] arriba
    [down] abajo
    [in] dentro
    [out] fuera
    [north] el { $way }
    [south] el { $way }
    [east] el { $way }
    [west] el { $way }
    [northeast] el { $way }
    [southwest] el { $way }
    [northwest] el { $way }
    [southeast] el { $way }
   *[other] { $way }
}
go_nowhere = { -no-puede } ir por ahí.{ $light ->
    [false] { "" }
   *[true] { $ways ->
        [zero] { "" }
        [one] { " " }Única salida: { $ways }.
       *[other] { " " }Salidas: { $ways }.
    }
}
go_leaves = { SUBJECT($actor) } { SE($actor) } { VERB($actor, "ir") } { -toward }.
go_arrives = { CLAUSE($actor, "llegar") }{ $from ->
    [nothing] { "" }
    [up] { " " }de arriba
    [down] { " " }de abajo
    [in] { " " }de dentro
    [out] { " " }de fuera
    [north] { " " }del { $from }
    [south] { " " }del { $from }
    [east] { " " }del { $from }
    [west] { " " }del { $from }
    [northeast] { " " }del { $from }
    [southwest] { " " }del { $from }
    [northwest] { " " }del { $from }
    [southeast] { " " }del { $from }
   *[other] { " " }de { $from }
}.
going_by = (camino: { NAME($ways, join: "then") })
go_to_here = { $room ->
    [true] { SUBJECT($actor) } ya { VERB($actor, "estar") } ahí.
   *[false] { CLAUSE($place, "estar") } aquí mismo.
}
go_to_gone = Este { -es } el lugar.
go_back_nowhere = { SUBJECT($actor) } aún no { VERB($actor, "haber") } estado en otro sitio.
no_known_way = { SUBJECT($actor) } no { VERB($actor, "conocer") } el camino{ $place ->
    [nothing] { "" }
   *[other] { " " }a { EL($place) }
} desde aquí.
leads_nowhere = { SUBJECT($item) } no { VERB($item, "llevar") } a ninguna parte desde aquí.
push_toward_done = { CLAUSE($actor, "empujar") } { OBJETO($item) } { -toward }.
push_toward_unfit = No se { TENSE() ->
    [past] podía
   *[present] puede
} empujar { OBJETO($item) } de un sitio a otro.
look_toward_door = { -toward } { VERB($door, "estar") } { EL($door) }.
look_toward_room = { -toward } { VERB($place, "estar") } { EL($place) }.
look_toward_nothing = { $leads ->
    [true] { CLAUSE($actor, "poder") } ir por ahí, pero desde aquí no { VERB($actor, "ver") } gran cosa.
   *[false] { SUBJECT($actor) } no { VERB($actor, "ver") } nada especial { -toward }.
}
look_in_which = ¿Dentro de qué quieres mirar?
exits_are = { $ways ->
    [zero] No { -hay } ninguna salida a la vista.
    [one] Única salida: { $ways }.
   *[other] Salidas: { $ways }.
}
exits_barred = Por ahora no hay paso: { NAME($ways) }.
exit_leads = { -toward } { VERB($place, "estar") } { EL($place) }.

## Seats and vehicles

enter_done = { SUBJECT($actor) } { $posture ->
    [sit] { SE($actor) } { VERB($actor, "sentar") } en
    [stand] { SE($actor) } { VERB($actor, "poner") } de pie { -en }
    [lie] { SE($actor) } { VERB($actor, "tumbar") } en
   *[other] { $on ->
        [true] { SE($actor) } { VERB($actor, "subir") } a
       *[false] { VERB($actor, "entrar") } en
    }
} { EL($item) }.
enter_unfit = { -no-puede } { $posture ->
    [sit] sentar{ SE($actor) } en
    [stand] poner{ SE($actor) } de pie sobre
    [lie] tumbar{ SE($actor) } en
   *[other] { $on ->
        [true] subir{ SE($actor) } a
       *[false] entrar en
    }
} { EL($item) }.
enter_already = { SUBJECT($actor) } ya { VERB($actor, "estar") } { -en } { EL($item) }.
exit_done = { SUBJECT($actor) } { $on ->
    [true] { SE($actor) } { VERB($actor, "bajar") }
   *[false] { VERB($actor, "salir") }
} de { EL($item) }.
exit_not_there = { SUBJECT($actor) } no { VERB($actor, "estar") } { -en } { EL($item) }.
exit_by_which = Para salir, indica una dirección: { NAME($ways, join: "or") }.
exit_which_way = { SUBJECT($actor) } no { VERB($actor, "estar") } dentro ni encima de nada. Para salir, indica una dirección.
get_off_nothing = { SUBJECT($actor) } no { VERB($actor, "estar") } encima de nada.
stand_already = { SUBJECT($actor) } ya { VERB($actor, "estar") } de pie.
sit_done = { CLAUSE($actor, "descansar") } un momento y { VERB($actor, "volver") } a levantar{ SE($actor) }.
climb_unfit = { -no-puede } trepar por { EL($item) }.

## Gestures

jump_done = { CLAUSE($actor, "dar") } un salto en el sitio.
sing_done = { CLAUSE($actor, "cantar") } unos compases.
dance_done = { CLAUSE($actor, "dar") } unos pasos de baile.
shout_done = { CLAUSE($actor, "gritar") }. No { TENSE() ->
    [past] hubo
   *[present] hay
} respuesta.
think_done = { $item ->
    [nothing] { CLAUSE($actor, "reflexionar") } un rato.
   *[other] { CLAUSE($actor, "pensar") } en { EL($item) }, pero no { VERB($actor, "llegar") } a nada nuevo.
}
pray_done = { CLAUSE($actor, "rezar") } una breve oración.
wave_hands_done = { CLAUSE($actor, "saludar") }{ $item ->
    [nothing] { "" }
   *[other] { " " }a { EL($item) }
} con la mano.
apologize_done = { CLAUSE($actor, "pedir") } perdón, por si acaso.
sleep_unfit = { SUBJECT($actor) } no { VERB($actor, "tener") } sueño.
wake_up_unfit = { SUBJECT($actor) } ya { VERB($actor, "tener") } los ojos bien abiertos.
swim_unfit = Este no { -es } sitio para nadar.
jump_over_unfit = Saltar por encima de { EL($item) } no serviría de nada.
nobody_asked = No hay ninguna pregunta pendiente.
