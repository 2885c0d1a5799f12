## Rooms and lists

heading_dark = Dunkelheit
heading_within = { NAME($place) } ({ -in } { DEM($seat) })
darkness = Es { -ist } stockdunkel, und { CLAUSE($actor, "können") } nichts sehen.
darkness_falls = Jetzt { -ist } es stockdunkel.
aside_lit = (leuchtend)
aside_closed = (geschlossen)
you_see = { CLAUSE($actor, "sehen") } hier { EINEN($things) }.
people_here = { EIN($people) } { VERB($people, "sein") } hier.
holder_contents = { -in } { DEM($holder) } { VERB($things, "sein") } { EIN($things) }.
holder_empty = { -in } { DEM($item) } { -ist } nichts.
carrying = { CLAUSE($owner, "haben") } { EINEN($things) } dabei.
carrying_nothing = { CLAUSE($owner, "haben") } nichts dabei.
wearing = { CLAUSE($owner, "tragen") } { EINEN($clothes) }.
carrying_and_wearing = { CLAUSE($owner, "haben") } { EINEN($things) } dabei und { VERB($owner, "tragen") } { EINEN($clothes) }.

## Looking closer

examine_self = { CLAUSE($item, "sehen") } aus wie immer.
examine_plain = { CLAUSE($actor, "sehen") } nichts Besonderes an { DEM($item) }.
examine_openable = { CLAUSE($item, "sein", states: "none") } { $open ->
    [true] offen
   *[false] geschlossen
}.
examine_switch = { CLAUSE($item, "sein", states: "none") } { $on ->
    [true] eingeschaltet
   *[false] ausgeschaltet
}.
found_nothing = { CLAUSE($actor, "durchsuchen") } { DEN($item) }, { VERB($actor, "finden") } aber nichts von Interesse.
look_under_done = Unter { DEM($item) } { VERB($actor, "finden") } { DER($actor) } nichts.
look_behind_done = Hinter { DEM($item) } { VERB($actor, "finden") } { DER($actor) } nichts.
look_through_done = Durch { DEN($item) } { VERB($actor, "sehen") } { DER($actor) } nichts Neues.
consult_nothing = Dazu { VERB($actor, "finden") } { DER($actor) } in { DEM($item) } nichts.
looks_about = { CLAUSE($actor, "sehen") } { SICH($actor) } gründlich um.

## Where things are

-how = { $how ->
    [part] an
    [held] bei
    [on] auf
   *[in] in
}
-last = Zuletzt { $item ->
    [plural] waren
   *[other] war
} { DER($item) }
where_player = { CLAUSE($actor, "sein") } in { DEM($place) }.
where_here = { CLAUSE($item, "sein") } genau hier.
where_yonder = { CLAUSE($item, "sein") } in { DEM($place) }.
where_held = { $how ->
    [held] { CLAUSE($holder, "haben") } { DEN($item) }.
    [part] { CLAUSE($item, "gehören") } zu { DEM($holder) }.
   *[other] { CLAUSE($item, "sein") } hier, { -how } { DEM($holder) }.
}
where_room = { $near ->
    [true] { CLAUSE($item, "sein") } gleich nebenan, { -toward }.
   *[false] Der Weg zu { DEM($item) } { TENSE() ->
        [past] führte
       *[present] führt
    } von hier nach { $way }.
}
where_unknown = { CLAUSE($actor, "haben") } { DEN($item) } noch nicht gesehen.
where_last_room = { -last } in { DEM($place) }.
where_last_held = { -last } { -how } { DEM($holder) }, in { DEM($place) }.

## The other senses

smell_done = { $item ->
    [nothing] { CLAUSE($actor, "riechen") } nichts Ungewöhnliches.
   *[other] { CLAUSE($actor, "riechen") } an { DEM($item) }, { VERB($actor, "bemerken") } aber nichts Ungewöhnliches.
}
listen_done = { $item ->
    [nothing] { CLAUSE($actor, "hören") } nichts Ungewöhnliches.
   *[other] { CLAUSE($actor, "horchen") } an { DEM($item) }, { VERB($actor, "hören") } aber nichts Ungewöhnliches.
}
touch_done = { CLAUSE($actor, "berühren") } { DEN($item) }, { VERB($actor, "fühlen") } aber nichts Ungewöhnliches.
taste_done = { CLAUSE($actor, "kosten") } von { DEM($item) }, { VERB($actor, "bemerken") } aber nichts Ungewöhnliches.
