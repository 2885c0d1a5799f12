# Handling things. These change nothing until a story gives them a rule.

action push
  slot item
  slot tool: optional
  slot target: distant, optional
  expect item is not person
  expect tool is portable and tool != item
  prefer tool within actor
  check named not_self item != actor else message no_point
  check named not_person item is not person else message would_object(person: item)
  report named reply
    if not story_replies: message push_done

# MOVE THE BOOK TO THE DESK is an errand, and MOVE THE CRATE TO THE WINDOW a push.
action move_to
  slot item
  slot target: known
  expect item is not person and item != target
  prefer target = here or actor sees target
  prefer item is portable
  prefer target is supporter or target is container or target is person or target is room
  prefer item not in target
  do named effect
    let is_place = target is supporter or target is container or target is person or target is room
    if item is portable and is_place: redirect carry_to item, target
    redirect push item, nothing, target

# PUSH LEVER DOWN is no attempt to leave the room with it.
instead named in_place push_toward when item is not pushable
    and (way = up or way = down or way = out or way = opposite_of(out))
  redirect push item

action pull
  slot item
  slot tool: optional
  slot target: distant, optional
  expect item is not person
  expect tool is portable and tool != item
  prefer tool within actor
  check named not_self item != actor else message no_point
  check named not_person item is not person else message would_object(person: item)
  report named reply
    if not story_replies: message pull_done

action turn
  slot item
  slot tool: optional
  expect item is not person
  expect tool is portable and tool != item
  prefer tool within actor
  check named not_self item != actor else message no_point
  check named not_person item is not person else message would_object(person: item)
  report named reply
    if not story_replies: message turn_done

action rub
  slot item
  slot tool: optional
  slot surface: optional      # what it is to come off
  expect item is not person
  expect tool != item
  prefer tool within actor
  check named not_self item != actor else message no_point
  check named not_person item is not person else message would_object(person: item)
  report named reply
    if not story_replies: message rub_done

action squeeze
  slot item
  slot tool: optional
  expect item is not person
  expect tool is portable and tool != item
  prefer tool within actor
  check named not_self item != actor else message no_point
  check named not_person item is not person else message would_object(person: item)
  report named reply
    if not story_replies: message squeeze_done

action shake
  slot item
  expect item is not person
  check named not_self item != actor else message no_point
  check named not_person item is not person else message would_object(person: item)
  report named reply
    if not story_replies: message shake_done

action knock
  slot item
  slot tool: optional
  expect item is not person
  expect tool is portable and tool != item
  prefer tool within actor
  check named not_self item != actor else message no_point
  check named not_person item is not person else message would_object(person: item)
  report named reply
    if not story_replies: message knock_done

action wave
  slot item
  slot target: distant, optional
  expect item is portable
  prefer item within actor
  need named in_hand
    take_in_hand(item)
  report named reply message wave_done

action blow
  slot item
  prefer item within actor
  check named not_person item is not person else message would_object(person: item)
  report named reply
    if not story_replies: message blow_done

action swing
  slot item
  expect item is not person
  check named can_swing item is portable or story_replies else message swing_unfit
  do named effect
    if item is portable: redirect wave item

action tie
  slot item
  slot target: optional
  slot tool: optional
  expect tool is portable and tool != item
  prefer item within actor
  prefer tool within actor
  check named can_be_tied story_replies else message tie_unfit

action untie
  slot item
  slot tool: optional
  slot target: optional
  expect tool is portable and tool != item
  prefer tool within actor
  check named is_tied story_replies else message untie_unfit

action fill
  slot item
  slot source: optional
  expect item is container
  prefer item within actor
  check named is_container item is container else message put_in_unfit(holder: item)
  check named has_source source != nothing or story_replies else message fill_nothing
  do named effect
    if source is container: redirect empty source, item
    if source != nothing: redirect put_in source, item

action dig
  slot item: optional
  slot tool: optional
  expect tool != item
  prefer item is not portable
  prefer tool within actor
  check named is_useful story_replies else message dig_unfit

action buy
  slot item: distant
  slot tool: optional
  expect item not within actor
  expect tool != item
  prefer tool within actor
  check named not_owned item not within actor else message take_held
  check named is_for_sale story_replies else message buy_unfit
