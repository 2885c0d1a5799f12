# Doing harm. These are refused unless the story has a rule for them.

action attack
  slot item
  slot tool: optional
  risky
  expect item != actor
  expect tool is portable and tool != item
  prefer tool within actor
  check named not_person item is not person or story_replies else message harm_person
  check named is_useful story_replies else message attack_unfit

action break
  slot item
  slot tool: optional
  risky
  expect item is not person
  expect tool is portable and tool != item
  prefer tool within actor
  check named not_person item is not person or story_replies else message harm_person
  check named is_useful story_replies else message break_unfit

action cut
  slot item
  slot tool: optional
  risky
  expect item is not person
  expect tool is portable and tool != item
  prefer tool within actor
  check named not_person item is not person or story_replies else message harm_person
  check named is_useful story_replies else message cut_unfit

action burn
  slot item
  slot tool: optional
  risky
  expect item is not person
  expect tool is portable and tool != item
  prefer tool within actor
  check named not_person item is not person or story_replies else message harm_person
  check named is_useful story_replies else message burn_unfit
