### What the engine says about the game itself.

story_over = The story has ended. You can UNDO, RESTORE, RESTART or QUIT.
fault = The story went wrong at { $file }, line { $line }: { $reason }. That turn has been taken back.
dialogue_prompt = What do you say?
dialogue_over = There { -is } no more to say.
nothing_obvious = Nothing obvious { TENSE() ->
    [past] happened
   *[present] happens
}.
wait_cut_short = (The wait ends after { $turns } turns.)
undo_done = Undone: “{ $line }”.
undo_none = There is nothing to undo.

## Saves

# A save that is given no name has the id `game`.
-slot = { $slot ->
        [game] game
       *[other] { $slot }
    }
save_bad_name = A save's name may have up to { $limit } letters, digits, spaces, “-” and “_”, as in “save tower 2”.
save_overwrite = There is already a save called “{ -slot }”. Replace it?
save_done = Saved as “{ -slot }”.
save_kept = The earlier save is kept.
save_failed = The game was not saved: { $reason }. Any earlier save is as it was.
save_too_large = The game was not saved: a save may have up to { $limit } MB. Any earlier save is as it was.
restore_done = Restored.
restore_partial = The story has changed since this was saved. These could not be carried over: { NAME($lost) }.
restore_missing = There is no save called “{ -slot }”.{ $slots ->
        [zero] {""}
       *[other] {" "}You could restore { NAME($slots, join: "or") }.
    }
restore_failed = The save could not be read: { $reason }. The game is as it was.
restore_damaged = That save is damaged: { $reason }. The game is as it was.
restore_truncated = That save is damaged: it stops before its end. The game is as it was.
restore_altered = That save is damaged: its contents do not match its checksum. The game is as it was.
restore_too_large = That is larger than a save can be, which is { $limit } MB. The game is as it was.
restore_unknown = That is not a Prithee save. The game is as it was.
restore_foreign = That save is from another story, “{ $title }”. The game is as it was.
restore_newer = That save was made by a newer Prithee, in format { $version }. The game is as it was.
resume_offer = You have a game in progress. Resume it?
transcript_started = A transcript is being kept in { $place }.
transcript_stopped = The transcript has stopped.
transcript_failed = There is no transcript: { $reason }.

## Settings

settings_shown = Learning is { $learning ->
        [true] on
       *[false] off
    }, repairs are { $repairs ->
        [true] on
       *[false] off
    }, guesses are { $guesses ->
        [true] on
       *[false] off
    }, interruption is { $interruption ->
        [true] on
       *[false] off
    }, prompts are { $numbered ->
        [true] numbered
       *[false] sentences
    }, and options are grouped above { $grouping }.
settings_help = To change one, type “learning off”, “repairs off”, “guesses off”, “interruption off”, “prompts numbered” or “grouping 10”.
setting_refused = That setting cannot be “{ $value }”.
former_self = your former self
group_members = ({ A($things) })
