## Conversation

talk_self = { CLAUSE($actor, "murmurar") } algo entre dientes.
talk_unfit = { SUBJECT($listener) } no { VERB($listener, "parecer") } escuchar.
talk_to_done = { SUBJECT($actor) } { $listener ->
    [player] { LO($listener) } { VERB($actor, "saludar") }
   *[other] { VERB($actor, "saludar") } a { EL($listener) }
}.
ask_unknown = { SUBJECT($listener) } no { VERB($listener, "tener") } nada que decir sobre eso.
tell_unknown = { CLAUSE($listener, "escuchar") }, pero no { VERB($listener, "tener") } nada que añadir.
say_done = { CLAUSE($actor, "decir") } «{ $subject }». { $listener ->
    [nothing] Nadie { TENSE() ->
        [past] respondió
       *[present] responde
    }.
   *[other] { SUBJECT($listener) } no { VERB($listener, "responder") }.
}
show_unknown = { CLAUSE($listener, "mirar") } { OBJETO($item) } sin mucho interés.
goodbye_done = { SUBJECT($actor) } { SE($actor) } { VERB($actor, "despedir") } de { EL($listener) }.
nobody_here = Aquí no { -hay } nadie con quien hablar.
topics_suggested = (Podrías preguntar a { EL($listener) } por { EL($subjects, join: "or") }.)
topics_none = No se te ocurre nada en particular.
dialogue_waiting = { SUBJECT($speaker) } { VERB($speaker, "esperar") } una respuesta.
dialogue_declined = { SUBJECT($actor) } { VERB($actor, "dejar") } el tema.
dialogue_insisted = Hace falta una respuesta.
wake_unfit = { SUBJECT($item) } no { VERB($item, "estar") } durmiendo.

## Gifts

give_done = { SUBJECT($actor) } { LE($recipient) } { VERB($actor, "dar") } { EL($item) }{ $recipient ->
    [player] { "" }
   *[other] { " " }a { EL($recipient) }
}.
give_self = Eso no cambiaría nada de manos.
give_unfit = { SUBJECT($recipient) } no { VERB($recipient, "poder") } recibir nada.
give_unwanted = { SUBJECT($recipient) } no { VERB($recipient, "querer") } { EL($item) }.
ask_for_absent = { SUBJECT($listener) } no { VERB($listener, "tener") } { EL($item) }.
ask_for_refused = { SUBJECT($listener) } no { VERB($listener, "querer") } desprender{ SE($listener) } de { EL($item) }.

## Following

follow_self = Para pedir a alguien que venga, hay que nombrarlo primero{ $listener ->
        [nothing] {""}
       *[other] , como en «{ NAME($listener) }, sígueme»
    }.
follow_done = { CLAUSE($actor, "acceder") } a seguir{ $item ->
    [player] { LO($item) }
   *[other] { " " }a { EL($item) }
}.
follow_here = { CLAUSE($item, "estar") } aquí mismo.
follow_lost = { SUBJECT($actor) } no { VERB($actor, "saber") } por dónde { SE($item) } { VERB($item, "haber") } ido { SUBJECT($item) }.
stay_done = { CLAUSE($actor, "acceder") } a quedar{ SE($actor) } aquí.
