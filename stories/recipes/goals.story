# How do I make a character work toward a goal, and get round what is in the way?
#
# `step_for` gives the next action toward having a thing. If something else must come first, such as having the key, it
# asks itself about that instead. The plan is made afresh in each turn, so the monkey copes when the player shuts a box
# or carries off the key. She uses the same actions as the player, and is bound by the same rules.

story "The Monkey and the Fig"

room veranda
  east to pantry
  thing monkey is person, she, receptive
    var wish = fig
  thing tin is container, openable
    thing brass_key

room pantry
  thing safe "meat safe" is container, openable, transparent, locked, fixed
    key brass_key
    thing fig is edible

function step_for(who, item) gives action
  let box = first outer in every container where item within outer and outer is closed
  if box is locked and box.key not in who: return step_for(who, box.key)
  if room_of(item) != room_of(who): return action go way_toward(room_of(who), room_of(item))
  if bearer_of(item) not in [nothing, who]: return action ask_for bearer_of(item), item
  if box is locked: return action unlock box, box.key
  if box != nothing: return action open box
  return action take item

instead ask_for by monkey: "The monkey tugs hopefully at your sleeve."

every turn when room_of(monkey.wish) != nothing
  if monkey.wish in monkey
    try eat monkey.wish by monkey
  else
    try (step_for(monkey, monkey.wish)) by monkey

after eat fig by monkey: lose "She offers you the stalk."
after eat fig: win "She will never forgive you."
