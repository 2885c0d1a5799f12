### What the parser says.

## Pieces of other messages

word_yes = yes
word_no = no
word_nothing = nothing
value = { THE($value) }
quoted = “{ $words }”
command = { $addressee ->
        [nothing] {""}
       *[other] { NAME($addressee) },{" "}
    }{ $words }
command_thing = { THE($thing) }
slot_thing = something
slot_direction = somewhere
slot_number = a number

## Which?

which_of_two = Which do you mean, { NAME($options, join: "or") }?
which_of_several = Which one: { NAME($options, join: "or") }?
which_listed = Which do you mean?
option = { THE($thing) }{ $hint ->
        [nothing] {""}
       *[other] {" "}({ $hint })
    }
option_numbered = {"  "}{ $number }. { $option }
option_unnumbered = {"  "}- { $option }
group_carried = { CLAUSE($actor, "be") } carrying:
group_seen = { CLAUSE($actor, "can") } see:
group_all_here = All of these are here:
hints = { $first }, { $second }
hint_here = here
hint_carried = carried
hint_worn = worn
hint_carried_by = carried by { THE($holder) }
hint_worn_by = worn by { THE($holder) }
hint_in = in { -holder }
hint_on = on { -holder }
hint_part = part of { -holder }
-holder = { $owner ->
        [nothing] { THE($holder) }
       *[other] { THEIR($owner) } { NAME($holder) }
    }
chosen = ({ THE($things) })
item_label = { THE($thing) }:

## Missing words

missing_noun = What do you want { -someone }to { $command }?
missing_person = Who do you want { -someone }to { $command }{ $command ->
        [talk] {" "}to
        [speak] {" "}to
       *[other] {""}
    }?
missing_direction = { $link ->
        [to] Where
       *[other] { $command ->
            [climb] { $particle ->
                [nothing] What
               *[other] Which way
            }
           *[other] Which way
        }
    } do you want { -someone }to { $command }?
missing_number = What number do you want { -someone }to { $command }?
missing_examine_item = What do you want { -someone }to examine?
missing_where_is_item = What are you looking for?
missing_verb = What do you want to do with { THE($thing) }?
-someone = { $addressee ->
        [nothing] {""}
       *[other] { THE($addressee) }{" "}
    }

## Answers

answer_unclear = I don't understand which one you mean.
answer_range = Please choose a number from { $least } to { $most }.
answer_yes_no = Please answer yes or no.
answer_number = Please answer with a number.
answer_whole_number = Please answer with a whole number, of up to 18 digits.
answer_text = Please type an answer.
answer_own_words = Type just your answer, in any words, or NEVER MIND to give none. To answer with what you last typed, put it in quotes.
answer_how = { $wanted ->
    [yes_no] Type YES or NO
    [number] Type a number
    [words] Type just the words that are missing
   *[option] Type a word or two from the option that you mean
  }{ $may_decline ->
    [true] , or NEVER MIND to do something else.
   *[false] .
  }
answer_only_one = Please choose just one.
answer_first = Please answer the question first.
never_mind = Never mind.
timed_out = The moment passes.

## Repairs

repaired = (reading “{ $typed }” as “{ $meant }”)
passed_over = (passing over “{ $typed }”)
did_you_mean_thing = Did you mean { THE($thing) }?
did_you_mean = Did you mean “{ $words }”?
go_ahead_regardless = I can't act on a condition such as “{ $proviso }”. Go ahead with “{ $words }” now?
nothing_to_repeat = There is no command to repeat yet.
nothing_to_correct = OOPS mends a word that I did not understand, as in “oops lamp”. There is none to mend.

## Lines that were not understood

empty_line = Type a command, such as “look”, or “help” for more.
comment_noted = Noted.
line_too_long = That line is too long: the limit is { $limit } characters.
too_long = That is too much for one command. Try it in shorter steps.
unknown_verb = I don't know the verb “{ $words }”.{ -try }
no_verb = I need a verb before “{ $words }”.{ -try }
unknown_word = I don't know the word “{ $words }”.{ -try }
misplaced = I don't understand “{ $words }” there.{ -try }
unfinished = Something seems to be missing after “{ $words }”.{ -try }
-try = { $forms ->
        [zero] {""}
       *[other] {" "}Try { NAME($forms, join: "or") }.
    }
not_here = { CLAUSE($actor, "can't") } see any “{ $words }” here.{ $understood ->
        [nothing] {""}
       *[other] {" "}I understood “{ $understood }”{ $forms ->
            [zero] . Type LOOK to see what is here.
           *[other] ; try it with something in sight, as in { NAME($forms) }.
        }
    }
# The thing in a command that is offered, after the preposition that the player typed.
offered = { $link ->
        [nothing] { NAME($thing) }
       *[other] { $link } { NAME($thing) }
    }
only_your_own = { THEIR($actor) } { $words } { $plural ->
        [true] { TENSE() ->
            [past] were as they always were
           *[present] are as they always are
        }
       *[false] { TENSE() ->
            [past] was as it always was
           *[present] is as it always is
        }
    }, and no part of the story.
no_bearings = “{ $words }” depends on which way one faces, so this story goes by directions with names of their own.
ways_from_here = { $ways ->
        [zero] Type EXITS to ask which there are.
       *[other] To go somewhere from here, type { NAME($ways, join: "or") }.
    }
remark = Noted. To move the story on, try “look”{ $forms ->
        [zero] {""}
       *[other] {" "}or { NAME($forms) }
    }. Type HELP for more, or HINT if you are stuck.
only_scenery = The { $words } { $plural ->
        [true] { TENSE() ->
            [past] were there, but they were
           *[present] are there, but they are
        }
       *[false] { TENSE() ->
            [past] was there, but it was
           *[present] is there, but it is
        }
    } not important.
seen_earlier = { CLAUSE($actor, "can't") } see { THE($thing) } now. { SUBJECT($actor) } last saw { THEM($thing) } { $place ->
        [nothing] { $room ->
            [nothing] here
           *[other] in { THE($room) }
        }
       *[other] { $place }{ $room ->
            [nothing] {""}
           *[other] , in { THE($room) }
        }
    }.
no_longer_held = { SUBJECT($actor) } no longer { VERB($actor, "have") } { THE($thing) }.
room_unvisited = { CLAUSE($actor, "hasn't") } been there yet. Give a direction, or type EXITS for a list.
room_elsewhere = { CLAUSE($actor, "isn't") } in { THE($thing) }. Try “go to { NAME($thing) }”.
no_referent = I don't know what “{ $words }” stands for yet.
referent_gone = { CLAUSE($actor, "can't") } see { THE($thing) } here.
nothing_fits = { $verb ->
        [nothing] There is nothing here that “{ $words }” could cover.
       *[other] There is nothing to { $verb }.
    }
holder_bare = { CLAUSE($actor, "see") } nothing { $place }.
holder_closed = { CLAUSE($thing, "be") } closed.
nothing_fits_there = There is nothing { $place } that “{ $words }” could cover.
too_few = There { $count ->
        [one] is
       *[other] are
    } only { WORDS($count) } to choose from.
count_too_low = That count is too low: it must be one or more.
not_readable = I can't make anything of “{ $words }” there.
slot_refused = { $reason }
not_a_decimal = I need a number there, such as { $example }, and can't read “{ $words }” as one.
not_an_amount = I can't read “{ $words }” as { $is_time ->
    [true] a time
   *[false] an amount
}. Try something like { NAME($examples, join: "or") }.
not_a_named_value = “{ $words }” isn't one of the choices. { $has_more ->
        [true] Some of them are { NAME($options) }.
       *[false] Try { NAME($options, join: "or") }.
    }
one_at_a_time = Please name one thing there, not “{ $words }”.
not_a_person = { CLAUSE($thing, "can't") } take orders.
nobody_for_that = There is nobody here for that.
negated = Very well: nothing is done.
chain_stopped = (Stopped before “{ $rest }”.)
item_gone = { CLAUSE($thing, "be") } no longer here.
items_left = (Stopped before { THE($things) }.)
