# How do I make a gas or smoke that spreads from room to room?
#
# Each room has a level of gas. In every turn, a share of the difference flows along each exit that is not shut by a door.
# All the flows are worked out before any is applied, so the order of the rooms does not matter. The open air takes away
# whatever reaches it. The player learns the level by smell, and by its effects.

story "The Leak"

property gas = 0

every turn
  if valve is open: now cellar.gas += 12
  let flows: map of thing to number = [:]
  for place in every room
    for way in exits_of(place) where door_toward(place, way) is not closed
      let beyond = room_toward(place, way)
      let flow = max(place.gas - beyond.gas, 0) / 3
      now flows[place] -= flow
      now flows[beyond] += flow
  for place in flows: now place.gas += flows[place]
  now garden.gas = 0

every turn when here.gas >= 30 and mask is not worn
  if here.gas >= 60
    lose "The floor seems a good place to lie down."
  else
    "Your head swims."

instead smell when item = nothing and here.gas > 0
  "The smell of gas is {if here.gas < 10}faint{else if here.gas < 30}strong{else}choking{end}."

room kitchen
  "The cellar is below, and the garden is north."
  down to cellar through hatch
  north to garden through back_door
  thing mask "gas mask" is wearable

room cellar
  thing valve is openable, open, fixed
    "{if this is open}It hisses.{else}It is silent.{end}"

room garden

thing hatch is door
thing back_door is door
