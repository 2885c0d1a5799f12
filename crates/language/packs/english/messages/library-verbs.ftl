## Each of these replies answers a whole family of verbs, so it has to suit them all.

-with-tool = { $tool ->
    [nothing] { "" }
   *[other] { " " }with { THE($tool) }
}

## Shifting things

lift_done = { $held ->
    [true] { CLAUSE($actor, "hold") } { THE($item) } up for a moment.
   *[false] { CLAUSE($actor, "lift") } { THE($item) } a little, then { VERB($actor, "set") } { THEM($item) } back down.
}
lift_unfit = { CLAUSE($item, "won't") } budge.
lower_unfit = There { -is } no need to lower { THE($item) }.
turn_over_done = { CLAUSE($actor, "turn") } { THE($item) } over, { VERB($actor, "find") } nothing new, and { VERB($actor, "turn") } { THEM($item) } back.
fold_unfit = { CLAUSE($item, "be") } best left in the shape { THEY($item) } { VERB($item, "be") } in.
put_under_unfit = There { -is } nothing to be gained by putting { THE($item) } under { OBJECT($target) }.
put_near_done = { CLAUSE($actor, "put") } { THE($item) } down by { OBJECT($target) }.
cover_unfit = There { -is } no need to cover { THE($item) }{ $covering ->
    [nothing] { "" }
   *[other] { " " }with { THE($covering) }
}.
hide_unfit = { $item ->
    [nothing] { CLAUSE($actor, "have") } no reason to hide.
   *[other] { SUBJECT($item) } would make a poor hiding place.
}

## Liquids and cooking

pour_unfit = { CLAUSE($item, "can't") } be poured.
pour_wasted = { $target ->
    [nothing] Pouring { THE($item) } away would be a waste.
   *[other] Pouring { THE($item) } over { THE($target) } would only make a mess.
}
wet_unfit = Getting { THE($item) } wet would do no good.
coat_unfit = { $substance ->
    [nothing] { CLAUSE($item, "doesn't") } need a coat of anything.
   *[other] Putting { THE($substance) } all over { THE($item) } would do no good.
}
mix_unfit = { $other ->
    [nothing] Stirring { THE($item) } would change nothing.
   *[other] Nothing useful would come of { THE($item) } and { THE($other) } together.
}
heat_unfit = { SUBJECT($item) } would be no better for being heated.
flush_unfit = { CLAUSE($item, "doesn't") } need flushing.

## Tinkering

repair_unfit = { CLAUSE($actor, "see") } no way to improve { THE($item) }{ -with-tool }.
adjust_done = { CLAUSE($actor, "fiddle") } with { THE($item) }, but it { TENSE() ->
    [past] made
   *[present] makes
} no difference.
pry_locked = { CLAUSE($item, "be", states: "none") } locked, and { VERB($item, "won't") } be forced.
pry_unfit = There { -is } nothing to be gained by forcing { THE($item) }.
plug_unfit = { $target ->
    [nothing] { CLAUSE($actor, "see") } nothing to connect { THE($item) } to.
   *[other] { CLAUSE($item, "doesn't") } connect to { THE($target) }.
}
unplug_unfit = { CLAUSE($item, "isn't") } connected to { $target ->
    [nothing] anything
   *[other] { THE($target) }
}.
inflate_unfit = { CLAUSE($item, "can't") } be inflated.
make_unfit = { CLAUSE($actor, "see") } no way to make that{ $material ->
    [nothing] { "" }
   *[other] { " " }with { THE($material) }
}.

## Pastimes

play_done = { CLAUSE($actor, "play") } with { THE($item) } for a moment, but nothing { -happens }.
play_person = { CLAUSE($item, "isn't") } in the mood for games.
play_nothing = This { -is } no time for games.
ring_unfit = { CLAUSE($actor, "can't") } get a note out of { THE($item) }.
write_unfit = { $item ->
    [nothing] { CLAUSE($actor, "have") } nothing that needs setting down.
   *[other] { CLAUSE($actor, "have") } no reason to mark { THE($item) }.
}
type_unfit = { $item ->
    [nothing] There { -is } nothing here to enter that on.
   *[other] { CLAUSE($actor, "can't") } enter anything on { THE($item) }.
}
photograph_unfit = { $tool ->
    [nothing] { CLAUSE($actor, "have") } no need of a picture{ $item ->
        [nothing] { "" }
       *[other] { " " }of { THE($item) }
    }.
   *[other] { CLAUSE($actor, "can't") } get a useful picture with { THE($tool) }.
}
point_done = { CLAUSE($actor, "point") }{ $item ->
    [nothing] { "" }
   *[other] { " " }{ THE($item) }
}{ $target ->
    [nothing] { " " }straight ahead
   *[other] { " " }at { THE($target) }
}, but nothing { -happens }.
shoot_unfit = Shooting would solve nothing.
count_done = Counting { THE($item) } would tell { OBJECT($actor) } nothing new.
measure_done = { CLAUSE($actor, "size") } { THE($item) } up, but { VERB($actor, "learn") } nothing new.
compare_done = Comparing { THE($item) }{ $other ->
    [nothing] { "" }
   *[other] { " " }with { THE($other) }
} { TENSE() ->
    [past] told
   *[present] tells
} { OBJECT($actor) } nothing new.

## Dealings

thank_done = { CLAUSE($actor, "offer") } { $item ->
    [nothing] { "" }
   *[other] { OBJECT($item) }{ " " }
}a few kind words.
call_done = { CLAUSE($actor, "get") } no answer.
trade_unfit = { $person ->
    [true] { CLAUSE($partner, "isn't") } interested in a deal.
   *[false] Nobody here { -is } looking to make a deal.
}
aid_unfit = There { -is } nothing that { SUBJECT($actor) } { VERB($actor, "need") } to do for { THE($item) } just now.
threaten_unfit = Picking a quarrel with { THE($item) } would get { OBJECT($actor) } nowhere.

## Getting about, and gestures

drive_unfit = { $item ->
    [nothing] { CLAUSE($actor, "isn't") } in a vehicle.
   *[other] { CLAUSE($item, "won't") } take { OBJECT($actor) } anywhere.
}
drive_which_way = To move { THE($item) }, give a direction.
cross_unfit = { CLAUSE($item, "isn't") } in the way.
cross_which_way = To get past { THE($item) }, give a direction.
emote_done = { CLAUSE($actor, "let") } { THEIR($actor) } feelings show.
crouch_done = { CLAUSE($actor, "stoop") } for a moment, then { VERB($actor, "straighten") } up.
lean_done = { CLAUSE($actor, "let") } { THE($item) } take { THEIR($actor) } weight for a moment.
lean_unfit = { SUBJECT($item) } wouldn't take { THEIR($actor) } weight.
