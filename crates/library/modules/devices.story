# Switches, lamps and flames.


on start named lamps
  for lamp in every light_source where lamp is on
    now lamp is lit

action switch_on
  slot item
  slot tool: optional
  expect item is switchable
  expect item is not on
  expect tool is portable and tool != item
  prefer tool within actor
  offer named listed true
  check named is_switchable item is switchable else message switch_unfit
  check named not_on item is not on else message switch_already(on: true)
  do named effect
    now item is on
  report named reply message switch_on_done

# PUT ON THE RADIO.
instead named as_device wear when item is switchable and item is not wearable
  redirect switch_on item

action switch_off
  slot item
  expect item is switchable
  expect item is on or item is lit
  offer named listed true
  check named is_switchable item is switchable else message switch_unfit
  check named is_on item is on or item is lit else message switch_already(on: false)
  do named effect
    now item is not on
    if item is lit: now item is light_source
    now item is not lit
  report named reply message switch_off_done

action switch
  slot item
  expect item is switchable
  do named effect
    if item is on: redirect switch_off item
    redirect switch_on item

action light
  slot item
  slot tool: optional
  expect item is switchable or item is light_source or item is lit
  expect item is not lit and item is not on
  expect tool != item
  prefer tool is lit
  prefer tool within actor
  offer named listed actor = player and item is not switchable
  check named not_lit item is not lit else message light_already
  check named can_be_lit item is switchable or item is light_source else message light_unfit
  do named effect
    if item is switchable: redirect switch_on item
    now item is lit
  report named reply message light_done

# STRIKE A MATCH does it no harm.
instead named as_match attack when tool = nothing and shares_word("{item}", message match_words) and not story_replies
  redirect light item

action extinguish
  slot item
  slot tool: optional
  expect item is lit or item is on
  expect tool != item
  prefer tool within actor
  offer named listed actor = player and item is light_source and item is not switchable
  check named is_lit item is lit or item is switchable else message extinguish_unlit
  check named can_be_put_out item is switchable or item is light_source or item is portable else message extinguish_unfit
  do named effect
    if item is switchable: redirect switch_off item
    now item is not lit
    now item is light_source
  report named reply message extinguish_done

action set_to
  slot item: optional                  # nothing only on the way from `type`
  slot value: text, optional
  slot target: distant, optional       # the value, when that names a thing in view
  check named is_settable story_replies else message set_to_unfit

before named by_name set_to when target != nothing and value = ""
  redirect set_to item, "{target}", target

# ENTER 305, with nothing to type on, is meant for a dial. Only `set_to` can tell what has a rule on `set_to`.
instead named as_setting type when words != "" and not story_replies
    and (item != nothing or no other in in_view(actor) where has_rule_for(other))
  redirect set_to nothing, words, item

before named on_dial set_to when item = nothing
  let dial = only(each other in in_view(actor) where has_rule_for(other) and (target = nothing or other = target))
  if dial = nothing: refuse message type_unfit(item: target)
  redirect set_to dial, value

extend use
  do named as_device
    if target = nothing and item is switchable: redirect switch item
    if target = nothing and item is light_source and item is not lit: redirect light item
    if item is lit and target is light_source and target is not lit: redirect light target, item
