### The browser page's own labels, and what is read aloud.

## Around the story

web_story = Historia
web_status = Estado
web_prompt = Tu orden
web_placeholder = ¿Y ahora?
web_placeholder_answer = Tu respuesta
web_send = Enviar
web_exits = Salidas
web_completions = Sugerencias
web_options = Opciones
web_cancel = Déjalo
web_time_limit = Tienes { $seconds } { $seconds ->
    [one] segundo
   *[other] segundos
} para responder.
web_more = Más
web_welcome = Se juega escribiendo en pocas palabras lo que quieres hacer. Prueba una de estas órdenes, o toca un nombre subrayado.
web_try = Prueba a escribir:
web_cover = Portada

## What the page types for the player

web_examine = examina { $name }
web_ask = pregunta por { $name }
web_go_to = ir a { $name }
web_after_ending = deshacer, cargar, reiniciar

## The menu

web_menu = Menú
web_close = Cerrar
web_speak = Leer en voz alta
web_theme = Colores
web_theme_auto = Automáticos
web_theme_light = Claros
web_theme_dark = Oscuros
web_size = Tamaño del texto
web_size_small = Pequeño
web_size_normal = Normal
web_size_large = Grande
web_size_largest = Muy grande
web_sound = Sonido y música
web_go_on = Continuar
web_warnings = La historia tiene avisos.
web_map = Mapa
web_here = Estás aquí
web_things = Aquí
web_carried = Llevas
web_other_verbs = Otros verbos
web_nothing_at_hand = Nada.
web_plain_lines =
    mirar
    esperar
    escuchar
    deshacer
    pista
    guardar
    cargar
    ayuda
web_thing_lines =
    coger { $name }
    leer { $name }
    registrar { $name }
    mirar debajo de { $name }
    abrir { $name }
    empujar { $name }
    tirar de { $name }
    girar { $name }
    tocar { $name }
    oler { $name }
    usar { $name }
web_person_lines =
    dar { $name } a { $other }
    mostrar { $name } a { $other }
web_pair_lines =
    usar { $name } con { $other }
web_export_save = Exportar la partida
web_export_transcript = Exportar la transcripción
web_import = Importar una partida o una transcripción
web_new_game = Empezar de nuevo
web_new_game_sure = ¿Empezar de nuevo? Esta partida se conserva, y CARGAR la recupera.

## Notices

web_loading = Cargando…
web_needs_script = Esta historia necesita JavaScript.
web_failed = La historia no ha podido seguir. Recarga la página para volver a tu última jugada.
web_no_storage = Este navegador no guarda tu progreso. Exporta la partida desde el menú antes de irte.
web_no_voice = Este navegador no tiene ninguna voz con la que leer.
web_bad_import = Ese archivo no es una partida ni una transcripción.
web_quit = Ya puedes cerrar esta página.
web_transcript_place = esta página: expórtala desde el menú
web_errors = La historia tiene errores. El juego sigue con la última versión que no los tenía.
web_disconnected = El servidor se ha detenido. El juego seguirá cuando vuelva a arrancar.

## Spoken forms of a question's options

spoken_option = { WORDS($number) }: { $option }.
spoken_option_unnumbered = { $option }.
spoken_hint = { $name }, { $hint }
