### What the parser says.

## Pieces of other messages

word_yes = sí
word_no = no
word_nothing = nada
value = { EL($value) }
quoted = «{ $words }»
command = { $addressee ->
    [nothing] {""}
   *[other] { NAME($addressee) },{" "}
}{ $words }
command_thing = { $link ->
    [nothing] { OBJETO($thing) }
   *[other] { EL($thing) }
}
slot_thing = algo
slot_direction = una dirección
slot_number = un número

## Which?

which_of_two = ¿Cuál quieres decir, { NAME($options, join: "or") }?
which_of_several = ¿Cuál: { NAME($options, join: "or") }?
which_listed = ¿Cuál quieres decir?
option = { EL($thing) }{ $hint ->
    [nothing] { "" }
   *[other] { " " }({ $hint })
}
option_numbered = { "  " }{ $number }. { $option }
option_unnumbered = { "  " }- { $option }
group_carried = { CLAUSE($actor, "llevar") }:
group_seen = { CLAUSE($actor, "ver") }:
group_all_here = Aquí hay todo esto:
hints = { $first }, { $second }
hint_here = aquí
hint_carried = en la mano
hint_worn = que llevas encima
hint_carried_by = en manos de { EL($holder) }
hint_worn_by = que lleva { EL($holder) }
hint_in = en { -holder }
hint_on = sobre { -holder }
hint_part = parte de { -holder }
-holder = { $owner ->
    [nothing] { EL($holder) }
   *[other] { SU($owner) }{ $holder ->
        [plural] s
       *[other] { "" }
    } { NAME($holder) }
}
chosen = ({ EL($things) })
item_label = { EL($thing) }:

## Missing words

missing_noun = ¿{ $link ->
    [nothing] Qué
    [le] Qué
    [se] Qué
    [te] Qué
    [por] Por qué cosa
   *[other] { $link } qué
} { -wanted }?
missing_person = ¿{ $link ->
    [con] Con
    [de] De
   *[other] A
} quién { -wanted }?
missing_direction = ¿Hacia dónde { -wanted }?
missing_number = ¿Con qué número { -wanted }?
missing_verb = ¿Qué quieres hacer con { EL($thing) }?
missing_examine_item = ¿Qué { $addressee ->
    [nothing] quieres
   *[other] debe { EL($addressee) }
} examinar?
missing_where_is_item = ¿Qué buscas?
missing_carry_to_place = ¿Adónde { -wanted }?
missing_go_to_place = ¿Adónde quieres ir?
-wanted = { $addressee ->
    [nothing] quieres
   *[other] debe { EL($addressee) }
} { $verb }{ $lead ->
    [a] { " " }a { EL($object) }
    [con] { " " }con { EL($object) }
    [de] { " " }de { EL($object) }
    [en] { " " }en { EL($object) }
   *[other] { $object ->
        [nothing] { "" }
       *[other] { " " }{ OBJETO($object) }
    }
}

## Answers

answer_unclear = No entiendo a cuál te refieres.
answer_range = Elige un número del { $least } al { $most }.
answer_yes_no = Responde sí o no, por favor.
answer_number = Responde con un número, por favor.
answer_whole_number = Responde con un número entero de hasta 18 cifras, por favor.
answer_text = Escribe una respuesta, por favor.
answer_own_words = Escribe solo tu respuesta, con las palabras que quieras, o CANCELAR para no dar ninguna. Para responder con lo que acabas de escribir, ponlo entre comillas.
answer_how = { $wanted ->
    [yes_no] Escribe SÍ o NO
    [number] Escribe un número
    [words] Escribe solo las palabras que faltan
   *[option] Escribe una o dos palabras de la opción que quieras
  }{ $may_decline ->
    [true] , o CANCELAR para hacer otra cosa.
   *[false] .
  }
answer_only_one = Elige solo una opción.
answer_first = Responde primero a la pregunta.
never_mind = Lo dejamos.
timed_out = El momento pasa.

## Repairs

repaired = (entiendo «{ $typed }» como «{ $meant }»)
passed_over = (paso por alto «{ $typed }»)
did_you_mean_thing = ¿Te refieres a { EL($thing) }?
did_you_mean = ¿Querías decir «{ $words }»?
go_ahead_regardless = No puedo atender a una condición como «{ $proviso }». ¿Sigo ahora con «{ $words }»?
nothing_to_repeat = Aún no hay ninguna orden que repetir.
nothing_to_correct = UPS corrige una palabra que no he entendido, como en «ups lámpara». Ahora no hay ninguna.

## Lines that were not understood

empty_line = Escribe una orden, como «mira», o «ayuda» para saber más.
comment_noted = Anotado.
line_too_long = Esa línea es demasiado larga: el límite es de { $limit } caracteres.
too_long = Es demasiado para una sola orden. Prueba con pasos más cortos.
unknown_verb = No conozco el verbo «{ $words }».{ -try }
no_verb = Necesito un verbo en lugar de «{ $words }».{ -try }
unknown_word = No conozco la palabra «{ $words }».{ -try }
misplaced = No entiendo «{ $words }» en ese lugar.{ -try }
unfinished = Parece que falta algo después de «{ $words }».{ -try }
-try = { $forms ->
    [zero] { "" }
   *[other] { " " }Prueba con { NAME($forms, join: "or") }.
}
not_here = { SUBJECT($actor) } no { VERB($actor, "ver") } aquí nada como «{ $words }».{ $understood ->
    [nothing] { "" }
   *[other] { " " }He entendido «{ $understood }»{ $forms ->
        [zero] . Escribe MIRA para ver qué hay aquí.
       *[other] ; prueba con algo que esté a la vista, como en { NAME($forms) }.
    }
}
# The thing in a command that is offered, after the preposition that the player typed.
offered = { $link ->
    [nothing] { OBJETO($thing) }
   *[other] { $link } { EL($thing) }
}
only_your_own = Eso { TENSE() ->
    [past] estaba como siempre, y no formaba
   *[present] está como siempre, y no forma
} parte de la historia.
no_bearings = «{ $words }» depende de hacia dónde se mire, así que esta historia usa direcciones con nombre propio.
ways_from_here = { $ways ->
    [zero] Escribe SALIDAS para saber cuáles hay.
   *[other] Para ir a otro sitio, escribe { NAME($ways, join: "or") }.
}
remark = Tomo nota. Para que la historia avance, prueba con «mira»{ $forms ->
    [zero] {""}
   *[other] {" "}o con { NAME($forms) }
}. Escribe AYUDA para saber más, o PISTA si te atascas.
only_scenery = Eso { TENSE() ->
    [past] estaba
   *[present] está
} ahí, pero no { TENSE() ->
    [past] tenía
   *[present] tiene
} importancia.
seen_earlier = { SUBJECT($actor) } no { VERB($actor, "ver") } { OBJETO($thing) } ahora. La última vez, { $thing ->
    [plural] estaban
   *[other] estaba
} { $place ->
    [nothing] { $room ->
        [nothing] aquí
       *[other] en { EL($room) }
    }
   *[other] { $place }{ $room ->
        [nothing] { "" }
       *[other] , en { EL($room) }
    }
}.
no_longer_held = { SUBJECT($actor) } ya no { VERB($actor, "tener") } { EL($thing) }.
room_unvisited = { SUBJECT($actor) } aún no { VERB($actor, "conocer") } ese lugar. Indica una dirección, o escribe SALIDAS para verlas.
room_elsewhere = { SUBJECT($actor) } no { VERB($actor, "estar") } en { EL($thing) }. Prueba con «ve a { EL($thing) }».
no_referent = Aún no sé a qué se refiere «{ $words }».
referent_gone = { SUBJECT($actor) } no { VERB($actor, "ver") } { OBJETO($thing) } aquí.
nothing_fits = { $verb ->
    [nothing] Aquí no hay nada a lo que pueda referirse «{ $words }».
   *[other] No hay nada que { $verb }.
}
holder_bare = { SUBJECT($actor) } no { VERB($actor, "ver") } nada { $place }.
holder_closed = { CLAUSE($thing, "estar") } cerrad{ O($thing) }.
nothing_fits_there = No hay nada { $place } a lo que pueda referirse «{ $words }».
too_few = Solo hay { $count ->
    [one] una opción
   *[other] { WORDS($count) }
} para elegir.
count_too_low = Esa cantidad es demasiado baja: debe ser uno o más.
not_readable = No entiendo «{ $words }» en ese lugar.
slot_refused = { $reason }
not_a_decimal = Ahí necesito un número, como { $example }, y no entiendo «{ $words }» como tal.
not_an_amount = No entiendo «{ $words }» como { $is_time ->
    [true] una hora
   *[false] una cantidad
}. Prueba con algo como { NAME($examples, join: "or") }.
not_a_named_value = «{ $words }» no es una de las opciones. { $has_more ->
    [true] Algunas son { NAME($options) }.
   *[false] Prueba con { NAME($options, join: "or") }.
}
one_at_a_time = Nombra ahí una sola cosa, no «{ $words }».
not_a_person = { SUBJECT($thing) } no { VERB($thing, "poder") } recibir órdenes.
nobody_for_that = Aquí no hay nadie para eso.
negated = De acuerdo: no se hace nada.
chain_stopped = (Me detengo antes de «{ $rest }».)
item_gone = { SUBJECT($thing) } ya no { VERB($thing, "estar") } aquí.
items_left = (Me detengo antes de { EL($things) }.)
