## Pieces that other messages share. They read the arguments of the message that uses them.

-in-or-on = { $on ->
    [true] on
   *[false] in
}
-out-or-off = { $on ->
    [true] off
   *[false] out of
}
-is = { TENSE() ->
    [past] was
   *[present] is
}
-happens = { TENSE() ->
    [past] happened
   *[present] happens
}
-first = { $actor ->
    [player] first
   *[other] { SUBJECT($actor) } first
}
-turns = { $turns ->
    [one] one turn
   *[other] { $turns } turns
}

## Implicit actions

implicit = ({ -first } { $done ->
    [true] { GERUND($command) }
   *[false] trying to { $command }
}{ $target ->
    [nothing] { "" }
   *[other] { " " }{ THE($target) }
})
implicit_unlock = ({ -first } { $done ->
    [true] unlocking
   *[false] trying to unlock
} { THE($item) } with { THE($tool) })
implicit_exit = ({ -first } { $done ->
    [true] leaving
   *[false] trying to leave
} { THE($item) })

## Refusals that many actions share

action_under_way = { GERUND($command) }
out_of_view = { CLAUSE($actor, "can't") } see { THE($item) } from here.
out_of_reach = { CLAUSE($actor, "can't") } reach { THE($item) } from here.
in_the_way = { CLAUSE($barrier, "be") } in the way.
part_of = { CLAUSE($item, "be") } part of { OBJECT($whole) }.
would_object = { SUBJECT($person) } wouldn't care for that.
cannot_do = { CLAUSE($actor, "can't") } do that.
no_point = That would achieve nothing.
too_dark = It { -is } too dark to see.
fixed_in_place = { CLAUSE($item, "be") } fixed in place.
is_closed = { CLAUSE($item, "be", states: "none") } closed.
order_declined = { CLAUSE($actor, "have") } other ideas.
order_unheard = { CLAUSE($actor, "can't") } take orders.

wait_once = (Only one turn passes at a time.)
wait_done = { $actor ->
    [player] Time { TENSE() ->
        [past] passed
       *[present] passes
    }.
   *[other] { CLAUSE($actor, "wait") }.
}
use_how = It { -is } not clear how to use { THE($item) } with { THE($target) }. Try a more exact verb.

## The start, the score and the end

byline = { $author ->
    [nothing] { $headline }
   *[other] { $headline ->
        [nothing] By { $author }
       *[other] { $headline }, by { $author }
    }
}
score_changed = (Your score has gone { $rose ->
    [true] up
   *[false] down
} by { WORDS($points) } { $points ->
    [one] point
   *[other] points
}.)
score_out_of = You have scored { $score } out of { $most }, in { -turns }.
score_so_far = You have scored { $score }, in { -turns }.
turns_so_far = This story keeps no score. You have played { -turns }.
story_won = You have won
story_lost = You have lost
after_ending = You can UNDO the last move, RESTORE a saved game, RESTART or QUIT.

## Commands about the game

help_text =
    Type what you want to do, in a few plain words: TAKE THE LAMP, OPEN BOX, PUT COIN IN SLOT.

    To look around: LOOK (L), EXAMINE something (X), SEARCH it, INVENTORY (I), WHERE IS something.
    To move: NORTH (N) and the other directions, UP, DOWN, IN, OUT, EXITS, GO TO a place, GO BACK.
    With people: TALK TO someone, ASK someone ABOUT something, SHOW or GIVE things, TOPICS.
    After a slip: UNDO, or OOPS and the word you meant. AGAIN (G) repeats a command.
    About the game: SAVE and RESTORE (with a name, if you like), SAVES, HINT, SCORE, TRANSCRIPT, SETTINGS, RESTART, QUIT.
hint_none = There is no hint for this moment. Examine whatever is mentioned, and try every exit.
brief_done = Rooms are now described in full only on a first visit, or when you look.
superbrief_done = Rooms are now described in full only when you look.
verbose_always = Rooms are always described in full.
quit_confirm = Do you really want to quit?
restart_confirm = Do you really want to start again?
carry_on = The story goes on.
