### What the engine says about the game itself.

story_over = Die Geschichte ist zu Ende. Möglich sind RÜCKGÄNGIG, LADEN, NEUSTART und ENDE.
fault = In der Geschichte ist etwas schiefgegangen, in { $file }, Zeile { $line }: { $reason }. Der Zug wurde zurückgenommen.
dialogue_prompt = Was sagst du?
dialogue_over = Mehr { -ist } nicht zu sagen.
nothing_obvious = Es { TENSE() ->
    [past] geschah
   *[present] geschieht
} nichts Auffälliges.
wait_cut_short = (Das Warten endet nach { $turns } Zügen.)
undo_done = Zurückgenommen: „{ $line }“.
undo_none = Es gibt nichts zurückzunehmen.

## Saves

# A save that is given no name has the id `game`.
-slot = { $slot ->
    [game] Spiel
   *[other] { $slot }
}
save_bad_name = Der Name eines Spielstands darf bis zu { $limit } Buchstaben, Ziffern, Leerzeichen, „-“ und „_“ enthalten, etwa „speichern Turm 2“.
save_overwrite = Es gibt schon einen Spielstand „{ -slot }“. Soll er ersetzt werden?
save_done = Gespeichert als „{ -slot }“.
save_kept = Der frühere Spielstand bleibt erhalten.
save_failed = Das Spiel wurde nicht gespeichert: { $reason }. Frühere Spielstände sind unverändert.
save_too_large = Das Spiel wurde nicht gespeichert: Ein Spielstand darf bis zu { $limit } MB groß sein. Frühere Spielstände sind unverändert.
restore_done = Geladen.
restore_partial = Die Geschichte hat sich seit dem Speichern geändert. Nicht übernommen werden konnte: { NAME($lost) }.
restore_missing = Es gibt keinen Spielstand „{ -slot }“.{ $slots ->
    [zero] { "" }
   *[other] { " " }Du kannst { NAME($slots, join: "or") } laden.
}
restore_failed = Der Spielstand ließ sich nicht lesen: { $reason }. { -unchanged }
restore_damaged = Dieser Spielstand ist beschädigt: { $reason }. { -unchanged }
restore_truncated = Dieser Spielstand ist beschädigt: Er bricht vorzeitig ab. { -unchanged }
restore_altered = Dieser Spielstand ist beschädigt: Sein Inhalt passt nicht zur Prüfsumme. { -unchanged }
restore_too_large = Das ist größer, als ein Spielstand sein darf: { $limit } MB. { -unchanged }
restore_unknown = Das ist kein Spielstand von Prithee. { -unchanged }
restore_foreign = Dieser Spielstand gehört zu einer anderen Geschichte, „{ $title }“. { -unchanged }
restore_newer = Dieser Spielstand stammt von einem neueren Prithee, im Format { $version }. { -unchanged }
-unchanged = Das Spiel ist unverändert.
resume_offer = Du hast ein angefangenes Spiel. Willst du es fortsetzen?
transcript_started = Die Mitschrift läuft. Ihr Ort: { $place }.
transcript_stopped = Die Mitschrift ist beendet.
transcript_failed = Es gibt keine Mitschrift: { $reason }.

## Settings

settings_shown = Lernen ist { $learning ->
    [true] an
   *[false] aus
}, Korrekturen sind { $repairs ->
    [true] an
   *[false] aus
}, Vermutungen sind { $guesses ->
    [true] an
   *[false] aus
}, Unterbrechungen sind { $interruption ->
    [true] an
   *[false] aus
}, die Auswahl erscheint { $numbered ->
    [true] nummeriert
   *[false] als Satz
}, und mehr als { $grouping } Möglichkeiten werden gruppiert.
settings_help = Zum Ändern gib „Lernen aus“, „Korrekturen aus“, „Vermutungen aus“, „Unterbrechungen aus“, „Auswahl nummeriert“ oder „Gruppierung 10“ ein.
setting_refused = Diese Einstellung kann nicht „{ $value }“ sein.
former_self = dein früheres Ich
group_members = ({ EINEN($things) })
