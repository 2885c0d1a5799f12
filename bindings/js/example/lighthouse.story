story "The Light"
  "The keeper is ill, a ship is due, and the fog is coming in."

var fog = 0          # out of ten; the page's slider sets it
var ship_miles = 5

cue horn(seconds: number)

host function ship_name() = "the packet boat"

room gallery "Lantern Room"
  "Glass all round{if fog > 5}, and nothing beyond it but white{else}, and the reef below{end}."
  thing lamp "great lamp" is switchable, light_source, fixed
  thing lever "foghorn lever" is fixed
    also "horn"
    instead pull or push or blow or use
      horn(1)
      "The horn shakes the glass."

condition is_warned = (fog <= 5 and lamp is lit) or (fog > 5 and doing pull or push or blow or use)

every turn
  now ship_miles -= 1
  if ship_miles > 0
    "Out to sea, {ship_name()} comes on."
  else if is_warned
    win "She sheers away from the reef, and dips her flag."
  else
    lose "There is a long, slow crunch."
