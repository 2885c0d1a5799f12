# How do I make a lift that moves between floors?
#
# The lift is a room, and `join_rooms` points its exit at another floor. That sets the way back too, and takes away the
# way in from the floor that it left. EXITS and GO TO follow the map as it stands.

story "Gracechurch Stores"
  "You came in for one teapot."

kind button is thing, fixed
  var stop: thing
  instead push
    if lift.south = stop: refuse "The lift is there already."
    join_rooms(lift, south, stop)
    "Cables groan, and the lift stops at {stop}."

kind storey is room
  thing bell "call bell" is scenery
    instead push or ring
      join_rooms(lift, south, here)
      "Ting. The lift is waiting, to the north."
  before go north when lift.south != this: refuse "The lift is elsewhere. There is a call bell."

room hats "Hats" is storey, proper
  "The lift is north, and stairs lead up."
  up to linens

room linens "Linens" is storey, proper
  "The lift is north, and stairs lead down."

room china "China" is storey, proper
  "Only the lift, to the north, comes up this far."
  thing teapot
    after take: win "It even pours."

room lift
  "The way out is south."
  south to hats
  thing hats_button is button
    stop = hats
  thing linens_button is button
    stop = linens
  thing china_button is button
    stop = china
