# Pouring, wetting, mixing and cooking.

action pour
  slot item
  slot target: optional
  risky
  expect item is drinkable or item is container
  expect item != target
  prefer item within actor
  prefer target is container
  check named not_person target is not person else message would_object(person: target)
  check named can_flow item is drinkable or item is container or target != nothing or story_replies
    else message pour_unfit
  do named effect
    if item is container and (target = nothing or target is container): redirect empty item, target
    if target is container: redirect put_in item, target
    if not story_replies: refuse message pour_wasted

action wet
  slot item
  slot source: optional
  expect item != source
  prefer source is drinkable or source is container
  check named not_person item is not person or item = actor or story_replies else message would_object(person: item)
  check named is_useful story_replies else message wet_unfit

action coat
  slot item
  slot substance: optional
  expect substance is portable and substance != item
  prefer substance within actor
  check named not_person item is not person or item = actor or story_replies else message would_object(person: item)
  check named is_useful story_replies else message coat_unfit

action mix
  slot item
  slot other: optional
  expect item is not person and item != other
  prefer item within actor
  check named not_person item is not person or story_replies else message would_object(person: item)
  check named is_useful story_replies else message mix_unfit

action heat
  slot item
  slot source: optional
  risky
  expect item is not person and item != source
  prefer item is edible or item is drinkable
  prefer source is lit or source is on
  check named not_person item is not person or item = actor or story_replies else message harm_person
  check named is_useful story_replies else message heat_unfit

action flush
  slot item
  slot drain: optional
  prefer item is not portable
  check named can_flush story_replies else message flush_unfit
