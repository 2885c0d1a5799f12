### The browser page's own labels, and what is read aloud.

## Around the story

web_story = Geschichte
web_status = Status
web_prompt = Dein Befehl
web_placeholder = Was nun?
web_placeholder_answer = Deine Antwort
web_send = Senden
web_exits = Ausgänge
web_completions = Vorschläge
web_options = Auswahl
web_cancel = Schon gut
web_time_limit = Du hast { $seconds } { $seconds ->
    [one] Sekunde
   *[other] Sekunden
} Zeit für die Antwort.
web_more = Weiter
web_welcome = Du spielst, indem du in wenigen Worten eingibst, was du tun willst. Versuche einen dieser Befehle, oder tippe auf einen unterstrichenen Namen.
web_try = Versuche:
web_cover = Titelbild

## What the page types for the player

web_examine = untersuche { $name }
web_ask = frage nach { $name }
web_go_to = geh zu { $name }
web_after_ending = rückgängig, laden, neustart

## The menu

web_menu = Menü
web_close = Schließen
web_speak = Vorlesen
web_theme = Farben
web_theme_auto = Automatisch
web_theme_light = Hell
web_theme_dark = Dunkel
web_size = Schriftgröße
web_size_small = Klein
web_size_normal = Normal
web_size_large = Groß
web_size_largest = Sehr groß
web_sound = Geräusche und Musik
web_go_on = Fortfahren
web_warnings = Die Geschichte hat Warnungen.
web_map = Karte
web_here = Du bist hier
web_things = Hier
web_carried = Dabei
web_other_verbs = Weitere Verben
web_nothing_at_hand = Nichts.
web_plain_lines =
    schau
    warte
    lausche
    rückgängig
    tipp
    speichern
    laden
    hilfe
web_thing_lines =
    nimm { $name }
    lies { $name }
    durchsuche { $name }
    schau unter { $name }
    öffne { $name }
    drücke { $name }
    zieh { $name }
    dreh { $name }
    berühre { $name }
    rieche an { $name }
    benutze { $name }
web_person_lines =
    gib { $name } an { $other }
    zeige { $other } { $name }
web_pair_lines =
    benutze { $name } mit { $other }
web_export_save = Spielstand exportieren
web_export_transcript = Mitschrift exportieren
web_import = Spielstand oder Mitschrift importieren
web_new_game = Neu beginnen
web_new_game_sure = Neu beginnen? Dieses Spiel bleibt erhalten, und LADEN holt es zurück.

## Notices

web_loading = Wird geladen…
web_needs_script = Diese Geschichte braucht JavaScript.
web_failed = Die Geschichte konnte nicht weitergehen. Lade die Seite neu, um zu deinem letzten Zug zurückzukehren.
web_no_storage = Dieser Browser speichert deinen Fortschritt nicht. Exportiere im Menü einen Spielstand, bevor du gehst.
web_no_voice = Dieser Browser hat keine Stimme zum Vorlesen.
web_bad_import = Diese Datei ist weder ein Spielstand noch eine Mitschrift.
web_quit = Du kannst diese Seite jetzt schließen.
web_transcript_place = diese Seite; exportieren kannst du sie im Menü
web_errors = Die Geschichte enthält Fehler. Das Spiel geht mit der letzten fehlerfreien Fassung weiter.
web_disconnected = Der Server läuft nicht mehr. Das Spiel geht weiter, sobald er wieder gestartet ist.

## Spoken forms of a question's options

spoken_option = { WORDS($number) }: { $option }.
spoken_option_unnumbered = { $option }.
spoken_hint = { $name }, { $hint }
