## Carrying

sound_caption = [Sonido: { $words }]
music_caption = [Música: { $words }]
take_done = { CLAUSE($actor, "coger") } { OBJETO($item) }.
take_self = { -no-puede } cargar con { SU($actor) } propio cuerpo.
take_held = { SUBJECT($actor) } ya { VERB($actor, "tener") } { EL($item) }.
take_owned = { CLAUSE($item, "ser") } de { EL($owner) }.
take_inside = Antes habría que { $on ->
    [true] bajarse
   *[false] salir
} de { EL($item) }.
take_scenery = { -no-puede } llevar{ SE($actor) } { OBJETO($item) }.
take_from_absent = { $how ->
    [held] { SUBJECT($holder) } no { VERB($holder, "tener") } { EL($item) }.
   *[other] { SUBJECT($item) } no { VERB($item, "estar") } { -how } { EL($holder) }.
}
hands_full = { -no-puede } llevar nada más.
not_holding = { SUBJECT($actor) } no { VERB($actor, "tener") } { EL($item) }.
drop_done = { CLAUSE($actor, "dejar") } { OBJETO($item) }.
put_in_done = { CLAUSE($actor, "meter") } { OBJETO($item) } en { EL($holder) }.
put_on_done = { CLAUSE($actor, "poner") } { OBJETO($item) } en { EL($holder) }.
put_in_unfit = { -no-puede } meter nada en { EL($holder) }.
put_on_unfit = { -no-puede } poner nada sobre { EL($holder) }.
put_itself = { SUBJECT($item) } no { VERB($item, "poder") } ir { $on ->
    [true] encima
   *[false] dentro
} de sí mism{ O($item) }.
already_there = { SUBJECT($item) } ya { VERB($item, "estar") } { -en } { EL($holder) }.
no_room = No { TENSE() ->
    [past] quedaba
   *[present] queda
} sitio { -en } { EL($holder) }.
# Never printed. THROW AWAY uses a container that has one of these words in its name.
rubbish_words = basura papelera basurero desperdicios
put_away_nowhere = { SUBJECT($actor) } no { VERB($actor, "tener") } dónde guardar { EL($item) }.
put_away_where = ¿Dónde quieres guardar { EL($item) }?
empty_into_content = Antes habría que sacar { EL($holder) } de { EL($item) }.
empty_partly = { SUBJECT($actor) } solo { VERB($actor, "sacar") } { EL($things) } de { EL($item) }.
empty_unfit = { SUBJECT($item) } no se { VERB($item, "poder") } vaciar.
empty_done = { CLAUSE($actor, "vaciar") } { EL($item) }{ $holder ->
    [nothing] { "" }
   *[other] { " " }{ -en } { EL($holder) }
}.
throw_done = { $target ->
    [nothing] { CLAUSE($actor, "lanzar") } { EL($item) }, que { VERB($item, "caer") } cerca.
   *[other] { CLAUSE($actor, "lanzar") } { EL($item) } contra { EL($target) }, sin resultado.
}

## Lids and locks

open_done = { CLAUSE($actor, "abrir") } { EL($item) }.
open_revealing = { CLAUSE($actor, "abrir") } { EL($item) } y { VERB($actor, "descubrir") } { UN($things) }.
opens_unaided = { SUBJECT($item) } se { VERB($item, "abrir") }.
closes_unaided = { SUBJECT($item) } se { VERB($item, "cerrar") }.
open_unfit = { SUBJECT($item) } no se { VERB($item, "poder") } abrir.
open_already = { SUBJECT($item, states: "none") } ya { VERB($item, "estar") } abiert{ O($item) }.
open_locked = { CLAUSE($item, "estar", states: "none") } cerrad{ O($item) } con llave.
close_done = { CLAUSE($actor, "cerrar") } { EL($item) }.
close_unfit = { SUBJECT($item) } no se { VERB($item, "poder") } cerrar.
close_already = { SUBJECT($item, states: "none") } ya { VERB($item, "estar") } cerrad{ O($item) }.
unlock_done = { CLAUSE($actor, "desbloquear") } { EL($item) } con { EL($tool) }.
unlock_already = { SUBJECT($item) } no { VERB($item, "estar") } cerrad{ O($item) } con llave.
lock_done = { CLAUSE($actor, "cerrar") } { EL($item) } con { EL($tool) }.
lock_already = { SUBJECT($item, states: "none") } ya { VERB($item, "estar") } cerrad{ O($item) } con llave.
lock_missing = { SUBJECT($item) } no { VERB($item, "tener") } cerradura.
key_wrong = { SUBJECT($tool) } no { VERB($tool, "encajar") } en { EL($item) }.

## Clothes, food and drink

wear_done = { SUBJECT($actor) } { SE($actor) } { VERB($actor, "poner") } { EL($item) }.
wear_unfit = { -no-puede } poner{ SE($actor) } { EL($item) }.
wear_already = { SUBJECT($actor) } ya { VERB($actor, "llevar") } puest{ O($item) } { EL($item) }.
take_off_done = { SUBJECT($actor) } { SE($actor) } { VERB($actor, "quitar") } { EL($item) }.
take_off_unworn = { SUBJECT($actor) } no { VERB($actor, "llevar") } puest{ O($item) } { EL($item) }.
undress_nothing = { SUBJECT($actor) } no { VERB($actor, "tener") } nada que quitar{ SE($actor) }.
dress_nothing = { SUBJECT($actor) } no { VERB($actor, "tener") } nada más que poner{ SE($actor) }.
eat_done = { SUBJECT($actor) } { SE($actor) } { VERB($actor, "comer") } { EL($item) }.
eat_unfit = { SUBJECT($item) } no { VERB($item, "ser") } para comer.
drink_done = { $source ->
    [true] { CLAUSE($actor, "beber") } de { EL($item) }.
   *[false] { SUBJECT($actor) } { SE($actor) } { VERB($actor, "beber") } { EL($item) }.
}
drink_unfit = { -no-puede } beber{ SE($actor) } { EL($item) }.

## Devices

switch_on_done = { CLAUSE($actor, "encender") } { EL($item) }.
switch_off_done = { CLAUSE($actor, "apagar") } { EL($item) }.
switch_unfit = { SUBJECT($item) } no { VERB($item, "tener") } interruptor.
switch_already = { SUBJECT($item, states: "none") } ya { VERB($item, "estar") } { $on ->
    [true] encendid
   *[false] apagad
}{ O($item) }.
light_done = { CLAUSE($actor, "encender") } { EL($item) }.
light_already = { SUBJECT($item, states: "none") } ya { VERB($item, "estar") } encendid{ O($item) }.
light_unfit = { -no-puede } encender { OBJETO($item) }.
extinguish_done = { CLAUSE($actor, "apagar") } { EL($item) }.
extinguish_unlit = { SUBJECT($item, states: "none") } no { VERB($item, "estar") } encendid{ O($item) }.
extinguish_unfit = { -no-puede } apagar { OBJETO($item) }.
set_to_unfit = { SUBJECT($item) } no se { VERB($item, "poder") } ajustar así.

## Handling and harm

push_done = { CLAUSE($actor, "empujar") } { OBJETO($item) }{ -con }, { -nada }.
pull_done = { CLAUSE($actor, "tirar") } de { EL($item) }{ -con }, { -nada }.
turn_done = { CLAUSE($actor, "intentar") } girar { OBJETO($item) }{ -con }, { -nada }.
rub_done = { CLAUSE($actor, "frotar") } { OBJETO($item) }{ -con }, { -nada }.
squeeze_done = { CLAUSE($actor, "apretar") } { OBJETO($item) }, { -nada }.
shake_done = { CLAUSE($actor, "sacudir") } { OBJETO($item) }, { -nada }.
knock_done = { CLAUSE($actor, "dar") } unos golpes en { EL($item) }. Nadie { TENSE() ->
    [past] respondió
   *[present] responde
}.
wave_done = { CLAUSE($actor, "agitar") } { EL($item) } { $target ->
    [nothing] en el aire
   *[other] ante { EL($target) }
}.
blow_done = { CLAUSE($actor, "soplar") } sobre { EL($item) }, { -nada }.
swing_unfit = { SUBJECT($item) } no { VERB($item, "ser") } para columpiarse.
tie_unfit = No se ganaría nada atando { OBJETO($item) }{ $target ->
    [nothing] { "" }
   *[other] { " " }a { EL($target) }
}.
untie_unfit = { SUBJECT($item) } no { VERB($item, "estar") } atad{ O($item) } a nada.
fill_nothing = { SUBJECT($actor) } no { VERB($actor, "tener") } con qué llenar { EL($item) }.
dig_unfit = Cavar { $item ->
    [nothing] aquí
   *[other] en { EL($item) }
} no sacaría nada a la luz.
buy_unfit = { SUBJECT($item) } no { VERB($item, "estar") } en venta.
harm_person = { SUBJECT($actor) } no { VERB($actor, "querer") } hacer daño a { EL($item) }.
# Never printed. To strike a thing that has one of these words in its name is to light it.
match_words = cerilla cerillas fósforo fósforos
attack_unfit = Atacar { OBJETO($item) } no resolvería nada.
break_unfit = Romper { OBJETO($item) } no resolvería nada.
cut_unfit = Cortar { OBJETO($item) } no resolvería nada.
burn_unfit = Quemar { OBJETO($item) } no resolvería nada.
