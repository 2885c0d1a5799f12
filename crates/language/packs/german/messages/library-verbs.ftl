## Shifting things

lift_done = { $held ->
    [true] { CLAUSE($actor, "halten") } { DEN($item) } kurz hoch.
   *[false] { CLAUSE($actor, "heben") } { DEN($item) } ein wenig an und { VERB($actor, "setzen") } { IHN($item) } wieder ab.
}
lift_unfit = { CLAUSE($item, "rühren") } { SICH($item) } nicht.
lower_unfit = Es { -gibt } keinen Grund, { DEN($item) } herunterzulassen.
turn_over_done = { CLAUSE($actor, "drehen") } { DEN($item) } um, { VERB($actor, "finden") } nichts Neues und { VERB($actor, "drehen") } { IHN($item) } zurück.
fold_unfit = { CLAUSE($item, "bleiben") } besser, wie { ER($item) } { VERB($item, "sein") }.
put_under_unfit = { DEN($item) } unter { DEN($target) } zu legen würde nichts bringen.
put_near_done = { CLAUSE($actor, "legen") } { DEN($item) } neben { DEN($target) }.
cover_unfit = Es { -gibt } keinen Grund, { DEN($item) }{ $covering ->
    [nothing] { "" }
   *[other] { " " }mit { DEM($covering) }
} zu bedecken.
hide_unfit = { $item ->
    [nothing] { CLAUSE($actor, "haben") } keinen Grund, { SICH($actor) } zu verstecken.
   *[other] { CLAUSE($item, "würden") } ein schlechtes Versteck abgeben.
}

## Liquids and cooking

pour_unfit = { CLAUSE($item, "lassen") } { SICH($item) } nicht ausgießen.
pour_wasted = { $target ->
    [nothing] { DEN($item) } wegzuschütten wäre Verschwendung.
   *[other] { DEN($item) } über { DEN($target) } zu gießen gäbe nur eine Sauerei.
}
wet_unfit = { DEN($item) } nass zu machen würde nichts bringen.
coat_unfit = { $substance ->
    [nothing] { CLAUSE($item, "brauchen") } keinen Anstrich.
   *[other] { DEN($item) } mit { DEM($substance) } zu bestreichen würde nichts bringen.
}
mix_unfit = { $other ->
    [nothing] { DEN($item) } umzurühren würde nichts ändern.
   *[other] Aus { DEM($item) } und { DEM($other) } zusammen würde nichts Brauchbares.
}
heat_unfit = { CLAUSE($item, "würden") } durch Hitze nicht besser.
flush_unfit = { CLAUSE($item, "müssen") } nicht gespült werden.

## Tinkering

repair_unfit = { CLAUSE($actor, "wissen") } nicht, was an { DEM($item) }{ -mit } zu verbessern wäre.
adjust_done = { CLAUSE($actor, "hantieren") } an { DEM($item) } herum, { -nichts }.
pry_locked = { CLAUSE($item, "sein", states: "none") } abgeschlossen und { VERB($item, "lassen") } { SICH($item) } nicht aufbrechen.
pry_unfit = { DEN($item) } aufzubrechen würde nichts bringen.
plug_unfit = { $target ->
    [nothing] { CLAUSE($actor, "sehen") } keinen Anschluss für { DEN($item) }.
   *[other] { CLAUSE($item, "lassen") } { SICH($item) } nicht an { DEN($target) } anschließen.
}
unplug_unfit = { CLAUSE($item, "sein") } { $target ->
    [nothing] nirgends
   *[other] nicht an { DEN($target) }
} angeschlossen.
inflate_unfit = { CLAUSE($item, "lassen") } { SICH($item) } nicht aufblasen.
make_unfit = { CLAUSE($actor, "wissen") } nicht, wie das{ $material ->
    [nothing] { "" }
   *[other] { " " }aus { DEM($material) }
} zu machen wäre.

## Pastimes

play_done = { CLAUSE($actor, "spielen") } kurz mit { DEM($item) }, { -nichts }.
play_person = { CLAUSE($item, "haben") } keine Lust auf Spiele.
play_nothing = Zum Spielen { -ist } jetzt keine Zeit.
ring_unfit = { CLAUSE($actor, "können") } { DEM($item) } keinen Ton entlocken.
write_unfit = { $item ->
    [nothing] { CLAUSE($actor, "haben") } nichts aufzuschreiben.
   *[other] { CLAUSE($actor, "haben") } keinen Grund, { DEN($item) } zu beschriften.
}
type_unfit = { $item ->
    [nothing] Hier { -gibt } es nichts, wo man das eingeben könnte.
   *[other] An { DEM($item) } { VERB($actor, "können") } { DER($actor) } nichts eingeben.
}
photograph_unfit = { $tool ->
    [nothing] { CLAUSE($actor, "brauchen") } kein Bild{ $item ->
        [nothing] { "" }
       *[other] { " " }von { DEM($item) }
    }.
   *[other] Mit { DEM($tool) } { VERB($actor, "bekommen") } { DER($actor) } kein brauchbares Bild.
}
point_done = { CLAUSE($actor, "zeigen") }{ $item ->
    [nothing] { "" }
   *[other] { " " }mit { DEM($item) }
} { $target ->
    [nothing] geradeaus
   *[other] auf { DEN($target) }
}, { -nichts }.
shoot_unfit = Schießen wäre keine Lösung.
count_done = { DEN($item) } zu zählen würde nichts Neues ergeben.
measure_done = { CLAUSE($actor, "schätzen") } { DEN($item) } ab, { VERB($actor, "entdecken") } aber nichts Neues.
compare_done = { CLAUSE($actor, "vergleichen") } { DEN($item) }{ $other ->
    [nothing] { "" }
   *[other] { " " }mit { DEM($other) }
}, { VERB($actor, "entdecken") } aber nichts Neues.

## Dealings

thank_done = { CLAUSE($actor, "sagen") }{ $item ->
    [nothing] { "" }
   *[other] { " " }{ DEM($item) }
} ein paar freundliche Worte.
call_done = { CLAUSE($actor, "bekommen") } keine Antwort.
trade_unfit = { $person ->
    [true] { CLAUSE($partner, "sein") } an keinem Handel interessiert.
   *[false] Hier { -ist } niemand auf einen Handel aus.
}
aid_unfit = Für { DEN($item) } { VERB($actor, "müssen") } { DER($actor) } gerade nichts tun.
threaten_unfit = Streit mit { DEM($item) } würde nichts bringen.

## Getting about, and gestures

drive_unfit = { $item ->
    [nothing] { CLAUSE($actor, "sitzen") } in keinem Fahrzeug.
   *[other] Mit { DEM($item) } { VERB($actor, "kommen") } { DER($actor) } nirgendwohin.
}
drive_which_way = Um { DEN($item) } zu bewegen, nenne eine Richtung.
cross_unfit = { CLAUSE($item, "sein") } nicht im Weg.
cross_which_way = Um an { DEM($item) } vorbeizukommen, nenne eine Richtung.
emote_done = { CLAUSE($actor, "lassen") } { SEIN($actor) }en Gefühlen freien Lauf.
crouch_done = { CLAUSE($actor, "ducken") } { SICH($actor) } kurz und { VERB($actor, "richten") } { SICH($actor) } wieder auf.
lean_done = { CLAUSE($actor, "lehnen") } { SICH($actor) } kurz an { DEN($item) }.
lean_unfit = { CLAUSE($item, "würden") } { SEIN($actor) } Gewicht nicht tragen.
