### What a platform says around the game.

platform_turns = Turns: { $turns }
platform_score = Score: { $score }{ $most ->
        [0] {""}
       *[other] {" "}of { $most }
    }
platform_welcome = Type what you want to do, in a few words. For example: { $lines }.
# The commands that any newcomer is shown, between commas.
platform_examples = inventory, help
platform_pause = Press a key.
link_stand_in = { $words } ({ $command })
picture_stand_in = [Picture: { $words }]
goal_which = What would you like a hint about?
goal_hint = { $words }{ $left ->
        [0] {""}
       *[other] {" "}(Hint { $number } of { $count }. Ask again for more.)
    }
map_empty = There is nothing on the map yet.
map_dark = Somewhere dark
map_room = { $place }{ $is_here ->
        [true] {" "}(you are here)
       *[false] {""}
    }{ $has_exits ->
        [true] : { $exits }
       *[false] {""}
    }.
map_exit = { $way }{ $has_door ->
        [true] {" "}through a door
       *[false] {""}
    }{ $is_tried ->
        [true] {" "}to { $place }
       *[false] , untried
    }
map_level = Level { $level }
map_legend = * you are here   + a door   ? untried
platform_not_text = That line was not played: the terminal or file must be set to UTF-8.
platform_autosave_failed = Your progress is not being kept: { $reason }.
platform_transcript_failed = The transcript has stopped, as it could not be written: { $reason }.

## Reasons, which follow a colon

platform_disk_fault = { $kind ->
    [full] the disk is full
    [denied] permission is denied
    [read_only] the disk is read-only
    [missing] it does not exist
   *[other] { $detail }
}
platform_no_storage = this game has nowhere to keep files
platform_slot_reserved = that name is kept for the automatic save

# The verbs that are offered as completions: single words between spaces, the commonest first.
common_verbs = look examine take drop inventory open close put read ask tell talk give show go enter exit unlock lock search push pull turn switch wear remove eat drink listen smell touch climb sit stand wait again undo save restore restart help hint score exits
