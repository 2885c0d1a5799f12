# People who move by themselves. Each takes one step a turn, by the `go` action.

trait following       # keeps up with its `leader`
trait travelling      # heads for its `destination`, and stops travelling there
trait patrolling      # visits the rooms of its `patrol` in turn, over and over

property leader = player
property destination: thing
property patrol: list of thing
property patrol_stop = 1
property kept_up = false

private var first_player = player

# Someone whom the player has become stops going about by themselves.
private condition goes_unbidden(who) = who != player or who = first_player

function step_toward(who, goal)
  let way = way_toward(room_of(who), goal)
  if way != nothing: try go way by who

every turn named travellers
  for who in every travelling where who is goes_unbidden
    step_toward(who, room_of(who.destination))
    if room_of(who) = room_of(who.destination): now who is not travelling

every turn named patrols
  for who in every patrolling where who is not detained and who is goes_unbidden
    let stops = who.patrol
    if count(stops) > 0
      let next = min(max(who.patrol_stop, 1), count(stops))
      if room_of(who) = room_of(item_at(stops, next)): now next = next mod count(stops) + 1
      now who.patrol_stop = next
      step_toward(who, room_of(item_at(stops, next)))
  for who in every detained
    now who is not detained

every turn named followers
  for who in every following where who is goes_unbidden
    catch_up(who)

# A follower that was with its leader keeps up, even when one command takes the leader through several rooms.
function catch_up(who)
  let goal = room_of(who.leader)
  let way = way_toward(room_of(who), goal)
  while way != nothing
    let next = room_toward(room_of(who), way)
    let goes_on = (try go way by who) and who.kept_up and room_of(who) = next
    now way = way_toward(next, goal) if goes_on else nothing
  now who.kept_up = (room_of(who) = room_of(who.leader))

action follow
  slot item: known
  expect item is person and item != actor
  default named the_player item = player if actor != player else nothing
  offer named listed actor != player and item = player
  check named not_self item != actor
    else message follow_self(listener: only(each other in in_view(actor) where other is person and other != actor))
  do named effect
    if actor != player
      now actor.leader = item
      now actor is following
    else if actor sees item
      if not story_replies: refuse message follow_here
    else
      for way in exits_of(here) where room_toward(here, way) = room_of(item) and item.previous_room = here
        now item is detained
        redirect go way
      refuse message follow_lost
  report named reply
    if actor != player: message follow_done

action stay
  offer named listed actor != player and actor is following
  do named effect
    if actor = player: redirect wait
    now actor is not following
    now actor is not travelling
    now actor is not patrolling
  report named reply message stay_done
