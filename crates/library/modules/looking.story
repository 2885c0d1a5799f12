# Room descriptions, inventories and looking at things.

property inscription = ""     # what READ shows
property interior = ""        # what LOOK shows to someone who is in it or on it

state room_descriptions: "verbose", "brief", "superbrief"
var is_passing_by = false     # the room is being described without its description

function room_heading() gives text
  if not has_light(player): return message heading_dark
  let place = surroundings_of(player)
  let seat = holder_of(player)
  if seat = place: return capitalized("{place}")
  return capitalized(message heading_within(place: place, seat: seat, on: seat is supporter))

# The remark that follows a thing in a list.
function aside_for(item) gives text
  if item is lit: return message aside_lit
  if item is container and item is closed and item is not sealed: return message aside_closed
  return ""

function description_of(item) gives text = worded(item.description)

# Its own paragraph in a room's description, if it has one.
function paragraph_for(item) gives text = "" if item is moved else worded(item.appearance)

function describe_room()
  heading room_heading()
  now was_in_darkness = not has_light(player)
  if was_in_darkness
    message darkness(actor: player)
    return
  let place = surroundings_of(player)
  if place is room and not is_passing_by: say description_of(place)
  if holder_of(player) is thing: say holder_of(player).interior
  let plain = feature_contents(place)
  if player not in place
    now plain = each item in plain where player not within item
  let people = each item in plain where item is person
  let things = plain - people
  if count(things) > 0: message you_see(actor: player, things: annotated(things))
  describe_holders(place)
  if count(people) > 0: message people_here(people: people)

# For a room that is looked into from outside.
function describe_place(place)
  say description_of(place)
  let things = feature_contents(place)
  if count(things) > 0: message holder_contents(holder: place, on: false, things: annotated(things))
  describe_holders(place)

function describe_arrival()
  if room_descriptions = "verbose" or (room_descriptions = "brief" and room_of(player) is not visited)
    describe_room()
  else
    now is_passing_by = true
    describe_room()
    now is_passing_by = false

function things_to_list(holder) gives list of thing = arrange_list(holder, listed_in(holder))

# Gives its paragraph to each thing that has one, and returns those that are still to be listed.
function feature_contents(holder) gives list of thing
  let shown = things_to_list(holder)
  for item in arrange_list(holder, each item in holder where item is not hidden)
    let words = paragraph_for(item)
    if words != "" and item is not overlooked
      say words
      now shown -= item
  return shown - mentioned_things

# Says what is in and on each thing in a holder, at any depth.
function describe_holders(outer)
  for holder in outer where holder is container or holder is supporter or holder is enterable or holder is vehicle
      or any piece in holder where piece is part
    if holder is not hidden and holder is not person and holder is not overlooked
      if holder is shows_contents and (holder is container or holder is supporter or holder is can_be_entered)
        list_contents(holder, feature_contents(holder))
      else
        for piece in holder where piece is part and piece is not hidden and piece is shows_contents
            and (piece is container or piece is supporter)
          list_contents(piece, feature_contents(piece))

function list_contents(holder, things: list of thing)
  if count(things) > 0
    add message holder_contents(holder: holder, on: holder is supporter, things: annotated(things))
  describe_holders(holder)

function list_belongings(owner)
  let things = things_to_list(owner)
  let carried = each item in things where item is not worn
  let clothes = each item in things where item is worn
  if count(carried) > 0 and count(clothes) > 0
    add message carrying_and_wearing(owner: owner, things: annotated(carried), clothes: annotated(clothes))
  else if count(carried) > 0
    add message carrying(owner: owner, things: annotated(carried))
  else if count(clothes) > 0
    add message wearing(owner: owner, clothes: annotated(clothes))
  else if owner = player
    add message carrying_nothing(owner: owner)
  describe_holders(owner)

action look
  glance
  offer named listed actor = player
  report named reply
    describe_room()

action examine
  slot item: distant
  slot tool: optional
  glance
  examines
  expect tool != item
  prefer item != actor
  prefer tool within actor
  offer named listed actor = player and item != actor
  check named light actor makes_out item else (message out_of_view) if has_light(actor) else message too_dark
  report named reply
    let is_holder = (item is container or item is supporter) and item is shows_contents
    if item is room and item != here
      describe_place(item)
      return
    let words = description_of(item)
    if words != ""
      say words
    else if item = player
      message examine_self
    else if item is openable and item is not sealed
      message examine_openable(open: item is open)
    else if item is not switchable and not (is_holder and count(things_to_list(item)) > 0)
      message examine_plain
    if item is switchable: add message examine_switch(on: item is on)
    if item is person
      if item != player: list_belongings(item)
    else if is_holder
      list_contents(item, things_to_list(item))

action examine_self
  glance
  do named effect
    redirect examine actor

action read
  slot item: distant
  slot tool: optional
  glance
  expect tool != item
  prefer item.inscription != ""
  prefer tool within actor
  offer named listed actor = player and item.inscription != ""
  check named light actor makes_out item else (message out_of_view) if has_light(actor) else message too_dark
  do named as_examine
    if item.inscription = ""
      # Varying prose may be blank this time, and must still move on.
      say item.inscription
      redirect examine item
  report named reply item.inscription

action inventory
  glance
  offer named listed actor = player
  report named reply
    list_belongings(actor)

action search
  slot item
  slot sought: known, optional
  slot words: text, optional       # what is sought, if it is no known thing
  slot tool: optional
  expect tool is portable and tool != item
  prefer item is container or item is supporter
  need named opened
    if item is not shows_contents and item is openable and item is not sealed and actor not within item
      first open item
  check named light has_light(actor) else message too_dark
  check named not_person item is not person or item = actor else message would_object(person: item)
  report named reply
    let things = things_to_list(item)
    if item = actor
      list_belongings(actor)
    else if item is not shows_contents and actor not within item
      message is_closed
    else if count(things) > 0
      message holder_contents(holder: item, on: item is supporter, things: annotated(things))
      describe_holders(item)
    else if item is container or item is supporter
      message holder_empty(on: item is supporter)
    else
      message found_nothing

action look_under
  slot item
  glance
  check named light has_light(actor) else message too_dark
  report named reply
    if not story_replies: message look_under_done

action look_behind
  slot item
  glance
  check named light has_light(actor) else message too_dark
  report named reply
    if not story_replies: message look_behind_done

action look_through
  slot item: distant
  glance
  prefer item is transparent or item is door
  check named light has_light(actor) else message too_dark
  do named as_search
    if item is container and item is transparent: redirect search item
  report named reply
    if not story_replies: message look_through_done

action consult
  slot item
  slot subject: topic
  expect item is not person
  default named only_one item = only(each book in in_view(actor) where book is not person and count(topics_of(book)) > 0)
  check named light has_light(actor) else message too_dark
  do named topics
    if item is not person: discuss(item, subject)
  report named reply
    if item is person or topic_for(item, subject) = nothing: message consult_nothing

action where_is
  slot item: known
  glance
  report named reply
    let holder = holder_of(item)
    if item = player or item = here
      message where_player(place: here)
    else if item is room
      let route = known_route_between(here, item)
      if count(route) = 0: refuse message no_known_way(place: item)
      message where_room(way: item_at(route, 1), near: count(route) = 1)
    else if player sees item and item not within here and room_of(item) != nothing
      message where_yonder(place: room_of(item))
    else if player sees item
      if holder = nothing or holder is room
        message where_here
      else
        message where_held(holder: holder, how: relation_to(holder, item))
    else if last_room_of(item) = nothing
      message where_unknown
    else if last_holder_of(item) = player and item not within player
      message no_longer_held(thing: item)
    else if last_holder_of(item) is room
      message where_last_room(place: last_room_of(item))
    else
      message where_last_held(place: last_room_of(item), holder: last_holder_of(item),
        how: relation_to(last_holder_of(item), item))

# Which variant of a message says how a thing stands to its holder.
function relation_to(holder, item) gives text
  if item is part: return "part"
  if holder is person: return "held"
  return "on" if holder is supporter else "in"

# The player learns nothing from what someone else sees.
report named by_others look or examine or read or inventory or search or where_is by any when actor != player
  message looks_about
