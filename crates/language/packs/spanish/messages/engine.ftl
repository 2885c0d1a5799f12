### What the engine says about the game itself.

story_over = La historia ha terminado. Puedes DESHACER, CARGAR, REINICIAR o TERMINAR.
fault = La historia ha fallado en { $file }, línea { $line }: { $reason }. Ese turno queda anulado.
dialogue_prompt = ¿Qué dices?
dialogue_over = No { -hay } más que decir.
nothing_obvious = No { TENSE() ->
    [past] pasó
   *[present] pasa
} nada a simple vista.
wait_cut_short = (La espera termina tras { $turns } turnos.)
undo_done = Deshecho: «{ $line }».
undo_none = No hay nada que deshacer.

## Saves

# A save that is given no name has the id `game`.
-slot = { $slot ->
    [game] partida
   *[other] { $slot }
}
save_bad_name = El nombre de una partida puede tener hasta { $limit } letras, cifras, espacios, «-» y «_», como en «guardar torre 2».
save_overwrite = Ya hay una partida llamada «{ -slot }». ¿La sustituyo?
save_done = Partida guardada como «{ -slot }».
save_kept = Se conserva la partida anterior.
save_failed = No se ha guardado la partida: { $reason }. Las anteriores siguen como estaban.
save_too_large = No se ha guardado la partida: puede ocupar hasta { $limit } MB. Las anteriores siguen como estaban.
restore_done = Partida cargada.
restore_partial = La historia ha cambiado desde que se guardó esta partida. No se ha podido recuperar: { NAME($lost) }.
restore_missing = No hay ninguna partida llamada «{ -slot }».{ $slots ->
    [zero] { "" }
   *[other] { " " }Puedes cargar { NAME($slots, join: "or") }.
}
restore_failed = No se ha podido leer la partida: { $reason }. { -unchanged }
restore_damaged = Esa partida está dañada: { $reason }. { -unchanged }
restore_truncated = Esa partida está dañada: se corta antes del final. { -unchanged }
restore_altered = Esa partida está dañada: su contenido no coincide con su suma de control. { -unchanged }
restore_too_large = Eso ocupa más que el máximo de una partida, que es de { $limit } MB. { -unchanged }
restore_unknown = Eso no es una partida de Prithee. { -unchanged }
restore_foreign = Esa partida es de otra historia, «{ $title }». { -unchanged }
restore_newer = Esa partida es de un Prithee más reciente, con el formato { $version }. { -unchanged }
-unchanged = El juego sigue como estaba.
resume_offer = Tienes una partida a medias. ¿Quieres continuarla?
transcript_started = La transcripción se guarda en { $place }.
transcript_stopped = La transcripción se ha detenido.
transcript_failed = No hay transcripción: { $reason }.

## Settings

settings_shown = Aprendizaje: { $learning }. Correcciones: { $repairs }. Suposiciones: { $guesses }. Interrupciones: { $interruption }. Preguntas: { $numbered ->
    [true] numeradas
   *[false] seguidas
}. Las opciones se agrupan si pasan de { $grouping }.
settings_help = Para cambiar algo, escribe «aprendizaje no», «correcciones no», «suposiciones no», «interrupciones no», «preguntas numeradas» o «agrupar 10».
setting_refused = Ese ajuste no puede ser «{ $value }».
former_self = tu antiguo yo
group_members = ({ UN($things) })
