# Playing, writing, aiming and sizing things up.

action play
  slot item: optional
  slot tool: optional
  expect tool != item
  prefer item within actor
  check named not_person item is not person or item = actor else message play_person
  check named has_toy item != nothing and item != actor else message play_nothing
  report named reply
    if not story_replies: message play_done

action ring
  slot item
  slot tool: optional
  expect item is not person
  expect tool is portable and tool != item
  prefer tool within actor
  check named can_ring story_replies else message ring_unfit

action write
  slot item: optional
  slot tool: optional
  slot words: text, optional
  slot model: distant, optional   # a thing to be drawn or copied
  expect tool is portable and tool != item
  prefer item.inscription != ""
  prefer tool within actor
  check named not_person item is not person or item = actor or story_replies else message would_object(person: item)
  check named is_useful story_replies else message write_unfit

action type
  slot item: optional
  slot words: text, optional
  prefer item is switchable
  check named has_keys story_replies else message type_unfit

# TYPE 305 is meant for the one thing in view that the story lets one type on.
instead named on_keys type when item = nothing and words != "" and not story_replies
  let keys = only(each other in in_view(actor) where has_rule_for(other))
  if keys = nothing: continue
  redirect type keys, words

# ENTER is more often said of a door or a vehicle, so this takes only what cannot be one.
action enter_code
  slot code: text, strict
  slot item: optional
  do named effect
    redirect type item, code

action photograph
  slot item: distant, optional
  slot tool: optional
  expect tool is portable and tool != item
  prefer tool within actor
  check named has_camera story_replies else message photograph_unfit

action point
  slot item: optional
  slot target: distant, optional
  expect item is not person and item != target
  prefer item within actor
  need named in_hand
    if item != nothing and item is portable: take_in_hand(item)
  check named not_person item is not person else message cannot_do
  check named can_move item = nothing or item in actor else message fixed_in_place
  report named reply message point_done

action shoot
  slot item: distant, optional
  slot tool: optional
  risky
  expect item != actor
  expect tool is portable and tool != item
  prefer tool within actor
  check named not_person item is not person or story_replies else message harm_person
  check named is_useful story_replies else message shoot_unfit

action count
  slot item: distant
  glance
  check named light has_light(actor) else message too_dark
  report named reply
    if not story_replies: message count_done

action measure
  slot item
  slot tool: optional
  expect tool != item
  prefer tool within actor
  report named reply
    if not story_replies: message measure_done

action compare
  slot item: distant
  slot other: distant, optional
  glance
  expect item != other
  check named light has_light(actor) else message too_dark
  report named reply message compare_done
