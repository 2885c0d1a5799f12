# How do I let the player play by typing single keywords?
#
# A noun typed alone runs the action that is marked `examines`. Here that is an action of the story's own, which does
# whatever suits the thing. A rule on `read_line` turns the name of a room next door into a move. Full commands still work.

story "Night Ferry"
  "Type any word in **bold**."

action choose
  grammar override "choose <item>"
  examines
  do
    if item is person: redirect talk_to item
    if item is portable and item not in player: redirect take item
    redirect examine item

on read_line
  for place in neighbours_of(here) where lowercase(typed) = lowercase("{place}")
    return "{way_between(here, place)}"

room quay
  "A **poster** flaps in the wind. The **deck** is a step away."
  north to deck
  thing poster is scenery
    "NO TICKET, NO CROSSING."
  thing ticket
    appearance "Someone has dropped a **ticket**."
    "One way."

room deck
  "Behind you is the **quay**."
  thing purser is person, he
    appearance "The **purser** waits."
    instead talk_to
      if ticket not in player: refuse "\"Ticket?\""
      win "He clips it, and the quay slides away."
