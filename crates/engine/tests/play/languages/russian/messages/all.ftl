take_done = { CLAUSE($actor, "брать") } { ACC($item) }.
drop_done = { CLAUSE($actor, "класть") } { ACC($item) }.
put_in_done = { CLAUSE($actor, "класть") } { ACC($item) } в { ACC($holder) }.
not_holding = У тебя нет { GEN($item) }.
take_held = { SUBJECT($item) } уже { GENDER($item) ->
    [feminine] взята
    [neuter] взято
    [plural] взяты
   *[masculine] взят
}.

option = { ACC($thing) }
which_of_two = { NAME($options, join: "or") }?

-point = { $case ->
    [genitive] очка
    [genitive-plural] очков
   *[nominative] очко
}
    .gender = neuter

-points = { $score ->
    [one] { -point }
    [few] { -point(case: "genitive") }
   *[many] { -point(case: "genitive-plural") }
}

score_changed = (+{ $points })
score_out_of = { $score ->
    [0] Пока ни { -point.gender ->
        [feminine] одной
       *[other] одного
    } { -point(case: "genitive") }
   *[other] У тебя { $score } { -points }
}.
