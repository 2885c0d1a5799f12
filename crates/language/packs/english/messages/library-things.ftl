## Carrying

sound_caption = [Sound: { $words }]
music_caption = [Music: { $words }]
take_done = { CLAUSE($actor, "take") } { THE($item) }.
take_self = { CLAUSE($actor, "can't") } pick { THEMSELVES($actor) } up.
take_held = { SUBJECT($actor) } already { VERB($actor, "have") } { THE($item) }.
take_owned = { CLAUSE($item, "belong") } to { OBJECT($owner) }.
take_inside = { SUBJECT($actor) } would have to get { -out-or-off } { THE($item) } first.
take_scenery = { CLAUSE($actor, "can't") } carry { THE($item) } away.
take_from_absent = { $how ->
    [held] { CLAUSE($holder, "doesn't") } have { THE($item) }.
   *[other] { CLAUSE($item, "isn't") } { -how } { THE($holder) }.
}
hands_full = { CLAUSE($actor, "can't") } carry any more.
not_holding = { CLAUSE($actor, "isn't") } holding { THE($item) }.
drop_done = { CLAUSE($actor, "drop") } { THE($item) }.
put_in_done = { CLAUSE($actor, "put") } { THE($item) } in { THE($holder) }.
put_on_done = { CLAUSE($actor, "put") } { THE($item) } on { THE($holder) }.
put_in_unfit = { CLAUSE($actor, "can't") } put anything in { THE($holder) }.
put_on_unfit = { CLAUSE($actor, "can't") } put anything on { THE($holder) }.
put_itself = { CLAUSE($item, "can't") } go { -in-or-on } { THEMSELVES($item) }.
already_there = { CLAUSE($item, "be") } already { -in-or-on } { THE($holder) }.
no_room = There { -is } no more room { -in-or-on } { THE($holder) }.
# Never printed. THROW AWAY uses a container that has one of these words in its name.
rubbish_words = bin dustbin trash trashcan garbage garbagecan rubbish waste wastebasket wastepaper dumpster
put_away_nowhere = { CLAUSE($actor, "have") } nowhere to put { THE($item) } away.
put_away_where = Where do you want to put { THE($item) }?
empty_into_content = { SUBJECT($actor) } would have to take { THE($holder) } { -out-or-off } { THE($item) } first.
empty_partly = { CLAUSE($actor, "get") } only { THE($things) } { -out-or-off } { THE($item) }.
empty_unfit = { CLAUSE($item, "can't") } be emptied.
empty_done = { CLAUSE($actor, "empty") } { THE($item) }{ $holder ->
    [nothing] { "" }
   *[other] { " " }{ -in-or-on }to { THE($holder) }
}.
throw_done = { $target ->
    [nothing] { CLAUSE($actor, "throw") } { THE($item) }, and { THEY($item) } { VERB($item, "land") } nearby.
   *[other] { CLAUSE($actor, "throw") } { THE($item) } at { THE($target) }, to no effect.
}

## Lids and locks

open_done = { CLAUSE($actor, "open") } { THE($item) }.
open_revealing = { CLAUSE($actor, "open") } { THE($item) }, revealing { A($things) }.
opens_unaided = { CLAUSE($item, "open") }.
closes_unaided = { CLAUSE($item, "close") }.
open_unfit = { CLAUSE($item, "can't") } be opened.
open_already = { CLAUSE($item, "be", states: "none") } already open.
open_locked = { CLAUSE($item, "be", states: "none") } locked.
close_done = { CLAUSE($actor, "close") } { THE($item) }.
close_unfit = { CLAUSE($item, "can't") } be closed.
close_already = { CLAUSE($item, "be", states: "none") } already closed.
unlock_done = { CLAUSE($actor, "unlock") } { THE($item) } with { THE($tool) }.
unlock_already = { CLAUSE($item, "isn't") } locked.
lock_done = { CLAUSE($actor, "lock") } { THE($item) } with { THE($tool) }.
lock_already = { CLAUSE($item, "be", states: "none") } already locked.
lock_missing = { CLAUSE($item, "have") } no lock.
key_wrong = { CLAUSE($tool, "doesn't") } fit { THE($item) }.

## Clothes, food and drink

wear_done = { CLAUSE($actor, "put") } on { THE($item) }.
wear_unfit = { CLAUSE($actor, "can't") } wear { THE($item) }.
wear_already = { CLAUSE($actor, "be") } already wearing { THE($item) }.
take_off_done = { CLAUSE($actor, "take") } off { THE($item) }.
take_off_unworn = { CLAUSE($actor, "isn't") } wearing { THE($item) }.
undress_nothing = { CLAUSE($actor, "have") } nothing that needs taking off.
dress_nothing = { CLAUSE($actor, "have") } nothing more to put on.
eat_done = { CLAUSE($actor, "eat") } { THE($item) }.
eat_unfit = { CLAUSE($item, "isn't") } food.
drink_done = { CLAUSE($actor, "drink") } { $source ->
    [true] from { THE($item) }.
   *[false] { THE($item) }.
}
drink_unfit = { CLAUSE($actor, "can't") } drink { THE($item) }.

## Devices

switch_on_done = { CLAUSE($actor, "switch") } on { THE($item) }.
switch_off_done = { CLAUSE($actor, "switch") } off { THE($item) }.
switch_unfit = { CLAUSE($item, "have") } no switch.
switch_already = { CLAUSE($item, "be", states: "none") } already { $on ->
    [true] on
   *[false] off
}.
light_done = { CLAUSE($actor, "light") } { THE($item) }.
light_already = { CLAUSE($item, "be", states: "none") } already lit.
light_unfit = { CLAUSE($actor, "can't") } light { THE($item) }.
extinguish_done = { CLAUSE($actor, "put") } out { THE($item) }.
extinguish_unlit = { CLAUSE($item, "isn't", states: "none") } lit.
extinguish_unfit = { CLAUSE($actor, "can't") } put out { THE($item) }.
set_to_unfit = { CLAUSE($item, "can't") } be set to anything.

## Handling and harm

push_done = { CLAUSE($actor, "push") } { THE($item) }{ -with-tool }, but nothing { -happens }.
pull_done = { CLAUSE($actor, "pull") } { THE($item) }{ -with-tool }, but nothing { -happens }.
turn_done = { CLAUSE($actor, "try") } turning { THE($item) }{ -with-tool }, but nothing { -happens }.
rub_done = { CLAUSE($actor, "rub") } { THE($item) }{ -with-tool }, but nothing { -happens }.
squeeze_done = { CLAUSE($actor, "squeeze") } { THE($item) }, but nothing { -happens }.
shake_done = { CLAUSE($actor, "give") } { THE($item) } a shake, but nothing { -happens }.
knock_done = { CLAUSE($actor, "knock") } on { THE($item) }. There { -is } no answer.
wave_done = { CLAUSE($actor, "wave") } { THE($item) } { $target ->
    [nothing] about
   *[other] at { THE($target) }
}.
blow_done = { CLAUSE($actor, "blow") } on { THE($item) }, but nothing { -happens }.
swing_unfit = { CLAUSE($item, "isn't") } made for swinging.
tie_unfit = There { -is } nothing to be gained by fastening { THE($item) }{ $target ->
    [nothing] { "" }
   *[other] { " " }to { THE($target) }
}.
untie_unfit = { CLAUSE($item, "isn't") } fastened to anything.
fill_nothing = { CLAUSE($actor, "have") } nothing to fill { THE($item) } with.
dig_unfit = Digging{ $item ->
    [nothing] { " " }here
   *[other] { " " }in { THE($item) }
} would turn up nothing.
buy_unfit = { CLAUSE($item, "isn't") } for sale.
harm_person = { CLAUSE($actor, "have") } no wish to hurt { THE($item) }.
# Never printed. To strike a thing that has one of these words in its name is to light it.
match_words = match matches matchstick matchbox
attack_unfit = Attacking { THE($item) } would solve nothing.
break_unfit = Breaking { THE($item) } would solve nothing.
cut_unfit = Cutting { THE($item) } would solve nothing.
burn_unfit = Burning { THE($item) } would solve nothing.
