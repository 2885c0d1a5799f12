### What the parser says.

## Pieces of other messages

word_yes = ja
word_no = nein
word_nothing = nichts
value = { DEN($value) }
quoted = „{ $words }“
command = { $addressee ->
    [nothing] {""}
   *[other] { NAME($addressee) },{" "}
}{ $rest ->
    [nothing] {""}
   *[other] { $rest }{" "}
}{ $particle }{ $verb }
command_thing = { $link ->
    [nothing] { $is_indirect ->
        [true] { DEM($thing) }
       *[false] { DEN($thing) }
    }
    [an] { DEN($thing) }
    [auf] { DEN($thing) }
    [durch] { DEN($thing) }
    [fur] { DEN($thing) }
    [gegen] { DEN($thing) }
    [hinter] { DEN($thing) }
    [in] { DEN($thing) }
    [uber] { DEN($thing) }
    [um] { DEN($thing) }
    [unter] { DEN($thing) }
    [dir] { DEN($thing) }
   *[other] { DEM($thing) }
}
slot_thing = etwas
slot_direction = Richtung
slot_number = Zahl

## Which?

which_of_two = Was meinst du, { NAME($options, join: "or") }?
which_of_several = Was meinst du: { NAME($options, join: "or") }?
which_listed = Was meinst du?
option = { DEN($thing) }{ $hint ->
    [nothing] { "" }
   *[other] { " " }({ $hint })
}
option_numbered = { "  " }{ $number }. { $option }
option_unnumbered = { "  " }- { $option }
group_carried = { CLAUSE($actor, "haben") } dabei:
group_seen = { CLAUSE($actor, "sehen") }:
group_all_here = Das alles ist hier:
hints = { $first }, { $second }
hint_here = hier
hint_carried = in der Hand
hint_worn = angezogen
hint_carried_by = bei { DEM($holder) }
hint_worn_by = getragen von { DEM($holder) }
hint_in = in { -holder }
hint_on = auf { -holder }
hint_part = Teil von { -holder }
-holder = { $owner ->
    [nothing] { DEM($holder) }
   *[other] { SEIN($owner) }{ EM($holder) }
}
chosen = ({ DEN($things) })
item_label = { DER($thing) }:

## Missing words

missing_noun = { $link ->
    [nothing] Was
    [mit] Womit
    [in] { $object ->
        [nothing] Worin
       *[other] Wohinein
    }
    [auf] Worauf
    [an] Woran
    [aus] Woraus
    [von] Wovon
    [nach] Wonach
    [uber] Worüber
    [unter] Worunter
    [hinter] Wohinter
    [durch] Wodurch
    [gegen] Wogegen
    [um] Worum
   *[other] Was
} { -wanted }?
missing_person = { $link ->
    [nothing] Wen
    [mit] Mit wem
    [zu] Zu wem
    [von] Von wem
    [bei] Bei wem
    [an] An wen
   *[other] Wen
} { -wanted }?
missing_direction = Wohin { -wanted }?
missing_number = Mit welcher Zahl { -wanted }?
missing_examine_item = Was { -will } untersuchen?
missing_where_is_item = Was suchst du?
missing_verb = Was willst du mit { DEM($thing) } tun?
-will = { $addressee ->
    [nothing] willst du
   *[other] soll { DER($addressee) }
}
-wanted = { -will }{ $lead ->
    [nothing] { $object ->
        [nothing] { "" }
       *[other] { " " }{ DEN($object) }
    }
    [in] { " " }in { DEM($object) }
    [mit] { " " }mit { DEM($object) }
   *[other] { " " }{ $lead } { DEN($object) }
} { $particle }{ $verb }

# These need a dative or a reflexive, which the general question cannot know.
missing_give_recipient = Wem { -will } { $item ->
    [zero] etwas
   *[other] { DEN($item) }
} geben?
missing_give_item = Was { -will } { $recipient ->
    [zero] { "" }
   *[other] { DEM($recipient) }{ " " }
}geben?
missing_show_listener = Wem { -will } { $item ->
    [zero] etwas
   *[other] { DEN($item) }
} zeigen?
missing_show_item = Was { -will } { $listener ->
    [zero] { "" }
   *[other] { DEM($listener) }{ " " }
}zeigen?
missing_tell_listener = Wem { -will } etwas erzählen?
missing_tell_subject = Wovon { -will } { $listener ->
    [zero] { "" }
   *[other] { DEM($listener) }{ " " }
}erzählen?
missing_ask_for_listener = Wen { -will } { $item ->
    [zero] { "" }
   *[other] um { DEN($item) }{ " " }
}bitten?
missing_follow_item = Wem { -will } folgen?
missing_go_to_place = Wohin { -will } gehen?
missing_carry_to_place = Wohin { -will } { $item ->
    [zero] etwas
   *[other] { DEN($item) }
} bringen?
missing_put_in_holder = Wohin { -will } { $item ->
    [zero] etwas
   *[other] { DEN($item) }
} { $verb }?
missing_sit_on_item = Wohin { -will } { -self } setzen?
missing_stand_on_item = Wohin { -will } { -self } stellen?
missing_lie_on_item = Wohin { -will } { -self } legen?
missing_lean_item = Woran { -will } { -self } lehnen?
-self = { $addressee ->
    [nothing] dich
   *[other] sich
}

## Answers

answer_unclear = Ich verstehe nicht, was davon du meinst.
answer_range = Bitte wähle eine Zahl von { $least } bis { $most }.
answer_yes_no = Bitte antworte mit Ja oder Nein.
answer_number = Bitte antworte mit einer Zahl.
answer_whole_number = Bitte antworte mit einer ganzen Zahl mit höchstens 18 Ziffern.
answer_text = Bitte gib eine Antwort ein.
answer_own_words = Gib einfach deine Antwort ein, oder ABBRECHEN, um keine zu geben. Soll deine letzte Eingabe die Antwort sein, setze sie in Anführungszeichen.
answer_how = { $wanted ->
    [yes_no] Gib JA oder NEIN ein
    [number] Gib eine Zahl ein
    [words] Gib einfach die fehlenden Wörter ein
   *[option] Gib ein oder zwei Wörter aus der gewünschten Antwort ein
  }{ $may_decline ->
    [true] , oder ABBRECHEN, um etwas anderes zu tun.
   *[false] .
  }
answer_only_one = Bitte wähle nur eines.
answer_first = Bitte beantworte zuerst die Frage.
never_mind = Schon gut.
timed_out = Der Augenblick verstreicht.

## Repairs

repaired = (ich lese „{ $typed }“ als „{ $meant }“)
passed_over = (ich übergehe „{ $typed }“)
did_you_mean_thing = Meinst du { DEN($thing) }?
did_you_mean = Meinst du „{ $words }“?
go_ahead_regardless = Eine Bedingung wie „{ $proviso }“ kann ich nicht prüfen. Jetzt trotzdem „{ $words }“?
nothing_to_repeat = Es gibt noch keinen Befehl zum Wiederholen.
nothing_to_correct = UPS verbessert ein Wort, das ich nicht verstanden habe, etwa „ups Lampe“. Gerade gibt es keines.

## Lines that were not understood

empty_line = Gib einen Befehl ein, etwa „schau“, oder „Hilfe“, um mehr zu erfahren.
comment_noted = Notiert.
line_too_long = Diese Zeile ist zu lang: Erlaubt sind { $limit } Zeichen.
too_long = Das ist zu viel für einen Befehl. Versuche es in kleineren Schritten.
unknown_verb = Das Verb „{ $words }“ kenne ich nicht.{ -try }
no_verb = Statt „{ $words }“ brauche ich ein Verb.{ -try }
unknown_word = Das Wort „{ $words }“ kenne ich nicht.{ -try }
misplaced = „{ $words }“ verstehe ich an dieser Stelle nicht.{ -try }
unfinished = Nach „{ $words }“ scheint etwas zu fehlen.{ -try }
-try = { $forms ->
    [zero] { "" }
   *[other] { " " }Versuche es mit { NAME($forms, join: "or") }.
}
not_here = { CLAUSE($actor, "sehen") } hier nichts, was „{ $words }“ sein könnte. { $forms ->
    [zero] Mit SCHAU siehst du, was es hier gibt.
   *[other] Den Rest habe ich verstanden; versuch es mit etwas, das zu sehen ist, etwa { NAME($forms) }.
}
# The thing in a command that is offered, after the preposition that the player typed.
offered = { $link ->
    [nothing] { DEN($thing) }
    [an] an { DEM($thing) }
    [aus] aus { DEM($thing) }
    [bei] bei { DEM($thing) }
    [mit] mit { DEM($thing) }
    [nach] nach { DEM($thing) }
    [von] von { DEM($thing) }
    [zu] zu { DEM($thing) }
   *[other] { $link } { DEN($thing) }
}
only_your_own = Daran { TENSE() ->
    [past] war alles wie immer, und es spielte
   *[present] ist alles wie immer, und es spielt
} in der Geschichte keine Rolle.
no_bearings = „{ $words }“ hängt davon ab, wohin man schaut. Deshalb haben die Richtungen in dieser Geschichte eigene Namen.
ways_from_here = { $ways ->
    [zero] Gib AUSGÄNGE ein, um sie zu erfahren.
   *[other] Um von hier wegzugehen, gib { NAME($ways, join: "or") } ein.
}
remark = Verstanden. Damit die Geschichte weitergeht, versuch es mit „schau“{ $forms ->
    [zero] {""}
   *[other] {" "}oder { NAME($forms) }
}. Mehr erfährst du mit HILFE, und mit TIPP, wenn du feststeckst.
only_scenery = Das { TENSE() ->
    [past] gab
   *[present] gibt
} es hier zwar, aber es { TENSE() ->
    [past] war
   *[present] ist
} nicht wichtig.
seen_earlier = { CLAUSE($actor, "sehen") } { DEN($thing) } gerade nicht. Zuletzt { $thing ->
    [plural] waren
   *[other] war
} { ER($thing) } { $place ->
    [nothing] { $room ->
        [nothing] hier
       *[other] in { DEM($room) }
    }
   *[other] { $place }{ $room ->
        [nothing] { "" }
       *[other] , in { DEM($room) }
    }
}.
no_longer_held = { CLAUSE($actor, "haben") } { DEN($thing) } nicht mehr.
room_unvisited = { CLAUSE($actor, "kennen") } diesen Ort noch nicht. Gib eine Richtung an, oder tippe AUSGÄNGE für eine Liste.
room_elsewhere = { CLAUSE($actor, "sein") } nicht in { DEM($thing) }. Versuche es mit „geh zu { DEM($thing) }“.
no_referent = Ich weiß noch nicht, wofür „{ $words }“ steht.
referent_gone = { CLAUSE($actor, "sehen") } { DEN($thing) } hier nicht.
nothing_fits = { $verb ->
    [nothing] Hier gibt es nichts, was mit „{ $words }“ gemeint sein könnte.
   *[other] Es gibt nichts zu { $verb }.
}
holder_bare = { CLAUSE($actor, "sehen") } { $place } nichts.
holder_closed = { CLAUSE($thing, "sein") } geschlossen.
nothing_fits_there = Es gibt { $place } nichts, was mit „{ $words }“ gemeint sein könnte.
too_few = Es { $count ->
    [one] steht nur eines
   *[other] stehen nur { WORDS($count) }
} zur Wahl.
count_too_low = Diese Anzahl ist zu klein: Sie muss mindestens eins sein.
not_readable = Mit „{ $words }“ kann ich dort nichts anfangen.
slot_refused = { $reason }
not_a_decimal = Dort brauche ich eine Zahl wie { $example }, und „{ $words }“ kann ich nicht als solche lesen.
not_an_amount = „{ $words }“ kann ich nicht als { $is_time ->
    [true] Uhrzeit
   *[false] Angabe
} lesen. Versuche etwas wie { NAME($examples, join: "or") }.
not_a_named_value = „{ $words }“ steht nicht zur Wahl. { $has_more ->
    [true] Möglich sind unter anderem { NAME($options) }.
   *[false] Versuche { NAME($options, join: "or") }.
}
one_at_a_time = Bitte nenne dort nur eine Sache, nicht „{ $words }“.
not_a_person = { CLAUSE($thing, "können") } keine Befehle annehmen.
nobody_for_that = Dafür ist niemand hier.
negated = Gut, dann nicht.
chain_stopped = (Vor „{ $rest }“ abgebrochen.)
item_gone = { CLAUSE($thing, "sein") } nicht mehr hier.
items_left = (Vor { DEM($things) } abgebrochen.)
