## Rooms and lists

heading_dark = Oscuridad
heading_within = { NAME($place) } ({ -en } { EL($seat) })
darkness = { TENSE() ->
    [past] Estaba
   *[present] Está
} muy oscuro y { SUBJECT($actor) } no { VERB($actor, "ver") } nada.
darkness_falls = Todo { TENSE() ->
    [past] quedó
   *[present] queda
} a oscuras.
aside_lit = (con luz)
aside_closed = (sin abrir)
you_see = { CLAUSE($actor, "ver") } aquí { UN($things) }.
people_here = Aquí { VERB($people, "estar") } { EL($people) }.
holder_contents = { -en } { EL($holder) } { -hay } { UN($things) }.
holder_empty = No { -hay } nada { -en } { EL($item) }.
carrying = { CLAUSE($owner, "llevar") } { UN($things) }.
carrying_nothing = { SUBJECT($owner) } no { VERB($owner, "llevar") } nada.
wearing = { CLAUSE($owner, "llevar") } puest{ O($clothes) } { UN($clothes) }.
carrying_and_wearing = { CLAUSE($owner, "llevar") } { UN($things) }, y { VERB($owner, "llevar") } puest{ O($clothes) } { UN($clothes) }.

## Looking closer

examine_self = { CLAUSE($item, "tener") } el aspecto de siempre.
examine_plain = { SUBJECT($actor) } no { VERB($actor, "ver") } nada especial en { EL($item) }.
examine_openable = { CLAUSE($item, "estar", states: "none") } { $open ->
    [true] abiert
   *[false] cerrad
}{ O($item) }.
examine_switch = { CLAUSE($item, "estar", states: "none") } { $on ->
    [true] encendid
   *[false] apagad
}{ O($item) }.
found_nothing = { CLAUSE($actor, "registrar") } { OBJETO($item) }, pero no { VERB($actor, "encontrar") } nada de interés.
look_under_done = { SUBJECT($actor) } no { VERB($actor, "encontrar") } nada debajo de { EL($item) }.
look_behind_done = { SUBJECT($actor) } no { VERB($actor, "encontrar") } nada detrás de { EL($item) }.
look_through_done = { SUBJECT($actor) } no { VERB($actor, "ver") } nada nuevo a través de { EL($item) }.
consult_nothing = { SUBJECT($actor) } no { VERB($actor, "encontrar") } nada sobre eso en { EL($item) }.
looks_about = { CLAUSE($actor, "echar") } un buen vistazo.

## Where things are

-how = { $how ->
    [part] como parte de
    [held] con
    [on] sobre
   *[in] en
}
-last = La última vez, { SUBJECT($item) } { $item ->
    [plural] estaban
   *[other] estaba
}
where_player = { CLAUSE($actor, "estar") } en { EL($place) }.
where_here = { CLAUSE($item, "estar") } aquí mismo.
where_yonder = { CLAUSE($item, "estar") } en { EL($place) }.
where_held = { $how ->
    [held] { CLAUSE($holder, "tener") } { EL($item) }.
    [part] { CLAUSE($item, "formar") } parte de { EL($holder) }.
   *[other] { CLAUSE($item, "estar") } aquí, { -how } { EL($holder) }.
}
where_room = { $near ->
    [true] { CLAUSE($item, "estar") } aquí al lado, { -toward }.
   *[false] A { EL($item) } se { TENSE() ->
        [past] iba
       *[present] va
    } { -toward }.
}
where_unknown = { SUBJECT($actor) } no { VERB($actor, "haber") } visto { OBJETO($item) }.
where_last_room = { -last } en { EL($place) }.
where_last_held = { -last } { -how } { EL($holder) }, en { EL($place) }.

## The other senses

smell_done = { $item ->
    [nothing] { SUBJECT($actor) } no { VERB($actor, "oler") } nada raro.
   *[other] { CLAUSE($actor, "oler") } { OBJETO($item) }, pero no { VERB($actor, "notar") } nada raro.
}
listen_done = { $item ->
    [nothing] { SUBJECT($actor) } no { VERB($actor, "oír") } nada raro.
   *[other] { CLAUSE($actor, "escuchar") } { OBJETO($item) }, pero no { VERB($actor, "oír") } nada raro.
}
touch_done = { CLAUSE($actor, "tocar") } { OBJETO($item) }, pero no { VERB($actor, "notar") } nada raro.
taste_done = { CLAUSE($actor, "probar") } { OBJETO($item) }, pero no { VERB($actor, "notar") } nada raro.
