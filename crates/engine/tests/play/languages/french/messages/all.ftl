take_done = { CLAUSE($actor, "prendre") } { LE($item) }.
take_held = { SUBJECT($actor) } { OBJET($item) } { VERB($actor, "avoir") } déjà.
drop_done = { CLAUSE($actor, "poser") } { LE($item) }.
not_holding = { SUBJECT($actor) } ne { VERB($actor, "avoir") } pas { LE($item) }.
put_in_done = { CLAUSE($actor, "mettre") } { LE($item) } dans { LE($holder) }.
open_done = { CLAUSE($actor, "ouvrir") } { LE($item) }.
open_already = { CLAUSE($item, "être", states: "none") } déjà { GENDER($item) ->
    [feminine] ouverte
   *[other] ouvert
}.

option = { LE($thing) }
which_of_two = { NAME($options, join: "or") }{"\u00A0"}?
unknown_word = Je ne connais pas « { $words } ».

-point = { $number ->
    [plural] points
   *[singular] point
}
    .gender = masculine

score_changed = (+{ $points })
score_out_of = { $score } { $score ->
    [one] { -point }
   *[other] { -point(number: "plural") }
} { -point.gender ->
    [feminine] gagnée
   *[masculine] gagné
}{ $score ->
    [one] { "" }
   *[other] s
}.
