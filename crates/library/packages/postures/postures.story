# Standing, sitting and lying.

values stance: standing, sitting, lying

property stances: list of stance      # what a piece of furniture allows, the usual one first; empty allows all

# A stance lasts only while someone stays where they took it, so `move` leaves nobody lying in the road.
private record pose(place, stance: stance)
private var poses: map of thing to pose

function usual_stance(place) gives stance
  if count(place.stances) > 0: return place.stances[1]
  return sitting if place is supporter or place is vehicle else standing

function stance_of(who) gives stance
  if who in poses and poses[who].place = holder_of(who): return poses[who].stance
  return usual_stance(holder_of(who)) if holder_of(who) != nothing else standing

function set_stance(who, stance: stance)
  now poses[who] = pose(holder_of(who), stance)

every turn named forget_poses
  for who in keys_of(poses) where poses[who].place != holder_of(who)
    now poses -= who

condition upright(who) = stance_of(who) = standing
condition seated(who) = stance_of(who) = sitting
condition lying_down(who) = stance_of(who) = lying

private condition allows(place, stance: stance) = count(place.stances) = 0 or stance in place.stances

# The library's word for each stance, which is `enter`'s slot and what messages select on.
private var stance_words = [standing: "stand", sitting: "sit", lying: "lie"]

private function stance_named(word: text, place) gives stance
  for stance in stance_words where stance_words[stance] = word
    return stance
  return usual_stance(place)

replace enter.not_there
  check original or (posture != "" and stance_named(posture, item) != stance_of(actor))

replace enter.has_room
  check original or actor in item

extend enter
  check named is_allowed item allows stance_named(posture, item) else message enter_unfit(on: item is supporter)
  do named take_stance
    set_stance(actor, stance_named(posture, item))

extend exit
  do named take_stance
    now poses -= actor

extend go
  need named on_feet
    if holder_of(actor) is room and actor is not upright and passable(here, way)
      first stand
      if actor is not upright: refuse
  do named take_stance
    if holder_of(actor) is room: now poses -= actor

replace stand.is_seated
  check original or actor is not upright

replace stand.effect
  do
    if holder_of(actor) is thing: original()
    now poses -= actor

extend stand
  report named reply message postures_taken(how: "stand")

# A bare SIT or LIE DOWN is on what the actor is on, or on the one seat that suits, or else on the floor.
private function settle(stance: stance)
  if stance_of(actor) = stance: refuse stance_told(actor)
  let seats = each item in in_view(actor) where item is enterable and item is supporter and item allows stance
    and item is not at_capacity
  let seat = holder_of(actor) if holder_of(actor) is thing else only(seats)
  if seat != nothing: redirect enter seat, stance_words[stance]
  set_stance(actor, stance)

private function reach_floor(stance: stance)
  while holder_of(actor) is thing
    step_out()
  if stance_of(actor) = stance: refuse stance_told(actor)

replace action sit
  do named effect
    settle(sitting)
  report named reply message postures_taken(how: "sit")

action lie_down
  grammar override "lie [down]", "lay down"
  do named effect
    settle(lying)
  report named reply message postures_taken(how: "lie")

action sit_on_floor
  grammar override "sit [down] on [the] (floor|ground)"
  need named on_floor
    reach_floor(sitting)
  do named effect
    set_stance(actor, sitting)
  report named reply message postures_taken(how: "sit")

action lie_on_floor
  grammar override "lie [down] on [the] (floor|ground)"
  need named on_floor
    reach_floor(lying)
  do named effect
    set_stance(actor, lying)
  report named reply message postures_taken(how: "lie")

# Standing on the floor goes without saying.
private condition posed(who) = who is person and holder_of(who) != nothing and holder_of(who) is not person
  and (who is not upright or holder_of(who) is thing)

private function stance_word(who) = message postures_word(who: who, how: stance_words[stance_of(who)])

private function stance_phrase(who) gives text
  let seat = holder_of(who)
  if seat is room: return message postures_on_floor(stance: stance_word(who))
  return message postures_on_seat(stance: stance_word(who), seat: seat, on: seat is supporter)

private function stance_told(who) gives text
  let seat = holder_of(who)
  return message postures_told(who: who, stance: stance_phrase(who), how: stance_words[stance_of(who)], seat: seat,
    on: seat is supporter, on_floor: seat is room)

replace function room_heading()
  if player is not posed or not has_light(player) or surroundings_of(player) is not room: return original()
  return capitalized("{surroundings_of(player)} ({stance_phrase(player)})")

replace function describe_room()
  original()
  for who in surroundings_of(player) where who is posed and who != player and player sees who and who is not scenery
    add stance_told(who)

replace function aside_for(item)
  if item is not posed: return original(item)
  return trimmed("{original(item)} ({stance_word(item)})")

after named stance examine when item is posed: add stance_told(item)

message postures_word "{if how = "sit"}sitting{else if how = "lie"}lying{else}standing{end}"
message postures_on_floor "{stance} down"
message postures_on_seat "{stance} {if on}on{else}in{end} {the seat}"
message postures_told "{The who} {is} {stance}."
message postures_taken "{The actor} {if how = "sit"}{verb sit} down{else if how = "lie"}{verb lie} down{else}{verb stand} up{end}."

in spanish
  extend lie_down
    grammar override "tumbarte|acostarte", "(me tumbo)"
  extend sit_on_floor
    grammar "sentarte en el suelo"
  extend lie_on_floor
    grammar "tumbarte|acostarte en el suelo"

  message postures_word "{if how = "sit"}sentad{o who}{else if how = "lie"}tumbad{o who}{else}de pie{end}"
  message postures_on_floor "{stance} en el suelo"
  message postures_on_seat "{stance} en {el seat}"
  message postures_told "{El who} {está} {stance}."
  message postures_taken "{El actor} {se actor}
    {if how = "sit"}{verb sentar}{else if how = "lie"}{verb tumbar}{else}{verb levantar}{end}."

in german
  extend lie_down
    grammar override "legen (dich|mich|sich) [hin]", "legen hin"
  extend sit_on_floor
    grammar "setzen (dich|mich|sich) auf den boden"
  extend lie_on_floor
    grammar "legen (dich|mich|sich) auf den boden"

  message postures_word "{if how = "sit"}sitzend{else if how = "lie"}liegend{else}stehend{end}"
  message postures_on_floor "{stance}"
  message postures_on_seat "{stance} {if on}auf{else}in{end} {dem seat}"
  message postures_told "{Der who} {if how = "sit"}{verb sitzen}{else if how = "lie"}{verb liegen}{else}{verb stehen}{end}
    {if on_floor}am Boden{else}{if on}auf{else}in{end} {dem seat}{end}."
  message postures_taken "{Der actor} {if how = "stand"}{verb stehen} auf{else if how = "sit"}{verb setzen}
    {sich actor} hin{else}{verb legen} {sich actor} hin{end}."
