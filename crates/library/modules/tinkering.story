# Making things, mending them and forcing them.

action repair
  slot item
  slot tool: optional
  expect item is not person
  expect tool is portable and tool != item
  prefer tool within actor
  check named is_broken story_replies else message repair_unfit

action adjust
  slot item
  slot tool: optional
  expect item is not person
  expect tool is portable and tool != item
  prefer tool within actor
  check named not_self item != actor else message no_point
  check named not_person item is not person else message would_object(person: item)
  report named reply
    if not story_replies: message adjust_done

action pry
  slot item
  slot tool: optional
  expect item is not person
  expect tool is portable and tool != item
  prefer item is closed
  prefer tool within actor
  check named not_self item != actor else message no_point
  check named not_person item is not person else message would_object(person: item)
  check named not_locked item is not locked or story_replies else message pry_locked
  do named as_open
    if item is closed and item is not locked: redirect open item, tool
    if not story_replies: refuse message pry_unfit

action plug
  slot item
  slot target: optional
  expect item is not person and item != target
  prefer item within actor
  check named can_connect story_replies else message plug_unfit

action unplug
  slot item
  slot target: optional
  expect item is not person and item != target
  check named is_connected story_replies else message unplug_unfit

action inflate
  slot item
  slot tool: optional
  expect item is not person
  expect tool is portable and tool != item
  prefer tool within actor
  check named can_inflate story_replies else message inflate_unfit

action make
  slot item: distant, optional
  slot material: optional
  slot words: text, optional      # what is to be made, if it is no thing in view
  prefer material within actor
  check named knows_how story_replies else message make_unfit
