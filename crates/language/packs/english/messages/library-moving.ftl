## Rooms

-toward = { $way ->
    [up] above
    [down] below
    [in] inside
    [out] outside
    [north] to the { $way }
    [south] to the { $way }
    [east] to the { $way }
    [west] to the { $way }
    [northeast] to the { $way }
    [southwest] to the { $way }
    [northwest] to the { $way }
    [southeast] to the { $way }
   *[other] to { $way }
}
go_nowhere = { CLAUSE($actor, "can't") } go that way.{ $light ->
    [false] { "" }
   *[true] { $ways ->
        [zero] { "" }
        [one] { " " }The only way { -is } { $ways }.
       *[other] { " " }{ CLAUSE($actor, "can") } go { NAME($ways, join: "or") }.
    }
}
go_leaves = { CLAUSE($actor, "go") } { $way }.
go_arrives = { CLAUSE($actor, "arrive") }{ $from ->
    [nothing] { "" }
    [up] { " " }from above
    [down] { " " }from below
    [in] { " " }from inside
    [out] { " " }from outside
    [north] { " " }from the { $from }
    [south] { " " }from the { $from }
    [east] { " " }from the { $from }
    [west] { " " }from the { $from }
    [northeast] { " " }from the { $from }
    [southwest] { " " }from the { $from }
    [northwest] { " " }from the { $from }
    [southeast] { " " }from the { $from }
   *[other] { " " }from { $from }
}.
going_by = (going { NAME($ways, join: "then") })
go_to_here = { $room ->
    [true] { CLAUSE($actor, "be") } already there.
   *[false] { CLAUSE($place, "be") } right here.
}
go_to_gone = This { -is } the place.
go_back_nowhere = { CLAUSE($actor, "hasn't") } been anywhere else yet.
no_known_way = { CLAUSE($actor, "doesn't") } know the way{ $place ->
    [nothing] { "" }
   *[other] { " " }to { THE($place) }
} from here.
leads_nowhere = { CLAUSE($item, "lead") } nowhere from here.
push_toward_done = { CLAUSE($actor, "push") } { THE($item) } { $way }.
push_toward_unfit = { CLAUSE($item, "can't") } be pushed from place to place.
look_toward_door = { -toward } { VERB($door, "be") } { THE($door) }.
look_toward_room = { -toward } { VERB($place, "be") } { THE($place) }.
look_toward_nothing = { $leads ->
    [true] { CLAUSE($actor, "can") } go that way, but { VERB($actor, "can't") } see much from here.
   *[false] { CLAUSE($actor, "see") } nothing special { -toward }.
}
look_in_which = What do you want to look inside?
exits_are = { $ways ->
    [zero] There { -is } no obvious way out.
   *[other] { CLAUSE($actor, "can") } go { NAME($ways, join: "or") }.
}
exits_barred = For now there { -is } no getting { NAME($ways, join: "or") }.
exit_leads = { -toward } { VERB($place, "be") } { THE($place) }.

## Seats and vehicles

enter_done = { $posture ->
    [sit] { CLAUSE($actor, "sit") } { -in-or-on }
    [stand] { CLAUSE($actor, "stand") } { -in-or-on }
    [lie] { CLAUSE($actor, "lie") } down { -in-or-on }
   *[other] { CLAUSE($actor, "get") } { -in-or-on }to
} { THE($item) }.
enter_unfit = { CLAUSE($actor, "can't") } { $posture ->
    [sit] sit on
    [stand] stand on
    [lie] lie on
   *[other] get { -in-or-on }to
} { THE($item) }.
enter_already = { CLAUSE($actor, "be") } already { -in-or-on } { THE($item) }.
exit_done = { CLAUSE($actor, "get") } { -out-or-off } { THE($item) }.
exit_not_there = { CLAUSE($actor, "isn't") } { -in-or-on } { THE($item) }.
exit_by_which = To leave, give a direction: { NAME($ways, join: "or") }.
exit_which_way = { CLAUSE($actor, "isn't") } in or on anything. To leave, give a direction.
get_off_nothing = { CLAUSE($actor, "isn't") } on anything.
stand_already = { CLAUSE($actor, "be") } already standing.
sit_done = { CLAUSE($actor, "rest") } for a moment, then { VERB($actor, "get") } up again.
climb_unfit = { CLAUSE($actor, "can't") } climb { THE($item) }.

## Gestures

jump_done = { CLAUSE($actor, "jump") } on the spot.
sing_done = { CLAUSE($actor, "sing") } a few bars.
dance_done = { CLAUSE($actor, "dance") } a few steps.
shout_done = { CLAUSE($actor, "shout") }. There { -is } no answer.
think_done = { CLAUSE($actor, "think") } { $item ->
    [nothing] things over.
   *[other] about { THE($item) }, but nothing new { TENSE() ->
        [past] came
       *[present] comes
    } to mind.
}
pray_done = { CLAUSE($actor, "say") } a short prayer.
wave_hands_done = { CLAUSE($actor, "wave") }{ $item ->
    [nothing] { "" }
   *[other] { " " }to { THE($item) }
}.
apologize_done = { CLAUSE($actor, "apologize") }, just in case.
sleep_unfit = { CLAUSE($actor, "isn't") } sleepy.
wake_up_unfit = { CLAUSE($actor, "be") } already awake.
swim_unfit = This { -is } no place for a swim.
jump_over_unfit = Jumping over { THE($item) } would get { OBJECT($actor) } nowhere.
nobody_asked = No question is waiting for an answer.
