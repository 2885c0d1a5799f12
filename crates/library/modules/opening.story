# Opening and closing. An action has no report if the player cannot see who does it, but a door is seen from both sides.

action open
  slot item
  slot tool: optional
  opens
  expect item is openable
  expect item is not open
  expect tool is portable and tool != item
  offer named listed true
  check named is_openable (item is openable or item is locked) and item is not sealed else message open_unfit
  check named not_open item is not open else message open_already
  check named not_locked item is not locked else message open_locked
  do named effect
    now item is open
  do named seen_from_afar
    if not player sees actor and player sees item: message opens_unaided
  report named reply
    if item is container and item is not transparent and player not within item and has_light(player)
        and count(things_to_list(item)) > 0
      message open_revealing(things: annotated(things_to_list(item)))
    else
      message open_done

action close
  slot item
  slot tool: optional
  expect item is openable
  expect item is open
  expect tool is portable and tool != item
  prefer tool within actor
  offer named listed true
  check named is_openable item is openable and item is not sealed else message close_unfit
  check named is_open item is open else message close_already
  do named effect
    now item is not open
  do named seen_from_afar
    if not player sees actor and player sees item and player not within item: message closes_unaided
  report named reply message close_done
