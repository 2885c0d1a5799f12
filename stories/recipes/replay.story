# How do I record the player's actions and play them back?
#
# `current_action` is a value, so it can be kept in a list. `try … by` has someone else do each in turn, with all the usual
# checks, and gives false if it fails.

story "The Brass Apprentice"
  "The gate opens only while someone pulls the chain, and the chain is nowhere near the gate."

var lesson: list of action
var still_to_do: list of action
var gate_is_up = false

after any except look, examine, inventory, switch_on, wait when apprentice is on
  now lesson += current_action

every turn when count(still_to_do) > 0
  let step = still_to_do[1]
  now still_to_do = without_item(still_to_do, 1)
  if not try step by apprentice: now still_to_do = []

timer gate_falls
  now gate_is_up = false
  "The gate crashes down."

room workshop
  north to street when gate_is_up else "The gate is down."
  east to winch_room
  thing apprentice "brass apprentice" is person, switchable
    "Switch it on, and it watches you. Switch it off, and it does as you did.
    {if count(lesson) > 0}It has learnt to {lesson}.{end}"
    after switch_on: now lesson = []
    after switch_off: now still_to_do = lesson

room winch_room "Winch Room"
  thing chain is fixed

after pull chain by any
  now gate_is_up = true
  start gate_falls in 1
  "The gate rattles up."

room street
after go north when here = street: win "You will come back for it. Probably."
