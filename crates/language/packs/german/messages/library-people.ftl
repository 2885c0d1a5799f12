## Conversation

talk_self = { CLAUSE($actor, "murmeln") } vor { SICH($actor) } hin.
talk_unfit = { CLAUSE($listener, "hören") } nicht zu.
talk_to_done = { CLAUSE($actor, "grüßen") } { DEN($listener) }.
ask_unknown = Dazu { VERB($listener, "haben") } { DER($listener) } nichts zu sagen.
tell_unknown = { CLAUSE($listener, "hören") } zu, { VERB($listener, "haben") } aber nichts hinzuzufügen.
say_done = { CLAUSE($actor, "sagen") } „{ $subject }“. { $listener ->
    [nothing] { -keine-antwort }
   *[other] { CLAUSE($listener, "antworten") } nicht.
}
show_unknown = { CLAUSE($listener, "betrachten") } { DEN($item) } ohne großes Interesse.
goodbye_done = { CLAUSE($actor, "verabschieden") } { SICH($actor) } von { DEM($listener) }.
nobody_here = Hier { -ist } niemand zum Reden.
topics_suggested = (Du könntest { DEN($listener) } nach { DEM($subjects, join: "or") } fragen.)
topics_none = Dir fällt nichts Bestimmtes ein.
dialogue_waiting = { CLAUSE($speaker, "warten") } auf eine Antwort.
dialogue_declined = { CLAUSE($actor, "lassen") } die Sache auf sich beruhen.
dialogue_insisted = Darauf braucht es eine Antwort.
wake_unfit = { CLAUSE($item, "schlafen") } nicht.

## Gifts

give_done = { CLAUSE($actor, "geben") } { DEM($recipient) } { DEN($item) }.
give_self = { CLAUSE($actor, "können") } { SICH_DATIV($actor) } selbst nichts geben.
give_unfit = { DEM($recipient) } { TENSE() ->
    [past] konnte
   *[present] kann
} man nichts geben.
give_unwanted = { CLAUSE($recipient, "wollen") } { DEN($item) } nicht.
ask_for_absent = { CLAUSE($listener, "haben") } { DEN($item) } nicht.
ask_for_refused = { CLAUSE($listener, "wollen") } { SICH($listener) } nicht von { DEM($item) } trennen.

## Following

follow_self = Wer mitkommen soll, muss zuerst genannt werden{ $listener ->
        [nothing] {""}
       *[other] , etwa so: „{ NAME($listener) }, folge mir“
    }.
follow_done = { CLAUSE($actor, "sein") } bereit, { DEM($item) } zu folgen.
follow_here = { CLAUSE($item, "sein") } genau hier.
follow_lost = { CLAUSE($actor, "wissen") } nicht, wohin { DER($item) } gegangen { VERB($item, "sein") }.
stay_done = { CLAUSE($actor, "sein") } bereit, hierzubleiben.
