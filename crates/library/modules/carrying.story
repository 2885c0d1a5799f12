# Taking things, and putting them down.

var being_emptied: thing      # what comes out of it only passes through the hands, so they need not be free

action take
  slot item
  slot tool: optional
  takes
  expect item is portable
  expect item not in actor
  expect tool is portable and tool != item
  prefer item not within actor
  prefer bearer_of(item) = nothing
  prefer tool within actor
  offer named listed item not within player or actor = player
  check named not_self item != actor else message take_self
  check named not_person item is not person else message would_object(person: item)
  check named not_part item is not part else message part_of(whole: holder_of(item))
  check named not_held item not in actor else message take_held
  check named not_owned item in here or bearer_of(item) = nothing or item within actor
    else message take_owned(owner: bearer_of(item))
  check named not_inside actor not within item else message take_inside(on: item is supporter)
  check named not_scenery item is not scenery else message take_scenery
  check named not_vehicle item is not vehicle else message take_scenery
  check named not_fixed item is portable else message fixed_in_place
  check named free_hand actor is not at_capacity or item in being_emptied else message hands_full
  do named effect
    move item to actor
  report named reply message take_done

action take_from
  slot item: distant
  slot holder: distant
  expect item within holder
  expect item is portable
  check named is_there item within holder else message take_from_absent(how: relation_to(holder, nothing))
  do named effect
    if item is worn and holder = actor: redirect take_off item
    redirect take item

# Whether it is in something that the actor carries, and there is no free hand to take it out with.
condition packed_beyond_hands(item) = actor is at_capacity and item within actor and item not in actor
  and item is portable

# What is being put down needs no free hand.
function unpack(item)
  if item in actor or item not within actor: return
  take_in_passing(item)
  if item not in actor: refuse

function take_in_passing(item)
  now being_emptied = holder_of(item)
  try take item quietly
  now being_emptied = nothing

action drop
  slot item
  expect item within actor and item is not part
  prefer item in actor
  prefer item is not worn
  offer named listed item in actor and item is not worn
  need named in_hand
    if item within actor and item is not packed_beyond_hands: take_in_hand(item)
  check named is_held item within actor else message not_holding
  do named unpack
    unpack(item)
  do named effect
    let floor = holder_of(actor)
    while floor is supporter and holder_of(floor) != nothing
      now floor = holder_of(floor)
    move item to floor
  report named reply message drop_done

function bins_for(item) gives list of thing
  return each bin in in_view(actor) where bin is container and bin != item and bin not within item
    and shares_word("{bin}", message rubbish_words)

action throw_away
  slot item
  slot holder: optional
  expect item is portable
  prefer item within actor
  prefer item is not worn
  all item in actor and item is not worn and item is not part
  default named only_bin holder = only(bins_for(item))
  do named effect
    if holder = nothing: redirect drop item
    redirect put_in item, holder

action put_in
  slot item
  slot holder
  expect item is portable
  expect holder is container
  expect item not in holder and item != holder
  prefer item within actor
  prefer item is not worn
  offer named listed actor = player and item in actor and item is not worn and holder is not closed
  need named in_hand
    if item in holder and holder is container: refuse message already_there(on: false)
    if item is not packed_beyond_hands: take_in_hand(item)
  need named opened
    if holder is closed and holder is container and actor not within holder
      first open holder
      if holder is closed: refuse
  check named is_container holder is container else message put_in_unfit
  check named not_person item is not person or item in actor else message cannot_do
  check named not_itself item != holder and holder not within item else message put_itself(on: false)
  check named has_room holder is not at_capacity else message no_room(on: false)
  do named unpack
    unpack(item)
  do named effect
    move item to holder
  report named reply message put_in_done

action put_on
  slot item
  slot holder
  expect item is portable
  expect holder is supporter
  expect item not in holder and item != holder
  prefer item within actor
  prefer item is not worn
  offer named listed actor = player and item in actor and item is not worn
  need named in_hand
    if item in holder and holder is supporter: refuse message already_there(on: true)
    if item is not packed_beyond_hands: take_in_hand(item)
  check named is_supporter holder is supporter else message put_on_unfit
  check named not_person item is not person or item in actor else message cannot_do
  check named not_itself item != holder and holder not within item else message put_itself(on: true)
  check named has_room holder is not at_capacity else message no_room(on: true)
  do named unpack
    unpack(item)
  do named effect
    move item to holder
  report named reply message put_on_done

action empty
  slot item
  slot holder: optional
  expect item is container or item is supporter
  prefer item within actor
  need named opened
    if item is container and item is closed and item is openable
      first open item
      if item is closed: refuse
    if holder is container and holder is closed
      first open holder
      if holder is closed: refuse
  check named is_holder item is container or item is supporter else message empty_unfit
  check named not_itself item != holder else message put_itself(holder: item, on: item is supporter)
  check named not_within holder not within item else message empty_into_content(on: item is supporter)
  check named not_inside holder != nothing or item is supporter or actor not within item
    else message take_inside(on: false)
  check named can_receive holder = nothing or holder is container or holder is supporter else message put_in_unfit
  check named has_contents count(listed_in(item)) > 0 else message holder_empty(on: item is supporter)
  do named effect
    # What cannot be moved comes last, so that it keeps nothing else in.
    let loose = each inner in listed_in(item) where inner is portable
    let things = loose + (listed_in(item) - loose)
    for inner in things where inner in item
      if not tip_out(inner, holder) or story_ended
        let gone = each other in things where other not in item and other != inner
        if count(gone) > 0 and not story_ended: message empty_partly(things: gone, on: item is supporter)
        refuse
  report named reply message empty_done(on: holder is supporter)

# Takes one thing out of its holder and puts it down, and tells whether that was done.
function tip_out(item, target) gives truth
  let source = holder_of(item)
  take_in_passing(item)
  if item not in actor: return false
  if target is supporter
    try put_on item, target quietly
  else if target is container
    try put_in item, target quietly
  else
    try drop item quietly
  if item in actor: move item to source
  return item not in source

# The bags and pockets that a thing could be put away in.
function stowage_for(item) gives list of thing
  return each bag in in_view(actor) where bag is container and bag within actor and bag is not drinkable
    and bag != item and bag not within item and bag is not at_capacity and bag is not locked

question stow_where(item): disambiguation message put_away_where(item: item)
  source disambiguation
  among stowage_for(item)
  on answer
    try put_in item, answer

action put_away
  slot item
  expect item is portable
  prefer item in actor
  prefer item is not worn
  all item in actor and item is not worn and item is not container and item is not part
  check named not_stowed holder_of(item) not within actor or holder_of(item) is not container
    else message already_there(holder: holder_of(item), on: false)
  check named has_place count(stowage_for(item)) > 0 or story_replies else message put_away_nowhere
  do named effect
    let bags = stowage_for(item)
    if count(bags) = 1 or (count(bags) > 1 and actor != player): redirect put_in item, item_at(bags, 1)
    if count(bags) > 1 and not story_replies: ask stow_where(item)

action throw
  slot item
  slot target: distant, optional
  risky
  expect item is portable
  expect item != target and item not within target
  prefer item within actor
  need named in_hand
    take_in_hand(item)
  check named not_at_person target is not person else message would_object(person: target)
  check named not_itself item != target else message cannot_do
  do named effect
    if target is container and target is not closed: redirect put_in item, target
    if not try drop item quietly or item in actor: refuse
  report named reply message throw_done
