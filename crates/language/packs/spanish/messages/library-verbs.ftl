## Shifting things

lift_done = { $held ->
    [true] { CLAUSE($actor, "alzar") } { OBJETO($item) } un momento.
   *[false] { CLAUSE($actor, "levantar") } un poco { OBJETO($item) } y { LO($item) } { VERB($actor, "volver") } a dejar.
}
lift_unfit = No { -hay } manera de mover { OBJETO($item) }.
lower_unfit = No { -hay } por qué bajar { OBJETO($item) }.
turn_over_done = { SUBJECT($actor) } { LE($item) } { VERB($actor, "dar") } la vuelta a { EL($item) }, no { VERB($actor, "encontrar") } nada nuevo y { LO($item) } { VERB($actor, "dejar") } como antes.
fold_unfit = Mejor no cambiar la forma de { EL($item) }.
put_under_unfit = No se ganaría nada poniendo { EL($item) } debajo de { EL($target) }.
put_near_done = { CLAUSE($actor, "dejar") } { EL($item) } junto a { EL($target) }.
cover_unfit = No { -hay } por qué cubrir { OBJETO($item) }{ $covering ->
    [nothing] { "" }
   *[other] { " " }con { EL($covering) }
}.
hide_unfit = { $item ->
    [nothing] { SUBJECT($actor) } no { VERB($actor, "tener") } motivos para esconder{ SE($actor) }.
   *[other] { SUBJECT($item) } { $item ->
        [plural] serían
       *[other] sería
    } un mal escondite.
}

## Liquids and cooking

pour_unfit = { SUBJECT($item) } no se { VERB($item, "poder") } verter.
pour_wasted = { $target ->
    [nothing] Derramar { EL($item) } sería un desperdicio.
   *[other] Verter { EL($item) } sobre { EL($target) } solo lo pondría todo perdido.
}
wet_unfit = Mojar { OBJETO($item) } no serviría de nada.
coat_unfit = { $substance ->
    [nothing] { SUBJECT($item) } no { VERB($item, "necesitar") } ninguna capa de nada.
   *[other] Embadurnar { OBJETO($item) } con { EL($substance) } no serviría de nada.
}
mix_unfit = { $other ->
    [nothing] Remover { EL($item) } no cambiaría nada.
   *[other] De juntar { EL($item) } con { EL($other) } no saldría nada útil.
}
heat_unfit = No se ganaría nada calentando { OBJETO($item) }.
flush_unfit = No { -hay } por qué echar agua por { EL($item) }.

## Tinkering

repair_unfit = { SUBJECT($actor) } no { VERB($actor, "ver") } cómo mejorar { EL($item) }{ -con }.
adjust_done = { CLAUSE($actor, "trastear") } con { EL($item) }, { -nada }.
pry_locked = { CLAUSE($item, "estar", states: "none") } cerrad{ O($item) } con llave, y no { -hay } manera de forzar{ LO($item) }.
pry_unfit = No se ganaría nada forzando { EL($item) }.
plug_unfit = { $target ->
    [nothing] { SUBJECT($actor) } no { VERB($actor, "ver") } dónde conectar { EL($item) }.
   *[other] { SUBJECT($item) } no se { VERB($item, "poder") } conectar a { EL($target) }.
}
unplug_unfit = { SUBJECT($item) } no { VERB($item, "estar") } conectad{ O($item) } a { $target ->
    [nothing] nada
   *[other] { EL($target) }
}.
inflate_unfit = { SUBJECT($item) } no se { VERB($item, "poder") } inflar.
make_unfit = { SUBJECT($actor) } no { VERB($actor, "ver") } cómo hacer eso{ $material ->
    [nothing] { "" }
   *[other] { " " }con { EL($material) }
}.

## Pastimes

play_done = { CLAUSE($actor, "jugar") } un momento con { EL($item) }, { -nada }.
play_person = { SUBJECT($item) } no { VERB($item, "estar") } para juegos.
play_nothing = No { -es } momento para juegos.
ring_unfit = { SUBJECT($actor) } no { VERB($actor, "lograr") } sacar ni una nota de { EL($item) }.
write_unfit = { $item ->
    [nothing] { SUBJECT($actor) } no { VERB($actor, "tener") } nada que anotar.
   *[other] { SUBJECT($actor) } no { VERB($actor, "tener") } motivos para escribir en { EL($item) }.
}
type_unfit = { $item ->
    [nothing] Aquí no { -hay } dónde teclear eso.
   *[other] { -no-puede } teclear nada en { EL($item) }.
}
photograph_unfit = { $tool ->
    [nothing] { SUBJECT($actor) } no { VERB($actor, "necesitar") } ninguna foto{ $item ->
        [nothing] { "" }
       *[other] { " " }de { EL($item) }
    }.
   *[other] { -no-puede } sacar una foto útil con { EL($tool) }.
}
point_done = { CLAUSE($actor, "señalar") }{ $item ->
    [nothing] { "" }
   *[other] { " " }con { EL($item) }
} { $target ->
    [nothing] al frente
   *[other] hacia { EL($target) }
}, { -nada }.
shoot_unfit = Disparar no resolvería nada.
count_done = Contar { EL($item) } no revelaría nada nuevo.
measure_done = { CLAUSE($actor, "calcular") } a ojo el tamaño de { EL($item) }, pero no { VERB($actor, "descubrir") } nada nuevo.
compare_done = { CLAUSE($actor, "comparar") } { EL($item) }{ $other ->
    [nothing] { "" }
   *[other] { " " }con { EL($other) }
}, pero no { VERB($actor, "descubrir") } nada nuevo.

## Dealings

thank_done = { CLAUSE($actor, "dedicar") } unas palabras amables{ $item ->
    [nothing] { "" }
   *[other] { " " }a { EL($item) }
}.
call_done = { SUBJECT($actor) } no { VERB($actor, "recibir") } respuesta.
trade_unfit = { $person ->
    [true] { SUBJECT($partner) } no { VERB($partner, "querer") } hacer tratos.
   *[false] Aquí no { -hay } nadie que busque un trato.
}
aid_unfit = De momento no { -hay } nada que hacer por { EL($item) }.
threaten_unfit = Buscar pelea con { EL($item) } no serviría de nada.

## Getting about, and gestures

drive_unfit = { $item ->
    [nothing] { SUBJECT($actor) } no { VERB($actor, "estar") } en ningún vehículo.
   *[other] Con { EL($item) } no se { TENSE() ->
        [past] iba
       *[present] va
    } a ninguna parte.
}
drive_which_way = Para mover { EL($item) }, indica una dirección.
cross_unfit = { SUBJECT($item) } no { VERB($item, "estorbar") }.
cross_which_way = Para pasar al otro lado de { EL($item) }, indica una dirección.
emote_done = { CLAUSE($actor, "dejar") } ver lo que { VERB($actor, "sentir") }.
crouch_done = { SUBJECT($actor) } { SE($actor) } { VERB($actor, "agachar") } un momento y { VERB($actor, "volver") } a erguir{ SE($actor) }.
lean_done = { SUBJECT($actor) } { SE($actor) } { VERB($actor, "apoyar") } un momento en { EL($item) }.
lean_unfit = { SUBJECT($item) } no { $item ->
    [plural] aguantarían
   *[other] aguantaría
} { SU($actor) } peso.
