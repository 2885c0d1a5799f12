# How do I wire things together, so that they work only when they have power?
#
# The relation `feeds` says what is plugged into what. A thing has power if `reachable_from` finds it from the mains,
# along links that no open switch breaks. Nothing stores who has power, so it cannot go stale. After each turn, the
# appliances are brought into line with it. Carrying a thing away pulls its plugs.

story "The Workshop"

relation feeds
trait outlet, appliance, running

condition conducts(from, to) = from feeds to and (to is not switchable or to is on)
condition live(item) = item in reachable_from(mains, conducts)
function supply_of(item) = first other in every outlet where other feeds item

thing mains is outlet
on start: now mains feeds socket

extend plug
  prefer target is outlet
  default target = only(each other in in_view(actor) where other is outlet and other != item)

instead plug when item is appliance or item = lead
  if target is not outlet or target = item: refuse "That needs a socket."
  if supply_of(item) != nothing: refuse "{The item} {is} plugged into {the supply_of(item)}."
  if item = kiln and target = socket: refuse "The kiln's flex is too short."
  now target feeds item
  "You plug {the item} into {the target}."

instead unplug when supply_of(item) is outlet and item != socket
  now not supply_of(item) feeds item
  "You unplug {the item}."

every turn
  for item in every thing where supply_of(item) not in [nothing, mains] and room_of(item) != room_of(supply_of(item))
    now not supply_of(item) feeds item
    "The plug of {the item} jerks out."
  for item in every appliance where (item is live) != (item is running)
    if item is live
      now item is running
    else
      now item is not running
    if player sees item: "{The item} {if item is running}hums into life{else}dies{end}."

room workshop
  east to yard
  thing socket "wall socket" is outlet, switchable, fixed
  thing lead "extension lead" is outlet
  thing fan is appliance, switchable
  thing kiln is appliance, fixed

room yard
