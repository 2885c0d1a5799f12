# Going from room to room.

direction north opposite south
direction south
direction east opposite west
direction west
direction northeast opposite southwest
direction southwest
direction northwest opposite southeast
direction southeast
direction up opposite down
direction down
direction in opposite out
direction out

trait pushable      # can be pushed from room to room

property previous_room: thing

# What moves when someone goes: their vehicle, or else themselves.
function conveyance_of(who) gives thing = holder_of(who) if holder_of(who) is vehicle else who

# Makes an exit and its way back. The room that it led to before loses its own way back.
function join_rooms(place, way: direction, goal)
  let back = opposite_of(way)
  let old = room_toward(place, way)
  if room_toward(old, back) = place: set_exit(old, back, nothing)
  set_exit(place, way, goal)
  if goal != nothing and back != nothing: set_exit(goal, back, place)

function neighbours_of(place) gives list of thing = distinct([room_toward(place, way) for way in exits_of(place)])
function way_between(place, goal) gives direction = first way in exits_of(place) where room_toward(place, way) = goal

# The rooms in which a door or a backdrop is present.
function rooms_with(item) gives list of thing = each place in every room where item in place

function open_ways() gives list of direction = each way in exits_of(here) where passable(here, way)

# Those that are shut for now, and say why.
function barred_ways() gives list of direction = each way in exits_of(here)
  where not passable(here, way) and obstacle_toward(here, way) != ""

# Whether going that way only gets the actor out of a thing.
condition gets_out(way: direction) = holder_of(actor) is thing and not passable(here, way)
  and (way = out or (holder_of(actor) is supporter and (way = up or way = down)))

action go
  slot way: direction
  travels
  offer named listed true
  need named on_foot
    while holder_of(actor) is thing and holder_of(actor) is not vehicle and passable(here, way)
      step_out()
  need named door_open
    let gate = door_toward(here, way)
    if gate is door and gate is closed and passable(here, way)
      first open gate
      if gate is closed: refuse
  check named not_blocked passable(here, way) or obstacle_toward(here, way) = "" else obstacle_toward(here, way)
  # An exit's own refusal that is blank this time is worded all the same, so that its varying prose moves on.
  check named has_exit passable(here, way)
    else message go_nowhere(ways: open_ways(), light: has_light(actor), obstacle: obstacle_toward(here, way))
  do named effect
    let origin = here
    if actor = player: now origin is visited
    now actor.previous_room = origin
    if player within conveyance_of(actor): now player.previous_room = origin
    move conveyance_of(actor) to room_toward(origin, way)
  report named reply
    if player within conveyance_of(actor) or actor = player
      describe_arrival()
    else if player sees actor
      message go_arrives(from: way_back(actor, way))
    else
      message go_leaves

# The direction in which someone's last room lies.
function way_back(who, way: direction) gives direction
  for back in exits_of(room_of(who)) where room_toward(room_of(who), back) = who.previous_room
    return back
  return opposite_of(way)

instead named out_of_things go when holder_of(actor) is thing and gets_out(way)
  redirect exit holder_of(actor)

instead named into_things go when way = opposite_of(out) and room_toward(here, way) = nothing
    and obstacle_toward(here, way) = ""
  let shelters = each item in here where item is can_be_entered and item is not supporter and actor sees item
  let shelter = only(shelters) if count(shelters) = 1 else latest_of(shelters)
  if count(shelters) = 0: now shelter = obvious_door()
  if shelter = nothing: continue
  redirect enter shelter

instead named out_of_doors go when way = out and holder_of(actor) is room and room_toward(here, way) = nothing
    and obstacle_toward(here, way) = ""
  if obvious_door() != nothing: redirect enter obvious_door()
  let ways = exits_of(here)
  if count(ways) != 1 or item_at(ways, 1) = opposite_of(out) or item_at(ways, 1) = out: continue
  redirect go item_at(ways, 1)

# The door that IN or OUT means where no exit has that name: the only one, the only open one, or the last one named.
function obvious_door() gives thing
  let doors = each item in here where item is door and actor sees item
  if count(doors) = 1: return only(doors)
  let ajar = only(each item in doors where item is not closed)
  return ajar if ajar != nothing else latest_of(doors)

action go_to
  slot place: known
  prefer place is room
  offer named listed actor = player and place is room and place is visited
  check named elsewhere place != here else message go_to_here(room: true)
  check named not_gone actor != player or last_holder_of(place) != player or place within player or player sees place
    else message no_longer_held(thing: place)
  check named not_lost place is room or actor sees place or last_room_of(place) != here else message follow_lost(item: place)
  do named effect
    # "Walk over to the chest and open it" must go on.
    if place within here and actor sees place
      if barrier_between(actor, place) = nothing: reach(place)
      message go_to_here(room: false)
    else if actor sees place and way_between(here, room_of(place)) != nothing
      redirect go way_between(here, room_of(place))
    else if place is not room and actor perceives place and last_room_of(place) in [here, nothing]
      refuse message no_known_way(place: place)
    else
      travel_to(place if place is room else last_room_of(place))

action go_back
  check named has_come actor.previous_room != nothing else message go_back_nowhere
  do named effect
    travel_to(actor.previous_room)

# For an action that is only a journey. One step is then a plain GO.
function travel_to(goal)
  let route = known_route_between(here, goal)
  if count(route) = 1: redirect go item_at(route, 1)
  walk_to(goal)

# Goes by known rooms, and stops at the first step that does not end where it should.
function walk_to(goal)
  if goal = here: refuse message go_to_gone
  let route = known_route_between(here, goal)
  if count(route) = 0: refuse message no_known_way(place: goal)
  let origin = here
  if actor = player: note message going_by(ways: route)
  for way in route
    let last = here
    let next = room_toward(last, way)
    let went = (try go way) if next = goal else (try go way quietly)
    if not went or here != next or story_ended
      let is_described = here = origin or (went and next = goal and here != last)
      if actor = player and not is_described and not story_ended: describe_room()
      refuse
  if actor = player: now actor.previous_room = origin

# The errands. Each comes to the plain actions that a practised player would type, so the story's rules for those apply.
action carry_to
  slot item
  slot place: known
  expect item is portable and item != place
  expect place is supporter or place is container or place is person or place is room
  prefer place = here or actor sees place
  prefer item not in place
  check named not_itself item != place else message cannot_do
  do named effect
    if place = actor: redirect take item
    if place != here and not actor sees place
      take_in_hand(item)
      walk_to(place if place is room else last_room_of(place))
      if place != here and not actor sees place: refuse message follow_lost(item: place)
    # Handing things over is for the module that has `give`.
    if place is person: return
    if place is supporter: redirect put_on item, place
    if place is container: redirect put_in item, place
    if holder_of(place) is supporter: redirect put_on item, holder_of(place)
    take_in_hand(item)
    redirect drop item
  report named reply
    refuse message cannot_do

action fetch
  slot item
  expect item is portable and item not in player
  do named effect
    redirect carry_to item, player

action go_and_get
  slot item: known
  expect item is portable and item not in actor
  prefer actor sees item
  check named not_lost actor sees item or last_room_of(item) != here else message follow_lost(item: item)
  do named effect
    if not actor sees item: walk_to(last_room_of(item))
    if not actor sees item: refuse message follow_lost(item: item)
    redirect take item

action push_toward
  slot item
  slot way: direction
  expect item is pushable
  offer named listed actor = player
  check named is_pushable item is pushable and item in here else message push_toward_unfit
  check named not_inside actor not within item else message take_inside(on: item is supporter)
  check named has_exit room_toward(here, way) != nothing or obstacle_toward(here, way) != ""
    else message go_nowhere(ways: open_ways(), light: has_light(actor))
  do named effect
    let origin = here
    if not try go way quietly or here = origin: refuse
    if player within item: now player.previous_room = origin
    move item to here
  report named reply
    message push_toward_done
    if actor = player or player within item: describe_room()

action look_toward
  slot way: direction
  glance
  check named light has_light(actor) else message too_dark
  report named reply
    let beyond = room_toward(here, way)
    if door_toward(here, way) != nothing
      message look_toward_door(door: door_toward(here, way))
    else if beyond is visited
      message look_toward_room(place: beyond)
    else
      message look_toward_nothing(leads: passable(here, way))

function containers_in_view() gives list of thing = each item in in_view(actor) where item is container

question look_in_which: disambiguation message look_in_which
  source disambiguation
  among containers_in_view()
  on answer
    try search answer

instead named inside_things look_toward when way = opposite_of(out) and room_toward(here, way) = nothing
  let boxes = containers_in_view()
  let box = only(boxes) if count(boxes) = 1 else latest_of(boxes)
  if box != nothing: redirect search box
  if count(boxes) = 0: continue
  ask look_in_which

action exits
  meta
  lists_exits
  check named light has_light(player) else message too_dark
  report named reply
    message exits_are(ways: open_ways())
    for way in open_ways() where room_toward(here, way) is visited
      add message exit_leads(way: way, place: room_toward(here, way))
    if count(barred_ways()) > 0: add message exits_barred(ways: barred_ways())
