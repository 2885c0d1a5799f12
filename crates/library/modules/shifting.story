# Moving things about, other than by carrying them.

action lift
  slot item
  slot tool: optional
  expect item is not person
  expect tool is portable and tool != item
  prefer tool within actor
  check named not_self item != actor else message take_self
  check named not_person item is not person else message would_object(person: item)
  check named not_inside actor not within item else message take_inside(on: item is supporter)
  check named can_move item is portable else message lift_unfit
  report named reply message lift_done(held: item within actor)

action lower
  slot item
  slot target: distant, optional
  expect item is not person
  do named into_holder
    if target is container: redirect put_in item, target
    if target is supporter: redirect put_on item, target
    if not story_replies: refuse message lower_unfit

action turn_over
  slot item
  risky
  expect item is portable
  check named not_self item != actor else message no_point
  check named not_person item is not person else message would_object(person: item)
  check named not_inside actor not within item else message take_inside(on: item is supporter)
  check named can_move item is portable else message lift_unfit
  do named spill
    if item is spilling: redirect empty item
  report named reply
    if not story_replies: message turn_over_done

# Whether anything would fall out of it, or off it.
condition spilling(item) = (item is supporter or (item is container and item is not closed))
  and count(listed_in(item)) > 0

action fold
  slot item
  slot tool: optional
  expect item is portable
  expect tool is portable and tool != item
  prefer tool within actor
  check named not_self item != actor else message no_point
  check named not_person item is not person or story_replies else message would_object(person: item)
  check named is_useful story_replies else message fold_unfit

action put_under
  slot item
  slot target
  expect item is portable and item != target
  prefer item within actor
  check named not_itself item != target else message cannot_do
  check named is_useful story_replies else message put_under_unfit

action put_near
  slot item
  slot target
  expect item is portable and item != target
  prefer item within actor
  prefer target not within actor
  need named in_hand
    take_in_hand(item)
  check named not_itself item != target and target not within item else message cannot_do
  do named effect
    if target within actor: refuse message no_point
    if holder_of(target) is supporter: redirect put_on item, holder_of(target)
    if holder_of(target) is container: redirect put_in item, holder_of(target)
    if not try drop item quietly or item in actor: refuse
  report named reply message put_near_done

action cover
  slot item
  slot covering: optional
  expect covering is portable and covering != item
  prefer covering within actor
  do named as_clothing
    if item = actor and covering is wearable: redirect wear covering
    if not story_replies: refuse message cover_unfit

action hide
  slot item: optional
  prefer item is can_be_entered
  prefer item is not portable
  do named inside
    if item is can_be_entered and item is container: redirect enter item
    if not story_replies: refuse message hide_unfit
