### Aufbewahrte Spiele, die Liste der Spielstände und Protokolle, die nachgespielt werden.

saves_heading = Deine Spielstände und aufbewahrten Spiele:
saves_none = Es gibt noch keine Spielstände und keine aufbewahrten Spiele.
saves_name = { -slot }
saves_entry = { -slot }{ $state ->
        [current] {" "}(dieses Spiel)
        [won] {" "}(gewonnen)
        [lost] {" "}(verloren)
       *[playing] {""}
    }: { $room }, Punktestand { $score }, { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    }{ $is_dated ->
        [true] , { $age }
       *[false] {""}
    }
saves_age = { $unit ->
    [day] vor { $count } { $count ->
            [one] Tag
           *[other] Tagen
        }
    [hour] vor { $count } { $count ->
            [one] Stunde
           *[other] Stunden
        }
    [minute] vor { $count } { $count ->
            [one] Minute
           *[other] Minuten
        }
   *[none] gerade eben
}
saves_held = { $save } (nur bis du gehst)
restore_which = Welches Spiel willst du laden?
resume_latest = Dein letztes Spiel ist { $save }.{ $others ->
        [0] {""}
       *[other] {" "}SPIELSTÄNDE zeigt die anderen.
    }
save_held = Das Spiel wurde nicht gespeichert: { $reason }. LADEN führt nur so lange hierher zurück, bis du gehst.
kept_branched = (Dieses Spiel ist in einem anderen Fenster weitergegangen. Jenes bleibt erhalten, und dies ist nun ein eigenes Spiel. LADEN bietet das andere an.)
kept_caught_up = Dieses Spiel ist in einem anderen Fenster weitergegangen, und dieses Fenster hat aufgeholt.
replay_skipped = (Das wird beim Nachspielen nicht wiederholt.)
replay_damaged = Dieses Protokoll ist in Zeile { $line } beschädigt. Das Spiel ist unverändert.
replay_foreign = Dieses Protokoll stammt aus einer anderen Geschichte, „{ $title }“. Das Spiel ist unverändert.
replay_too_long = Ein Protokoll darf bis zu { $limit } Züge haben. Das Spiel ist unverändert.
replay_inexact = (Dieses Protokoll sagt nicht, wie sein Spiel begann und wie der Zufall entschied. Es kann also anders verlaufen sein.)

## Auf der Seite

web_saves = Spielstände und aufbewahrte Spiele
web_export = Exportieren
web_import_sure = Das Spiel aus dieser Datei an die Stelle deines Spiels setzen? Deines bleibt erhalten, und LADEN holt es zurück.
web_import_yes = Importieren
web_go_back = Weiterspielen
web_storage_fault = { $kind ->
    [full] der Speicher dieses Browsers ist voll
   *[denied] dieser Browser erlaubt kein Speichern
}
