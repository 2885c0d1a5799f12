### Kept games, the list of saves, and transcripts that are played again.

saves_heading = Your saves and kept games:
saves_none = There are no saves or kept games yet.
saves_name = { -slot }
saves_entry = { -slot }{ $state ->
        [current] {" "}(this game)
        [won] {" "}(won)
        [lost] {" "}(lost)
       *[playing] {""}
    }: { $room }, score { $score }, { $turns } { $turns ->
        [one] turn
       *[other] turns
    }{ $is_dated ->
        [true] , { $age }
       *[false] {""}
    }
saves_age = { $unit ->
    [day] { $count } { $count ->
            [one] day
           *[other] days
        } ago
    [hour] { $count } { $count ->
            [one] hour
           *[other] hours
        } ago
    [minute] { $count } { $count ->
            [one] minute
           *[other] minutes
        } ago
   *[none] just now
}
saves_held = { $save } (only until you leave)
restore_which = Which game do you want to restore?
resume_latest = You last played { $save }.{ $others ->
        [0] {""}
       *[other] {" "}SAVES lists your other games.
    }
save_held = The game was not saved: { $reason }. RESTORE can come back to this point only until you leave.
kept_branched = (This game has gone on in another window. That one is kept, and this is now a game of its own. RESTORE offers the other.)
kept_caught_up = This game has gone on in another window, so this one has caught up with it.
replay_skipped = (That is not done again in a replay.)
replay_damaged = That transcript is damaged, at line { $line }. The game is as it was.
replay_foreign = That transcript is from another story, “{ $title }”. The game is as it was.
replay_too_long = A transcript may have up to { $limit } moves. The game is as it was.
replay_inexact = (This transcript does not say how its game began or how the dice fell, so it may have gone another way.)

## In the page

web_saves = Saves and kept games
web_export = Export
web_import_sure = Put this file's game in place of yours? Yours is kept, and RESTORE brings it back.
web_import_yes = Import
web_go_back = Go on playing
# Follows a colon.
web_storage_fault = { $kind ->
    [full] this browser's storage is full
   *[denied] this browser does not allow storage
}
