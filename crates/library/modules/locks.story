# Locks and their keys.

property key: thing

trait key_known     # the player has worked this lock, so to offer its key gives nothing away

# The key to a lock, if the actor has it to hand.
function held_key(item) gives thing = item.key if item.key within actor and actor sees item.key else nothing

action unlock
  slot item
  slot tool
  opens
  expect item is lockable or item is locked
  expect item is locked
  expect tool is portable and tool != item
  prefer tool within actor
  default named right_key tool = held_key(item)
  offer named listed actor = player and tool in actor and tool is not worn
  need named in_hand
    if tool not within actor: take_in_hand(tool)
  check named is_lockable item is lockable or item is locked else message lock_missing
  check named is_locked item is locked else message unlock_already
  check named key_fits tool = item.key else message key_wrong
  do named effect
    now item is not locked
    if actor = player: now item is key_known
  report named reply message unlock_done

action lock
  slot item
  slot tool
  expect item is lockable
  expect item is not locked
  expect tool is portable and tool != item
  prefer tool within actor
  default named right_key tool = held_key(item)
  offer named listed actor = player and item is key_known and tool = held_key(item)
  need named in_hand
    if tool not within actor: take_in_hand(tool)
  need named shut
    if item is open and item is openable: first close item
  check named is_lockable item is lockable else message lock_missing
  check named not_locked item is not locked else message lock_already
  check named key_fits tool = item.key else message key_wrong
  do named effect
    now item is locked
    if actor = player: now item is key_known
  report named reply message lock_done

action open_with
  slot item
  slot tool
  opens
  expect item is openable and item is not open
  expect tool is portable and tool != item
  prefer item is locked
  prefer tool within actor
  need named unlocked
    if item is locked
      first unlock item, tool
      if item is locked: refuse
  do named effect
    redirect open item, tool

extend open
  need named unlocked
    if item is locked and held_key(item) != nothing: first unlock item, item.key

extend use
  do named as_key
    if target is locked: redirect unlock target, item
    if item is locked and target != nothing: redirect unlock item, target
    if target is lockable and target.key = item: redirect lock target, item
