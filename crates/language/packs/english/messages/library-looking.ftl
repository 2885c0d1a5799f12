## Rooms and lists

heading_dark = Darkness
heading_within = { NAME($place) } ({ -in-or-on } { THE($seat) })
darkness = It { -is } pitch dark, and { CLAUSE($actor, "can't") } see a thing.
darkness_falls = It { -is } now pitch dark.
aside_lit = (lit)
aside_closed = (closed)
you_see = { CLAUSE($actor, "can") } see { A($things) } here.
people_here = { A($people) } { VERB($people, "be") } here.
holder_contents = { -in-or-on } { THE($holder) } { VERB($things, "be") } { A($things) }.
holder_empty = There { -is } nothing { -in-or-on } { THE($item) }.
carrying = { CLAUSE($owner, "be") } carrying { A($things) }.
carrying_nothing = { CLAUSE($owner, "be") } empty-handed.
wearing = { CLAUSE($owner, "be") } wearing { A($clothes) }.
carrying_and_wearing = { CLAUSE($owner, "be") } carrying { A($things) }, and wearing { A($clothes) }.

## Looking closer

examine_self = { CLAUSE($item, "look") } much as usual.
examine_plain = { CLAUSE($actor, "see") } nothing special about { THE($item) }.
examine_openable = { CLAUSE($item, "be", states: "none") } { $open ->
    [true] open
   *[false] closed
}.
examine_switch = { CLAUSE($item, "be", states: "none") } switched { $on ->
    [true] on
   *[false] off
}.
found_nothing = { CLAUSE($actor, "search") } { THE($item) }, and { VERB($actor, "find") } nothing of interest.
look_under_done = { CLAUSE($actor, "find") } nothing under { THE($item) }.
look_behind_done = { CLAUSE($actor, "find") } nothing behind { THE($item) }.
look_through_done = { CLAUSE($actor, "see") } nothing new through { THE($item) }.
consult_nothing = { CLAUSE($actor, "find") } nothing about that in { THE($item) }.
looks_about = { CLAUSE($actor, "take") } a good look.

## Where things are

-how = { $how ->
    [part] as part of
    [held] with
    [on] on
   *[in] in
}
where_player = { CLAUSE($actor, "be") } in { THE($place) }.
where_here = { CLAUSE($item, "be") } right here.
where_yonder = { CLAUSE($item, "be") } in { THE($place) }.
where_held = { $how ->
    [held] { CLAUSE($holder, "have") } { THE($item) }.
    [part] { CLAUSE($item, "be") } part of { OBJECT($holder) }.
   *[other] { CLAUSE($item, "be") } here, { -how } { THE($holder) }.
}
where_room = { $near ->
    [true] { CLAUSE($item, "be") } just { $way } from here.
   *[false] The way to { THE($item) } { -is } { $way } from here.
}
where_unknown = { CLAUSE($actor, "hasn't") } seen { THE($item) }.
where_last_room = { SUBJECT($actor) } last saw { THE($item) } in { THE($place) }.
where_last_held = { SUBJECT($actor) } last saw { THE($item) } { -how } { OBJECT($holder) }, in { THE($place) }.

## The other senses

smell_done = { $item ->
    [nothing] { CLAUSE($actor, "smell") } nothing unusual.
   *[other] { CLAUSE($actor, "sniff") } { THE($item) }, and { VERB($actor, "notice") } nothing unusual.
}
listen_done = { $item ->
    [nothing] { CLAUSE($actor, "hear") } nothing unusual.
   *[other] { CLAUSE($actor, "listen") } to { THE($item) }, and { VERB($actor, "hear") } nothing unusual.
}
touch_done = { CLAUSE($actor, "touch") } { THE($item) }, and { VERB($actor, "feel") } nothing unusual.
taste_done = { CLAUSE($actor, "taste") } { THE($item) }, and { VERB($actor, "notice") } nothing unusual.
