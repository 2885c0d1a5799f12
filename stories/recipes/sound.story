# How do I make a sound carry between rooms?
#
# A thing's `loudness` is how many rooms its sound crosses, and `route_between` measures the distance. A rule on
# `things_heard` lets the player name whatever is in earshot, and LISTEN says which way it lies.

story "Cricket"
  "Two in the morning, and something is chirping."

property loudness = 0

function rooms_to(item) = count(route_between(here, room_of(item)))
condition audible(item) = room_of(item) != nothing and item.loudness > rooms_to(item)

on things_heard: now things += each noisy in [cricket, clock] where noisy is audible

instead listen
  let noises = each noisy in [cricket, clock] where noisy is audible and (item = nothing or item = noisy)
  if count(noises) = 0: continue
  for noisy in noises
    let way = way_toward(here, room_of(noisy))
    line "{noisy.sound} {if way = nothing}It is in this room{else}It comes from the {way}{end}."

room bedroom
  east to passage

room passage
  north to parlour
  east to scullery

room parlour
  thing clock is fixed
    loudness = 2
    sound "A slow tick."

room scullery
  thing boot is container, openable
    thing cricket
      loudness = 3
      sound "A thin chirp."
      after take: win "You put it out of the door, and lie awake missing it."
