### Partidas conservadas, la lista de partidas guardadas y las transcripciones que se repiten.

saves_heading = Tus partidas guardadas y conservadas:
saves_none = Todavía no hay partidas guardadas ni conservadas.
saves_name = { -slot }
saves_entry = { -slot }{ $state ->
        [current] {" "}(esta partida)
        [won] {" "}(ganada)
        [lost] {" "}(perdida)
       *[playing] {""}
    }: { $room }, puntuación { $score }, { $turns } { $turns ->
        [one] turno
       *[other] turnos
    }{ $is_dated ->
        [true] , { $age }
       *[false] {""}
    }
saves_age = { $unit ->
    [day] hace { $count } { $count ->
            [one] día
           *[other] días
        }
    [hour] hace { $count } { $count ->
            [one] hora
           *[other] horas
        }
    [minute] hace { $count } { $count ->
            [one] minuto
           *[other] minutos
        }
   *[none] hace un momento
}
saves_held = { $save } (solo hasta que salgas)
restore_which = ¿Qué partida quieres cargar?
resume_latest = Tu última partida es { $save }.{ $others ->
        [0] {""}
       *[other] {" "}PARTIDAS muestra las demás.
    }
save_held = La partida no se ha guardado: { $reason }. CARGAR puede volver a este punto solo hasta que te vayas.
kept_branched = (Esta partida ha seguido en otra ventana. Aquella se conserva, y esta es ahora una partida aparte. CARGAR ofrece la otra.)
kept_caught_up = Esta partida ha seguido en otra ventana, así que esta se ha puesto al día.
replay_skipped = (Eso no se vuelve a hacer al repetir una partida.)
replay_damaged = Esa transcripción está dañada en la línea { $line }. La partida sigue como estaba.
replay_foreign = Esa transcripción es de otra historia, «{ $title }». La partida sigue como estaba.
replay_too_long = Una transcripción puede tener hasta { $limit } jugadas. La partida sigue como estaba.
replay_inexact = (Esta transcripción no dice cómo empezó su partida ni qué decidió el azar, así que puede haber ido de otro modo.)

## En la página

web_saves = Partidas guardadas y conservadas
web_export = Exportar
web_import_sure = ¿Poner la partida de este archivo en lugar de la tuya? La tuya se conserva, y CARGAR la recupera.
web_import_yes = Importar
web_go_back = Seguir jugando
web_storage_fault = { $kind ->
    [full] el almacenamiento de este navegador está lleno
   *[denied] este navegador no permite almacenar datos
}
