## Pieces that other messages share. They read the arguments of the message that uses them.

-in = { $on ->
    [true] auf
   *[false] in
}
-aus = { $on ->
    [true] von
   *[false] aus
}
-ist = { TENSE() ->
    [past] war
   *[present] ist
}
-gibt = { TENSE() ->
    [past] gab
   *[present] gibt
}
-nichts = aber nichts { TENSE() ->
    [past] geschah
   *[present] geschieht
}
-keine-antwort = Niemand { TENSE() ->
    [past] antwortete
   *[present] antwortet
}.
-turns = { $turns ->
    [one] einem Zug
   *[other] { $turns } Zügen
}
-mit = { $tool ->
    [nothing] { "" }
   *[other] { " " }mit { DEM($tool) }
}
-versucht = { CLAUSE($actor, "versuchen") } zuerst,

## Implicit actions. Word order differs with the verb, so the common ones have a message each.

implicit = ({ $done ->
    [true] zuerst
   *[false] erster Versuch
}:{ $target ->
    [nothing] { "" }
   *[other] { " " }{ DEN($target) }
} { $command })
implicit_take = ({ $done ->
    [true] { CLAUSE($actor, "nehmen") } zuerst { DEN($item) }
   *[false] { -versucht } { DEN($item) } zu nehmen
})
implicit_drop = ({ $done ->
    [true] { CLAUSE($actor, "legen") } zuerst { DEN($item) } ab
   *[false] { -versucht } { DEN($item) } abzulegen
})
implicit_open = ({ $done ->
    [true] { CLAUSE($actor, "öffnen") } zuerst { DEN($item) }
   *[false] { -versucht } { DEN($item) } zu öffnen
})
implicit_close = ({ $done ->
    [true] { CLAUSE($actor, "schließen") } zuerst { DEN($item) }
   *[false] { -versucht } { DEN($item) } zu schließen
})
implicit_wear = ({ $done ->
    [true] { CLAUSE($actor, "ziehen") } zuerst { DEN($item) } an
   *[false] { -versucht } { DEN($item) } anzuziehen
})
implicit_take_off = ({ $done ->
    [true] { CLAUSE($actor, "ziehen") } zuerst { DEN($item) } aus
   *[false] { -versucht } { DEN($item) } auszuziehen
})
implicit_switch_on = ({ $done ->
    [true] { CLAUSE($actor, "schalten") } zuerst { DEN($item) } ein
   *[false] { -versucht } { DEN($item) } einzuschalten
})
implicit_unlock = ({ $done ->
    [true] { CLAUSE($actor, "schließen") } zuerst { DEN($item) } mit { DEM($tool) } auf
   *[false] { -versucht } { DEN($item) } mit { DEM($tool) } aufzuschließen
})
implicit_exit = ({ $done ->
    [true] { CLAUSE($actor, "verlassen") } zuerst { DEN($item) }
   *[false] { -versucht } { DEN($item) } zu verlassen
})

## Refusals that many actions share

action_under_way = { $command }
out_of_view = { CLAUSE($actor, "sehen") } { DEN($item) } von hier aus nicht.
out_of_reach = { CLAUSE($actor, "kommen") } von hier aus nicht an { DEN($item) } heran.
in_the_way = { CLAUSE($barrier, "sein") } im Weg.
part_of = { CLAUSE($item, "gehören") } fest zu { DEM($whole) }.
would_object = Das wäre { DEM($person) } nicht recht.
cannot_do = Das { VERB($actor, "können") } { DER($actor) } nicht.
no_point = Das würde nichts bringen.
too_dark = Es { -ist } zu dunkel, um etwas zu sehen.
fixed_in_place = { CLAUSE($item, "lassen") } { SICH($item) } nicht von der Stelle bewegen.
is_closed = { CLAUSE($item, "sein", states: "none") } geschlossen.
order_declined = { CLAUSE($actor, "haben") } andere Pläne.
order_unheard = { CLAUSE($actor, "können") } keine Befehle annehmen.

wait_once = (Es vergeht immer nur ein Zug.)
wait_done = { $actor ->
    [player] Die Zeit { TENSE() ->
        [past] verging
       *[present] vergeht
    }.
   *[other] { CLAUSE($actor, "warten") }.
}
use_how = Es { -ist } nicht klar, wie man { DEN($item) } mit { DEM($target) } benutzen soll. Versuche es mit einem genaueren Verb.

## The start, the score and the end

byline = { $author ->
    [nothing] { $headline }
   *[other] { $headline ->
        [nothing] Von { $author }
       *[other] { $headline }, von { $author }
    }
}
score_changed = (Du hast { $points ->
    [one] einen Punkt
   *[other] { WORDS($points) } Punkte
} { $rose ->
    [true] bekommen
   *[false] verloren
}.)
score_out_of = Du hast in { -turns } { $score } von { $most } Punkten erreicht.
score_so_far = Du hast in { -turns } { $score } { $score ->
    [one] Punkt
   *[other] Punkte
} erreicht.
turns_so_far = In dieser Geschichte gibt es keine Punkte. Du spielst seit { -turns }.
story_won = Du hast gewonnen
story_lost = Du hast verloren
after_ending = Du kannst den letzten Zug RÜCKGÄNGIG machen, einen Spielstand LADEN, einen NEUSTART wagen oder mit ENDE aufhören.

## Commands about the game

help_text =
    Schreib in wenigen Worten, was du tun willst: NIMM DIE LAMPE, KISTE ÖFFNEN, STECK DIE MÜNZE IN DEN SCHLITZ. Statt Ä, Ö, Ü und ß gehen auch AE, OE, UE und SS.

    Zum Umsehen: SCHAU (L), UNTERSUCHE etwas (U), DURCHSUCHE es, INVENTAR (I), WO IST etwas.
    Zum Gehen: NORDEN (N) und die anderen Richtungen, HOCH, RUNTER, REIN, RAUS, AUSGÄNGE, GEH ZU einem Ort, GEH ZURÜCK.
    Mit Leuten: REDE MIT jemandem, FRAG jemanden NACH etwas, ZEIG oder GIB etwas, THEMEN.
    Nach einem Versehen: RÜCKGÄNGIG, oder UPS und das gemeinte Wort. NOCHMAL (G) wiederholt einen Befehl.
    Zum Spiel: SPEICHERN und LADEN (auch mit einem Namen), SPIELSTÄNDE, HINWEIS, PUNKTE, MITSCHRIFT, EINSTELLUNGEN, NEUSTART, ENDE.
hint_none = Für diesen Moment gibt es keinen Hinweis. Untersuche alles, was erwähnt wird, und probiere jeden Ausgang.
brief_done = Orte werden nun nur beim ersten Besuch oder auf Wunsch vollständig beschrieben.
superbrief_done = Orte werden nun nur auf Wunsch vollständig beschrieben.
verbose_always = Orte werden immer vollständig beschrieben.
quit_confirm = Willst du wirklich aufhören?
restart_confirm = Willst du wirklich neu beginnen?
carry_on = Die Geschichte geht weiter.
