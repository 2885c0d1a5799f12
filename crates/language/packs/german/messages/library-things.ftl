## Carrying

sound_caption = [Geräusch: { $words }]
music_caption = [Musik: { $words }]
take_done = { CLAUSE($actor, "nehmen") } { DEN($item) }.
take_self = { CLAUSE($actor, "können") } { SICH($actor) } nicht selbst aufheben.
take_held = { CLAUSE($actor, "haben") } { DEN($item) } schon.
take_owned = { CLAUSE($item, "gehören") } { DEM($owner) }.
take_inside = Dazu { VERB($actor, "müssten") } { DER($actor) } erst { -aus } { DEM($item) } steigen.
take_scenery = { CLAUSE($actor, "können") } { DEN($item) } nicht mitnehmen.
take_from_absent = { $how ->
    [held] { CLAUSE($holder, "haben") } { DEN($item) } nicht.
   *[other] { CLAUSE($item, "sein") } nicht { -how } { DEM($holder) }.
}
hands_full = Mehr { VERB($actor, "können") } { DER($actor) } nicht tragen.
not_holding = { CLAUSE($actor, "haben") } { DEN($item) } nicht in der Hand.
drop_done = { CLAUSE($actor, "legen") } { DEN($item) } ab.
put_in_done = { CLAUSE($actor, "legen") } { DEN($item) } in { DEN($holder) }.
put_on_done = { CLAUSE($actor, "legen") } { DEN($item) } auf { DEN($holder) }.
put_in_unfit = In { DEN($holder) } { VERB($actor, "können") } { DER($actor) } nichts hineinlegen.
put_on_unfit = Auf { DEN($holder) } { VERB($actor, "können") } { DER($actor) } nichts legen.
put_itself = { CLAUSE($item, "passen") } nicht { -in } { SICH($item) } selbst.
already_there = { CLAUSE($item, "sein") } schon { -in } { DEM($holder) }.
no_room = { -in } { DEM($holder) } { -ist } kein Platz mehr.
# Never printed. THROW AWAY uses a container that has one of these words in its name.
rubbish_words = mülleimer mülltonne abfalleimer papierkorb müllkorb müll abfall
put_away_nowhere = { CLAUSE($actor, "haben") } nichts, um { DEN($item) } zu verstauen.
put_away_where = Wo willst du { DEN($item) } verstauen?
empty_into_content = { CLAUSE($holder, "sein") } noch { -in } { DEM($item) }.
empty_partly = { CLAUSE($actor, "nehmen") } nur { DEN($things) } { -aus } { DEM($item) }.
empty_unfit = { CLAUSE($item, "lassen") } { SICH($item) } nicht leeren.
empty_done = { CLAUSE($actor, "leeren") } { DEN($item) }{ $holder ->
    [nothing] { "" }
   *[other] { " " }{ -in } { DEN($holder) }
}.
throw_done = { $target ->
    [nothing] { CLAUSE($actor, "werfen") } { DEN($item) }, und { ER($item) } { VERB($item, "landen") } ganz in der Nähe.
   *[other] { CLAUSE($actor, "werfen") } { DEN($item) } nach { DEM($target) }, ohne Wirkung.
}

## Lids and locks

open_done = { CLAUSE($actor, "öffnen") } { DEN($item) }.
open_revealing = { CLAUSE($actor, "öffnen") } { DEN($item) } und { VERB($actor, "entdecken") } { EINEN($things) }.
opens_unaided = { CLAUSE($item, "öffnen") } sich.
closes_unaided = { CLAUSE($item, "schließen") } sich.
open_unfit = { CLAUSE($item, "lassen") } { SICH($item) } nicht öffnen.
open_already = { CLAUSE($item, "sein", states: "none") } schon offen.
open_locked = { CLAUSE($item, "sein", states: "none") } abgeschlossen.
close_done = { CLAUSE($actor, "schließen") } { DEN($item) }.
close_unfit = { CLAUSE($item, "lassen") } { SICH($item) } nicht schließen.
close_already = { CLAUSE($item, "sein", states: "none") } schon geschlossen.
unlock_done = { CLAUSE($actor, "schließen") } { DEN($item) } mit { DEM($tool) } auf.
unlock_already = { CLAUSE($item, "sein") } nicht abgeschlossen.
lock_done = { CLAUSE($actor, "schließen") } { DEN($item) } mit { DEM($tool) } ab.
lock_already = { CLAUSE($item, "sein", states: "none") } schon abgeschlossen.
lock_missing = { CLAUSE($item, "haben") } kein Schloss.
key_wrong = { CLAUSE($tool, "passen") } nicht zu { DEM($item) }.

## Clothes, food and drink

wear_done = { CLAUSE($actor, "ziehen") } { DEN($item) } an.
wear_unfit = { CLAUSE($actor, "können") } { DEN($item) } nicht anziehen.
wear_already = { CLAUSE($actor, "tragen") } { DEN($item) } schon.
take_off_done = { CLAUSE($actor, "ziehen") } { DEN($item) } aus.
take_off_unworn = { CLAUSE($actor, "tragen") } { DEN($item) } gar nicht.
undress_nothing = { CLAUSE($actor, "haben") } nichts zum Ausziehen.
dress_nothing = { CLAUSE($actor, "haben") } nichts weiter zum Anziehen.
eat_done = { CLAUSE($actor, "essen") } { DEN($item) }.
eat_unfit = { CLAUSE($item, "sein") } nicht essbar.
drink_done = { CLAUSE($actor, "trinken") } { $source ->
    [true] aus { DEM($item) }.
   *[false] { DEN($item) }.
}
drink_unfit = { CLAUSE($actor, "können") } { DEN($item) } nicht trinken.

## Devices

switch_on_done = { CLAUSE($actor, "schalten") } { DEN($item) } ein.
switch_off_done = { CLAUSE($actor, "schalten") } { DEN($item) } aus.
switch_unfit = { CLAUSE($item, "haben") } keinen Schalter.
switch_already = { CLAUSE($item, "sein", states: "none") } schon { $on ->
    [true] eingeschaltet
   *[false] ausgeschaltet
}.
light_done = { CLAUSE($actor, "zünden") } { DEN($item) } an.
light_already = { CLAUSE($item, "leuchten", states: "none") } schon.
light_unfit = { CLAUSE($actor, "können") } { DEN($item) } nicht anzünden.
extinguish_done = { CLAUSE($actor, "löschen") } { DEN($item) }.
extinguish_unlit = { CLAUSE($item, "leuchten", states: "none") } gar nicht.
extinguish_unfit = { CLAUSE($actor, "können") } { DEN($item) } nicht löschen.
set_to_unfit = { CLAUSE($item, "lassen") } { SICH($item) } nicht einstellen.

## Handling and harm

push_done = { CLAUSE($actor, "drücken") }{ -mit } gegen { DEN($item) }, { -nichts }.
pull_done = { CLAUSE($actor, "ziehen") }{ -mit } an { DEM($item) }, { -nichts }.
turn_done = { CLAUSE($actor, "versuchen") }, { DEN($item) }{ -mit } zu drehen, { -nichts }.
rub_done = { CLAUSE($actor, "reiben") }{ -mit } an { DEM($item) }, { -nichts }.
squeeze_done = { CLAUSE($actor, "drücken") } { DEN($item) } zusammen, { -nichts }.
shake_done = { CLAUSE($actor, "schütteln") } { DEN($item) }, { -nichts }.
knock_done = { CLAUSE($actor, "klopfen") } an { DEN($item) }. { -keine-antwort }
wave_done = { CLAUSE($actor, "schwenken") } { DEN($item) } { $target ->
    [nothing] hin und her
   *[other] vor { DEM($target) }
}.
blow_done = { CLAUSE($actor, "pusten") } auf { DEN($item) }, { -nichts }.
swing_unfit = { CLAUSE($item, "sein") } nicht zum Schaukeln gemacht.
tie_unfit = { DEN($item) }{ $target ->
    [nothing] { "" }
   *[other] { " " }an { DEM($target) }
} zu befestigen würde nichts bringen.
untie_unfit = { CLAUSE($item, "sein") } nirgends befestigt.
fill_nothing = { CLAUSE($actor, "haben") } nichts, um { DEN($item) } zu füllen.
dig_unfit = { $item ->
    [nothing] Hier
   *[other] In { DEM($item) }
} zu graben würde nichts zutage fördern.
buy_unfit = { CLAUSE($item, "sein") } nicht zu verkaufen.
harm_person = { CLAUSE($actor, "wollen") } { DEM($item) } nichts antun.
# Never printed. To strike a thing that has one of these words in its name is to light it.
match_words = streichholz streichhölzer zündholz zündhölzer
attack_unfit = { DEN($item) } anzugreifen wäre keine Lösung.
break_unfit = { DEN($item) } zu zerstören wäre keine Lösung.
cut_unfit = { DEN($item) } zu zerschneiden wäre keine Lösung.
burn_unfit = { DEN($item) } zu verbrennen wäre keine Lösung.
