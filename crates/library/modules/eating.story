# Food and drink.

action eat
  slot item
  slot tool: optional
  risky
  expect item is edible
  expect tool is portable and tool != item
  prefer item within actor
  prefer tool within actor
  offer named listed actor = player
  need named in_hand
    if item is edible and item is portable: take_in_hand(item)
  check named is_edible item is edible else message eat_unfit
  do named effect
    if item is not widespread: remove item
  report named reply message eat_done

# Nothing is used up, since the thing may be the drink, its flask or a river. `after drink` can see to that.
action drink
  slot item
  slot tool: optional
  risky
  expect item is drinkable or drink_in(item) != nothing
  expect tool != item
  prefer item within actor
  prefer tool within actor
  offer named listed actor = player and item is drinkable
  check named not_owned bearer_of(item) = nothing or item within actor
    else message take_owned(owner: bearer_of(item))
  check named not_empty item is drinkable or item is not container or item is closed or count(listed_in(item)) > 0
    else message holder_empty(on: false)
  check named is_drinkable item is drinkable or drink_in(item) != nothing else message drink_unfit
  do named from_vessel
    if item is not drinkable: redirect drink drink_in(item)
  report named reply message drink_done(source: item is not portable)

function drink_in(vessel) gives thing
  return only(each item in vessel where item is drinkable and vessel is container and actor sees item)

extend use
  do named as_food
    if target = nothing and item is edible: redirect eat item
    if target = nothing and item is drinkable: redirect drink item
