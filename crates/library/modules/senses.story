# Smell, hearing, touch and taste. A room's scent and sound answer a bare SMELL and LISTEN.

property scent = ""
property sound = ""
property texture = ""
property flavour = ""

action smell
  slot item: distant, optional
  glance
  prefer item.scent != ""
  offer named listed actor = player and item.scent != ""
  report named reply
    let source = here if item = nothing else item
    let words = worded(source.scent) if actor = player else ""
    say words if words != "" else message smell_done

action listen
  slot item: distant, optional
  glance
  prefer item.sound != ""
  offer named listed actor = player and item.sound != ""
  report named reply
    let source = here if item = nothing else item
    let words = worded(source.sound) if actor = player else ""
    say words if words != "" else message listen_done

action touch
  slot item
  slot tool: optional
  expect tool is portable and tool != item
  prefer tool within actor
  offer named listed actor = player and item.texture != ""
  check named not_self item != actor or item.texture != "" else message no_point
  check named not_person item is not person or item.texture != "" else message would_object(person: item)
  report named reply
    let words = worded(item.texture) if actor = player else ""
    say words if words != "" else message touch_done

action taste
  slot item
  risky
  prefer item is edible or item is drinkable
  offer named listed actor = player and item.flavour != ""
  check named not_self item != actor else message no_point
  check named not_person item is not person else message would_object(person: item)
  report named reply
    let words = worded(item.flavour) if actor = player else ""
    say words if words != "" else message taste_done
