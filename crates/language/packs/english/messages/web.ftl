### The browser page's own labels, and what is read aloud.

## Around the story

web_story = Story
web_status = Status
web_prompt = Your command
web_placeholder = What now?
web_placeholder_answer = Your answer
web_send = Enter
web_exits = Exits
web_completions = Completions
web_options = Options
web_cancel = Never mind
web_time_limit = You have { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    } to answer.
web_more = More
web_welcome = You play by typing what you want to do, in a few words. Try one of these, or tap an underlined name.
web_try = Try typing:
web_cover = Cover picture

## What the page types for the player

# The command that a click on a thing's name gives.
web_examine = examine { $name }
# Likewise for a topic's.
web_ask = ask about { $name }
# Likewise for a room on the map.
web_go_to = go to { $name }
# The commands that are offered as buttons once the story has ended, between commas.
web_after_ending = undo, restore, restart

## The menu

web_menu = Menu
web_close = Close
web_speak = Read aloud
web_theme = Colours
web_theme_auto = Automatic
web_theme_light = Light
web_theme_dark = Dark
web_size = Text size
web_size_small = Small
web_size_normal = Normal
web_size_large = Large
web_size_largest = Largest
web_sound = Sound and music
web_go_on = Continue
web_warnings = The story has warnings.
web_map = Map
web_here = You are here
web_things = Here
web_carried = Carried
web_other_verbs = Other verbs
web_nothing_at_hand = Nothing.
# The commands that the touch menus add, one to a line: with no thing, for every thing, for a held thing and a person,
# and for a held thing and any other.
web_plain_lines =
    look
    wait
    listen
    again
    undo
    hint
    save
    restore
    help
web_thing_lines =
    take { $name }
    read { $name }
    search { $name }
    look under { $name }
    look behind { $name }
    open { $name }
    push { $name }
    pull { $name }
    turn { $name }
    climb { $name }
    touch { $name }
    smell { $name }
    listen to { $name }
    use { $name }
web_person_lines =
    give { $name } to { $other }
    show { $name } to { $other }
web_pair_lines =
    use { $name } on { $other }
web_export_save = Export a save
web_export_transcript = Export the transcript
web_import = Import a save or transcript
web_new_game = Start again
web_new_game_sure = Start again? This game is kept, and RESTORE brings it back.

## Notices

web_loading = Loading…
web_needs_script = This story needs JavaScript.
web_failed = The story could not go on. Reload the page to return to your last move.
web_no_storage = This browser is not keeping your progress. Export a save from the menu before you leave.
web_no_voice = This browser has no voice to read with.
web_bad_import = That file is neither a save nor a transcript.
web_quit = You can close this page now.
# Follows “A transcript is being kept in”.
web_transcript_place = this page: export it from the menu
web_errors = The story has errors. Play goes on with the last version that had none.
web_disconnected = The server has stopped. Play will go on when it is started again.

## Spoken forms of a question's options

spoken_option = { WORDS($number) }: { $option }.
spoken_option_unnumbered = { $option }.
spoken_hint = { $name }, { $hint }
