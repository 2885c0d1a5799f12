# Wearing things.

action wear
  slot item
  expect item is wearable
  expect item is not worn
  prefer item within actor
  offer named listed actor = player
  need named in_hand
    if item not in actor: take_in_hand(item)
  check named is_wearable item is wearable else message wear_unfit
  check named not_worn item is not worn or item not in actor else message wear_already
  do named effect
    now item is worn
  report named reply message wear_done

action take_off
  slot item
  expect item is worn and item in actor
  all item is worn and item in actor
  offer named listed actor = player
  check named is_worn item is worn and item in actor else message take_off_unworn
  do named effect
    now item is not worn
  report named reply message take_off_done

action remove
  slot item
  expect item is portable
  prefer item is worn and item in actor
  prefer item not in actor
  all item is worn and item in actor
  do named effect
    if item in actor: redirect take_off item
    redirect take item

action undress
  check named is_dressed (any item in actor where item is worn) or story_replies else message undress_nothing
  do named effect
    for item in actor where item is worn and not story_ended
      if not try take_off item: refuse

# What the actor has to put on, or else what lies about.
function clothes_to_hand() gives list of thing
  let clothes = each item in in_view(actor) where item is wearable and item is not worn and item is portable
  let own = each item in clothes where item within actor
  return own if count(own) > 0 else (each item in clothes where bearer_of(item) = nothing)

action dress
  check named has_clothes count(clothes_to_hand()) > 0 or story_replies else message dress_nothing
  do named effect
    for item in clothes_to_hand() where not story_ended
      if not try wear item: refuse

extend use
  do named as_clothing
    if target = nothing and item is wearable: redirect wear item
