word_yes = yes
word_no = no
word_nothing = nothing
not_here = { CLAUSE($actor, "can't") } see any “{ $words }” here.
which_of_two = Which do you mean, { NAME($options, join: "or") }?
