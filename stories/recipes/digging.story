# How do I let the player dig new rooms, or make a maze as it is explored?
#
# `create` makes a room from a kind, and `join_rooms` links it both ways. Each tunnel keeps its place on a grid, and a map
# from places to rooms lets a new tunnel break into an old one. Rooms that are made in play are saved like any other.

story "Mole"
  "Somewhere two tunnels north and one east of here, there is a worm. (Try DIG NORTH.)"

record spot(x: number, y: number)

table bearings(way, dx, dy)
  north, 0, 1
  south, 0, -1
  east,  1, 0
  west,  -1, 0

kind tunnel is room
  "You can go {exits_of(this)}."
  var place = spot(0, 0)

var dug = [spot(0, 0): nest]

room nest is tunnel
  "Dry grass, and the smell of home."

action burrow
  grammar override "dig|burrow <way: direction>"
  check way in bearings else "A mole keeps to the level."
  check room_toward(here, way) = nothing else "There is a tunnel that way already."
  do
    let goal = spot(here.place.x + bearings[way].dx, here.place.y + bearings[way].dy)
    if goal in dug: "You break into an old tunnel."
    else
      let fresh = create tunnel
      now fresh.place = goal
      rename fresh to "{random}Sandy{or}Rooty{or}Damp{or}Stony{end} Tunnel"
      now dug[goal] = fresh
      if goal = spot(1, 2): move worm to fresh
    join_rooms(here, way, dug[goal])
    try go way

thing worm is edible
  after eat: win "Worth every yard."
