# The player's map. A story that omits this module has none.

trait unmapped      # is left off the map, as the rooms of a maze may be

# The engine keeps this, for rooms whose exits may change: where each led when the player was last there.
property charted_exits: map of direction to thing

action show_map
  meta
  do named effect
    request_map()
