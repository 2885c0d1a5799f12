## Rooms

-toward = { $way ->
    [up] oben
    [down] unten
    [in] drinnen
    [out] draußen
    [north] im { $way }
    [south] im { $way }
    [east] im { $way }
    [west] im { $way }
    [northeast] im { $way }
    [southwest] im { $way }
    [northwest] im { $way }
    [southeast] im { $way }
   *[other] in Richtung { $way }
}
go_nowhere = In diese Richtung { VERB($actor, "können") } { DER($actor) } nicht gehen.{ $light ->
    [false] { "" }
   *[true] { $ways ->
        [zero] { "" }
        [one] { " " }Der einzige Weg { TENSE() ->
            [past] führte
           *[present] führt
        } nach { $ways }.
       *[other] { " " }{ CLAUSE($actor, "können") } nach { NAME($ways, join: "or") } gehen.
    }
}
go_leaves = { CLAUSE($actor, "gehen") } nach { $way }.
go_arrives = { CLAUSE($actor, "kommen") } { $from ->
    [nothing] herbei
   *[other] von { $from }
}.
going_by = (nach { NAME($ways, join: "then") })
go_to_here = { $room ->
    [true] Da { VERB($actor, "sein") } { DER($actor) } schon.
   *[false] { CLAUSE($place, "sein") } genau hier.
}
go_to_gone = Das { -ist } die Stelle.
go_back_nowhere = { CLAUSE($actor, "sein") } noch nirgendwo anders gewesen.
no_known_way = { CLAUSE($actor, "kennen") } den Weg{ $place ->
    [nothing] { "" }
   *[other] { " " }zu { DEM($place) }
} von hier aus nicht.
leads_nowhere = { CLAUSE($item, "führen") } von hier aus nirgendwohin.
push_toward_done = { CLAUSE($actor, "schieben") } { DEN($item) } nach { $way }.
push_toward_unfit = { CLAUSE($item, "lassen") } { SICH($item) } nicht von Ort zu Ort schieben.
look_toward_door = { -toward } { VERB($door, "sein") } { DER($door) }.
look_toward_room = { -toward } { VERB($place, "liegen") } { DER($place) }.
look_toward_nothing = { $leads ->
    [true] Dorthin { VERB($actor, "können") } { DER($actor) } gehen, aber von hier aus { -ist } nicht viel zu sehen.
   *[false] { -toward } { VERB($actor, "sehen") } { DER($actor) } nichts Besonderes.
}
look_in_which = In was willst du hineinschauen?
exits_are = { $ways ->
    [zero] Es { -ist } kein Ausgang zu sehen.
   *[other] { CLAUSE($actor, "können") } nach { NAME($ways, join: "or") } gehen.
}
exits_barred = Vorerst versperrt: { NAME($ways) }.
exit_leads = { -toward } { VERB($place, "liegen") } { DER($place) }.

## Seats and vehicles

enter_done = { $posture ->
    [sit] { CLAUSE($actor, "setzen") } { SICH($actor) }
    [stand] { CLAUSE($actor, "stellen") } { SICH($actor) }
    [lie] { CLAUSE($actor, "legen") } { SICH($actor) }
   *[other] { CLAUSE($actor, "steigen") }
} { -in } { DEN($item) }.
enter_unfit = { CLAUSE($actor, "können") } { $posture ->
    [sit] { SICH($actor) } nicht auf { DEN($item) } setzen
    [stand] { SICH($actor) } nicht auf { DEN($item) } stellen
    [lie] { SICH($actor) } nicht auf { DEN($item) } legen
   *[other] nicht { -in } { DEN($item) } steigen
}.
enter_already = { CLAUSE($actor, "sein") } schon { -in } { DEM($item) }.
exit_done = { CLAUSE($actor, "steigen") } { -aus } { DEM($item) }.
exit_not_there = { CLAUSE($actor, "sein") } nicht { -in } { DEM($item) }.
exit_by_which = Zum Weggehen nenne eine Richtung: { NAME($ways, join: "or") }.
exit_which_way = { CLAUSE($actor, "sein") } weder in noch auf etwas. Zum Weggehen nenne eine Richtung.
get_off_nothing = { CLAUSE($actor, "sein") } nirgendwo hinaufgestiegen.
stand_already = { CLAUSE($actor, "stehen") } schon.
sit_done = { CLAUSE($actor, "ruhen") } { SICH($actor) } kurz aus und { VERB($actor, "stehen") } wieder auf.
climb_unfit = { CLAUSE($actor, "können") } nicht auf { DEN($item) } klettern.

## Gestures

jump_done = { CLAUSE($actor, "springen") } auf der Stelle.
sing_done = { CLAUSE($actor, "singen") } ein paar Takte.
dance_done = { CLAUSE($actor, "tanzen") } ein paar Schritte.
shout_done = { CLAUSE($actor, "rufen") } laut. { -keine-antwort }
think_done = { $item ->
    [nothing] { CLAUSE($actor, "denken") } eine Weile nach.
   *[other] { CLAUSE($actor, "denken") } über { DEN($item) } nach, { VERB($actor, "kommen") } aber auf nichts Neues.
}
pray_done = { CLAUSE($actor, "sprechen") } ein kurzes Gebet.
wave_hands_done = { CLAUSE($actor, "winken") }{ $item ->
    [nothing] { "" }
   *[other] { " " }{ DEM($item) } zu
}.
apologize_done = { CLAUSE($actor, "entschuldigen") } { SICH($actor) } vorsichtshalber.
sleep_unfit = { CLAUSE($actor, "sein") } nicht müde.
wake_up_unfit = { CLAUSE($actor, "sein") } schon wach.
swim_unfit = Das { -ist } kein Ort zum Schwimmen.
jump_over_unfit = Über { DEN($item) } zu springen würde nichts bringen.
nobody_asked = Keine Frage wartet auf eine Antwort.
