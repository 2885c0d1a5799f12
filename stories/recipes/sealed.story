# How do I hide things in something that must be cut or broken open?
#
# A `sealed` container is closed, and OPEN does not work on it. A rule opens it with `now`, and can then tip out what it
# held. The `default` line picks a blade when the player names no tool.

story "The Bolster"
  "Grandfather did not trust banks."

trait blade

extend cut
  default tool = first held in actor where held is blade

room bedroom
  thing scissors is blade, plural
  thing bolster is container, sealed
    "Something in it clinks."
    thing sovereign
      copies 3
    before cut when tool is not blade: refuse "You need something sharp."
    after cut when this is closed
      now this is open
      "The ticking parts, and out roll {a listed_in(this)}."
      try empty this quietly
