# Taking things, and putting them down.

action take
  slot item
  slot tool: optional
  expect item is portable
  expect item not in actor
  expect tool is portable and tool != item
  prefer item not within actor
  prefer bearer_of(item) = nothing
  prefer tool within actor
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
  check named free_hand actor is not at_capacity else message hands_full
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

action drop
  slot item
  expect item within actor and item is not part
  prefer item in actor
  prefer item is not worn
  need named in_hand
    if item within actor: take_in_hand(item)
  check named is_held item within actor else message not_holding
  do named effect
    let floor = holder_of(actor)
    while floor is supporter and holder_of(floor) != nothing
      now floor = holder_of(floor)
    move item to floor
  report named reply message drop_done

action put_in
  slot item
  slot holder
  expect item is portable
  expect holder is container
  expect item not in holder and item != holder
  prefer item within actor
  prefer item is not worn
  need named in_hand
    if item in holder and holder is container: refuse message already_there(on: false)
    take_in_hand(item)
  need named opened
    if holder is closed and holder is container and actor not within holder
      first open holder
      if holder is closed: refuse
  check named is_container holder is container else message put_in_unfit
  check named not_person item is not person or item in actor else message cannot_do
  check named not_itself item != holder and holder not within item else message put_itself(on: false)
  check named has_room holder is not at_capacity else message no_room(on: false)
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
  need named in_hand
    if item in holder and holder is supporter: refuse message already_there(on: true)
    take_in_hand(item)
  check named is_supporter holder is supporter else message put_on_unfit
  check named not_person item is not person or item in actor else message cannot_do
  check named not_itself item != holder and holder not within item else message put_itself(on: true)
  check named has_room holder is not at_capacity else message no_room(on: true)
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
  check named can_receive holder = nothing or holder is container or holder is supporter else message put_in_unfit
  check named has_contents count(listed_in(item)) > 0 else message holder_empty(on: item is supporter)
  do named effect
    for inner in listed_in(item) where inner != holder
      if not try take inner quietly: refuse
      if holder is supporter
        try put_on inner, holder quietly
      else if holder is container
        try put_in inner, holder quietly
      else
        try drop inner quietly
      if inner in actor or inner in item: refuse
  report named reply message empty_done(on: holder is supporter)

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
