# How do I make a rope that can be tied to things, and led from room to room?
#
# A rope is in two places at once, so it is modelled as its two ends. Each end is carried, lying about, or a part of what
# it is tied to. The rules then follow from where the other end is: the rope reaches only so many rooms from a fixed
# anchor, it drags a loose one along, and it can be pulled from afar.

story "The Well-Sinker"

kind rope_end is thing
  also "rope"
  var other: thing
  on aside_for when other is part: return "(leading to {the holder_of(other)})"

condition anchored(end) = end is part and holder_of(end) is not portable
function rooms_apart(one, other) = count(route_between(room_of(one), room_of(other)))

extend tie
  prefer item is rope_end and item is not part

instead tie any rope_end
  if target = nothing or target is rope_end or target is person: refuse "Say what to tie it to."
  take_in_hand(item)
  move item to target
  now item is part
  "You tie {the item} to {the target}."

instead tie when target is rope_end: redirect tie target, item

extend untie
  prefer item is part

instead untie any rope_end when item is part
  "You untie {the item} from {the holder_of(item)}."
  move item to player

instead pull any rope_end
  if item.other is anchored: refuse "The rope goes taut, and holds."
  if room_of(item.other) = here: refuse "The rope is slack."
  haul(item.other)

function haul(end)
  let load = holder_of(end) if end is part else end
  move load to here
  "{The load} {verb come} bumping along on the rope."

before go
  for end in every rope_end where end within player and end.other is anchored
    if rooms_apart(end.other, room_toward(here, way)) > 1: refuse "The rope pulls you up short."

after go
  for end in every rope_end where end within player and rooms_apart(end, end.other) > 1: haul(end.other)

after examine when (any end in item where end is rope_end and end is part): add "The rope is tied to it."

room lane
  south to yard

room yard
  "The well is open to the sky, and the lane is north."
  down to well when frayed_end in post or knotted_end in post else "Not without a rope."
  player
    thing frayed_end is rope_end
      other = knotted_end
    thing knotted_end is rope_end
      other = frayed_end
  thing post is fixed

room well
  east to tunnel
  thing casket
    before take when here = well: refuse "You cannot climb with that in your arms."
    after take: win "It is heavy in the right way."

room tunnel
