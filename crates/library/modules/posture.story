# Getting into, onto and out of things.

trait vehicle     # can be entered, and goes where its passenger goes

condition can_be_entered(item) = item is enterable or item is vehicle
condition can_be_got_into(item) = item is vehicle or (item is enterable and item is not supporter)

# For `need` blocks: gets the actor out of one thing.
function step_out()
  let seat = holder_of(actor)
  first exit seat
  if actor in seat: refuse

# What a bare ENTER means: the one thing that can be got into, or if there is none, the obvious door.
function obvious_entrance() gives thing
  let shelters = each item in in_view(actor) where item is can_be_got_into and actor not within item
  return only(shelters) if count(shelters) > 0 else obvious_door()

action enter
  slot item
  slot posture: text, optional      # "sit", "stand" or "lie", for the wording
  enters
  expect item is can_be_entered or item is door
  expect actor not in item
  default named only_one item = obvious_entrance()
  offer named listed item is can_be_entered
  need named clear_of_others
    while item is can_be_entered and holder_of(actor) is thing and actor not within item
        and item not within holder_of(actor)
      step_out()
  need named put_down
    if item is can_be_entered and item within actor
      first drop item
      if item within actor: refuse
  need named opened
    if item is can_be_entered and item is closed and item is not supporter and actor not within item
      first open item
      if item is closed: refuse
  check named is_enterable item is can_be_entered or item is door else message enter_unfit(on: item is supporter)
  check named not_there actor not in item else message enter_already(on: item is supporter)
  check named not_carried item is door or bearer_of(item) = nothing or item within actor
    else message take_owned(owner: bearer_of(item))
  check named has_room item is not at_capacity else message no_room(holder: item, on: item is supporter)
  do named through_door
    for way in exits_of(here) where door_toward(here, way) = item
      redirect go way
    if item is not can_be_entered: refuse message leads_nowhere
  do named effect
    move actor to item
  report named reply
    message enter_done(on: item is supporter)
    if actor = player and item is container: list_contents(item, things_to_list(item))

action sit_on
  slot item
  expect item is can_be_entered
  prefer item is supporter
  do named effect
    redirect enter item, "sit"

action stand_on
  slot item
  expect item is can_be_entered
  prefer item is supporter
  do named effect
    redirect enter item, "stand"

action lie_on
  slot item
  expect item is can_be_entered
  prefer item is supporter
  do named effect
    redirect enter item, "lie"

action exit
  slot item: optional
  expect actor within item
  default named seat item = holder_of(actor) if holder_of(actor) is thing else nothing
  offer named listed actor in item
  need named clear_of_others
    while actor within item and actor not in item
      step_out()
  need named opened
    if actor in item and item is container and item is closed
      first open item
      if item is closed: refuse
  check named is_inside item = nothing or actor within item else message exit_not_there(on: item is supporter)
  do named outdoors
    if holder_of(item) = nothing
      if room_toward(here, out) != nothing: redirect go out
      if count(exits_of(here)) = 1: redirect go item_at(exits_of(here), 1)
      if count(open_ways()) = 1: redirect go item_at(open_ways(), 1)
      if count(open_ways()) > 1 and has_light(actor): refuse message exit_by_which(ways: open_ways())
      refuse message exit_which_way
  do named effect
    move actor to holder_of(item)
  report named reply message exit_done(on: item is supporter)

action get_off
  check named is_seated holder_of(actor) is thing else message get_off_nothing
  do named effect
    redirect exit holder_of(actor)

action stand
  check named is_seated holder_of(actor) is thing else message stand_already
  do named effect
    redirect exit holder_of(actor)

action sit
  check named not_seated holder_of(actor) is not thing
    else message enter_already(item: holder_of(actor), on: holder_of(actor) is supporter)
  do named effect
    let seat = only(each item in in_view(actor) where item is enterable and item is supporter)
    if seat != nothing: redirect enter seat, "sit"
  report named reply message sit_done

action climb
  slot item
  slot tool: optional
  expect tool is portable and tool != item
  prefer item is can_be_entered or item is door
  prefer item is not portable
  prefer tool within actor
  check named is_climbable item is can_be_entered or item is door or story_replies else message climb_unfit
  do named effect
    if item is can_be_entered or item is door: redirect enter item

action drive
  slot item: optional
  slot way: direction, optional
  slot place: known, optional
  expect item is can_be_entered
  prefer item is vehicle
  prefer place is room
  default named own_vehicle item = holder_of(actor) if holder_of(actor) is vehicle else nothing
  need named aboard
    if (way != nothing or place != nothing) and item is vehicle and actor not in item
      first enter item
      if actor not in item: refuse
  check named is_vehicle item is vehicle or story_replies
    or (item is enterable and actor not in item and way = nothing and place = nothing)
    else message drive_unfit
  do named effect
    if item is vehicle and way != nothing: redirect go way
    if item is vehicle and place != nothing: redirect go_to place
    if item is can_be_entered and actor not in item: redirect enter item
    if not story_replies: refuse message drive_which_way

# MOVE THE CAR WEST, said from inside it.
instead named aboard push_toward when item is vehicle and actor in item
  redirect go way

action cross
  slot item
  prefer item is door
  prefer item is not portable
  check named is_in_the_way item is not portable and item is not person else message cross_unfit
  do named effect
    if item is door or item is can_be_entered: redirect enter item
    if not story_replies: refuse message cross_which_way

extend use
  do named as_seat
    if target = nothing and (item is can_be_entered or item is door) and actor not in item: redirect enter item
