### What a platform says around the game.

platform_turns = Turnos: { $turns }
platform_score = Puntos: { $score }{ $most ->
    [0] { "" }
   *[other] { " " }de { $most }
}
platform_welcome = Escribe en pocas palabras lo que quieres hacer. Por ejemplo: { $lines }.
platform_examples = inventario, ayuda
platform_pause = Pulsa una tecla.
link_stand_in = { $words } ({ $command })
picture_stand_in = [Imagen: { $words }]
goal_which = ¿Sobre qué quieres una pista?
goal_hint = { $words }{ $left ->
        [0] {""}
       *[other] {" "}(Pista { $number } de { $count }. Pide otra para saber más.)
    }
map_empty = Aún no hay nada en el mapa.
map_dark = Un lugar oscuro
map_room = { $place }{ $is_here ->
        [true] {" "}(estás aquí)
       *[false] {""}
    }{ $has_exits ->
        [true] : { $exits }
       *[false] {""}
    }.
map_exit = { $way }{ $has_door ->
        [true] {" "}por una puerta
       *[false] {""}
    }{ $is_tried ->
        [true] , { $place }
       *[false] , sin explorar
    }
map_level = Nivel { $level }
map_legend = * estás aquí   + una puerta   ? sin explorar
platform_not_text = Esa línea no se ha jugado: la terminal o el archivo deben usar UTF-8.
platform_autosave_failed = Tu progreso no se está guardando: { $reason }.
platform_transcript_failed = La transcripción se ha detenido porque no se pudo escribir: { $reason }.

## Reasons, which follow a colon

platform_disk_fault = { $kind ->
    [full] el disco está lleno
    [denied] no hay permiso
    [read_only] el disco es de solo lectura
    [missing] no existe
   *[other] { $detail }
}
platform_no_storage = este juego no tiene dónde guardar archivos
platform_slot_reserved = ese nombre se reserva para el guardado automático

common_verbs = mira examina coge deja inventario abre cierra pon mete lee pregunta habla da muestra ve entra sal registra empuja tira gira enciende apaga ponte quítate come bebe escucha huele toca sube baja siéntate levántate espera repite deshacer guardar cargar reiniciar ayuda pista puntos salidas
