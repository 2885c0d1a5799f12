# Dealing with people, other than by conversation.

action thank
  slot item: distant, optional
  expect item is person and item != actor
  check named is_person item = nothing or item is person else message talk_unfit(listener: item)
  check named not_self item != actor else message no_point
  report named reply message thank_done

action call
  slot item: known, optional
  slot tool: optional
  slot words: text, optional      # a name or number that is no known thing
  expect tool != item
  prefer item is person and item != actor
  check named not_self item != actor else message no_point
  check named not_here item is not person or not actor sees item else message follow_here
  report named reply
    if not story_replies: message call_done

action trade
  slot item: distant, optional
  slot partner: distant, optional
  slot wanted: distant, optional
  expect item is portable
  expect partner is person and partner != actor
  prefer item within actor
  prefer wanted not within actor
  check named is_willing story_replies else message trade_unfit(person: partner is person and partner != actor)

action aid
  slot item
  slot tool: optional
  expect tool is portable and tool != item
  prefer item is person and item != actor
  prefer tool within actor
  check named is_needed story_replies else message aid_unfit

action threaten
  slot item: distant
  slot tool: distant, optional
  risky
  expect item is person and item != actor
  expect tool != item
  prefer tool within actor
  check named not_self item != actor else message no_point
  check named is_useful story_replies else message threaten_unfit
