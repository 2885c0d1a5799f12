### What a platform says around the game.

platform_turns = Züge: { $turns }
platform_score = Punkte: { $score }{ $most ->
    [0] { "" }
   *[other] { " " }von { $most }
}
platform_welcome = Gib in wenigen Worten ein, was du tun willst. Zum Beispiel: { $lines }.
platform_examples = inventar, hilfe
platform_pause = Drücke eine Taste.
link_stand_in = { $words } ({ $command })
picture_stand_in = [Bild: { $words }]
goal_which = Wozu möchtest du einen Hinweis?
goal_hint = { $words }{ $left ->
        [0] {""}
       *[other] {" "}(Hinweis { $number } von { $count }. Frag noch einmal, um mehr zu erfahren.)
    }
map_empty = Die Karte ist noch leer.
map_dark = Irgendwo im Dunkeln
map_room = { $place }{ $is_here ->
        [true] {" "}(du bist hier)
       *[false] {""}
    }{ $has_exits ->
        [true] : { $exits }
       *[false] {""}
    }.
map_exit = { $way }{ $has_door ->
        [true] {" "}durch eine Tür
       *[false] {""}
    }{ $is_tried ->
        [true] , { $place }
       *[false] , unerkundet
    }
map_level = Ebene { $level }
map_legend = * du bist hier   + eine Tür   ? unerkundet
platform_not_text = Diese Zeile wurde nicht gespielt: Terminal oder Datei müssen UTF-8 verwenden.
platform_autosave_failed = Dein Fortschritt wird nicht gespeichert: { $reason }.
platform_transcript_failed = Die Mitschrift ließ sich nicht schreiben und ist beendet: { $reason }.

## Reasons, which follow a colon

platform_disk_fault = { $kind ->
    [full] der Datenträger ist voll
    [denied] die Berechtigung fehlt
    [read_only] der Datenträger ist schreibgeschützt
    [missing] nicht vorhanden
   *[other] { $detail }
}
platform_no_storage = dieses Spiel hat keinen Ort für Dateien
platform_slot_reserved = dieser Name ist dem automatischen Spielstand vorbehalten

common_verbs = schau untersuche nimm leg inventar öffne schließe steck lies frag erzähl rede gib zeig geh betritt verlass durchsuche drücke zieh dreh schalte iss trink lausche riech berühre klettere setz steh warte nochmal rückgängig speichern laden neustart hilfe hinweis punkte ausgänge
